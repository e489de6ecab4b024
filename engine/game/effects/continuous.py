"""Starting a continuous effect (611.2)."""

from collections.abc import Iterator
from typing import Any

from engine.game.changes import settled
from engine.game.combatants import notice_changes
from engine.game.context import Context, These
from engine.game.division import shares
from engine.game.effect_words import beginning
from engine.game.lasting import Delayed, Lasting
from engine.game.meanings import find, holds, perform, present, value
from engine.game.objects import Player, objects_among
from engine.game.pieces import pieces
from engine.game.pipeline import happen
from engine.game.prevention import IsSource
from engine.game.stops import NotSimulated
from engine.model.amounts import Fixed
from engine.model.conditions import Matches
from engine.model.continuous import FOREVER, THIS_TURN, Affects, Change, Duration, Together, While
from engine.model.effects.flow import Apply, Noted
from engine.model.events import LEAVES, Kind, Pattern
from engine.model.filters import Among, AnyOf
from engine.model.node import map_children, substitute, walk
from engine.model.references import (
    SUBJECT,
    THIS,
    YOU,
    All,
    Both,
    Done,
    Every,
    Host,
    Role,
    Same,
    Some,
    Target,
    This,
    Within,
)
from engine.model.replacements import AsSpell, DivideShield, Picked, Prevent, Redirect, Replacement, is_shield
from engine.model.rule_changes import Permit, UponNextSpell
from engine.model.rules import Rule
from engine.model.terms import Ability, Continuous, Filter, Ref
from engine.model.zones import Zone

_PARTICULAR = (Target, Same, Every, Noted, Role, Done, This, Within, Host)


@perform.register
def _(effect: Apply, context: Context) -> None:
    game, source = context.game, context.source
    locked = _locked(effect.effect, context)
    # Later instructions must not change what the effect's words stand for.
    own = context.apart()
    stamp = game.tick()
    for part, duration in _timed(locked, effect.duration, own):
        if duration.starts:
            later = Apply(part, duration.but(starts=None))
            game.delayed.append(Delayed((duration.starts,), later, own, None, game.turn, immediate=True))
            continue
        if _is_over_already(duration, own):
            text = f"The duration of {source}'s effect is over already, so it never starts."
            game.note(text, Rule.DURATION_OVER, about=[source])
            continue
        game.lasting += [Lasting(shield, own, duration, stamp, game.turn) for shield in _shields(part, own)]
        _tell(part, duration, own)
    game.changed()
    happen(game, notice_changes(game))


@perform.register
def _(effect: UponNextSpell, context: Context) -> None:
    game, spell = context.game, AsSpell(Role("subject"))
    cast = Pattern(Kind.MOVE, player=YOU, destination=Zone.STACK, provided=Matches(spell, effect.spell))
    later = Apply(Affects(spell, effect.parts), FOREVER)
    game.delayed.append(Delayed((cast,), later, context, THIS_TURN, game.turn, immediate=True, once=True))


@perform.register
def _(effect: DivideShield, context: Context) -> None:
    for thing, share in shares(effect, context).items():
        shield = Replacement(Pattern(Kind.DAMAGE, subject=These((thing,))), Prevent(share, shield=True))
        perform(Apply(shield, THIS_TURN), context)


def _is_over_already(duration: Duration, context: Context) -> bool:
    """611.2b. What is to last until its source leaves is over if the source has left."""
    if duration.until == LEAVES.about(THIS) and not context.source.exists:
        return True
    return duration.lasting is not None and not holds(duration.lasting, context)


def _tell(effect: Continuous, duration: Duration, context: Context) -> None:
    things = [thing for node in walk(effect) if isinstance(node, These) for thing in node.things]
    affected = [thing for it in pieces(effect)[0] if isinstance(it.what, These) for thing in it.what.things]
    text = beginning(effect, duration, context.source)
    context.game.note(text, Rule.LOCKED_IN if affected else Rule.LASTING_EFFECT, about=[context.source, *things])


