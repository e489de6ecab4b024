"""`functools.singledispatch` behind a plain cache. Its own has weak references, and costs more than most handlers."""

from collections.abc import Callable
from functools import cache, singledispatch, update_wrapper
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from functools import _SingleDispatchCallable

T = TypeVar("T")


def by_kind(default: Callable[..., T]) -> "_SingleDispatchCallable[T]":
    generic = singledispatch(default)
    handler_for: Any = cache(generic.dispatch)

    def call(*arguments: Any) -> T:
        return handler_for(type(arguments[0]))(*arguments)  # type: ignore[no-any-return]

    def register(*arguments: Any) -> Any:
        handler_for.cache_clear()
        return generic.register(*arguments)

    wrapper: Any = update_wrapper(call, generic)
    wrapper.register = register
    return wrapper  # type: ignore[no-any-return]
