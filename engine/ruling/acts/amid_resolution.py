"""Plays that are made, or asked about, as a spell or ability resolves (608.2g)."""

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.designations import is_now
from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.game.stops import Illegal
from engine.model.abilities import Unread
from engine.model.citation import Citation
from engine.model.effects.stack import Cast
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.rule_changes import Permit
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.acts.observing import observe, seen
from engine.ruling.acts.priority import wait_for_its_moment
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.questions import Can
from engine.scenario.scenario import Question
from engine.scenario.statements import Activate, Happens, Meant, Play, Resolving, Wish

NO_PRIORITY = Citation("117.2e", "no player has priority while")


def was_cast_unbidden(play: Play, card: GameObject, director: Director) -> bool:
    """An effect had it cast, and no word of the story tells of that, so it may be the very casting that is meant."""
    told = (it for it in walk(director.scenario.statements, Question) if isinstance(it, Play | Happens))
    is_told = any(play.what in walk(it) and not isinstance(it, Meant) for it in told)
    casts = (it.event.object for it in director.game.trace if it.event and Rule.CAST_WHILE_RESOLVING in it.rules)
    return not (is_told or play.said("from") or play.said("cost")) and any(it.identity == card.identity for it in casts)


def is_asked_next(play: Play, director: Director) -> bool:
    """To cascade into a card is to cast it, unless whether that can be done is the question."""
    attempts = [it.attempt for it in director.rest[:1] if isinstance(it, Can)]
    if not attempts or director.trying:
        return False
    told = (it for it in walk(director.scenario.statements, Question) if isinstance(it, Wish))
    is_turned_up = play.said("cascade") or any(it.topic == "next card" and it.value == play.what for it in told)
    return bool(is_turned_up) and any(isinstance(it, Play) and it.what == play.what for it in walk(tuple(attempts)))


def objection_to(card: GameObject) -> Illegal | None:
    """Why an effect that would have had it cast did not, if it is out of reach now."""
    for note in reversed(card.game.trace) if card.zone is Zone.LIBRARY else ():
        if note.missed and note.missed.kind is Kind.CAST and note.missed.object.identity == card.identity:
            return Illegal(note.text, *note.rules)
    return None


def cast_by_an_effect(statement: Play, director: Director) -> GameObject | None:
    """Wait for its moment, and give the spell if what resolved meanwhile had the card cast."""
    game, timing, start = director.game, director.timing, len(director.game.log)
    casting = Pattern(Kind.CAST, subject=statement.what, player=statement.who)
    cards = objects_among(find(statement.what, director.context))
    is_cast_already = cards and cards[0] in game.stack and cards[0] is not director.last_played
    if is_cast_already and statement.said("face") and not director.trying and cards[0].face:
        start = director.seen
    is_out_of_reach = not cards or cards[0].zone in {Zone.BATTLEFIELD, Zone.LIBRARY, Zone.EXILE} - {
        *statement.said("from")
    }
    is_out_of_reach &= not any(is_now("foretold", card) for card in cards)
    if cards and director.holding and _is_about_to_be_offered(cards[0]):
        director.holding, is_out_of_reach = False, True
    resolving = game.stack[-1:]
    if isinstance(timing, Resolving) or is_out_of_reach and not director.holding:
        director.seen = start
        observe(casting, director, through_combat=bool(cards) and cards[0].zone is Zone.BATTLEFIELD)
    if not any(event in game.log[start:] for event in seen(casting, director)):
        if isinstance(timing, Resolving) and timing.strict:
            raise without_priority(resolving, director) or Contradiction(
                "Nothing that resolves then has that card cast."
            )
        wait_for_its_moment(statement, director)
    director.seen, now = start, director.seen
    found = seen(casting, director)
    director.seen = start if found else now
    if found:
        director.last_played = found[0].object
        director.holding = director.pinned = False
    return found[0].object if found else None


def _is_about_to_be_offered(card: GameObject) -> bool:
    """Its own trigger, such as that of madness, is on the stack."""
    return any(
        it.ability and it.context and it.context.source.identity == card.identity and _has_cards_cast(it)
        for it in card.game.stack
    )


def _has_cards_cast(item: GameObject) -> bool:
    return any(isinstance(node, Cast | Permit | Unread) for node in walk((item.effect,)))


def without_priority(resolving: list[GameObject], director: Director) -> Illegal | None:
    """Where it is asked whether a play can be made in the middle of a resolution that allows none."""
    resolved = (it.source for it in director.game.log if it.kind is Kind.RESOLVE and it.source)
    if not (director.trying and resolving) or any(map(_has_cards_cast, (*resolving, *resolved))):
        return None
    return Illegal(f"No player has priority while {resolving[0]} is resolving.", NO_PRIORITY)


def could_be_for_mana(use: Activate, director: Director) -> bool:
    """605.3a"""
    sources = objects_among(find(use.what, director.context))
    return any(is_mana_ability(it) for source in sources for it, _ in activated_abilities(source))
