"""Questions on what a player can or must do. This answers for one line of play; `explorer` keeps the best."""

from collections.abc import Sequence

from engine.game.choices import Choice
from engine.game.events import Event
from engine.game.meanings import includes
from engine.game.objects import GameObject
from engine.game.stops import Illegal, NotSimulated
from engine.model.english import there_is
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.terms import Effect, Ref
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import in_words, twists
from engine.ruling.answers.choices import denial
from engine.ruling.answers.declarations import spread
from engine.ruling.answers.exhaustion import (
    insist_on_no_way_round,
    insist_that_all_was_tried,
    insist_that_more_would_not_help,
)
from engine.ruling.answers.logic import plain
from engine.ruling.answers.misgivings import insist_it_is_not_our_doing
from engine.ruling.answers.moments import things_in
from engine.ruling.answers.particulars import insist_it_went_as_asked, insist_on_no_double, insist_on_the_front
from engine.ruling.answers.preparations import is_of_an_unseen_card, means_at_hand, prepare_with
from engine.ruling.answers.refusals import has_a_story, refused, shows_a_misreading
from engine.ruling.answers.seeking import seek
from engine.ruling.answers.trials import cast_what_is_aimed_at, try_out
from engine.ruling.director import Director
from engine.ruling.step_words import PLAYS
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.deeds import NO_MEANS
from engine.scenario.prospects import BeforePriority
from engine.scenario.questions import Can, Granted, Legal, Opposite, Sought, Whether
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import (
    Action,
    After,
    Attack,
    Before,
    Block,
    Happens,
    Meant,
    Play,
    Timing,
    TurnLater,
    Use,
    Wish,
)
from engine.scenario.told_effects import Imitate, parts_of, sign_of

_DECLARED = (Kind.ATTACK, Kind.BLOCK)
_UNDOINGS = (Kind.REMOVE_COUNTERS, Kind.UNTAP, Kind.UNATTACH)
_REFUSED_UNDER = {
    "x": {Rule.CANT_PAY, Rule.CHOOSE_MODES},
    "mode": {Rule.CHOOSE_MODES},
    "untargeted": {Rule.CANT_PAY},
}
"""The rules by which a play is refused for a choice of each topic."""


def answer_refusal(refusal: Illegal, director: Director) -> bool:
    """A play that is refused is the answer, where all that is still asked is whether it is allowed."""
    remaining = director.scenario.questions[len(director.answers) :]
    rest = [it for it in director.rest if not _is_of_a_copy(it, director)]
    is_the_last = not any(
        isinstance(it, Action) or type(it) is Happens and it.pattern.kind is not Kind.TRIGGER for it in rest
    )
    if remaining == [Granted()] and _is_of_the_choice(refusal, director):
        remaining = [Legal()]
    if remaining not in ([Legal()], [Opposite(Legal())]) or not is_the_last or shows_a_misreading(refusal):
        return False
    director.wishes.pending.clear()
    director.expected.clear()
    plays = [it for it in director.scenario.statements if isinstance(it, Use | Attack | Block)]
    try:
        insist_it_is_not_our_doing(refusal, plays[-1:], director)
        found = refused(refusal, (), director)
    except Contradiction:
        return False
    director.answers.append(found if remaining == [Legal()] else found._replace(short="yes"))
    return True


def _is_of_a_copy(told: Statement, director: Director) -> bool:
    """What a spell is said to do just after it is copied is what the copy is for."""
    statements = director.scenario.statements
    last = statements[statements.index(told) - 1] if isinstance(told, Play) and told in statements else None
    effects = last.said("effect") if isinstance(last, Use) and last not in director.rest else ()
    return isinstance(told, Play) and Imitate(told.what) in effects


def _is_of_the_choice(refusal: Illegal, director: Director) -> bool:
    """Whether what is refused is the very target or cost that is asked after."""
    statements = director.scenario.statements
    wish = statements[statements.index(Granted()) - 1]
    if not isinstance(wish, Wish):
        return False
    if wish.topic == "cost":
        return f"by its {wish.value} ability" in refusal.reason
    if wish.topic in _REFUSED_UNDER:
        return not _REFUSED_UNDER[wish.topic].isdisjoint(refusal.rules)
    is_named = any(str(it).lower() in refusal.reason.lower() for it in things_in(wish.value, director))
    return wish.topic == "target" and Rule.LEGAL_TARGET in refusal.rules and is_named


def _is_a_play(event: Event) -> bool:
    return event.kind in PLAYS or "special action" in event.tags


