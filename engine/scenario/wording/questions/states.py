"""Asking how something stands once all is done: "have flying", "a creature", "still mine", "at 3 life"."""

from functools import partial

from engine.grammar.references import IT
from engine.model.amounts import CountersOn, Stat
from engine.model.conditions import Compare, Comparison, Matches
from engine.model.designations import ItIs, PartnerOf
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import (
    ANYTHING,
    CREATURE,
    PLAYER,
    Among,
    AnyOf,
    ControlledBy,
    HasKeyword,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Quality,
    permanent,
)
from engine.model.references import DOER, YOU, Role, is_player
from engine.model.terms import Ability, Amount, Filter, Ref, Test
from engine.model.types import SUBTYPES
from engine.model.zones import Zone
from engine.scenario.comparisons import AsASpell, AsItEnters, HasAbilities
from engine.scenario.descriptions import IsCard, Sized
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import Bounded, More, Quota
from engine.scenario.questions import Equals, Holds, HowMany, Several, Size, Through, Whether
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.agency import through
from engine.scenario.wording.questions.events import STAYS_EXILED, opposite
from engine.scenario.wording.questions.inquiries import OBJECT, PERMANENT, SPELL, Inquiry, enduring, linked, whether

BEARERS = {"defense": permanent("battle"), "loyalty": permanent("planeswalker")}


def counters(kind: str | None, on: Ref | None) -> CountersOn:
    return CountersOn(kind, expecting(on or IT, BEARERS.get(kind or "", PERMANENT)))


def being(*tests: Test, sort: Filter = PERMANENT) -> Inquiry:
    return Inquiry(Holds(Matches(DOER, ANYTHING.that(*tests))), sort)


def _as_a_type(test: Test) -> Test:
    """To be a Mountain is to have the land type, whatever the name."""
    name = test.card.name.lower() if isinstance(test, IsCard) else None
    return HasType(name) if name in SUBTYPES and name else test


def _is_either_way(description: Filter) -> bool:
    """ "Is it tapped or untapped?" asks which."""
    options = [test for it in description.tests if isinstance(it, AnyOf) for each in it.filters for test in each.tests]
    return any(Lacks(test) in options for test in options)


def _described(description: Filter) -> Inquiry | None:
    """A bare size is a question of its own, with a fuller answer."""
    if any(isinstance(test, Sized) for test in description.tests) and len(description.tests) <= 2:
        return None
    if _is_either_way(description):
        return None
    description = description.but(tests=tuple(map(_as_a_type, description.tests)))
    if description.noun == "spell":
        return being(AsASpell(), *description.tests, sort=SPELL)
    is_placed = any(isinstance(test, InZone) for test in description.tests)
    return Inquiry(Holds(Matches(DOER, description.but(plural=False))), OBJECT if is_placed else PERMANENT)


def _sized(*sizes: tuple[Amount, Amount] | None) -> Inquiry:
    (power, toughness), *others = filter(None, sizes)
    return Inquiry(Size(DOER) if others else Equals(Size(DOER), f"{power}/{toughness}"), CREATURE)


def _having(sort: Filter, names: tuple[str, ...]) -> Inquiry:
    each = tuple(being(HasKeyword(name)).question for name in names)
    return Inquiry(Several(each, "all") if each[1:] else each[0], sort)


def _keeping(sort: Filter, names: tuple[str, ...]) -> Inquiry:
    return enduring(_having(sort, names))


def _bearing(number: Quota, kind: str | None) -> Inquiry:
    amount = CountersOn(kind, DOER)
    if isinstance(number, More):
        return Inquiry(Whether(Pattern(Kind.ADD_COUNTERS, subject=DOER, detail=kind), number), None)
    if isinstance(number, Bounded):
        return Inquiry(Holds(Compare(amount, number.operator, number.number)), None)
    return Inquiry(Equals(HowMany(amount), str(number)) if number else Holds(Compare(amount, ">=", 1)), None)


def _measuring(name: str, number: int, sort: Filter) -> Inquiry:
    return Inquiry(Equals(HowMany(Stat(name, DOER)), str(number)), sort)


