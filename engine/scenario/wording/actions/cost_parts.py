"""One part of a cost at a time: "tapping my Swamps for mana", "exiling it to delve", "to pay its escape cost".

A `bill` is the use of a card, spoken of as what is paid for. It may have been told already.
"""

from engine.grammar.references import IT
from engine.model.abilities import Activated
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AddMana
from engine.model.effects.zones import EXILE, Discard, Move, Reveal, Sacrifice
from engine.model.events import Kind
from engine.model.mana import Mana
from engine.model.node import map_children, substitute, walk
from engine.model.references import DOER, Both, Some, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.resolvers.aims import is_a_spell, text_in
from engine.scenario.resolvers.means import ways_to_cast
from engine.scenario.resolvers.payments import costs_in
from engine.scenario.statements import ANY_COST, UNDER_WAY, Activate, Do, Play, Use, Wish
from engine.scenario.told_effects import counterparts
from engine.scenario.wording.actions import Told, Wishes, again
from engine.scenario.wording.actions.activating import by_keyword
from engine.scenario.wording.actions.adjuncts import is_a_gerund, ridden, wishes_in
from engine.scenario.wording.actions.paying import TOLLS
from engine.scenario.wording.actions.spending import spent
from engine.scenario.wording.actions.triggers import is_an_ability
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.inquiries import Inquiry
from engine.scenario.wording.questions.possibilities import attempt

_TO_PAY = "(to pay|to pay for|to help pay|to help pay for|in order to pay [for]|for|toward|towards|as|as part of)"
_WHILE = "(while|when|as part of|in the (process|middle|course) of|during)"

_TURNING_UP: dict[object, str] = {"megamorph": "morph", "disguise": "morph"}

_PARTS = {Sacrifice: Kind.SACRIFICE, Discard: Kind.DISCARD, Reveal: Kind.REVEAL, PayLife: Kind.LOSE_LIFE}

Sort = tuple[type[Use], Wishes]


def _abilities_in(use: Use) -> tuple[Activated, ...]:
    """Those of the card that may be meant."""
    abilities = tuple(it for it in walk(text_in(use.what)) if isinstance(it, Activated))
    return abilities[use.which - (use.which > 0) :][:1] if isinstance(use.which, int) else abilities


def _for_mana(move: Told, mana: Mana = ()) -> Wishes | None:
    """The use of a mana ability, as a part of paying for something else."""
    use = move[0]
    if len(move) > 1 or not isinstance(use, Use) or isinstance(use, Play):
        return None
    makes_mana = use.which == "mana" or any(isinstance(node, AddMana) for node in walk(_abilities_in(use)))
    return (Wish("through", use), *([Wish("made", mana)] if mana else [])) if makes_mana else None


def _as_payment(moves: Told) -> Wishes | None:
    parts = [wishes_in((it,), "payment") if isinstance(it, Do) else _for_mana((it,)) for it in moves]
    return tuple(wish for part in parts for wish in part or ()) if all(parts) else None


def _by_keyword(move: Told, name: str) -> Wishes | None:
    payment = _as_payment(move)
    return payment and (*payment, Wish("cost", name))


def _bill(card: Ref | None, sort: Sort | None) -> Use | None:
    manner, wishes = sort or (Use, ())
    if wishes and card and (use := by_keyword(_TURNING_UP.get(wishes[0].value, str(wishes[0].value)), card)):
        return use.but(wishes=(UNDER_WAY,))
    is_a_card = not (card and (is_player(card) or is_an_ability(card) or isinstance(card, Both)))
    return manner(DOER, card or IT, (*wishes, UNDER_WAY)) if is_a_card else None


def _bill_for(play: Told | Use, sort: Sort | None = None) -> Use | None:
    use = play if isinstance(play, Use) else play[0] if len(play) == 1 else None
    if not isinstance(use, Use) or use.which == "triggered":
        return None
    return use.but(wishes=(*use.wishes, *(sort[1] if sort else ()), UNDER_WAY))


def _paid_in_full(bill: Use) -> Told | None:
    """To pay for an ability is to activate it."""
    is_named = type(bill) is Activate and (bill.which or bill.what != IT)
    return (bill.but(wishes=tuple(it for it in bill.wishes if it != UNDER_WAY)),) if is_named else None


def _at_that_price(mana: Mana, bill: Use) -> Told | None:
    return _paid_in_full(bill.but(wishes=(*bill.wishes, *spent(mana))))


def _turned_up(mana: Mana | None, bill: Use) -> Told | None:
    """708.7, 701.40b: for its morph cost, or if it is manifested for its mana cost."""
    if type(bill) is Play and bill.wishes == (UNDER_WAY,):
        bill = Activate(DOER, bill.what, (Wish("cost", ""),), "morph")
    return (
        _paid_in_full(bill.but(wishes=bill.wishes + (spent(mana) if mana else ()))) if bill.which == "morph" else None
    )


