"""Questions on what becomes of a thing: whether it survives, whether it comes back, and where it ends up."""

from engine.game.events import Event
from engine.game.meanings import find, objects
from engine.game.objects import GameObject, players_among
from engine.game.trace import Note, listed
from engine.model.abilities import Triggered
from engine.model.effects.zones import Destination, ExileUntil
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import account, decisive_first, identities, in_words
from engine.ruling.answers.characteristics import aspect_of
from engine.ruling.answers.events import settled
from engine.ruling.answers.makers import makers
from engine.ruling.answers.moments import (
    asked_about,
    insist_on_a_story,
    play_on_until,
    see_combat_out,
    stated_moment,
)
from engine.ruling.answers.obstacles import why_not
from engine.ruling.answers.stakes import is_at_risk
from engine.ruling.answers.states import _MOST_NAMED, deciding
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.comparisons import ReturnsSo
from engine.scenario.questions import (
    Returns,
    Survives,
    Where,
)


def _is_a_rescue(leaving: Event) -> bool:
    saved = leaving.object
    threats = (it for it in saved.game.log if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.ATTACK, Kind.BLOCK))
    is_own_doing = leaving.context is not None and leaving.context.controller is saved.controller
    is_threatened = any(it.player is not saved.controller for it in threats)
    return is_own_doing and is_threatened and leaving.destination is Zone.HAND and not saved.token


@answer.register
def _(question: Survives, director: Director) -> Answer:
    see_combat_out(director)
    found, game = asked_about(question, director), director.game
    if not any(map(is_at_risk, found)):
        insist_on_a_story(director)
    if not question.stays and any(it.zone is Zone.EXILE and it.exists for it in found):
        play_on_until(lambda: all(it.latest.zone is not Zone.EXILE for it in found), director, lambda: game.delayed)
        found = [it.latest for it in found]
    marks = {it.identity for it in found}
    exits = [it for it in game.log if it.origin is Zone.BATTLEFIELD and it.object.identity in marks]
    lost = [it for it in found if not it.exists or it.zone is not Zone.BATTLEFIELD]
    if not lost and any(it.destination is Zone.GRAVEYARD and it in game.log[director.chapter :] for it in exits):
        raise NoGrounds(f"{found[0]} dies, and then comes back. Ask whether it dies, or whether it comes back.")
    if len(lost) == 1 and exits and not question.stays and _is_a_rescue(exits[-1]):
        notes = account(exits[-1:], game)
        return Answer("yes", f"It does not die. {in_words(notes)}", decisive_first(notes), tuple(found))
    if lost and exits:
        notes = account(exits[-1:], game)
    elif lost:
        notes = [*deciding(lost, director), Note(ending_of(lost[0]), ())]
    else:
        was_pinned, director.pinned = director.pinned, True
        notes = settled(Pattern(Kind.DESTROY, subject=question.what), "last" if exits else "all", director)[1]
        director.pinned = was_pinned
    return Answer(yes_or_no(not lost), in_words(notes), decisive_first(notes), tuple(found))


@answer.register
def _(question: Returns, director: Director) -> Answer:
    game, turn = director.game, director.game.turn
    director.finish()
    if game.lasting and any(it.controller is not it.owner for it in objects(question.what, director.context)):
        director.advance_until(lambda: game.turn > turn or game.over)
    found = asked_about(question, director)
    if not game.delayed:
        insist_on_a_story(director)

    def is_due() -> bool:
        return bool(game.delayed) or any(it.phased_out for it in found)

    play_on_until(lambda: all(_is_back(it.latest, question, director) for it in found), director, is_due)
    found = [it.latest for it in found]
    insist_on_a_story(director)
    back = [it for it in found if _is_back(it, question, director)]
    if back and len(back) < len(found):
        raise NoGrounds(f"Only {listed(back)} comes back. Ask that of one thing at a time.")
    is_for_good = isinstance(question, ReturnsSo) and question.how == "ever"
    if not back and is_for_good and _is_held(found[0]):
        raise NoGrounds("What exiled it may yet bring it back. Say what becomes of that.")
    if not back and (question.to or is_for_good) and found[0].zone is Zone.HAND and found[0].exists:
        raise NoGrounds(f"{ending_of(found[0])} Ask whether it returns to the battlefield.")
    others = (it.context.source for it in game.log if it.enters and it.origin is Zone.EXILE and it.context)
    if not back and identities(found) & identities(list(others)):
        raise NoGrounds(f"{found[0]} brings something else back. Name the one that you ask about.")
    arrivals = [it for it in game.log if it.result in found and it.origin is not Zone.BATTLEFIELD]
    if back and arrivals:
        notes = account(arrivals[-1:], game)
    elif back or found[0].zone is Zone.BATTLEFIELD and found[0].exists:
        notes = [*deciding(found, director), Note(aspect_of(found[0], "controller"), (Rule.CONTROL_LAYER,))]
    else:
        notes = why_not(ENTERS.about(question.what), director)
    if not notes or not back and _may_yet_return(director):
        raise NoGrounds("What you describe stops short of that. Say what would bring it back, and when.")
    return Answer(yes_or_no(back), in_words(notes), decisive_first(notes), tuple(found))


