from engine.model.zones import Zone


def test_the_rest_are_those_that_were_not_picked(table):
    _, b, _, _ = table.stack_library("Land", "Land", "Land", "Land")
    table.play(
        "Look at the top three cards of your library. Put one of them into your hand and the rest into your graveyard.",
        (b,),
    )
    assert (table.names(Zone.HAND), table.names(Zone.GRAVEYARD)) == (["B"], ["A", "C"])


def test_the_rest_are_all_of_them_when_nothing_fits(table):
    table.stack_library("Land", "Land", "Creature")
    table.play(
        "Look at the top two cards of your library. You may reveal a creature card from among them and put it into "
        "your hand. Put the rest on the bottom of your library in a random order. Draw a card."
    )
    assert table.names(Zone.HAND) == ["C"]


def test_cards_go_back_in_the_order_chosen(table):
    _, b = table.stack_library("Land", "Creature")
    table.play("Look at the top two cards of your library, then put them back in any order. Draw a card.", (b,))
    assert table.names(Zone.HAND) == ["B"]


def test_revealing_stops_at_the_first_card_that_fits(table):
    table.stack_library("Land", "Instant", "Creature", "Creature")
    table.play(
        "Reveal cards from the top of your library until you reveal a creature card. Put that card onto the "
        "battlefield and the rest into your graveyard."
    )
    assert (table.names(Zone.BATTLEFIELD), table.names(Zone.GRAVEYARD)) == (["C"], ["A", "B"])


def test_a_card_is_chosen_from_a_revealed_hand(table):
    table.put("Bear", owner=table.foe, zone=Zone.HAND)
    table.put("Field", "Land", owner=table.foe, zone=Zone.HAND)
    table.play("Target opponent reveals their hand. You choose a nonland card from it. That player discards that card.")
    assert table.names(Zone.HAND, table.foe) == ["Field"]


def test_one_player_makes_the_piles_and_the_other_picks(table):
    a, b, c = table.stack_library("Land", "Land", "Land")
    table.play(
        "Reveal the top three cards of your library. An opponent separates those cards into two piles. Put one pile "
        "into your hand and the other into your graveyard.",
        (a, c),
        (b,),
    )
    assert (table.names(Zone.HAND), table.names(Zone.GRAVEYARD)) == (["B"], ["A", "C"])


def test_shuffling_a_graveyard_in_leaves_the_spell_out(table):
    table.put("Bear", zone=Zone.GRAVEYARD)
    table.play("Shuffle your graveyard into your library.")
    assert table.names(Zone.LIBRARY) == ["Bear"]
    assert [str(card) for card in table.game.zone(Zone.GRAVEYARD)] == ["Spell"]


def test_the_rest_are_what_an_opponent_did_not_choose(table):
    a, _ = table.stack_library("Land", "Land")
    table.play(
        "Reveal the top two cards of your library. Target opponent chooses one of those cards. Put the chosen card "
        "into your graveyard and the rest into your hand.",
        (a,),
    )
    assert (table.names(Zone.GRAVEYARD), table.names(Zone.HAND)) == (["A"], ["B"])


def test_a_card_is_not_picked_from_one_group_twice(table):
    a, _ = table.stack_library("Land", "Land")
    table.play("Look at the top two cards of your library. Put one into your hand and one into your graveyard.", (a,))
    assert (table.names(Zone.HAND), table.names(Zone.GRAVEYARD)) == (["A"], ["B"])


def test_a_card_that_is_not_cast_goes_to_the_bottom_with_the_others(table):
    table.stack_library("Land", "Creature")
    table.play(
        "Exile cards from the top of your library until you exile a nonland card. You may cast that card without "
        "paying its mana cost. Put the exiled cards that weren't cast this way on the bottom of your library.",
        False,
    )
    assert table.names(Zone.LIBRARY) == ["A", "B"]


def test_the_rest_are_put_away_even_if_the_offer_is_declined(table):
    table.stack_library("Land", "Land")
    table.play(
        "Reveal the top two cards of your library. You may put a creature card from among them into your hand and the "
        "rest into your graveyard."
    )
    assert table.names(Zone.GRAVEYARD) == ["A", "B"]


def test_those_cards_are_the_ones_picked_and_not_the_whole_group(table):
    table.stack_library("Land", "Instant", "Creature")
    table.play(
        "Look at the top three cards of your library. You may reveal a creature card and/or a land card from among "
        "them and put those cards into your hand. Put the rest into your graveyard."
    )
    assert (table.names(Zone.HAND), table.names(Zone.GRAVEYARD)) == (["A", "C"], ["B"])


def test_each_player_handles_the_cards_that_they_revealed(table):
    (mine,), (theirs,) = table.stack_library("Land"), table.stack_library("Land", owner=table.foe)
    table.play(
        "Each player reveals the top card of their library. Each player puts all land cards revealed this way onto "
        "the battlefield."
    )
    assert (mine.latest.controller, theirs.latest.controller) == (table.me, table.foe)
