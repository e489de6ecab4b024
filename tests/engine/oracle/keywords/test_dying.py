import pytest

from engine.model.steps import Step
from engine.model.zones import Zone


def own_upkeeps(table, number):
    for _ in range(2 * number):
        table.go_to(Step.UPKEEP)


@pytest.mark.parametrize(("keyword", "power"), [("Persist", 1), ("Undying", 3)])
def test_it_comes_back_once(table, keyword, power):
    creature = table.put("Bear", text=keyword)
    table.do("Destroy all creatures.")
    assert creature.latest.power == power
    table.do("Destroy all creatures.")
    assert creature.latest.zone is Zone.GRAVEYARD


def test_modular_passes_on_the_counters_that_it_had(table):
    heir = table.put("Card", "Artifact Creature", "Indestructible")
    table.play("Modular 3", types="Creature")
    table.do("Destroy all creatures.")
    assert heir.power == 5


@pytest.mark.parametrize(("keyword", "upkeeps"), [("Vanishing 2", 2), ("Fading 2", 3)])
def test_fading_lasts_one_upkeep_longer_than_vanishing(table, keyword, upkeeps):
    creature = table.play(keyword, types="Creature")
    own_upkeeps(table, upkeeps - 1)
    assert creature.exists
    own_upkeeps(table, 1)
    assert not creature.exists


def test_cumulative_upkeep_grows(table):
    table.answers |= {"pay": True}
    table.put("Bear", text="Cumulative upkeep—Pay 2 life.")
    own_upkeeps(table, 2)
    assert table.me.life == 14


def test_echo_is_paid_just_once(table):
    table.answers |= {"pay": True}
    table.play("Echo—Pay 3 life.", types="Creature")
    own_upkeeps(table, 2)
    assert table.me.life == 17


def test_a_haunting_card_triggers_from_exile(table):
    table.put("Bear", owner=table.foe)
    table.put("Bear", text="Haunt\nWhen ~ enters or the creature it haunts dies, you gain 2 life.")
    table.do("Destroy all creatures you control.")
    table.do("Destroy all creatures.")
    assert table.me.life == 22
