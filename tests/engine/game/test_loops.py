import pytest

from engine.game.stops import NotSimulated

FLICKER = "exile it, then return it to the battlefield under its owner's control."


def test_a_mandatory_loop_is_a_draw(table):
    table.put("Door", "Enchantment", f"Whenever a creature enters, {FLICKER}")
    table.play("", types="Creature")
    assert table.game.over
    assert table.cites("104.4b")


def test_a_loop_with_a_choice_is_no_draw(table):
    table.put("Door", "Enchantment", f"Whenever a creature enters, you may {FLICKER}")
    with pytest.raises(NotSimulated, match="choice"):
        table.play("", types="Creature")


def test_a_loop_that_ends_the_game_is_played_to_its_end(table):
    table.put("Bond", "Enchantment", "Whenever you gain life, each opponent loses that much life.")
    table.put("Blood", "Enchantment", "Whenever an opponent loses life, you gain that much life.")
    table.play("You gain 1 life.")
    assert (table.foe.life, table.me.in_game) == (0, True)


def test_a_loop_that_only_grows_is_refused(table):
    table.put("Hive", "Enchantment", "Whenever a creature enters, create a 1/1 green Insect creature token.")
    with pytest.raises(NotSimulated, match="more than"):
        table.play("", types="Creature")
