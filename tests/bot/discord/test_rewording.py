import pytest

from bot.discord.rewording import with_sentence
from tests.bot.discord.samples import RULED


@pytest.mark.parametrize(
    ("question", "sentence", "reworded"),
    [
        (
            "I have a 2/2. They Bolt it. Does it die?",
            "I pump it",
            "I have a 2/2. They Bolt it.\nI pump it.\nDoes it die?",
        ),
        ("I have a 2/2. Does it die? Why?", "I pump it.", "I have a 2/2.\nI pump it.\nDoes it die? Why?"),
        ("I have a 2/2. Does it die?", "Can it block?", "I have a 2/2.\nCan it block?"),
        ("They Bolt my 2/2", "I pump it.", "They Bolt my 2/2\nI pump it."),
    ],
)
def test_a_sentence_goes_ahead_of_the_question(question, sentence, reworded):
    assert with_sentence(question, RULED, sentence) == reworded


def test_a_question_of_one_sentence_is_taken_from_its_reading():
    reworded = with_sentence("Does Bolt kill my shielded Bears?", RULED, "I pump it.")
    assert reworded.endswith("targeting Grizzly Bears.\nI pump it.\nDoes Grizzly Bears die?")
