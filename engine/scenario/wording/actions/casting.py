"""Casting spells and playing lands: "I hardcast it", "they bolt my face", "kicked, for X=3"."""

from engine.model.abilities import Spell
from engine.model.effects.mana import AddMana
from engine.model.effects.zones import BATTLEFIELD, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import CARD, Other, Quality, permanent
from engine.model.node import Node, walk
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some, is_player
from engine.model.replacements import EnterAsCopy
from engine.model.rule_changes import AdditionalCost
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.scenario.descriptions import Able, Whose, card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import is_a_spell, targeting, text_in
from engine.scenario.resolvers.means import ways_to_cast
from engine.scenario.statements import Activate, After, InResponse, Play, Use, Wish
from engine.scenario.told_effects import Affect, counterparts
from engine.scenario.wording.actions import Told, Wishes, again, target
from engine.scenario.wording.actions.adjuncts import ridden
from engine.scenario.wording.actions.triggers import is_an_ability
from engine.scenario.wording.people import opponent

_FLASHED = Wish("flashed", True)
CAST = (
    "(cast|play|drop|slam|slam down|jam|fire off|run out|play out|put down|lay down"
    "|summon|deploy|announce|ramp into|ramp out|(begin|start|propose) (casting|to cast))"
)


def playing(what: Ref, *wishes: Wish, who: Ref | None = DOER) -> Told | None:
    return None if is_player(what) or isinstance(what, All) or is_an_ability(what) else (Play(who, what, wishes),)


def _with_flash(what: Ref) -> Ref:
    """An unnamed "blocker" that is flashed in is not blocking yet."""
    if not isinstance(what, Some) or card_in(what.filter):
        return what
    tests = tuple(test for test in what.filter.tests if test != Quality("blocking"))
    return what.but(filter=what.filter.but(tests=(*tests, Able(written("flash")))))


def _from(zone: Zone | None, whose: Ref | None = None) -> Wishes:
    return (Wish("from", zone), *([Wish("whose", whose)] if whose else []))


def as_a_verb(card: Filter, what: Ref) -> Told | None:
    """A name is a verb only for a card that does something, which a creature with no text does not."""
    named = card_in(card)
    if not named or not named.traits.abilities or isinstance(what, Pronoun) and what.filter == card:
        return None
    if _is_hurled(what, text_in(card)):
        return playing(Pronoun(card), Wish("effect", Sacrifice(what)))
    if is_a_spell(Pronoun(card)):
        return (Play(DOER, Pronoun(card), (Wish("effect", Affect(what)),)),)
    copies = any(isinstance(node, EnterAsCopy) for node in walk(named.traits.abilities))
    return (Use(DOER, Pronoun(card), (Wish("pick", what),) if copies else target(what)),)


def _is_hurled(thing: Ref, text: tuple[Node, ...]) -> bool:
    """Whether the spell sacrifices a thing and goes by its size, and this is not said to be another player's."""
    costs, spells = (tuple(it for it in walk(text) if isinstance(it, sort)) for sort in (AdditionalCost, Spell))
    counts_it = any(isinstance(it, Pattern) and it.kind is Kind.SACRIFICE for it in walk(spells))
    is_theirs = any(isinstance(it, Whose) and it.who != YOU for it in walk(thing))
    return bool(counts_it and counterparts(Sacrifice(thing), costs)) and not (is_theirs or is_player(thing))


def _putting_in(card: Filter, what: Ref) -> Told | None:
    """ "I Sneak Attack in a Titan"."""
    arrival = Move(what, BATTLEFIELD)
    return (Use(DOER, Pronoun(card), (Wish("effect", arrival),)),) if counterparts(arrival, text_in(card)) else None


def _enchanting(aura: Ref, host: Ref) -> Told | None:
    return (Use(DOER, aura, target(host)),) if "aura" in types_of(getattr(aura, "filter", Filter())) else None


def _hurling(card: Filter, thing: Ref, aim: Ref) -> Told | None:
    """ "I Fling it at them"."""
    costs = tuple(it for it in walk(text_in(card)) if isinstance(it, AdditionalCost))
    is_paid = counterparts(Sacrifice(thing), costs) and not is_player(thing)
    return playing(Pronoun(card), Wish("effect", Sacrifice(thing)), *target(aim)) if is_paid else None


def _casting_back(card: Filter, play: Told) -> Told | None:
    """ "I Snapcaster back a Bolt"."""
    return ridden(play, (Wish("through", Pronoun(card)),)) if ways_to_cast(text_in(card)) else None


def _ramping(move: Told, play: Told) -> Told | None:
    """ "I Dark Ritual into a Specter"."""
    last = move[-1]
    is_a_ritual = isinstance(last, Play) and any(isinstance(it, AddMana) for it in walk(text_in(last.what)))
    return move + play if is_a_ritual else None


def _played_and_equipped(equipment: Ref, creature: Ref) -> Told:
    return (Play(DOER, equipment), Activate(DOER, again(equipment), target(creature), "equip"))


