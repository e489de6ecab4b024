import pytest

from engine.game.casting import cast
from engine.game.stops import Illegal
from engine.model.card import Card, Face
from engine.model.steps import Step
from engine.model.zones import Zone
from tests.table import invent

GAIN = "You gain 1 life."


def on_top(table, *cards):
    found = [table.place(card, zone=Zone.LIBRARY) for card in cards]
    table.me.library += found
    return found


def test_storm_counts_the_spells_before_it_and_not_the_copies(table):
    for _ in range(2):
        table.play(f"{GAIN}\nStorm")
    table.play(f"{GAIN}\nStorm")
    assert table.me.life == 20 + 1 + 2 + 3


def test_cascade_casts_the_first_cheaper_nonland_card(table):
    land, dear, cheap = on_top(
        table, invent("Card", "Land", cost=""), invent("Bear", cost="{3}"), invent("Bear", cost="{2}")
    )
    table.play("Cascade", types="Creature", cost="{3}")
    assert [it.latest.zone for it in (land, dear, cheap)] == [Zone.LIBRARY, Zone.LIBRARY, Zone.BATTLEFIELD]


def test_rebound_casts_the_spell_just_once_more(table):
    spell = table.play(f"{GAIN}\nRebound", types="Sorcery")
    assert spell.zone is Zone.EXILE
    for _ in range(2):
        table.go_to(Step.UPKEEP)
    assert (table.me.life, spell.latest.zone) == (22, Zone.GRAVEYARD)


def test_a_ciphered_spell_is_cast_again_on_combat_damage(table):
    bearer = table.put("Bear")
    spell = table.play(f"{GAIN}\nCipher", types="Sorcery")
    table.go_to(Step.DAMAGE, [(bearer, table.foe)])
    assert (table.me.life, spell.exists, spell.zone) == (22, True, Zone.EXILE)


def test_an_epic_spell_is_copied_once_each_upkeep_and_stops_all_casting(table):
    table.play(f"{GAIN}\nEpic", types="Sorcery")
    for _ in range(4):
        table.go_to(Step.UPKEEP)
    assert table.me.life == 23
    with pytest.raises(Illegal):
        table.play(GAIN)


def test_paradigm_starts_only_one_series_of_copies(table):
    table.play(f"{GAIN}\nParadigm", types="Sorcery")
    for _ in range(4):
        table.go_to(Step.FIRST_MAIN)
    assert table.me.life == 23


def test_ripple_casts_namesakes(table):
    card = invent("Wave", "Instant", f"{GAIN}\nRipple 2")
    on_top(table, card, invent("Bear"))
    table.me.unnamed[Zone.LIBRARY] = 0
    table.play_card(card)
    assert table.me.life == 22


def test_extort_drains(table):
    table.put("Bear", text="Extort")
    table.play("", types="Creature")
    assert (table.me.life, table.foe.life) == (21, 19)


def test_an_adventure_waits_in_exile_to_be_cast_as_a_creature(table):
    faces = (Face("Giant", "{2}", "Creature", "", "4", "3"), Face("Stomp", "{1}", "Instant — Adventure", GAIN))
    table.answers["face"] = 1
    card = table.play_card(Card("Giant // Stomp", faces, "adventure"))
    with pytest.raises(Illegal):
        cast(table.me, card, face=1)
    cast(table.me, card, face=0)
    assert card.latest.zone is Zone.STACK


def test_only_the_first_spell_is_given_cascade(table):
    table.put("Engine", "Artifact", "The first spell you cast each turn has cascade.")
    table.stack_library("Artifact", "Artifact")
    for _ in range(2):
        table.play(GAIN, cost="{2}")
    assert table.names(Zone.BATTLEFIELD) == ["A", "Engine"]


def test_a_copy_of_an_epic_spell_has_copies_of_its_own(table):
    table.answers["order"] = bool
    table.cast(f"{GAIN}\nEpic", types="Sorcery")
    table.do("Copy each spell.")
    for _ in range(2):
        table.go_to(Step.UPKEEP)
    assert table.me.life == 24
