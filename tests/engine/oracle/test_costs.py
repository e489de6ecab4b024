from contextlib import nullcontext

import pytest

from engine.game.activation import activate, activated_abilities
from engine.game.stops import Illegal
from engine.model.events import Kind
from engine.model.mana import write_mana
from engine.model.steps import Step


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("Instant spells you cast cost {1} less to cast.", "{2}{U}"),
        ("Spells your opponents cast cost {1} more to cast.", "{3}{U}"),
        ("Spells you cast from your graveyard cost {1} less to cast.", "{3}{U}"),
        ("Spells you cast from your hand cost {1} less to cast.", "{2}{U}"),
        ("Spells you cast cost {X} less to cast, where X is this creature's power.", "{1}{U}"),
        ("Spells you cast cost {U}{U} less to cast.", "{2}"),
        (
            "Spells you cast cost {U}{U} less to cast. This effect reduces only the amount of colored mana you pay.",
            "{3}",
        ),
        ("The first spell you cast each turn costs {2} less to cast.", "{1}{U}"),
        ("The second spell you cast each turn costs {2} less to cast.", "{3}{U}"),
        ("Each spell costs {3} more to cast except during its controller's turn.", "{3}{U}"),
        ("Spells you cast that target this creature cost {2} less to cast.", "{1}{U}"),
    ],
)
def test_what_a_spell_costs(table, text, total):
    table.put("Changer", text=text)
    assert write_mana(table.cast("Tap target creature.", cost="{3}{U}").casting.total) == total


@pytest.mark.parametrize(
    ("own", "other", "paid"),
    [
        ("", "Activated abilities of creatures you control cost {2} less to activate.", 0),
        (
            "",
            "Activated abilities of creatures cost {2} less to activate. "
            "This effect can't reduce the mana in that cost to less than one mana.",
            1,
        ),
        (" This ability costs {1} more to activate for each enchantment you control.", "", 3),
    ],
)
def test_what_an_ability_costs(table, own, other, paid):
    table.put("Changer", "Enchantment", other)
    source = table.put("User", text="{2}: You gain 1 life." + own)
    activate(table.me, source, *activated_abilities(source)[0])
    assert sum(event.amount for event in table.game.log if event.kind is Kind.PAY_MANA) == paid


def test_an_alternative_cost_replaces_the_mana_cost_but_not_an_increase(table):
    table.put("Tax", text="Spells cost {1} more to cast.")
    text = "You may pay 3 life rather than pay this spell's mana cost.\nDraw a card."
    assert table.cast(text, "alternative", cost="{5}").casting.total == ("1",)
    assert table.me.life == 17


def test_a_permanent_can_offer_an_alternative_cost(table):
    table.put("Fist", "Artifact", "You may pay {G} rather than pay the mana cost for spells you cast.")
    assert table.cast("Draw a card.", "Fist", cost="{9}").casting.total == ("G",)


def test_of_two_additional_costs_the_one_that_can_be_paid_is_totalled(table):
    text = "As an additional cost to cast this spell, sacrifice a creature or pay {3}.\nDraw a card."
    assert table.cast(text, cost="{B}").casting.total == ("3", "B")


@pytest.mark.parametrize(
    ("limit", "step", "allowed"),
    [
        ("Activate only during your upkeep.", Step.END, False),
        ("Activate only during an opponent's upkeep.", Step.UPKEEP, True),
        ("Activate only during combat.", Step.END_COMBAT, True),
        ("Activate only during your turn, before attackers are declared.", Step.BEGIN_COMBAT, True),
        ("Activate only during your turn, before attackers are declared.", Step.ATTACKERS, False),
        ("Activate only during combat after blockers are declared.", Step.END_COMBAT, False),
        ("Only your opponents may activate this ability.", Step.END, False),
    ],
)
def test_when_an_ability_may_be_activated(table, limit, step, allowed):
    source = table.put("User", text=f"{{0}}: You gain 1 life. {limit}")
    table.go_to(step)
    with nullcontext() if allowed else pytest.raises(Illegal):
        activate(table.me, source, *activated_abilities(source)[0])
    table.settle()
    assert table.me.life == 20 + allowed


