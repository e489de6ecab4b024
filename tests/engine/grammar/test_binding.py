import pytest

from engine.game.support import reading_of
from engine.model.card import Card, Face
from engine.model.zones import Zone


def is_read(text, types="Creature"):
    card = Card("Probe", (Face("Probe", "{1}", types, text, "1", "1"),))
    return all(line.stopped is None for line in reading_of(card)[0])


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Destroy that creature.",
        "{T}: That player draws a card.",
        "{T}: Tap target creature. Counter that spell.",
        "When this creature enters, you gain life equal to the sacrificed creature's power.",
        "Creatures of the chosen type get +1/+1.",
        "{T}: The chosen player loses 1 life.",
        "{T}: If an opponent controls an Island, that player loses 1 life.",
        "{T}: Each player sacrifices a creature. You gain life equal to that creature's toughness.",
        "Whenever another creature enters, put a +1/+1 counter on another target creature.",
        "{T}: Exile the top card of your library. You may cast it this turn. If you cast it this way, draw a card.",
        "{T}: Exile the top card of your library. You may play it this turn. When you cast a spell this way, scry 1.",
        "{T}: Choose one — • Tap target creature. • Destroy that creature.",
    ],
)
def test_words_with_no_sure_antecedent_are_unread(text):
    assert not is_read(text)


def test_the_object_of_a_verb_is_not_its_subject(table):
    table.put("Spikes", "Enchantment", "Whenever a creature enters, this enchantment deals 2 damage to it.")
    table.play("Create a 2/2 green Bear creature token.")
    assert table.names(Zone.BATTLEFIELD) == ["Spikes"]


def test_it_skips_a_card_that_the_verb_makes_no_sense_of(table):
    table.put("Junk", "Land", zone=Zone.HAND)
    rat = table.put("Rat", text="Whenever you gain life, tap this creature. Discard a card. It gets +2/+0 this turn.")
    table.play("You gain 1 life.")
    assert rat.power == 4


def test_the_same_source_deals_damage_again(table):
    bear = table.put("Bear", text="Lifelink", size="1/9")
    table.play("Spell deals 1 damage to target creature. Then it deals 2 damage to each opponent.")
    assert (bear.damage, table.foe.life, table.me.life) == (1, 18, 20)


def test_each_other_player_is_other_than_you(table):
    table.play("Each other player loses 2 life.")
    assert (table.me.life, table.foe.life) == (20, 18)


def test_other_creatures_are_not_other_than_a_land(table):
    text = "Whenever a land you control enters, other creatures you control get +1/+0 until end of turn."
    lord, bear = table.put("Lord", text=text), table.put("Bear")
    table.put("Field", "Land", zone=Zone.GRAVEYARD)
    table.play("Return target land card from your graveyard to the battlefield.")
    assert (lord.power, bear.power) == (2, 3)


def test_each_player_has_an_amount_of_their_own(table):
    for owner in (table.me, table.foe, table.foe):
        table.put("Field", "Land", owner=owner)
    table.play("Spell deals damage to each player equal to the number of lands that player controls.")
    assert (table.me.life, table.foe.life) == (19, 18)


def test_a_filter_can_speak_of_each_creature_that_is_changed(table):
    table.put(
        "Banner", "Artifact", "Each creature gets +1/+1 for each other creature that shares a creature type with it."
    )
    elves = [table.put("Elf", "Creature — Elf") for _ in range(3)]
    assert (elves[0].power, table.put("Bear", "Creature — Bear").power) == (4, 2)


def test_what_each_player_chose_is_all_of_it_afterwards(table):
    for owner in (table.me, table.foe):
        table.put("Bear", owner=owner)
    table.play("Each player chooses a creature they control. Destroy those creatures.")
    assert not table.game.battlefield


def test_a_loop_over_what_was_done_speaks_of_one_at_a_time(table):
    for owner in (table.me, table.foe, table.foe):
        table.put("Bear", owner=owner)
    table.play("Destroy all creatures. For each creature destroyed this way, its controller loses 1 life.")
    assert (table.me.life, table.foe.life) == (19, 18)


def test_it_is_the_last_token_that_was_made(table):
    table.play("Create a 1/1 white Cat creature token, then create a 1/1 red Dog creature token and tap it.")
    assert [it.tapped for it in table.game.battlefield] == [False, True]


def test_one_branch_does_not_speak_of_what_the_other_makes(table):
    table.stack_library("Creature")
    table.play(
        "Reveal the top card of your library. If it's a land card, create a 1/1 white Cat creature token. "
        "Otherwise, exile it."
    )
    assert table.names(Zone.EXILE) == ["A"]


