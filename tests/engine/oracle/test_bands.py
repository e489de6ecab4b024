import pytest

from engine.game.activation import activate, activated_abilities
from engine.game.stops import Illegal
from engine.model.card import Card, Face
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card


@pytest.mark.parametrize(("level", "size", "flies"), [(0, (2, 2), False), (2, (3, 3), True), (4, (5, 5), False)])
def test_a_leveler_has_only_the_band_that_it_is_in(table, level, size, flies):
    creature = table.put("Student", text="LEVEL 1-3\n3/3\nFlying\nLEVEL 4+\n5/5\nTrample")
    creature.counters["level"] = level
    assert (creature.size, creature.has("flying")) == (size, flies)


@pytest.mark.parametrize(("charge", "flies", "is_creature"), [(1, False, False), (2, True, False), (5, True, True)])
def test_a_spacecraft_is_a_creature_from_its_last_band(table, charge, flies, is_creature):
    face = Face("Ship", "{2}", "Artifact — Spacecraft", "Station\n2+ | Flying\n5+ | Trample", "4", "4")
    traits = compile_card(Card("Ship", (face,))).faces[0]
    ship = table.game.add(table.game.make(traits.but(abilities=traits.abilities[1:]), table.me, Zone.BATTLEFIELD))
    ship.counters["charge"] = charge
    assert (ship.has("flying"), ship.is_a("creature"), ship.power) == (flies, is_creature, 4 * is_creature)


def test_a_class_gains_its_levels_in_order(table):
    text = "{1}: Level 2\nWhen this Class becomes level 2, you gain 2 life.\n{2}: Level 3\nCreatures get +1/+1."
    permanent, bear = table.put("Studies", "Enchantment — Class", text), table.put("Bear")
    second, third = activated_abilities(permanent)
    with pytest.raises(Illegal):
        activate(table.me, permanent, *third)
    activate(table.me, permanent, *second)
    table.settle()
    assert (table.me.life, bear.power) == (22, 2)
    with pytest.raises(Illegal):
        activate(table.me, permanent, *second)
    activate(table.me, permanent, *third)
    table.settle()
    assert bear.power == 3


def test_a_case_is_solved_at_the_end_step_and_stays_so(table):
    table.put("Mystery", "Enchantment — Case", "To solve — You control an artifact.\nSolved — Creatures get +1/+1.")
    bear = table.put("Bear")
    table.put("Clue", "Artifact")
    assert bear.power == 2
    table.go_to(Step.END)
    table.play("Destroy all artifacts.")
    assert bear.power == 3
