import pytest

from engine.game.stops import Illegal


@pytest.mark.parametrize(
    "keyword", ["Protection from black and from red", "Hexproof from red", "Protection from all colors"]
)
def test_an_ability_of_a_red_source_cannot_target_it(table, keyword):
    table.put("Bear", text=keyword, owner=table.foe)
    with pytest.raises(Illegal):
        table.activate(table.put("Card", "Artifact", "{1}: Tap target creature.", cost="{R}"))


def test_umbra_armor_is_destroyed_in_the_creatures_place(table):
    creature = table.put("Bear")
    aura = table.play("Enchant creature\nUmbra armor", types="Enchantment — Aura")
    table.do("~ deals 5 damage to each creature.")
    assert (creature.exists, creature.damage, aura.exists) == (True, 0, False)
