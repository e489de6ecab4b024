"""Asking what something costs, and what a player pays."""

from functools import partial

from engine.grammar.happenings import by_player
from engine.grammar.references import IT
from engine.model.abilities import Activated, Keyword, Spell, Triggered, spelled_out
from engine.model.effects.mana import PayMana
from engine.model.events import Kind
from engine.model.filters import ANYTHING, PLAYER, Quality
from engine.model.mana import Mana, mana_value
from engine.model.node import substitute, walk
from engine.model.references import DOER, YOU, Both, Pronoun, is_player
from engine.model.rule_changes import AdditionalCost, AlternativeCost, Must
from engine.model.terms import Ability, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.outlays import Outlay, PriceFor, Total
from engine.scenario.pricing import LAST_PLAY
from engine.scenario.prospects import Costs, Free, Given, Opts, Pays, Surcharge
from engine.scenario.questions import Because, Equals, HowOften, Opposite, Price, Sought, Taxed, ValueOfX
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Activate, Attack, Play, Use, Wish
from engine.scenario.wording.actions.activating import activating
from engine.scenario.wording.actions.paying import TOLLS
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.amounts import WHAT_IS
from engine.scenario.wording.questions.inquiries import DOES, Inquiry

Told = tuple[Statement, ...]
Payer = tuple[Ref | None]
Purchase = Told | Question | Ref

_HOW_MUCH = "((how much|how many|what amount of) [total] mana|how much|what)"
_HAS_TO = "((have|need) to|be (required|forced) to)"
_THE_TAX = Surcharge(Price(Pronoun(ANYTHING.that(Quality("commander")))), only_the_tax=True)


def price_of_moves(who: Ref | None, moves: Told) -> Question | None:
    uses, attempt = (
        [it for it in moves if isinstance(it, Use)],
        by(who, moves) if who else substitute(moves, DOER, None),
    )
    if not uses and not any(isinstance(it, Attack) for it in moves):
        return None
    is_several = any(isinstance(it.what, Both) or it.said("times") for it in uses)
    return Total(attempt) if is_several else Price(IT, attempt)


def _costs(what: Ref, who: Ref | None = None) -> Question | None:
    return None if is_player(what) else for_a_payer(Price(what), who)


def for_a_payer(price: Price, who: Ref | None) -> Price:
    if who and price.attempt:
        return price.but(attempt=tuple(it.but(who=who) if isinstance(it, Use) else it for it in price.attempt))
    return PriceFor(price.what, who=who) if who else price


def _of_a_spell(what: Ref, who: Ref | None = None) -> Question | None:
    return _costs(what, who) if isinstance(what, Pronoun) and card_in(what.filter) else None


def _of_a_keyword(name: str, what: Ref) -> Question | None:
    """A keyword's cost is part of a way to cast the card, or is that of an ability."""
    keywords = [it for it in text_in(what) if isinstance(it, Keyword) and it.name == name]
    if any(isinstance(node, AlternativeCost | AdditionalCost) for node in walk(tuple(keywords))):
        return price_of_moves(None, (Play(DOER, what, (Wish("cost", name),)),))
    is_activated = any(isinstance(it, Activated) for keyword in keywords for it in keyword.abilities)
    return price_of_moves(None, (Activate(DOER, what, which=name),)) if is_activated else None


def price_of_an_ability(use: Use) -> Question | None:
    return None if use.which == "triggered" else price_of_moves(None, (Activate(DOER, use.what, which=use.which),))


def _for_a_thing(who: Ref | None, what: Ref) -> Question | None:
    """What is paid "for" a permanent that asks for payments is one of those."""
    if who and _asks_for_payment(what):
        return HowOften(by_player(Kind.PAY_MANA, player=who, provided=Because(what)))
    return _costs(what, who)


