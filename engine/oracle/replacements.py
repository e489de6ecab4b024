"""The frame of a replacement effect, "if ... would ..., ... instead", and those on draws, life and moves (614).

A `prospect` is the event that is watched for, and a `consequence` what is done about it.
"""

from typing import Any, NamedTuple

from engine.grammar.durations import in_next_turn
from engine.grammar.happenings import by_player, event, provided
from engine.grammar.matcher import phrase
from engine.grammar.occasions import but_the_draw_for_turn
from engine.grammar.printed import printed
from engine.grammar.references import IT
from engine.model.amounts import Arithmetic, ThatMuch, times
from engine.model.conditions import And, Compare, Matches, TurnOf
from engine.model.continuous import FOREVER, Duration, Together, While
from engine.model.effects.flow import NOTHING, Apply, As, Delay, If, May, Reflexive, Repeat, sequence, steps_of
from engine.model.effects.life import GainLife, LoseLife
from engine.model.effects.zones import Destination, Mill, Move
from engine.model.events import LEAVES, CausedBy, Kind, Pattern
from engine.model.filters import CARD, PLAYER
from engine.model.node import map_children, walk
from engine.model.references import ACTOR, SUBJECT, THIS, YOU, All, Pronoun, Role, Some
from engine.model.replacements import (
    AsSpell,
    Divert,
    Instead,
    Outcome,
    PartOf,
    Prevent,
    Prevented,
    Regeneration,
    Replacement,
    Rescale,
    Skip,
    SkipDraw,
)
from engine.model.steps import Step
from engine.model.terms import Ability, Amount, Condition, Continuous, Effect, Ref
from engine.model.zones import Zone

_CHANGES_OF_LIFE = {Kind.GAIN_LIFE: GainLife, Kind.LOSE_LIFE: LoseLife}
_SOME_PREVENTED = Compare(Prevented(), ">=", 1)
_ONE_CARD_AN_EVENT = (Kind.DRAW, Kind.MILL, Kind.DISCARD)


class Prospect(NamedTuple):
    pattern: Pattern
    condition: Condition | None = None
    duration: Duration | None = None


class Consequence(NamedTuple):
    """`kind` is the only kind of event that the words can be said of, if there is one."""

    outcome: Outcome
    optional: bool = False
    kind: Kind | None = None


def _instead(effect: Effect) -> Consequence | None:
    """What is only offered leaves the event alone if it is turned down."""
    if isinstance(effect, As) and isinstance(effect.effect, May):
        return None
    return Consequence(Instead(effect.effect), True) if isinstance(effect, May) else Consequence(Instead(effect))


def _is_the_same(what: Ref, pattern: Pattern) -> bool:
    return isinstance(what, Pronoun) or what == pattern.subject == THIS


def _refined(pattern: Pattern, effect: Effect) -> Outcome | None:
    """ "Exile it instead" changes where the same object goes, so that it has still been sacrificed or discarded."""
    first, *rest = steps_of(effect)
    if pattern.kind is Kind.MOVE and isinstance(first, Move) and _is_the_same(first.what, pattern):
        return Divert(first.to, sequence(*rest) if rest else None)
    by_them = isinstance(effect, As) and isinstance(effect.who, Pronoun)
    own = effect.effect if isinstance(effect, As) and by_them else effect
    if (by_them or pattern.player == YOU) and isinstance(own, _CHANGES_OF_LIFE.get(pattern.kind, ())):
        return Rescale(own.amount)  # type: ignore[attr-defined]
    if pattern.together and pattern.kind in _ONE_CARD_AN_EVENT and own != Mill(times(2, ThatMuch())):
        return None
    return Instead(effect)


def _replacing(prospect: Prospect, consequence: Consequence, once: bool = False) -> Continuous | None:
    pattern, outcome = prospect.pattern, consequence.outcome
    refined = _refined(pattern, outcome.effect) if isinstance(outcome, Instead) else outcome
    if refined is None or consequence.kind not in (None, pattern.kind):
        return None
    if isinstance(pattern.subject, Pronoun) and pattern.subject.filter.noun == "spell":
        pattern = pattern.but(subject=AsSpell(Pronoun(CARD)))
    effect = Replacement(pattern, refined, consequence.optional, once)
    return While(prospect.condition, effect, trailing=True) if prospect.condition else effect


