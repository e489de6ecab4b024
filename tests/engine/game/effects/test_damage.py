from engine.model.zones import Zone


def test_the_share_of_an_illegal_target_is_lost(table):
    bear, ox = table.put("Bear"), table.put("Ox", size="5/5")
    text = "Spell deals 4 damage divided as you choose among one or two target creatures."
    table.cast(text, (bear, ox), ((bear, 3), (ox, 1)))
    table.play("Exile target creature.", (bear,))
    assert ox.damage == 1


def test_excess_damage_goes_to_the_controller(table):
    table.put("Bear", owner=table.foe).damage = 1
    table.play("Spell deals 4 damage to target creature. Excess damage is dealt to that creature's controller instead.")
    assert table.foe.life == 17


def test_two_creatures_fight_each_other(table):
    table.put("Bear")
    ox = table.put("Ox", size="5/5", owner=table.foe)
    table.play("Choose two target creatures. Those creatures fight each other.")
    assert (table.names(Zone.GRAVEYARD), ox.damage) == (["Bear"], 2)


def test_excess_damage_takes_earlier_damage_into_account(table):
    table.put("Ox", size="3/3").damage = 1
    table.play("Spell deals 5 damage to target creature. You gain life equal to the excess damage dealt this way.")
    assert table.me.life == 23


def test_lethal_damage_is_not_excess_damage(table):
    table.put("Bear")
    table.put("Well", "Artifact", "Whenever a creature is dealt excess damage, you gain 1 life.")
    table.play("Spell deals 2 damage to target creature.")
    table.put("Bear")
    table.play("Spell deals 3 damage to target creature.")
    assert table.me.life == 21


def test_there_are_no_more_targets_than_points_of_damage(table):
    offered, choose = [], table.choose
    table.choose = lambda choice: offered.extend(choice.options if choice.topic == "target" else ()) or choose(choice)
    bear, _ = table.put("Bear"), table.put("Ox")
    table.play("Spell deals 1 damage divided as you choose among any number of target creatures.", (bear,))
    assert max(map(len, offered)) == 1
