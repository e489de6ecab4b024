"""Asking for a number that something has: its size, its counters, a life total."""

from engine.grammar.amounts import cards_in
from engine.grammar.references import IT
from engine.model.amounts import Count, CountersOn, Stat, Variety
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, ControlledBy, InZone, OwnedBy
from engine.model.references import DOER, YOU, All, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.comparisons import Despite
from engine.scenario.descriptions import Bearing
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import TOKEN
from engine.scenario.questions import Equals, HowMany, Size, Sought, ValueOfX
from engine.scenario.scenario import Latest, Question
from engine.scenario.wording.questions.amounts import DOES_IT, MANY, WHAT_IS, total_for
from engine.scenario.wording.questions.gains import gets_counters
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry
from engine.scenario.wording.questions.states import BEARERS, counters


def _possessed(noun: Filter, who: Ref | None) -> Question | None:
    theirs = noun.that(ControlledBy(who)) if who else noun
    is_one_number = noun.noun == "permanent" and not isinstance(who, All)
    return HowMany(Count(All(theirs.but(plural=True)))) if is_one_number else None


def _stat(name: str, what: Ref) -> Question | None:
    return (
        None
        if is_player(what)
        else HowMany(Stat(name, what if name == "mana value" else expecting(what, BEARERS.get(name, PERMANENT))))
    )


def _size(*what: Ref | None) -> Question | None:
    creature = next(filter(None, what), IT)
    return None if is_player(creature) else Size(expecting(creature, CREATURE))


def _size_of_a_token(noun: Filter, maker: Ref) -> Question:
    return Size(Latest(noun.that(TOKEN, ControlledBy(maker))))


_COUNTERS = f"{MANY} ({{counter}}|counter)"


def _of_counters(question: Question | None, bearer: Ref) -> Question | None:
    """A bare "how many" of a permanent is of its counters, if it has had any."""
    return Despite(question, Bearing(None, 1)) if question and not is_player(bearer) else None


