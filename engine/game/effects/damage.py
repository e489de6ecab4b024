"""Effects that deal damage (120)."""

from engine.game.combat_damage import damage_limit, lethal_damage
from engine.game.context import Context, These
from engine.game.division import shares
from engine.game.events import Event
from engine.game.meanings import as_arrived, count, holds, permanents, present, propose, value
from engine.game.objects import Player, Thing, objects_among
from engine.game.patterns import matches
from engine.model.citation import Citation
from engine.model.effects import life
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone

EXCESS_DAMAGE = Citation("120.4a", "first effect")

_WORN_DOWN = {"planeswalker": "loyalty", "battle": "defense"}


def can_be_damaged(thing: Thing) -> bool:
    """120.1a"""
    if isinstance(thing, Player):
        return True
    return thing.zone is Zone.BATTLEFIELD and any(map(thing.is_a, ("creature", "planeswalker", "battle")))


@propose.register
def _(effect: life.Damage, context: Context) -> list[Event]:
    sources = objects_among(as_arrived(effect.source, context))
    recipients = [thing for thing in present(effect.to, context) if can_be_damaged(thing)]
    events = [
        Event(Kind.DAMAGE, recipient, source=source, amount=count(effect.amount, context))
        for source in sources
        for recipient in recipients
    ]
    if effect.overflows:
        events = [part for event in events for part in _overflowing(event)]
    return [event for event in events if event.amount]


def _overflowing(event: Event) -> list[Event]:
    assert event.source
    lethal = min(event.amount, lethal_damage(event.source, event.object))
    excess = event.but(subject=event.object.controller, amount=event.amount - lethal, rules=(EXCESS_DAMAGE,))
    return [event.but(amount=lethal), excess]


@propose.register
def _(effect: life.Fight, context: Context) -> list[Event]:
    """701.14b: if either is gone or is no creature, neither deals damage."""
    sides = [permanents(ref, context) for ref in (effect.first, effect.second) if ref]
    pair = [it for side in sides for it in side[: 2 // len(sides)] if it.is_a("creature")]
    if len(pair) < 2:
        context.game.note(
            "One of the two can't fight, so no damage is dealt.", Rule.FIGHT, about=[context.source, *pair]
        )
        return []
    blows = (
        Event(Kind.DAMAGE, other, source=one, amount=one.power, rules=(Rule.FIGHT,))
        for one, other in (pair, pair[::-1])
    )
    return [blow for blow in blows if blow.amount > 0]


@propose.register
def _(effect: life.PairedFights, context: Context) -> list[Event]:
    tokens, foes = permanents(effect.tokens, context), permanents(effect.foes, context)
    pairs = zip(tokens, context.game.pick(context, foes, len(tokens), len(tokens)), strict=False)
    return [blow for one, foe in pairs for blow in propose(life.Fight(These((one,)), These((foe,))), context)]


@propose.register
def _(effect: life.DivideDamage, context: Context) -> list[Event]:
    return [
        Event(Kind.DAMAGE, recipient, source=source, amount=share)
        for source in objects_among(as_arrived(effect.source, context))
        for recipient, share in shares(effect, context).items()
        if share and can_be_damaged(recipient)
    ]


def _excess(event: Event) -> int:
    """120.10: all the damage dealt to one permanent at once is taken together."""
    if not event.before:
        return 0
    permanent, (marked, counters, traits) = event.object, event.before
    game = permanent.game
    together = [it for it in game.log if it.kind is Kind.DAMAGE and it.batch == event.batch and it.subject is permanent]
    limits = [counters[kind] for word, kind in _WORN_DOWN.items() if word in traits.types]
    if "creature" in traits.types:
        unsaid = damage_limit(permanent) - (permanent.traits.toughness or 0)
        lethal = max(0, (traits.toughness or 0) + unsaid - marked)
        limits.append(min(lethal, 1) if any(it.source and it.source.has("deathtouch") for it in together) else lethal)
    return max(0, sum(it.amount for it in together) - min(limits)) if limits else 0


@value.register
def _(amount: life.Excess, context: Context) -> int:
    own = [event for event in context.memory.events if matches(amount.pattern, event, context)]
    dealt = own or [cause for cause in context.causes if matches(amount.pattern, cause, context)]
    excess = sum(map(_excess, {(event.subject, event.batch): event for event in dealt}.values()))
    context.memory.that_much = excess
    return excess


@holds.register
def _(condition: life.WasExcessive, context: Context) -> bool:
    return any(map(_excess, context.causes[:1]))
