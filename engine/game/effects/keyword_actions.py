"""Carrying out keyword actions (701)."""

from itertools import chain
from typing import Any

from engine.game.acting import acting
from engine.game.choices import selections
from engine.game.context import Context, Memory, These
from engine.game.events import Event, tagged
from engine.game.faces import turn_face_down
from engine.game.hidden import top_cards
from engine.game.meanings import count, feasible, find, holds, objects, perform, present, value
from engine.game.moves import send
from engine.game.objects import GameObject, Player, Thing, controller_of, objects_among, players_among
from engine.game.payment import has_enough
from engine.game.pipeline import carry_out, happen
from engine.game.reading.filters import QUALITIES
from engine.game.state import Game
from engine.model.abilities import Keyword
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.conditions import And
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.flow import NOTHING, Simultaneously
from engine.model.effects.keyword_actions import (
    ACTED_ON,
    Act,
    Clash,
    Dilemma,
    Figure,
    Manifest,
    MostVoted,
    Performer,
    Procedure,
    Proliferate,
    Sift,
    Tempt,
    TimeTravel,
    Vote,
    Votes,
)
from engine.model.effects.zones import BATTLEFIELD, Destination, Move
from engine.model.events import Kind
from engine.model.node import substitute
from engine.model.references import THIS
from engine.model.zones import Zone

CLASH, VOTE = Citation("701.30d", "clash"), Citation("701.38a", "vote")
RING = Citation("701.54a", "the ring tempts you")
_MANIFESTED = Keyword("manifest", Citation("701.40b", "manifest"))
_SILENT_AT_ZERO = ("surveil", "connive", "endure")
_VOTES = "votes"


def _filled_in(procedure: Procedure, thing: Thing | None, amount: int) -> Procedure:
    return substitute(substitute(procedure, Performer(), These((thing,) if thing else ())), Figure(), amount)


def _performers(effect: Act, context: Context) -> list[Thing | None]:
    """701.44c, d: one that has left still does it, and they go in turn order."""
    if effect.what is None:
        return [None]
    if not effect.by_controller:
        return list(present(effect.what, context))
    things = [
        context.follow(it) if it.zone is not Zone.BATTLEFIELD else it
        for it in objects_among(find(effect.what, context))
    ]
    return [it for player in context.game.in_turn_order for it in things if it.controller is player]


@perform.register
def _(effect: Act, context: Context) -> None:
    amount, results = 1 if effect.amount is None else count(effect.amount, context), list[Thing]()
    performers = [] if not amount and effect.name in _SILENT_AT_ZERO else _performers(effect, context)
    context.memory.did = bool(performers)
    for thing in performers:
        player = controller_of(thing) if thing and effect.by_controller else context.actor
        proposal = Event(Kind.ACT, thing, player, context.source, detail=effect.name, amount=amount)
        for event in acting(proposal, context):
            own = context.but(controller=player, actor=player, memory=Memory(), causes=(), x=event.amount)
            procedure = _filled_in(effect.procedure, thing, event.amount)
            _tell(effect, event, context)
            perform(procedure.effect, own)
            context.memory.events += own.memory.events
            results += present(procedure.product, own) if procedure.product else []
    context.memory.values[ACTED_ON] = results


def _tell(effect: Act, event: Event, context: Context) -> None:
    number = "" if effect.amount is None else f" {event.amount}"
    verb, space, rest = effect.name.partition(" ")
    if effect.name == "the ring tempts you":
        text = f"The Ring tempts {event.agent}."
    elif effect.name in ("plotted", "monstrosity"):
        text = f"{event.subject} becomes plotted." if event.subject else f"{context.source} uses {verb}{number}."
    elif event.subject and (effect.by_controller or verb in ("become", "evolve")):
        text = f"{event.subject} {verb}s{space}{rest}{number}."
    else:
        deed = event.agent.does(effect.name) if verb == "time" else event.agent.does(verb) + space + rest
        text = f"{deed}{f' {event.subject}' if event.subject else number}."
    context.game.note(text, effect.rule, about=[context.source, *event.parties])


@feasible.register
def _(effect: Act, context: Context) -> bool:
    if effect.procedure.require is None:
        return not (context.paying and effect.what) or has_enough(effect.what or THIS, context)
    amount = 1 if effect.amount is None else count(effect.amount, context)
    procedure = _filled_in(effect.procedure, None, amount)
    own = context.but(controller=context.actor, memory=Memory())
    return holds(procedure.require or And(()), own)


@perform.register
def _(effect: Sift, context: Context) -> None:
    game, actor = context.game, context.actor
    for owner in players_among(find(effect.whose, context)):
        cards = top_cards(game, owner, count(effect.count, context))
        # An unnamed card that goes to the bottom leaves just such another on top.
        is_moot = effect.to.zone is Zone.LIBRARY and not any(map(_is_known, cards))
        ways = selections(game.chooser, cards, 0, None)[::-1]
        away = game.choose(actor, "pick", ways, context.source, usual=is_moot)
        perform(Move(These(away), effect.to), context)
        left = [card for card in cards if card not in away]
        for place in range(len(left)):
            (top,) = game.choose(actor, "top card", selections(game.chooser, left, 1, 1), context.source, usual=True)
            owner.library[place] = left.pop(left.index(top))  # type: ignore[arg-type]


def _is_known(card: GameObject) -> bool:
    return "types" not in card.base.unknown or card.game.chooser.is_named(card)


