from engine.game.casting import cast
from engine.game.designations import is_now
from engine.model.card import Card, Face
from engine.model.steps import Step
from engine.model.zones import Zone

WEREWOLF = Card(
    "Man // Wolf",
    (Face("Man", "{1}", "Creature", "Daybound", "1", "1"), Face("Wolf", "", "Creature", "Nightbound", "3", "3")),
    "transform",
)


def test_a_changeling_has_every_creature_type_everywhere(table):
    assert table.put("Bear", text="Changeling", zone=Zone.GRAVEYARD).is_a("goblin")


def test_a_devoid_card_is_colorless(table):
    assert not table.put("Bear", text="Devoid", cost="{R}", zone=Zone.HAND).has_color("red")


def test_night_falls_after_a_turn_without_spells(table):
    first = table.play_card(WEREWOLF)
    table.do("Transform all creatures.")
    table.go_to(Step.UPKEEP)
    assert (table.game.daylight, str(first)) == ("day", "Man")
    table.go_to(Step.FIRST_MAIN)
    table.go_to(Step.FIRST_MAIN)
    assert (table.game.daylight, str(first), str(table.play_card(WEREWOLF))) == ("night", "Wolf", "Wolf")


def test_phasing_alternates(table):
    creature, seen = table.put("Bear", text="Phasing"), []
    for _ in range(4):
        table.go_to(Step.UPKEEP)
        seen.append(creature.phased_out)
    assert seen == [False, True, True, False]


def test_the_tenth_permanent_brings_the_blessing_before_it_dies(table):
    table.put("Bear", text="Ascend")
    table.do("Create nine 0/0 white Spirit creature tokens.")
    assert "city's blessing" in table.me.designations and len(table.game.battlefield) == 1


def test_speed_rises_once_in_each_of_your_turns(table):
    racer = table.play("Start your engines!\nMax speed — ~ has flying.", types="Creature")
    for _ in range(2):
        table.do("Each opponent loses 1 life.")
    assert table.me.speed == 2 and not racer.has("flying")
    for _ in range(4):
        table.go_to(Step.FIRST_MAIN)
        table.do("Each opponent loses 1 life.")
    assert racer.has("flying")


def test_a_prepared_creatures_spell_is_cast_once(table):
    faces = (
        Face("Sage", "{1}", "Creature", "~ enters prepared.", "1", "1"),
        Face("Idea", "{1}", "Instant", "You gain 2 life."),
    )
    sage = table.play_card(Card("Sage // Idea", faces, "prepare"))
    (idea,) = table.game.zone(Zone.EXILE)
    cast(table.me, idea)
    table.settle()
    assert table.me.life == 22 and not is_now("prepared", sage)
