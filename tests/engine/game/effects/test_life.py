from engine.model.events import Kind


def test_setting_a_life_total_is_gaining_the_difference(table):
    table.play("Double your life total.")
    assert [event.amount for event in table.game.log if event.kind is Kind.GAIN_LIFE] == [20]


def test_life_totals_are_exchanged(table):
    table.me.life = 3
    table.play("Exchange life totals with target opponent.")
    assert (table.me.life, table.foe.life) == (20, 3)


def test_no_exchange_happens_if_one_player_cannot_gain_life(table):
    table.me.life = 3
    table.put("Gloom", "Enchantment", "Players can't gain life.")
    table.play("Exchange life totals with target opponent.")
    assert (table.me.life, table.foe.life) == (3, 20)
