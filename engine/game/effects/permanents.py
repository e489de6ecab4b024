"""Effects on the state of permanents."""

from engine.game.attachments import can_attach
from engine.game.battles import choose_protector
from engine.game.combatants import remove_from_combat
from engine.game.context import Context, These
from engine.game.effects.picking import picked
from engine.game.events import Event
from engine.game.faces import has_back_face
from engine.game.lasting import Lasting
from engine.game.meanings import feasible, find, objects, perform, permanents, present, propose
from engine.game.merging import components
from engine.game.objects import GameObject, objects_among
from engine.game.payment import has_enough
from engine.game.pipeline import carry_out
from engine.game.trace import listed
from engine.model.citation import Citation
from engine.model.continuous import FOREVER, THIS_TURN, Affects, SetController, Together
from engine.model.effects import permanents as effects
from engine.model.effects.flow import Apply
from engine.model.events import Kind, Pattern
from engine.model.replacements import Regeneration, Replacement
from engine.model.rules import Rule
from engine.model.zones import Zone

EXCHANGE_CONTROL = Citation("701.12b", "when control exchanged")
WHOLE_EXCHANGE = Citation("701.12a", "spell ability something")
FACE_DOWN_STAYS = Citation("712.15a", "while face down transform")
TRANSFORMS_ONCE = Citation("701.27f", "activated triggered transform")


@propose.register(effects.Tap)
@propose.register(effects.Untap)
def _(effect: effects.Tap | effects.Untap, context: Context) -> list[Event]:
    taps = isinstance(effect, effects.Tap)
    things = objects_among(picked(effect.what, context, lambda it: getattr(it, "tapped", taps) != taps))
    things = [found for found in things if found.zone is Zone.BATTLEFIELD and found.tapped != taps]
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
            if not can_attach(attachment, host, effect.as_if_a_creature):
                context.game.miss(event, f"{attachment} can't be attached to {host}, so it does not move.", Rule.ATTACH)
            elif attachment.attached_to is not host:
                events.append(event)
    return events


@propose.register
def _(effect: effects.Transform, context: Context) -> list[Event]:
    events = [Event(Kind.TRANSFORM, found) for found in permanents(effect.what, context)]
    possible = []
    for event in events:
        if event.object.face_down:
            context.game.miss(event, f"{event.subject} is face down, so it can't transform.", FACE_DOWN_STAYS)
        elif not any(map(has_back_face, components(event.object))):
            context.game.miss(event, f"{event.subject} is not double-faced, so it can't transform.", Rule.TRANSFORM)
        elif _has_transformed_since(event.object, context):
            text = f"{event.subject} has transformed since this ability was put on the stack, so it doesn't again."
            context.game.miss(event, text, TRANSFORMS_ONCE)
        else:
            possible.append(event)
    return possible


def _has_transformed_since(permanent: GameObject, context: Context) -> bool:
    stack = context.game.stack
    if permanent is not context.source or not stack:
        return False
    since = context.memory.values.get("since", stack[-1].identity)
    return any(it.kind is Kind.TRANSFORM and it.subject is permanent and it.batch > since for it in context.game.log)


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


@propose.register
def _(effect: effects.Unattach, context: Context) -> list[Event]:
    attached = (found for found in permanents(effect.what, context) if found.attached_to)
    return [Event(Kind.UNATTACH, found, context.actor, other=found.attached_to) for found in attached]


@feasible.register
def _(effect: effects.Unattach, context: Context) -> bool:
    return has_enough(effect.what, context, lambda found: found.attached_to is not None)


@perform.register
def _(effect: effects.RemoveFromCombat, context: Context) -> None:
    for found in permanents(effect.what, context):
        context.game.note(f"{found} is removed from combat.", Rule.REMOVED_FROM_COMBAT, about=[found, context.source])
        remove_from_combat(found)
    context.game.changed()


@perform.register
def _(effect: effects.ExchangeControl, context: Context) -> None:
    game = context.game
    pair = [it for it in objects(effect.between, context) if it.zone in (Zone.BATTLEFIELD, Zone.STACK)]
    context.memory.did = len(pair) == 2 and pair[0].controller is not pair[1].controller
    if len(pair) != 2:
        game.note("The whole exchange can't be made, so none of it is.", WHOLE_EXCHANGE, about=[context.source, *pair])
    elif not context.memory.did:
        game.note(f"One player controls both {listed(pair)}, so nothing happens.", EXCHANGE_CONTROL, about=pair)
    else:
        game.note(f"Control of {listed(pair)} is exchanged.", EXCHANGE_CONTROL, about=[context.source, *pair])
        swaps = (
            Affects(These((one,)), (SetController(These((other.controller,))),)) for one, other in (pair, pair[::-1])
        )
        perform(Apply(Together(tuple(swaps)), FOREVER), context)


@perform.register
def _(effect: effects.BecomeBlocked, context: Context) -> None:
    """509.1h: it is blocked, though no creature blocks it."""
    for attacker in permanents(effect.what, context):
        if attacker.attacking and not attacker.blocked:
            attacker.blocked, event = True, Event(Kind.BLOCK, other=attacker)
            context.game.tell(event, f"{attacker} becomes blocked, by no creature.", Rule.STAYS_BLOCKED)
            carry_out([event], context)
