"""The interactions of layers and replacement effects that judges are known for, on the real cards."""

from itertools import permutations

import pytest

from engine.game.faces import face_up
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card


@pytest.fixture
def arrived(table, library):
    """`arrived(names)` puts the cards onto the battlefield in that order, and gives them by name."""

    def put(names):
        game, found = table.game, {}
        for name in names:
            card = compile_card(library.card(name))
            found[name] = game.add(
                game.make(face_up(card), table.me, Zone.BATTLEFIELD, card=card, timestamp=game.tick())
            )
        return found

    return put


def either_order(*names):
    return pytest.mark.parametrize("names", list(permutations(names)))


@either_order("Humility", "Opalescence")
def test_humility_and_opalescence(arrived, names):
    humility = arrived(names)["Humility"]
    assert (humility.size, humility.traits.abilities) == ((4, 4) if names[0] == "Humility" else (1, 1), ())


@either_order("Blood Moon", "Urborg, Tomb of Yawgmoth")
def test_blood_moon_and_urborg(arrived, names):
    assert arrived([*names, "Forest"])["Forest"].traits.subtypes == {"forest"}


@either_order("Kormus Bell", "Urborg, Tomb of Yawgmoth")
def test_kormus_bell_and_urborg(arrived, names):
    forest = arrived([*names, "Forest"])["Forest"]
    assert (forest.is_a("creature"), forest.size) == (True, (1, 1))


@either_order("Magus of the Moon", "Humility")
def test_magus_of_the_moon_under_humility(arrived, names):
    assert arrived([*names, "Tropical Island"])["Tropical Island"].traits.subtypes == {"mountain"}


@either_order("Conversion", "Blood Moon")
def test_conversion_and_blood_moon(arrived, names):
    assert arrived([*names, "Tropical Island"])["Tropical Island"].traits.subtypes == {"plains"}


@either_order("March of the Machines", "Mycosynth Lattice")
def test_march_of_the_machines_and_mycosynth_lattice(arrived, names):
    forest = arrived([*names, "Forest"])["Forest"]
    assert (forest.is_a("creature"), forest.size) == (True, (0, 0))


@either_order("Ashaya, Soul of the Wild", "Blood Moon")
def test_ashaya_and_blood_moon(arrived, names):
    angel = arrived([*names, "Serra Angel"])["Serra Angel"]
    assert (angel.traits.subtypes, angel.has("flying")) == ({"angel", "mountain"}, False)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("I control Blood Moon. I play Temple of Mystery. Is it tapped?", "no"),
        ("I control Doubling Season. I cast Disciplined Duelist. How many shield counters does it have?", "2"),
        ("I control Solemnity. I cast Disciplined Duelist. How many shield counters does it have?", "0"),
        ("My opponent controls Authority of the Consuls. I cast Thassa, God of the Sea. Is Thassa tapped?", "no"),
        ("I control Panharmonicon. I cast Elvish Visionary. How many cards do I draw?", "2"),
        ("My opponent controls Torpor Orb. I cast Elvish Visionary. How many cards do I draw?", "0"),
        ("My opponent controls Notion Thief. I cast Divination. How many cards does my opponent draw?", "2"),
        ("I control Rest in Peace and Doomed Traveler. I cast Wrath of God. Does Doomed Traveler trigger?", "no"),
        ("I control Teysa Karlov and Zulaport Cutthroat. I cast Wrath of God. How much life do I gain?", "4"),
    ],
)
def test_replacement_and_trigger_effects(rule, question, answer):
    assert rule(question).answer == answer
