"""The terms of the rules' glossary that a question asks about."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bot.library.records import GlossaryEntry
from bot.reference.matter import Matter
from bot.reference.prose import Reader

_LONGEST_TERM = 4
_ASKING = re.compile(r"[^.?!\n]*\?")
_GENERAL = re.compile(
    r"(?:how (?:do|does) [^.?]* (?:work|interact)|what (?:do|does) [^.?]* (?:do|mean)\b|what(?: is| are|['’]?s) "
    r"(?![^.?]*\b(?:my|their|its|his|her|if)\b)|(?:can (?:you|someone) )?explain )[^.?]*\??",
    re.IGNORECASE,
)
_WORD = re.compile(r"[a-z][a-z'-]*")
_SHARED_NOUN = re.compile(r"(\w+) (?:and|or|vs\.?) (?:an? )?\w+ (ability|effect|action|cost)")


class Term(NamedTuple):
    """`rules` are those that the entry points to, and `rarity` is that of its words together."""

    entry: GlossaryEntry
    rules: list[str]
    rarity: float


def terms_in(question: str, reader: Reader) -> list[Term]:
    """The rarest first. A term that is part of a longer one does not count."""
    asked = " . ".join(_ASKING.findall(question) or [question]).lower()
    asked += "".join(f" . {first} {noun}" for first, noun in _SHARED_NOUN.findall(asked))
    terms = {entry.term: _term(entry, reader) for entry in _entries(_WORD.findall(asked), reader)}
    return sorted((term for term in terms.values() if term.rules), key=lambda term: -term.rarity)


def is_general(matter: Matter, reader: Reader) -> bool:
    """It names no card, and only asks what a term of the rules is or how it works."""
    return not matter.cards and bool(_GENERAL.fullmatch(matter.question.strip()) and terms_in(matter.question, reader))


def _entries(words: list[str], reader: Reader) -> Iterator[GlossaryEntry]:
    at = 0
    while at < len(words):
        for length in range(min(_LONGEST_TERM, len(words) - at), 0, -1):
            if entry := reader.library.rules.glossary(
                " ".join(words[at : at + length]).replace("abilities", "ability")
            ):
                yield entry
                break
        at += length


def _term(entry: GlossaryEntry, reader: Reader) -> Term:
    """Each section that the entry points to is stood for by the first rule there that is no mere heading."""
    rules = [it for it in reader.library.rules.look_up(entry.term).rules if it.text != it.heading and "." in it.number]
    numbers = [next(group).number for _, group in groupby(rules, lambda rule: rule.heading)]
    return Term(entry, numbers, sum(map(reader.rarity, _WORD.findall(entry.term.lower()))))
