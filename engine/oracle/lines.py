"""A face's text as lines of tokens: reminder text and ability words go, and the card's own name becomes "~"."""

import re

from engine.grammar.tokens import Token, keys_of, tokenize
from engine.model.card import Face

_ABILITY_WORDS = """
    adamant addendum alliance battalion bloodrush celebration channel chroma cohort constellation converge
    council's_dilemma coven delirium descend_4 descend_8 disappear domain eerie eminence enrage fateful_hour
    fathomless_descent ferocious flurry formidable grandeur hellbent heroic imprint infusion inspired join_forces
    kinship landfall lieutenant magecraft metalcraft morbid opus pack_tactics paradox parley radiance raid rally
    renew repartee revolt secret_council spell_mastery strive survival sweep tempting_offer threshold undergrowth
    valiant vivid void will_of_the_council
"""
_ABILITY_WORD = re.compile(
    "^(?:" + "|".join(word.replace("_", " ") for word in _ABILITY_WORDS.split()) + ") — ", re.IGNORECASE
)
_REMINDER = re.compile(r" ?\([^()]*\)")


def lines_of(text: str) -> list[str]:
    """One ability a line, so a list of modes is joined to the line that introduces it."""
    text = _REMINDER.sub("", text).replace("\n•", " •")
    return [line for line in map(str.strip, text.split("\n")) if line]


def own_names(face: Face) -> list[str]:
    """201.5c: a legendary card may go by a shortened name. Longest first."""
    names = [face.name]
    if "Legendary" in face.type_line:
        names += [face.name.split(",")[0], re.split(r",| the | of ", face.name)[0]]
    return [name for name in dict.fromkeys(names) if name]


def tokens_of(line: str, names: list[str]) -> list[Token]:
    """The line's tokens. Inside quotation marks the name means the card that grants the ability, which is "^"."""
    label = _ABILITY_WORD.match(line)
    tokens = [token for token in tokenize(line) if not label or token.start >= label.end()]
    for name in names:
        if name in line:
            for match in re.finditer(rf"(?<![\w-])(?<!named ){re.escape(name)}(?![\w-])", line):
                word = "^" if line.count('"', 0, match.start()) % 2 else "~"
                tokens = _merged(tokens, *match.span(), word)
    return _with_stops_outside_quotes(tokens)


def _merged(tokens: list[Token], start: int, end: int, word: str) -> list[Token]:
    inside = [at for at, token in enumerate(tokens) if start <= token.start < end]
    if not inside or tokens[inside[0]].word in ("~", "^"):
        return tokens
    possessive = tokens[inside[-1]].word == "'s" and tokens[inside[-1]].end > end
    return [*tokens[: inside[0]], Token(word, keys_of(word), start, end), *tokens[inside[-1] + 1 - possessive :]]


def _with_stops_outside_quotes(tokens: list[Token]) -> list[Token]:
    """A mark before a closing quotation mark does double duty: it ends the quoted ability and serves the sentence."""
    result: list[Token] = []
    quoted = False
    for token in tokens:
        if token.word == '"' and quoted and result[-1].word != '"':
            stop = token._replace(word=".", keys=keys_of("."))
            mark = [result.pop()] if result[-1].word in (".", ",") else []
            result += [stop, token, *mark]
        else:
            result.append(token)
        quoted ^= token.word == '"'
    return result
