"""Asking how much the events of the story come to: cards, life, damage, tokens."""

from engine.grammar.happenings import by_player, provided
from engine.grammar.references import THEM
from engine.model.conditions import Compare
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER, OpponentOf
from engine.model.node import substitute
from engine.model.references import DOER, All, ControllerOf, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.comparisons import PAID_FOR
from engine.scenario.fronting import SOME_NUMBER
from engine.scenario.language import expecting, phrase
from engine.scenario.qualifiers import More, Severally
from engine.scenario.questions import Because, Equals, Holds, HowMany, HowOften, Loosely, Sought, Through, Whether
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.gains import DRAWS, GAINS, GETS_CARDS, LOSES, creates, gets_counters
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, Inquiry, because, of, spanning, whether, within
from engine.scenario.wording.questions.triggers import TRIGGERS

MANY = "(how many|how much|what amount of|what number of)"
DOES_IT = f"{DOES} {{counted_subject}} [{{stress}}] [end up|get to|have to|need to|be able to]"
_ROLLS = by_player(Kind.ACT, detail="roll")
WHAT_IS = f"(what be|whats|what {DOES} be)"


def _sum(inquiry: Inquiry, subject: Ref, times: bool = False) -> Question | None:
    """A yes-or-no question on events, turned into how much they come to."""
    return counting_of(question, times) if (question := of(subject, inquiry)) else None


def counting_of(question: Question, times: bool) -> Question | None:
    if isinstance(question, Through | Sought):
        inner = counting_of(question.question, times)
        aim = {"aim": "most" if question.aim == "yes" else "least"} if isinstance(question, Sought) else {}
        return question.but(question=inner, **aim) if inner else None
    if not isinstance(question, Whether) or question.number:
        return None
    return HowOften(question.pattern, times or question.pattern.kind in PAID_FOR, question.span)


def total_for(happening: Pattern | None, subject: Ref | None, sort: Filter = PERMANENT) -> Question | None:
    if happening is None or subject is None:
        return HowOften(happening) if happening else None
    is_either = happening.lead == "subject" and happening.kind in (Kind.DAMAGE, Kind.ADD_COUNTERS)
    fits = is_either or is_player(subject) == (happening.lead == "player")
    return HowOften(happening.about(expecting(subject, sort))) if fits else None


def _asking(noun: str, verb: str, happening: Pattern) -> None:
    """ "How many cards do I draw", and the most that I can."""
    phrase("how_much", f"{MANY} {noun} {DOES_IT} {verb}", lambda who, _: total_for(happening, who))
    phrase("how_much", f"{MANY} {noun} be {{subject}} (going to|gonna) {verb}", lambda who: total_for(happening, who))
    phrase(
        "question",
        f"{MANY} {noun} (can|could) {{player}} {verb}",
        lambda who: at_its_extreme(who, total_for(happening, who)),
    )


def at_its_extreme(who: Ref | None, question: Question | None, aim: str = "most") -> Question | None:
    return Sought(who, question, "most" if aim == "most" else "least") if question else None


def total_made(noun: Filter, maker: Ref) -> Question | None:
    made = creates(noun)
    if made is None or is_player(maker):
        return total_for(made, maker)
    return Through(maker, None, HowOften(provided(made, Because(maker))), "for")


def _befalling(noun: Filter, inquiry: Inquiry) -> Question | None:
    asked = inquiry.question
    if isinstance(asked, Through) and asked.source == DOER:
        inquiry = inquiry.but(question=asked.question)
    counting = _sum(inquiry, Some(noun.but(plural=False)), times=True)
    if isinstance(counting, HowOften) and noun.noun in ("permanent", "player"):
        return counting.but(role=counting.pattern.lead)
    return counting


def _at_the_gap(question: Question) -> Question | None:
    """What the number would have to be for the answer to be yes."""
    match question:
        case Through() | Sought():
            aim = {"aim": "most" if question.aim == "yes" else "least"} if isinstance(question, Sought) else {}
            inner = _at_the_gap(question.question)
            if isinstance(question, Through) and isinstance(inner, HowOften) and inner.role:
                inner = inner if inner.pattern.source else because(inner, question.source)
            return question.but(question=inner, **aim) if inner else None
        case Whether(number=number) if number == SOME_NUMBER:
            return HowOften(question.pattern, question.pattern.kind in PAID_FOR, question.span)
        case Whether(pattern=Pattern(subject=Some(least=number) as some) as pattern) if number == SOME_NUMBER:
            return HowOften(
                pattern.but(subject=Some(some.filter.but(plural=False))), True, question.span, role="subject"
            )
        case Whether(number=More(by=number) as more) if number == SOME_NUMBER:
            return HowOften(question.pattern, span=question.span, extra=more.but(by=None))
        case Equals(short=short) if short == str(SOME_NUMBER):
            return question.question
        case Holds(condition=Compare(left=amount, operator="==" | ">=", right=number)) if number == SOME_NUMBER:
            return HowMany(amount)
    return None


