"""Tying words to the people and things of the scenario."""

from functools import singledispatch
from typing import Any

from engine.model.effects.tokens import Create
from engine.model.filters import OpponentOf, Quality
from engine.model.node import Node, map_children, walk
from engine.model.references import All, Both, Pronoun, Some, Target, You
from engine.model.terms import Ability, Filter, Ref
from engine.model.zones import Zone
from engine.scenario import statements as told
from engine.scenario.descriptions import Bearing, Damaged, Implied, ProtectedBy, Wearing, Whose, card_in
from engine.scenario.discourse import Discourse, Unresolved, entities_in
from engine.scenario.scenario import ASKER, Latest, Person, Statement

_PARTICULARS = (Bearing, Damaged, ProtectedBy, Wearing)


@singledispatch
def resolved(tree: Any, discourse: Discourse) -> Any:
    """The tree with its references tied down. A statement may come to several, or to None if it only describes."""
    if isinstance(tree, Ability) or not isinstance(tree, Node | tuple):
        return tree
    return map_children(tree, lambda part: resolved(part, discourse))


def resolved_all(statements: tuple[Statement, ...], discourse: Discourse) -> tuple[Statement, ...]:
    done: list[Statement] = []
    for statement in statements:
        result = resolved(statement, discourse) or ()
        done += result if isinstance(result, tuple) else [result]
        discourse.has_begun |= any(isinstance(it, told.Action | told.Happens) for it in done)
    return tuple(done)


def subject(who: Ref | None, discourse: Discourse) -> Person | None:
    person = resolved(who, discourse)
    if who is not None and not isinstance(person, Person):
        raise Unresolved("I can't tell which one player does that.")
    discourse.subjects += [person] if person else []
    return person  # type: ignore[no-any-return]


def things(
    ref: Ref, discourse: Discourse, holder: Person | None = None, zone: Zone | None = None, unlike: tuple[Ref, ...] = ()
) -> Any:
    """Particular things: "a creature" brings one in, and a name does if it has not come up before."""
    if isinstance(ref, Both):
        return discourse.mention(Both(tuple(things(part, discourse, holder, zone, unlike) for part in ref.parts)))
    if not isinstance(ref, Some | Pronoun) or ref.filter.noun == "player":
        return resolved(ref, discourse)
    words: Filter = resolved(ref.filter, discourse)
    if isinstance(ref, Some):
        if not isinstance(ref.most, int) or ref.least != ref.most:
            raise Unresolved("Say exactly how many there are.")
        return discourse.introduce(words, holder, zone, ref.most)
    if found := discourse.recall(words, holder, unlike):
        whose = next((test.who for test in words.tests if isinstance(test, Whose)), holder)
        particulars = [test for test in words.tests if isinstance(test, _PARTICULARS)]
        if particulars and discourse.has_begun and discourse.played.intersection(entities_in(found)):
            raise Unresolved("I can't tell whether that describes it before or after what was done to it.")
        for entity in entities_in(found):
            discourse.describe(entity, particulars, whose if isinstance(whose, Person) else None)
        return found
    return _not_mentioned_before(words, discourse, holder, zone)


def _not_mentioned_before(words: Filter, discourse: Discourse, holder: Person | None, zone: Zone | None) -> Ref:
    if Implied() in words.tests or words.noun == "anything":
        if words.plural and discourse.subjects:
            return discourse.player(Pronoun(words))
        raise Unresolved('I can\'t tell what "it" or "them" means here.')
    if not card_in(words) and discourse.has_begun and _may_be_made(words, discourse):
        return discourse.mention(Latest(words))
    if words.plural and not card_in(words):
        raise Unresolved("Say how many of those there are.")
    return discourse.introduce(words, holder, zone)


def _may_be_made(words: Filter, discourse: Discourse) -> bool:
    named = [card_in(item.description) for item in discourse.items]
    makes_tokens = any(isinstance(node, Create) for card in named if card for node in walk(card.traits.abilities))
    owned = any(isinstance(test, Whose) for test in words.tests)
    return words.noun in ("ability", "spell") or not owned or makes_tokens and Quality("token") in words.tests


@resolved.register
def _(ref: You, discourse: Discourse) -> Ref:
    return discourse.person(ASKER)


@resolved.register
def _(ref: Pronoun, discourse: Discourse) -> Any:
    return discourse.player(ref) if ref.filter.noun == "player" else things(ref, discourse)


@resolved.register
def _(ref: Some, discourse: Discourse) -> Ref:
    """Outside `things`, "a creature" is any creature."""
    if ref.filter.noun != "player" or not ref.filter.tests:
        return ref.but(filter=resolved(ref.filter, discourse))
    test = ref.filter.tests[0]
    return (
        discourse.opponent_of(resolved(test.who, discourse)) if isinstance(test, OpponentOf) else discourse.player(ref)
    )


@resolved.register
def _(ref: Target, discourse: Discourse) -> Ref:
    raise Unresolved("Say what is targeted.")


@resolved.register
def _(test: Wearing, discourse: Discourse) -> Wearing:
    return Wearing(things(test.what, discourse, None, Zone.BATTLEFIELD))


@resolved.register
def _(statement: told.Has, discourse: Discourse) -> None:
    holder = subject(statement.who, discourse)
    things(_indefinite(statement.what, holder, discourse), discourse, holder, statement.zone)


def _indefinite(what: Ref, holder: Person | None, discourse: Discourse) -> Ref:
    """A name in a list of what someone has is one more card, unless that very one has come up already."""
    if isinstance(what, Both):
        return Both(tuple(_indefinite(part, holder, discourse) for part in what.parts))
    if isinstance(what, All):
        raise Unresolved("Say how many of those there are.")
    if isinstance(what, Pronoun) and (named := card_in(what.filter)):
        known = [it for it in discourse.items if card_in(it.description) == named and it.holder in (None, holder)]
        return what if known else Some(what.filter)
    return what


@resolved.register
def _(statement: told.Is, discourse: Discourse) -> None:
    entities = entities_in(things(statement.what, discourse))
    if not entities or discourse.played.intersection(entities):
        raise Unresolved("I can't tell whether that describes it before or after what was done to it.")
    for entity in entities:
        discourse.describe(entity, resolved(statement.tests, discourse))
