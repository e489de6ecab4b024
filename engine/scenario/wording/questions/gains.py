"""Asking what a player or a permanent gets out of it: cards, life, tokens, counters, mana."""

from engine.grammar.happenings import by_player, provided
from engine.grammar.references import IT, THEM
from engine.model.amounts import Count, CountersOn
from engine.model.conditions import Compare, Matches
from engine.model.events import ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import ANYTHING, PLAYER, Among, ControlledBy, HasName, Quality, permanent
from engine.model.node import walk
from engine.model.references import DOER, All, Pronoun, ProtectorOf, Role, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.comparisons import MEMBER, OfEach
from engine.scenario.descriptions import BackFace, card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import (
    EXTRA,
    NONE,
    AnotherCombat,
    Because,
    Equals,
    Holds,
    HowMany,
    Opposite,
    Returns,
    Several,
    Survives,
    Through,
    Whether,
)
from engine.scenario.scenario import Latest
from engine.scenario.wording.actions.__init__ import SYMBOLS
from engine.scenario.wording.questions.events import moved, opposite
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, SPELL, Inquiry, of, whether, within
from engine.scenario.wording.questions.states import counters
from engine.scenario.wording.questions.triggers import TRIGGERS

BATTLE = permanent("battle")
DRAWS, GAINS, LOSES = by_player(Kind.DRAW), by_player(Kind.GAIN_LIFE), by_player(Kind.LOSE_LIFE)

_ANY = 0
"""An `allotment` is a number, or this for "a", "any" or "the"."""


def creates(noun: Filter) -> Pattern | None:
    token = Some(noun.but(plural=False))
    return ENTERS.but(subject=token, within=Kind.CREATE, lead="player") if noun.noun == "permanent" else None


def gets_counters(kind: str | None, *tags: str) -> Pattern:
    return Pattern(Kind.ADD_COUNTERS, detail=kind, tags=tags)


def _so_many(happening: Pattern | None, number: int | None) -> Inquiry | None:
    return whether(happening, number or None) if happening else None


def _counted(template: str, happening: Pattern) -> None:
    phrase("inquiry", template, lambda *numbers: _so_many(happening, next(filter(None, numbers), None)))


def _gives(happening: Pattern | None, who: Ref | None, number: int | None) -> Inquiry | None:
    """What a card gives a player."""
    if happening is None:
        return None
    given = Whether(provided(happening.but(player=who), Because(DOER)), number or None)
    return Inquiry(Through(DOER, None, given, "for"))


def _accompanied(number: int, noun: Filter) -> Inquiry | None:
    made = creates(noun)
    return Inquiry(Several((Whether(ENTERS.about(DOER)), Whether(made, number or None)), "all")) if made else None


def _ends_with(number: int, noun: Filter) -> Inquiry | None:
    theirs = HowMany(Count(All(noun.but(plural=True).that(ControlledBy(DOER)))))
    asked = Equals(theirs, str(number)) if number else Holds(Compare(theirs.amount, ">=", 1))
    return Inquiry(asked, PLAYER) if noun.noun == "permanent" and (number or not card_in(noun)) else None


def _enters_with(number: int, kind: str | None) -> Inquiry:
    return whether(gets_counters(kind, "entering"), number or None).but(sort=PERMANENT)


def _by_the_player(kind: Kind, what: Ref, sort: Filter | None = None) -> Inquiry | None:
    return None if is_player(what) else whether(by_player(kind, expecting(what, sort) if sort else what))


def _moves(what: Ref, going: Pattern) -> Inquiry | None:
    """Who moves it is left open: a card that returns to my hand is one that "I get back"."""
    return None if is_player(what) else Inquiry(Whether(going.about(what)), PLAYER)


def _keeps(what: Ref) -> Inquiry:
    what = expecting(what, PERMANENT)
    return Inquiry(
        Several((Survives(what, stays=True), Holds(Matches(what, ANYTHING.that(ControlledBy(DOER))))), "all"), PLAYER
    )


def _gets_trigger(number: int, source: Ref | None) -> Inquiry | None:
    return _so_many(TRIGGERS.but(source=source, lead="player"), number)


