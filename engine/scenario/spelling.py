"""Chat shorthand and slips of the finger, put into the words that the grammar has."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache

from engine.grammar.tokens import Token, keys_of
from engine.model.types import CARD_TYPES, SUBTYPES, SUPERTYPES
from engine.oracle.definitions import KEYWORDS
from engine.scenario.language import vocabulary
from engine.scenario.talk_words import CUES, SMALL_WORDS

_SHORTHAND = {
    "im": "i am", "ive": "i have", "hes": "he 's", "shes": "she 's", "theyre": "they are", "theyve": "they have",
    "youre": "you are", "whats": "what 's", "thats": "that 's", "theres": "there 's", "whos": "who 's",
    "wheres": "where 's", "heres": "here 's", "ur": "your", "&": "and", "thier": "their", "em": "them",
    "gonna": "going to", "wanna": "want to", "gotta": "have to", "thru": "through", "dmg": "damage", "teh": "the",
    "targetting": "targeting", "targetted": "targeted", "bf": "battlefield", "colour": "color", "colours": "colors",
    "colourless": "colorless", "defence": "defense", "pro": "protection from", "cuz": "because", "bc": "because",
    "tho": "though", "til": "until", "till": "until", "idk": "i do not know", "dunno": "do not know",
    "imo": "i think", "imho": "i think", "iirc": "i think", "afaik": "i think", "kinda": "kind of", "sorta": "sort of",
    "coz": "because", "cos": "because", "becuase": "because", "rn": "now", "atm": "now", "nah": "no",
    "nope": "no", "ya": "yeah", "yea": "yeah", "yep": "yeah", "abt": "about", "ppl": "people", "prob": "probably",
    "wat": "what", "wut": "what", "hows": "how 's", "itll": "it will", "eg": "e g", "ie": "i e", "alot": "a lot",
    "(": "‹", ")": "›",
}  # fmt: skip
_IDLE = """
    obviously actually basically literally honestly currently presently unfortunately sadly luckily hypothetically
    theoretically technically essentially lol lmao haha tbh
"""
_TERMS = """
    ability activate attack battlefield commander control counter counterspell creature damage destroy discard equipped
    graveyard library opponent permanent resolve response sacrifice target toughness trigger
"""
_EVERYDAY = """
    about after again attack back because before block blocker bounce card cast choose combat copy could dead deal die
    does double draw enter equip exile fight first flying from gain happen have haste land lethal life lose mana many
    much play power prevent respond return should spell stack still strike survive tapped that their then there they
    second immediately token turn untap upkeep what when where which while with would
"""
_DRAWN_OUT = re.compile("soo+|okk+|umm+|uhh+|ohh+|heyy+|hii+|noo+")
_IDLE_WORDS = frozenset(_IDLE.split())
_NO_NOUNS = ("a", "an", "the", "not", "my", "their", "his", "her", "still", "already", "on", "in", "at", "been", "just")
_SHORTEST_SLIP, _SHORTEST_GUESS = 6, 4


def in_plain_words(tokens: list[Token]) -> list[Token]:
    """Brackets become guillemets, which a template can hold, and "(s)" goes."""
    plurals = {
        at + step
        for at in range(len(tokens))
        if [it.word for it in tokens[at : at + 3]] == ["(", "s", ")"]
        for step in range(3)
    }
    return [
        Token(word, keys_of(word), token.start, token.end) if word != token.word else token
        for at, token in enumerate(tokens)
        if token.word not in _IDLE_WORDS and at not in plurals
        for word in _in_full(token.word, tokens[at + 1].word if at + 1 < len(tokens) else "").split()
    ]


def _in_full(word: str, following: str) -> str:
    if _DRAWN_OUT.fullmatch(word):
        return "".join(dict.fromkeys(word))
    if word == "its" and following in _NO_NOUNS:
        return "it 's"
    is_idle = word == "like" and following.isdecimal() or (word, following) == ("right", "now")
    return "" if is_idle else _SHORTHAND.get(word, word)


def is_known(token: Token) -> bool:
    return any(key in _known_words() for key, _ in token.keys)


def _is_a_word(token: Token) -> bool:
    is_english = any(key in CUES or key in SMALL_WORDS for key, _ in token.keys)
    return not token.word.isalpha() or is_english or is_known(token)


def corrected(token: Token) -> Token:
    """A word that means nothing, but is within a slip of a word of the game, is that word."""
    if len(token.word) < _SHORTEST_SLIP or _is_a_word(token):
        return token
    word = _nearest(token.word)
    return Token(word, keys_of(word), token.start, token.end) if word else token


def guessed(token: Token) -> Token:
    """A bolder correction, for a sentence that can't be read without it: one slip from just one common word."""
    if len(token.word) < _SHORTEST_GUESS or _is_a_word(token):
        return token
    word = _one_slip_away(token.word)
    return Token(word, keys_of(word), token.start, token.end) if word else token


@lru_cache(maxsize=4096)
def _one_slip_away(typed: str) -> str | None:
    alike = (word for word in _common_words() if word[0] == typed[0] and abs(len(word) - len(typed)) < 2)
    words = [word for word in alike if _is_one_slip(typed, word)]
    return words[0] if len(words) == 1 else None


def _is_one_slip(typed: str, word: str) -> bool:
    """Letters swapped, or one dropped or doubled. A wrong letter too often makes another word."""
    swaps = (typed[:at] + typed[at + 1] + typed[at] + typed[at + 2 :] for at in range(1, len(typed) - 1))
    is_short = len(word) > 4 and any(typed == word[:at] + word[at + 1 :] for at in range(1, len(word) - 1))
    return word in swaps or is_short or any(typed == word[: at + 1] + word[at:] for at in range(len(word)))


@cache
def _common_words() -> frozenset[str]:
    bases = [*_EVERYDAY.split(), *_TERMS.split(), *KEYWORDS]
    return frozenset(
        form for it in bases for form in (it, f"{it}s", *(it.removesuffix("e") + end for end in ("ed", "ing")))
    )


@lru_cache(maxsize=4096)
def _nearest(word: str) -> str | None:
    bases = [*_TERMS.split(), *KEYWORDS, *CARD_TYPES]
    forms = [form for it in bases if it[0] == word[0] for form in (it, f"{it}s", f"{it.removesuffix('e')}ed")]
    return next((it for it in get_close_matches(word, forms, 1, 0.85) if abs(len(it) - len(word)) < 2), None)


@cache
def _known_words() -> frozenset[str]:
    return vocabulary() | CARD_TYPES | SUBTYPES | SUPERTYPES
