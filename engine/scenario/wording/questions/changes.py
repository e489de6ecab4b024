"""Asking whether a size or a life total changes: "does it get bigger?", "does my life total go down?"."""

from functools import partial
from typing import Literal

from engine.grammar.references import IT
from engine.model.amounts import Stat
from engine.model.conditions import Compare, Comparison
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.node import substitute, walk
from engine.model.references import DOER, Pronoun, Some, is_player
from engine.model.terms import Ref
from engine.scenario.comparisons import Changes, Growth, Mutual, Outsizes, Redirected
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Boosted, Equals, Holds, HowMany, HowOften, Opposite, Several, Through, Whether
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.gains import BATTLE, GAINS, LOSES
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT, SPELL, Inquiry
from engine.scenario.wording.questions.states import counters

_WAYS: dict[Literal["", "up", "down"], str] = {
    "up": "(go up|increase|rise|grow|get (bigger|larger|higher))",
    "down": "(go down|decrease|drop|fall|shrink|get (smaller|lower|reduced)|be (reduced|lowered))",
    "": "(change|be (changed|affected)|get (changed|affected))",
}


def _resized(way: Literal["", "up", "down"]) -> Inquiry:
    return Inquiry(Changes(DOER, way), CREATURE)


def _gauge(what: Ref, stat: str | None = None) -> Changes | None:
    sized = Changes(expecting(what, CREATURE))
    return None if is_player(what) else sized.but(stats=(stat,)) if stat else sized


def _trending(gauge: Changes, trend: Question) -> Question:
    moving = next(node for node in walk(trend) if isinstance(node, Changes))
    return substitute(trend, moving, gauge.but(way=moving.way))


def _counters_change(what: Ref, kind: str, trend: Question) -> Question | None:
    if not isinstance(trend, Changes):
        return None
    ways = {"up": (Kind.ADD_COUNTERS,), "down": (Kind.REMOVE_COUNTERS,), "": (Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS)}
    bearer = counters(kind, what).on
    return Several(
        tuple(Whether(Pattern(it, subject=bearer, detail=kind, without=("entering",))) for it in ways[trend.way]), "any"
    )


def _comes_to(gauge: Changes, number: int) -> Question | None:
    return None if gauge.stats[1:] else Equals(HowMany(Stat(gauge.stats[0], gauge.what)), str(number))


def _passes(gauge: Changes, side: str, number: int) -> Question | None:
    operator: Comparison = ">" if side in ("above", "over") else "<"
    return None if gauge.stats[1:] else Holds(Compare(Stat(gauge.stats[0], gauge.what), operator, number))


def _altered(way: Literal["", "down"], aspect: str) -> Inquiry | None:
    """To lose its abilities is to lose them all, which is asked of how it stands."""
    return None if way and aspect == "abilities" else Inquiry(Changes(DOER, way, (aspect,)), PERMANENT)


def _kept(way: Literal["", "down"], aspect: str) -> Inquiry | None:
    return (lost := _altered(way, aspect)) and opposite(lost)


def _besides(state: Inquiry) -> Inquiry:
    losses = (Opposite(Changes(DOER, "down", (aspect,))) for aspect in ("types", "colors"))
    return state.but(question=Several((state.question, *losses), "all"))


def _pumps(what: Ref) -> Inquiry | None:
    creature = expecting(what, CREATURE)
    is_one = isinstance(what, Pronoun) and not what.filter.plural and not what.reflexive
    return Inquiry(Through(DOER, creature, Boosted(creature, None, DOER), "for")) if is_one else None


def _compared(way: str, other: Ref) -> Inquiry | None:
    pair = (DOER, expecting(other, CREATURE))
    return (
        None
        if is_player(other) or isinstance(other, Some)
        else Inquiry(Outsizes(*pair[:: -1 if way == "smaller" else 1]), CREATURE)
    )


def _growth(way: str, what: Ref) -> Question | None:
    is_down = way in ("smaller", "shrink")
    return None if is_player(what) else Growth(expecting(what, CREATURE), "down" if is_down else "up")


def _returning(change: Inquiry) -> Inquiry:
    return change.but(question=Several((Whether(ENTERS.about(DOER)), change.question), "all"))


def _amount_of_change(gauge: Changes, trend: Question) -> Question | None:
    if not isinstance(trend, Changes) or not trend.way:
        return None
    if gauge.stats == ("life total",):
        return HowOften((GAINS if trend.way == "up" else LOSES).about(gauge.what))
    return Growth(gauge.what, trend.way)


def _passively(gauge: Changes, participle: str) -> Question:
    return gauge.but(way={"increased": "up", "changed": ""}.get(participle, "down"))


for _way, _words in _WAYS.items():
    phrase("trend", _words, Changes(DOER, _way))
