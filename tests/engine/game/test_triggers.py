import pytest

from engine.game.activation import activate, activated_abilities
from engine.game.casting import cast
from engine.game.lands import play_land
from engine.model.steps import Step
from engine.model.zones import Zone

GAIN = "you gain 1 life."


@pytest.mark.parametrize(
    ("condition", "spell", "times"),
    [
        ("Whenever a creature dies", "Destroy all creatures.", 2),
        ("Whenever one or more creatures die", "Destroy all creatures.", 1),
        ("Whenever a creature you control is put into a graveyard", "Destroy all permanents.", 1),
        ("Whenever a creature leaves the battlefield without dying", "Destroy all creatures.", 0),
        ("Whenever a creature leaves the battlefield without dying", "Exile all creatures.", 2),
        ("Whenever a card is put into an opponent's graveyard from anywhere", "Each player mills two cards.", 2),
        ("Whenever you draw your second card each turn", "Draw four cards.", 1),
        ("Whenever an opponent draws their second card each turn", "Each player draws a card.", 0),
        ("Whenever you lose life for the first time each turn", "You lose 0 life. Draw a card.", 0),
        ("Whenever an opponent loses life", "Each creature deals 1 damage to each opponent.", 1),
        ("Whenever a +1/+1 counter is put on a creature you control", "Put three +1/+1 counters on each creature.", 3),
        ("Whenever one or more +1/+1 counters are put on a creature", "Put three +1/+1 counters on each creature.", 2),
        ("Whenever you create a token", "Create two Treasure tokens.", 2),
        ("Whenever you tap an untapped creature an opponent controls", "Tap all creatures.", 1),
        ("Whenever a creature dies during an opponent's turn", "Destroy all creatures.", 0),
        ("Whenever a creature dies while you control an enchantment", "Destroy all creatures.", 2),
        ("Whenever you commit a crime", "Tap target creature an opponent controls.", 1),
        ("Whenever you commit a crime", "Tap target creature you control.", 0),
        ("Whenever you cast a spell from your graveyard", "Draw a card.", 0),
        ("Whenever you cast a spell from your hand", "Draw a card.", 1),
    ],
)
def test_how_often_an_ability_triggers(table, condition, spell, times):
    table.put("Watcher", "Enchantment", f"{condition}, {GAIN}")
    table.put("Mine")
    table.put("Theirs", owner=table.foe)
    table.play(spell)
    assert table.me.life == 20 + times


@pytest.mark.parametrize(
    ("condition", "attackers", "times"),
    [
        ("Whenever a creature you control attacks alone", 1, 1),
        ("Whenever a creature you control attacks alone", 2, 0),
        ("Whenever you attack", 3, 1),
        ("Whenever you attack with two or more creatures", 1, 0),
        ("Whenever you attack with two or more creatures", 3, 1),
        ("Whenever a creature attacks and isn't blocked", 2, 2),
    ],
)
def test_attack_triggers(table, condition, attackers, times):
    table.put("Watcher", "Enchantment", f"{condition}, {GAIN}")
    table.fight([table.put(f"Bear {number}") for number in range(attackers)])
    table.settle()
    assert table.me.life == 20 + times


def test_each_players_second_spell_is_counted_apart(table):
    table.put("Watcher", "Enchantment", f"Whenever a player casts their second spell each turn, {GAIN}")
    lives = []
    for player in (table.me, table.foe, table.foe, table.me, table.me):
        table.play("Draw a card.", by=player)
        lives.append(table.me.life)
    assert lives == [20, 20, 21, 22, 22]


def test_the_first_time_each_turn_comes_again_next_turn(table):
    table.put("Watcher", "Enchantment", f"Whenever an opponent loses life for the first time each turn, {GAIN}")
    table.play("Each opponent loses 1 life. Each opponent loses 1 life.")
    table.go_to(Step.UPKEEP)
    table.play("Each opponent loses 1 life.")
    assert table.me.life == 22


def test_only_the_draw_for_the_turn_is_excepted(table):
    condition = "Whenever an opponent draws a card except the first one they draw in each of their draw steps"
    table.put("Watcher", "Enchantment", f"{condition}, {GAIN}")
    table.go_to(Step.DRAW)
    assert table.me.life == 20
    table.play("Draw two cards.", by=table.foe)
    assert table.me.life == 22


def test_a_state_trigger_notices_a_moment_and_waits_for_itself(table):
    table.put("Watcher", "Enchantment", f"Whenever you have no cards in hand, {GAIN}")
    table.put("Held", zone=Zone.HAND)
    table.play("Discard your hand, then draw a card. Discard your hand, then draw a card.")
    assert table.me.life == 21
    assert table.cites("603.8")


