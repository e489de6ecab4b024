"""Questions on how much a player pays in all, ward and upkeep costs included, or can make."""

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.context import These
from engine.game.events import Event
from engine.game.objects import GameObject, Player
from engine.game.stops import Illegal
from engine.game.trace import listed
from engine.model.abilities import Activated, Unread
from engine.model.effects.flow import steps_of
from engine.model.effects.life import PayLife
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.rules import Rule
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import account, decisive_first, in_words
from engine.ruling.answers.logic import plain
from engine.ruling.answers.moments import the_one
from engine.ruling.answers.seeking import seek
from engine.ruling.answers.trials import try_out
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.outlays import Currency, Outlay, Total, Yield
from engine.scenario.scenario import Question
from engine.scenario.statements import Activate

_FOR_MANA = "Say which of those are activated for mana, and ask how much is added."
_PLENTY = 1000
"""A merit above 0 says that a line is as good as any, which no amount of mana is."""


@answer.register
def _(question: Outlay, director: Director) -> Answer:
    player = director.player(question.who)
    if question.goal:
        seek(question.who, director)
        insist_on_the_goal(question.goal, director)
    director.finish()
    payments = [it for it in _payments(question.currency, director.game.log) if it.player is player]
    if not question.in_all:
        payments = [it for it in payments if it.turn == director.game.turn and not (it.context and it.context.purpose)]
    if not payments:
        raise Contradiction("Nothing is paid for that in what you describe.")
    return total_paid(payments, question.currency, director)


def insist_on_the_goal(goal: Question, director: Director) -> None:
    if plain(goal, director).short != "yes":
        raise Contradiction("No payment brings that about, in what you describe.")


def _payments(currency: Currency, events: list[Event]) -> list[Event]:
    if currency == "mana":
        return [it for it in events if it.kind is Kind.PAY_MANA]
    return [it for it in events if it.kind is Kind.LOSE_LIFE and "paid" in it.tags]


@answer.register
def _(question: Total, director: Director) -> Answer:
    start = len(director.game.log)
    try_out(question.attempt, director)
    return costs_paid_since(start, director)


def costs_paid_since(start: int, director: Director) -> Answer:
    payments = [it for it in director.game.log[start:] if it.kind is Kind.PAY_MANA]
    if len({it.player for it in payments}) != 1 or not all(it.context and it.context.paying for it in payments):
        raise Contradiction("Say which card is cast, or which ability is activated.")
    return total_paid(payments, "mana", director)


def total_paid(payments: list[Event], currency: Currency, director: Director) -> Answer:
    """Of the lines of play in which the payer seeks something, the cheapest is the answer."""
    game, total = director.game, sum(it.amount for it in payments)
    sources = [it.context.source for it in payments if it.context]
    if any("mana value" in it.traits.unknown and it.casting for it in sources):
        raise Contradiction("Say which card is cast.")
    parts = listed(f"{it.amount} for {it.context.source}" for it in payments if it.context)
    changes = [note for note in game.trace if Rule.TOTAL_COST in note.rules and set(sources) & set(note.things)]
    game.note(f"{payments[0].agent.does('pay')} {total} {currency}: {parts}.", Rule.PAY_COST, about=sources)
    director.merits.append(-total)
    notes = [*changes, game.trace[-1]]
    return Answer(str(total), in_words(notes), decisive_first(notes), tuple(sources))


@answer.register
def _(question: Yield, director: Director) -> Answer:
    """Each source is activated once, which is all that one that taps or sacrifices itself allows."""
    director.finish()
    game, asked = director.game, director.player(question.of) or the_one(question.of, director)
    player = asked if isinstance(asked, Player) else asked.controller
    sources = [it for it in game.battlefield if asked in (it, it.controller) and _mana_abilities(it)]
    if not sources or not all(_is_once(it) for source in sources for it in _mana_abilities(source)):
        raise NoGrounds(_FOR_MANA)
    seek(These((player,)), director)
    start, player.counts_mana, player.pool = len(game.log), False, []
    for source in sorted(sources, key=lambda it: Sacrifice(THIS) in walk(tuple(_mana_abilities(it)))):
        _activate_for_mana(source, director)
    added = [it for it in game.log[start:] if it.kind is Kind.ADD_MANA and it.player is player]
    added = [it for it in added if question.symbol in (None, it.detail)]
    if not added:
        raise Contradiction(_FOR_MANA)
    director.merits.append((total := sum(it.amount for it in added)) - _PLENTY)
    notes = account(added, game)
    return Answer(str(total), in_words(notes), decisive_first(notes), tuple(sources))


def _mana_abilities(source: GameObject) -> list[Activated]:
    return [it for it, _ in activated_abilities(source) if is_mana_ability(it) or isinstance(it.effect, Unread)]


def _is_once(ability: Activated) -> bool:
    """It uses its source up, and takes nothing else that might have made mana."""
    steps = steps_of(ability.cost)
    spent = [it for it in steps if isinstance(it, Tap | Sacrifice) and it.what == THIS]
    return bool(spent) and all(it in spent or isinstance(it, PayLife) for it in steps)


def _activate_for_mana(source: GameObject, director: Director) -> None:
    try:
        director.attempt([Activate(None, These((source,)), which="mana")])
    except Illegal as refusal:
        director.game.note(refusal.reason, *refusal.rules, about=[source])
