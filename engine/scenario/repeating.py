"""A play that is told by pointing at the one before it: "I do it again", "my opponent does the same"."""

from engine.model.node import substitute, walk
from engine.model.references import DOER, Pronoun, You, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Whose
from engine.scenario.discourse import is_bare
from engine.scenario.language import phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import Action, Use

Told = tuple[Statement, ...]


class Likewise(Action):
    pass


def with_repeats_spelt_out(meanings: tuple[Told, ...]) -> tuple[Told, ...]:
    """Only the use of a card is repeated, and only where the sentence before or this one tells of nothing else."""
    if not any(isinstance(node, Likewise) for node in walk(meanings, Filter)):
        return meanings
    spelt: list[Told] = []
    for told in meanings:
        for at, statement in enumerate(told):
            if isinstance(statement, Likewise):
                before = _deeds(told[:at]) or _deeds(spelt[-1] if spelt else ())
                told = (*told[:at], _again(before, statement.who), *told[at + 1 :])
        spelt.append(told)
    if any(isinstance(node, Likewise) for node in walk(tuple(spelt), Filter)):
        raise Unresolved("Say in full what is done again.")
    return tuple(spelt)


def _deeds(told: Told) -> list[Action]:
    return [statement for statement in told if isinstance(statement, Action)]


def _again(deeds: list[Action], who: Ref | None) -> Action:
    """For another player, "my creature" or "it" would be something else."""
    if len(deeds) == 1 and isinstance(deed := deeds[0], Use) and deed.who and who:
        parts = list(walk((deed.what, deed.wishes)))
        is_relative = any(isinstance(it, You | Whose) or isinstance(it, Ref) and is_player(it) for it in parts)
        is_relative |= any(isinstance(it, Pronoun) and is_bare(it.filter) for it in parts)
        if who == deed.who:
            return deed
        if not is_relative:
            return substitute(deed, deed.who, who)
    raise Unresolved("Say in full what is done again.")


phrase(
    "move",
    "do ((it|that|this|so) (again|a second time|once more|one more time)|the same [thing])",
    (Likewise(DOER),),
    cost=6,
)
