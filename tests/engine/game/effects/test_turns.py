from engine.model.events import Kind
from engine.model.steps import Step
from engine.model.zones import Zone


def test_an_extra_turn_does_not_use_up_the_usual_one(table):
    table.play("Target opponent takes an extra turn after this one.")
    order = []
    for _ in range(3):
        table.go_to(Step.UPKEEP)
        order.append(table.game.active)
    assert order == [table.foe, table.foe, table.me]


def test_an_additional_combat_comes_before_the_usual_one(table):
    table.play("After this main phase, there is an additional combat phase followed by an additional main phase.")
    table.go_to(Step.END)
    assert sum(event.kind is Kind.BEGIN and event.detail is Step.BEGIN_COMBAT for event in table.game.log) == 2


def test_ending_the_turn_exiles_the_stack(table):
    waiting = table.cast("You gain 3 life.", by=table.foe)
    table.play("End the turn.")
    assert (waiting.latest.zone, table.foe.life, table.game.upcoming) == (Zone.EXILE, 20, [Step.CLEANUP])


def test_that_turn_is_the_extra_turn_that_the_spell_made(table):
    table.play("Take an extra turn after this one. At the beginning of that turn's end step, you lose 5 life.")
    table.play("Take an extra turn after this one.")
    lives = []
    for _ in range(3):
        table.go_to(Step.END)
        lives.append(table.me.life)
    assert lives == [20, 20, 15]
