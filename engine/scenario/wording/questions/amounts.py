"""Asking how many or how much."""

from engine.grammar.amounts import cards_in
from engine.grammar.happenings import by_player, provided
from engine.grammar.references import IT
from engine.model.amounts import Count, CountersOn, Stat
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, ControlledBy
from engine.model.node import substitute
from engine.model.references import DOER, YOU, All, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import (
    Because,
    Equals,
    HowMany,
    HowOften,
    Price,
    Reprices,
    Size,
    Sought,
    Through,
    ValueOfX,
    Whether,
)
from engine.scenario.scenario import Question, Statement
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.events import TRIGGERS, damage
from engine.scenario.wording.questions.gains import DRAWS, GAINS, LOSES, creates, gets_counters
from engine.scenario.wording.questions.inquiries import DOES, OBJECT, PERMANENT, Inquiry, because, of
from engine.scenario.wording.questions.states import counters

_MANY = "(how many|how much|what amount of|what number of) [total]"
_DOES = f"{DOES} {{subject}} [{{stress}}] [end up|get to|have to|need to]"
_WHAT_IS = f"(what be|whats|what {DOES} be)"


def _sum(inquiry: Inquiry, subject: Ref, times: bool = False) -> Question | None:
    """A yes-or-no question on events, turned into how much they come to."""
    return _counting(question, times) if (question := of(subject, inquiry)) else None


def _counting(question: Question, times: bool) -> Question | None:
    if isinstance(question, Through | Sought):
        inner = _counting(question.question, times)
        aim = {"aim": "most" if question.aim == "yes" else "least"} if isinstance(question, Sought) else {}
        return question.but(question=inner, **aim) if inner else None
    if not isinstance(question, Whether) or question.number:
        return None
    return HowOften(question.pattern, times, question.span)


def _total(happening: Pattern | None, subject: Ref | None, sort: Filter = PERMANENT) -> Question | None:
    if happening is None or subject is None:
        return happening and HowOften(happening)
    is_either = happening.lead == "subject" and happening.kind in (Kind.DAMAGE, Kind.ADD_COUNTERS)
    fits = is_either or is_player(subject) == (happening.lead == "player")
    return HowOften(happening.about(expecting(subject, sort))) if fits else None


def _asking(noun: str, verb: str, happening: Pattern) -> None:
    """ "How many cards do I draw", and the most that I can."""
    phrase("how_much", f"{_MANY} {noun} {_DOES} {verb}", lambda who, _: _total(happening, who))
    phrase("how_much", f"{_MANY} {noun} be {{subject}} (going to|gonna) {verb}", lambda who: _total(happening, who))
    phrase("question", f"{_MANY} {noun} (can|could) {{player}} {verb}", lambda who: _most(who, _total(happening, who)))


def _most(who: Ref | None, question: Question | None, aim: str = "most") -> Question | None:
    return Sought(who, question, "most" if aim == "most" else "least") if question else None


def _dealt(sort: str | None, source: Ref | None, to: Ref | None) -> Question | None:
    """A player "deals" what that player's sources do."""
    if source and is_player(source):
        source = Some(OBJECT.that(ControlledBy(source)))
    to = to and expecting(to, PERMANENT)
    asked = substitute(damage(None, sort, subject=to, lead="source").question, DOER, source)
    counted = _counting(asked, False)
    return Through(source, to, counted) if counted and source and not isinstance(source, Some) else counted


def _made_by(noun: Filter, maker: Ref) -> Question | None:
    made = creates(noun)
    if made is None or is_player(maker):
        return _total(made, maker)
    return Through(maker, None, HowOften(provided(made, Because(maker))), "for")


def _possessed(noun: Filter, who: Ref | None) -> Question | None:
    theirs = noun.that(ControlledBy(who)) if who else noun
    return HowMany(Count(All(theirs.but(plural=True)))) if noun.noun == "permanent" else None


def _befalling(noun: Filter, inquiry: Inquiry) -> Question | None:
    return _sum(inquiry, Some(noun.but(plural=False)), times=True)


def _price(who: Ref | None, moves: tuple[Statement, ...]) -> Question:
    return Price(IT, by(who, moves) if who else substitute(moves, DOER, None))


