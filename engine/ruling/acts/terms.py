"""What a cost calls for, which a story that tells of its being paid takes for granted (118.3, 118.9)."""

from collections.abc import Iterator

from engine.game.context import Context, These
from engine.game.lasting import Lasting
from engine.game.meanings import holds, objects
from engine.game.objects import GameObject, Player, objects_among
from engine.game.stand_ins import suppose
from engine.game.ways_to_cast import Licence
from engine.model.abilities import Activated
from engine.model.amounts import Count, CountersOn, History, Stat
from engine.model.conditions import Compare, Not
from engine.model.continuous import FOREVER, Affects, Grant, While
from engine.model.effects.counters import Loyalty, RemoveCounters
from engine.model.effects.flow import Unless, steps_of
from engine.model.effects.permanents import Untap
from engine.model.filters import HasType, Lacks, Quality
from engine.model.mana import mana_value
from engine.model.node import substitute, walk
from engine.model.references import CANDIDATE, THIS, All, This
from engine.model.replacements import EnterTapped, EnterUnless
from engine.model.rule_changes import AlternativeCost
from engine.model.terms import Ability, Filter
from engine.model.zones import Zone
from engine.ruling.acts.repeats import rounds
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.facts import PlayerCounters
from engine.scenario.likeness import COMMANDER
from engine.scenario.questions import Granted, WhatHappens
from engine.scenario.scenario import Entity
from engine.scenario.statements import ANY_COST, Activate, Use


def suppose_the_terms(use: Use, card: GameObject, director: Director) -> None:
    """Its caster controls a Swamp, say, or an opponent has lost life this turn. Not so if that is what is asked."""
    is_any = bool(use.said("free")) or ANY_COST in use.said("cost")
    terms = [(ability, it) for ability in card.traits.abilities for it in walk(ability) if isinstance(it, While)]
    for ability, term in () if director.is_in_doubt or Granted() in director.scenario.questions else terms:
        ways = [it for it in walk(term) if isinstance(it, AlternativeCost) and (is_any or it.name in use.said("cost"))]
        if not ways or holds(term.condition, Context.of(card)):
            continue
        match term.condition:
            case Compare(left=Count(what=All(filter=words)), operator=">=", right=int(number)):
                _suppose_permanents(words, number, card)
            case condition if any(isinstance(it, History) for it in walk(condition)) and not use.said("free"):
                _waive(substitute(ability, term, ways[0]), card)
                card.game.assume(f"what the {ways[0].name} cost of {card} calls for has happened this turn.")


def suppose_it_enters_untapped(play: Use, land: GameObject, director: Director) -> None:
    """One who is said to play a land untapped controls what it asks for."""
    terms = (it for it in walk(land.traits.abilities) if isinstance(it, While) and EnterTapped() in walk(it))
    for term in terms if True in play.said("pay") and not director.is_in_doubt else ():
        match term.condition:
            case Not(condition=Compare(left=Count(what=All(filter=words)), operator=">=", right=int(number))):
                context = Context.of(land)
                if (lacking := number - len(objects(All(words), context))) > 0:
                    _suppose_permanents(words.without(Lacks), lacking, land)


def note_how_it_entered(play: Use, land: GameObject, director: Director) -> None:
    """ "Tapped" or "untapped" may tell of no choice, but only of what is so."""
    asks = any(isinstance(it, Unless | EnterUnless) for it in walk(land.latest.base.abilities))
    if play.said("pay") == [not land.latest.tapped] and not asks:
        pending = director.wishes.pending
        pending[:] = [it for it in pending if it.topic != "pay" or it.but(source=None) not in play.wishes]


def _suppose_permanents(words: Filter, number: int, card: GameObject) -> None:
    tests = tuple(HasType("creature") if it == COMMANDER else it for it in words.tests)
    made = objects_among(suppose(words.but(tests=tests, plural=False), number, Context.of(card)))
    if not made:
        raise Contradiction(f"The conditions for casting {card} for that cost are not met.")
    for found in made:
        found.commander = COMMANDER in words.tests
    card.game.changed()


