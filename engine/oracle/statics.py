"""Static abilities (604)."""

from engine.grammar.matcher import phrase
from engine.grammar.references import IT, both
from engine.model.abilities import Static
from engine.model.amounts import Arithmetic
from engine.model.conditions import During, Not, Paid, TurnOf
from engine.model.continuous import Affects, SetColors, SetController, SetSize, SetTypes, Together, While
from engine.model.effects.flow import Apply, Reflexive, Where
from engine.model.events import Kind, Pattern
from engine.model.node import substitute, walk
from engine.model.references import SUBJECT, THIS, YOU, Some, Target, is_player
from engine.model.replacements import Picked
from engine.model.rule_changes import Allow, RuleChange
from engine.model.steps import COMBAT
from engine.model.terms import Ability, Amount, Condition, Continuous, Ref
from engine.model.types import SUBTYPES
from engine.oracle.placement import placed

_OF_CREATURES = (Kind.ATTACK, Kind.BLOCK)


def _static(effect: Continuous) -> tuple[Ability, ...] | None:
    """113.3d: a static ability never targets."""
    if any(isinstance(node, Target | Picked) for node in walk(effect, (Ability, Reflexive))):
        return None
    return (placed(Static(effect, defining=_is_defining(effect))),)


def _is_defining(effect: Continuous) -> bool:
    """604.3a: it says outright what the object's own colors or subtypes are."""
    if not isinstance(effect, Affects) or effect.what != THIS:
        return False
    return all(isinstance(it, SetColors) or isinstance(it, SetTypes) and {*it.types} <= SUBTYPES for it in effect.parts)


def _affecting(what: Ref, parts: tuple[Continuous, ...]) -> Continuous | None:
    """Nobody chooses what a static ability is about, and only creatures attack or block."""
    acts = any(
        isinstance(it, RuleChange) and it.pattern.subject == SUBJECT and it.pattern.kind in _OF_CREATURES
        for it in parts
    )
    return None if isinstance(what, Some) or acts and is_player(what) else Affects(what, parts)


def _sized(whose: Ref, power: Amount | None, toughness: Amount | None) -> Continuous:
    return Affects(whose, (SetSize(power, toughness),))


def _defined(size: Affects) -> tuple[Ability, ...] | None:
    return (placed(Static(size, defining=True)),) if size.what == THIS else None


def _as_long_as(condition: Condition, effect: Continuous) -> Continuous:
    """A condition on what was paid names nothing for a pronoun to go back to, but it is about the object itself."""
    return While(condition, substitute(effect, IT, THIS) if isinstance(condition, Paid) else effect)


def _spared(effect: Continuous) -> Continuous:
    """702.16n"""
    return Together((effect, Allow(Pattern(Kind.ATTACH, subject=THIS), "own protection")))


def _otherwise(before: Continuous, alternative: Continuous) -> Continuous | None:
    return Together((before, While(Not(before.condition), alternative))) if isinstance(before, While) else None


def _likewise(before: Continuous, more: Ref) -> Continuous | None:
    return before.but(what=both(before.what, more)) if isinstance(before, Affects) else None


phrase("ability", "{statics}", _static)
phrase("static_sentences", "{static} .")
phrase("statics", "{static_sentences}")
phrase("statics", "{statics} {static_sentences}", lambda *parts: Together(parts))
phrase("statics", "{statics} otherwise , {continuous} .", _otherwise)
phrase("statics", "{statics} the same be true for {objects} .", _likewise)

phrase("statics", "{statics} this effect do not remove (this aura|~) .", _spared)

phrase("static", "{continuous}")
phrase("static", "(as long as|if) {condition} , {continuous}", _as_long_as)
phrase("static", "{continuous} (as long as|if) {condition}", lambda effect, condition: While(condition, effect, True))
phrase("static", "{continuous} unless {condition}", lambda effect, condition: While(Not(condition), effect, True))
phrase("static", "during {possessor} turn , {continuous}", lambda whose, effect: While(TurnOf(whose), effect))
phrase("continuous", "{continuous} during {possessor} turn", lambda it, whose: While(TurnOf(whose), it, True), cost=1)
phrase("continuous", "{continuous} during combat", lambda effect: While(During(COMBAT), effect), cost=1)
phrase("static", "during turns other than yours , {continuous}", lambda effect: While(Not(TurnOf(YOU)), effect))
phrase("static", "{static} , where x be {amount}", Where, cost=1)

phrase("continuous", "{objects} [each|also] {predicates}", _affecting)
phrase("continuous", "{rule_change}")
phrase("continuous", "{continuous} [,] and {continuous}", lambda *parts: Together(parts), cost=4)
phrase("continuous", "you control {object}", lambda what: Affects(what, (SetController(YOU),)))
phrase("continuous", "{own_size}", cost=1)

phrase("ability", "{own_size} .", _defined)
phrase("own_size", "{owner} power and toughness be each equal to {amount}", lambda it, n: _sized(it, n, n))
phrase("own_size", "{owner} power be equal to {amount}", lambda it, amount: _sized(it, amount, None))
phrase("own_size", "{owner} toughness be equal to {amount}", lambda it, amount: _sized(it, None, amount))
phrase("own_size", "{owner} power be equal to {amount} [,] and its toughness be equal to {amount}", _sized)
phrase(
    "own_size",
    "{owner} power be equal to {amount} and its toughness be equal to that number plus {number}",
    lambda it, amount, more: _sized(it, amount, Arithmetic(amount, "+", more)),
    cost=-1,
)

phrase("clause", "{duration} , {continuous}", lambda duration, effect: Apply(effect, duration), cost=6)
