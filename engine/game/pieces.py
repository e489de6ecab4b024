"""A continuous effect taken apart: what it changes in objects, and what it changes in the rules."""

from typing import NamedTuple

from engine.model.continuous import Affects, Change, Together, While
from engine.model.memos import memo
from engine.model.node import substitute
from engine.model.references import SUBJECT
from engine.model.terms import Condition, Continuous, Ref


class Alteration(NamedTuple):
    conditions: tuple[Condition, ...]
    what: Ref
    changes: tuple[Change, ...]


class Provision(NamedTuple):
    conditions: tuple[Condition, ...]
    change: Continuous


@memo
def pieces(effect: Continuous) -> tuple[list[Alteration], list[Provision]]:
    alterations: list[Alteration] = []
    provisions: list[Provision] = []

    def take_apart(part: Continuous, conditions: tuple[Condition, ...], what: Ref | None) -> None:
        if isinstance(part, While):
            take_apart(part.effect, (*conditions, part.condition), what)
        elif isinstance(part, Together | Affects):
            what = part.what if isinstance(part, Affects) else what
            changes = tuple(inner for inner in part.parts if isinstance(inner, Change))
            if changes and what:
                alterations.append(Alteration(conditions, what, changes))
            for inner in part.parts:
                if not isinstance(inner, Change):
                    take_apart(inner, conditions, what)
        elif isinstance(part, Change) and what:
            alterations.append(Alteration(conditions, what, (part,)))
        else:
            provisions.append(Provision(conditions, substitute(part, SUBJECT, what) if what else part))

    take_apart(effect, (), None)
    return alterations, provisions