def test_any_player_may_activate_it_for_themselves_but_only_once(table):
    source = table.put("User", text="{0}: You gain 1 life. Any player may activate this ability but only once.")
    activate(table.foe, source, *activated_abilities(source)[0])
    table.go_to(Step.UPKEEP)
    assert table.foe.life == 21
    with pytest.raises(Illegal):
        activate(table.me, source, *activated_abilities(source)[0])


def test_a_spell_may_say_when_it_can_be_cast(table):
    text = "Cast this spell only during combat.\nYou gain 1 life."
    table.go_to(Step.BEGIN_COMBAT)
    table.play(text)
    assert table.me.life == 21
    table.go_to(Step.END)
    with pytest.raises(Illegal):
        table.cast(text)


@pytest.mark.parametrize(("step", "total"), [(Step.SECOND_MAIN, ("1",)), (Step.END, ("3",))])
def test_flash_is_paid_for_only_when_it_is_needed(table, step, total):
    table.go_to(step)
    text = "You may cast this spell as though it had flash if you pay {2} more to cast it.\nDraw a card."
    assert table.cast(text, types="Sorcery").casting.total == total


def test_what_is_picked_for_a_cost_does_not_displace_the_target(table):
    table.put("Pawn")
    bear = table.put("Bear", owner=table.foe)
    table.play("As an additional cost to cast this spell, sacrifice a creature.\nDestroy target creature.", (bear,))
    assert table.game.battlefield == []


def test_a_surcharge_of_life_is_part_of_the_cost(table):
    table.put("Wyrm", text="Spells your opponents cast that target Wyrm cost an additional 3 life to cast.")
    table.play("Tap target creature.", by=table.foe)
    assert table.foe.life == 17


def test_loyalty_costs_are_combined(table):
    table.put("Herald", text="Planeswalkers' loyalty abilities you activate cost an additional [+1] to activate.")
    walker = table.put("Walker", "Planeswalker", "−3: You gain 1 life.")
    walker.counters["loyalty"] = 2
    table.activate(walker)
    assert table.me.life == 21


def test_each_thing_given_up_takes_mana_off(table):
    pawns = (table.put("Pawn"), table.put("Rook"))
    text = (
        "As an additional cost to cast this spell, you may sacrifice any number of creatures. "
        "This spell costs {2} less to cast for each creature sacrificed this way.\nDraw a card."
    )
    assert table.cast(text, "additional", pawns, cost="{5}{B}").casting.total == ("1", "B")
    assert table.game.battlefield == []


def test_x_may_have_to_be_paid_in_one_color(table):
    spell = table.cast("Spend only black mana on X.\nYou gain X life.", 2, cost="{X}{1}{B}")
    assert spell.casting.total == ("1", "B", "B", "B")


def test_an_offer_made_once_each_turn_is_used_up(table):
    table.put(
        "Omen", "Enchantment", "Once each turn, you may pay {0} rather than pay the mana cost for a spell you cast."
    )
    assert table.cast("Draw a card.", "Omen").casting.total == ()
    table.cast("Draw a card.")
    assert table.offered["cost"] == [""]


def test_paying_a_cost_may_trigger_a_reward(table):
    pawns = (table.put("Pawn"), table.put("Rook"))
    text = (
        "As an additional cost to cast this spell, you may sacrifice one or more creatures. "
        "When you do, copy this spell for each creature sacrificed this way.\nYou gain 1 life."
    )
    table.play(text, "additional", pawns)
    assert table.me.life == 23


def test_life_may_pay_for_black_mana(table):
    table.put("Horror", text="For each {B} in a cost, you may pay 2 life rather than pay that mana.")
    table.me.counts_mana = True
    table.play("Draw a card.", cost="{B}{B}")
    assert table.me.life == 16


def test_life_paid_for_phyrexian_mana_does_not_count_towards_a_least_cost(table):
    table.put("Sphere", "Artifact", "Each spell that would cost less than three mana to cast costs three mana to cast.")
    assert table.cast("Draw a card.", True, cost="{U/P}").casting.total == ("3",)
    assert table.me.life == 18


def test_another_cost_may_be_offered_for_the_first_equip_each_turn(table):
    table.put(
        "Smith",
        text="You may pay {0} rather than pay the equip cost of the first equip ability you activate each turn.",
    )
    blade = table.put("Blade", "Artifact — Equipment", "Equip {4}")
    table.me.counts_mana = True
    table.activate(blade)
    assert blade.attached_to
    with pytest.raises(Illegal):
        table.activate(blade)
