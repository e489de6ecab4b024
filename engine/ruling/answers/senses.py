"""What a player's words for an event mean in the log, where that is not what they would mean on a card."""

from typing import Literal

from engine.game.context import Context
from engine.game.meanings import holds, includes, passes
from engine.game.objects import objects_among
from engine.game.patterns import matches
from engine.grammar.happenings import provided
from engine.model.conditions import Matches
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import ANYTHING, CARD, ControlledBy, HasName, HasType, InZone, Quality
from engine.model.node import substitute, walk
from engine.model.references import All, Both, Role, Selection, Some
from engine.model.terms import Condition, Filter, Ref
from engine.model.types import BASIC_LAND_TYPES
from engine.model.zones import Zone
from engine.ruling.answers.bearers import on_a_permanent
from engine.ruling.answers.causes import agents, lineage, set_off_by
from engine.ruling.answers.contributions import GrantedBy, HadAHand
from engine.ruling.answers.makers import makers
from engine.ruling.answers.moments import events_that_fit, named, things_in
from engine.ruling.director import Director
from engine.scenario.comparisons import ArrivesUnder, LandsAt, Stacked, TookPart, UnderRule
from engine.scenario.descriptions import From, IsCopy, card_in
from engine.scenario.likeness import TOKEN
from engine.scenario.questions import Because, Loosely
from engine.scenario.scenario import Entity, Latest

_TURNINGS = (
    Pattern(Kind.ACT, detail="face up"),
    Pattern(Kind.ACT, detail="flip over"),
    provided(ENTERS, Matches(Role("subject"), ANYTHING.that(Quality("transformed")))),
)
_OF_CARDS = (Kind.DRAW, Kind.DISCARD, Kind.MILL, Kind.REVEAL, Kind.CAST, Kind.COUNTER)


def as_meant(pattern: Pattern, director: Director) -> Pattern:
    pattern = with_copies(pattern, director) if pattern.kind is Kind.COPY else pattern
    pattern = _as_it_enters(_of_any(_by_source(_traced(on_a_permanent(pattern, director)))))
    pattern = _in_the_wider_sense(_of_a_battle(_by_its_own_ability(pattern, director), director), director)
    return _with_a_remoter_cause(_of_a_gift(pattern, director), director)


class PlaysThePart(Condition):
    """In what led to the event in question, `what` was the "doer", or a "party" to what set an ability off."""

    what: Ref
    part: Literal["doer", "party"]


@holds.register
def _(condition: PlaysThePart, context: Context) -> bool:
    links = list(lineage(context.causes[0]))
    causes = set_off_by(context.causes[0])
    doers = [doer for it in (*links, *causes) for doer in (it.source, it.context and it.context.source) if doer]
    things = doers if condition.part == "doer" else [party for cause in causes for party in cause.parties]
    return any(includes(condition.what, it, context) for it in things)


def _traced(pattern: Pattern) -> Pattern:
    """`Because` takes either part for a cause. "From its ability" and "from its entering" each mean just one."""
    for cause in [node for node in walk((pattern.provided,)) if isinstance(node, Because) and node.what]:
        tests = cause.what.filter.tests if isinstance(cause.what, Latest) else ()
        if sources := [test.source for test in tests if isinstance(test, From)]:
            pattern = provided(pattern, PlaysThePart(sources[0], "doer"))
        elif cause.event and isinstance(cause.what, Entity):
            pattern = provided(pattern, PlaysThePart(cause.what, "party"))
    return pattern


def _by_source(pattern: Pattern) -> Pattern:
    """ "Its ability" is asked about whether or not it ever comes to be on the stack, so it is known by its source."""
    for ability in [node for node in walk(pattern) if isinstance(node, Latest) and node.filter.noun == "ability"]:
        sources = [test.source for test in ability.filter.tests if isinstance(test, From)]
        is_plain = all(isinstance(test, From | Quality) for test in ability.filter.tests)
        if ability == pattern.source and pattern.kind is Kind.TRIGGER and not (sources and is_plain):
            pattern = pattern.but(source=sources[0] if sources else None, subject=Some(ability.filter))
        elif ability == pattern.source and pattern.kind is Kind.DAMAGE and not sources:
            # 120.2b: the damage is dealt by the ability's source, whichever that is.
            pattern = provided(pattern.but(source=None, without=("combat",)), Because(Some(ability.filter)))
        else:
            meant = sources[0] if sources and is_plain and ability != pattern.subject else Some(ability.filter)
            is_its_source = ability == pattern.source and sources
            pattern = substitute(pattern, ability, sources[0] if is_its_source else meant)
            if is_its_source and pattern.kind is Kind.DAMAGE:
                pattern = pattern.but(without=("combat",))
    return pattern


