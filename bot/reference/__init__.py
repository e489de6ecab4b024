"""The official words that go with a Ruling: quotations under its steps, or reading matter when there is no ruling."""

from functools import lru_cache

from bot.library.library import Library
from bot.library.rulebook import parent
from bot.reference import quotations
from bot.reference.glossary import is_general
from bot.reference.likely_rules import likely_rules
from bot.reference.matter import Matter
from bot.reference.prose import Reader
from bot.reference.tournament import policy_note
from engine.ruling.ruling import Ruling

RULES_SHOWN = 5
GENERAL = (
    "That is a general question, and I rule only on situations. The rules below are the place to read; "
    "for a ruling, say what is on the table and what is done."
)

_reader = lru_cache(maxsize=2)(Reader)


def add_references(ruling: Ruling, question: str, library: Library) -> None:
    reader = _reader(library)
    if not ruling.is_given:
        ruling.cards = list(dict.fromkeys([*ruling.cards, *_surely_named(question, library)]))
    matter = Matter.of(question, ruling.cards, reader)
    if ruling.is_given:
        ruling.rulings = quotations.for_steps(ruling.steps, ruling.verdict, matter, reader)
    else:
        ruling.rulings = quotations.for_reading(matter, reader)
    ruling.rules = _topped_up(ruling.rules, likely_rules(matter, ruling.rulings, reader, search=not ruling.is_given))
    if not ruling.is_given:
        rules = filter(None, map(library.rules.rule, ruling.rules))
        ruling.topics = list(dict.fromkeys(rule.heading for rule in rules))
    if ruling.unread and not ruling.ambiguities and is_general(matter, reader):
        ruling.verdict = GENERAL
    if note := policy_note(question, library):
        ruling.notes.append(note)


def _surely_named(question: str, library: Library) -> list[str]:
    sure = (mention for mention in library.mentions(question) if mention.certain and len(mention.candidates) == 1)
    return [mention.candidates[0][0].name for mention in sure]


def _topped_up(cited: list[str], likely: list[str]) -> list[str]:
    """A subrule whose sibling is there already adds little, so it waits until five different rules are shown."""
    firsts = {parent(number): number for number in reversed(cited)}
    distinct = [number for number in cited if number in firsts.values()]
    further = [number for number in likely if parent(number) not in firsts][: max(0, RULES_SHOWN - len(distinct))]
    return list(dict.fromkeys([*distinct, *further, *cited]))
