"""A verdict names the decisive cause, and a "no" is given only where something explains it."""

import pytest

from engine.model.rules import Rule


@pytest.mark.parametrize(
    ("question", "answer", "reason"),
    [
        ("I cast Divination. Bob casts Cancel on it. Do I draw?", "no", "Divination is countered"),
        ("I have Soul Warden and cast Sol Ring. Does the Warden trigger?", "no", '"Whenever another creature enters"'),
        ("Bob has Humility. I cast Elvish Visionary. Do I draw?", "no", "does not have that ability"),
        ("Bob has Rest in Peace and Shocks my Doomed Traveler. Do I get a Spirit?", "no", "exile instead"),
        ("I cast Bump in the Night at Bob. Does he take damage?", "no", "loss of life, which is not damage"),
        ("I cast Raise the Alarm. Do I create three tokens?", "no", "It comes to 2"),
        ("I have Anointed Procession and cast Raise the Alarm. Do I get four tokens?", "yes", "from 2 to 4"),
        ("I have 3 life. Bob Lightning Bolts me. Do I lose?", "yes", "deals 3 damage"),
        ("Does Lightning Bolt kill Serra Angel?", "no", "4/4, with 3 damage"),
    ],
)
def test_the_verdict_gives_the_cause(rule, question, answer, reason):
    ruling = rule(question)
    assert ruling.answer == answer
    assert reason in ruling.verdict


@pytest.mark.parametrize(
    "question",
    [
        "I have Hellrider and cast Shock at Bob. Does Hellrider trigger?",
        "My Grizzly Bears is enchanted with Curiosity. I cast Giant Growth on it. Do I draw a card?",
        "Bob has Lightning Bolt in hand. I cast Giant Growth on my Grizzly Bears. Does it die?",
        "I control Grizzly Bears. Does it die?",
        "How do Grizzly Bears and Sol Ring interact?",
    ],
)
def test_a_story_that_stops_short_gets_no_ruling(rule, question):
    assert rule(question).status == "unclear"


def test_play_goes_on_to_the_step_that_an_ability_waits_for(rule):
    assert rule("I control Phyrexian Arena. Does it trigger?").answer == "yes"


def test_a_missed_trigger_cites_the_rule_that_stopped_it(rule, library):
    ruling = rule("Bob has Humility. I cast Elvish Visionary. Does it trigger?")
    assert ruling.rules[0] == library.rules.cite(Rule.ABILITY_LAYER)
