"""The deeds that set off a trigger which a question with no story asks about."""

from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.effects.zones import Destroy, Sacrifice
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import AnyOf, ControlledBy, HasColor, HasType, OpponentOf
from engine.model.node import substitute, walk
from engine.model.references import THIS, YOU, Selection, Some
from engine.model.terms import Ability, Effect, Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Arrived, IsCard, OfKeyword, SetOffBy, Whose, card_in
from engine.scenario.discourse import Discourse, entities_in, holder_in
from engine.scenario.likeness import TOKEN, is_permanent
from engine.scenario.questions import Because
from engine.scenario.resolvers.aims import text_of
from engine.scenario.resolvers.manners import use_of
from engine.scenario.scenario import ASKER, Entity, Latest, Person, Statement
from engine.scenario.statements import Activate, Attack, Do, Happens, Play
from engine.scenario.told_effects import Make, sign_of

Told = tuple[Statement, ...]


def triggers_of(what: Ref | None, discourse: Discourse, keyword: str | None = None) -> list[Triggered]:
    named = (card_in(discourse.items[entity.number].description) for entity in entities_in(what))
    abilities = (pair for card in named if card for pair in spelled_out(card.traits.abilities))
    return [
        ability
        for ability, its_keyword in abilities
        if isinstance(ability, Triggered) and keyword in (None, its_keyword and its_keyword.name)
    ]


def _arriving(entity: Entity, discourse: Discourse) -> Told:
    item = discourse.items[entity.number]
    named = card_in(item.description)
    if item.zone not in (Zone.HAND, Zone.BATTLEFIELD) or named and "X" in named.traits.mana_cost:
        return ()
    discourse.place(entity, Zone.HAND)
    is_cast = named or not is_permanent(item.description)
    return (Play(item.holder, entity),) if is_cast else (Happens(ENTERS.about(entity)),)


def setting_off(asked: Statement, pattern: Pattern, discourse: Discourse) -> tuple[Statement, Told]:
    """The card whose work is asked about is cast, or what its trigger waits for is brought about."""
    causes = (node.what for node in walk(pattern) if isinstance(node, Because))
    whose, cause, *_ = *filter(None, (pattern.source, *causes)), None, None
    owner = next((node for node in walk((whose,)) if isinstance(node, Entity)), None)
    doers = [Entity(at) for at in range(len(discourse.items))] * (whose is None and pattern.lead == "player")
    doers = [it for it in doers if any(_could_do(ability, pattern) for ability in triggers_of(it, discourse))]
    if (owner := doers[0] if len(doers) == 1 else owner) is None:
        return asked, ()
    if isinstance(pattern.player, Person) and pattern.kind is not Kind.LOSE_LIFE:
        discourse.describe(owner, (), pattern.player)
    if not is_permanent(discourse.items[owner.number].description):
        return asked, _arriving(owner, discourse)
    if pattern.kind is Kind.TRIGGER and (used := _ability_used(cause, owner, discourse)):
        return asked, used
    told = [it.event for it in walk(pattern) if isinstance(it, Because) and it.event == Pattern(Kind.SACRIFICE)]
    waits = awaited(owner, pattern, discourse) or [it for it in told if it and cause]
    if (
        isinstance(cause, Selection)
        and len(cause.filter.tests) == 1
        and isinstance(either := cause.filter.tests[0], AnyOf)
    ):
        one = cause.but(filter=discourse.settle(list(either.filters)))
        asked, cause = substitute(asked, cause, one), one
    if not waits:
        return asked, ()
    wait: Pattern = discourse.settle(waits)
    words = cause or (owner if THIS in walk((wait.subject,)) else wait.subject)
    return befalling(asked, words, wait, owner, discourse)


def _ability_used(ability: Ref | None, watcher: Entity, discourse: Discourse) -> Told:
    """In "does Viscera Seer's ability trigger it?", that ability is activated, or else it triggers."""
    use = use_of(ability, None) if ability else None
    waits = tuple(wait for it in triggers_of(watcher, discourse) for wait in it.patterns)
    if not (use and waits and isinstance(source := use.what, Entity)) or source == watcher:
        return ()
    sorts = {type(it) for it, _ in spelled_out(it for it in text_of(source, discourse) if isinstance(it, Ability))}
    holder = discourse.items[source.number].holder or _side(watcher, waits[0], discourse)
    discourse.describe(source, (), holder)
    if Activated in sorts and use.which != "triggered" and (use.which or Triggered not in sorts):
        return (Activate(holder, source, which=use.which),)
    is_triggered = Triggered in sorts and (use.which == "triggered" or Activated not in sorts)
    return (Happens(Pattern(Kind.TRIGGER, source=source, lead="source")),) if is_triggered else ()


