EXCHANGE = "Exchange control of target land and target creature."


def test_control_is_exchanged(table):
    land, bear = table.put("Field", "Land"), table.put("Bear", owner=table.foe)
    table.play(EXCHANGE)
    assert (land.controller, bear.controller) == (table.foe, table.me)


def test_half_an_exchange_does_not_happen(table):
    _, bear = table.put("Field", "Land"), table.put("Bear", owner=table.foe)
    table.cast(EXCHANGE)
    table.play("Destroy target land.")
    assert bear.controller is table.foe
    assert table.cites("701.12a")
