"""Static abilities (604)."""

from engine.grammar.happenings import by_player
from engine.grammar.matcher import phrase
from engine.model.abilities import Static
from engine.model.conditions import Not, TurnOf
from engine.model.continuous import Affects, SetController, SetSize, Together, While
from engine.model.effects.flow import Where
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import THIS, YOU, Target
from engine.model.rule_changes import Allow, Cant
from engine.model.terms import Ability, Amount, Continuous, Ref
from engine.oracle.placement import placed


def _static(effect: Continuous) -> tuple[Ability, ...] | None:
    """113.3d: a static ability never targets."""
    return None if any(isinstance(node, Target) for node in walk(effect, Ability)) else (placed(Static(effect)),)


def _defined(whose: Ref, power: Amount | None, toughness: Amount | None) -> tuple[Ability, ...] | None:
    return (placed(Static(Affects(THIS, (SetSize(power, toughness),)), defining=True)),) if whose == THIS else None


phrase("ability", "{statics}", _static)
phrase("statics", "{static} .")
phrase("statics", "{statics} {static} .", lambda *parts: Together(parts))

phrase("static", "{continuous}")
phrase("static", "(as long as|if) {condition} , {continuous}", While)
phrase("static", "{continuous} (as long as|if) {condition}", lambda effect, condition: While(condition, effect, True))
phrase("static", "{continuous} unless {condition}", lambda effect, condition: While(Not(condition), effect, True))
phrase("static", "during your turn , {continuous}", lambda effect: While(TurnOf(YOU), effect))
phrase("static", "{continuous} during your turn", lambda effect: While(TurnOf(YOU), effect))
phrase("static", "{static} , where x be {amount}", Where, cost=1)

phrase("continuous", "{objects} [each] {predicates}", Affects)
phrase("continuous", "{rule_change}")
phrase("continuous", "{continuous} [,] and {continuous}", lambda *parts: Together(parts), cost=4)
phrase("continuous", "you control {object}", lambda what: Affects(what, (SetController(YOU),)))
phrase(
    "rule_change",
    "{player} may cast {objects} as though (it|they) have flash",
    lambda who, what: Allow(by_player(Kind.CAST, what, player=who), "timing"),
)

phrase("ability", "{owner} power and toughness be each equal to {amount} .", lambda it, n: _defined(it, n, n))
phrase("ability", "{owner} power be equal to {amount} .", lambda it, amount: _defined(it, amount, None))
phrase("ability", "{owner} toughness be equal to {amount} .", lambda it, amount: _defined(it, None, amount))
