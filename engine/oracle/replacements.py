"""Replacement and prevention effects (614, 615)."""

from engine.grammar.happenings import by_player, damage, event
from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.continuous import THIS_TURN, Together
from engine.model.effects.flow import Apply
from engine.model.effects.zones import Move
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.references import THIS, Pronoun, Some
from engine.model.replacements import (
    AsEnters,
    Divert,
    EnterAsCopy,
    EnterTapped,
    EnterWith,
    Instead,
    Outcome,
    Prevent,
    Replacement,
    Rescale,
)
from engine.model.terms import Amount, Continuous, Effect, Ref


def _instead(pattern: Pattern, effect: Effect) -> Continuous:
    """ "Exile it instead" changes where the same object goes, so that it has still been sacrificed or discarded."""
    if (
        pattern.kind is Kind.MOVE
        and isinstance(effect, Move)
        and (isinstance(effect.what, Pronoun) or effect.what == THIS)
    ):
        return Replacement(pattern, Divert(effect.to))
    return Replacement(pattern, Instead(effect))


def _entering(what: Ref, outcomes: tuple[Outcome, ...]) -> Continuous:
    parts = tuple(Replacement(ENTERS.about(what), outcome) for outcome in outcomes)
    return parts[0] if len(parts) == 1 else Together(parts)


def _shield(amount: Amount, to: Ref) -> Effect:
    return Apply(Replacement(Pattern(Kind.DAMAGE, subject=to), Prevent(amount, shield=True)), THIS_TURN)


phrase("would", "{subject} would {happening}", event)
phrase(
    "would", "[<combat|noncombat>] damage would be dealt to {subject}", lambda combat, to: damage(combat, subject=to)
)
phrase(
    "would",
    "{subject} would be destroyed as the result of a effect",
    lambda what: Pattern(Kind.DESTROY, subject=what, tags=("effect",)),
)
phrase("rule_change", "if {would} , {clauses} instead", _instead)
phrase("rule_change", "if {would} , instead {clauses}", _instead)
phrase(
    "rule_change",
    "if {would} , prevent that damage [and {biddings}]",
    lambda pattern, rider: Replacement(pattern, Prevent(rider=rider)) if pattern.kind is Kind.DAMAGE else None,
)
phrase(
    "rule_change",
    "if a effect would create one or more tokens under {possessor} control , it create {count} of those tokens instead",
    lambda whose, count: Replacement(by_player(Kind.CREATE, player=whose, tags=("effect",)), Rescale(count)),
)
phrase(
    "rule_change",
    "if a effect would put one or more counters on {object} , it put {count} of those counters on that permanent instead",
    lambda on, count: Replacement(Pattern(Kind.ADD_COUNTERS, subject=on, tags=("effect",)), Rescale(count)),
)

phrase("rule_change", "{objects} enter [the battlefield] {entrance}", _entering)
phrase("entrance", "tapped", (EnterTapped(),))
phrase("entrance", "with {count} [additional] {counter} on (it|them|him|her)", lambda *what: (EnterWith(*what),))
phrase(
    "entrance",
    "with {count} [additional] {counter} on (it|them|him|her) for each {each}",
    lambda count, kind, each: (EnterWith(times(count, each), kind),),
)
phrase("entrance", "{entrance} [and] {entrance}", lambda first, second: first + second)
phrase(
    "rule_change",
    "you may have {object} enter [the battlefield] as a copy of (any|a) {filter}",
    lambda what, noun: Replacement(ENTERS.about(what), EnterAsCopy(Some(noun)), optional=True),
)
phrase(
    "statics",
    "as {object} enter [the battlefield] , {instructions}",
    lambda what, effect: _entering(what, (AsEnters(effect),)),
)

phrase(
    "rule_change",
    "prevent all [<combat|noncombat>] damage that would be dealt [to {objects}] [by {objects}]",
    lambda combat, to, by: Replacement(damage(combat, subject=to, source=by), Prevent()),
)
phrase("action", "prevent the next {count} damage that would be dealt to {objects} this turn", _shield)
