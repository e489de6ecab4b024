import pytest

from engine.game.activation import activated_abilities
from engine.game.casting import cast
from engine.game.stops import Illegal
from engine.model.card import Card, Face
from engine.model.steps import Step
from engine.model.zones import Zone
from tests.table import invent


def cast_by(table, name, text, types="Creature", **details):
    table.answers["cost"] = name
    return table.play_card(invent("Spell", types, text, **details))


def test_an_evoked_creature_is_sacrificed(table):
    assert cast_by(table, "evoke", "Evoke {W}").zone is Zone.GRAVEYARD


def test_a_dashed_creature_goes_home_even_if_it_has_lost_its_abilities(table):
    creature = cast_by(table, "dash", "Dash {R}")
    assert creature.has("haste")
    table.put("Card", "Enchantment", "All creatures lose all abilities.")
    table.go_to(Step.END)
    assert creature.latest.zone is Zone.HAND


def test_a_blitzed_creature_is_sacrificed_for_a_card(table):
    creature = cast_by(table, "blitz", "Blitz {R}")
    table.go_to(Step.END)
    assert creature.latest.zone is Zone.GRAVEYARD
    assert len(table.game.zone(Zone.HAND)) == 1


def test_a_warped_card_can_be_cast_from_exile_only_on_a_later_turn(table):
    creature = cast_by(table, "warp", "Flash\nWarp {R}")
    del table.answers["cost"]
    table.go_to(Step.END)
    with pytest.raises(Illegal):
        cast(table.me, creature.latest)
    table.go_to(Step.UPKEEP)
    cast(table.me, creature.latest)
    assert creature.latest.zone is Zone.STACK


def test_a_bestowed_aura_is_a_creature_again_when_its_host_dies(table):
    host = table.put("Bear")
    aura = cast_by(table, "bestow", "Bestow {3}\nEnchanted creature gets +2/+2.", "Enchantment Creature — Nymph")
    assert (host.power, aura.is_a("creature")) == (4, False)
    table.do("Destroy all creatures.")
    assert aura.exists and aura.is_a("creature") and not aura.is_a("aura")


def test_a_bestowed_spell_without_its_target_resolves_as_a_creature(table):
    table.put("Bear")
    spell = table.cast("Bestow {3}", "bestow", types="Enchantment Creature — Nymph")
    table.do("Destroy all creatures.")
    assert spell.latest.zone is Zone.BATTLEFIELD and spell.latest.is_a("creature")


def test_an_overloaded_spell_has_no_target(table):
    creatures = [table.put("Bear", text=text, owner=table.foe) for text in ("", "Shroud")]
    cast_by(table, "overload", "Destroy target creature you don't control.\nOverload {6}", "Sorcery")
    assert not any(it.exists for it in creatures)


def test_cleave_removes_the_bracketed_words(table):
    creature = table.put("Bear")
    cast_by(table, "cleave", "Cleave {4}\nDestroy target [attacking] creature.", "Instant")
    assert not creature.exists


def test_awaken_has_a_target_of_its_own(table):
    victim, land = table.put("Bear", owner=table.foe), table.put("Card", "Land")
    cast_by(table, "awaken", "Destroy target creature.\nAwaken 3—{5}", "Sorcery")
    assert not victim.exists and land.size == (3, 3)


def test_emerge_takes_the_mana_value_off_the_generic_mana(table):
    table.put("Bear", cost="{3}{G}")
    assert cast_by(table, "emerge", "Emerge {5}{U}").casting.total == ("1", "U")


def test_a_prototype_has_its_other_cost_color_and_size(table):
    robot = cast_by(table, "prototype", "Prototype {1}{W} — 1/1", cost="{7}", size="6/6")
    assert (robot.size, robot.mana_value, robot.has_color("white")) == ((1, 1), 2, True)


def test_an_impending_permanent_is_no_creature_until_its_time_is_up(table):
    lord = cast_by(table, "impending", "Impending 1—{2}", "Enchantment Creature — Avatar")
    assert not lord.is_a("creature")
    table.go_to(Step.END)
    assert lord.is_a("creature")


def test_spectacle_waits_for_an_opponent_to_lose_life(table):
    table.play("Spectacle {R}", types="Creature")
    assert table.offered["cost"] == [""]
    table.do("Each opponent loses 1 life.")
    assert cast_by(table, "spectacle", "Spectacle {R}").casting.total == ("R",)


def test_a_morph_is_turned_face_up_without_the_stack_or_entering(table):
    text = "Megamorph {G}\nWhen ~ enters, you gain 5 life.\nWhen ~ is turned face up, you gain 1 life."
    morph = cast_by(table, "morph", text, size="4/4")
    assert (morph.size, morph.mana_value, morph.casting.total) == ((2, 2), 0, ("3",))
    table.answers.clear()
    table.cast("Split second\nDraw a card.")
    table.activate(morph)
    assert (morph.size, table.me.life) == ((5, 5), 21)


def test_a_morph_that_would_have_no_abilities_stays_face_down(table):
    morph = cast_by(table, "disguise", "Disguise {G}")
    assert morph.has("ward")
    table.put("Card", "Enchantment", "All creatures lose all abilities.")
    assert activated_abilities(morph) == []


def test_a_mutating_creature_merges_and_both_cards_leave_together(table):
    host, table.answers["place"] = table.put("Bear", text="Flying"), "on top"
    cast_by(table, "mutate", "Mutate {2}\nWhenever ~ mutates, you gain 4 life.", size="5/5")
    assert (host.size, host.has("flying"), table.me.life) == ((5, 5), True, 24)
    assert table.game.battlefield == [host]
    table.do("Destroy all creatures.")
    assert sorted(map(str, table.game.zone(Zone.GRAVEYARD))) == ["Bear", "Spell"]


def test_a_fused_spell_does_both_halves(table):
    table.answers |= {"face": 0, "target": lambda aim: aim != (table.foe,)}
    halves = (
        Face("Hit", "{R}", "Instant", "Target player loses 2 life.\nFuse"),
        Face("Run", "{W}", "Instant", "Destroy target creature.\nFuse"),
    )
    victim, table.answers["cost"] = table.put("Bear"), "fuse"
    table.play_card(Card("Hit // Run", halves, "split"))
    assert (table.me.life, victim.exists) == (18, False)


def test_a_sneaking_creature_joins_the_attack(table):
    attacker = table.put("Bear")
    table.go_to(Step.BLOCKERS, [(attacker, table.foe)])
    ninja = cast_by(table, "sneak", "Sneak {B}")
    assert ninja.tapped and ninja.attack_target is table.foe and attacker.latest.zone is Zone.HAND


def test_a_permanent_keeps_the_blitz_that_its_spell_was_given(table):
    table.put("Fixer", text="Each creature spell you cast has blitz. The blitz cost is equal to its mana cost.")
    bear = table.play("", "blitz", types="Creature")
    assert bear.has("haste")
    table.go_to(Step.END)
    assert not bear.exists and len(table.names(Zone.HAND)) == 1
