"""A board that is set out as a list: "Me: Soul Warden", "their side - nothing", "a Bear for me, nothing for him"."""

from engine.model.node import substitute
from engine.model.references import DOER
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.language import phrase
from engine.scenario.statements import Has
from engine.scenario.wording.states import Told, having

_SIDE = "(board|field|battlefield|side [of the (board|field|table)]|board state|creatures|permanents)"
_MARK = "(:|-|—|=)"


def _of(who: Ref, holdings: Told, zone: Zone | None = None) -> Told:
    placed = tuple(it.but(zone=it.zone or zone) if isinstance(it, Has) else it for it in holdings)
    return substitute(placed, DOER, who)


phrase("told", f"{{player}} {_MARK} {{belongings}}", _of, cost=2)
phrase("told", f"[on] {{possessor}} {_SIDE} {_MARK} {{belongings}}", lambda who, told: _of(who, told, Zone.BATTLEFIELD))
phrase("told", f"[in] {{whose_zone}} {_MARK} {{objects}}", lambda place, what: having(None, what, place))
phrase(
    "told",
    f"({{location}}|[the] (board|battlefield)) {_MARK} {{objects}}",
    lambda at, it: having(None, it, at or (Zone.BATTLEFIELD, None)),
    cost=1,
)
phrase(
    "told",
    "{location} [,] {player} have {belongings}",
    lambda at, who, told: _of(who, told, at[0]) if not at[1] else None,
)
phrase("share", "{belongings} for {player}", lambda told, who: _of(who, told, Zone.BATTLEFIELD))
phrase("shares", "{share}")
phrase("shares", "{shares} (,|and|, and|vs|versus) {share}", lambda told, more: told + more)
phrase("told", f"the (board|battlefield) [state] (be|{_MARK}) {{shares}}")