def _allowed(start: int, about: object, director: Director) -> Answer:
    game = director.game
    told = [it for it in game.trace[start:] if it.event and (not it.routine or it.event.kind in _DECLARED)]
    plays = [note for note in told if note.event and _is_a_play(note.event)]
    plays = ([it for it in plays if it.event and "mana" not in it.event.tags] or plays)[-1:] or told[:1] * bool(
        start or about
    )
    if not plays or not plays[0].event:
        raise Contradiction(NO_MEANS)
    aims = [note for note in game.trace[start:] if note.routine and Rule.ANY_TARGET in note.rules]
    game.trace[start:] = [note._replace(routine=False) if note in aims else note for note in game.trace[start:]]
    helps = [it for it in twists(plays[0].things, game, plays[0]) if not it.missed and it in game.trace[start:]]
    helps = [it for it in helps if Rule.ANY_TARGET not in it.rules][-1:]
    skipped = [it.value for it in walk((about,)) if isinstance(it, Wish) and it.topic == "not cost"]
    leave = f"The {skipped[0]} cost does not have to be paid." if skipped else "Nothing forbids it."
    reason = in_words([*helps, *plays]) if helps else f"{leave} {plays[0].text}"
    return Answer("yes", reason, (*helps, *aims, *plays), things_in(about, director))


@answer.register
def _(question: Legal, director: Director) -> Answer:
    director.finish()
    told = [it for it in director.scenario.statements if isinstance(it, Action | Happens)]
    if director.strain and not (told and isinstance(told[-1], Use | Attack | Block)):
        raise Contradiction(NO_MEANS)
    if told and isinstance(told[-1], Meant) and plain(Whether(told[-1].pattern, span="all"), director).short == "no":
        raise NoGrounds("The play is legal, but it does not do what it is meant to. Ask what happens.")
    return _allowed(0, (), director)


@answer.register
def _(question: Can, director: Director) -> Answer:
    seek(question.who, director)
    at_hand = means_at_hand(question.attempt, director) if question in director.scenario.questions else []
    means = director.game.choose(at_hand[0].controller, "preparation", (None, *at_hand)) if at_hand else None
    found = _tried_after(means, question, director) if means else _tried(question, director)
    insist_on_no_way_round(found, director)
    director.merits.append(found.short == "yes")
    return found


def _tried_after(means: GameObject, question: Can, director: Director) -> Answer:
    """This line counts only if it succeeds, for the plain attempt shows best why none does."""
    unsettled = f"Say whether {means} would be used for that, and when."
    try:
        prepare_with(means, director)
        found = _tried(question, director)
    except NotSimulated as stop:
        raise NoGrounds(unsettled) from stop
    except NoGrounds as failure:
        raise Contradiction(unsettled) from failure
    if found.short != "yes":
        raise Contradiction(unsettled)
    return found._replace(reason=f"{means} has to be activated first. {found.reason}")


def _tried(question: Can, director: Director) -> Answer:
    """What the attempt is said to bring about must really come of it."""
    start, earlier = len(director.game.trace), list(director.wishes.pending)
    attempt, outcomes = plays_and_outcomes(question.attempt)
    if _is_mistimed(attempt, director.timing):
        raise Contradiction("Say which of those is done at that moment.")
    insist_on_no_double(attempt, director)
    cast_what_is_aimed_at(attempt, director)
    try:
        insist_on_the_front(attempt, director)
        try_out(spread(attempt, director), director)
        insist_it_went_as_asked(attempt, director)
    except Illegal as refusal:
        insist_it_is_not_our_doing(refusal, attempt, director)
        director.wishes.pending = [wish for wish in director.wishes.pending if wish in earlier]
        return refused(refusal, question, director)
    _state_what_is_supposed(director)
    if not outcomes and (denied := _turned_down(earlier, director)):
        return denial(denied, director)
    answers = [plain(outcome, director) for outcome in outcomes]
    for outcome, found in zip(outcomes, answers, strict=True):
        if found.short == "no":
            _insist_it_could_not_be(outcome, found, attempt, director)
            is_stopped = any(it.missed for it in found.grounds)
            kept = (it for it in director.wishes.pending if it in earlier or not (is_stopped or _is_a_pick(it)))
            director.wishes.pending = list(kept)
    return min(answers, key=lambda it: it.short == "yes") if answers else _allowed(start, question, director)