def _waive(unconditional: Ability, card: GameObject) -> None:
    """No event is made up, for it would be counted with those that are told of."""
    game, gift = card.game, Affects(These((card,)), (Grant((unconditional,)),))
    game.lasting.append(Lasting(gift, Context.of(card), FOREVER, game.tick(), game.turn))
    game.changed()


def suppose_enough_counters(use: Activate, source: GameObject, ability: Activated, director: Director) -> None:
    """A permanent that was there all along, with no word of its counters, had enough for what it is said to do.

    Whether it had any to spare is no part of "what happens".
    """
    game, is_open_ended = source.game, all(isinstance(it, WhatHappens) for it in director.scenario.questions)
    is_touched = any(source in it.parties and it.turn >= 0 for it in game.log)
    for kind, each in _counters_removed(ability):
        is_unsaid = kind not in source.memory.get("stated", ()) and not is_touched
        if is_unsaid and source.counters[kind] < (needed := each * len(rounds(use, ability, source))):
            numbers = (needed, needed + 1)[is_open_ended:]
            source.counters[kind] = game.guess(str(source), f"number of {kind} counters", numbers)
            game.assumptions[:] = [it for it in game.assumptions if not it.startswith(f"{source} still has")]
            game.assume(f"{source} has enough {kind} counters for that.")
            game.changed()


def suppose_it_is_ready(source: GameObject, ability: Activated, player: Player, director: Director) -> None:
    """It was tapped, if untapping it is its cost. A player of whose energy nothing is told had enough."""
    game, told = source.game, list(walk((director.scenario.items, director.scenario.statements)))
    is_new = not any(source in it.parties for it in game.log) and Lacks(Quality("tapped")) not in told
    if Untap(THIS, symbol=True) in steps_of(ability.cost) and not source.tapped and is_new:
        source.tapped = True
        game.assume(f"{source} is tapped.")
        game.changed()
    prices = [it.amount for it in steps_of(ability.cost) if isinstance(it, RemoveCounters) and it.kind == "energy"]
    is_told = any(isinstance(it, PlayerCounters) for it in told) or any(it.detail == "energy" for it in game.log)
    for price in (it for it in prices if isinstance(it, int) and not is_told):
        player.counters["energy"] = game.guess(player, "number of energy counters", (price, price + 1))


def suppose_matching_counters(use: Activate, source: GameObject, ability: Activated, director: Director) -> None:
    """One that takes a card whose mana value is its number of counters had just as many as the card it took."""
    tests = (it for it in walk(ability.effect) if isinstance(it, Compare) and it.left == Stat("mana value", CANDIDATE))
    kinds = [it.right.kind for it in tests if isinstance(it.right, CountersOn) and it.right.on == THIS]
    picked = [
        it for what in use.said("untargeted") if isinstance(what, Entity) for it in objects(what, director.context)
    ]
    is_told = source.memory.get("stated") or any(source in it.parties for it in director.game.log)
    if is_told or len(kinds) != 1 or not kinds[0] or len(picked) != 1:
        return
    if director.is_in_doubt:
        raise Contradiction(f"Say how many counters {source} has.")
    source.counters[kinds[0]] = mana_value(picked[0].traits.mana_cost)
    director.game.assume(f"{source} has the right number of {kinds[0]} counters for that.")
    director.game.changed()


def _counters_removed(ability: Activated) -> Iterator[tuple[str, int]]:
    for step in steps_of(ability.cost):
        match step:
            case Loyalty(change=int(change)):
                yield "loyalty", -change
            case RemoveCounters(amount=int(amount), kind=str(kind), on=This()):
                yield kind, amount


def licence_taken_for_granted(use: Use, card: GameObject, director: Director) -> Licence | None:
    """118.6: a card with suspend and no mana cost is never just cast, so the story leaves out how."""
    is_unpayable = card.card and not card.traits.mana_cost and card.has("suspend") and card.zone is Zone.HAND
    if not is_unpayable or director.is_in_doubt or use.said("cost") or use.said("from"):
        return None
    card.game.assume(f"something, such as cascade, lets {card} be cast without paying its mana cost.")
    return Licence(free=True)
