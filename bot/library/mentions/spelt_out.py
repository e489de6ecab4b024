"""Names that are in the index letter for letter, perhaps as a plural or a verb, and names in brackets."""

import re
from collections.abc import Iterator
from functools import lru_cache

from bot.library.mentions.found import Found
from bot.library.mentions.inflections import infinitives, plurals, singulars
from bot.library.mentions.passage import EVERYDAY_WORDS, GAME_TERMS, WELL_KNOWN, Passage
from bot.library.mentions.shadowed import as_players_mean
from bot.library.names import Kind, Name, Names
from bot.library.search import STOP_WORDS
from bot.library.spelling import APOSTROPHES, BRACKETS, key

LONGEST = 12
"""The most words in a name that is found without brackets."""

RARE = 3
"""A word that the rules and rulings use no more often than this is not ordinary English here."""

MOST_CANDIDATES = 25

_ENDING = re.compile(rf"(?:[{APOSTROPHES}-]?(?:e?d|ing)|e?s)\b")
_HOLDING = frozenset("control controls play plays their his her my".split())
_BECOMING = frozenset("is are be become becomes still it its they into for as also both all just now not thats".split())


def in_brackets(passage: Passage) -> Iterator[Found]:
    """Brackets say that it is a name, so any fragment or slip is taken for the nearest one."""
    resolved: dict[str, list[Name]] = {}
    for match in BRACKETS.finditer(passage.text):
        typed = key(match[1].partition("|")[0])
        if typed not in resolved:
            exact = (names for names in map(passage.names.exact, [typed, *singulars(typed)]) if names)
            resolved[typed] = next(exact, []) or passage.names.resolve(typed)
        if names := resolved[typed][:MOST_CANDIDATES]:
            ending = _ENDING.match(passage.text, match.end())
            misspelt = names[0].key not in (typed, *singulars(typed))
            yield Found(match.start(), ending.end() if ending else match.end(), names, True, misspelt)


def spelt_out(passage: Passage) -> Iterator[Found]:
    for first in passage.outside_brackets:
        for last, exact in _matches(passage, first):
            names = as_players_mean(passage, exact, passage.is_proper(first))
            certain = _one_word(passage, first, names[0]) if first == last else _phrase(passage, first, last, names[0])
            if certain is not None:
                start, word = passage.words[first].start, passage.words[last]
                end = word.end if names[0].key.endswith(word.folded) else word.bare_end
                end += _closing_mark(passage, end, names[0])
                if passage.text[start - 1 : start] == "[" and passage.text[end : end + 1] == "]":
                    start, end, certain = start - 1, end + 1, True
                yield Found(start, end, names[:MOST_CANDIDATES], certain)


def _closing_mark(passage: Passage, end: int, name: Name) -> bool:
    """Whether the "!" of a name such as Everybody Lives! follows, and the sentence goes on."""
    return passage.card(name).name.endswith("!") and bool(re.match(r"!(,| [a-z]|[.?])", passage.text[end : end + 3]))


def _matches(passage: Passage, first: int) -> Iterator[tuple[int, list[Name]]]:
    """The names that begin at this word, each with its last word. Either end may be inflected, but not both."""
    word = passage.words[first]
    if names := _inflected(passage, "", first):
        yield first, names
    for head, beginnings in _heads(passage.names, word.folded):
        so_far = f"{head} "
        for last in range(first + 1, min(first + LONGEST, len(passage.words))):
            # No ending changes a word's first letter.
            if so_far + passage.words[last].folded[:1] not in beginnings:
                break
            if head == word.folded:
                names = _inflected(passage, so_far, last)
            else:
                names = passage.names.exact(so_far + passage.words[last].bare)
            if (
                names
                and _punctuated_alike(passage, first, last, names[0])
                and not _is_an_article(passage, first, names)
            ):
                yield last, names
            so_far += f"{passage.words[last].folded} "


@lru_cache(maxsize=2048)
def _heads(names: Names, word: str) -> list[tuple[str, set[str]]]:
    """The forms of a word that longer names begin with."""
    return [(it, found) for it in (word, *singulars(word), *infinitives(word)) if (found := names.beginnings(it))]


