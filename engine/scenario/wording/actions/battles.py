"""What is done with battles: choosing a protector, and defeating one (310)."""

from engine.grammar.references import IT
from engine.model.effects.counters import RemoveCounters
from engine.model.events import Kind, Pattern
from engine.model.filters import permanent
from engine.model.references import DOER, ProtectorOf
from engine.model.terms import Effect, Ref
from engine.scenario.descriptions import ProtectedBy
from engine.scenario.developments import InFight
from engine.scenario.language import expecting, phrase
from engine.scenario.statements import Do, Happens, Is, Wish
from engine.scenario.wording.actions import Told

BATTLE = permanent("battle")
PROTECTOR = "[the|its|my|the battle 's] (protector|defender)"


def _protector(who: Ref) -> Told:
    return (Wish("pick", who, who=DOER),)


def _defeating(battle: Ref, damage: str | None) -> Told:
    defeat = Pattern(Kind.REMOVE_COUNTERS, subject=expecting(battle, BATTLE), detail="defense", tags=("last",))
    return (InFight(defeat, damage != "combat") if damage else Happens(defeat),)


def _defeat(battle: Ref) -> Effect:
    return RemoveCounters(None, "defense", expecting(battle, BATTLE))


phrase(
    "move", f"(choose|pick|select|name|make|assign|designate) {{player}} [as|to be] {PROTECTOR}", _protector, cost=-2
)
phrase(
    "move",
    "(choose|pick|select|name|have|let|make) {player} [to] (protect|defend) (it|the battle)",
    _protector,
    cost=-2,
)
phrase("move", "(give|assign|hand) it to {player} to (protect|defend)", _protector, cost=-2)
phrase("manner", f"with {{player}} (as {PROTECTOR}|protecting [it])", lambda who: (Wish("pick", who),))
phrase("move", "(protect|defend) {object}", lambda it: (Is(expecting(it, BATTLE), (ProtectedBy(DOER),)),), cost=1)
phrase("particulars", "[which|that] {player} [be] (protect|defend)", lambda who: (ProtectedBy(who),))

phrase("slang", "(defeat|beat) {object}", _defeat, cost=-1)
phrase("suffering", "defeated", (Do(None, _defeat(DOER)),))
phrase("deed_told", "defeat {object} [with [its] <first strike|first - strike|combat> damage]", _defeating, cost=1)
phrase("player_word", "the protector", ProtectorOf(expecting(IT, BATTLE)), cost=2)
