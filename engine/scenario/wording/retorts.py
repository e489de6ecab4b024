"""A response that only a conjunction marks as one: "he casts it, but I flash in Hushwing Gryff"."""

from engine.grammar.references import IT
from engine.model.abilities import Keyword
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Filter
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.statements import Activate, Expected, InResponse, Meant, Play, Use
from engine.scenario.wording.joining import Told, recapped, within


def _last_play(story: Told) -> Use | None:
    last = next((it for it in reversed(story) if not isinstance(it, Meant | Expected)), None)
    return last if isinstance(last, Use) and last.who else None


def _is_a_retort(story: Told, told: Told) -> bool:
    """Another player's play follows, and it is one that can be made at any time and needs no new permanent."""
    first, second = _last_play(story), told[0]
    if not first or not isinstance(second, Use) or second.who in (None, first.who):
        return False
    is_of_a_permanent = not (isinstance(first, Activate) or is_a_spell(first.what))
    has_flash = any(isinstance(it, Keyword) and it.name == "flash" for it in text_in(second.what))
    is_an_instant = "instant" in types_of(getattr(second.what, "filter", Filter()))
    is_fast = isinstance(second, Activate) or has_flash or is_an_instant
    return is_fast and not (is_of_a_permanent and (second.said("target") or second.said("effect")))


def _countered_by(story: Told, told: Told) -> Told | None:
    """What sweeps away a permanent that has just been cast has waited for it."""
    first, second = _last_play(story), told[0]
    may_wait = (
        first and isinstance(first, Play) and not is_a_spell(first.what) and is_a_spell(getattr(second, "what", IT))
    )
    return (*story, InResponse(), *told) if _is_a_retort(story, told) and not may_wait else None


def _prompted_by(told: Told, story: Told) -> Told | None:
    """ "When he casts a creature, I kill it" is after it has resolved, and only its words say at what."""
    is_aimed = any(isinstance(it, Target) for it in walk(text_in(getattr(told[0], "what", IT))))
    return (*recapped(story), InResponse(), *told) if _is_a_retort(story, told) and not is_aimed else None


phrase("story", "{story} [,] but {told}", _countered_by, cost=-1)
phrase("story", "{told} [,] (as|just as|when) {told}", _prompted_by)
phrase("moves", "{moves} [,] (both|all) in response", lambda moves: within((InResponse(),), moves), cost=-3)
