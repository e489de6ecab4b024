"""What happens: the difference between the first state and the last, with the rules that stepped in on the way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.game.effects.turns import EXTRA_PHASE
from engine.game.events import Event, tagged
from engine.game.objects import GameObject, Thing, players_among
from engine.game.rule_changes import bearing_on
from engine.game.state import Game
from engine.game.trace import Note, capitalised
from engine.game.turns import next_step
from engine.model.continuous import THIS_TURN
from engine.model.events import Kind, Pattern
from engine.model.replacements import Replacement
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import decisive_first, in_words
from engine.ruling.answers.characteristics import shaping
from engine.ruling.answers.fates import arrival_of, as_it_stands, gist_of, of_players
from engine.ruling.answers.moments import asked_about, play_on_until, start_of_moment, things_in
from engine.ruling.answers.obstacles import why_not
from engine.ruling.answers.unmet_triggers import surprises
from engine.ruling.director import Director
from engine.ruling.news import changed, worth_telling
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction, NoGrounds
from engine.ruling.tale import tale
from engine.ruling.turning_points import is_a_bare_trigger, of_an_ability, turning_points
from engine.scenario.questions import AnotherCombat, NextTurn, WhatHappens
from engine.scenario.scenario import Entity
from engine.scenario.statements import Resolving


@answer.register
def _(question: WhatHappens, director: Director) -> Answer:
    found, game = asked_about(question, director), director.game
    about = things_in(question, director)
    start = start_of_moment(director) or 0
    if not game.log and not game.view.rows:
        raise Contradiction("Nothing happens in what you describe. Say what is done, and ask a question.")
    _play_it_out(question, director)
    _insist_on_the_legends_sides(director)
    events = game.log[start:]
    things = [it.latest for it in found if not it.ability]
    is_whole = not about or len(things) < len(found) or all(_is_spent(it) for it in things)
    things, players = (changed(events, game), game.players) if is_whole else (things, list(about))
    notes = _notes(start, [] if is_whole else about, director)
    notes += [note for it in found if it.ability for note in of_an_ability(it)]
    notes += surprises([*(game.battlefield if is_whole else things), *_as_they_left(things, events)], director)[:2]
    facts = [*map(gist_of, things), *of_players(players, events), *_outlook(players, game)]
    if not (facts or notes) and start and (earlier := [it for it in changed(game.log, game) if it.exists]):
        return _nothing_more(earlier)
    if not (facts or notes):
        raise Contradiction("Nothing comes of what you describe. Say what else is there, or ask a narrower question.")
    news = [*of_players(players, _untold(events, notes)), *_outlook(players, game)]
    reason = _reason(notes, worth_telling(things, notes, events, is_whole), news, game)
    is_of_a_kind = len(set(map(str, things))) == 1 and things[0].exists
    if is_of_a_kind and (not events or not (is_whole or notes)):
        reason = f"{reason} {shaping(things[0], 'characteristics')}".strip()
    facts += [it.text for it in game.trace if it.event and it.event.kind is Kind.COPY]
    return Answer(None, reason, decisive_first(notes), tuple(things), layers=True, gist=sorted(facts) or ["nothing"])


def _nothing_more(things: list[GameObject]) -> Answer:
    """The moment asked about passes quietly, so what the story has left is all there is to tell."""
    reason = " ".join(["Nothing happens then.", *map(as_it_stands, things)])
    return Answer(None, reason, about=tuple(things), layers=True, gist=sorted(map(gist_of, things)))


def _notes(start: int, about: Sequence[Thing], director: Director) -> list[Note]:
    """Of a whole story, those since its last action are preferred. Of one thing, any will do if there are no later."""
    game = director.game
    if about:
        return turning_points(game.log[start:], game, about) or turning_points(game.log, game, about)
    latest = [] if start else turning_points(game.log[director.chapter :], game, [], only_major=True)
    return latest or turning_points(game.log[start:], game, [])


def _reason(notes: list[Note], things: list[GameObject], news: list[str], game: Game) -> str:
    if things or news:
        return tale([it for it in notes if not is_a_bare_trigger(it, game)], things, news, game)
    return tale(notes, [] if any(it.things for it in notes) else game.battlefield[:2], [], game)


def _play_it_out(question: WhatHappens, director: Director) -> None:
    """What has been set up for later, or only put off, is part of what happens."""
    game = director.game
    if game.step is Step.UNTAP:
        next_step(game)
        director.play_until(lambda: False)
    if game.delayed and not _is_of_one_resolution(question, director):
        play_on_until(lambda: False, director, lambda: any(it.duration is None for it in game.delayed))
    if _is_reprieved(game) or _has_nobody_to_return_to(game) or _is_a_turn_in_doubt(game):
        turn = game.turn
        play_on_until(lambda: game.over or game.turn > turn, director, lambda: True)


def _insist_on_the_legends_sides(director: Director) -> None:
    """The legend rule must not come of our own putting two permanents on one side."""
    unowned = {identity(Entity(at)) for at, it in enumerate(director.scenario.items) if it.holder is None}
    for event in director.game.log:
        if Rule.LEGEND_RULE in event.rules and event.object.identity in unowned and not arrival_of(event.object):
            raise Contradiction(f"Say who controls {event.subject}, for the legend rule turns on that.")


def _as_they_left(things: list[GameObject], events: list[Event]) -> list[GameObject]:
    return [it.object for it in events if it.origin is Zone.BATTLEFIELD and it.result in things]


def _outlook(asked: Sequence[Thing], game: Game) -> Iterator[str]:
    """Who has a turn coming, and who has been spared with no word of it in the trace."""
    spared = [note.missed.player for note in game.trace if note.missed and note.missed.kind is Kind.LOSE]
    for player in players_among(list(asked)):
        if player in game.extra_turns:
            yield capitalised(f"{player.does('take')} an extra turn.")
        if player.life <= 0 and player.in_game and not game.over and player not in spared:
            yield capitalised(f"{player.does('be')} at {player.life} life, and still in the game.")


def _untold(events: list[Event], notes: Sequence[Note]) -> list[Event]:
    """Once a player's loss is told, the rest of what befell that player is not, nor the other's win."""
    told = [note.event for note in notes if note.event]
    losers = [it.player for it in told if it.kind is Kind.LOSE]
    events = [it for it in events if not (it.kind is Kind.LOSE_LIFE and "paid" in it.tags)]
    return [
        it
        for it in events
        if it not in told and not (losers and (it.player in losers or it.subject in losers or it.kind is Kind.WIN))
    ]


def _is_reprieved(game: Game) -> bool:
    """A player has not lost only because of an effect that ends with the turn."""
    savers = [it.things for it in game.trace if it.missed and it.missed.kind is Kind.LOSE]
    return any(it.duration == THIS_TURN and it.context.source in things for it in game.lasting for things in savers)


def _has_nobody_to_return_to(game: Game) -> bool:
    """800.4c: a permanent is borrowed for the turn from a player who has left the game."""
    return not game.over and any(not it.holder.in_game for it in game.battlefield)


def _is_a_turn_in_doubt(game: Game) -> bool:
    """An extra turn is coming that an effect would have its player skip."""
    turns = (Event(Kind.BEGIN, player=it, detail=Step.UNTAP, tags=tagged("extra")) for it in game.extra_turns)
    return any(bearing_on(game, Replacement, it) for it in turns)


def _is_of_one_resolution(question: WhatHappens, director: Director) -> bool:
    """Then what that sets up for later is not played out."""
    story = director.scenario.statements
    return any(isinstance(it, Resolving) and following == question for it, following in pairwise(story))


def _is_spent(found: GameObject) -> bool:
    return not found.base.types.isdisjoint(("instant", "sorcery"))


@answer.register
def _(question: NextTurn, director: Director) -> Answer:
    game, turn = director.game, director.game.turn
    director.finish()
    director.advance_until(lambda: game.turn > turn and game.step is Step.UPKEEP)
    game.note(f"The next turn is {game.active.possessive}{'s' * (game.active.name == 'you')}.", Rule.TURN_STRUCTURE)
    return Answer(None, game.trace[-1].text, (game.trace[-1],))


@answer.register
def _(question: AnotherCombat, director: Director) -> Answer:
    game = director.game
    director.finish()
    if added := [note for note in game.trace if EXTRA_PHASE in note.rules]:
        fought = sum(
            it.kind is Kind.BEGIN and it.detail == Step.BEGIN_COMBAT and it.turn == game.turn for it in game.log
        )
        if fought + game.upcoming.count(Step.BEGIN_COMBAT) > 1:
            return Answer("yes", added[-1].text, (added[-1],))
    if added or not (notes := why_not(Pattern(Kind.BEGIN, tags=("extra",)), director)):
        raise NoGrounds("Say what would add a combat phase, and when.")
    return Answer("no", in_words(notes), decisive_first(notes))
