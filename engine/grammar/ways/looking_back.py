"""Binding what looks back at the ability's own earlier words: "this way", "the chosen player", "the difference"."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.ways.references import handle
from engine.grammar.ways.that_much import note_condition
from engine.model.amounts import Arithmetic, Count, Difference, Extreme, History
from engine.model.conditions import Compare, Matches, Quantified
from engine.model.effects.flow import Apply, Choose, Noted
from engine.model.effects.life import Damage, GainLife, LoseLife
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Discard, Mill, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.history import AsAnnounced, CauseAmount, Involved, WornBy
from engine.model.node import walk
from engine.model.references import CANDIDATE, All, Candidate, ChosenPlayer, Done, Examined, Role, Some, is_player
from engine.model.terms import Amount, Condition, Effect, Filter, Ref

_THE_DAMAGE = History(Pattern(Kind.DAMAGE), "this way", total=True)
_VERBS: dict[Kind, type[Effect]] = {
    Kind.DAMAGE: Damage,
    Kind.DISCARD: Discard,
    Kind.GAIN_LIFE: GainLife,
    Kind.LOSE_LIFE: LoseLife,
    Kind.MILL: Mill,
    Kind.SACRIFICE: Sacrifice,
}


def _has_done(binder: Binder, kind: Kind) -> bool:
    return any(isinstance(effect, _VERBS[kind]) for effect in binder.effects)


def _is_the_trigger_event(binder: Binder, pattern: Pattern) -> bool:
    """After "whenever you discard one or more cards", those are the "cards discarded this way"."""
    kind = pattern.kind
    return pattern == Pattern(kind) and binder.causes == {kind} and kind in _VERBS and not _has_done(binder, kind)


def _looking_back(binder: Binder, node: History | Involved) -> Any:
    """ "This way" needs an instruction that is over. After "you may cast it this turn", it speaks of the future."""
    if node == _THE_DAMAGE and binder.causes == {Kind.DAMAGE} and not _has_done(binder, Kind.DAMAGE):
        return CauseAmount(Kind.DAMAGE)
    if node.period == "this way":
        if isinstance(node, Involved) and _is_the_trigger_event(binder, node.pattern):
            return Role(node.role)
        if node.pattern.kind in (Kind.CAST, Kind.PLAY):
            done = any(isinstance(effect, Cast) for effect in binder.effects)
        else:
            acted = any(not isinstance(effect, Apply) for effect in binder.effects)
            done = binder.is_spell or acted or any(isinstance(it.ref, Done | Noted) for it in binder.mentioned)
        if not done or node.pattern.kind in binder.causes & _VERBS.keys() and not _has_done(binder, node.pattern.kind):
            raise Unbound
    with binder.passing():
        return binder.parts(node)


def _chosen_player(binder: Binder, ref: ChosenPlayer) -> Ref:
    chosen = [it.what for it in binder.effects if isinstance(it, Choose) and is_player(it.what)]
    bound = handle(chosen[-1]) if chosen else ref
    binder.mention(bound, PLAYER)
    return bound


def _stands_alone(binder: Binder, description: Filter) -> bool:
    return not binder.depth and Examined() not in walk(description)


def _comparison(binder: Binder, condition: Compare | Quantified) -> Condition:
    bound: Condition = (
        WAYS[Matches](binder, condition) if isinstance(condition, Quantified) else binder.parts(condition)
    )
    binder.compared = bound
    note_condition(binder, bound)
    match bound:
        case Compare(Count(All(words) as counted), "==" | ">=" as how, least) if least and _stands_alone(binder, words):
            binder.mentioned.insert(
                0, Antecedent(counted, words.but(plural=(how, least) != ("==", 1)), in_passing=True)
            )
    return bound


def _difference(binder: Binder, _: Difference) -> Amount:
    match binder.compared:
        case Compare(left, "<" | ">", right) if CANDIDATE not in walk((left, right), Filter):
            return Arithmetic(left, "apart", right)
        case Quantified(who, Compare(left, "<" | ">", right)) if not isinstance(who, Some | All | Candidate):
            return Extreme("greatest", handle(who), Arithmetic(left, "apart", right))
    raise Unbound


def _cause_amount(binder: Binder, amount: CauseAmount) -> Amount:
    """Only the trigger's event can be meant, so long as the ability has done nothing of the kind itself."""
    if binder.causes != {amount.kind} or _has_done(binder, amount.kind):
        raise Unbound
    return amount


def _as_announced(binder: Binder, node: AsAnnounced) -> Any:
    """Its costs are what a spell has done by then."""
    with binder.where(is_spell=binder.is_spell or node.of_a_spell), binder.passing():
        return binder.parts(node)


def _worn_by(binder: Binder, ref: WornBy) -> Ref:
    """It is said of what has gone, which in a trigger is its subject."""
    with binder.where(setting=Setting(favored=Role("subject"))), binder.passing():
        bound: Ref = binder.parts(ref)
    return bound


WAYS.update({History: _looking_back, Involved: _looking_back, CauseAmount: _cause_amount, AsAnnounced: _as_announced})
WAYS.update({ChosenPlayer: _chosen_player, Compare: _comparison, Quantified: _comparison, Difference: _difference})
WAYS[WornBy] = _worn_by
