"""Prevention, redirection and the doubling of damage (614.9, 615), on invented cards."""

import pytest

from engine.model.steps import Step
from tests.table import Table, invent

DOUBLE = (
    "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or "
    "player instead."
)


def test_a_shield_is_worn_down():
    table = Table()
    table.do("Prevent the next 3 damage that would be dealt to you this turn.")
    table.do("~ deals 2 damage to you. ~ deals 2 damage to you.")
    assert table.you.life == 19


def test_each_creature_gets_a_shield_of_its_own():
    table = Table()
    bears = [table.put(""), table.put("")]
    table.do(
        "Prevent the next 1 damage that would be dealt to each creature this turn. ~ deals 2 damage to each creature."
    )
    assert [bear.damage for bear in bears] == [1, 1]


def test_the_player_says_which_simultaneous_damage_a_shield_stops():
    table = Table()
    plain, leech = table.put(""), table.put("Lifelink")
    table.do("Prevent the next 2 damage that would be dealt to each opponent this turn.")
    table.answers["pick"] = (leech, table.them)
    table.advance_to(Step.DAMAGE, attacks=[(plain, table.them), (leech, table.them)])
    assert (table.you.life, table.them.life) == (20, 18)


def test_unpreventable_damage_does_not_wear_a_shield_down():
    table = Table()
    table.do("Prevent the next 3 damage that would be dealt to you this turn.")
    table.do("~ deals 3 damage to you.", table.put("Damage that would be dealt by ~ can't be prevented."))
    table.do("~ deals 3 damage to you.")
    assert table.you.life == 17


@pytest.mark.parametrize(("chosen", "life"), [("Ward", 16), ("Furnace", 15)])
def test_the_player_who_is_dealt_damage_orders_doubling_and_prevention(chosen, life):
    table = Table()
    table.put(invent(DOUBLE, "Enchantment", name="Furnace"), owner=table.them)
    table.put(invent("If a source would deal damage to you, prevent 1 of that damage.", "Enchantment", name="Ward"))
    table.answers["replacement"] = lambda effect: str(effect).startswith(chosen)
    table.do("~ deals 3 damage to you.")
    assert table.you.life == life


def test_a_chosen_source_is_stopped_once_and_checked_again():
    table = Table()
    imp = table.put(invent(cost="{R}"), owner=table.them)
    table.do("The next time a red source of your choice would deal damage to you this turn, prevent that damage.")
    table.do("~ becomes blue. ~ deals 1 damage to each opponent. ~ becomes red.", imp)
    table.do("~ deals 2 damage to each opponent. ~ deals 4 damage to each opponent.", imp)
    assert table.you.life == 15


@pytest.mark.parametrize(("rule", "counters"), [("", 3), ("Damage can't be prevented.", 0)])
def test_a_rider_counts_only_what_was_prevented(rule, counters):
    table = Table()
    table.put(invent(rule, "Enchantment"))
    text = (
        "If damage would be dealt to ~, prevent that damage. Put a +1/+1 counter on ~ for each 1 damage prevented "
        "this way."
    )
    hydra = table.put(invent(text, size=(0, 9)))
    table.do("~ deals 3 damage to each creature.")
    assert hydra.counters["+1/+1"] == counters


def test_a_rider_on_a_spell_waits_for_the_damage():
    table = Table()
    table.do(
        "Prevent the next 3 damage that would be dealt to you this turn. You gain life equal to the damage "
        "prevented this way."
    )
    assert table.you.life == 20
    table.do("~ deals 2 damage to you.")
    assert table.you.life == 22


def test_part_of_the_damage_is_redirected():
    table = Table()
    guard = table.put("")
    table.do("The next 1 damage that would be dealt to you this turn is dealt to ~ instead.", guard)
    table.do("~ deals 3 damage to you.")
    assert (table.you.life, guard.damage) == (18, 1)


def test_nothing_is_redirected_to_what_has_left():
    table = Table()
    table.do("All damage that would be dealt to you this turn is dealt to ~ instead. Sacrifice ~.", table.put(""))
    table.do("~ deals 3 damage to you.")
    assert table.you.life == 17


def test_a_floor_under_a_life_total_lets_the_damage_be_dealt():
    table = Table()
    text = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
    table.put(invent(text, "Enchantment"), owner=table.them)
    table.them.life = 3
    table.advance_to(Step.DAMAGE, attacks=[(table.put("Lifelink"), table.them) for _ in range(2)])
    assert (table.you.life, table.them.life) == (24, 1)
