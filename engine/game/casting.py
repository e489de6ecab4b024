"""Casting spells (601)."""

from engine.game.additional_costs import additional_costs, further_mode_costs, names_of, splices
from engine.game.attachments import enchant_filters
from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import holds
from engine.game.modes import mode_costs, relabelled
from engine.game.moves import move
from engine.game.objects import Casting, GameObject, Player
from engine.game.permits import insist_still_covered, permitted_costs
from engine.game.pipeline import happen
from engine.game.prices import choose_x, pay_the_total, total_cost
from engine.game.reading.slots import slots, targets_of
from engine.game.rule_changes import (
    applies,
    insist_allowed,
    own_effects,
    permission,
)
from engine.game.stops import Illegal
from engine.game.targets import announce_targets, choose_modes, choose_targets
from engine.game.trace import listed
from engine.game.ways_to_cast import Licence, Offer, choose_face, choose_way, is_besides, take_way
from engine.model.abilities import Keyword, Spell, spelled_out
from engine.model.casting import Prelude
from engine.model.conditions import SorceryTiming
from engine.model.effects.flow import NOTHING, Choose, sequence, steps_of
from engine.model.effects.mana import PayMana, PayManaCost
from engine.model.effects.permanents import Attach
from engine.model.events import Kind
from engine.model.filters import CREATURE, HasType, Lacks, OwnedBy
from engine.model.mana import mana_value
from engine.model.node import substitute, walk
from engine.model.references import THIS, All, OwnerOf, Target
from engine.model.rule_changes import OWN_FLASH, Allow
from engine.model.rules import Rule
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone

HOST_LABEL = -1
_LABELS_APART = 20
"""How many copies' worth of labels lie between one spell ability's and the next one's."""


def cast(player: Player, card: GameObject, licence: Licence | None = None, face: int | None = None) -> list[Event]:
    """601.2, step by step. Raises Illegal. Gives the events by which the card became a spell."""
    game = card.game
    moving = move(card, Zone.STACK, player)
    spell = moving.result
    assert spell
    spell.casting = casting = Casting(card.zone, card=card)
    spell.context = context = Context(game, spell, player, player)
    choose_face(spell, player, 1 if licence and licence.transformed else face, licence)
    event = Event(Kind.CAST, spell, player, origin=card.zone, destination=Zone.STACK)
    if not licence and holds(SorceryTiming(), context):
        event.tags |= {"sorcery timing"}
    way, permit = choose_way(card, event, licence)
    take_way(way, spell)
    if licence and licence.instead:
        casting.paid += names_of(licence.instead)
        game.changed()
    if not (licence or permit and permit.change.flash):
        _insist_on_timing(event)
    # 601.3a: the choice of X may yet lift a prohibition, which is checked again once it is made.
    if "X" not in spell.traits.mana_cost:
        insist_allowed(game, event, f"{player} can't cast {spell}", Rule.MAY_CAST)
    happened = happen(game, [moving])
    asked, surcharge = permitted_costs(permit, event)
    costs = [*_basic_costs(spell, way, licence, asked), surcharge, *additional_costs(spell)]
    spliced = splices(spell)
    costs += [offer.change.cost for offer in spliced]
    context.x = casting.x = choose_x(sequence(*costs), context) or 0
    game.changed()
    insist_still_covered(permit if casting.x else None, event)
    spell.effect = _instructions(spell, [offer.context.source for offer in spliced])
    choose_modes(spell)
    choose_targets(spell)
    insist_allowed(game, event, f"{player} can't cast {spell}", Rule.MAY_CAST)
    if licence and not licence.only(spell):
        raise Illegal(f"{spell} is not such a spell as {player} may cast this way.", Rule.CAST_WHILE_RESOLVING)
    # A cost is bound apart from the spell's text, so its labels would overwrite those of the targets.
    costs = [*(relabelled(cost, -1) for cost in (*costs, *further_mode_costs(spell))), *mode_costs(spell)]
    casting.total, rest = total_cost(costs, event, context)
    _tell(event, way, licence)
    in_any_mana = bool(permit and permit.change.any_mana or licence and licence.any_mana)
    pay_the_total(casting.total, rest, costs, event, context, in_any_mana)
    event.amount = mana_value(casting.spent)
    casting.given = _given_and_paid_for(spell, casting)
    happened += happen(game, [event])
    announce_targets(spell)
    return happened


