"""Changes to the state of permanents, and counters on anything (110.5, 122)."""

from functools import partial

from engine.game.combatants import remove_from_combat
from engine.game.events import Event, shortened
from engine.game.faces import AS_COPIED, face_up, has_back_face
from engine.game.kinds import commits
from engine.game.mana_sources import COUNTED
from engine.game.meanings import perform
from engine.game.merging import components, recombine
from engine.game.objects import GameObject, cease_to_be
from engine.game.rule_changes import own_effects
from engine.game.state import Game
from engine.game.trace import counted
from engine.model.designations import AsTransformed
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone


@commits(Kind.TAP, Kind.UNTAP)
def _(game: Game, event: Event) -> None:
    event.object.tapped = taps = event.kind is Kind.TAP
    event.object.memory.pop(COUNTED, None)
    routine = bool(event.tags) or bool(event.context and event.context.paying)
    game.tell(event, f"{event.subject} becomes {event.kind}.", Rule.TAP if taps else Rule.UNTAP, routine=routine)


@commits(Kind.ADD_COUNTERS)
def _(game: Game, event: Event) -> None:
    subject, kind = event.subject, str(event.detail)
    assert subject
    subject.counters[kind] += event.amount
    if isinstance(subject, GameObject):
        subject.memory[f"{kind} timestamp"] = game.tick()
    enters = "entering" in event.tags and isinstance(subject, GameObject) and subject.zone is Zone.BATTLEFIELD
    text = f"{subject} {'enters with' if enters else 'gets'} {counted(event.amount, f'{kind} counter')}."
    game.tell(event, text.replace("you gets", "you get"), Rule.ENTERS_WITH_COUNTERS if enters else Rule.COUNTERS)


@commits(Kind.REMOVE_COUNTERS)
def _(game: Game, event: Event) -> None:
    subject, kind = event.subject, str(event.detail)
    assert subject
    event.amount = min(event.amount, subject.counters[kind])
    if not event.amount:
        game.log.remove(event)
        event.detail = None
        return
    subject.counters[kind] -= event.amount
    left = subject.counters[kind]
    event.tags |= set() if left else {"last"}
    keyword = event.context.keyword if event.context else None
    text = f"{counted(event.amount, f'{kind} counter')} {'is' if event.amount == 1 else 'are'} removed from {subject}"
    game.tell(event, f"{text}, leaving {left or 'none'}.", keyword.rule if keyword else Rule.COUNTERS)


@commits(Kind.ATTACH)
def _(game: Game, event: Event) -> None:
    event.object.attached_to, event.object.timestamp = event.other, game.tick()
    game.tell(event, f"{event.subject} becomes attached to {event.other}.", Rule.ATTACH)


@commits(Kind.UNATTACH)
def _(game: Game, event: Event) -> None:
    event.object.attached_to = None
    cease_to_be(event.object, "bestow")
    text = f"{event.subject} becomes unattached."
    game.tell(event, f"{event.why}, so {shortened(text, event)}" if event.why else text, Rule.ATTACH)


@commits(Kind.TRANSFORM)
def _(game: Game, event: Event) -> None:
    permanent, name = event.object, str(event.subject)
    shown = [_turn(part) for part in components(permanent) if has_back_face(part)]
    permanent.timestamp = game.tick()
    recombine(permanent)
    if not any(shown):
        game.tell(event, f"{name} transforms, but it is still a copy of the same thing.", Rule.TRANSFORM, Rule.COPY)
        return
    game.tell(event, f"{name} transforms into {permanent}. It is still the same permanent.", Rule.TRANSFORM)
    game.postponed.append(partial(_as_it_transforms, permanent))


def _turn(part: GameObject) -> bool:
    """730.2i: each double-faced component turns. False if it entered as a copy, which hides either face (712.18)."""
    assert part.card
    is_itself = part.base.name == face_up(part.card, part.face).name
    part.face = 1 - part.face
    if is_itself:
        traits = face_up(part.card, part.face)
        part.base = part.memory[AS_COPIED](traits) if AS_COPIED in part.memory else traits
    return is_itself


def _as_it_transforms(permanent: GameObject) -> None:
    for own in list(own_effects(permanent, AsTransformed)):
        perform(own.change.effect, own.context)


@commits(Kind.REGENERATE)
def _(game: Game, event: Event) -> None:
    event.object.damage = 0
    remove_from_combat(event.object)
    game.tell(event, f"{event.subject} has its damage removed, and is removed from combat.", Rule.REGENERATE)


@commits(Kind.PROTECT)
def _(game: Game, event: Event) -> None:
    event.object.protector = event.player
    if event.object in game.objects:
        remove_from_combat(event.object)
    text = f"{event.why + ', so ' if event.why else ''}{event.agent.does('become')} the protector of {event.subject}."
    game.tell(event, text)


@commits(Kind.ADD_MANA)
def _(game: Game, event: Event) -> None:
    game.make_room(event.amount)
    event.agent.pool += [event.detail or "C"] * event.amount
    game.tell(event, f"{event.agent.does('add')} {f'{{{event.detail}}}' * event.amount}.", Rule.ADD_MANA)


@commits(Kind.ACT)
def _(game: Game, event: Event) -> None:
    if event.why:
        game.tell(event, f"{event.why}.")
