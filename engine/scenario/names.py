"""Which words of a text are the names of players."""

import re

from engine.grammar.matcher import Seed
from engine.grammar.tokens import Token
from engine.model.types import CARD_TYPES, SUBTYPES
from engine.scenario.clauses import STOPS
from engine.scenario.language import vocabulary
from engine.scenario.small_talk import has_any
from engine.scenario.spelling import corrected, is_known

_PLAYERS_VERBS = ("controls", "casts", "plays", "activates")
_PLAYERS_DEED = re.compile(r" ((attacks|blocks) with|(sacrifices|discards|taps|exiles|targets|searches) their) ")
_NO_NAMES = frozenset(
    "he she they it this that who opp opponent op player someone somebody everyone nobody friend then also now ap nap"
    " enemy buddy brother sister wife husband dad mom guy dude and but so next".split()
)
_JOINING = (",", "and", "then", "but", "if", "so", "when")
_DETERMINERS = ("a", "an", "the", "my", "their", "his", "her", "each", "that")
_TYPE_WORDS = SUBTYPES | CARD_TYPES
_HEADS = _TYPE_WORDS | {"token", "card", "spell", "permanent"}
_BEFORE_A_NAME = frozenset(", attacks targeting targets can could does did will would may if after when".split())


def player_names(text: str, tokens: list[Token]) -> dict[str, str]:
    """A word may be a player if nothing else explains its capital, or if it does what only players do."""
    names = {}
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        typed = text[token.start : token.end].partition("'")[0]
        if not token.word.isalpha() or token.word == "i" or not typed.lower().startswith(token.word):
            continue
        is_term = has_any(token, _TYPE_WORDS)
        opens = before is None or before.word in STOPS
        is_named = (
            typed[0].isupper()
            and not is_term
            and (not is_known(token) or not opens and typed.istitle() and len(typed) > 1)
        )
        is_free = typed[0].isupper() and (len(typed) == 1 or token.word not in vocabulary()) or not is_known(token)
        acts = after is not None and after.word in _PLAYERS_VERBS and not (before and before.word in _DETERMINERS)
        is_bare = typed.istitle() and token.word not in _NO_NAMES and not (before and before.word in _DETERMINERS)
        is_a_doer = is_bare and bool(_PLAYERS_DEED.match(text, token.end))
        is_an_aside = typed.islower() and not opens and before is not None and before.word not in _JOINING
        if (is_named or is_a_doer or is_free and acts and not is_an_aside) and corrected(token).word != "opponent":
            names[token.word] = token.word.capitalize()
    return names | _named_like_types(text, tokens) if names else names


def _named_like_types(text: str, tokens: list[Token]) -> dict[str, str]:
    """Among named players, "Angel" is one more if it only ever stands where a name would."""
    places: dict[str, list[bool]] = {}
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        if token.word in SUBTYPES and token.word not in _BEFORE_A_NAME and text[token.start].isupper():
            is_bare = before is None or before.word in STOPS or before.word in _BEFORE_A_NAME
            places.setdefault(token.word, []).append(is_bare and not (after and has_any(after, _HEADS)))
    return {word: word.capitalize() for word, found in places.items() if all(found)}


def name_seeds(tokens: list[Token], names: dict[str, str]) -> list[Seed]:
    found = ((at, names[token.word]) for at, token in enumerate(tokens) if token.word in names)
    return [
        Seed("name", at, at + 1, name, 1) if len(name) > 1 else Seed("name", at, at + 1, f"Player {name}", 6)
        for at, name in found
    ]
