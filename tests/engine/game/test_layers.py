"""Continuous effects and the layers (611-613), on invented cards."""

from itertools import permutations

import pytest

from engine.game.changes import Layer
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from tests.table import Table, invent


def charm(text, cost="{3}{W}", name="Charm"):
    return invent(text, "Enchantment", cost, name=name)


MEEKNESS = charm("All creatures lose all abilities and have base power and toughness 1/1.", name="Meekness")
QUICKENING = charm(
    "Each other non-Aura enchantment is a creature in addition to its other types and has base power and base "
    "toughness each equal to its mana value."
)
RED_MOON = charm("Nonbasic lands are Mountains.")
MOON_MAGE = invent("Nonbasic lands are Mountains.")
TOMB = invent("Each land is a Swamp in addition to its other land types.", "Legendary Land", "")
BELL = invent("All Swamps are 1/1 black creatures that are still lands.", "Artifact")
FOREST, TWIN_LAND = invent("", "Basic Land — Forest", ""), invent("", "Land — Forest Island", "")


def in_order(*cards):
    """A table on which the cards arrived one after another."""
    table = Table()
    found = {}
    for card in cards:
        found[card] = table.put(card)
        found[card].timestamp = table.game.tick()
    table.game.changed()
    return table, found


@pytest.mark.parametrize(("order", "size"), [((MEEKNESS, QUICKENING), (4, 4)), ((QUICKENING, MEEKNESS), (1, 1))])
def test_an_effect_goes_on_after_it_removes_its_own_ability(order, size):
    table, found = in_order(*order)
    bear = table.put("Flying")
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
    _, found = in_order(FOREST, invent("", "Basic Land — Island", ""), *cards)
    assert found[FOREST].traits.subtypes == {"forest" if flip == 1 else "island"}


@pytest.mark.parametrize("flip", [1, -1])
def test_an_effect_waits_for_one_that_changes_what_it_does(flip):
    mimic = invent("~ has all activated abilities of all Elves.")
    teacher = charm('Elves have "{T}: You gain 1 life."')
    table, found = in_order(invent("", "Creature — Elf"), *(mimic, teacher)[::flip])
    table.activate(found[mimic])
    assert table.you.life == 21


def test_control_of_an_aura_is_settled_before_the_aura_gives_control():
    table = Table()
    bear = table.put("")
    leash = table.put(invent("Enchant creature\nYou control enchanted creature.", "Enchantment — Aura"))
    leash.attached_to = bear
    table.put(charm("You control all Auras."), owner=table.them).timestamp = table.game.tick()
    table.game.changed()
    assert bear.controller is table.them


def test_unstated_timestamps_are_asked_only_when_they_matter():
    table = Table()
    bear = table.put("")
    table.put(charm("Creatures are blue.", name="Blue"))
    table.put(charm("Creatures have flying."))
    assert (bear.traits.colors, "earlier" in table.offered) == ({"blue"}, False)
    table.answers["earlier"] = "Blue"
    table.put(charm("Creatures are red.", name="Red"))
    assert bear.traits.colors == {"red"}


def test_sizes_are_defined_then_set_then_modified_then_switched():
    table = Table()
    bear = table.put("~'s power and toughness are each equal to your life total.")
    table.do("Switch ~'s power and toughness until end of turn.", bear)
    table.do("~ gets +3/+0 until end of turn.", bear)
    assert bear.size == (20, 23)
    table.do("~ has base power and toughness 0/1 until end of turn.", bear)
    assert bear.size == (1, 3)


def test_a_defining_ability_works_in_every_zone_and_goes_first():
    table, _ = in_order(charm("Creatures are green."))
    card = invent("~ is all colors.")
    assert len(table.put(card, Zone.HAND).traits.colors) == 5
    assert table.put(card).traits.colors == {"green"}


def test_a_granted_ability_has_the_later_timestamp_and_defines_nothing():
    table = Table()
    bear = table.put("")
    table.do("~ has base power and toughness 5/5.", bear)
    text = 'Target creature gains "This creature\'s power and toughness are each equal to your life total."'
    table.cast(invent(text, "Sorcery"))
    assert bear.size == (20, 20)


