from engine.model.events import Kind
from engine.model.zones import Zone


def test_a_found_card_is_put_on_top_after_the_shuffle(table):
    table.stack_library("Land", "Creature")
    table.play("Search your library for a creature card, then shuffle and put that card on top. Draw a card.")
    assert table.names(Zone.HAND) == ["B"]


def test_a_search_for_a_quality_may_find_nothing(table):
    table.stack_library("Creature")
    table.play("Search your library for a creature card, put it into your hand, then shuffle.", False)
    assert not table.names(Zone.HAND)
    assert table.cites("701.23b")


def test_found_cards_can_go_different_ways(table):
    a, b = table.stack_library("Basic Land", "Basic Land")
    table.play(
        "Search your library for up to two basic land cards, reveal those cards, put one onto the battlefield tapped "
        "and the other into your hand, then shuffle.",
        (a, b),
        (a,),
    )
    assert (table.names(Zone.BATTLEFIELD), table.names(Zone.HAND)) == (["A"], ["B"])


def test_a_library_that_is_not_searched_is_not_shuffled(table):
    table.put("Bear", zone=Zone.GRAVEYARD)
    table.play(
        "Search your library and/or graveyard for a creature card and put it onto the battlefield. If you search "
        "your library this way, shuffle.",
        False,
    )
    assert table.names(Zone.BATTLEFIELD) == ["Bear"]
    assert not any(event.kind is Kind.SHUFFLE for event in table.game.log)


def test_a_search_heeds_what_is_asked_of_the_whole_lot(table):
    for _ in range(2):
        table.put("Field", "Land", zone=Zone.LIBRARY)
    table.me.unnamed[Zone.LIBRARY] = 0
    table.is_named = lambda thing: False
    table.play("Search your library for up to two land cards with different names and put them into your hand.")
    assert table.names(Zone.HAND) == ["Field"]


def test_that_many_is_not_changed_by_the_search_itself(table):
    table.play("Sacrifice all lands. Search your library for that many land cards and put them into your hand.")
    assert not table.names(Zone.HAND)


def test_a_card_that_nobody_named_is_taken_to_have_the_mana_value_sought(table):
    table.play("Search your library for a creature card with mana value 6 and put it onto the battlefield.")
    assert [found.mana_value for found in table.game.battlefield] == [6]


def test_instead_takes_the_place_of_one_step_of_an_offer(table):
    table.stack_library("Land")
    table.play(
        "You may search your library for a land card, then shuffle and put that card on top. If you have 20 or more "
        "life, put that card onto the battlefield instead."
    )
    assert table.names(Zone.BATTLEFIELD) == ["A"]


def test_a_search_may_be_confined_to_the_top_cards(table):
    table.put(
        "Bird",
        text="If an opponent would search a library, that player searches the top two cards of that library instead.",
        owner=table.foe,
    )
    table.stack_library("Instant", "Instant", "Land")
    table.play("Search your library for a land card, put it into your hand, then shuffle.")
    assert table.names(Zone.HAND) == []
