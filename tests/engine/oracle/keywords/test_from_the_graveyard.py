import pytest

from engine.game.casting import cast
from engine.model.card import Card, Face
from engine.model.steps import Step
from engine.model.zones import Zone
from tests.table import invent


def cast_from_the_graveyard(table, card):
    found = table.place(card, zone=Zone.GRAVEYARD) if isinstance(card, Card) else card
    cast(table.me, found)
    table.settle()
    return found.latest


@pytest.mark.parametrize(
    ("keyword", "zone"),
    [
        ("Flashback {1}", Zone.EXILE),
        ("Jump-start", Zone.EXILE),
        ("Retrace", Zone.GRAVEYARD),
        ("Harmonize {1}", Zone.EXILE),
    ],
)
def test_a_spell_is_cast_from_the_graveyard(table, keyword, zone):
    table.put("Card", "Land", zone=Zone.HAND)
    assert cast_from_the_graveyard(table, invent("Card", "Sorcery", f"You gain 1 life.\n{keyword}")).zone is zone
    assert table.me.life == 21


def test_flashback_that_was_given_still_exiles_the_spell(table):
    card = table.put("Card", "Instant", "You gain 1 life.", cost="{3}{U}", zone=Zone.GRAVEYARD)
    table.do(
        "Each instant card in your graveyard gains flashback until end of turn. "
        "The flashback cost is equal to its mana cost."
    )
    assert cast_from_the_graveyard(table, card).zone is Zone.EXILE
    assert card.successor.casting.total == ("3", "U")


def test_a_creature_escapes_with_counters(table):
    fodder = table.put("Bear", zone=Zone.GRAVEYARD)
    text = "Escape—{1}, Exile another card from your graveyard.\n~ escapes with two +1/+1 counters on it."
    assert cast_from_the_graveyard(table, invent("Bear", text=text)).size == (4, 4)
    assert fodder.latest.zone is Zone.EXILE


def test_an_unearthed_creature_is_exiled_instead_of_dying(table):
    card = table.put("Bear", text="Unearth {B}", zone=Zone.GRAVEYARD)
    table.activate(card)
    assert card.latest.has("haste")
    table.do("Destroy all creatures.")
    assert card.latest.zone is Zone.EXILE


def test_an_eternalized_token_has_no_mana_cost(table):
    table.activate(table.put("Bear", "Creature — Bear", "Eternalize {1}", cost="{W}", zone=Zone.GRAVEYARD))
    (token,) = table.game.battlefield
    assert (token.size, token.mana_value, token.traits.colors) == ((4, 4), 0, {"black"})
    assert token.is_a("zombie") and token.is_a("bear")


def test_an_encore_token_must_attack_and_is_sacrificed(table):
    table.activate(table.put("Bear", text="Encore {1}", zone=Zone.GRAVEYARD))
    table.go_to(Step.END)
    assert (table.foe.life, table.game.battlefield) == (18, [])


@pytest.mark.parametrize(("library", "zone"), [(3, Zone.HAND), (2, Zone.GRAVEYARD)])
def test_dredge_needs_enough_cards(table, library, zone):
    table.me.unnamed[Zone.LIBRARY] = library
    card = table.put("Bear", text="Dredge 3", zone=Zone.GRAVEYARD)
    table.do("Draw a card.")
    assert card.latest.zone is zone


def test_disturb_casts_the_back_face(table):
    faces = (Face("Monk", "{1}", "Creature", "Disturb {2}", "1", "1"), Face("Ghost", "", "Creature", "", "3", "3"))
    assert str(cast_from_the_graveyard(table, Card("Monk // Ghost", faces, "transform"))) == "Ghost"
