"""Questions on what a spell or an ability costs."""

from engine.game.context import These
from engine.game.events import Event
from engine.game.objects import GameObject, objects_among
from engine.game.state import Game
from engine.game.trace import Note, capitalised
from engine.model.abilities import Activated
from engine.model.amounts import Fixed
from engine.model.citation import Citation
from engine.model.effects.flow import Unless
from engine.model.effects.mana import PayMana
from engine.model.events import Kind
from engine.model.mana import mana_value, split_generic, write_mana
from engine.model.node import walk
from engine.model.references import Both
from engine.model.rule_changes import AlternativeCost
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import decisive_first, identities, in_words, twists
from engine.ruling.answers.moments import the_one
from engine.ruling.answers.outlays import costs_paid_since, insist_on_the_goal, total_paid
from engine.ruling.answers.possibilities import is_from, plays_and_outcomes
from engine.ruling.answers.seeking import seek
from engine.ruling.answers.trials import try_out
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.outlays import ATTACK_TOLD
from engine.scenario.prospects import Costs, Free, Pays, Surcharge
from engine.scenario.questions import Price, Reprices, Taxed, ValueOfX, Whether
from engine.scenario.scenario import Statement
from engine.scenario.statements import Attack, Do, Now, Play, Use, Wish
from engine.scenario.told_effects import counterparts

COST_TO_ATTACK = Citation("508.1h", "total cost to attack")

_MOST_X = 20
_RESULTS = (Kind.MOVE, Kind.DESTROY, Kind.COUNTER, Kind.DAMAGE, Kind.LOSE)


@answer.register
def _(question: Price, director: Director) -> Answer:
    plays, outcomes = plays_and_outcomes(question.attempt)
    is_for_a_result = any(it.pattern.kind in _RESULTS and not isinstance(it.pattern.subject, Both) for it in outcomes)
    is_asked = question in director.scenario.questions
    return _to_achieve(plays, outcomes, director) if is_for_a_result and is_asked else _priced(question, director)


def _to_achieve(plays: list[Statement], outcomes: list[Whether], director: Director) -> Answer:
    """What it costs to kill a creature with a spell takes in its ward, and an X that is large enough."""
    game, start = director.game, len(director.game.log)
    seek(next((it.who for it in plays if isinstance(it, Use)), None), director)
    try_out([_with_the_least_x(it, director) for it in plays], director)
    payer = director.last_played and director.last_played.controller
    for outcome in outcomes:
        insist_on_the_goal(outcome, director)
    payments = [it for it in game.log[start:] if it.kind is Kind.PAY_MANA and it.player is payer]
    if not payments:
        raise Contradiction("Ask what the card costs.")
    return total_paid(payments, "mana", director)


def _with_the_least_x(play: Statement, director: Director) -> Statement:
    """Play tries only a few values by itself."""
    if not isinstance(play, Use) or play.said("x") or not _has_x(card := the_one(play.what, director)):
        return play
    x = director.game.choose(director.player(play.who) or card.owner, "amount", range(_MOST_X + 1))
    return play.but(wishes=(*play.wishes, Wish("x", x)))


def _priced(question: Price, director: Director, is_relative: bool = False) -> Answer:
    """What the card itself costs need not be known, if only what is added to that is asked."""
    game, start = director.game, len(director.game.log)
    try_out(question.attempt, director)
    if not is_relative and _has_a_special_action(start, director):
        return costs_paid_since(start, director)
    if question.attempt and isinstance(question.attempt[-1], Attack) or question.what == ATTACK_TOLD:
        return _toll(director)
    if not question.attempt:
        _cast_again_if_it_is_back(question.what, director)
    plays = (it for it in reversed(game.log) if it.kind in (Kind.CAST, Kind.ACTIVATE))
    play = next((it for it in plays if is_from(question.what, it.object, director)), None)
    if play and not question.attempt and _asks_for_more(play.object, game):
        raise NoGrounds("There is more to pay later on. Say which payment you mean.")
    if play is None or "mana value" in play.object.traits.unknown and not is_relative:
        raise Contradiction("Say which card is cast, or which ability is activated.")
    item, mana = play.object, _mana_paid(play)
    other_costs = tuple(it for it in walk(item.base.abilities) if isinstance(it, AlternativeCost))
    deeds = (it.effect for it in director.scenario.statements if isinstance(it, Do))
    if item.casting and not item.casting.paid and any(counterparts(deed, other_costs) for deed in deeds):
        raise NoGrounds(f"Say whether {item} is cast for its alternative cost.")
    changes = [note for note in twists([item], game) if {Rule.TOTAL_COST, Rule.COMMANDER_TAX} & set(note.rules)]
    if sum(isinstance(it, Use) for it in question.attempt) > 1 and not changes:
        raise NoGrounds("Ask what each of those costs.")
    if "mana value" in item.traits.unknown:
        return _only_increases(item, mana, changes)
    cost = write_mana(item.casting.total) if item.casting else f"{mana} mana"
    if item.casting and mana < mana_value(item.casting.total):
        cost += f", of which {mana} is paid with mana"
    game.note(f"The total cost of {item} is {cost}.", Rule.TOTAL_COST, about=[item])
    notes = [*changes, game.trace[-1]]
    return Answer(str(mana), in_words(notes), decisive_first(notes), (item,))


