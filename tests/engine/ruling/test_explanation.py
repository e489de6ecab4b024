"""How a ruling is explained: its verdict, its steps and the order of its rules."""

import pytest


def steps(ruling):
    return [step.text for step in ruling.steps]


@pytest.mark.parametrize(
    ("question", "remark", "number"),
    [
        ("They cast Wrath of God. Does my Gladecover Scout die?", "hexproof is no help", "115.10a"),
        ("They cast Cruel Edict targeting me. Does my Darksteel Myr die?", "indestructible is no help", "701.8b"),
        ("I Cloudshift my Hill Giant that has a +1/+1 counter. How big is it?", "new object", "400.7"),
        ("I cast Raging Goblin. Can it attack?", "has haste", "702.10b"),
        (
            "I control Blood Artist and Hill Giant. I cast Day of Judgment. Does Blood Artist trigger?",
            "back in time",
            "603.10a",
        ),
        (
            "I control Blood Moon and play Temple of Malady. Does Temple of Malady enter tapped?",
            "will not have that ability",
            "614.12",
        ),
        ("I Shock their Craw Wurm. Then I cast Disfigure on it. Does it die?", "stays marked", "120.6"),
        (
            "I attack with Youthful Knight and they block with Savannah Lions. Does the Knight die?",
            "first-strike",
            "510.4",
        ),
        ("I control Witchbane Orb. They cast Flame Rift. Am I dealt damage?", "hexproof is no help", "115.10a"),
        ("Can I cast Jump on my Gladecover Scout?", "only what an opponent controls", "702.11b"),
        (
            "I control Guttersnipe. I cast Opt, then Grapeshot. How often does Guttersnipe trigger?",
            "is not cast",
            "707.10",
        ),
        ("I Jump my Hill Giant, then cast Clone copying it. Does Clone have flying?", "copiable values", "707.2"),
        ("They cast Unsummon on my Doomed Traveler. Do I get a Spirit?", "does not die", "700.4"),
    ],
)
def test_a_rule_that_never_stepped_in_is_pointed_out(rule, question, remark, number):
    ruling = rule(question)
    assert any(remark in step.text and number in step.rules for step in ruling.steps)
    assert number in ruling.rules[:3]


def test_nothing_is_pointed_out_of_a_bystander(rule):
    ruling = rule("I control Gladecover Scout and Hill Giant. They Murder Hill Giant. Does Hill Giant die?")
    assert not any("hexproof" in text for text in steps(ruling))


def test_a_resolution_is_told_with_what_came_of_it(rule):
    ruling = rule("I cast Divination. How many cards do I draw?")
    assert steps(ruling) == ["You cast Divination, and it resolves.", "You draw 2 cards."]


def test_a_response_is_told_as_one(rule):
    ruling = rule("They Shock my Bear Cub. In response I cast Giant Growth on it. Does it die?")
    assert steps(ruling)[1].startswith("In response, you cast Giant Growth")


def test_the_rule_that_decides_comes_before_those_that_only_name_an_action(rule):
    assert rule("I cast Disfigure on their Bear Cub. Does it die?").rules[0] == "704.5f"


def test_unstated_timestamps_give_both_outcomes(rule):
    ruling = rule("I control Humility and Opalescence. What are Humility's power and toughness?")
    assert ruling.status == "depends"
    assert {(it.choice, it.answer) for it in ruling.branches} == {
        ("Humility came first", "4/4"),
        ("Opalescence came first", "1/1"),
    }


def test_an_illegal_play_is_a_ruling_unless_the_story_goes_on_past_it(rule):
    assert rule("I Doom Blade their Walking Corpse. What happens?").status == "ruled"
    assert rule("I Doom Blade their Walking Corpse. Then I cast Divination. What happens?").status == "unclear"


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        (
            "I control Zulaport Cutthroat and two Goblin tokens. They cast Day of Judgment. What happens?",
            "Zulaport Cutthroat and 2 Goblin tokens die. Zulaport Cutthroat's ability triggers 3 times. "
            "You gain 3 life. Your opponent loses 3 life. "
            "Zulaport Cutthroat leaves at the same time, but its ability looks back in time "
            "and still sees the others go.",
        ),
        ("I cast Dragon Fodder. What happens?", "You get 2 Goblin Tokens."),
        ("They Unsummon my Hill Giant. What happens?", "Hill Giant goes to your hand."),
    ],
)
def test_what_happens_is_told_once_and_in_order(rule, question, verdict):
    assert rule(question).verdict == verdict
