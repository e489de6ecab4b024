from engine.game.activation import activate, activated_abilities
from engine.game.casting import cast
from engine.model.steps import Step
from engine.model.zones import Zone


def test_a_spell_can_be_countered_into_exile(table):
    victim = table.cast("You gain 3 life.", by=table.foe)
    table.play(
        "Counter target spell. If that spell is countered this way, exile it instead of putting it into its owner's "
        "graveyard."
    )
    assert (victim.latest.zone, table.foe.life) == (Zone.EXILE, 20)


def test_a_copy_may_have_a_new_target(table):
    table.cast("Spell deals 3 damage to target player.", (table.me,), by=table.foe)
    table.play("Copy target instant spell. You may choose new targets for the copy.", (table.foe,))
    assert (table.me.life, table.foe.life) == (17, 17)


def test_a_changed_target_must_be_legal_for_the_spells_controller(table):
    table.cast("Spell deals 3 damage to target opponent.", by=table.foe)
    table.play("Change the target of target spell.")
    assert table.me.life == 17
    assert table.cites("115.7a")


def test_a_copy_of_a_card_is_cast_and_the_card_stays(table):
    table.put("Balm", "Sorcery", "You gain 4 life.", zone=Zone.GRAVEYARD)
    table.play(
        "Exile target sorcery card from your graveyard and copy it. You may cast the copy without paying its mana cost."
    )
    assert (table.me.life, table.names(Zone.EXILE), table.names(Zone.GRAVEYARD)) == (24, ["Balm"], [])


def test_a_land_cannot_be_cast(table):
    table.stack_library("Land")
    table.play("Exile the top card of your library. You may cast it without paying its mana cost.")
    assert table.names(Zone.EXILE) == ["A"]


def test_there_is_a_copy_for_each_other_thing_that_could_be_targeted(table):
    bear, ox, elk = table.put("Bear"), table.put("Ox"), table.put("Elk", text="Shroud")
    table.cast("Put a +1/+1 counter on target creature.", (bear,))
    table.play(
        "Copy target instant spell for each other creature that spell could target. Each copy targets a different one "
        "of those creatures."
    )
    assert [it.power for it in (bear, ox, elk)] == [3, 3, 2]


def test_another_player_may_be_the_one_to_pick_a_target(table):
    choosers, choose = [], table.choose
    table.choose = lambda choice: choosers.append((choice.topic, choice.who)) or choose(choice)
    table.put("Bear")
    table.play("Destroy target creature of an opponent's choice.")
    assert ("target", table.foe) in choosers


def test_a_card_with_no_legal_target_stays_where_it_is(table):
    table.me.library.append(table.put("Smash", "Instant", "Destroy target artifact.", zone=Zone.LIBRARY))
    table.play("Exile the top card of your library. You may cast it without paying its mana cost.")
    assert table.names(Zone.EXILE) == ["Smash"]


def test_a_spell_can_go_elsewhere_as_it_resolves(table):
    table.put(
        "Angel",
        text="Whenever you cast an instant spell, exile that card instead of putting it into your graveyard as it "
        "resolves. If you do, return it to your hand at the beginning of the next end step.",
    )
    spell = table.cast("You gain 1 life.")
    table.settle()
    assert spell.latest.zone is Zone.EXILE
    table.go_to(Step.END)
    assert spell.latest.zone is Zone.HAND


def test_the_source_of_a_countered_ability_is_that_permanent(table):
    relic = table.put("Relic", "Artifact", "{T}: You gain 1 life.")
    activate(table.me, relic, *activated_abilities(relic)[0])
    table.play(
        "Counter target activated ability. If a permanent's ability is countered this way, destroy that permanent."
    )
    assert (table.names(Zone.GRAVEYARD), table.me.life) == (["Relic"], 20)


def test_control_of_a_spell_can_be_exchanged(table):
    beast = table.put("Beast", text="Whenever an opponent casts a spell, exchange control of Beast and that spell.")
    table.play("You gain 3 life.", by=table.foe)
    assert (beast.controller, table.me.life) == (table.foe, 23)


def test_a_card_that_was_cast_is_not_one_that_you_did_not_cast(table):
    table.stack_library("Creature")
    table.play(
        "Reveal the top card of your library. If it's a creature card, you may cast it. If you don't cast it, exile it."
    )
    assert table.names(Zone.BATTLEFIELD) == ["A"]


def test_playing_one_exiled_card_leaves_the_others_playable(table):
    cards = table.stack_library("Instant", "Instant")
    table.play("Exile the top two cards of your library. You may play them for as long as they remain exiled.")
    for card in cards:
        cast(table.me, card.latest)
    assert len(table.game.stack) == 2


def test_a_card_that_was_dug_for_can_be_cast_later_in_the_turn(table):
    (card,) = table.stack_library("Instant")
    table.play(
        "Exile cards from the top of your library until you exile a nonland card. You may cast that card this turn."
    )
    cast(table.me, card.latest)
    assert table.game.stack