def _gets_trigger_of(cause: Pattern) -> Inquiry:
    return whether(provided(TRIGGERS.but(lead="player"), Because(None, cause)))


def protects(battle: Ref) -> Inquiry:
    return Inquiry(Holds(Matches(ProtectorOf(expecting(battle, BATTLE)), ANYTHING.that(Among(DOER)))), PLAYER)


def _picks_a_protector(battle: Ref) -> Inquiry:
    theirs = Matches(Role("subject"), ANYTHING.that(ControlledBy(DOER)))
    return Inquiry(Whether(Pattern(Kind.PROTECT, subject=battle, provided=theirs)), PLAYER)


def _loses(what: Ref) -> Inquiry | None:
    return None if is_player(what) or not isinstance(what, Pronoun) else opposite(_keeps(what))


def _casts(what: Ref, transformed: str | None) -> Inquiry | None:
    """To name a card's other face is to ask whether that one is cast."""
    casting = _by_the_player(Kind.CAST, what)
    named = card_in(what.filter) if isinstance(what, Pronoun) else None
    is_the_back = transformed or any(isinstance(node, BackFace) for node in walk(what))
    face = Quality("transformed") if is_the_back else HasName(named.traits.name) if named and named.face else None
    that_way = (
        casting
        and face
        and within(
            casting.question,
            lambda it: it.but(pattern=provided(it.pattern, Matches(Role("subject"), ANYTHING.that(face)))),
        )
    )
    return casting.but(question=that_way) if casting and that_way else casting


def _loses_counters(kind: str | None) -> Inquiry:
    """They may be removed, or be left behind as it changes zones (122.2)."""
    removal = Whether(Pattern(Kind.REMOVE_COUNTERS, subject=DOER, detail=kind, tags=("last",)))
    return Inquiry(Several((removal, Holds(Compare(CountersOn(kind, DOER), "==", 0))), "any"), PERMANENT)


def _gets_trigger_named(what: Ref) -> Inquiry | None:
    is_an_ability = isinstance(what, Latest) and what.filter.noun == "ability"
    return whether(TRIGGERS.but(source=what, lead="player")) if is_an_ability else None


def _loses_any(group: Filter) -> Inquiry:
    return Inquiry(OfEach(group.but(plural=False), Opposite(Survives(MEMBER, stays=True)), "any"), PLAYER)


phrase("allotment", "(a|any|the|my|their|his|her|its|some|another|that|those)", _ANY)
phrase(
    "allotment",
    "[the|my|their|his|her|another|all|both|all of the|only|just|exactly|a total of|a|the full] {number} [more]",
)
phrase("allotment", "both", 2)
phrase("allotment", "(no|zero|0)", NONE, cost=-1)
phrase("allotment", "[a|any|the|some] (extra|additional|bonus)", EXTRA, cost=-1)
phrase("allotment", "[any] more", EXTRA, cost=1)

