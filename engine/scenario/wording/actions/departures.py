"""Things and players that leave: "it dies to Shock", "it hits the graveyard", "Bob is eliminated"."""

from engine.grammar.happenings import by_player
from engine.model.effects.permanents import Regenerate
from engine.model.effects.zones import EXILE, Destination, Destroy, Move, Sacrifice
from engine.model.events import DIES, LEAVES, Kind, Pattern
from engine.model.filters import CREATURE, ControlledBy
from engine.model.references import DOER, All, is_player
from engine.model.terms import Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Copying
from engine.scenario.developments import InFight, Inflicted, Lethal, Recalled
from engine.scenario.language import phrase
from engine.scenario.statements import (
    Afterwards,
    Do,
    Happens,
    InResponse,
    Is,
)
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.observations import GET, about, kill, suffered
from engine.scenario.wording.things import sized

_DIES_TO = f"(die (to|from|in)|{GET} killed by) [the]"


def _as_it_was(deed: Told, tests: tuple[Test, ...]) -> Told | None:
    """How a thing stands as it leaves is so before it does."""
    match deed:
        case (Happens(pattern=Pattern(origin=Zone.BATTLEFIELD)) | Do(effect=Destroy() | Sacrifice()),):
            return (Is(DOER, tests), *deed)
    return None


def _moving(origin: Zone, to: Destination) -> Told | None:
    is_plain = to.but(controller=None) == Destination(to.zone)
    return (Happens(Pattern(Kind.MOVE, subject=DOER, origin=origin, destination=to.zone)),) if is_plain else None


def _exiled_instead(told: Told) -> Told | None:
    """Whatever would have had it die, it ends in exile."""
    last = told[-1]
    zone = last.effect.to.zone if isinstance(last, Do) and isinstance(last.effect, Move) else None
    return told if Zone.EXILE in (zone, isinstance(last, Happens) and last.pattern.destination) else None


def _of_every_creature(deeds: Told) -> Told | None:
    is_fatal = any(isinstance(it, Happens) and it.pattern == DIES.about(DOER) for it in deeds)
    return about(All(CREATURE.but(plural=True)), deeds) if is_fatal else None


def _regenerated(blow: Told, rescue: Told) -> Told | None:
    """What "is destroyed but regenerates" had its shield first (701.19a)."""
    effects = [type(it.effect) if isinstance(it, Do) else None for it in (*blow, *rescue)]
    return (*rescue, Afterwards(), *blow) if effects == [Destroy, Regenerate] else None


phrase("deed_told", f"{GET} killed", (Happens(DIES.about(DOER)),), cost=2)
phrase("deed_told", f"(die|{GET} killed) (in [the] combat|blocking|attacking)", (InFight(DIES.about(DOER)),))
phrase("deed_told", "die to {means}", lambda means: suffered((Happens(DIES.about(DOER)),), means))
phrase("suffering", "(killed|taken out)", (Happens(DIES.about(DOER)),))
phrase(
    "move",
    "(kill|finish off|knock out|eliminate) {objects}",
    lambda victim: (Inflicted(kill(victim)[0].pattern, DOER),),
    cost=1,
)
phrase(
    "move",
    "(die|lose|lose the game|(get|be) (knocked out|eliminated|killed) [(of|from) the game])",
    (Happens(by_player(Kind.LOSE, player=DOER)),),
    cost=3,
)
phrase(
    "deed_told",
    "(go [back]|be put|be sent|end up|return|head) {place_to}",
    lambda to: (Happens(Pattern(Kind.MOVE, subject=DOER, destination=to.zone)),),
    cost=2,
)
phrase(
    "deed_told",
    f"(leave [play|the field|the board]|{GET} removed from (play|the battlefield|the board))",
    (Happens(LEAVES.about(DOER)),),
    cost=2,
)
phrase(
    "deed_told",
    "hit the (graveyard|yard|bin)",
    (Happens(Pattern(Kind.MOVE, subject=DOER, destination=Zone.GRAVEYARD)),),
)
phrase("deed_told", f"{_DIES_TO} first [-] strike [damage|hit|step]", (InFight(DIES.about(DOER), True),))
phrase("deed_told", f"{_DIES_TO} combat damage", (InFight(DIES.about(DOER)),))
phrase("deed_told", f"{_DIES_TO} damage", (Lethal(Pattern(Kind.DAMAGE, subject=DOER)), Recalled(DIES.about(DOER))))
phrase(
    "deed_told",
    f"(go|{GET} (put|moved|returned)) {{place_to}} from {{place_from}}",
    lambda to, origin: _moving(origin, to),
)
phrase("place_from", "[{possessor}|the] <library|hand|battlefield|graveyard|exile>", lambda _, zone: Zone(zone))
phrase("place_from", "play", Zone.BATTLEFIELD)
phrase("deed_told", f"(go|move|return|{GET} (put|moved|returned)) from {{place_from}} {{place_to}}", _moving)
phrase(
    "deed_told",
    "leave [the battlefield|play] and (go|be put) {place_to}",
    lambda to: _moving(Zone.BATTLEFIELD, to),
    cost=-4,
)
phrase("move", "lose {objects} in [the] combat", lambda it: None if is_player(it) else (InFight(DIES.about(it)),))
phrase(
    "deed_told",
    f"(leave|{GET} removed from) [{{possessor}}|the] graveyard",
    lambda _: (Happens(Pattern(Kind.MOVE, subject=DOER, origin=Zone.GRAVEYARD)),),
)
phrase("suffering", "removed from the game", (Do(None, Move(DOER, EXILE)),))
phrase("suffering", "exiled from ({possessor}|the) graveyard", lambda _: (Do(None, Move(DOER, EXILE)),))
phrase(
    "told",
    "{objects} would die [,] but {deeds_told}",
    lambda it, deeds: (told := about(it, deeds)) and _exiled_instead(told),
    cost=-9,
)
phrase("told", "everything {deeds_told}", _of_every_creature)
phrase(
    "deed_told",
    "{deed_told} (with {marks} [on it]|while [it be] {standing})",
    lambda deed, *tests: _as_it_was(deed, tests[0] or tests[1]),
    cost=1,
)
phrase("deed_told", "{deed_told} as a {size}", lambda deed, size: (test := sized(size)) and _as_it_was(deed, (test,)))
phrase("deed_told", "{deed_told} as a copy of {object}", lambda deed, it: _as_it_was(deed, (Copying(it),)))
phrase("deed_told", "{deed_told} under {possessor} control", lambda deed, who: _as_it_was(deed, (ControlledBy(who),)))
phrase("instead_of_dying", "(instead of|rather than) (dying|[going to] (the|my|their|its owner's) graveyard)", True)
phrase("deed_told", "{deed_told} {instead_of_dying}", lambda deed, _: _exiled_instead(deed))
phrase("told", "{instead_of_dying} [,] {told}", lambda _, told: _exiled_instead(told))
phrase(
    "deed_told", "{deed_told} (first|beforehand)", lambda deed: _as_it_was(deed, ()) and (InResponse(), *deed), cost=-1
)
phrase("deed_told", "{deed_told} [,] (but|and) {deed_told}", _regenerated, cost=-3)
