"""What verbs bring into the text, and the references that reach back to it: "the rest", "the copy", "that card"."""

from typing import Any

from engine.grammar.binding import WAYS, Antecedent, Binder, Unbound
from engine.grammar.matcher import phrase
from engine.grammar.references import IT, THEM
from engine.model.effects.flow import TOPIC, ForEach, Regarding, Topic, Upgrade
from engine.model.effects.libraries import CHOSEN_PILE, ChoosePile, Dig, EndCard
from engine.model.filters import ANYTHING, CARD, Among, Lacks
from engine.model.node import map_children, substitute, walk
from engine.model.references import All, Both, Done, Pronoun, Same, Selection, Some, Target
from engine.model.terms import Ability, Amount, Condition, Effect, Filter, Ref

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
    """An effect on `TOPIC`, whose other words may refer to it: in "each creature ... its power", to each in turn."""
    pronouns = [node for node in walk(effect, Ability) if isinstance(node, Pronoun)]
    if isinstance(what, All) and any(not it.filter.plural for it in pronouns):
        each = IT if what.filter.noun != "player" else Pronoun(Filter("player"))
        return ForEach(what, Regarding(each, effect), together=True)
    return Regarding(what, effect) if pronouns or list(walk(effect)).count(TOPIC) > 1 else _put(effect, what)


def _put(effect: Effect, what: Ref) -> Effect:
    return substitute(effect, TOPIC, what)


def again(ref: Any) -> Any:
    """Bound words, with each target in them referred back to rather than chosen a second time."""
    if isinstance(ref, Target):
        return Same(ref.label)
    return ref if isinstance(ref, Ability) else map_children(ref, again)


def _regarding(binder: Binder, node: Regarding) -> Any:
    uses = [binder.bind(node.what)]

    def place(part: Any) -> Any:
        if part != TOPIC:
            return map_children(part, place)
        uses.append(Same(uses[-1].label) if isinstance(uses[-1], Selection) else uses[-1])
        return uses[-2]

    return place(binder.bind(node.effect))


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
    """What is left of the last group that was laid out, once all that was picked from it is taken away."""
    told = [it for it in binder.mentioned if not it.in_passing and it.filter.noun != "player"]
    groups = [at for at, it in enumerate(told[:-1]) if it.filter.plural and not _is_pick(it)]
    if groups:
        group, picks = told[groups[-1]], told[groups[-1] + 1 :]
        left = ANYTHING.that(Among(group.ref), Lacks(Among(Both(tuple(dict.fromkeys(it.ref for it in picks))))))
        if group.filter.noun == "card" or any(map(_is_pick, picks)):
            binder.labels += 1
            binder.mention(Same(binder.labels), CARDS.that(Among(group.ref)))
            return All(left.but(plural=True), binder.labels)
    raise Unbound


def _dig(binder: Binder, dig: Dig) -> Effect:
    with binder.passing():
        bound: Dig = binder.parts(dig)
    binder.mention(Done(dig.participle), CARDS)
    binder.mention(Done("found"), dig.until.that(Among(Done(dig.participle))).but(plural=dig.count != 1))
    return bound


def _choose_pile(binder: Binder, effect: ChoosePile) -> Effect:
    binder.mention(CHOSEN_PILE, CARDS.that(Among(Done("separated"))))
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
WAYS.update({Dig: _dig, ChoosePile: _choose_pile, EndCard: _end_card})

phrase(
    "object", "the (rest|other|others) [of the cards|of those cards|of the revealed cards|of the exiled cards]", Rest()
)
phrase("object", "(the|all) other [revealed] cards [revealed this way|exiled this way]", Rest(), cost=-1)
phrase("object", "(the|that|those) copy", Done("copied"))
phrase("qualifier", "from among {objects}", lambda group: (Among(group),))
phrase("qualifier", "from it", (Among(Pronoun(CARDS)),))
