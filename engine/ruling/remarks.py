"""What a judge would point out: the rules that an answer turns on although the game never had to stop and apply them.

Each remark is read off the log once play is over, and is made only of the things that the answer is about.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.game.changes import Layer
from engine.game.events import Event
from engine.game.layers import Row
from engine.game.objects import GameObject, Thing
from engine.game.state import Game
from engine.game.trace import Note, capitalised
from engine.model.abilities import Triggered, spelled_out
from engine.model.amounts import Stat
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import Replacement
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities, lineage

NOT_A_TARGET = Citation("115.10a", "just because object")
X_IN_MANA_VALUE = Citation("202.3e", "when calculating x chosen")
NO_MANA_COST = Citation("202.3a", "mana value no melded")
AT_ONCE_ON_ENTERING = Citation("611.3c", "continuous effects simultaneously")
TRIGGERS_LOOK_AFTERWARDS = Citation("603.10", "normally objects exist")
EQUIPMENT_CONTROL = Citation("301.5d", "equipment controller separate")
AURA_CONTROL = Citation("303.4e", "aura controller separate")
HASTE = Citation("702.10b", "creature haste attack")
NOT_DURING_RESOLUTION = Citation("704.4", "unlike triggered")
FACE_DOWN = Citation("708.2", "face down spells no listed copiable")

_GUARDS = ("hexproof", "shroud", "ward", "protection")
_HARMS = (Kind.DESTROY, Kind.SACRIFICE, Kind.MOVE, Kind.DAMAGE, Kind.ADD_COUNTERS, Kind.TAP)


class Remark(NamedTuple):
    """It is told after `event`."""

    note: Note
    event: Event


def remarks(game: Game, about: Sequence[Thing]) -> list[Remark]:
    marks = identities(about)
    found = (
        Remark(note, event)
        for event in game.log
        if isinstance(event.subject, GameObject)
        for rule in _REMARKS
        for note in rule(event)
        if marks & identities(note.things)
    )
    return list({remark.note.text: remark for remark in found}.values())


def _remark(text: str, things: Sequence[Thing], *rules: Citation) -> Note:
    return Note(capitalised(text), rules, tuple(things))


def _before(event: Event) -> list[Event]:
    log = event.object.game.log
    return log[: log.index(event)]


def _untargeted(event: Event) -> Iterator[Note]:
    victim, context = event.object, event.context
    if event.kind not in _HARMS or event.parent or victim.zone is not Zone.BATTLEFIELD or event.enters:
        return
    if not context or context.paying or context.controller is victim.controller:
        return
    guards = [it for it in _GUARDS if victim.has(it) and (it, event.kind) != ("protection", Kind.DAMAGE)]
    aimed = [it.subject for it in _before(event) if it.kind is Kind.TARGET and it.subject]
    if guards and victim.identity not in identities(aimed):
        yield _remark(f"{context.source} does not target {victim}, so {guards[0]} is no help.", [victim], NOT_A_TARGET)


def _undestroyed(event: Event) -> Iterator[Note]:
    found = event.object
    leaves = event.origin is Zone.BATTLEFIELD and event.destination in (Zone.GRAVEYARD, Zone.EXILE)
    if not leaves or any(it.kind is Kind.DESTROY for it in lineage(event)):
        return
    if found.has("indestructible"):
        yield _remark(
            "That is not destruction, so indestructible is no help.", [found], Rule.ONLY_DESTROY, Rule.INDESTRUCTIBLE
        )
    elif found.counters["shield"]:
        yield _remark("That is not destruction, so a shield counter is no help.", [found], Rule.SHIELD_COUNTER)


def _mana_value(event: Event) -> Iterator[Note]:
    found, traits = event.object, event.object.traits
    if not event.context or found.ability or found.zone is Zone.STACK or event.context.source is found:
        return
    if event.kind is Kind.CREATE or traits.unknown or traits.mana_cost and "X" not in traits.mana_cost:
        return
    if any(isinstance(it, Stat) and it.name == "mana value" for it in walk(event.context.source.base.abilities)):
        if traits.mana_cost:
            text = f"X is 0 off the stack, so the mana value of {found} is {traits.mana_value}."
            yield _remark(text, [found], X_IN_MANA_VALUE)
        elif not traits.mana_value:
            yield _remark(f"{found} has no mana cost, so its mana value is 0.", [found], NO_MANA_COST)


def _returned(event: Event) -> Iterator[Note]:
    exits = (
        (it.object for it in _before(event) if it.origin is Zone.BATTLEFIELD)
        if event.enters and event.origin is not Zone.STACK
        else ()
    )
    if any(it.identity == event.object.identity for it in exits):
        text = f"{event.subject} comes back as a new object, with no memory of what it was."
        yield _remark(text, [event.object], Rule.NEW_OBJECT)


def _fit_to_attack(event: Event) -> Iterator[Note]:
    attacker = event.object
    if event.kind is not Kind.ATTACK:
        return
    arrivals = [
        it for it in _before(event) if it.result is attacker or (it.kind, it.subject) == (Kind.CONTROL, attacker)
    ]
    if arrivals and arrivals[-1].turn < event.turn:
        text = f"{attacker} has been under {event.agent.possessive} control since the turn began, so it may attack."
        yield _remark(text, [attacker], Rule.SUMMONING_SICKNESS)
    elif (arrivals or attacker.summoning_sick) and attacker.has("haste"):
        yield _remark(f"{attacker} has haste, so it may attack at once.", [attacker], HASTE, Rule.SUMMONING_SICKNESS)


def _looked_back(event: Event) -> Iterator[Note]:
    if event.kind is not Kind.TRIGGER or not event.context or not (source := event.source):
        return
    others = [it for it in event.context.causes if it.origin is Zone.BATTLEFIELD and it.subject is not source]
    exits = [it.batch for it in _before(event) if it.kind is Kind.MOVE and it.subject is source]
    if others and others[0].batch in exits:
        text = f"{source} leaves at the same time, but its ability looks back in time and still sees the others go."
        yield _remark(text, [source], Rule.LOOK_BACK)


def _rows_on_entering(event: Event) -> list[Row]:
    """The effects that one permanent has on another as one of the two enters."""
    rows = event.view.rows if event.enters and event.view else []
    return [it for it in rows if it.source is not it.target and event.result in (it.source, it.target)]


def _listeners(event: Event) -> list[GameObject]:
    """The permanents that are printed with an ability that might trigger on this entering."""
    return [
        found
        for found in (event.view.objects if event.view else ())
        if found.zone is Zone.BATTLEFIELD
        for ability, _ in spelled_out(found.base.abilities)
        if isinstance(ability, Triggered)
        for it in ability.patterns
        if it.destination is Zone.BATTLEFIELD and (it.subject != THIS or found is event.result)
    ]


def _changed_on_entering(event: Event) -> Iterator[Note]:
    rows = _rows_on_entering(event)
    for listener in _listeners(event) if rows else ():
        measures = any(isinstance(it, Stat) for it in walk(listener.base.abilities))
        for row in rows:
            strips = row.layer is Layer.ABILITY and row.target is listener and not row.result.abilities
            is_of_size = row.layer.value[0].startswith("7")
            if strips or row.target is event.result and (row.layer is Layer.TYPE or measures and is_of_size):
                text = f"{row.name} affects {row.target} at once, before the game looks for triggers."
                yield _remark(text, [listener], AT_ONCE_ON_ENTERING, TRIGGERS_LOOK_AFTERWARDS)


def _stripped_on_entering(event: Event) -> Iterator[Note]:
    newcomer, rows = event.result, _rows_on_entering(event)
    if not (rows and newcomer and event.view):
        return
    lost = tuple(it for it in newcomer.base.abilities if it not in event.view.traits[newcomer].abilities)
    replaced = [it.pattern for it in walk(lost) if isinstance(it, Replacement)]
    if any((it.subject, it.destination) == (THIS, Zone.BATTLEFIELD) for it in replaced):
        with_it = [it.result for it in newcomer.game.log if it.batch == event.batch]
        if all(row.source not in with_it for row in rows):
            text = f"{newcomer} will lack its ability on the battlefield, so that does not change how it enters."
            yield _remark(text, [newcomer], Rule.ENTERS_LOOK_AHEAD)


def _face_down(event: Event) -> Iterator[Note]:
    found = event.object
    if event.origin is Zone.BATTLEFIELD and found.face_down and found.card and found.base.abilities:
        yield _remark(f"{found} is face down as it leaves, so it has none of its card's abilities.", [found], FACE_DOWN)


def _damage_remained(event: Event) -> Iterator[Note]:
    earlier = _before(event) if Rule.LETHAL_DAMAGE in event.rules and not event.parent else []
    blows = [at for at, it in enumerate(earlier) if it.kind is Kind.DAMAGE and it.subject is event.subject]
    if blows and any(it.kind is Kind.RESOLVE for it in earlier[blows[0] :]):
        yield _remark(f"Damage stays marked on {event.subject} all turn.", [event.object], Rule.MARKED_DAMAGE)


def _kept_by_its_controller(event: Event) -> Iterator[Note]:
    host = event.object
    for worn in host.game.battlefield if event.kind is Kind.CONTROL else ():
        if worn.attached_to is host and worn.controller is not host.controller:
            text = f"A change in who controls {host} does not change who controls {worn}."
            yield _remark(text, [worn], AURA_CONTROL if "aura" in worn.traits.types else EQUIPMENT_CONTROL)


def _untaxed(event: Event) -> Iterator[Note]:
    if event.kind is Kind.CAST and event.object.commander and event.origin is not Zone.COMMAND:
        text = "The commander tax applies only when a commander is cast from the command zone."
        yield _remark(text, [event.object], Rule.COMMANDER_TAX)


def _spared_mid_resolution(event: Event) -> Iterator[Note]:
    view = event.view if event.context and event.kind in (Kind.MOVE, Kind.DISCARD) else None
    for found, traits in view.traits.items() if view else ():
        is_a_creature = found.zone is Zone.BATTLEFIELD and "creature" in traits.types and not traits.unknown
        if is_a_creature and found.exists and (traits.toughness or 0) <= 0 < (found.traits.toughness or 0):
            text = f"{found} has no toughness for a moment, but state-based actions are not checked then."
            yield _remark(text, [found], NOT_DURING_RESOLUTION, Rule.STATE_BASED)


_REMARKS: tuple[Callable[[Event], Iterator[Note]], ...] = (
    _untargeted,
    _undestroyed,
    _mana_value,
    _returned,
    _fit_to_attack,
    _looked_back,
    _changed_on_entering,
    _stripped_on_entering,
    _face_down,
    _damage_remained,
    _kept_by_its_controller,
    _untaxed,
    _spared_mid_resolution,
)