def as_a_source(what: Ref) -> Ref:
    """The work of a static ability, which is never on the stack, is known by its source."""
    tests = what.filter.tests if isinstance(what, Latest) and what.filter.noun == "ability" else ()
    return next((test.source for test in tests if isinstance(test, From)), what)


def _from_its_zone(pattern: Pattern, subject: Some) -> Pattern:
    """ "A card from their library" is no longer there once it has moved."""
    zone = next(
        (it for it in subject.filter.tests if isinstance(it, InZone) and it.zone is not pattern.destination), None
    )
    rest = subject.filter.but(tests=tuple(it for it in subject.filter.tests if it != zone))
    return pattern.but(origin=zone.zone, subject=subject.but(filter=rest)) if zone else pattern


def _by_its_own_ability(pattern: Pattern, director: Director) -> Pattern:
    """What is put down to a card that can do it itself is not what another card does on its account."""
    cause = pattern.provided
    if pattern.kind is Kind.TRIGGER or not isinstance(cause, Because) or cause != Because(cause.what):
        return pattern
    is_able = isinstance(cause.what, Entity) and any(makers(pattern.but(source=cause.what), director))
    return provided(pattern, PlaysThePart(cause.what, "doer")) if cause.what and is_able else pattern


def _as_it_enters(pattern: Pattern) -> Pattern:
    for node in walk((pattern.provided,)) if pattern.destination is Zone.BATTLEFIELD else ():
        match node:
            case Matches(what=Role(), filter=Filter(tests=(ControlledBy(who=who),))):
                return substitute(pattern, node, ArrivesUnder(who))
    return pattern


@holds.register
def _(condition: ArrivesUnder, context: Context) -> bool:
    event = context.causes[0]
    if event.result is None:
        return False
    then = event.view.traits.get(event.result) if event.view else None
    seat = then.controller if then else None
    return includes(condition.who, event.result.controller if seat is None else context.game.players[seat], context)


def _of_any(pattern: Pattern) -> Pattern:
    """A name or a type need not be a permanent's, and "cards" are not all the cards that there are."""
    subject = pattern.subject
    if isinstance(subject, Some) and (land := card_in(subject.filter)) and land.traits.name.lower() in BASIC_LAND_TYPES:
        sort = substitute(subject.filter, land, HasType(land.traits.name.lower()))
        pattern = pattern.but(subject=(subject := subject.but(filter=sort.but(noun="anything"))))
    if pattern.kind is Kind.MOVE and not pattern.origin and isinstance(subject, Some):
        pattern = _from_its_zone(pattern, subject)
        subject = pattern.subject
    if isinstance(subject, Selection) and (
        card_in(subject.filter) or pattern.kind in _OF_CARDS and subject.filter.noun == "permanent"
    ):
        return pattern.but(subject=subject.but(filter=subject.filter.but(noun="anything")))
    return pattern.but(subject=None) if subject == All(CARD.but(plural=True)) else pattern


class Received(Condition):
    """The card in question comes to the hand of `who`, or with `anywhere` under that player's control."""

    who: Ref | None
    anywhere: bool = False


@holds.register
def _(condition: Received, context: Context) -> bool:
    event = context.causes[0]
    card, is_drawn = event.result, any(link.kind is Kind.DRAW for link in lineage(event))
    if not card or any("turn-based" in link.tags for link in lineage(event)) or condition.anywhere and is_drawn:
        return False
    home = Zone.BATTLEFIELD if card.base.types.isdisjoint(("instant", "sorcery")) else Zone.STACK
    is_there = card.zone is Zone.HAND or condition.anywhere and card.zone is home
    return is_there and (condition.who is None or includes(condition.who, card.controller, context))


@holds.register(Loosely)
@holds.register(Stacked)
def _(condition: Loosely | Stacked, context: Context) -> bool:
    return True


