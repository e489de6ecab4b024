"""The players' grammar: all of card language, and what players say besides."""

from functools import cache

from engine.grammar.matcher import CARDS, Grammar
from engine.model.discovery import import_all
from engine.model.references import Pronoun
from engine.model.terms import Filter, Ref
from engine.oracle.definitions import load_card_language
from engine.scenario.descriptions import Implied

PLAYERS = Grammar(CARDS)
phrase, lexeme = PLAYERS.phrase, PLAYERS.lexeme


@cache
def load_players_language() -> None:
    load_card_language()
    import_all("engine.scenario")


def vocabulary() -> frozenset[str]:
    return PLAYERS.vocabulary


def expecting(ref: Ref, sort: Filter) -> Ref:
    """A bare "it" or "them" narrowed to the sort of thing that the verb can be said of."""
    if isinstance(ref, Pronoun) and ref.filter.noun == "anything" and not ref.filter.tests:
        return Pronoun(sort.but(plural=ref.filter.plural).that(Implied()))
    return ref
