"""Caches whose keys may name objects. Each such key keeps a whole game alive, so they last for one ruling only."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])

_CLEARERS: list[Callable[[], None]] = []


def memo(function: F) -> F:
    cached = lru_cache(maxsize=4096)(function)
    _CLEARERS.append(cached.cache_clear)
    return cast(F, cached)


def forget_memos() -> None:
    for clear in _CLEARERS:
        clear()
