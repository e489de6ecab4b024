"""Asking whether a thing counts: "for Gaea's Cradle", "towards my devotion", "for storm"."""

from functools import partial

from engine.model.amounts import History, Symbols
from engine.model.choices import Name
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER, ControlledBy, permanent
from engine.model.mana import COLORS
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, is_player
from engine.model.terms import Quantity, Ref
from engine.oracle.definitions import meaning
from engine.scenario.criteria import CountsFor, Nameable, one_of
from engine.scenario.language import phrase
from engine.scenario.resolvers.aims import text_in
from engine.scenario.wording.questions.inquiries import Inquiry

_COUNTS = "(count|contribute|add) (for|toward|towards|to)"
_TALLIES = {
    "metalcraft": "the number of artifacts you control",
    "threshold": "the number of cards in your graveyard",
    "delirium": "the number of card types among cards in your graveyard",
}


def _devotion(color: str | None) -> Quantity:
    return Symbols((color,) if color else tuple(COLORS.values()), All(permanent().that(ControlledBy(YOU))))


def _names(what: Ref, namer: Ref) -> Inquiry | None:
    is_a_namer = any(isinstance(it, Name) and it.sort == "card name" for it in walk(text_in(namer)))
    return Inquiry(Nameable(one_of(what), namer), PLAYER) if is_a_namer and not is_player(what) else None


def _for_a_card(counter: Ref) -> Inquiry | None:
    return None if is_player(counter) else Inquiry(CountsFor(DOER, counter))


for _word, _text in _TALLIES.items():
    phrase("named_count", _word, partial(meaning, "amount", _text))
phrase("named_count", "[my|the] devotion [to {color}]", _devotion)
phrase("named_count", "[my|the] storm [count]", History(Pattern(Kind.CAST)))
phrase("inquiry", f"{_COUNTS} {{named_count}}", lambda tally: Inquiry(CountsFor(DOER, None, tally)))
phrase("inquiry", f"{_COUNTS} {{object}}", _for_a_card, cost=1)
phrase("inquiry", f"{_COUNTS} {{owner}} (ability|effect|affinity|{{named_count}})", lambda it, _: _for_a_card(it))
phrase("inquiry", f"{_COUNTS} (affinity|{{named_count}}) (for|on|of) {{object}}", lambda _, it: _for_a_card(it))
phrase("inquiry", "count {objects}", lambda it: None if is_player(it) else Inquiry(CountsFor(it, DOER)), cost=2)
phrase("feat", "name {object} (with|for|off|on) {object}", _names, cost=-6)
phrase("polar", "(can|could) {object} name {object}", lambda namer, what: (it := _names(what, namer)) and it.question)
