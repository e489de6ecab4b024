import pytest


@pytest.mark.parametrize(("won", "life"), [(1, 23), (0, 18)])
def test_a_flip_is_won_or_lost(table, won, life):
    table.play("Flip a coin. If you win the flip, you gain 3 life. If you lose the flip, you lose 2 life.", won)
    assert table.me.life == life


@pytest.mark.parametrize(("result", "life"), [(9, 21), (10, 30), (20, 40)])
def test_a_roll_picks_its_row(table, result, life):
    table.play("Roll a d20.\n1—9 | You gain 1 life.\n10+ | You gain life equal to the result.", result)
    assert table.me.life == life


def test_the_die_that_is_not_picked_is_the_other_result(table):
    roll = "Roll two d8 and choose one result."
    table.play(f"{roll} You gain life equal to that result and lose life equal to the other result.", 2, 7, 7)
    assert table.me.life == 25
