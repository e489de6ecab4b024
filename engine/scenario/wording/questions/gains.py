"""Asking what a player or a permanent gets out of it: cards, life, tokens, counters, mana."""

from functools import partial

from engine.grammar.happenings import by_player, provided
from engine.model.amounts import Count
from engine.model.conditions import Compare
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import PLAYER, ControlledBy, HasName, permanent
from engine.model.references import DOER, All, Pronoun, Some, is_player
from engine.model.steps import Step
from engine.model.terms import Filter, Ref
from engine.scenario.comparisons import Accomplishes, HasEmblem
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.qualifiers import EXTRA, NONE, Bounded, More, Quota
from engine.scenario.questions import (
    AnotherCombat,
    Because,
    Equals,
    Holds,
    HowMany,
    Loosely,
    Opposite,
    Several,
    Through,
    Whether,
)
from engine.scenario.statements import At
from engine.scenario.wording.actions import SYMBOLS
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, of, whether

BATTLE = permanent("battle")
DRAWS, GAINS, LOSES = by_player(Kind.DRAW), by_player(Kind.GAIN_LIFE), by_player(Kind.LOSE_LIFE)

GETS_CARDS = provided(DRAWS, Loosely())
ANY = 0
"""An `allotment` is a number, or this for "a", "any" or "the"."""


def creates(noun: Filter) -> Pattern | None:
    token = Some(noun.but(plural=False))
    return ENTERS.but(subject=token, within=Kind.CREATE, lead="player") if noun.noun == "permanent" else None


def gets_counters(kind: str | None, *tags: str) -> Pattern:
    return Pattern(Kind.ADD_COUNTERS, detail=kind, tags=tags)


def so_many(happening: Pattern | None, number: Quota | None) -> Inquiry | None:
    return whether(happening, number or None) if happening else None


def _counted(template: str, happening: Pattern) -> None:
    phrase("inquiry", template, lambda *numbers: so_many(happening, next(filter(None, numbers), None)))


def gives(happening: Pattern | None, who: Ref | None, number: Quota | None) -> Inquiry | None:
    """What a card gives a player."""
    if happening is None:
        return None
    given = Whether(provided(happening.but(player=who), Because(DOER)), number or None)
    return Inquiry(Through(DOER, None, given, "for"))


def _accompanied(number: Quota, noun: Filter) -> Inquiry | None:
    made = creates(noun)
    return Inquiry(Several((Whether(ENTERS.about(DOER)), Whether(made, number or None)), "all")) if made else None


def _ends_with(number: int, noun: Filter) -> Inquiry | None:
    theirs = HowMany(Count(All(noun.but(plural=True).that(ControlledBy(DOER)))))
    asked = Equals(theirs, str(number)) if number else Holds(Compare(theirs.amount, ">=", 1))
    return Inquiry(asked, PLAYER) if noun.noun == "permanent" and (number or not card_in(noun)) else None


def _gets_the_card(card: Filter) -> Inquiry | None:
    """A card's other face is had once it is on the battlefield."""
    named = card_in(card)
    if not named or not named.face:
        return None
    return Inquiry(
        Holds(Compare(Count(All(PERMANENT.that(HasName(named.traits.name), ControlledBy(DOER)))), ">=", 1)), PLAYER
    )


phrase("allotment", "(a|any|the|my|their|his|her|its|some|that|those)", ANY)
phrase(
    "allotment",
    "[the|my|their|his|her|all|both|all of the|a total of|a|the full] {number}",
)
phrase("allotment", "both", 2)
phrase("allotment", "[just|only] a single", 1, cost=-2)
phrase("allotment", "(only|just) a", Bounded("==", 1), cost=-2)
phrase("allotment", "{quota}")
phrase("allotment", "(only|just|exactly) [the] {number}", partial(Bounded, "=="))
phrase("quota", "another [{number}]", lambda number: More(number, another=True))
phrase("quota", "{number} more", lambda number: More(number, another=True))
phrase("quota", "({number} (extra|additional)|a (extra|additional) {number})", lambda a, b: More(a or b), cost=-1)
phrase("quota", "(at least {number}|{number} or more)", lambda a, b: Bounded(">=", a or b))
phrase("quota", "<more|less|fewer> than {number}", lambda way, number: Bounded(">" if way == "more" else "<", number))
phrase("allotment", "(no|zero|0)", NONE, cost=-1)
phrase("allotment", "[a|any|the|some] (extra|additional|bonus)", EXTRA, cost=-1)
phrase("allotment", "[any] more", EXTRA, cost=1)