def _drained(drainer: Ref) -> Question:
    return HowOften(LOSES.about(All(PLAYER.but(plural=True).that(OpponentOf(drainer)))))


def _combined(question: Question) -> Question | None:
    """Of each opponent, it is their sum. "They" might be one player or all of them."""

    def summed(asked: Whether | HowOften) -> Question | None:
        whose = [it for it in (asked.pattern.player, asked.pattern.subject) if it and is_player(it) or it == THEM]
        if any(isinstance(it, Pronoun) for it in whose):
            return None
        for each in (it for it in whose if isinstance(it, All)):
            asked = substitute(asked, each, Some(each.filter.but(plural=True), 0, 1, None))
        return asked.but(span="all")

    return within(question, summed)


def _severally(*what: Ref | None) -> Ref | None:
    several = next(filter(None, what))
    return None if is_player(several) else Severally(several)


def _in_all(noun: str, who: Ref, verb: str) -> Question | None:
    """A question in the past tense is about the whole story."""
    sorts = {
        "take": ("damage", Pattern(Kind.DAMAGE)),
        "gain": ("life", GAINS),
        "lose": ("life", LOSES),
        "draw": ("card", DRAWS),
    }
    fitting, happening = sorts[verb]
    asked = total_for(happening, who) if noun == fitting else None
    return spanning(asked, "all") if asked else None


def _triggers_of(source: Ref) -> Question | None:
    return _sum(whether(TRIGGERS), source, times=True)


def _sifted(who: Ref, verb: str) -> Question:
    return HowOften(by_player(Kind.ACT, player=who, detail=verb))


phrase("question", "{how_much}")
phrase("how_much", "{how_much} {cause}", because, cost=1)

_asking("card", "draw", DRAWS)
_asking("card", "get", GETS_CARDS)
_asking("lives", "gain", GAINS)
_asking("[card]", "discard", by_player(Kind.DISCARD))
_asking("card", "mill", by_player(Kind.MILL))
_asking("[life]", "gain", GAINS)
_asking("life", "get", GAINS)
_asking("[life]", "lose", LOSES)
_asking("life", "pay", LOSES.but(tags=("paid",)))
_asking("damage", "(take|receive)", Pattern(Kind.DAMAGE))
_asking("", "take", Pattern(Kind.DAMAGE, provided=Loosely()))
_asking("mana", "(get|add|make|produce|generate)", by_player(Kind.ADD_MANA))
_asking("poison", "(get|take)", gets_counters("poison"))
_asking("energy", "(get|gain)", gets_counters("energy"))
_asking("trigger", "get", by_player(Kind.TRIGGER))
phrase("how_much", f"{MANY} {DOES} {{player}} draw", lambda who: total_for(DRAWS, who))
phrase("how_much", f"{MANY} card [(be|will be|get) drawn]", HowOften(DRAWS))
phrase("how_much", f"{MANY} life (be|will be) <gained|lost>", lambda way: HowOften(GAINS if way == "gained" else LOSES))
phrase("how_much", f"{MANY} mana (be|will be|get) (produced|added|made)", HowOften(Pattern(Kind.ADD_MANA)))
phrase(
    "how_much",
    f"{MANY} mana {DOES} {{object}} (make|produce|add|tap for|give [me])",
    lambda it: None if is_player(it) else Through(it, None, HowOften(Pattern(Kind.ADD_MANA, provided=Because(it)))),
)
phrase("how_much", f"{MANY} trigger [be there|happen|go on the stack|{DOES} (there be|happen)]", HowOften(TRIGGERS))
phrase(
    "how_much",
    f"{MANY} {{keyword_name}} trigger [happen|be there|{DOES} {{player}} get]",
    lambda name, who: HowOften(Pattern(Kind.TRIGGER, player=who, provided=Because(None, keyword=name))),
)
phrase(
    "how_much", f"how (many time|often) {DOES} {{counted_subject}} {{inquiry}}", lambda it, asked: _sum(asked, it, True)
)
phrase(
    "how_much", f"how (many time|often) {DOES} {{object}} go off", lambda it: _sum(whether(TRIGGERS), it, True), cost=-2
)
phrase("how_much", "how (many time|often) be {subject} {plight}", lambda it, asked: _sum(asked, it, True))