def _costs(what: Ref, who: Ref | None) -> Question | None:
    return None if is_player(what) else Price(what)


def _stat(name: str, what: Ref) -> Question | None:
    return (
        None if is_player(what) else HowMany(Stat(name, what if name == "mana value" else expecting(what, PERMANENT)))
    )


def _size(*what: Ref | None) -> Question | None:
    creature = next(filter(None, what), IT)
    return None if is_player(creature) else Size(expecting(creature, CREATURE))


phrase("question", "{how_much}")
phrase("how_much", "{how_much} {cause}", because, cost=1)

_asking("card", "(draw|get)", DRAWS)
_asking("card", "discard", by_player(Kind.DISCARD))
_asking("card", "mill", by_player(Kind.MILL))
_asking("[life]", "gain", GAINS)
_asking("life", "get", GAINS)
_asking("[life]", "lose", LOSES)
_asking("life", "pay", LOSES.but(tags=("paid",)))
_asking("[damage]", "(take|receive)", Pattern(Kind.DAMAGE))
_asking("mana", "(get|add|make|produce|generate)", by_player(Kind.ADD_MANA))
_asking("poison", "(get|take)", gets_counters("poison"))
_asking("energy", "(get|gain)", gets_counters("energy"))
_asking("trigger", "get", by_player(Kind.TRIGGER))
phrase("how_much", f"{_MANY} {DOES} {{player}} draw", lambda who: _total(DRAWS, who))
phrase("how_much", f"{_MANY} card [(be|will be|get) drawn]", HowOften(DRAWS))
phrase(
    "how_much", f"{_MANY} life (be|will be) <gained|lost>", lambda way: HowOften(GAINS if way == "gained" else LOSES)
)
phrase("how_much", f"{_MANY} mana (be|will be|get) (produced|added|made)", HowOften(Pattern(Kind.ADD_MANA)))
phrase(
    "how_much",
    f"{_MANY} mana {DOES} {{object}} (make|produce|add|tap for|give [me])",
    lambda it: None if is_player(it) else Through(it, None, HowOften(Pattern(Kind.ADD_MANA, provided=Because(it)))),
)
phrase("how_much", f"{_MANY} trigger [be there|happen|go on the stack|{DOES} (there be|happen)]", HowOften(TRIGGERS))
phrase(
    "how_much",
    f"{_MANY} {{keyword_name}} trigger [happen|be there|{DOES} {{player}} get]",
    lambda name, who: HowOften(Pattern(Kind.TRIGGER, player=who, provided=Because(None, keyword=name))),
)
phrase("how_much", f"how (many time|often) {DOES} {{subject}} {{inquiry}}", lambda it, asked: _sum(asked, it, True))
phrase("how_much", "how (many time|often) be {subject} {plight}", lambda it, asked: _sum(asked, it, True))

