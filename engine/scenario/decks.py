"""Questions on what a deck may hold, which need no game."""

from engine.model.node import Node
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import IsCard, card_in
from engine.scenario.discourse import Discourse
from engine.scenario.likeness import COMMANDER
from engine.scenario.referring import resolved
from engine.scenario.scenario import Person, Question, Statement


class Deck(Node):
    """A Commander deck, known by its commanders or by its colors. With neither, the story names the commanders."""

    commanders: tuple[IsCard, ...] = ()
    colors: tuple[str, ...] | None = None


class Belongs(Question):
    """May a deck hold so many copies of a card? With no `deck`, its colors are not in question."""

    card: IsCard
    deck: Deck | None
    copies: int = 1


class Leads(Question):
    """May these be the commanders of one deck?"""

    cards: tuple[IsCard, ...]


class Accompanies(Question):
    """Does the condition of a `companion` allow these `cards` in the starting deck?"""

    companion: IsCard
    cards: tuple[IsCard, ...]


class Accompanied(Statement):
    """Names a companion. It is `Accompanies` that is asked, and any other question is declined."""

    companion: IsCard


class Sanctioned(Question):
    """Is a card "legal" in a format, or "banned" or "restricted" there?"""

    card: IsCard
    format: str
    status: str = "legal"


@resolved.register
def _(deck: Deck, discourse: Discourse) -> Deck:
    if deck != Deck():
        return deck
    told = [item for item in discourse.items if COMMANDER in item.description.tests]
    cards = tuple(card for item in told if (card := card_in(item.description)))
    if not cards or len(cards) < len(told) or any(item.holder not in (None, Person(0)) for item in told):
        raise Unresolved("Say which commander the deck has.")
    return Deck(cards)


@resolved.register
def _(question: Belongs, discourse: Discourse) -> Question:
    companions = [it.companion for it in discourse.story if isinstance(it, Accompanied)]
    if companions and question.deck == Deck() and not discourse.items:
        return Accompanies(companions[-1], (question.card,) * question.copies)
    return question.but(deck=resolved(question.deck, discourse))


@resolved.register
def _(question: Accompanies, discourse: Discourse) -> Question:
    """With no cards in the question, they are those that the story puts in the deck."""
    told = [card_in(it.description) if it.zone is Zone.LIBRARY else None for it in discourse.items]
    if not all(told) or not (cards := (*question.cards, *filter(None, told))):
        raise Unresolved("Say which cards the deck holds.")
    return question.but(cards=cards)
