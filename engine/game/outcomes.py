"""What each sort of replacement effect does to an event (614). Those on damage and on entering have their own files."""

from functools import singledispatch

from engine.game.context import Context
from engine.game.durations import end_effects
from engine.game.earmarks import Earmarked
from engine.game.events import Event
from engine.game.meanings import count, find, holds, perform, propose
from engine.game.moves import send
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.patterns import matches
from engine.game.rule_changes import InForce, prohibition
from engine.game.stops import NotSimulated
from engine.game.trace import counted, listed
from engine.model import replacements as outcomes
from engine.model.citation import Citation
from engine.model.effects.flow import Either
from engine.model.effects.tokens import Create
from engine.model.events import Kind
from engine.model.replacements import Outcome, Replacement
from engine.model.replacements import Regeneration as Regeneration
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.terms import Effect
from engine.model.zones import Zone

SKIP = Citation("614.10", "effect causes player")
BY_AN_EFFECT = Citation("614.16", "some replacement create")
REPLACED_DRAW = Citation("614.11", "some effects card")

VERBS = {
    Kind.DRAW: "draw a card",
    Kind.GAIN_LIFE: "gain life",
    Kind.LOSE_LIFE: "lose life",
    Kind.LOSE: "lose the game",
    Kind.WIN: "win the game",
    Kind.SEARCH: "search a library",
}
_MEASURES = {
    Kind.DAMAGE: "damage",
    Kind.CREATE: "number of tokens",
    Kind.ADD_COUNTERS: "number of counters",
    Kind.GAIN_LIFE: "life gained",
    Kind.LOSE_LIFE: "life lost",
    Kind.ADD_MANA: "amount of mana",
}

Sequels = dict[object, tuple[Effect, Context]]
"""The effects that take the place of events in a batch, or ride on them. Each key's happens once."""

Applied = InForce[Replacement]


class Expire(Effect):
    """Ends the lasting effect that its context remembers."""


