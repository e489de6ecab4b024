"""Who owns a permanent and who controls it (108.3, 110.2): "that I own", "I control it but don't own it"."""

from engine.model.filters import ControlledBy, OwnedBy
from engine.model.references import DOER, Pronoun, Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import Stolen, Whose
from engine.scenario.language import phrase
from engine.scenario.statements import Has
from engine.scenario.wording.particulars import Tests, described
from engine.scenario.wording.states import Told


def _controlled(who: Ref | None, what: Ref, tests: Tests) -> Told | None:
    told = described(what, tests)
    return (Has(who, told, Zone.BATTLEFIELD),) if told else None


def _in_anothers_control(what: Ref) -> Told | None:
    """ "I own a Hill Giant that he controls"."""
    words = what.filter if isinstance(what, Some | Pronoun) else Filter()
    holders = [test.who for test in words.tests if isinstance(test, Whose | ControlledBy)]
    if len(holders) != 1:
        return None
    return _controlled(holders[0], what.but(filter=words.without(Whose, ControlledBy)), (OwnedBy(DOER),))


phrase("posture", "(owned by|belonging to) {player}", lambda who: (OwnedBy(who),))
phrase("backstory", "belong to {player}", lambda who: (OwnedBy(who),))
phrase("particulars", "[that|which] {player} own", lambda who: (OwnedBy(who),), cost=3)
phrase("particulars", "[that|which] {player} control", lambda who: (ControlledBy(who),), cost=3)
phrase("posture", "controlled by {player}", lambda who: (Whose(who),), cost=1)
phrase("posture", "under {possessor} control", lambda who: (Whose(who),), cost=4)
phrase("particulars", "[that|which] {player} [control but] do not own", lambda who: (Whose(who), Stolen()), cost=1)
phrase("move", "(own|be the owner of) {object}", _in_anothers_control, cost=-2)
phrase("move", "[both] (own and control|control and own) {object}", lambda it: _controlled(DOER, it, ()))
phrase("move", "control [,] but do not own [,] {object}", lambda it: _controlled(DOER, it, (Stolen(),)))
phrase(
    "told",
    "{player} own {object} [,] (but|and) {player} control it",
    lambda owner, what, who: _controlled(who, what, (OwnedBy(owner),)),
)
phrase(
    "told",
    "{player} control {object} [,] (but|and) {player} own it",
    lambda who, what, owner: _controlled(who, what, (OwnedBy(owner),)),
)
