"""What verbs bring into the text, and the references that reach back to it: "the rest", "the copy", "that card"."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.matcher import phrase
from engine.grammar.references import THEM
from engine.grammar.ways.references import handle
from engine.model.effects.flow import TOPIC, ForEach, Regarding, Topic, Upgrade
from engine.model.effects.libraries import CHOSEN_PILE, DUG, SEPARATED, ChoosePile, Dig, EndCard
from engine.model.effects.zones import FOUND
from engine.model.filters import ANYTHING, CARD, Among, Lacks
from engine.model.node import map_children, substitute, walk
from engine.model.references import All, Both, Done, Pronoun, Same, Selection, Some, Target
from engine.model.terms import Ability, Amount, Condition, Effect, Quantity, Ref

CARDS = CARD.but(plural=True)


class Rest(Ref):
    """ "The rest" or "the other", before it is bound."""


class Amplified(Effect):
    """ "If ..., it deals 4 damage instead": the same instruction with another number in one field."""

    usual: Effect
    condition: Condition
    field: str
    amount: Amount


def regarding(what: Ref, effect: Effect) -> Effect:
    """The effect with `what` in the place of each `TOPIC`, and yet selected only once."""
    return Regarding(what, effect) if list(walk(effect)).count(TOPIC) > 1 else substitute(effect, TOPIC, what)


def again(ref: Any) -> Any:
    """Bound words, with each target in them referred back to rather than chosen a second time."""
    if isinstance(ref, Target):
        return Same(ref.label)
    return ref if isinstance(ref, Ability) else map_children(ref, again)


def _regarding(binder: Binder, node: Regarding) -> Any:
    with binder.where(setting=Setting("unspent")):
        uses = [binder.bind(node.what)]

    def place(part: Any) -> Any:
        if part != TOPIC:
            return map_children(part, place)
        uses.append(handle(uses[-1]))
        return uses[-2]

    effect = binder.bind(node.effect)
    if any(isinstance(part, ForEach) for part in walk(effect)):
        raise Unbound
    return place(effect)


def _amplified(binder: Binder, node: Amplified) -> Effect:
    usual, condition = binder.bind(node.usual), binder.bind(node.condition)
    with binder.passing():
        amount = binder.bind(node.amount)
    leaves = [part for part in walk(usual, Ability) if isinstance(part, Effect) and hasattr(part, node.field)]
    if len(leaves) != 1:
        raise Unbound
    return Upgrade(usual, condition, again(substitute(usual, leaves[0], leaves[0].but(**{node.field: amount}))))


def _is_pick(it: Antecedent) -> bool:
    return any(isinstance(test, Among) for test in it.filter.tests)


def _rest(binder: Binder, _: Rest) -> Ref:
    """What is left of the last group that was laid out, once all that was picked from it is taken away.

    With no such group, it is what the last choice passed over: "chooses two lands and sacrifices the rest".
    """
    told = list({it.ref: it for it in binder.mentioned if not it.in_passing and it.filter.noun != "player"}.values())
    picks = [it for it in told if _is_pick(it)]
    last = binder.selections.get(told[-1].ref) if told else None
    if picks:
        group = next(test for test in picks[-1].filter.tests if isinstance(test, Among))
        whole, taken = ANYTHING.that(group), [it.ref for it in picks if group in it.filter.tests]
    elif isinstance(last, Some):
        whole, taken = last.filter, [handle(last)]
    else:
        raise Unbound
    binder.labels += 1
    rest = All(whole.that(Lacks(Among(Both(tuple(taken))))).but(plural=True), binder.labels)
    binder.mention(handle(rest), rest.filter)
    return rest


def _upgrade(binder: Binder, upgrade: Upgrade) -> Effect:
    """Afterwards, "it" is what was selected by whichever of the two was carried out."""
    bound: Upgrade = binder.parts(upgrade)
    usual, instead = (_selected(effect) for effect in (bound.usual, bound.instead))
    if usual and instead:
        either = Both((handle(usual[-1]), handle(instead[-1])))
        words = instead[-1].filter
        binder.mentioned += [Antecedent(either, words.but(plural=it[-1].filter.plural)) for it in (usual, instead)]
    return bound


def _selected(effect: Effect) -> list[Selection]:
    return [node for node in walk(effect, (Selection, Quantity, Condition, Ability)) if isinstance(node, Selection)]


def _dig(binder: Binder, dig: Dig) -> Effect:
    with binder.passing():
        bound: Dig = binder.parts(dig)
    binder.mention(DUG, CARDS)
    binder.mention(FOUND, dig.until.that(Among(DUG)).but(plural=dig.count != 1))
    return bound


def _choose_pile(binder: Binder, effect: ChoosePile) -> Effect:
    binder.mention(CHOSEN_PILE, CARDS.that(Among(SEPARATED)))
    return effect


def _end_card(binder: Binder, card: EndCard) -> Ref:
    binder.labels += 1
    label = binder.labels
    with binder.passing():
        bound = binder.parts(card)
    binder.mention(Same(label), CARD)
    return All(ANYTHING.that(Among(bound)), label)


def among(count: Amount) -> Ref:
    """A bare number: so many of the things just spoken of."""
    return Some(ANYTHING.that(Among(THEM)).but(plural=count != 1), 0, count, count)


WAYS.update({Regarding: _regarding, Topic: lambda _, topic: topic, Amplified: _amplified, Rest: _rest})
WAYS.update({Upgrade: _upgrade, Dig: _dig, ChoosePile: _choose_pile, EndCard: _end_card})

phrase(
    "object", "the (rest|other|others) [of the cards|of those cards|of the revealed cards|of the exiled cards]", Rest()
)
phrase("object", "(the|all) other [revealed] cards [revealed this way|exiled this way]", Rest(), cost=-1)
phrase("object", "(the|that|those) copy", Done("copied"))
phrase("qualifier", "from among {objects}", lambda group: (Among(group),))
phrase("qualifier", "from it", (Among(Pronoun(CARDS)),))
phrase("object", "the other pile", Rest())
