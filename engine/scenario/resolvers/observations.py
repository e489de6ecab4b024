"""Tying down what is said to happen, and the moments that are spoken of."""

from typing import Any

from engine.model.abilities import Triggered, Unread
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Mill
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import Quality
from engine.model.node import walk
from engine.model.references import Pronoun, Some
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import PhasedOut, Whose, card_in
from engine.scenario.developments import Inflicted, KeepsPriority
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.referring import resolved, subject, things
from engine.scenario.resolvers.aims import particular, text_of
from engine.scenario.resolvers.reports import Told, is_a_battle, on_the_stack
from engine.scenario.scenario import ASKER, Entity, Person, Statement
from engine.scenario.statements import (
    Action,
    After,
    At,
    Attack,
    Do,
    Expected,
    Happens,
    InResponse,
    Meant,
    Play,
    Recap,
    Resolving,
    Use,
    Wish,
)
from engine.scenario.told_effects import Make, counterparts
from engine.scenario.wording.actions.triggers import is_an_ability


@resolved.register(After)
@resolved.register(Resolving)
def _(timing: After | Resolving, discourse: Discourse) -> Told:
    cast, what = on_the_stack(timing.what, discourse)
    return (*cast, timing.but(what=what))


@resolved.register
def _(timing: InResponse, discourse: Discourse) -> Told:
    cast, what = on_the_stack(timing.to, discourse)
    return (*cast, timing.but(to=what))


@resolved.register
def _(statement: Happens, discourse: Discourse) -> Any:
    pattern: Pattern = statement.pattern
    if pattern.kind is Kind.RESOLVE and type(statement) is Happens:
        return resolved(After(pattern.subject), discourse)
    if pattern.kind is Kind.COUNTER and pattern.subject and type(statement) is Happens:
        return resolved(Do(None, Counter(pattern.subject)), discourse)
    if pattern.kind is Kind.TRIGGER and type(statement) is Happens and pattern.source and is_an_ability(pattern.source):
        return resolved(KeepsPriority(pattern.source), discourse)
    tokens = pattern.subject
    is_made = isinstance(tokens, Some) and Quality("token") in tokens.filter.tests and tokens.least == tokens.most
    if (
        isinstance(tokens, Some)
        and is_made
        and pattern.destination is Zone.BATTLEFIELD
        and not isinstance(statement, Meant | Expected)
    ):
        return resolved(Do(pattern.player or _holder_said(tokens), Make(tokens)), discourse)
    if isinstance(statement, Inflicted):
        statement = statement.but(who=subject(statement.who, discourse))
    player = subject(pattern.player, discourse) if pattern.lead == "player" else resolved(pattern.player, discourse)
    holder = player if isinstance(player, Person) else None
    source = pattern.source and particular(pattern.source, discourse, unlike=_unfit_sources(pattern, discourse))
    if pattern.destination is Zone.BATTLEFIELD and isinstance(pattern.subject, Some):
        what = things(pattern.subject, discourse, holder, pattern.origin or Zone.HAND)
    else:
        zone = pattern.origin or (Zone.HAND if pattern.destination is Zone.BATTLEFIELD else None)
        unlike = (source,) if source and pattern.kind is Kind.DAMAGE and _is_a_mere_it(pattern.subject) else ()
        what = pattern.subject and particular(pattern.subject, discourse, holder, zone, unlike)
    if (
        isinstance(statement, Inflicted | Expected)
        and pattern.but(subject=None) == DIES
        and is_a_battle(what, discourse)
    ):
        return statement.but(pattern=Pattern(Kind.REMOVE_COUNTERS, subject=what, detail="defense", tags=("last",)))
    if isinstance(statement, Inflicted) and isinstance(statement.who, Person) and isinstance(what, Entity):
        _take_as_a_foes(what, statement.who, discourse)
    if pattern.detail == "phase in" and isinstance(what, Entity) and not discourse.has_begun:
        discourse.describe(what, [PhasedOut()])
    rest: Pattern = resolved(pattern.but(subject=None, player=None, source=None), discourse)
    if pattern.kind is Kind.TRIGGER and source or pattern.destination is Zone.BATTLEFIELD:
        discourse.last_used = source or what
    if pattern.destination is Zone.BATTLEFIELD and isinstance(what, Entity) and type(statement) is Happens:
        discourse.played.add(what)
    told = statement.but(pattern=rest.but(subject=what, player=player, source=source))
    is_milled = pattern.origin is Zone.LIBRARY and counterparts(Mill(1), text_of(discourse.last_used, discourse))
    return (Wish("next card", what), told) if is_milled and type(statement) is Happens else told


def _is_a_mere_it(words: Ref | None) -> bool:
    return isinstance(words, Pronoun) and is_bare(words.filter) and not words.reflexive


def _unfit_sources(pattern: Pattern, discourse: Discourse) -> tuple[Ref, ...]:
    """The "it" that triggers is not a card with no trigger, if there is one that has."""
    if pattern.kind is not Kind.TRIGGER or not _is_a_mere_it(pattern.source):
        return ()
    cards = [Entity(at) for at, item in enumerate(discourse.items) if card_in(item.description)]
    idle = [
        it for it in cards if not any(isinstance(node, Triggered | Unread) for node in walk(text_of(it, discourse)))
    ]
    return tuple(idle) if len(idle) < len(cards) else ()


def _take_as_a_foes(victim: Entity, killer: Person, discourse: Discourse) -> None:
    """What a player kills is likelier another's than that player's own."""
    if not discourse.items[victim.number].holder:
        is_own = discourse.settle([False, True])
        discourse.strain += is_own
        discourse.describe(victim, (), killer if is_own else discourse.opponent_of(killer))


def _holder_said(words: Some) -> Ref | None:
    return next((test.who for test in words.filter.tests if isinstance(test, Whose)), None)


@resolved.register
def _(timing: At, discourse: Discourse) -> Statement:
    """In "on Bob's turn, they attack", "they" may well be Bob."""
    whose = resolved(timing.whose, discourse)
    is_news = isinstance(whose, Person) and discourse.subjects and discourse.subjects[-1] != whose
    if is_news and discourse.players[whose.seat] != ASKER and discourse.settle([True, False]):
        discourse.subjects.append(whose)
    if timing.later and whose and timing.step is None:
        discourse.has_attack = False
    return timing.but(whose=whose)


@resolved.register
def _(recap: Recap, discourse: Discourse) -> Any:
    action = recap.action
    if not _was_told(action, discourse):
        return resolved(action, discourse)
    subject(action.who, discourse)
    return None


def _was_told(action: Action, discourse: Discourse) -> bool:
    words = getattr(action, "what", None) or getattr(action, "attackers", None) or getattr(action, "blockers", None)
    if not isinstance(words, Pronoun) or getattr(action, "wishes", None):
        return False
    known = set(discourse.known(words.filter))
    if isinstance(action, Play):
        return discourse.last_used in known & discourse.played
    if isinstance(action, Use):
        return discourse.last_used in known - discourse.played and not discourse.has_attack
    return isinstance(action, Attack) and discourse.has_attack and discourse.last_used in known
