"""Casting spells (601) and playing lands (305)."""

from typing import NamedTuple

from engine.game.attachments import enchant_filters
from engine.game.context import Context
from engine.game.events import Event
from engine.game.faces import castable_faces, face_up
from engine.game.meanings import holds
from engine.game.modes import mode_costs
from engine.game.moves import move
from engine.game.objects import Casting, GameObject, Player
from engine.game.payment import pay
from engine.game.permits import choose_permit, permitted_costs
from engine.game.pipeline import happen
from engine.game.prices import choose_x, total_cost
from engine.game.reading.slots import targets_of
from engine.game.rule_changes import InForce, allowance, applies, bearing_on, insist_allowed, of_object, permission
from engine.game.state import Game
from engine.game.stops import Illegal
from engine.game.targets import announce_targets, choose_modes, choose_targets
from engine.game.trace import listed
from engine.model.abilities import Spell, spelled_out
from engine.model.conditions import SorceryTiming
from engine.model.costs import OfferedCost
from engine.model.effects.flow import NOTHING, sequence
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Attach
from engine.model.events import Kind
from engine.model.mana import Mana, mana_value
from engine.model.node import substitute
from engine.model.references import THIS, Target
from engine.model.rule_changes import OWN_FLASH, AdditionalCost, Allow, AlternativeCost
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone

HOST_LABEL = -1


class Licence(NamedTuple):
    """A resolving effect's leave to cast a card, whatever the zone and the timing (608.2g)."""

    free: bool = False
    transformed: bool = False


def cast(player: Player, card: GameObject, licence: Licence | None = None, face: int | None = None) -> list[Event]:
    """601.2, step by step. Raises Illegal. Gives the events by which the card became a spell."""
    game = card.game
    moving = move(card, Zone.STACK, player)
    spell = moving.result
    assert spell
    _choose_face(spell, player, 1 if licence and licence.transformed else face)
    spell.casting = casting = Casting(card.zone)
    spell.context = context = Context(game, spell, player, player)
    event = Event(Kind.CAST, spell, player, origin=card.zone, destination=Zone.STACK)
    if not licence and holds(SorceryTiming(), context):
        event.tags |= {"sorcery timing"}
    permit = None if licence else choose_permit(card, event, _is_usual(spell, event))
    is_settled = licence and licence.free or permit and permit.change.cost
    alternative = None if is_settled else _choose_alternative(spell, event, bool(licence or permit))
    if not licence:
        _insist_on_timing(event, card)
    # 601.3a: the choice of X may yet lift a prohibition, which is checked again once it is made.
    if "X" not in spell.traits.mana_cost:
        insist_allowed(game, event, f"{player} can't cast {spell}", Rule.MAY_CAST)
    happened = happen(game, [moving])
    asked, surcharge = permitted_costs(permit, event)
    costs = [asked or _basic_cost(spell, alternative, licence), surcharge, *_additional_costs(spell)]
    context.x = casting.x = choose_x(sequence(*costs), context) or 0
    game.changed()
    spell.effect = _instructions(spell)
    choose_modes(spell)
    choose_targets(spell)
    insist_allowed(game, event, f"{player} can't cast {spell}", Rule.MAY_CAST)
    casting.total, cost = total_cost([*costs, *mode_costs(spell)], event, context)
    event.amount = mana_value(casting.total)
    how = " without paying its mana cost" if licence and licence.free else f" with X={casting.x}" if casting.x else ""
    aim = f", targeting {listed(targets)}" if (targets := targets_of(spell)) else ""
    rules = [it.context.keyword.rule for it in [alternative] if it and it.context.keyword]
    game.tell(
        event, f"{player.does('cast')} {spell}{how}{aim}.", *rules, Rule.CAST_WHILE_RESOLVING if licence else Rule.CAST
    )
    pay(_in_any_mana(cost, casting.total) if permit and permit.change.any_mana else cost, context, event)
    happened += happen(game, [event])
    announce_targets(spell)
    return happened


def _choose_face(spell: GameObject, player: Player, face: int | None) -> None:
    if card := spell.card:
        faces = [at for at in castable_faces(card) if "land" not in card.faces[at].types] if face is None else [face]
        if not faces or "land" in card.faces[faces[0]].types:
            raise Illegal(f"{spell} is a land, so it can be played but not cast.", Rule.LAND_NOT_CAST)
        spell.face = faces[0] if len(faces) == 1 else spell.game.choose(player, "face", faces, spell)
        spell.base = face_up(card, spell.face)


def _is_usual(spell: GameObject, event: Event) -> bool:
    """601.3: a card is cast from its owner's hand, unless something allows another zone."""
    return spell.owner is event.agent and (
        event.origin is Zone.HAND or event.origin is Zone.COMMAND and spell.commander
    )


def _in_any_mana(cost: Effect, total: Mana) -> Effect:
    return substitute(cost, PayMana(total), PayMana((str(mana_value(total)),)))


