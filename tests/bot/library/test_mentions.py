import pytest


def certain(library, text):
    return [mention.candidates[0][0].name for mention in library.mentions(text) if mention.certain]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("i cast [[doom blade]] on [[serra angel|m10]]", ["Doom Blade", "Serra Angel"]),
        ("they swing with two hill giants", ["Hill Giant"]),
        ("Does Soul Warden's ability trigger?", ["Soul Warden"]),
        ("Bob casts Lightening Bolt.", ["Lightning Bolt"]),
        ("I control Disciplined Duelist. Does the Duelist die?", ["Disciplined Duelist"] * 2),
        ("Bob casts Sudden Shock, then casts Shock.", ["Sudden Shock", "Shock"]),
        ("My creature has flash and lifelink. Can I exile it in response?", []),
        ("I have a 1/1 Goblin token. Is it a Forest?", []),
    ],
)
def test_cards_are_found(library, text, names):
    assert certain(library, text) == names


@pytest.mark.parametrize(
    "text",
    [
        "Ajani casts Shock. Does Ajani win?",
        "Chandra is at 2 life. Bob casts Shock targeting Chandra.",
        "Bob casts Shock on Jace's Ornithopter's controller. Does Jace lose?",
        "Liliana has no cards in hand. Bob casts Shock. Does Liliana discard?",
        "Bob casts Shock. Can Bob attack Justice?",
    ],
)
def test_a_player_named_like_a_card_is_no_card(library, text):
    assert set(certain(library, text)) - {"Ornithopter"} == {"Shock"}


def test_a_name_used_as_a_verb_is_offered(library):
    [mention] = library.mentions("I bolted it")
    assert (mention.start, mention.end, mention.candidates[0][0].name) == (2, 8, "Lightning Bolt")


def test_a_corrected_typo_is_marked(library):
    assert [mention.misspelt for mention in library.mentions("Bob casts Lightening Bolt and Shock.")] == [True, False]


def test_a_back_face_is_named_as_such(library):
    [mention] = library.mentions("I control Ephara, Ever-Sheltering.")
    assert mention.candidates[0][1] == 1
