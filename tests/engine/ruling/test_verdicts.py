"""What a verdict says, and in what order."""

import pytest

from engine.scenario import reader


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (
            "I control Humility, Magus of the Moon and Temple of Malady. What are the types of Temple of Malady?",
            "lost only in layer 6",
        ),
        (
            "I Jump my Hill Giant. Then they cast Turn to Frog on it. What abilities does it have?",
            "it has the later timestamp",
        ),
        (
            "I control Doubling Season and activate the +1 ability of Ajani Goldmane. How many counters does it get?",
            "applies only to effects, and that is a cost",
        ),
        ("I control Vedalken Orrery. Can I cast Divination during my opponent's turn?", "allows that at this time"),
        ("I cast Shock and then Grapeshot, targeting my opponent. What happens?", "a copy of Grapeshot"),
        ("I cast Shock, Opt and Grapeshot. What happens?", "2 copies of Grapeshot"),
        ("I control Hill Giant and cast Jump on it. What happens?", "Hill Giant has flying."),
        (
            "I control Bolas's Citadel, with Willbender on top of my library. Can I cast it for its morph cost?",
            "a second alternative cost",
        ),
        ("I cast Recruiter of the Guard. Can I find Nightmare with its trigger?", "which makes Nightmare 0/0"),
        ("I control a Swamp and a Mountain and they control Sphere of Resistance. Can I cast Fireball?", "{1}{R}"),
    ],
)
def test_the_verdict_gives_the_reason(rule, question, words):
    assert words in rule(question).verdict


def test_a_loss_is_told_last(rule):
    verdict = rule("My opponent is at 2 life and controls Hill Giant. I cast Earthquake for 3. What happens?").verdict
    assert verdict.endswith("loses the game.")
    assert "Hill Giant" in verdict


def test_a_subject_that_goes_on_is_it(rule):
    verdict = rule(
        "I cast Think Twice with flashback, and they cast Cancel on it. What happens to Think Twice?"
    ).verdict
    assert ". It " in verdict and ". Think Twice " not in verdict


def test_a_choice_that_the_reply_would_not_show_is_not_depended_on(rule):
    assert rule("I control Hill Giant and cast Gnarlroot Pallbearer. What happens?").status == "ruled"


def test_the_rule_of_a_choice_comes_first(rule):
    ruling = rule("I control Hardened Scales and Doubling Season. I cast Battlegrowth on my Hill Giant. How big is it?")
    assert (ruling.status, ruling.rules[0]) == ("depends", "616.1")


def test_like_events_are_one_step(rule):
    ruling = rule("I control three Hill Giants and cast Day of Judgment. How many creatures die?")
    assert "3 Hill Giants are destroyed." in [step.text for step in ruling.steps]


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ("They control Ugin's Nexus. I cast Temporal Manipulation.", "turn is skipped"),
        ("I control Ali from Cairo and am at 2 life. They cast Lava Spike targeting me.", "3 damage and lose 1 life"),
        ("My Hill Giant has a -1/-1 counter. I cast Battlegrowth on it.", "cancel out in pairs"),
        ("They cast Unsummon on my Soldier token.", "ceases to exist"),
    ],
)
def test_what_happens_is_told_in_full(rule, story, words):
    assert words in rule(f"{story} What happens?").verdict


def test_nameless_cards_are_counted(rule):
    assert "5 cards are milled" in rule("I cast Tome Scour targeting my opponent. How many cards do they mill?").verdict


@pytest.mark.parametrize("verb", ["kill", "destroy", "bounce"])
def test_a_removal_by_no_named_means_is_said_to_be_no_spell_where_casts_are_watched(rule, verb):
    assumption = "No spell is cast but those that you name."
    assert assumption in rule(f"I control Guttersnipe. I {verb} their Hill Giant. What happens?").assumptions
    assert assumption not in rule(f"I control Gray Ogre. I {verb} their Hill Giant. What happens?").assumptions


