import pytest

from engine.model.card import Card, Face
from engine.model.effects.flow import NOTHING
from engine.model.zones import Zone


def test_devour_counts_what_it_sacrifices(table):
    for _ in range(2):
        table.put("Bear")
    table.answers["option"] = lambda option: option != NOTHING
    creature = table.play("Devour 2\nWhen ~ enters, you gain 1 life for each creature it devoured.", types="Creature")
    assert (creature.power, table.me.life, len(table.game.battlefield)) == (6, 22, 1)


def test_sunburst_counts_the_colors_spent(table):
    table.me.pool = ["W", "U", "U"]
    assert table.play("Sunburst", types="Artifact", cost="{3}").counters["charge"] == 2


def test_bloodthirst_needs_damage(table):
    table.do("Each opponent loses 1 life.")
    assert table.play("Bloodthirst 2", types="Creature").power == 2
    table.do("~ deals 1 damage to each opponent.")
    assert table.play("Bloodthirst 2", types="Creature").power == 4


def test_evolve_checks_again_as_it_resolves(table):
    creature = table.put("Bear", text="Evolve", size="1/1")
    table.do("Create two 2/2 green Bear creature tokens.")
    assert creature.size == (2, 2)


def test_a_creature_can_exploit_itself(table):
    assert table.play("Exploit\nWhen ~ exploits a creature, you gain 3 life.", types="Creature").zone is Zone.GRAVEYARD
    assert table.me.life == 23


def test_soulbond_ends_with_a_change_of_control(table):
    table.answers |= {"pick": bool}
    partner = table.put("Bear")
    bonder = table.play(
        "Soulbond\nAs long as ~ is paired with another creature, both creatures have flying.", types="Creature"
    )
    assert partner.has("flying") and bonder.has("flying")
    table.do("Gain control of a creature.", player=table.foe)
    assert not partner.has("flying") and not bonder.has("flying")


def test_a_champion_gives_back_what_it_took(table):
    table.answers |= {"pay": True}
    taken = table.put("Bear")
    table.play("Champion a creature", types="Creature")
    assert taken.latest.zone is Zone.EXILE
    table.do("Destroy all creatures.")
    assert taken.latest.zone is Zone.BATTLEFIELD


def test_backup_lends_only_what_is_printed_below_it(table):
    table.answers |= {"target": lambda aim: str(aim[0]) == "Bear"}
    other = table.put("Bear")
    table.play("Flash\nBackup 1\nFlying", types="Creature")
    assert (other.power, other.has("flying"), other.has("flash")) == (3, True, False)


def test_tribute_is_the_opponents_choice(table):
    table.answers |= {"option": lambda option: option != NOTHING}
    text = "Tribute 2\nWhen ~ enters, if tribute wasn't paid, you gain 4 life."
    assert (table.play(text, types="Creature").power, table.me.life) == (4, 20)
    table.answers["option"] = NOTHING
    assert (table.play(text, types="Creature").power, table.me.life) == (2, 24)


def test_reading_ahead_skips_the_earlier_chapters(table):
    table.answers["number"] = 2
    table.play(
        "Read ahead\nI — You gain 1 life.\nII — You gain 2 life.\nIII — Draw a card.", types="Enchantment — Saga"
    )
    assert table.me.life == 22


def test_a_compleated_planeswalker_pays_in_loyalty(table):
    table.answers["life for mana"] = True
    walker = table.play_card(Card("Walker", (Face("Walker", "{1}{G/P}", "Planeswalker", "Compleated", loyalty="5"),)))
    assert (walker.counters["loyalty"], table.me.life) == (3, 18)


def test_a_living_weapon_keeps_its_germ_alive(table):
    weapon = table.play("Living weapon\nEquipped creature gets +1/+1.", types="Artifact — Equipment")
    assert weapon.attached_to.exists and weapon.attached_to.size == (1, 1)


@pytest.mark.parametrize(
    ("text", "power"),
    [("Riot", 3), ("Unleash", 3), ("Fabricate 2", 4), ("Graft 2", 4), ("Amplify 2", 4), ("Modular 1", 3)],
)
def test_it_comes_with_counters(table, text, power):
    table.answers |= {"option": lambda option: "+1/+1" in getattr(option, "kind", "")}
    table.put("Bear", "Creature — Bear", zone=Zone.HAND)
    assert table.play(text, types="Creature — Bear").power == power
