"""Text boxes that are ruled into bands: the lines under a band's head are had only while its condition holds."""

from engine.grammar.happenings import begins, by_player
from engine.grammar.matcher import lexeme, phrase
from engine.model.abilities import Activated, Static, Triggered
from engine.model.amounts import CountersOn
from engine.model.citation import Citation
from engine.model.conditions import And, Compare, Not, SorceryTiming
from engine.model.continuous import Affects, Change, Grant, SetSize, SetTypes, While
from engine.model.effects.attainments import Attain, Attained
from engine.model.events import Kind, Pattern
from engine.model.node import Node
from engine.model.references import THIS, YOU
from engine.model.steps import Step
from engine.model.terms import Ability, Amount, Condition, Effect

_CLASS_LEVEL = Citation("716.2a", "cost level n")
_TO_SOLVE = Citation("719.3a", "solve condition")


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


def _class_level(cost: Effect, level: int) -> Band:
    """716.2a"""
    name = f"level {level}"
    limits = (SorceryTiming(), Not(Attained(name)), *([Attained(f"level {level - 1}")] if level > 2 else []))
    return Band(Attained(name), (Activated(cost, Attain(name, _CLASS_LEVEL), limits),))


def _to_solve(condition: Condition) -> tuple[Ability, ...]:
    """719.3a"""
    unsolved = And((condition, Not(Attained("solved"))))
    return (Triggered((begins(Step.END, YOU),), unsolved, Attain("solved", _TO_SOLVE)),)


def _solved(abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """702.169b-d"""
    solved = Attained("solved")
    return tuple(
        it.but(effect=While(solved, it.effect)) if isinstance(it, Static) else it.but(limits=(*it.limits, solved))
        for it in abilities
        if isinstance(it, Static | Activated | Triggered)
    )


phrase("band", "{cost} : level {number}", _class_level)
phrase("happening", "become level {number}", lambda level: Pattern(Kind.ATTAIN, detail=f"level {level}"))
phrase("ability", "to solve — {condition} .", _to_solve)
phrase("ability", "solved — {ability}", _solved)
phrase("happening", "solve {subject}", lambda case: by_player(Kind.ATTAIN, case, detail="solved"))
phrase("band", "level {number} (- {number}|+) {size}", _level)
phrase("band", "{number} + {bar}", lambda least, _: _counted("charge", least))
lexeme("bar", lambda keys: keys[0][0] == "|" or None)
phrase("line", "{band}")