phrase("trend", "(stay|remain|be) (the same|unchanged)", Opposite(Changes(DOER)))
phrase("trend", "{stress} {trend}", lambda _, trend: trend)
phrase("gauge", "{possessor} life [total]", lambda who: Changes(who, stats=("life total",)))
phrase("gauge", "{owner} (<power|toughness>|{stats})", lambda what, stat, _: _gauge(what, stat))
phrase("gauge", "the (<power|toughness>|{stats}) of {object}", lambda stat, _, what: _gauge(what, stat))
phrase("polar", f"{DOES} {{gauge}} {{trend}}", _trending)
phrase("claim", f"{{gauge}} [{DOES}] {{trend}}", _trending)
phrase("claim", f"{{gauge}} {DOES} not {{trend}}", lambda gauge, trend: Opposite(_trending(gauge, trend)))
phrase("inquiry", "grow [bigger]", _resized("up"))
phrase("inquiry", "shrink [back] [down]", _resized("down"))
phrase("plight", "[any] (bigger|larger|stronger|pumped|buffed|boosted)", _resized("up"))
phrase("plight", "[any] (smaller|weaker|shrunk)", _resized("down"))
phrase("inquiry", "(stay|remain) the same size", opposite(_resized("")))
phrase("inquiry", "change size", _resized(""))
phrase(
    "polar",
    f"{DOES} (the|{{owner}}) protector change",
    lambda it: Whether(Pattern(Kind.PROTECT, subject=expecting(it or IT, BATTLE)), span="last"),
)
phrase("polar", f"{DOES} {{owner}} <loyalty|defense> {{trend}}", _counters_change)
phrase(
    "polar",
    f"{DOES} {{gauge}} ((reset|go back|return|drop|go down|go up|be set) to|become|(stay|remain) at) {{number}}",
    _comes_to,
)
phrase("polar", f"{DOES} {{gauge}} (go|drop|fall|be|get) <above|over|below|under> {{number}}", _passes)
phrase("changeable", "<name|mana cost|mana value|controller|creature types>")
phrase("changeable", "(color|colour)", "colors")
phrase("changeable", "([card] type)", "types")
phrase("changeable", "creature type", "creature types")
phrase("changeable", "(cmc|mv)", "mana value")
phrase(
    "polar",
    f"{DOES} {{owner}} {{changeable}} change",
    lambda it, aspect: Changes(expecting(it, PERMANENT), "", (aspect,)),
)
phrase(
    "polar",
    f"{DOES} {{owner}} {{changeable}} (stay|remain) the same",
    lambda it, aspect: Opposite(Changes(expecting(it, PERMANENT), "", (aspect,))),
)
phrase("inquiry", "change [its] {changeable}", partial(_altered, ""))
phrase("inquiry", "lose (its|their) [old|original|other] {changeable}", partial(_altered, "down"))
phrase(
    "inquiry",
    "(keep|retain) (its|their) [old|original|other] {changeable}",
    partial(_kept, "down"),
)
phrase(
    "polar",
    f"(be|{DOES}) (the|{{owner}}) target ([be|get] changed|change)",
    lambda it: Redirected(it and expecting(it, SPELL)),
)
phrase("plight", "(redirected|retargeted)", Inquiry(Redirected(DOER), SPELL))
phrase(
    "upshot",
    "(redirect {object}|change (the|{owner}) target)",
    lambda a, b: Redirected((it := a or b) and expecting(it, SPELL)),
)
phrase("changeable", "abilities", "abilities")
phrase("inquiry", "(pump|buff|boost) itself", Inquiry(Boosted(DOER, None, DOER), CREATURE))
phrase("inquiry", "(pump|buff) {object}", _pumps)
phrase("inquiry", "(pump|buff|boost) (each other|one another)", Inquiry(Mutual(DOER), CREATURE))
phrase("plight", "<bigger|larger|smaller> than {object}", _compared)
phrase("question", f"how much <bigger|larger|smaller> {DOES} {{object}} (get|become|be)", _growth)
phrase("question", "how much <bigger|larger|smaller> be {object}", _growth)
phrase("question", f"[by] how much {DOES} {{object}} <grow|shrink> [by]", lambda it, way: _growth(way, it))
phrase(
    "inquiry",
    "{arrive} <bigger|larger|smaller>",
    lambda _, way: _returning(_resized("down" if way == "smaller" else "up")),
)
phrase("inquiry", "{arrive} [at] the same size", lambda _: _returning(opposite(_resized(""))))
phrase(
    "question",
    "(how (big|large)|how much|what) be the (bonus|pump|buff|boost) [on {object}]",
    lambda it: _growth("up", it or IT),
)
phrase("question", f"[by] how much {DOES} {{gauge}} {{trend}} [by]", _amount_of_change, cost=-2)
phrase(
    "question",
    f"[by] how much {DOES} {{player}} go <up|down> [by]",
    lambda who, way: HowOften((GAINS if way == "up" else LOSES).about(who)),
)
phrase("polar", f"(be|{DOES}) {{gauge}} [be|get] <reduced|lowered|decreased|increased|changed>", _passively, cost=1)
phrase("plight", "{plight} in addition to its other (type|creature type|color)", _besides, cost=1)