_counted("draw [{allotment} [card]|card]", DRAWS)
_counted("get {allotment} (draw|card draw)", DRAWS)
_counted("get {allotment} card", GETS_CARDS)
_counted("(gain [{allotment}] life|gain {allotment}|get [{allotment}] (life|lifegain|life gain))", GAINS)
_counted("(lose [{allotment}] life|lose [the|the full] {number})", LOSES)
_counted("pay [{allotment}] life", LOSES.but(tags=("paid",)))
_counted("discard [{allotment} card]", by_player(Kind.DISCARD))
_counted("mill [{allotment} [card]]", by_player(Kind.MILL))
_counted("scry [{number}]", by_player(Kind.ACT, detail="scry"))
_counted("surveil [{number}]", by_player(Kind.ACT, detail="surveil"))
_counted("(get|add|make) [{allotment}] mana", by_player(Kind.ADD_MANA))
_counted("(get|take) [{allotment}] poison", gets_counters("poison"))
_counted("(get|gain) [{allotment}] energy", gets_counters("energy"))
phrase("inquiry", "(make|produce|add) [{allotment}] mana", lambda n: so_many(Pattern(Kind.ADD_MANA, lead="source"), n))
phrase("inquiry", "(get (the|a) drain|drain)", whether(GAINS))
phrase("inquiry", "drain [{recipient}]", lambda who: gives(LOSES, who, None))
phrase("inquiry", "(gain|give) {recipient} [{allotment}] life", lambda who, n: gives(GAINS, who, n))
phrase("inquiry", "draw {recipient} ({allotment} [card]|card)", lambda who, n: gives(DRAWS, who, n))
phrase("inquiry", "(give|get) {recipient} {allotment} card", lambda who, n: gives(GETS_CARDS, who, n))
phrase(
    "inquiry", "(give|get|make) {recipient} {allotment} {nominal}", lambda who, n, noun: gives(creates(noun), who, n)
)
phrase("inquiry", "draw ({allotment} [card]|card)", lambda n: gives(DRAWS, None, n), cost=1)
phrase("plight", "copied", whether(Pattern(Kind.COPY, lead="other")))
phrase("inquiry", "(get|make) {allotment} copy", lambda n: so_many(by_player(Kind.COPY), n))
phrase(
    "inquiry",
    "<shuffle|search> [(my|their|his|her|the) (library|deck)]",
    lambda verb: whether(by_player(Kind[verb.upper()])),
)
phrase("inquiry", "win [the game]", whether(by_player(Kind.WIN)))
phrase("plight", "the winner", whether(by_player(Kind.WIN)))
phrase("inquiry", "lose [the game]", whether(by_player(Kind.LOSE)))
phrase("inquiry", "die", whether(by_player(Kind.LOSE)), cost=1)
phrase(
    "inquiry",
    "(get|take) ((a|the|my|their) extra|another) turn [after this one]",
    whether(by_player(Kind.BEGIN, tags=("extra",))),
)
phrase(
    "polar",
    "(be (it|this|that|the game)|(do|will) the game end in) a (draw|tie)",
    Whether(Pattern(Kind.ACT, detail="draw")),
)

phrase("inquiry", "(create|make|get|receive) {allotment} {nominal}", lambda n, noun: so_many(creates(noun), n), cost=1)
phrase(
    "inquiry",
    "(create|make|get) {nominal}",
    lambda noun: so_many(creates(noun), None) if noun.plural else None,
    cost=2,
)
phrase(
    "inquiry",
    "(create|make) {allotment} {nominal}",
    lambda n, noun: (made := creates(noun)) and Inquiry(Whether(provided(made, Because(DOER)), n or None)),
    cost=1,
)


