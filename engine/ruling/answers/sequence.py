"""Questions on which of two events comes first."""

from engine.game.effects.turns import EXTRA_PHASE
from engine.game.events import Event
from engine.game.outcomes import SKIP
from engine.game.patterns import matches
from engine.game.state import Game
from engine.game.trace import Note
from engine.model.events import Kind, Pattern
from engine.model.rules import Rule
from engine.model.steps import TURN, Step
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import decisive_first, in_words, notes_of
from engine.ruling.answers.events import settled
from engine.ruling.answers.logic import plain
from engine.ruling.answers.moments import events_asked_about, events_that_fit, start_of_moment, things_in
from engine.ruling.answers.obstacles import why_not
from engine.ruling.answers.senses import as_meant
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.comparisons import GoesNext, Precedes, Skips, StepCount, When
from engine.scenario.questions import First, NextTurn


@answer.register
def _(question: Precedes, director: Director) -> Answer:
    game = director.game
    firsts, notes = settled(question.first, "all", director)
    if not firsts:
        return Answer("no" if question.order else None, in_words(notes), decisive_first(notes))
    if question.first == question.second:
        return _all_at_once(firsts, notes)
    seconds, more = settled(question.second, "all", director)
    if not (seconds := [event for event in seconds if event not in firsts]):
        if question.order != "before" or not more:
            raise NoGrounds("Those do not both happen in what you describe.")
        return Answer("yes", in_words([*notes[-1:], *more[-2:]]), decisive_first([*notes, *more]))
    orders = {_order(one, other, game) for one in firsts for other in seconds}
    if len(orders) > 1:
        raise NoGrounds("That happens more than once. Ask about one time.")
    order = orders.pop()
    pair = sorted((firsts[0], seconds[0]), key=game.log.index)
    earlier, later = (notes_of(event, game)[:1] for event in pair)
    if not (earlier and later):
        raise NoGrounds("Ask what happens.")
    words = ("These happen at the same time:", "And:") if order == "together" else ("First:", "Then:")
    reason = f"{words[0]} {earlier[0].text} {words[1]} {later[0].text}"
    short = yes_or_no(order == question.order) if question.order else None
    return Answer(short, reason, (*earlier, *later), things_in(question, director), gist=order)


def _all_at_once(events: list[Event], notes: list[Note]) -> Answer:
    if len(events) < 2 or not all(map(_batch_of, events)):
        raise NoGrounds("That does not happen more than once in what you describe.")
    so = len({*map(_batch_of, events)}) == 1
    reason = f"{in_words(notes)} These happen {'at the same time' if so else 'one after another'}."
    return Answer(yes_or_no(so), reason, decisive_first(notes))


def _batch_of(event: Event) -> int:
    """603.2: an ability triggers at the moment of what sets it off."""
    causes = event.context.causes if event.kind is Kind.TRIGGER and event.context else ()
    return causes[0].batch if causes else event.batch


def _order(one: Event, other: Event, game: Game) -> str:
    """What a spell or ability does as it resolves is neither before nor after its resolving."""
    for resolution, deed in ((one, other), (other, one)):
        own = resolution.object.context if resolution.kind is Kind.RESOLVE else None
        if own and deed.context and deed.context.memory is own.memory:
            raise NoGrounds("The one is part of the other.")
    if one.kind is not other.kind and Kind.TRIGGER in (one.kind, other.kind) and _batch_of(one) == _batch_of(other):
        return "after" if one.kind is Kind.TRIGGER else "before"
    if _batch_of(one) and _batch_of(one) == _batch_of(other):
        return "together"
    return "before" if game.log.index(one) < game.log.index(other) else "after"


@answer.register
def _(question: First, director: Director) -> Answer:
    game = director.game
    events = events_asked_about(question.pattern, "", director)
    if question.before:
        return _resolves_sooner(question.pattern, question.before, director)
    triggers = [event for event in events if event.object.ability]
    which = "The abilities" if 1 < len(triggers) < len(events) else "They"
    events = triggers if len(triggers) > 1 else events
    if len(events) < 2:
        raise Contradiction("Fewer than two things resolve in what you describe.")
    game.note(f"{which} resolve in this order: {', then '.join(str(it.subject) for it in events)}.", Rule.TOP_FIRST)
    notes = [*(note for note in game.trace if Rule.TRIGGER_ORDER in note.rules), game.trace[-1]]
    return Answer(None, in_words(notes), tuple(notes))


