"""What prevention and redirection effects do to damage (614.9, 615)."""

from engine.game.context import Context
from engine.game.effects.damage import can_be_damaged
from engine.game.events import Event
from engine.game.meanings import count, find, fits, passes, present, value
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.outcomes import Applied, Sequels, is_relevant, replace, say, would
from engine.game.rule_changes import prohibition
from engine.model.citation import Citation
from engine.model.effects.flow import NOTHING
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import Role
from engine.model.replacements import LifeFloor, Picked, Prevent, Prevented, Redirect
from engine.model.rules import Rule
from engine.model.terms import Amount, Test
from engine.model.zones import Zone

REDIRECTION = Citation("614.9", "some effects dealt")
SHIELD = Citation("615.7", "some prevention target")
CHOSEN_SOURCE = Citation("609.7a", "effect requires")


class IsSource(Test):
    """Is the source that was chosen, or the permanent that it became if it was a spell (609.7a)."""

    source: GameObject


@passes.register
def _(test: IsSource, thing: Thing, context: Context) -> bool:
    chosen = test.source
    return thing is chosen or chosen.zone is Zone.STACK and thing is chosen.successor


@find.register
def _(ref: Picked, context: Context) -> list[Thing]:
    """If just one of an opponent's sources is on the stack or in combat, it is usual to choose that."""
    game = context.game
    waiting = [item.context.source if item.ability and item.context else item for item in game.stack[::-1]]
    fighting = [found for found in game.battlefield if found.attacking or found.blocking]
    sources = [it for it in dict.fromkeys([*waiting, *fighting, *game.battlefield]) if fits(ref.filter, it, context)]
    threats = [it for it in sources if it in (*waiting, *fighting) and it.controller is not context.controller]
    options = [(source,) for source in dict.fromkeys([*threats, *sources])]
    chosen = game.choose(context.actor, "pick", options, context.source, usual=len(threats) == 1) if options else ()
    for source in objects_among(list(chosen)):
        game.note(
            f"{context.actor.does('choose')} {source} as the source.", CHOSEN_SOURCE, about=[context.source, source]
        )
    context.memory.labels[ref.label] = list(chosen)
    return list(chosen)


@value.register
def _(amount: Prevented, context: Context) -> int:
    return int(context.memory.values.get(Prevented, 0))


def _capacity(amount: Amount | None, is_shield: bool, event: Event, by: Applied) -> int:
    """How much of the damage the effect can deal with."""
    most = event.amount if amount is None else count(amount, by.context.but(causes=(event,)))
    return min(event.amount, most - (by.lasting.absorbed if by.lasting and is_shield else 0))


@is_relevant.register
def _(outcome: Prevent, event: Event, by: Applied) -> bool:
    return not outcome.shield or _capacity(outcome.amount, True, event, by) > 0


@replace.register
def _(outcome: Prevent, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game, source = by.context.game, by.context.source
    prevented = _capacity(outcome.amount, outcome.shield, event, by)
    prevention = event.but(kind=Kind.PREVENT, amount=prevented)
    if forbidding := prohibition(game, prevention):
        prevented = 0
        text = f"{by} applies, but prevents nothing: {forbidding} says that the damage can't be prevented."
        game.miss(prevention, text, Rule.UNPREVENTABLE_DAMAGE, *by.rules, about=[source, forbidding.context.source])
    elif prevented:
        text = f"{would(event)}, but {by} prevents {'it' if prevented == event.amount else f'{prevented} of it'}."
        game.miss(event.but(), text, *by.rules, SHIELD if outcome.shield else Rule.PREVENTION, about=[source])
        if by.lasting:
            by.lasting.absorbed += prevented
    if outcome.rider:
        key = by.key, event.subject, Role("source") in walk(outcome.rider) and event.source
        _, context = sequels.setdefault(key, (outcome.rider, by.context.but(causes=())))
        context.causes += (event.but(),)
        context.memory.values[Prevented] = value(Prevented(), context) + prevented
    event.amount -= prevented
    return [it for it in (prevention if prevented else None, event if event.amount else None) if it]


@is_relevant.register
def _(outcome: Redirect, event: Event, by: Applied) -> bool:
    return _capacity(outcome.amount, True, event, by) > 0 if outcome.amount is not None else True


@replace.register
def _(outcome: Redirect, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """614.9: if the new recipient is gone, the damage is dealt as it would have been."""
    recipient = next(filter(can_be_damaged, present(outcome.to, by.context)), None)
    if recipient is None:
        by.context.game.note(f"{by} has nothing left to redirect the damage to.", REDIRECTION, about=event.parties)
        return [event]
    amount = _capacity(outcome.amount, outcome.amount is not None, event, by)
    portion = "it" if amount == event.amount else f"{amount} of it"
    say(event, by, f"{would(event)}, but {by} redirects {portion} to {recipient}.", REDIRECTION)
    if by.lasting:
        by.lasting.absorbed += amount
    parts = (event.but(subject=recipient, amount=amount), event.but(amount=event.amount - amount))
    return [part for part in parts if part.amount]


@is_relevant.register
def _(outcome: LifeFloor, event: Event, by: Applied) -> bool:
    is_damage = event.parent is not None and event.parent.kind is Kind.DAMAGE
    return is_damage and event.agent.life >= count(outcome.least, by.context)


@replace.register
def _(outcome: LifeFloor, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """120.4c: the damage is all dealt, and only its result changes. Simultaneous losses share the room that is left."""
    tally = sequels.setdefault((by.key, event.player), (NOTHING, by.context))[1].memory.values
    least, lost = count(outcome.least, by.context), tally.get(LifeFloor, 0)
    amount = min(event.amount, event.agent.life - lost - least)
    tally[LifeFloor] = lost + amount
    if amount < event.amount:
        say(event, by, f"The damage would take {event.agent.possessive} life total below {least}, but {by} stops that.")
    return [event.but(amount=amount)] if amount else []
