"""Effects as players tell of them: the printed effects that they may be, and the events that show them."""

from collections.abc import Iterator
from typing import Any

from engine.model.abilities import Static, Unread
from engine.model.casting import Muster
from engine.model.continuous import BecomeCopy, Boost, Change, Grant, SetSize, SetTypes
from engine.model.effects import counters, flow, libraries, life, mana, permanents, stack, tokens, zones
from engine.model.effects.keyword_actions import Act
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.node import Node, substitute, walk
from engine.model.references import ACTOR, Host, Some
from engine.model.replacements import EnterAsCopy, EnterWith
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone


class Something(Ref):
    """The source of an effect, where nobody named one."""


class Imitate(Effect):
    """ "Copy", which may be of a spell, by a token or by a permanent."""

    what: Ref


class Make(Effect):
    """Creating tokens that are described only in part: "two 1/1s", "a token"."""

    tokens: Some


class Affect(Effect):
    """A verb that says only what a card is used on: "pump", "save", "get rid of".

    It may hint at some `changes`, as "animate" does.
    """

    what: Ref
    changes: tuple[Change, ...] = ()


class GetRidOf(Affect):
    """If no card is used, it leaves the battlefield somehow."""


class WorkOn(Affect):
    """A verb such as "get back", which says that what the card does to the thing comes about."""


class Ping(Affect):
    """If no card is used, it is dealt 1 damage."""


_ALSO: dict[type, tuple[type, ...]] = {
    counters.AddCounters: (counters.DistributeCounters, counters.MatchCounters, counters.MoveCounters, EnterWith),
    counters.RemoveCounters: (counters.RemoveSomeCounters, counters.MoveCounters),
    life.Damage: (life.DivideDamage, life.Fight),
    Make: (tokens.Create,),
    life.LoseLife: (life.PayLife,),
    zones.Reveal: (libraries.Dig, libraries.Look),
    zones.Shuffle: (libraries.ShuffleIn,),
    stack.ChangeTargets: (stack.CopySpell,),
}
_BEFALLING = {
    zones.Destroy: Kind.DESTROY,
    zones.Sacrifice: Kind.SACRIFICE,
    zones.Discard: Kind.DISCARD,
    zones.Reveal: Kind.REVEAL,
    permanents.Tap: Kind.TAP,
    permanents.Untap: Kind.UNTAP,
    permanents.Transform: Kind.TRANSFORM,
    stack.Counter: Kind.COUNTER,
}
_COUNTED = {
    zones.Draw: Kind.DRAW,
    zones.Mill: Kind.MILL,
    life.GainLife: Kind.GAIN_LIFE,
    life.LoseLife: Kind.LOSE_LIFE,
    life.PayLife: Kind.LOSE_LIFE,
    tokens.Create: Kind.CREATE,
    zones.Shuffle: Kind.SHUFFLE,
    zones.Search: Kind.SEARCH,
    mana.PayMana: Kind.PAY_MANA,
    stack.CopySpell: Kind.COPY,
    life.Lose: Kind.LOSE,
    life.Win: Kind.WIN,
}


def parts_of(effect: Effect, who: Any = None) -> Iterator[tuple[Any, Effect]]:
    """Each simple effect, with the player who carries it out."""
    if isinstance(effect, flow.As):
        yield from parts_of(effect.effect, effect.who)
    elif isinstance(effect, flow.Sequence | flow.Simultaneously):
        for part in effect.steps if isinstance(effect, flow.Sequence) else effect.parts:
            yield from parts_of(part, who)
    else:
        yield who, effect


def counterparts(told: Effect, printed: object) -> list[Node]:
    """The nodes of some card text that could be what is told. Unread text could be anything."""
    nodes = list(walk((printed,)))
    found = [[node for node in nodes if _resembles(part, node)] for _, part in parts_of(told)]
    return [node for some in found for node in some] if all(found) else []


