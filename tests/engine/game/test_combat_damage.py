from engine.model.steps import Step


def test_trample_with_deathtouch_needs_one_damage_for_each_blocker(table):
    beast = table.put("Beast", text="Trample, deathtouch", size="6/6")
    walls = [table.put(name, size="0/9", owner=table.foe) for name in ("Wall", "Fence")]
    table.fight([beast], [(wall, beast) for wall in walls])
    table.go_to(Step.SECOND_MAIN)
    assert (table.foe.life, [wall.exists for wall in walls]) == (16, [False, False])


def test_damage_is_divided_freely_among_blockers(table):
    giant = table.put("Giant", size="3/9")
    small, big = table.put("Small", size="1/1", owner=table.foe), table.put("Big", size="3/3", owner=table.foe)
    table.fight([giant], [(small, giant), (big, giant)])
    table.script.append(((big, 3),))
    table.go_to(Step.SECOND_MAIN)
    assert (small.exists, big.exists) == (True, False)


def test_first_strike_kills_before_damage_comes_back(table):
    knight, bear = table.put("Knight", text="First strike"), table.put("Bear", owner=table.foe)
    table.fight([knight], [(bear, knight)])
    table.go_to(Step.SECOND_MAIN)
    assert (knight.exists, bear.exists) == (True, False)


def test_a_double_striker_stays_blocked(table):
    ace, bear = table.put("Ace", text="Double strike"), table.put("Bear", owner=table.foe)
    table.fight([ace], [(bear, ace)])
    table.go_to(Step.SECOND_MAIN)
    assert table.foe.life == 20
    assert table.cites("510.1c")


def test_gaining_first_strike_after_the_first_step_loses_no_damage(table):
    knight, bear = table.put("Knight", text="First strike"), table.put("Bear")
    table.fight([knight, bear])
    table.go_to(Step.FIRST_STRIKE)
    table.play("Creatures you control gain first strike until end of turn.")
    table.go_to(Step.SECOND_MAIN)
    assert table.foe.life == 16


def test_a_change_of_control_removes_from_combat(table):
    table.fight([table.put("Bear")])
    table.play("Gain control of target creature.", by=table.foe)
    table.go_to(Step.SECOND_MAIN)
    assert table.foe.life == 20
    assert table.cites("506.4")


def test_a_tapped_blocker_still_deals_damage(table):
    bear, wolf = table.put("Bear"), table.put("Wolf", owner=table.foe)
    table.fight([bear], [(wolf, bear)])
    table.play("Tap all creatures.")
    table.go_to(Step.SECOND_MAIN)
    assert not bear.exists
