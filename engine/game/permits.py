"""Effects that let a card be played from another zone, or on other terms (601.3)."""

from engine.game.context import These
from engine.game.events import Event
from engine.game.meanings import includes, perform
from engine.game.objects import GameObject
from engine.game.patterns import matches
from engine.game.rule_changes import InForce, in_force
from engine.game.stops import Illegal
from engine.model.effects.flow import NOTHING
from engine.model.events import Kind
from engine.model.filters import HasType
from engine.model.node import substitute, walk
from engine.model.references import SUBJECT, TopCards
from engine.model.rule_changes import Permit
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone


def choose_permit(card: GameObject, event: Event, optional: bool) -> InForce[Permit] | None:
    """The leave under which the card is played, if any, which is thereby used. `event` is the casting or the play.

    It is `optional` if the card could be played without it. One with a cost of its own comes first.
    """
    game = card.game
    offered = [it for it in in_force(game, Permit) if _covers(it, card, event) and _has_uses_left(it)]
    ways: dict[str, InForce[Permit] | None] = {_label(it): it for it in sorted(offered, key=_costliness)}
    if not ways:
        return None
    permit = ways.get(game.choose(event.agent, "cost", [*ways, *[""] * optional], event.object, usual=True))
    if permit:
        _use(permit, event)
    return permit


def permitted_costs(permit: InForce[Permit] | None, event: Event) -> tuple[Effect | None, Effect]:
    """What a permission asks in the place of the mana cost, if anything, and what it asks besides."""
    if permit is None:
        return None, NOTHING
    cost = permit.change.cost and substitute(permit.change.cost, SUBJECT, These((event.object,)))
    return cost, permit.change.surcharge or NOTHING


def insist_still_covered(permit: InForce[Permit] | None, event: Event) -> None:
    """601.2e: the value of X may have made it a spell that the permission is not for."""
    if permit and not any(matches(it, event, permit.context) for it in permit.change.plays):
        raise Illegal(f"With that X, {event.subject} is not such a spell as {permit} allows.", Rule.MAY_CAST)


def _covers(permit: InForce[Permit], card: GameObject, event: Event) -> bool:
    change, context = permit.change, permit.context
    if not includes(change.who, event.agent, context) or not any(matches(it, event, context) for it in change.plays):
        return False
    if card.zone is not Zone.LIBRARY and isinstance(change.cards, TopCards):
        return False
    return includes(change.cards, card, context)


def _label(permit: InForce[Permit]) -> str:
    """One source may give several permissions that are each used up apart."""
    sorts = [test.word for test in walk(permit.change.plays) if isinstance(test, HasType) and permit.change.uses]
    return " ".join([str(permit.context.source), *sorts[:1]])


def _costliness(permit: InForce[Permit]) -> tuple[bool, bool]:
    return permit.change.cost is None, permit.change.uses is not None


def _tally(permit: InForce[Permit]) -> str:
    return f"uses in turn {permit.context.game.turn} of {hash(permit.change)}"


def _has_uses_left(permit: InForce[Permit]) -> bool:
    used = permit.lasting.absorbed if permit.lasting else permit.context.source.memory.get(_tally(permit), 0)
    return permit.change.uses is None or used < permit.change.uses


def _use(permit: InForce[Permit], event: Event) -> None:
    game, source = permit.context.game, permit.context.source
    if permit.lasting:
        permit.lasting.absorbed += 1
    else:
        source.memory[_tally(permit)] = source.memory.get(_tally(permit), 0) + 1
    game.note(f"{permit} allows {event.agent} to play {event.subject}.", Rule.MAY_CAST, about=[source, *event.parties])
    if permit.change.rider and event.kind is Kind.CAST:
        perform(permit.change.rider, permit.context.apart(causes=(event,)))
