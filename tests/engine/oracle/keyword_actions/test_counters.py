from engine.model.zones import Zone


def test_proliferate_adds_one_of_each_kind_and_can_be_replaced(table):
    creature = table.put("Bear", text="If you would proliferate, proliferate twice instead.")
    creature.counters.update(["+1/+1", "charge"])
    table.foe.counters["poison"] = 1
    table.do("Proliferate.")
    assert (creature.counters, table.foe.counters["poison"]) == ({"+1/+1": 3, "charge": 3}, 3)


def test_monstrosity_happens_once_and_its_x_is_remembered(table):
    table.answers |= {"x": 3}
    hydra = table.put("Bear", text="{X}: Monstrosity X.\nWhen ~ becomes monstrous, you gain X life.")
    for _ in range(2):
        table.activate(hydra)
    assert (hydra.power, table.me.life) == (5, 23)


def test_amass_builds_one_army(table):
    table.do("Amass Zombies 2. Amass Orcs 1.")
    (army,) = table.game.battlefield
    assert army.power == 3 and army.is_a("zombie") and army.is_a("orc")


def test_bolster_goes_to_the_least_toughness(table):
    big, small = table.put("Bear"), table.put("Bear", size="3/1")
    table.do("Bolster 2.")
    assert (big.toughness, small.toughness) == (2, 3)


def test_conniving_counts_nonland_cards(table):
    table.me.library += [table.put("Card", it, zone=Zone.LIBRARY) for it in ("Land", "Artifact")]
    assert table.play("When ~ enters, it connives 2.", types="Creature").power == 3


def test_an_earthbent_land_comes_back_tapped(table):
    land = table.put("Card", "Land")
    table.play("Earthbend 2.", types="Sorcery")
    assert land.size == (2, 2)
    table.do("Destroy all creatures.")
    assert land.latest.zone is Zone.BATTLEFIELD and land.latest.tapped and not land.latest.is_a("creature")


def test_blight_needs_a_creature(table):
    table.do("You may blight 1. If you do, you gain 1 life.")
    creature = table.put("Bear")
    table.do("You may blight 1. If you do, you gain 1 life.")
    assert (table.me.life, creature.power) == (21, 1)
