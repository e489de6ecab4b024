from engine.model.zones import Zone


def test_evidence_must_come_to_enough(table):
    offer = "You may collect evidence 4. If you do, you gain 1 life."
    for _ in range(2):
        table.put("Bear", cost="{2}", zone=Zone.GRAVEYARD)
        table.do(offer)
    assert (table.me.life, table.game.zone(Zone.GRAVEYARD)) == (21, [])


def test_waterbending_taps_artifacts_and_creatures(table):
    table.me.counts_mana, table.me.pool = True, ["U"]
    bender, relic = table.put("Bear", text="Waterbend {3}: You gain 1 life."), table.put("Card", "Artifact")
    table.activate(bender)
    assert bender.tapped and relic.tapped and table.me.life == 21


def test_beholding_leaves_the_card_where_it_is(table):
    bear = table.put("Bear", "Creature — Bear", zone=Zone.HAND)
    table.play("As an additional cost to cast this spell, behold a Bear.\nYou gain 1 life.")
    assert bear.exists and table.me.life == 21