def _controls(what: Ref) -> Inquiry | None:
    theirs = Matches(expecting(what, PERMANENT), ANYTHING.that(ControlledBy(DOER)))
    return None if is_player(what) else Inquiry(Holds(theirs), PLAYER)


def _still_controls(what: Ref) -> Inquiry | None:
    is_there = Holds(Matches(expecting(what, PERMANENT), ANYTHING.that(InZone(Zone.BATTLEFIELD))))
    return theirs.but(question=Several((is_there, theirs.question), "all")) if (theirs := _controls(what)) else None


def _copy_of(card: Filter) -> Inquiry:
    return being(*(test for test in card.tests if isinstance(test, IsCard)))


def _bounded(amount: Amount, bound: tuple[Comparison, Amount]) -> Question | None:
    return Holds(Compare(amount, *bound)) if isinstance(amount, Stat) and bound[0] != "==" else None


def _if_a_state(inquiry: Inquiry) -> Inquiry | None:
    return inquiry if isinstance(inquiry.question, Holds | Equals | Size) else None


def _from_the_start(inquiry: Inquiry) -> Inquiry | None:
    return inquiry.but(question=AsItEnters(DOER, inquiry.question)) if _if_a_state(inquiry) else None


def _past_a_life_total(side: str, total: int) -> Inquiry:
    return Inquiry(Holds(Compare(Stat("life total", DOER), ">" if side in ("above", "over") else "<", total)), PLAYER)


def _reaches(kind: str, number: int) -> Question:
    """With none left it is gone, so that is asked of the log."""
    last = Pattern(Kind.REMOVE_COUNTERS, subject=DOER, detail=kind, tags=("last",))
    return Equals(HowMany(CountersOn(kind, DOER)), str(number)) if number else Whether(last)


def _held_by(way: str, who: Ref) -> Inquiry:
    return being(ControlledBy(who) if way == "controlled" else OwnedBy(who))


def _is_in_debt(who: Ref) -> Question:
    return Holds(Compare(Stat("life total", who), "<", 0))


def _made_for(who: Ref) -> Inquiry:
    theirs = Matches(Role("subject"), ANYTHING.that(ControlledBy(who)))
    return whether(ENTERS.but(within=Kind.CREATE, provided=theirs)).but(sort=PERMANENT)


def _arriving_as(state: Inquiry) -> Inquiry:
    return state.but(question=Several((Whether(ENTERS.about(DOER)), state.question), "all"))


_FACES = {"front": being(Lacks(Quality("transformed"))), "back": being(Quality("transformed"))}
OUT_OF_COMBAT = being(Lacks(Quality("attacking")), Lacks(Quality("blocking")))


def _of_a_player(abilities: tuple[Ability, ...]) -> Inquiry | None:
    names = {getattr(it, "name", None) for it in abilities}
    return Inquiry(HasAbilities(DOER, abilities), PLAYER) if names <= {"hexproof", "shroud", "protection"} else None


phrase("keywords_asked", "{keyword_name}", lambda name: (name,))
phrase("keywords_asked", "{keywords_asked} (,|and|, and) {keyword_name}", lambda names, name: (*names, name))

phrase("plight", "{description}", _described)
phrase("plight", "(considered|treated as|counted as) [to be] {description}", _described)
phrase("plight", "[a] {size} [creature] [or [a] {size}]", _sized, cost=-2)
phrase("plight", "{size} <s|'s>", lambda size, _: _sized(size), cost=-1)
phrase("plight", "{keyword_name}", lambda name: being(HasKeyword(name)), cost=2)
phrase("plight", "(mine|on my side)", being(ControlledBy(YOU)))
phrase("plight", "under {possessor} control", lambda who: being(ControlledBy(who)))
phrase("plight", "(in play|on the field|on the board)", being(InZone(Zone.BATTLEFIELD)))
phrase("plight", "face down", being(Quality("face-down")))
phrase("plight", "face up", being(Lacks(Quality("face-down"))))
phrase("plight", "summoning sick", being(Quality("summoning sick")))
phrase("plight", "phased out", being(Quality("phased out")))
phrase("plight", "a copy of {card}", _copy_of, cost=-1)
phrase("plight", "at {number} [life]", lambda total: _measuring("life total", total, PLAYER))
phrase("inquiry", "(count as|turn into) {plight}", cost=2)
phrase("inquiry", "(stay|remain) {plight}", enduring, cost=2)
for _sort in (CREATURE, PERMANENT):
    phrase("inquiry", "(have|gain|get) {keywords_asked}", partial(_having, _sort))
    phrase("inquiry", "(keep|retain) {keywords_asked}", partial(_keeping, _sort))
