"""The rules most likely to settle a question, from the kinds of ability that meet in it, its keywords and its words."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from bot.library.packaged import table, word_list
from bot.library.rulebook import parent
from bot.library.search import any_of
from bot.reference.glossary import terms_in
from bot.reference.matter import Matter
from bot.reference.prose import Prose, Reader
from engine.model.citation import Citation
from engine.ruling.ruling import Quote

SURELY, PROBABLY, POSSIBLY = 6.0, 3.0, 1.5

_EVERYDAY_KEYWORDS = word_list("everyday-keywords.txt")
_VARIANT = re.compile(r"31[1-5]|80[1-9]|81[1-9]|90[0-24-9]")
"""The rules of planes, schemes and the like, which share many words with the rest and are hardly ever meant."""

_SEARCHED_WORDS = 6
_GOOD_MATCH = 12.0
_EVERYWHERE = 1.5
"""Commoner terms than this, such as "creature" and "spell", are in every question."""

_RARE = 3.0
"""Commoner words than this are in too many rules to tell them apart, and make the search slow."""


@dataclass(frozen=True, slots=True)
class Topic:
    """A rule, and the cases in which it matters: the notions that make each case, and how much it counts."""

    rule: Citation
    cases: list[tuple[frozenset[str], float]]


def _topic(number: str, anchor: str, *columns: str) -> Topic:
    strengths = zip(columns, (SURELY, PROBABLY, POSSIBLY), strict=False)
    cases = [(frozenset(case.split("&")), weight) for cell, weight in strengths for case in cell.split(", ") if case]
    return Topic(Citation(number, anchor), cases)


TOPICS = [_topic(*row) for row in table("topics.tsv")]


def likely_rules(matter: Matter, quotes: list[Quote], reader: Reader, *, search: bool) -> list[str]:
    """Rule numbers, the likeliest first. Evidence for a rule's subrules adds up, and the best of them stands for it."""
    scores: dict[str, dict[str, float]] = {}
    for number, score in (
        *_by_topic(matter, quotes, reader),
        *_by_keyword(matter, reader),
        *((*_by_glossary(matter, reader), *_by_search(matter, reader)) if search else ()),
    ):
        family = scores.setdefault(parent(number), {})
        family[number] = family.get(number, 0) + score
    ranked = sorted(scores.values(), key=lambda family: -sum(family.values()))
    return [max(family, key=family.__getitem__) for family in ranked]


def _by_topic(matter: Matter, quotes: list[Quote], reader: Reader) -> Iterator[tuple[str, float]]:
    on_cards = Counter(notion for prose in matter.cards.values() for notion in prose.notions)
    present = {*matter.whole.notions, *(f"?{notion}" for notion in matter.asked.notions)}
    present |= {f"{notion}*2" for notion, cards in on_cards.items() if cards > 1}
    present |= {f">{notion}" for quote in quotes for notion in reader.printed(quote.comment).notions}
    for topic in TOPICS:
        if met := [weight for notions, weight in topic.cases if notions <= present]:
            # Cases overlap, so all but the strongest count for little.
            yield reader.library.rules.cite(topic.rule), met[0] + sum(met[1:]) / 3


def _by_keyword(matter: Matter, reader: Reader) -> Iterator[tuple[str, float]]:
    """A card is seldom in a question for its flying, and nearly always for its suspend."""
    rules = reader.library.rules
    everyday = {rules.keywords().get(name) for name in _EVERYDAY_KEYWORDS}
    for heading in sorted(matter.whole.keywords):
        is_asked = heading in matter.asked.keywords
        if heading not in everyday:
            is_ability = heading.startswith("702")
            yield f"{heading}a", (SURELY if is_ability else PROBABLY) + PROBABLY * is_asked
        elif is_asked and heading.startswith("702"):
            yield f"{heading}a", PROBABLY


def _by_glossary(matter: Matter, reader: Reader) -> Iterator[tuple[str, float]]:
    """A question that names no card is mostly about the rarest of its terms."""
    for place, term in enumerate([] if matter.cards else terms_in(matter.question, reader)[:3]):
        if term.rarity > _EVERYWHERE:
            yield from ((number, SURELY / (1 + place + at)) for at, number in enumerate(term.rules[:2]))


def _by_search(matter: Matter, reader: Reader) -> Iterator[tuple[str, float]]:
    """With no card to go by, the words are nearly all that there is. Among several, they are mostly story."""
    if len(matter.cards) > 1:
        return
    found = reader.library.rules.matching(any_of(_rarest(matter.asked, reader)), 5)
    for rule, score in found:
        if rule.text != rule.heading and not _VARIANT.match(rule.number):
            yield rule.number, PROBABLY * score / max(found[0][1], _GOOD_MATCH)


def _rarest(prose: Prose, reader: Reader) -> list[str]:
    used = [word for word in prose.words.values() if reader.library.names.usage(word).plain > 2]
    return sorted((word for word in used if reader.rarity(word) > _RARE), key=reader.rarity)[-_SEARCHED_WORDS:]
