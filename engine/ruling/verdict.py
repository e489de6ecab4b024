"""The answers and their reasons, as one short paragraph."""

import re
from collections.abc import Iterator
from itertools import pairwise

from engine.game.objects import objects_among
from engine.game.state import Game
from engine.game.trace import Note, capitalised, with_pronouns
from engine.model.rules import Rule
from engine.ruling.answer import Answer
from engine.ruling.answers.causes import identities

_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_PLACE = re.compile(r".* is (?:in exile|in .* graveyard|gone)\.")
_AS_EVER = re.compile(r".* is on the battlefield(?: as an? \d+/\d+)?\.")
_OPENING = re.compile(r"(?P<cause>.* triggers(?=, and )|When .* resolves), (?:and )?")
_DEPARTURES = (
    " is exiled.",
    " dies.",
    " is destroyed.",
    " is sacrificed.",
    " ceases to exist.",
    " state-based action.",
    " to exile instead.",
)
_ROOM_FOR_A_REMARK = 3
_LATER = ("second", "third", "fourth")


def verdict_of(answers: list[Answer], remarks: list[Note], game: Game) -> str:
    """No sentence is said twice. Where the reasons leave room, the last remark on what was asked follows them."""
    sentences: list[str] = []
    set_aside = [it.reason for it in answers if _is_set_aside(it)]
    for place, found in enumerate(answers):
        if found.reason in set_aside:
            continue
        fresh = [it for it in _SENTENCE_END.split(found.reason) if it and it not in sentences]
        fresh = [it for earlier, it in pairwise(["", *fresh]) if not _restates(it, earlier)]
        fresh = [it for it in fresh if not (found.short == "no" and _AS_EVER.fullmatch(it))] or fresh
        fresh = _without_repeated_openings(fresh, sentences)
        sentences += [_opening(found.short, place), *fresh] if found.short else fresh
    if len(sentences) == 2 and answers[0].short == "no":
        sentences[1:1] = _background(answers[0], game)
    elif len(sentences) == 2 and answers[0].short:
        sentences[1:1] = _replacements(answers[0], game)
    asked = identities([thing for found in answers for thing in found.about])
    remarks = [it for it in remarks if answers[0].short or Rule.NEW_OBJECT not in it.rules]
    remarks = [it for it in remarks if asked & identities(it.things)] or remarks * bool(answers[0].short)
    apt = [it.text for it in remarks if it.text not in sentences][-1:]
    if apt and len(sentences) <= _ROOM_FOR_A_REMARK:
        sentences = [it for it in sentences if it != "Nothing forbids it."] + apt
    names = {str(it) for found in answers for note in found.grounds for it in objects_among(list(note.things))}
    sentences = [with_pronouns(sentence, names) for sentence in sentences]
    return " ".join([*_flowing(sentences, game), *set_aside])


def _flowing(sentences: list[str], game: Game) -> Iterator[str]:
    """A subject that goes on from the sentence before is "it", if that named nothing else and nothing has its name."""
    bearers: dict[str, set[int]] = {}
    for found in objects_among([thing for note in game.trace for thing in note.things]):
        if not found.ability:
            bearers.setdefault(str(found), set()).add(found.identity)
    for earlier, sentence in pairwise(["", *sentences]):
        named = [it for it in bearers if it.lower() in earlier.lower()]
        subject = f"{capitalised(named[0])} " if len(named) == 1 and len(bearers[named[0]]) == 1 else None
        goes_on = subject and earlier.startswith(subject) and sentence.startswith(subject)
        rest = sentence.removeprefix(subject or "")
        yield f"It {rest}" if goes_on and not rest.startswith(("and ", "or ")) else sentence


def _is_set_aside(found: Answer) -> bool:
    """It only quotes a question that is left unanswered, which is said last."""
    return not (found.short or found.grounds or found.about) and '"' in found.reason


def _without_repeated_openings(fresh: list[str], earlier: list[str]) -> list[str]:
    """That an ability triggers, or a spell resolves, is said once, however many things it does."""
    told: list[str] = []
    for sentence in fresh:
        opening, said = _OPENING.match(sentence), (*earlier, *told)
        if opening and any(it.startswith(opening["cause"]) for it in said):
            sentence = capitalised(sentence[opening.end() :])
        elif said and said[-1].endswith(" triggers.") and sentence.startswith(f"{said[-1][:-1]} "):
            sentence = f"It triggers{sentence.removeprefix(said[-1][:-1])}"
        told.append(sentence)
    return told


def _restates(sentence: str, earlier: str) -> bool:
    """It tells where something is, just after how it got there."""
    place = _PLACE.fullmatch(sentence)
    return bool(place) and earlier.startswith(f"{sentence.partition(' is ')[0]} ") and earlier.endswith(_DEPARTURES)


def _background(found: Answer, game: Game) -> list[str]:
    """A bare reason may follow from what a rule did to the same things a moment before."""
    marks = {getattr(it, "identity", it) for it in found.about}
    for note in reversed(game.trace):
        is_a_turn = not note.routine and (note.missed or note.event and note.event.why)
        if is_a_turn and any(getattr(it, "identity", it) in marks for it in note.things[:1]):
            return [] if note in found.grounds or note.text in found.reason else [note.text]
    return []


def _replacements(found: Answer, game: Game) -> list[str]:
    """What changed the events that the answer counts."""
    events = [it.event for it in found.grounds if it.event]
    kinds, parties = {it.kind for it in events}, [party for it in events for party in it.parties[:1]]
    changes = (it for it in game.trace if it.missed and it.missed.kind in kinds and Rule.REPLACEMENT in it.rules)
    return list(dict.fromkeys(it.text for it in changes if it.things[0] in parties and it.text not in found.reason))[
        -2:
    ]


def _opening(short: str, place: int) -> str:
    return f"To the {_LATER[place - 1]} question: {short}." if 0 < place <= len(_LATER) else f"{capitalised(short)}."