def _has_a_special_action(start: int, director: Director) -> bool:
    """116.1: it is neither a spell nor an ability, so what taxes those adds nothing to it."""
    return any("special action" in it.tags for it in director.game.log[start:])


def _cast_again_if_it_is_back(what: Ref, director: Director) -> None:
    """Of a commander that has gone back to the command zone, it is the next casting that is asked about."""
    game = director.game
    casts = [it for it in game.log if it.kind is Kind.CAST and is_from(what, it.object, director)]
    if not casts or not casts[-1].object.commander and casts[-1].object in game.stack:
        return
    spell = casts[-1].object
    if spell.commander:
        director.finish()
    card = next((it for it in game.objects if it.identity == spell.identity and it.exists), None)
    if card and card.zone is Zone.COMMAND:
        try_out([Play(None, These((card,)))], director)
        return
    is_away = card and (card.zone is Zone.HAND or spell.commander and card.zone not in (Zone.BATTLEFIELD, Zone.STACK))
    if is_away or Now() in director.scenario.statements and spell not in (director.last_played, *game.stack):
        raise NoGrounds(f"Say whether you mean the casting of {spell} that you told of, or the next.")


def _only_increases(spell: GameObject, mana: int, changes: list[Note]) -> Answer:
    """What a reduction or a minimum does turns on the mana cost, which is not known."""
    if any(Rule.COMMANDER_TAX not in note.rules and "cost more" not in note.text for note in changes):
        raise Contradiction("Say which card is cast.")
    return Answer(str(mana), in_words(changes), decisive_first(changes), (spell,))


def _toll(director: Director) -> Answer:
    """What was paid as attackers were declared, before anything else could be done in that step."""
    game = director.game
    if game.step is not Step.ATTACKERS:
        raise Contradiction("Say what would be paid for.")
    start = max(at for at, it in enumerate(game.log) if it.kind is Kind.BEGIN)
    paid = sum(it.amount for it in game.log[start:] if it.kind is Kind.PAY_MANA)
    game.note(f"It costs {paid or 'no'} mana to declare that attack.", COST_TO_ATTACK)
    return Answer(str(paid), game.trace[-1].text, (game.trace[-1],))


@answer.register
def _(question: Free, director: Director) -> Answer:
    if director.player(question.who) not in (None, director.game.active):
        raise Contradiction("Say what would be paid for.")
    found = _toll(director)
    return found._replace(short=yes_or_no(found.short == "0"))


@answer.register
def _(question: Surcharge, director: Director) -> Answer:
    found = _priced(question.price, director, True)
    spell = objects_among(list(found.about))[0] if found.about else None
    if not spell or not spell.casting:
        raise Contradiction("Ask how much it costs in all.")
    if not found.grounds:
        raise Contradiction("Say which card is cast.")
    if question.only_the_tax and any(Rule.COMMANDER_TAX not in it.rules and it.things[1:] for it in found.grounds):
        raise Contradiction("Ask how much it costs in all.")
    return found._replace(short=str(max(0, question.sign * (int(found.short or 0) - _usual_cost(spell)))))


@answer.register
def _(question: Costs, director: Director) -> Answer:
    """A bare number tells only how much mana it is."""
    found = answer(question.price, director)
    spell = next(iter(objects_among(list(found.about))), None)
    is_as_much = found.short == str(mana_value(question.mana))
    if not (colored := split_generic(question.mana)[1]) or not is_as_much:
        return found._replace(short=yes_or_no(is_as_much))
    if not spell or not spell.casting:
        raise Contradiction("Ask how much it costs in all.")
    return found._replace(short=yes_or_no(sorted(colored) == sorted(split_generic(spell.casting.total)[1])))


@answer.register
def _(question: Pays, director: Director) -> Answer:
    """ "Do I have to pay {1}?" may be of the whole cost or of what is added to it."""
    start, found = len(director.game.log), _priced(question.price, director)
    total, mana = int(found.short or 0), question.mana
    added = total - sum(map(_usual_cost, objects_among(list(found.about))))
    if _has_a_special_action(start, director):
        if any(Rule.TOTAL_COST in it.rules for it in found.grounds):
            raise NoGrounds(f"{found.reason} Ask how much it costs in all.")
        added = 0
    if question.how == "under":
        return found._replace(short=yes_or_no(total < (mana or 0)))
    if question.price.attempt and director.last_played and _asks_for_more(director.last_played, director.game):
        raise NoGrounds("There is more to pay later on. Say which payment you mean.")
    if question.how == "more":
        return found._replace(short=yes_or_no(added == mana if mana else added > 0))
    if total > added and mana in (None, total) and _has_other_ways(question.price, director):
        raise NoGrounds("There is more than one way to pay for that. Say which is used.")
    if mana is None:
        return found._replace(short=yes_or_no(total))
    if mana not in (total, added) and total > (mana or 0):
        raise NoGrounds(f"{found.reason} Ask how much it costs in all.")
    return found._replace(short=yes_or_no(mana in (total, added)))


