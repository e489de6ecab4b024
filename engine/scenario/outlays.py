"""Questions on how much a player pays in all, or can make."""

from typing import Literal

from engine.model.terms import Ref
from engine.scenario.discourse import Discourse
from engine.scenario.referring import resolved, things
from engine.scenario.scenario import Question

Currency = Literal["mana", "life"]


class Outlay(Question):
    """The least that `who` pays for `goal` to be met, as spells and abilities resolve. With no goal, all that is paid.

    What is paid to cast and activate counts too, if it is asked `in_all`.
    """

    who: Ref
    goal: Question | None
    currency: Currency = "mana"
    in_all: bool = False


class Yield(Question):
    """The most mana, of one type if a `symbol` is given, that a permanent or all of a player's permanents can add."""

    of: Ref
    symbol: str | None = None


@resolved.register
def _(question: Yield, discourse: Discourse) -> Question:
    return question.but(of=things(question.of, discourse))
