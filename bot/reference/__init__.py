"""The official words that go with a Ruling: quotations under its steps, or reading matter when there is no ruling."""

from bot.library.library import Library
from engine.ruling.ruling import Ruling


def add_references(ruling: Ruling, question: str, library: Library) -> None:
    ruling.rules = ruling.rules or [rule.number for rule in library.rules.search(question, 5)]
