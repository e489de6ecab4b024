"""Asking what something costs, and whether a card changes that."""

from engine.grammar.happenings import by_player
from engine.grammar.references import IT
from engine.model.abilities import Activated, Keyword
from engine.model.effects.mana import PayMana
from engine.model.events import Kind
from engine.model.filters import ANYTHING, Quality
from engine.model.mana import mana_value
from engine.model.node import substitute, walk
from engine.model.references import DOER, YOU, Pronoun, is_player
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.pricing import LAST_PLAY
from engine.scenario.prospects import Costs, Free, Surcharge
from engine.scenario.questions import Equals, HowOften, Opposite, Price, Reprices, Sought, Taxed, Through, ValueOfX
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Activate, Attack, Play, Use, Wish
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.amounts import WHAT_IS
from engine.scenario.wording.questions.inquiries import DOES, Inquiry


def _price(who: Ref | None, moves: tuple[Statement, ...]) -> Question:
    return Price(IT, by(who, moves) if who else substitute(moves, DOER, None))


def _costs(what: Ref, who: Ref | None) -> Question | None:
    return None if is_player(what) else Price(what)


def _of_a_spell(what: Ref) -> Question | None:
    return Price(what) if isinstance(what, Pronoun) and card_in(what.filter) else None


_THE_TAX = Surcharge(Price(Pronoun(ANYTHING.that(Quality("commander")))), only_the_tax=True)
REPRICING = "[cost] <cheaper|less|more|more expensive|pricier> [to cast]"
_CHANGES = {"reduce": "less", "lower": "less", "cheaper": "less", "less": "less", "affect": "", "change": ""}


def reprices(what: Ref, verb: str) -> Inquiry | None:
    return None if is_player(what) else _changes(Price(what), verb)


def _changes(price: Question, verb: str) -> Inquiry | None:
    return Inquiry(Reprices(DOER, price, _CHANGES.get(verb, "more"))) if isinstance(price, Price) else None


def _of_a_keyword(name: str, what: Ref) -> Question | None:
    """A keyword's cost is part of a way to cast the card, or is that of an ability."""
    keywords = [it for it in text_in(what) if isinstance(it, Keyword) and it.name == name]
    if any(isinstance(node, AlternativeCost | AdditionalCost) for node in walk(tuple(keywords))):
        return _price(None, (Play(DOER, what, (Wish("cost", name),)),))
    is_activated = any(isinstance(it, Activated) for keyword in keywords for it in keyword.abilities)
    return _price(None, (Activate(DOER, what, which=name),)) if is_activated else None


def _of_an_ability(use: Use) -> Question | None:
    return None if use.which == "triggered" else _price(None, (Activate(DOER, use.what, which=use.which),))


def _pays_anything(_: Ref) -> Question:
    return Opposite(Equals(Price(LAST_PLAY), "0"))


def _pays_to_attack(who: Ref, moves: tuple[Statement, ...]) -> Question | None:
    is_so = isinstance(last := moves[-1], Attack) or isinstance(last, Play) and last.said("face")
    return Opposite(Equals(_price(who, moves), "0")) if is_so else None


def _pays_for(_: Ref, spell: Ref) -> Question | None:
    """Not of a card that asks for a payment of its own, for that may be the one meant."""
    is_plain = not is_player(spell) and not any(isinstance(node, PayMana) for node in walk(text_in(spell)))
    is_named = isinstance(spell, Pronoun) and card_in(spell.filter)
    return Opposite(Equals(Price(spell), "0")) if is_plain and is_named else None


