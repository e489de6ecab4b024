import pytest

from engine.game.activation import activate, activated_abilities
from engine.game.stops import Illegal, NotSimulated
from engine.model.zones import Zone


@pytest.fixture
def table(table):
    table.me.counts_mana = True
    return table


def lands(table, *types):
    return [table.put(it, f"Land — {it}") for it in types]


def test_lands_are_tapped_so_that_each_color_is_paid(table):
    dual, island = lands(table, "Island Mountain", "Island")
    assert table.play("", types="Creature", cost="{U}{R}").zone is Zone.BATTLEFIELD
    assert dual.tapped and island.tapped and table.me.pool == []


def test_the_wrong_colors_are_no_use(table):
    lands(table, "Island", "Island")
    with pytest.raises(Illegal):
        table.play("", types="Creature", cost="{U}{R}")


def test_a_summoning_sick_creature_makes_no_mana(table):
    table.put("Bear", text="{T}: Add {G}.").summoning_sick = True
    with pytest.raises(Illegal):
        table.play("", types="Creature", cost="{G}")


def test_a_source_cannot_pay_for_its_own_tap_ability(table):
    source = table.put("Card", "Land", "{T}: Add {C}.\n{1}, {T}: You gain 1 life.")
    with pytest.raises(Illegal):
        table.activate(source, 1)


def test_mana_that_cannot_be_foreseen_is_not_ruled_out(table):
    lands(table, "Forest")
    table.put("Card", "Enchantment", "Whenever you tap a land for mana, add {G}.")
    with pytest.raises(NotSimulated):
        table.play("", types="Creature", cost="{2}")


@pytest.mark.parametrize(
    ("cost", "pool", "life"), [("{W/U}{W/B}", "WU", 20), ("{2/W}", "GG", 20), ("{1}{B/P}", "G", 18)]
)
def test_hybrid_and_phyrexian_symbols_are_paid_in_whatever_way_works(table, cost, pool, life):
    table.me.pool = list(pool)
    table.play("", types="Creature", cost=cost)
    assert (table.me.pool, table.me.life) == ([], life)


def test_an_ability_that_draws_a_card_is_no_mana_ability(table):
    sphere = table.put("Sphere", "Artifact", "{T}: Add {G}. Draw a card.")
    activate(table.me, sphere, *activated_abilities(sphere)[0])
    assert table.game.stack and not table.me.pool
