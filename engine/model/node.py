"""The frozen tree that all of the vocabulary is made of, and the two ways to go through one."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import is_
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, dataclass_transform

import msgspec

from engine.model.memos import memo

T = TypeVar("T")

if TYPE_CHECKING:

    @dataclass_transform(frozen_default=True)
    class _Frozen:
        __struct_fields__: ClassVar[tuple[str, ...]]
        __struct_defaults__: ClassVar[tuple[object, ...]]

else:
    # A Struct is declared, built, hashed and compared several times faster than a dataclass.
    class _Frozen(msgspec.Struct, frozen=True, cache_hash=True, repr_omit_defaults=True):
        pass


_replace: Callable[..., Any] = msgspec.structs.replace
_values: Callable[..., tuple[Any, ...]] = msgspec.structs.astuple


class Node(_Frozen):
    """A piece of meaning. Declare its fields in the order of the words, for pronouns are bound in that order."""

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        changed: Self = _replace(self, **changes)
        return changed


_TREES = (Node, tuple)


def children(tree: object) -> tuple[Any, ...]:
    if isinstance(tree, Node):
        return _values(tree)
    return tree if isinstance(tree, tuple) else ()


def walk(tree: object, stop: type | tuple[type, ...] = ()) -> Iterator[Node]:
    """Every node of a tree in reading order, without going inside the descendants of type `stop`."""
    return iter(_nodes(tree, stop) if isinstance(tree, _TREES) else ())


@memo
def _nodes(tree: object, stop: type | tuple[type, ...]) -> list[Node]:
    """Three walks in four are of a tree that the same ruling has walked before."""
    found = [tree] if isinstance(tree, Node) else []
    _gather(children(tree), _ways_in(stop), found)
    return found


class _WaysIn(dict[type, int]):
    """What a walk does with each type of part. Looking that up is several times faster than `isinstance`."""

    def __init__(self, stop: type | tuple[type, ...]) -> None:
        self._stop = stop

    def __missing__(self, kind: type) -> int:
        if issubclass(kind, Node):
            self[kind] = _TAKE if issubclass(kind, self._stop) else _ENTER
        else:
            self[kind] = _UNPACK if issubclass(kind, tuple) else 0
        return self[kind]


_ENTER, _TAKE, _UNPACK = 1, 2, 3
_ways_in = cache(_WaysIn)


def _gather(parts: tuple[Any, ...], ways: _WaysIn, found: list[Node]) -> None:
    for part in parts:
        if part and (way := ways[type(part)]):
            if way == _UNPACK:
                _gather(part, ways, found)
            else:
                found.append(part)
                if way == _ENTER:
                    _gather(_values(part), ways, found)


def map_children(tree: T, change: Callable[[Any], Any]) -> T:
    """The same node or tuple, with `change` applied to each part that is itself a node or a tuple."""
    if isinstance(tree, tuple):
        return tuple([change(part) if isinstance(part, _TREES) else part for part in tree])  # type: ignore[return-value]
    rebuilt: Any = type(tree)(*[change(part) if part and isinstance(part, _TREES) else part for part in _values(tree)])
    return rebuilt  # type: ignore[no-any-return]


def substitute(tree: T, old: Node, new: Any) -> T:
    """The tree with every `old` replaced by `new`."""
    if tree == old:
        return new  # type: ignore[no-any-return]
    parts, ways = children(tree), _ways_in(())
    changed = [substitute(part, old, new) if part and ways[type(part)] else part for part in parts]
    if all(map(is_, parts, changed)):
        return tree
    return tuple(changed) if isinstance(tree, tuple) else type(tree)(*changed)  # type: ignore[return-value]


def unusual_fields(node: Node) -> set[str]:
    """The names of the fields that have no default, or are not at it."""
    names, defaults = node.__struct_fields__, node.__struct_defaults__
    parts = zip(names, _values(node), (msgspec.NODEFAULT,) * (len(names) - len(defaults)) + defaults, strict=True)
    return {name for name, value, default in parts if value != default}
