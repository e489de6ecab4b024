"""Questions on whether damage is still marked, or an effect still in force."""

from engine.game.meanings import includes
from engine.game.objects import GameObject, objects_among
from engine.game.patterns import matches
from engine.game.state import Game
from engine.game.trace import capitalised
from engine.model.conditions import Compare, Matches
from engine.model.events import Kind, Pattern
from engine.model.filters import InZone
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.terms import Filter
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import identities, in_words
from engine.ruling.answers.chances import has_borne
from engine.ruling.answers.logic import plain
from engine.ruling.answers.moments import events_that_fit, has_left, stated_moment
from engine.ruling.answers.senses import as_meant
from engine.ruling.director import Director
from engine.ruling.explanation import ending_of, notes_about
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import Endures, Ever, Formerly, Lingers, Retains
from engine.scenario.developments import InEndStep
from engine.scenario.questions import Holds, Whether
from engine.scenario.statements import Action, Happens, Use

_ROUNDS = 2


@answer.register
def _(question: Lingers, director: Director) -> Answer:
    director.finish()
    return _damage(question, director) if question.sort == "damage" else _effect(question, director)


def _to_the_end_of_the_turn(director: Director, is_open: bool) -> None:
    """514.2: "at end of turn" takes in the cleanup step. So does a question that names no moment, if it `is_open`."""
    game, moment = director.game, stated_moment(director)
    is_to_the_end = moment.step is Step.END and not isinstance(moment, InEndStep) if moment else is_open
    if game.turn == 1 and not director.holding and is_to_the_end:
        director.advance_until(lambda: game.step is Step.CLEANUP)


def _damage(question: Lingers, director: Director) -> Answer:
    game = director.game
    blows = [it for it in game.log if matches(Pattern(Kind.DAMAGE, subject=question.what), it, director.context)]
    hurt = list(dict.fromkeys(it.subject for it in blows if isinstance(it.subject, GameObject)))
    hurt = [it for it in hurt if not has_left(it)]
    if len(hurt) != 1:
        raise NoGrounds("Say which permanent was dealt that damage, and is still there.")
    found = hurt[0]
    losses = [it for it in game.log if it.parent in blows and it.kind in (Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS)]
    if not (stated_moment(director) or question.now or losses) and game.turn == 1:
        raise NoGrounds("Say until when. Damage stays marked until the cleanup step.")
    _to_the_end_of_the_turn(director, False)
    if losses:
        game.note(
            f"That damage changed the counters on {found}, which cleanup does not undo.", Rule.CLEANUP, about=hurt
        )
    notes = notes_about(hurt, game)[-1:]
    return Answer(yes_or_no(found.damage or losses), f"{in_words(notes)} {ending_of(found)}", tuple(notes), (found,))


def _effect(question: Lingers, director: Director) -> Answer:
    game = director.game
    begun = [it for it in game.trace if not {Rule.LOCKED_IN, Rule.LASTING_EFFECT}.isdisjoint(it.rules) and it.things]
    begun = [it for it in begun if not question.what or includes(question.what, it.things[0], director.context)]
    if len(marks := identities([note.things[0] for note in begun])) != 1:
        raise NoGrounds("Say which spell or ability made that effect, and that it resolved.")
    bearers = objects_among(list(begun[0].things[1:]))
    plays = sum(isinstance(it, Action | Happens) for it in director.scenario.statements)
    is_open = not question.now and (plays < 2 or game.guess("the question", "is about the next turn", (False, True)))
    _to_the_end_of_the_turn(director, is_open)
    left = [it for it in game.lasting if it.context.source.identity in marks]
    if gone := [it for it in bearers if has_left(it)]:
        if len(gone) < len(bearers):
            raise NoGrounds("Ask that of one thing at a time.")
        text, rule = f"{gone[0]} has changed zones, so it is a new object and the effect is lost.", Rule.NEW_OBJECT
    elif left and len(left) < len([it for it in begun if "begins" in it.text]):
        raise NoGrounds("Part of that has ended. Ask how things stand.")
    elif left:
        text, rule = f"Nothing has ended the effect of {begun[0].things[0]}.", Rule.LASTING_EFFECT
    else:
        text, rule = f"The effect of {begun[0].things[0]} has ended by then.", Rule.LASTING_EFFECT
    game.note(text, rule, about=begun[0].things)
    return Answer(yes_or_no(left and not gone), capitalised(text), (game.trace[-1],), begun[0].things)


