"""Effects in players' words: all of card language, and "sac", "bounce", "blink", "steal" and the like.

An `effect_told` is an effect whose subject is a player. With no card named, it is first looked for in what play brings about.
"""

from engine.grammar.predicates import lasting
from engine.grammar.references import IT, THEM, THEY
from engine.grammar.verbs.zones import OWN_HAND
from engine.model.choices import Name
from engine.model.continuous import THIS_TURN, BecomeCopy, Boost, Duration, Grant, SetController, SetTypes
from engine.model.effects import flow
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.libraries import ShuffleIn
from engine.model.effects.life import Damage, Fight, GainLife, LoseLife
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Attach, PhaseOut, Tap, Transform
from engine.model.effects.stack import Cast, ChangeTargets, CopySpell
from engine.model.effects.tokens import Create
from engine.model.effects.turns import ExtraTurn
from engine.model.effects.zones import (
    BATTLEFIELD,
    EXILE,
    GRAVEYARD,
    HAND,
    Destination,
    Destroy,
    Discard,
    Draw,
    Mill,
    Move,
    Sacrifice,
    Search,
)
from engine.model.filters import CARD, CREATURE, HasType, InZone, Quality, permanent
from engine.model.node import map_children, substitute, walk
from engine.model.references import ACTOR, CANDIDATE, DOER, All, Both, OwnerOf, Pronoun, Some, is_player
from engine.model.terms import Ability, Amount, Effect, Filter, Ref
from engine.model.types import CREATURE_TYPES
from engine.model.zones import Zone
from engine.scenario.descriptions import Bearing, Sized, card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import Concede, Do, Is, Wish
from engine.scenario.told_effects import Affect, Imitate, Make, Something
from engine.scenario.wording.actions import Told, again

_SAID_OTHERWISE = (Cast, CopySpell, Name, PayMana, flow.Choose, flow.May, flow.Either, flow.If, flow.Delay)
_BACK = BATTLEFIELD.but(controller=OwnerOf(CANDIDATE))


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


def _returned(what: Ref, to: Destination, origin: Zone = Zone.GRAVEYARD) -> Effect:
    """What comes back and has not come up before was in a graveyard."""
    if isinstance(what, Some) and not any(isinstance(test, InZone) for test in what.filter.tests):
        what = what.but(filter=what.filter.that(InZone(origin)))
    return Move(what, to)


def blink(what: Ref) -> Effect:
    return flow.sequence(Move(expecting(what, permanent()), EXILE), Move(expecting(again(what), permanent()), _BACK))


def _giving(what: Ref, abilities: tuple[Ability, ...], duration: Duration | None) -> Effect:
    return lasting(expecting(what, permanent()), (Grant(abilities),), duration or THIS_TURN)


def _pumping(what: Ref, boost: tuple[Amount, Amount], duration: Duration | None) -> Effect:
    return lasting(expecting(what, CREATURE), (Boost(*boost),), duration or THIS_TURN)


def _sounds_like_a_token(words: Filter) -> bool:
    kinds = (isinstance(it, Sized) or isinstance(it, HasType) and it.word in CREATURE_TYPES for it in words.tests)
    return Quality("token") in words.tests or any(kinds)


def _made(tokens: Ref) -> Effect | None:
    is_plain = isinstance(tokens, Some) and tokens.filter.noun == "permanent" and not card_in(tokens.filter)
    return Make(tokens) if isinstance(tokens, Some) and is_plain and tokens.least == tokens.most else None


def _turning(what: Ref, into: Filter) -> Effect | None:
    """Only a card can do this, so the words need say no more than which of its effects is meant."""
    types = tuple(test.word for test in into.tests if isinstance(test, HasType))
    return Affect(what, (SetTypes(types),)) if types and not card_in(into) else None


def _control(what: Ref, who: Ref, duration: Duration | None) -> Effect:
    return lasting(expecting(what, permanent()), (SetController(who),), duration)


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


def _nth_counter(place: int, kind: str, on: Ref) -> Told:
    return (Is(on, (Bearing(kind, place - 1),)), Do(DOER, AddCounters(1, kind, again(on))))


def _making(who: Ref, move: Told) -> Told | None:
    who = THEY if who == THEM else who
    if is_player(who) and all(isinstance(it, Do) for it in move):
        return tuple(Do(DOER, flow.As(who, it.effect)) for it in move if isinstance(it, Do))
    return None


phrase("effect_told", "{action}", lambda effect: (told := plain(effect)) and _of_things(told))
phrase("effect_told", "{slang}", _of_things)
phrase("move", "{effect_told}", lambda effect: (Do(DOER, effect),), cost=2)
phrase("move", "(concede|scoop|forfeit|leave the game) [the game]", (Concede(DOER),))
phrase("move", "(make|force|cause|get) {object} [to] {move}", _making, cost=1)

