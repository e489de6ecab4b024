"""Tying down a question on a card's text. A card that only such a question names need not be on the battlefield."""

from engine.model.node import walk
from engine.model.references import Pronoun
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.deeds import is_new
from engine.scenario.discourse import Discourse
from engine.scenario.prospects import ReadsOne
from engine.scenario.questions import Reads
from engine.scenario.referring import resolved, things
from engine.scenario.scenario import Question


@resolved.register
def _(question: Reads, discourse: Discourse) -> Question:
    _keep_in_hand(question.what, discourse)
    return question.but(what=resolved(question.what, discourse))


@resolved.register
def _(question: ReadsOne, discourse: Discourse) -> Question:
    _keep_in_hand(question.use.what, discourse)
    return question.but(use=question.use.but(what=things(question.use.what, discourse)))


def _keep_in_hand(what: Ref, discourse: Discourse) -> None:
    """With anything else in the story, its abilities as they are on the battlefield may be the point."""
    cards = [node for node in walk(what) if isinstance(node, Pronoun) and is_new(node, discourse)]
    if len(cards) == 1 and not discourse.items:
        things(cards[0], discourse, None, Zone.HAND)
