"""The chapters of a Saga (714.2)."""

from engine.grammar.counter_events import reaching
from engine.grammar.matcher import phrase
from engine.model.abilities import Triggered
from engine.model.references import THIS
from engine.model.terms import Ability, Effect


def chapters(numbers: tuple[int, ...], effect: Effect) -> tuple[Ability, ...]:
    """714.2c: each chapter symbol is an ability of its own."""
    return tuple(Triggered((reaching(number, "lore", THIS),), None, effect, chapter=number) for number in numbers)


for _number, _numeral in enumerate(("i", "ii", "iii", "iv", "v", "vi"), start=1):
    phrase("chapter", _numeral, _number)
phrase("chapters", "{chapter}", lambda number: (number,))
phrase("chapters", "{chapters} , {chapter}", lambda numbers, number: (*numbers, number))
phrase("ability", "{chapters} — {body}", chapters)
