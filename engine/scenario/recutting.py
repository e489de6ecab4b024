"""Sentences that a player has not marked off as the grammar would: two run together, or a tag that stands alone."""

import re
from collections.abc import Iterator

from engine.grammar.tokens import Token
from engine.scenario.clauses import PAUSES, opens_a_question, supplied
from engine.scenario.opinions import opinion_at
from engine.scenario.sentences import Sentence

_MOST_CUTS = 3
_TAG = re.compile(
    r"(right|correct|yes|yeah|no|true|is (that|this) (right|correct|true)"
    r"|(do|does|did|will|would|can|is|are) (not )?(it|i|he|she|they)"
    r"|(can|may|could) (i|he|she|they|<name>)( do (this|that|so|it))?|is (this|that) (legal|allowed|possible)"
    r"|(is|are|am) (i|he|she|they|<name>) (able|allowed) to( do (this|that|so))?) "
)
_RUN_ON = re.compile(
    r"(<card>|it|them|me|face|out|play|response|graveyard|attacks?|blocks?|swings?|resolves|dies|pass|passes|\d+) "
    r"((i|he|she|they|opp|my opp|my opponent) (?!controls? |owns? |\w+ed |$)|it (resolves|dies|gets|has|is|'s) )"
)
_OPEN_QUESTION = re.compile(r"\b(by|for|to|with|of|at|on|in|from|until) (how|what|which|whom?|whose) (\S+ ){0,3}$")
_LINKS = ("and", "but", "so", "then")


def with_its_tag(sentence: Sentence, following: Sentence) -> Sentence | None:
    """ "It dies. Right?" is "It dies, right?"."""
    if sentence.asks or not following.asks or not _TAG.fullmatch(following.spelt(following.tokens)):
        return None
    return following._replace(tokens=[*sentence.tokens, supplied(",", sentence.tokens[-1]), *following.tokens])


def with_its_bracket(sentence: Sentence, following: Sentence) -> Sentence | None:
    """ "She casts it. (Kicked.)" is "She casts it (kicked)."."""
    if sentence.asks or following.asks or following.tokens[0].word != "‹":
        return None
    closing = [supplied("›", following.tokens[-1])] * (following.tokens[-1].word != "›")
    return sentence._replace(tokens=[*sentence.tokens, *following.tokens, *closing])


def punctuated(sentence: Sentence) -> Sentence:
    """With a comma before each subject that follows hard on the clause before it."""
    tokens: list[Token] = []
    for at, token in enumerate(sentence.tokens):
        if at > 1 and _RUN_ON.match(sentence.spelt(sentence.tokens[at - 1 : at + 3])):
            tokens.append(supplied(",", tokens[-1]))
        tokens.append(token)
    return sentence._replace(tokens=tokens)


def halves(sentence: Sentence) -> Iterator[tuple[Sentence, Sentence]]:
    """What is told and what is asked, or else two things that are told. An opinion or a question is never cut."""
    tokens = sentence.tokens
    words = [sentence.spelt(tokens[at : at + 10]) for at in range(len(tokens))]
    questions = [at for at in range(len(tokens)) if _may_ask(sentence, at) and opens_a_question(words[at])]
    asking = min(questions, default=len(tokens))
    opining = next((at for at in range(asking) if opinion_at(words[at])), asking)
    marks = [at + 1 for at in range(1, opining - 1) if _ends_a_clause(tokens[at], tokens[at + 1])]
    cuts = questions[:2] * (asking > 0) + marks[::-1] * (not sentence.asks or bool(questions))
    for cut in cuts[:_MOST_CUTS]:
        first = tokens[:cut]
        while first and first[-1].word in (*PAUSES, *_LINKS):
            first = first[:-1]
        if first:
            yield sentence._replace(tokens=first, asks=False), sentence._replace(tokens=tokens[cut:])


def _may_ask(sentence: Sentence, at: int) -> bool:
    word, before = sentence.tokens[at].word, sentence.tokens[at - 1].word if at else ","
    if _OPEN_QUESTION.search(sentence.spelt(sentence.tokens[:at])):
        return False
    if word in ("is", "are", "who", "what") and not sentence.asks:
        return before in PAUSES
    return before not in ("by", "for", "to", "with", "of", "at", "on", "that", "which")


def _ends_a_clause(mark: Token, following: Token) -> bool:
    return mark.word in PAUSES[1:] or mark.word == "," and following.word in _LINKS[1:]
