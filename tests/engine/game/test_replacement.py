"""Replacement effects and their order (614, 616), on invented cards."""

import pytest

from engine.game.events import Event
from engine.game.pipeline import happen
from engine.model.events import Kind
from engine.model.steps import Step
from engine.model.zones import Zone
from tests.table import Table


def table_with(*texts):
    table = Table()
    for at, text in enumerate(texts):
        table.put(f"Charm {at}", "Enchantment", text)
    return table


def first(name):
    return lambda effect: str(effect).startswith(name)


def names(table):
    return sorted(found.traits.name for found in table.game.battlefield if found.token)


def hand(player, table):
    return sum(card.owner is player for card in table.game.zone(Zone.HAND))


ONE_MORE = (
    "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are "
    "put on it instead."
)
TWICE = (
    "If an effect would put one or more counters on a permanent you control, it puts twice that many of those "
    "counters on that permanent instead."
)
TWICE_THE_TOKENS = (
    "If one or more tokens would be created under your control, twice that many of those tokens are created instead."
)
SQUIRRELS = (
    "If one or more tokens would be created under your control, those tokens plus that many 1/1 green Squirrel "
    "creature tokens are created instead."
)
A_SNACK = (
    "If one or more tokens would be created under your control, those tokens plus an additional Food token are "
    "created instead."
)


@pytest.mark.parametrize(("chosen", "counters"), [("Charm 0", 4), ("Charm 1", 3)])
def test_the_affected_player_orders_the_effects(chosen, counters):
    table = table_with(ONE_MORE, TWICE)
    table.answers["replacement"] = first(chosen)
    assert table.play("~ enters with a +1/+1 counter on it.", types="Creature — Bear").counters["+1/+1"] == counters


def test_each_effect_gets_one_chance():
    table = table_with(*["If you would draw a card, draw two cards instead."] * 2)
    table.do("Draw a card.")
    assert hand(table.me, table) == 4


def test_tokens_are_doubled_before_each_ones_counters_are():
    table = table_with(TWICE_THE_TOKENS, TWICE, "Each creature enters with an additional +1/+1 counter on it.")
    table.do("Create a 1/1 green Elf creature token.")
    assert [found.power for found in table.game.battlefield if found.token] == [3, 3]


@pytest.mark.parametrize(("chosen", "squirrels"), [("Charm 0", 1), ("Charm 1", 2)])
def test_tokens_of_several_kinds_are_one_event(chosen, squirrels):
    table = table_with(SQUIRRELS, A_SNACK)
    table.answers["replacement"] = first(chosen)
    table.do("Create a Clue token.")
    assert names(table) == ["Clue Token", "Food Token", *["Squirrel Token"] * squirrels]


def test_one_effect_can_make_another_apply():
    table = table_with(
        "If you would gain life, draw that many cards instead.", "If you would draw a card, mill a card instead."
    )
    table.do("You gain 2 life.")
    assert (table.me.life, hand(table.me, table), len(table.game.zone(Zone.GRAVEYARD))) == (20, 0, 2)


def test_what_cant_happen_is_not_replaced():
    table = table_with("Players can't gain life.", "If you would gain life, draw that many cards instead.")
    table.do("You gain 2 life.")
    assert (table.me.life, hand(table.me, table)) == (20, 0)


def test_a_replaced_event_triggers_nothing():
    table = table_with("If a card or token would be put into a graveyard from anywhere, exile it instead.")
    bear = table.put("Bear", "Creature — Bear", "When ~ dies, you gain 5 life.")
    table.do("Destroy all creatures.")
    assert (bear.latest.zone, table.me.life) == (Zone.EXILE, 20)


def test_a_draw_is_replaced_even_from_an_empty_library():
    table = table_with("If you would draw a card while your library has no cards in it, you win the game instead.")
    table.me.unnamed[Zone.LIBRARY] = 1
    table.do("Draw a card.")
    assert not table.game.over
    table.do("Draw a card.")
    assert (table.me.in_game, table.foe.in_game) == (True, False)


def test_an_offer_that_is_turned_down_leaves_the_event_alone():
    table = table_with("If you would draw a card, you may gain 3 life instead.")
    table.answers["may"] = False
    table.do("Draw a card.")
    assert (table.me.life, hand(table.me, table)) == (20, 1)


def test_the_next_time_is_only_once(table):
    table.do("The next time you would draw a card this turn, you gain 5 life instead. Draw two cards.")
    assert (table.me.life, hand(table.me, table)) == (25, 1)


def test_an_entering_permanent_is_judged_as_it_would_be():
    table = table_with(
        "Nonbasic lands are Mountains.",
        "Creatures are artifacts in addition to their other types.",
        "Artifacts enter tapped.",
    )
    land = table.put("Sample", "Land", "~ enters tapped.", cost="", zone=Zone.HAND)
    table.do("Put each land card from your hand onto the battlefield.")
    assert (land.latest.zone, land.latest.tapped, table.play("", types="Creature — Bear").tapped) == (
        Zone.BATTLEFIELD,
        False,
        True,
    )


