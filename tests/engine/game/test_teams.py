import pytest

from engine.model.steps import Step


@pytest.fixture
def mate(table):
    """Ann's teammate. The turn is the other team's."""
    mate, rival = table.seat("Cy"), table.seat("Di")
    table.me.teammate, mate.teammate, table.foe.teammate, rival.teammate = mate, table.me, rival, table.foe
    table.game.active = table.foe
    return mate


def test_each_teammate_untaps_within_a_limit_of_their_own(table, mate):
    table.put("Orb", "Artifact", "Players can't untap more than one land during their untap steps.")
    lands = [table.put("Field", "Land", owner=player) for player in (table.me, mate)]
    for land in lands:
        land.tapped = True
    table.go_to(Step.UPKEEP)
    assert not any(land.tapped for land in lands)


def test_a_shared_step_triggers_for_each_teammate_only_if_it_speaks_of_that_player(table, mate):
    clock = table.put("Clock", "Artifact", "At the beginning of each upkeep, put a charge counter on Clock.")
    table.put("Vise", "Artifact", "At the beginning of each player's upkeep, that player loses 1 life.")
    table.answers["order"] = lambda _: True
    table.go_to(Step.UPKEEP)
    assert (clock.counters["charge"], mate.life) == (1, 18)


def test_a_saga_gets_one_lore_counter_in_a_shared_main_phase(table, mate):
    saga = table.put("Tale", "Enchantment — Saga", "I, II, III — You gain 1 life.", owner=mate)
    table.go_to(Step.FIRST_MAIN)
    assert saga.counters["lore"] == 1
