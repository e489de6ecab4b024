"""Questions on what a player can bring about, or avoid, by the choices that the story leaves open."""

from engine.game.attachments import can_attach
from engine.game.context import These
from engine.game.events import Event
from engine.game.objects import GameObject, objects_among
from engine.game.priority import empty_the_stack
from engine.game.reading.slots import slots, targets_of
from engine.game.rule_changes import prohibition
from engine.game.stops import Illegal, NotSimulated
from engine.game.targets import objection
from engine.game.trace import Note
from engine.model.abilities import Unread
from engine.model.citation import Citation
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Reveal, Search
from engine.model.events import Kind, Pattern
from engine.model.node import substitute, walk
from engine.model.references import Some
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import identities, in_words
from engine.ruling.answers.exhaustion import (
    idle_makers,
    insist_on_a_means,
    insist_on_no_more,
    insist_on_no_way_round,
    insist_on_nothing_spare,
    insist_that_all_was_tried,
    insist_that_more_would_not_help,
)
from engine.ruling.answers.logic import plain
from engine.ruling.answers.moments import events_that_fit, things_in
from engine.ruling.answers.necessities import doubt_what_must_be
from engine.ruling.answers.preparations import assume_the_right_cards
from engine.ruling.answers.refusals import has_declined, refused
from engine.ruling.answers.requirements import required
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.likeness import TOKEN
from engine.scenario.presupposing import Supposing
from engine.scenario.prospects import Hoping
from engine.scenario.questions import HowOften, Opposite, Several, Sought, Whether
from engine.scenario.scenario import Latest, Person, Question
from engine.scenario.statements import Activate
from engine.scenario.told_effects import Affect

UNREVEALED = Citation("701.23e", "not revealed")
_OF_A_PLAYER = {Kind.GAIN_LIFE: "gain life", Kind.DRAW: "draw", Kind.WIN: "win the game", Kind.LOSE: "lose the game"}


def seek(who: Ref | None, director: Director) -> None:
    player = director.player(who)
    director.wishes.searching |= {player} if player else set(director.game.players)


@answer.register
def _(question: Sought, director: Director) -> Answer:
    if settled := _settled_by_a_rule(question, director):
        return settled
    asked = _of_any_one(question.question) if question.aim == "yes" else question.question
    seek(question.who, director)
    means = _use_some_means(asked, director) if question.aim == "yes" else None
    director.wishes.leanings = [it for it in director.wishes.leanings if not isinstance(it.value, Affect)]
    found = outcome_of(asked, director) if question.aim == "yes" else plain(asked, director)
    if question.aim == "most" or question.aim == found.short == "yes":
        assume_the_right_cards(director)
    if means and found.short != "yes":
        raise Contradiction(f"Say whether {means} would be used for that, and when.")
    if question.aim in ("most", "least"):
        if question.aim == "most":
            insist_on_no_more(asked, director)
        director.merits.append(int(found.short or 0) * (1 if question.aim == "most" else -1))
        return found
    (_doubt_what_can_be if question.aim == "yes" else doubt_what_must_be)(question, found, director)
    if found.short == "yes" and _is_a_bystander(question, director):
        raise Contradiction("Another player does that. Ask whether it happens.")
    if found.short != question.aim and _was_decided_for_the_seeker(director):
        raise Contradiction("Ask that of a choice that is still to be made.")
    director.merits.append(found.short == question.aim)
    return _with_its_objections(found, asked, director) if (question.aim, found.short) == ("yes", "no") else found


def outcome_of(goal: Question, director: Director) -> Answer:
    """That something does not happen where the seeker turns down an offer shows nothing. Another line takes it up."""
    is_plain = not any(isinstance(it, Question) and not isinstance(it, Whether | Several) for it in walk(goal))
    try:
        found = plain(goal, director)
    except NoGrounds as failure:
        if isinstance(goal, Whether) and (unfit := _cannot_be_attached(goal.pattern, director)):
            return unfit
        patterns = (it.pattern for it in walk(goal) if isinstance(it, Whether))
        if is_plain and has_declined(director) and not any(events_that_fit(it, director) for it in patterns):
            raise Contradiction(str(failure)) from failure
        raise
    if is_plain and found.short == "no" and has_declined(director):
        raise Contradiction("Say what is chosen, and ask what happens.")
    return found


