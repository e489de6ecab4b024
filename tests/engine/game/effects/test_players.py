from engine.model.steps import Step
from engine.model.zones import Zone


def test_an_emblem_outlasts_a_wipe(table):
    table.play('You get an emblem with "Creatures you control get +2/+2."')
    table.play("Exile all permanents.")
    assert table.put("Bear").power == 4


def test_only_the_present_monarch_draws(table):
    table.play("You become the monarch.", by=table.foe)
    table.play("You become the monarch.")
    table.go_to(Step.END)
    assert (len(table.names(Zone.HAND)), table.foe.designations) == (1, set())
