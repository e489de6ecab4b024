"""A play that is told by pointing at the one before it: "I do it again", "my opponent does the same"."""

from engine.model.node import substitute, walk
from engine.model.references import DOER, Pronoun, You, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Whose
from engine.scenario.discourse import is_bare
from engine.scenario.language import phrase
from engine.scenario.scenario import Statement
from engine.scenario.statements import Action, Has, Use, Wish

Told = tuple[Statement, ...]


class Likewise(Action):
    """With an `aim`, it is done to that this time."""

    aim: Ref | None = None


def with_repeats_spelt_out(meanings: tuple[Told, ...]) -> tuple[Told, ...]:
    """Only using or having a card is repeated, and only where this sentence or the one before tells of no more."""
    if not any(isinstance(node, Likewise) for node in walk(meanings, Filter)):
        return meanings
    spelt: list[Told] = []
    for told in meanings:
        for at, statement in enumerate(told):
            if isinstance(statement, Likewise):
                before = _deeds(told[:at]) or _deeds(spelt[-1] if spelt else ())
                told = (*told[:at], _again(before, statement), *told[at + 1 :])
        spelt.append(told)
    if any(isinstance(node, Likewise) for node in walk(tuple(spelt), Filter)):
        raise Unresolved("Say in full what is done again.")
    return tuple(spelt)


def _deeds(told: Told) -> list[Action] | list[Has]:
    return [it for it in told if isinstance(it, Action)] or [it for it in told if isinstance(it, Has)]


def _again(deeds: list[Action] | list[Has], likewise: Likewise) -> Statement:
    """For another player, "my creature" or "it" would be something else."""
    who = likewise.who
    if len(deeds) == 1 and isinstance(deed := _redirected(deeds[0], likewise.aim), Use | Has) and deed.who and who:
        parts = list(walk(deed.but(who=None)))
        is_relative = any(isinstance(it, You | Whose) or isinstance(it, Ref) and is_player(it) for it in parts)
        is_relative |= any(isinstance(it, Pronoun) and is_bare(it.filter) for it in parts)
        if who == deed.who and isinstance(deed, Use):
            return deed
        if who != deed.who and not is_relative:
            return substitute(deed, deed.who, who)
    raise Unresolved("Say in full what is done again.")


def _redirected(deed: Statement, aim: Ref | None) -> Statement | None:
    if not aim:
        return deed
    aims = [it for it in deed.said("target") if isinstance(it, Ref)] if isinstance(deed, Use) else []
    return substitute(deed, Wish("target", aims[0]), Wish("target", aim)) if len(aims) == 1 else None


phrase("move", "do the same [thing] (to|on|with|for) {object}", lambda aim: (Likewise(DOER, aim),), cost=6)
phrase(
    "told", "({player} do (too|as well|likewise)|so do {player})", lambda *who: (Likewise(who[0] or who[1]),), cost=6
)
phrase(
    "move",
    "do ((it|that|this|so) (again|a second time|once more|one more time)|the same [thing])",
    (Likewise(DOER),),
    cost=6,
)
