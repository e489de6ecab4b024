"""What happens: the difference between the first state and the last, with the rules that stepped in on the way."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from engine.game.effects.turns import EXTRA_PHASE
from engine.game.events import Event
from engine.game.layers import starting_traits
from engine.game.objects import GameObject, Player, Thing, players_among
from engine.game.state import Game
from engine.game.trace import Note, capitalised, counted, listed
from engine.game.turns import next_step
from engine.model.events import Kind, Pattern
from engine.model.mana import write_mana
from engine.model.node import walk
from engine.model.replacements import EnterTapped
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import account, decisive_first, identities, in_words, is_a_twist
from engine.ruling.answers.characteristics import aspect_of, shaping
from engine.ruling.answers.moments import asked_about, play_on_until, start_of_moment, things_in
from engine.ruling.answers.obstacles import why_not
from engine.ruling.answers.unmet_triggers import surprises
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.questions import AnotherCombat, NextTurn, WhatHappens
from engine.scenario.statements import Resolving

_MOST_FACTS = 7
_LONGEST_DESCRIPTION = 160
_CARD_VERBS = {"draw": Kind.DRAW, "discard": Kind.DISCARD, "mill": Kind.MILL}
_MINOR = ((Rule.RESOLVE,), (Rule.REPLACEMENT_ORDER,), (Rule.TOKEN_CEASES,))
_NEWS = (Kind.COUNTER, Kind.TRIGGER, Kind.COPY)
_CHANGES = (Kind.MOVE, Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS, Kind.DAMAGE, Kind.TRANSFORM, Kind.ATTACH, Kind.UNATTACH)


@answer.register
def _(question: WhatHappens, director: Director) -> Answer:
    found, game = asked_about(question, director), director.game
    about = things_in(question, director)
    start = start_of_moment(director) or 0
    if not game.log and not game.view.rows:
        raise Contradiction("Nothing happens in what you describe. Say what is done, and ask a question.")
    if game.step is Step.UNTAP:
        next_step(game)
        director.play_until(lambda: False)
    if game.delayed and not _is_of_one_resolution(question, director):
        play_on_until(lambda: False, director, lambda: any(it.duration is None for it in game.delayed))
    events = game.log[start:]
    things = [it.latest for it in found if not it.ability]
    is_whole = not about or len(things) < len(found) or all(_is_spent(it) for it in things)
    things = _changed(events, game) if is_whole else things
    of_players = list(_of_players(events, game, game.players if is_whole else list(about)))
    facts = [*_of_objects(things, events if is_whole else []), *of_players]
    notes = _turning_points(events, game, [] if is_whole else about)
    notes = notes or ([] if is_whole else _turning_points(game.log, game, about))
    notes += surprises(game.battlefield if is_whole else things, director)[:2]
    if not (facts or notes):
        raise Contradiction("Nothing comes of what you describe. Say what else is there, or ask a narrower question.")
    untold = [it for it in things if not _is_told(it, notes)]
    untold = [it for it in untold if not (is_whole and _has_just_resolved(it))] or untold * (not notes)
    losers = tuple(capitalised(str(it.event.player)) for it in notes if it.event and it.event.kind is Kind.LOSE)
    news = [*_of_objects(untold, events if is_whole else []), *(it for it in of_players if not it.startswith(losers))]
    reason = " ".join(filter(None, [in_words(notes), *dict.fromkeys(news[:_MOST_FACTS])]))
    facts += [it.text for it in game.trace if it.event and it.event in events and it.event.kind is Kind.COPY]
    if len(things) == 1 and things[0].exists and not events:
        reason = f"{reason} {shaping(things[0], 'characteristics')}"
    return Answer(None, reason, decisive_first(notes), tuple(things), layers=True, gist=sorted(facts) or ["nothing"])


def _is_of_one_resolution(question: WhatHappens, director: Director) -> bool:
    """Then what that sets up for later is not played out."""
    story = director.scenario.statements
    return any(isinstance(it, Resolving) and following == question for it, following in pairwise(story))


def _is_told(found: GameObject, notes: Sequence[Note]) -> bool:
    """One of the notes says already where it has gone."""
    told = [it for note in notes if (it := note.event or note.missed)]
    arrival = next((it for it in found.game.log if it.result is found and not it.enters), None)
    if arrival is None or not found.exists:
        return False
    is_diverted = bool(arrival.applied) and any(it.kind is Kind.MOVE and it.subject is arrival.subject for it in told)
    return is_diverted or arrival in told or arrival.parent in told and not arrival.applied


def _has_just_resolved(found: GameObject) -> bool:
    """It was cast, and is on the battlefield as printed."""
    is_marked = found.tapped or found.damage or +found.counters or found.attached_to or _is_altered(found)
    is_own = found.card is not None and found.base in found.card.faces and found.controller is found.owner
    return bool(found.casting) and found.zone is Zone.BATTLEFIELD and is_own and not is_marked


def _is_spent(found: GameObject) -> bool:
    return not found.base.types.isdisjoint(("instant", "sorcery"))


def _turning_points(events: list[Event], game: Game, about: Sequence[Thing]) -> list[Note]:
    """The last places at which a rule stepped in, or a state-based action was performed."""
    first = next((at for at, note in enumerate(game.trace) if note.event in events[:40] and note.event), 0)
    marks = identities(about)
    aimed = identities([it.source for it in events if it.kind is Kind.TARGET and it.source and it.subject in about])
    notes = [it for it in game.trace[first if len(events) < len(game.log) else 0 :] if not it.routine]
    notes = [it for it in notes if is_a_twist(it) or it.event and (it.event.why or it.event.kind in _NEWS)]
    if marks:
        own = [it for it in events if it.kind in _CHANGES and marks & identities(it.parties[:1])]
        own = [it for it in own if it.destination is not Zone.STACK]
        marks |= set() if own else aimed
        causes = [note for event in own[-3:] for note in account([event], game)]
        notes = [it for it in game.trace if it in notes and marks & identities(it.things) or it in causes]
    major = [it for it in notes if not _is_minor(it)]
    notes = major or notes
    return list({note.text: note for note in notes}.values())[-3:]


def _is_minor(note: Note) -> bool:
    """It is told only where little else is: a plain triggering, or a part of a text that does nothing."""
    if note.event:
        return note.event.kind is Kind.TRIGGER and Rule.TRIGGERS_AGAIN not in note.rules
    return note.rules in _MINOR or " will enter with " in note.text


def _changed(events: list[Event], game: Game) -> list[GameObject]:
    """What something befell, and what the story's own cards have changed. A spell that simply resolved is no news."""
    touched = [it.result or it.subject for it in events if it.kind in _CHANGES and not _is_routine(it)]
    touched += [it.subject for it in events if it.kind in (Kind.TAP, Kind.UNTAP) and not _is_routine(it)]
    active = identities([party for event in events for party in event.parties])
    rows = [row for row in game.view.rows if not events or active & identities((row.source, row.target))]
    touched += [row.target for row in rows if row.target.zone is Zone.BATTLEFIELD and _is_altered(row.target)]
    touched += [it.subject for it in events if it.kind is Kind.ACT]
    return list({it.identity: it.latest for it in touched if isinstance(it, GameObject) and not it.ability}.values())