def test_a_triggered_mana_ability_does_not_use_the_stack(table):
    table.put("Flare", "Enchantment", "Whenever a player taps a land for mana, that player adds an additional {G}.")
    land = table.put("Land", "Land", "{T}: Add {R}.")
    activate(table.me, land, *activated_abilities(land)[0])
    assert sorted(table.me.pool) == ["G", "R"]
    assert not table.game.triggered


def test_playing_a_land_triggers(table):
    table.put("Watcher", "Enchantment", f"Whenever you play a land, {GAIN}")
    play_land(table.me, table.put("Land", "Land", zone=Zone.HAND))
    table.settle()
    assert table.me.life == 21


def test_an_offer_that_is_declined_is_made_again(table):
    table.put("Watcher", "Enchantment", "Whenever you draw a card, you may gain 1 life. Do this only once each turn.")
    table.play("Draw a card.", False)
    table.play("Draw three cards.")
    assert table.me.life == 21


def test_a_discard_as_a_cost_is_not_caused_by_anyone(table):
    text = f"When a spell or ability an opponent controls causes you to discard this card, {GAIN}"
    table.put("Wary", text=text, zone=Zone.HAND)
    table.play("Discard your hand.")
    table.put("Wary", text=text, zone=Zone.HAND)
    table.play("Each opponent discards their hand.", by=table.foe)
    assert table.me.life == 21


def test_each_condition_of_a_trigger_has_its_own_zone(table):
    card = table.put("Twofold", text=f"When you cast this spell and whenever you draw a card, {GAIN}", zone=Zone.HAND)
    cast(table.me, card)
    table.play("Draw a card.")
    assert table.me.life == 21
    table.play("Draw a card.")
    assert table.me.life == 22


def test_an_aura_is_found_in_the_graveyard_after_its_host_dies(table):
    text = "Enchant creature\nWhen enchanted creature dies, return this card to its owner's hand."
    table.put("Halo", "Enchantment — Aura", text).attached_to = table.put("Bear")
    table.play("Destroy all creatures.")
    assert table.names(Zone.HAND) == ["Halo"]


@pytest.mark.parametrize("spell", ["Gain control of target creature.", "Exile target creature."])
def test_losing_control_triggers_for_the_player_who_had_it(table, spell):
    table.put("Fickle", text=f"When you lose control of this creature, {GAIN}")
    table.play(spell, by=table.foe)
    assert (table.me.life, table.foe.life) == (21, 20)


def test_a_state_trigger_notices_a_change_that_no_event_makes(table):
    table.put("Proud", text="When this creature has flying, sacrifice it.")
    wings = table.put("Wings", "Artifact", "{0}: Target creature gains flying until end of turn.")
    activate(table.me, wings, *activated_abilities(wings)[0])
    table.settle()
    assert table.names(Zone.GRAVEYARD) == ["Proud"]


def test_an_aura_that_resolves_becomes_attached(table):
    table.put("Host", text=f"Whenever an Aura becomes attached to this creature, {GAIN}")
    table.play("Enchant creature", types="Enchantment — Aura")
    assert table.me.life == 21


def test_an_equipment_that_is_destroyed_becomes_unattached(table):
    text = "Whenever this Equipment becomes unattached from a permanent, sacrifice that permanent."
    table.put("Graft", "Artifact — Equipment", text).attached_to = table.put("Bear")
    table.play("Destroy all artifacts.")
    assert table.names(Zone.GRAVEYARD) == ["Bear", "Graft"]


def test_a_delayed_trigger_remembers_the_event_that_set_it_up(table):
    later = "at the beginning of the next end step, that player loses that much life."
    table.put("Grudge", "Enchantment", f"Whenever an opponent is dealt damage, {later}")
    table.play("~ deals 3 damage to each opponent.")
    table.go_to(Step.END)
    assert (table.me.life, table.foe.life) == (20, 14)


def test_the_first_card_drawn_is_revealed_for_a_reward(table):
    table.put(
        "God",
        text="Reveal the first card you draw each turn. Whenever you reveal a land card this way, you gain 2 life.",
    )
    table.stack_library("Land", "Land")
    table.go_to(Step.DRAW)
    table.play("Draw two cards.")
    assert table.me.life == 22


def test_since_your_last_turn_looks_back_over_the_turns_between(table):
    table.put(
        "Queen",
        text="At the beginning of your upkeep, if you haven't been dealt damage since your last turn, you gain 5 life.",
    )
    table.go_to(Step.UPKEEP)
    table.play("Spell deals 1 damage to each opponent.", by=table.foe)
    table.go_to(Step.UPKEEP)
    assert table.me.life == 19
    table.go_to(Step.UPKEEP)
    table.go_to(Step.UPKEEP)
    assert table.me.life == 24