phrase(
    "how_much",
    f"{MANY} {{nominal}} {DOES_IT} (get|create|make|receive)",
    lambda noun, it, _: total_made(noun, it),
    cost=1,
)
phrase(
    "how_much",
    f"{MANY} {{nominal}} [(be|will be|would be|get) (created|made)|be (that|it)|(pop|come) out]",
    lambda noun: total_for(creates(noun), None),
    cost=2,
)
phrase(
    "how_much",
    f"{MANY} {{nominal}} {DOES_IT} (sacrifice|sac)",
    lambda noun, who, _: total_for(by_player(Kind.SACRIFICE, Some(noun.but(plural=False))), who),
)
phrase("how_much", f"{MANY} {{nominal}} [will|would] {{inquiry}}", _befalling, cost=3)
phrase(
    "how_much",
    f"{MANY} copy [(be|will be) (created|made)|{DOES} {{player}} (get|make|create)]",
    lambda who: HowOften(Pattern(Kind.COPY, player=who)),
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

phrase("asked_figure", "{stat}")
phrase("asked_figure", "(cmc|mv|converted mana cost)", "mana value")
phrase("how_much", "how much [damage] (be|get|will be) prevented", HowOften(Pattern(Kind.PREVENT)))
phrase("how_much", f"how much {DOES} {{object}} drain [for]", lambda it: because(_drained(ControllerOf(it)), it))
phrase(
    "how_much",
    f"{MANY} <life|card> {DOES} {{player}} have (gained|drawn)",
    lambda noun, who: HowOften((GAINS if noun == "life" else DRAWS).about(who), span="all"),
)
phrase(
    "how_much",
    f"{MANY} copy of {{object}} (be|will be) (created|made|put (on|onto) the stack)",
    lambda it: HowOften(Pattern(Kind.COPY, other=it)),
)
phrase(
    "how_much", f"{MANY} card (be|will be|get) <revealed|milled|discarded>", lambda how: HowOften(Pattern(Kind(how)))
)
phrase("how_much", f"how much {DOES} {{player}} drain [for]", _drained)
_asking("card", "exile", by_player(Kind.MOVE, destination=Zone.EXILE))
phrase(
    "how_much",
    f"{MANY} {{nominal}} {DOES_IT} untap",
    lambda noun, who, _: total_for(by_player(Kind.UNTAP, Some(noun.but(plural=False))), who),
)
phrase("how_much", f"{MANY} ping", HowOften(Pattern(Kind.DAMAGE, without=("combat",)), True))
phrase("question", "how (many|much) {polar}", _at_the_gap)
phrase(
    "how_much",
    f"{MANY} {{card}} trigger [be (there|that|it)|will there be|[will] (happen|go on the stack)]",
    lambda card: HowOften(TRIGGERS.about(Pronoun(card))),
)
phrase(
    "gainings",
    "(instance of (life gain|lifegain|gaining life)|(life gain|lifegain) (event|instance))",
    HowOften(GAINS, True),
)
phrase("how_much", f"{MANY} [separate] {{gainings}} be (that|it|there)")
phrase(
    "polar",
    "(be (that|it|this)|do (that|it|this) count as) {number} [separate|different] {gainings}",
    lambda number, gainings: Equals(gainings, str(number)),
)
phrase("question", "{question} [,] (combined|between them)", _combined)
phrase("how_much", f"{MANY} trigger (be|will be|get) (put|placed) (on|onto) the stack", HowOften(TRIGGERS))
phrase("counted_subject", "{subject}")
phrase("counted_subject", "(each of {object}|{object} each)", _severally, cost=-4)
phrase("counted_subject", "each [one]", Severally(THEM))
phrase("counted_subject", "each {nominal}", lambda noun: _severally(All(noun.but(plural=True))), cost=-4)
phrase(
    "how_much",
    f"{MANY} {{trigger_sort}} trigger {DOES} {{player}} get",
    lambda cause, who: HowOften(provided(by_player(Kind.TRIGGER, player=who), Because(None, cause))),
)
phrase("how_much", "{how_much} instead", cost=1)
phrase("how_much", f"{MANY} <life|card|damage> did {{subject}} <take|gain|lose|draw>", _in_all, cost=-1)
phrase("how_much", f"what {DOES} {{player}} gain", lambda who: total_for(GAINS, who))
phrase("how_much", f"{MANY} trigger {DOES} {{object}} (create|make|generate)", _triggers_of)
phrase("how_much", f"{MANY} (of|instance of) {{object}} [will|would] (trigger|go on the stack)", _triggers_of, cost=-1)
phrase("how_much", f"{MANY} copy (be|will be) put (on|onto) the stack", HowOften(Pattern(Kind.COPY)))
phrase("how_much", f"{MANY} dice {DOES} {{player}} roll", lambda who: HowOften(_ROLLS.about(who), times=True))
phrase("how_much", f"{MANY} card {DOES} {{player}} <scry|surveil>", _sifted)
phrase(
    "how_much",
    f"{MANY} trigger {DOES} {{player}} put (on|onto) the stack",
    lambda who: total_for(by_player(Kind.TRIGGER), who),
)
phrase(
    "how_much",
    f"{MANY} {{keyword_name}} copy [(be|will be) (created|made)|{DOES} {{player}} (get|make|create)]",
    lambda name, who: HowOften(Pattern(Kind.COPY, player=who, provided=Because(None, keyword=name))),
)
