"""Playing on to a total or an outcome that the story tells of."""

from engine.game.combatants import attackers, defender_of
from engine.game.context import These
from engine.game.meanings import find, objects
from engine.game.objects import GameObject, Player, Thing, objects_among
from engine.game.stand_ins import stand_in
from engine.grammar.predicates import lasting
from engine.model.continuous import THIS_TURN, Boost, RemoveTypes
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.life import GainLife, LoseLife
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.ruling.acts.causing import carry_out
from engine.ruling.acts.observing import is_prevented, may_go_through_combat, observe, seen
from engine.ruling.answers.logic import plain
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.ruling.usual_tokens import sized
from engine.scenario.developments import Aftermath, AttackingFor, Ceases, Dictated, Reaches, Struck
from engine.scenario.questions import Opposite, Survives, Whether
from engine.scenario.scenario import Question
from engine.scenario.statements import Attack, Block, Life

_SIZES = ("power", "toughness")
_LIKELY_CHANGES, _SOME_CHANGES = range(1, 11), (1, 7)
_SOME_TOUGHNESSES = (1, 20)


@enact.register
def _(statement: Reaches, director: Director) -> None:
    """If play leaves the total as it was, something that nobody named changes it."""
    (thing,) = find(statement.what, director.context)
    _suppose_a_life_total(statement, thing, director)
    before = _level(thing, statement.kind)
    if (statement.number - before) * statement.way < 0 and not (director.game.stack or attackers(director.game)):
        raise Contradiction("That total is on the other side of the number that it is said to go to.")
    in_combat = statement.kind not in _SIZES and may_go_through_combat(director)
    if director.play_until(lambda: _has_reached(statement, _level(thing, statement.kind)), in_combat):
        return
    if _level(thing, statement.kind) != before:
        raise Contradiction("Play changes that total, but not to the number that you tell of.")
    director.strain += 2
    carry_out(
        _change(statement, statement.number - before), statement.what if statement.kind is None else None, director
    )


def _level(thing: Thing, kind: str | None) -> int:
    if kind in _SIZES and isinstance(thing, GameObject):
        return thing.power if kind == "power" else thing.toughness
    return thing.life if isinstance(thing, Player) and not kind else thing.counters[str(kind)]


def _has_reached(statement: Reaches, level: int) -> bool:
    return level == statement.number or statement.number == 0 > level


def _suppose_a_life_total(statement: Reaches, thing: Thing, director: Director) -> None:
    """A life total that nobody stated is whichever makes the story come out so."""
    game = director.game
    is_stated = any(isinstance(it, Life) for it in director.scenario.statements)
    is_under_way = game.stack or attackers(game)
    if not isinstance(thing, Player) or statement.kind or is_stated:
        return
    if is_under_way:
        likely = (statement.number - (statement.way or -1) * change for change in _LIKELY_CHANGES)
        life = game.guess(thing, "life total", [it for it in dict.fromkeys((thing.life, *likely)) if it > 0])
        director.strain += life != thing.life
        thing.life = life
    elif statement.way and thing.life == thing.starting_life:
        likely = (max(1, statement.number - statement.way * change) for change in _SOME_CHANGES)
        thing.life = game.guess(thing, "life total", list(dict.fromkeys(likely)))


def _change(statement: Reaches, change: int) -> Effect:
    if not statement.kind:
        return GainLife(change) if change > 0 else LoseLife(-change)
    if statement.kind in _SIZES:
        boost = Boost(change, 0) if statement.kind == "power" else Boost(0, change)
        return lasting(statement.what, (boost,), THIS_TURN)
    return (AddCounters if change > 0 else RemoveCounters)(abs(change), statement.kind, statement.what)


@enact.register
def _(statement: Aftermath, director: Director) -> None:
    director.holding, director.pinned = False, not statement.fought
    if not _is_so(statement.question, director):
        raise Contradiction("I can't make all that you say come true.")
    director.pinned = False