def _resolves_sooner(one: Pattern, other: Pattern, director: Director) -> Answer:
    """What finds its targets gone has had its turn all the same."""
    game = director.game
    turns = [it for note in game.trace if (it := note.event or note.missed) and it.kind is Kind.RESOLVE]
    events = [it for it in turns if matches(as_meant(one, director), it, director.context)]
    others = [it for it in turns if it not in events and matches(as_meant(other, director), it, director.context)]
    if events and not other.subject:
        put_on = next(at for at, it in enumerate(game.log) if it.subject is events[0].subject)
        others = [it for it in others if it not in game.log[:put_on]]
    if not (events and others):
        raise Contradiction("Those do not both resolve in what you describe.")
    first, second = sorted((events[0], others[0]), key=turns.index)
    game.note(f"{first.subject} is higher on the stack, so it comes before {second.subject}.", Rule.TOP_FIRST)
    return Answer(yes_or_no(first is events[0]), game.trace[-1].text, (game.trace[-1], *notes_of(first, game)))


@answer.register
def _(question: When, director: Director) -> Answer:
    game = director.game
    found = plain(question.question, director)
    events = [note.event for note in found.grounds if note.event]
    if found.short != "yes" or not events:
        raise NoGrounds(f"That does not come about in what you describe. {found.reason}")
    event = max(events, key=game.log.index)
    if event.kind is Kind.BEGIN:
        raise NoGrounds("Ask who takes the next turn.")
    beginnings = [it for it in game.log[: game.log.index(event)] if it.kind is Kind.BEGIN]
    moment = f"In {beginnings[-1].agent.possessive} {beginnings[-1].detail}." if beginnings else "In that same phase."
    return found._replace(short=None, reason=f"{moment} {found.reason}", gist=moment)


@answer.register
def _(question: Skips, director: Director) -> Answer:
    """Play goes on until it is skipped, or has come after all."""
    game, who = director.game, director.player(question.who)
    director.finish()
    beginning = Pattern(Kind.BEGIN, player=question.who, detail=question.step or Step.UNTAP)
    start = start_of_moment(director) or len(game.log)

    def skipped() -> list[Note]:
        notes = [it for it in game.trace if SKIP in it.rules and who in it.things]
        return [it for it in notes if (question.step or "turn") in it.text.split(" is skipped")[0]]

    director.advance_until(lambda: skipped() or events_that_fit(beginning, director, start))
    if notes := skipped()[-1:]:
        return Answer("yes", in_words(notes), tuple(notes))
    if any(SKIP in note.rules for note in game.trace):
        raise NoGrounds("Something else is skipped. Ask what happens.")
    game.note(f"Nothing makes {who} skip that by then.", SKIP)
    return Answer("no", game.trace[-1].text, (game.trace[-1],))


@answer.register
def _(question: StepCount, director: Director) -> Answer:
    """500.8, 500.9: the one that every turn has is counted too, though play may have begun after it."""
    game, step = director.game, question.step
    director.finish()
    begun = [it.detail for it in game.log if it.kind is Kind.BEGIN and it.turn == game.turn]
    first = next((it for it in begun if it in TURN), game.step)
    is_unseen = TURN.index(step) < TURN.index(Step(first)) or not begun and step is game.step
    number = is_unseen + begun.count(step) + game.upcoming.count(step)
    added = [note for note in game.trace if EXTRA_PHASE in note.rules]
    notes = added if number > 1 else why_not(Pattern(Kind.BEGIN, tags=("extra",)), director)
    if not notes or game.delayed or any(SKIP in note.rules for note in game.trace):
        raise NoGrounds("Say what would add that, and when.")
    return Answer(str(number), in_words(notes), decisive_first(notes))


@answer.register
def _(question: GoesNext, director: Director) -> Answer:
    found = answer(NextTurn(), director)
    return found._replace(short=yes_or_no(director.player(question.who) in director.game.active.team))
