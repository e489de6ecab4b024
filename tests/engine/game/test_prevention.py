"""Prevention, redirection and the doubling of damage (614.9, 615), on invented cards."""

import pytest

from engine.model.steps import Step

DOUBLE = (
    "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or "
    "player instead."
)


def test_a_shield_is_worn_down(table):
    table.do("Prevent the next 3 damage that would be dealt to you this turn.")
    table.do("~ deals 2 damage to you. ~ deals 2 damage to you.")
    assert table.me.life == 19


def test_each_creature_gets_a_shield_of_its_own(table):
    bears = [table.put("Bear", "Creature — Bear"), table.put("Bear", "Creature — Bear")]
    table.do(
        "Prevent the next 1 damage that would be dealt to each creature this turn. ~ deals 2 damage to each creature."
    )
    assert [bear.damage for bear in bears] == [1, 1]


def test_the_player_says_which_simultaneous_damage_a_shield_stops(table):
    plain, leech = table.put("Bear", "Creature — Bear"), table.put("Bear", "Creature — Bear", "Lifelink")
    table.do("Prevent the next 2 damage that would be dealt to each opponent this turn.")
    table.answers["pick"] = (leech, table.foe)
    table.go_to(Step.DAMAGE, attacks=[(plain, table.foe), (leech, table.foe)])
    assert (table.me.life, table.foe.life) == (20, 18)


def test_unpreventable_damage_does_not_wear_a_shield_down(table):
    table.do("Prevent the next 3 damage that would be dealt to you this turn.")
    table.do(
        "~ deals 3 damage to you.",
        table.put("Bear", "Creature — Bear", "Damage that would be dealt by ~ can't be prevented."),
    )
    table.do("~ deals 3 damage to you.")
    assert table.me.life == 17


@pytest.mark.parametrize(("chosen", "life"), [("Ward", 16), ("Furnace", 15)])
def test_the_player_who_is_dealt_damage_orders_doubling_and_prevention(table, chosen, life):
    table.put("Furnace", "Enchantment", DOUBLE, owner=table.foe)
    table.put("Ward", "Enchantment", "If a source would deal damage to you, prevent 1 of that damage.")
    table.answers["replacement"] = lambda effect: str(effect).startswith(chosen)
    table.do("~ deals 3 damage to you.")
    assert table.me.life == life


def test_a_chosen_source_is_stopped_once_and_checked_again(table):
    imp = table.put("Bear", "Creature — Bear", cost="{R}", owner=table.foe)
    table.do("The next time a red source of your choice would deal damage to you this turn, prevent that damage.")
    table.do("~ becomes blue. ~ deals 1 damage to each opponent. ~ becomes red.", imp)
    table.do("~ deals 2 damage to each opponent. ~ deals 4 damage to each opponent.", imp)
    assert table.me.life == 15


@pytest.mark.parametrize(("rule", "counters"), [("", 3), ("Damage can't be prevented.", 0)])
def test_a_rider_counts_only_what_was_prevented(table, rule, counters):
    table.put("Sample", "Enchantment", rule)
    text = (
        "If damage would be dealt to ~, prevent that damage. Put a +1/+1 counter on ~ for each 1 damage prevented "
        "this way."
    )
    hydra = table.put("Bear", "Creature — Bear", text, size="0/9")
    table.do("~ deals 3 damage to each creature.")
    assert hydra.counters["+1/+1"] == counters


def test_a_rider_on_a_spell_waits_for_the_damage(table):
    table.do(
        "Prevent the next 3 damage that would be dealt to you this turn. You gain life equal to the damage "
        "prevented this way."
    )
    assert table.me.life == 20
    table.do("~ deals 2 damage to you.")
    assert table.me.life == 22


def test_part_of_the_damage_is_redirected(table):
    guard = table.put("Bear", "Creature — Bear")
    table.do("The next 1 damage that would be dealt to you this turn is dealt to ~ instead.", guard)
    table.do("~ deals 3 damage to you.")
    assert (table.me.life, guard.damage) == (18, 1)


def test_nothing_is_redirected_to_what_has_left(table):
    table.do(
        "All damage that would be dealt to you this turn is dealt to ~ instead. Sacrifice ~.",
        table.put("Bear", "Creature — Bear"),
    )
    table.do("~ deals 3 damage to you.")
    assert table.me.life == 17


def test_a_floor_under_a_life_total_lets_the_damage_be_dealt(table):
    text = "Damage that would reduce your life total to less than 1 reduces it to 1 instead."
    table.put("Sample", "Enchantment", text, owner=table.foe)
    table.foe.life = 3
    table.go_to(Step.DAMAGE, attacks=[(table.put("Bear", "Creature — Bear", "Lifelink"), table.foe) for _ in range(2)])
    assert (table.me.life, table.foe.life) == (24, 1)