def _once_again(move: Told) -> Told | None:
    """A second copy of the spell, used like the first."""
    last = move[-1]
    if not isinstance(last, Play) or not isinstance(last.what, Some | Pronoun) or not card_in(last.what.filter):
        return None
    wishes = tuple(it.but(value=again(it.value)) if isinstance(it.value, Ref) else it for it in last.wishes)
    return (*move, Play(DOER, Some(last.what.filter.that(Other())), wishes))


def _as_the_nth(whose: Ref | None, place: int) -> Wishes | None:
    return (Wish("nth spell", place),) if whose else None


def _though_a_land(play: Told) -> Told | None:
    """305.9: if it is asked whether a land can be cast, the verb matters."""
    named = card_in(getattr(play[0].what, "filter", Filter())) if isinstance(play[0], Play) else None
    is_a_land = named and "land" in named.traits.types and len(named.card.faces) == 1
    return ridden(play, (Wish("as a spell", True),)) if is_a_land else None


def _alone(what: Ref) -> Told | None:
    return playing(what) if is_a_spell(what) else None


def _resolved(move: Told) -> Told | None:
    return (*move, After()) if any(isinstance(it, Use) for it in move) else None


def _another(move: Told, what: Ref, adjunct: Told = ()) -> Told | None:
    """A second card after one "cast"."""
    if not isinstance(move[-1], Play) or not isinstance(what, Some | Pronoun) or not card_in(what.filter):
        return None
    return ridden((*move, Play(DOER, what)), adjunct)


def _each_of_them(move: Told, aim: Ref) -> Told | None:
    """ "I cast Shock and Lightning Bolt on it"."""
    spells = move[0].what if len(move) == 1 and isinstance(move[0], Play) and not move[0].wishes else None
    if (
        not isinstance(spells, Both)
        or isinstance(aim, Both)
        or not all(targeting(text_in(it)).topic for it in spells.parts)
    ):
        return None
    return tuple(Play(DOER, it, target(again(aim) if at else aim)) for at, it in enumerate(spells.parts))


def _one_each(move: Told, aims: Ref) -> Told | None:
    """ "I cast two Shocks, one at this and one at that", or two spells at two things "respectively"."""
    spells = move[0].what if len(move) == 1 and isinstance(move[0], Play) and not move[0].wishes else None
    if isinstance(spells, Some) and spells.least == spells.most == 2 and card_in(spells.filter):
        one = spells.but(filter=spells.filter.but(plural=False), least=1, most=1)
        spells = Both((one, one.but(filter=one.filter.that(Other()))))
    if not (isinstance(spells, Both) and isinstance(aims, Both)) or len(spells.parts) != len(aims.parts):
        return None
    return tuple(Play(DOER, it, target(aim)) for it, aim in zip(spells.parts, aims.parts, strict=True))


def _against_a_spell(spell: Ref, *manners: Told | None) -> Told | None:
    cast = _verbless(spell, next(filter(None, manners)))
    return cast and (*cast, InResponse())


def _verbless(what: Ref, manner: Told, who: Ref | None = None) -> Told | None:
    """ "Lava Spike at my opponent" is a spell. "Rancor on my Bears" says how things stand."""
    return ridden((Play(who, what),), manner) if is_a_spell(what) else None


phrase("casting", "{objects}", playing)
phrase("move", f"{CAST} {{casting}}")
phrase("move", "cast {casting}", _though_a_land, cost=-1)
phrase("move", "flash {object} in", lambda it: playing(_with_flash(it), _FLASHED))
phrase("move", "flash in {casting}", lambda move: ridden((move[0].but(what=_with_flash(move[0].what)),), (_FLASHED,)))
phrase("move", "follow [that|it|this] up with {casting}")
phrase("move", "make (my|their|his|her|a|the) land drop", (Play(DOER, Some(permanent("land"))),))
phrase("move", "tap out (for|to cast|to play) {casting}", lambda move: ridden(move, (Wish("tapped out", True),)))
phrase(
    "manner",
    "(and tap out|tapping out|with my last mana|with all [of] my (mana|lands))",
    (Wish("tapped out", True),),
    cost=-3,
)

phrase("move", "(cast|play) and [then] resolve {casting}", _resolved)
phrase("move", "resolve {casting}", _resolved, cost=1)
phrase("timing", "in response to {object} ({adjunct}|{manner})", _against_a_spell, cost=-2)

phrase("move", "enchant {object} with {object}", lambda host, aura: playing(aura, *target(host)))
phrase("move", "(stick|slap|throw) {object} (on|onto|at) {object}", lambda what, aim: (Use(DOER, what, target(aim)),))
phrase("move", "(put|place) {object} (on|onto) {object}", _enchanting, cost=1)
phrase("move", "(point|aim|fire) {object} at {objects}", lambda what, aim: (Use(DOER, what, target(aim)),))
phrase("manner", "(on|at|onto|against|aimed at|pointed at|on top of) {objects}", target)

