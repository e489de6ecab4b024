"""What the story says happens, and what it says is done. Each is caused only if nothing described brings it about."""

from typing import Any

from engine.game.combatants import attackers, defender_of
from engine.game.events import Event
from engine.game.meanings import feasible, find, objects, perform
from engine.game.objects import Player, Thing, objects_among
from engine.game.patterns import matches
from engine.game.pipeline import happen
from engine.model.abilities import Triggered, Unread
from engine.model.amounts import ThatMuch
from engine.model.conditions import Compare
from engine.model.continuous import Affects, SetSize, SetTypes
from engine.model.effects.flow import Apply, Simultaneously
from engine.model.effects.life import Damage, GainLife, Lose, LoseLife
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import Tap, Transform, Untap
from engine.model.effects.stack import CopySpell, Counter
from engine.model.effects.zones import Destination, Destroy, Discard, Move, Sacrifice, Search
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.mana import mana_value
from engine.model.node import walk
from engine.model.references import CANDIDATE, All, Both, OwnerOf, Some
from engine.model.replacements import EnterWith
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.ruling.acts.observing import await_it, may_go_through_combat, observe, on_the_stack, seen
from engine.ruling.acts.provoking import provoke
from engine.ruling.acts.responding import may_respond
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import card_in
from engine.scenario.developments import Arrives, Inflicted, Lethal
from engine.scenario.discourse import entities_in
from engine.scenario.scenario import Entity, Latest
from engine.scenario.statements import (
    Action,
    After,
    Afterwards,
    Attack,
    Block,
    Concede,
    Do,
    Expected,
    Happens,
    Meant,
    Resolving,
    Wish,
)
from engine.scenario.told_effects import Affect, Something, counterparts, parts_of, sign_of

_CAUSES = {
    Kind.DESTROY: Destroy,
    Kind.SACRIFICE: Sacrifice,
    Kind.DISCARD: Discard,
    Kind.TAP: Tap,
    Kind.UNTAP: Untap,
    Kind.TRANSFORM: Transform,
}
_RESULTS_OF_COMBAT = (Kind.DAMAGE, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.REMOVE_COUNTERS)
_WAYS_OUT = (Zone.GRAVEYARD, Zone.EXILE, Zone.HAND)
_SOME_AMOUNTS = (1, 4, 12)
_UNCAUSED = "Nothing that you describe brings that about. Say what causes it."


@enact.register
def _(statement: Concede, director: Director) -> None:
    director.begin_action()
    player = director.player(statement.who)
    happen(director.game, [Event(Kind.LOSE, player=player, why=f"{player} concedes", rules=(Rule.CONCEDE,))])
    director.end_action()


@enact.register
def _(statement: Meant, director: Director) -> None:
    """It steered the choices of the play before it."""


@enact.register
def _(statement: Expected, director: Director) -> None:
    director.expected.append((statement.pattern, director.seen))


@enact.register
def _(statement: Do, director: Director) -> None:
    effect, is_resolving = statement.effect, isinstance(director.timing, Resolving) and director.timing.strict
    if isinstance(effect, Counter | CopySpell):
        _while_on_the_stack(statement, effect.what, director)
        return
    if isinstance(effect, PayMana) and _is_paid_later(director):
        paying = Pattern(
            Kind.PAY_MANA, player=statement.who, provided=Compare(ThatMuch(), "==", mana_value(effect.mana))
        )
        director.expected.append((paying, len(director.game.log)))
        return
    is_apart = director.holding or isinstance(director.timing, Afterwards | After)
    if not statement.source and not is_resolving and may_respond(statement, director):
        is_apart = True
    is_apart &= not _is_done_already(statement, director)
    if (statement.source or not is_apart) and _comes_about(statement, director):
        return
    if statement.source and provoke(statement.source, director, effect) and _comes_about(statement, director):
        return
    if isinstance(effect, Damage) and statement.source and _is_struck(statement, effect, director):
        return
    if statement.source or is_resolving or isinstance(effect, PayMana | Search):
        raise Contradiction(_UNCAUSED)
    director.strain += not is_apart
    carry_out(effect, statement.who, director)