phrase("inquiry", "lose {keywords_asked}", lambda names: being(*(Lacks(HasKeyword(name)) for name in names)))
phrase("inquiry", "(have|get) summoning sickness", being(Quality("summoning sick")))
phrase("inquiry", "(have|keep|retain) any ability", being(Lacks(Quality("without abilities"))))
phrase("inquiry", "lose all ability", being(Quality("without abilities")))
phrase(
    "inquiry", "(have|keep|retain|end up with|end with) {allotment} ({counter}|counter) [on (it|them)] [left]", _bearing
)
phrase("inquiry", "have {number} {stat}", lambda number, name: _measuring(name, number, PERMANENT))
phrase("inquiry", "have [a] {stat} [of] {number}", lambda name, number: _measuring(name, number, OBJECT))
phrase(
    "inquiry",
    "(have {number} life [left]|(go|drop|fall|end|stay|remain) [down|up] (to|at|on) {number} [life])",
    lambda a, b: _measuring("life total", b if a is None else a, PLAYER),
)
phrase("inquiry", "(control|gain control of|get control of) {object}", _controls)
phrase("polar", "be {amount} [still] {number}", lambda amount, number: Equals(HowMany(amount), str(number)))
phrase(
    "inquiry",
    "give {object} {keyword_name}",
    lambda what, name: (it := through(DOER, what, being(HasKeyword(name)), True)) and Inquiry(it),
)
phrase("inquiry", "{arrive} (with summoning sickness|summoning sick)", being(Quality("summoning sick")))
phrase("plight", "(removed from|[pulled|taken] out of) combat", OUT_OF_COMBAT)
phrase("plight", "in combat", opposite(OUT_OF_COMBAT))
phrase(
    "plight",
    "(left (with|at|on)|down to|up to|on) {number} [life]",
    lambda total: _measuring("life total", total, PLAYER),
    cost=1,
)
phrase(
    "inquiry",
    "(put|leave|bring|take|drop) {recipient} [down|up] (at|to|on) {number} [life]",
    lambda who, total: Inquiry(Through(DOER, None, Equals(HowMany(Stat("life total", who)), str(total)), "")),
    cost=1,
)
phrase(
    "upshot",
    "(put|leave|bring|take|drop) {recipient} [down|up] (at|to|on) {number} [life]",
    lambda who, total: Equals(HowMany(Stat("life total", who)), str(total)),
)
phrase("polar", "be {amount} [still] {bound}", _bounded, cost=1)
phrase(
    "inquiry",
    "have ({bound} {stat}|[a] {stat} [of] {bound})",
    lambda a, name, other, b: (it := _bounded(Stat(name or other, DOER), a or b)) and Inquiry(it, PERMANENT),
    cost=1,
)
phrase("inquiry", "fly", _having(CREATURE, ("flying",)))
phrase("inquiry", "end up as {plight}")
phrase("inquiry", "{arrive} as {plight}", lambda _, plight: _from_the_start(plight), cost=1)
phrase("inquiry", "(go|turn|revert|change|shrink) back (to|into) [being] {plight}", _if_a_state, cost=1)
phrase("inquiry", "revert to [being] {plight}", _if_a_state)
phrase("plight", "back to [being] {plight}", _if_a_state, cost=1)
phrase("plight", "(just|only|merely) {plight}", lambda it: it if isinstance(it.question, Equals) else None)
phrase("plight", "{plight} again", _if_a_state, cost=1)
phrase("plight", "(named|called) {card}", _copy_of)
phrase("polar", "be it [still] <day|night>", lambda time: Holds(ItIs(time)))
phrase("inquiry", "(have|get|gain|keep) {abilities}", lambda had: Inquiry(HasAbilities(DOER, had), PERMANENT), cost=3)
phrase("inquiry", "(have|get|gain|keep) {abilities}", _of_a_player, cost=3)
phrase("plight", "<above|over|below|under> {number} [life]", _past_a_life_total, cost=1)
phrase(
    "inquiry",
    "(hit|reach|(go|drop|fall) [down|up] to) {number} <loyalty|defense>",
    lambda number, kind: Inquiry(_reaches(kind, number), BEARERS[kind]),
)
phrase("plight", "at {number} <loyalty|defense>", lambda number, kind: Inquiry(_reaches(kind, number), BEARERS[kind]))
phrase("inquiry", "(stop being|cease to be) {plight}", lambda it: (state := _if_a_state(it)) and opposite(state))
phrase("plight", "no longer {plight}", lambda it: (state := _if_a_state(it)) and opposite(state))
phrase(
    "inquiry",
    "own {object}",
    lambda it: Inquiry(Holds(Matches(expecting(it, PERMANENT), ANYTHING.that(OwnedBy(DOER)))), PLAYER),
)
phrase("inquiry", "lose control of {object}", lambda it: (control := _controls(it)) and opposite(control))
phrase(
    "inquiry", "have [any|the] damage [marked] on it", Inquiry(Holds(Compare(Stat("damage", DOER), ">=", 1)), CREATURE)
)
phrase("plight", "phased in", being(Lacks(Quality("phased out"))))
phrase("plight", "{possessor} commander", lambda who: being(Quality("commander"), OwnedBy(who)), cost=1)
phrase("inquiry", "(go|drop|fall|get) <above|over|below|under> {number} [life]", _past_a_life_total)
phrase("inquiry", "(have|keep) ({counter}|counters) [on (it|them)]", partial(_bearing, 0), cost=1)
phrase(
    "inquiry",
    "(still have (the|that|my|their) mana|have [any] mana (floating|left in (my|their) [mana] pool))",
    Inquiry(Holds(Compare(Stat("unspent mana", DOER), ">=", 1)), PLAYER),
    cost=1,
)
phrase("plight", "(at negative life|in the negatives)", _past_a_life_total("below", 0))
phrase("plight", "<controlled|owned> by {player}", _held_by, cost=-1)
phrase("plight", "(affected by|subject to) summoning sickness", being(Quality("summoning sick")))
phrase("inquiry", "(regain {keywords_asked}|get {keywords_asked} back)", lambda a, b: _having(CREATURE, a or b))
phrase("plight", "paired with {object}", lambda other: being(Among(PartnerOf(other))))
phrase("polar", "(do|will|would) {possessor} life [total] (become|be) negative", _is_in_debt)
phrase(
    "polar",
    "(be [there]|will there be) [any] damage [{stress}] marked on {object}",
    lambda _, it: Holds(Compare(Stat("damage", expecting(it, CREATURE)), ">=", 1)),
)
phrase("plight", "(created|made) under {possessor} control", _made_for)
phrase("plight", "{plight} in addition to being {plight}", partial(linked, "and"), cost=1)
phrase("plight", "(manifested|cloaked)", being(InZone(Zone.BATTLEFIELD), Quality("face-down")), cost=2)
phrase("inquiry", "{arrive} as {card}", lambda _, card: _arriving_as(_copy_of(card)), cost=-1)
phrase("inquiry", "{arrive} (with|on) its <front|back> (face|side) [up]", lambda _, face: _arriving_as(_FACES[face]))
phrase(
    "inquiry", "(have|get|gain|keep) the ability {abilities}", lambda had: Inquiry(HasAbilities(DOER, had), PERMANENT)
)
phrase("plight", "in the {asked_zone}", lambda zone: being(InZone(zone), sort=OBJECT), cost=1)
phrase("plight", "(stuck|trapped) in exile", STAYS_EXILED)
phrase("inquiry", "still control {object}", _still_controls, cost=-1)
