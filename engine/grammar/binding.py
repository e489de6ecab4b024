"""Binding pronouns, in a pass of their own: each goes to the most recent thing of a sort that fits its words.

The pass also labels every selection, says what "other" is other than, and puts a defined X in its place. What cannot
be bound leaves the ability unread.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple, TypeVar

from engine.model.abilities import Keyword, Triggered
from engine.model.amounts import Fixed, X
from engine.model.continuous import Affects, While
from engine.model.effects.flow import About, As, Delay, ForEach, If, Where
from engine.model.events import ROLES, Pattern
from engine.model.filters import ANYTHING, PLAYER, Among, AnyOf, ControlledBy, HasType, Lacks, Other, OwnedBy
from engine.model.node import Node, map_children, substitute, walk
from engine.model.references import (
    ACTOR,
    CANDIDATE,
    THIS,
    YOU,
    All,
    ControllerOf,
    Doer,
    Host,
    OwnerOf,
    Pronoun,
    Role,
    Same,
    Selection,
    Target,
    This,
    Within,
    is_player,
)
from engine.model.replacements import Replacement
from engine.model.terms import Ability, Effect, Filter, Quantity, Ref, Test
from engine.model.types import CARD_TYPES

T = TypeVar("T")


class Unbound(Exception):
    """A pronoun has nothing that it could stand for."""


class Antecedent(NamedTuple):
    """Something that has been mentioned. One that was mentioned `in_passing` is taken only if no other fits."""

    ref: Ref
    filter: Filter
    in_passing: bool = False


def bind(tree: T) -> T:
    """An ability with its pronouns bound. A keyword's were bound when it was defined."""
    bound: T = tree if isinstance(tree, Keyword) else Binder().parts(tree)
    return bound


class Binder:
    def __init__(self) -> None:
        self.mentioned: list[Antecedent] = []
        self.labels = 0
        self.depth = 0
        self.x: Quantity | None = None
        self.doer: tuple[Ref, bool] | None = None

    def bind(self, tree: Any) -> Any:
        return _way(type(tree))(self, tree)

    def parts(self, tree: Any) -> Any:
        """Bind the inside of one ability."""
        if isinstance(tree, Triggered):
            return _reaction(self, tree)
        return map_children(tree, self.bind)

    def mention(self, ref: Ref, description: Filter) -> None:
        self.mentioned.append(Antecedent(ref, description, self.depth > 0))

    @contextmanager
    def passing(self) -> Iterator[None]:
        self.depth += 1
        yield
        self.depth -= 1

    @contextmanager
    def foremost(self, ref: Ref, description: Filter) -> Iterator[None]:
        """Within the block, and only there, this can be referred to."""
        antecedent = Antecedent(ref, description)
        self.mentioned.append(antecedent)
        yield
        self.mentioned = [other for other in self.mentioned if other is not antecedent]

    def latest(self, fits: Callable[[Antecedent], bool]) -> Ref | None:
        fitting = [antecedent for antecedent in self.mentioned if fits(antecedent)]
        fitting.sort(key=lambda antecedent: not antecedent.in_passing)
        return fitting[-1].ref if fitting else None


def _card_types(description: Filter) -> set[str]:
    named = (test for test in walk(description.tests, (Ref, Lacks)) if isinstance(test, HasType))
    return {test.word for test in named} & CARD_TYPES


def _fits(words: Filter, antecedent: Antecedent) -> bool:
    thing = antecedent.filter
    either_sort = thing.noun == "anything" and any(isinstance(test, AnyOf) for test in thing.tests)
    if words.noun == "player":
        return thing.noun == "player" and (not thing.plural or words.plural or not words.tests)
    if words == ANYTHING.but(plural=True):
        return thing.plural or thing.noun == "player"
    if thing.noun == "player" or words.plural != thing.plural and not either_sort:
        return False
    if words == ANYTHING:
        return True
    if antecedent.ref == THIS:
        return False
    if words.noun in ("spell", "ability") and thing.noun == "permanent":
        return False
    said, known = _card_types(words), _card_types(thing)
    return not (said and known) or bool(said & known) or either_sort


def _pronoun(binder: Binder, pronoun: Pronoun) -> Ref:
    words = pronoun.filter
    # "That creature" after "target artifact" is no match, but after "target permanent" it is, if nothing says creature.
    said = _card_types(words)
    found = binder.latest(lambda it: _fits(words, it) and not it.in_passing and bool(said & _card_types(it.filter)))
    found = found or binder.latest(lambda it: _fits(words, it))
    if found is None:
        raise Unbound
    return found


def _selection(binder: Binder, selection: Selection) -> Ref:
    with binder.passing():
        bound: Selection = binder.parts(selection)
    binder.labels += 1
    same = Same(binder.labels)
    if isinstance(bound, Target) or not binder.depth:
        _mention_with_players(binder, same, selection.filter)
    return bound.but(label=binder.labels)


def _mention_with_players(binder: Binder, ref: Ref, description: Filter) -> None:
    """ "A creature an opponent controls" brings in both the creature and "that player"."""
    for test in description.tests:
        if isinstance(test, ControlledBy | OwnedBy) and isinstance(test.who, Selection):
            player = ControllerOf(ref) if isinstance(test, ControlledBy) else OwnerOf(ref)
            if not isinstance(test.who, Target):
                binder.mentioned.append(Antecedent(player, PLAYER))
    binder.mentioned.append(Antecedent(ref, description))


