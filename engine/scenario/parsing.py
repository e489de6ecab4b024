"""Finding what one sentence means: as it stands if possible, else with its filler left out or in other words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from typing import NamedTuple

from engine.grammar.matcher import Seed
from engine.grammar.tokens import Keys, Token
from engine.grammar.verbs.antecedents import Rest
from engine.model.events import Pattern
from engine.model.filters import AnyOf, HasType
from engine.model.node import Node, walk
from engine.model.references import Done, Host, Pronoun, Some, Target, This
from engine.model.terms import Ability, Filter
from engine.scenario.aptness import asks_of_losing
from engine.scenario.asking import as_hearsay, as_questions
from engine.scenario.clauses import Wording
from engine.scenario.descriptions import Does, Personified, card_in
from engine.scenario.discourse import is_bare
from engine.scenario.echoes import without_an_echo
from engine.scenario.facts import Format, Topic
from engine.scenario.fronting import with_the_number_in_place
from engine.scenario.language import PLAYERS
from engine.scenario.lists import with_lists_folded
from engine.scenario.paraphrasing import paraphrases
from engine.scenario.questions import Claim
from engine.scenario.relatives import with_the_gap_filled
from engine.scenario.scenario import Question, Statement
from engine.scenario.sentences import Sentence
from engine.scenario.statements import Action, Wish

MOST_PARAPHRASES = 16
_LEEWAY = 6
_ON_CARDS = (Target, This, Done, Host)
_MINE = HasType("mine")
_COMMANDER = ("commander", "edh", "cedh")

Told = tuple[Statement, ...]


class Gap(NamedTuple):
    """A sentence, `text[start:end]`, that was not understood from `stopped` on."""

    start: int
    stopped: int
    end: int


class Parsed(NamedTuple):
    """The cheapest meanings that a player could have. If there are none, or they `need_a_question` from another
    sentence and there is none, the `gap` is what to report.
    """

    meanings: list[Told]
    gap: Gap
    need_a_question: bool = False


class _Try(NamedTuple):
    """`stopped` is the index of the first token that was not reached."""

    wording: Wording
    meanings: list[Told]
    stopped: int

    @property
    def left(self) -> int:
        return len(self.wording.tokens) - self.stopped


def parse(sentence: Sentence, in_full: bool = False) -> Parsed:
    """With `in_full`, no opinion is left out."""
    start, end = sentence.tokens[0].start, sentence.tokens[-1].end
    furthest = start
    for tried in _tries(sentence, in_full):
        if not in_full and tried.meanings and Claim in map(type, _with_hearsay(tried.meanings[0], sentence)):
            tried = _without_its_claim(sentence, tried.meanings[0]) or tried
        tokens, unheard = tried.wording
        if tried.meanings and (cards := sentence.cards_in(list(unheard))) is not None:
            setting = (*(Topic(Pronoun(card)) for card in cards), *_format_left_out(sentence, tokens))
            meanings = [setting + _with_hearsay(told, sentence) for told in tried.meanings]
            return Parsed(meanings, Gap(start, furthest, end), bool(unheard) or sentence.asks and not tokens)
        furthest = max(furthest, tokens[tried.stopped].start if tried.left else start)
    return Parsed([], Gap(start, furthest, end))


def _without_its_claim(sentence: Sentence, told: Told) -> _Try | None:
    """Unless it is asked after, a claim is best left out, or all that it speaks of would be laid out."""
    tries = (_try(wording, sentence) for wording in sentence.wordings() if wording.unheard)
    deeds = [statement for statement in told if isinstance(statement, Action)]
    return next((it for it in tries if it.meanings and all(deed in it.meanings[0] for deed in deeds)), None)


def _format_left_out(sentence: Sentence, kept: list[Token]) -> Told:
    """Even in chat, it says what the life totals are."""
    return (Format("Commander"),) * any(it.word in _COMMANDER and it not in kept for it in sentence.tokens)


def _with_hearsay(told: Told, sentence: Sentence) -> Told:
    if not any(isinstance(statement, Claim) for statement in told):
        return told
    return as_hearsay(told, sentence.is_news([token for token in sentence.tokens if token.word != "<card>"]))


def _tries(sentence: Sentence, in_full: bool) -> Iterator[_Try]:
    """A paraphrase is built on only if it gets further."""
    plain: list[_Try] = []
    for wording in (it for it in sentence.wordings() if not (in_full and it.unheard)):
        for tokens in chain([wording.tokens], islice(without_an_echo(wording.tokens, sentence.face_of), 2)):
            plain.append(_try(wording._replace(tokens=tokens), sentence))
            yield plain[-1]
    for tokens in _in_plain_order(plain[-1], sentence) if plain else ():
        yield _try(plain[-1].wording._replace(tokens=tokens), sentence)._replace(stopped=0)
    seen = {tuple(it.wording.tokens) for it in plain}
    furthest = sorted(plain, key=lambda it: -it.left)[-2:]
    paths = [(it, paraphrases(it.wording.tokens, it.stopped, sentence.spelt)) for it in furthest]
    while paths and len(seen) < len(plain) + MOST_PARAPHRASES:
        last, others = paths[-1]
        if not (tokens := next(others, [])):
            paths.pop()
        elif tuple(tokens) not in seen:
            seen.add(tuple(tokens))
            yield (tried := _try(last.wording._replace(tokens=tokens), sentence))
            if tried.left < last.left:
                paths.append((tried, paraphrases(tokens, tried.stopped, sentence.spelt)))


def _in_plain_order(tried: _Try, sentence: Sentence) -> Iterator[list[Token]]:
    """With what a question or a relative clause has moved to its front put back."""
    yield from with_the_number_in_place(tried.wording.tokens)
    yield from with_the_gap_filled(tried.wording.tokens, tried.stopped, frozenset(sentence.names))


def _try(wording: Wording, sentence: Sentence) -> _Try:
    if not wording.tokens:
        return _Try(wording, [()], 0)
    tokens, seeds = with_lists_folded(wording.tokens, sentence.seeds(wording.tokens))
    whole, stopped = _matched(tuple([token[:2] for token in tokens]), tuple(seeds))
    if sentence.asks:
        whole = as_questions(whole)
    return _Try(wording, _cheapest(whole, bool(sentence.names)), _place(tokens[stopped:], wording.tokens))


@lru_cache(maxsize=32)
def _matched(words: tuple[tuple[str, Keys], ...], seeds: tuple[Seed, ...]) -> tuple[dict[Told, int], int]:
    """One ruling meets a sentence several times: in its retries, its rival readings and the reading that it shows."""
    spans, stopped = PLAYERS.prefixes("utterance", [Token(*word, 0, 0) for word in words], seeds)
    whole = ((meaning, cost) for (meaning, at), cost in spans.items() if at == len(words))
    return {it: cost for it, cost in whole if not any(map(_is_only_on_cards, walk(it, (Ability, Does))))}, stopped


def _cheapest(costs: dict[Told, int], has_names: bool) -> list[Told]:
    """Whether "he" or "them" is a player is for the story to say, where one may die or players have names."""
    least = min(costs.values(), default=0)
    best = [told for told, cost in costs.items() if cost == least]
    if not best or len(costs) == len(best) or not (things := _personal_pronouns(best[0], of_players=False)):
        return best
    players = len(_personal_pronouns(best[0], of_players=True))
    others = {told: cost for told, cost in costs.items() if len(_personal_pronouns(told, of_players=True)) > players}
    is_named = has_names and any(Personified() in it.tests for it in things)
    cheapest = min(others.values(), default=least)
    likely = (told for told, cost in others.items() if least < cost == cheapest <= least + _LEEWAY)
    return best + [told for told in likely if is_named or asks_of_losing(told)]


def _personal_pronouns(told: Told, of_players: bool) -> list[Filter]:
    """Each "he", "she" and "they" of the question that is read as a player, or else as something other."""
    questions = tuple(statement for statement in told if isinstance(statement, Question))
    found = [it.filter for it in walk(questions) if isinstance(it, Pronoun)]
    if of_players:
        return [it for it in found if it.noun == "player"]
    return [it for it in found if it.noun != "player" and (Personified() in it.tests or it.plural and is_bare(it))]


def _place(rest: list[Token], tokens: list[Token]) -> int:
    return tokens.index(rest[0]) if rest else len(tokens)


def _is_only_on_cards(node: Node) -> bool:
    """Only a card says "target creature" or speaks of itself, a card's name is never one of several kinds,
    and "mine" is no land type. An event does not record that its card was picked at random.
    """
    if isinstance(node, Pattern):
        return isinstance(node.subject, Some) and node.subject.random
    if isinstance(node, Wish):
        return node.topic == "target" and isinstance(node.value, Rest)
    if isinstance(node, AnyOf):
        return any(map(card_in, node.filters))
    return isinstance(node, _ON_CARDS) or node == _MINE
