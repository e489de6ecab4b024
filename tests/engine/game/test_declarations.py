"""Restrictions, requirements and costs on a whole declaration (508.1, 509.1)."""

import pytest

from engine.game.stops import Illegal
from engine.model.steps import Step
from tests.table import Table

LURE = "All creatures able to block ~ do so."


def fight(attackers, defenders, attacking=None, blocks=()):
    """Creatures with these texts. All attack unless `attacking` lists which; a block is a pair of places."""
    table = Table()
    table.answers["pick"] = lambda _: True
    mine, theirs = (
        [table.put("Bear", "Creature — Bear", it) for it in attackers],
        [table.put("Bear", "Creature — Bear", it, owner=table.foe) for it in defenders],
    )
    attacks = [(mine[at], table.foe) for at in (range(len(mine)) if attacking is None else attacking)]
    table.go_to(Step.BLOCKERS, attacks, [(theirs[blocker], mine[attacker]) for blocker, attacker in blocks])
    return table, mine, theirs


@pytest.mark.parametrize(
    ("attackers", "defenders", "blocks"),
    [
        (["~ can't attack alone."], [], []),
        (["", ""], ["No more than one creature can attack each combat."], []),
        (["~ can't be blocked by more than one creature."], ["", ""], [(0, 0), (1, 0)]),
        (["~ can't be blocked except by three or more creatures."], ["", ""], [(0, 0), (1, 0)]),
        (["Menace"], [""], [(0, 0)]),
        (["", ""], [""], [(0, 0), (0, 1)]),
        ([""], ["~ can block only creatures with flying."], [(0, 0)]),
        ([LURE, ""], [""], [(0, 1)]),
    ],
)
def test_an_illegal_declaration_is_refused(attackers, defenders, blocks):
    with pytest.raises(Illegal):
        fight(attackers, defenders, blocks=blocks)


def test_an_extra_block():
    _, mine, (guard,) = fight(["", ""], ["~ can block an additional creature each combat."], blocks=[(0, 0), (0, 1)])
    assert guard.blocking == mine


@pytest.mark.parametrize(
    ("attacker", "defenders", "blocking"),
    [
        (LURE, 2, 2),
        ("~ must be blocked if able.", 2, 1),
        (f"Menace\n{LURE}", 1, 0),
        ("Menace\n~ must be blocked if able.", 3, 2),
    ],
)
def test_as_many_requirements_are_obeyed_as_can_be(attacker, defenders, blocking):
    _, _, theirs = fight([attacker], [""] * defenders)
    assert sum(bool(found.blocking) for found in theirs) == blocking


def test_a_requirement_can_drag_another_creature_into_the_attack():
    _, mine, _ = fight(["~ attacks each combat if able.\n~ can't attack alone.", ""], [], attacking=[])
    assert all(found.attacking for found in mine)


def test_a_cost_is_paid_for_each_attacker_but_is_never_required():
    toll = "Creatures can't attack you unless their controller pays 2 life for each of those creatures."
    table, mine, _ = fight(["", "", "~ attacks each combat if able."], [toll], attacking=[0, 1])
    assert (table.me.life, mine[2].attacking) == (16, False)
