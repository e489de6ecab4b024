"""Cards that another card holds in exile: "my Angel is under Banishing Light", "an Oblivion Ring on my Bears"."""

from engine.model.filters import InZone
from engine.model.node import walk
from engine.model.references import DOER, Both, is_player
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, Is
from engine.scenario.suiting import can_exile, only_exiles
from engine.scenario.wording.actions import again
from engine.scenario.wording.particulars import Tests, aptly_described, described, is_attachment


def _exiled_by(source: Ref) -> Tests | None:
    words = getattr(source, "filter", Filter())
    is_a_spell = card_in(words) and not is_permanent(words)
    if "aura" in types_of(words) and card_in(words) and not can_exile(words):
        return None
    return (
        None
        if is_player(source)
        else (InZone(Zone.EXILE), (said.ExiledBySpell if is_a_spell else said.ExiledBy)(source))
    )


def _holding(what: Ref) -> Tests:
    return (said.Exiling(what),)


def _held(what: Ref, jail: Ref, whose: Ref | None = None) -> tuple[Statement, ...] | None:
    exiles = can_exile(getattr(jail, "filter", Filter()))
    card = described(what, (InZone(Zone.EXILE), said.ExiledBy(jail))) if exiles else None
    return (Has(whose, card, Zone.EXILE),) if card else None


def _jailing(jail: Ref, what: Ref, who: Ref | None = DOER) -> tuple[Statement, ...] | None:
    """An Oblivion Ring is said to be "on" what it has exiled."""
    is_so = not (is_attachment(jail) or is_player(what)) and _held(what, jail)
    jailer = described(jail, (said.Exiling(what),)) if is_so else None
    return (Has(who, jailer, Zone.BATTLEFIELD), Is(Both((again(jail), again(what))), ())) if jailer else None


def _having_exiled(jail: Ref, what: Ref) -> Ref | None:
    """That needs no playing out if the card in exile is all that it leaves behind."""
    words = getattr(jail, "filter", Filter())
    is_placed = any(isinstance(it, InZone) for it in walk(what))
    is_plain = is_permanent(words) and only_exiles(words) and not is_placed and not is_player(what)
    return aptly_described(jail, (said.Exiling(what),)) if is_plain else None


def _exiled_and_marked(card: Ref) -> tuple[Statement, ...] | None:
    """In "I have exiled it with a brain counter on it", the counter is on the card in exile."""
    last = getattr(card, "filter", Filter()).tests[-1:]
    is_marked = any(isinstance(it, said.Bearing) and it.kind not in ("+1/+1", "-1/-1", "loyalty") for it in last)
    return (Has(None, card, Zone.EXILE),) if is_marked else None


def _from_a_hand(card: Ref, whose: Ref) -> Tests | None:
    theirs = described(card, (said.Whose(whose),))
    return (said.Exiling(theirs),) if theirs else None


phrase("told", "{object} be [stuck|trapped|locked] (under|exiled (under|with)) {object}", _held, cost=-9)
phrase(
    "told",
    "{object} (be (exiling|holding) {object}|have {object} (under it|exiled))",
    lambda jail, one, other: _held(one or other, jail),
    cost=-6,
)
phrase("move", "have {object} [exiled|stuck] under {object}", lambda what, jail: _held(what, jail, DOER), cost=-6)
phrase("move", "have {object} on {object}", _jailing, cost=-2)
phrase("told", "{object} be on {object}", lambda jail, what: _jailing(jail, what, None), cost=-2)
phrase("particulars", "(that|which) [have] exiled {object} from {possessor} hand", _from_a_hand)
phrase("mark", "{object} as (its|the) (hideaway|imprinted|exiled) card", _holding)
phrase("mark", "(nothing|no card) (imprinted|exiled) [on it|with it]", ())
phrase("object", "{object} [,] (that|which) [have] [previously|already] exiled {objects}", _having_exiled, cost=-2)
phrase(
    "posture",
    "(exiled (with|by|under|off|off of)|in exile (from|with|under|because of|thanks to)|imprinted on"
    "|(stuck|trapped|locked) under|hidden away (with|by|under)) {object}",
    _exiled_by,
    cost=-1,
)
phrase("posture", "exiling {objects}", _holding, cost=5)
phrase("posture", "imprinted with {objects}", _holding, cost=-2)
phrase("ongoing", "(exiling|imprinting) {objects}", _holding)
phrase("backstory", "[have] imprinted {objects}", _holding)
phrase(
    "mark",
    "{objects} (imprinted [on it]|exiled [(with|by|under) (it|its ability)]|under it|hidden away [under it])",
    _holding,
)
phrase("move", "have [already|previously] exiled {object}", _exiled_and_marked, cost=-6)
