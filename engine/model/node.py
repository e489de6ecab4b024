"""The frozen tree that all of the vocabulary is made of, and the two ways to go through one."""

from collections.abc import Callable, Iterator
from operator import is_
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, dataclass_transform

import msgspec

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


_LEAVES = frozenset([type(None), str, int, bool])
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
    pending = [tree]
    while pending:
        item = pending.pop()
        if type(item) in _LEAVES:
            continue
        if isinstance(item, Node):
            yield item
            if not stop or item is tree or not isinstance(item, stop):
                pending += _values(item)[::-1]
        elif isinstance(item, tuple):
            pending += item[::-1]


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
    parts = children(tree)
    changed = [part if type(part) in _LEAVES else substitute(part, old, new) for part in parts]
    if all(map(is_, parts, changed)):
        return tree
    return tuple(changed) if isinstance(tree, tuple) else type(tree)(*changed)  # type: ignore[return-value]


def unusual_fields(node: Node) -> set[str]:
    """The names of the fields that have no default, or are not at it."""
    defaults = dict(zip(node.__struct_fields__[::-1], node.__struct_defaults__[::-1], strict=False))
    return {name for name in node.__struct_fields__ if name not in defaults or getattr(node, name) != defaults[name]}