def _is_altered(found: GameObject) -> bool:
    return found.traits != starting_traits(found)


def _is_routine(event: Event) -> bool:
    if event.kind in (Kind.TAP, Kind.UNTAP):
        return bool(event.tags) or not event.context or event.context.paying
    if event.kind is not Kind.MOVE:
        return False
    is_unseen = event.parent is not None and event.parent.kind in _CARD_VERBS.values()
    is_done = event.origin is Zone.STACK and event.destination is Zone.GRAVEYARD
    return event.destination is Zone.STACK or is_done or is_unseen and not event.object.card or event.object.copy


def _of_objects(things: list[GameObject], events: list[Event]) -> Iterator[str]:
    made = {it.object.identity for it in events if it.enters and it.origin is None}
    plain = [it for it in things if it.identity in made and it.exists and not +it.counters and len(things) > 1]
    tokens = Counter((it.controller, str(it)) for it in plain)
    unnamed = [
        it for it in things if it.identity > 0 and it.is_card and not it.card and it.zone is not Zone.BATTLEFIELD
    ]
    for (player, zone), number in Counter((it.owner, it.zone) for it in unnamed).items():
        place = "exile" if zone is Zone.EXILE else f"{player.possessive} {zone}"
        yield capitalised(f"{counted(number, 'card')} {'goes' if number == 1 else 'go'} to {place}.")
    for ending, number in Counter(_ending(it) for it in things if it not in plain + unnamed).items():
        yield ending if number == 1 else f"{ending[:-1]} ({number} of them)."
    for (player, name), number in tokens.items():
        yield capitalised(f"{player.does('get')} {counted(number, name)}.")


