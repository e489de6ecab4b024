"""Asking which things there are, or which events there were: "what tokens do I get?", "what is in my graveyard?"."""

from engine.grammar.happenings import provided
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, CARD, AttachedTo, ControlledBy, Related
from engine.model.references import is_player
from engine.model.terms import Filter, Ref, Test
from engine.scenario.comparisons import Recount, Roster
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Because, Through, WhatHappens
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.gains import creates, gets_counters
from engine.scenario.wording.questions.inquiries import DOES, PERMANENT

_DEALS = f"{DOES} {{object}} deal [its|the] damage"
_WHICH = "(what|which|what kind of|what sort of)"


def _made(noun: Filter, who: Ref | None = None) -> Question | None:
    made = creates(noun)
    if made and who and not is_player(who):
        return Through(who, None, Recount(provided(made, Because(who))), "for")
    return Recount(made.but(player=who)) if made else None


def _countered(what: Ref, *tags: str) -> Question:
    return Recount(gets_counters(None, *tags).about(expecting(what, PERMANENT)))


def _in_a_zone(noun: Filter | None, place: tuple[Test, ...]) -> Question:
    return Roster((noun or CARD).but(noun="card", plural=False).that(*place))


def _controlled(noun: Filter, who: Ref) -> Question | None:
    return Roster(noun.but(plural=False).that(ControlledBy(who))) if noun.noun == "permanent" else None


phrase("question", f"{_WHICH} {{nominal}} {DOES} {{subject}} (create|make|get)", _made, cost=1)
phrase("question", f"{_WHICH} {{nominal}} (be|will be|get) (created|made)", _made)
phrase("question", f"{_WHICH} counter {DOES} {{object}} get", _countered)
phrase("question", f"{_WHICH} counter {DOES} {{object}} {{arrive}} with", lambda it, _: _countered(it, "entering"))
phrase(
    "question",
    f"({_WHICH} counter|how many counter of each (kind|type)) ({DOES} {{object}} have [on it]|be on {{object}})",
    lambda a, b: WhatHappens(expecting(a or b, PERMANENT)),
)
phrase(
    "question",
    f"(what|which) {{mana_sort}} ((be|will be) (produced|added|made)|{DOES} {{player}} (add|get))",
    lambda _, who: Recount(Pattern(Kind.ADD_MANA, player=who)),
)
phrase(
    "question",
    "(how be the damage dealt|how much damage be dealt [,] and to (what|whom))",
    Recount(Pattern(Kind.DAMAGE)),
)
phrase(
    "question",
    f"((what|who|whom) {_DEALS} to|to (what|whom) {_DEALS})",
    lambda a, b: Recount(Pattern(Kind.DAMAGE, source=a or b)),
)
phrase("question", "(what|which) [{nominal}] (be|will be) [left] in {place}", _in_a_zone)
phrase("question", f"(what|which) {{nominal}} {DOES} {{player}} (control|have|end up with) [left]", _controlled)
phrase("question", "what be attached to {object}", lambda it: Roster(ANYTHING.that(AttachedTo(it))))
phrase(
    "question",
    f"(what|which) [{{nominal}}] (be {{object}}|{DOES} {{object}} (be|end up)) attached to",
    lambda noun, a, b: Roster((noun or ANYTHING).but(plural=False).that(Related("wearing", a or b))),
)
