"""Tying a question on a price to the play that is paid for."""

from engine.grammar.references import IT
from engine.model.references import All, Pronoun
from engine.model.terms import Filter, Ref
from engine.scenario.company import Unresolved
from engine.scenario.criteria import one_of
from engine.scenario.deeds import is_new
from engine.scenario.discourse import Discourse
from engine.scenario.questions import (
    AsCast,
    Price,
    Reprices,
)
from engine.scenario.referring import resolved, resolved_all, things
from engine.scenario.scenario import Entity, Person, Question
from engine.scenario.statements import Attack, Play, Use
from engine.scenario.supposing import take_sides, watches_opponents

LAST_PLAY = Pronoun(Filter("spell"))
"""In a question on a price, the spell or ability that was told of last."""


@resolved.register
def _(spell: AsCast, discourse: Discourse) -> Ref:
    raise Unresolved("Say that the spell is cast, and then ask about it.")


@resolved.register
def _(question: Reprices, discourse: Discourse) -> Question:
    source, price = things(question.source, discourse), question.price
    if isinstance(price.what, All) and not price.attempt and not discourse.has_begun:
        price = Price(IT, (Play(None, one_of(price.what)),))
    price = resolved(price, discourse)
    take_sides(source, price.what, not watches_opponents(source, discourse), discourse)
    return Reprices(source, price, question.way)


@resolved.register
def _(question: Price, discourse: Discourse) -> Question:
    """ "How much does it cost?" is of the casting that was told of. With none, it is of casting it now."""
    is_just_cast = question == Price(IT) and discourse.played == {discourse.last_used}
    if (question == Price(LAST_PLAY) or is_just_cast) and discourse.last_used:
        return Price(discourse.last_used)
    attempt = (question.what.play,) if isinstance(question.what, AsCast) else question.attempt
    if not attempt:
        if not is_new(question.what, discourse):
            what = things(question.what, discourse)
            if what in discourse.played or not isinstance(what, Entity):
                return Price(what)
        attempt = (Play(None, question.what),)
    attempt = resolved_all(attempt, discourse)
    if attempt and isinstance(attack := attempt[-1], Attack):
        return Price(attack.attackers, attempt)
    plays = [it for it in attempt if isinstance(it, Use)]
    if not plays:
        raise Unresolved("I can't tell what is paid for.")
    _give_it_a_holder(plays[-1], discourse)
    return Price(plays[-1].what, attempt)


def _give_it_a_holder(play: Use, discourse: Discourse) -> None:
    """A card that is said to be nobody's is that of the only player spoken of, unless theirs bear on opponents."""
    held = [Entity(at) for at, it in enumerate(discourse.items) if it.holder]
    if play.who or not isinstance(play.what, Entity) or len(discourse.players) != 1 or play.what in held:
        return
    if held and not any(watches_opponents(it, discourse) for it in held):
        discourse.describe(play.what, (), Person(0))
