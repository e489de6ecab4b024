"""How long an effect lasts (611.2), and wordings that have their duration in the middle."""

import re
from collections.abc import Callable
from typing import Any

from engine.grammar.happenings import by_player
from engine.grammar.matcher import phrase
from engine.model.continuous import FOREVER, THIS_TURN, Duration
from engine.model.effects.flow import Apply
from engine.model.events import Kind, Pattern
from engine.model.references import SUBJECT, YOU, ControllerOf
from engine.model.steps import Step
from engine.model.terms import Ref

_SLOT = re.compile(r"\{[a-z_]{2,}\}|<")
_TIMED = {"predicate": "timed_predicate", "rule_change": "clause"}


def timed(category: str, template: str, build: Callable[..., Any], cost: int = 0) -> None:
    """Add a `predicate` or a `rule_change` that may have a duration at any one of the places marked "@"."""
    pieces = template.split("@")
    phrase(category, "".join(pieces), build, cost=cost)
    for place in range(1, len(pieces)):
        before, after = "".join(pieces[:place]), "".join(pieces[place:])
        lasts = _lasting(build, len(_SLOT.findall(before)), Apply if category == "rule_change" else lambda *both: both)
        phrase(_TIMED[category], f"{before} {{duration}} {after}", lasts, cost=cost)


def _lasting(build: Callable[..., Any], place: int, join: Callable[[Any, Duration], Any]) -> Callable[..., Any]:
    def lasts(*slots: Any) -> Any:
        effect = build(*slots[:place], *slots[place + 1 :])
        return join(effect, slots[place]) if effect and slots[place] else None

    return lasts


def in_next_turn(whose: Ref) -> Duration:
    return Duration("this", starts=by_player(Kind.BEGIN, player=whose, detail=Step.UNTAP))


def _until_begins(whose: Ref | None, step: Step) -> Duration:
    return Duration(until=by_player(Kind.BEGIN, player=whose, detail=step))


phrase("duration", "(until end of turn|this turn)", THIS_TURN)
phrase("duration", "until the end of your next turn", Duration("your next"))
phrase("duration", "until your next turn", Duration(until=by_player(Kind.BEGIN, player=YOU, detail=Step.UNTAP)))
phrase("duration", "until [the beginning of] (the|{possessor}) next {step}", _until_begins)
phrase(
    "duration",
    "until the end of {possessor} next {step}",
    lambda whose, step: Duration(through=by_player(Kind.BEGIN, player=whose, detail=step)),
)
phrase(
    "duration",
    "until end of combat|this combat",
    Duration("this", Pattern(Kind.BEGIN, detail=Step.SECOND_MAIN), through=Pattern(Kind.BEGIN, detail=Step.END_COMBAT)),
)
phrase("duration", "until {event}", lambda event: Duration(until=event))
phrase("duration", "for as long as {condition}", lambda condition: Duration(lasting=condition))
phrase("duration", "for the rest of the game", FOREVER)
phrase("duration", "during your next turn", in_next_turn(YOU))
phrase("duration", "during (that player's|their) next turn", in_next_turn(SUBJECT))
phrase("duration", "during its controller's next turn", in_next_turn(ControllerOf(SUBJECT)))