def test_a_general_effect_does_not_apply_to_its_own_entering(table):
    assert not table.play("Creatures enter tapped.", types="Creature").tapped


def test_a_copy_effect_goes_first_and_brings_the_originals_effects():
    table = table_with("White creatures enter tapped.")
    table.put("Bear", "Creature — Bear", "~ enters with two +1/+1 counters on it.", cost="{G}")
    copy = table.play(
        "You may have ~ enter as a copy of any creature on the battlefield.", types="Creature — Bear", cost="{W}"
    )
    assert (copy.tapped, copy.power, "replacement" in table.offered) == (False, 4, False)


@pytest.mark.parametrize(("pays", "state"), [(True, (False, 18)), (False, (True, 20))])
def test_a_payment_as_it_enters(table, pays, state):
    table.answers["pay"] = pays
    bear = table.play("As ~ enters, you may pay 2 life. If you don't, it enters tapped.", types="Creature — Bear")
    assert (bear.tapped, table.me.life) == state


def test_a_returned_permanent_is_exiled_if_it_would_leave(table):
    card = table.put("Bear", "Creature — Bear", zone=Zone.GRAVEYARD)
    text = (
        "Return target creature card from your graveyard to the battlefield. If it would leave the battlefield, "
        "exile it instead of putting it anywhere else."
    )
    table.play(text, types="Sorcery")
    table.do("Return each creature to its owner's hand.")
    assert card.latest.zone is Zone.EXILE


def test_two_skips_take_two_steps(table):
    table.do("Each opponent skips their next draw step. Each opponent skips their next draw step.")
    drawn = []
    for _ in range(5):
        table.go_to(Step.FIRST_MAIN)
        drawn.append(hand(table.foe, table))
    assert drawn == [0, 0, 0, 0, 1]


def test_a_skipped_turn_passes_to_the_next_player(table):
    table.do("Each opponent skips their next turn.")
    table.go_to(Step.UPKEEP)
    assert table.game.active is table.me


def test_a_rescaled_gain_of_life_is_still_one_event():
    table = table_with("If you would gain life, you gain that much life plus 1 instead.")
    gains = happen(table.game, [Event(Kind.GAIN_LIFE, player=table.me, amount=2)])
    assert [event.amount for event in gains] == [3]


def test_what_was_done_as_it_entered_sets_its_counters(table):
    table.put("Bear", "Creature — Bear"), table.put("Bear", "Creature — Bear")
    text = "As ~ enters, sacrifice any number of creatures. ~ enters with that many +1/+1 counters on it."
    assert table.play(text, types="Creature — Bear").counters["+1/+1"] == 2


def test_a_size_that_is_chosen_as_it_enters_is_copied(table):
    table.answers["option"] = lambda form: "defender" in repr(form)
    text = "As ~ enters, it becomes your choice of a 3/3 creature or a 1/6 creature with defender."
    clay = table.play(text, types="Artifact Creature")
    assert (table.game.view.copiable(clay).toughness, clay.has("defender"), clay.is_a("artifact")) == (6, True, True)


@pytest.mark.parametrize(
    ("text", "pool"),
    [
        ("If you tap a permanent for mana, it produces twice as much of that mana instead.", "GGUU"),
        ("If a land is tapped for mana, it produces {B} instead of any other type.", "BB"),
        ("If a land is tapped for two or more mana, it produces {C} instead of any other type and amount.", "C"),
    ],
)
def test_mana_of_several_types_is_one_event(text, pool):
    table = table_with(text)
    table.activate(table.put("Sample", "Land", "{T}: Add {G}{U}.", cost=""))
    assert "".join(table.me.pool) == pool


def test_a_discarded_card_may_go_elsewhere_and_is_still_discarded():
    table = table_with("Whenever you discard a card, you gain 1 life.")
    text = (
        "If a spell or ability an opponent controls causes you to discard this card, put it onto the battlefield "
        "instead of putting it into your graveyard."
    )
    card = table.put("Bear", "Creature — Bear", text, zone=Zone.HAND)
    table.play("Target opponent discards a card.", types="Instant", by=table.foe)
    assert (card.latest.zone, table.me.life) == (Zone.BATTLEFIELD, 21)


def test_a_draw_of_several_cards_is_replaced_as_a_whole(table):
    table.put("Cat", text="If an opponent would draw two or more cards, instead you and that player each draw a card.")
    table.play("Draw three cards.", by=table.foe)
    assert [len(table.names(Zone.HAND, player)) for player in table.game.players] == [1, 1]


def test_copying_a_spell_can_be_multiplied(table):
    table.put(
        "Staff",
        "Artifact",
        "If you would copy a spell one or more times, instead copy it that many times plus an additional time. "
        "You may choose new targets for the additional copy.",
    )
    table.play("When you cast this spell, copy it twice.\nYou gain 1 life.")
    assert table.me.life == 24


def test_a_spell_can_be_given_counters_to_enter_with(table):
    table.play(
        "When you next cast a creature spell this turn, that creature enters with an additional +1/+1 counter on it."
    )
    assert table.play("", types="Creature").size == (3, 3)