phrase("card_verb", "{card}")
phrase("card_verb", "{conjugated_card}")
phrase("move", "{card_verb} {objects}", as_a_verb, cost=3)
phrase("move", "{card_verb} (in|out|back) {objects}", _putting_in, cost=2)
phrase("move", "{card_verb} {objects} (in|out|into play)", _putting_in, cost=3)
phrase("move", "{card_verb} away {objects}", as_a_verb, cost=3)
phrase("move", "{card_verb} {objects} (away|back)", as_a_verb, cost=4)
phrase("move", "{card_verb} [the board]", lambda card: _alone(Pronoun(card)), cost=6)
phrase("move", "{card_verb} {manner}", lambda card, manner: _verbless(Pronoun(card), manner, DOER), cost=4)

phrase("told", "{object} {manner}", _verbless, cost=3)
phrase(
    "told",
    "{object} (vs|versus|against|into|meet) {objects}",
    lambda it, aim: _verbless(it, (Wish("effect", Affect(aim)),)),
    cost=1,
)
phrase(
    "told",
    "{objects} (vs|versus) {object}",
    lambda aim, it: None if is_a_spell(aim) else _verbless(it, (Wish("effect", Affect(aim)),)),
    cost=2,
)
phrase("told", "{object} (targeting|targetting) {objects}", lambda it, aim: _verbless(it, target(aim)), cost=1)
phrase("told", "{object} copying {object}", lambda it, original: playing(it, Wish("pick", original), who=None), cost=2)
phrase("told", "(turn|t) (1|one) {card}", lambda card: playing(Pronoun(card), who=YOU))

phrase("told_of_it", "({manner}|[,] {adjunct})", lambda manner, adjunct: manner or adjunct)
phrase("move", "{move} [,] and {object} {told_of_it}", _another, cost=4)
phrase("move", "{move} [,] (then|and then|followed by) {object} {told_of_it}", _another, cost=2)
phrase("move", "{move} [,] (then|and then|followed by) {object}", _another, cost=4)
phrase("move", "{move} [,] [both|each|all] (on|at|targeting) {object}", _each_of_them)


phrase(
    "manner",
    "(from|out of) [{possessor}|the] <hand|graveyard|exile|command zone>",
    lambda whose, zone: _from(Zone(zone), whose),
    cost=-3,
)
phrase(
    "manner", "(from|out of) ({possessor}|the) (yard|grave|gy|bin)", lambda whose: _from(Zone.GRAVEYARD, whose), cost=-3
)
phrase(
    "manner",
    "(from|off|off of) the top [of ({possessor}|the) (library|deck)]",
    lambda whose: _from(Zone.LIBRARY, whose),
    cost=-3,
)
phrase("manner", "from there", _from(None))
phrase("move", "rebound {casting}")
phrase("move", "(land|stick) {casting}", _resolved, cost=2)
phrase("move", "(get|put) {casting} out", cost=2)
phrase("move", "put {object} on the stack {adjunct}", lambda it, how: _verbless(it, how, DOER))
phrase("move", "(burn|spend|waste|blow) {object} on {objects}", lambda it, aim: _verbless(it, target(aim), DOER))
phrase("move", "(send|throw|point) {object} (upstairs|face)", lambda it: _verbless(it, target(opponent(DOER)), DOER))
phrase("move", "go (face|upstairs) with {object}", lambda it: _verbless(it, target(opponent(DOER)), DOER))
phrase("manner", "(directed at|aiming at|pointing at|towards|toward) {objects}", target)
phrase("manner", "to {player} 's (face|dome)", target)
phrase("move", "give {object} {object}", lambda host, aura: _enchanting(aura, host), cost=1)
phrase("move", "{card_verb} {object} at {object}", _hurling, cost=1)
phrase("move", "{card_verb} back {casting}", _casting_back, cost=2)
phrase("move", "{move} into {casting}", _ramping, cost=1)
phrase("move", "(play|cast) and equip {object} (to|onto|on) {object}", _played_and_equipped)
phrase("move", "{move} [,] (and|then|, then|and then) another [one]", _once_again, cost=2)
phrase(
    "casting",
    "((another|a second|a third) (one|copy [of it])|(one|one of (my|their|his|her) own) too)",
    playing(Some(CARD), Wish("another", True)),
    cost=-1,
)
phrase("move", "bring out {casting}", cost=2)
phrase("slang", "bring out {objects}", lambda what: Move(what, BATTLEFIELD))
phrase("move", "(recast|re - cast|replay) {casting}", lambda move: ridden(move, (Wish("times", 1),)))
phrase("move", "{move} (on|at|targeting) {objects} [,] respectively", _one_each)
phrase(
    "move",
    "{move} [,] one (on|at|targeting) {object} [,] and (one|the other) (on|at|targeting) {object}",
    lambda move, one, other: _one_each(move, Both((one, other))),
    cost=-6,
)
phrase("adjunct", "enchanting {object}", lambda host: (Wish("host", host),), cost=1)
phrase("manner", "as ({possessor}|the) {ordinal} spell [(this|of the|that|for the) turn]", _as_the_nth, cost=-3)
phrase(
    "casting",
    "{possessor} {ordinal} spell (this|of the|that|for the) turn",
    lambda _, place: playing(Some(Filter("spell")), Wish("nth spell", place)),
)
phrase("manner", "(as (though|if) it had flash|as a instant)", (_FLASHED,))