def _asks_for_payment(what: Ref) -> bool:
    text = text_in(what)
    tolls = tuple(
        it for it, _ in spelled_out(it for it in text if isinstance(it, Ability)) if isinstance(it, Triggered)
    )
    return any(isinstance(it, PayMana) for it in walk(tolls)) and not any(isinstance(it, Spell) for it in text)


def _priced(payer: Payer, purchase: Purchase) -> Question | None:
    """It is some plays, a goal, or a thing."""
    (who,) = payer
    if isinstance(purchase, Question):
        return Outlay(who or YOU, substitute(purchase, DOER, who or YOU))
    return _for_a_thing(who, purchase) if isinstance(purchase, Ref) else price_of_moves(who, purchase)


def _bought_in_all(payer: Payer, _: object, purchase: Purchase) -> Question | None:
    price = _priced(payer, purchase)
    return price.but(in_all=True) if isinstance(price, Outlay) else price


def _bought_then(payer: Payer, timing: Told, purchase: Purchase) -> Told | None:
    price = _priced(payer, purchase)
    return (*timing, price) if price else None


def _life_for(payer: Payer, purchase: Purchase) -> Question | None:
    price, who = _priced(payer, purchase), payer[0]
    if isinstance(price, Price) and price.attempt:
        paid = HowOften(by_player(Kind.LOSE_LIFE, player=who, tags=("paid",)))
        return Sought(who, Given(price.attempt, paid), "least")
    return price.but(currency="life") if isinstance(price, Outlay) else None


def _for_ward(payer: Payer, name: str) -> Question | None:
    """It is what has to be paid for the trigger to have no effect."""
    who = payer[0] or YOU
    return Outlay(who, Opts(Wish("pay", True, who=who))) if name in TOLLS else None


def _at_the_least(aim: str, price: Question | None) -> Question | None:
    if aim != "least" or not isinstance(price, Price | Outlay):
        return None
    if isinstance(price, Price) and not price.attempt:
        price = Price(IT, (Play(None, price.what),))
    return Sought(None, price, "least") if isinstance(price, Price) else price


def _is_not_free(price: Question | None) -> Question | None:
    return Pays(price, None, "just") if isinstance(price, Price) else price and Opposite(Equals(price, "0"))


def _pays_to_attack(who: Ref, moves: Told) -> Question | None:
    is_so = isinstance(last := moves[-1], Attack) or isinstance(last, Play) and last.said("face")
    return _is_not_free(price_of_moves(who, moves)) if is_so and not _is_compelled(moves) else None


def _is_compelled(purchase: Purchase | None) -> bool:
    """Of a creature that attacks if able, it is asked whether its player may keep it home rather than pay."""
    attacks = (it for it in walk((purchase,)) if isinstance(it, Attack))
    return any(Must in map(type, walk(text_in(it.attackers))) for it in attacks)


def _pays_for(who: Ref, spell: Ref) -> Question | None:
    """Not of a card that asks for a payment of its own, for that may be the one meant."""
    is_plain = not any(isinstance(node, PayMana) for node in walk(text_in(spell)))
    return _is_not_free(_of_a_spell(spell, who)) if is_plain else None


def _pays_so_much(who: Ref, mana: int, purchase: Purchase | None) -> Question | None:
    price = _costs(LAST_PLAY, who) if purchase is None else _priced((who,), purchase)
    return Pays(price, mana, "just") if isinstance(price, Price) and not _is_compelled(purchase) else None


def _pays_more(who: Ref, mana: int | None, purchase: Purchase | None) -> Question | None:
    price = _costs(LAST_PLAY, who) if purchase is None else _priced((who,), purchase)
    return Pays(price, mana, "more") if isinstance(price, Price) else None


def _for_less(moves: Told, mana: int | None, symbols: Mana | None) -> Inquiry | None:
    price = price_of_moves(DOER, moves)
    bound = mana_value(symbols) if symbols else mana
    return Inquiry(Sought(DOER, Pays(price, bound, "under")), PLAYER) if isinstance(price, Price) else None


