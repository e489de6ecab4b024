import pytest

from engine.model.zones import Zone


def test_what_was_destroyed_is_counted_as_it_was(table):
    table.put("Bear", size="3/3")
    table.put("Ox", size="2/4", owner=table.foe)
    table.put("Wall", text="Indestructible")
    table.play(
        "Destroy all creatures. You gain 1 life for each creature destroyed this way. "
        "Each opponent loses life equal to the total power of the creatures destroyed this way."
    )
    assert (table.me.life, table.foe.life) == (22, 15)


def test_a_token_that_is_exiled_is_a_creature_and_no_card(table):
    table.put("Bear")
    table.play("Create a 1/1 white Cat creature token.")
    table.play(
        "Exile all creatures. You gain 1 life for each creature exiled this way. "
        "Each opponent loses 1 life for each card exiled this way."
    )
    assert (table.me.life, table.foe.life) == (22, 19)


def test_a_cost_is_remembered_by_its_spell(table):
    table.put("Ox", size="5/4")
    table.play(
        "As an additional cost to cast this spell, sacrifice a creature.\n"
        "You gain life equal to the sacrificed creature's power."
    )
    assert table.me.life == 25


def test_what_was_discarded_is_found_in_the_graveyard(table):
    table.put("Bear", zone=Zone.HAND)
    table.put("Field", "Land", zone=Zone.HAND)
    table.play("Discard your hand. Return all creature cards discarded this way to the battlefield.")
    assert table.names(Zone.BATTLEFIELD) == ["Bear"]


@pytest.mark.parametrize(
    ("condition", "so"),
    [
        ("a creature died this turn", True),
        ("two or more creatures died this turn", False),
        ("a creature died under your control this turn", False),
        ("no creatures attacked this turn", True),
        ("you've cast another spell this turn", True),
        ("you've cast three or more spells this turn", False),
        ("an opponent cast a spell this turn", False),
        ("an opponent lost 2 or more life this turn", True),
        ("an opponent lost 3 or more life this turn", False),
        ("you haven't gained life this turn", True),
        ("you cast this spell from your hand", True),
        ("this spell was cast from a graveyard", False),
        ("at least two mana was spent to cast this spell", False),
        ("{G} was spent to cast this spell", True),
    ],
)
def test_conditions_on_the_turn(table, condition, so):
    table.put("Bear", owner=table.foe)
    table.play("Destroy all creatures. Each opponent loses 2 life.")
    table.play(f"If {condition}, you gain 1 life.", cost="{G}")
    assert table.me.life == 20 + so


def test_only_what_attacked_is_such_a_creature(table):
    attacker, _ = table.put("Bear"), table.put("Ox")
    table.fight([attacker])
    table.play("Destroy all creatures that attacked this turn.")
    assert table.names(Zone.BATTLEFIELD) == ["Ox"]


def test_an_object_finds_only_what_it_exiled(table):
    table.put("Bear", owner=table.foe)
    table.put("Ox", zone=Zone.EXILE)
    table.play(
        "When this enchantment enters, exile all creatures.\n"
        "When this enchantment leaves the battlefield, return the exiled cards to the battlefield.",
        types="Enchantment",
    )
    table.play("Destroy all enchantments.")
    assert [str(it) for it in table.game.battlefield] == ["Bear"]


def test_an_ability_counts_its_own_resolutions(table):
    second_time = "this is the second time this ability has resolved this turn"
    text = f"Whenever you gain life, each opponent loses 1 life if {second_time}."
    table.put("Priest", text=text)
    for lives in (20, 19, 19):
        table.play("You gain 1 life.")
        assert table.foe.life == lives


def test_a_spell_from_a_zone_was_cast_from_there(table):
    table.put("Scribe", text="Whenever a player casts a spell from their hand, you gain 1 life.")
    table.put("Ghost", text="Whenever you cast a spell from your graveyard, you gain 5 life.")
    table.play("Draw a card.")
    assert table.me.life == 21


def test_a_card_that_was_put_onto_the_battlefield_is_the_permanent(table):
    table.put("Banner", "Artifact", "Creatures you control get +3/+0.")
    table.put("Bear", zone=Zone.GRAVEYARD)
    table.play("Return target creature card from your graveyard to the battlefield. You gain life equal to its power.")
    assert table.me.life == 25


def test_what_has_left_does_not_remain_tapped(table):
    bear = table.put("Bear")
    text = "Whenever you gain life, tap this artifact. Target creature gets +1/+0 for as long as ~ remains tapped."
    table.put("Drum", "Artifact", text)
    table.play("You gain 1 life.")
    assert bear.power == 3
    table.play("Destroy all artifacts.")
    assert bear.power == 2


def test_what_was_so_as_a_spell_was_cast_stays_so(table):
    table.put("Elf", "Creature — Elf")
    table.cast("You gain 3 life if you controlled an Elf as you cast this spell.")
    table.play("Destroy all creatures.")
    assert table.me.life == 23


def test_an_arrival_is_judged_by_who_controlled_it_then(table):
    table.play("Create a 1/1 white Cat creature token.", by=table.foe)
    table.play("Gain control of target creature.")
    table.play("If a creature entered the battlefield under your control this turn, you gain 1 life.")
    assert table.me.life == 20


def test_x_is_that_of_the_spell_that_triggered_the_ability(table):
    table.put("Hydra", text="Whenever you cast a spell with {X} in its mana cost, you gain X life.")
    table.play("Draw X cards.", 2, cost="{X}")
    assert table.me.life == 22