def _in_the_wider_sense(pattern: Pattern, director: Director) -> Pattern:
    """The strict sense is kept unless the story has the kindred event, for the strict one tells why there is none."""
    is_loose = Loosely() in walk((pattern.provided,))
    if pattern.within is Kind.CREATE and isinstance(pattern.subject, Some) and TOKEN not in walk(pattern.subject):
        is_stolen = any(it.controller is not it.owner for it in director.game.battlefield)
        if not (is_stolen or any(it.kind is Kind.CREATE for it in director.game.log) or any(makers(pattern, director))):
            sort = Some(pattern.subject.filter.but(noun="anything"))
            return provided(Pattern(Kind.MOVE, subject=sort, provided=pattern.provided), Received(pattern.player, True))
    elif pattern.kind is Kind.COPY:
        return _of_token_copies(pattern, director)
    elif is_loose and pattern.kind is Kind.TRANSFORM:
        senses = (pattern, *(it.but(subject=pattern.subject) for it in _TURNINGS))
        return next((it for it in senses if events_that_fit(it, director)), pattern)
    elif is_loose and pattern.kind is Kind.DRAW:
        wider = provided(Pattern(Kind.MOVE, provided=pattern.provided), Received(pattern.player))
        return wider if any(not it.parent for it in events_that_fit(wider, director)) else pattern
    elif is_loose and pattern.kind is Kind.DAMAGE:
        wider = Pattern(Kind.LOSE_LIFE, player=pattern.subject, provided=pattern.provided)
        wider = provided(wider, Because(pattern.source)) if pattern.source else wider
        return wider if any(not it.parent for it in events_that_fit(wider, director)) else pattern
    return pattern


def _of_token_copies(pattern: Pattern, director: Director) -> Pattern:
    """Where nothing copies a spell, a copy is a token with the name of a card."""
    log = director.game.log
    if pattern.subject or any(it.kind is Kind.COPY for it in log) or any(makers(pattern.but(source=None), director)):
        return pattern
    originals = objects_among(list(things_in(pattern.other, director)))
    tokens = (it.result for it in log if it.enters and it.parent and it.parent.kind is Kind.CREATE)
    names = {it.traits.name for it in tokens if it and passes(IsCopy(), it, director.context)}
    names &= {it.traits.name for it in originals} if pattern.other else names
    if len(names) != 1:
        return pattern
    copies = Some(ANYTHING.that(HasName(names.pop())))
    return ENTERS.but(
        subject=copies, within=Kind.CREATE, player=pattern.player, provided=pattern.provided, lead="player"
    )


def _of_a_gift(pattern: Pattern, director: Director) -> Pattern:
    """A card with no triggered ability of its own is said to trigger where one that it gives does."""
    if pattern.kind is not Kind.TRIGGER or not isinstance(pattern.source, Entity) or any(makers(pattern, director)):
        return pattern
    given = provided(pattern.but(source=None), GrantedBy(pattern.source))
    return given if events_that_fit(given, director) else pattern


def _with_a_remoter_cause(pattern: Pattern, director: Director) -> Pattern:
    """Where a card did not do it, a player may still put it down to one that had a hand in it."""
    wider = pattern
    for node in walk((pattern.provided,)):
        is_a_doer = isinstance(node, PlaysThePart) and node.part == "doer"
        if isinstance(node, Because | PlaysThePart) and node.what and (is_a_doer or node == Because(node.what)):
            wider = substitute(wider, node, HadAHand(node.what))
    is_remote = wider != pattern and not events_that_fit(pattern, director) and events_that_fit(wider, director)
    return wider if is_remote else pattern


def _of_a_battle(pattern: Pattern, director: Director) -> Pattern:
    """A Siege is said to flip when it is defeated and cast transformed (310.12b)."""
    subjects = objects_among(list(things_in(pattern.subject, director)))
    is_a_battle = subjects and all(it.card and "battle" in it.card.faces[0].types for it in subjects)
    if pattern.kind is Kind.TRANSFORM and is_a_battle:
        return pattern.but(kind=Kind.CAST, origin=Zone.EXILE)
    return pattern


@holds.register
def _(condition: UnderRule, context: Context) -> bool:
    actions = [link for link in lineage(context.causes[0]) if link.why or condition.rules]
    return any(not condition.rules or not {*condition.rules}.isdisjoint(link.rules) for link in actions)


@holds.register
def _(condition: LandsAt, context: Context) -> bool:
    move = context.causes[0]
    return move.depth == condition.depth and "shuffled" not in move.tags


@holds.register
def _(condition: TookPart, context: Context) -> bool:
    game = context.game
    parties = [it for event in game.log for it in (*event.parties, *agents(event))]
    return any(includes(condition.what, it, context) for it in (*parties, *(row.source for row in game.view.rows)))


def with_copies(pattern: Pattern, director: Director) -> Pattern:
    """The work of a spell's copies, as well as its own."""
    causes = (node.what for node in walk(pattern) if isinstance(node, Because))
    copied = pattern.other if pattern.kind is Kind.COPY else None
    for spell in {it for it in (pattern.source, copied, *causes) if isinstance(it, Entity)}:
        copying = Pattern(Kind.COPY, other=spell)
        if copies := [it.object for it in director.game.log if matches(copying, it, director.context)]:
            pattern = substitute(pattern, spell, Both((spell, *(named(it, director) for it in copies))))
    return pattern
