from bot.cli.coverage import measure
from engine.model.card import Card, Face


def card(*texts):
    return Card(str(texts), tuple(Face(f"Face of {text}", "{1}", "Instant", text) for text in texts))


def test_only_a_card_whose_every_face_is_read_is_playable():
    found = measure([card("Draw a card."), card("Draw a card.", "Juggle."), card("Draw a card.", None)])
    assert (found.pool, found.playable, found.top_2000_playable, found.incomplete) == (3, 1, 1, 1)


def test_blockers_are_ranked_by_the_popularity_of_what_they_block():
    obscure = [card("Destroy target hat."), card("Exile target hat.")]
    found = measure([card("Juggle."), *[card("Draw a card.")] * 5000, *obscure])
    assert [(it.words, it.cards) for it in found.blockers] == [("juggle.", 1), ("hat.", 2)]
