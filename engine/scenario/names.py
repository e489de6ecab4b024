"""Which words of a text are the names of players."""

import re

from engine.grammar.matcher import Seed
from engine.grammar.tokens import Token
from engine.model.types import CARD_TYPES, SUBTYPES
from engine.scenario.clauses import STOPS
from engine.scenario.language import vocabulary
from engine.scenario.paraphrasing import paraphrased_words
from engine.scenario.small_talk import has_any
from engine.scenario.spelling import corrected, is_known
from engine.scenario.talk_words import GAME_WORDS, SMALL_WORDS

_PLAYERS_VERBS = ("controls", "casts", "plays", "activates")
_PLAYERS_DEED = re.compile(r" ((attacks|blocks) with|(sacrifices|discards|taps|exiles|targets|searches) their) ")
_NO_NAMES = frozenset(
    "he she they it this that who opp opponent op player someone somebody everyone nobody friend then also now ap nap"
    " enemy buddy brother sister wife husband dad mom guy dude and but so next".split()
)
_JOINING = (",", "and", "then", "but", "if", "so", "when")
_DETERMINERS = ("a", "an", "the", "my", "their", "his", "her", "each", "that")
_TYPE_WORDS = SUBTYPES | CARD_TYPES
_OPENING_MARKS = ('"', "‹", ":")
_LETTERS = ("B", "C", "D")
_HEADS = _TYPE_WORDS | {"token", "card", "spell", "permanent"}
_BEFORE_A_NAME = frozenset(", attacks targeting targets can could does did will would may if after when".split())


def player_names(text: str, tokens: list[Token], legends: set[str]) -> dict[str, str]:
    """A word may be a player if nothing else explains its capital, or if it does what only players do."""
    names = {}
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        typed = text[token.start : token.end].partition("'")[0]
        if not token.word.isalpha() or token.word == "i" or not typed.lower().startswith(token.word):
            continue
        opens = before is None or before.word in (*STOPS, *_OPENING_MARKS) or "\n" in text[before.end : token.start]
        is_an_aside = typed.islower() and not opens and before is not None and before.word not in _JOINING
        is_bare = not (is_an_aside or before and before.word in _DETERMINERS)
        is_unexplained = token.word not in legends and _has_a_capital_for_nothing(typed, token, opens)
        is_a_player = is_unexplained or is_bare and _acts(typed, token, after, text)
        if is_a_player and corrected(token).word != "opponent":
            names[token.word] = token.word.capitalize()
    return names | _named_like_types(text, tokens) | _lettered(text, tokens, names) if names else names


def _has_a_capital_for_nothing(typed: str, token: Token, opens: bool) -> bool:
    """Players give one to the game's own terms too, as in "its Cascade ability"."""
    if not typed[0].isupper() or has_any(token, _TYPE_WORDS) or token.word in GAME_WORDS or token.word in _NO_NAMES:
        return False
    is_english = is_known(token) or token.word in paraphrased_words()
    return not is_english or not opens and typed.istitle() and len(typed) > 1 and token.word not in SMALL_WORDS


def _acts(typed: str, token: Token, after: Token | None, text: str) -> bool:
    is_free = typed[0].isupper() and (len(typed) == 1 or token.word not in vocabulary()) or not is_known(token)
    if is_free and after and after.word in _PLAYERS_VERBS:
        return True
    return typed.istitle() and token.word not in _NO_NAMES and bool(_PLAYERS_DEED.match(text, token.end))


def _lettered(text: str, tokens: list[Token], names: dict[str, str]) -> dict[str, str]:
    """Where A is a player, so is B."""
    letters = (token.word for token in tokens if text[token.start : token.end] in _LETTERS)
    return {word: word.upper() for word in letters} if any(len(name) == 1 for name in names) else {}


def _named_like_types(text: str, tokens: list[Token]) -> dict[str, str]:
    """Among named players, "Angel" is one more if it only ever stands where a name would."""
    places: dict[str, list[bool]] = {}
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        asks = token.word == "will" and (before is None or before.word in STOPS)
        if token.word in SUBTYPES and not asks and text[token.start].isupper():
            is_bare = before is None or before.word in STOPS or before.word in _BEFORE_A_NAME
            places.setdefault(token.word, []).append(is_bare and not (after and has_any(after, _HEADS)))
    return {word: word.capitalize() for word, found in places.items() if all(found)}


def name_seeds(tokens: list[Token], names: dict[str, str]) -> list[Seed]:
    found = ((at, names[token.word]) for at, token in enumerate(tokens) if token.word in names)
    return [
        Seed("name", at, at + 1, name, 1) if len(name) > 1 else Seed("name", at, at + 1, f"Player {name}", 6)
        for at, name in found
    ]
