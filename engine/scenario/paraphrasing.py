"""Putting a sentence that can't be read into other words, near the place where reading stopped."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from engine.grammar.tokens import Token
from engine.scenario.clauses import supplied
from engine.scenario.paraphrases import PARAPHRASES

_FURTHEST_BACK = 7


def paraphrases(tokens: list[Token], stopped: int, spelt: Callable[[list[Token]], str]) -> Iterator[list[Token]]:
    """The tokens with one change each, the nearest first. If all were reached, the fault may be anywhere."""
    words = spelt(tokens)
    places = [0, *(at + 1 for at, letter in enumerate(words) if letter == " ")]
    found = []
    present = set(words.split())
    for rank, (template, replacement, openings) in enumerate(_rules()):
        for match in () if openings and openings.isdisjoint(present) else _matches(_compiled(template), words):
            start, end = places.index(match.start()), places.index(match.end())
            if start <= stopped + 1 and (end > stopped - _FURTHEST_BACK or stopped == len(tokens)):
                found.append((max(stopped - end + 1, start - stopped, 0), rank, start, end, match, replacement))
    for *_, start, end, match, replacement in sorted(found, key=lambda it: it[:3]):
        new = [it for word in replacement for it in _tokens_for(word, match, tokens, places)]
        if changed := [*tokens[:start], *new, *tokens[end:]]:
            yield changed


def _matches(pattern: re.Pattern[str], words: str) -> Iterator[re.Match[str]]:
    """They may overlap."""
    at = 0
    while at < len(words) and (match := pattern.search(words, at)):
        yield match
        at = match.start() + 1


def _tokens_for(word: str, match: re.Match[str], tokens: list[Token], places: list[int]) -> list[Token]:
    if not word.startswith("$"):
        return [supplied(word, tokens[min(places.index(match.start()), len(tokens) - 1)])]
    start, end = match.span(word[1:])
    return tokens[places.index(start) : places.index(end)] if start < end else []


@cache
def _rules() -> list[tuple[str, list[str], frozenset[str]]]:
    return [(old, new.split(), _openings(old)) for old, new in PARAPHRASES]


def _openings(template: str) -> frozenset[str]:
    """The words that a match must begin with, where that is plain to see."""
    found = re.match(r"(?:\{\w: ([a-z' |]+)\}|\(([a-z' |]+)\)(?!\*)|([a-z']+)(?= |$))", template)
    return frozenset(it.split()[0] for it in found[found.lastindex or 0].split("|")) if found else frozenset()


@cache
def _compiled(template: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S){_pattern(template)}")


def _pattern(template: str) -> str:
    """As a regular expression over words that each end in a space."""
    signs = {"[": "(?:", "]": ")?", "(": "(?:", "}": ")", "!(": "(?!", "=(": "(?=", "_": r"[^ ]+ "}
    signs |= {"...": r"(?:[^ ,]+ )+?", ")": ")", ")*": ")*?", "|": "|", "^": "^", "$": "$", "<mana>": r"\{\S+\} "}
    pieces = re.findall(r"\{\w:|[!=]\(|\)\*|[\[\]()|}^$]|[^\s\[\]()|{}^$]+", template)
    return "".join(
        f"(?P<{it[1]}>" if it[0] == "{" else signs.get(it) or re.escape(it).replace(r"\*", "[a-z]*") + " "
        for it in pieces
    )


@cache
def paraphrased_words() -> frozenset[str]:
    return frozenset(word for template, _ in PARAPHRASES for word in re.findall(r"(?<![\w*{<])[a-z]{3,}\b", template))
