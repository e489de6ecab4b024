"""Which mana may be spent on what, and as what (106.6, 609.4b)."""

from engine.grammar.happenings import by_player
from engine.grammar.printed import printed
from engine.model.continuous import Together
from engine.model.costs import SpendAs, SpendOnly
from engine.model.events import Kind, Pattern
from engine.model.mana import COLORS, SYMBOL_OF
from engine.model.references import THIS, YOU
from engine.model.rule_changes import Allow
from engine.model.terms import Continuous

_CASTING_THIS = Pattern(Kind.CAST, subject=THIS)
_PAYING = by_player(Kind.PAY_MANA, player=YOU)


def _spending_as(had: str, serving: str | None, purpose: Pattern | None) -> Continuous:
    return SpendAs(purpose or _PAYING, (SYMBOL_OF[had],), (SYMBOL_OF[serving],) if serving else tuple(COLORS))


def _the_rest_as_colorless(first: Continuous) -> Continuous | None:
    if not isinstance(first, SpendAs):
        return None
    others = tuple(symbol for symbol in COLORS if symbol not in first.had)
    return Together((first, SpendAs(first.pattern, others, ("C",), only=True)))


printed("static", "you can not spend mana to cast this spell", SpendOnly(_CASTING_THIS, None))
printed("static", "spend only mana produced by {filter} to cast this spell", lambda it: SpendOnly(_CASTING_THIS, it))
printed(
    "paying_for",
    "to pay the activation costs of {owner} abilities",
    lambda of: by_player(Kind.ACTIVATE, player=YOU, source=of),
)
printed(
    "rule_change",
    "you may spend {color} mana as though it be ({color} mana|mana of any color) [{paying_for}]",
    _spending_as,
)
printed(
    "rule_change",
    "you may spend mana as though it be mana of any color {paying_for}",
    lambda purpose: Allow(purpose, "color"),
)
printed("statics", "{statics} you may spend other mana only as though it be colorless mana .", _the_rest_as_colorless)
