"""Chooses the official rulings to show: under the steps that they speak of, or as reading matter.

A ruling is a case: "if this and that, then so". It speaks of a step when the game has every circumstance that it
supposes, and it shares enough of the step's own terms. None is better than a stray one.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from operator import or_

from bot.reference.matter import Matter, without_names
from bot.reference.official import Candidate, candidates, is_superseded
from bot.reference.prose import CIRCUMSTANCES, Prose, Reader
from bot.reference.steps import read_steps
from engine.ruling.ruling import Quote, Step

MOST_QUOTES = 3

_CIRCUMSTANCE = 5.0
"""What a shared circumstance counts for: as much as a fairly rare word."""

_STANDING = frozenset({"shield", "indestructible", "loses-abilities"})
"""Circumstances that a permanent brings about just by being there."""

_SUBJECTS = frozenset({"shield", "battle", "aura", "equipment", "token"})
_ENOUGH = 14.0
_ENOUGH_OF_THE_VERDICT = 13.0
_RUNNER_UP = 0.85
_ALIKE = 0.7
_LEAST_SHARE = 0.4
_ASIDE = re.compile(r"\([^)]*\)")
_CONDITIONAL = re.compile(r"\bIf [^.]*")
_SENTENCE = re.compile(r"(?<=\.)\s+(?=[A-Z])")
_ALTERNATIVE = re.compile(r" or (?=(?:has|is|was|if) )")
_SUPPOSITION = re.compile(r"(?:If|When|Once|As|In)\b[^,]*(?:, if [^,]*)?")
_IS_PREVENTED = re.compile(r"\b(?:is|will be) prevented")
_SEVERAL = r"(?:two|three|four|[2-9]|both|second|another|multiple)"
_TWISTS = {
    r"(?:more than one|two|multiple) it": rf"{_SEVERAL} it",
    r"\b(?:multiple|two \w+ tokens)\b": rf"\b{_SEVERAL}\b",
    r"\bitself\b": r"\b(?:itself|own)\b",
    r"\byou (?:don.t|choose not)": r"n.t\b|\bno\b|\bnot\b|\bfail",
    r"\bdelayed\b": r"\b(?:delayed|end step|end of)\b",
    r"\bit is (?:destroyed|sacrificed|exiled)": r"(?:destroy|sacrific|exil|kill)\w* it",
}
"""What a ruling may suppose that no step would show, and the sign of it in a question. A card's name is "it"."""


def for_steps(steps: list[Step], verdict: str, matter: Matter, reader: Reader) -> list[Quote]:
    """The best first, each under the step that it fits best. None is shown that is much weaker than the first."""
    told = read_steps(steps, matter, reader)
    game = reduce(or_, told, matter.asked)
    reason = reader.read(without_names(verdict, list(matter.cards)))
    point = reason | matter.asked
    present = (game.notions | _said_by_cards(steps, matter, reader)) & CIRCUMSTANCES
    known = game | matter.whole
    scored = []
    for candidate in candidates(matter, " ".join([matter.question, *(step.text for step in steps)]), reader.library):
        said = reader.printed(_unnamed(candidate))
        if _overlap(said, reason, reader) < _ENOUGH_OF_THE_VERDICT and not _is_charted(candidate, reader):
            continue
        if "unpreventable" in present - said.notions and _IS_PREVENTED.search(candidate.ruling.comment):
            continue
        fits = [_overlap(said, prose, reader) for prose in told]
        is_of_this_game = any(fits) and not _supposes_more(candidate, known, matter, reader)
        if is_of_this_game and _is_the_case(candidate, present, set(known.words), reader):
            score = (max(fits) + _overlap(said, point, reader)) / 2 + _CIRCUMSTANCE * len(said.notions & present)
            score *= _aptness(candidate, game, present, matter, reader)
            scored.append((score, candidate, fits.index(max(fits))))
    least = max([_ENOUGH, *(_RUNNER_UP * score for score, one, _ in scored if not is_superseded(one.ruling))])
    return _best((one for one in scored if one[0] >= (_ENOUGH / 2 if _is_charted(one[1], reader) else least)), reader)


def _supposes_more(candidate: Candidate, known: Prose, matter: Matter, reader: Reader) -> bool:
    """It opens on a keyword ability that nothing here has, or on a twist that the question does not give."""
    opening = _opening(candidate)
    lacking = (reader.printed(case).keywords - known.keywords for case in _ALTERNATIVE.split(opening))
    if all(any(it.startswith("702") for it in keywords) for keywords in lacking):
        return True
    premise = supposed[0] if (supposed := _SUPPOSITION.match(opening)) else ""
    return any(re.search(twist, premise) and not re.search(sign, matter.question) for twist, sign in _TWISTS.items())


def _opening(candidate: Candidate) -> str:
    return _SENTENCE.split(_ASIDE.sub("", _unnamed(candidate)), maxsplit=1)[0]


