"""Whose the things in a question are, where that follows from the play that is asked about."""

from engine.model.filters import ControlledBy, Lacks, OpponentOf, OwnedBy
from engine.model.node import substitute, walk
from engine.model.references import YOU, Some, Target
from engine.model.terms import Ref
from engine.scenario.descriptions import Arrived
from engine.scenario.discourse import Discourse
from engine.scenario.likeness import types_of
from engine.scenario.questions import Opposite, Survives
from engine.scenario.resolvers.aims import text_of
from engine.scenario.scenario import ASKER, OPPONENT, Entity, Latest, Person, Question, Statement
from engine.scenario.statements import (
    Attack,
    Block,
    Use,
)
from engine.scenario.supposing import take_sides


def _seat_the_target(use: Use, discourse: Discourse) -> None:
    """What can target only one side's permanents is asked about with one of those. An opponent aims at the asker's."""
    slots = [it for it in walk(text_of(use.what, discourse)) if isinstance(it, Target)]
    aims = [it for it in use.said("target") if isinstance(it, Entity) and len(slots) == 1]
    for aim in (it for it in aims if not _is_held_by(ASKER, it, discourse)):
        tests = slots[0].filter.tests
        is_theirs = Lacks(ControlledBy(YOU)) in tests or any(isinstance(it, OpponentOf) for it in walk(tests))
        if is_theirs or {ControlledBy(YOU), OwnedBy(YOU)} & set(tests):
            take_sides(use.what, aim, not is_theirs, discourse)
        elif ASKER in discourse.players and _is_held_by(OPPONENT, use.what, discourse):
            discourse.describe(aim, (), discourse.person(ASKER))


def _seat_what_is_used(use: Use, discourse: Discourse) -> None:
    """A crew is on the side of its Vehicle, and a card that comes from "your hand" is its user's."""
    picks = [it.filter.tests for it in walk(text_of(use.what, discourse)) if isinstance(it, Some)]
    if use.which in ("crew", "saddle") or picks and all(OwnedBy(YOU) in it for it in picks):
        for used in (it for it in use.said("untargeted") if isinstance(it, Ref)):
            take_sides(use.what, used, True, discourse)


def _seat_against(attacker: Ref, blockers: Latest, discourse: Discourse) -> None:
    makers = [it.by for it in blockers.filter.tests if isinstance(it, Arrived) and isinstance(it.by, Person)]
    if makers and isinstance(attacker, Entity) and not discourse.items[attacker.number].holder:
        discourse.describe(attacker, (), discourse.opponent_of(makers[0]))


def _is_held_by(name: str, what: Ref, discourse: Discourse) -> bool:
    holder = discourse.items[what.number].holder if isinstance(what, Entity) else None
    return holder is not None and discourse.players[holder.seat] == name


def seated(statement: Statement, discourse: Discourse) -> Statement:
    """Settles whose its things are, where that follows from the play."""
    if isinstance(statement, Use):
        _seat_the_target(statement, discourse)
        _seat_what_is_used(statement, discourse)
    elif isinstance(statement, Block) and statement.blockers and statement.attacker:
        if isinstance(statement.blockers, Latest):
            _seat_against(statement.attacker, statement.blockers, discourse)
        take_sides(statement.blockers, statement.attacker, False, discourse)
    return statement


def aimed_at_the_goal(attempt: Question, goal: Question, discourse: Discourse) -> Question:
    """An attack that is meant to do something to a battle or a planeswalker is made against it."""
    named = dict.fromkeys(it for it in walk(goal) if isinstance(it, Entity))
    aims = [it for it in named if types_of(discourse.items[it.number].description) & {"battle", "planeswalker"}]
    attacks = [it for it in walk(attempt) if isinstance(it, Attack) and it.target is None]
    if len(aims) != 1 or len(attacks) != 1 or aims[0] in walk(attacks[0]):
        return attempt
    is_hostile = not any(isinstance(it, Survives) for it in walk(goal)) or isinstance(goal, Opposite)
    return substitute(attempt, attacks[0], attacks[0].but(target=aims[0])) if is_hostile else attempt
