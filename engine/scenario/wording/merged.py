"""Permanents that are made of several cards (730): "Hill Giant with Gemrazer mutated on top", "the mutate stack"."""

from engine.model.filters import permanent
from engine.model.references import Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import together
from engine.scenario.language import phrase
from engine.scenario.likeness import is_melded
from engine.scenario.wording.particulars import Tests, described

_MERGED = "(merged|mutated)"
_BELOW = "(under|underneath|beneath|below)"
_AT_THE_BOTTOM = f"({_BELOW} [it]|on [the] bottom)"
_PILE = f"({_MERGED} (permanent|creature)|(mutate|mutation) (stack|pile))"
_MADE_OF = "(of|with|[(that|which) be] (made [up]|composed) of|consisting of|(that|which) (consist of|have))"


def _merged(other: Ref, is_on_top: bool | None) -> Tests | None:
    return None if is_player(other) else (said.Merged(other, is_on_top),)


def _card_of(what: Ref | None) -> said.IsCard | None:
    return card_in(getattr(what, "filter", Filter()))


def _merged_with(other: Ref, top: Ref) -> Tests | None:
    """In "Bears merged with Gemrazer, with Bears on top", the top card is one of the two."""
    return _merged(other, _card_of(top) == _card_of(other)) if _card_of(top) else None


def _pile(top: Ref, rest: Ref, is_in_order: bool = True) -> Ref | None:
    one = Some(top.filter) if isinstance(top, Some | Pronoun) and not top.filter.plural else None
    return one and described(one, (said.Merged(rest, False if is_in_order else None),))


def _listed(cards: Ref, top: Ref | None) -> Ref | None:
    parts = list(cards.parts) if isinstance(cards, Both) else []
    first = next((it for it in parts if top is None or _card_of(it) == _card_of(top)), None)
    return first and _pile(first, together([it for it in parts if it is not first]), top is not None)


phrase("posture", f"({_MERGED} with|{_MERGED} together with) {{objects}}", lambda other: _merged(other, None))
phrase("posture", f"{_MERGED} with {{object}} on top", lambda other: _merged(other, True), cost=-2)
phrase("posture", f"{_MERGED} with {{object}} {_AT_THE_BOTTOM}", lambda other: _merged(other, False), cost=-2)
phrase("posture", f"{_MERGED} with {{object}} [,] with {{object}} on top", _merged_with, cost=-2)
phrase("posture", f"{_MERGED} (on top of|over) {{objects}}", lambda other: _merged(other, False), cost=-1)
phrase("posture", f"{_MERGED} (onto|on|to) {{object}}", lambda other: _merged(other, None))
phrase("posture", f"{_MERGED} {_BELOW} {{object}}", lambda other: _merged(other, True), cost=-1)
phrase("mark", f"{{object}} {_MERGED} (on top [of it]|over it)", lambda other: _merged(other, True), cost=-2)
phrase("mark", f"{{objects}} {_MERGED} {_AT_THE_BOTTOM}", lambda other: _merged(other, False), cost=-2)
phrase("mark", f"{{objects}} {_MERGED} (onto|on|to|with) it", lambda other: _merged(other, None), cost=-2)
phrase("object", f"(the|that|this|my|their) {_PILE}", Pronoun(permanent().that(said.Mutant())), cost=-2)

phrase("a_pile", f"(a|one|another|a second) {_PILE} {_MADE_OF}", True)
phrase("object", "{a_pile} {object} (on top of|over) {objects}", lambda _, top, rest: _pile(top, rest))
phrase("object", f"{{a_pile}} {{object}} {_BELOW} {{object}}", lambda _, rest, top: _pile(top, rest))
phrase("object", f"{{a_pile}} {{object}} on top [,] and {{objects}} {_AT_THE_BOTTOM}", lambda _, a, b: _pile(a, b))
phrase("object", f"{{a_pile}} {{objects}} {_AT_THE_BOTTOM} [,] and {{object}} on top", lambda _, b, a: _pile(a, b))
phrase(
    "object",
    "{a_pile} {objects} [[,] with {object} on top|‹ [with] {object} on top ›]",
    lambda _, cards, one, other: _listed(cards, one or other),
    cost=-4,
)
phrase("nominal", "melded {card}", lambda card: card if is_melded(card) else None)
