"""What each sentence of a text means, in the light of the others: what may be passed over turns on what is asked."""

import re
from collections.abc import Sequence
from itertools import product

from engine.grammar.tokens import tokenize
from engine.model.card import Mention
from engine.model.references import Pronoun
from engine.scenario.company import Unresolved
from engine.scenario.facts import Format, Topic
from engine.scenario.parsing import Gap, Parsed, Told, parse
from engine.scenario.questions import Claim, Interaction, IsItSo, WhatHappens
from engine.scenario.recutting import halves, punctuated, with_its_bracket, with_its_tag
from engine.scenario.scenario import Question, Statement
from engine.scenario.sentences import Sentence, sentences_of
from engine.scenario.spelling import corrected, guessed
from engine.scenario.statements import Action
from engine.scenario.unanswered import Unanswered, another_situation, further_questions, set_aside

_LONGEST_TO_RECUT = 80
_ACTING = re.compile(r"\bmy (friend|opponent) (?:has|controls|casts|plays|attacks) ")
_COUNTERFACTUAL = re.compile(
    r"^would .* if \S+ (\S+ )?((did not (control|have|cast)|had not (cast|played)) (the )?<card>"
    r"|(cast|played) (an? )?<card> instead) $"
)
_LOOKS_BACK = re.compile(
    r"(?<!similar to )(?<!related to )\b(the|that|my|your) (last|previous|earlier|above|prior) (question|answer)"
    r"|\bsame (set ?(- )?up|scenario|situation|question|board state)|\bfollow(ing)? (- )?up "
)


class NotUnderstood(Exception):
    def __init__(self, gaps: list[Gap]) -> None:
        self.gaps = gaps


def meanings_of(sentences: list[Sentence]) -> tuple[list[Sentence], list[list[Told]]]:
    """The sentences as they were cut in the end, and the meanings of each. Raises NotUnderstood or Unresolved."""
    _refuse_what_would_be_misread([sentence.spelt(sentence.tokens) for sentence in sentences])
    sentences = _with_tags_joined(_with_brackets_joined(sentences))
    parses = [_parse(sentence) for sentence in sentences]
    if not _has_a_question(sentences, parses):
        pairs = zip(sentences, parses, strict=True)
        parses = [_parse(sentence, in_full=True) if it.need_a_question else it for sentence, it in pairs]
        parses = [it._replace(meanings=[]) if it.need_a_question else it for it in parses]
    meanings = _with_headings_left_out(sentences, [it.meanings for it in parses])
    meanings = _with_further_questions_set_aside(sentences, meanings)
    if gaps := [it.gap for it, found in zip(parses, meanings, strict=True) if not found]:
        raise NotUnderstood(gaps)
    for sentence, found in zip(sentences, meanings, strict=True):
        if sentence.asks and _only_tells(found[0]) and not _is_exclaimed(sentence):
            raise Unresolved("I can't tell what that question asks.")
    return sentences, meanings


def corrections(text: str, mentions: Sequence[Mention]) -> list[tuple[str, str]]:
    """Each misspelt word, with what it is read as."""
    sentences = [it.respelt() if _needs_respelling(it) else it for it in sentences_of(text, mentions)]
    typed = ((text[token.start : token.end], token.word) for it in sentences for token in it.tokens)
    return list(dict.fromkeys((slip, word) for slip, word in typed if _is_a_slip_for(slip, word)))


def _refuse_what_would_be_misread(sentences: list[str]) -> None:
    if any(map(_LOOKS_BACK.search, sentences)):
        raise Unresolved("That builds on an earlier question, which I don't have. Describe the whole situation.")
    if any(map(_COUNTERFACTUAL.search, sentences[1:])):
        raise Unresolved("That supposes another situation than the one you told of. Tell just the one that you mean.")
    if len({it for sentence in sentences for it in _ACTING.findall(sentence)}) > 1:
        raise Unresolved('I can\'t tell whether "my friend" and "my opponent" are one player. Give them names.')


def _is_a_slip_for(typed: str, word: str) -> bool:
    if not typed.isalpha() or typed.lower() == word or len(tokens := tokenize(typed)) != 1:
        return False
    return word in (corrected(tokens[0]).word, guessed(tokens[0]).word)


def _needs_respelling(sentence: Sentence) -> bool:
    return sentence.respelt().tokens != sentence.tokens and not parse(sentence).meanings


def _with_brackets_joined(sentences: list[Sentence]) -> list[Sentence]:
    """A remark in brackets that is no sentence says more of the one before it."""
    joined: list[Sentence] = []
    for sentence in sentences:
        whole = with_its_bracket(joined[-1], sentence) if joined else None
        if whole and not _parse(sentence).meanings and _parse(whole).meanings:
            joined[-1] = whole
        else:
            joined.append(sentence)
    return joined