phrase("inquiry", "come (with|along with) {allotment} {nominal}", _accompanied)
phrase("inquiry", "(deck|mill) (myself|themselves|himself|herself|out)", whether(by_player(Kind.LOSE)), cost=-2)
phrase("inquiry", "(get|have) (a|the) (extra|additional|second) combat [phase|step]", Inquiry(AnotherCombat(), PLAYER))
phrase("inquiry", "(get|have) another combat [phase|step]", Inquiry(AnotherCombat(), PLAYER))
phrase("inquiry", "drain [{recipient}] for {number} [life]", lambda who, number: gives(LOSES, who, number))
phrase("inquiry", "(have|control|end up with|end with) {a_number} {nominal} [left]", _ends_with, cost=2)
phrase("plight", "left with {a_number} {nominal}", _ends_with)
phrase("a_number", "{number}")
phrase("a_number", "(a|any)", ANY)
phrase(
    "inquiry",
    "leave [behind] {allotment} {nominal} [behind]",
    lambda number, noun: gives(creates(noun), None, number),
    cost=2,
)
phrase(
    "polar",
    "(be there|will there be) {a_number} {nominal} [left] [on the battlefield|in play]",
    lambda number, noun: (it := _ends_with(number, noun)) and of(All(PLAYER), it),
)
_counted("draw (anything|any)", DRAWS)
_counted("gain anything", GAINS)
phrase("inquiry", "cost {recipient} [{allotment}] life", lambda who, number: gives(LOSES, who, number))
phrase(
    "inquiry",
    "(make|create|get) {allotment} copy of {object}",
    lambda n, it: so_many(by_player(Kind.COPY, other=it), n),
    cost=1,
)
phrase("inquiry", "get (the|my|a) <scry|surveil>", lambda verb: whether(by_player(Kind.ACT, detail=verb)))
phrase(
    "inquiry",
    "(miss|lose) out on {allotment} {nominal}",
    lambda _, noun: (made := creates(noun)) and opposite(whether(made)),
)
phrase("inquiry", "drain {allotment} life from {recipient}", lambda number, who: gives(LOSES, who, number))
phrase(
    "inquiry",
    "lose [{allotment}] [life] to {object}",
    lambda n, cause: so_many(provided(LOSES, Because(cause)), n) if n is not None and not is_player(cause) else None,
    cost=2,
)
phrase(
    "inquiry",
    "reveal [((the|my|their|his|her) top card|a card) [of (my|their|his|her) (library|deck)]]",
    whether(by_player(Kind.REVEAL)),
    cost=-3,
)
phrase(
    "inquiry",
    "(get|add|make|produce) [{allotment}] {color} mana",
    lambda n, color: so_many(by_player(Kind.ADD_MANA, detail=SYMBOLS[color]), n),
)
phrase("inquiry", "discard [down] to (hand size|seven [card]|7 [card])", whether(by_player(Kind.DISCARD)))
phrase(
    "polar", "(do|will|would) it (become|turn) [to] <day|night>", lambda time: Whether(Pattern(Kind.ACT, detail=time))
)
phrase("inquiry", "gain {recipient} anything", lambda who: gives(GAINS, who, None), cost=2)
phrase("plight", "(out|down) {number} life", lambda number: so_many(LOSES, number))
phrase("polar", f"{DOES} (nobody|no one) {{inquiry}}", lambda it: (asked := of(Some(PLAYER), it)) and Opposite(asked))
phrase("inquiry", "<draw|gain> nothing", lambda verb: whether(DRAWS if verb == "draw" else GAINS, NONE))
phrase(
    "inquiry",
    "(leave|give) {recipient} with {a_number} {nominal}",
    lambda who, n, noun: (
        (it := _ends_with(n, noun)) and (asked := of(who, it)) and Inquiry(Through(DOER, None, asked, "for"))
    ),
)
_counted("reveal {number} card", by_player(Kind.REVEAL))
_counted("(get|take) {number} extra turn", by_player(Kind.BEGIN, tags=("extra",)))
phrase("inquiry", "get {card}", _gets_the_card, cost=3)
phrase(
    "inquiry",
    "(give|get) {recipient} {allotment} (ping|trigger)",
    lambda who, number: gives(by_player(Kind.TRIGGER), who, number),
)
phrase(
    "inquiry",
    "replace itself [with {allotment} {nominal}]",
    lambda number, noun: gives(creates(noun) if noun else DRAWS, None, number),
)
phrase("inquiry", "get anything {cause}", lambda cause: Inquiry(Accomplishes(cause), PLAYER))
phrase(
    "plight",
    "(prevented|stopped|kept) from {progressive}",
    lambda it: opposite(it) if isinstance(it.question, Whether) else None,
)
phrase("inquiry", "gain", whether(GAINS), cost=2)
phrase(
    "asked",
    f"{DOES} {{player}} [{{stress}}] (draw|get to draw) for [the|my|their] turn",
    lambda who, _: (At(Step.DRAW, who), Whether(DRAWS.but(player=who, tags=("turn-based",)))),
)
phrase("inquiry", "(get|have|keep) (a|the|its|his|her|my|their) emblem", Inquiry(HasEmblem(DOER), PLAYER), cost=-2)
phrase("inquiry", "leave (anything|something|any token) behind", gives(creates(PERMANENT), None, None))
phrase(
    "inquiry",
    "get (my|the|their|a) {card} (draw|card)",
    lambda card: whether(provided(GETS_CARDS, Because(Pronoun(card)))),
)
phrase(
    "inquiry",
    "get (my|the|their) {card} (life|lifegain|life gain)",
    lambda card: whether(provided(GAINS, Because(Pronoun(card)))),
)
phrase("inquiry", "draw {object}", lambda it: None if is_player(it) else whether(DRAWS.but(subject=it)), cost=8)
phrase("plight", "given {allotment} {nominal}", lambda number, noun: so_many(creates(noun), number), cost=2)