def _is_done_already(statement: Do, director: Director) -> bool:
    """ "After it resolves and my Elves is destroyed" tells of what has just been done to that very thing."""
    sign = sign_of(statement.effect, statement.who)
    is_once_only = isinstance(statement.effect, Move | Destroy | Sacrifice) and entities_in(statement.effect.what)
    return bool(is_once_only and sign and seen(sign[0], director))


def _is_paid_later(director: Director) -> bool:
    """In "can I attack if I pay 2?", the payment is part of what is still to be done."""
    is_idle = not (director.game.stack or director.game.log)
    return is_idle and any(isinstance(it, Action) for it in walk(tuple(director.rest)))


def _is_struck(statement: Do, damage: Damage, director: Director) -> bool:
    director.strain += 1
    hit = Pattern(Kind.DAMAGE, source=damage.source, subject=damage.to)
    return _is_brought_to_blows(hit, director) and _comes_about(statement, director)


def _is_brought_to_blows(hit: Pattern, director: Director) -> bool:
    """A creature deals damage in combat, if that is said or it has no ability to deal it with."""
    context, victim = director.context, None if isinstance(hit.subject, Some | All) else hit.subject
    if not hit.source or attackers(director.game) or "combat" in hit.without:
        return False
    sources = objects(hit.source, context)
    is_able = any(isinstance(node, Damage | Unread) for it in sources for node in walk(it.traits.abilities))
    if "combat" not in hit.tags and (is_able or not all(it.is_a("creature") for it in sources)):
        return False
    is_blocked = victim and not all(map(defender_of, find(victim, context)))
    enact(Block(None, victim, hit.source) if is_blocked else Attack(None, hit.source, victim), director)
    return True


def _while_on_the_stack(statement: Do, what: Ref, director: Director) -> None:
    """A spell that is said to be countered or copied does not resolve first."""
    game, sign = director.game, sign_of(statement.effect, None)
    pattern = Pattern(sign[0].kind if sign else Kind.COUNTER)
    if not seen(pattern, director):
        item = on_the_stack(what, director)
        if not item:
            raise Contradiction("There is no such spell or ability on the stack at that point.")
        if counterparts(statement.effect, tuple(it.effect for it in game.stack[game.stack.index(item) + 1 :])):
            director.play_until(lambda: seen(pattern, director) or item not in game.stack[:-1])
        elif not director.holding:
            director.play_until(lambda: item not in game.stack[:-1] or game.stack[-1].copy)
    if told := seen(pattern, director):
        director.claimed.update(told)
    elif statement.source:
        raise Contradiction(_UNCAUSED)
    else:
        director.holding = True
        carry_out(statement.effect, statement.who, director)


def carry_out(effect: Effect, who: Ref | None, director: Director) -> None:
    game = director.game
    director.begin_action()
    things = [it for node in walk(effect) if isinstance(node, Entity | Latest) for it in find(node, director.context)]
    player = director.player(who) or next((it.controller for it in things if hasattr(it, "controller")), game.active)
    context = director.context.but(controller=player, actor=player, memory=director.context.memory.copied())
    start, notes = len(game.log), len(game.trace)
    if not isinstance(effect, Move) and not feasible(effect, context) and not director.trying:
        raise Contradiction("That can't be done at that point.")
    perform(_with_a_size(effect, director), context)
    if len(game.log) == start and len(game.trace) == notes:
        raise Contradiction("There is nothing for that to be done to at that point.")
    director.claimed.update(game.log[start:])
    director.end_action()


def _with_a_size(effect: Effect, director: Director) -> Effect:
    """What is made a creature, by nothing that was named, is of an unknown size and not 0/0."""
    if not isinstance(effect, Apply) or not isinstance(change := effect.effect, Affects):
        return effect
    is_animated = any(isinstance(it, SetTypes) and "creature" in it.types for it in change.parts)
    if not is_animated or any(isinstance(it, SetSize) for it in change.parts):
        return effect
    size = director.game.guess("what becomes a creature", "size", _SOME_AMOUNTS)
    return effect.but(effect=change.but(parts=(*change.parts, SetSize(size, size))))


