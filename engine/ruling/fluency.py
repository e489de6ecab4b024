"""Sentences that were written one by one, made to read as a paragraph."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.game.objects import objects_among
from engine.game.state import Game
from engine.game.trace import capitalised

_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_PLACE = re.compile(r"(?P<subject>.*) is (?:in exile|in .* graveyard|gone)\.")
_DEPARTURE = re.compile(
    r".* (?:dies|is exiled|is destroyed|is sacrificed|ceases to exist|state-based action|to exile instead)\."
)
_PROVISIONAL = re.compile(r"^(?:It|They) | will enter | would ")
_OPENING = re.compile(r"(?P<cause>.* triggers(?=, and )|When .* resolves), (?:and )?")


def following(text: str, earlier: list[str]) -> list[str]:
    """The sentences of the text, without what has been said: an ability triggers once, however much it does."""
    told: list[str] = []
    for sentence in filter(None, _SENTENCE_END.split(text)):
        said = (*earlier, *told)
        last, opening = said[-1] if said else "", _OPENING.match(sentence)
        if sentence in earlier or last.endswith(f", and {sentence}") or _restates(sentence, last):
            continue
        sentence = sentence.replace(" will enter as a copy ", " enters as a copy ")
        if told and sentence == "It is an illegal target." and last.endswith(" is no longer there."):
            sentence = f"{told.pop()[:-1]}, so it is an illegal target."
        elif opening and any(it.startswith(opening["cause"]) for it in said):
            sentence = capitalised(sentence[opening.end() :])
        elif last.endswith(" triggers.") and sentence.startswith(f"{last[:-1]} "):
            sentence = f"It triggers{sentence.removeprefix(last[:-1])}"
        told.append(sentence)
    return told


def _restates(sentence: str, earlier: str) -> bool:
    """It tells where something is, just after how it got there."""
    place = _PLACE.fullmatch(sentence)
    return bool(place and earlier.startswith(f"{place['subject']} ") and _DEPARTURE.fullmatch(earlier))


def flowing(sentences: list[str], game: Game) -> Iterator[str]:
    """A subject that goes on from the sentence before is "it", if that named nothing else and nothing has its name."""
    bearers: dict[str, set[int]] = {}
    for found in objects_among(list({thing for note in game.trace for thing in note.things})):
        if not found.ability:
            bearers.setdefault(str(found), set()).add(found.identity)
    for earlier, sentence in pairwise(["", *sentences]):
        named = [it for it in bearers if it.lower() in earlier.lower()]
        subject = f"{capitalised(named[0])} " if len(named) == 1 and len(bearers[named[0]]) == 1 else None
        goes_on = subject and earlier.startswith(subject) and sentence.startswith(subject)
        rest = sentence.removeprefix(subject or "")
        yield f"It {rest}" if goes_on and not rest.startswith(("and ", "or ")) else sentence


def in_common(texts: list[str]) -> str:
    """The sentences that all of them have, save those that lean on the one before or that a later one undoes."""
    first, *others = (_SENTENCE_END.split(it) for it in dict.fromkeys(texts))
    shared = (it for it in first if all(it in other for other in others) and not _PROVISIONAL.search(it))
    return " ".join(shared)
