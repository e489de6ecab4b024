"""Effects that change what players may do, and what the turn does (613.10, 613.11)."""

import pytest

from engine.game.casting import cast
from engine.game.lands import play_land
from engine.game.stops import Illegal
from engine.model.steps import Step
from engine.model.zones import Zone
from tests.table import Table, invent

LAND = invent("Sample", "Land", cost="")


def table_with(text):
    table = Table()
    table.put("Charm", "Enchantment", text)
    return table


def test_lands_from_a_graveyard_still_use_up_land_plays():
    table = table_with(
        "You may play lands from your graveyard.\nYou may play an additional land on each of your turns."
    )
    for _ in range(2):
        play_land(table.me, table.place(LAND, zone=Zone.GRAVEYARD))
    with pytest.raises(Illegal, match="no land play"):
        play_land(table.me, table.place(LAND, zone=Zone.GRAVEYARD))


def test_lands_can_be_forbidden():
    table = table_with("Players can't play lands.")
    with pytest.raises(Illegal, match="Charm"):
        play_land(table.me, table.place(LAND, zone=Zone.HAND))


def test_a_permission_for_once_a_turn():
    table = table_with("Once during each of your turns, you may cast a creature spell from your graveyard.")
    cast(table.me, table.put("Bear", "Creature — Bear", "Flash", zone=Zone.GRAVEYARD))
    with pytest.raises(Illegal, match="Nothing allows"):
        cast(table.me, table.put("Bear", "Creature — Bear", "Flash", zone=Zone.GRAVEYARD))


def test_leave_to_play_a_card_ends_with_the_turn(table):
    table.me.library = cards = [table.put("Bear", "Creature — Bear", "Flash", zone=Zone.LIBRARY) for _ in range(2)]
    first, second = cards
    table.do("Exile the top two cards of your library. You may play those cards this turn.")
    cast(table.me, first.latest)
    table.go_to(Step.UPKEEP)
    assert first.latest.zone is Zone.BATTLEFIELD
    with pytest.raises(Illegal, match="Nothing allows"):
        cast(table.me, second.latest)


def test_a_spell_cast_by_leave_is_exiled_afterwards(table):
    card = table.put("Sample", "Instant", "You gain 1 life.", zone=Zone.GRAVEYARD)
    text = (
        "You may cast target instant card from your graveyard this turn. If that spell would be put into your "
        "graveyard, exile it instead."
    )
    table.play(text, types="Sorcery")
    cast(table.me, card)
    table.go_to(Step.END)
    assert (card.latest.zone, table.me.life) == (Zone.EXILE, 21)


def test_a_least_cost_applies_to_a_free_spell_too():
    table = table_with(
        "You may cast spells from your hand without paying their mana costs.\n"
        "Each spell that would cost less than three mana to cast costs three mana to cast."
    )
    assert table.play("", types="Creature — Bear", cost="{6}{G}").casting.total == ("3",)


def test_spells_cast_before_a_limit_began_count_towards_it(table):
    table.play("Each player can't cast more than one spell each turn.", types="Creature — Bear")
    with pytest.raises(Illegal):
        table.play("", types="Creature — Bear")


def test_a_player_can_have_hexproof():
    table = table_with("You have hexproof.")
    with pytest.raises(Illegal, match="hexproof"):
        table.play("Target opponent loses 1 life.", types="Instant", by=table.foe)


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Creatures entering don't cause abilities to trigger.", 20),
        (
            "If a creature entering causes a triggered ability of a permanent you control to trigger, that ability "
            "triggers an additional time.",
            22,
        ),
    ],
)
def test_triggers_are_stopped_or_added(text, life):
    table = table_with(text)
    table.play("When ~ enters, you gain 1 life.", types="Creature — Bear")
    assert table.me.life == life


def test_only_so_many_untap():
    table = table_with("Players can't untap more than one land during their untap steps.")
    permanents = [table.place(card, owner=table.foe) for card in (LAND, LAND, invent("Bear"))]
    table.answers["pick"] = (permanents[0],)
    table.do("Tap each permanent.")
    table.go_to(Step.UPKEEP)
    assert [found.tapped for found in permanents] == [False, True, False]


@pytest.mark.parametrize(
    ("text", "left"),
    [("", 7), ("You have no maximum hand size.", 9), ("Your maximum hand size is reduced by three.", 4)],
)
def test_the_hand_size_in_the_cleanup_step(text, left):
    table = table_with(text)
    table.do("Draw nine cards.")
    table.go_to(Step.UPKEEP)
    assert len(table.game.zone(Zone.HAND)) == left


def test_a_spell_cast_by_leave_enters_as_the_leave_says():
    text = (
        "You may cast creature spells from your graveyard. If you cast a spell this way, that creature enters with "
        "a finality counter on it."
    )
    table = table_with(text)
    card = table.put("Bear", "Creature — Bear", zone=Zone.GRAVEYARD)
    cast(table.me, card)
    table.go_to(Step.END)
    assert card.latest.counters["finality"] == 1


def test_an_effect_may_wait_for_a_players_next_turn(table):
    table.do("Each opponent can't cast spells during that player's next turn.")
    table.play("Flash", types="Creature — Bear", by=table.foe)
    table.go_to(Step.UPKEEP)
    with pytest.raises(Illegal):
        table.play("Flash", types="Creature — Bear", by=table.foe)
    table.go_to(Step.UPKEEP)
    assert table.play("Flash", types="Creature — Bear", by=table.foe).zone is Zone.BATTLEFIELD


def test_only_this_mana_is_kept(table):
    table.do("Add {R}. Until end of turn, you don't lose this mana as steps and phases end.")
    table.do("Add {R}{G}.")
    table.go_to(Step.END)
    assert table.me.pool == ["R"]


@pytest.mark.parametrize(("own", "stays"), [("", True), ("Protection from white", False)])
def test_an_aura_withstands_only_the_protection_that_it_gives(table, own, stays):
    text = "Enchant creature\nEnchanted creature has protection from white. This effect doesn't remove this Aura."
    aura = table.put("Sample", "Enchantment — Aura", text, cost="{W}")
    aura.attached_to = table.put("Bear", "Creature — Bear", own)
    table.go_to(Step.END)
    assert aura.exists == stays


@pytest.mark.parametrize(
    ("text", "life"),
    [
        ("Creatures dying don't cause abilities to trigger.", 20),
        (
            "If a creature dying causes a triggered ability of a permanent you control to trigger, that ability "
            "triggers an additional time.",
            22,
        ),
    ],
)
def test_an_effect_on_triggers_holds_as_its_own_source_dies(table, text, life):
    table.put("Bear", "Creature — Bear", text), table.put("Bear", "Creature — Bear", "When ~ dies, you gain 1 life.")
    table.do("Destroy all creatures.")
    assert table.me.life == life


def test_a_player_may_survive_at_no_life():
    table = table_with("You don't lose the game for having 0 or less life.")
    table.do("You lose 25 life.")
    assert table.me.in_game
