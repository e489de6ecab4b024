"""Effects on the state of permanents."""

from engine.game.attachments import can_attach
from engine.game.battles import choose_protector
from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.faces import has_back_face
from engine.game.lasting import Lasting
from engine.game.meanings import feasible, find, perform, permanents, present, propose
from engine.game.objects import objects_among
from engine.game.outcomes import Regeneration
from engine.game.payment import has_enough
from engine.model.continuous import THIS_TURN
from engine.model.effects import permanents as effects
from engine.model.events import Kind, Pattern
from engine.model.replacements import Replacement
from engine.model.rules import Rule


@propose.register(effects.Tap)
@propose.register(effects.Untap)
def _(effect: effects.Tap | effects.Untap, context: Context) -> list[Event]:
    taps = isinstance(effect, effects.Tap)
    things = [found for found in permanents(effect.what, context) if found.tapped != taps]
    return [Event(Kind.TAP if taps else Kind.UNTAP, found, context.actor, context.source) for found in things]


@feasible.register(effects.Tap)
@feasible.register(effects.Untap)
def _(effect: effects.Tap | effects.Untap, context: Context) -> bool:
    return has_enough(effect.what, context, lambda found: found.tapped != isinstance(effect, effects.Tap))


@propose.register
def _(effect: effects.Attach, context: Context) -> list[Event]:
    """701.3b: what can't be attached there does not move."""
    events = []
    for attachment in permanents(effect.what, context):
        for host in present(effect.to, context)[:1]:
            event = Event(Kind.ATTACH, attachment, context.actor, other=host)
            if not can_attach(attachment, host):
                context.game.miss(event, f"{attachment} can't be attached to {host}, so it does not move.", Rule.ATTACH)
            elif attachment.attached_to is not host:
                events.append(event)
    return events


@propose.register
def _(effect: effects.Transform, context: Context) -> list[Event]:
    events = [Event(Kind.TRANSFORM, found) for found in permanents(effect.what, context)]
    for event in events:
        if not has_back_face(event.object):
            context.game.miss(event, f"{event.subject} is not double-faced, so it can't transform.", Rule.TRANSFORM)
    return [event for event in events if has_back_face(event.object)]


@perform.register
def _(effect: effects.Regenerate, context: Context) -> None:
    game = context.game
    for found in permanents(effect.what, context):
        shield = Replacement(Pattern(Kind.DESTROY, subject=These((found,))), Regeneration(), once=True)
        game.lasting.append(Lasting(shield, context, THIS_TURN, game.tick(), game.turn))
        game.changed()
        game.note(f"{found} gets a regeneration shield for this turn.", Rule.REGENERATE, about=[found, context.source])


@propose.register
def _(effect: effects.ChooseProtector, context: Context) -> list[Event]:
    return [choose_protector(battle) for battle in objects_among(find(effect.battle, context))]
