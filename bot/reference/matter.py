"""What a question is about: its own words, and the cards that it names."""

from dataclasses import dataclass
from functools import reduce
from operator import or_

from bot.reference.prose import Prose, Reader
from engine.model.card import Card


@dataclass(frozen=True, slots=True)
class Matter:
    """`question` is without the names of its cards, `asked` is what it says, and `whole` adds what the cards say."""

    question: str
    asked: Prose
    cards: dict[Card, Prose]
    whole: Prose

    @classmethod
    def of(cls, question: str, names: list[str], reader: Reader) -> "Matter":
        cards = {card: reader.card(card) for card in map(reader.library.card, names) if card}
        question = without_names(_without_mentions(question, list(cards), reader), list(cards))
        asked = reader.read(question)
        return cls(question, asked, cards, reduce(or_, cards.values(), asked))


def _without_mentions(question: str, cards: list[Card], reader: Reader) -> str:
    """Players shorten names and drop their capitals."""
    done = len(question)
    for mention in sorted(reader.library.mentions(question), key=lambda it: (-it.end, it.start)):
        if mention.end <= done and any(card in cards for card, _ in mention.candidates):
            question, done = f"{question[: mention.start]}it{question[mention.end :]}", mention.start
    return question


def without_names(text: str, cards: list[Card]) -> str:
    """So that Day of Judgment says nothing of day and night, nor Battle Cry Goblin of battles."""
    for face in (face for card in cards for face in card.faces):
        text = text.replace(face.name, "it")
    return text