def _comes_about(statement: Do, director: Director) -> bool:
    game, effect = director.game, statement.effect
    signs = [sign_of(part, doer) for doer, part in parts_of(effect, statement.who)]
    leaning = Wish("effect", effect)
    director.wishes.leanings.append(leaning)
    if all(signs) and not isinstance(effect, Affect):
        triggers = tuple(
            it for found in game.battlefield for it in walk(found.traits.abilities) if isinstance(it, Triggered)
        )
        in_combat = bool(counterparts(effect, triggers)) or any(
            sign and sign[0].kind in _RESULTS_OF_COMBAT for sign in signs
        )
        found = all(sign and _is_shown(*sign, effect, in_combat, director) for sign in signs)
    else:
        found = director.play_until(lambda: _has_resolved(statement, director), bool(statement.source))
    director.wishes.leanings.remove(leaning)
    return found


def _has_resolved(statement: Do, director: Director) -> bool:
    """An effect that leaves no event of its own is known by the text of what resolved."""
    resolved = seen(Pattern(Kind.RESOLVE, source=statement.source), director)
    return any(counterparts(statement.effect, event.object.effect) for event in resolved)


def _is_shown(pattern: Pattern, total: int | None, effect: Effect, in_combat: bool, director: Director) -> bool:
    if isinstance(effect, PayMana):
        total = mana_value(effect.mana)
    if isinstance(pattern.subject, Some) and isinstance(pattern.subject.least, int):
        total = total or pattern.subject.least
    patterns = (
        [pattern.but(subject=it) for it in pattern.subject.parts] if isinstance(pattern.subject, Both) else [pattern]
    )
    if not all(observe(it, director, in_combat) for it in patterns):
        if _is_prevented(pattern, director):
            return True
        _insist_no_miss(pattern, director)
        return False
    if total and not director.play_until(lambda: _share(seen(pattern, director), total), in_combat):
        raise Contradiction("Play brings that about, but not in the amount that you tell of.")
    director.claimed.update(_share(seen(pattern, director), total) if total else seen(pattern, director))
    return True


def _share(events: list[Event], total: int) -> list[Event]:
    """One event of that amount, or the first ones if they add up to it."""
    if one := next((event for event in events if event.amount == total), None):
        return [one]
    return next((events[:at] for at in range(len(events) + 1) if sum(it.amount for it in events[:at]) == total), [])


def _is_prevented(pattern: Pattern, director: Director) -> bool:
    """Players say that a thing is dealt damage where a shield counter, or the like, prevents it."""
    events = seen(pattern.but(kind=Kind.PREVENT), director) if pattern.kind is Kind.DAMAGE else []
    director.claimed.update(events)
    return bool(events)


def _insist_no_miss(pattern: Pattern, director: Director) -> None:
    for note in director.game.trace:
        if note.missed and matches(pattern, note.missed, director.context):
            raise Contradiction(f"That does not happen as you tell it. {note.text}")


@enact.register
def _(statement: Happens, director: Director) -> None:
    pattern = _as_meant(statement.pattern, director)
    parts = pattern.subject.parts if isinstance(pattern.subject, Both) else (pattern.subject,)
    each = [pattern.but(subject=part) for part in parts]
    is_early = _is_before_damage(statement, director)
    missing = [it for it in each if not (observe(it, director, not is_early) or await_it(it, director))]
    if all(_is_prevented(it, director) for it in missing):
        return
    director.strain += is_early is False and isinstance(statement, Inflicted)
    _insist_no_miss(pattern, director)
    if len(missing) < len(parts):
        raise Contradiction("That happens to only some of them.")
    if pattern.kind is Kind.TRIGGER and provoke(pattern.source, director):
        return
    director.strain += 1
    if pattern.kind is Kind.DAMAGE and _is_brought_to_blows(pattern, director):
        if observe(pattern, director) or _is_prevented(pattern, director):
            return
    if cause := _cause(statement, director):
        carry_out(cause, pattern.player, director)
    elif not any(matches(pattern, event, director.context) for event in director.game.log[director.seen :]):
        raise Contradiction(_UNCAUSED)