def _in_part(mana: Mana, bill: Use) -> Use:
    return bill.but(wishes=(*bill.wishes, Wish("for symbols", mana)))


def _paying(moves: Told, bill: Use) -> Told | None:
    payment = _as_payment(moves)
    return payment and (bill.but(wishes=(*payment, *bill.wishes)),)


def _while_playing(moves: Told, bill: Use) -> Told | None:
    """What is done then is a choice for it, or a payment that need not be the whole."""
    if type(bill) is Use:
        return None
    if all(isinstance(it, Wish) for it in moves):
        return ridden((bill,), moves)
    return _paying(moves, bill.but(wishes=(*bill.wishes, Wish("in part", True))))


def _tried_meanwhile(moves: Told, bill: Use) -> Inquiry | None:
    """A spell, or an ability that is known to make no mana."""
    use = moves[0]
    if len(moves) > 1 or not isinstance(use, Play | Activate) or type(bill) is Use or _for_mana(moves):
        return None
    is_known = isinstance(use, Play) or _abilities_in(use)
    return attempt((bill.but(wishes=(Wish("interruption", True),)),)) if is_known else None


def _paying_with(thing: Ref, bill: Use) -> Told | None:
    return None if is_player(thing) else (bill.but(wishes=(Wish("paid with", thing), *bill.wishes)),)


def _in_kind(thing: Ref, spell: Ref, name: str) -> Told | None:
    return (
        None
        if ways_to_cast(text_in(thing))
        else _paying_with(thing, Play(DOER, spell, (Wish("cost", name), UNDER_WAY)))
    )


def _paying_for_itself(move: Told, sort: Sort | None) -> Told | None:
    paid = getattr(getattr(move[0], "effect", None), "what", None)
    if len(move) > 1 or not isinstance(paid, Ref) or is_player(paid):
        return None
    manner, wishes = sort or (Play if is_a_spell(paid) else Activate, ())
    return _paying(substitute(move, paid, IT.but(reflexive=True)), manner(DOER, paid, wishes))


def _paying_for_both(move: Told, one: Use, other: Use) -> Told | None:
    if not all(isinstance(it, Do) for it in move):
        return None
    payment = wishes_in(move, "payment")
    once_more = tuple(it.but(value=map_children(it.value, again)) for it in payment)
    return one.but(wishes=payment), other.but(wishes=once_more)


def _with_itself(move: Told, verb: str, card: Filter) -> Told | None:
    """ "I cast Bone Splinters, sacrificing Bone Splinters itself"."""
    itself, use = IT.but(reflexive=True), move[-1]
    if not isinstance(use, Use) or card_in(getattr(use.what, "filter", card.but(tests=()))) != card_in(card):
        return None
    payment = {"discarding": Discard(itself), "sacrificing": Sacrifice(itself), "exiling": Move(itself, EXILE)}[verb]
    return ridden(move, (Wish("payment", payment),))


def _and_paying(move: Told, payment: Told) -> Told | None:
    """ "I cast it and sacrifice my Bears to pay its cost"."""
    bill = payment[0]
    if not isinstance(bill, Use) or bill.what != IT or not isinstance(move[-1], Use):
        return None
    return ridden(move, tuple(it for it in bill.wishes if it != UNDER_WAY))


def _without(move: Told, part: Effect) -> Told | None:
    """ "Without sacrificing a creature", where that is a cost of the card or may be."""
    use, what = move[-1], getattr(part, "what", None)
    if not isinstance(use, Play | Activate) or what and not isinstance(what, Some):
        return None
    is_a_cost = counterparts(part, costs_in(text_in(use.what))) or use.what == IT
    return ridden(move, (Wish("withheld", _PARTS[type(part)]),)) if is_a_cost else None


def _opened_by(payment: Told | None, who: Ref) -> Told | None:
    return payment and by(who, payment)


phrase("cost_sort", "{keyword_name}", lambda name: None if name in TOLLS else (Play, (Wish("cost", name),)))
phrase("cost_sort", "(additional|alternative|alternate|extra)", (Play, (Wish("cost", ANY_COST),)))
phrase("cost_sort", "(casting|mana)", (Play, ()))
phrase("cost_sort", "(activation|[activated] ability 's)", (Activate, ()))
phrase("bill", "{owner} [{cost_sort}] cost", _bill)
phrase("bill", "(the|a) [{cost_sort}] cost [(of|for) {object}]", lambda sort, it: _bill(it, sort), cost=1)
phrase("bill", "(the|a) [{cost_sort}] cost (of|for) {ability_of}", lambda sort, use: _bill_for(use, sort), cost=-1)
phrase("bill", "(the|a) [{cost_sort}] cost (to|of) {move}", lambda sort, play: _bill_for(play, sort))
phrase("bill", "{ability_of} 's [activation] cost", _bill_for)
phrase("bill", "the activation [of {object}]", lambda it: _bill(it, (Activate, ())))
phrase("bill", "the activation of {ability_of}", _bill_for)
phrase("bill", "[one of] [the] {mana} (of|in) {bill}", _in_part)
phrase("move", "pay [for] {bill}", _paid_in_full, cost=-1)
phrase("play_under_way", "{paying_move}", _bill_for)
phrase("play_under_way", "the casting of {object}", lambda it: _bill(it, (Play, ())))