def _is_charted(candidate: Candidate, reader: Reader) -> bool:
    """The circumstances of shield counters and battles are all known, so one whose case is met needs little more."""
    return not reader.printed(_unnamed(candidate)).notions.isdisjoint(("shield", "battle"))


def _aptness(candidate: Candidate, game: Prose, present: frozenset[str], matter: Matter, reader: Reader) -> float:
    """The share of its opening that the game bears out. A word that is only on a card counts for half."""
    opening = reader.printed(_opening(candidate))
    shares = [
        (reader.rarity(word), 1 if root in game.words else 0.5 if root in matter.whole.words else 0)
        for root, word in opening.words.items()
    ]
    shares += [(_CIRCUMSTANCE, notion in present) for notion in opening.notions & CIRCUMSTANCES]
    return sum(weight * share for weight, share in shares) / (sum(weight for weight, _ in shares) or 1)


def for_reading(matter: Matter, reader: Reader) -> list[Quote]:
    """A card's ruling is likely to settle a question when it has the question's words, or those of another card."""
    scored = []
    for candidate in candidates(matter, matter.question, reader.library):
        said = reader.printed(_unnamed(candidate))
        others = [prose for card, prose in matter.cards.items() if card.faces[0].name != candidate.card]
        named = sum(card.faces[0].name in _unnamed(candidate) for card in matter.cards)
        score = _overlap(said, matter.asked, reader) + sum(_overlap(said, other, reader) for other in others) / 2
        # A long ruling has more words to share by chance.
        score = (score + 4 * _CIRCUMSTANCE * named) / (1 + len(said.words) / 60)
        if score >= (_ENOUGH / 2 if candidate.borrowed else 0):
            scored.append((score, candidate, None))
    return _best(scored, reader)


def _best(scored: Iterable[tuple[float, Candidate, int | None]], reader: Reader) -> list[Quote]:
    """Of two that say much the same, only the better."""
    quotes: list[Quote] = []
    for _, candidate, step in sorted(scored, key=lambda one: -one[0]):
        said = reader.printed(candidate.ruling.comment)
        is_said = any(_are_alike(said, reader.printed(it.comment)) for it in quotes)
        if not (is_said or is_superseded(candidate.ruling)):
            quotes.append(candidate.quote(step))
        if len(quotes) == MOST_QUOTES:
            break
    return quotes


def _are_alike(one: Prose, other: Prose) -> bool:
    is_one_case = CIRCUMSTANCES.isdisjoint(one.notions ^ other.notions)
    return is_one_case and len(one.words.keys() & other.words.keys()) > _ALIKE * min(len(one.words), len(other.words))


def _unnamed(candidate: Candidate) -> str:
    return candidate.ruling.comment.replace(candidate.card, "it")


def _overlap(said: Prose, other: Prose, reader: Reader) -> float:
    words = sum(reader.rarity(said.words[shared]) for shared in sorted(said.words.keys() & other.words.keys()))
    notions = said.notions & other.notions
    return words + len(notions) + _CIRCUMSTANCE * len(notions & CIRCUMSTANCES)


def _said_by_cards(steps: list[Step], matter: Matter, reader: Reader) -> set[str]:
    """An instant or sorcery is in a question to be cast, so all that it says without an "if" is part of the game."""
    said: set[str] = set()
    for card in matter.cards:
        for face in [face for face in card.faces if any(face.name in step.text for step in steps)] or card.faces[:1]:
            if re.search("Instant|Sorcery", face.type_line):
                said |= reader.face(replace(face, text=_CONDITIONAL.sub("", face.text or ""))).notions
            else:
                said |= reader.face(face).notions & _STANDING
    return said


def _is_the_case(candidate: Candidate, present: frozenset[str], vocabulary: set[str], reader: Reader) -> bool:
    """The game has each circumstance that the ruling supposes, and a fair share of the words that it does so in."""
    for premise in map(reader.printed, _premises(_unnamed(candidate), reader)):
        supposed = premise.notions & CIRCUMSTANCES
        weights = {root: reader.rarity(word) for root, word in premise.words.items()}
        met = sum(weight for root, weight in weights.items() if root in vocabulary) + _CIRCUMSTANCE * len(supposed)
        if supposed <= present and met >= _LEAST_SHARE * sum(weights.values()):
            return True
    return False


def _premises(comment: str, reader: Reader) -> list[str]:
    """What a ruling supposes: the "if" of its first sentence, or all of that sentence. An "or" makes two cases."""
    first, *rest = _SENTENCE.split(_ASIDE.sub("", comment), maxsplit=2)
    # A sentence that only introduces the subject leaves the case to the next.
    if rest and rest[0].startswith("If ") and reader.printed(first).notions & CIRCUMSTANCES <= _SUBJECTS:
        first = first if _SUPPOSITION.match(first) else rest[0]
    supposed = _SUPPOSITION.match(first)
    return _ALTERNATIVE.split(supposed[0] if supposed else first)
