import pytest

from engine.game.stops import Illegal
from engine.model.card import Card, Face
from engine.model.events import Kind
from engine.model.steps import Step
from engine.model.zones import Zone


def vehicle(table, text):
    return table.place(Card("Cart", (Face("Cart", "{2}", "Artifact — Vehicle", text, "4", "4"),)))


def test_summoning_sick_creatures_can_crew_if_they_have_the_power(table):
    cart, first = vehicle(table, "Crew 3"), table.play("", types="Creature")
    with pytest.raises(Illegal):
        table.activate(cart)
    table.game.remove(table.game.stack[-1])
    table.put("Bear")
    table.activate(cart)
    assert cart.is_a("creature") and cart.size == (4, 4) and first.tapped


def test_a_creature_that_cannot_crew_is_no_help(table):
    table.put("Bear", text="~ can't crew Vehicles.")
    with pytest.raises(Illegal):
        table.activate(vehicle(table, "Crew 1"))


def test_a_mount_is_saddled_for_the_turn(table):
    mount = table.put("Bear", text="Saddle 1\nWhenever ~ attacks while saddled, you gain 1 life.")
    table.put("Bear")
    table.activate(mount)
    table.go_to(Step.END, [(mount, table.foe)])
    assert table.me.life == 21


def test_reconfigured_equipment_is_no_creature_while_it_is_worn(table):
    table.put("Bear")
    gear = table.put("Card", "Artifact Creature — Equipment Bear", "Reconfigure {1}")
    table.activate(gear)
    assert gear.attached_to and not gear.is_a("creature")
    table.activate(gear, 1)
    assert gear.is_a("creature")


def test_power_up_is_cheaper_at_once_and_can_be_used_once(table):
    hero = table.play("Power-up — {4}{R}: You gain 1 life.", types="Creature", cost="{1}{R}")
    table.activate(hero)
    assert [it.amount for it in table.game.log if it.kind is Kind.PAY_MANA] == [2, 3]
    with pytest.raises(Illegal):
        table.activate(hero)


def test_crafting_returns_it_transformed(table):
    faces = (Face("Idol", "{1}", "Artifact", "Craft with creature {2}"), Face("God", "", "Artifact", ""))
    idol, material = table.place(Card("Idol // God", faces, "transform")), table.put("Bear", zone=Zone.GRAVEYARD)
    table.activate(idol)
    assert (str(idol.latest), idol.latest.zone, material.latest.zone) == ("God", Zone.BATTLEFIELD, Zone.EXILE)


def test_an_aura_swaps_places_with_one_in_the_hand(table):
    host, other = table.put("Bear"), table.put("Card", "Enchantment — Aura", "Enchant creature", zone=Zone.HAND)
    aura = table.play("Enchant creature\nAura swap {1}", types="Enchantment — Aura")
    table.activate(aura)
    assert (aura.latest.zone, other.latest.attached_to) == (Zone.HAND, host)


def test_outlast_taps_it_for_a_counter(table):
    bear = table.put("Bear", text="Outlast {W}")
    table.activate(bear)
    assert bear.tapped and bear.size == (3, 3)
