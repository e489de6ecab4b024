"""Verbs that create tokens."""

from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.characteristics import Traits
from engine.model.continuous import SetSize
from engine.model.effects.tokens import Create
from engine.model.terms import Ability, Amount
from engine.model.types import CARD_TYPES, SUBTYPES


def _described(size: tuple[Amount, Amount] | None, colors: tuple[str, ...], types: tuple[str, ...]) -> Create | None:
    """111.4: a token with no name is named after its subtypes."""
    if not CARD_TYPES.intersection(types):
        return None
    name = " ".join([*(word.title() for word in types if word in SUBTYPES), "Token"])
    token = Traits(name, colors=frozenset(colors), types=frozenset(types))
    return Create(1, token, (SetSize(*size),) if size else ())


def _with_abilities(create: Create, abilities: tuple[Ability, ...]) -> Create | None:
    return create.but(token=create.token.but(abilities=abilities)) if isinstance(create.token, Traits) else None


def _arriving(create: Create, **how: bool) -> Create:
    return create.but(arrival=create.arrival.but(**how))


phrase("plain_token", "[{size}] {colors} {types} token", _described)
phrase("token", "{plain_token}")
phrase("token", "{plain_token} with {abilities}", _with_abilities)
phrase("token", "{predefined_token} token", lambda token: Create(1, token))
phrase("token", "token that be (a copy|copies) of {object}", lambda original: Create(1, original))
phrase("token", "tapped {token}", lambda create: _arriving(create, tapped=True))

phrase("tokens", "{count} {token}", lambda count, create: create.but(count=count))
phrase("tokens", "{count} {token} for each {each}", lambda count, create, each: create.but(count=times(count, each)))
phrase("tokens", "a number of {token} equal to {amount}", lambda create, count: create.but(count=count))
phrase("tokens", "{tokens} that be tapped and attacking", lambda create: _arriving(create, tapped=True, attacking=True))
phrase("action", "create {tokens}")
