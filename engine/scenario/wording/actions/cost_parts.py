"""One part of a cost at a time: "tapping my Swamps for mana", "exiling it to delve", "to pay its escape cost"."""

from engine.model.abilities import Activated
from engine.model.effects.mana import AddMana
from engine.model.mana import Mana
from engine.model.node import map_children, walk
from engine.model.references import DOER
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import Do, Play, Use, Wish
from engine.scenario.wording.actions import Told, Wishes, again
from engine.scenario.wording.actions.adjuncts import is_a_gerund, wishes_in

_TO_PAY = "(to pay|to pay for|to help pay|to help pay for|for|toward|towards|as part of)"


def _for_mana(move: Told, mana: Mana = ()) -> Wishes | None:
    """The use of a mana ability, as a part of paying for something else."""
    use = move[0]
    if len(move) > 1 or not isinstance(use, Use) or isinstance(use, Play):
        return None
    abilities = tuple(it for it in walk(text_in(use.what)) if isinstance(it, Activated))
    makes_mana = use.which == "mana" or any(isinstance(node, AddMana) for node in walk(abilities))
    return (Wish("through", use), *([Wish("made", mana)] if mana else [])) if makes_mana else None


def _as_payment(move: Told) -> Wishes | None:
    return wishes_in(move, "payment") if all(isinstance(it, Do) for it in move) else _for_mana(move)


def _by_keyword(move: Told, name: str) -> Wishes | None:
    payment = _as_payment(move)
    return payment and (*payment, Wish("cost", name))


def _paying_for(move: Told, card: Ref, name: str | None) -> Told | None:
    if not (payment := _as_payment(move)):
        return None
    if name:
        return (Play(DOER, card, (*payment, Wish("cost", name))),)
    return (Use(DOER, card, (*payment, Wish("pay", True))),)


def _paying_for_both(move: Told, one: Ref, other: Ref) -> Told | None:
    if not all(isinstance(it, Do) for it in move):
        return None
    payment = wishes_in(move, "payment")
    once_more = tuple(it.but(value=map_children(it.value, again)) for it in payment)
    return Play(DOER, one, payment), Play(DOER, other, once_more)


phrase("paying_move", "{move}", opens=is_a_gerund)
phrase("keyword_paid", "({cost_verb}|<delve|convoke|improvise>)", lambda verb, word: verb or word)
phrase("adjunct", "{paying_move}", _for_mana)
phrase("adjunct", "{paying_move} for [the] {symbols_spent}", _for_mana)
phrase("adjunct", f"{{paying_move}} {_TO_PAY} (it|the cost|its cost|the mana)", _for_mana)
phrase("adjunct", "{paying_move} to (generate|make|get) the mana [to cast it]", _for_mana)
phrase("adjunct", "{paying_move} to {keyword_paid}", _by_keyword)
phrase("move", f"{{move}} {_TO_PAY} {{owner}} [{{keyword_name}}|casting|mana] cost", _paying_for, cost=1)
phrase(
    "move",
    f"{{move}} {_TO_PAY} the [{{keyword_name}}|casting|mana] cost (of|for) {{object}}",
    lambda move, name, it: _paying_for(move, it, name),
)
phrase("move", f"{{move}} {_TO_PAY} both {{object}} and {{object}}", _paying_for_both, cost=-6)
phrase(
    "move",
    "{move} (for|with|using) {keyword_paid} (to cast|on) {object}",
    lambda move, name, it: _paying_for(move, it, name),
)
