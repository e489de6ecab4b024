import pytest

from bot.library.starter import starter_cards
from engine.oracle.compiler import compile_card


def facts(card):
    """All but colour, which some back faces lack in the data."""
    faces = [(f.name, f.mana_cost, f.type_line, f.power, f.toughness, f.loyalty, f.defense) for f in card.faces]
    return card.layout, sorted(card.color_identity), faces


@pytest.mark.parametrize("card", [details.card for details in starter_cards()], ids=lambda card: card.name)
def test_a_starter_card_is_the_real_card(card, library):
    real = library.card(card.name)
    assert facts(card) == facts(real)
    assert [face.abilities for face in compile_card(card).faces] == [f.abilities for f in compile_card(real).faces]


def test_the_starter_set_serves_until_there_is_a_store(starter_library):
    assert starter_library.is_starter
    assert starter_library.card("Ephara, Ever-Sheltering").faces[0].defense == "4"
    assert [details.name for details in starter_library.find("bolt")] == ["Lightning Bolt"]


def test_a_card_that_it_lacks_is_not_taken_for_a_similar_one(starter_library):
    assert starter_library.find("Lightning Strike") == []


def test_its_rulings_are_marked_as_summaries(starter_library):
    assert {ruling.source for ruling in starter_library.rulings("Disciplined Duelist")} == {"summary"}