def _makes_it_cost(what: Ref, number: int) -> Inquiry | None:
    return None if is_player(what) else Inquiry(Through(DOER, None, Equals(Price(what), str(number)), ""))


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
    f"({_COST}|what) {DOES} {{player}} (pay|spend|need|(have|need) to (pay|spend)) for {{object}}",
    lambda who, what: _costs(what, who),
)
phrase("question", f"{WHAT_IS} the [total|final] cost (of|for|to cast) {{object}}", lambda what: _costs(what, None))
phrase("question", f"{_COST} (must|should) {{player}} (pay|spend) [in order] to {{moves}}", _price)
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
phrase(
    "price_of",
    "(the [mana|total|casting] (cost|price) (of|for) {object}|{owner} cost)",
    lambda a, b: _costs(a or b, None),
)
phrase("price_of", "the cost (to|of) {moves}", lambda moves: _price(None, moves), cost=1)
phrase("price_of", "the {keyword_name} cost (of|for|on) {object}", _of_a_keyword, cost=-1)
phrase("price_of", "{owner} {keyword_name} cost", lambda what, name: _of_a_keyword(name, what), cost=-1)
phrase("price_of", "the [activation] cost (of|for) {ability_of}", _of_an_ability, cost=-1)
phrase("price_of", "{owner} activation cost", lambda what: _of_an_ability(Use(DOER, what)))
phrase("inquiry", "<reduce|lower|increase|raise|affect|change> {price_of}", lambda verb, price: _changes(price, verb))
phrase(
    "inquiry",
    f"make {{ability_of}} {REPRICING}",
    lambda use, verb: (it := _of_an_ability(use)) and _changes(it, verb),
    cost=-2,
)
phrase(
    "inquiry", "make it <cheaper|more expensive> to {moves}", lambda verb, moves: _changes(_price(None, moves), verb)
)
phrase("inquiry", "make {object} (free|cost nothing)", lambda what: _makes_it_cost(what, 0))
phrase("inquiry", "cost nothing", Inquiry(Equals(Price(DOER), "0")))
phrase("plight", "free [to cast]", Inquiry(Equals(Price(DOER), "0")))
phrase("question", f"({WHAT_IS}|how much be) {{price_of}}", cost=1)
phrase(
    "question",
    f"({_COST}|what) {DOES} {{ability_of}} cost [{{player}}] [to activate]",
    lambda use, _: _of_an_ability(use),
    cost=-1,
)
phrase(
    "question",
    f"{_COST} {DOES} {{player}} ((have|need) to (pay|spend)|need|end up paying)",
    lambda _: Price(LAST_PLAY),
    cost=1,
)
phrase("question", f"{WHAT_IS} the (total|final) cost", Price(LAST_PLAY))
phrase(
    "inquiry", "(discount {object}|tax {object})", lambda less, more: reprices(less or more, "less" if less else "more")
)
phrase("question", f"({WHAT_IS} [the value of] x|what {DOES} [the value of] x be)", ValueOfX())
phrase("tax", "[the|any|a] (commander tax|command tax|tax|extra 2)", True)
phrase(
    "polar", f"({DOES} {{player}} [still] [have to|need to] pay|be there [still]) {{tax}}", lambda *_: Taxed(), cost=-3
)
phrase("polar", f"{DOES} {{tax}} [still] apply", lambda _: Taxed(), cost=-3)
phrase("polar", f"{DOES} {{player}} (have|need) to pay (anything|any mana|mana)", _pays_anything, cost=-3)
phrase("surcharge", "(more|extra)", 1)
phrase("surcharge", "less", -1)
phrase(
    "inquiry",
    "cost [{player}] [a extra|a additional] ({number}|{mana}) [mana] {surcharge} [to cast]",
    lambda _, number, mana, sign: Inquiry(Equals(Surcharge(Price(DOER), sign), str(number or mana_value(mana)))),
)
phrase(
    "question",
    f"how much {{surcharge}} [mana] {DOES} {{object}} cost [{{player}}] [to cast]",
    lambda sign, what, _: None if is_player(what) else Surcharge(Price(what), sign),
)
_HAS_TO_PAY = f"{DOES} {{player}} [still] (have|need) to pay"
phrase("polar", _HAS_TO_PAY, lambda _: Opposite(Free()), cost=1)
phrase("polar", f"{_HAS_TO_PAY} [mana|anything|the tax] [in order] to {{moves}}", _pays_to_attack, cost=-3)
phrase("question", f"{WHAT_IS} {{owner}} (total|final) cost", lambda what: _costs(what, None))
phrase(
    "question",
    "{extreme} [mana] [that] {player} (can|could|must|have to|need to) (pay|spend) to {moves}",
    lambda aim, who, moves: Sought(who, _price(who, moves), aim) if aim == "least" else None,
)
phrase(
    "inquiry",
    "cost [{player}] {surcharge} [mana] [to cast]",
    lambda _, sign: Inquiry(Opposite(Equals(Surcharge(Price(DOER), sign), "0"))),
)
phrase("inquiry", "cost [{player}] [only|just] {mana}", lambda _, mana: Inquiry(Costs(Price(DOER), mana)))
phrase("polar", f"{_HAS_TO_PAY} [mana|anything] (for|to cast) {{object}}", _pays_for, cost=1)
phrase("question", f"({_COST}|what) {DOES} {{player}} pay", lambda _: Price(LAST_PLAY), cost=3)
phrase("question", "how much be {object} [to cast]", _of_a_spell, cost=4)
phrase(
    "question",
    "{extreme} [mana] [that] {player} (can|could|must|have to|need to) (pay|spend) for {object}",
    lambda aim, who, what: Sought(who, _price(who, (Play(DOER, what),)), aim) if aim == "least" else None,
)
phrase("question", f"{_COST} {DOES} {{player}} (pay|spend) (in total|in all|altogether)", lambda _: Price(LAST_PLAY))
phrase(
    "question",
    f"how much {{surcharge}} [mana] {DOES} {{player}} [have to|need to] pay [this time|now]",
    lambda sign, _: Surcharge(Price(IT), sign),
    cost=-3,
)
phrase(
    "polar",
    f"({_HAS_TO_PAY}|must {{player}} pay) {{number}} [mana] [in order] to {{moves}}",
    lambda a, b, mana, moves: Equals(_price(a or b, moves), str(mana)) if isinstance(moves[-1], Attack) else None,
    cost=-3,
)
phrase("question", f"what ({DOES}|be) it cost to (recast|cast again) [now]", Price(IT, (Play(None, IT),)))
phrase("question", f"({WHAT_IS}|how much be) (the|my) (commander|command) tax [now]", _THE_TAX, cost=-2)