def _is_an_article(passage: Passage, first: int, names: list[Name]) -> bool:
    """ "A Blood Artist" is not the rebalanced A-Blood Artist."""
    return passage.card(names[0]).name.startswith("A-") and passage.words[first + 1].gap != "-"


def _inflected(passage: Passage, before: str, last: int) -> list[Name]:
    word = passage.words[last]
    as_a_noun, as_verbs = _spelt(passage.names, before, word.bare, word.folded)
    for names in as_verbs:
        # Any card can be a verb to a writer who gives it a capital; otherwise only a spell is.
        if passage.is_proper(last) or re.search("Instant|Sorcery", passage.type_line(names[0])):
            return names
    return as_a_noun


@lru_cache(maxsize=2048)
def _spelt(names: Names, before: str, bare: str, folded: str) -> tuple[list[Name], list[list[Name]]]:
    """The cards that the words name as a noun or, if there are none, as each verb that they may be."""
    for form in (bare, folded, *singulars(bare), *(plurals(bare) if before else ())):
        if found := names.exact(before + form):
            return found, []
    verbs = ([it for it in names.exact(before + form) if it.kind != Kind.SHORT] for form in infinitives(folded))
    return [], list(filter(None, verbs))


def _punctuated_alike(passage: Passage, first: int, last: int, name: Name) -> bool:
    """A comma ends a name, unless the name has one. Legends are given commas that they lack."""
    if passage.runs_on(first, last):
        return True
    legend = "," if "Legendary" in passage.type_line(name) else ""
    return passage.runs_on(first, last, re.sub(r"[\w\s]", "", passage.card(name).name) + legend)


def _phrase(passage: Passage, first: int, last: int, name: Name) -> bool | None:
    """Whether a name of several words is certain, or None if it is surely no name."""
    words = passage.words[first : last + 1]
    typed = passage.key(first, last)
    if passage.is_cast(first):
        return True
    if typed in GAME_TERMS or name.key in GAME_TERMS:
        return False if passage.is_cued(first) and words[0].capital else None
    if all(word.capital for word in words if word.folded not in STOP_WORDS) and words[-1].capital:
        in_passing = not words[0].capital and not passage.is_cued(first) and last == first + 1
        is_type = all(passage.is_type(word.bare) for word in words)
        may_be_tokens = typed != name.key and re.search(r"(?i)\b(tokens?|creat(e|es|ed)|makes?|made)\b", passage.text)
        return not in_passing and not (
            is_type and (may_be_tokens or passage.is_generic(last) or passage.has_size(first))
        )
    if plain := passage.names.usage(typed).plain or typed in EVERYDAY_WORDS:
        return False if plain <= 2 else None
    if not all(passage.is_ordinary(word.bare) or passage.is_type(word.bare) for word in words):
        return True
    if passage.minds_capitals and not words[0].capital:
        return False if passage.is_cued(first) or name.popularity <= WELL_KNOWN else None
    whole_words = typed == name.key and not {words[0].folded, words[-1].folded} & STOP_WORDS
    return whole_words or _well_known(name) or passage.is_cued(first)


def _one_word(passage: Passage, index: int, name: Name) -> bool | None:
    """Whether a name of one word is certain, or None if it is surely no name."""
    word, proper, cued = passage.words[index], passage.is_proper(index), passage.is_cued(index)
    if len(word.bare) < 2 or passage.is_in_term(index):
        return None
    if passage.acts_as_player(index) or "_" in passage.card(name).name and "_" not in passage.text:
        return None  # A name with a blank in it is one word only if the blank is left out.
    if passage.is_cast(index) and word.bare not in STOP_WORDS:
        is_term = passage.is_game_term(word.bare) or passage.is_type(word.bare)
        if (proper and not passage.is_generic(index)) or not is_term:
            return True
        return False if name.kind <= Kind.FACE and word.bare not in GAME_TERMS else None
    if passage.folded(index - 1) in ("attack", "attacks") and not re.search(
        "Planeswalker|Battle|Creature", passage.type_line(name)
    ):
        return None
    if passage.is_player(index):
        return False if word.bare == word.folded and (cued or name.kind == Kind.NICKNAME and not word.capital) else None
    if "Basic" in passage.type_line(name):
        return _is_a_land_card(passage, index)
    if name.kind == Kind.NICKNAME and passage.is_type(name.key):
        return _is_no_tribe(passage, index) or None
    if name.kind == Kind.SHORT:
        return _short_name(passage, index, name)
    if passage.is_game_term(word.bare) or passage.is_game_term(name.key) or passage.is_type(name.key):
        held = passage.folded(index - 1) in _HOLDING or (
            passage.is_listed(index) and not passage.is_game_term(name.key)
        )
        if held and passage.is_type(name.key) and re.match("Instant|Sorcery", passage.type_line(name)):
            return None  # "My Illusion" is a creature, and not half of a split card.
        is_spell = passage.is_cast(index - 1) and passage.is_count(index - 1) and not passage.is_type(name.key)
        return (held or is_spell) and not passage.is_generic(index) if proper else None
    if proper:
        return cued or not name.standing
    return _without_a_capital(passage, index, name)


