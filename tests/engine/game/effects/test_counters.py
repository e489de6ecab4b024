def test_a_counter_is_moved(table):
    land, bear = table.put("Field", "Land"), table.put("Bear")
    land.counters["shield"] = 2
    table.play("Move a shield counter from target land onto target creature.")
    assert (land.counters["shield"], bear.counters["shield"]) == (1, 1)


def test_a_counter_stays_if_it_has_nowhere_to_go(table):
    land, _ = table.put("Field", "Land"), table.put("Bear")
    land.counters["shield"] = 1
    table.cast("Move a shield counter from target land onto target creature.")
    table.play("Exile target creature.")
    assert land.counters["shield"] == 1
    assert table.cites("122.5")


def test_each_creatures_own_counters_are_doubled(table):
    bear, ox = table.put("Bear"), table.put("Ox")
    bear.counters["+1/+1"], ox.counters["+1/+1"] = 1, 3
    table.play("Double the number of +1/+1 counters on each creature you control.")
    assert (bear.power, ox.power) == (4, 8)


def test_several_kinds_go_on_one_target(table):
    bear = table.put("Bear")
    table.play("Put a +1/+1 counter and a flying counter on target creature.")
    assert (bear.power, bear.has("flying")) == (3, True)


def test_energy_is_paid_in_full_or_not_at_all(table):
    table.play("You get {E}{E}. You may pay {E}{E}{E}. If you do, you gain 5 life.")
    assert (table.me.counters["energy"], table.me.life) == (2, 20)


def test_those_counters_are_the_kind_that_the_condition_counts(table):
    bear = table.put("Bear")
    bear.counters.update(time=3, charge=1)
    table.play("Tap target creature. If it has three or more time counters on it, remove those counters.")
    assert +bear.counters == {"charge": 1}


def test_each_kind_is_that_kind_in_turn(table):
    bear = table.put("Bear")
    bear.counters.update(shield=1, charge=3)
    table.play("For each kind of counter on target permanent, put another counter of that kind on it.")
    assert bear.counters == {"shield": 2, "charge": 4}