def _is_back(found: GameObject, question: Returns, director: Director) -> bool:
    """It came from a graveyard or from exile, or its owner has it again after another player did."""
    game = director.game
    who = next(iter(players_among(find(question.to, director.context))), None) if question.to else None
    arrival = next((it for it in game.log if it.result is found), None)
    if not found.exists or found.phased_out or who and found.controller is not who:
        return False
    if arrival and arrival.origin is Zone.HAND and found.zone is Zone.BATTLEFIELD and not _has_ever_left(found):
        raise Contradiction(f"{found} never leaves in what you describe.")
    if arrival and arrival.origin in (Zone.GRAVEYARD, Zone.EXILE):
        is_to_play = isinstance(question, ReturnsSo) and question.how == "to play"
        return found.zone is Zone.BATTLEFIELD or found.zone is Zone.HAND and not is_to_play
    if found.zone is Zone.BATTLEFIELD and found.controller is found.owner and not arrival:
        views = (view for view in (director.opening, *(it.view for it in game.log)) if view and found in view.traits)
        was_away = any(view.traits[found].controller != found.owner.seat for view in views)
        if not was_away and not any(it.detail == "phase in" and it.subject is found for it in game.log):
            raise NoGrounds(f"{found} never leaves in what you describe.")
        return True
    return False


def _is_held(found: GameObject) -> bool:
    """It is in exile by a permanent that is still there, and whose text would give it back."""
    exile = next((it for it in found.game.log if it.result is found and it.destination is Zone.EXILE), None)
    holder = exile.context.source if exile and exile.context and found.exists else None
    if holder is None or not holder.exists or holder.zone is not Zone.BATTLEFIELD:
        return False
    return any(
        isinstance(it, ExileUntil) or isinstance(it, Destination) and it.zone is Zone.BATTLEFIELD
        for it in walk(holder.base.abilities)
    )


def _has_ever_left(found: GameObject) -> bool:
    return any(it.origin is Zone.BATTLEFIELD and it.object.identity == found.identity for it in found.game.log)


def _may_yet_return(director: Director) -> bool:
    """Something waits for a step that has not come."""
    waiting = (ability for _, ability, _ in makers(ENTERS, director) if isinstance(ability, Triggered))
    moment = stated_moment(director)
    is_open = director.game.turn == 1 and not (moment and moment.step)
    return is_open and any(it.kind is Kind.BEGIN for ability in waiting for it in ability.patterns)


@answer.register
def _(question: Where, director: Director) -> Answer:
    director.finish()
    if question.at_last and director.game.delayed:
        play_on_until(lambda: False, director, lambda: any(it.duration is None for it in director.game.delayed))
    found, game = asked_about(question, director), director.game
    if not found:
        raise Contradiction("Name the one that you ask about.")
    moves = [it for it in game.log if it.kind is Kind.MOVE and it.result in found]
    notes = account(moves[-1:], game) if moves else deciding(found, director)
    places = {str(it.zone) if it.exists else "nowhere" for it in found}
    endings = list(dict.fromkeys(map(ending_of, found)))[:_MOST_NAMED]
    reason = " ".join([in_words([note for note in notes if not note.event or note.event.why]), *endings]).strip()
    return Answer(places.pop() if len(places) == 1 else None, reason, decisive_first(notes), tuple(found), gist=endings)
