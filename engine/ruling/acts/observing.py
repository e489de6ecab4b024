"""Playing on until what the story speaks of has come about."""

from collections.abc import Callable

from engine.game.activation import activated_abilities
from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.meanings import find, includes, objects, passes
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.patterns import matches
from engine.model.abilities import Triggered
from engine.model.effects.flow import Delay, Reflexive
from engine.model.events import Kind, Pattern
from engine.model.node import substitute, walk
from engine.model.references import Both
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.ruling.acts.provoking import provoke
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import From
from engine.scenario.developments import Ensuing, JustBefore, Meanwhile, PutOff
from engine.scenario.discourse import entities_in
from engine.scenario.scenario import Entity, Latest, Person
from engine.scenario.statements import (
    Activate,
    At,
    Before,
    Wish,
)
from engine.scenario.told_effects import sign_of


def seen(pattern: Pattern, director: Director) -> list[Event]:
    """The events that fit since the last action, less those that the story has told of already."""
    recent = director.game.log[director.seen :]
    return [it for it in recent if it not in director.claimed and matches(pattern, it, director.context)]


def observe(pattern: Pattern, director: Director, through_combat: bool = True) -> Event | None:
    """Play on until the event has happened, with any choice that could bring it about made that way."""
    hints, pattern = director.wishes.hints, _with_its_fighters_settled(pattern, director)
    parties = () if pattern.kind is Kind.PAY_MANA else walk(pattern)
    hints += [Wish("pick", node) for node in parties if isinstance(node, Entity | Person)]
    director.wishes.have_served = has_happened = lambda: seen(pattern, director)
    if not director.holding:
        director.play_until(has_happened, through_combat and may_go_through_combat(director))
    director.wishes.have_served = None
    hints.clear()
    return next(iter(seen(pattern, director)), None)


def may_go_through_combat(director: Director) -> bool:
    """What is told of one moment of a combat is not looked for at a later one."""
    timing = director.timing
    is_of_one_step = isinstance(timing, At) and timing.step is not None and not timing.also
    return not (is_of_one_step or isinstance(timing, Before | JustBefore | Meanwhile))


def _with_its_fighters_settled(pattern: Pattern, director: Director) -> Pattern:
    """ "The attacker" that is to die will be attacking no longer by then."""
    for words in [node for node in walk(pattern, Latest) if isinstance(node, Latest)]:
        found = objects(words, director.context)
        if found and all(it.attacking or it.blocking for it in found):
            pattern = substitute(pattern, words, These(tuple(found)))
    return pattern


def await_it(pattern: Pattern, director: Director) -> Event | None:
    """Go on through a round of turns for what is already due: a delayed trigger, or what an untap step does."""
    game = director.game
    subjects = objects_among(find(pattern.subject, director.context)) if pattern.subject else []
    last = game.turn + len(game.players)
    is_due = any(it.phased_out or it.tapped and pattern.kind is Kind.UNTAP for it in subjects)
    delayed = (sign_of(node, None) for it in game.delayed for node in walk(it.effect))
    is_due |= any(sign and _are_alike(sign[0], pattern) for sign in delayed)
    if not is_due or director.pinned or director.holding:
        return None
    director.advance_until(lambda: observe(pattern, director) or game.turn > last or game.over)
    return next(iter(seen(pattern, director)), None)


def _are_alike(due: Pattern, told: Pattern) -> bool:
    if told.kind is Kind.MOVE and due.kind in (Kind.SACRIFICE, Kind.DESTROY):
        return told.destination in (None, Zone.GRAVEYARD)
    return due.kind is told.kind and told.destination in (None, due.destination)


def on_the_stack(what: Ref, director: Director) -> GameObject | None:
    """Play on until a spell or an ability is on the stack. A card that was activated stands for its ability."""
    game, context = director.game, director.context

    def there() -> list[GameObject]:
        found = find(what, context)
        abilities = [
            it for it in game.stack if it.ability and it.context and includes(what, it.context.source, context)
        ]
        return [it for it in game.stack if it in found] or abilities

    if not there() and has_been_on_the_stack(what, director) and isinstance(what, Entity):
        return None
    if not director.play_until(there) and isinstance(what, Latest) and not has_been_on_the_stack(what, director):
        await_a_delayed_trigger(there, director)
    if not there() and isinstance(what, Latest) and not has_been_on_the_stack(what, director):
        sources = [test.source for test in what.filter.tests if isinstance(test, From)]
        is_provoked = provoke(sources[0] if sources else None, director, tests=what.filter.tests)
        if not is_provoked and what.filter.tests == tuple(map(From, sources)) and entities_in(Both(tuple(sources))):
            if not any(map(activated_abilities, objects(sources[0], context))):
                raise Contradiction("Say what sets that ability off.")
            director.strain += not director.trying
            enact(Activate(None, sources[0]), director)
    return next(reversed(there()), None)


def await_a_delayed_trigger(is_there: Callable[[], object], director: Director) -> None:
    """Go on, for a round of turns at most, while one is due."""
    game = director.game
    last = game.turn + len(game.players)
    if not (director.pinned or director.holding):
        director.advance_until(
            lambda: director.play_until(is_there) or not game.delayed or game.turn > last or game.over
        )


@passes.register
def _(test: PutOff, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject) or not isinstance(thing.ability, Triggered) or not thing.context:
        return False
    printed = thing.context.source.base.abilities
    return any(isinstance(node, Delay) and node.effect == thing.ability.effect for node in walk(printed))


@passes.register
def _(test: Ensuing, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject) or not isinstance(thing.ability, Triggered) or not thing.context:
        return False
    nodes = walk(thing.context.source.base.abilities)
    ensuing = [it.effect for it in nodes if isinstance(it, Reflexive) or isinstance(it, Delay) and it.reflexive]
    return thing.ability.effect in ensuing


def has_been_on_the_stack(what: Ref, director: Director) -> bool:
    events = (it for it in director.game.log if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.TRIGGER))
    return any(includes(what, party, director.context) for it in events for party in (it.subject, it.source) if party)


def is_prevented(pattern: Pattern, director: Director) -> bool:
    """Players say that a thing is dealt damage where a shield counter, or the like, prevents it."""
    events = seen(pattern.but(kind=Kind.PREVENT), director) if pattern.kind is Kind.DAMAGE else []
    director.claimed.update(events)
    return bool(events)


def insist_no_miss(pattern: Pattern, director: Director) -> None:
    for note in director.game.trace[director.noted :]:
        if note.missed and matches(pattern, note.missed, director.context):
            raise Contradiction(f"That does not happen as you tell it. {note.text}")
