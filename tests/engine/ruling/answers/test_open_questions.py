"""Questions with no short answer are ruled on in words."""

import pytest


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("I cast Siege Rhino. What happens?", ["You gain 3 life", "Your opponent loses 3 life"]),
        ("Bob Shocks my Doomed Traveler. What happens?", ["is destroyed", "You get a Spirit"]),
        ("I have Blood Sun and play Temple of Epiphany. What happens?", ["has lost that ability", "untapped"]),
        ("I control Serra Angel. Bob casts Humility. What does the Angel look like?", ["1/1", "no abilities"]),
        ("I control Steam Vents. Bob casts Blood Moon. What can Steam Vents tap for?", ["can make {R}."]),
        ("I attack with Hill Giant. Bob blocks with Grizzly Bears. Which creature dies?", ["Grizzly Bears. "]),
        ("Bob has Kismet. I cast Hill Giant. Does it enter tapped or untapped?", ["enter tapped"]),
        (
            "I have Soul Warden. Bob has Essence Warden. I cast Hill Giant. Which trigger resolves first?",
            ["Essence Warden's ability, then Soul Warden's ability"],
        ),
        ("How do Torpor Orb and Elvish Visionary interact?", ["Say that you have Torpor Orb", "does not trigger"]),
        ("How does Doubling Season work with Raise the Alarm?", ["4 Soldier"]),
    ],
)
def test_the_verdict_tells_the_outcome(rule, question, facts):
    ruling = rule(question)
    assert (ruling.status, ruling.answer) == ("ruled", None)
    assert [fact for fact in facts if fact not in ruling.verdict] == []


def test_each_question_of_several_is_answered(rule):
    ruling = rule("Bob Shocks my Doomed Traveler. Does it die? How many tokens do I get?")
    assert ruling.answers == ["yes", "1"]


def test_if_so_is_answered_only_after_a_yes(rule):
    story = "I have Glorious Anthem and cast Grizzly Bears."
    asked = "Does Grizzly Bears resolve? If so, how big is it?"
    assert rule(f"{story} {asked}").answers == ["yes", "3/3"]
    assert rule(f"{story} Bob casts Cancel on it. {asked}").answers == ["no", None]
