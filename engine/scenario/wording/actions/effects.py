"""Effects in players' words: all of card language, and what is said of the cards on top of a library.

An `effect_told` has a player for its subject. With no card named, it is first looked for in what play brings about.
"""

from engine.grammar.happenings import by_player
from engine.grammar.references import THEM, THEY
from engine.model.choices import Name
from engine.model.effects import flow
from engine.model.effects.counters import AddCounters
from engine.model.effects.life import GainLife, LoseLife
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap, Transform
from engine.model.effects.stack import Cast, CopySpell
from engine.model.effects.zones import (
    Destroy,
    Draw,
    Mill,
    Sacrifice,
)
from engine.model.events import Kind
from engine.model.filters import PLAYER, Other, permanent
from engine.model.node import map_children, substitute, walk
from engine.model.references import ACTOR, DOER, Both, Pronoun, Some, is_player
from engine.model.terms import Ability, Effect, Ref
from engine.scenario.descriptions import Bearing
from engine.scenario.developments import Dictated, Reaches
from engine.scenario.facts import PlayerCounters
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import Attack, Block, Concede, Do, Happens, Is, Life, Play, Use, Wish
from engine.scenario.told_effects import Affect
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.joining import by

_CLASH = by_player(Kind.ACT, detail="clash", player=DOER)
_SAID_OTHERWISE = (Cast, CopySpell, Name, PayMana, flow.Choose, flow.May, flow.Either, flow.If, flow.Delay)


def plain(effect: Effect) -> Effect | None:
    """An effect with its subject put in place. What is a choice or a play in a player's mouth is refused."""

    def filled(tree: object) -> object:
        if isinstance(tree, flow.About | flow.Regarding):
            return filled(substitute(tree.effect, DOER if isinstance(tree, flow.About) else flow.TOPIC, tree.what))
        return tree if isinstance(tree, Ability) else map_children(tree, filled)

    is_other = any(isinstance(node, _SAID_OTHERWISE) for node in walk((effect,), Ability))
    result = None if is_other else filled(effect)
    return result if isinstance(result, Effect) else None


def _of_things(effect: Effect) -> Effect | None:
    """Players are not destroyed or tapped, and "it" is a permanent if the verb needs one."""
    what = getattr(effect, "what", None)
    if isinstance(what, Ref) and is_player(what) and not isinstance(effect, Affect):
        return None
    needs_a_permanent = isinstance(effect, Destroy | Sacrifice | Tap | Transform)
    return effect.but(what=expecting(what, permanent())) if what and needs_a_permanent else effect


def _number_named(cards: Ref) -> int | None:
    """How many cards the words name, if they are named."""
    if isinstance(cards, Both):
        numbers = [_number_named(part) for part in cards.parts]
        return sum(filter(None, numbers)) if all(numbers) else None
    if not isinstance(cards, Some | Pronoun) or cards.filter.noun == "player" or not cards.filter.tests:
        return None
    number = cards.most if isinstance(cards, Some) else 1
    return number if isinstance(number, int) else None


def _off_the_top(verb: str, cards: Ref) -> Told | None:
    if not (number := _number_named(cards)):
        return None
    effects = {"draw": Draw(number), "mill": Mill(number)}
    return (Wish("next card", cards, who=DOER), *([Do(DOER, effects[verb])] if verb in effects else []))


def _among_the_top(move: Told, cards: Ref) -> Told | None:
    """ "I mill three cards, including Opt". Of cards drawn, it would matter which of them that is."""
    deed, number = move[-1], _number_named(cards)
    mills = [it for it in walk(deed) if isinstance(it, Mill)] if isinstance(deed, Do) and len(move) == 1 else []
    is_enough = bool(mills and number) and isinstance(mills[0].count, int) and mills[0].count >= (number or 0)
    return (Wish("next card", cards), *move) if is_enough else None


def _nth_counter(place: int, kind: str, on: Ref) -> Told:
    return (Is(on, (Bearing(kind, place - 1),)), Do(DOER, AddCounters(1, kind, again(on))))