@singledispatch
def replace(outcome: Outcome, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """The events that are left. `by.context` has the event as its cause."""
    raise NotSimulated(f"I don't carry out this kind of replacement yet ({type(outcome).__name__}).")


@singledispatch
def is_relevant(outcome: Outcome, event: Event, by: Applied) -> bool:
    """False where the pattern fits but the effect has nothing to do, so that nobody is asked to choose it."""
    return True


def would(event: Event) -> str:
    if event.kind is Kind.DAMAGE:
        return f"{event.source} would deal {event.amount} damage to {event.subject}"
    if event.enters:
        return f"{event.subject} would enter the battlefield"
    if event.kind is Kind.MOVE:
        return f"{event.subject} would be put into {_the(event.destination)}"
    if event.kind is Kind.ACT and not event.subject:
        return f"{event.player} would {event.detail}"
    if event.subject:
        return f"{event.subject} would be {event.kind}"
    return f"{event.player} would {VERBS.get(event.kind, f'have {event.kind}')}"


def say(event: Event, by: Applied, text: str, *rules: Citation) -> None:
    """Note that the event does not happen as it was proposed."""
    usual = Rule.ENTERS_REPLACEMENT if event.enters else Rule.REPLACEMENT
    by.context.game.miss(event.but(), text, *by.rules or [usual], *rules, about=[by.context.source])


def use_up(by: Applied, event: Event, sequels: Sequels) -> None:
    """615.8: "the next time" covers all that a source deals at once, and is not spent on what it can't prevent."""
    if not by.change.once:
        return
    ending = by.context.apart()
    ending.memory.values[Expire] = by.lasting
    if event.kind is not Kind.DAMAGE:
        perform(Expire(), ending)
    elif not (
        isinstance(by.change.outcome, outcomes.Prevent) and prohibition(ending.game, event.but(kind=Kind.PREVENT))
    ):
        sequels[by.lasting] = Expire(), ending


def _the(zone: Zone | None) -> str:
    return "exile" if zone is Zone.EXILE else f"the {zone}"


@perform.register
def _(effect: Expire, context: Context) -> None:
    game = context.game
    game.lasting = [lasting for lasting in game.lasting if lasting is not context.memory.values[Expire]]
    game.changed()


@perform.register
def _(effect: outcomes.SkipDraw, context: Context) -> None:
    context.game.note(f"{context.actor.does('skip')} that draw.", SKIP, about=[context.source, context.actor])


@find.register
def _(ref: outcomes.AsSpell, context: Context) -> list[Thing]:
    cards = objects_among(find(ref.card, context))
    return [it for card in cards for it in (card, card.successor) if it and it.zone is Zone.STACK]


@holds.register
def _(condition: outcomes.PartOf, context: Context) -> bool:
    return any(cause.parent and matches(condition.pattern, cause.parent, context) for cause in context.causes)


@replace.register
def _(outcome: outcomes.Instead, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    options = outcome.effect.options if isinstance(outcome.effect, Either) else (outcome.effect,)
    if event.kind is Kind.CREATE and all(isinstance(option, Create) for option in options):
        chosen = by.context.game.choose(event.agent, "option", options, by.context.source)
        return replace(outcomes.MoreTokens(chosen, instead=True), event, by, sequels)
    say(event, by, f"{would(event)}, but {by} replaces that.", *[REPLACED_DRAW] * (event.kind is Kind.DRAW))
    sequels[by.key, event] = outcome.effect, by.context
    return []


@replace.register
def _(outcome: outcomes.Skip, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game = by.context.game
    if outcome.span == "turn":
        game.upcoming = []
    elif outcome.span == "combat phase":
        game.upcoming = game.upcoming[game.upcoming.index(Step.END_COMBAT) + 1 :]
    elif event.detail is Step.UNTAP:
        # The turn begins all the same, and that ends what lasted until then.
        end_effects(game, [event])
    what = event.detail if outcome.span == "step" else outcome.span
    game.miss(event, f"{event.agent.possessive} {what} is skipped, because of {by}.", SKIP, about=[by.context.source])
    return []


@replace.register
def _(outcome: Regeneration, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    game = by.context.game
    if "no regeneration" in event.tags or prohibition(game, event.but(kind=Kind.REGENERATE)):
        text = f"{event.subject} can't be regenerated, so {by} is no help."
        game.note(text, Rule.CANT_REGENERATE, about=event.parties)
        return [event]
    game.miss(event, f"{would(event)}, but it regenerates instead.", Rule.REGENERATE, about=[by.context.source])
    return [Event(Kind.REGENERATE, event.subject), *([] if event.object.tapped else [Event(Kind.TAP, event.subject)])]


@replace.register
def _(outcome: outcomes.Rescale, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    by.context.memory.that_much = None
    amount = count(outcome.amount, by.context.but(causes=(event,)))
    text = f"{by} changes the {_MEASURES.get(event.kind, 'amount')} from {event.amount} to {amount}."
    say(event, by, text, *[BY_AN_EFFECT] * ("effect" in by.change.pattern.tags))
    event.amount = amount
    if event.kind is Kind.ADD_COUNTERS:  # 614.16: from here on it is an effect that puts them, even for a cost.
        event.tags |= {"effect"}
    return [event] if amount else []


@replace.register
def _(outcome: outcomes.MoreTokens, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """The new tokens arrive as the old ones would have: tapped, attacking or with counters."""
    kept = [] if outcome.instead else [event]
    if event is not by.context.causes[0]:
        return kept
    added = [_like(event, new) for new in propose(outcome.effect, by.context.but(actor=event.agent))]
    tokens = listed(counted(new.amount, str(new.subject)) for new in added)
    say(event, by, f"Because of {by}, {event.agent.does('create')} {tokens} {'instead' if outcome.instead else 'too'}.")
    return kept + added


@replace.register
def _(outcome: outcomes.Retype, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    """106.12b: any limit on how the mana may be spent still holds."""
    causes, old = by.context.causes, event.detail
    if sum(cause.amount for cause in causes) < outcome.least:
        return [event]
    if outcome.single and event is not causes[0]:
        return []
    say(event, by, f"{event.source} produces {{{outcome.symbol}}} instead, because of {by}.")
    symbol = Earmarked.by(outcome.symbol, old.effect, old.context) if isinstance(old, Earmarked) else outcome.symbol
    return [event.but(detail=symbol, amount=1 if outcome.single else event.amount)]


def _like(creation: Event, new: Event) -> Event:
    model: GameObject = new.object
    model.tapped, model.holder = model.tapped or creation.object.tapped, creation.object.holder
    return creation.but(subject=model, amount=new.amount)


@replace.register
def _(outcome: outcomes.Divert, event: Event, by: Applied, sequels: Sequels) -> list[Event]:
    say(event, by, f"{would(event)}, but {by} sends it to {_the(outcome.to.zone)} instead.")
    if outcome.rider:
        sequels[by.key, event] = outcome.rider, by.context
    moves = send([event.object], outcome.to, by.context) if event.origin else []
    for diverted in moves:
        diverted.applied, diverted.parent, diverted.context = event.applied, event.parent, event.context
        diverted.player, diverted.source = event.player, by.context.source
        by.context.memory.events.append(diverted)
    return moves