def _costs_just(who: Ref | None, number: int) -> Inquiry:
    return Inquiry(Equals(for_a_payer(Price(DOER), who), str(number)))


phrase("bound_to_pay", f"{DOES} {{player}} [still] (have|need) to pay")
phrase("bound_to_pay", "(must {player}|be {player} [still] (required|forced) to) pay", lambda a, b: a or b)
phrase("payer", f"{DOES} {{player}} [still] ([{_HAS_TO}] (pay|spend)|need|end up (paying|spending))", lambda it: (it,))
phrase("payer", "(must|should) {player} (pay|spend)", lambda who: (who,))
phrase("payer", "be {player} (required|forced|going) to (pay|spend)", lambda who: (who,))
phrase("payer", f"{DOES} it (cost|take) [{{recipient}}|for {{player}}]", lambda a, b: (a or b,), cost=-1)
phrase("payer", "(be it|be needed|be required|(must|have to|need to) be (paid|spent)) [for {player}]", lambda it: (it,))
phrase("least_payer", "[that] {player} (can|could|must|[will|would] (have|need) to) (pay|spend)", lambda it: (it,))
phrase("least_payer", "[that] ({player} [will|would] need|it (can|could) cost [{player}])", lambda a, b: (a or b,))
phrase("least_payer", "(needed|required)", (None,))

phrase("purchase", "([in order] to {moves}|(when|for) {gerund_moves})", lambda a, b: a or b)
phrase("purchase", "[in order] to {goal}", cost=6)
phrase("purchase", "for {object}")
phrase("purchase", "for {cast_so}", lambda spell: (spell.play.but(who=DOER),))
phrase(
    "purchase", "for {ability_of}", lambda use: None if use.which == "triggered" else activating(use.what, use.which)
)

phrase("question", f"{_HOW_MUCH} {{payer}} {{purchase}}", _priced)
phrase("question", f"{_HOW_MUCH} {{payer}} {{altogether}} {{purchase}}", _bought_in_all)
phrase("asked", f"{_HOW_MUCH} {{payer}} {{timing}} {{purchase}}", _bought_then, cost=2)
phrase("question", "how much life {payer} {purchase}", _life_for, cost=-1)
phrase("question", f"{_HOW_MUCH} {{payer}} for [the|its] {{keyword_name}} [cost|trigger]", _for_ward, cost=-4)
phrase(
    "question",
    "what be the (cheapest|least) [that] {player} can {moves} for",
    lambda who, moves: _at_the_least("least", price_of_moves(who, moves)),
)
phrase("question", "{extreme} [total] cost (of|for|to cast) {object}", lambda aim, it: _at_the_least(aim, _costs(it)))
phrase("question", "how much [mana] to {moves}", partial(price_of_moves, YOU))
phrase("question", f"{_HOW_MUCH} {{payer}}", lambda payer: payer[0] and _costs(LAST_PLAY, payer[0]), cost=2)
phrase(
    "question",
    f"{_HOW_MUCH} {{payer}} (in total|in all|altogether)",
    lambda payer: payer[0] and Outlay(payer[0], None, in_all=True),
)
phrase(
    "question",
    "{extreme} [mana] {least_payer} {purchase}",
    lambda aim, *said: _at_the_least(aim, _priced(*said)),
)
phrase(
    "question",
    f"how much [mana|total mana] {DOES} {{player}} pay to cast {{object}}",
    lambda who, what: _costs(what, who),
    cost=-2,
)

