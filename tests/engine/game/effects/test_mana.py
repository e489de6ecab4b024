import pytest

from engine.game.stops import Illegal
from engine.model.steps import Step
from engine.model.zones import Zone

FOR_CREATURES = "Add {G}. Spend this mana only to cast a creature spell."


def test_restricted_mana_pays_for_what_it_names(table):
    table.play(FOR_CREATURES)
    table.me.counts_mana = True
    table.play("", types="Creature")
    assert not table.me.pool


def test_restricted_mana_pays_for_nothing_else(table):
    table.play(FOR_CREATURES)
    table.me.counts_mana = True
    with pytest.raises(Illegal):
        table.play("Draw a card.")


def test_lands_that_only_mirror_each_other_could_produce_nothing(table):
    for name in "AB":
        table.put(name, "Land", "{T}: Add one mana of any type that a land you control could produce.")
    table.play("Add one mana of any color that a land you control could produce.")
    assert not table.me.pool
    table.put("Wood", "Land — Forest")
    table.play("Add one mana of any color that a land you control could produce.")
    assert table.me.pool == ["G"]


def test_mana_comes_in_any_combination(table):
    table.play("Add three mana in any combination of {R} and/or {G}.", ("R", "R", "G"))
    assert table.me.pool == ["R", "R", "G"]


def test_mana_can_protect_the_spell_that_it_pays_for(table):
    table.play("Add {G}. Spend this mana only to cast a creature spell, and that spell can't be countered.")
    creature = table.cast("", types="Creature")
    table.play("Counter target spell.", by=table.foe)
    assert creature.latest.zone is Zone.BATTLEFIELD


def test_spending_mana_can_trigger_once_for_each(table):
    table.play("Add {R}{R}{R}. When that mana is spent to cast a creature spell, you gain 1 life.")
    table.play("", types="Creature", cost="{2}")
    assert table.me.life == 22


def test_kept_mana_lasts_until_the_turn_ends(table):
    table.play("Add {R}. Until end of turn, you don't lose this mana as steps and phases end.")
    table.go_to(Step.END)
    assert table.me.pool == ["R"]
    table.go_to(Step.UPKEEP)
    assert not table.me.pool


def test_an_undefined_x_in_an_offer_is_chosen(table):
    table.put("Well", "Artifact", "At the beginning of your end step, you may pay {X}. If you do, you gain X life.")
    table.script = [3]
    table.go_to(Step.END)
    assert table.me.life == 23


def test_what_a_land_could_produce_is_what_it_would_add_now(table):
    table.put("Falls", "Land", "{T}: Add {U}. If you control a creature, add {B} instead.")
    table.put("Cradle", "Land", "{T}: Add {G} for each creature you control.")
    table.activate(
        table.put("Pool", "Artifact", "{T}: Add one mana of any type that a land you control could produce.")
    )
    assert table.offered["mana"] == [("U",)]
