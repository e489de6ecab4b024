"""Binding pronouns, in a pass of their own: each goes to the most recent thing of a sort that fits its words.

The pass also labels every selection, says what "other" is other than, and puts a defined X in its place. What cannot
be bound leaves the ability unread. The ways through each sort of node are in `ways`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from engine.grammar.antecedents import Antecedent, Setting, antecedent_of, several_of
from engine.model.abilities import Keyword, Spell, Static, Triggered
from engine.model.events import Kind
from engine.model.node import Node, map_children
from engine.model.references import THIS, Pronoun
from engine.model.terms import Ability, Condition, Continuous, Effect, Filter, Quantity, Ref

T = TypeVar("T")


class Unbound(Exception):
    """A pronoun has nothing that it could stand for, or it has two things."""


class OutOfReach(Ref):
    """Stands for something that was mentioned but that the game keeps no hold of, so that no pronoun skips over it."""


def bind(tree: T) -> T:
    """An ability with its pronouns bound. A keyword's were bound when it was defined."""
    bound: T = tree if isinstance(tree, Keyword) else Binder(type(tree)).parts(tree)
    return bound


class Binder:
    """One reading of one ability, from its first word to its last. It `is_static` outside any instruction."""

    def __init__(self, sort: type = Triggered) -> None:
        self.is_spell, self.is_static = sort is Spell, sort is Static
        self.mentioned: list[Antecedent] = []
        self.meant: list[Antecedent] = []
        self.selections: dict[Ref, Ref] = {}
        self.effects: list[Effect] = []
        self.labels = 0
        self.depth = 0
        self.x: Quantity | None = None
        self.doer: tuple[Ref, bool] | None = None
        self.much: Quantity | None = None
        self.dealer: Ref | None = None
        self.compared: Condition | None = None
        self.causes: set[Kind] = set()
        self.kicked = False
        self.repeating = False
        self.has_a_kind = False
        self.setting = Setting()
        self.perhaps_later: list[Antecedent] = []
        self.made_if: dict[Condition, set[Ref]] = {}

    def bind(self, tree: Any) -> Any:
        sort: type = type(tree)
        if self.is_static and isinstance(tree, Effect) and not isinstance(tree, Continuous | Ability):
            with self.where(is_static=False):
                return _way(sort)(self, tree)
        return _way(sort)(self, tree)

    def parts(self, tree: Any) -> Any:
        """Bind the inside of one ability."""
        if isinstance(tree, Triggered):
            return WAYS[Triggered](self, tree)
        return map_children(tree, self.bind)

    def mention(self, ref: Ref, description: Filter) -> None:
        self.mentioned.append(Antecedent(ref, description, self.depth > 0))

    def resolve(self, pronoun: Pronoun, setting: Setting) -> Ref:
        """What a pronoun stands for, which is thereby mentioned again."""
        if self.is_spell and setting.needs in ("permanent", "creature"):
            setting = setting._replace(apart=(*setting.apart, THIS))
        found = antecedent_of(pronoun, self.mentioned, setting)
        is_each_player = found and found.member and pronoun.filter.noun == "player"
        if found and not is_each_player and any(found is it for it in self.perhaps_later):
            surely = [it for it in self.mentioned if not any(it is later for later in self.perhaps_later)]
            rival = antecedent_of(pronoun, surely, setting)
            if rival and rival.ref != found.ref and not (self.is_spell and rival.ref == THIS):
                found = rival if found.ref == THIS else None
        found = found or several_of(pronoun, [it for it in self.mentioned if it.ref in self.selections])
        if found is None or isinstance(found.ref, OutOfReach):
            raise Unbound
        self.meant.append(found)
        if not self.depth:
            self.mentioned.append(found._replace(in_passing=False, topic=False))
        return found.ref

    def revise(self, ref: Ref, /, **changes: Any) -> None:
        """Note what the text has just done to something."""
        self.mentioned = [it._replace(**changes) if it.ref == ref else it for it in self.mentioned]

    @contextmanager
    def passing(self) -> Iterator[None]:
        self.depth += 1
        yield
        self.depth -= 1

    @contextmanager
    def foremost(self, ref: Ref, description: Filter, member: bool = False) -> Iterator[Antecedent]:
        """Within the block, and only there, this can be referred to."""
        antecedent = Antecedent(ref, description, member=member)
        outer = any(it[:2] == antecedent[:2] for it in self.mentioned)
        self.mentioned.append(antecedent)
        yield antecedent
        self.mentioned = [it for it in self.mentioned if outer or it[:2] != antecedent[:2]]

    @contextmanager
    def where(self, **state: Any) -> Iterator[None]:
        """Some of the binder's state is otherwise within the block."""
        before = {name: getattr(self, name) for name in state}
        vars(self).update(state)
        yield
        vars(self).update(before)

    def latest(self, fits: Callable[[Antecedent], bool]) -> Ref | None:
        fitting = [antecedent for antecedent in self.mentioned if fits(antecedent)]
        fitting.sort(key=lambda antecedent: not antecedent.in_passing)
        return fitting[-1].ref if fitting else None


WAYS: dict[type, Callable[[Binder, Any], Any]] = {
    Ability: lambda binder, ability: bind(ability),
    object: lambda binder, tree: binder.parts(tree) if isinstance(tree, Node | tuple) else tree,
}
"""How each sort of node is bound. A sort that is not listed goes the way of its nearest base class."""


@cache
def _way(sort: type) -> Callable[[Binder, Any], Any]:
    return WAYS[Ability] if issubclass(sort, Triggered) else next(WAYS[base] for base in sort.__mro__ if base in WAYS)
