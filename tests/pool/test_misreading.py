"""Every word counts: text that is added to a card is never passed over, and text that is taken away is missed."""

import random
import re
from dataclasses import replace

import pytest

from engine.oracle.compiler import compile_card
from engine.oracle.lines import lines_of

NONSENSE = [" that is wearing a hat", " unless it rains", ", then juggle", " while humming", ". Juggle"]
DURATION = " until end of turn"
RESTRICTIONS = [
    r"\bnon-?\w+,? ",
    r" you (?:don't )?control\b",
    r" (?:an opponent controls|your opponents control)\b",
    r"(?<!the )\bother (?!than|types|colors|creature types|land types|card types)",
    r"(?<=\ban)other(?= [a-su-zA-Z])(?!( \w+)? counter)|\banother (?=target)",
    r"\bup to (?=\w+ (?:other )?target)",
    r"(?<=[Yy]ou )may ",
    r"(?<=, )if [^,.\"]+, ",
    r" unless [^,.\"]+",
    DURATION,
    r" with(?:out)? (?:flying|(?:power|mana value) \d+ or \w+)",
    r"(?<!the )\b(?:tapped|untapped|attacking|legendary|basic|combat) (?=creature|land|damage)",
    r" (?:Activate|This ability triggers) only [^.\"]+\.",
    r" at random",
]
SAID_TWICE = {
    # The words only repeat what the thing was said to be.
    "Beastie Beatdown",
    "Chocobo Kick",
    "Devouring Tendrils",
    "Emeria Shepherd",
    "Etali, Primal Conqueror // Etali, Primal Sickness",
    "Explosive Revelation",
    "Fevered Suspicion",
    "Hymn of the Faller",
    "Imoen, Mystic Trickster",
    "Seifer, Balamb Rival",
    "Unnatural Aggression",
    # Only what is untapped can be tapped.
    "Hylda of the Icy Crown",
    "Icewrought Sentry",
    "Sharae of Numbing Depths",
    "Solitary Sanctuary",
    # "If you don't" shows that the payment is optional.
    "Chaos Spewer",
    "Koya, Death from Above",
    "Rogue Skycaptain",
    "Rohgahh of Kher Keep",
    # The rest of the list says it too.
    "All Will Be One",
    "Nicol Bolas, God-Pharaoh",
    "Volatile Arsonist // Dire-Strain Anarchist",
}
"""Cards that have a restriction whose loss rightly changes nothing."""


@pytest.fixture(scope="module")
def read(sample):
    """Each face that is read whole, as a card of its own with no reminder text."""
    faces = (replace(card, faces=(face,)) for card in sample for face in card.faces if face.text)
    plain = (_with_text(card, re.sub(r" ?\([^()]*\)", "", card.faces[0].text)) for card in faces)
    return [card for card in plain if not compile_card(card).unread]


def _with_text(card, text):
    return replace(card, faces=(replace(card.faces[0], text=text),))


def test_a_nonsense_clause_makes_a_line_unread(read):
    chance, tried, passed_over = random.Random(0), 0, []
    for card in read:
        text = card.faces[0].text
        for end in re.finditer(r"(?<!\.)\.(?=[\n\"]| [A-Z]|\Z)(?!.* — )", text):
            changed = text[: end.start()] + chance.choice(NONSENSE) + text[end.start() :]
            tried += 1
            if not compile_card(_with_text(card, changed)).unread:
                passed_over.append(changed)
    assert tried > 100
    assert passed_over == []


@pytest.mark.parametrize("restriction", RESTRICTIONS)
def test_dropping_a_restriction_changes_the_meaning(read, restriction):
    unmissed = []
    for card in (card for card in read if card.name not in SAID_TWICE):
        text = card.faces[0].text
        if restriction == DURATION and len(re.findall(f"{DURATION}| this turn", text)) > 1:
            continue  # One duration may serve two effects.
        for match in re.finditer(restriction, text):
            shorter = _with_text(card, text[: match.start()] + text[match.end() :])
            if compile_card(shorter).faces == compile_card(card).faces:
                unmissed.append(f"{card.name}: {text[max(0, match.start() - 40) : match.end() + 20]}")
    assert unmissed == []


def test_scrambled_text_never_crashes_the_compiler(sample):
    chance = random.Random(0)
    texts = [face.text for card in sample for face in card.faces if face.text]
    for card in sample:
        text = _scrambled(chance, card.faces[0].text or "", chance.choice(texts))
        lines = compile_card(_with_text(card, text)).lines[0]
        assert [line.text for line in lines] == lines_of(text)
        assert all(line.stopped is None or 0 <= line.stopped <= len(line.text) for line in lines)


def _scrambled(chance, text, other):
    """The text with a few runs of words cut out, or put in from another card or from among some awkward marks."""
    words, donors = text.split(" "), [*other.split(" "), *"\"'(){}—•|:\n", "9" * 40, "{X}", "0"]
    for _ in range(chance.randint(1, 3)):
        at, source = chance.randrange(len(words) + 1), chance.randrange(len(donors))
        words[at : at + chance.randint(0, 3)] = donors[source : source + chance.randint(0, 4)]
    return " ".join(words)
