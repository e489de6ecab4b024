"""Questions on whether a play can be made so as to achieve something."""

from engine.game.combatants import attackers
from engine.game.events import Event
from engine.game.meanings import includes
from engine.game.objects import GameObject, Player, objects_among
from engine.game.priority import resolve_next
from engine.game.reading.slots import targets_of
from engine.game.trace import Note
from engine.model.abilities import Triggered
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer
from engine.ruling.answers.causes import account, decisive_first, identities, in_words
from engine.ruling.answers.exhaustion import insist_that_more_would_not_help
from engine.ruling.answers.makers import stopped
from engine.ruling.answers.moments import has_left, the_one, things_in
from engine.ruling.answers.seeking import objections_to, outcome_of, seek
from engine.ruling.director import Director, enact
from engine.ruling.granting import is_from
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.deeds import NO_MEANS
from engine.scenario.prospects import Achieves, AtWill, Given, Hoping, OneOf, Thwarted, Undergoes
from engine.scenario.questions import Can, Sought, Survives, Whether
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import At, Play, Timing, Use
from engine.scenario.told_effects import counterparts

_COSTS = (Kind.SACRIFICE, Kind.DISCARD, Kind.LOSE_LIFE, Kind.REVEAL)


@answer.register
def _(question: Achieves, director: Director) -> Answer:
    tried = question.attempt
    _insist_on_a_threat(question.goal, director)
    if isinstance(tried, Can):
        tried = _at_will(tried, question.goal, director)
    merits, start = len(director.merits), len(director.game.log)
    found = answer(tried, director)
    if found.short == "yes":
        director.holding = director.pinned = False
        turn, outcome = director.game.turn, outcome_of(question.goal, director)
        if outcome.short == "yes" and _is_a_round_late(question, turn, director):
            raise NoGrounds("That comes about only in a later turn. Say in which turn it is wanted.")
        if outcome.short == "no" and not isinstance(question.goal, Thwarted):
            insist_that_more_would_not_help(outcome, director)
        if outcome.short == "no" and any(isinstance(node, OneOf) for node in walk(tried)):
            raise NoGrounds("No one play does that. Say which would be made together.")
        is_in_vain = outcome.short == "no" and question in director.scenario.questions
        said = "The play is legal, but it does not do that." if is_in_vain else ""
        found = outcome._replace(
            reason=f"{said} {outcome.reason}".strip(),
            grounds=(*outcome.grounds, *found.grounds),
            about=(*outcome.about, *found.about),
        )
    director.merits[merits:] = [found.short == "yes" or -_is_beside_the_point(question.goal, start, director)]
    return found


def _is_a_round_late(question: Achieves, turn: int, director: Director) -> bool:
    """A play that is timed to a step is not meant for the next time that the step comes round."""
    is_timed = At in map(type, walk(question.attempt)) and isinstance(question.goal, Whether)
    return is_timed and director.game.turn >= turn + len(director.game.players)


def _is_beside_the_point(goal: Question, start: int, director: Director) -> bool:
    """Of the ways that fail, one that is aimed at what the goal speaks of shows best why."""
    aims = [it.subject for it in director.game.log[start:] if it.kind is Kind.TARGET and it.subject]
    parties = things_in(goal, director)
    return bool(aims) and not (identities(aims) & identities(parties) or set(aims) & set(parties))


def _insist_on_a_threat(goal: Question, director: Director) -> None:
    """Whether a thing can be saved is no question unless it is in danger, and has not yet succumbed."""
    game = director.game
    saved = tuple(node.what for node in walk(goal) if isinstance(node, Survives))
    if any(map(has_left, objects_among(list(things_in(saved, director))))):
        raise Contradiction("As you tell it, that is gone before anything is tried. Say when it is tried.")
    if isinstance(goal, Survives) and not (game.stack or attackers(game) or game.delayed):
        raise Contradiction("Say what it is to be saved from.")


def _at_will(tried: Can, goal: Question, director: Director) -> Can:
    """The player picks the moment for each play that the words give none for."""
    if tried.who is None or any(isinstance(node, Can) for node in walk(goal)):
        return tried
    attempt: list[Statement] = []
    for statement in tried.attempt:
        is_timed = isinstance(attempt[-1], Timing) if attempt else director.holding or director.pinned
        attempt += (
            [AtWill(tried.who), statement] if isinstance(statement, Use | OneOf) and not is_timed else [statement]
        )
    return tried.but(attempt=tuple(attempt))


@enact.register
def _(timing: AtWill, director: Director) -> None:
    """Nobody means to get ahead of a permanent spell that the question does not speak of."""
    game, who = director.game, director.player(timing.who) or director.game.active
    goals = tuple(it.goal for it in walk(director.scenario.statements) if isinstance(it, Achieves))
    marks = identities(things_in(goals, director))
    director.pinned |= bool(attackers(game))
    while game.stack or _waits_for_a_delayed_trigger(who, director):
        is_apt = PERMANENT_TYPES.isdisjoint(game.stack[-1].traits.types) or game.stack[-1].identity in marks
        if is_apt and (game.stack[-1].has("split second") or game.choose(who, "moment", (True, False))):
            director.holding = director.pinned = True
            director.expected.clear()
            return
        resolve_next(game)


def _waits_for_a_delayed_trigger(who: Player, director: Director) -> bool:
    """It may be what the play is meant for. Gives whether the player waits, and one does trigger."""
    game, turn = director.game, director.game.turn
    if not game.delayed or director.pinned or game.choose(who, "moment", (True, False)):
        return False
    director.advance_until(lambda: game.stack or game.turn > turn + len(game.players))
    return bool(game.stack)


