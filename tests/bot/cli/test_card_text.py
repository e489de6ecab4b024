from bot.cli.card_text import reading_block
from engine.game.support import reading_of
from engine.model.card import Card, Face


def block(text):
    return reading_block(reading_of(Card("Trick", (Face("Trick", "{1}", "Instant", text),)))[0])


def test_the_words_where_reading_stopped_are_marked():
    assert block("Draw a card.\nDestroy target hat.").splitlines()[1:] == [
        "  read    Draw a card.",
        "  unread  Destroy target »hat.«",
    ]


def test_a_card_that_is_read_whole_is_not_repeated():
    assert block("Draw a card.") == "The engine plays all of this card."
