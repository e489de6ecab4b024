"""What the order of a sentence's words says of its pronouns, which the meaning that it parses to no longer shows."""

import re

from engine.model.filters import PLAYER
from engine.model.references import Some
from engine.scenario.clauses import opens_a_question
from engine.scenario.descriptions import Called, IsCard, card_in
from engine.scenario.developments import Subject
from engine.scenario.discourse import Discourse
from engine.scenario.meanings import asks
from engine.scenario.parsing import Told
from engine.scenario.referring import resolved
from engine.scenario.scenario import Person, Statement
from engine.scenario.sentences import Sentence
from engine.scenario.statements import Timing

_IT = ("it", "its")
_PRONOUNS = ("they", "their", "he", "she", "his", "her", "them")
_SUBORDINATING = ("after", "before", "when", "while", "as", "if", "once", "since", "because")
_ONCE_MORE = re.compile(r"^(\w+ |<name> ){1,4}(activate|cast|use|play)s? it (again|a second time) ")
_ASKED_OF = re.compile(
    r"(^(?P<when>(on|during|at|in) [^,]*their [^,]*, )|\b)"
    r"(does|did|will|would|is|must|should|can|could|may) <name> (?!'s )"
)


class AsSaid(Statement):
    """Goes before a question. The `cards`, and all that was mentioned `since` some place, were said only after it.

    `subjects` has the player who had acted last by then.
    """

    cards: tuple[IsCard, ...]
    since: int | None
    subjects: tuple[Person, ...]


def as_said(told: Told, sentence: Sentence, discourse: Discourse) -> Told:
    """The meaning of a sentence, with the discourse made ready for its pronouns."""
    if discourse.last_used and _ONCE_MORE.search(sentence.spelt(sentence.tokens)):
        discourse.mention(discourse.last_used)
    discourse.named_later = _named_too_late(sentence)
    discourse.said_later = {*_cards_after(sentence, _last_it(sentence))}
    return _with_its_question_as_said(_with_its_subject(told, sentence), sentence, discourse)


def _with_its_subject(told: Told, sentence: Sentence) -> Told:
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


def _named_too_late(sentence: Sentence) -> set[str]:
    """In "Can they target Bob?", "they" is not Bob."""
    words = [token.word for token in sentence.tokens]
    if not sentence.names or "they" not in words or words[0] in _SUBORDINATING:
        return set()
    last = max(at for at, word in enumerate(words) if word in _PRONOUNS)
    return {name for word, name in sentence.names.items() if word in words[last:] and word not in words[:last]}


def _cards_after(sentence: Sentence, at: int | None) -> set[IsCard]:
    """Those that the sentence names only after the pronoun there. In a fronted clause, a pronoun may look ahead."""
    tokens = sentence.tokens
    if at is None or tokens[0].word in _SUBORDINATING and all(token.word != "," for token in tokens[:at]):
        return set()
    before, after = ({card_in(it) for it in sentence.cards_in(part) or ()} for part in (tokens[:at], tokens[at:]))
    return {card for card in after - before if card}


def _last_it(sentence: Sentence) -> int | None:
    return max((at for at, token in enumerate(sentence.tokens) if token.word in _IT), default=None)


def _with_its_question_as_said(told: Told, sentence: Sentence, discourse: Discourse) -> Told:
    """What is supposed after a question is resolved before it, but is not what the question's pronouns look back to."""
    words = [token.word for token in sentence.tokens]
    if not sentence.supposes_last or not asks(told):
        return told
    openings = (at for at in range(len(words)) if opens_a_question(sentence.spelt(sentence.tokens[at : at + 4])))
    start = next(openings, 0)
    end = next((at for at in range(start + 1, len(words)) if words[at] in _SUBORDINATING), None)
    if end is None or {*_IT, *_PRONOUNS}.isdisjoint(words[start:end]):
        return told
    is_first = sentence.opens_with_its_question
    is_of_a_player = is_first and "they" in words[:end] and sentence.names.keys().isdisjoint(words[:end])
    marker = AsSaid(
        tuple(_cards_after(sentence, end)),
        len(discourse.mentioned) if is_first else None,
        tuple(discourse.subjects[-1:]) * is_of_a_player,
    )
    at = next(at for at, it in enumerate(told) if asks((it,)))
    return (*told[:at], marker, *told[at:])


@resolved.register
def _(marker: AsSaid, discourse: Discourse) -> None:
    places = range(marker.since, len(discourse.mentioned)) if marker.since is not None else ()
    discourse.said_later = {*marker.cards, *places}
    discourse.subjects += marker.subjects
    discourse.addressed = None if marker.subjects else discourse.addressed
