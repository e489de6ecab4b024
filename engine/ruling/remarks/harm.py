"""Remarks on what is harmed, or spared."""

from collections.abc import Iterator

from engine.game.events import Event
from engine.game.trace import Note, listed
from engine.model.amounts import History
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities, lineage
from engine.ruling.remarks import before, incidental, remark, remarked

NOT_A_TARGET = Citation("115.10a", "just because object")
NOT_DURING_RESOLUTION = Citation("704.4", "unlike triggered")
FACE_DOWN = Citation("708.2", "face down spells no listed copiable")
TAPPED_IN_COMBAT = Citation("506.4b", "tapping untapping already declared")
_GUARDS = ("hexproof", "shroud", "ward", "protection")
_OF_DAMAGE = ("deathtouch", "infect", "lifelink", "wither")
_HARMS = (Kind.DESTROY, Kind.SACRIFICE, Kind.MOVE, Kind.DAMAGE, Kind.ADD_COUNTERS, Kind.TAP)


@remarked
def _untargeted(event: Event) -> Iterator[Note]:
    victim, context = event.object, event.context
    if event.kind not in _HARMS or event.parent or victim.zone is not Zone.BATTLEFIELD or event.enters:
        return
    if not context or context.paying or context.source is victim:
        return
    guards = [it for it in _GUARDS if victim.has(it) and (it, event.kind) != ("protection", Kind.DAMAGE)]
    guards = [it for it in guards if it == "shroud" or context.controller is not victim.controller]
    aimed = [it.subject for it in before(event) if it.kind is Kind.TARGET and it.subject]
    if guards and victim.identity not in identities(aimed):
        yield remark(f"{context.source} does not target {victim}, so {guards[0]} is no help.", [victim], NOT_A_TARGET)


@remarked
def _undestroyed(event: Event) -> Iterator[Note]:
    found = event.object
    leaves = event.origin is Zone.BATTLEFIELD and event.destination in (Zone.GRAVEYARD, Zone.EXILE)
    if not leaves or any(it.kind is Kind.DESTROY for it in lineage(event)):
        return
    if found.has("indestructible"):
        yield remark(
            f"{found} is not destroyed, so indestructible is no help.", [found], Rule.ONLY_DESTROY, Rule.INDESTRUCTIBLE
        )
    elif found.counters["shield"]:
        yield remark(f"{found} is not destroyed, so a shield counter is no help.", [found], Rule.SHIELD_COUNTER)


@remarked
def _destroyed_by_the_rules(event: Event) -> Iterator[Note]:
    if event.kind is Kind.DESTROY and not event.context and event.object.counters["shield"]:
        text = f"A shield counter stops only an effect from destroying {event.object}, not a state-based action."
        yield remark(text, [event.object], Rule.SHIELD_COUNTER)


@remarked
def _face_down(event: Event) -> Iterator[Note]:
    found = event.object
    if event.origin is not Zone.BATTLEFIELD or not (found.face_down and found.card and found.base.abilities):
        return
    if not any(it.kind is Kind.TRIGGER and it.source is event.result for it in found.game.log):
        yield remark(f"{found} is face down as it leaves, so it has none of its card's abilities.", [found], FACE_DOWN)


@remarked
@incidental
def _damage_remained(event: Event) -> Iterator[Note]:
    earlier = before(event) if Rule.LETHAL_DAMAGE in event.rules and not event.parent else []
    blows = [at for at, it in enumerate(earlier) if it.kind is Kind.DAMAGE and it.subject is event.subject]
    if blows and any(it.kind is Kind.RESOLVE for it in earlier[blows[0] :]):
        yield remark(f"Damage stays marked on {event.subject} all turn.", [event.object], Rule.MARKED_DAMAGE)


@remarked
def _outgrew_the_damage(event: Event) -> Iterator[Note]:
    found = event.object
    if event.kind is not Kind.DAMAGE or not event.before or not found.exists or found.traits.unknown:
        return
    marked, _, traits = event.before
    if (
        "creature" in traits.types
        and (traits.toughness or 0) <= marked + event.amount == found.damage < found.toughness
    ):
        text = f"State-based actions are checked only afterwards, when {found} has toughness {found.toughness}."
        yield remark(text, [found], Rule.STATE_BASED)


