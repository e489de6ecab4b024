"""Events with unnamed parties, made up to set off a trigger whose cause the story leaves out."""

from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.meanings import fits, includes, objects, perform
from engine.game.objects import Casting, GameObject, Player
from engine.game.pipeline import happen
from engine.game.priority import give_priority
from engine.game.stand_ins import stand_in
from engine.model.abilities import Triggered
from engine.model.effects.flow import NOTHING
from engine.model.effects.zones import Destination, Discard, Move
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, ControlledBy, HasType, Lacks, OpponentOf
from engine.model.node import walk
from engine.model.references import THIS, YOU, Host, Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.ruling.director import Director, enact
from engine.scenario.scenario import Person
from engine.scenario.statements import Attack, Block, Happens

_SUPPOSED = (Kind.ATTACK, Kind.BLOCK, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.CAST, Kind.DISCARD, Kind.MOVE)


def is_awaited_by_others(pattern: Pattern, context: Context) -> bool:
    """Another permanent may trigger on the same event, so that this one can't trigger without it."""
    others = tuple(it.traits.abilities for it in context.game.battlefield if it is not context.source)
    awaited = (each for it in walk(others) if isinstance(it, Triggered) for each in it.patterns)
    return pattern.kind in _SUPPOSED and any(
        (it.kind, it.origin, it.destination) == (pattern.kind, pattern.origin, pattern.destination) for it in awaited
    )


def suppose(pattern: Pattern, context: Context, director: Director) -> None:
    """Bring about an event of the sort that an ability waits for, if the sort is a common one."""
    sort = next((it.filter for it in walk((pattern.subject,)) if isinstance(it, Some)), None)
    player = next((it for it in director.game.players if includes(pattern.player or YOU, it, context)), None)
    if pattern.kind in (Kind.ATTACK, Kind.BLOCK) or pattern.kind is Kind.DAMAGE and _is_a_creatures(pattern):
        _fight(pattern, context, director)
    elif player and pattern.kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE):
        enact(Happens(Pattern(pattern.kind, player=Person(player.seat))), director)
    elif player and sort and pattern.kind is Kind.CAST:
        _cast(sort, player, context)
    elif player and sort and pattern.kind is Kind.DISCARD:
        card = _one_that_fits(sort, player, Zone.HAND, context)
        perform(Discard(These((card,))), Context.of(card))
    elif sort and pattern.kind is Kind.MOVE and Zone.BATTLEFIELD in (pattern.origin, pattern.destination):
        found = _one_that_fits(sort, _side_of(sort, context), pattern.origin or Zone.HAND, context)
        perform(Move(These((found,)), Destination(pattern.destination or Zone.GRAVEYARD)), Context.of(found))
    give_priority(director.game)


def hits_a_creature(blow: Pattern) -> bool:
    """It is combat damage that takes a block."""
    sorts = [it.filter for it in (blow.subject,) if isinstance(it, Some)]
    is_a_creature = any(HasType("creature") in it.tests for it in sorts) or isinstance(blow.subject, Host)
    return "combat" in blow.tags and is_a_creature


def _is_a_creatures(blow: Pattern) -> bool:
    return "combat" in blow.tags or isinstance(blow.source, Host) and "combat" not in blow.without


def _side_of(sort: Filter, context: Context) -> Player:
    is_theirs = any(isinstance(it, OpponentOf) or it == Lacks(ControlledBy(YOU)) for it in walk(sort))
    return context.game.opponents(context.controller)[0] if is_theirs else context.controller


def _add(sort: Filter, owner: Player, zone: Zone, context: Context) -> GameObject:
    game = context.game
    game.assume(f"something set off the triggered ability of {context.source}.")
    return game.add(game.make(stand_in(sort, game.tick()), owner, zone))


def _one_that_fits(sort: Filter, owner: Player, zone: Zone, context: Context) -> GameObject:
    """It may be one that the story names, or another."""
    named = [it for it in context.game.zone(zone) if it is not context.source and fits(sort, it, context)]
    named = [it for it in named if zone is Zone.BATTLEFIELD or it.owner is owner]
    chosen = context.game.guess(f"what sets off {context.source}", "identity", (None, *named)) if named else None
    return chosen or _add(sort, owner, zone, context)


def _cast(sort: Filter, player: Player, context: Context) -> None:
    spell = _add(sort, player, Zone.STACK, context)
    spell.effect, spell.casting = NOTHING, Casting(Zone.HAND)
    spell.context = Context(context.game, spell, player, player)
    happen(context.game, [Event(Kind.CAST, spell, player, origin=Zone.HAND, destination=Zone.STACK)])


def _fight(pattern: Pattern, context: Context, director: Director) -> None:
    """An attack, with a block if the event is one or is damage to a creature."""
    attacker, victim = {
        Kind.ATTACK: (pattern.subject, pattern.other),
        Kind.BLOCK: (pattern.other, pattern.subject),
        Kind.DAMAGE: (pattern.source, pattern.subject),
    }[pattern.kind]
    is_defending = victim in (YOU, THIS) or isinstance(victim, Host)
    us, them = context.controller, context.game.opponents(context.controller)[0]
    if not (sent := _fighter(attacker, them if is_defending else None, context)):
        return
    enact(Attack(None, These((sent,))), director)
    is_blocked = pattern.kind is Kind.BLOCK or hits_a_creature(pattern)
    if is_blocked and (blocker := _fighter(victim, them if sent.controller is us else us, context)):
        enact(Block(None, These((blocker,)), These((sent,))), director)


def _fighter(role: Ref | None, side: Player | None, context: Context) -> GameObject | None:
    """One that the story names, if any will do. An Equipment that is on nothing is put on something."""
    source, sort = context.source, role.filter if isinstance(role, Some) else CREATURE
    if role and not isinstance(role, Some) and (named := objects(role, context)):
        return named[0]
    if role and not isinstance(role, Some | Host):
        return None
    game, side = context.game, side or _side_of(sort, context)
    there = [it for it in game.battlefield if it.controller is side and it.is_a("creature") and fits(sort, it, context)]
    if there:
        made = game.guess(f"what sets off {source} for {side}", "identity", there)
    else:
        made = _add(
            sort.but(tests=tuple(dict.fromkeys((*sort.tests, *CREATURE.tests)))), side, Zone.BATTLEFIELD, context
        )
    if isinstance(role, Host):
        source.attached_to = made
        context.game.changed()
    return made
