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


def test_rad_counters_mill_and_each_nonland_card_costs_a_life_and_a_counter(table):
    table.stack_library("Instant", "Land", "Creature", "Sorcery", owner=table.foe)
    table.play("Each opponent gets three rad counters.")
    table.go_to(Step.FIRST_MAIN)
    assert (table.names(Zone.GRAVEYARD, table.foe), table.foe.life) == (["B", "C", "D"], 18)
    assert table.foe.counters["rad"] == 1


def test_an_offer_to_any_player_falls_on_the_one_who_takes_it_up(table):
    table.play("Any player may have Spell deal 5 damage to them.", False, True)
    assert (table.me.life, table.foe.life) == (20, 15)


def test_a_controlled_players_choices_are_made_by_the_controller_for_one_turn(table):
    table.play("You control target opponent during that player's next turn.")
    assert not table.game.deciders
    table.go_to(Step.UPKEEP)
    assert table.game.deciders == {table.foe: table.me}
    table.go_to(Step.UPKEEP)
    assert not table.game.deciders