def _standing(prospect: Prospect, consequence: Consequence) -> Continuous | None:
    return None if prospect.duration else _replacing(prospect, consequence)


def _started(opening: str, prospect: Prospect, consequence: Consequence) -> Effect | None:
    """One with no duration must be about some particular thing, and lasts as long as that does."""
    effect = _replacing(prospect, consequence, once=opening == "the next time")
    is_bounded = prospect.duration or isinstance(prospect.pattern.subject, Pronoun)
    return Apply(effect, prospect.duration or FOREVER) if effect and is_bounded else None


def _provided(prospect: Prospect, condition: Condition) -> Prospect | None:
    return None if prospect.condition else prospect._replace(condition=condition)


def _continued(tree: Any, more: Effect) -> Any:
    """The tree with one more instruction as part of its replacement effect, if it has just one (615.5)."""

    def joined(part: Any) -> Any:
        if isinstance(part, Instead):
            return Instead(sequence(part.effect, more))
        if isinstance(part, Prevent | Divert):
            return part.but(rider=sequence(part.rider or NOTHING, more))
        return part if isinstance(part, Ability) else map_children(part, joined)

    outcomes = [node for node in walk(tree, (Ability, Outcome)) if isinstance(node, Outcome)]
    return joined(tree) if len(outcomes) == 1 and isinstance(outcomes[0], Instead | Prevent | Divert) else None


def _riding(before: Effect, rider: Effect) -> Effect | None:
    """A sentence about the damage prevented happens as it is prevented, not as the spell resolves."""
    *earlier, last = steps_of(before)
    shield = _continued(last, rider) if Prevented() in walk(rider, Ability) else None
    return shield and sequence(*earlier, shield)


def _discarded_elsewhere(discard: Pattern, optional: str | None, to: Destination) -> Continuous | None:
    """It is still discarded."""
    moved = Pattern(Kind.MOVE, subject=discard.subject, destination=Zone.GRAVEYARD, provided=PartOf(discard))
    return Replacement(moved, Divert(to), bool(optional)) if discard.kind is Kind.DISCARD else None


def halved(way: str) -> Amount:
    return Arithmetic(ThatMuch(), "/ up" if way == "up" else "/ down", 2)


def skipping(who: Ref, step: Step | None, once: bool = False) -> Continuous:
    """614.10. With no step it is the whole turn."""
    skip = Skip("combat phase") if step is Step.BEGIN_COMBAT else Skip() if step else Skip("turn")
    return Replacement(by_player(Kind.BEGIN, player=who, detail=step or Step.UNTAP), skip, once=once)


def _back_later(before: Effect, later: Effect) -> Effect | None:
    """What is exiled in the place of dying is "it" for a delayed return, which is set up as it is exiled."""
    *earlier, last = steps_of(before)
    is_return = isinstance(later, Delay) and isinstance(later.effect, Move) and later.effect.what == IT
    diverting = _continued(last, later) if is_return and any(isinstance(it, Divert) for it in walk(last)) else None
    return diverting and sequence(*earlier, diverting)


def _in_either_case(first: Pattern, second: Pattern, consequence: Consequence) -> Continuous | None:
    parts = [_replacing(Prospect(pattern), consequence) for pattern in (first, second)]
    return Together(tuple(filter(None, parts))) if all(parts) else None


phrase("would", "{subject} would {happening}", event)
phrase(
    "would",
    "{subject} would be destroyed as the result of a effect",
    lambda what: Pattern(Kind.DESTROY, subject=what, tags=("effect",)),
)
phrase(
    "would",
    "{player} would begin a extra turn",
    lambda who: by_player(Kind.BEGIN, player=who, detail=Step.UNTAP, tags=("extra",)),
)
phrase(
    "would",
    "{player} would draw a card except the first one (you|they) draw in each of (your|their) draw steps",
    lambda who: but_the_draw_for_turn().about(who),
)
phrase("prospect", "{would}", Prospect)
phrase("prospect", "{would} {duration}", lambda pattern, duration: Prospect(pattern, duration=duration))
phrase("prospect", "{prospect} (while|and) {condition}", _provided)
phrase("prospect", "{prospect} during your turn", lambda prospect: _provided(prospect, TurnOf(YOU)), cost=1)

