from engine.model.steps import Step
from engine.model.zones import Zone


def test_four_ventures_complete_the_shortest_way_through_the_mine(table):
    table.answers |= {
        "target": bool,
        "dungeon": "Lost Mine of Phandelver",
        "room": lambda room: room not in ("Mine Tunnels", "Dark Pool"),
    }
    table.put("Bear", text="Whenever you complete a dungeon, you gain 5 life.")
    for _ in range(4):
        table.do("Venture into the dungeon.")
    assert table.me.life == 25 and not table.game.zone(Zone.COMMAND)


def test_combat_damage_takes_the_initiative(table):
    attacker = table.put("Bear")
    table.do("Take the initiative.", player=table.foe)
    table.go_to(Step.END, [(attacker, table.foe)])
    assert "initiative" in table.me.designations - table.foe.designations


def test_the_ring_gains_an_ability_each_time(table):
    bearer = table.put("Bear")
    for _ in range(4):
        table.do("The Ring tempts you.")
    table.go_to(Step.END, [(bearer, table.foe)])
    assert bearer.is_a("legendary") and table.foe.life == 15
