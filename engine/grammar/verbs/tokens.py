"""Verbs that create tokens."""

from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.verbs.antecedents import MoreOfThose
from engine.model.amounts import times
from engine.model.characteristics import Traits
from engine.model.continuous import Change, Grant, SetSize
from engine.model.effects.flow import Either, Simultaneously
from engine.model.effects.tokens import Create
from engine.model.mana import COLORS
from engine.model.terms import Ability, Amount, Effect, Ref
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, SUBTYPES

_ALL_COLORS = tuple(COLORS.values())


def _described(
    legendary: str | None, size: tuple[Amount, Amount] | None, colors: tuple[str, ...] | None, types: tuple[str, ...]
) -> Create | None:
    """111.4: a token with no name is named after its subtypes."""
    if not CARD_TYPES.intersection(types):
        return None
    name = " ".join([*(word.title() for word in types if word in SUBTYPES), "Token"])
    token = Traits(name, colors=frozenset(colors or ()), types=frozenset([*types, *filter(None, [legendary])]))
    return Create(1, token, (SetSize(*size),) if size else ())


def _with_abilities(create: Create, abilities: tuple[Ability, ...]) -> Create:
    if isinstance(create.token, Traits):
        return create.but(token=create.token.but(abilities=create.token.abilities + abilities))
    return create.but(changes=(*create.changes, Grant(abilities)))


def _named(create: Create, name: str) -> Create | None:
    return create.but(token=create.token.but(name=name)) if isinstance(create.token, Traits) else None


def _arriving(create: Create, **how: object) -> Create:
    return create.but(arrival=create.arrival.but(**how))


def _copy(original: Ref, changes: tuple[Change, ...] | None) -> Create:
    return Create(1, original, changes or ())


def _defined_further(before: Effect, abilities: tuple[Ability, ...]) -> Effect | None:
    """111.3: what a token is said to have is part of its text, unlike what it gains."""
    return amended(before, Create, lambda create: _with_abilities(create, abilities))


phrase("plain_token", "[<legendary>] [{size}] {colors} {types} token", _described)
phrase("plain_token", "{plain_token} with {abilities}", _with_abilities)
phrase("plain_token", "{plain_token} named {name}", _named)
phrase("token", "{plain_token}")
phrase(
    "token", "{size} {types} token that be {colors}", lambda size, types, colors: _described(None, size, colors, types)
)
phrase("token", "{size} {types} token that be all colors", lambda size, it: _described(None, size, _ALL_COLORS, it))
phrase("token", "{predefined_token} token", lambda token: Create(1, token))
phrase("token", "token that be (a copy|copies) of {object} [[,] except {exceptions}]", _copy)
phrase("token", "tapped {token}", lambda create: _arriving(create, tapped=True))
phrase("token", "tapped and attacking {token}", lambda create: _arriving(create, tapped=True, attacking=True))

phrase("tokens", "{count} {token}", lambda count, create: create.but(count=count))
phrase("tokens", "{tokens} for each {each}", lambda create, each: create.but(count=times(create.count, each)))
phrase("tokens", "a number of {token} equal to {amount}", lambda create, count: create.but(count=count))
phrase("tokens", "{name} , a {token}", lambda name, create: _named(create, name))
phrase("tokens", "{tokens} [and] that be tapped and attacking", lambda it: _arriving(it, tapped=True, attacking=True))
phrase("tokens", "{tokens} that be attacking", lambda create: _arriving(create, attacking=True))
phrase("tokens", "{tokens} [and] attached to {object}", lambda it, host: _arriving(it, attached_to=host), cost=1)
phrase("tokens", "{tokens} with {lots} on (it|them)", lambda create, lots: _arriving(create, counters=lots))
phrase(
    "tokens",
    "{tokens} that be [<tapped> and] attacking {attacked}",
    lambda it, tapped, whom: _arriving(it, tapped=bool(tapped) or it.arrival.tapped, attacking=True, against=whom),
)
phrase("tokens", "{tokens} that be blocking {object}", lambda create, whom: _arriving(create, blocking=whom))
phrase("token_list", "{tokens} ,", lambda create: (create,))
phrase("token_list", "{token_list} {tokens} ,", lambda creates, create: (*creates, create))
phrase("action", "create {tokens}")
phrase("action", "create {tokens} and {tokens}", lambda *parts: Simultaneously(parts))
phrase("action", "create {token_list} and {tokens}", lambda parts, last: Simultaneously((*parts, last)))
phrase("action", "create [your choice of] {tokens} or {tokens}", lambda *options: Either(options))
phrase("action", "create [your choice of] {token_list} or {tokens}", lambda options, last: Either((*options, last)))

phrase("those_tokens", "(it|they [each]|the token|that token|those tokens)", True)
phrase(
    "instructions",
    "{instructions} {those_tokens} have {abilities} .",
    lambda it, _, has: _defined_further(it, has),
    cost=-1,
)
phrase(
    "instructions",
    "{instructions} ({those_tokens}|{name}) enter tapped and attacking .",
    lambda before, *_: amended(before, Create, lambda create: _arriving(create, tapped=True, attacking=True)),
    cost=-1,
)
phrase("action", "create {number} of those tokens", MoreOfThose, cost=2)
printed("tokens", "{tokens} , except it enter with {lots} on it", lambda create, lots: _arriving(create, counters=lots))
printed(
    "token",
    "[<legendary>] {size} {types} token with {abilities} that be all colors",
    lambda legendary, size, types, has: (
        (it := _described(legendary, size, _ALL_COLORS, types)) and _with_abilities(it, has)
    ),
)
printed(
    "token",
    "{plain_token} that be every basic land type",
    lambda it: it.but(token=it.token.but(types=it.token.types.union(BASIC_LAND_TYPES))),
)