def _is_no_tribe(passage: Passage, index: int) -> bool:
    """ "My Bears" is one card, unless the text counts them or has other creatures of that type."""
    word = passage.words[index].bare
    others = {it.folded for it in passage.words} & {*singulars(word), "token", "tokens", "all", "are", "type"}
    return passage.is_definite(index) and not others and word.endswith("s")


def _without_a_capital(passage: Passage, index: int, name: Name) -> bool | None:
    """Most names of one word are English too, so what counts is how usual the word is and how well known the card."""
    word = passage.words[index]
    likely = _well_known(name) or passage.is_cued(index)
    if "[[" in passage.text and not likely:
        return None
    if word.bare in EVERYDAY_WORDS or name.key in EVERYDAY_WORDS or passage.names.usage(word.bare).plain > RARE:
        return False if likely or word.bare == name.key and not passage.minds_capitals else None
    if word.capital:
        return likely or word.bare == name.key
    if passage.minds_capitals:
        return name.kind == Kind.NICKNAME if likely or word.bare == name.key else None
    return likely or passage.has_object(index) or (word.bare == name.key and len(name.key) >= 8)


def _well_known(name: Name) -> bool:
    return name.popularity <= WELL_KNOWN or name.kind == Kind.NICKNAME


def _short_name(passage: Passage, index: int, name: Name) -> bool | None:
    """The first word of a legend's name is as often "Captain" as "Teysa". Among named players, it may be one more."""
    typed, proper = passage.words[index].bare, passage.is_proper(index)
    if passage.is_game_term(typed) or passage.is_game_term(name.key):
        return None
    if passage.is_type(name.key) and "Planeswalker" not in passage.type_line(name):
        return None
    called_so = key(passage.card(name).faces[name.face].name.partition(",")[0]) == name.key
    if not called_so and _is_outshone(passage, name):
        return None
    if passage.is_ordinary(typed) or passage.is_ordinary(name.key):
        return False if proper else None
    if passage.names_players and not (passage.is_cued(index) or _well_known(name)):
        return False
    if proper or passage.is_cued(index):
        return proper or _well_known(name)
    return (called_so or _well_known(name)) and (passage.words[index].capital or not passage.minds_capitals)


def _is_outshone(passage: Passage, name: Name) -> bool:
    """ "My mox" is not The Mox Painter, for better known cards that are no legendary creatures have the word too."""
    keys = (*passage.names.starting_with(name.key), *passage.names.ending_with(name.key))
    others = (it for found in keys for it in passage.names.exact(found) if it.kind == Kind.WHOLE)
    is_alone = len(passage.names.exact(name.key)) == 1
    return is_alone and any(it.popularity < name.popularity and not _is_a_person(passage, it) for it in others)


def _is_a_person(passage: Passage, name: Name) -> bool:
    return bool(re.search("Legendary.* (Creature|Planeswalker)", passage.type_line(name)))


def _is_a_land_card(passage: Passage, index: int) -> bool:
    """ "Plays a Forest" is the card, and "is it a Forest?" is the type."""
    lead = index - 1
    while passage.is_count(lead):
        lead -= 1
    is_type = passage.folded(lead) in _BECOMING or passage.is_generic(index) or passage.has_size(index)
    return not is_type and (
        lead < index - 1 or passage.is_cued(index) or passage.is_definite(index) or passage.is_listed(index)
    )
