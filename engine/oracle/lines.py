"""A face's text as lines of tokens: reminder text and italic labels go, and the card's own name becomes "~"."""

import re

from engine.grammar.tokens import Token, keys_of, tokenize
from engine.model.card import Face
from engine.model.mana import COLORS
from engine.model.types import SUBTYPES

_LONG_ABILITY_WORD = (
    "Council's dilemma|Fateful hour|Fathomless descent|Join forces|Pack tactics|Secret council|Spell mastery|"
    "Tempting offer|Will of the council"
)
_TITLE = r"(?:\.\.\. )?(?:[A-Z][\w'’.,!?-]*|[\d,]+(?= [A-Z]))(?: (?:[A-Z\d.][\w'’.,!?-]*|[a-z]{1,4}(?= )))*"
_NOT_A_LABEL = r"(?:[IVX]+(?:, [IVX]+)*|Boast|Companion|Exhaust|Forecast|Power-up|Prize|Solved|Visit|Choose \w+) —"
_LABEL = re.compile(
    r"(?:^|(?<=• )|(?<=[IV] — )|(?<=\| ))"
    rf"(?!{_NOT_A_LABEL})(?:{_LONG_ABILITY_WORD}|{_TITLE}) — (?!•)"
)
"""An ability word or a flavour word (207.2c, d). Keywords that are written in the same way are no labels."""

_ANCHOR_WORDS = re.compile(r"choose (\w+) or \w+\. • \1 — ")
_PARTNER = "Partner with "
_REMINDER = re.compile(r" ?\([^()]*\)")
_MODE = re.compile(r"\n(?=•|\+ \{|(?:\{P\})+ —)")
_SIZE = re.compile(r"\n(?=[\d*]+/[\d*]+$)", re.MULTILINE)
_RESULT = re.compile(r"\n(?=\d+(?:[—–-]\d+|\+| or \w+)? \| )")
_NONZERO_X = re.compile(r"(?<=[a-z]\.) (?=X can't be 0\.$)", re.MULTILINE)
_STATION = re.compile(r"^(\d+\+ \|) ", re.MULTILINE)
_INNER_QUOTES = re.compile(r"(?<= )'(.+?[.,])'(?=[\" ]|$)")
_NAME = r"[A-Z][\w'’-]*(?:,?(?: (?:of|the|to|from|in|for))* [A-Z][\w'’-]*)*"
_GIVEN_NAME = re.compile(rf"(?<= named )({_NAME})(?: (?:or|and) ({_NAME})(?=[,.]))?|(?<=[Cc]reate )({_NAME})(?=, an? )")
"""The name of some card or token, which becomes one token between guillemets."""

# In "a Gideon planeswalker" and "a card named Gideon Jura", the name does not stand for the card itself.
_NAME_STARTS = re.compile(
    r"(?<![\w-])(?<!named )(?<!\ba )(?<!\ban )(?:(?<!target )|(?<=that target ))(?<!other )(?<!each )"
)
_NAME_ENDS = re.compile(r"(?![\w-]| planeswalker| card\b| token\b| creature with)")
_LOYALTY_COST = re.compile(r"\[([+−]?(?:\d+|X))\]")


def lines_of(text: str) -> list[str]:
    """One ability a line: modes and a die's results join what introduces them, and a band's head stands alone."""
    text = _REMINDER.sub("", text)
    text = _STATION.sub(r"\1\n", text) if re.search("^Station", text, re.MULTILINE) else _RESULT.sub(" ", text)
    text = _NONZERO_X.sub("\n", text) if ":" not in text else text
    text = _SIZE.sub(" ", _MODE.sub(" ", text))
    return [line for line in map(str.strip, text.split("\n")) if line]


def own_names(face: Face) -> list[str]:
    """201.5c: a legendary card may go by a shortened name. Longest first."""
    names = [face.name]
    if "Legendary" in face.type_line:
        names += [face.name.split(",")[0], re.split(r",| the | of ", face.name)[0]]
        if face.power is not None or face.loyalty is not None:
            words = names[-1].split()
            names += [" ".join(words[:end]) for end in range(len(words) - 1, 0, -1) if _is_personal(words[:end], face)]
    return [name for name in dict.fromkeys(names) if name]


def _is_personal(words: list[str], face: Face) -> bool:
    """Whether the first words of a name could not be taken for a type or a colour, as "Sliver" or "Black" could."""
    word = " ".join(words).lower()
    is_type = word in SUBTYPES and face.loyalty is None
    return not is_type and word not in (*COLORS.values(), "the", "a")


def tokens_of(line: str, names: list[str]) -> list[Token]:
    """The line's tokens. Inside quotation marks the name means the card that grants the ability, which is "^"."""
    line = _INNER_QUOTES.sub(r'"\1"', line) if " '" in line else line
    tokens = tokenize(_LOYALTY_COST.sub(r" \1 ", line) if "[" in line else line)
    if " — " in line and not _ANCHOR_WORDS.search(line):
        labels = [match.span() for match in _LABEL.finditer(line)]
        tokens = [token for token in tokens if not any(start <= token.start < end for start, end in labels)]
    if line.startswith(_PARTNER):
        return _merged(tokens, len(_PARTNER), len(line), f"«{line.removeprefix(_PARTNER)}»")
    if " named " in line or "reate " in line:
        for match in _GIVEN_NAME.finditer(line):
            for group in (group for group in (1, 2, 3) if match[group]):
                tokens = _merged(tokens, *match.span(group), f"«{match[group]}»")
            tokens = _with_token_name(tokens, line, match[3]) if match[3] else tokens
    for name in names:
        for start in [token.start for token in tokens if line.startswith(name, token.start)]:
            if _NAME_STARTS.match(line, start) and _NAME_ENDS.match(line, start + len(name)):
                tokens = _merged(tokens, start, start + len(name), "^" if line.count('"', 0, start) % 2 else "~")
    return _with_stops_outside_quotes(tokens, line) if '"' in line else tokens


def _with_token_name(tokens: list[Token], line: str, name: str) -> list[Token]:
    """A token that has been given a name goes by it afterwards, and in its own abilities."""
    for match in re.finditer(r'(?<=\. |.")' + re.escape(name), line):
        tokens = _merged(tokens, *match.span(), "~" if line.count('"', 0, match.start()) % 2 else f"«{name}»")
    return tokens


def _merged(tokens: list[Token], start: int, end: int, word: str) -> list[Token]:
    inside = [at for at, token in enumerate(tokens) if start <= token.start < end]
    if not inside or tokens[inside[0]].word[0] in "~^«":
        return tokens
    possessive = tokens[inside[-1]].word == "'s" and tokens[inside[-1]].end > end
    return [*tokens[: inside[0]], Token(word, ((word, 0),), start, end), *tokens[inside[-1] + 1 - possessive :]]


def _with_stops_outside_quotes(tokens: list[Token], line: str) -> list[Token]:
    """A mark before a closing quotation mark does double duty: it ends the quoted ability and serves the sentence."""
    result: list[Token] = []
    for token in tokens:
        if token.word == '"' and result and line[token.start - 1] not in " —":
            stop = token._replace(word=".", keys=keys_of("."))
            mark = [result.pop()] if result[-1].word in (".", ",") else []
            result += [stop, token, *mark]
        else:
            result.append(token)
    return result
