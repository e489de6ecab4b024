import pytest

from engine.game.support import reading_of
from engine.model.card import Card, Face
from engine.model.steps import Step


def is_read(text):
    return all(line.stopped is None for line in reading_of(Card("Spell", (Face("Spell", "{1}", "Sorcery", text),)))[0])


@pytest.mark.parametrize(
    ("before", "sentence"),
    [
        ("Destroy target creature.", "It can't be regenerated."),
        ("Copy target spell.", "You may choose new targets for the copy."),
        ("Add {G}.", "Spend this mana only to cast a creature spell."),
        ("If you control a Forest, draw a card.", "Otherwise, you lose 1 life."),
        ("Reveal the top two cards of your library. Put one into your hand.", "Put the rest into your graveyard."),
        ("Choose a kind of counter on target creature.", "Put a counter of that kind on each land."),
        ("Create a Food token.", "If you control a Forest, create two of those tokens instead."),
        ("Each player loses half their life.", "Round up each time."),
    ],
)
def test_a_sentence_that_amends_another_is_read_only_after_one_that_it_fits(before, sentence):
    assert is_read(f"{before} {sentence}")
    assert not is_read(f"Tap target creature. {sentence}")


def test_a_fraction_is_unread_until_it_is_rounded():
    assert not is_read("Each player loses half their life.")


def test_instead_is_unread_when_it_could_replace_either_of_two_steps():
    assert not is_read("Draw a card and gain 1 life. If you control a Forest, tap all creatures instead.")


@pytest.mark.parametrize(
    "text",
    [
        "Until end of turn, Elves get +1/+1 and Goblins get +2/+2.",
        "Elves get +1/+1 and Goblins get +2/+2 until end of turn.",
    ],
)
def test_one_duration_covers_the_whole_sentence(table, text):
    pair = table.put("Elf", "Creature — Elf"), table.put("Goblin", "Creature — Goblin")
    table.play(text)
    assert [it.power for it in pair] == [3, 4]
    table.go_to(Step.UPKEEP)
    assert [it.power for it in pair] == [2, 2]


@pytest.mark.parametrize(
    "ending", ["if you control a Forest", "unless you control no Forests", "at the beginning of the next end step"]
)
def test_closing_words_bear_on_the_last_instruction_alone(table, ending):
    table.play(f"Gain 1 life, then gain 5 life {ending}.")
    assert table.me.life == 21


def test_nobody_fails_to_do_what_was_never_asked(table):
    table.play("If you control a Forest, each opponent may discard a card. Each opponent who doesn't loses 2 life.")
    assert table.foe.life == 20