def _cannot_be_attached(pattern: Pattern, director: Director) -> Answer | None:
    pair = objects_among([*things_in(pattern.subject, director), *things_in(pattern.other, director)])
    if pattern.kind is not Kind.ATTACH or len(pair) != 2 or any(it.zone is not Zone.BATTLEFIELD for it in pair):
        return None
    if can_attach(pair[0], pair[1]):
        return None
    director.game.note(f"{pair[0]} can't legally be attached to {pair[1]}.", Rule.ATTACH, about=pair)
    return Answer("no", director.game.trace[-1].text, (director.game.trace[-1],), tuple(pair))


def _use_some_means(asked: Question, director: Director) -> GameObject | None:
    """An ability that could do it is tried too. That line counts only if it succeeds."""
    game, patterns = director.game, [it for it in walk(asked) if isinstance(it, Pattern)]
    idle = [] if any(isinstance(it, Opposite) for it in walk(asked)) else idle_makers(patterns, director)
    if not idle or not (means := game.choose(idle[0].controller, "preparation", (None, *idle))):
        return None
    director.holding |= any(means in targets_of(item) for item in game.stack)
    if not director.holding:
        empty_the_stack(game)
    try:
        director.attempt([Activate(These((means.controller,)), These((means,)))])
    except Illegal as refusal:
        raise Contradiction(refusal.reason) from refusal
    except NotSimulated as stop:
        raise NoGrounds(f"Say whether {means} would be used for that, and when.") from stop
    return means


def objections_to(thing: GameObject, director: Director) -> list[Note]:
    """Why the seeker's last spell or ability with targets could not be aimed at it, if an effect forbade that."""
    game, start = director.game, len(director.game.trace)
    items = (it.object for it in reversed(game.log) if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.TRIGGER))
    item = next((it for it in items if it.controller in director.wishes.searching and slots(it.effect)), None)
    refusals = [objection(item, slot, thing) for slot in slots(item.effect)] if item and item.context else []
    for refusal in [it for it in refusals if it and ", because of " in it.reason][:1] * all(refusals):
        game.note(refusal.reason, *refusal.rules, about=[thing])
    return game.trace[start:]


def _with_its_objections(found: Answer, asked: Question, director: Director) -> Answer:
    things = objects_among(list(things_in(asked, director)))
    notes = [note for it in things if it.zone is Zone.BATTLEFIELD for note in objections_to(it, director)]
    return found._replace(reason=in_words(notes), grounds=(*notes, *found.grounds)) if notes else found


def _settled_by_a_rule(question: Sought, director: Director) -> Answer | None:
    asked = question.question
    if not isinstance(asked, Whether | HowOften):
        return None
    if question.aim in ("no", "least") and asked.pattern.kind in (Kind.ATTACK, Kind.BLOCK):
        return required(asked.pattern, director, counted=isinstance(asked, HowOften))
    if question.aim == "yes" and (refusal := _forbidden_outright(asked.pattern, director)):
        return refused(refusal, question, director)
    excuses = (_nothing_to_reveal, _cast_by_leave) if question.aim == "no" else ()
    return next(filter(None, (excuse(asked.pattern, director) for excuse in excuses)), None)


def _cast_by_leave(pattern: Pattern, director: Director) -> Answer | None:
    """The story has it cast, but by an effect that only offered that."""
    if pattern.kind is not Kind.CAST or not events_that_fit(pattern, director):
        return None
    offers = [it.choice.source for it in director.wishes.made if it.choice.topic == "may" and it.taken is True]
    if len(offers) != 1 or not (source := offers[0]) or Cast not in map(type, walk(source.base.abilities)):
        return None
    director.game.note(f'{source} says "may", so the card need not be cast.', Rule.OPTIONAL_EFFECT, about=[source])
    return Answer("no", director.game.trace[-1].text, (director.game.trace[-1],))


def _of_any_one(asked: Question) -> Question:
    """Of tokens that are alike, only one is ever tried, and it need not be the newest."""
    for pattern in [it for it in walk(asked) if isinstance(it, Pattern) and it.kind is Kind.SACRIFICE]:
        if isinstance(one := pattern.subject, Latest) and TOKEN in one.filter.tests and not one.filter.plural:
            asked = substitute(asked, pattern, pattern.but(subject=Some(one.filter)))
    return asked


