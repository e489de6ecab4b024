"""What the story says is done. It is looked for in play first, and else comes from a source that nobody named."""

from engine.game.events import Event
from engine.game.meanings import objects
from engine.game.pipeline import happen
from engine.game.priority import empty_the_stack
from engine.model.abilities import Static, Triggered
from engine.model.amounts import ThatMuch
from engine.model.conditions import Compare
from engine.model.continuous import FOREVER, Affects
from engine.model.effects.counters import RemoveCounters
from engine.model.effects.flow import Apply
from engine.model.effects.keyword_actions import Act
from engine.model.effects.life import Damage, PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.stack import CopySpell, Counter
from engine.model.effects.zones import Destroy, Move, Search
from engine.model.events import MEASURED, Kind, Pattern
from engine.model.mana import mana_value
from engine.model.node import walk
from engine.model.references import Both, Some
from engine.model.rule_changes import AdditionalCost
from engine.model.rules import Rule
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.ruling.acts.causing import UNCAUSED, carry_out, is_brought_to_blows
from engine.ruling.acts.observing import (
    insist_no_miss,
    is_prevented,
    observe,
    on_the_stack,
    seen,
)
from engine.ruling.acts.provoking import provoke
from engine.ruling.acts.responding import may_respond
from engine.ruling.acts.untimed import Moment, is_in_the_making, moment_of, precede_a_told_resolution
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.developments import Anew, Later
from engine.scenario.statements import (
    Action,
    After,
    Afterwards,
    Concede,
    Do,
    Resolving,
    Then,
    Wish,
)
from engine.scenario.told_effects import Affect, counterparts, parts_of, sign_of

_RESULTS_OF_COMBAT = (Kind.DAMAGE, Kind.GAIN_LIFE, Kind.LOSE_LIFE, Kind.REMOVE_COUNTERS)


@enact.register
def _(statement: Concede, director: Director) -> None:
    director.timing = None if isinstance(director.timing, Then) else director.timing
    director.holding |= moment_of(statement.who, director, False) is Moment.IN_RESPONSE
    director.begin_action()
    player = director.player(statement.who)
    happen(director.game, [Event(Kind.LOSE, player=player, why=f"{player} concedes", rules=(Rule.CONCEDE,))])
    director.end_action()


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
    is_apart = director.holding or isinstance(director.timing, Afterwards | After | Later)
    is_open = not (statement.source or is_resolving or is_apart)
    if is_open and _is_taken_as_a_result(statement, director):
        return
    if is_open and not is_in_the_making(effect, director):
        is_apart = precede_a_told_resolution(director)
    if not statement.source and not is_resolving and may_respond(statement, director):
        is_apart = True
    is_apart &= not _is_done_already(statement, director)
    if (statement.source or not is_apart) and _comes_about(statement, director):
        return
    if _is_a_standing_effect(effect, director):
        return
    if statement.source and provoke(statement.source, director, effect) and _comes_about(statement, director):
        return
    if isinstance(effect, Damage) and statement.source and _is_struck(statement, effect, director):
        return
    is_a_cards = statement.source or is_resolving or not is_apart and _is_what_a_spell_was_for(effect, director)
    if is_a_cards or isinstance(effect, PayMana | Search):
        raise Contradiction(UNCAUSED)
    director.strain += not is_apart
    carry_out(effect, statement.who, director)


def _is_taken_as_a_result(statement: Do, director: Director) -> bool:
    """In "they Shock it and it is destroyed", that is no response, though Shock says nothing of destroying."""
    game = director.game
    is_a_fate = isinstance(statement.effect, Move | Destroy | RemoveCounters) and bool(game.stack)
    if not is_a_fate or counterparts(statement.effect, tuple(it.effect for it in game.stack)):
        return False
    if not game.guess(f"what is told after {game.stack[-1]}", "comes of it", (True, False)):
        director.strain += not director.trying
        return False
    if not _comes_about(statement, director):
        raise Contradiction(UNCAUSED)
    return True


def _is_what_a_spell_was_for(effect: Effect, director: Director) -> bool:
    """It is told as the doing of the spell just cast, which has not done it."""
    steering = (wish.source for wish in director.wishes.leanings if wish.source and wish.value == effect)
    return any(
        not event.object.ability
        for source in steering
        for event in seen(Pattern(Kind.RESOLVE, source=source), director)
    )


def _signs(statement: Do) -> list[tuple[Pattern, int | None] | None]:
    """Life that is lost to damage has not been paid."""
    signs = [sign_of(part, doer) for doer, part in parts_of(statement.effect, statement.who)]
    unpaid = Pattern(Kind.LOSE_LIFE, within=Kind.DAMAGE) if isinstance(statement.effect, PayLife) else None
    return [(sign[0].but(unless=unpaid), sign[1]) if sign and unpaid else sign for sign in signs]


def _is_done_already(statement: Do, director: Director) -> bool:
    """In "it resolves and I gain 3 life", just that has been done by what resolved."""
    signs = _signs(statement)
    if not all(signs):
        return _has_resolved(statement, director)
    found = [(seen(sign[0], director), sign[1]) for sign in signs if sign]
    return all(events and _comes_to(total, events) for events, total in found)


def _comes_to(total: int | None, events: list[Event]) -> bool:
    amounts = [event.amount for event in events]
    return total in (None, sum(amounts)) or events[0].kind in MEASURED and total in amounts


