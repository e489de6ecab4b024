"""A follow-up is the first question again, with one thing changed."""

import pytest

from engine.scenario.follow_ups import with_follow_ups

FIRST = "I have Grizzly Bears and Sol Ring. He casts Murder on it. Does my Grizzly Bears die?"


@pytest.mark.parametrize(
    ("follow_up", "question"),
    [
        ("What about Lightning Bolt?", FIRST.replace("Murder", "Lightning Bolt")),
        ("What if he casts Lightning Bolt instead?", FIRST.replace("Murder", "Lightning Bolt")),
        ("And if it was a Serra Angel?", FIRST.replace("Grizzly Bears", "Serra Angel")),
        ("What about my Sol Ring?", FIRST.replace("my Grizzly Bears", "my Sol Ring")),
        ("What if it has indestructible?", f"{FIRST} it has indestructible."),
        ("What if I cast Giant Growth in response?", f"{FIRST} I cast Giant Growth in response."),
        ("What if I cast Giant Growth?", None),
        ("What if it is a 4/4?", None),
    ],
)
def test_it_is_spelt_out_only_where_the_change_is_plain(library, follow_up, question):
    first, (found,) = with_follow_ups(f"{FIRST} {follow_up}", library)
    assert (first, found.question) == (FIRST, question)


def test_it_may_not_say_otherwise_of_what_was_told(library):
    text = "My Grizzly Bears is tapped. Can it block? What if it's untapped?"
    assert with_follow_ups(text, library)[1][0].question is None


def test_a_new_question_is_no_follow_up(library):
    text = f"{FIRST} And if it does, can I regenerate it?"
    assert with_follow_ups(text, library) == (text, [])
