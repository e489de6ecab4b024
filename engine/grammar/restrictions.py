"""What can't happen, and what must: "can't block", "attacks each combat if able", "doesn't untap"."""

from engine.grammar.durations import timed
from engine.grammar.happenings import by_player, provided
from engine.grammar.matcher import phrase
from engine.grammar.predicates import Parts, Timed
from engine.grammar.printed import printed
from engine.model.amounts import History
from engine.model.conditions import Compare, Not, TurnOf
from engine.model.continuous import Duration, Together
from engine.model.events import ENTERS, CausedBy, Kind, Pattern
from engine.model.filters import ANYTHING, Among, Lacks, permanent
from engine.model.references import SUBJECT, THIS, All, ControllerOf, Role, Some
from engine.model.rule_changes import Cant, FromSource, Quota, ToPayFor
from engine.model.steps import Step
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone


def anything_but(what: Ref) -> Ref:
    return Some(ANYTHING.that(Lacks(Among(what))))


def _forbidden(happenings: tuple[Pattern, ...]) -> Parts:
    """In "play lands or cast spells from your hand", the zone goes with both."""
    last = happenings[-1]
    shared = (it.but(origin=last.origin) if (it.kind, last.kind) == (Kind.PLAY, Kind.CAST) else it for it in happenings)
    return tuple(Cant(happening.about(SUBJECT)) for happening in shared)


def _rationed(kind: Kind, most: int, what: Filter | None = None) -> Parts:
    """What was done before the effect began counts as well."""
    pattern = by_player(kind, Some(what) if what else None, player=SUBJECT)
    return (Cant(pattern.but(provided=Compare(History(pattern.but(player=Role("player"))), ">=", most))),)


def _not_as_a_cost(payments: tuple[Pattern, ...], activation: Pattern | None) -> Parts:
    purposes = ToPayFor((Pattern(Kind.CAST), activation or _ACTIVATES))
    return _forbidden(tuple(provided(payment, purposes) for payment in payments))


def _only_in_own_turn(kinds: tuple[Kind, ...]) -> Parts:
    return tuple(Cant(by_player(kind, player=SUBJECT, provided=Not(TurnOf(Role("player"))))) for kind in kinds)


def _worn(attachment: Filter) -> Pattern:
    """What would be attached may not be on the battlefield yet."""
    return Pattern(Kind.ATTACH, subject=Some(attachment.but(noun="anything")), lead="other")


def _from_source(sources: Filter) -> Filter:
    return Filter("ability", (FromSource(Some(sources)),))


def _not_activated(source: Ref, mana: str | None) -> Cant:
    return Cant(Pattern(Kind.ACTIVATE, source=source, without=("mana",) if mana else ()))


def _frozen(whose: Ref) -> Timed:
    untap_step = by_player(Kind.BEGIN, player=whose, detail=Step.UNTAP)
    return (Cant(_STAYS_TAPPED.but(provided=TurnOf(whose))),), Duration(through=untap_step)


_STAYS_TAPPED = Pattern(Kind.UNTAP, subject=SUBJECT, tags=("untap step",))
_THEIR = "(its controller's|their controller's|their controllers')"
_ACTIVATES = by_player(Kind.ACTIVATE)
_ZONES = {"graveyards": Zone.GRAVEYARD, "libraries": Zone.LIBRARY}
_BUT_MANA = "[unless they be <mana abilities>]"

phrase("predicate", "can not {happenings}", _forbidden)
phrase("predicate", "can not cast more than {number} {filter} each turn", lambda *most: _rationed(Kind.CAST, *most))
phrase("predicate", "can not draw more than {number} card each turn", lambda most: _rationed(Kind.DRAW, most))
phrase(
    "predicate",
    "can not have ({counter}|counters) put on (it|them)",
    lambda kind: (Cant(Pattern(Kind.ADD_COUNTERS, subject=SUBJECT, detail=kind)),),
)
phrase(
    "predicate",
    "can not get ({counter}|counters)",
    lambda kind: (Cant(Pattern(Kind.ADD_COUNTERS, subject=SUBJECT, detail=kind)),),
    cost=1,
)
phrase(
    "rule_change",
    "({counter}|counters) can not be put on {objects}",
    lambda kind, on: Cant(Pattern(Kind.ADD_COUNTERS, subject=on, detail=kind)),
)
phrase("predicate", "can not search libraries", (Cant(by_player(Kind.SEARCH, player=SUBJECT)),), cost=1)

phrase("predicate", f"do not untap during (your|{_THEIR}) untap step", (Cant(_STAYS_TAPPED),))
phrase("predicate", "can not untap", (Cant(Pattern(Kind.UNTAP, subject=SUBJECT)),), cost=1)
phrase("timed_predicate", f"do not untap during {_THEIR} next untap step", _frozen(ControllerOf(SUBJECT)))
phrase("timed_predicate", "do not untap during {possessor} next untap step", _frozen, cost=1)
phrase(
    "predicate",
    "can not untap more than {number} {filter} during (your|their) untap step",
    lambda most, what: (
        Quota(Pattern(Kind.UNTAP, player=SUBJECT, subject=Some(what), tags=("untap step",)), most=most),
    ),
)

