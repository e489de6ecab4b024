import pytest

from engine.game.stops import Illegal
from engine.model.events import Kind
from engine.model.mana import mana_value
from engine.model.zones import Zone

GAIN = "You gain 1 life."


def pay_for(table, name, text, types="Creature", cost="{2}"):
    table.answers["cost"] = lambda option: option == name or name not in table.offered["cost"]
    return table.play(text, types=types, cost=cost)


def test_buyback_returns_a_spell_that_resolves(table):
    assert pay_for(table, "buyback", f"Buyback {{3}}\n{GAIN}", "Instant").zone is Zone.HAND


def test_a_countered_spell_is_not_bought_back(table):
    table.answers["cost"] = lambda option: option or len(table.offered["cost"]) == 1
    spell = table.cast(f"Buyback {{3}}\n{GAIN}")
    table.do("Counter all spells.")
    assert spell.latest.zone is Zone.GRAVEYARD


def test_multikicker_counts_its_payments(table):
    table.answers["payments"] = 3
    creature = pay_for(
        table, "kicker", "Multikicker {G}\n~ enters with a +1/+1 counter on it for each time it was kicked."
    )
    assert (creature.power, mana_value(creature.casting.total)) == (5, 5)


@pytest.mark.parametrize("keyword", ["Replicate {1}", "Casualty 2", "Conspire"])
def test_the_cost_buys_one_copy(table, keyword):
    table.answers |= {"payments": 1, "pick": bool}
    for _ in range(2):
        table.put("Bear", cost="{W}")
    pay_for(table, keyword.split()[0].lower(), f"{keyword}\n{GAIN}", "Instant", "{W}")
    assert table.me.life == 22


@pytest.mark.parametrize(("keyword", "mana"), [("Entwine {3}", 5), ("Escalate {1}", 3)])
def test_both_modes_cost_more(table, keyword, mana):
    table.answers |= {"mode": lambda modes: len(modes) == 2}
    name, modes = keyword.split()[0].lower(), "one" if "Entwine" in keyword else "one or both"
    table.answers["cost"] = lambda option: option == name or len(table.offered["cost"]) == 1
    spell = table.cast(f"Choose {modes} —\n• {GAIN}\n• You gain 2 life.\n{keyword}", cost="{2}")
    table.settle()
    assert (table.me.life, mana_value(spell.casting.total)) == (23, mana)


def test_a_spliced_card_stays_in_the_hand(table):
    card = table.put("Card", "Instant — Arcane", "You gain 2 life.\nSplice onto Arcane {1}", zone=Zone.HAND)
    pay_for(table, "splice", GAIN, "Instant — Arcane")
    assert table.me.life == 23 and card.exists


def test_convoke_pays_colored_mana_and_leaves_the_total_cost(table):
    helpers = [table.put("Bear", cost=cost) for cost in ("{G}", "{R}")]
    creature = pay_for(table, "convoke", "Convoke", cost="{2}{G}")
    assert all(it.tapped for it in helpers)
    assert (creature.casting.total, creature.casting.spent) == (("2", "G"), ("1",))


def test_delve_makes_up_for_missing_generic_mana_only(table):
    table.me.counts_mana = True
    for _ in range(3):
        table.put("Bear", zone=Zone.GRAVEYARD)
    with pytest.raises(Illegal):
        table.play("Delve", types="Creature", cost="{2}{B}")
    table.game.remove(table.game.stack[-1])
    table.me.pool = ["B"]
    assert table.play("Delve", types="Creature", cost="{1}{B}").zone is Zone.BATTLEFIELD


def test_affinity_reduces_generic_mana(table):
    for _ in range(3):
        table.put("Card", "Artifact")
    assert table.play("Affinity for artifacts", types="Creature", cost="{2}{U}").casting.total == ("U",)


def test_a_spell_can_be_given_affinity(table):
    table.put("Card", "Artifact", "Creature spells you cast have affinity for artifacts.")
    assert table.play("", types="Creature", cost="{2}").casting.total == ("1",)


def test_a_gift_is_given_before_the_rest(table):
    pay_for(table, "gift", "Gift a tapped Fish\nDestroy all creatures.", "Sorcery")
    assert [it.player for it in table.game.log if it.kind is Kind.CREATE] == [table.foe]
    assert not table.game.battlefield


def test_offspring_makes_one_small_copy(table):
    pay_for(table, "offspring", "Offspring {1}")
    assert [it.size for it in table.game.battlefield] == [(2, 2), (1, 1)]


def test_it_was_kicked_may_be_said_of_another_spell(table):
    spell = table.cast(f"Kicker {{1}}\n{GAIN}", "kicker")
    table.play("Counter target spell if it was kicked.")
    assert (spell.latest.zone, table.me.life) == (Zone.GRAVEYARD, 20)
