"""Resolving a state that is put down to a card. The card is put in place or used, and the state must come of it."""

from engine.model.abilities import Activated, Keyword, Spell, Static, Triggered, spelled_out
from engine.model.continuous import Affects, BecomeCopy
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply, Delay
from engine.model.effects.keyword_actions import Act, Proliferate
from engine.model.effects.permanents import Regenerate, TurnOver
from engine.model.events import ENTERS
from engine.model.filters import Quality
from engine.model.node import Node, walk
from engine.model.references import THIS, Target
from engine.model.terms import Ability, Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Bearing, Copying, MadeACopy, Regenerating, Veiled, Wearing, card_in
from engine.scenario.discourse import Discourse, entities_in, with_its_kind
from engine.scenario.facts import IsByNow, Owing
from engine.scenario.likeness import types_of
from engine.scenario.referring import resolved, resolved_all, things
from engine.scenario.resolvers.aims import description_of, is_a_spell, text_of
from engine.scenario.scenario import Entity, Statement
from engine.scenario.statements import Afterwards, Has, Is, Play, Use, Wish

Told = tuple[Statement, ...]


@resolved.register
def _(state: Owing, discourse: Discourse) -> Told:
    what = things(state.what, discourse, None, Zone.BATTLEFIELD)
    if not isinstance(what, Entity):
        return (IsByNow(what, resolved(state.tests, discourse)),)
    if len(state.causes) == 1 and (marks := _left_behind(state.tests, state.causes[0], discourse)):
        still_there = [Has(None, it.what, Zone.BATTLEFIELD) for it in state.causes if _may_have_stayed(it, discourse)]
        return resolved_all((*still_there, Is(what, marks)), discourse)
    told = tuple(
        it for cause in state.causes for it in resolved_all(_bringing_about(cause, what, discourse), discourse)
    )
    description = discourse.items[what.number].description
    tests = tuple(with_its_kind(test, description) for test in resolved(state.tests, discourse))
    discourse.mention(discourse.mention(what))
    return (*told, *([Afterwards()] if told else ()), IsByNow(what, tests))


def _abilities(cause: Use, discourse: Discourse) -> list[Ability]:
    text = (it for it in text_of(cause.what, discourse) if isinstance(it, Ability))
    return [it for it, _ in spelled_out(text) if not isinstance(it, Keyword)]


def _left_behind(tests: tuple[Test, ...], cause: Use, discourse: Discourse) -> tuple[Test, ...] | None:
    """Counters, being face down and being a copy need no playing out if the card leaves nothing else behind."""
    abilities, named = _abilities(cause, discourse), card_in(description_of(cause.what, discourse))
    if len(tests) == 1 and isinstance(copying := tests[0], Copying):
        is_so = named and any(isinstance(it, Apply) and _has(it, BecomeCopy) for it in walk(tuple(abilities)))
        place = cause.which if isinstance(cause.which, int) else None
        return (MadeACopy(copying, named, place),) if named and is_so else None
    if tests == (Regenerating(),):
        return tests if _has(tuple(abilities), Regenerate) else None
    if all(isinstance(test, Bearing) for test in tests):
        giving = tuple(it for it in abilities if _has(it, AddCounters, Proliferate))
        return tests if giving and not _has(giving, Apply, Delay) else None
    if tests != (Quality("face-down"),):
        return None
    nodes = list(walk(tuple(abilities)))
    ways = {it.name.removesuffix(" dread") for it in nodes if isinstance(it, Act)} & {"manifest", "cloak"}
    ways |= {"" for it in nodes if isinstance(it, TurnOver) and it.face_down and not it.guise}
    return (*tests, Veiled(ways.pop())) if len(ways) == 1 else None


def _may_have_stayed(cause: Use, discourse: Discourse) -> bool:
    words = getattr(cause.what, "filter", Filter())
    is_another = bool(words.tests) and not is_a_spell(cause.what)
    return is_another and not discourse.known(words) and discourse.settle([True, False])


def _bringing_about(cause: Use, what: Entity, discourse: Discourse) -> Told:
    """A static ability needs only to be there. Any other is used, on the thing if it targets."""
    words, abilities = getattr(cause.what, "filter", Filter()), _abilities(cause, discourse)
    if not words.tests or what in discourse.known(words):
        return _of_itself(cause, what, discourse)
    if not types_of(words).isdisjoint(("aura", "equipment")):
        return (Is(what, (Wearing(cause.what),)),)
    aimed = [it for it in abilities if _has(it, Target) and _has(it, Apply, Act, AddCounters)]
    if not (aimed or cause.which) and any(map(_affects_others, abilities)) and not _has(tuple(abilities), Apply):
        return (Has(None, cause.what, Zone.BATTLEFIELD),)
    if aimed:
        return (cause.but(wishes=(*cause.wishes, Wish("target", what))),)
    if not cause.which and any(isinstance(it, Spell) or _is_on_entering(it) for it in abilities):
        return (Play(None, cause.what),)
    if any(isinstance(it, Activated) for it in abilities):
        return (cause,)
    raise Unresolved("Tell how that card made it so, in the order in which it happened.")


def _of_itself(cause: Use, what: Ref, discourse: Discourse) -> Told:
    own = cause.but(what=what)
    is_used = any(isinstance(it, Activated) and _has(it, Apply, Act, AddCounters) for it in _abilities(own, discourse))
    return (own,) if entities_in(what) and (is_used or cause.which) else ()


def _has(tree: object, *sorts: type[Node]) -> bool:
    return any(isinstance(node, sorts) for node in walk(tree))


def _affects_others(ability: Ability) -> bool:
    return isinstance(ability, Static) and any(isinstance(it, Affects) and it.what != THIS for it in walk(ability))


def _is_on_entering(ability: Ability) -> bool:
    return isinstance(ability, Static | Triggered) and ENTERS.about(THIS) in walk(ability)
