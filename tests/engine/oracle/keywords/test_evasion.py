import pytest

from engine.game.combat import insist_can_block
from engine.game.stops import Illegal
from engine.model.steps import Step
from tests.table import invent


@pytest.mark.parametrize(
    ("keyword", "stopped", "able"),
    [
        ("Fear", invent("Bear", cost="{G}"), invent("Bear", cost="{B}")),
        ("Intimidate", invent("Bear", cost="{G}"), invent("Bear", cost="{R}")),
        ("Shadow", invent("Bear"), invent("Bear", text="Shadow")),
        ("", invent("Bear", text="Shadow"), invent("Bear")),
        ("Horsemanship", invent("Bear", text="Flying"), invent("Bear", text="Horsemanship")),
        ("Skulk", invent("Bear", size="3/3"), invent("Bear")),
    ],
)
def test_only_some_creatures_can_block(table, keyword, stopped, able):
    attacker = table.put("Bear", text=keyword, cost="{R}")
    table.go_to(Step.ATTACKERS, [(attacker, table.foe)])
    insist_can_block(table.place(able, owner=table.foe), attacker)
    with pytest.raises(Illegal):
        insist_can_block(table.place(stopped, owner=table.foe), attacker)


def test_landwalk_goes_by_the_defending_players_lands(table):
    attacker, blocker, island = (
        table.put("Bear", text="Islandwalk"),
        table.put("Bear", owner=table.foe),
        invent("Card", "Land — Island"),
    )
    table.place(island)
    table.go_to(Step.ATTACKERS, [(attacker, table.foe)])
    insist_can_block(blocker, attacker)
    table.place(island, owner=table.foe)
    with pytest.raises(Illegal):
        insist_can_block(blocker, attacker)