def _resembles(told: Effect, printed: Node) -> bool:
    if isinstance(printed, Unread):
        return True
    match told:
        case Affect():
            is_able = isinstance(printed, Effect) or isinstance(printed, Static) and Host() in walk(printed)
            return is_able and all(_has_change(printed, change) for change in told.changes)
        case Imitate():
            copies = isinstance(printed, tokens.Create) and isinstance(printed.token, Ref)
            return copies or isinstance(printed, stack.CopySpell | EnterAsCopy | BecomeCopy)
        case Act():
            return isinstance(printed, Act) and printed.name == told.name
        case permanents.Tap() if isinstance(printed, Muster):
            return True
        case zones.Move():
            return _destination(printed) is told.to.zone
        case flow.Apply():
            changes = (node for node in walk(told, Change) if isinstance(node, Change))
            return isinstance(printed, flow.Apply | Static) and all(_has_change(printed, change) for change in changes)
    return isinstance(printed, (type(told), *_ALSO.get(type(told), ())))


def _has_change(printed: Node, told: Change) -> bool:
    sorts = (SetTypes, SetSize, BecomeCopy) if isinstance(told, SetTypes) else (type(told),)
    alike = [node for node in walk(printed) if isinstance(node, sorts)]
    if isinstance(told, Grant):
        names = {getattr(it, "name", None) for node in alike for it in getattr(node, "abilities", ())}
        return all(getattr(it, "name", None) in names for it in told.abilities)
    fixed = (isinstance(it, Boost) and isinstance(it.power, int) and isinstance(it.toughness, int) for it in alike)
    return any(node == told or not is_fixed for node, is_fixed in zip(alike, fixed, strict=True))


def _destination(printed: Node) -> Zone | None:
    if isinstance(printed, zones.Move):
        return printed.to.zone
    if isinstance(printed, libraries.Dig):
        return Zone.EXILE if printed.participle == "exiled" else None
    sorts = {zones.ExileUntil: Zone.EXILE, libraries.ShuffleIn: Zone.LIBRARY, zones.Mill: Zone.GRAVEYARD}
    return sorts.get(type(printed))


def sign_of(effect: Any, who: Ref | None) -> tuple[Pattern, int | None] | None:
    """The events that a simple effect comes to, and their total amount if it was told. None if it leaves none."""
    effect = substitute(effect, ACTOR, who) if who else effect
    amount = getattr(effect, "amount", getattr(effect, "count", None))
    total = amount if isinstance(amount, int) else None
    sort: Any = type(effect)
    match effect:
        case zones.Move():
            return Pattern(Kind.MOVE, subject=effect.what, destination=effect.to.zone), None
        case zones.Sacrifice() | zones.Discard():
            return Pattern(_BEFALLING[sort], subject=effect.what, player=who), None
        case life.Damage():
            source = None if effect.source == Something() else effect.source
            return Pattern(Kind.DAMAGE, source=source, subject=effect.to), total
        case counters.AddCounters() | counters.RemoveCounters():
            kind = Kind.ADD_COUNTERS if isinstance(effect, counters.AddCounters) else Kind.REMOVE_COUNTERS
            tags = ("last",) if amount is None else ()
            return Pattern(kind, subject=effect.on, detail=effect.kind, tags=tags), total
        case permanents.Attach():
            return Pattern(Kind.ATTACH, subject=effect.what, other=effect.to), None
        case stack.ChangeTargets() if effect.to:
            return Pattern(Kind.TARGET, subject=effect.to), None
        case Make():
            return ENTERS.but(subject=effect.tokens, within=Kind.CREATE), None
        case tokens.Create():
            return ENTERS.but(within=Kind.CREATE), total
    if sort in _BEFALLING:
        return Pattern(_BEFALLING[sort], subject=effect.what), None
    return (Pattern(_COUNTED[sort], player=who), total) if sort in _COUNTED else None