def _doubt_what_can_be(question: Sought, found: Answer, director: Director) -> None:
    asked = question.question
    if found.short == "yes":
        _insist_on_several(asked, director)
        _insist_on_no_favour(question, director)
        return
    insist_that_all_was_tried(asked, director)
    insist_on_a_means(question, found, director)
    insist_on_no_way_round(found, director)
    if Supposing() in director.scenario.statements and not any(it.missed for it in director.game.trace):
        raise NoGrounds("Say what would bring that about.")
    if any(isinstance(it, Pattern) and it.kind in (Kind.WIN, Kind.LOSE) for it in walk(asked)):
        insist_on_nothing_spare(director)
    insist_that_more_would_not_help(found, director)


def _insist_on_no_favour(question: Sought, director: Director) -> None:
    """What comes about only if another player chooses so is not in the seeker's power."""
    hoped = tuple(it.wish.value for it in walk(director.scenario.statements) if isinstance(it, Hoping))
    marks = identities(things_in(hoped, director))
    for choice, taken in director.wishes.made if question.who else ():
        is_anothers = choice.topic == "pick" and choice.who not in (None, *director.wishes.searching)
        if is_anothers and len(choice.options) > 1 and marks & identities(taken):
            raise NoGrounds(f"It is {choice.who} who chooses. Ask what they can choose.")


def _is_a_bystander(question: Sought, director: Director) -> bool:
    who = director.player(question.who)
    patterns = [it for it in walk(question.question) if isinstance(it, Pattern) and it.kind is Kind.MOVE]
    events = [it for pattern in patterns for it in events_that_fit(pattern, director)]
    doers = {player for it in events for player in (it.player, it.object.owner, it.context and it.context.controller)}
    is_for_a_rule = any(it.context is None for it in events) and question.aim == "yes"
    return bool(who and events) and who not in doers and not is_for_a_rule


def _insist_on_several(asked: Question, director: Director) -> None:
    """That one land is put onto the battlefield does not show that "both lands" can be."""
    pattern = asked.pattern if isinstance(asked, Whether) else None
    is_of_several = pattern and isinstance(pattern.subject, Latest) and pattern.subject.filter.plural
    if pattern and is_of_several and len(events_that_fit(pattern, director)) < 2:
        raise NoGrounds("That can be done with one of them. Ask with how many it can be.")


def _nothing_to_reveal(pattern: Pattern, director: Director) -> Answer | None:
    """701.23e: a card that is searched for is revealed only if the effect says so."""
    game = director.game
    nodes = list(walk(tuple(it.base.abilities for it in game.objects))) if pattern.kind is Kind.REVEAL else []
    if Search not in map(type, nodes) or any(isinstance(node, Reveal | Unread) for node in nodes):
        return None
    director.finish()
    searches = [it for it in game.log if it.kind is Kind.SEARCH and it.context]
    if not searches or any(it.enters and it.origin is Zone.LIBRARY for it in game.log):
        return None
    game.note("Nothing says to reveal the card that is found.", UNREVEALED)
    return Answer("no", game.trace[-1].text, (game.trace[-1],))


def _forbidden_outright(pattern: Pattern, director: Director) -> Illegal | None:
    """With no story, what a player can do is settled by an effect that says it can't be done."""
    player = director.player(pattern.player) if isinstance(pattern.player, Person) else None
    if director.game.log or player is None or pattern.kind not in _OF_A_PLAYER:
        return None
    forbidding = prohibition(director.game, Event(pattern.kind, player=player, context=director.context))
    text = f"{player} can't {_OF_A_PLAYER[pattern.kind]}, because of {forbidding}."
    return Illegal(text, *forbidding.rules, Rule.CANT_BEATS_CAN) if forbidding else None


def _was_decided_for_the_seeker(director: Director) -> bool:
    """An offer was taken up by default before the question came. It is then played again with no defaults."""
    topics = ("order", "pick") if director.wishes.hints else ("order",)
    offers = (it.choice for it in director.wishes.defaults if isinstance(it.taken, bool) or it.choice.topic in topics)
    return any(choice.who in director.wishes.searching for choice in offers)