phrase("slang", "(sac|sack|sacced|saccing|devour|exploit) {objects}", Sacrifice)
phrase("slang", "(blow up|nuke|smash) {objects}", Destroy)
phrase("slang", "(bin|toss|ditch|dump) {objects}", Discard)
phrase(
    "slang",
    "bounce {objects} [[back] to [my|their|his|her|its owner's] hand]",
    lambda what: Move(expecting(what, permanent()), HAND),
)
phrase("slang", "(blink|flicker) {objects}", blink)
phrase("slang", "tuck {objects}", lambda what: Move(what, Destination(Zone.LIBRARY, depth=-1)))
phrase("slang", "(reanimate|bring back|revive|resurrect) {objects}", lambda what: _returned(what, BATTLEFIELD))
phrase("slang", "bring {objects} back", lambda what: _returned(what, BATTLEFIELD))
phrase("slang", "(bring back|get back|return) {objects} {place_to}", _returned, cost=1)
phrase("slang", "(bring|get|return|put|move|send) {objects} [back] {place_to}", Move, cost=1)
phrase("slang", "(put in|cheat in|cheat out|sneak in|bring in) {objects}", lambda what: Move(what, BATTLEFIELD))
phrase("slang", "(cheat|sneak) {objects} (in|out|into play|onto the battlefield)", lambda what: Move(what, BATTLEFIELD))
phrase(
    "place_to",
    "(into|in|to|onto|on) (play|the field|the battlefield|the board) [<tapped>]",
    lambda tapped: BATTLEFIELD.but(tapped=bool(tapped)),
)
phrase(
    "place_to",
    "(to|into|in) [{possessor}|the|its owner's] <hand|graveyard|exile>",
    lambda _, zone: Destination(Zone(zone)),
)
phrase("place_to", "(to|into|in) ({possessor}|the) (yard|bin|grave|gy)", lambda _: GRAVEYARD)
phrase("place_to", "[back] on top of {possessor} (library|deck)", lambda _: Destination(Zone.LIBRARY))
phrase("place_to", "on the bottom of {possessor} (library|deck)", lambda _: Destination(Zone.LIBRARY, depth=-1))
phrase("slang", "(tap down {objects}|tap {objects} down)", lambda one, other: Tap(one or other))
phrase("slang", "flip {object} [over]", lambda what: Transform(what), cost=-1)
phrase(
    "slang",
    "(fetch|fetch up|tutor [for|up]|find|search [up|for|out]|go get|grab) {objects}",
    lambda what: Search(ACTOR, what),
)
phrase("slang", "search (my|their|his|her) (library|deck) for {objects}", lambda what: Search(ACTOR, what), cost=-1)
phrase(
    "slang",
    "(steal|take control of|take over|get control of) {objects} [{duration}]",
    lambda what, until: _control(what, ACTOR, until),
)
phrase("slang", "(give control of|donate|hand over) {objects} to {player} [{duration}]", _control)
phrase("slang", "give {player} control of {objects} [{duration}]", lambda who, what, until: _control(what, who, until))
phrase("slang", "(give|grant) {objects} {abilities} [{duration}]", _giving)
phrase(
    "slang",
    "(give|grant) {abilities} to {objects} [{duration}]",
    lambda given, what, until: _giving(what, given, until),
)
phrase("slang", "(give|grant|pump|buff|boost|shrink) {objects} [by|with|for] {boost} [{duration}]", _pumping)
phrase(
    "slang",
    "(shrink|save|protect|rescue|hit|zap|burn|ping|shoot|blast|remove|deal with|get rid of|answer|stop|take out|get back|return) {objects}",
    Affect,
    cost=2,
)
phrase("slang", "(deal|do) {number} [damage] to {objects}", lambda amount, to: Damage(Something(), amount, to))
phrase(
    "slang",
    "(hit|ping|zap|burn|shoot|dome) {objects} for {number} [damage]",
    lambda to, amount: Damage(Something(), amount, to),
)
phrase(
    "slang",
    "(take|be dealt|get dealt|get hit for) {number} [damage]",
    lambda amount: Damage(Something(), amount, ACTOR),
)
phrase("slang", "gain {number}", GainLife, cost=1)
phrase("slang", "lose {number}", LoseLife, cost=1)
phrase("slang", "draw [{number}]", lambda number: Draw(number or 1), cost=1)
phrase("slang", "mill {number}", Mill, cost=1)
phrase("slang", "(make|get|generate) {tokens}", cost=1)
phrase("slang", "add {lots} to {objects}", lambda lots, on: AddCounters(*lots[0], on) if len(lots) == 1 else None)
phrase("slang", "take {count} ({counter}|counter) off [of] {objects}", RemoveCounters)
phrase(
    "slang",
    "(remove|take|knock) the (last|final) ({counter}|counter) (from|off|off of) {object}",
    lambda kind, on: RemoveCounters(None, kind, on),
)

