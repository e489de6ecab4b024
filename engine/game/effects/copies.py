"""Copying spells, abilities and cards (707.10, 707.12)."""

from dataclasses import replace
from functools import partial

from engine.game.acting import as_often_as_effects_say
from engine.game.context import Context
from engine.game.copy_effects import copied
from engine.game.effects.retargeting import retarget, set_targets
from engine.game.events import Event
from engine.game.faces import AS_COPIED, has_back_face, is_room
from engine.game.meanings import count, find, perform, present
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.pipeline import happen
from engine.game.reading.slots import slots, targets_of
from engine.game.rule_changes import prohibition
from engine.game.targets import announce_targets, objection
from engine.model.citation import Citation
from engine.model.effects.stack import CopySpell
from engine.model.events import Kind
from engine.model.references import All
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.model.zones import Zone

AIMED_COPIES = Citation("707.10d", "some effects could")
COPY_OF_A_CARD = Citation("707.12", "effect instructs")


@perform.register
def _(effect: CopySpell, context: Context) -> None:
    originals = objects_among(find(effect.what, context))
    if isinstance(effect.what, All):  # "All other abilities" leaves out the one that is resolving.
        originals = [it for it in originals if not (it.ability and it.context and it.context.memory is context.memory)]
    for original in originals:
        number = asked = count(effect.times, context)
        if original.zone is Zone.STACK and not original.ability:
            number = as_often_as_effects_say("copy a spell", asked, context)
        for made in range(context.game.make_room(number)):
            if made >= asked:
                _copy_onto_the_stack(original, effect.but(new_targets=True), context)
            elif effect.aimed_at and original.context:
                for target in _aims(original, effect.aimed_at, context):
                    _copy_onto_the_stack(original, effect, context, target)
            elif original.zone is Zone.STACK and original.context:
                _copy_onto_the_stack(original, effect, context)
            elif context.follow(original).exists:
                _copy_in_its_zone(context.follow(original), effect, context)
    context.memory.did = bool(originals)


def _aims(original: GameObject, what: Ref, context: Context) -> list[Thing]:
    """What fits every instance of the word "target", other than what a copy "for each other" has already."""
    aimed = [
        slot for slot in slots(original.effect) if original.context and original.context.memory.labels.get(slot.label)
    ]
    taken = targets_of(original) if isinstance(what, All) else []
    things = (thing for thing in present(what, context) if thing not in taken)
    return [thing for thing in things if aimed and not any(objection(original, slot, thing) for slot in aimed)]


def _copy_onto_the_stack(
    original: GameObject, effect: CopySpell, context: Context, target: Thing | None = None
) -> None:
    """The copy has all the choices that were made for the original, and is not cast."""
    game, player = context.game, context.actor
    assert original.context
    attempt = Event(Kind.COPY, original, player, context.source)
    if forbidding := prohibition(game, attempt):
        game.miss(attempt, f"{original} can't be copied, because of {forbidding}.", Rule.CANT_BEATS_CAN)
        return
    traits = copied(original.base, effect.changes, context)
    twin = game.make(traits, player, Zone.STACK, copy=True, ability=original.ability, effect=original.effect)
    twin.casting = original.casting and replace(original.casting, cast=False, total=())
    twin.face_down, twin.memory = original.face_down, dict(original.memory)
    if original.card and (has_back_face(original) or is_room(original.card)):  # 707.10g, 709.5b
        twin.card, twin.face = original.card, original.face
        twin.memory[AS_COPIED] = partial(copied, exceptions=effect.changes, context=context)
    own = {"controller": player, "actor": player, "memory": original.context.memory.copied()}
    twin.context = original.context.but(source=original.context.source if twin.ability else twin, **own)
    game.add(twin)
    event = Event(Kind.COPY, twin, player, context.source, other=original)
    game.tell(event, f"{player.does('put')} a copy of {original} on the stack. It is not cast.", Rule.COPY_SPELL)
    for slot in slots(twin.effect) if target else ():
        if target and twin.context.memory.labels.get(slot.label):
            set_targets(twin, slot, (target,), AIMED_COPIES)
    if effect.new_targets:
        retarget(twin, player, optional=True)
    happen(game, [event], context)
    announce_targets(twin)


def _copy_in_its_zone(card: GameObject, effect: CopySpell, context: Context) -> None:
    game, player = context.game, context.actor
    twin = game.add(game.make(copied(card.base, effect.changes, context), player, card.zone, copy=True))
    twin.card = None if effect.changes else card.card
    event = Event(Kind.COPY, twin, player, context.source, other=card)
    game.tell(event, f"{player.does('make')} a copy of {card} in the zone where it is.", COPY_OF_A_CARD)
    happen(game, [event], context)
