"""Things that enter the battlefield or come back to it, and how: "it comes back tapped", "a token is created"."""

from engine.model.effects.zones import BATTLEFIELD, Move
from engine.model.events import DIES, ENTERS, Kind, Pattern
from engine.model.filters import Quality
from engine.model.references import DOER, Some
from engine.model.terms import Amount, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Bearing, Transformed
from engine.scenario.developments import Arrives
from engine.scenario.language import phrase
from engine.scenario.statements import (
    Do,
    Happens,
    Is,
    Wish,
)
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.altering import made
from engine.scenario.wording.actions.observations import GET

_ARRIVES = (Happens(ENTERS.about(DOER)),)


def _arrival(deed: Told) -> Happens | None:
    last = deed[-1]
    return last if isinstance(last, Happens) and last.pattern.destination is Zone.BATTLEFIELD else None


def _with_counters(deed: Told, count: Amount, kind: str | None) -> Told | None:
    if not (arrival := _arrival(deed)) or not isinstance(count, int):
        return None
    return (*deed[:-1], Arrives(arrival.pattern, ((count, kind),) if kind else ()), Is(DOER, (Bearing(kind, count),)))


def _tapped_or_not(deed: Told, how: str) -> Told | None:
    if not (arrival := _arrival(deed)):
        return None
    pattern = arrival.pattern.but(**{"tags" if how == "tapped" else "without": ("tapped",)})
    return (*deed[:-1], arrival.but(pattern=pattern))


def _and_is(deed: Told, test: Test) -> Told | None:
    return (*deed, Is(DOER, (test,))) if _arrival(deed) else None


def _attacking(deed: Told) -> Told | None:
    if not (arrival := _arrival(deed)):
        return None
    return _and_is((*deed[:-1], Arrives(arrival.pattern, getattr(arrival, "counters", ()), True)), Quality("attacking"))


def _phasing(way: str) -> Happens:
    return Happens(Pattern(Kind.ACT, subject=DOER, detail=f"phase {way}"))


def _put_straight_in(told: Told) -> Told | None:
    """What enters for no told reason is not cast anyway."""
    last = told[-1]
    is_put = isinstance(last, Do) and isinstance(last.effect, Move) and last.effect.to.zone is Zone.BATTLEFIELD
    return told if is_put or len(told) == 1 and _arrival(told) else None


def _created(tokens: Ref) -> Told | None:
    return (Do(None, effect),) if isinstance(tokens, Some) and (effect := made(tokens)) else None


phrase(
    "deed_told",
    "(etb|come in|come into play|come down|come onto the (battlefield|field)|hit the (battlefield|field|board|table)"
    "|land|enter play|arrive on the battlefield"
    "|enter the (field|board)|re - enter [the battlefield]|reenter [the battlefield])",
    _ARRIVES,
    cost=2,
)
phrase("deed_told", "(come back [in]|return) [(to|onto) the (battlefield|field)|(to|into) play]", _ARRIVES, cost=2)
phrase(
    "deed_told",
    "(come back|return|enter) [[to] the battlefield|to play] from {place_from}",
    lambda zone: (Happens(ENTERS.but(subject=DOER, origin=zone)),),
)
phrase(
    "deed_told",
    "(enter|come in|come into play|come back|etb) [the battlefield|play]"
    " (under {possessor} control|on {possessor} (side|board))",
    lambda a, b: (Happens(ENTERS.but(subject=DOER, player=a or b)),),
)
phrase(
    "deed_told",
    "(enter|come in|come into play|come back|etb) [the battlefield] (as a copy of|copying) {object}",
    lambda what: (*_ARRIVES, Wish("pick", what, DOER)),
)
phrase(
    "deed_told",
    "((persist|undying) back|persists|persisted|(come back|return) (from|with|through|thanks to) (persist|undying))",
    (Happens(DIES.about(DOER)), *_ARRIVES),
)
phrase("deed_told", "{deed_told} with [the|its] {count} ({counter}|counter) [on it]", _with_counters)
phrase("deed_told", "{deed_told} <tapped|untapped>", _tapped_or_not)
phrase("deed_told", "{deed_told} [and] attacking", _attacking)
phrase("deed_told", "{deed_told} (transformed|flipped)", lambda deed: _and_is(deed, Transformed()))
phrase("told", f"{{objects}} {GET} (created|made)", _created, cost=1)
phrase(
    "told",
    "(persist|undying) (bring {object} back|bring back {object}|return {object} [to the battlefield])",
    lambda *what: (Happens(ENTERS.about(next(filter(None, what)))),),
)

phrase("deed_told", "phase back [in]", (_phasing("in"),))
phrase(
    "suffering",
    "(returned|put|brought) [back] (to|onto|into) (the battlefield|play) under {possessor} control",
    lambda who: (Do(None, Move(DOER, BATTLEFIELD.but(controller=who))),),
)
phrase("deed_told", "phase out and [then] [back] in [again]", (_phasing("out"), _phasing("in")))
phrase("move", "{move} [,] without casting (it|them)", _put_straight_in)
phrase("deed_told", "{deed_told} [,] without (being|having been) cast", _put_straight_in)