def _is_a_standing_effect(effect: Effect, director: Director) -> bool:
    """ "I have an anthem, so it gets +1/+1" tells of what a static ability does."""
    if not isinstance(effect, Apply) or not isinstance(change := effect.effect, Affects):
        return False
    game, things = director.game, objects(change.what, director.context)
    sources = {row.source for row in game.view.rows if row.target in things and row.source.exists}
    statics = tuple(it for source in sources for it in source.traits.abilities if isinstance(it, Static))
    if not statics or not counterparts(effect, statics):
        return False
    return effect.duration == FOREVER or game.guess("that effect", "is the one of a static ability", (True, False))


def _is_paid_later(director: Director) -> bool:
    """In "can I attack if I pay 2?", the payment is part of what is still to be done."""
    is_idle = not (director.game.stack or director.game.log)
    return is_idle and any(isinstance(it, Action) for it in walk(tuple(director.rest)))


def _is_struck(statement: Do, damage: Damage, director: Director) -> bool:
    director.strain += 1
    hit = Pattern(Kind.DAMAGE, source=damage.source, subject=damage.to)
    is_fought = is_brought_to_blows(hit, director)
    if is_fought is False:
        carry_out(damage, None, director)
    return is_fought is False or bool(is_fought) and _comes_about(statement, director)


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
        raise Contradiction(UNCAUSED)
    else:
        director.holding = True
        carry_out(statement.effect, statement.who, director)


def _comes_about(statement: Do, director: Director) -> bool:
    game, effect = director.game, statement.effect
    signs = _signs(statement)
    leaning = Wish("effect", effect)
    director.wishes.leanings.append(leaning)
    if all(signs) and not isinstance(effect, Affect):
        triggers = tuple(
            it for found in game.battlefield for it in walk(found.traits.abilities) if isinstance(it, Triggered)
        )
        in_combat = (
            bool(counterparts(effect, triggers))
            and not _is_a_flicker(effect)
            or any(sign and sign[0].kind in _RESULTS_OF_COMBAT for sign in signs)
        )
        moment = moment_of(None, director, in_combat and not statement.source)
        in_combat &= moment is not Moment.BEFORE_DAMAGE
        found = all(sign and _is_shown(*sign, effect, in_combat, director) for sign in signs)
        director.strain += moment is Moment.IN_DUE_COURSE and not found
    else:
        found = director.play_until(lambda: _has_resolved(statement, director), bool(statement.source))
    director.wishes.leanings.remove(leaning)
    return found


def _is_a_flicker(effect: Effect) -> bool:
    """A Siege that is defeated is exiled and comes back too, but nobody calls that one."""
    return sum(isinstance(part, Move) for _, part in parts_of(effect)) > 1


def _has_resolved(statement: Do, director: Director) -> bool:
    """An effect that leaves no event of its own is known by the text of what resolved."""
    act = statement.effect if isinstance(statement.effect, Act) and not statement.source else None
    if act and act.what and seen(Pattern(Kind.ACT, subject=act.what, detail=act.name), director):
        return True
    resolved = seen(Pattern(Kind.RESOLVE, source=statement.source), director)
    is_able = any(counterparts(statement.effect, event.object.effect) for event in resolved)
    return is_able and not _is_untouched(statement.effect, director)


def _is_untouched(effect: Effect, director: Director) -> bool:
    """A permanent that is said to be changed is there, and no effect at all applies to it."""
    change = effect.effect if isinstance(effect, Apply) else None
    things = objects(change.what, director.context) if isinstance(change, Affects) else []
    changed = {row.target for row in director.game.view.rows}
    return bool(things) and all(it.zone is Zone.BATTLEFIELD and it.exists and it not in changed for it in things)


def _is_shown(pattern: Pattern, total: int | None, effect: Effect, in_combat: bool, director: Director) -> bool:
    if isinstance(effect, PayMana):
        total = mana_value(effect.mana)
        if _is_part_of_a_casting_cost(pattern, total, director):
            return True
    if isinstance(pattern.subject, Some) and isinstance(pattern.subject.least, int):
        total = total or pattern.subject.least
    patterns = (
        [pattern.but(subject=it) for it in pattern.subject.parts] if isinstance(pattern.subject, Both) else [pattern]
    )
    if not all(observe(it, director, in_combat) for it in patterns):
        if is_prevented(pattern, director):
            return True
        insist_no_miss(pattern, director)
        return False
    if total and not director.play_until(lambda: _share(seen(pattern, director), total), in_combat):
        # No other moment may be tried for it, but another guess at an unknown amount may.
        is_guessed = any(it.choice.topic not in ("moment", "owner") for it in director.wishes.turnings)
        raise (Contradiction if is_guessed else NoGrounds)(
            "Play brings that about, but not in the amount that you tell of."
        )
    director.claimed.update(_share(seen(pattern, director), total) if total else seen(pattern, director))
    return True


def _is_part_of_a_casting_cost(paying: Pattern, amount: int, director: Director) -> bool:
    """The spell just cast has an additional cost of that much, and that much was paid on top of its mana cost."""
    spell = director.last_played
    if not spell or not any(isinstance(it, AdditionalCost) for it in walk(spell.base.abilities)):
        return False
    return any(it.amount == spell.base.mana_value + amount for it in seen(paying, director))


def _share(events: list[Event], total: int) -> list[Event]:
    """One event of that amount, or the first ones if they add up to it."""
    if one := next((event for event in events if event.amount == total), None):
        return [one]
    return next((events[:at] for at in range(len(events) + 1) if sum(it.amount for it in events[:at]) == total), [])


@enact.register
def _(statement: Anew, director: Director) -> None:
    game = director.game
    is_open = not director.holding and bool(game.stack or game.log[director.seen :])
    if is_open and game.guess(f"what you tell of ({len(game.log)})", "is besides what the cards do", (False, True)):
        empty_the_stack(game)
        director.seen = len(game.log)
        director.rest.insert(0, Afterwards())
