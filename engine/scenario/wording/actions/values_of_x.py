"""The value that is announced for X (107.3a): "for X=3", "choosing 3 for X", "with a nonzero X"."""

from engine.model.references import DOER
from engine.scenario.language import phrase
from engine.scenario.questions import Can
from engine.scenario.statements import Wish
from engine.scenario.wording.actions import Wishes
from engine.scenario.wording.actions.casting import playing

_ABOVE = "((greater|more|higher|larger|bigger) than|above)"
_ZERO = "(0|zero)"


def _x(value: int) -> Wishes:
    return (Wish("x", value),)


phrase("x_named", "[the value (of|for)|a value (of|for)] (x|{X})", True)
phrase("x_value", "{number}")
phrase("x_value", "{mana}", lambda mana: int(mana[0]) if len(mana) == 1 and mana[0].isdecimal() else None)
phrase(
    "x_told",
    "{x_named} (=|be|to be|be equal to|equal|equal to|to equal|being|as|at|of|set to) {x_value}",
    lambda _, x: _x(x),
)
phrase("x_chosen", "{x_told}")
phrase("x_chosen", "{x_named} to {x_value}", lambda _, x: _x(x))
phrase("x_chosen", "[a] x [value] of {x_value}", _x)
phrase("x_chosen", "[a value of|the value] {x_value} (for|as) {x_named}", lambda x, _: _x(x))
phrase("manner", "[with|for|where|at|paying] {x_told}")
phrase("manner", "(with|for|paying) {x_chosen}")
phrase("move", "(choose|set|pick|declare|announce|select) {x_chosen}", lambda x: (x[0].but(who=DOER),), cost=-1)
phrase("casting", "[a] {x_told} {object}", lambda x, what: playing(what, *x))
phrase("told", "{x_told}", cost=4)
phrase("manner", "on {number}", lambda x: (Wish("on", x),))
phrase("manner", "for {number}", lambda number: (Wish("for", number),))

# Whether X may be anything but 0 is whether it may be 1, so these are only ever asked.
phrase("not_zero", f"[something|anything|a number|a value] ({_ABOVE}|other than|besides) {_ZERO}", True)
phrase("not_zero", "(nonzero|non [-] zero)", True)
phrase("x_not_zero", "[a] (nonzero|non [-] zero) (x [value]|value (of|for) x)", _x(1))
phrase("x_not_zero", "[a] {x_named} [to be|as] {not_zero}", lambda *_: _x(1))
phrase("x_not_zero", "{not_zero} for {x_named}", lambda *_: _x(1))
phrase("polar", "(can|could|may) {x_named} be {not_zero}", lambda *_: Can(None, _x(1)))
phrase(
    "polar",
    "(can|could|may) {player} (choose|pick|declare|announce|make) {x_not_zero}",
    lambda who, x: Can(who, (x[0].but(who=who),)),
)
