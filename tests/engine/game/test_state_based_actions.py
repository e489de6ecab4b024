import pytest

from engine.model.steps import Step
from engine.model.zones import Zone


def test_indestructible_does_not_stop_zero_toughness(table):
    idol = table.put("Idol", text="Indestructible")
    table.play("All creatures get -2/-2 until end of turn.")
    assert idol.latest.zone is Zone.GRAVEYARD
    assert table.cites("704.5f")


def test_they_wait_until_the_spell_has_finished(table):
    bear = table.put("Bear")
    table.play("Each creature gets -2/-2 until end of turn. Put a +1/+1 counter on each creature.")
    assert bear.exists


def test_they_are_checked_again_after_a_lord_dies(table):
    table.put("Lord", text="Other creatures you control get +1/+1.")
    table.put("Bear")
    table.play("Spell deals 2 damage to each creature.")
    assert table.names(Zone.GRAVEYARD) == ["Bear", "Lord"]


@pytest.mark.parametrize(("poison", "in_game"), [(9, True), (10, False)])
def test_ten_poison_counters_lose_the_game(table, poison, in_game):
    table.foe.counters["poison"] = poison
    table.settle()
    assert table.foe.in_game is in_game


def test_an_empty_library_loses_only_on_drawing(table):
    table.me.unnamed[Zone.LIBRARY] = 0
    table.settle()
    assert table.me.in_game
    table.play("Draw a card.")
    assert table.cites("704.5b")


def test_players_who_lose_together_draw(table):
    table.play("Each player loses 20 life.")
    assert table.cites("104.4a")


def test_the_legend_rule_is_for_each_player_apart(table):
    kept, extra = (table.put("Hero", "Legendary Creature") for _ in range(2))
    theirs = table.put("Hero", "Legendary Creature", owner=table.foe)
    table.settle((kept,))
    assert (kept.exists, extra.exists, theirs.exists) == (True, False, True)


def test_only_the_newest_world_stays(table):
    old = table.put("Old", "World Enchantment", owner=table.foe)
    table.play("", types="World Enchantment")
    assert not old.exists
    assert table.cites("704.5k")


def test_opposite_counters_cancel(table):
    bear = table.put("Bear")
    bear.counters.update({"+1/+1": 3, "-1/-1": 1})
    table.settle()
    assert +bear.counters == {"+1/+1": 2}


def test_an_aura_goes_and_equipment_stays_when_the_creature_does(table):
    bear = table.put("Bear")
    table.put("Charm", "Enchantment — Aura", "Enchant creature").attached_to = bear
    sword = table.put("Sword", "Artifact — Equipment")
    sword.attached_to = bear
    table.play("Exile all creatures.")
    assert (table.names(Zone.GRAVEYARD), sword.exists, sword.attached_to) == (["Charm"], True, None)


def test_a_token_dies_before_it_ceases_to_exist(table):
    table.put("Mourner", "Enchantment", "Whenever a creature dies, you gain 1 life.")
    table.play("Create a 0/0 black Germ creature token.")
    assert (table.me.life, table.names(Zone.GRAVEYARD)) == (21, [])


def test_damage_and_a_boost_wear_off_together(table):
    bear = table.put("Bear")
    table.play("Target creature gets +3/+3 until end of turn. Spell deals 4 damage to it.")
    table.go_to(Step.UPKEEP)
    assert (bear.exists, bear.damage, bear.size) == (True, 0, (2, 2))
