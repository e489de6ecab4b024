import pytest

from engine.model.events import Kind
from engine.model.steps import Step
from engine.model.zones import Zone


def test_each_player_has_their_own_that_many(table):
    for name, owner in (("A", table.me), ("B", table.foe), ("C", table.foe)):
        table.put(name, owner=owner, zone=Zone.HAND)
    table.play("Each player discards their hand, then draws that many cards.")
    assert [len(table.names(Zone.HAND, player)) for player in table.game.players] == [1, 2]


def test_each_step_is_simultaneous_for_all_players(table):
    table.put("Bear")
    table.put("Wolf", owner=table.foe)
    table.play("Each player sacrifices a creature, then loses 1 life.")
    assert len({event.batch for event in table.game.log if event.kind is Kind.SACRIFICE}) == 1


def test_only_those_who_could_not_comply_are_punished(table):
    table.put("Bear")
    table.play("Each player sacrifices a creature. Each player who can't loses 3 life.")
    assert (table.me.life, table.foe.life) == (20, 17)


def test_unless_is_settled_for_each_player(table):
    table.put("A", zone=Zone.HAND)
    table.play("Each player loses 2 life unless they discard a card.", True)
    assert (table.me.life, table.foe.life) == (20, 18)


def test_for_each_is_about_one_thing_at_a_time(table):
    table.put("Bear")
    table.put("Ox", size="5/5", owner=table.foe)
    table.play("For each creature, its controller gains life equal to its power.")
    assert (table.me.life, table.foe.life) == (22, 25)


@pytest.mark.parametrize(("types", "life"), [("Artifact", 15), ("Land", 18)])
def test_instead_changes_the_amount_and_keeps_the_target(table, types, life):
    table.put("Thing", types)
    table.play("Spell deals 2 damage to target opponent. If you control an artifact, it deals 5 damage instead.")
    assert table.foe.life == life


def test_instead_takes_the_place_of_the_like_step(table):
    table.put("Thing", "Artifact")
    table.play("Draw a card, then you lose 1 life. If you control an artifact, draw two cards instead.")
    assert (len(table.names(Zone.HAND)), table.me.life) == (2, 19)


def test_instead_can_speak_of_what_the_usual_effect_would_have_selected(table):
    bear = table.put("Bear")
    table.play(
        "Creatures you control get +1/+1 until end of turn. If you have 20 or more life, those creatures get +3/+3 "
        "until end of turn instead."
    )
    assert bear.power == 5


def test_an_offer_that_was_never_made_was_not_taken(table):
    table.play("If you control an artifact, you may pay 1 life. If you do, draw a card.")
    assert not table.names(Zone.HAND)


def test_what_follows_a_delayed_trigger_and_asks_after_it_is_part_of_it(table):
    table.play("At the beginning of the next end step, sacrifice a creature. If you can't, you lose 5 life.")
    assert table.me.life == 20
    table.go_to(Step.END)
    assert table.me.life == 15


def test_a_trigger_for_the_next_time_goes_off_once(table):
    table.play("When you next cast an instant spell this turn, you gain 3 life.")
    table.play("You gain 1 life.")
    table.play("You gain 1 life.")
    assert table.me.life == 25


def test_instead_reaches_back_to_the_line_before(table):
    table.put("Thing", "Artifact")
    table.play("Spell deals 2 damage to target opponent.\nSpell deals 4 damage instead if you control an artifact.")
    assert table.foe.life == 16


def test_a_process_repeats_while_its_condition_is_met(table):
    table.stack_library("Land", "Land", "Creature", "Land")
    table.play("Exile the top card of your library. If it's a land card, repeat this process.")
    assert table.names(Zone.EXILE) == ["A", "B", "C"]


def test_an_offer_for_once_each_turn_stays_open_until_it_is_taken(table):
    table.put("Well", "Artifact", "Whenever you gain life, you may draw a card. Do this only once each turn.")
    table.play("You gain 1 life.", False)
    for _ in range(2):
        table.play("You gain 1 life.")
    assert len(table.names(Zone.HAND)) == 1


