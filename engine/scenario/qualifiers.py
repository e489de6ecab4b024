"""What narrows or widens a question about events: "at least two", "an extra", "each"."""

from engine.model.conditions import Comparison
from engine.model.node import Node
from engine.model.terms import Ref


class Bounded(Node):
    """ "At least two", "no"."""

    operator: Comparison
    number: int


class More(Node):
    """More than there would otherwise be, `by` so much. What is `another` may instead be more than there was before."""

    by: int | None = None
    another: bool = False


Quota = int | Bounded | More
EXTRA, NONE = More(), Bounded("==", 0)


class Severally(Ref):
    """Each of them on its own."""

    what: Ref