timed("rule_change", f"activated abilities of {{objects}} can not be activated @ {_BUT_MANA}", _not_activated)
timed("rule_change", f"{{owner}} activated abilities can not be activated @ {_BUT_MANA}", _not_activated)
phrase(
    "predicate",
    "can cast spells only any time (you|they) could cast a sorcery",
    (Cant(by_player(Kind.CAST, player=SUBJECT, without=("sorcery timing",))),),
)
phrase(
    "predicate",
    "can not be the target of {filter} or abilities from {filter}",
    lambda spells, sources: (
        Cant(Pattern(Kind.TARGET, subject=SUBJECT, source=Some(spells))),
        Cant(Pattern(Kind.TARGET, subject=SUBJECT, source=Some(_from_source(sources)))),
    ),
)
phrase(
    "predicate",
    "can not be the target of abilities from {filter}",
    lambda sources: (Cant(Pattern(Kind.TARGET, subject=SUBJECT, source=Some(_from_source(sources)))),),
)
phrase(
    "rule_change",
    "spells and abilities {player} control can not cause {player} to {happenings}",
    lambda by, whom, happenings: Together(tuple(Cant(provided(it.about(whom), CausedBy(by))) for it in happenings)),
)

phrase("zone_names", "<graveyards|libraries>", lambda word: (_ZONES[word],))
phrase("zone_names", "<graveyards|libraries> (and|or) {zone_names}", lambda word, zones: (_ZONES[word], *zones))
phrase(
    "predicate",
    "can not cast {objects} from {zone_names}",
    lambda what, zones: tuple(Cant(by_player(Kind.CAST, what, player=SUBJECT, origin=zone)) for zone in zones),
    cost=-2,
)
phrase(
    "rule_change",
    "{filter} in {zone_names} can not enter the battlefield",
    lambda cards, zones: Together(tuple(Cant(ENTERS.but(subject=All(cards), origin=zone)) for zone in zones)),
    cost=-2,
)

phrase("host", "{object}", lambda what: what if isinstance(what, Some) else None)
phrase(
    "predicate",
    "can be attached only to {host}",
    lambda host: (Cant(Pattern(Kind.ATTACH, subject=SUBJECT, other=anything_but(host))),),
)
phrase("predicate", "can not be equipped", _forbidden((_worn(permanent("equipment")),)), cost=1)
phrase("predicate", "can not be enchanted", _forbidden((_worn(permanent("aura")),)), cost=1)
phrase(
    "predicate",
    "can not be enchanted by other auras",
    _forbidden((_worn(permanent("aura").that(Lacks(Among(THIS)))),)),
    cost=1,
)
phrase(
    "rule_change",
    "({counter}|counters) can not be removed from {objects}",
    lambda kind, on: Cant(Pattern(Kind.REMOVE_COUNTERS, subject=on, detail=kind)),
)

phrase("own_action", "cast spells", (Kind.CAST,))
phrase("own_action", "cast spells and activate abilities", (Kind.CAST, Kind.ACTIVATE))
phrase("predicate", "can {own_action} only during (their own turns|your turn)", _only_in_own_turn)
phrase("predicate", "can cast no more than {number} {filter} each turn", lambda *most: _rationed(Kind.CAST, *most))
phrase(
    "predicate",
    "can not cast additional {filter}",
    lambda what: (Cant(by_player(Kind.CAST, All(what), player=SUBJECT)),),
)
phrase("abilities_used", "{activation}", lambda it: it.but(lead="player"))
phrase(
    "abilities_used",
    "abilities that be not mana abilities or loyalty abilities",
    _ACTIVATES.but(without=("mana", "loyalty")),
)
phrase(
    "predicate",
    "can not [{happening} or] activate {abilities_used}",
    lambda first, activation: _forbidden((first, activation) if first else (activation,)),
    cost=1,
)
phrase(
    "predicate",
    "can not {happenings} to cast spells or [to] activate (abilities|{abilities_used})",
    _not_as_a_cost,
)
printed("predicate", "can not be copied", (Cant(Pattern(Kind.COPY, subject=SUBJECT)),))
printed(
    "rule_change",
    "spells and abilities {player} control can not cause their controller to {happening}",
    lambda who, it: Cant(provided(it.about(who), CausedBy(Role("player")))) if it.lead == "player" else None,
    cost=-1,
)
printed(
    "predicate",
    "can not be countered by {objects}",
    lambda by: (Cant(Pattern(Kind.COUNTER, subject=SUBJECT, source=by)),),
)
