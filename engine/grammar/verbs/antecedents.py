"""What verbs bring into the text, and the references that reach back to it: "the rest", "the copy", "that card"."""

from typing import Any

from engine.grammar.antecedents import Antecedent, Setting
from engine.grammar.binding import WAYS, Binder, Unbound
from engine.grammar.matcher import phrase
from engine.grammar.references import THEM
from engine.grammar.ways.references import handle
from engine.model.effects.counters import THAT_KIND, AddCounters, ForKinds
from engine.model.effects.flow import TOPIC, Again, Choose, ForEach, Regarding, Repeat, Topic
from engine.model.effects.libraries import CHOSEN_PILE, DUG, SEPARATED, ChoosePile, Dig, EndCard
from engine.model.effects.stack import Cast
from engine.model.effects.tokens import Create
from engine.model.effects.zones import FOUND, Move, Reveal
from engine.model.filters import ANYTHING, CARD, Among, ControlledBy, Lacks
from engine.model.history import Involved
from engine.model.node import map_children, substitute, walk
from engine.model.references import ACTOR, All, Both, ControllerOf, Done, Pronoun, Same, Selection, Some
from engine.model.terms import Ability, Amount, Effect, Filter, Ref

CARDS = CARD.but(plural=True)
_AMONG_CHOSEN = Among(Done("chosen"))


class Rest(Ref):
    """ "The rest" or "the other", before it is bound. It may be said to be of `all` that was turned up."""

    all: bool = False


class MoreOfThose(Effect):
    """ "Create two of those tokens", before it is known which were described."""

    count: Amount


def regarding(what: Ref, effect: Effect) -> Effect:
    """The effect with `what` in the place of each `TOPIC`, and yet selected only once."""
    return Regarding(what, effect) if list(walk(effect)).count(TOPIC) > 1 else substitute(effect, TOPIC, what)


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


def _is_pick(it: Antecedent) -> bool:
    """Whether it was picked from a group, and is not what was left of one."""
    left = any(
        isinstance(test, Lacks) and isinstance(getattr(test.test, "what", None), Both) for test in it.filter.tests
    )
    return not left and any(isinstance(test, Among) for test in it.filter.tests)


def _rest(binder: Binder, words: Rest) -> Ref:
    """What is left of the last group that was laid out, once all that was picked from it is taken away.

    With no such group, it is what the last choice passed over: "chooses two lands and sacrifices the rest".
    """
    told = list({it.ref: it for it in binder.mentioned if not it.in_passing and it.filter.noun != "player"}.values())
    groups = [test for it in told for test in it.filter.tests if isinstance(test, Among) and test != _AMONG_CHOSEN]
    if any(isinstance(it, Reveal) and isinstance(it.what, Some | Both) for it in binder.effects):
        # "The revealed cards" are then just the picks.
        groups = [test for test in groups if not isinstance(test.what, Involved)] or groups
    last = binder.selections.get(told[-1].ref) if told else None
    if groups:
        since = next((at + 1 for at, it in enumerate(told) if it.ref == groups[-1].what), 0)
        whole, taken = ANYTHING.that(groups[-1]), [it.ref for it in told[since:] if _is_pick(it)]
        if any(isinstance(it := binder.selections.get(ref), All) and it.filter.tests == whole.tests for ref in taken):
            raise Unbound
        if words.all and groups[-1] == Among(FOUND):
            whole = ANYTHING.that(Among(DUG))
    elif isinstance(last, Some):
        whole, taken = last.filter, [handle(last)]
    elif passed_over := _passed_over(binder):
        whole, taken = passed_over, [Done("chosen")]
    else:
        raise Unbound
    binder.labels += 1
    rest = All(whole.that(Lacks(Among(Both(tuple(taken))))).but(plural=True), binder.labels)
    binder.mention(handle(rest), rest.filter)
    return rest


def _passed_over(binder: Binder) -> Filter | None:
    """What all the picks of the last choice were among. After "each player", it covers all who chose."""
    choice = binder.effects[-1] if binder.effects else None
    if not (isinstance(choice, Choose) and choice.remembered):
        return None
    parts = getattr(choice.what, "parts", (choice.what,))
    picks = [it for it in parts if isinstance(it, Some) and ControlledBy(ACTOR) in it.filter.tests]
    if len(picks) < len(parts):
        return None
    shared = tuple(test for test in picks[0].filter.tests if all(test in it.filter.tests for it in picks))
    is_acting = any(it.ref == ACTOR for it in binder.mentioned)
    return Filter(tests=shared if is_acting else substitute(shared, ACTOR, ControllerOf(Done("chosen"))))


def _repeat(binder: Binder, repeat: Repeat) -> Any:
    with binder.where(repeating=repeat.on_demand):
        return binder.parts(repeat)


def _again(binder: Binder, again: Again) -> Effect:
    if not binder.repeating:
        raise Unbound
    return again


def _add_counters(binder: Binder, effect: AddCounters) -> Any:
    if effect.kind == THAT_KIND and not binder.has_a_kind:
        raise Unbound
    return WAYS[Effect](binder, effect)


def _for_kinds(binder: Binder, effect: ForKinds) -> Any:
    binder.has_a_kind = True
    return binder.parts(effect)


def _move(binder: Binder, move: Move) -> Any:
    """In "put one of them into your hand and one into your graveyard", the second is not the first again."""
    earlier = [it.what for it in binder.effects if isinstance(it, Move | Cast) and isinstance(it.what, Some)]
    bound = WAYS[Effect](binder, move)
    if not isinstance(bound, Move) or not isinstance(pick := bound.what, Some):
        return bound
    groups = {test for test in pick.filter.tests if isinstance(test, Among)}
    taken = tuple(handle(it) for it in earlier if groups.intersection(it.filter.tests))
    return bound.but(what=pick.but(filter=pick.filter.that(Lacks(Among(Both(taken)))))) if taken else bound


def _more_of_those(binder: Binder, more: MoreOfThose) -> Effect:
    made = [effect for effect in binder.effects if isinstance(effect, Create)]
    if not made or any(isinstance(node, Selection) for node in walk(made[-1].but(count=1), Ability)):
        raise Unbound
    return made[-1].but(count=binder.bind(more.count))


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


WAYS.update({Regarding: _regarding, Topic: lambda _, topic: topic, Rest: _rest})
WAYS.update({MoreOfThose: _more_of_those, AddCounters: _add_counters, ForKinds: _for_kinds, Move: _move})
WAYS.update({Repeat: _repeat, Again: _again, Dig: _dig, ChoosePile: _choose_pile, EndCard: _end_card})

phrase(
    "object", "the (rest|other|others) [of the cards|of those cards|of the revealed cards|of the exiled cards]", Rest()
)
phrase("object", "(the|all) other [revealed] cards [<revealed|exiled> this way]", lambda how: Rest(bool(how)), cost=-1)
phrase("object", "(the|that|those) copy", Done("copied"))
phrase("qualifier", "from among {objects}", lambda group: (Among(group),))
phrase("qualifier", "from it", (Among(Pronoun(CARDS)),))
phrase("object", "the other pile", Rest())
