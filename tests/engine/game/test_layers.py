"""Continuous effects and the layers (611-613), on invented cards."""

from itertools import permutations

import pytest

from engine.game.changes import Layer
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from tests.table import Table, invent


def charm(text, cost="{3}{W}", name="Charm"):
    return invent(name, "Enchantment", text, cost=cost)


MEEKNESS = charm("All creatures lose all abilities and have base power and toughness 1/1.", name="Meekness")
QUICKENING = charm(
    "Each other non-Aura enchantment is a creature in addition to its other types and has base power and base "
    "toughness each equal to its mana value."
)
RED_MOON = charm("Nonbasic lands are Mountains.")
MOON_MAGE = invent("Sample", "Creature — Bear", "Nonbasic lands are Mountains.")
TOMB = invent("Sample", "Legendary Land", "Each land is a Swamp in addition to its other land types.", cost="")
BELL = invent("Sample", "Artifact", "All Swamps are 1/1 black creatures that are still lands.")
FOREST, TWIN_LAND = invent("Sample", "Basic Land — Forest", cost=""), invent("Sample", "Land — Forest Island", cost="")


def in_order(*cards):
    """A table on which the cards arrived one after another."""
    table = Table()
    found = {}
    for card in cards:
        found[card] = table.place(card)
        found[card].timestamp = table.game.tick()
    table.game.changed()
    return table, found


@pytest.mark.parametrize(("order", "size"), [((MEEKNESS, QUICKENING), (4, 4)), ((QUICKENING, MEEKNESS), (1, 1))])
def test_an_effect_goes_on_after_it_removes_its_own_ability(order, size):
    table, found = in_order(*order)
    bear = table.put("Bear", "Creature — Bear", "Flying")
    assert (found[MEEKNESS].size, found[MEEKNESS].traits.abilities) == (size, ())
    assert (bear.size, bear.has("flying")) == ((1, 1), False)
    assert Rule.KEEPS_APPLYING in {row.why for row in table.game.view.rows}


@pytest.mark.parametrize("order", list(permutations([RED_MOON, TOMB, FOREST])))
def test_an_effect_waits_for_one_that_would_remove_it(order):
    _, found = in_order(*order)
    assert found[FOREST].traits.subtypes == {"forest"}
    assert found[TOMB].traits.types == {"legendary", "land", "mountain"}


@pytest.mark.parametrize("order", list(permutations([BELL, TOMB, FOREST])))
def test_an_effect_waits_for_one_that_changes_what_it_applies_to(order):
    table, found = in_order(*order)
    assert (found[FOREST].is_a("creature"), found[FOREST].size, found[FOREST].traits.colors) == (
        True,
        (1, 1),
        {"black"},
    )
    assert {row.why for row in table.game.view.rows if row.layer is Layer.TYPE} == {Rule.DEPENDENCY}


@pytest.mark.parametrize("order", list(permutations([MOON_MAGE, MEEKNESS, TWIN_LAND])))
def test_a_type_change_applies_before_its_ability_is_lost(order):
    _, found = in_order(*order)
    assert (found[TWIN_LAND].traits.subtypes, found[MOON_MAGE].traits.abilities) == ({"mountain"}, ())


@pytest.mark.parametrize("flip", [1, -1])
def test_a_dependency_loop_goes_by_timestamp(flip):
    cards = (charm("All Forests are Islands."), charm("All Islands are Forests."))[::flip]
    _, found = in_order(FOREST, invent("Sample", "Basic Land — Island", cost=""), *cards)
    assert found[FOREST].traits.subtypes == {"forest" if flip == 1 else "island"}


@pytest.mark.parametrize("flip", [1, -1])
def test_an_effect_waits_for_one_that_changes_what_it_does(flip):
    mimic = invent("Sample", "Creature — Bear", "~ has all activated abilities of all Elves.")
    teacher = charm('Elves have "{T}: You gain 1 life."')
    table, found = in_order(invent("Sample", "Creature — Elf"), *(mimic, teacher)[::flip])
    table.activate(found[mimic])
    assert table.me.life == 21


def test_control_of_an_aura_is_settled_before_the_aura_gives_control(table):
    bear = table.put("Bear", "Creature — Bear")
    leash = table.put("Sample", "Enchantment — Aura", "Enchant creature\nYou control enchanted creature.")
    leash.attached_to = bear
    table.place(charm("You control all Auras."), owner=table.foe).timestamp = table.game.tick()
    table.game.changed()
    assert bear.controller is table.foe


def test_unstated_timestamps_are_asked_only_when_they_matter(table):
    bear = table.put("Bear", "Creature — Bear")
    table.place(charm("Creatures are blue.", name="Blue"))
    table.place(charm("Creatures have flying."))
    assert (bear.traits.colors, "earlier" in table.offered) == ({"blue"}, False)
    table.answers["earlier"] = "Blue"
    table.place(charm("Creatures are red.", name="Red"))
    assert bear.traits.colors == {"red"}


def test_sizes_are_defined_then_set_then_modified_then_switched(table):
    bear = table.put("Bear", "Creature — Bear", "~'s power and toughness are each equal to your life total.")
    table.do("Switch ~'s power and toughness until end of turn.", bear)
    table.do("~ gets +3/+0 until end of turn.", bear)
    assert bear.size == (20, 23)
    table.do("~ has base power and toughness 0/1 until end of turn.", bear)
    assert bear.size == (1, 3)


def test_a_defining_ability_works_in_every_zone_and_goes_first():
    table, _ = in_order(charm("Creatures are green."))
    card = invent("Sample", "Creature — Bear", "~ is all colors.")
    assert len(table.place(card, zone=Zone.HAND).traits.colors) == 5
    assert table.place(card).traits.colors == {"green"}