def _with_tags_joined(sentences: list[Sentence]) -> list[Sentence]:
    joined: list[Sentence] = []
    for sentence in sentences:
        whole = with_its_tag(joined[-1], sentence) if joined else None
        told = (
            statement for found in (_parse(whole, in_full=True).meanings[:1] if whole else ()) for statement in found
        )
        if whole and any(isinstance(statement, Question) for statement in told):
            joined[-1] = whole
        else:
            joined.append(sentence)
    return joined


def _has_a_question(sentences: list[Sentence], parses: list[Parsed]) -> bool:
    """One that does not ask after an opinion, even if it can't be read."""
    told = (statement for it in parses for meaning in it.meanings[:1] for statement in meaning)
    first = next((statement for statement in told if isinstance(statement, Question)), None)
    is_unread = any(sentence.asks and not it.meanings for sentence, it in zip(sentences, parses, strict=True))
    return not isinstance(first, IsItSo) if first else is_unread


def _with_headings_left_out(sentences: list[Sentence], meanings: list[list[Told]]) -> list[list[Told]]:
    """They come before a question. A general question that names no card is one if a story with its own follows."""
    asking = _asking(meanings)
    mended = meanings.copy()
    for at, sentence in enumerate(sentences[: max(asking, default=0)]):
        is_a_lead_in = not at and sentence.asks and _has_a_story(meanings[1:]) and sentence.topics() == []
        if (is_a_lead_in or not meanings[at]) and (cards := sentence.topics()) is not None:
            mended[at] = [tuple(Topic(Pronoun(card)) for card in cards)]
    return mended


def _with_further_questions_set_aside(sentences: list[Sentence], meanings: list[list[Told]]) -> list[list[Told]]:
    asking = _asking(meanings)
    if not asking or not any(map(_is_pointed, meanings[asking[0]][0])):
        return meanings
    mended = meanings.copy()
    for at in range(asking[0] + 1, len(sentences)):
        if at in asking and at - 1 in asking:
            aside = another_situation(sentences[at], meanings[at][0])
        else:
            aside = set_aside(sentences[at]) if sentences[at].asks and not meanings[at] else None
        mended[at] = [(aside,)] if aside else meanings[at]
    return mended


def _asking(meanings: list[list[Told]]) -> list[int]:
    return [at for at, found in enumerate(meanings) if found and asks(found[0])]


def _has_a_story(meanings: list[list[Told]]) -> bool:
    return any(isinstance(statement, Action) for found in meanings for told in found[:1] for statement in told)


def _parse(sentence: Sentence, in_full: bool = False) -> Parsed:
    whole = parse(sentence, in_full)
    if whole.meanings or len(sentence.tokens) > _LONGEST_TO_RECUT:
        return whole
    mended = punctuated(sentence.respelt())
    if mended.tokens != sentence.tokens and (found := parse(mended, in_full)).meanings:
        return found
    return _in_halves(mended, whole, in_full) or _up_to_a_further_question(mended, in_full) or whole


def _in_halves(sentence: Sentence, whole: Parsed, in_full: bool) -> Parsed | None:
    for first, second in halves(sentence):
        one = parse(first, in_full)
        if one.meanings and not asks(one.meanings[0]) and (other := parse(second, in_full)).meanings:
            meanings = [told + more for told, more in product(one.meanings, other.meanings)]
            return Parsed(meanings, whole.gap, one.need_a_question or other.need_a_question)
    return None


def _up_to_a_further_question(sentence: Sentence, in_full: bool) -> Parsed | None:
    for first, aside in further_questions(sentence):
        found = parse(first, in_full)
        if found.meanings and any(map(_is_pointed, found.meanings[0])):
            return found._replace(meanings=[(*told, aside) for told in found.meanings])
    return None


def _is_pointed(statement: Statement) -> bool:
    """ "What happens?" only leads up to the question that follows it."""
    return isinstance(statement, Question) and not isinstance(statement, WhatHappens | Interaction | IsItSo)


def _is_exclaimed(sentence: Sentence) -> bool:
    """ "He counters it?!" tells of a surprise, if a question follows."""
    rest = sentence.text[sentence.tokens[-1].end :]
    return rest.startswith(("??", "?!")) and not sentence.opens_with_its_question and bool(rest.strip("?! "))


def _only_tells(told: Told) -> bool:
    return any(not isinstance(it, Topic | Format) for it in told) and not any(
        isinstance(it, Question | Claim) for it in told
    )


def asks(told: Told) -> bool:
    return any(isinstance(statement, Question) and not isinstance(statement, IsItSo | Unanswered) for statement in told)