@answer.register
def _(question: Given, director: Director) -> Answer:
    director.run(question.story)
    if spared := _done_without(question, director):
        return spared
    return answer(question.question, director)


def _done_without(question: Given, director: Director) -> Answer | None:
    """What has to be done to cast a spell is in its cost, so a casting with none of it shows that it need not be."""
    game, spell = director.game, director.last_played
    match question:
        case Given(story=(Play(),), question=Sought(who=who, question=Whether() as deed, aim="no")) if spell:
            if deed.pattern.kind not in _COSTS or any(it.kind is deed.pattern.kind for it in game.log):
                return None
            if game.stack[-1:] != [spell] or Triggered in map(type, walk(spell.base.abilities)):
                raise NoGrounds("Say that it is cast, and ask what has to be done then.")
            seek(who, director)
            director.merits.append(True)
            game.note(f"{spell} can be cast without that.", Rule.TOTAL_COST, about=[spell])
            return _resting_on("no", game.trace[-1:])
    return None


@answer.register
def _(question: Thwarted, director: Director) -> Answer:
    director.finish()
    game = director.game
    items = [it.object for it in game.log if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.TRIGGER)]
    meant = [it for it in items if _is_meant(question, it, director)]
    meant = [it for it in meant if it.ability or stopped(it, game)] or meant
    if len(meant) != 1 or not (context := meant[0].context):
        raise NoGrounds("Say which one spell or ability is to be stopped.")
    done = [it for it in game.log if it.context and it.context.memory is context.memory and not it.context.paying]
    done = [it for it in done if it.kind not in (Kind.TARGET, Kind.CAST, Kind.ACTIVATE, Kind.TRIGGER, Kind.RESOLVE)]
    missed = [it for it in game.trace if it.missed and it.missed.context and it.missed.context.memory is context.memory]
    if halts := stopped(meant[0], game) or missed * (not done):
        if _is_self_defeating(director):
            raise NoGrounds("Say what that would target.")
        return _resting_on("yes", halts)
    if spared := [it for it in game.trace if it.missed and it.missed.kind is Kind.COUNTER]:
        return _resting_on("no", spared)
    if not meant[0].ability and meant[0].latest.zone is Zone.BATTLEFIELD and _is_plain(meant[0].latest) and not missed:
        game.note(f"{meant[0]} has been cast, and nothing keeps it from resolving.", Rule.RESOLVE, about=[meant[0]])
        return _resting_on("no", game.trace[-1:])
    if missed or not done or _spares_a_victim(meant[0], done):
        raise NoGrounds("Ask what happens, or whether what it is aimed at survives.")
    return _resting_on("no", account(done[-1:], game))


def _is_plain(permanent: GameObject) -> bool:
    """Nothing was done to it that a player might call stopping it."""
    return not permanent.tapped and not any(
        it.kind is Kind.TARGET and it.subject is permanent for it in permanent.game.log
    )


def _is_self_defeating(director: Director) -> bool:
    """To kill one's own creature may stop a spell, but it is not what was meant unless it was said."""
    aims = [it for it in director.wishes.turnings if it.choice.topic == "target" and isinstance(it.taken, tuple)]
    own = [it for aim in aims for it in objects_among(list(aim.taken)) if it.controller is aim.choice.who]
    return any(it.zone is Zone.BATTLEFIELD and it.latest.zone in (Zone.GRAVEYARD, Zone.EXILE) for it in own)


def _is_meant(question: Thwarted, item: GameObject, director: Director) -> bool:
    origins = [item, item.context.source] if item.context else [item]
    return any(includes(question.what, it, director.context) for it in origins)


def _spares_a_victim(item: GameObject, done: list[Event]) -> bool:
    """To a player, a spell whose victim lives has been stopped."""
    victims = objects_among([*targets_of(item), *(it.subject for it in done if it.kind is Kind.DAMAGE and it.subject)])
    return any(it.latest.exists and it.latest.zone is Zone.BATTLEFIELD for it in victims)


def _resting_on(short: str, notes: list[Note]) -> Answer:
    return Answer(short, in_words(notes), decisive_first(notes))


@enact.register
def _(statement: Hoping, director: Director) -> None:
    director.wishes.hints.append(statement.wish)


@enact.register
def _(statement: OneOf, director: Director) -> None:
    enact(director.game.choose(director.player(statement.who), "play", statement.uses), director)


@answer.register
def _(question: Undergoes, director: Director) -> Answer:
    director.finish()
    game, thing = director.game, the_one(question.what, director)
    choices = [it for it in director.wishes.made if it.choice.topic in ("target", "pick") and it.choice.source]
    choices = [it for it in choices if _could_have(question, it.choice.source, director)]
    items = [it.choice.source for it in choices if thing.identity in identities(it.taken)]
    if not items:
        if halts := objections_to(thing, director):
            return _resting_on("no", halts)
        if not choices:
            raise NoGrounds(NO_MEANS)
        game.note(f"{thing} is not chosen for {choices[-1].choice.source}.", Rule.RESOLVE, about=[thing])
        return _resting_on("no", game.trace[-1:])
    if any(note.missed and thing.identity in identities(note.missed.parties) for note in game.trace):
        raise NoGrounds(f"{thing} can be chosen. Ask what happens to it.")
    if halts := [note for item in items if item for note in stopped(item, game)]:
        return _resting_on("no", halts)
    game.note(f"{thing} can be chosen for {items[0]}.", Rule.RESOLVE, about=[thing])
    return _resting_on("yes", game.trace[-1:])


def _could_have(question: Undergoes, item: GameObject | None, director: Director) -> bool:
    is_its = not question.source or is_from(question.source, item, director.context)
    return bool(item and is_its and counterparts(question.effect, (item.effect, item.base.abilities)))
