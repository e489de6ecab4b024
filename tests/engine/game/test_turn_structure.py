import pytest

from engine.game.lands import play_land
from engine.game.stack import resolve_top
from engine.game.stops import Illegal
from engine.game.turns import next_step
from engine.model.events import Kind
from engine.model.steps import Step
from engine.model.zones import Zone


def begun(table):
    return [event.detail for event in table.game.log if event.kind is Kind.BEGIN]


def test_with_no_attacker_there_are_no_blockers_or_damage_steps(table):
    table.go_to(Step.SECOND_MAIN)
    assert begun(table) == [Step.BEGIN_COMBAT, Step.ATTACKERS, Step.END_COMBAT, Step.SECOND_MAIN]


def test_a_sorcery_waits_for_its_controllers_main_phase(table):
    with pytest.raises(Illegal, match="main phase"):
        table.cast("Draw a card.", types="Sorcery", by=table.foe)


def test_one_land_a_turn(table):
    first, second = (table.put(name, "Land", zone=Zone.HAND) for name in ("Hill", "Dale"))
    play_land(table.me, first)
    with pytest.raises(Illegal, match="land play"):
        play_land(table.me, second)


def test_a_new_creature_can_attack_only_from_its_controllers_next_turn(table):
    spell = table.cast("", types="Creature")
    table.settle()
    table.go_to(Step.UPKEEP)
    assert spell.latest.summoning_sick
    table.go_to(Step.UPKEEP)
    assert not spell.latest.summoning_sick


def test_a_trigger_in_the_cleanup_step_brings_another(table):
    table.put("Germ", size="0/0", text="When this creature dies, you gain 1 life.")
    table.cast("Creatures get +1/+1 until end of turn.")
    resolve_top(table.game)
    table.go_to(Step.UPKEEP)
    assert (begun(table).count(Step.CLEANUP), table.me.life) == (2, 21)


def test_unspent_mana_empties_as_the_step_ends(table):
    table.play("Add {G}{G}.")
    table.go_to(Step.BEGIN_COMBAT)
    assert not table.me.pool


def test_an_effect_made_in_the_end_step_waits_for_the_next_one(table):
    bear = table.put("Bear")
    table.go_to(Step.END)
    table.play("Destroy target creature at the beginning of the next end step.")
    table.go_to(Step.SECOND_MAIN)
    assert bear.exists
    table.go_to(Step.END)
    assert not bear.exists


def test_what_triggers_in_the_untap_step_waits_for_the_upkeep(table):
    seer = table.put("Seer", text="Whenever this creature becomes untapped, you gain 1 life.", owner=table.foe)
    seer.tapped = True
    while table.game.step is not Step.UPKEEP:
        next_step(table.game)
    assert len(table.game.stack) == 1 and table.foe.life == 20
