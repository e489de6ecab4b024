"""Clauses that are told in one order and played in the other: "I Bolt the Giant after they cast Giant Growth on it"."""

from engine.model.node import substitute, walk
from engine.model.references import Pronoun, is_player
from engine.model.terms import Ref
from engine.scenario.discourse import is_bare
from engine.scenario.statements import Attack, Use
from engine.scenario.wording.actions import Told, again


def turned_round(written_first: Told, written_second: Told) -> tuple[Told, Told]:
    """Both in the order of play. The "it" that would now come before its noun changes places with it."""
    nouns = [it for it in _aims(written_first) if not is_a_pronoun(it) and not is_player(it)]
    pronouns = [it for it in _aims(written_second) if is_a_pronoun(it) and not is_player(it)]
    if len(set(nouns)) != 1 or len(set(pronouns)) != 1:
        return written_second, written_first
    return substitute(written_second, pronouns[0], nouns[0]), substitute(written_first, nouns[0], again(nouns[0]))


def _aims(told: Told) -> list[Ref]:
    targets = [aim for it in walk(told) if isinstance(it, Use) for aim in it.said("target")]
    attackers = [it.attackers for it in walk(told) if isinstance(it, Attack)]
    return [it for it in (*targets, *attackers) if isinstance(it, Ref)]


def is_a_pronoun(words: object) -> bool:
    return isinstance(words, Pronoun) and is_bare(words.filter)
