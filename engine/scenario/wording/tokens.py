"""Tokens that are known by their maker: "a Beast from Beast Within", "an embalmed Sacred Cat"."""

from engine.model.references import Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import TOKEN, token_in, tokens_of
from engine.scenario.wording.particulars import Tests, described


def _made_by(card: Filter) -> Tests | None:
    return (TOKEN, said.MadeBy(named)) if (named := card_in(card)) and tokens_of(named) else None


def _a_token_of(noun: Filter, card: Filter) -> Filter | None:
    is_open = noun.noun == "permanent" and noun == noun.without(said.IsCard, said.MadeBy)
    made = _made_by(card) if is_open else None
    token = made and noun.that(*(test for test in made if test not in noun.tests))
    return token if token and token_in(token) else None


def _a_copy_by(copy: Ref, card: Filter) -> Ref | None:
    """The maker's name stands outside the whole of "a token copy of Hill Giant"."""
    named = card_in(card)
    is_a_copy = isinstance(copy, Some | Pronoun) and any(isinstance(test, said.Copying) for test in copy.filter.tests)
    copies = named is not None and any(isinstance(it, Ref) for it in tokens_of(named))
    return described(copy, _made_by(card) or ()) if is_a_copy and copies else None


def _token_copy(original: Ref) -> Filter:
    return Filter("permanent", (TOKEN, said.Copying(original)))


def _copy_made(maker: Filter, original: Ref) -> Ref | None:
    return None if is_player(original) else _a_copy_by(Some(_token_copy(original)), maker)


def _with_its_tokens(maker: Ref, tokens: Ref) -> Ref | None:
    made = _a_token_of(tokens.filter, getattr(maker, "filter", Filter())) if isinstance(tokens, Some) else None
    return Both((maker, tokens.but(filter=made))) if made else None


def _just_made(noun: Filter, card: Filter) -> Filter | None:
    token = _a_token_of(noun, card)
    return token and token.that(said.Fresh())


def _just_copied(copy: Ref, card: Filter) -> Ref | None:
    token = _a_copy_by(copy, card)
    return token and described(token, (said.Fresh(),))


def _mummy(way: str, card: Filter) -> Filter | None:
    """702.128a, 702.129a"""
    named = card_in(card)
    can_be = named is not None and any(getattr(it, "name", "-") in way for it in named.traits.abilities)
    return Filter("permanent", (TOKEN, said.Copying(named), said.MadeBy(named))) if named and can_be else None


phrase(
    "nominal",
    "{nominal} {maker}",
    _a_token_of,
    cost=-1,
)
phrase("object", "{object} [,] {maker}", _a_copy_by, cost=-2)
phrase(
    "maker",
    "(from [casting]|off [of]|[that] (i|they|he|she) got from"
    "|[(that|which) be|[that] (i|they|he|she)] (made|created|produced|generated) (by|with|using|via|from))"
    " [a|my|their|his|her|the|my (opponent|opp|friend) 's] {card} ['s (ability|trigger|effect)]",
)
phrase(
    "nominal",
    "{card} {nominal}",
    lambda card, noun: _a_token_of(noun, card) if len(noun.tests) > 1 and TOKEN in noun.tests else None,
    cost=2,
)
phrase("nominal", "{card} 's {nominal}", lambda card, noun: _a_token_of(noun, card), cost=1)
phrase("nominal", "<embalmed|eternalized> {card} [token]", _mummy)
phrase("object", "a token {maker} (that|which) be a copy of {object}", _copy_made, cost=-2)
phrase("object", "a {card} token [copy] of {object}", _copy_made)
phrase(
    "object",
    "a token of {object}",
    lambda it: Some(_token_copy(it)) if card_in(getattr(it, "filter", Filter())) else None,
    cost=4,
)
phrase(
    "objects",
    "{object} and {object} ([that (was|were)] (created|made) by it|[that] it (created|made))",
    _with_its_tokens,
)
phrase("object", "a {card} token {maker}", lambda card, maker: _copy_made(maker, Pronoun(card)), cost=-2)
phrase("nominal", "{nominal} {maker} [earlier] this turn", _just_made, cost=-7)
phrase("object", "{object} [,] {maker} [earlier] this turn", _just_copied, cost=-8)