phrase("consequence", "{clauses} instead [of putting (it|them) anywhere else]", _instead)
phrase("consequence", "instead {sentence}", _instead, cost=-1)
phrase("consequence", "instead {clause} and {clauses}", lambda *steps: _instead(sequence(*steps)), cost=-1)
phrase("consequence", "you may instead {biddings}", lambda effect: _instead(May(effect)))
phrase("consequence", "regenerate (it|that creature)", Consequence(Regeneration(), kind=Kind.DESTROY))
phrase("rule_change", "if {prospect} , {consequence}", _standing)
phrase("clause", "<if|each time|the next time> {prospect} , {consequence}", _started)

phrase(
    "rule_change",
    "if {event} , [<you may>] put it {destination} instead of putting it into your graveyard",
    _discarded_elsewhere,
)

phrase(
    "rule_change",
    "if a effect cause {player} to {happening} , discard it , but <you may> put it {destination} "
    "instead of into your graveyard",
    lambda who, discard, *how: _discarded_elsewhere(provided(discard.about(who), CausedBy(All(PLAYER))), *how),
)

phrase("life", "that much life plus {numeral}", lambda more: Arithmetic(ThatMuch(), "+", more))
phrase("life", "no life", 0)

phrase("quantity", "the [amount of] damage prevented this way", Prevented(), cost=-1)
phrase("each", "1 damage prevented this way", Prevented(), cost=-1)
phrase("rider", "{sentence}")
phrase("rider", "when damage be prevented this way , {sentence}", lambda then: If(_SOME_PREVENTED, Reflexive(then)))
phrase("rider", "for each 1 damage prevented this way , {sentence}", lambda effect: Repeat(effect, Prevented()))
phrase("rider", "if damage be prevented this way , {sentence}", lambda then: If(_SOME_PREVENTED, then))
phrase("instructions", "{instructions} {rider} .", _riding, cost=-1)
phrase(
    "rider",
    "if damage from a {filter} be prevented this way , {sentence}",
    lambda such, then: If(And((_SOME_PREVENTED, Matches(Role("source"), such))), then),
)
phrase("riders", "{rider} .")
phrase("riders", "{instructions}", cost=-1)
phrase("statics", "{statics} {riders}", _continued, cost=7)

phrase("action", "skip that draw", SkipDraw())
phrase("consequence", "that player skip that turn instead", Consequence(Skip("turn"), kind=Kind.BEGIN))
phrase("skipped", "untap step", Step.UNTAP)
phrase("skipped", "upkeep step", Step.UPKEEP)
phrase("skipped", "draw step", Step.DRAW)
phrase("skipped", "combat phase", Step.BEGIN_COMBAT)
phrase("continuous", "skip your {skipped}", lambda step: skipping(YOU, step))
phrase("predicate", "skip (your|their) {skipped}", lambda step: (skipping(SUBJECT, step),))
phrase("action", "skip (your|their) next (turn|{skipped})", lambda step: Apply(skipping(ACTOR, step, True), FOREVER))
phrase(
    "action",
    "skip (your|their) next {numeral} turns",
    lambda count: Repeat(Apply(skipping(ACTOR, None, True), FOREVER), count),
)
phrase(
    "action",
    "skip all combat phases of their next turn",
    Apply(skipping(ACTOR, Step.BEGIN_COMBAT), in_next_turn(ACTOR)),
)
printed("instructions", "{instructions} {clause} .", _back_later, cost=-1)
printed("rule_change", "if {would} or {would} , {consequence}", _in_either_case)
printed(
    "would",
    "a {filter} not on the battlefield would {happening}",
    lambda cards, move: (it := event(Some(cards), move)) and it.but(unless=LEAVES),
)