def test_one_target_for_each_opponent(table):
    third = table.seat("Cy")
    own, first, second, _ = (table.put("Bear", owner=it) for it in (table.me, table.foe, third, third))
    table.play("For each opponent, destroy up to one target creature that player controls.", (first, second))
    assert len(table.game.battlefield) == 2 and own.exists


def test_the_difference_is_that_of_the_condition(table):
    table.put("Junk", zone=Zone.HAND)
    table.play("If you have fewer than four cards in hand, draw cards equal to the difference.")
    assert len(table.game.zone(Zone.HAND)) == 4


def test_x_is_defined_inside_a_mana_payment(table):
    table.put("Bear", size="3/3")
    table.play(
        "You may pay {X}, where X is the greatest power among creatures you control. If you do, you gain X life."
    )
    assert [it.amount for it in table.game.log if it.kind == "paid"] == [1, 3]


@pytest.mark.parametrize(
    ("body", "life"),
    [
        ("you gain that much life", 25),
        ("draw a card. You gain that much life", 25),
        ("discard your hand. You gain that much life", 22),
    ],
)
def test_that_much_is_the_last_amount_left_open(table, body, life):
    table.put("Priest", text=f"Whenever an opponent loses life, {body}.")
    for _ in range(2):
        table.put("Junk", zone=Zone.HAND)
    table.play("Each opponent loses 5 life.")
    assert table.me.life == life


def test_that_many_may_be_the_number_in_a_condition(table):
    for _ in range(3):
        table.put("Bear")
    table.play("If you control two or more creatures, you gain that much life.")
    assert table.me.life == 23


def test_that_many_lasts_through_a_search(table):
    for _ in range(2):
        table.put("Bear")
    table.play("Exile all creatures. Search your library for that many land cards and put them onto the battlefield.")
    assert len(table.game.battlefield) == 2


def test_each_of_a_pair_deals_its_own_power(table):
    table.put("Bear", size="2/2")
    table.put("Ox", text="Lifelink", size="3/3")
    wall = table.put("Wall", owner=table.foe, size="0/9")
    table.play(
        "Tap two target creatures you control. They each deal damage equal to their power to target creature an "
        "opponent controls."
    )
    assert (wall.damage, table.me.life) == (5, 23)


def test_a_cost_change_speaks_of_whoever_is_casting(table):
    text = "Each spell a player casts costs {1} more to cast for each other spell that player has cast this turn."
    table.put("Sphere", "Artifact", text)
    for caster in (table.me, table.me, table.foe):
        table.play("You gain 1 life.", by=caster)
    assert [event.amount for event in table.game.log if event.kind == "paid"] == [1, 2, 1]


def test_a_counter_goes_on_the_creature_and_not_on_the_spell_that_targets_it(table):
    hero = table.put("Hero", text="Whenever you cast a spell that targets this creature, put a +1/+1 counter on it.")
    table.play("Tap target creature.")
    assert hero.power == 3


def test_those_creatures_are_the_ones_counted_and_not_the_cards_drawn(table):
    bear = table.put("Bear")
    table.play("Draw a card for each creature you control. Those creatures gain flying until end of turn.")
    assert bear.has("flying")


def test_the_source_can_be_the_sacrificed_creature(table):
    text = "Sacrifice a creature: You gain life equal to the sacrificed creature's toughness."
    table.activate(table.put("Cultist", text=text))
    assert table.me.life == 22


def test_an_equipment_remembers_the_creature_that_died_wearing_it(table):
    text = "Whenever equipped creature dies, you gain life equal to its power."
    table.put("Locket", "Artifact — Equipment", text).attached_to = table.put("Bear")
    table.play("Destroy all creatures.")
    assert table.me.life == 22


def test_instead_does_not_ask_about_the_token_that_it_replaces(table):
    table.put("Ogre", size="4/4")
    table.play(
        "Tap target creature. Create a 1/1 green Elf creature token. "
        "If the creature has power 4 or greater, create two of those tokens instead."
    )
    assert len(table.game.battlefield) == 3


def test_two_descriptions_of_a_card_share_the_place_that_follows_them(table):
    table.put("Bear", zone=Zone.EXILE)
    table.put("Field", "Land", zone=Zone.GRAVEYARD)
    table.play("Return a creature card or a land card from your graveyard to your hand.")
    assert table.names(Zone.HAND) == ["Field"]
