"""An attack that is told together with its damage: "I attack with it and get in for 2"."""

from engine.grammar.verbs.antecedents import Rest
from engine.model.conditions import Compare
from engine.model.events import AtOnce, Kind, Pattern
from engine.model.node import walk
from engine.model.references import Pronoun, Some
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.statements import Attack, Block, Happens
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.combat import is_unable, unblocked


def _and_its_damage(move: Told, amount: int | None, victim: Ref | None) -> Told | None:
    if not isinstance(attack := move[-1], Attack) or attack.attackers == UNSAID:
        return None
    is_one = isinstance(attack.attackers, Some | Pronoun) and not attack.attackers.filter.plural
    total = Compare(AtOnce(), "==", amount) if amount else None
    source = again(attack.attackers) if is_one else None
    return (
        *move,
        Happens(Pattern(Kind.DAMAGE, source, subject=victim, tags=("combat",), provided=total, lead="source")),
    )


def _dealing(move: Told, amount: int | None, combat: str | None, victim: Ref | None) -> Told | None:
    """Damage that is not called combat damage may be that of an attack trigger."""
    sent = [
        it for told in move if isinstance(told, Attack) for it in walk(told.attackers) if isinstance(it, Some | Pronoun)
    ]
    return _and_its_damage(move, amount, victim) if combat or all(map(is_unable, sent)) else None


phrase("move", "{move} [,] (and deal|dealing) [{number}] [<combat>] damage [to {someone}]", _dealing, cost=-1)
phrase(
    "move", "{move} [,] (and deal|dealing) {number} [to {someone}]", lambda move, n, whom: _dealing(move, n, None, whom)
)
phrase("move", "{move} [,] and (connect|get in) [for {number} [damage]] [with {someone}]", _and_its_damage, cost=-1)
phrase("move", "{move} [,] and hit {someone} [for {number}]", lambda move, whom, n: _and_its_damage(move, n, whom))
phrase(
    "told",
    "(only|just) {objects} ((be|go) unblocked|be not blocked|(get|go) through)",
    lambda spared: (told := unblocked(spared)) and (*told, Block(None, UNSAID, Rest())),
    cost=-3,
)
