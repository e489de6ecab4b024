"""Tying each statement's words to the people and things of the scenario. The verb says whose a new thing is, and where."""

from functools import singledispatch
from typing import Any

from engine.model.abilities import Keyword
from engine.model.effects.tokens import Create
from engine.model.events import Pattern
from engine.model.filters import ANY_TARGET, InZone, OpponentOf, Quality
from engine.model.node import Node, map_children, walk
from engine.model.references import All, Both, Pronoun, Some, Target, You
from engine.model.terms import Ability, Filter, Ref
from engine.model.zones import Zone
from engine.scenario import statements as told
from engine.scenario.descriptions import Bearing, Damaged, Implied, ProtectedBy, Wearing, Whose, card_in
from engine.scenario.discourse import Discourse, Unresolved, entities_in, is_permanent
from engine.scenario.language import expecting
from engine.scenario.questions import Can
from engine.scenario.scenario import ASKER, Entity, Latest, Person, Question, Statement

_PARTICULARS = (Bearing, Damaged, ProtectedBy, Wearing)


@singledispatch
def resolved(tree: Any, discourse: Discourse) -> Any:
    """The tree with its references tied down. A statement that only describes the items comes to None."""
    if isinstance(tree, Ability) or not isinstance(tree, Node | tuple):
        return tree
    return map_children(tree, lambda part: resolved(part, discourse))


def resolved_all(statements: tuple[Statement, ...], discourse: Discourse) -> tuple[Statement, ...]:
    done = []
    for statement in statements:
        if result := resolved(statement, discourse):
            done.append(result)
            discourse.has_begun |= isinstance(result, told.Action | told.Happens)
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


@resolved.register
def _(statement: told.Use, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    if isinstance(statement, told.Play):
        what = things(_castable(statement.what, who, discourse), discourse, who, Zone.HAND)
    else:
        what = things(statement.what, discourse, who)
    if not isinstance(what, Entity | Latest):
        raise Unresolved("Tell me of one card at a time being played.")
    wishes = tuple(_wish(wish, what, discourse) for wish in statement.wishes)
    if isinstance(what, Entity):
        item = discourse.items[what.number]
        if type(statement) is told.Use:
            sort = told.Activate if item.zone is Zone.BATTLEFIELD or is_permanent(item.description) else told.Play
            statement = sort(who, what)
        discourse.played |= {what} if isinstance(statement, told.Play) else set()
        named = card_in(statement.what.filter) if isinstance(statement.what, Pronoun) else None
        if named and isinstance(statement, told.Play) and named != card_in(item.description):
            wishes += (told.Wish("face", named.face),)
    return statement.but(who=who, what=what, wishes=wishes)


def _castable(what: Ref, who: Person | None, discourse: Discourse) -> Ref:
    """A name that is cast is another copy if the one that came up before is someone else's, or is in play."""
    if not isinstance(what, Pronoun) or not (named := card_in(what.filter)):
        return what
    for number, item in enumerate(discourse.items):
        same = (other := card_in(item.description)) and other.card == named.card and item.holder in (None, who)
        if same and (
            item.zone is not Zone.BATTLEFIELD and Entity(number) not in discourse.played or discourse.has_begun
        ):
            return (
                what
                if item.zone is not Zone.HAND or Entity(number) not in discourse.played
                else discourse.settle([what, Some(what.filter)])
            )
    return Some(what.filter)


def _wish(wish: told.Wish, source: Ref | None, discourse: Discourse) -> told.Wish:
    if not isinstance(wish.value, Ref):
        return wish
    words = wish.value
    if wish.topic == "target" and isinstance(source, Entity) and (sort := _targeted_sort(source, discourse)):
        words = expecting(words, sort)
    zone = _targeted_zone(source, discourse) if wish.topic == "target" else None
    others = any(entity != source for ref, _ in discourse.mentioned for entity in entities_in(ref))
    is_named = isinstance(words, Pronoun) and card_in(words.filter)
    excluded = source and (_is_spell(source, discourse) or others and not is_named)
    return wish.but(value=things(words, discourse, None, zone, (source,) if source and excluded else ()))


def _is_spell(source: Ref, discourse: Discourse) -> bool:
    return isinstance(source, Entity) and discourse.items[source.number].zone is not Zone.BATTLEFIELD


def _slots(source: Ref | None, discourse: Discourse) -> list[Filter]:
    named = card_in(discourse.items[source.number].description) if isinstance(source, Entity) else None
    abilities = named.traits.abilities if named else ()
    enchanted = [
        it.detail
        for it in abilities
        if isinstance(it, Keyword) and it.name == "enchant" and isinstance(it.detail, Filter)
    ]
    return enchanted or [node.filter for node in walk(abilities) if isinstance(node, Target)]


def _targeted_sort(source: Entity, discourse: Discourse) -> Filter | None:
    nouns = {
        "permanent" if slot.noun == "anything" and slot.tests[:1] == ANY_TARGET.tests else slot.noun
        for slot in _slots(source, discourse)
    }
    return Filter(nouns.pop()) if len(nouns) == 1 and nouns <= {"permanent", "spell"} else None  # type: ignore[arg-type]


def _targeted_zone(source: Ref | None, discourse: Discourse) -> Zone | None:
    slots = _slots(source, discourse)
    zones = {next((test.zone for test in slot.tests if isinstance(test, InZone)), None) for slot in slots}
    return (
        Zone.STACK
        if slots and all(slot.noun == "spell" for slot in slots)
        else zones.pop()
        if len(zones) == 1
        else None
    )


@resolved.register
def _(wish: told.Wish, discourse: Discourse) -> Statement:
    source, about = resolved((wish.source, wish.about), discourse)
    return _wish(wish.but(source=source, about=about), None, discourse)


@resolved.register
def _(statement: told.Attack, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    target = statement.target and things(statement.target, discourse)
    return told.Attack(who, things(statement.attackers, discourse, who, Zone.BATTLEFIELD), target)


@resolved.register
def _(statement: told.Block, discourse: Discourse) -> Statement:
    who = subject(statement.who, discourse)
    attacker = statement.attacker and things(statement.attacker, discourse)
    blockers = statement.blockers and things(statement.blockers, discourse, who, Zone.BATTLEFIELD, (attacker,))
    return told.Block(who, blockers, attacker)


@resolved.register
def _(statement: told.Action, discourse: Discourse) -> Any:
    who = subject(statement.who, discourse)
    return map_children(statement.but(who=None), lambda part: resolved(part, discourse)).but(who=who)


@resolved.register
def _(statement: told.Happens, discourse: Discourse) -> Statement:
    pattern: Pattern = statement.pattern
    player = subject(pattern.player, discourse) if pattern.lead == "player" else resolved(pattern.player, discourse)
    enters = pattern.destination is Zone.BATTLEFIELD
    holder = player if isinstance(player, Person) else None
    what = pattern.subject and things(pattern.subject, discourse, holder, Zone.HAND if enters else None)
    rest: Pattern = resolved(pattern.but(subject=None, player=None), discourse)
    return told.Happens(rest.but(subject=what, player=player))


@resolved.register
def _(question: Can, discourse: Discourse) -> Question:
    return Can(subject(question.who, discourse), resolved_all(question.attempt, discourse))