def test_a_granted_ability_has_the_later_timestamp_and_defines_nothing(table):
    bear = table.put("Bear", "Creature — Bear")
    table.do("~ has base power and toughness 5/5.", bear)
    text = 'Target creature gains "This creature\'s power and toughness are each equal to your life total."'
    table.play(text, types="Sorcery")
    assert bear.size == (20, 20)


def test_a_resolved_change_is_locked_in_but_a_change_to_the_rules_is_not(table):
    early = table.put("Bear", "Creature — Bear")
    table.do("Creatures get +1/+1 and can't be destroyed this turn.")
    late = table.put("Bear", "Creature — Bear")
    table.do("Destroy all creatures.")
    assert (early.size, late.size, late.exists) == ((3, 3), (2, 2), True)


def test_a_duration_that_is_over_never_starts(table):
    source, bear = table.put("Sample", "Artifact"), table.put("Bear", "Creature — Bear", owner=table.foe)
    table.do("Gain control of each creature for as long as ~ remains tapped.", source)
    assert bear.controller is table.foe


def test_a_change_to_a_spell_stays_on_the_permanent(table):
    spell = table.cast("", types="Creature — Bear")
    table.do("Each spell becomes red.")
    assert (spell.latest.zone, spell.latest.traits.colors) == (Zone.BATTLEFIELD, {"red"})


def test_a_basic_land_type_erases_rules_text_but_not_granted_abilities():
    table, found = in_order(
        charm("Lands have indestructible."), invent("Sample", "Land", "Hexproof", cost=""), RED_MOON
    )
    names = {ability.name for ability in table.game.battlefield[1].traits.abilities}
    assert names == {"indestructible", "Mountain mana ability"}


@pytest.mark.parametrize(
    ("words", "types"),
    [
        ("becomes a 1/1 Frog creature", {"creature", "frog"}),
        ("becomes a Frog", {"enchantment", "creature", "frog", "shrine"}),
        ("becomes a Frog in addition to its other types", {"enchantment", "creature", "frog", "bear", "shrine"}),
        ("becomes a Frog artifact creature", {"artifact", "enchantment", "creature", "frog", "shrine"}),
        ("isn't a creature", {"enchantment", "shrine"}),
    ],
)
def test_which_old_types_are_kept(table, words, types):
    bear = table.put("Sample", "Enchantment Creature — Shrine Bear")
    table.do(f"~ {words} until end of turn.", bear)
    assert bear.traits.types == types


def test_an_ability_that_cant_be_had_is_not_gained_later():
    table, _ = in_order(charm("Creatures lose flying and can't have or gain flying."))
    bear = table.put("Bear", "Creature — Bear")
    table.do("~ gains flying until end of turn.", bear)
    assert not bear.has("flying")


def test_a_copy_takes_exceptions_but_no_other_effect(table):
    original = table.put("Angel", "Creature — Bear", "Flying", size="4/4")
    table.do("~ gets +2/+2 until end of turn.", original)
    text = (
        "You may have ~ enter as a copy of any creature on the battlefield, except it's an artifact in addition to "
        "its other types."
    )
    first = table.play(text, types="Creature — Bear")
    table.answers["pick"] = (first,)
    second = table.play("You may have ~ enter as a copy of any creature on the battlefield.", types="Creature — Bear")
    assert (second.traits.name, second.size, second.is_a("artifact")) == ("Angel", (4, 4), True)


def test_a_copy_may_keep_its_name_and_the_ability_that_copies(table):
    table.put("Angel", "Creature — Bear", "Flying", size="4/4")
    mimic = table.put(
        "Bear",
        "Creature — Bear",
        "{1}: ~ becomes a copy of another target creature, except its name is ~ and it has this ability.",
    )
    table.activate(mimic)
    assert (mimic.traits.name, mimic.size, len(mimic.traits.abilities)) == ("Bear", (4, 4), 2)


def test_a_text_change_rewords_an_ability_before_it_applies(table):
    lord, bear = table.place(charm("Black creatures get +1/+1.")), table.put("Bear", "Creature — Bear", cost="{G}")
    table.answers["option"] = "black to green"
    table.do("Change the text of ~ by replacing all instances of one color word with another.", lord)
    assert bear.size == (3, 3)


def test_an_effect_ends_with_the_untap_step_that_it_waits_for(table):
    bear = table.put("Bear", "Creature — Bear", owner=table.foe)
    table.do("Tap each creature. Those creatures don't untap during their controller's next untap step.")
    table.go_to(Step.UPKEEP)
    assert bear.tapped
    table.go_to(Step.UPKEEP)
    table.go_to(Step.UPKEEP)
    assert not bear.tapped


def test_a_granted_ability_knows_what_granted_it(table):
    bear = table.put("Bear", "Creature — Bear")
    gear = table.put("Gear", "Artifact — Equipment", 'Equipped creature has "Sacrifice Gear: You gain 2 life."')
    gear.attached_to = bear
    table.game.changed()
    table.activate(bear)
    assert (gear.exists, bear.exists, table.me.life) == (False, True, 22)


def test_a_condition_may_be_on_each_thing_in_turn():
    table, _ = in_order(charm("Each untapped creature you control gets +0/+2 as long as it's not attacking."))
    attacker, idler = table.put("Bear", "Creature — Bear", "Vigilance"), table.put("Bear", "Creature — Bear")
    table.go_to(Step.ATTACKERS, [(attacker, table.foe)])
    assert (attacker.toughness, idler.toughness) == (2, 4)
