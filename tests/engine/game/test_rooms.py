import pytest

from engine.game.casting import cast
from engine.game.faces import face_up
from engine.game.rooms import unlock
from engine.game.stops import Illegal
from engine.model.card import Card, Face
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card

HALVES = (
    Face("Porch", "{1}", "Enchantment — Room", "When you unlock this door, you gain 1 life."),
    Face("Attic", "{3}", "Enchantment — Room", "When you unlock this door, you gain 10 life."),
)


def room_in(table, zone):
    card = compile_card(Card("Porch // Attic", HALVES, "split"))
    return table.game.add(table.game.make(face_up(card), table.me, zone, card=card))


def test_each_door_triggers_as_it_is_unlocked(table):
    table.put("Watcher", text="Whenever you fully unlock a Room, each opponent loses 1 life.")
    card = room_in(table, Zone.HAND)
    cast(table.me, card, face=0)
    table.settle()
    assert (table.me.life, table.foe.life, card.latest.mana_value) == (21, 20, 1)
    table.choose = lambda choice: choice.options[0]
    unlock(table.me, card.latest)
    table.settle()
    assert (table.me.life, table.foe.life, card.latest.mana_value) == (31, 19, 4)
    with pytest.raises(Illegal):
        unlock(table.me, card.latest)


def test_a_room_that_was_not_cast_enters_locked(table):
    card = room_in(table, Zone.GRAVEYARD)
    table.play("Return target enchantment card from your graveyard to the battlefield.")
    assert (card.latest.zone, card.latest.traits.abilities, table.me.life) == (Zone.BATTLEFIELD, (), 20)