def awaited(owner: Entity, asked: Pattern, discourse: Discourse) -> list[Pattern]:
    """One trigger event of each sort, or none if there is one that can't be supposed."""
    nodes = list(walk(asked))
    keywords = (
        it.keyword if isinstance(it, Because) else it.name for it in nodes if isinstance(it, Because | OfKeyword)
    )
    shapes = [it.event if isinstance(it, Because) else it.pattern for it in nodes if isinstance(it, Because | SetOffBy)]
    abilities = triggers_of(owner, discourse, next(filter(None, keywords), None))
    abilities = [it for it in abilities if _could_do(it, asked)] or abilities
    waits = [wait for ability in abilities for wait in ability.patterns]
    for shape in filter(None, shapes):
        waits = [it for it in waits if it.kind is shape.kind and bool(it.origin) == bool(shape.origin)]
    if not all(it.kind in (Kind.MOVE, Kind.CAST, Kind.ATTACK, Kind.SACRIFICE) and it.subject for it in waits):
        return []
    return list({(it.kind, it.origin, it.subject): it for it in waits}.values())


def _could_do(ability: Triggered, asked: Pattern) -> bool:
    signs = (sign_of(node, None) for node in walk(ability.effect) if isinstance(node, Effect))
    return any(sign and (sign[0].kind, sign[0].within) == (asked.kind, asked.within) for sign in signs)


def befalling(
    asked: Statement, words: Ref | None, wait: Pattern, owner: Entity | None, discourse: Discourse
) -> tuple[Statement, Told]:
    """One thing stands for all that the words speak of, and the awaited event befalls it."""
    party = next(iter(entities_in(words)), None)
    if party:
        description, holder = discourse.items[party.number].description, discourse.items[party.number].holder
    elif isinstance(words, Selection) and (sort := _one_of(words, wait)):
        description, holder = sort, holder_in(words.filter) or _side(owner, wait, discourse)
    else:
        return asked, ()
    assert words
    if TOKEN in description.tests and (wait.destination is Zone.BATTLEFIELD or wait.kind is Kind.CAST):
        sort = _one_of(Some(description), wait) or description
        making = Do(holder or _side(owner, wait, discourse), Make(Some(sort)))
        return substitute(asked, words, Latest(sort.that(Arrived()))), (making,)
    party = party or entities_in(discourse.introduce(description, holder, None))[0]
    return substitute(asked, words, party), _deeds(party, wait, discourse)


def _one_of(words: Selection, wait: Pattern) -> Filter | None:
    """What the words leave open is as the trigger needs it. None if they say what a plain stand-in can't be."""
    said = [it for it in words.filter.tests if not isinstance(it, Whose | ControlledBy)]
    tests: list[Test] = [it for it in said if isinstance(it, HasType | HasColor | IsCard) or it == TOKEN]
    if words != wait.subject and tests != said:
        return None
    if not any(isinstance(it, HasType | IsCard) for it in tests):
        wanted = (node for node in walk((wait.subject,)) if isinstance(node, HasType))
        tests.append(next(wanted, HasType("creature")))
    return Filter("spell" if {HasType("instant"), HasType("sorcery")} & set(tests) else "permanent", tuple(tests))


def _side(owner: Entity | None, wait: Pattern, discourse: Discourse) -> Person:
    """That of the trigger's owner, unless it watches the other. If it watches both, either may be meant."""
    own = owner and discourse.items[owner.number].holder
    own = own or discourse.person(discourse.players[0] if discourse.players else ASKER)
    if owner:
        discourse.describe(owner, (), own)
    nodes = list(walk(wait))
    if any(isinstance(node, OpponentOf) for node in nodes):
        return discourse.opponent_of(own)
    return own if YOU in nodes or discourse.settle([True, False]) else discourse.opponent_of(own)


def _deeds(party: Entity, wait: Pattern, discourse: Discourse) -> Told:
    holder = discourse.items[party.number].holder
    if wait.kind is Kind.CAST:
        discourse.place(party, Zone.HAND)
        return (Play(holder, party),)
    if wait.destination is Zone.BATTLEFIELD:
        return _arriving(party, discourse)
    if wait.kind is Kind.ATTACK:
        return (Attack(holder, party),)
    if wait.kind is Kind.SACRIFICE:
        return (Do(holder, Sacrifice(party)),)
    return (Do(None, Destroy(party)),) if wait.origin is Zone.BATTLEFIELD else ()
