"""Tying each statement's words to the people and things of the scenario. The verb says whose a new thing is, and where."""

from typing import Any

from engine.model.abilities import Keyword
from engine.model.events import Pattern
from engine.model.filters import ANY_TARGET, InZone
from engine.model.node import map_children, walk
from engine.model.references import Pronoun, Some, Target
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario import statements as told
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, Unresolved, entities_in, is_permanent
from engine.scenario.language import expecting
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.scenario import Entity, Latest, Person, Statement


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
