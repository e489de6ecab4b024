from engine.game.priority import give_priority, resolve_next
from engine.model.zones import Zone


def test_a_spell_with_no_legal_target_does_nothing_at_all(table):
    table.put("Bear")
    table.cast("Destroy target creature. You gain 3 life.")
    table.play("Target creature gains shroud until end of turn.", by=table.foe)
    assert (table.me.life, table.names(Zone.BATTLEFIELD)) == (20, ["Bear"])
    assert table.cites("608.2b")


def test_a_spell_with_one_target_left_does_what_it_can(table):
    table.put("Bear")
    table.put("Rock", "Artifact")
    table.cast("Destroy target creature and target artifact. You gain 3 life.")
    table.play("Return target creature to its owner's hand.", by=table.foe)
    assert (table.me.life, table.names(Zone.GRAVEYARD), table.names(Zone.HAND)) == (23, ["Rock"], ["Bear"])


def test_what_comes_back_is_not_the_old_target(table):
    bear = table.put("Bear")
    table.cast("Destroy target creature.", by=table.foe)
    table.play("Exile target creature, then return it to the battlefield under its owner's control.")
    assert bear.latest.zone is Zone.BATTLEFIELD


def test_last_known_information_includes_effects(table):
    table.put("Bear")
    table.put("Banner", "Enchantment", "Creatures you control get +2/+0.")
    table.play("Exile target creature. You gain life equal to its power.")
    assert table.me.life == 24
    assert table.cites("608.2h")


def test_an_ability_outlives_its_source(table):
    table.cast("When this creature enters, you gain 2 life.", types="Creature")
    resolve_next(table.game)
    table.play("Exile all creatures.", by=table.foe)
    assert table.me.life == 22


def test_an_intervening_if_is_checked_again_on_resolution(table):
    table.put("Rock", "Artifact")
    table.cast("When this creature enters, if you control an artifact, you gain 2 life.", types="Creature")
    resolve_next(table.game)
    table.play("Destroy all artifacts.", by=table.foe)
    assert table.me.life == 20
    assert table.cites("603.4")


def test_creatures_that_die_together_see_each_other(table):
    table.put("Mourner", text="Whenever a creature dies, you gain 1 life.")
    table.put("Keener", text="Whenever one or more creatures die, you lose 1 life.", owner=table.foe)
    table.put("Bear")
    table.play("Destroy all creatures.")
    assert (table.me.life, table.foe.life) == (23, 19)
    assert table.cites("603.10a")


def test_the_active_players_trigger_resolves_last(table):
    for owner in table.game.players:
        table.put("Watcher", "Enchantment", "Whenever a player casts a spell, you gain 1 life.", owner=owner)
    table.cast("Draw a card.")
    give_priority(table.game)
    assert [item.controller for item in table.game.stack[1:]] == [table.me, table.foe]


def test_a_trigger_with_no_target_leaves_the_stack(table):
    table.play("When this creature enters, destroy target artifact. You gain 2 life.", types="Creature")
    assert table.me.life == 20
    assert table.cites("603.3d")


def test_what_leaves_before_its_exile_trigger_resolves_exiles_nothing(table):
    bear = table.put("Bear", owner=table.foe)
    text = "When this enchantment enters, exile target creature until this enchantment leaves the battlefield."
    table.cast(text, types="Enchantment")
    resolve_next(table.game)
    table.play("Destroy all enchantments.", by=table.foe)
    assert bear.exists
