import pytest

from bot.library.packaged import table
from bot.reference import add_references
from bot.reference.likely_rules import TOPICS
from engine.ruling.ruling import Ruling


def declined(question, library):
    ruling = Ruling(status="not_simulated", verdict="")
    add_references(ruling, question, library)
    return ruling


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("How do Humility and Opalescence interact?", "613.1"),
        ("I have Doubling Season and Hardened Scales. How many counters do I get?", "616.1"),
        ("Does Blood Artist see the creatures that die to Wrath of God?", "603.10"),
        ("Can I respond to Rift Bolt?", "702.62"),
        ("How does the legend rule work?", "704.5j"),
    ],
)
def test_the_decisive_rule_is_among_the_five(library, question, rule):
    rules = declined(question, library).rules
    assert len(rules) <= 5
    assert any(number.startswith(rule) for number in rules)


def test_reading_matter_has_the_cards_three_rulings_and_topics(library):
    ruling = declined("What happens to Humility under Opalescence?", library)
    assert ruling.cards == ["Humility", "Opalescence"]
    assert [quote.step for quote in ruling.rulings] == [None] * 3
    assert "Interaction of Continuous Effects" in ruling.topics


def test_the_rules_that_a_ruling_cites_stay_first(library):
    ruling = Ruling(status="ruled", verdict="", rules=["704.5f"], cards=["Disfigure", "Blood Artist"])
    add_references(ruling, "I cast Disfigure on Blood Artist. Does it die?", library)
    assert ruling.rules[0] == "704.5f"
    assert [number[:5] for number in ruling.rules].count("704.5") == 1
    assert len(ruling.rules) == 5


def test_a_policy_question_is_pointed_to_its_section(library):
    [note] = declined("My opponent forgot their upkeep trigger. What now?", library).notes
    assert "Infraction Procedure Guide, section 2.1" in note
    assert declined("Does my upkeep trigger use the stack?", library).notes == []


def test_every_notion_that_a_topic_needs_is_defined():
    needed = {notion.strip("?>*2") for topic in TOPICS for case, _ in topic.cases for notion in case}
    assert needed - {name.lstrip("!") for name, _ in table("cues.tsv")} == set()


@pytest.mark.parametrize(
    ("question", "number"),
    [("What is the stack?", "405.1"), ("how do layers work", "613.1"), ("What does menace do?", "702.111a")],
)
def test_a_general_question_is_called_that_and_pointed_to_its_term(rule, question, number):
    ruling = rule(question)
    assert ruling.verdict.startswith("That is a general question")
    assert ruling.rules[0] == number


def test_a_short_card_name_is_not_taken_for_a_keyword(library):
    assert "702.23a" not in declined("does rampaging baloths see a land that is wearing a hat", library).rules