def _is_before_damage(statement: Happens, director: Director) -> bool | None:
    """What leaves the battlefield in a combat, but not through it, may do so before the damage or after.

    None where that is not open.
    """
    game = director.game
    is_leaving = statement.pattern.origin is Zone.BATTLEFIELD and Step.DAMAGE in game.upcoming
    if not (is_leaving and attackers(game) and may_go_through_combat(director)) or director.holding:
        return None
    return game.guess(f"what happens in the {game.step}", "comes before combat damage", (False, True))


def _as_meant(pattern: Pattern, director: Director) -> Pattern:
    """What has phased out "comes back" without entering (702.26d)."""
    if not pattern.subject or pattern != ENTERS.about(pattern.subject) or observe(pattern, director, False):
        return pattern
    is_phased_out = any(it.phased_out for it in objects_among(find(pattern.subject, director.context)))
    return Pattern(Kind.ACT, subject=pattern.subject, detail="phase in") if is_phased_out else pattern


def _cause(statement: Happens, director: Director) -> Effect | None:
    pattern = statement.pattern
    if pattern.kind is Kind.LOSE and pattern.player:
        return Lose()
    if pattern.kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE) and pattern.player and not pattern.tags:
        return (GainLife if pattern.kind is Kind.GAIN_LIFE else LoseLife)(_some_amount("the change of life", director))
    if not pattern.subject or pattern.provided:
        return None
    if pattern.kind is Kind.DAMAGE and not (pattern.source or pattern.tags):
        lethal = [_lethal_to(it) for it in find(pattern.subject, director.context) if isinstance(statement, Lethal)]
        return Damage(Something(), max(lethal) if lethal else _some_amount("the damage", director), pattern.subject)
    if pattern.kind is Kind.MOVE:
        zone = pattern.destination or director.game.guess("what leaves", "zone that it goes to", _WAYS_OUT)
        to = Destination(
            zone,
            controller=pattern.player or OwnerOf(CANDIDATE),
            tapped="tapped" in pattern.tags,
            counters=_counters_to_give(statement, director),
        )
        things: list[Ref] = [*entities_in(pattern.subject)] or [pattern.subject]
        zones = {getattr(it, "zone", None) for it in find(pattern.subject, director.context)}
        if pattern.origin and zones != {pattern.origin} or pattern.destination in zones:
            return None
        return Simultaneously(tuple(Move(it, to.but(transformed=_is_a_back_face(it, to, director))) for it in things))
    cause: Any = _CAUSES.get(pattern.kind)
    return cause and cause(pattern.subject)  # type: ignore[no-any-return]


def _lethal_to(thing: Thing) -> int:
    if isinstance(thing, Player):
        return thing.life
    return (
        thing.toughness - thing.damage
        if thing.is_a("creature")
        else thing.counters["loyalty"] + thing.counters["defense"]
    )


@enact.register
def _(statement: Lethal, director: Director) -> None:
    enact.dispatch(Happens)(statement, director)
    for hit in [it for it in director.game.log[director.seen :] if matches(statement.pattern, it, director.context)][
        -1:
    ]:
        is_there = isinstance(hit.subject, Player) or hit.object.exists
        if (
            is_there
            and hit.subject
            and _lethal_to(hit.subject) > 0
            and not (hit.source and hit.source.has("deathtouch"))
        ):
            raise Contradiction("The damage that is dealt is not lethal.")


def _some_amount(of: str, director: Director) -> int:
    return director.game.guess(of, "amount", _SOME_AMOUNTS)


def _counters_to_give(statement: Happens, director: Director) -> tuple[tuple[int, str], ...]:
    if not isinstance(statement, Arrives) or not statement.pattern.subject:
        return ()
    text = tuple(it.traits.abilities for it in objects(statement.pattern.subject, director.context))
    return () if any(isinstance(node, EnterWith) for node in walk(text)) else statement.counters


def _is_a_back_face(what: Ref, to: Destination, director: Director) -> bool:
    item = director.scenario.items[what.number] if isinstance(what, Entity) else None
    named = item and item.zone is Zone.HAND and to.zone is Zone.BATTLEFIELD and card_in(item.description)
    return bool(named and named.face)
