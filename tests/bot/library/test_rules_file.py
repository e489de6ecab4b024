import random

import pytest

from bot.library.rules_file import read_rules
from bot.library.sync import RULES


@pytest.fixture
def text(files):
    return (files / RULES).read_text(encoding="utf-8")


def test_rules_examples_and_glossary(text):
    edition = read_rules(text)
    assert edition.effective == "2026-03-05"
    assert [rule.number for rule in edition.rules] == ["100", "100.1", "100.1a"]
    assert (edition.rules[2].heading, edition.rules[2].text) == (
        "General",
        "They take turns.\nExample: One goes first.",
    )
    assert [entry.term for entry in edition.glossary] == ["Turn"]


@pytest.mark.parametrize(("old", "new"), [("\n", "\r\n"), ("\n", "\r"), ("\n\n", "\n\xa0\n"), ("take ", "take\u2028")])
def test_every_editions_line_ends_read_alike(text, old, new):
    assert read_rules(text.replace(old, new)) == read_rules(text)


def test_irregular_numbers():
    rules = read_rules("606.5 No dot.\n119.1d. One too many.\n704.5aa Two letters.").rules
    assert [rule.number for rule in rules] == ["606.5", "119.1d", "704.5aa"]


def test_mangled_files_give_well_formed_editions(text):
    chance = random.Random(7)
    scraps = [*text.split(" "), "\r", "\0", "\u2028", "702.2", "Glossary\n", "effective May 99, 0000", "٣٣٣. ", ""]
    for _ in range(500):
        words = [chance.choice(scraps) if chance.random() < 0.2 else word for word in text.split(" ")]
        edition = read_rules(" ".join(words)[: chance.randrange(400)])
        numbers = [rule.number for rule in edition.rules]
        assert len(set(numbers)) == len(numbers)
        assert all(number[:3].isdigit() for number in numbers)
        assert all(entry.term and entry.text for entry in edition.glossary)
