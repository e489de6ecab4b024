"""A clause that only repeats what the card before it does: "I cast Overrun, giving my creatures +3/+3 and trample"."""

import re
from collections.abc import Callable, Iterator, Sequence

from engine.grammar.tokens import Token, tokenize
from engine.model.card import Face
from engine.scenario.clauses import BREAKS
from engine.scenario.small_talk import has_any

_OPENINGS = frozenset(["to", "and", "which", "so", "that", "thus", "thereby"])
_PLAIN = """
    's , a all also and any at be both by can do each everything for from get give grant have her him his i in into it
    its let make me mean my myself of on so that the their them themselves thereby they this thus to turn up us which
    will with he she opponent opp
"""
_PLAIN_WORDS = frozenset(_PLAIN.split())
_POINTING = frozenset(["it", "its", "them", "me", "myself", "him", "her", "his", "their", "my", "opponent", "opp"])
_OPEN = re.compile(r"(?i)\b(if|unless|choose|chooses|chosen|or|as long as|X|up to|any number|whenever|at the)\b|[•:—]")
_NUMERALS = dict(zip("one two three four five six seven eight nine ten".split(), map(str, range(1, 11)), strict=True))
_A_PLAYERS_DEED = re.compile(r"(, )?(which|that) (i|he|she|they|(my )?(opponent|opp)) (?!can )")
_REMINDER = re.compile(r"\(.*?\)")
_FURTHEST_FROM_THE_CARD = 4


def without_an_echo(tokens: list[Token], face_of: Callable[[Token], Face | None]) -> Iterator[list[Token]]:
    """The longest first. It ends where a clause could."""
    for at, face in enumerate(map(face_of, tokens)):
        lines = _sure_lines(face) if face else []
        is_a_spell = face is not None and bool(re.search("Instant|Sorcery", face.type_line))
        for start in range(at + 1, min(at + 2 + _FURTHEST_FROM_THE_CARD, len(tokens))) if lines else ():
            if tokens[start].word == "<card>":
                break
            if _opens(tokens[start]):
                ends = (end for end in range(len(tokens), start + 2, -1) if _closes(tokens, end))
                if end := next(
                    (end for end in ends if any(_repeats(tokens[start:end], it, is_a_spell) for it in lines)), None
                ):
                    yield tokens[:start] + tokens[end + (tokens[start].word == "‹") :]


def _sure_lines(face: Face) -> list[str]:
    """Those that leave nothing open, for an echo of another would tell how it went."""
    text = _REMINDER.sub("", face.text or "")
    return [] if "•" in text else [line for line in text.splitlines() if not _OPEN.search(line)]


def _opens(token: Token) -> bool:
    return token.word in _OPENINGS or token.word in BREAKS or token.word.endswith("ing")


def _closes(tokens: list[Token], end: int) -> bool:
    return end == len(tokens) or tokens[end].word in (*BREAKS, "and", "but", "then")


def _repeats(clause: Sequence[Token], line: str, is_a_spell: bool) -> bool:
    """Where the line has a target, a word that points at something could be the choice. What follows a permanent
    that merely allows or affects a deed may be that deed.
    """
    is_an_effect = is_a_spell or line.startswith("When")
    printed = {_NUMERALS.get(key, key) for token in tokenize(line) for key, _ in token.keys}
    if re.search(r"(?i)\btarget\b", line) and any(token.word in _POINTING for token in clause):
        return False
    words = {token.word for token in clause}
    if _A_PLAYERS_DEED.match(" ".join(token.word for token in clause)):
        return False
    if clause[0].word in ("and", ",") and not is_an_effect and words.isdisjoint(("letting", "lets", "which", "giving")):
        return False
    telling = [token for token in clause if not has_any(token, _PLAIN_WORDS) and token.word not in BREAKS]
    is_printed = all(any(_NUMERALS.get(key, key) in printed for key, _ in token.keys) for token in telling)
    return is_printed and bool(telling) and not re.match(r"When(?! .{0,40} enters)", line)
