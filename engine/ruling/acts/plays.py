"""Casting and activating as the story tells."""

from engine.game.activation import activate, activated_abilities, is_loyalty_ability
from engine.game.casting import cast, play_land
from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.game.reading.references import zones_of
from engine.game.stops import Illegal
from engine.game.targets import slots
from engine.model.abilities import Activated, Keyword, spelled_out
from engine.model.conditions import SorceryTiming
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.ruling.director import Director, enact
from engine.ruling.opening import needs_own_main_phase
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import card_in
from engine.scenario.scenario import Entity, Latest
from engine.scenario.statements import Activate, Play, Use


def the_one(what: Ref, director: Director) -> GameObject:
    found = objects_among(find(what, director.context))
    if len(found) != 1:
        raise Contradiction("I can't tell which one thing you mean, or there is no such thing at that point.")
    return found[0]


def _wait_for_its_moment(statement: Use, director: Director) -> None:
    """What is aimed at a spell or an ability is done while that is on the stack."""
    game, aims = (
        director.game,
        [it.value for it in statement.wishes if it.topic == "target" and isinstance(it.value, Ref)],
    )
    for aim in aims:
        if isinstance(aim, Latest) and aim.filter.noun in ("ability", "spell"):
            director.holding |= director.play_until(lambda: any(it in game.stack for it in find(aim, director.context)))  # noqa: B023
        elif isinstance(aim, Entity) and _can_aim_at_spells(statement, director):
            spell = the_one(aim, director)
            if director.scenario.items[aim.number].zone is Zone.STACK and spell.zone is Zone.HAND:
                enact(Play(None, aim), director)
            director.holding |= the_one(aim, director).zone is Zone.STACK
    director.begin_action()
    for wish in statement.wishes:
        if wish.topic != "face":
            director.wishes.add(wish, statement.what)


def _can_aim_at_spells(statement: Use, director: Director) -> bool:
    source = the_one(statement.what, director)
    effects = [getattr(ability, "effect", None) for ability in source.traits.abilities]
    return any(
        Zone.STACK in zones_of(slot.filter)
        for effect in effects
        if isinstance(effect, Effect)
        for slot in slots(effect)
    )


@enact.register
def _(statement: Play, director: Director) -> None:
    game = director.game
    _wait_for_its_moment(statement, director)
    card = the_one(statement.what, director)
    player = director.player(statement.who) or card.owner
    if card.zone is Zone.BATTLEFIELD and any(
        it.kind is Kind.CAST and it.object.identity == card.identity for it in game.log
    ):
        raise Contradiction(f"{card} is on the battlefield by then, so it can't be cast again.")
    face = _face(statement, director)
    if needs_own_main_phase(card):
        director.advance_to_main_phase(player)
        card = card.latest
    if "land" in (card.card.faces[face or 0] if card.card else card.traits).types:
        play_land(player, card, face)
    else:
        cast(player, card, face=face)
    director.end_action()


def _face(statement: Play, director: Director) -> int | None:
    said = [wish.value for wish in statement.wishes if wish.topic == "face" and isinstance(wish.value, int)]
    named = (
        card_in(director.scenario.items[statement.what.number].description)
        if isinstance(statement.what, Entity)
        else None
    )
    if said or not named or named.card.layout == "split" and not named.face:
        return said[0] if said else None
    return named.face if named.card.layout in ("split", "adventure", "modal_dfc") else None


@enact.register
def _(statement: Activate, director: Director) -> None:
    _wait_for_its_moment(statement, director)
    source = the_one(statement.what, director)
    player = director.player(statement.who) or source.controller
    ability, keyword = director.game.choose(player, "ability", _abilities_meant(statement, source), source)
    if SorceryTiming() in ability.limits or is_loyalty_ability(ability):
        director.advance_to_main_phase(player)
    activate(player, source, ability, keyword)
    director.end_action()


def _abilities_meant(statement: Activate, source: GameObject) -> list[tuple[Activated, Keyword | None]]:
    abilities = activated_abilities(source)
    if isinstance(statement.which, int):
        abilities = abilities[statement.which - 1 : statement.which]
    elif statement.which:
        abilities = [(it, keyword) for it, keyword in abilities if keyword and keyword.name == statement.which]
    if not abilities:
        if not any(isinstance(it, Activated) for it, _ in spelled_out(source.base.abilities)):
            raise Contradiction(f"{source} has no activated ability like that.")
        raise Illegal(f"{source} does not have that ability at that point.", Rule.ABILITY_LAYER)
    here = [pair for pair in abilities if source.zone in pair[0].zones] or abilities
    aims = any(wish.topic == "target" for wish in statement.wishes)
    return list(dict.fromkeys([pair for pair in here if not aims or slots(pair[0].effect)] or here))
