"""The official rulings that could bear on a question: those on its cards, and those on the mechanics that it has."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from bot.library.library import Library
from bot.library.packaged import table
from bot.library.records import CardRuling
from bot.reference.matter import Matter
from bot.reference.wording import Wordings, listed, sentences_of
from engine.ruling.ruling import Quote

_CHANGES = Wordings((date, wording) for date, wordings, _ in table("superseded.tsv") for wording in listed(wordings))
_NAMED_MECHANIC = re.compile(r"\b[a-z]+ counter(?=s?\b)|\b(?:battle|siege|saga|adventure|monarch|role)(?=s?\b)")
_OF_A_CARD_TYPE = ("equip", "enchant")
"""The notes that are repeated on the cards with these are about other mechanics of those cards."""


@dataclass(frozen=True, slots=True)
class Candidate:
    """`borrowed` is a mechanic's ruling, from a card that is not in the question."""

    card: str
    ruling: CardRuling
    borrowed: bool

    def quote(self, step: int | None = None) -> Quote:
        ruling = self.ruling
        is_summary = ruling.source == "summary"
        return Quote(
            card=self.card, published_at=ruling.published_at, comment=ruling.comment, step=step, summary=is_summary
        )


def candidates(matter: Matter, told: str, library: Library) -> list[Candidate]:
    """Each ruling once. `told` is all that was said of the game, in which mechanics are looked for."""
    found: dict[str, Candidate] = {}
    for card in matter.cards:
        for ruling in library.rulings(card.name):
            found.setdefault(_opening(ruling), Candidate(card.faces[0].name, ruling, borrowed=False))
    for mechanic in dict.fromkeys(_mechanics(matter, told, library)):
        for name, ruling in library.mechanic_rulings(mechanic):
            found.setdefault(_opening(ruling), Candidate(name.partition(" // ")[0], ruling, borrowed=True))
    return [one for one in found.values() if one.ruling.source != "scryfall"]


def _opening(ruling: CardRuling) -> str:
    """One note is often reissued with other quotation marks, or with a sentence more."""
    return re.sub(r"\W", "", ruling.comment[:100])[:60]


def _mechanics(matter: Matter, told: str, library: Library) -> Iterator[str]:
    yield from _NAMED_MECHANIC.findall(told.lower())
    abilities = {heading for heading in matter.asked.keywords if heading.startswith("702")}
    if abilities:
        named = (name for name, heading in library.rules.keywords().items() if heading in abilities)
        yield from (name for name in named if name not in _OF_A_CARD_TYPE)


def is_superseded(ruling: CardRuling) -> bool:
    """Whether it rests on a rule that has changed since it was published."""
    return any(ruling.published_at < date for date in _changes_in(ruling.comment))


@lru_cache(maxsize=512)
def _changes_in(comment: str) -> frozenset[str]:
    return _CHANGES.found_in(sentences_of(comment))
