"""Wordings of card text that few cards share, played out."""

from engine.model.zones import Zone


def test_a_tie_for_the_least_power_is_broken_by_a_choice(table):
    table.put("Runt", size="1/1")
    table.put("Giant", size="3/3")
    table.play(
        "Destroy the creature with the least power. "
        "If two or more creatures are tied for least power, you choose one of them."
    )
    assert table.names(Zone.BATTLEFIELD) == ["Giant"]


def test_a_mana_value_of_zero_is_even(table):
    table.put("Free", cost="{0}")
    table.put("Cheap", cost="{1}")
    table.play("Choose odd or even. Exile each creature with mana value of the chosen quality.", "even")
    assert table.names(Zone.BATTLEFIELD) == ["Cheap"]
