import pytest

from engine.model.steps import Step
from engine.model.zones import Zone


def test_a_player_who_leaves_takes_what_they_own_and_gives_back_the_rest(table):
    third = table.seat("Cat")
    mine, theirs = table.put("Bear"), table.put("Wolf", owner=third)
    table.play("Gain control of each creature you don't control.", by=third)
    table.play("You lose the game.", by=third)
    assert (mine.controller, theirs.exists, table.game.over) == (table.me, False, False)


def test_what_a_leaving_player_put_onto_the_battlefield_is_exiled(table):
    third = table.seat("Cat")
    bear = table.put("Bear", zone=Zone.GRAVEYARD)
    table.play("Put target creature card from a graveyard onto the battlefield under your control.", by=third)
    table.play("You lose the game.", by=third)
    assert bear.latest.zone is Zone.EXILE


def test_the_turn_of_a_player_who_has_left_does_not_begin(table):
    third = table.seat("Cat")
    table.play("You lose the game.", by=table.foe)
    table.go_to(Step.UPKEEP)
    assert table.game.active is third


@pytest.fixture
def giants(table):
    for player, mate in ((table.me, table.seat("Cat")), (table.foe, table.seat("Dan"))):
        player.teammate, mate.teammate, player.life, mate.life = mate, player, 30, 30
    return table


def test_each_opponent_loses_life_from_one_shared_total(giants):
    giants.play("Each opponent loses 3 life.")
    assert [player.life for player in giants.game.players] == [30, 24, 30, 24]


def test_a_team_loses_together(giants):
    giants.play("You lose the game.")
    assert [player.in_game for player in giants.game.players] == [False, True, False, True]


@pytest.mark.parametrize(("poison", "over"), [(7, False), (8, True)])
def test_a_team_loses_at_fifteen_poison_counters(giants, poison, over):
    giants.foe.counters["poison"], giants.foe.teammate.counters["poison"] = 7, poison
    giants.settle()
    assert giants.game.over is over


def test_a_team_shares_its_turn(giants):
    giants.go_to(Step.DRAW)
    assert [len(giants.names(Zone.HAND, player)) for player in giants.game.players] == [0, 1, 0, 1]


def test_what_leaves_the_game_with_its_owner_has_left_the_battlefield(table):
    third = table.seat("Cy")
    table.put("Bear", owner=third)
    table.put("Watcher", text="Whenever another creature leaves the battlefield, you gain 1 life.")
    table.put("Mourner", text="Whenever another creature dies, you gain 5 life.")
    table.play("Target player loses the game.", (third,))
    assert table.me.life == 21


def test_what_lasts_until_a_leavers_turn_ends_as_it_is_passed_over(table):
    third = table.seat("Cy")
    bear = table.put("Bear", owner=third)
    table.play("Until your next turn, creatures get +1/+1.", by=table.foe)
    table.play("You lose the game.", by=table.foe)
    assert bear.size == (3, 3)
    table.go_to(Step.UPKEEP)
    assert table.game.active is third and bear.size == (2, 2)
