"""What happens: the difference between the first state and the last, with the rules that stepped in on the way."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.game.effects.turns import EXTRA_PHASE
from engine.game.events import Event
from engine.game.layers import starting_traits
from engine.game.objects import GameObject, Thing, players_among
from engine.game.state import Game
from engine.game.trace import Note, capitalised, how_often
from engine.game.turns import next_step
from engine.model.continuous import THIS_TURN
from engine.model.events import Kind, Pattern
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import account, decisive_first, identities, in_words, is_a_twist
from engine.ruling.answers.characteristics import shaping
from engine.ruling.answers.fates import CARD_VERBS, arrival_of, is_news, of_objects, of_players
from engine.ruling.answers.moments import asked_about, play_on_until, start_of_moment, things_in
from engine.ruling.answers.obstacles import why_not
from engine.ruling.answers.unmet_triggers import surprises
from engine.ruling.director import Director
from engine.ruling.references import identity
from engine.ruling.stops import Contradiction, NoGrounds
from engine.ruling.tale import tale
from engine.scenario.questions import AnotherCombat, NextTurn, WhatHappens
from engine.scenario.scenario import Entity
from engine.scenario.statements import Resolving

_MINOR = ((Rule.RESOLVE,), (Rule.REPLACEMENT_ORDER,), (Rule.SCRY,), (Rule.TOTAL_COST,))
_UNREMARKABLE = ((Rule.TOKEN_CEASES,), (Rule.MANA_ABILITY,))
_NEWS = (Kind.COUNTER, Kind.TRIGGER, Kind.COPY)
_CHANGES = (Kind.MOVE, Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS, Kind.DAMAGE, Kind.TRANSFORM, Kind.ATTACH, Kind.UNATTACH)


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
    things, players = (_changed(events, game), game.players) if is_whole else (things, list(about))
    notes = _turning_points(events, game, [] if is_whole else about)
    notes += [note for it in found if it.ability for note in _of_an_ability(it)]
    notes = notes or ([] if is_whole else _turning_points(game.log, game, about))
    notes += surprises([*(game.battlefield if is_whole else things), *_as_they_left(things, events)], director)[:2]
    facts = [*(fate for it in things for fate in of_objects([it])), *of_players(players, events)]
    facts += _outlook(players, game)
    if not (facts or notes):
        raise Contradiction("Nothing comes of what you describe. Say what else is there, or ask a narrower question.")
    shown = _worth_telling(things, notes, events, is_whole)
    news = [*of_players(players, _untold(events, notes)), *_outlook(players, game)]
    reason = tale([it for it in notes if not ((shown or news) and _is_a_bare_trigger(it, game))], shown, news, game)
    if len(things) == 1 and things[0].exists and not events:
        reason = f"{reason} {shaping(things[0], 'characteristics')}"
    facts += [it.text for it in game.trace if it.event and it.event.kind is Kind.COPY]
    return Answer(None, reason, decisive_first(notes), tuple(things), layers=True, gist=sorted(facts) or ["nothing"])


def _play_it_out(question: WhatHappens, director: Director) -> None:
    """What has been set up for later, or only put off, is part of what happens."""
    game = director.game
    if game.step is Step.UNTAP:
        next_step(game)
        director.play_until(lambda: False)
    if game.delayed and not _is_of_one_resolution(question, director):
        play_on_until(lambda: False, director, lambda: any(it.duration is None for it in game.delayed))
    if _is_reprieved(game) or _has_nobody_to_return_to(game):
        turn = game.turn
        play_on_until(lambda: game.over or game.turn > turn, director, lambda: True)


def _insist_on_the_legends_sides(director: Director) -> None:
    """The legend rule must not come of our own putting two permanents on one side."""
    unowned = {identity(Entity(at)) for at, it in enumerate(director.scenario.items) if it.holder is None}
    for event in director.game.log:
        if Rule.LEGEND_RULE in event.rules and event.object.identity in unowned and not arrival_of(event.object):
            raise Contradiction(f"Say who controls {event.subject}, for the legend rule turns on that.")


def _worth_telling(
    things: list[GameObject], notes: list[Note], events: list[Event], is_whole: bool
) -> list[GameObject]:
    """Where there is other news, not what merely resolved, nor those of several that nothing befell."""
    changed = _changed(events, things[0].game) if things[1:] and not is_whole else things
    noted = identities([thing for note in notes for thing in note.things[:1]])
    shown = [it for it in things if it in changed or it.identity in noted] or things
    return [it for it in shown if not (is_whole and _has_just_resolved(it, notes))] or things * (not notes)


def _is_a_bare_trigger(note: Note, game: Game) -> bool:
    """It only says that an ability triggers, once, whose work is there to be seen in the outcome."""
    if not (note.event and note.event.kind is Kind.TRIGGER and note.text.endswith(" triggers.")):
        return False
    item = note.event.object
    is_its_own_arrival = item.context and any(
        it.result is item.context.source for it in item.context.causes if it.enters
    )
    return bool(is_its_own_arrival) and any(it.kind is Kind.RESOLVE and it.subject is item for it in game.log)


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
    return [it for it in events if it not in told and not (losers and (it.player in losers or it.kind is Kind.WIN))]


def _is_reprieved(game: Game) -> bool:
    """A player has not lost only because of an effect that ends with the turn."""
    savers = [it.things for it in game.trace if it.missed and it.missed.kind is Kind.LOSE]
    return any(it.duration == THIS_TURN and it.context.source in things for it in game.lasting for things in savers)


def _has_nobody_to_return_to(game: Game) -> bool:
    """800.4c: a permanent is borrowed for the turn from a player who has left the game."""
    return not game.over and any(not it.holder.in_game for it in game.battlefield)


def _of_an_ability(item: GameObject) -> list[Note]:
    """That it triggers, and that nothing comes of it if nothing does."""
    game = item.game
    own = [it for it in game.trace if it.event and it.event.subject is item]
    notes = [it for it in own if it.event and it.event.kind is Kind.TRIGGER]
    has_resolved = any(it.event and it.event.kind is Kind.RESOLVE for it in own)
    memory, source = (item.context.memory, item.context.source) if item.context else (None, item)
    works = (it for it in game.log if it.context and it.context.memory is memory and it.subject is not item)
    if has_resolved and all(it.kind is Kind.TARGET for it in works):
        why = "" if source.exists else f", for {source} is gone"
        game.note(f"That ability resolves and does nothing{why}.", Rule.RESOLVE, about=[item])
        notes.append(game.trace[-1])
    return notes


def _is_of_one_resolution(question: WhatHappens, director: Director) -> bool:
    """Then what that sets up for later is not played out."""
    story = director.scenario.statements
    return any(isinstance(it, Resolving) and following == question for it, following in pairwise(story))


def _has_just_resolved(found: GameObject, notes: Sequence[Note]) -> bool:
    """It was cast, and is on the battlefield as printed, and no rule stepped in on its way."""
    is_marked = found.tapped or found.damage or +found.counters or found.attached_to or _is_altered(found)
    is_noted = any(found.identity in identities(it.things) and str(found) in it.text for it in notes if not it.event)
    is_own = found.card is not None and found.base in found.card.faces and found.controller is found.owner
    return bool(found.casting) and found.zone is Zone.BATTLEFIELD and is_own and not (is_marked or is_noted)


def _is_spent(found: GameObject) -> bool:
    return not found.base.types.isdisjoint(("instant", "sorcery"))


def _turning_points(events: list[Event], game: Game, about: Sequence[Thing]) -> list[Note]:
    """The last places at which a rule stepped in, or a state-based action was performed."""
    first = next((at for at, note in enumerate(game.trace) if note.event in events[:40] and note.event), 0)
    marks = identities(about)
    aimed = identities([it.source for it in events if it.kind is Kind.TARGET and it.source and it.subject in about])
    notes = [it for it in game.trace[first if len(events) < len(game.log) else 0 :] if not it.routine]
    notes = [it for it in notes if it.rules not in _UNREMARKABLE and not _is_foregone(it)]
    notes = [it for it in notes if is_a_twist(it) or it.event and (it.event.why or it.event.kind in _NEWS)]
    if marks:
        own = [it for it in events if it.kind in _CHANGES and marks & identities(it.parties[:1])]
        own = [it for it in own if it.destination is not Zone.STACK]
        marks |= set() if own else aimed
        causes = [note for event in own[-3:] for note in account([event], game)]
        causes = [it for it in causes if not (it.routine or _is_foregone(it) or it.event and it.event.enters)]
        causes = causes[:-1] if causes and causes[-1].event and causes[-1].event.kind is Kind.RESOLVE else causes
        causes += [it for it in notes if it.event and it.event.kind is Kind.COUNTER]
        notes = [it for it in game.trace if it in notes and marks & identities(it.things) or it in causes]
    major = [it for it in notes if not _is_minor(it)]
    notes = major or notes
    return [_with_its_count(note, notes) for note in list({note.text: note for note in notes}.values())[-3:]]


def _with_its_count(note: Note, notes: list[Note]) -> Note:
    alike = [it.event for it in notes if it.text == note.text and it.event]
    if note.event and note.event.kind is Kind.COPY and alike[1:]:
        copies = note.text.replace("a copy", f"{len(alike)} copies").replace("It is", "They are")
        return note._replace(text=copies)
    if note.event and note.event.kind is Kind.TRIGGER:
        times = sum(it.object.ability == note.event.object.ability for it in alike)
        return note._replace(text=f"{note.text[:-1]} {how_often(times)}.") if times > 1 else note
    things = {it.subject for it in alike if it.why and it.subject}
    return note._replace(text=f"{note.text[:-1]} ({len(things)} of them).") if len(things) > 1 else note


def _is_minor(note: Note) -> bool:
    """It is told only where little else is: a plain triggering, or a part of a text that does nothing."""
    if (
        Rule.TRIGGER_TARGETS in note.rules
        or Rule.UNLESS in note.rules
        or any(_is_supposed(it) for it in note.things if not note.event or it is note.event.subject)
    ):
        return True
    if note.missed and note.missed.kind is Kind.RESOLVE and note.missed.object.copy:
        return True
    if note.missed and note.missed.context and note.missed.context.keyword:
        return Rule.INTERVENING_IF in note.rules
    if note.event:
        return note.event.kind is Kind.TRIGGER and Rule.TRIGGERS_AGAIN not in note.rules
    return note.rules in _MINOR or " will enter with " in note.text


def _is_foregone(note: Note) -> bool:
    """A permanent enters as its own text says, which the word on how it stands will show."""
    return note.text.endswith(" will enter tapped.")


def _is_supposed(thing: Thing) -> bool:
    """A spell that nobody spoke of, which is there only to be aimed at."""
    return (
        isinstance(thing, GameObject)
        and thing.zone is Zone.STACK
        and thing.identity > 0
        and not (thing.card or thing.ability or thing.copy)
    )


def _changed(events: list[Event], game: Game) -> list[GameObject]:
    """What something befell, and what the story's own cards have changed. A spell that simply resolved is no news."""
    touched = [it.result or it.subject for it in events if it.kind in _CHANGES and not _is_routine(it)]
    touched += [it.subject for it in events if it.kind in (Kind.TAP, Kind.UNTAP) and not _is_routine(it)]
    active = identities([party for event in events for party in event.parties])
    rows = [
        row for row in game.view.rows if not events or active & identities((row.source, row.target)) and is_news(row)
    ]
    touched += [row.target for row in rows if row.target.zone is Zone.BATTLEFIELD and _is_altered(row.target)]
    touched += [it.subject for it in events if it.kind in (Kind.ACT, Kind.CONTROL)]
    found = {it.identity: it.latest for it in touched if isinstance(it, GameObject) and not it.ability}
    return [
        it
        for it in found.values()
        if not ((arrival := arrival_of(it)) and "resolved" in arrival.tags and not arrival.applied)
    ]


def _is_altered(found: GameObject) -> bool:
    return found.traits != starting_traits(found)


def _is_routine(event: Event) -> bool:
    if event.kind in (Kind.TAP, Kind.UNTAP):
        return bool(event.tags) or not event.context or event.context.paying
    if event.kind is not Kind.MOVE:
        return False
    is_unseen = event.parent is not None and event.parent.kind in CARD_VERBS.values()
    is_done = event.origin is Zone.STACK and event.destination is Zone.GRAVEYARD
    return event.destination is Zone.STACK or is_done or is_unseen and not event.object.card or event.object.copy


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
