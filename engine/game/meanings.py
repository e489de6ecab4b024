"""What each node of the vocabulary means in a game. A family of nodes registers its handlers from its own file."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.objects import GameObject, Player, Thing, objects_among
from engine.game.stops import NotSimulated
from engine.model.dispatch import by_kind
from engine.model.references import Selection, Target, TopCards
from engine.model.terms import Amount, Condition, Effect, Filter, Ref, Test
from engine.model.zones import Zone


def _unhandled(node: object) -> NotSimulated:
    return NotSimulated(f"I don't carry out this kind of wording yet ({type(node).__name__}).")


@by_kind
def find(ref: Ref, context: Context) -> list[Thing]:
    """What the words stand for. An object that has left its zone is given as it last was."""
    raise _unhandled(ref)


@by_kind
def passes(test: Test, thing: Thing, context: Context) -> bool:
    raise _unhandled(test)


@by_kind
def value(amount: Amount, context: Context) -> int:
    raise _unhandled(amount)


@by_kind
def holds(condition: Condition, context: Context) -> bool:
    raise _unhandled(condition)


@by_kind
def propose(effect: Effect, context: Context) -> list[Event]:
    """The simultaneous events that an effect comes to. Most effects need no other handler."""
    raise _unhandled(effect)


@by_kind
def perform(effect: Effect, context: Context) -> None:
    """Carry out an effect. One with no handler of its own is proposed, and sent down the pipeline."""
    raise _unhandled(effect)


@by_kind
def feasible(effect: Effect, context: Context) -> bool:
    """Whether the effect could be carried out in full, as a cost must be (118.3, 608.2d). It chooses nothing."""
    return True


def present(ref: Ref, context: Context) -> list[Thing]:
    """What the words stand for that can still be acted on."""
    return context.live(find(ref, context))


def as_arrived(ref: Ref, context: Context) -> list[Thing]:
    """As `find`, but a card that this ability has put onto the battlefield is the permanent that it became."""

    def arrived(thing: Thing) -> Thing:
        if isinstance(thing, Player) or thing.zone is Zone.BATTLEFIELD:
            return thing
        return now if (now := context.follow(thing)).zone is Zone.BATTLEFIELD else thing

    return list(map(arrived, find(ref, context)))


def objects(ref: Ref, context: Context) -> list[GameObject]:
    return objects_among(present(ref, context))


def permanents(ref: Ref, context: Context) -> list[GameObject]:
    return [found for found in objects(ref, context) if found.zone is Zone.BATTLEFIELD]


def count(amount: Amount, context: Context) -> int:
    """107.1b: an amount of something is never negative."""
    return max(0, value(amount, context))


def fits(description: Filter, thing: Thing, context: Context) -> bool:
    if not _is_such(description.noun, thing):
        return False
    outer, context.candidate = context.candidate, thing
    for test in description.tests:
        if not passes(test, thing, context):
            context.candidate = outer
            return False
    context.candidate = outer
    return True


@by_kind
def includes(ref: Ref, thing: Thing, context: Context) -> bool:
    """Whether the words cover the thing. "A creature" covers any creature here, and nobody chooses."""
    if isinstance(ref, Selection) and not isinstance(ref, Target | TopCards):
        return fits(ref.filter, thing, context)
    if parts := getattr(ref, "parts", None):
        return any(includes(part, thing, context) for part in parts)
    return thing in find(ref, context)


def _is_such(noun: str, thing: Thing) -> bool:
    if isinstance(thing, Player):
        return noun in ("player", "anything")
    match noun:
        case "permanent":
            return thing.zone is Zone.BATTLEFIELD
        case "card":
            return thing.is_card
        case "spell":
            return thing.zone is Zone.STACK and not thing.ability
        case "ability":
            return bool(thing.ability)
    return noun != "player"
