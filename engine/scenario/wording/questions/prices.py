"""Asking what something costs, and whether a card changes that."""

from engine.grammar.happenings import by_player
from engine.grammar.references import IT
from engine.model.events import Kind
from engine.model.node import substitute
from engine.model.references import DOER, YOU, is_player
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.questions import Equals, HowOften, Price, Reprices, Taxed, ValueOfX
from engine.scenario.scenario import Question, Statement
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.amounts import WHAT_IS
from engine.scenario.wording.questions.inquiries import DOES, Inquiry


def _price(who: Ref | None, moves: tuple[Statement, ...]) -> Question:
    return Price(IT, by(who, moves) if who else substitute(moves, DOER, None))


def _costs(what: Ref, who: Ref | None) -> Question | None:
    return None if is_player(what) else Price(what)


REPRICING = "[cost] <cheaper|less|more|more expensive|pricier> [to cast]"
_CHANGES = {"reduce": "less", "lower": "less", "cheaper": "less", "less": "less", "affect": "", "change": ""}


def reprices(what: Ref, verb: str) -> Inquiry | None:
    return None if is_player(what) else Inquiry(Reprices(DOER, Price(what), _CHANGES.get(verb, "more")))


_COST = "how much [mana|total mana]"
phrase("question", f"({_COST}|what) {DOES} {{object}} cost [{{player}}] [to (cast|play)]", _costs)
phrase("question", f"({_COST}|what) {DOES} it (cost|take) [{{player}}] to {{moves}}", _price, cost=-1)
phrase(
    "question",
    f"({_COST}|what) {DOES} {{player}} (pay|spend|need|(have|need) to (pay|spend)) [in order] to {{moves}}",
    _price,
)
phrase("question", f"{_COST} [be it|be needed|be required] to {{moves}}", lambda moves: _price(YOU, moves))
phrase(
    "question",
    f"({_COST}|what) {DOES} {{player}} (pay|spend|(have|need) to pay) for {{object}}",
    lambda who, what: _costs(what, who),
)
phrase("question", f"{WHAT_IS} the [total|final] cost (of|for|to cast) {{object}}", lambda what: _costs(what, None))
phrase(
    "question",
    f"{_COST} {DOES} {{player}} pay to cast {{object}}",
    lambda who, what: HowOften(by_player(Kind.CAST, what, player=who)),
    cost=-2,
)
phrase(
    "inquiry",
    "cost [{player}] [only|just] {number} [mana]",
    lambda _, number: Inquiry(Equals(Price(DOER), str(number))),
)
phrase("inquiry", f"make {{object}} {REPRICING}", reprices, cost=-2)
phrase("price_of", "(the (cost|price) (of|to cast) {object}|{owner} cost)", lambda one, other: one or other)
phrase("inquiry", "<reduce|lower|increase|raise|affect|change> {price_of}", lambda verb, what: reprices(what, verb))
phrase(
    "inquiry", "(discount {object}|tax {object})", lambda less, more: reprices(less or more, "less" if less else "more")
)
phrase("question", f"({WHAT_IS} [the value of] x|what {DOES} [the value of] x be)", ValueOfX())
phrase("tax", "[the|any|a] (commander tax|command tax|tax|extra 2)", True)
phrase(
    "polar", f"({DOES} {{player}} [still] [have to|need to] pay|be there [still]) {{tax}}", lambda *_: Taxed(), cost=-3
)
phrase("polar", f"{DOES} {{tax}} [still] apply", lambda _: Taxed(), cost=-3)
