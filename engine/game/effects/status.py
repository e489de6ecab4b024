"""Effects on a permanent's status, other than tapping: phasing, turning over and flipping (110.5)."""

from engine.game.combatants import notice_changes, remove_from_combat
from engine.game.context import Context, These
from engine.game.durations import end_effects
from engine.game.effects.zones import has_come_already
from engine.game.events import Event
from engine.game.faces import face_up, has_back_face
from engine.game.lasting import Delayed
from engine.game.meanings import find, objects, perform, permanents
from engine.game.merging import components, recombine
from engine.game.objects import GameObject, objects_among
from engine.game.pipeline import carry_out, happen
from engine.game.rule_changes import own_effects, prohibition
from engine.game.stops import NotSimulated
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.designations import AsTurnedUp
from engine.model.effects.flow import NOTHING, sequence
from engine.model.effects.permanents import Flip, PhaseIn, PhaseOut, TurnOver
from engine.model.events import Kind, Pattern
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.oracle.compiler import CompiledCard

PHASES_IN = Citation("702.26a", "phasing static")
PHASED_OUT = Citation("702.26b", "permanent phases except")
PHASES_INDIRECTLY = Citation("702.26g", "when permanent auras")
TURNED_DOWN = Citation("708.2a", "face up doesn")
TURNED_UP = Citation("708.8", "face down revert")
ALWAYS_FACE_UP = Citation("712.16", "melded turned face down")
STAYS_FACE_DOWN = Citation("701.40g", "manifested permanent instant")
FLIPPED = Citation("710.2", "every zone")


def _allowed(things: list[GameObject], detail: str, why: str, rule: Citation, context: Context) -> list[Event]:
    events = [Event(Kind.ACT, it, it.controller, detail=detail, why=f"{it} {why}", rules=(rule,)) for it in things]
    for event in events:
        if forbidding := prohibition(context.game, event):
            context.game.miss(event, f"{event.subject} stays as it is, because of {forbidding}.", rule)
    return [event for event in events if not prohibition(context.game, event)]


def _with_attachments(host: GameObject) -> list[GameObject]:
    return [host, *(found for attachment in host.wearing for found in _with_attachments(attachment))]


@perform.register
def _(effect: PhaseOut, context: Context) -> None:
    """603.10b: what triggers on it looks back, so the events come first and the change after."""
    game, why = context.game, "phases out. It does not leave the battlefield, but is treated as though it did not exist"
    if effect.until and has_come_already(effect.until, context):
        return
    events = _allowed(permanents(effect.what, context), "phase out", why, PHASED_OUT, context)
    groups = {event.object: _with_attachments(event.object) for event in events}
    riders = list(dict.fromkeys(found for group in groups.values() for found in group[1:]))
    events = [event for event in events if event.object not in riders]
    carry_out(events + _allowed(riders, "phase out", "phases out along with it", PHASES_INDIRECTLY, context), context)
    for event in events:
        back = sequence(PhaseIn(These(tuple(groups[event.object]))), effect.upon_return or NOTHING)
        game.delayed.append(
            Delayed((effect.until or _untap_step(event.object),), back, context, None, game.turn, immediate=True)
        )
    for found in (found for group in groups.values() for found in group):
        remove_from_combat(found)
        found.phased_out = True
    game.changed()
    end_effects(game, [])


@perform.register
def _(effect: PhaseIn, context: Context) -> None:
    things = [found for found in objects_among(find(effect.what, context)) if found.phased_out and found.exists]
    for found in things:
        found.phased_out = False
    game = context.game
    game.changed()
    events = _allowed(things, "phase in", "phases in, which is not entering", PHASES_IN, context)
    allowed = [event.object for event in events]
    for barred in (it for it in things if it not in allowed and it.attached_to not in things):
        group = tuple(it for it in _with_attachments(barred) if it in things)
        for found in group:
            found.phased_out = True
        later = PhaseIn(These(group))
        game.delayed.append(Delayed((_untap_step(barred),), later, context, None, game.turn, immediate=True))
    game.changed()
    carry_out([event for event in events if not event.object.phased_out], context)


def _untap_step(permanent: GameObject) -> Pattern:
    return Pattern(Kind.BEGIN, player=These((permanent.controller,)), detail=Step.UNTAP)


@perform.register
def _(effect: TurnOver, context: Context) -> None:
    things = [it for it in objects(effect.what, context) if it.face_down != effect.face_down]
    way, rule = ("down", TURNED_DOWN) if effect.face_down else ("up", TURNED_UP)
    for found in (it for it in things if not _can_turn(it)):
        why, bar = ("double-faced", ALWAYS_FACE_UP) if effect.face_down else ("an instant or sorcery", STAYS_FACE_DOWN)
        text = f"{found} is {why}, so it can't be turned face {way}."
        context.game.miss(Event(Kind.ACT, found, detail=f"face {way}"), text, bar, about=[context.source])
    things = list(filter(_can_turn, things))
    events = _allowed(things, f"face {way}", f"is turned face {way}. It is still the same object", rule, context)
    for event in events:
        event.object.face_down, event.object.timestamp = effect.face_down, context.game.tick()
        for mark in ("face down as", "manifested"):
            event.object.memory.pop(mark, None)
        if effect.guise:
            event.object.memory["face down as"] = effect.guise
    context.game.changed()
    for event in () if effect.face_down else events:
        for own in list(own_effects(event.object, AsTurnedUp)):
            perform(own.change.effect, own.context)
    carry_out([event for event in events if event.object.zone is Zone.BATTLEFIELD], context)
    happen(context.game, notice_changes(context.game))


def _can_turn(found: GameObject) -> bool:
    """A double-faced permanent can't be turned face down, nor an instant or sorcery on the battlefield face up."""
    if found.zone is not Zone.BATTLEFIELD:
        return True
    if found.face_down:  # 730.2g, 730.2j
        return all(part.base.types.isdisjoint(("instant", "sorcery")) for part in components(found))
    return not any(map(has_back_face, components(found)))


@perform.register
def _(effect: Flip, context: Context) -> None:
    """710.1c: its color and mana cost stay as they were. A copy of a flip card can flip too, as can a component."""
    for found in permanents(effect.what, context):
        if halves := {part: half for part in components(found) if (half := _other_half(part))}:
            events = _allowed([found], "flip over", "flips", FLIPPED, context)
            for part, half in halves.items():
                part.face, part.base = 1, half.but(mana_cost=part.base.mana_cost, colors=part.base.colors)
            recombine(found)
            context.game.changed()
            carry_out(events, context)
        elif _flip_card(found.traits.name, found) and found.base.name != found.traits.name:
            raise NotSimulated(f"I don't flip {found} while an effect makes it a copy.")


def _flip_card(name: str, near: GameObject) -> CompiledCard | None:
    cards = (it.card for it in (near, *near.game.objects) if it.card and it.card.card.layout == "flip")
    return next((card for card in cards if card.faces[0].name == name), None)


def _other_half(part: GameObject) -> Traits | None:
    card = _flip_card(part.base.name, part)
    return face_up(card, 1) if card else None