phrase("paying_move", "{move}", opens=is_a_gerund)
phrase("withheld_part", "{effect_told}", lambda it: it if type(it) in _PARTS else None)
phrase("keyword_paid", "({cost_verb}|<delve|convoke|improvise|conspire>)", lambda verb, word: verb or word)
phrase("adjunct", "{paying_move}", _for_mana)
phrase("adjunct", "{paying_move} for [the] {symbols_spent}", _for_mana)
phrase("adjunct", f"{{paying_move}} {_TO_PAY} (it|the mana)", _for_mana)
phrase("adjunct", "{paying_move} to (generate|make|get) the mana [to cast it]", _for_mana)
phrase("adjunct", "{paying_move} (to|for) {keyword_paid}", _by_keyword)
phrase("manner", "with {objects} as the sacrifice", lambda it: (Wish("payment", Sacrifice(it)),))

phrase("payment_told", f"{{move}} {_TO_PAY} {{bill}}", _paying, cost=1)
phrase("payment_told", "pay [for] {bill} by {paying_move}", lambda bill, move: _paying(move, bill))
phrase("payment_told", "pay for it by {paying_move}", lambda move: _paying(move, Use(DOER, IT, (UNDER_WAY,))), cost=-3)
phrase("payment_told", "pay [for] {bill} (with|using) {objects}", lambda bill, it: _paying_with(it, bill), cost=1)
phrase("payment_told", "use {objects} (to pay [for]|for|as) {bill}", _paying_with, cost=-3)
phrase(
    "payment_told",
    "use {objects} to [help] {keyword_paid} {object}",
    lambda it, name, spell: _in_kind(it, spell, name),
    cost=-6,
)
phrase("move", "use {objects} to [help] (pay for|cast) {object} (with|via|using) {keyword_paid}", _in_kind, cost=-8)
phrase("move", "{payment_told}")
phrase("move", "{move} [,|and|, and] {payment_told}", _and_paying, cost=-1)
phrase("move", f"{{move}} {_TO_PAY} its own [{{cost_sort}}] cost", _paying_for_itself, cost=-3)
phrase(
    "move",
    f"{{move}} {_TO_PAY} [the cost (of|for)] its own [activated] ability",
    lambda move: _paying_for_itself(move, (Activate, ())),
    cost=-3,
)
phrase(
    "move",
    "{move} (to|to activate|to pay for|for|to cast) both {means} and {means}",
    _paying_for_both,
    cost=-6,
)
phrase(
    "move",
    "{move} (for|with|using) {keyword_paid} (to cast|on) {object}",
    lambda move, name, it: _paying(move, Play(DOER, it, (Wish("cost", name),))),
)

phrase("moves", f"{{moves}} [,] {_WHILE} {{play_under_way}}", _while_playing, cost=-3)
phrase(
    "told",
    f"{_WHILE} {{play_under_way}} [,] {{player}} {{moves}}",
    lambda bill, who, moves: _opened_by(_while_playing(moves, bill), who),
)
phrase(
    "told",
    f"{_TO_PAY} {{bill}} [,] {{player}} {{moves}}",
    lambda bill, who, moves: _opened_by(_paying(moves, bill), who),
)
phrase(
    "told",
    "[in order] to pay for {means} [,] {player} {moves}",
    lambda use, who, moves: _opened_by(_paying(moves, use.but(wishes=(*use.wishes, UNDER_WAY))), who),
)
phrase("move", "{move} [,] [by] <discarding|sacrificing|exiling> {card} itself", _with_itself)
phrase(
    "payment_told",
    "{keyword_paid} it by {paying_move}",
    lambda name, move: _paying(move, Play(DOER, IT, (Wish("cost", name), UNDER_WAY))),
)
phrase(
    "adjunct",
    "emerging (from|off|off of) {object}",
    lambda it: (Wish("cost", "emerge"), Wish("payment", Sacrifice(it))),
)
phrase("move", "pay {mana_spent} for {bill}", _at_that_price)
phrase("move", "pay [{mana_spent} for] {bill} to turn it face [-] up", _turned_up, cost=-4)
phrase("feat", "{moves} (while|in the (process|middle) of) {play_under_way}", _tried_meanwhile, cost=-4)
phrase("play_under_way", "paying for {casting}", _bill_for)
phrase("move", "{move} [,] without [having to] {withheld_part}", _without, cost=-2)