@answer.register
def _(question: Endures, director: Director) -> Answer:
    """Who asks whether it stays, of what the last play has done for a while, asks about afterwards."""
    game, last = director.game, director.last_played
    now = plain(question.question, director)
    if now.short != "yes" or stated_moment(director) or director.holding or game.turn > 1 or not last:
        return now
    if not _is_for_a_while(last, game):
        return now
    director.pinned = False
    director.advance_until(lambda: game.step is Step.CLEANUP and not game.stack)
    try:
        later = plain(question.question, director)
    except NoGrounds:
        return now
    plays = sum(isinstance(it, Use) for it in director.scenario.statements)
    is_later = later.short != "yes" and (
        plays < 2 or game.guess("the question", "is about the next turn", (False, True))
    )
    return later._replace(reason=f"Only for this turn. {later.reason}") if is_later else now


def _is_for_a_while(play: GameObject, game: Game) -> bool:
    marks = identities([play])
    left = [it.context.source for it in game.lasting if it.duration.turn] + [it.context.source for it in game.delayed]
    abilities = (it for found in game.battlefield if found.identity in marks for it in walk(found.traits.abilities))
    is_due = any(isinstance(it, Pattern) and it.detail == Step.END for it in abilities)
    return is_due or not marks.isdisjoint(identities(left))


@answer.register
def _(question: Ever, director: Director) -> Answer:
    game, asked = director.game, question.question
    director.finish()
    last = game.turn + _ROUNDS * len(game.players)
    if isinstance(asked, Whether) and not director.holding:
        pattern = as_meant(asked.pattern, director)
        director.advance_until(lambda: events_that_fit(pattern, director) or game.over or game.turn > last)
    found = answer(asked, director)
    return _at_any_time(asked, director) if isinstance(asked, Holds) and found.short == "no" else found


def _at_any_time(asked: Holds, director: Director) -> Answer:
    """That it is not so now does not show that it never was. Of a zone, the log shows it."""
    match asked.condition:
        case Matches(what=what, filter=Filter(tests=(InZone(zone=zone),))):
            leaving, arriving = (
                Pattern(Kind.MOVE, subject=what).but(**{end: zone}) for end in ("origin", "destination")
            )
            return answer(Whether(leaving if events_that_fit(leaving, director) else arriving, span="all"), director)
    raise NoGrounds("It is not so by the end. Ask about one moment.")


@answer.register
def _(question: Retains, director: Director) -> Answer:
    counters = question.counters
    found = plain(Holds(Compare(counters, ">=", 1)), director)
    if found.short == "no" and not any(has_borne(it, counters.kind) for it in objects_among(list(found.about))):
        raise NoGrounds("It has no such counters at any time in what you describe. Say how many it has.")
    removals = events_that_fit(Pattern(Kind.REMOVE_COUNTERS, subject=counters.on, detail=counters.kind), director)
    if found.short == "yes" and any(not (it.context and it.context.paying) for it in removals):
        raise NoGrounds(f"It loses some of them. Ask how many it has. {found.reason}")
    return found


@answer.register
def _(question: Formerly, director: Director) -> Answer:
    found = answer(question.question, director)
    changed = {row.target for row in director.game.view.rows if not row.source.exists or row.source.ability}
    if found.short == "no" and not changed.isdisjoint(found.about):
        raise NoGrounds("That may have been otherwise before. Say at which moment you ask.")
    return found