_DAMAGE = f"{_MANY} [<combat|noncombat|commander>] (damage|dmg)"
phrase("how_much", f"{_DAMAGE} {_DOES} (deal|do) [to {{subject}}]", lambda sort, it, _, to: _dealt(sort, it, to))
phrase(
    "how_much",
    f"how much {_DOES} (deal|hit for|hit {{subject}} for|deal to {{subject}})",
    lambda it, _, a, b: _dealt(None, it, a or b),
)
phrase(
    "how_much",
    f"{_DAMAGE} (be|will be|would be|get) (dealt|done) [to {{subject}}] [by {{object}}]",
    lambda sort, to, by: _dealt(sort, by, to),
)
phrase(
    "how_much",
    f"{_DAMAGE} (be {{subject}}|{DOES} {{subject}} (be|get)) dealt",
    lambda sort, a, b: _dealt(sort, None, a or b),
)
phrase(
    "how_much", f"{_MANY} <combat|noncombat|commander> damage {_DOES} take", lambda sort, to, _: _dealt(sort, None, to)
)
phrase(
    "how_much",
    f"[{_MANY}|{_WHAT_IS} the] [total] (damage|dmg) [be (that|it|this)] [(to|at) {{subject}}]",
    lambda to: _dealt(None, None, to),
    cost=2,
)
phrase(
    "spill",
    "(trample over|trample through|go through|get through|carry over|spill over) [to {player}]",
    lambda to: _dealt("combat", None, to or Some(Filter("player"))),
)
phrase("how_much", f"how much [trample|excess] [damage] [{DOES}] {{spill}}")
phrase("question", "how much [trample|excess] [damage] can {spill}", lambda spilt: _most(None, spilt))
phrase("question", f"{_WHAT_IS} the <most|least> [damage] that can {{spill}}", lambda aim, sum: _most(None, sum, aim))
phrase(
    "extreme", f"{_WHAT_IS} the (most|max|maximum|greatest|highest|largest) [possible] [amount of|number of]", "most"
)
phrase(
    "extreme", f"{_WHAT_IS} the (least|min|minimum|fewest|lowest|smallest) [possible] [amount of|number of]", "least"
)
phrase(
    "question",
    "{extreme} damage [that] can be dealt [to {subject}]",
    lambda aim, to: _most(None, _dealt(None, None, to), aim),
)
phrase(
    "question",
    "{extreme} [damage] [that] {player} can deal [to {subject}]",
    lambda aim, who, to: _most(who, _dealt(None, who, to), aim),
)
phrase("question", "{extreme} card [that] {player} can draw", lambda aim, who: _most(who, _total(DRAWS, who), aim))
phrase("question", "{extreme} life [that] {player} can gain", lambda aim, who: _most(who, _total(GAINS, who), aim))
phrase(
    "question",
    "{extreme} {nominal} [that] {player} can (get|make|create)",
    lambda aim, noun, who: _most(who, _made_by(noun, who), aim),
)
phrase(
    "question",
    "how much damage (can|could) {player} deal [to {subject}]",
    lambda who, to: _most(who, _dealt(None, who, to)),
)

phrase(
    "how_much", f"{_MANY} {{nominal}} {_DOES} (get|create|make|receive)", lambda noun, it, _: _made_by(noun, it), cost=1
)
phrase(
    "how_much",
    f"{_MANY} {{nominal}} [(be|will be|would be|get) (created|made)|be (that|it)]",
    lambda noun: _total(creates(noun), None),
    cost=2,
)
phrase(
    "how_much",
    f"{_MANY} {{nominal}} {_DOES} (sacrifice|sac)",
    lambda noun, who, _: _total(by_player(Kind.SACRIFICE, Some(noun.but(plural=False))), who),
)
phrase("how_much", f"{_MANY} {{nominal}} [will|would] {{inquiry}}", _befalling, cost=3)
phrase(
    "how_much",
    f"{_MANY} copy [(be|will be) (created|made)|{DOES} {{player}} (get|make|create)]",
    lambda who: HowOften(Pattern(Kind.COPY, player=who)),
)
phrase(
    "question",
    f"{_MANY} {{nominal}} {DOES} {{player}} (have|control|end up with|end with) [left|in play|on the battlefield]",
    _possessed,
    cost=1,
)
phrase(
    "question",
    f"{_MANY} {{nominal}} (be there|be left|remain|be on the battlefield|will there be)",
    lambda noun: _possessed(noun, None),
    cost=1,
)
phrase(
    "question",
    f"{_MANY} card {DOES} {{player}} (have|end up with) in [my|their|his|her] <hand|graveyard|library>",
    lambda who, zone: HowMany(cards_in(zone, who)),
)
phrase(
    "polar",
    "(be (that|it|this)|do that make) {number} {nominal}",
    lambda n, noun: (made := creates(noun)) and Whether(made, n),
)
phrase(
    "claim",
    "(that be|thats|it be|that make) {number} {nominal}",
    lambda n, noun: (made := creates(noun)) and Whether(made, n),
)
phrase("claim", "(that be|thats|it be) {number} damage", lambda number: Whether(Pattern(Kind.DAMAGE), number))

