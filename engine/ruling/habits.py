"""A choice that comes up again and again, such as the target of each of twenty triggers."""

from collections.abc import Sequence
from typing import Any

from engine.game.choices import Choice
from engine.game.objects import GameObject

Made = Sequence[tuple[Choice, Any]]


def habitual(choice: Choice, options: Sequence[Any], tried: Made, made: Made) -> list[Any]:
    """The option that goes by habit, if one does. Of the choices `made` so far, those `tried` were left open.

    The first two are tried every way and the rest take after them by turns, which covers all, none and some. For a
    color of mana one is enough.
    """
    if not choice.who or not choice.source or not tried:
        return []
    free = 1 if choice.topic == "mana" else 2
    taken = [option for earlier, option in tried if _is_the_same(earlier, choice)]
    if len(taken) < free:
        return []
    habit = taken[sum(_is_the_same(earlier, choice) for earlier, _ in made) % free]
    return [habit] if habit in options else []


def _is_the_same(one: Choice, other: Choice) -> bool:
    return one.topic == other.topic and one.who is other.who and _asker(one.source) == _asker(other.source)


def _asker(source: GameObject | None) -> object:
    """Each trigger and each copy is an object of its own, but the text that asks is the same."""
    return source and (source.ability or source.base.name)
