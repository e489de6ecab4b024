"""What the order of a sentence's words says of its pronouns, which the meaning that it parses to no longer shows."""

import re

from engine.model.filters import PLAYER
from engine.model.references import Some
from engine.scenario.descriptions import Called
from engine.scenario.developments import Subject
from engine.scenario.meanings import asks
from engine.scenario.opinions import opinion_at
from engine.scenario.parsing import Told
from engine.scenario.sentences import Sentence
from engine.scenario.statements import Timing

_PRONOUNS = ("they", "their", "he", "she", "his", "her", "them")
_SUBORDINATING = ("after", "before", "when", "while", "as", "if", "once", "since", "because")
_WHO_IS_RIGHT = re.compile(r"\b((?P<i>am i)|(is|are) (he|she|they|my \w+)) (right|correct) $")
_ASKED_OF = re.compile(
    r"(^(?P<when>(on|during|at|in) [^,]*their [^,]*, )|\b)"
    r"(does|did|will|would|is|must|should|can|could|may) <name> (?!'s )"
)


def with_its_subject(told: Told, sentence: Sentence) -> Told:
    """In "Does Bob sacrifice their Bear?" and "On their turn, can Bob?", it is Bob's, whoever acted last."""
    words = sentence.spelt(sentence.tokens) if sentence.names and sentence.asks else ""
    if not (found := _ASKED_OF.search(words)) or not asks(told):
        return told
    end = words[: found.end()].count(" ")
    name = sentence.names[sentence.tokens[end - 1].word]
    if len(name) == 1 or not (found["when"] or any(token.word in _PRONOUNS for token in sentence.tokens[end:])):
        return told
    at = 0 if sentence.opens_with_its_question else next(at for at, it in enumerate(told) if asks((it,)))
    while at and isinstance(told[at - 1], Timing):
        at -= 1
    return (*told[:at], Subject(Some(PLAYER.that(Called(name)))), *told[at:])


def named_too_late(sentence: Sentence) -> set[str]:
    """In "Can they target Bob?", "they" is not Bob."""
    words = [token.word for token in sentence.tokens]
    if not sentence.names or "they" not in words or words[0] in _SUBORDINATING:
        return set()
    last = max(at for at, word in enumerate(words) if word in _PRONOUNS)
    return {name for word, name in sentence.names.items() if word in words[last:] and word not in words[:last]}


def side_asked_after(sentences: list[Sentence]) -> int | None:
    """Where the asker has one opinion and another has one, which comes up in "am I right?" or "is he right?"."""
    last = sentences[-1]
    if last.tokens[-1].word not in ("right", "correct") or not (asked := _WHO_IS_RIGHT.search(last.spelt(last.tokens))):
        return None
    words = last.whole_text
    openings = [at for at in range(len(words)) if opinion_at(last.spelt(words[at : at + 10]))]
    is_first_mine = next((words[at].word == "i" for at in openings), None)
    return None if is_first_mine is None else int(is_first_mine != bool(asked["i"]))
