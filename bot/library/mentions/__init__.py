"""Finds the names of cards in a player's text.

Each kind of name is looked for in turn, the surest first, and a sure name hides whatever lies inside it. A mention is
certain only where the words could hardly be anything else: the grammar can still take up an uncertain one, but it
cannot put down a certain one.
"""

from collections.abc import Callable

from bot.library.mentions.found import Found, settle
from bot.library.mentions.guessed import fragments, misspellings
from bot.library.mentions.passage import Passage
from bot.library.mentions.shortened import shortened
from bot.library.mentions.spelt_out import in_brackets, spelt_out
from bot.library.names import Names
from engine.model.card import Card, Mention


def find_mentions(text: str, names: Names, load: Callable[[int], Card]) -> list[Mention]:
    passage = Passage(text, names, load)
    found = settle([*in_brackets(passage), *spelt_out(passage)])
    found = settle([*found, *misspellings(passage, found)])
    found = shortened(passage, found)
    if guesses := list(fragments(passage, found)):
        found = shortened(passage, settle([*found, *guesses]))
    return [_mention(passage, one) for one in found]


def _mention(passage: Passage, found: Found) -> Mention:
    candidates = tuple((passage.card(name), name.face) for name in found.names)
    return Mention(found.start, found.end, candidates, found.certain, found.misspelt)
