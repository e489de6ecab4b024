"""Trying a card out on a generic board: it is cast, each ability is used, and it is there for a round of turns."""

from contextlib import suppress
from functools import partial

from engine.game.activation import activate
from engine.game.casting import cast
from engine.game.context import Context
from engine.game.events import Event
from engine.game.faces import castable_faces
from engine.game.lands import play_land
from engine.game.meanings import holds
from engine.game.moves import move
from engine.game.patterns import matches
from engine.game.priority import empty_the_stack
from engine.game.stops import Illegal
from engine.game.triggers import ability_object, trigger
from engine.model.abilities import Activated, Triggered
from engine.model.continuous import Granter
from engine.model.events import Kind
from engine.model.node import substitute, walk
from engine.model.references import THIS
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from tests.table import Table, invent

BEAR, LAND = invent("Bear", "Creature — Bear", cost="{1}{G}"), invent("Forest", "Basic Land — Forest", cost="")
TRICK = "You gain 1 life."
BOARD = {
    Zone.BATTLEFIELD: (BEAR, LAND, invent("Relic", "Artifact"), invent("Charm", "Enchantment")),
    Zone.GRAVEYARD: (BEAR, invent("Trick", "Instant", TRICK)),
    Zone.HAND: (BEAR, LAND),
}


class EagerTable(Table):
    """Every choice takes its first option."""

    def choose(self, choice):
        return choice.options[0]

    def is_named(self, thing):
        return False


def trials(card):
    """Each as a name and a function that plays it out. A play that is refused as illegal is no fault."""
    compiled = compile_card(card)
    for face in castable_faces(compiled):
        yield f"playing {card.faces[face].name}", partial(_play, card, face)
    for face, traits in enumerate(compiled.faces):
        if traits.types.isdisjoint({"instant", "sorcery"}):
            yield f"a round with {traits.name}", partial(_round, card, face)
        for number, ability in enumerate(it for it in walk(traits.abilities) if isinstance(it, Activated | Triggered)):
            use = _activate if isinstance(ability, Activated) else _trigger
            yield (
                f"ability {number + 1} of {traits.name}",
                partial(use, card, face, substitute(ability, Granter(known=True), THIS)),
            )


def _table():
    table = EagerTable()
    for player in table.game.players:
        for zone, cards in BOARD.items():
            for card in cards:
                table.place(card, zone, player)
    return table


def _first(table, name, player):
    return next(it for it in table.game.battlefield if it.base.name == name and it.owner is player)


def _with(card, face, zone=Zone.BATTLEFIELD):
    table = _table()
    source = table.place(card, zone, face=face)
    if zone is Zone.BATTLEFIELD:
        source.counters.update({"loyalty": 9} if source.base.loyalty is not None else {})
        source.counters.update({"defense": 3} if source.base.defense else {})
        source.counters.update({"+1/+1": 1} if source.base.toughness == 0 else {})
        source.protector = table.foe if source.base.defense else None
        source.attached_to = _first(table, "Bear", table.me) if source.base.types & {"aura", "equipment"} else None
    table.game.changed()
    return table, source


def _play(card, face):
    table = _table()
    found, types = table.place(card, Zone.HAND), compile_card(card).faces[face].types
    with suppress(Illegal):
        if "instant" in types:
            table.cast(TRICK, by=table.foe)
        play_land(table.me, found, face) if "land" in types else cast(table.me, found, face=face)
        table.go_to(Step.UPKEEP)


def _round(card, face):
    table, source = _with(card, face)
    mine, theirs = _first(table, "Bear", table.me), _first(table, "Bear", table.foe)
    attacker = source if source.is_a("creature") else mine
    with suppress(Illegal):
        table.play(TRICK)
        table.play("", types="Creature — Bear")
        table.go_to(Step.SECOND_MAIN, [(attacker, table.foe)], [] if attacker.has("flying") else [(theirs, attacker)])
        table.go_to(Step.END)
        table.go_to(Step.DRAW)


def _activate(card, face, ability):
    """One whose cost can't be paid here, or whose limits are not met, is resolved all the same."""
    table, source = _with(card, face, _zone_of(ability))
    try:
        activate(table.me, source, ability)
    except Illegal:
        table, source = _with(card, face, _zone_of(ability))
        table.game.triggered.append(ability_object(ability, Context.of(source, ability).but(x=1)))
    with suppress(Illegal):
        empty_the_stack(table.game)


def _trigger(card, face, ability):
    """The event is made up, with a party in every role, and the ability triggers whether or not it fits."""
    table, source = _with(card, face, _zone_of(ability))
    mine, theirs, pattern = _first(table, "Bear", table.me), _first(table, "Bear", table.foe), ability.patterns[0]
    event = (
        move(mine, Zone.GRAVEYARD) if pattern.kind is Kind.MOVE else Event(pattern.kind, mine, detail=pattern.detail)
    )
    if pattern.kind is Kind.CAST:
        event.subject = table.cast(TRICK)
    event = event.but(player=table.me, source=source, other=theirs, amount=2)
    context = Context.of(source, ability).but(causes=(event,))
    matches(pattern, event, context)
    for condition in filter(None, (ability.condition, *ability.limits)):
        holds(condition, context)
    with suppress(Illegal):
        trigger(ability.but(condition=None, limits=()), context, Rule.TRIGGER)
        empty_the_stack(table.game)


def _zone_of(ability):
    return next((it for it in (Zone.BATTLEFIELD, Zone.GRAVEYARD, Zone.EXILE) if it in ability.zones), Zone.HAND)
