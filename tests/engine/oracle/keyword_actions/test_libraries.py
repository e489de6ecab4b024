import pytest

from engine.game.activation import activated_abilities
from engine.model.zones import Zone
from tests.table import invent


def on_top(table, *cards):
    found = [table.place(card, zone=Zone.LIBRARY) for card in cards]
    table.me.library += found
    return found


def test_surveil_may_fill_the_graveyard_and_then_triggers(table):
    table.put("Bear", text="Whenever you surveil, you gain 1 life.")
    table.answers["pick"] = lambda cards: len(cards) == 2
    table.do("Surveil 2. Surveil 0.")
    assert (len(table.game.zone(Zone.GRAVEYARD)), table.me.life) == (2, 21)


@pytest.mark.parametrize(("type_line", "power", "zone"), [("Land", 2, Zone.HAND), ("Instant", 3, Zone.GRAVEYARD)])
def test_exploring(table, type_line, power, zone):
    (card,) = on_top(table, invent("Card", type_line))
    assert table.play("When ~ enters, it explores.", types="Creature").power == power
    assert card.latest.zone is zone


def test_a_manifested_creature_card_is_turned_up_for_its_mana_cost(table):
    creature, trick = on_top(table, invent("Bear", size="5/5"), invent("Card", "Instant", "Draw a card."))
    table.do("Manifest the top two cards of your library.")
    assert trick.latest.size == (2, 2) and not activated_abilities(trick.latest)
    table.activate(creature.latest)
    assert creature.latest.size == (5, 5)


def test_manifesting_dread_keeps_one_of_two(table):
    table.answers |= {"pick": lambda way: str(way[0]) == "Bear"}
    cards = on_top(table, invent("Bear"), invent("Other"))
    table.do("Manifest dread, then put a +1/+1 counter on that creature.")
    assert [it.latest.zone for it in cards] == [Zone.BATTLEFIELD, Zone.GRAVEYARD]
    assert cards[0].latest.power == 3


def test_a_discovered_card_that_is_not_cast_goes_to_the_hand(table):
    _, card = on_top(table, invent("Bear", cost="{4}"), invent("Bear", cost="{3}"))
    table.answers["may"] = False
    table.do("Discover 3.")
    assert card.latest.zone is Zone.HAND


def test_a_clash_is_won_by_the_higher_mana_value(table):
    table.answers |= {"pick": lambda way: way in ((), (table.foe,))}
    on_top(table, invent("Bear", cost="{4}"))
    table.foe.library.append(table.put("Bear", zone=Zone.LIBRARY, owner=table.foe))
    table.do("Clash with an opponent. If you win, you gain 2 life.")
    assert table.me.life == 22