def _plain_ref(binder: Binder, ref: Ref) -> Ref:
    with binder.passing():
        bound: Ref = binder.parts(ref)
    if isinstance(ref, This | Host | Within):
        binder.mention(bound.what if isinstance(bound, Within) else bound, ANYTHING)
    elif is_player(ref) and ref not in (YOU, ACTOR):
        binder.mention(bound, PLAYER)
    return bound


def _other(binder: Binder, _: Other) -> Test:
    def is_one_permanent(it: Antecedent) -> bool:
        return not it.in_passing and not it.filter.plural and it.filter.noun in ("permanent", "anything")

    return Lacks(Among(binder.latest(is_one_permanent) or THIS))


def _in_passing(binder: Binder, node: Node) -> Any:
    with binder.passing():
        return binder.parts(node)


def _effect(binder: Binder, effect: Effect) -> Any:
    bound = binder.parts(effect)
    if left := bound.leaves():
        binder.mention(*left)
    return bound


def _as(binder: Binder, effect: As) -> Effect:
    who = binder.bind(effect.who)
    with binder.foremost(ACTOR, PLAYER):
        return As(who, binder.bind(effect.effect))


def _about(binder: Binder, about: About) -> Any:
    outer, binder.doer = binder.doer, (binder.bind(about.what), False)
    bound = binder.bind(about.effect)
    binder.doer = outer
    return bound


def _doer(binder: Binder, _: Doer) -> Ref:
    """The subject is selected by its first verb; the later ones refer back to it."""
    if binder.doer is None:
        raise Unbound
    ref, used = binder.doer
    binder.doer = ref, True
    return Same(ref.label) if used and isinstance(ref, Selection) else ref


def _if(binder: Binder, effect: If) -> Effect:
    if not effect.trailing:
        return binder.parts(effect)  # type: ignore[no-any-return]
    then = binder.bind(effect.then)
    return If(binder.bind(effect.condition), then, effect.otherwise and binder.bind(effect.otherwise))


def _while(binder: Binder, effect: While) -> Any:
    if not effect.trailing:
        return binder.parts(effect)
    inner = binder.bind(effect.effect)
    return While(binder.bind(effect.condition), inner)


def _for_each(binder: Binder, effect: ForEach) -> Effect:
    what = binder.bind(effect.what)
    with binder.foremost(Same(what.label), what.filter.but(plural=False)):
        return ForEach(what, binder.bind(effect.effect))


def _affects(binder: Binder, effect: Affects) -> Affects:
    what = binder.bind(effect.what)
    if not isinstance(what, All):
        return Affects(what, binder.bind(effect.parts))
    with binder.foremost(CANDIDATE, what.filter.but(plural=False)):
        return Affects(what, binder.bind(effect.parts))


def _where(binder: Binder, where: Where) -> Any:
    binder.x = None
    body = binder.bind(where.body)
    with binder.passing():
        binder.x = Fixed(binder.bind(where.amount))
    return substitute(body, X(), binder.x)


def _reaction(binder: Binder, node: Triggered | Delay | Replacement) -> Any:
    """The parties to the event come into the text first, and its sentence's subject is the most prominent."""
    field = "pattern" if isinstance(node, Replacement) else "patterns"
    written = getattr(node, field)
    with binder.passing():
        patterns = binder.bind(written)
    first: Pattern = patterns if isinstance(patterns, Pattern) else patterns[0]
    for role in sorted(ROLES, key=lambda role: role == first.lead):
        party = getattr(first, role)
        if isinstance(party, Selection) and not isinstance(party, Target):
            several = first.together and party.filter.plural and party.filter.noun != "player"
            _mention_with_players(binder, Role(role), party.filter.but(plural=several))
        elif isinstance(party, This | Host):
            binder.mentioned.append(Antecedent(party, ANYTHING))
        elif party is not None and party != YOU:
            binder.mentioned.append(Antecedent(Role(role), PLAYER if is_player(party) else ANYTHING))
    return map_children(node, lambda part: patterns if part is written else binder.bind(part))


WAYS: dict[type, Callable[[Binder, Any], Any]] = {
    Pronoun: _pronoun,
    Selection: _selection,
    Doer: _doer,
    Ref: _plain_ref,
    Other: _other,
    X: lambda binder, x: binder.x or x,
    Quantity: _in_passing,
    Test: _in_passing,
    As: _as,
    About: _about,
    If: _if,
    While: _while,
    ForEach: _for_each,
    Where: _where,
    Affects: _affects,
    Delay: _reaction,
    Replacement: _reaction,
    Effect: _effect,
    Ability: lambda binder, ability: bind(ability),
    object: lambda binder, tree: binder.parts(tree) if isinstance(tree, Node | tuple) else tree,
}
"""How each sort of node is bound. A sort that is not listed goes the way of its nearest base class."""


@cache
def _way(sort: type) -> Callable[[Binder, Any], Any]:
    return next(WAYS[base] for base in sort.__mro__ if base in WAYS)