def test_the_chosen_things_are_remembered(table):
    bear, _ = table.put("Bear"), table.put("Ox")
    table.play("Choose a creature you control. Destroy the chosen creature.", (bear,))
    assert table.names(Zone.BATTLEFIELD) == ["Ox"]


def test_each_player_keeps_one_of_each_kind(table):
    bear, _, _ = table.put("Bear"), table.put("Ox"), table.put("Field", "Land")
    table.put("Wolf", owner=table.foe)
    table.put("Rock", "Artifact", owner=table.foe)
    table.play(
        "Each player chooses from among the permanents they control a creature and a land, then sacrifices the rest.",
        (bear,),
    )
    assert [table.names(Zone.BATTLEFIELD, it) for it in table.game.players] == [["Bear", "Field"], ["Wolf"]]


def test_each_player_can_look_back_at_what_the_others_did(table):
    for name in "AB":
        table.put(name, owner=table.foe, zone=Zone.HAND)
    table.play(
        "Each player discards their hand, then draws cards equal to the greatest number of cards a player discarded "
        "this way."
    )
    assert len(table.names(Zone.HAND)) == 2


def test_a_reflexive_trigger_picks_its_target_afterwards(table):
    table.put("A", zone=Zone.HAND)
    table.play(
        "Discard a card. When you discard a card this way, return target creature card from your graveyard to "
        "your hand."
    )
    assert table.names(Zone.HAND) == ["A"]


def test_if_they_do_not_is_asked_of_each_player(table):
    table.put("A", zone=Zone.HAND)
    table.play("Each player may discard a card. If they don't, they lose 3 life and you gain 1 life.")
    assert (table.me.life, table.foe.life) == (21, 17)


def test_doing_it_to_too_few_is_not_doing_it(table):
    table.put("Bear")
    table.play("Sacrifice two creatures. If you do, you gain 5 life.")
    assert (table.names(Zone.GRAVEYARD), table.me.life) == (["Bear"], 20)


def test_everyone_is_brought_down_to_the_fewest(table):
    kept, _ = table.put("Field", "Land"), table.put("Moor", "Land")
    table.put("Hill", "Land", owner=table.foe)
    table.put("Bear", owner=table.foe)
    table.put("A", zone=Zone.HAND)
    table.play(
        "Each player chooses a number of lands they control equal to the number of lands controlled by the player who "
        "controls the fewest, then sacrifices the rest. Players discard cards and sacrifice creatures the same way.",
        (kept,),
    )
    assert [table.names(Zone.GRAVEYARD, player) for player in table.game.players] == [["A", "Moor"], ["Bear"]]


def test_one_target_for_each_opponent_is_taken_where_there_is_one(table):
    table.seat("Cy")
    bear = table.put("Bear", owner=table.foe)
    table.play("For each opponent, gain control of target permanent that player controls.")
    assert bear.controller is table.me


def test_each_of_those_has_the_controller_that_it_last_had(table):
    table.put("Bear", owner=table.foe)
    table.play("Gain control of target creature.")
    table.play("Destroy all creatures. For each of those creatures, its controller gains 2 life.")
    assert (table.me.life, table.foe.life) == (22, 20)


def test_a_later_option_acts_on_the_same_things_as_the_first(table):
    bear = table.put("Bear")
    table.answers["option"] = lambda option: "reach" in str(option)
    table.play("Creatures you control gain your choice of haste or reach until end of turn.")
    assert bear.has("reach")


def test_each_player_keeps_what_they_chose(table):
    kept, _, _ = table.put("Bear"), table.put("Elk"), table.put("Wolf", owner=table.foe)
    table.play("Each player chooses a creature they control. Destroy the rest.", (kept,))
    assert sorted(map(str, table.game.battlefield)) == ["Bear", "Wolf"]