def _ending(found: GameObject) -> str:
    if not found.exists or found.zone is not Zone.BATTLEFIELD:
        return ending_of(found)
    layers = {row.layer.value[0][0] for row in found.game.view.rows if row.target is found}
    has_changed_hands = any(it.kind is Kind.CONTROL and it.subject is found for it in found.game.log)
    is_remade = not layers.isdisjoint("1456")
    states = [f"under {found.controller.possessive} control"] * (
        found.controller is not found.owner or has_changed_hands
    )
    states += [f"attached to {found.attached_to}"] * bool(found.attached_to)
    states += ["tapped"] * (
        found.tapped and not any(it.kind is Kind.ATTACK and it.subject is found for it in found.game.log)
    )
    states += ["untapped"] * (not found.tapped and EnterTapped() in walk(found.base.abilities) and _is_new(found))
    states += ["face down"] * found.face_down + ["phased out"] * found.phased_out
    is_plain = not is_remade or +found.counters or found.damage
    sentence = ending_of(found) if is_plain else aspect_of(found, "characteristics")
    if len(sentence) > _LONGEST_DESCRIPTION:
        sentence = aspect_of(found, "kind")
    if states and is_plain and not (layers or +found.counters or found.damage or _is_new(found)):
        return capitalised(f"{found} is {listed(states)}.")
    return f"{sentence[:-1]}, {listed(states)}." if states else sentence


def _is_new(found: GameObject) -> bool:
    return any(event.result is found for event in found.game.log)


def _of_players(events: list[Event], game: Game, asked: Sequence[Thing]) -> Iterator[str]:
    for player in players_among(list(asked)):
        if deeds := _deeds(player, events):
            yield capitalised(f"{player} {listed(deeds)}.")
        if player.pool and not player.counts_mana:
            yield capitalised(f"{player.does('have')} {write_mana(tuple(player.pool))} to spend.")
        if player in game.extra_turns:
            yield capitalised(f"{player.does('take')} an extra turn.")
    if any(it.kind is Kind.ACT and it.detail == "draw" for it in events):
        yield "The game is a draw."


def _deeds(player: Player, events: list[Event]) -> list[str]:
    totals = Counter[object]()
    for event in events:
        is_counters = event.kind is Kind.ADD_COUNTERS
        if (event.subject if is_counters else event.player) is player and "turn-based" not in event.tags:
            is_damage = event.kind is Kind.LOSE_LIFE and event.parent and event.parent.kind is Kind.DAMAGE
            totals[event.detail if is_counters else Kind.DAMAGE if is_damage else event.kind] += event.amount
    sums = [("gain", f"{totals[Kind.GAIN_LIFE]} life"), ("lose", f"{totals[Kind.LOSE_LIFE]} life")]
    sums += [("take", f"{totals[Kind.DAMAGE]} damage")]
    sums += [(verb, counted(totals[kind], "card")) for verb, kind in _CARD_VERBS.items()]
    sums += [("get", counted(totals[kind], f"{kind} counter")) for kind in +player.counters]
    sums += [("lose", "the game")] * totals[Kind.LOSE]
    return [f"{player.does(verb).removeprefix(f'{player} ')} {what}" for verb, what in sums if what[0] != "0"]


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