def _has_other_ways(price: Price, director: Director) -> bool:
    """What has to be paid for a spell that is only supposed is not shown by the way that is tried first."""
    spell, play = director.last_played, price.attempt[-1] if price.attempt else None
    if not spell or not isinstance(play, Play) or play.said("cost") or play.said("from") or play.said("face"):
        return False
    is_offered = any(it.choice.topic == "cost" and it.choice.options[1:] for it in director.wishes.made)
    return is_offered or any(it.endswith("/P") for it in spell.base.mana_cost)


def _usual_cost(item: GameObject) -> int:
    """The mana that it would take in the way in which it is played, if no effect changed that."""
    if isinstance(item.ability, Activated):
        return sum(mana_value(it.mana) for it in walk(item.ability.cost) if isinstance(it, PayMana))
    return item.casting.before_changes if item.casting else 0


def _asks_for_more(item: GameObject, game: Game) -> bool:
    """Ward and the like are no part of its cost, though a player may count them in."""
    waiting = game.stack[game.stack.index(item) + 1 :] if item in game.stack else []
    return any(isinstance(node, Unless) for it in waiting for node in walk(it.effect))


def _mana_paid(play: Event) -> int:
    item = play.object
    if item.casting or not item.context:
        return play.amount
    payments = (it for it in item.game.log if it.kind is Kind.PAY_MANA and it.context)
    return next((it.amount for it in payments if it.context and it.context.memory is item.context.memory), 0)


@answer.register
def _(question: Reprices, director: Director) -> Answer:
    """Where the play is only supposed, it is enough that the cost changes for some value of X."""
    if not question.price.attempt or not _has_x(the_one(question.price.what, director)):
        return _repriced(question, director)
    seek(None, director)
    found = _repriced(question, director)
    director.merits.append(found.short == "yes")
    return found


def _has_x(card: GameObject) -> bool:
    costs = [it.mana for it in walk(card.base.abilities) if isinstance(it, PayMana)]
    return any("X" in it for it in (card.base.mana_cost, *costs))


def _repriced(question: Reprices, director: Director) -> Answer:
    found = _priced(question.price, director, True)
    source = the_one(question.source, director)
    own = [note for note in found.grounds if source.identity in identities(note.things[:1]) and note.things[1:]]
    changes = [note for note in own if _way(note) and question.way in ("", _way(note))]
    if own:
        return found._replace(short=yes_or_no(changes))
    return found._replace(short="no", reason=capitalised(f"{source} does not apply to it. {found.reason}".strip()))


def _way(note: Note) -> str:
    return "less" if "cost less" in note.text else "" if "finds nothing" in note.text else "more"


@answer.register
def _(question: ValueOfX, director: Director) -> Answer:
    director.finish()
    game = director.game
    items = [it.object for it in game.log if it.kind in (Kind.CAST, Kind.COPY, Kind.ACTIVATE, Kind.TRIGGER)]
    values = {item: x for item in items if (x := _x_of(item)) is not None}
    if len(set(values.values())) != 1:
        raise Contradiction("I can't tell which one X you mean.")
    item, x = values.popitem()
    game.note(f"X is {x} for {item}.", Rule.VALUE_OF_X, about=[item])
    notes = [*twists([item], game, game.trace[-1])[-1:], game.trace[-1]]
    return Answer(str(x), in_words(notes), decisive_first(notes), (item,))


def _x_of(item: GameObject) -> int | None:
    if item.casting and "X" in item.base.mana_cost:
        return item.casting.x
    defined = (
        [number for key, number in item.context.memory.values.items() if isinstance(key, Fixed)] if item.context else []
    )
    return int(defined[0]) if len(defined) == 1 else None


@answer.register
def _(question: Taxed, director: Director) -> Answer:
    game = director.game
    director.finish()
    waiting = [it for it in game.objects if it.commander and it.zone in (Zone.COMMAND, Zone.HAND)]
    start = len(game.trace) if waiting else 0
    if len(waiting) == 1:
        try_out([Play(None, These(tuple(waiting)))], director)
    casts = [it for it in game.trace[start:] if it.event and it.event.kind is Kind.CAST and it.event.object.commander]
    if not casts or not (cast := casts[-1].event):
        raise Contradiction("Say which commander is cast, and from where.")
    if taxes := [note for note in game.trace if Rule.COMMANDER_TAX in note.rules and cast.object in note.things]:
        return Answer("yes", taxes[-1].text, (taxes[-1],))
    if cast.origin is Zone.COMMAND:
        raise NoGrounds("Say how often it has been cast from the command zone.")
    game.note("The tax applies only when a commander is cast from the command zone.", Rule.COMMANDER_TAX)
    return Answer("no", game.trace[-1].text, (game.trace[-1],))
