"""Reading a player's text. Where the words allow several readings, all are kept, and must come to one ruling."""

from collections.abc import Sequence
from itertools import islice, product
from typing import Any, NamedTuple

from engine.model.card import Mention
from engine.model.filters import AnyOf, HasType
from engine.model.node import Node, substitute, walk
from engine.model.references import Done, Host, Pronoun, Target, This, You
from engine.model.replay import every_way
from engine.model.terms import Ability, Filter
from engine.scenario.asking import as_questions, with_a_question
from engine.scenario.canonical import fingerprint
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import BackFace, Called, Does, IsCard, card_in
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.facts import Earlier, Topic
from engine.scenario.language import PLAYERS, load_players_language
from engine.scenario.lists import with_lists_folded
from engine.scenario.questions import Claim
from engine.scenario.referring import resolved_all
from engine.scenario.scenario import ASKER, Question, Scenario, Statement
from engine.scenario.sentences import Sentence, sentences_of

MOST_READINGS = 12
_TOO_MANY = "That can be read in too many ways. Name the cards and players instead of using pronouns."

Told = tuple[Statement, ...]


class Gap(NamedTuple):
    """A sentence, `text[start:end]`, that was not understood from `stopped` on."""

    start: int
    stopped: int
    end: int


class NotUnderstood(Exception):
    def __init__(self, gaps: list[Gap]) -> None:
        self.gaps = gaps


def read(text: str, mentions: Sequence[Mention]) -> list[Scenario]:
    """Raises NotUnderstood or Unresolved."""
    load_players_language()
    sentences = sentences_of(text, mentions)
    parses = [_parse(sentence) for sentence in sentences]
    asking = [at for at, parse in enumerate(parses) if not isinstance(parse, Gap) and _asks(parse[0])]
    for at, sentence in enumerate(sentences):
        if isinstance(parses[at], Gap) and asking and not sentence.asks:
            parses[at] = _parse(sentence, has_opinions=True)
        if isinstance(parses[at], Gap) and asking and at < asking[-1] and (cards := sentence.topics(text)) is not None:
            parses[at] = [tuple(Topic(Pronoun(card)) for card in cards)]
    if gaps := [parse for parse in parses if isinstance(parse, Gap)]:
        raise NotUnderstood(gaps)
    strains: dict[Scenario, int] = {}
    failure = Unresolved("Describe a situation, and ask a question about it.")
    tried = 0
    for meanings in (
        islice(product(*(parse for parse in parses if not isinstance(parse, Gap))), 4 * MOST_READINGS + 1)
        if parses
        else ()
    ):
        for result in every_way(lambda settle: _attempt(meanings, sentences, settle)):  # noqa: B023
            tried += 1
            if isinstance(result, Unresolved):
                failure = result
            else:
                strains[result[0]] = min(result[1], strains.get(*result))
            if tried > 4 * MOST_READINGS:
                raise Unresolved(_TOO_MANY)
    if not strains:
        raise failure
    scenarios = [scenario for scenario, strain in strains.items() if strain == min(strains.values())]
    if len(scenarios) > 1:
        scenarios = list({fingerprint(scenario): scenario for scenario in scenarios}.values())
    if len(scenarios) > MOST_READINGS:
        raise Unresolved(_TOO_MANY)
    return scenarios


def _asks(told: Told) -> bool:
    return any(isinstance(statement, Question) and not isinstance(statement, Claim) for statement in told)


def _parse(sentence: Sentence, has_opinions: bool = False) -> list[Told] | Gap:
    """The cheapest meanings that a player could have."""
    start, end = sentence.tokens[0].start, sentence.tokens[-1].end
    furthest = start
    for wording in sentence.wordings(has_opinions):
        tokens, seeds = with_lists_folded(*wording)
        if not tokens:
            return [()]
        spans, stopped = PLAYERS.prefixes("utterance", tokens, seeds)
        whole = {
            meaning: cost
            for (meaning, at), cost in spans.items()
            if at == len(tokens) and not any(map(_is_only_on_cards, walk(meaning, (Ability, Does))))
        }
        if sentence.asks:
            whole = as_questions(whole)
        if whole:
            least = min(whole.values())
            return [meaning for meaning, cost in whole.items() if cost == least]
        furthest = max(furthest, tokens[stopped].start if stopped < len(tokens) else start)
    return Gap(start, furthest, end)


def _is_only_on_cards(node: Node) -> bool:
    """Only a card says "target creature" or speaks of itself, a card's name is never one of several kinds,
    and "mine" is no land type.
    """
    if isinstance(node, AnyOf):
        return any(map(card_in, node.filters))
    return isinstance(node, Target | This | Done | Host) or node == HasType("mine")


def _attempt(meanings: tuple[Told, ...], sentences: list[Sentence], settle: Any) -> tuple[Scenario, int] | Unresolved:
    """One reading, and how strained it is."""
    nodes = list(walk(meanings, (Ability, Does)))
    names = [it.name if isinstance(it, Called) else ASKER for it in nodes if isinstance(it, Called | You)]
    discourse = Discourse(list(dict.fromkeys(names)), settle)
    statements: Told = ()
    try:
        for meaning, sentence in zip(_with_the_back_named(meanings, nodes), sentences, strict=True):
            if sentence.asks and meaning and not any(isinstance(statement, Question) for statement in meaning):
                raise Unresolved("I can't tell what that question asks.")
            discourse.sentence += 1
            discourse.ahead = _named_first(meaning) if _asks(meaning) else []
            discourse.asks_first = sentence.opens_with_its_question
            statements += resolved_all(meaning, discourse)
        statements = with_a_question(_in_order_of_time(statements))
        discourse.fill_the_table()
        _insist_on_the_topics(discourse)
    except Unresolved as failure:
        return failure
    return Scenario(tuple(discourse.players), tuple(discourse.items), statements), discourse.strain


def _named_first(told: Told) -> list[Pronoun]:
    nodes = walk(told[-1:], Filter)
    return list(
        dict.fromkeys(
            it for it in nodes if isinstance(it, Pronoun) and it.filter.noun != "player" and not is_bare(it.filter)
        )
    )


def _with_the_back_named(meanings: tuple[Told, ...], nodes: list[Node]) -> tuple[Told, ...]:
    if BackFace() not in nodes:
        return meanings
    cards = {it.card for it in nodes if isinstance(it, IsCard) and it.card.layout in ("transform", "modal_dfc")}
    if len(cards) != 1:
        raise Unresolved("I can't tell whose back face that is.")
    return substitute(meanings, BackFace(), IsCard(cards.pop(), 1))


def _in_order_of_time(statements: Told) -> Told:
    earlier = [told for it in statements if isinstance(it, Earlier) for told in it.statements]
    return (*earlier, *(it for it in statements if not isinstance(it, Earlier)))


def _insist_on_the_topics(discourse: Discourse) -> None:
    """A card that small talk names may matter, so the rest must say where it is."""
    for topic in discourse.topics:
        if not discourse.fitting(topic.filter) and (named := card_in(topic.filter)):
            raise Unresolved(f"Say where {named.traits.name} is, and what is done with it.")
