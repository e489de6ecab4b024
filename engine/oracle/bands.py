"""Text boxes that are ruled into bands: the lines under a band's head are had only while its condition holds."""

from engine.grammar.matcher import lexeme, phrase
from engine.model.abilities import Static
from engine.model.amounts import CountersOn
from engine.model.conditions import And, Compare
from engine.model.continuous import Affects, Change, Grant, SetSize, SetTypes, While
from engine.model.node import Node
from engine.model.references import THIS
from engine.model.terms import Ability, Amount, Condition


class Band(Node):
    """The head of a band, with any abilities that the head itself stands for."""

    condition: Condition
    abilities: tuple[Ability, ...] = ()

    def changing(self, *changes: Change) -> Ability:
        return Static(While(self.condition, Affects(THIS, changes)))

    def granting(self, abilities: tuple[Ability, ...]) -> Ability:
        return self.changing(Grant(abilities))

    def as_creature(self, power: int, toughness: int) -> Ability:
        """721.2b"""
        return self.changing(SetTypes(("creature",), keep=True), SetSize(power, toughness))


def _counted(kind: str, least: int, most: int | None = None) -> Band:
    enough = Compare(CountersOn(kind, THIS), ">=", least)
    return Band(enough if most is None else And((enough, Compare(CountersOn(kind, THIS), "<=", most))))


def _level(least: int, most: int | None, size: tuple[Amount, Amount]) -> Band:
    """711.2"""
    band = _counted("level", least, most)
    return band.but(abilities=(band.changing(SetSize(*size)),))


phrase("band", "level {number} (- {number}|+) {size}", _level)
phrase("band", "{number} + {bar}", lambda least, _: _counted("charge", least))
lexeme("bar", lambda keys: keys[0][0] == "|" or None)
phrase("line", "{band}")
