"""What is done with battles: choosing a protector, and defeating one (310)."""

from engine.grammar.references import IT
from engine.model.effects.counters import RemoveCounters
from engine.model.events import Kind, Pattern
from engine.model.filters import permanent
from engine.model.references import DOER, Pronoun, ProtectorOf, Some
from engine.model.terms import Effect, Ref
from engine.scenario.descriptions import ProtectedBy
from engine.scenario.developments import InFight
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import types_of
from engine.scenario.questions import Whether
from engine.scenario.statements import Attack, Do, Happens, Is, Recap, Wish
from engine.scenario.wording.actions import Told, again
from engine.scenario.wording.actions.combat import is_unable

BATTLE = permanent("battle")
PROTECTOR = "[the|its|my|the battle 's] (protector|defender)"


def _protector(who: Ref) -> Told:
    return (Wish("pick", who, who=DOER),)


def _is_a_battle(what: Ref) -> bool:
    """Then "defeat" is not the card of that name."""
    return isinstance(what, Some | Pronoun) and "battle" in types_of(what.filter)


def _last_counter(battle: Ref) -> Pattern:
    return Pattern(Kind.REMOVE_COUNTERS, subject=expecting(battle, BATTLE), detail="defense", tags=("last",))


def _defeating(battle: Ref, damage: str | None) -> Told:
    defeat = _last_counter(battle)
    return (InFight(defeat, damage != "combat") if damage else Happens(defeat),)


def _defeating_with(battle: Ref, creature: Ref) -> Told | None:
    if not (_is_a_battle(battle) and is_unable(creature)):
        return None
    return (Recap(Attack(DOER, creature, battle)), *_defeating(again(battle), "combat"))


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
phrase("move", "defeat {object}", lambda it: (Do(DOER, _defeat(it)),) if _is_a_battle(it) else None, cost=-3)
phrase("move", "defeat {object} with {object} [(in|during) combat]", _defeating_with, cost=-6)
phrase("goal", "defeat {object}", lambda it: Whether(_last_counter(it)) if _is_a_battle(it) else None, cost=-8)
phrase("suffering", "defeated", (Do(None, _defeat(DOER)),))
phrase("deed_told", "defeat {object} [with [its] <first strike|first - strike|combat> damage]", _defeating, cost=1)
phrase("player_word", "the protector", ProtectorOf(expecting(IT, BATTLE)), cost=2)