def _given_and_paid_for(spell: GameObject, casting: Casting) -> tuple[Ability, ...]:
    """400.7b: the keywords that a static ability gives the spell, and that its permanent will go on having."""
    lasting = {it for effect in spell.game.lasting for it in walk(effect.effect) if isinstance(it, Keyword)}
    given = (it for it in spell.traits.abilities if it not in spell.base.abilities and it not in lasting)
    return tuple(it for it in given if isinstance(it, Keyword) and it.name in casting.paid)


def _tell(event: Event, way: Offer | None, licence: Licence | None) -> None:
    spell = event.object
    x = spell.casting.x if spell.casting else 0
    by = f" by its {way.change.name} ability" if way and way.rules else ""
    how = " without paying its mana cost" if licence and licence.free else f" with X={x}" if x else ""
    aim = f", targeting {listed(targets)}" if (targets := targets_of(spell)) else ""
    rules = (*(way.rules if way else ()), Rule.CAST_WHILE_RESOLVING if licence else Rule.CAST)
    spell.game.tell(event, f"{event.agent.does('cast')} {spell}{by}{how}{aim}.", *rules)


def _has_its_moment(spell: GameObject) -> bool:
    assert spell.context
    way = spell.casting and spell.casting.way
    is_quick = spell.is_a("instant") or bool(way and way.at_instant_speed)
    return is_quick or holds(SorceryTiming(), spell.context) or spell.has("flash")


def _is_hastened(event: Event) -> bool:
    return permission(event.object.game, event, "timing") is not None


def is_timely(event: Event) -> bool:
    return _has_its_moment(event.object) or _is_hastened(event)


def _insist_on_timing(event: Event) -> None:
    spell = event.object
    if is_timely(event):
        return
    if not any(applies(it, event) for it in own_effects(spell, Allow)):
        reason = f"{spell} can be cast only in {event.agent.possessive} main phase, with the stack empty."
        raise Illegal(reason, Rule.PRIORITY_TIMING)
    if spell.casting:
        spell.casting.paid.append(OWN_FLASH)


def _basic_costs(spell: GameObject, way: Offer | None, licence: Licence | None, asked: Effect | None) -> list[Effect]:
    """The mana cost or what takes its place, and whatever the way of casting asks besides."""
    own = [way.change.cost] if way else []
    if way and not is_besides(way):
        basic = own.pop()
    elif licence and (licence.free or licence.instead):
        basic = licence.instead.cost if licence.instead else NOTHING
    else:
        basic = asked or PayManaCost(THIS)
    return [_own_mana_cost(spell) if step == PayManaCost(THIS) else step for step in (*steps_of(basic), *own)]


def _own_mana_cost(spell: GameObject) -> Effect:
    if "mana value" in spell.traits.unknown:
        return NOTHING
    if not spell.traits.mana_cost:
        raise Illegal(f"{spell} has no mana cost, and that can't be paid.", Rule.UNPAYABLE)
    return PayMana(spell.traits.mana_cost)


def _instructions(spell: GameObject, spliced: list[GameObject]) -> Effect:
    """303.4a: an Aura spell targets what it will enchant. 702.140a: a mutating one, what it will merge with."""
    paid = spell.casting.paid if spell.casting else []
    if (wanted := enchant_filters(spell)) and spell.is_a("aura"):
        return Attach(THIS, Target(wanted[0], HOST_LABEL))
    if "mutate" in paid:
        return Choose(Target(CREATURE.that(Lacks(HasType("human")), OwnedBy(OwnerOf(THIS))), HOST_LABEL))
    own = [it for found in (spell, *spliced) for it in found.traits.abilities if isinstance(it, Spell)]
    added = [it for it, keyword in spelled_out(spell.traits.abilities) if keyword and isinstance(it, Spell)]
    parts = [it.but(effect=relabelled(it.effect, at * _LABELS_APART)) for at, it in enumerate(own + added)]
    effect = sequence(*(it.effect for it in sorted(parts, key=lambda it: not isinstance(it, Prelude))))
    return _each_for_target(effect) if "overload" in paid else effect


def _each_for_target(effect: Effect) -> Effect:
    """702.96a"""
    for slot in slots(effect):
        effect = substitute(effect, slot, All(slot.filter.but(plural=True), slot.label))
    return effect
