"""That a player does something in a story does not show that it has to be done."""

from engine.model.effects.flow import May
from engine.model.effects.zones import Search
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone
from engine.ruling.answer import Answer
from engine.ruling.answers.causes import identities
from engine.ruling.answers.moments import events_that_fit, things_in
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.ruling.wishes import Turning
from engine.scenario.prospects import Opts
from engine.scenario.questions import Sought
from engine.scenario.scenario import Question
from engine.scenario.statements import Block, Do
from engine.scenario.told_effects import sign_of


def doubt_what_must_be(question: Sought, found: Answer, director: Director) -> None:
    if _is_dodged(question.question, director):
        raise Contradiction("Ask whether a card has to be found.")
    if found.short == "yes" and _was_chosen_freely(question.question, director):
        raise Contradiction("You tell of that being chosen. Ask before the choice is made.")
    if found.short == "yes" and _could_have_blocked(question.question, director):
        raise NoGrounds("Say whether there is a block.")


def _could_have_blocked(asked: Question, director: Director) -> bool:
    """Nothing blocks unless the story says so."""
    game, patterns = director.game, [it for it in walk(asked) if isinstance(it, Pattern)]
    victims = {it.subject for pattern in patterns for it in events_that_fit(pattern, director) if "combat" in it.tags}
    is_told = any(isinstance(it, Block) for it in director.scenario.statements)
    return not is_told and any(it.is_a("creature") and it.controller in victims for it in game.battlefield)


def _was_chosen_freely(asked: Question, director: Director) -> bool:
    """That a player does something does not show that it had to be done."""
    wishes, patterns = director.wishes, [node for node in walk(asked) if isinstance(node, Pattern)]
    if any(it.kind in (Kind.CAST, Kind.PLAY, Kind.ACTIVATE) for it in patterns):
        return True
    own = [it for it in wishes.made if it.choice.who in wishes.searching]
    kinds = {it.kind for it in patterns}
    if kinds & _done_by_choice(own, director):
        return True
    named = identities([it for pattern in patterns for it in things_in(pattern.subject, director)])
    picks = [it for it in own if it.choice.topic in ("pick", "target") and len(it.choice.options) > 1]
    picks = [it for it in picks if not any(it.taken is turning.taken for turning in wishes.turnings)]
    if any(isinstance(it.taken, tuple) and named & identities(it.taken) for it in picks):
        return True
    costs = [it for it in director.game.log if it.context and it.context.paying and it.kind in kinds]
    return bool(named & identities([it.subject for it in costs if it.subject and it.player in wishes.searching]))


def _done_by_choice(choices: list[Turning], director: Director) -> set[Kind]:
    """The kinds of event that come of an offer that was taken up, or of a deed that the story tells of."""
    sources = [it.choice.source for it in choices if it.choice.topic == "may" and it.taken is True]
    texts = tuple(it.ability or it.base.abilities for it in sources if it)
    deeds = [it.effect for it in walk(texts) if isinstance(it, May)]
    told = (it for it in director.scenario.statements if isinstance(it, Do))
    deeds += [it.effect for it in told if director.player(it.who) in (None, *director.wishes.searching)]
    parts = (it for it in walk(tuple(deeds), Ability) if isinstance(it, Effect))
    return {Kind.SEARCH if isinstance(it, Search) else sign[0].kind for it in parts if (sign := sign_of(it, None))}


def _is_dodged(asked: Question, director: Director) -> bool:
    """To fail to find is no answer to what has to be done with the card that is found."""
    is_of_finding = any(isinstance(node, Pattern) and node.origin is Zone.LIBRARY for node in walk(asked))
    is_of_finding |= isinstance(asked, Opts)
    return not is_of_finding and any(it.choice.topic == "find" and not it.taken for it in director.wishes.turnings)
