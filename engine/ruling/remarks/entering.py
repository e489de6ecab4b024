"""Remarks on what enters the battlefield."""

from collections.abc import Iterator

from engine.game.changes import Layer
from engine.game.events import Event
from engine.game.layers import Row
from engine.game.objects import GameObject
from engine.game.trace import Note
from engine.model.abilities import Triggered, spelled_out
from engine.model.amounts import Count, Stat
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import EnterWith, Replacement
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.remarks import before, listeners, remark, remarked

AT_ONCE_ON_ENTERING = Citation("611.3c", "continuous effects simultaneously")
TRIGGERS_LOOK_AFTERWARDS = Citation("603.10", "normally objects exist")
ALREADY_SO = Citation("603.2e", "some trigger events becomes")


@remarked
def _tapped_from_the_start(event: Event) -> Iterator[Note]:
    newcomer = event.result
    if not (event.enters and newcomer and newcomer.tapped and (waiting := listeners(newcomer.game, Kind.TAP))):
        return
    if not any(it.kind is Kind.TAP and it.subject is newcomer for it in newcomer.game.log):
        yield remark("A permanent that enters tapped does not become tapped.", [newcomer, *waiting], ALREADY_SO)


@remarked
def _returned(event: Event) -> Iterator[Note]:
    """Only where it had something to forget."""
    is_back = event.enters and event.origin is not Zone.STACK
    exits = [it.object for it in before(event) if it.origin is Zone.BATTLEFIELD] if is_back else []
    for old in (it for it in exits if it.identity == event.object.identity):
        is_noted = any(old in note.things for note in old.game.trace if not (note.event or note.routine))
        is_noted |= any(Rule.SUMMONING_SICKNESS in it.rules and event.result in it.things for it in old.game.trace)
        if is_noted or +old.counters or old.damage or old.attacking or old.controller is not old.owner:
            text = f"{event.subject} comes back as a new object, with no memory of what it was."
            yield remark(text, [event.object], Rule.NEW_OBJECT)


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


@remarked
def _changed_on_entering(event: Event) -> Iterator[Note]:
    rows = _rows_on_entering(event)
    for listener in _listeners(event) if rows else ():
        measures = any(isinstance(it, Stat) for it in walk(listener.base.abilities))
        for row in rows:
            is_stripped = row.layer is Layer.ABILITY and not row.result.abilities
            is_altered = row.target is listener and (is_stripped or row.layer is Layer.CONTROL)
            is_of_size = row.layer.value[0].startswith("7")
            if (
                is_altered
                or row.target is event.result is not listener
                and (row.layer is Layer.TYPE or measures and is_of_size)
            ):
                text = f"{row.name} affects {row.target} at once, before the game looks for triggers."
                yield remark(text, [listener], AT_ONCE_ON_ENTERING, TRIGGERS_LOOK_AFTERWARDS)


@remarked
def _stripped_on_entering(event: Event) -> Iterator[Note]:
    newcomer, rows = event.result, _rows_on_entering(event)
    if not (rows and newcomer and event.view):
        return
    lost = tuple(it for it in newcomer.base.abilities if it not in event.view.traits[newcomer].abilities)
    replaced = [it.pattern for it in walk(lost) if isinstance(it, Replacement)]
    if any((it.subject, it.destination) == (THIS, Zone.BATTLEFIELD) for it in replaced):
        with_it = [it.result for it in newcomer.game.log if it.batch == event.batch]
        if all(row.source not in with_it for row in rows):
            text = f"What {newcomer} says of how it enters does not apply, since it will not have that ability."
            yield remark(text, [newcomer], Rule.ENTERS_LOOK_AHEAD)


@remarked
def _seen_by_a_fellow(event: Event) -> Iterator[Note]:
    if event.kind is not Kind.TRIGGER or not event.context or not (source := event.source):
        return
    batches = [it.batch for it in before(event) if it.enters and it.result is source]
    if any(it.enters and it.result is not source and it.batch in batches for it in event.context.causes):
        text = f"{source} enters at the same time, and sees the others enter."
        yield remark(text, [source], Rule.ENTERS_TRIGGER, TRIGGERS_LOOK_AFTERWARDS)


@remarked
def _taken_on_entering(event: Event) -> Iterator[Note]:
    """An Aura that gives control does so before the permanent's ability sees the Aura arrive."""
    source, causes = event.source, event.context.causes if event.kind is Kind.TRIGGER and event.context else ()
    rows = (row for cause in causes if cause.view for row in cause.view.rows if row.source in cause.parties)
    for row in rows:
        if row.target is source and row.layer is Layer.CONTROL and any(it.kind is Kind.ATTACH for it in causes):
            text = f"{row.name} changes who controls {source} at once, before the game looks for triggers."
            yield remark(text, [source], TRIGGERS_LOOK_AFTERWARDS)


@remarked
def _counted_without_its_fellows(event: Event) -> Iterator[Note]:
    newcomer = event.result
    if not (event.enters and newcomer and event.applied):
        return
    ways = (it for it in walk(newcomer.base.abilities) if isinstance(it, EnterWith))
    counts = any(isinstance(it, Count) for way in ways for it in walk(way))
    if counts and sum(it.enters and it.batch == event.batch for it in newcomer.game.log) > 1:
        text = f"What enters at the same time as {newcomer} is not on the battlefield yet, and is not counted."
        yield remark(text, [newcomer], Rule.ENTERS_LOOK_AHEAD)


@remarked
def _copied_bare(event: Event) -> Iterator[Note]:
    """The original has counters, or some effect on it, that the copy has not."""
    copy, view = event.result, event.view
    if not (event.enters and copy and view) or not (copy.token or str(copy) != copy.base.name):
        return
    for original in (it for it in view.objects if it is not copy and it.zone is Zone.BATTLEFIELD and it.is_card):
        theirs, own = ({row.name for row in view.rows if row.target is it} for it in (original, copy))
        if original.base.name == copy.base.name and (theirs - own - {str(original)} or _has_made_itself_over(original)):
            text = f"A copy takes only the copiable values of {original}, and not its counters or the effects on it."
            yield remark(text, [copy], Rule.COPY)


def _has_made_itself_over(found: GameObject) -> bool:
    return any(it.context.source is found for it in found.game.lasting)
