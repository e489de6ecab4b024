"""The reading is written from the Scenario, and parses back to it."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.scenario.canonical import fingerprint
from engine.scenario.discourse import Unresolved
from engine.scenario.language import load_players_language, vocabulary
from engine.scenario.meanings import NotUnderstood
from engine.scenario.reader import read


def situations(text, library):
    try:
        return {fingerprint(scenario) for scenario in read(text, library.mentions(text))}
    except (NotUnderstood, Unresolved):
        return set()


def test_it_is_in_our_words_and_not_the_players(rule):
    assert rule("opp bolts my hill giant, does it die").reading.splitlines() == [
        "You control Hill Giant.",
        "Your opponent casts Lightning Bolt targeting Hill Giant.",
        "Does Hill Giant die?",
    ]


def test_different_situations_have_different_fingerprints(rule):
    assert (
        rule("I Shock my Hill Giant. Does it die?").situation
        != rule("I Shock their Hill Giant. Does it die?").situation
    )


def test_a_long_list_is_read_whole(rule):
    names = "Hill Giant, Craw Wurm, Bear Cub, Grizzly Bears, Gray Ogre, Scathe Zombies, Savannah Lions, Air Elemental"
    assert rule(f"I control {names}, and Blood Artist. I cast Wrath of God. How much life do I gain?").answer == "9"


@pytest.mark.parametrize("name", ["shields-and-battles", "everyday-practice", "judges-practice"])
def test_the_practice_questions_readings_parse_back(rule, library, name):
    file = Path(os.environ.get("JUDGECALL_TEST_FILES", "")).parent / "questions" / f"{name}.jsonl"
    if not file.is_file():
        pytest.skip("needs the practice questions, in a folder `questions` beside JUDGECALL_TEST_FILES")
    rows = file.read_text(encoding="utf-8").splitlines()
    rulings = [rule(json.loads(row)["question"]) for row in rows[:: len(rows) // 70]]
    assert any(ruling.reading for ruling in rulings)
    assert all(ruling.situation in situations(ruling.reading, library) for ruling in rulings if ruling.reading)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_any_jumble_of_known_words_gets_a_reply(rule, data):
    load_players_language()
    names = ["Shock", "Hill Giant", "I cast", "it", "my", "2/2", "3", "?", ".", ",", "{G}", "'s", "does it die"]
    words = st.one_of(st.sampled_from(names), st.sampled_from(sorted(vocabulary())), st.text(max_size=3))
    assert rule(" ".join(data.draw(st.lists(words, max_size=14)))).verdict


def test_a_question_that_cannot_be_written_is_left_in_the_players_words(rule):
    asked = "What's the most damage I can deal to my opponent?"
    assert rule(f"i swing with craw wurm. they chump with bear cub. {asked}").reading.splitlines()[-3:] == [
        "You attack with Craw Wurm.",
        "Your opponent blocks with Bear Cub.",
        asked,
    ]
