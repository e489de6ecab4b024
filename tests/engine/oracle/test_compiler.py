import pytest

from engine.model.abilities import Activated, Spell, Triggered, Unread
from engine.model.card import Card, Face
from engine.model.zones import EVERYWHERE, Zone
from engine.oracle.compiler import compile_card

BATTLEFIELD, GRAVEYARD, HAND, STACK = (Zone.BATTLEFIELD,), (Zone.GRAVEYARD,), (Zone.HAND,), (Zone.STACK,)


def compiled(text, type_line="Legendary Creature — Bear", name="Ursa Major of the North"):
    return compile_card(Card(name, (Face(name, "{1}", type_line, text, "2", "2"),)))


@pytest.mark.parametrize(
    "text",
    [
        "When Ursa Major of the North enters the battlefield, draw a card.",
        "When Ursa Major enters, draw a card.",
        "When Ursa enters, draw a card. (This is a reminder.)",
        "Landfall — When this creature enters, draw a card.",
        "Hunger of the Wild — When this creature enters, draw a card.",
    ],
)
def test_wordings_that_mean_the_same(text):
    assert compiled(text).faces == compiled("When this creature enters, draw a card.").faces


def test_a_keyword_is_never_taken_for_a_flavour_word():
    assert compiled("Boast — {1}: Draw a card.").faces != compiled("{1}: Draw a card.").faces


def test_a_card_may_be_named_after_its_own_verb():
    assert not compiled("Exile target creature.", "Instant", "Exile").unread


def test_a_quoted_ability_may_quote_another():
    text = "Elves have \"{T}: Create a 0/0 green Ooze creature token with 'This token gets +1/+1 for each Elf.'\""
    assert not compiled(text).unread


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("{B}: Return this card from your graveyard to your hand.", GRAVEYARD),
        ("{B}: Return this card and target land card from your graveyard to the battlefield.", GRAVEYARD),
        ("{G}, Discard this card: Draw a card.", HAND),
        ("As long as this card is in your graveyard, creatures you control have flying.", GRAVEYARD),
        ("At the beginning of your upkeep, if this card is in your graveyard, you gain 1 life.", GRAVEYARD),
        ("When this creature dies, return this card from your graveyard to your hand.", BATTLEFIELD),
        (
            "When enchanted land is put into a graveyard, return this card from your graveyard to your hand.",
            BATTLEFIELD,
        ),
        ("When you cast this spell, draw a card.", STACK),
        ("This spell can't be countered.", STACK),
        ("This spell costs {1} less to cast.", EVERYWHERE),
        ("Creature spells you cast cost {1} less to cast.", BATTLEFIELD),
    ],
)
def test_where_an_ability_functions(text, zones):
    card = compiled(text)
    assert not card.unread
    assert card.faces[0].abilities[0].zones == zones


@pytest.mark.parametrize(
    ("text", "type_line", "kind", "zones"),
    [
        ("{T}: Juggle.", "Creature", Activated, BATTLEFIELD),
        ("{1}, Juggle this card in your graveyard: Draw a card.", "Creature", Activated, EVERYWHERE),
        ("When this creature dies, juggle.", "Creature", Triggered, BATTLEFIELD),
        ("Whenever you draw a card, juggle this card in your graveyard.", "Creature", Triggered, EVERYWHERE),
        ("Whenever you draw a card, juggle, or hum, you gain 1 life.", "Creature", Unread, BATTLEFIELD),
        ("II — Juggle.", "Enchantment — Saga", Triggered, BATTLEFIELD),
        ("Creatures you control wear hats.", "Creature", Unread, BATTLEFIELD),
        ("This spell wears a hat.", "Creature", Unread, EVERYWHERE),
        ("Juggling {2}", "Creature", Unread, EVERYWHERE),
        ("Juggle target creature.", "Instant", Unread, STACK),
        ("Each player juggles.", "Instant", Spell, None),
        ("A deck can have any number of hats.", "Creature", Unread, ()),
    ],
)
def test_an_unread_line_is_confined_to_where_it_could_matter(text, type_line, kind, zones):
    card = compiled(text, type_line)
    (ability,) = card.faces[0].abilities
    assert card.unread
    assert (type(ability), getattr(ability, "zones", None)) == (kind, zones)


def test_a_face_with_no_data_is_unread_and_not_blank():
    assert compiled(None).unread and not compiled("").unread
