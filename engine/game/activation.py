"""Activating abilities (602), mana abilities (605) and loyalty abilities (606) among them."""

from engine.game.ability_sorts import is_loyalty_ability, is_mana_ability, is_summoning_sick
from engine.game.context import Context
from engine.game.effects.status import PHASED_OUT
from engine.game.events import Event, tagged
from engine.game.mana_sources import UseForMana
from engine.game.meanings import holds, includes, perform, permanents
from engine.game.objects import GameObject, Player
from engine.game.pipeline import happen
from engine.game.prices import choose_x, pay_the_total, total_cost
from engine.game.reading.slots import targets_of
from engine.game.rule_changes import allowance, bearing_on, insist_allowed, permission
from engine.game.special_actions import special_actions, take_special_action
from engine.game.stops import CannotRead, Illegal
from engine.game.targets import announce_targets, choose_modes, choose_targets
from engine.game.trace import listed
from engine.game.triggers import ability_object
from engine.model.abilities import Activated, Keyword, NeverUsed, Unread, spelled_out
from engine.model.casting import SpecialAction
from engine.model.conditions import During, SorceryTiming, TimesUsed, TurnOf
from engine.model.costs import OfferedCost
from engine.model.effects.permanents import Tap, Untap
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.terms import Effect

_LIMITS: dict[object, str] = {
    SorceryTiming: "as a sorcery",
    NeverUsed: "once",
    TimesUsed(): "once each turn",
    TimesUsed: "so many times each turn",
    During: "at another time",
    TurnOf: "in a different turn",
}


def activated_abilities(source: GameObject) -> list[tuple[Activated, Keyword | None]]:
    """With the special actions that are taken in the same way."""
    own = [(it, keyword) for it, keyword in spelled_out(source.traits.abilities) if isinstance(it, Activated)]
    return own + special_actions(source)


def activate(
    player: Player, source: GameObject, ability: Activated, keyword: Keyword | None = None, effect: Effect | None = None
) -> GameObject:
    """602.2. Raises Illegal. A mana ability resolves at once, as `effect` if its choices are made already."""
    game = source.game
    for part in (ability.cost, ability.effect):
        if isinstance(part, Unread):
            raise CannotRead(part, str(source))
    if source.phased_out:
        raise Illegal(f"{source} is phased out, so it is treated as though it did not exist.", PHASED_OUT)
    context = Context(game, source, player, player, ability, keyword)
    item = ability_object(ability, context)
    if isinstance(ability, SpecialAction):
        take_special_action(ability, context)
        return source
    item.effect = effect or item.effect
    sorts = {"mana": is_mana_ability(ability), "loyalty": is_loyalty_ability(ability)}
    tags = tagged(*(sort for sort, so in sorts.items() if so))
    event = Event(Kind.ACTIVATE, item, player, source, detail=keyword.name if keyword else None, tags=tags)
    _insist_on_permission(event, ability, context)
    _insist_on_readiness(event, ability, context)
    game.add(item)
    context.x = choose_x(ability.cost, context)
    choose_modes(item)
    choose_targets(item)
    cost = _cost_chosen(ability, event)
    total, rest = total_cost([cost], event, context)
    aim = f", targeting {listed(targets)}" if (targets := targets_of(item)) else ""
    game.tell(event, f"{player.does('activate')} {item}{aim}.", *([keyword.rule] if keyword else []), Rule.ACTIVATE)
    pay_the_total(total, rest, [cost], event, context)
    happen(game, [event, *_cycling(context)])
    announce_targets(item)
    if sorts["mana"] and item.effect:
        game.remove(item)
        game.note(f"{item} is a mana ability, so it resolves at once.", Rule.MANA_ABILITY, about=[source])
        perform(item.effect, context)
    return item


def _cost_chosen(ability: Activated, event: Event) -> Effect:
    """118.9: its own cost, or one that an effect offers in its place."""
    game = event.object.game
    offers = {str(it.context.source): it for it in bearing_on(game, OfferedCost, event)}
    offer = offers.get(game.choose(event.agent, "cost", [*offers, ""], event.object, usual=True)) if offers else None
    if offer:
        text = f"{offer} offers another cost for {event.subject}, and {event.agent.does('take')} it."
        game.note(text, Rule.WITHOUT_PAYING, about=[offer.context.source, *event.parties])
    return offer.change.cost if offer else ability.cost


def _cycling(context: Context) -> list[Event]:
    """702.29c: what triggers on it does so from wherever the card has gone, and may use the X that was paid."""
    if not context.keyword or context.keyword.name != "cycling":
        return []
    card = context.follow(context.source)
    card.memory["x"] = context.x or 0
    return [Event(Kind.ACT, card, context.actor, context.source, detail="cycle")]


@perform.register
def _(effect: UseForMana, context: Context) -> None:
    for source in permanents(effect.source, context):
        activate(context.actor, source, effect.ability, effect.keyword, effect.effect)


def _insist_on_permission(event: Event, ability: Activated, context: Context) -> None:
    game, source, player, item = context.game, context.source, event.agent, event.object
    if source.zone not in ability.zones:
        raise Illegal(f"{item} does not function in the {source.zone}.", Rule.WHERE_ABILITIES_FUNCTION)
    if ability.activators and not includes(ability.activators, player, Context.of(source)):
        raise Illegal(f"{item} says who may activate it, and that leaves out {player}.", Rule.ACTIVATE)
    if not ability.activators and source.controller is not player and not permission(game, event, "control"):
        raise Illegal(f"Only the controller of {source} can activate its abilities.", Rule.ACTIVATE)
    insist_allowed(game, event, f"{item} can't be activated", Rule.CANT_ACTIVATE)
    for cycling in _cycling(context):
        insist_allowed(game, cycling, f"{source} can't be cycled", Rule.CANT_ACTIVATE)
    for limit in ability.limits:
        if not holds(limit, context) and not (limit == SorceryTiming() and permission(game, event, "timing")):
            why = _LIMITS.get(limit) or _LIMITS.get(type(limit), "under a condition that is not met")
            rules = [context.keyword.rule] if context.keyword else []
            raise Illegal(f"{item} can be activated only {why}.", *rules, Rule.CANT_ACTIVATE)


def _insist_on_readiness(event: Event, ability: Activated, context: Context) -> None:
    """302.6, 606.3"""
    game, source, player = context.game, context.source, event.agent
    uses_symbol = any(isinstance(node, Tap | Untap) and node.symbol for node in walk(ability.cost))
    if uses_symbol and is_summoning_sick(event, source):
        raise Illegal(
            f"{source} has not been under {player.possessive} control since that player's turn began.",
            Rule.SUMMONING_SICKNESS,
        )
    if "loyalty" in event.tags:
        used = sum("loyalty" in it.tags and it.source is source and it.turn == game.turn for it in game.log)
        most = allowance(game, source, "loyalty abilities", 1)[0] or 1
        if used >= (allowance(game, source, "further loyalty abilities", most)[0] or most) or not (
            holds(SorceryTiming(), context) or permission(game, event, "timing")
        ):
            raise Illegal(
                "A permanent's loyalty abilities can be activated only once a turn, as a sorcery.", Rule.LOYALTY_TIMING
            )
