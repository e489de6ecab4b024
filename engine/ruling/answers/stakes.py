"""Whether what is asked about was ever in question. If it was not, a "no" most likely answers a misreading."""

from collections.abc import Sequence

from engine.game.objects import GameObject, Player, Thing, players_among
from engine.game.trace import Note
from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.moments import things_in
from engine.ruling.director import Director
from engine.ruling.explanation import notes_about
from engine.ruling.stops import NoGrounds
from engine.scenario.scenario import Person
from engine.scenario.statements import Fact, NothingElse, Playing

_OF_ARRIVING = (Kind.CAST, Kind.PLAY, Kind.RESOLVE, Kind.TRIGGER, Kind.ACTIVATE)
_THREATS_TO_A_PLAYER = (Kind.DAMAGE, Kind.LOSE_LIFE, Kind.ADD_COUNTERS, Kind.LOSE, Kind.WIN, Kind.ATTACK, Kind.MILL)


def was_at_stake(pattern: Pattern, subjects: list[GameObject], director: Director) -> bool:
    """This is asked only where no ability that could have brought the event about was put to the test."""
    if pattern.kind is Kind.LOSE and not director.game.over:
        players = players_among(list(things_in(pattern.player, director))) or director.game.players
        return any(_is_in_danger(player, director) for player in players)
    is_of_leaving = pattern.origin is Zone.BATTLEFIELD or pattern.kind in (Kind.DESTROY, Kind.SACRIFICE)
    tests = (is_at_risk, _is_touched, _is_due_to_go, _has_lost_a_fellow)
    return not (is_of_leaving and subjects) or any(test(it) for it in subjects for test in tests)


def _is_due_to_go(found: GameObject) -> bool:
    effects = tuple(it.effect for it, _ in spelled_out(found.base.abilities) if isinstance(it, Activated | Triggered))
    return any(isinstance(node, Sacrifice) and node.what == THIS for node in walk(effects))


def _has_lost_a_fellow(found: GameObject) -> bool:
    """Its namesake has left the battlefield, or another creature by some effect, and this one has not."""
    exits = [it for it in found.game.log if it.origin is Zone.BATTLEFIELD]
    creatures = [it for it in exits if it.context and "creature" in it.object.traits.types & found.traits.types]
    return bool(creatures) or any(it.object.traits.name == found.traits.name for it in exits)


def _is_in_danger(player: Player, director: Director) -> bool:
    game = director.game
    events = [*game.log, *(note.missed for note in game.trace if note.missed)]
    facts = tuple(it for it in director.scenario.statements if isinstance(it, Fact) and not isinstance(it, Playing))
    is_threatened = any(it.kind in _THREATS_TO_A_PLAYER and player in it.parties for it in events)
    is_drawn_dry = Zone.LIBRARY in player.unnamed and any(
        it.kind is Kind.DRAW and player in it.parties for it in events
    )
    return is_threatened or is_drawn_dry or Person(player.seat) in walk(facts)


def is_at_risk(found: GameObject) -> bool:
    """A state-based action might well have taken it, with nothing done."""
    game, traits = found.game, found.traits
    if found.zone is not Zone.BATTLEFIELD or not found.exists:
        return False
    twins = [it for it in game.battlefield if it.traits.name == traits.name]
    printed = game.view.copiable(found).toughness
    is_weakened = (traits.toughness or 0) < (printed or 0) or found.base.toughness == 0
    is_doubled = len(twins) > 1 and any("legendary" in it.traits.types for it in twins)
    return bool(found.damage) or is_weakened or is_doubled


def _is_touched(found: GameObject) -> bool:
    """Something other than its own arrival or its own abilities has had to do with it, or with what it is on."""
    game, things = found.game, [found, *filter(None, [found.attached_to])]
    notes = notes_about(things, game)
    others = [it for it in notes if not it.event or not (it.event.enters or it.event.kind in _OF_ARRIVING)]
    is_aimed_at = any(it.kind is Kind.TARGET and it.subject in things for it in game.log)
    return bool(others) or is_aimed_at or any(row.target is found for row in game.view.rows)


def turns_on_an_untold_board(notes: Sequence[Note], director: Director) -> bool:
    """603.3d: a trigger went for want of a target, and nobody had said that there was none to be had."""
    game = director.game
    is_told = game.closed or any(isinstance(it, NothingElse) for it in director.scenario.statements)
    return not is_told and any(note.rules == (Rule.TRIGGER_TARGETS, Rule.CHOOSE_TARGETS) for note in notes)


def is_held_back(card: GameObject) -> bool:
    """The story gives a player this spell, and nothing is ever done with it."""
    is_a_spell = not card.base.types.isdisjoint(("instant", "sorcery"))
    return is_a_spell and card.zone is Zone.HAND and not notes_about([card], card.game)


def insist_on_its_use(asked: Sequence[Thing], director: Director) -> None:
    """Where nothing is done, a spell that is named and left in hand was most likely meant to be cast."""
    game = director.game
    is_counted = any(row.why is Rule.DEFINING_ABILITY for row in game.view.rows)
    held = [it for it in game.zone(Zone.HAND) if it.card and is_held_back(it)]
    is_of_the_board = any(isinstance(it, GameObject) and it.zone is Zone.BATTLEFIELD for it in asked)
    if held and is_of_the_board and not (game.log or is_counted):
        raise NoGrounds(f"Say what is done with {held[0]}.")