def _is_so(question: Question, director: Director) -> bool:
    """That something does not happen needs no reason here, as it would in an answer."""
    director.finish()
    match question:
        case Survives(what=what):
            return all(it.exists and it.zone is Zone.BATTLEFIELD for it in objects(what, director.context))
        case Opposite(question=Whether(pattern=pattern, number=None)):
            return not seen(pattern, director)
    return plain(question, director).short == "yes"


@enact.register
def _(statement: AttackingFor, director: Director) -> None:
    game = director.game

    def is_so() -> bool:
        power = sum(it.power for it in attackers(game))
        return power == statement.power if statement.power else power >= min(it.life for it in defenders)

    defenders = {it.attack_target for it in attackers(game) if isinstance(it.attack_target, Player)}
    if not statement.power and len(defenders) != 1:
        raise Contradiction("Say for which one player that attack is lethal.")
    if not statement.power and not is_so() and not any(isinstance(it, Life) for it in director.scenario.statements):
        (defender,) = defenders
        defender.life = game.guess(defender, "life total", sorted({1, max(1, sum(it.power for it in attackers(game)))}))
    if not director.play_until(is_so, through_combat=False):
        raise Contradiction("The attackers' power does not come to the number that you tell of.")


@enact.register
def _(statement: Struck, director: Director) -> None:
    hit = Pattern(Kind.DAMAGE, subject=statement.victim, tags=("combat",))
    victims = find(statement.victim, director.context)
    others = [it for it in director.game.battlefield if it.is_a("creature") and it not in victims]
    if len(victims) == 1 and not (others or attackers(director.game) or seen(hit, director)):
        _suppose_a_striker(statement, victims[0], director)
    if not observe(hit, director):
        if is_prevented(hit, director):
            return
        raise Contradiction("Say what deals that combat damage.")
    if not director.play_until(lambda: sum(it.amount for it in seen(hit, director)) == statement.amount):
        raise Contradiction("Play brings that about, but not in the amount that you tell of.")
    director.claimed.update(seen(hit, director))


def _suppose_a_striker(statement: Struck, victim: Thing, director: Director) -> None:
    """An unknown creature of that power attacks it. If the victim is a creature, either may be the attacker."""
    game, defender = director.game, defender_of(victim)
    toughness = game.guess("what deals the damage", "toughness", _SOME_TOUGHNESSES)
    traits = sized(stand_in(CREATURE, game.tick()), statement.amount, toughness)
    side = defender or objects_among([victim])[0].controller
    player = game.guess("what deals the damage", "whose", game.opponents(side))
    striker = These((game.add(game.make(traits, player, Zone.BATTLEFIELD)),))
    game.assume(f"a creature with power {statement.amount} deals that damage.")
    if defender:
        director.run([Attack(None, striker, statement.victim), Block(None, None)])
    elif game.guess("what deals the damage", "is the attacker", (True, False)):
        enact(Block(None, statement.victim, striker), director)
    else:
        enact(Block(None, striker, statement.victim), director)


@enact.register
def _(statement: Ceases, director: Director) -> None:
    game, things = director.game, objects(statement.what, director.context)

    def is_so() -> bool:
        return not any(it.is_a(statement.type) for it in things)

    if director.play_until(is_so, through_combat=False):
        return
    is_for_the_turn = not any(statement.type in it.base.types for it in things) and any(
        it.duration.turn for it in game.lasting
    )
    if is_for_the_turn and not (director.pinned or attackers(game)):
        turn = game.turn
        director.advance_until(lambda: is_so() or game.turn > turn)
    if not is_so():
        director.strain += 1
        carry_out(lasting(statement.what, (RemoveTypes((statement.type,)),), None), None, director)


@enact.register
def _(statement: Dictated, director: Director) -> None:
    master, subject = director.player(statement.master), director.player(statement.subject)
    if statement.is_loose and not director.is_in_doubt:
        return
    if not subject or director.game.deciders.get(subject) is not master:
        raise Contradiction(f"Say what lets {master} decide that for {subject}.")