@pytest.mark.parametrize(
    ("question", "assumption"),
    [
        ("In a Commander game, I cast Syphon Soul. How much life do I gain?", "There are two players."),
        ("I control Blood Artist and cast Day of Judgment. How often does it trigger?", "controls no creature."),
        (
            "I control Krark, the Thumbless and cast Fireball at my opponent. What happens?",
            "You choose X=",
        ),
    ],
)
def test_what_an_answer_would_change_with_is_stated(rule, question, assumption):
    assert any(assumption in it for it in rule(question).assumptions)


def test_the_reason_does_not_rest_on_a_target_that_was_never_told(rule):
    story = "I attack their Jace Beleren with Hill Giant. Before damage, they sacrifice Jace to Barrin, Master Wizard."
    assert "no longer attacking" in rule(f"{story} Does Hill Giant deal damage?").verdict


def test_counters_in_exile_make_a_difference(rule):
    ruling = rule("I control Rest in Peace and they control Dauthi Voidwalker. I cast Divination. What happens to it?")
    assert ruling.status == "depends"
    assert any("exiled with a void counter" in it.verdict for it in ruling.branches)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        ("Can I activate Quintorius, Loremaster to cast a creature spell?", "Say what has been exiled"),
        ("I control Krenko, Mob Boss. Can I cast Deadly Rollick for free?", "is a commander"),
        ("I control Trygon Predator and they have Sol Ring. Can I destroy Sol Ring when it connects?", "first"),
        (
            "Ann controls Warstorm Surge. Bob controls Pandemonium. Cy casts Hill Giant and targets Ann with the"
            " Pandemonium trigger. In response, Cy concedes. Does Ann take damage?",
            "has left the game",
        ),
    ],
)
def test_what_is_left_out_gives_no_ruling(rule, question, words):
    ruling = rule(question)
    assert ruling.status != "ruled"
    assert words in ruling.verdict


def test_a_layer_counts_the_size_that_a_stand_in_is_taken_to_have(rule):
    verdict = rule("I control Elvish Archdruid. Do my Elves get +1/+1?").verdict
    assert "is 3/3" in verdict
    assert "makes it 3/3" in verdict


def test_neither_is_not_said_of_a_group_that_is_split(rule):
    assert "Neither" not in rule("I control Gond Gate. Do my Gates enter tapped or untapped?").verdict


def test_a_creature_type_is_not_taken_for_a_name_with_a_blank(rule):
    assert "The Goblin has haste" in rule("I control Fervor. Does my Goblin have haste?").verdict


def test_a_lord_or_one_of_its_kind_is_asked_back(rule):
    assert rule("I control Diregraf Captain. My Zombie dies. Does my opponent lose life?").status == "unclear"


def test_a_long_story_with_many_readings_is_given_up_early(rule, monkeypatch):
    attempts, attempt = [], reader._attempt
    monkeypatch.setattr(reader, "_attempt", lambda *given: attempts.append(1) or attempt(*given))
    ruling = rule(f"I have Hill Giant and Serra Angel. {'He Shocks the flier. ' * 30}Does it die?")
    assert "too many ways" in ruling.verdict
    assert len(attempts) < 20


@pytest.mark.parametrize(
    "question",
    [
        "My Hill Giant is phased out when my opponent casts my card. Does it die?",
        "Ada has the emblem from Elspeth, Knight-Errant's last ability give flying to Hill Giant. Does it fly?",
        "Ada has the emblem it. Does it fly?",
    ],
)
def test_a_garbled_story_is_declined(rule, question):
    assert rule(question).status != "ruled"


@pytest.mark.parametrize(
    "question",
    [
        "I'm playing with 4 players. I cast Syphon Soul. How much life do I gain?",
        "My commander has died twice. Is Thalia, Guardian of Thraben my commander?",
        "My commander Niv-Mizzet, Parun has dealt 21 damage to my opponent. Do they lose?",
        "My commander has dealt 18 combat damage to my opponent. I attack with Zurgo Helmsmasher. Do they lose?",
        "I control Grizzly Bears with 1 damage on it. They cast Turn to Frog on it. Does it get -1/-1?",
    ],
)
def test_what_may_be_meant_in_two_ways_is_not_ruled_on(rule, question):
    assert rule(question).status == "unclear"
