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


def test_a_life_total_is_exchanged_with_a_toughness_beneath_its_counters(table):
    tree = table.put("Tree", size="0/13")
    tree.counters["+1/+1"] = 1
    table.play("Exchange your life total with target creature's toughness.")
    assert (table.me.life, tree.toughness) == (14, 21)


def test_the_rounding_may_come_in_the_next_sentence(table):
    table.me.life = 7
    table.play("Each player loses half their life. Round up each time.")
    assert (table.me.life, table.foe.life) == (3, 10)
