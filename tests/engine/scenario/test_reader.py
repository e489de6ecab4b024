"""What is passed over, what is mended, and what is refused, as a player's text is read."""

import pytest

from engine.grammar.matcher import CARDS
from engine.scenario.company import Unresolved
from engine.scenario.language import PLAYERS, load_players_language
from engine.scenario.meanings import NotUnderstood, corrections
from engine.scenario.reader import read

PLAIN = "I control Grizzly Bears. My opponent casts Murder on it. Does it die?"


@pytest.fixture
def reading(library):
    return lambda text: read(text, library.mentions(text))


@pytest.mark.parametrize(
    "text",
    [
        f"Hi judges, rules question. {PLAIN} Thanks in advance!",
        f"We argued about this for ages at the prerelease. {PLAIN}",
        "I control Grizzly Bears. My\nopponent casts Murder on it. Does it die?",
        f"Murder and Grizzly Bears\n{PLAIN}",
        f"I'm building a deck around Grizzly Bears. {PLAIN}",
        "1. I control Grizzly Bears\n2. My opponent casts Murder on it\n3. Does it die?",
        "I currently control Grizzly Bears. My oponent promptly casts Murder on it. Does it die?",
        "I control Grizzly Bears. My opponent casts Murder on it, which I thought was rude. Does it die?",
    ],
)
def test_filler_changes_nothing(reading, text):
    assert reading(text) == reading(PLAIN)


@pytest.mark.parametrize(
    "aside",
    [
        "We argued because it was wearing a hat that prevents damage.",
        "He nukes it from orbit.",
        "I think Giant Growth flurbles it.",
        "Sorry, 3 of them are glorped.",
        "Annoyingly, he glorps the same.",
        "My dumb friend is down to three measly points.",
        "My stupid friend yeets it.",
        "It is glorped.",
        "Funny thing, it's still glorpy.",
        "Sorry, I'm really low.",
        "Actually I don't, my mistake.",
        "He says he flurbles.",
        "He claims that it was glorped while tapped.",
    ],
)
def test_what_could_bear_on_the_game_is_never_passed_over(reading, aside):
    with pytest.raises(NotUnderstood):
        reading(f"I control Grizzly Bears. {aside} My opponent casts Murder on it. Does it die?")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (f"I'm building a deck around Rest in Peace. {PLAIN}", "where Rest in Peace is"),
        ("I have 500 Treasures. What happens?", "at most 200"),
        ("I have 30 opponents. What happens?", "at most 8"),
        ("I control Sol Ring with two counters. What happens?", "what kind of counters"),
        ("I cast Raise the Alarm and have two Soldier tokens. What happens?", "were there before"),
    ],
)
def test_what_cannot_be_tied_down_is_refused(reading, text, complaint):
    with pytest.raises(Unresolved, match=complaint):
        reading(text)


def test_a_question_that_is_set_aside_is_named(rule):
    ruling = rule(f"{PLAIN} What if it glorps?")
    assert ruling.answers == ["yes", None]
    assert '"What if it glorps"' in ruling.verdict


def test_a_question_that_may_tell_of_a_fact_is_not_set_aside(rule):
    assert rule(f"{PLAIN} Or does my Giant Growth glorp it?").status == "unclear"


def test_a_fact_that_is_only_claimed_must_be_so(rule):
    assert rule(f"{PLAIN} I think it has a shield counter.").status == "unclear"


def test_chat_still_tells_the_format(rule):
    assert rule("This came up at commander night. He attacks me with a 30/30. No blocks. Do I lose?").answer == "no"


def test_a_mended_word_is_shown():
    load_players_language()
    assert corrections("I sacrafice a creature to my oponent.", []) == [
        ("sacrafice", "sacrifice"),
        ("oponent", "opponent"),
    ]


def test_an_indefinite_may_be_one_of_those_described(rule):
    ruling = rule("I control Grizzly Bears and Hill Giant. I sacrifice a creature. Does Grizzly Bears die?")
    assert ruling.answer is None


def test_an_indefinite_is_one_of_its_like(reading):
    (scenario,) = reading("I control three Clues. I sacrifice a Clue. What happens?")
    assert len(scenario.items) == 3


def test_a_vague_number_must_not_matter(rule):
    assert rule("I control several Goblins and cast Pyroclasm. How many creatures do I control?").answer is None


def test_listed_basic_lands_are_all_the_mana(rule):
    assert rule("I control two Mountains. Can I cast Hill Giant?").answer == "no"


def test_an_assumed_controller_is_listed(rule):
    ruling = rule("Soul Warden is out. I cast Grizzly Bears. How much life do I gain?")
    assert ruling.answer == "1"
    assert "Soul Warden is yours." in ruling.assumptions


def test_players_add_only_to_the_categories_of_cards_that_they_mean_to():
    """A category's name is global, so that a clash would hand one builder another's values."""
    load_players_language()
    shared = {it.category for it in PLAYERS.phrases} & {it.category for it in CARDS.phrases}
    assert shared <= {
        *("adjective", "counter", "mana", "nominal", "object", "objects"),
        *("player", "player_word", "possessor", "stat", "subject"),
    }


def test_it_is_not_taken_for_the_last_thing_named_if_only_an_earlier_one_is_affected(rule):
    assert rule("I have Hill Giant. He casts Ravenous Chupacabra. Does it die?").status == "unclear"


def test_what_a_later_question_supposes_does_not_bear_on_the_first(rule):
    ruling = rule("He Shocks my Grizzly Bears. Does it die? If I have Glorious Anthem, does it die?")
    assert ruling.answers == ["yes", None]


def test_the_condition_of_an_opinion_is_not_taken_for_a_fact(rule):
    ruling = rule("He Shocks my Grizzly Bears. I think it survives if I have Glorious Anthem. Does it die?")
    assert ruling.status == "unclear"


@pytest.mark.parametrize("asked", ["For how long does it stay tapped?", "For what reason does it stay tapped?"])
def test_an_open_question_is_not_cut_down_to_yes_or_no(rule, asked):
    assert rule(f"I cast Frost Breath on their Hill Giant. {asked}").answer not in ("yes", "no")


@pytest.mark.parametrize(
    "question",
    [
        "You control Hill Giant. I cast Shock on it, and my opponent casts Giant Growth. Does it die?",
        "Ari casts Lightning Bolt on Hill Giant. Would it die if Ari cast Shock instead?",
        "Nico casts Murder on Ari's Kitchen Finks. When it returns, do they gain 2 life?",
        "I control Glorious Anthem, which gets blown up. Is my Grizzly Bears a 3/3?",
        "I cast Shock on Hill Giant. My opponent says it dies. Am I right?",
        "Ann controls Juggernaut. Can Juggernaut decline to attack?",
        "I have two creature cards in my graveyard and cast Living Death. Do my creatures come back?",
        "I cast Hill Giant. I played Soul Warden on turn one. Do I gain life?",
        "Ann activates Prodigal Pyromancer targeting Bob. Bob casts Stifle. Does it resolve?",
        "Ann casts Rancor on Gray Ogre, and then Bob casts Murder on it. Does it go back to Ann's hand?",
        "I cast Murder on their Hill Giant, but they have Cancel. Does it die?",
        "Ann casts Fiend Hunter. Is the creature exiled?",
        "Ann casts Abbot of Keral Keep. Is the card exiled?",
        "Nico casts Path to Exile on Ari's Hill Giant. Can they search for a land?",
    ],
)
def test_what_could_be_misread_is_declined(rule, question):
    assert rule(question).status == "unclear"
