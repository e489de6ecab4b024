"""Continuous effects that begin later, or that are shared out (611.2f, 615.7)."""

from engine.model.steps import Step
from engine.model.zones import Zone


def test_only_the_next_such_spell_is_changed(table):
    table.play("The next creature spell you cast this turn can't be countered.")
    table.play("You gain 1 life.")
    for _ in range(2):
        table.cast("", types="Creature")
        table.play("Counter target spell.", by=table.foe)
    assert len(table.game.battlefield) == 1


def test_a_shield_is_divided_among_its_targets(table):
    bears = (table.put("Bear"), table.put("Ox"))
    table.play(
        "Prevent the next 2 damage that would be dealt this turn to two target creatures, divided as you choose."
    )
    table.play("Spell deals 2 damage to each creature.")
    assert [bear.damage for bear in bears] == [1, 1]


def test_a_permanent_that_was_cast_on_borrowed_time_is_sacrificed(table):
    text = (
        "You may cast this spell as though it had flash. If you cast it any time a sorcery couldn't have been cast, "
        "the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step."
    )
    early, late = table.cast(text, types="Enchantment"), table.cast(text, types="Enchantment")
    table.go_to(Step.UPKEEP)
    assert (early.latest.zone, late.latest.zone) == (Zone.BATTLEFIELD, Zone.GRAVEYARD)


def test_counters_may_go_along_to_another_zone(table):
    text = "Counters remain on Briar as it moves to any zone other than a player's hand or library."
    briar = table.put("Briar", text=text)
    table.play("Put a +1/+1 counter on target creature. Exile it, then return it to the battlefield.")
    assert (briar.exists, briar.latest.power) == (False, 3)


def test_a_negative_x_is_zero_but_a_negative_power_is_doubled(table):
    bear = table.put("Bear", size="2/9")
    table.play("Target creature gets -5/-0 until end of turn.")
    table.play("Target creature gets +X/+X until end of turn, where X is its power.")
    assert bear.size == (-3, 9)
    table.play("Double the power of target creature until end of turn.")
    assert bear.size == (-6, 9)


def test_your_next_turn_comes_even_without_an_untap_step(table):
    bear = table.put("Bear", text="Players skip their untap steps.")
    table.play("Target creature gets +1/+1 until your next turn.")
    table.go_to(Step.UPKEEP)
    assert bear.power == 3
    table.go_to(Step.UPKEEP)
    assert bear.power == 2


def test_a_creature_is_made_to_block_another_and_not_itself(table):
    bear, ox = table.put("Bear"), table.put("Ox", owner=table.foe)
    table.play(
        "Target creature gets +1/+1 until end of turn. Another target creature blocks it this turn if able.", (bear,)
    )
    table.fight([bear])
    assert ox.blocking == [bear]


def test_what_becomes_a_copy_as_it_enters_has_the_originals_trigger(table):
    table.put("Rhino", text="When this creature enters, you gain 3 life.")
    text = (
        "As this artifact enters, you may have it become a copy of any creature on the battlefield until end of turn."
    )
    table.play(text, types="Artifact")
    assert table.me.life == 23