phrase(
    "question",
    f"{MANY} {{nominal}} {DOES} {{player}} (have|control|end up with|end with) [left|in play|on the battlefield]",
    _possessed,
    cost=1,
)
phrase(
    "question",
    f"{MANY} {{nominal}} (be there|be left|remain|be on the battlefield|will there be)",
    lambda noun: _possessed(noun, None),
    cost=1,
)
phrase(
    "question",
    f"{MANY} card {DOES} {{player}} (have|end up with) in [my|their|his|her] <hand|graveyard|library>",
    lambda who, zone: HowMany(cards_in(zone, who)),
)
phrase(
    "question",
    f"{_COUNTERS} {DOES} {{subject}} (have|end up with|end with|keep) [on (it|them|him|her)] [left]",
    lambda *of: HowMany(counters(*of)),
)
phrase(
    "question",
    f"{_COUNTERS} [be|will be|be there|will there be|[will] (remain|end up)] [left] on {{object}}",
    lambda *of: HowMany(counters(*of)),
)
phrase("question", f"{_COUNTERS} [be left|remain|be there|left]", lambda kind: HowMany(counters(kind, None)))
phrase("how_much", f"{_COUNTERS} {DOES_IT} (get|gain|receive)", lambda kind, it, _: total_for(gets_counters(kind), it))
phrase(
    "how_much",
    f"{_COUNTERS} ([will] (be|get) (put|placed|added)|go|{DOES} {{player}} (put|place|add)) (on|onto|to) {{object}}",
    lambda kind, _, on: total_for(gets_counters(kind), on),
)
phrase(
    "how_much",
    f"{_COUNTERS} {DOES} {{object}} {{arrive}} with [on it]",
    lambda kind, it, _: total_for(gets_counters(kind, "entering"), it, Filter("spell")),
)
phrase(
    "how_much",
    f"{_COUNTERS} {DOES} {{object}} {{arrive}} with [on it]",
    lambda kind, it, _: total_for(gets_counters(kind, "entering"), it),
)
phrase(
    "how_much",
    f"with {_COUNTERS} {DOES} {{object}} {{arrive}}",
    lambda kind, it, _: total_for(gets_counters(kind, "entering"), it),
)
phrase(
    "how_much",
    f"how much loyalty {DOES} {{object}} ({{arrive}}|start) with",
    lambda it, _: total_for(gets_counters("loyalty", "entering"), it),
)
phrase(
    "how_much",
    f"{_COUNTERS} ({DOES} {{object}} lose|(be|will be|get) removed [from {{object}}])",
    lambda kind, a, b: total_for(Pattern(Kind.REMOVE_COUNTERS, detail=kind), a or b),
)
phrase("question", f"how much <poison|energy> {DOES} {{player}} have", lambda kind, who: HowMany(CountersOn(kind, who)))
phrase("question", f"{WHAT_IS} {{amount}}", lambda amount: HowMany(amount, total=True), cost=2)
phrase(
    "question",
    f"({WHAT_IS} {{owner}} {{asked_figure}}|what {DOES} {{owner}} {{asked_figure}} be)",
    lambda a, n, b, m: _stat(n or m, a or b),
)
phrase(
    "question",
    f"({WHAT_IS} the {{asked_figure}} of {{object}}|what {DOES} the {{asked_figure}} of {{object}} be)",
    lambda n, a, m, b: _stat(n or m, a or b),
)
phrase(
    "question",
    f"(what|how much) {{asked_figure}} (be {{object}} [at|on]|{DOES} {{object}} (have [left]|be at|end up (at|with)))",
    lambda name, a, b: _stat(name, a or b),
)
phrase(
    "question",
    f"({WHAT_IS} {{possessor}}|what {DOES} {{possessor}}) [resulting|final|new] life [total] [be]",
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
phrase("question", f"[{WHAT_IS}] {{owner}} [final|new|resulting] {{stats}}", lambda what, _: _size(what))
phrase(
    "question",
    f"[{WHAT_IS}] [the] [final|new|resulting] {{stats}} [(of|on|for) {{object}}]",
    lambda _, what: _size(what),
)
phrase("question", f"what {DOES} ({{owner}} {{stats}}|the {{stats}} of {{object}}) be", lambda a, _, __, b: _size(a, b))
phrase("question", f"what {{stats}} (be {{object}}|{DOES} {{object}} (have|be))", lambda _, *what: _size(*what))
phrase(
    "question",
    f"{MANY} mana {DOES} {{player}} have [floating|in (my|their|his|her) [mana] pool]",
    lambda who: HowMany(Stat("unspent mana", who)),
)
phrase(
    "question",
    f"how much damage ((be|will be) [marked] on {{object}}|{DOES} {{object}} have [marked] on it)",
    lambda a, b: _stat("damage", a or b),
)
phrase("question", f"{WHAT_IS} {{possessor}} team's life [total]", lambda who: HowMany(Stat("life total", who)))
phrase("question", f"{WHAT_IS} {{possessor}} life [total] at", lambda who: HowMany(Stat("life total", who)))
phrase(
    "how_much", f"{WHAT_IS} {{owner}} starting loyalty", lambda it: total_for(gets_counters("loyalty", "entering"), it)
)
phrase("how_much", f"how much loyalty {DOES_IT} (gain|get)", lambda it, _: total_for(gets_counters("loyalty"), it))
phrase(
    "how_much",
    f"how much loyalty {DOES_IT} lose",
    lambda it, _: total_for(Pattern(Kind.REMOVE_COUNTERS, detail="loyalty"), it),
)
phrase(
    "question",
    "{extreme} ({counter}|counter) [that] {object} can (get|have|end up with|{arrive} with)",
    lambda aim, kind, it, _: Sought(None, HowMany(counters(kind, it)), aim),
)
phrase(
    "question",
    f"(what|how much) life [total] {DOES} {{player}} (end|finish|wind up) (on|at|with)",
    lambda who: HowMany(Stat("life total", who)),
)
phrase(
    "inquiry",
    "(start|begin) [the game] (with|at|on) {number} [life]",
    lambda life: Inquiry(Equals(HowMany(Stat("starting life total", DOER)), str(life)), PLAYER),
)
phrase(
    "question",
    f"(what|where) {DOES} (that|this|it) (put|leave) ({{recipient}} [at|on]|{{possessor}} life [total] [at])",
    lambda a, b: HowMany(Stat("life total", a or b)),
)
phrase("question", f"(how (big|large)|what size) {DOES} {{object}} {{arrive}} [as|at]", lambda it, _: _size(it))
phrase(
    "question",
    f"{MANY} card (be|will be|be there) [left] in {{possessor}} <hand|graveyard|library>",
    lambda who, zone: HowMany(cards_in(zone, who)),
)
phrase(
    "question",
    f"{MANY} {{aspect}} (be {{object}}|{DOES} {{object}} have)",
    lambda aspect, a, b: HowMany(Variety(aspect, a or b)) if aspect.endswith(("color", "type")) else None,
)
phrase(
    "question",
    f"{WHAT_IS} {{owner}} ({{asked_figure}}) (down to|up to|at|going to be)",
    lambda it, name: _stat(name, it),
)
phrase("question", f"what {DOES} x equal", ValueOfX())
phrase(
    "question",
    f"{MANY} {{nominal}} (be|will be|be there|be left) in {{possessor}} <hand|graveyard>",
    lambda noun, who, zone: HowMany(
        Count(All(noun.but(noun="card", plural=True).that(InZone(Zone(zone)), OwnedBy(who))))
    ),
    cost=2,
)
phrase("question", f"{WHAT_IS} the life totals", HowMany(Stat("life total", All(PLAYER.but(plural=True)))))
phrase(
    "question",
    "how much mana (be|will be) ([left] floating|[left] in {possessor} [mana] pool)",
    lambda who: HowMany(Stat("unspent mana", who or YOU)),
)
phrase(
    "question",
    f"({WHAT_IS} the {{asked_figure}}|what {DOES} the {{asked_figure}} be)",
    lambda a, b: _stat(a or b, IT),
    cost=3,
)
phrase("question", "how many (be left|remain)", Despite(HowMany(counters(None, None)), Bearing(None, 1)), cost=3)
phrase(
    "question",
    f"how many {DOES} {{object}} (have|end up with|end with) [on it] [left]",
    lambda it: _of_counters(HowMany(counters(None, it)), it),
    cost=3,
)
phrase(
    "question",
    f"how many {DOES} {{object}} get",
    lambda it: _of_counters(total_for(gets_counters(None), it), it),
    cost=3,
)
phrase("question", "how much <loyalty|defense> (be left|remain)", lambda kind: HowMany(counters(kind, None)))
phrase("question", f"{WHAT_IS} {{object}} (swinging|attacking|blocking) as", _size)
phrase(
    "question",
    "{question} ({asked_side}|under {possessor} control)",
    lambda asked, *who: Despite(asked, ControlledBy(next(filter(None, who)))) if isinstance(asked, Size) else None,
    cost=2,
)
phrase("question", "(where be|wheres) {possessor} life [total] [at]", lambda who: HowMany(Stat("life total", who)))
phrase(
    "how_much",
    f"what {DOES} {{object}} {{arrive}} with",
    lambda it, _: _of_counters(total_for(gets_counters(None, "entering"), it, Filter("spell")), it),
)
phrase("question", f"how (big|large) [of] a {{nominal}} {DOES} {{player}} (make|create|get)", _size_of_a_token)
