"""Asking whether a card changes what something costs, and by how much."""

from engine.grammar.references import IT
from engine.model.mana import Mana, mana_value
from engine.model.references import DOER, is_player
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.prospects import Surcharge
from engine.scenario.questions import Equals, Opposite, Price, Reprices, Through
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.inquiries import DOES, Inquiry, of
from engine.scenario.wording.questions.prices import for_a_payer, price_of_an_ability, price_of_moves

REPRICING = "[cost] <cheaper|less|more|more expensive|pricier> [to cast]"
_CHANGES = {"reduce": "less", "lower": "less", "cheaper": "less", "less": "less", "affect": "", "change": ""}


def reprices(what: Ref, verb: str) -> Inquiry | None:
    return None if is_player(what) else _changes(verb, Price(what))


def _changes(verb: str, price: Question | None) -> Inquiry | None:
    return Inquiry(Reprices(DOER, price, _CHANGES.get(verb, "more"))) if isinstance(price, Price) else None


def _makes_it_free(what: Ref) -> Inquiry | None:
    return None if is_player(what) else Inquiry(Through(DOER, None, Equals(Price(what), "0"), ""))


def _differs(who: Ref | None, number: int | None, mana: Mana | None, sign: int) -> Inquiry:
    change = Surcharge(for_a_payer(Price(DOER), who), sign)
    amount = mana_value(mana) if mana else number
    return Inquiry(Equals(change, str(amount)) if amount else Opposite(Equals(change, "0")))


def _surcharge(sign: int, price: Question | None) -> Question | None:
    return Surcharge(price, sign) if isinstance(price, Price) else None


phrase("inquiry", f"make {{object}} {REPRICING}", reprices, cost=-2)
phrase(
    "inquiry", f"make {{ability_of}} {REPRICING}", lambda use, verb: _changes(verb, price_of_an_ability(use)), cost=-2
)
phrase("inquiry", "<reduce|lower|increase|raise|affect|change> {price_of}", _changes)
phrase(
    "inquiry",
    "make it <cheaper|more expensive> [for {player}] to {moves}",
    lambda verb, who, moves: _changes(verb, price_of_moves(who, moves)),
)
phrase("inquiry", "make {object} (free|cost nothing)", _makes_it_free)
phrase("inquiry", "discount {object}", lambda what: reprices(what, "less"))
phrase("inquiry", "tax {object}", lambda what: reprices(what, "more"))

phrase("surcharge", "(more|extra)", 1)
phrase("surcharge", "less", -1)
phrase(
    "inquiry",
    "cost [{recipient}] [a extra|a additional] [{number}|{mana}] [mana] {surcharge} [mana] [to cast]",
    _differs,
)
phrase(
    "question",
    f"how much {{surcharge}} [mana] {DOES} {{object}} cost [{{recipient}}] [to cast]",
    lambda sign, what, who: None if is_player(what) else Surcharge(for_a_payer(Price(what), who), sign),
)
phrase(
    "question",
    "how much {surcharge} [mana] {payer} to {moves}",
    lambda sign, payer, moves: _surcharge(sign, price_of_moves(payer[0], moves)),
)
phrase(
    "question",
    f"how much {{surcharge}} [mana] {DOES} {{player}} [have to|need to] pay [this time|now]",
    lambda sign, who: Surcharge(for_a_payer(Price(IT), who), sign),
    cost=-3,
)
phrase(
    "polar",
    "(be {price_of}|(will|would) {price_of} be) <reduced|lowered|increased|raised>",
    lambda a, b, verb: (
        (it := _surcharge(-1 if verb in ("reduced", "lowered") else 1, a or b)) and Opposite(Equals(it, "0"))
    ),
)
phrase(
    "question",
    "[by] how much (be {price_of}|(will|would) {price_of} be) <reduced|lowered|increased|raised> [by]",
    lambda a, b, verb: _surcharge(-1 if verb in ("reduced", "lowered") else 1, a or b),
)
phrase(
    "question",
    "how much <cheaper|more expensive> (be {object}|(will|would) {object} be) [for {player}] [to cast]",
    lambda way, a, b, who: _surcharge(-1 if way == "cheaper" else 1, for_a_payer(Price(a or b), who)),
)
phrase(
    "polar",
    "be {object} <cheaper|more expensive> [for {player}] [to cast]",
    lambda it, way, who: of(it, _differs(who, None, None, -1 if way == "cheaper" else 1)),
)