def _welcomes(thing: Thing, player: Player) -> bool:
    """Whether the player would want more of its counters on it."""
    harmful = any(kind in ("poison", "stun", "rad") or kind.startswith("-") for kind in +thing.counters)
    return (controller_of(thing) in player.team) != harmful


@perform.register
def _(effect: Proliferate, context: Context) -> None:
    """701.34b: a team that shares its poison gets only one more."""
    game, player = context.game, context.actor
    everything: list[Thing] = [*game.battlefield, *game.in_turn_order]
    things = [thing for thing in everything if +thing.counters]
    sensible = tuple(thing for thing in things if _welcomes(thing, player))
    others = selections(game.chooser, things, 0, None) if len(things) <= 8 else [tuple(things), ()]
    chosen = game.choose(player, "pick", list(dict.fromkeys([sensible, *others])), context.source, usual=True)
    more = Event(Kind.ADD_COUNTERS, player=player, source=context.source, tags=tagged("effect"))
    events = {
        (frozenset(it.team) if kind == "poison" and isinstance(it, Player) else it, kind): more.but(
            subject=it, detail=kind
        )
        for it in chosen
        for kind in +it.counters
    }
    carry_out(list(events.values()), context)


@perform.register
def _(effect: TimeTravel, context: Context) -> None:
    game, player = context.game, context.actor
    own = [it for it in game.battlefield if it.controller is player and it.counters["time"]]
    own += [it for it in game.zone(Zone.EXILE) if it.owner is player and QUALITIES["suspended"](it)]
    changes = [(RemoveCounters(1, "time", These((it,))), AddCounters(1, "time", These((it,))), NOTHING) for it in own]
    chosen = (game.choose(player, "option", options, context.source) for options in changes)
    perform(Simultaneously(tuple(change for change in chosen if change != NOTHING)), context)


@perform.register
def _(effect: Manifest, context: Context) -> None:
    for event in send(objects(effect.what, context), BATTLEFIELD.but(face_down=True), context):
        assert event.result
        turn_face_down(event.result, effect.guise)
        event.result.memory["manifested"] = _MANIFESTED
        carry_out([event], context)


@perform.register
def _(effect: Clash, context: Context) -> None:
    game, players = context.game, [context.actor, *players_among(find(effect.opponent, context))]
    tops = {player: top_cards(game, player, 1) for player in game.in_turn_order if player in players}
    happen(game, [Event(Kind.REVEAL, card, player) for player, cards in tops.items() for card in cards], context)
    sizes = {player: max((card.mana_value for card in cards), default=-1) for player, cards in tops.items()}
    winners = [player for player in tops if all(sizes[player] > sizes[it] for it in tops if it is not player)]
    for player in tops:
        perform(Sift(1, These((player,)), Destination(Zone.LIBRARY, depth=-1)), context.but(actor=player))
    text = f"{winners[0].does('win') if winners else 'nobody wins'} the clash."
    game.note(text, CLASH, about=[context.source, *players])
    clash = Event(Kind.ACT, source=context.source, detail="clash")
    happen(game, [clash.but(player=it, tags=tagged("won") if it in winners else tagged()) for it in tops], context)
    context.memory.did = context.actor in winners


@perform.register
def _(effect: Vote, context: Context) -> None:
    game, first = context.game, context.controller
    options: list[Any] = list(present(effect.among, context) if effect.among else effect.words)
    context.memory.values[_VOTES] = votes = list[Any]()
    for player in (
        sorted(game.in_turn_order, key=lambda it: (it.seat - first.seat) % len(game.players)) if options else ()
    ):
        ways = [(option,) for option in options] if effect.among else options
        vote = game.choose(player, "pick" if effect.among else "word", ways, context.source)
        votes.append(vote[0] if effect.among else vote)
        game.note(f"{player.does('vote')} for {votes[-1]}.", VOTE, about=[context.source, player])


@value.register
def _(amount: Votes, context: Context) -> int:
    return sum(amount.word in (None, vote) for vote in context.memory.values.get(_VOTES, ()))


@find.register
def _(ref: MostVoted, context: Context) -> list[Thing]:
    votes = context.memory.values.get(_VOTES, [])
    return [thing for thing in dict.fromkeys(votes) if votes.count(thing) == max(map(votes.count, votes))]


@perform.register
def _(effect: Dilemma, context: Context) -> None:
    for player in players_among(present(effect.who, context)):
        perform(context.game.choose(player, "option", effect.options, context.source), context)


def tempt(player: Player, effect: Tempt, game: Game) -> GameObject:
    """The player's emblem, with the abilities that one more temptation gives it."""
    emblems = (it for it in game.zone(Zone.COMMAND) if it.emblem and it.owner is player and str(it) == "The Ring")
    ring = next(emblems, None) or game.add(game.make(Traits("The Ring"), player, Zone.COMMAND, emblem=True))
    ring.memory["temptations"] = number = ring.memory.get("temptations", 0) + 1
    ring.base = ring.base.but(abilities=tuple(chain(*effect.gifts[:number])))
    return ring


@perform.register
def _(effect: Tempt, context: Context) -> None:
    game, player = context.game, context.actor
    if tempt(player, effect, game).memory["temptations"] == 1:
        game.assume(f"the Ring has not tempted {player} before.")
    own = [found for found in game.battlefield if found.controller is player]
    for bearer in objects_among(game.pick(context, [found for found in own if found.is_a("creature")])):
        for found in own:
            found.memory.pop("ring-bearer", None)
        bearer.memory["ring-bearer"] = True
        game.note(f"{bearer} becomes {player.possessive} Ring-bearer.", RING, about=[bearer, context.source])
    game.changed()
