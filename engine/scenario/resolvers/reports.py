"""Tying down what is said to be done or to happen, with no word of the card that does it."""

from typing import Any

from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.amounts import Stat
from engine.model.conditions import Compare
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.flow import Apply, As, May, Unless, steps_of
from engine.model.effects.libraries import Dig
from engine.model.effects.life import Damage
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Regenerate, Tap, Transform
from engine.model.effects.stack import Cast, CopySpell, Counter
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Move, Reveal, Sacrifice
from engine.model.events import LEAVES
from engine.model.filters import InZone, Satisfies
from engine.model.node import map_children, walk
from engine.model.references import CANDIDATE, THIS, All, Both, Pronoun, Some, TopCards
from engine.model.terms import Ability, Amount, Effect, Filter, Ref
from engine.model.types import BASIC_LAND_TYPES
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Bearing, From, IsCard, Original, Sized, card_in
from engine.scenario.developments import Inflicted
from engine.scenario.discourse import Discourse, is_bare
from engine.scenario.language import expecting
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.referring import resolved, resolved_all, subject, things
from engine.scenario.resolvers.aims import description_of, picking, targeting, text_of
from engine.scenario.resolvers.choices import guided
from engine.scenario.resolvers.whereabouts import are_news, from_where
from engine.scenario.scenario import Entity, Latest, Person, Statement
from engine.scenario.statements import (
    Action,
    Activate,
    Do,
    Expected,
    InResponse,
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, GetRidOf, Imitate, Ping, Something, counterparts, sign_of
from engine.scenario.wording.actions import again

Told = tuple[Statement, ...]


@resolved.register
def _(statement: Action, discourse: Discourse) -> Any:
    who = subject(statement.who, discourse)
    return map_children(statement.but(who=None), lambda part: resolved(part, discourse)).but(who=who)


@resolved.register
def _(statement: Do, discourse: Discourse) -> Told:
    """The card that was used last is taken to do it, if it can."""
    if isinstance(statement.who, Both | All) and not statement.source:
        return (Do(None, guided(As(statement.who, statement.effect), None, None, discourse)[0]),)
    who, effect, last = subject(statement.who, discourse), statement.effect, discourse.last_used
    if statement.source:
        named = things(statement.source, discourse)
        if isinstance(effect, Damage):
            give_it_power(named, effect.amount, discourse)
            effect = (
                effect.but(source=named) if effect.source in (statement.source, again(statement.source)) else effect
            )
            if isinstance(effect.to, Pronoun) and is_bare(effect.to.filter) and not effect.to.reflexive:
                effect = effect.but(to=things(effect.to, discourse, unlike=(named,)))
        return (Do(who, guided(effect, None, who, discourse)[0], named),)
    if isinstance(effect, Reveal) and not last and (keeper := _trigger_for(effect, discourse)):
        return resolved_all((Use(who, keeper, (Wish("next card", effect.what),), "triggered"),), discourse)
    if isinstance(effect, Reveal) and (shown := _off_the_top(effect.what, who, discourse)):
        return shown
    is_a_response = any(type(it) is InResponse for it in discourse.story[-1:])
    source = last if counterparts(effect, text_of(last, discourse)) and not is_a_response else None
    if not source and (keeper := _trigger_for(effect, discourse)):
        source = discourse.settle([keeper, None])
    if isinstance(effect, Affect) and not _is_aimed_by(last, effect, discourse):
        source = None
    if isinstance(effect, Imitate) and source:
        return tuple(it.but(source=source) for it in resolved(Wish("pick", effect.what, who=who), discourse))
    if isinstance(effect, Imitate) and _can_only_be_a_token(effect.what, discourse):
        return (Do(who, Create(1, things(effect.what, discourse))),)
    if isinstance(effect, Imitate | Counter | CopySpell):
        cast, spell = on_the_stack(effect.what, discourse)
        told = CopySpell(effect.what) if isinstance(effect, Imitate) else effect
        return (*cast, Do(who, told.but(what=spell or Latest(Filter("spell")))))
    if isinstance(effect, PayMana) and _is_ever_asked_for(effect, discourse):
        return (Wish("pay", True, who=who), Do(who, effect))
    user = who or (discourse.items[source.number].holder if isinstance(source, Entity) else None)
    on_top: Told = ()
    if isinstance(effect, Move) and (source or last):
        on_top, effect = from_where(effect, text_of(source or last, discourse), discourse)
    effect, wishes = guided(_from_where(effect, source, discourse), source, user, discourse)
    if isinstance(effect, Affect) and source:
        return tuple(wish.but(source=source) for wish in wishes)
    if isinstance(effect, Transform) and is_a_battle(effect.what, discourse):
        return (Do(who, RemoveCounters(None, "defense", effect.what)),)
    if isinstance(effect, RemoveCounters):
        _suppose_the_counters(effect, discourse)
    if own := _own_ability(effect, who, discourse):
        return (own,)
    if isinstance(effect, Affect):
        return _by_no_card(effect, who, discourse)
    steering = (Wish("effect", effect), *wishes) if source else ()
    is_turned_up = bool(on_top) or any(it.topic in ("next card", "top cards") for it in wishes)
    may_be_cast = is_turned_up and any(isinstance(node, Cast) for node in walk(text_of(source, discourse)))
    sign = sign_of(effect, who) if may_be_cast else None
    return (*on_top, *(wish.but(source=source) for wish in steering), Expected(sign[0]) if sign else Do(who, effect))


def _is_aimed_by(card: Ref | None, effect: Affect, discourse: Discourse) -> bool:
    """The card just played targets, or else has cards picked that have not come up."""
    text = text_of(card, discourse)
    is_picked = picking(text).topic and are_news(effect.what, discourse)
    is_in_use = card in discourse.played or any(
        isinstance(it, Activate) and it.what == card for it in discourse.story[-1:]
    )
    return is_in_use and bool(targeting(text).topic or is_picked)


def _can_only_be_a_token(original: Ref, discourse: Discourse) -> bool:
    """No spell or ability has been told of that the copy could be of."""
    known = discourse.known(original.filter) if isinstance(original, Pronoun) else []
    is_there = bool(known) and all(discourse.items[it.number].zone is Zone.BATTLEFIELD for it in known)
    return is_there and not discourse.last_used and not any(isinstance(it, Use) for it in discourse.story)


def _by_no_card(effect: Affect, who: Person | None, discourse: Discourse) -> Told:
    """It is done with the doer's one ability that targets, or else in the plainest way."""
    own = [Entity(at) for at, it in enumerate(discourse.items) if it.holder == who and it.zone is Zone.BATTLEFIELD]
    able = [
        entity
        for entity in own
        if who and any(isinstance(it, Activated) and targeting((it,)).topic for it in text_of(entity, discourse))
    ]
    if len(able) == 1:
        discourse.last_used = able[0]
        return (Activate(who, able[0], (Wish("target", effect.what),)),)
    if isinstance(effect, Ping):
        return (Do(who, Damage(Something(), 1, effect.what)),)
    if isinstance(effect, GetRidOf):
        return (Inflicted(LEAVES.about(effect.what), who),)
    raise Unresolved("Say which card does that, or just what it does.")


def _abilities_of(entity: Ref | None, discourse: Discourse) -> tuple[Ability, ...]:
    return tuple(it for it, _ in spelled_out(it for it in text_of(entity, discourse) if isinstance(it, Ability)))


def _off_the_top(card: Ref, who: Person | None, discourse: Discourse) -> Told | None:
    """A card that is "revealed" by something that only looks at or exiles the top of a library lies there."""
    text = _abilities_of(discourse.last_used, discourse)
    looks = any(isinstance(node, Dig | TopCards) for node in walk(text))
    if (
        not looks
        or not are_news(card, discourse)
        or counterparts(Reveal(card), text_of(discourse.last_used, discourse))
    ):
        return None
    return tuple(resolved(Wish("next card", card, who=who), discourse))


def _trigger_for(effect: Effect, discourse: Discourse) -> Ref | None:
    """The one permanent whose trigger could do that to a card that has not come up, and so tells where it is."""
    if not are_news(getattr(effect, "what", None), discourse):
        return None
    there = (Entity(at) for at, item in enumerate(discourse.items) if item.zone is Zone.BATTLEFIELD)
    able = [
        entity
        for entity in there
        if any(isinstance(it, Triggered) and counterparts(effect, it.effect) for it in text_of(entity, discourse))
    ]
    return able[0] if len(able) == 1 else None


def _suppose_the_counters(removal: RemoveCounters, discourse: Discourse) -> None:
    """What loses counters that nothing in the story gives it had them from the start."""
    on, kind, number = removal.on, removal.kind, removal.amount
    if not (isinstance(on, Entity) and isinstance(number, int)) or kind in (None, "defense", "loyalty"):
        return
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    is_explained = any(getattr(node, "kind", None) == kind for node in walk((texts, tuple(discourse.items))))
    if not is_explained and (kind == "shield" or on not in discourse.touched):
        discourse.describe(on, [Bearing(kind, number if kind == "shield" else discourse.settle([number, number + 2]))])


def is_a_battle(what: Ref, discourse: Discourse) -> bool:
    """To "flip" or "kill" one is to defeat it."""
    return isinstance(what, Entity) and "battle" in types_of(discourse.items[what.number].description)


def give_it_power(creature: Ref, power: Amount, discourse: Discourse) -> None:
    """An unnamed creature that is said to deal so much damage has that power."""
    if not isinstance(creature, Entity):
        return
    description = discourse.items[creature.number].description
    is_sized = any(isinstance(test, IsCard | Sized | Satisfies) for test in description.tests)
    if not is_sized and "creature" in types_of(description):
        discourse.describe(creature, [Satisfies(Compare(Stat("power", CANDIDATE), "==", power))])


def _is_ever_asked_for(payment: PayMana, discourse: Discourse) -> bool:
    texts = tuple(text_of(Entity(number), discourse) for number in range(len(discourse.items)))
    return any(isinstance(node, Unless | May) and counterparts(payment, node) for node in walk(texts))


def _from_where(effect: Effect, source: Ref | None, discourse: Discourse) -> Effect:
    """What is put onto the battlefield, and has not come up before, was in hand."""
    if source or not isinstance(effect, Move) or effect.to.zone is not Zone.BATTLEFIELD:
        return effect
    what = effect.what
    if not isinstance(what, Some | Pronoun) or any(isinstance(test, InZone) for test in what.filter.tests):
        return effect
    is_new = isinstance(what, Some) or card_in(what.filter) and not discourse.known(what.filter)
    return effect.but(what=Some(what.filter.that(InZone(Zone.HAND)))) if is_new and not what.filter.plural else effect


def _own_ability(effect: Effect, who: Person | None, discourse: Discourse) -> Statement | None:
    """To sacrifice a Food, or to pump a Shade, is to use its own ability, unless some other card calls for it."""
    what = getattr(effect.effect if isinstance(effect, Apply) else effect, "what", None)
    is_passive = who is None and isinstance(effect, Apply | Regenerate | Affect)
    if not isinstance(what, Entity) or discourse.items[what.number].holder not in (None, who) and not is_passive:
        return None
    abilities = [it for it in walk(text_of(what, discourse)) if isinstance(it, Activated)]
    is_asked = discourse.last_used != what and counterparts(effect, text_of(discourse.last_used, discourse))
    if (
        isinstance(effect, Tap)
        and who
        and not is_asked
        and BASIC_LAND_TYPES.keys() & types_of(description_of(what, discourse))
    ):
        return Activate(who, what, which="mana")
    if isinstance(effect, Tap):
        fitting = [it for it in abilities if Tap(THIS, symbol=True) in steps_of(it.cost) and not is_asked]
    elif isinstance(effect, Sacrifice):
        fitting = [it for it in abilities if Sacrifice(THIS) in steps_of(it.cost) and not is_asked]
    else:
        fitting = [it for it in abilities if THIS in walk(tuple(counterparts(effect, it.effect)))]
    if not fitting:
        return None
    discourse.last_used = what
    return Activate(who, what, (Wish("effect", effect),))


def _is_cast_already(spell: Entity, discourse: Discourse) -> bool:
    return discourse.items[spell.number].zone is Zone.STACK and spell in discourse.touched


def on_the_stack(words: Ref | None, discourse: Discourse) -> tuple[Told, Ref | None]:
    """A spell or ability, after its casting if that has not been told. A permanent's name may stand for its ability."""
    if (
        words is None
        or isinstance(words, Pronoun)
        and words.filter.noun == "anything"
        and is_bare(words.filter)
        and discourse.has_begun
    ):
        return (), None
    spells = [it for it in discourse.played if not is_permanent(discourse.items[it.number].description)]
    is_aimed_at = any(it.zone is Zone.STACK for it in discourse.items)
    if isinstance(words, Pronoun) and Original() in words.filter.tests and len(spells) == 1 and not is_aimed_at:
        return (), spells[0]
    is_a_land = "land" in types_of(getattr(words, "filter", Filter()))
    found = things(expecting(words, Filter("spell")), discourse, None, Zone.BATTLEFIELD if is_a_land else Zone.HAND)
    if not isinstance(found, Entity):
        return (), found
    if discourse.items[found.number].zone is Zone.BATTLEFIELD:
        return (), Latest(Filter("ability", (From(found),)))
    if found in discourse.played or found == discourse.last_used or _is_cast_already(found, discourse):
        return (), found
    discourse.played.add(found)
    discourse.last_used = found
    return (Play(discourse.items[found.number].holder, found),), found
