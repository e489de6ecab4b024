"""How a spell was cast: by whom, from where, and with what mana."""

from collections import Counter

from engine.grammar.conditions import negated_if
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import IT
from engine.model.amounts import Count
from engine.model.conditions import And, Compare, During, Matches, TurnOf
from engine.model.filters import ANYTHING, Among, AnyOf, InZone, Lacks
from engine.model.history import ManaSpent, WasCast
from engine.model.mana import SYMBOL_OF, Mana
from engine.model.node import substitute
from engine.model.references import CANDIDATE, YOU, All
from engine.model.steps import MAIN_PHASES
from engine.model.terms import Condition, Ref, Test


def _from(place: tuple[Test, ...]) -> tuple[Test, ...]:
    return tuple(WasCast(origin=test.zone) if isinstance(test, InZone) else test for test in place)


def _not_from(place: tuple[Test, ...]) -> tuple[Test, ...]:
    return (Lacks(AnyOf((ANYTHING.that(*_from(place)),))),)


def _not_from_its(place: tuple[Test, ...]) -> tuple[Test, ...]:
    """In "that wasn't cast from its owner's hand", "it" is what is being described."""
    return _not_from(substitute(place, IT, CANDIDATE))


def _cast(by: Ref | None, negation: str | None, what: Ref, origin: tuple[Test, ...] | None) -> Condition | None:
    """Said of something that is singled out. "You cast a spell" is an event."""
    if hasattr(what, "least"):
        return None
    return negated_if(negation, Matches(what, ANYTHING.that(WasCast(by), *origin or ())))


def _spent(mana: Mana, negation: str | None, spell: Ref) -> Condition | None:
    if not set(mana) <= set(SYMBOL_OF.values()):
        return None
    parts = tuple(Compare(ManaSpent(spell, symbol), ">=", number) for symbol, number in Counter(mana).items())
    return negated_if(negation, parts[0] if len(parts) == 1 else And(parts))


phrase("origin", "from {place}", _from)
phrase("origin", "from anywhere other than {place}", _not_from)
phrase("fact", "{player} [do <not>] cast {object} [{origin}]", _cast, cost=-1)
phrase("fact", "{object} be [<not>] cast [{origin}]", lambda what, no, origin: _cast(None, no, what, origin), cost=-1)
phrase("qualifier", "cast {origin}", lambda origin: (WasCast(), *origin))
phrase("qualifier", "that be not cast", (Lacks(WasCast()),))
phrase("qualifier", "that be not cast from {place}", _not_from_its, cost=-1)
# A spell resolves in the step in which it was cast.
phrase(
    "fact",
    "you cast {object} during your main phase",
    lambda what: (cast := _cast(YOU, None, what, None)) and And((cast, TurnOf(YOU), During(MAIN_PHASES))),
)

phrase("fact", "{mana} be [<not>] spent to cast {object}", _spent)
phrase("fact", "{counted} mana be spent to cast {object}", lambda bound, spell: Compare(ManaSpent(spell), *bound))
phrase(
    "fact",
    "{counted} <white|blue|black|red|green|colorless> mana be spent to cast {object}",
    lambda bound, color, spell: Compare(ManaSpent(spell, SYMBOL_OF[color]), *bound),
)
phrase(
    "fact",
    "{counted} colors of mana be spent to cast {object}",
    lambda bound, spell: Compare(ManaSpent(spell, "colors"), *bound),
)
printed("fact", "no colored mana be spent to cast {object}", lambda spell: Compare(ManaSpent(spell, "colors"), "==", 0))
printed(
    "fact",
    "none of {pronoun} be cast",
    lambda group: Compare(Count(All(ANYTHING.that(Among(group), WasCast()).but(plural=True))), "==", 0),
)
