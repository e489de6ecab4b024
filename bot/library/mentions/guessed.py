"""Names that are not in the index as they were typed: misspelt ones, and one telling part of a longer one."""

from collections.abc import Iterator

from bot.library.mentions.found import Found
from bot.library.mentions.passage import GAME_TERMS, WELL_KNOWN, Passage
from bot.library.mentions.spelt_out import MOST_CANDIDATES
from bot.library.names import Kind, Name, foremost
from bot.library.search import STOP_WORDS
from bot.library.spelling import key

LONGEST = 5
MOST_SUSPECTS = 60
"""Bounds the work on a text that is all nonsense."""


def misspellings(passage: Passage, found: list[Found]) -> Iterator[Found]:
    """A name of several words is found from whichever of its ends is spelt right."""
    taken = _taken(
        passage, [one for one in found if one.certain and " " in one.names[0].key and one.names[0].kind != Kind.SHORT]
    )
    named = _taken(passage, [one for one in found if one.certain])
    suspects = [
        index
        for index in passage.outside_brackets
        if index not in taken and (passage.is_proper(index) or not passage.is_ordinary(passage.words[index].bare))
    ][:MOST_SUSPECTS]
    windows = {
        (first, last)
        for index in suspects
        for first in range(max(0, index - LONGEST + 1), index + 1)
        if passage.folded(first) not in STOP_WORDS
        for last in range(max(index, first + 1), min(first + LONGEST, len(passage.words)))
    }
    free = set(passage.outside_brackets)
    for first, last in sorted(windows):
        if {first, last} <= free and not {first, last} <= taken and (one := _misspelt_phrase(passage, first, last)):
            yield one
    for index in suspects:
        if index not in named and (one := _misspelt_word(passage, index)):
            yield one


def _misspelt_phrase(passage: Passage, first: int, last: int) -> Found | None:
    head, tail = passage.words[first], passage.words[last]
    if tail.bare in STOP_WORDS or (tail.capital and not head.capital):
        return None
    typed = passage.key(first, last)
    if len(typed) < 7 or not passage.runs_on(first, last, ",") or passage.names.exact(typed):
        return None
    if typed in GAME_TERMS:
        return None
    keys = {*passage.names.starting_with(head.folded), *passage.names.ending_with(tail.bare)}
    names = passage.names.nearest(typed, sorted(keys), 1 if len(typed) < 12 else 2)
    if not names or names[0].kind > Kind.FACE:
        return None
    wrong = [word for word in typed.split() if word not in names[0].key.split()]
    # Without this, "Shock on" would be a slip for any name that it begins.
    if typed.startswith(f"{names[0].key} ") or typed.endswith(f" {names[0].key}"):
        return None
    is_titled = head.capital and tail.capital and not (passage.is_player(first) and head.bare != head.folded)
    if all(passage.is_ordinary(word) or passage.is_type(word) for word in wrong):
        is_kind = passage.is_generic(last - 1) or passage.is_generic(last)
        if not is_titled or is_kind:
            return None
        return Found(head.start, tail.bare_end, names, passage.is_cued(first), misspelt=True)
    return Found(head.start, tail.bare_end, names, is_titled or not passage.minds_capitals, misspelt=True)


def _misspelt_word(passage: Passage, index: int) -> Found | None:
    word = passage.words[index]
    if len(word.bare) < 5 or any(passage.names.usage(word.bare)) or not _may_name(passage, index):
        return None
    names = passage.names.misspelt(word.bare, 1 if len(word.bare) < 9 else 2)
    if not names or passage.is_ordinary(names[0].key):
        return None
    certain = passage.is_cued(index) or (len(word.bare) >= 9 and (word.capital or not passage.minds_capitals))
    # A capitalised word that nothing marks as a card is far more often a player.
    if word.capital and not certain:
        return None
    return Found(word.start, word.bare_end, names[:MOST_CANDIDATES], certain, misspelt=True)


def fragments(passage: Passage, found: list[Found]) -> Iterator[Found]:
    """The start or the last word of a name, where it is no ordinary word: "bloodbraid", "Sword of Feast"."""
    if not passage.names.whole_pool:
        return
    taken = _taken(passage, [one for one in found if one.certain or not one.misspelt])
    for first in passage.outside_brackets:
        if first in taken or not (passage.is_proper(first) or _may_name(passage, first)):
            continue
        for last in reversed(range(first, first + LONGEST)):
            if last not in taken and passage.runs_on(first, last) and (names := _having(passage, first, last)):
                if (certain := _fragment(passage, first, last, names)) is not None:
                    yield Found(passage.words[first].start, passage.words[last].bare_end, names, certain)
                break


def _fragment(passage: Passage, first: int, last: int, names: list[Name]) -> bool | None:
    """Whether a fragment is certain. Beside another capitalised word it is part of some name that we do not have."""
    beside = (passage.runs_on(last, last + 1) and passage.is_proper(last + 1)) or (
        first > 0 and passage.runs_on(first - 1, first) and passage.is_proper(first - 1) and not passage.is_cued(first)
    )
    if beside or passage.is_generic(last) or passage.key(first, last) in GAME_TERMS:
        return None
    if passage.is_cast(first) or (passage.is_proper(first) and (passage.is_cued(first) or first < last)):
        return True
    if "[[" in passage.text and not passage.words[first].capital and names[0].popularity > WELL_KNOWN:
        return None
    return False if passage.is_cued(first) or passage.is_definite(first) or names[0].popularity <= WELL_KNOWN else None


def _having(passage: Passage, first: int, last: int) -> list[Name]:
    typed, words = passage.key(first, last), passage.words[first : last + 1]
    if words[-1].bare in STOP_WORDS or words[0].folded in STOP_WORDS:
        return []
    if not any(_may_name(passage, index) for index in range(first, last + 1)) and not (
        first < last and words[-1].capital and not all(passage.is_type(word.bare) for word in words)
    ):
        return []
    keys = [name for name in passage.names.starting_with(words[0].folded) if name.startswith(f"{typed} ")]
    keys += [name for name in passage.names.ending_with(words[-1].bare) if name.endswith(f" {typed}")]
    names = [name for found in keys for name in passage.names.exact(found) if name.kind <= Kind.FACE]
    names = foremost(name._replace(key=key(typed), kind=Kind.SHORT) for name in names)
    return names if len(names) <= MOST_CANDIDATES else []


def _may_name(passage: Passage, index: int) -> bool:
    """Whether a word has no other explanation."""
    word = passage.words[index]
    explained = passage.is_ordinary(word.bare) or passage.is_type(word.bare) or passage.is_player(index)
    return len(word.bare) > 3 and not explained and (word.capital or not passage.minds_capitals)


def _taken(passage: Passage, found: list[Found]) -> set[int]:
    """The words that these names hold."""
    places = {place for one in found for place in range(one.start, one.end)}
    return {index for index, word in enumerate(passage.words) if word.start in places}
