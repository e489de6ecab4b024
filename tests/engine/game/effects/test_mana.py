import pytest

from engine.game.stops import Illegal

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