@remarked
def _spared_mid_resolution(event: Event) -> Iterator[Note]:
    view = event.view if event.context and event.kind in (Kind.MOVE, Kind.DISCARD) else None
    for found, traits in view.traits.items() if view else ():
        is_a_creature = found.zone is Zone.BATTLEFIELD and "creature" in traits.types and not traits.unknown
        is_spared = found.exists and found is not event.result
        if is_a_creature and is_spared and (traits.toughness or 0) <= 0 < (found.traits.toughness or 0):
            text = f"{found} has no toughness for a moment, but state-based actions are not checked then."
            yield remark(text, [found], NOT_DURING_RESOLUTION, Rule.STATE_BASED)


@remarked
def _struck_first(event: Event) -> Iterator[Note]:
    found = event.object
    if event.kind is not Kind.DESTROY or not event.why:
        return
    earlier = before(event)
    steps = [it.detail for it in earlier if it.kind is Kind.BEGIN]
    blows = [it for it in earlier if it.kind is Kind.DAMAGE and "combat" in it.tags]
    killers = [it.source for it in blows if it.subject is found and it.source]
    if steps[-1:] == [Step.FIRST_STRIKE] and killers and all(it.source is not found for it in blows):
        text = f"{found} is destroyed by first-strike damage before it can deal any."
        yield remark(text, [found, *killers], Rule.FIRST_STRIKE_STEP)


@remarked
def _dealt_from_beyond(event: Event) -> Iterator[Note]:
    source = event.source
    if event.kind is not Kind.DAMAGE or not source or source.exists or source.zone is not Zone.BATTLEFIELD:
        return
    has_left = any(it.kind is Kind.MOVE and it.subject is source for it in before(event))
    if has_left and (keywords := [it for it in _OF_DAMAGE if source.has(it)]):
        text = f"{source} has left the battlefield, and deals the damage as it last was, with {listed(keywords)}."
        yield remark(text, event.parties, Rule.LAST_KNOWN)


@remarked
def _undamaged(event: Event) -> Iterator[Note]:
    """A card that asks whether a player was dealt damage, when that player has only lost life."""
    found = event.object
    if not (event.enters or event.kind is Kind.CAST):
        return
    if any(isinstance(it, History) and it.pattern.kind is Kind.DAMAGE for it in walk(found.base.abilities)):
        earlier = {it.kind for it in before(event)}
        if Kind.LOSE_LIFE in earlier and Kind.DAMAGE not in earlier:
            yield remark("To lose life is not to be dealt damage.", [found], Rule.LIFE_CHANGE, Rule.DAMAGE_TO_PLAYER)


@remarked
def _cancelled(event: Event) -> Iterator[Note]:
    if Rule.COUNTERS_CANCEL in event.rules:
        text = f"The +1/+1 and -1/-1 counters on {event.subject} cancel out in pairs, as a state-based action."
        yield remark(text, [event.object], Rule.COUNTERS_CANCEL)


@remarked
def _still_blocked(event: Event) -> Iterator[Note]:
    blocker = event.object
    for attacker in (blocker.blocking or ()) if event.origin is Zone.BATTLEFIELD else ():
        has_fought = any(it.kind is Kind.DAMAGE and "combat" in it.tags for it in before(event))
        is_alone = not any(attacker in (it.blocking or ()) for it in blocker.game.battlefield)
        is_said = any(Rule.STAYS_BLOCKED in it.rules and not it.event for it in blocker.game.trace)
        if attacker.attacking and is_alone and not (has_fought or is_said):
            yield remark(f"{attacker} stays blocked, though its blocker is gone.", [attacker], Rule.STAYS_BLOCKED)


@remarked
def _tapped_in_combat(event: Event) -> Iterator[Note]:
    found = event.object
    if event.kind not in (Kind.TAP, Kind.UNTAP) or not event.context:
        return
    role = Kind.BLOCK if event.kind is Kind.TAP else Kind.ATTACK
    earlier = before(event)
    is_declared = any(it.kind is role and it.subject is found for it in earlier)
    blows = [it for it in found.game.log if it.kind is Kind.DAMAGE and "combat" in it.tags and it.source is found]
    if is_declared and blows and blows[0] not in earlier:
        text = f"{found} stays in combat and deals its damage, {'un' * (role is Kind.ATTACK)}tapped though it is."
        yield remark(text, blows[0].parties, TAPPED_IN_COMBAT)
