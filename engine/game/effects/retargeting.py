"""Changing the targets of a spell or ability (115.7)."""

from engine.game.context import Context
from engine.game.division import DIVISION
from engine.game.events import Event
from engine.game.meanings import objects, perform, present
from engine.game.objects import GameObject, Player, Thing
from engine.game.pipeline import happen
from engine.game.reading.references import on_offer, ways_to_pick
from engine.game.reading.slots import slots, targets_of
from engine.game.targets import objection
from engine.game.trace import listed
from engine.model.citation import Citation
from engine.model.effects.stack import ChangeTargets
from engine.model.events import Kind
from engine.model.references import Target
from engine.model.zones import Zone

CHANGE_TARGET = Citation("115.7a", "effect allows another")
NEW_TARGETS = Citation("115.7d", "effect allows leave")


@perform.register
def _(effect: ChangeTargets, context: Context) -> None:
    for item in objects(effect.what, context):
        if item.zone is Zone.STACK:
            before = targets_of(item)
            if effect.to:
                _redirect(item, present(effect.to, context), context)
            else:
                retarget(item, context.actor, effect.optional)
            new = [thing for thing in dict.fromkeys(targets_of(item)) if thing not in before]
            happen(context.game, [Event(Kind.TARGET, thing, item.controller, item) for thing in new])
            if not new and not effect.optional:
                text = f"The target of {item} can't be changed to another legal one, so it stays as it is."
                context.game.note(text, CHANGE_TARGET, about=[item, context.source, *before])


def retarget(item: GameObject, chooser: Player, optional: bool) -> None:
    """The number of targets stays the same, and they must be legal for the item's own controller."""
    game, context = item.game, item.context
    assert context
    context.controller = context.actor = item.controller
    _note_the_illegal(item, game.chooser.stated("new target", None))
    for slot in slots(item.effect):
        if old := tuple(context.memory.labels.get(slot.label, ())):
            legal = [thing for thing in on_offer(slot, context) if not objection(item, slot, thing)]
            ways = ways_to_pick(slot.but(least=len(old), most=len(old)), legal, context)
            ways = [way for way in ways if len(way) == len(old) and set(way) != set(old)]
            chosen = game.choose(chooser, "target", [old, *ways] if optional or not ways else ways, item)
            set_targets(item, slot, chosen, NEW_TARGETS if optional else CHANGE_TARGET)


def _note_the_illegal(item: GameObject, wanted: list[Thing]) -> None:
    for new in wanted:
        objections = [objection(item, slot, new) for slot in slots(item.effect)]
        if all(objections) and (why := next(iter(objections), None)):
            item.game.miss(Event(Kind.TARGET, new, item.controller, item), why.reason, *why.rules, CHANGE_TARGET)


def _redirect(item: GameObject, to: list[Thing], context: Context) -> None:
    assert item.context
    _note_the_illegal(item, to)
    labels = item.context.memory.labels
    changes = {
        old: (slot, new)
        for slot in slots(item.effect)
        for new in to
        if new not in labels.get(slot.label, ()) and not objection(item, slot, new)
        for old in labels.get(slot.label, ())
    }
    for old in context.game.pick(context, list(changes)):
        slot, new = changes[old]
        set_targets(item, slot, tuple(new if it is old else it for it in labels[slot.label]), CHANGE_TARGET)


def set_targets(item: GameObject, slot: Target, new: tuple[Thing, ...], rule: Citation) -> None:
    """115.7f: each new target takes the share of the one that it replaces."""
    assert item.context
    memory = item.context.memory
    old = memory.labels[slot.label]
    swaps = dict(zip((it for it in old if it not in new), (it for it in new if it not in old), strict=False))
    memory.labels[slot.label] = [it for thing in old if (it := swaps.get(thing, thing)) in new]
    if shares := memory.values.get((DIVISION, slot.label)):
        memory.values[DIVISION, slot.label] = {swaps.get(thing, thing): share for thing, share in shares.items()}
    if swaps:
        item.game.note(f"{item} now targets {listed(new)}.", rule, about=[item, *old, *new])