def _choose_alternative(spell: GameObject, event: Event, allowed: bool) -> InForce[AlternativeCost] | None:
    """118.9. With `allowed`, some effect lets the card be cast from where it is."""
    game, player, origin = spell.game, event.agent, event.origin
    own = spell.owner is player
    usual = allowed or _is_usual(spell, event) or permission(game, event, "zone")
    offers = [it for it in of_object(spell) if isinstance(it.change, AlternativeCost) and it.is_on]
    offers = [it for it in offers if (own and it.change.zone is origin if it.change.zone else usual)]  # type: ignore[attr-defined]
    for offer in bearing_on(game, OfferedCost, event) if usual else ():
        offers.append(offer._replace(change=AlternativeCost(str(offer.context.source), offer.change.cost)))  # type: ignore[arg-type]
    ways = {**({"": None} if usual else {}), **{it.change.name: it for it in offers}}  # type: ignore[attr-defined]
    if not ways:
        raise Illegal(
            f"Nothing allows {player} to cast {spell} from the {origin}.".replace("the exile", "exile"), Rule.MAY_CAST
        )
    name = game.choose(player, "cost", list(ways), spell, usual=True)
    if name and spell.casting:
        spell.casting.paid.append(name)
    return ways[name]  # type: ignore[return-value]


def _insist_on_timing(event: Event, card: GameObject) -> None:
    spell, game = event.object, card.game
    assert spell.context
    if spell.is_a("instant") or holds(SorceryTiming(), spell.context) or spell.has("flash"):
        return
    leaves = [effect for effect in bearing_on(game, Allow, event) if effect.change.despite == "timing"]
    own = [it for it in of_object(spell) if isinstance(it.change, Allow) and applies(it, event)]  # type: ignore[arg-type]
    if not leaves and not own:
        reason = f"{spell} can be cast only in {event.agent.possessive} main phase, with the stack empty."
        raise Illegal(reason, Rule.PRIORITY_TIMING)
    if spell.casting and not leaves:
        spell.casting.paid.append(OWN_FLASH)


def _basic_cost(spell: GameObject, alternative: InForce[AlternativeCost] | None, licence: Licence | None) -> Effect:
    if alternative:
        return alternative.change.cost
    if licence and licence.free:
        return NOTHING
    if "mana value" in spell.traits.unknown:
        return NOTHING
    if not spell.traits.mana_cost:
        raise Illegal(f"{spell} has no mana cost, and that can't be paid.", Rule.UNPAYABLE)
    return PayMana(spell.traits.mana_cost)


def _additional_costs(spell: GameObject) -> list[Effect]:
    assert spell.casting
    costs = []
    for offer in of_object(spell):
        if isinstance(extra := offer.change, AdditionalCost) and offer.is_on:
            if not extra.optional or spell.game.choose(spell.holder, "cost", ["", extra.name], spell, usual=True):
                spell.casting.paid.append(extra.name)
                costs.append(extra.cost)
    return costs


def _instructions(spell: GameObject) -> Effect:
    """303.4a: an Aura spell targets what it will enchant."""
    if spell.is_a("aura") and (wanted := enchant_filters(spell)):
        return Attach(THIS, Target(wanted[0], HOST_LABEL))
    return sequence(*(it.effect for it, _ in spelled_out(spell.traits.abilities) if isinstance(it, Spell)))


def play_land(player: Player, card: GameObject, face: int | None = None, licensed: bool = False) -> None:
    """305.1-305.3: a special action, which does not use the stack."""
    game = card.game
    event = Event(Kind.PLAY, card, player, origin=card.zone)
    if not licensed and not holds(SorceryTiming(), Context(game, card, player, player)):
        raise Illegal(
            f"A land can be played only in {player.possessive} main phase, with the stack empty.", Rule.LAND_PLAY
        )
    in_reach = licensed or card.zone is Zone.HAND
    if not in_reach and not (permission(game, event, "zone") or choose_permit(card, event, False)):
        raise Illegal(f"Nothing allows {player} to play {card} from the {card.zone}.", Rule.LAND_PLAY)
    if not has_a_land_play(game, player):
        raise Illegal(f"{player.does('have')} no land play left this turn.", Rule.ONE_LAND)
    if _lands_played(game, player):
        effects = allowance(game, player, "land plays", 1)[1]
        text = f"{player} may play another land this turn, because of {listed(effects)}."
        game.note(text, Rule.ONE_LAND, about=[card, *(effect.context.source for effect in effects)])
    insist_allowed(game, event, f"{player} can't play {card}", Rule.LAND_PLAY)
    moving = move(card, Zone.BATTLEFIELD, player, event)
    moving.tags |= {"played"}
    if card.card and moving.result and face:
        moving.result.face, moving.result.base = face, face_up(card.card, face)
    game.tell(event, f"{player.does('play')} {moving.result}.", Rule.LAND_PLAY)
    happen(game, [event, moving.but(parent=None)])


def has_a_land_play(game: Game, player: Player) -> bool:
    """305.2"""
    most = allowance(game, player, "land plays", 1)[0]
    return most is None or _lands_played(game, player) < most


def _lands_played(game: Game, player: Player) -> int:
    return sum(it.kind is Kind.PLAY and it.player is player and it.turn == game.turn for it in game.log)