def _locked(effect: Continuous, context: Context) -> Continuous:
    """611.2c: what has its characteristics changed is settled now. A change to the rules covers newcomers too."""
    if isinstance(effect, Together):
        return Together(tuple(_locked(part, context) for part in effect.parts))
    if isinstance(effect, While):
        return effect.but(effect=_locked(effect.effect, context))
    if not isinstance(effect, Affects):
        return _locked_rule(effect, context)
    is_of_phasing = any(isinstance(it, Pattern) and it.detail == "phase in" for it in walk(effect.parts, Ability))
    these = These(tuple((find if is_of_phasing else present)(effect.what, context)))
    rules = tuple(_locked_rule(part, context) for part in effect.parts if not isinstance(part, Change))
    changes = [part for part in effect.parts if isinstance(part, Change)]
    each = {thing: tuple(settled(it, context.but(candidate=thing)) for it in changes) for thing in these.things}
    groups = [Affects(These(tuple(it for it in each if each[it] == own)), own) for own in dict.fromkeys(each.values())]
    return Together((*groups, Affects(effect.what if _is_open(effect.what) else these, rules)))


def _is_open(what: Ref) -> bool:
    """Whether the words describe a kind of thing, rather than each of some that were singled out."""
    if isinstance(what, Both):
        return any(map(_is_open, what.parts))
    return isinstance(what, All) and not any(isinstance(test, Among) for test in what.filter.tests)


def _locked_rule(effect: Continuous, context: Context) -> Continuous:
    """608.2h: the particular things that it is about, and any X, are worked out once."""
    for amount in walk(effect, Ability):
        if isinstance(amount, Fixed):
            value(amount, context)
    if (
        isinstance(effect, Replacement)
        and isinstance(shield := effect.outcome, Prevent | Redirect)
        and is_shield(shield)
    ):
        effect = effect.but(outcome=shield.but(amount=value(shield.amount or 0, context)))
    locked: Continuous = map_children(effect, lambda part: _pinned(part, context, isinstance(effect, Permit)))
    return locked


def _pinned(tree: Any, context: Context, must_exist: bool = False) -> Any:
    """A source that has left may still deal damage, so it is kept unless it `must_exist`."""
    if isinstance(tree, Picked):
        chosen = [Filter("anything", (IsSource(it),)) for it in objects_among(find(tree, context))]
        return Some(tree.filter.that(AnyOf(tuple(chosen))))
    if isinstance(tree, _PARTICULAR):
        found = present(tree, context) if must_exist else find(tree, context)
        return These(tuple(it if isinstance(it, Player) else context.follow(it) for it in found))
    if isinstance(tree, Some | All) and must_exist and not _is_open(All(tree.filter)):
        return These(tuple(present(All(tree.filter), context)))
    if isinstance(tree, Pattern | Both | AsSpell | tuple):
        return map_children(tree, lambda part: _pinned(part, context, must_exist))
    return tree


def _shields(effect: Continuous, context: Context) -> list[Continuous]:
    """615.11: "the next 1 damage to each creature" is a shield for each."""
    if isinstance(effect, Replacement) and is_shield(effect.outcome):
        pattern = effect.pattern
        if pattern.subject and not isinstance(pattern.subject, Some):
            return [effect.but(pattern=pattern.but(subject=These((it,)))) for it in present(pattern.subject, context)]
    return [effect]


def _timed(effect: Continuous, duration: Duration, context: Context) -> Iterator[tuple[Continuous, Duration]]:
    """The effect with its duration, or if that depends on the subject, the effect on each thing with its own."""
    if SUBJECT not in walk(duration):
        yield effect, duration
        return
    parts = [part for part in walk(effect, Affects) if isinstance(part, Affects)]
    if not parts:
        raise NotSimulated(f"I can't tell whose turn the effect of {context.source} waits for.")
    for part in parts:
        for thing in present(part.what, context) if part.parts else ():
            yield part.but(what=These((thing,))), substitute(duration, SUBJECT, These((thing,)))