_COUNTERS = f"{_MANY} ({{counter}}|counter)"
phrase(
    "question",
    f"{_COUNTERS} {DOES} {{subject}} (have|end up with|end with|keep) [on (it|them|him|her)] [left]",
    lambda *of: HowMany(counters(*of)),
)
phrase(
    "question",
    f"{_COUNTERS} [be|will be|be there|will there be|remain|end up] [left] on {{object}}",
    lambda *of: HowMany(counters(*of)),
)
phrase("question", f"{_COUNTERS} [be left|remain|be there|left]", lambda kind: HowMany(counters(kind, None)))
phrase("how_much", f"{_COUNTERS} {_DOES} (get|gain|receive)", lambda kind, it, _: _total(gets_counters(kind), it))
phrase(
    "how_much",
    f"{_COUNTERS} ([will] (be|get) (put|placed)|go|{DOES} {{player}} put) on {{object}}",
    lambda kind, _, on: _total(gets_counters(kind), on),
)
phrase(
    "how_much",
    f"{_COUNTERS} {DOES} {{object}} {{arrive}} with [on it]",
    lambda kind, it, _: _total(gets_counters(kind, "entering"), it, Filter("spell")),
)
phrase(
    "how_much",
    f"{_COUNTERS} {DOES} {{object}} {{arrive}} with [on it]",
    lambda kind, it, _: _total(gets_counters(kind, "entering"), it),
)
phrase(
    "how_much",
    f"with {_COUNTERS} {DOES} {{object}} {{arrive}}",
    lambda kind, it, _: _total(gets_counters(kind, "entering"), it),
)
phrase(
    "how_much",
    f"how much loyalty {DOES} {{object}} ({{arrive}}|start) with",
    lambda it, _: _total(gets_counters("loyalty", "entering"), it),
)
phrase(
    "how_much",
    f"{_COUNTERS} ({DOES} {{object}} lose|(be|will be|get) removed [from {{object}}])",
    lambda kind, a, b: _total(Pattern(Kind.REMOVE_COUNTERS, detail=kind), a or b),
)
phrase("question", f"how much <poison|energy> {DOES} {{player}} have", lambda kind, who: HowMany(CountersOn(kind, who)))

phrase("asked_figure", "{stat}")
phrase("asked_figure", "(cmc|mv|converted mana cost)", "mana value")
phrase("question", f"{_WHAT_IS} {{amount}}", HowMany, cost=2)
phrase(
    "question",
    f"({_WHAT_IS} {{owner}} {{asked_figure}}|what {DOES} {{owner}} {{asked_figure}} be)",
    lambda a, n, b, m: _stat(n or m, a or b),
)
phrase(
    "question",
    f"({_WHAT_IS} the {{asked_figure}} of {{object}}|what {DOES} the {{asked_figure}} of {{object}} be)",
    lambda n, a, m, b: _stat(n or m, a or b),
)
phrase(
    "question",
    f"(what|how much) {{asked_figure}} (be {{object}} [at|on]|{DOES} {{object}} (have [left]|be at|end up (at|with)))",
    lambda name, a, b: _stat(name, a or b),
)
phrase(
    "question",
    f"({_WHAT_IS} {{possessor}}|what {DOES} {{possessor}}) [resulting|final|new] life [total] [be]",
    lambda a, b: HowMany(Stat("life total", a or b)),
    cost=-1,
)
phrase(
    "question",
    f"(what|how much) [life [total]] (be {{player}} (at|on)|{DOES} {{player}} (be at|end at|end up (at|with)|go to))",
    lambda a, b: HowMany(Stat("life total", a or b)),
)
phrase("question", f"how much life {DOES} {{player}} have [left]", lambda who: HowMany(Stat("life total", who)))

phrase("stats", "(power and toughness|power / toughness|p / t|pt|stats|size|stat line|statline)", True)
phrase(
    "question", f"(how (big|large)|what size) (be {{object}}|{DOES} {{object}} (be|get|become|end up [being]))", _size
)
phrase("question", "how (big|large)", _size())
phrase("question", f"[{_WHAT_IS}] {{owner}} [final|new|resulting] {{stats}}", lambda what, _: _size(what))
phrase(
    "question",
    f"[{_WHAT_IS}] [the] [final|new|resulting] {{stats}} [(of|on|for) {{object}}]",
    lambda _, what: _size(what),
)
phrase("question", f"what {DOES} ({{owner}} {{stats}}|the {{stats}} of {{object}}) be", lambda a, _, __, b: _size(a, b))
phrase("question", f"what {{stats}} (be {{object}}|{DOES} {{object}} (have|be))", lambda _, *what: _size(*what))

