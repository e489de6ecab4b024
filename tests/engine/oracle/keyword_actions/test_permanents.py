import pytest

from engine.game.casting import cast
from engine.game.stops import Illegal
from engine.model.steps import Step


def test_a_goaded_creature_attacks_somebody_else(table):
    third = table.seat("Cy")
    table.put("Bear", owner=table.foe)
    table.do("Goad all creatures.")
    for _ in range(2):
        table.go_to(Step.END)
    assert (table.me.life, third.life) == (20, 18)


def test_an_exerted_creature_misses_one_untap_step(table):
    table.answers |= {"may": True}
    creature = table.put("Bear", text="You may exert ~ as it attacks. When you do, it gets +2/+2 until end of turn.")
    table.go_to(Step.END, [(creature, table.foe)])
    tapped = []
    for _ in range(4):
        table.go_to(Step.UPKEEP)
        tapped.append(creature.tapped)
    assert (table.foe.life, tapped) == (16, [True, True, True, False])


def test_a_detained_creature_cannot_use_its_abilities(table):
    creature = table.put("Bear", text="{1}: You gain 1 life.")
    table.do("Detain each creature.")
    with pytest.raises(Illegal):
        table.activate(creature)


def test_a_suspect_has_menace_until_it_is_cleared(table):
    creature = table.put("Bear")
    table.do("Suspect each creature.")
    assert creature.has("menace")
    table.do("All suspected creatures are no longer suspected.")
    assert not creature.has("menace")


def test_an_airbent_card_is_cast_for_two(table):
    creature = table.put("Bear", cost="{5}{R}")
    table.do("Airbend each creature.")
    cast(table.me, creature.latest)
    assert creature.latest.casting.total == ("2",)