phrase("priced_thing", "{object}", _costs)
phrase("priced_thing", "{ability_of}", price_of_an_ability, cost=-1)
phrase("priced_thing", "{gerund_moves}", partial(price_of_moves, None), cost=2)
phrase("price_of", "the [mana|total|casting|final] (cost|price) (of|for|to cast) {object}", _costs)
phrase("price_of", "{owner} [total|final] cost", _costs)
phrase("price_of", "the [total|final] cost [for {player}] (to|of) {moves}", price_of_moves, cost=1)
phrase("price_of", "the {keyword_name} cost (of|for|on) {object}", _of_a_keyword, cost=-1)
phrase("price_of", "{owner} {keyword_name} cost", lambda what, name: _of_a_keyword(name, what), cost=-1)
phrase("price_of", "the [total|activation] cost (of|for) {ability_of}", price_of_an_ability, cost=-1)
phrase("price_of", "{owner} activation cost", lambda what: price_of_an_ability(Use(DOER, what)))
phrase(
    "question",
    f"{_HOW_MUCH} {DOES} {{priced_thing}} cost [{{recipient}}] [to (cast|play|activate)]",
    for_a_payer,
)
phrase("question", f"({WHAT_IS}|how much be) {{price_of}}", cost=1)
phrase(
    "question", f"{WHAT_IS} the (total|final) cost [of|for|to cast] [{{object}}]", lambda it: _costs(it or LAST_PLAY)
)
phrase("question", "how much be {object} [for {player}] [to cast]", _of_a_spell, cost=4)
phrase("question", f"what ({DOES}|be) it cost to (recast|cast again) [now]", Price(IT, (Play(None, IT),)))
phrase("question", f"({WHAT_IS} [the value of] x|what {DOES} [the value of] x be)", ValueOfX())

phrase("inquiry", "[only] cost [{recipient}] [only|just] {number} [mana] [to cast]", _costs_just)
phrase(
    "inquiry",
    "[only] cost [{recipient}] [only|just] {mana} [to cast]",
    lambda who, mana: Inquiry(Costs(for_a_payer(Price(DOER), who), mana)),
)
phrase("inquiry", "cost nothing", _costs_just(None, 0))
phrase("plight", "free [for {player}] [to cast]", lambda who: _costs_just(who, 0))

phrase("polar", "{bound_to_pay}", lambda who: Opposite(Free(who)), cost=1)
phrase("polar", "{bound_to_pay} (anything|any mana|mana)", lambda who: _is_not_free(_costs(LAST_PLAY, who)), cost=-3)
phrase("polar", "{bound_to_pay} [mana|anything|the tax] [in order] to {moves}", _pays_to_attack, cost=-3)
phrase("sum_paid", "{number} [mana]")
phrase("sum_paid", "{mana}", lambda mana: int(mana[0]) if len(mana) == 1 and mana[0].isdecimal() else None)
phrase("polar", "{bound_to_pay} {sum_paid} ({purchase}|to do (so|this|that))", _pays_so_much, cost=-3)
phrase(
    "polar",
    "{bound_to_pay} ((a|the) (additional|extra) {sum_paid}|[{sum_paid}|any|anything] (more|extra) [mana]) "
    "[{purchase}|to do (so|this|that)]",
    lambda who, a, b, purchase: _pays_more(who, a or b, purchase),
    cost=-3,
)
phrase("polar", "{bound_to_pay} [mana|anything] (for|to cast) {object}", _pays_for, cost=1)

phrase("tax", "[the|any|a] (commander tax|command tax|tax|extra 2)", True)
phrase(
    "polar", f"({{bound_to_pay}}|{DOES} {{player}} [still] pay|be there [still]) {{tax}}", lambda *_: Taxed(), cost=-3
)
phrase("polar", f"{DOES} {{tax}} [still] apply", lambda _: Taxed(), cost=-3)
phrase("question", f"({WHAT_IS}|how much be) (the|my) (commander|command) tax [now]", _THE_TAX, cost=-2)
phrase("feat", "{moves} for (less than|under) ({number} [mana]|{mana})", _for_less)
phrase(
    "question",
    f"how much (commander|command) tax ({DOES} {{player}} owe|{{payer}}) [now|[the] next time]",
    lambda *_: _THE_TAX,
)
