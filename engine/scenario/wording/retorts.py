"""A response that only a conjunction marks as one: "he casts it, but I flash in Hushwing Gryff"."""

from engine.model.abilities import Keyword
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Filter
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.statements import Expected, InResponse, Meant, Play, Use
from engine.scenario.wording.joining import Told, recapped, within


def _has_flash(use: Use) -> bool:
    return any(isinstance(it, Keyword) and it.name == "flash" for it in text_in(use.what))


def is_fast(use: Use) -> bool:
    """Whether it can be made at any time, as far as its card tells."""
    is_an_instant = "instant" in types_of(getattr(use.what, "filter", Filter()))
    return is_an_instant or _has_flash(use) or not (isinstance(use, Play) or is_a_spell(use.what))


def _retort(story: Told, told: Told) -> Use | None:
    """Another player's play that follows one. What is aimed at something may have waited for that to be there."""
    first, second = next((it for it in reversed(story) if not isinstance(it, Meant | Expected)), None), told[0]
    if not isinstance(first, Use) or not isinstance(second, Use) or len({first.who, second.who, None}) < 3:
        return None
    return None if any(isinstance(it, Target) for it in walk(text_in(second.what))) else second


def _countered_by(story: Told, told: Told) -> Told | None:
    """An instant is tried both ways without this."""
    return (*story, InResponse(), *told) if (use := _retort(story, told)) and _has_flash(use) else None


def _prompted_by(told: Told, story: Told) -> Told | None:
    return (*recapped(story), InResponse(), *told) if (use := _retort(story, told)) and is_fast(use) else None


phrase("story", "{story} [,] but {told}", _countered_by, cost=-1)
phrase("story", "{told} [,] (as|just as|when) {told}", _prompted_by)
phrase("moves", "{moves} [,] (both|all) in response", lambda moves: within((InResponse(),), moves), cost=-3)