_counted("draw [{allotment} [card]|card]", DRAWS)
_counted("get {allotment} (card|draw|card draw)", DRAWS)
_counted("(gain [{allotment}] life|gain {allotment}|get [{allotment}] (life|lifegain|life gain))", GAINS)
_counted("(lose [{allotment}] life|lose {number})", LOSES)
_counted("pay [{allotment}] life", LOSES.but(tags=("paid",)))
_counted("discard [{allotment} card]", by_player(Kind.DISCARD))
_counted("mill [{allotment} [card]]", by_player(Kind.MILL))
_counted("scry [{number}]", by_player(Kind.ACT, detail="scry"))
_counted("surveil [{number}]", by_player(Kind.ACT, detail="surveil"))
_counted("(get|add|make) [{allotment}] mana", by_player(Kind.ADD_MANA))
_counted("(get|take) [{allotment}] poison", gets_counters("poison"))
_counted("(get|gain) [{allotment}] energy", gets_counters("energy"))
phrase("inquiry", "(make|produce|add) [{allotment}] mana", lambda n: _so_many(Pattern(Kind.ADD_MANA, lead="source"), n))
phrase("inquiry", "(get (the|a) drain|drain)", whether(GAINS))
phrase("inquiry", "drain [{recipient}]", lambda who: _gives(LOSES, who, None))
phrase("inquiry", "(gain|give) {recipient} [{allotment}] life", lambda who, n: _gives(GAINS, who, n))
phrase("inquiry", "(draw|give|get) {recipient} {allotment} card", lambda who, n: _gives(DRAWS, who, n))
phrase(
    "inquiry", "(give|get|make) {recipient} {allotment} {nominal}", lambda who, n, noun: _gives(creates(noun), who, n)
)
phrase("inquiry", "draw [{allotment}] card", lambda n: _gives(DRAWS, None, n), cost=1)
phrase("plight", "copied", whether(Pattern(Kind.COPY, lead="other")))
phrase("inquiry", "(get|make) {allotment} copy", lambda n: _so_many(by_player(Kind.COPY), n))
phrase(
    "inquiry",
    "<shuffle|search> [(my|their|his|her|the) (library|deck)]",
    lambda verb: whether(by_player(Kind[verb.upper()])),
)
phrase("inquiry", "win [the game]", whether(by_player(Kind.WIN)))
phrase("inquiry", "lose [the game]", whether(by_player(Kind.LOSE)))
phrase("inquiry", "die", whether(by_player(Kind.LOSE)), cost=1)
phrase("inquiry", "(get|take) (a|the|my|their) extra turn", whether(by_player(Kind.BEGIN, tags=("extra",))))
phrase(
    "polar",
    "(be (it|this|that|the game)|(do|will) the game end in) a (draw|tie)",
    Whether(Pattern(Kind.ACT, detail="draw")),
)

phrase("inquiry", "(create|make|get|receive) {allotment} {nominal}", lambda n, noun: _so_many(creates(noun), n), cost=1)
phrase(
    "inquiry",
    "(create|make|get) {nominal}",
    lambda noun: _so_many(creates(noun), None) if noun.plural else None,
    cost=2,
)
phrase(
    "inquiry",
    "(create|make) {allotment} {nominal}",
    lambda n, noun: (made := creates(noun)) and Inquiry(Whether(provided(made, Because(DOER)), n or None)),
    cost=1,
)
phrase(
    "inquiry",
    "(get|gain|receive|pick up|collect) {allotment} ({counter}|counter) [on it]",
    lambda n, kind: _so_many(gets_counters(kind), n),
)
phrase("inquiry", "{arrive} with {allotment} ({counter}|counter) [on it]", lambda _, n, kind: _enters_with(n, kind))
phrase(
    "inquiry",
    "(put|get) {allotment} ({counter}|counter) on {object}",
    lambda n, kind, on: Inquiry(Whether(gets_counters(kind).about(expecting(on, PERMANENT)), n or None), None),
)
phrase(
    "inquiry",
    "lose {allotment} ({counter}|counter)",
    lambda n, kind: _so_many(Pattern(Kind.REMOVE_COUNTERS, detail=kind), n),
)
phrase(
    "polar",
    "(be|do|will) {allotment} ({counter}|counter) [still] [get|be] removed [from {object}]",
    lambda n, kind, on: Whether(Pattern(Kind.REMOVE_COUNTERS, subject=counters(kind, on).on, detail=kind), n or None),
)

phrase("inquiry", "get {allotment} trigger", lambda number: _gets_trigger(number, None), cost=-1)
phrase(
    "inquiry",
    "get {allotment} {card} trigger",
    lambda n, card: _gets_trigger(n, Some(card.but(noun="anything"))),
    cost=-1,
)
phrase("inquiry", "get {owner} (trigger|triggered ability)", lambda source: _gets_trigger(_ANY, source), cost=-1)
phrase(
    "inquiry",
    "get (the|a|its|my|all my|all the) (etb|enters|enter the battlefield) [trigger|effect|ability]",
    _gets_trigger_of(ENTERS),
    cost=-1,
)
phrase(
    "inquiry",
    "get (the|a|its|my|all my|all the) (death|dies|ltb|leaves) (trigger|effect|ability)",
    _gets_trigger_of(LEAVES),
    cost=-1,
)
phrase("inquiry", "get (the|a|its|my) attack trigger", _gets_trigger_of(Pattern(Kind.ATTACK)), cost=-1)
phrase(
    "inquiry",
    "(get (the|a|its|my) {keyword_name} trigger|<cascade|storm>)",
    lambda a, b: whether(by_player(Kind.TRIGGER, provided=Because(None, keyword=a or b))),
    cost=-1,
)