REPRICING = "[cost] <cheaper|less|more|more expensive|pricier> [to cast]"
_CHANGES = {"reduce": "less", "lower": "less", "cheaper": "less", "less": "less", "affect": "", "change": ""}


def reprices(what: Ref, verb: str) -> Inquiry | None:
    return None if is_player(what) else Inquiry(Reprices(DOER, Price(what), _CHANGES.get(verb, "more")))


_COST = "how much [mana|total mana]"
phrase("question", f"({_COST}|what) {DOES} {{object}} cost [{{player}}] [to (cast|play)]", _costs)
phrase("question", f"({_COST}|what) {DOES} it (cost|take) [{{player}}] to {{moves}}", _price, cost=-1)
phrase(
    "question",
    f"({_COST}|what) {DOES} {{player}} (pay|spend|need|(have|need) to (pay|spend)) [in order] to {{moves}}",
    _price,
)
phrase("question", f"{_COST} [be it|be needed|be required] to {{moves}}", lambda moves: _price(YOU, moves))
phrase(
    "question",
    f"({_COST}|what) {DOES} {{player}} (pay|spend|(have|need) to pay) for {{object}}",
    lambda who, what: _costs(what, who),
)
phrase("question", f"{_WHAT_IS} the [total|final] cost (of|for|to cast) {{object}}", lambda what: _costs(what, None))
phrase(
    "question",
    f"{_COST} {DOES} {{player}} pay to cast {{object}}",
    lambda who, what: HowOften(by_player(Kind.CAST, what, player=who)),
    cost=-2,
)
phrase(
    "inquiry",
    "cost [{player}] [only|just] {number} [mana]",
    lambda _, number: Inquiry(Equals(Price(DOER), str(number))),
)
phrase("inquiry", f"make {{object}} {REPRICING}", reprices, cost=-2)
phrase("price_of", "(the (cost|price) (of|to cast) {object}|{owner} cost)", lambda one, other: one or other)
phrase("inquiry", "<reduce|lower|increase|raise|affect|change> {price_of}", lambda verb, what: reprices(what, verb))
phrase(
    "inquiry",
    "(discount {object}|tax {object})",
    lambda less, more: reprices(less or more, "less" if less else "more"),
)
phrase("how_much", "how much [damage] (be|get|will be) prevented", HowOften(Pattern(Kind.PREVENT)))
phrase("how_much", f"how much {DOES} {{object}} drain [for]", lambda it: because(HowOften(GAINS), it))
phrase(
    "how_much",
    f"{_MANY} <life|card> {DOES} {{player}} have (gained|drawn)",
    lambda noun, who: _total(GAINS if noun == "life" else DRAWS, who),
)
phrase(
    "how_much",
    f"{_MANY} copy of {{object}} (be|will be) (created|made)",
    lambda it: HowOften(Pattern(Kind.COPY, other=it)),
)
phrase(
    "question",
    f"{_MANY} mana {DOES} {{player}} have [floating|in (my|their|his|her) [mana] pool]",
    lambda who: HowMany(Stat("unspent mana", who)),
)
phrase("question", f"({_WHAT_IS} [the value of] x|what {DOES} [the value of] x be)", ValueOfX())
phrase(
    "how_much", f"{_MANY} card (be|will be|get) <revealed|milled|discarded>", lambda how: HowOften(Pattern(Kind(how)))
)
phrase(
    "question",
    f"how much damage (be [marked] on {{object}}|{DOES} {{object}} have [marked] on it)",
    lambda a, b: _stat("damage", a or b),
)
phrase("question", f"{_WHAT_IS} {{possessor}} life at", lambda who: HowMany(Stat("life total", who)))
phrase(
    "how_much", f"{_WHAT_IS} {{owner}} starting loyalty", lambda it: _total(gets_counters("loyalty", "entering"), it)
)
phrase("how_much", f"how much {DOES} {{player}} drain [for]", lambda who: _total(GAINS, who))