def _some_life(verb: str) -> Told:
    return (Happens(by_player(Kind.GAIN_LIFE if verb == "gain" else Kind.LOSE_LIFE, player=DOER)),)


def _going(who: Ref, before: int, after: int) -> Told:
    return (Life(who, before), Reaches(again(who), after))


def _dictating(who: Ref, move: Told) -> Told | None:
    """In "I make Bob discard it with Mind Rot", the card is the speaker's means, and no play of Bob's."""
    who, first = Pronoun(PLAYER.that(Other())) if who == THEY else who, move[0]
    if isinstance(first, Use) and (isinstance(first, Play) or not first.said("effect")):
        return (*by(who, move), Dictated(DOER, again(who)))
    return (*by(who, move), Dictated(DOER, again(who), is_loose=True)) if isinstance(first, Attack | Block) else None


def _making(who: Ref, move: Told) -> Told | None:
    who = Pronoun(PLAYER.that(Other())) if who == THEM else who
    if is_player(who) and all(isinstance(it, Do) for it in move):
        return tuple(Do(DOER, flow.As(who, it.effect)) for it in move if isinstance(it, Do))
    return None


phrase("effect_told", "{action}", lambda effect: (told := plain(effect)) and _of_things(told))
phrase("effect_told", "{slang}", _of_things)
phrase("move", "{effect_told}", lambda effect: (Do(DOER, effect),), cost=2)
phrase("move", "(concede|scoop|forfeit|leave the game) [the game]", (Concede(DOER),))
phrase("move", "(make|force|cause|get) {object} [to] {move}", _making, cost=1)
phrase("move", "(put|place|add) the {ordinal} {counter} (on|to) {object}", _nth_counter)

phrase("move", "<draw|mill> {objects}", _off_the_top, cost=1)
phrase("move", "(topdeck|draw into|rip) {objects}", lambda cards: _off_the_top("draw", cards))
phrase(
    "move",
    "(reveal|flip|flip over|hit|turn over|exile|see) {objects} (off|from|off of) the top [of (my|their|his|her|the)"
    " (library|deck)]",
    lambda cards: _off_the_top("", cards),
)
phrase(
    "move",
    "(get|take|receive) (a|my|their|his|her) {ordinal} poison counter",
    lambda place: (PlayerCounters(DOER, "poison", place - 1), Do(DOER, AddCounters(1, "poison", ACTOR))),
)
phrase(
    "move",
    "{move} as (my|their|his|her|the) first (card|draw) [drawn] (of the|this|that|for the) turn",
    lambda move: move if isinstance(last := move[-1], Do) and last.effect == Draw() else None,
)
phrase("move", "win (the|that) clash", (Happens(_CLASH.but(tags=("won",))),))
phrase("move", "(lose|do not win) (the|a|that) clash", (Happens(_CLASH.but(without=("won",))),))
phrase("move", "<gain|lose> some life", _some_life)
phrase("told", "{possessor} life total (increase|go up|rise) by {number}", lambda who, n: (Do(who, GainLife(n)),))
phrase(
    "told",
    "{possessor} life total (decrease|go down|drop|be reduced) by {number}",
    lambda who, n: (Do(who, LoseLife(n)),),
)
phrase("told", "{possessor} life total (go|change|drop|rise|fall) from {number} to {number}", _going)
phrase(
    "move",
    "(go|drop|fall) [up|down] from {number} [life] [up|down] to {number} [life]",
    lambda *life: _going(DOER, *life),
)
phrase("move", "(have|make|force) {someone} [to] {bare_move}", _dictating, cost=-2)
phrase("move", "{move} (:|[,] (including|hitting|among them|one of which be)) {objects}", _among_the_top, cost=-3)
phrase(
    "move",
    "(reduce|lower|bring|drop) {possessor} life [total] [down] to {number}",
    lambda who, n: (Reaches(who, n, way=-1),),
)