def _state_what_is_supposed(director: Director) -> None:
    for choice, taken in director.wishes.turnings:
        if _is_of_any_card(choice, director) and taken:
            director.game.assume(f"{choice.about} {choice.topic}.")
        elif (
            choice.topic in ("is there", "whose")
            and is_taken_for_granted(choice, director)
            and not is_of_an_unseen_card(choice)
        ):
            whose = getattr(taken, "possessive", "")
            director.game.assume(f"{there_is(choice.about)}." if taken is True else f"it is {whose} turn.")


def _turned_down(earlier: list[Wish], director: Director) -> list[Wish]:
    """The attempt's own wishes that are left over, if each was put to a choice that did not allow it."""
    wishes = director.wishes
    own = [it for it in wishes.pending if it not in earlier]
    were_put = all(it.topic in ("pick", "target", "word") and it in dict(wishes.refused) for it in own)
    return own if were_put or [it.topic for it in own] == ["find"] else []


def _insist_it_could_not_be(outcome: Whether, found: Answer, attempt: list[Statement], director: Director) -> None:
    """Unless a rule was seen to stand in the way, an outcome may be missing only because it had no chance."""
    is_stopped, is_a_use = any(it.missed for it in found.grounds), any(isinstance(it, Use) for it in attempt)
    if not (is_stopped and is_a_use):
        insist_that_all_was_tried(outcome, director)
    if is_a_use and not is_stopped and outcome.pattern.kind in _UNDOINGS:
        raise NoGrounds("Say how things stand before that is tried.")
    if is_a_use:
        insist_that_more_would_not_help(found, director)


def _is_mistimed(attempt: list[Statement], timing: Timing | None) -> bool:
    """Words on time that end a question may have been taken to be of all of it, though they can be only of its end."""
    if isinstance(timing, TurnLater):
        return len({it.what for it in attempt if isinstance(it, Use)}) < sum(isinstance(it, Use) for it in attempt)
    return isinstance(timing, Before) and any(isinstance(it, Attack | Block) for it in attempt[:1])


def plays_and_outcomes(told: Sequence[Statement]) -> tuple[list[Statement], list[Whether]]:
    attempt, outcomes = list(told), list[Whether]()
    while attempt and isinstance(last := attempt[-1], Happens):
        outcomes.insert(0, Whether(last.pattern, _amount_hoped_for(last.pattern, attempt), "all"))
        attempt.pop()
    if attempt[1:] and attempt[-1] == After() and isinstance(play := attempt[-2], Play):
        outcomes.insert(0, Whether(Pattern(Kind.RESOLVE, subject=play.what)))
    return attempt, outcomes


def _amount_hoped_for(pattern: Pattern, attempt: list[Statement]) -> int | None:
    effects = (it for use in attempt if isinstance(use, Use) for it in use.said("effect") if isinstance(it, Effect))
    signs = (sign_of(part, None) for effect in effects for _, part in parts_of(effect))
    return next((sign[1] for sign in signs if sign and sign[0].kind is pattern.kind and sign[1] != 1), None)


def _is_a_pick(wish: Wish) -> bool:
    """What was to be picked was not on offer, which is why the play did not do what it was for."""
    return wish.topic in ("pick", "untargeted", "new target") and isinstance(wish.value, Entity | Person)


def is_taken_for_granted(choice: Choice, director: Director) -> bool:
    """Who asks whether a play is possible supposes what it needs: something to aim at, and a turn to make it in."""
    questions = director.scenario.questions
    if is_of_an_unseen_card(choice):
        return any(isinstance(it, Sought) and it.aim in ("yes", "most") for it in questions[:1])
    if _is_of_any_card(choice, director):
        return True
    is_asked = any(isinstance(it, Can | BeforePriority) for it in questions)
    return is_asked and (choice.topic == "is there" or choice.topic == "whose" and not has_a_story(director))


def _is_of_any_card(choice: Choice, director: Director) -> bool:
    """In "can I cast a card from my graveyard?", it is a card of whichever type that takes."""
    scenario, asked = director.scenario, director.scenario.statements[-1]
    if choice.who or not choice.topic.startswith("is of type") or not isinstance(asked, Can):
        return False
    play, told = asked.attempt[-1], scenario.statements[:-1]
    if choice.about != "the card" or not isinstance(play, Play) or not isinstance(play.what, Entity):
        return False
    is_any = not scenario.items[play.what.number].description.tests and play.what not in walk(told)
    return is_any and bool(play.said("from"))


def is_from(source: Ref, item: GameObject | None, director: Director) -> bool:
    origins = [item, item.context.source if item.context else item] if item else []
    return any(includes(source, origin, director.context) for origin in origins)