def test_a_resolved_change_is_locked_in_but_a_change_to_the_rules_is_not():
    table = Table()
    early = table.put("")
    table.do("Creatures get +1/+1 and can't be destroyed this turn.")
    late = table.put("")
    table.do("Destroy all creatures.")
    assert (early.size, late.size, late.exists) == ((3, 3), (2, 2), True)


def test_a_duration_that_is_over_never_starts():
    table = Table()
    source, bear = table.put(invent(type_line="Artifact")), table.put("", owner=table.them)
    table.do("Gain control of each creature for as long as ~ remains tapped.", source)
    assert bear.controller is table.them


def test_a_change_to_a_spell_stays_on_the_permanent():
    table = Table()
    spell = table.cast(invent(), resolve=False)
    table.do("Each spell becomes red.")
    assert (spell.latest.zone, spell.latest.traits.colors) == (Zone.BATTLEFIELD, {"red"})


def test_a_basic_land_type_erases_rules_text_but_not_granted_abilities():
    table, found = in_order(charm("Lands have indestructible."), invent("Hexproof", "Land", ""), RED_MOON)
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
def test_which_old_types_are_kept(words, types):
    table = Table()
    bear = table.put(invent("", "Enchantment Creature — Shrine Bear"))
    table.do(f"~ {words} until end of turn.", bear)
    assert bear.traits.types == types


def test_an_ability_that_cant_be_had_is_not_gained_later():
    table, _ = in_order(charm("Creatures lose flying and can't have or gain flying."))
    bear = table.put("")
    table.do("~ gains flying until end of turn.", bear)
    assert not bear.has("flying")


def test_a_copy_takes_exceptions_but_no_other_effect():
    table = Table()
    original = table.put(invent("Flying", size=(4, 4), name="Angel"))
    table.do("~ gets +2/+2 until end of turn.", original)
    text = (
        "You may have ~ enter as a copy of any creature on the battlefield, except it's an artifact in addition to "
        "its other types."
    )
    first = table.cast(invent(text))
    table.answers["pick"] = (first,)
    second = table.cast(invent("You may have ~ enter as a copy of any creature on the battlefield."))
    assert (second.traits.name, second.size, second.is_a("artifact")) == ("Angel", (4, 4), True)


def test_a_copy_may_keep_its_name_and_the_ability_that_copies():
    table = Table()
    table.put(invent("Flying", size=(4, 4), name="Angel"))
    mimic = table.put("{1}: ~ becomes a copy of another target creature, except its name is ~ and it has this ability.")
    table.activate(mimic)
    assert (mimic.traits.name, mimic.size, len(mimic.traits.abilities)) == ("Sample", (4, 4), 2)


def test_a_text_change_rewords_an_ability_before_it_applies():
    table = Table()
    lord, bear = table.put(charm("Black creatures get +1/+1.")), table.put(invent(cost="{G}"))
    table.answers["option"] = "black to green"
    table.do("Change the text of ~ by replacing all instances of one color word with another.", lord)
    assert bear.size == (3, 3)


def test_an_effect_ends_with_the_untap_step_that_it_waits_for():
    table = Table()
    bear = table.put("", owner=table.them)
    table.do("Tap each creature. Those creatures don't untap during their controller's next untap step.")
    table.advance_to(Step.UPKEEP)
    assert bear.tapped
    table.advance_to(Step.UPKEEP)
    table.advance_to(Step.UPKEEP)
    assert not bear.tapped


def test_a_granted_ability_knows_what_granted_it():
    table = Table()
    bear = table.put("")
    gear = table.put(
        invent('Equipped creature has "Sacrifice Gear: You gain 2 life."', "Artifact — Equipment", name="Gear")
    )
    gear.attached_to = bear
    table.game.changed()
    table.activate(bear)
    assert (gear.exists, bear.exists, table.you.life) == (False, True, 22)


def test_a_condition_may_be_on_each_thing_in_turn():
    table, _ = in_order(charm("Each untapped creature you control gets +0/+2 as long as it's not attacking."))
    attacker, idler = table.put("Vigilance"), table.put("")
    table.advance_to(Step.ATTACKERS, [(attacker, table.them)])
    assert (attacker.toughness, idler.toughness) == (2, 4)