phrase("inquiry", "(sacrifice|sac) {object}", lambda what: _by_the_player(Kind.SACRIFICE, what, PERMANENT))
phrase("inquiry", "(sacrifice|sac) [anything]", whether(by_player(Kind.SACRIFICE)), cost=1)
phrase("inquiry", "cast {object} [<transformed>]", _casts, cost=2)
phrase(
    "inquiry",
    "counter {object}",
    lambda what: Inquiry(Whether(Pattern(Kind.COUNTER, subject=expecting(what, SPELL))), PLAYER),
    cost=2,
)
phrase("inquiry", "exile {object}", lambda what: _moves(what, moved(Zone.EXILE)), cost=2)
phrase(
    "inquiry",
    "(put|return) {object} (onto|on|to|into) (the battlefield|play)",
    lambda what: _moves(what, moved(Zone.BATTLEFIELD)),
    cost=2,
)
phrase("inquiry", "(put|return|move|get) {object} [back] (to|into|in) {bound_for}", _moves, cost=2)
phrase(
    "inquiry",
    "(get {object} back|get back {object}|regain control of {object})",
    lambda a, b, c: Inquiry(Returns(expecting(a or b or c, PERMANENT), DOER), PLAYER),
)
phrase("inquiry", "(keep|retain) [control of] {object}", _keeps)
phrase("inquiry", "(be|become) {owner} protector", protects, cost=-1)
phrase("plight", "{owner} protector", protects, cost=-1)
phrase("inquiry", "(choose|pick) a protector for {object}", _picks_a_protector)
phrase("inquiry", "come (with|along with) {allotment} {nominal}", _accompanied)
phrase("plight", "the protector (of|for) {object}", protects, cost=-2)
phrase("plight", "protecting {object}", protects, cost=-1)
phrase("inquiry", "protect {object}", protects)
phrase("inquiry", "(deck|mill) (myself|themselves|himself|herself|out)", whether(by_player(Kind.LOSE)), cost=-2)
phrase(
    "inquiry",
    "({arrive}|start) (with|at|on) {number} [loyalty]",
    lambda _, number: _enters_with(number, "loyalty"),
    cost=1,
)
phrase(
    "inquiry",
    "cast (the|a) (card|spell) [that] {player} (cascade|discover) into",
    lambda _: whether(by_player(Kind.CAST, origin=Zone.EXILE)),
    cost=-9,
)
phrase("inquiry", "(get|have) (a|the) (extra|additional|second) combat [phase|step]", Inquiry(AnotherCombat(), PLAYER))
phrase("inquiry", "(get|have) another combat [phase|step]", Inquiry(AnotherCombat(), PLAYER))
phrase("inquiry", "drain [{recipient}] for {number} [life]", lambda who, number: _gives(LOSES, who, number))
phrase(
    "inquiry",
    "get {number} {keyword_name} trigger",
    lambda n, name: whether(by_player(Kind.TRIGGER, provided=Because(None, keyword=name)), n),
)
phrase("inquiry", "(have|control|end up with|end with) {a_number} {nominal} [left]", _ends_with, cost=2)
phrase("plight", "left with {a_number} {nominal}", _ends_with)
phrase("a_number", "{number}")
phrase("a_number", "(a|any)", _ANY)
phrase(
    "inquiry",
    "leave [behind] {allotment} {nominal} [behind]",
    lambda number, noun: _gives(creates(noun), None, number),
    cost=2,
)
phrase(
    "polar",
    "(be there|will there be) {a_number} {nominal} [left] [on the battlefield|in play]",
    lambda number, noun: (it := _ends_with(number, noun)) and of(All(PLAYER), it),
)
phrase("inquiry", "get {allotment} trigger", lambda n: _so_many(TRIGGERS, n), cost=1)
_counted("draw (anything|any)", DRAWS)
_counted("gain anything", GAINS)
phrase("inquiry", "lose {object}", _loses, cost=3)
phrase("inquiry", "cost {recipient} [{allotment}] life", lambda who, number: _gives(LOSES, who, number))
phrase(
    "inquiry",
    "(make|create|get) {allotment} copy of {object}",
    lambda n, it: _so_many(by_player(Kind.COPY, other=it), n),
    cost=1,
)
phrase("inquiry", "lose (the|its|their|all [of] [its|the|their]) ({counter}|counter)", _loses_counters, cost=-1)
phrase(
    "polar",
    "(be|will) the ({counter}|counter) [on {object}] [be] (gone|lost)",
    lambda kind, on: of(on or IT, _loses_counters(kind)),
)
phrase(
    "inquiry",
    "{arrive} without (a|any|the|its) ({counter}|counter)",
    lambda _, kind: opposite(_enters_with(_ANY, kind)),
)
phrase("inquiry", "get (the|my|a) <scry|surveil>", lambda verb: whether(by_player(Kind.ACT, detail=verb)))
phrase(
    "inquiry",
    "(miss|lose) out on {allotment} {nominal}",
    lambda _, noun: (made := creates(noun)) and opposite(whether(made)),
)
phrase("inquiry", "drain {allotment} life from {recipient}", lambda number, who: _gives(LOSES, who, number))
phrase(
    "inquiry",
    "lose [{allotment}] [life] to {object}",
    lambda n, cause: _so_many(provided(LOSES, Because(cause)), n) if n is not None and not is_player(cause) else None,
    cost=2,
)
phrase(
    "inquiry",
    "reveal [(the top card|a card) [of (my|their|his|her) (library|deck)]]",
    whether(by_player(Kind.REVEAL)),
    cost=-3,
)
phrase(
    "inquiry",
    "(get|add|make|produce) [{allotment}] {color} mana",
    lambda n, color: _so_many(by_player(Kind.ADD_MANA, detail=SYMBOLS[color]), n),
)
phrase("inquiry", "discard [down] to (hand size|seven [card]|7 [card])", whether(by_player(Kind.DISCARD)))
phrase("inquiry", "get {object}", _gets_trigger_named, cost=1)
phrase("inquiry", "(skip|miss) {object}", lambda it: (gets := _gets_trigger_named(it)) and opposite(gets), cost=1)
phrase(
    "polar", "(do|will|would) it (become|turn) [to] <day|night>", lambda time: Whether(Pattern(Kind.ACT, detail=time))
)
phrase("inquiry", "gain {recipient} anything", lambda who: _gives(GAINS, who, None), cost=2)
phrase("plight", "(out|down) {number} life", lambda number: _so_many(LOSES, number))
phrase("inquiry", "lose (any|either|one) {among}", _loses_any)
phrase(
    "inquiry",
    "(get rid of|give up|put) (one|one of them) [in (the|my|their) graveyard]",
    _loses_any(ANYTHING.that(Among(THEM))),
    cost=1,
)
phrase("polar", f"{DOES} (nobody|no one) {{inquiry}}", lambda it: (asked := of(Some(PLAYER), it)) and Opposite(asked))
phrase("inquiry", "<draw|gain> nothing", lambda verb: whether(DRAWS if verb == "draw" else GAINS, NONE))
phrase(
    "inquiry",
    "(leave|give) {recipient} with {a_number} {nominal}",
    lambda who, n, noun: (
        (it := _ends_with(n, noun)) and (asked := of(who, it)) and Inquiry(Through(DOER, None, asked, "for"))
    ),
)
phrase("inquiry", "(get|gain|receive) ({counter}|counters) [on it]", lambda kind: whether(gets_counters(kind)), cost=1)
