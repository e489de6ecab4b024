import pytest

from engine.game.casting import cast
from engine.model.steps import Step
from engine.model.zones import Zone


@pytest.fixture
def commander(table):
    general = table.put("General", "Legendary Creature", "When this creature dies, you gain 1 life.", size="21/2")
    general.commander = True
    return general


def test_a_commander_dies_on_its_way_to_the_command_zone(table, commander):
    table.play("Destroy target creature.")
    assert (commander.latest.zone, table.me.life) == (Zone.COMMAND, 21)


def test_a_commander_may_go_to_the_command_zone_instead_of_the_library(table, commander):
    table.play("Put target creature on top of its owner's library.")
    assert commander.latest.zone is Zone.COMMAND
    assert table.cites("903.9b")


def test_the_tax_grows_with_each_casting_from_the_command_zone(table, commander):
    totals = []
    for _ in range(3):
        table.play("Exile target creature.")
        cast(table.me, commander.latest)
        totals.append(commander.latest.casting.total)
        table.settle()
    assert totals == [("1",), ("3",), ("5",)]


def test_twenty_one_combat_damage_from_one_commander_loses(table, commander):
    table.foe.life = 40
    table.fight([commander])
    table.go_to(Step.DAMAGE)
    assert not table.foe.in_game


def test_other_damage_from_a_commander_does_not_count(table, commander):
    table.foe.life = 40
    table.play("Target creature deals damage equal to its power to each opponent.")
    assert (table.foe.life, table.foe.in_game) == (19, True)
