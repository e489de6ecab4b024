"""A question that can't be read, after one that can. It is set aside, in so many words, unless it tells of anything."""

import re
from collections.abc import Iterator
from typing import Literal

from engine.grammar.tokens import Token
from engine.model.node import walk
from engine.scenario.opinions import tells_of_a_player
from engine.scenario.scenario import Question, Statement
from engine.scenario.sentences import Sentence
from engine.scenario.statements import Fact, Has, Is

_AUXILIARY = "(do|does|did|can|could|will|would|is|are|am|should|has|have|must)"
_FURTHER = re.compile(
    rf"(, )?(or ((else )?{_AUXILIARY}|(just|only) (me|mine|him|his|her|them|theirs))"
    rf"|and ({_AUXILIARY} (i|it|he|she|they|that)|how|what|why|if so|if not)) "
)
_SUPPOSING = re.compile(r"((and|but|or|also|so|now|ok|okay|,) )*(what (if|about)|how about|if (so|not|yes|no)) ")
_CONDITIONS = frozenset(["if", "when", "after", "once", "while", "before", "with", "assuming", "given", "‹"])
_REASONS = frozenset(["since", "because", "though", "as", "seeing", "considering"])


class Unanswered(Question):
    """An "alternative" is the second half of "does it die, or ...?". A "supposition" was read, but would have changed
    the board of the question before it.
    """

    words: str
    sort: Literal["question", "alternative", "supposition"] = "question"


def further_questions(sentence: Sentence) -> Iterator[tuple[Sentence, Unanswered]]:
    """Each way to cut a second question off the end of a sentence."""
    tokens = sentence.tokens
    for at in range(2, len(tokens) - 2):
        is_first = tokens[at - 1].word != ","
        if is_first and _FURTHER.match(sentence.spelt(tokens[at : at + 5])):
            rest = tokens[at + (tokens[at].word == ",") :]
            if found := set_aside(sentence._replace(tokens=rest)):
                yield sentence._replace(tokens=tokens[:at]), found


def set_aside(sentence: Sentence) -> Unanswered | None:
    """What is merely supposed, as after "what if", can't bear on the question before it."""
    tokens = sentence.tokens
    if not _SUPPOSING.match(sentence.spelt(tokens)) and (sentence.is_news(tokens) or _may_tell(tokens, sentence)):
        return None
    return Unanswered(_typed(sentence), "alternative" if tokens[0].word == "or" else "question")


def another_situation(sentence: Sentence, told: tuple[Statement, ...]) -> Unanswered | None:
    """How things stand is laid out before any question, so "What if I have X, does it die then?" can't follow one."""
    supposes = any(token.word in ("if", "with", "without", "would") for token in sentence.tokens)
    changes_the_board = any(isinstance(statement, Has | Is | Fact) for statement in walk(told))
    return Unanswered(_typed(sentence), "supposition") if supposes and changes_the_board else None


def _typed(sentence: Sentence) -> str:
    return sentence.text[sentence.tokens[0].start : sentence.tokens[-1].end]


def _may_tell(tokens: list[Token], sentence: Sentence) -> bool:
    reason = next((at + 1 for at, token in enumerate(tokens) if token.word in _REASONS), len(tokens))
    return any(token.word in _CONDITIONS for token in tokens) or tells_of_a_player(sentence.spelt(tokens[reason:]))