phrase("move", "<draw|mill> {objects}", _off_the_top, cost=1)
phrase("move", "(topdeck|draw into|rip) {objects}", lambda cards: _off_the_top("draw", cards))
phrase(
    "move",
    "(reveal|flip|flip over|hit|turn over|exile|see) {objects} (off|from|off of) the top [of (my|their|his|her|the) (library|deck)]",
    lambda cards: _off_the_top("", cards),
)
phrase("slang", "discard", Discard(Some(CARD.that(*OWN_HAND))), cost=2)
phrase("slang", "discard {number}", lambda number: Discard(Some(CARD.that(*OWN_HAND), 0, number, number)), cost=2)
phrase("slang", "(turn|make) {objects} [into] a {filter}", _turning, cost=1)
phrase(
    "slang",
    "(turn|make) {objects} [into] a copy of {object}",
    lambda it, original: lasting(it, (BecomeCopy(original),), None),
    cost=-1,
)
phrase("slang", "make {objects} {abilities} [{duration}]", _giving)
phrase("slang", "(attach|move|put|stick) {objects} (on|onto) {object}", Attach, cost=2)
phrase("slang", "(have|make|let) {object} fight {object}", Fight)
phrase("slang", "(phase out {objects}|phase {objects} out)", lambda one, other: PhaseOut(one or other))
phrase("slang", "(redirect|retarget) {object} (to|at|onto) {object}", lambda it, to: ChangeTargets(it, to=to))
phrase("slang", "change {owner} target [back] to {object}", lambda it, to: ChangeTargets(it, to=to))
phrase("slang", "shuffle {objects} (away|back|back in|in)", ShuffleIn)
phrase("slang", "animate {objects}", lambda what: Affect(what, (SetTypes(("creature",)),)))
phrase("slang", "(pump [up]|buff|boost) {objects}", lambda what: Affect(expecting(what, CREATURE)), cost=1)
phrase("slang", "(turn into|become) a {filter}", lambda into: _turning(IT, into), cost=2)
phrase(
    "slang",
    "(transform|flip) {object} into {card}",
    lambda it, card: Transform(it) if (named := card_in(card)) and named.face else None,
)
phrase("slang", "give {object} to {player}", lambda what, who: _control(what, who, None), cost=1)
phrase("slang", "change (the|its) target to {object}", lambda to: ChangeTargets(IT, to=to))
phrase(
    "slang",
    "remove {count} ({counter}|counter)",
    lambda count, kind: RemoveCounters(count, kind, expecting(IT, permanent())),
    cost=2,
)
phrase(
    "slang",
    "put {object} onto the battlefield , attached to {object}",
    lambda it, host: Move(it, BATTLEFIELD.but(attached_to=host)),
)
phrase("move", "(put|place|add) the {ordinal} {counter} (on|to) {object}", _nth_counter)
phrase("slang", "(make|create|generate) {objects}", _made, cost=3)
phrase("slang", "(make|create|generate|get) {count} {predefined_token}", Create, cost=1)
phrase("slang", "(make|create|get) a [token] copy of {object}", lambda it: Imitate(it), cost=1)
phrase("slang", "draw [a card] for [the] turn", Draw())
phrase("slang", "mill {player} for {number}", lambda who, number: flow.As(who, Mill(number)))
phrase("slang", "(get|be) milled for {number}", Mill)
phrase(
    "slang",
    "drain {player} for {number}",
    lambda who, number: (
        flow.sequence(flow.As(who, LoseLife(number)), GainLife(number)) if not isinstance(who, All) else None
    ),
)
phrase("slang", "(wipe|clear) the board", Affect(All(CREATURE.but(plural=True))))
phrase("slang", "(fetch|tutor|search)", Search(ACTOR, Some(CARD)), cost=2)
phrase("slang", "take a extra turn", ExtraTurn())
phrase("slang", "copy {object} {how_often}", lambda it, times: CopySpell(it, times=times))
phrase(
    "slang",
    "(move|switch|shift) {object} [over] to {object}",
    lambda it, host: None if is_player(host) else Attach(it, host),
    cost=3,
)
phrase(
    "slang", "put {objects} [back] on {possessor} (library|deck)", lambda what, _: Move(what, Destination(Zone.LIBRARY))
)
phrase(
    "slang",
    "(remove|take) (the|its|their) {counter} (from|off|off of) {object}",
    lambda kind, on: RemoveCounters(1, kind, on),
)
phrase("slang", "remove its {counter}", lambda kind: RemoveCounters(1, kind, expecting(IT, permanent())))
phrase(
    "slang",
    "get {objects}",
    lambda it: _made(it) if isinstance(it, Some) and _sounds_like_a_token(it.filter) else None,
    cost=3,
)
