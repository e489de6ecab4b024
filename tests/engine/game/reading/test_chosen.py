import pytest

from engine.game.stops import Illegal
from engine.model.zones import Zone

_LORD = "As this artifact enters, choose a creature type.\nCreatures of the chosen type get +1/+1."


def test_a_type_is_chosen_as_a_permanent_enters(table):
    elf, bear = table.put("Elf", "Creature — Elf"), table.put("Bear", "Creature — Bear")
    table.play(_LORD, "elf", types="Artifact")
    assert (elf.power, bear.power) == (3, 2)
    assert table.cites("607.2d")


def test_a_permanent_that_was_there_already_is_asked_once(table):
    elf = table.put("Elf", "Creature — Elf")
    table.script.append("elf")
    table.put("Banner", "Artifact", _LORD)
    table.play("Draw a card.")
    assert elf.power == 3


def test_each_spell_keeps_its_own_color(table):
    bear = table.put("Bear")
    for color in ("red", "blue"):
        table.play("Target creature gains protection from the color of your choice until end of turn.", color)
    for cost in ("{R}", "{U}"):
        with pytest.raises(Illegal):
            table.cast("Destroy target creature.", cost=cost)
    table.cast("Destroy target creature.", cost="{B}")
    assert table.game.stack[-1].context.memory.labels[1] == [bear]


def test_a_chosen_name_picks_out_cards(table):
    table.put("Bear")
    table.put("Ox")
    table.play("Choose a card name. Destroy all creatures with the chosen name.", "Ox")
    assert table.names(Zone.BATTLEFIELD) == ["Bear"]


def test_a_land_becomes_the_chosen_type(table):
    land = table.put("Field", "Land — Plains")
    table.play("Choose a basic land type. Each land you control becomes that type until end of turn.", "island")
    assert land.traits.types == {"land", "island"}


def test_mana_is_of_the_chosen_color(table):
    table.put("Bear", cost="{G}{G/U}")
    table.play("Choose a color. Add an amount of mana of that color equal to your devotion to that color.", "green")
    assert table.me.pool == ["G", "G"]


def test_a_permanent_remembers_the_chosen_player(table):
    third = table.seat("Cy")
    text = "As this artifact enters, choose an opponent.\nWhenever you gain life, the chosen player loses 1 life."
    table.play(text, (third,), types="Artifact")
    table.play("You gain 1 life.")
    assert (table.foe.life, third.life) == (20, 19)
