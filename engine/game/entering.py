"""What replacement effects do to a permanent that is about to enter the battlefield (614.12)."""

from engine.game.changes import settled
from engine.game.context import These
from engine.game.copy_effects import copied
from engine.game.events import Event
from engine.game.faces import face_up, has_back_face
from engine.game.lasting import Lasting
from engine.game.meanings import count, find, holds, perform
from engine.game.objects import GameObject, objects_among, players_among
from engine.game.outcomes import Applied, Sequels, is_relevant, replace
from engine.game.payment import can_pay, pay
from engine.game.rule_changes import prohibition
from engine.game.stops import NotSimulated
from engine.game.trace import counted
from engine.model import replacements as outcomes
from engine.model.continuous import FOREVER, Affects
from engine.model.effects.flow import Reflexive
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rules import Rule

_REWARDED = "copies with a linked trigger"
"""A further copy effect would undo that trigger (707.9g)."""


def _newcomer(event: Event) -> GameObject:
    """What will enter. For tokens that are yet to be created, it is their model."""
    return event.result or event.object


def _will(event: Event, by: Applied, text: str) -> list[Event]:
    game, source, newcomer = by.context.game, by.context.source, _newcomer(event)
    rules = by.rules or (Rule.ENTERS_REPLACEMENT,)
    cause = "" if source is newcomer else f", because of {by}"
    game.note(f"{newcomer} will enter {text}{cause}.", *rules, about=[*event.parties, source])
    game.changed()
    return [event]


@replace.register
def _(outcome: outcomes.EnterTapped, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    _newcomer(event).tapped = outcome.tapped
    return _will(event, by, "tapped" if outcome.tapped else "untapped")


@replace.register
def _(outcome: outcomes.EnterWith, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    if not (amount := count(outcome.amount, by.context)):
        return [event]
    event.counters = [*event.counters, (amount, outcome.kind)]
    return _will(event, by, f"with {counted(amount, f'{outcome.kind} counter')}")


@replace.register
def _(outcome: outcomes.EnterChanged, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game, newcomer = by.context.game, _newcomer(event)
    if outcome.copiable:
        newcomer.base = copied(newcomer.base, outcome.changes, by.context)
        return _will(event, by, f"as a {newcomer.base.power}/{newcomer.base.toughness}")
    effect = Affects(These((newcomer,)), tuple(settled(change, by.context) for change in outcome.changes))
    game.lasting.append(Lasting(effect, by.context, FOREVER, game.tick(), game.turn))
    return _will(event, by, "with further characteristics")


@replace.register
def _(outcome: outcomes.UnderControl, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """111.2: a token is owned by the player under whose control it is created."""
    newcomer = _newcomer(event)
    newcomer.holder = next(iter(players_among(find(outcome.who, by.context))), newcomer.holder)
    if event.kind is Kind.CREATE:
        event.player = newcomer.owner = newcomer.holder
    return _will(event, by, f"under {newcomer.holder.possessive} control")


@replace.register
def _(outcome: outcomes.EnterAsCopy, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game, newcomer = by.context.game, _newcomer(event)
    for original in objects_among(find(outcome.of, by.context))[:1]:
        if newcomer.memory.get(_REWARDED):
            raise NotSimulated(f"I don't play out {newcomer} copying a second thing after a copying that triggers.")
        newcomer.memory[_REWARDED] = any(isinstance(node, Reflexive) for node in walk(outcome.extras))
        game.note(
            f"{newcomer} will enter as a copy of {original}.",
            Rule.ENTERS_AS_COPY,
            Rule.COPY,
            about=[newcomer, original],
        )
        newcomer.base = copied(game.view.copiable(original), outcome.exceptions, by.context, newcomer.base)
        by.context.memory.did = True
        game.changed()
        for extra in outcome.extras:
            replace(extra, event, by, sequels)
    return [event]


@replace.register
def _(outcome: outcomes.EnterIf, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    return replace(outcome.outcome, event, by, sequels) if holds(outcome.condition, by.context) else [event]


@replace.register
def _(outcome: outcomes.EnterUnless, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game, context = by.context.game, by.context
    able = can_pay(outcome.cost, context)
    if able and (not outcome.optional or game.choose(context.actor, "pay", (True, False), context.source)):
        pay(outcome.cost, context)
        return [event]
    return replace(outcome.otherwise, event, by, sequels)


@replace.register
def _(outcome: outcomes.AsEnters, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """614.13: whatever this moves goes at the same time as the permanent enters."""
    game = by.context.game
    outer, game.is_entering = game.is_entering, True
    perform(outcome.effect, by.context)
    game.is_entering = outer
    game.changed()
    for further in outcome.then:
        replace(further, event, by, sequels)
    return [event]


@replace.register
def _(outcome: outcomes.EnterEither, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    options = [option for option in outcome.options if _is_possible(option, event)] or outcome.options
    chosen = by.context.game.choose(by.context.actor, "option", options, by.context.source)
    return replace(chosen, event, by, sequels)


def _is_possible(option: outcomes.Outcome, event: Event) -> bool:
    """614.17b: counters that it can't have are no option."""
    newcomer = _newcomer(event)
    if not isinstance(option, outcomes.EnterWith):
        return True
    return not prohibition(newcomer.game, Event(Kind.ADD_COUNTERS, newcomer, newcomer.holder, detail=option.kind))


@is_relevant.register
def _(outcome: outcomes.EnterWithFewer, event: Event, by: Applied) -> bool:
    return any(kind == outcome.kind for _, kind in event.counters)


@replace.register
def _(outcome: outcomes.EnterWithFewer, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    left = sum(number for number, kind in event.counters if kind == outcome.kind) - count(outcome.amount, by.context)
    event.counters = [*(it for it in event.counters if it[1] != outcome.kind), (max(0, left), outcome.kind)]
    return _will(event, by, f"with only {counted(max(0, left), f'{outcome.kind} counter')}")


@replace.register
def _(outcome: outcomes.EnterTransformed, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    newcomer = _newcomer(event)
    if not (newcomer.card and has_back_face(newcomer)):
        return [event]
    newcomer.face, newcomer.base = 1, face_up(newcomer.card, 1)
    return _will(event, by, "transformed")
