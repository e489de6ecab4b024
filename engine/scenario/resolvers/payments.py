"""Tying down what a card is paid with (601.2f-h)."""

from engine.model.abilities import Activated, Spell, Unread
from engine.model.amounts import X
from engine.model.casting import InKind, SpecialAction
from engine.model.effects.counters import Loyalty, RemoveCounters
from engine.model.effects.flow import May, Unless
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AddMana, AnyAmount, PayMana
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.filters import ANYTHING
from engine.model.mana import mana_value, split_generic
from engine.model.node import Node, map_children, substitute, walk
from engine.model.references import Both, Pronoun, Some
from engine.model.replacements import EnterUnless
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.oracle.compiler import compile_card
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare, together
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.referring import resolved, resolved_all, things
from engine.scenario.resolvers.aims import description_of, is_a_spell, text_in, text_of
from engine.scenario.resolvers.means import by_cascade, by_means, original_of, ways_to_cast, what_is_cast
from engine.scenario.scenario import Statement
from engine.scenario.statements import ANY_COST, Activate, Do, Play, Use, Wish
from engine.scenario.told_effects import counterparts
from engine.scenario.wording.actions import again

Told = tuple[Statement, ...]

MANA_SOURCES = frozenset(["land", "treasure", "gold", "powerstone", "spawn", "scion"])
_MOST_PHYREXIAN_SYMBOLS = 6


def paid_for(use: Use, discourse: Discourse) -> Use:
    """To pay for a card that asks for no payment is to cast it, and to pay for an ability is just to activate it."""
    paying = next((it for it in use.wishes if it == Wish("pay", True) or isinstance(it.value, PayMana)), None)
    others = tuple(wish for wish in use.wishes if wish != paying)
    price = [Wish("spent", mana_value(paying.value.mana))] if paying and isinstance(paying.value, PayMana) else []
    if isinstance(use, Activate) and use.wishes[:1] in ((Wish("pay", True),), (Wish("cost", use.which),)):
        return use.but(wishes=use.wishes[1:])
    if (price or use.said("spent")) and _offers_a_special_action(use.what, discourse):
        return Activate(use.who, use.what, (*others, *price))
    if not paying or type(use) is not Use:
        return use.but(wishes=(*others, *price)) if price and paying and paying.topic == "payment" else use
    asks = any(isinstance(node, Unless | May | Unread) for node in walk(text_of(use.what, discourse)))
    is_unnamed = not card_in(description_of(use.what, discourse)) and not use.said("through")
    if use.which:
        return use.but(wishes=(*others, *price)) if not asks else use
    if asks or is_unnamed:
        return use
    sort = Activate if price and _buys_an_ability(price[0].value, use.what, discourse) else Play
    return sort(use.who, use.what, (*others, *price))


def _buys_an_ability(paid: object, what: Ref, discourse: Discourse) -> bool:
    """Mana that is spent "on" a permanent may be for one of its abilities."""
    words = description_of(what, discourse)
    costs = (it.cost for it in text_of(what, discourse) if isinstance(it, Activated) and Zone.BATTLEFIELD in it.zones)
    prices = [mana_value(step.mana) for cost in costs for step in walk(cost) if isinstance(step, PayMana)]
    is_there = any(
        discourse.items[it.number].zone is Zone.BATTLEFIELD or it in discourse.played for it in discourse.known(words)
    )
    named = card_in(words)
    could_cast = (
        named and not is_there and (paid == mana_value(named.traits.mana_cost) or "X" in named.traits.mana_cost)
    )
    return bool(prices) and is_there or paid in prices and (not could_cast or discourse.settle([False, True]))


def _offers_a_special_action(what: Ref, discourse: Discourse) -> bool:
    known = discourse.known(what.filter) if isinstance(what, Pronoun) and card_in(what.filter) else []
    is_there = any(discourse.items[it.number].zone is Zone.BATTLEFIELD or it in discourse.played for it in known)
    return is_there and any(isinstance(it, SpecialAction) for it in text_of(what, discourse))


def in_its_own_terms(use: Use, discourse: Discourse) -> Use:
    """Life that is paid may be an X, stand in for Phyrexian mana, or be the price of entering untapped."""
    description = description_of(use.what, discourse)
    named, text = card_in(description), text_of(use.what, discourse)
    is_phyrexian = bool(named and any(symbol.endswith("/P") for symbol in named.traits.mana_cost)) or any(
        isinstance(it, PayMana) and any(symbol.endswith("/P") for symbol in it.mana) for it in walk(text)
    )

    backs = tuple(it.abilities for it in compile_card(named.card).faces[1:]) if named and use.said("face") else ()

    def terms(wish: Wish) -> tuple[Wish, ...]:
        if isinstance(removal := wish.value, RemoveCounters) and removal.kind == "loyalty" and _has_an_x(text):
            return (Wish("x", removal.amount),)
        life = wish.value.amount if isinstance(wish.value, PayLife) else wish.value if wish.topic == "life" else False
        if life is False:
            return (wish,)
        if isinstance(life, int) and (PayLife(X()) in walk(costs_in(text)) or PayLife(AnyAmount()) in walk(text)):
            return (Wish("x", life),)
        tolls = [it.cost for it in walk((text, backs)) if isinstance(it, EnterUnless) and isinstance(it.cost, PayLife)]
        if any(life in (None, it.amount) for it in tolls):
            return (Wish("pay", True),)
        if isinstance(life, int) and not is_phyrexian and _has_a_means_that_asks_life(use, discourse):
            return (Wish("effect", PayLife(life)),)
        if (is_phyrexian or not counterparts(PayLife(1), text)) and (wish.topic == "life" or is_phyrexian):
            symbols = life // 2 if isinstance(life, int) and not life % 2 else 1 if life is None else 0
            return (Wish("life for mana", True),) * min(symbols, _MOST_PHYREXIAN_SYMBOLS) or (wish,)
        if wish.topic == "life":
            return (Wish("payment", PayLife(life)) if isinstance(life, int) else Wish("cost", ANY_COST),)
        return (wish,)

    wishes = tuple(it for wish in use.wishes for it in terms(wish))
    return use.but(wishes=_with_the_extra_named(wishes, mana_value(named.traits.mana_cost), text) if named else wishes)


def _has_an_x(text: tuple[Node, ...]) -> bool:
    return any(isinstance(it, Loyalty) and X() in walk(it) for it in walk(text))


def _has_a_means_that_asks_life(use: Use, discourse: Discourse) -> bool:
    means = (it.what if isinstance(it, Use) else it for it in use.said("through"))
    ways = tuple(way for it in means if isinstance(it, Ref) for way in ways_to_cast(text_of(it, discourse)))
    return any(isinstance(it, PayLife) for it in walk(ways))


def _with_the_extra_named(wishes: tuple[Wish, ...], usual: int, text: tuple[Node, ...]) -> tuple[Wish, ...]:
    """The mana that is said to be paid may be just that of an additional cost."""
    told = next((it.value for it in wishes if it.topic == "spent" or isinstance(it.value, PayMana)), None)
    paid = mana_value(told.mana) if isinstance(told, PayMana) else told
    extras = [(it, step) for it in walk(text) if isinstance(it, AdditionalCost) for step in walk(it)]
    priced = [(it, step) for it, step in extras if isinstance(step, PayMana) and mana_value(step.mana) == paid]
    meant = [(it, step) for it, step in priced if paid != usual or Wish("cost", it.name) in wishes]
    if len(meant) != 1:
        return wishes
    ((extra, price),) = meant
    others = (it for it in wishes if it.topic not in ("spent", "colors") and not isinstance(it.value, PayMana))
    return (*others, Wish("cost", extra.name) if extra.optional else Wish("effect", price))


def preparations(use: Use, discourse: Discourse) -> tuple[Told, Use]:
    """What must be done first, and the use with its sources of mana tied down.

    A payment that is no cost of the card is that of a mana ability, if it could be one.
    """
    before, kept = list[Statement](), list[Wish]()
    parts = (part for wish in use.wishes for part in _lands_apart(_as_what_it_is(wish, use, discourse), use))
    for wish in (_with_its_means_known(it, discourse) for it in parts):
        if source := _mana_source(wish, use, discourse):
            is_made = _was_just_used(source, discourse)
            kept += [Wish("in part", True)] if wish.topic == "mana from" or _feeds_an_outlet(source) else []
            if not is_made and is_a_spell(source.what):
                before += resolved_all((Play(use.who, source.what),), discourse)
            kept += (
                [Wish("floating", True)] if is_made or is_a_spell(source.what) else _for_mana(source, use, discourse)
            )
        elif wish.topic == "payment" and isinstance(wish.value, Effect) and _is_no_cost(wish.value, use, discourse):
            if type(use) is Use:
                raise Unresolved("I can't see how that card does what you say that it does.")
            before += resolved_all((Do(use.who, wish.value),), discourse)
        elif wish.topic == "through" and isinstance(wish.value, Ref | Use):
            copy = what_is_cast(wish.value, discourse)
            first, wishes = by_means(wish.value, use.but(what=original_of(use.what)) if copy else use, discourse)
            before, kept = [*before, *resolved_all(first, discourse)], [*kept, *wishes]
            use = use.but(what=again(use.what)) if any(use.what in walk(it) for it in first) else use
            use, kept = (use.but(what=copy), [it for it in kept if it.topic != "from"]) if copy else (use, kept)
        elif wish.topic == "cascade":
            first, card = by_cascade(use, discourse)
            before, kept, use = [*before, *first], [*kept, wish], use.but(what=card)
        elif wish.topic == "for symbols":
            kept.append(_as_a_part(wish, kept))
        elif wish.topic != "made":
            kept.append(wish)
    return tuple(before), use.but(wishes=(*kept, *_all_that_they_make(kept, use, discourse)))


def _as_a_part(symbols: Wish, payments: list[Wish]) -> Wish:
    """Which symbol a creature or a card pays for is not kept track of."""
    is_colored = isinstance(symbols.value, tuple) and split_generic(symbols.value)[1]
    if is_colored and any(it.topic == "payment" for it in payments):
        raise Unresolved("Say what pays for all of that spell.")
    return Wish("in part", True)


def _as_what_it_is(wish: Wish, use: Use, discourse: Discourse) -> Wish:
    """A thing that is paid with is given up as the cost says, or else used for its mana."""
    if wish.topic != "paid with" or not isinstance(thing := wish.value, Ref):
        return wish
    steps = (
        it for it in walk(costs_in(text_of(use.what, discourse))) if isinstance(it, Sacrifice | Discard | Tap | Move)
    )
    ways = [it.but(what=thing) for it in steps if isinstance(it.what, Some)]
    if makes_mana(thing, discourse) and not use.said("cost"):
        return discourse.settle([Wish("mana from", thing), *(Wish("payment", it) for it in ways[:1])])  # type: ignore[no-any-return]
    if len(ways) != 1:
        raise Unresolved("I can't see how that pays for it.")
    return Wish("payment", ways[0])


def _lands_apart(wish: Wish, use: Use) -> tuple[Wish, ...]:
    """Of lands and creatures that are tapped for a spell, the lands make mana."""
    if not (isinstance(use, Play) and isinstance(wish.value, Tap) and isinstance(tapped := wish.value.what, Both)):
        return (wish,)
    lands = [it for it in tapped.parts if "land" in types_of(getattr(it, "filter", ANYTHING))]
    others = [it for it in tapped.parts if it not in lands]
    if not (lands and others):
        return (wish,)
    return Wish("mana from", together(lands)), wish.but(value=Tap(together(others)))


def _with_its_means_known(wish: Wish, discourse: Discourse) -> Wish:
    """ "With it" tells nothing until it is known what that is."""
    what = wish.value.what if isinstance(wish.value, Use) else wish.value
    if wish.topic not in ("through", "mana from") or not isinstance(what, Pronoun) or not is_bare(what.filter):
        return wish
    return substitute(wish, what, things(what, discourse))


def costs_in(text: tuple[Node, ...]) -> tuple[Node, ...]:
    sorts = (AdditionalCost, AlternativeCost, Activated)
    return tuple(
        it.payment if isinstance(it, InKind) else it.cost for it in walk(text) if isinstance(it, (*sorts, InKind))
    )


def _is_no_cost(payment: Effect, use: Use, discourse: Discourse) -> bool:
    is_known = text_of(use.what, discourse) or card_in(description_of(use.what, discourse))
    return bool(is_known) and not counterparts(payment, text_of(use.what, discourse))


def makes_mana(what: Ref, discourse: Discourse) -> bool:
    if isinstance(what, Both):
        return all(makes_mana(part, discourse) for part in what.parts)
    abilities = tuple(it for it in walk(text_of(what, discourse)) if isinstance(it, Activated | Spell))
    is_of_the_sort = not MANA_SOURCES.isdisjoint(types_of(description_of(what, discourse)))
    return is_of_the_sort or any(isinstance(node, AddMana) for node in walk(abilities))


def _mana_source(wish: Wish, use: Use, discourse: Discourse) -> Use | None:
    """The activation that a wish tells of, if it is one for the mana to pay with."""
    value = wish.value
    if wish.topic == "mana from" and isinstance(value, Ref):
        return Activate(use.who, value)
    if wish.topic == "through" and isinstance(value, Ref | Use):
        means = value if isinstance(value, Use) else Activate(use.who, value)
        is_for_mana = makes_mana(means.what, discourse) and not ways_to_cast(text_of(means.what, discourse))
        return means if is_for_mana or means.which == "mana" else None
    if wish.topic not in ("payment", "effect") or not isinstance(
        value, Tap | Sacrifice | Discard | Move | RemoveCounters
    ):
        return None
    source = value.on if isinstance(value, RemoveCounters) else value.what
    is_a_land = isinstance(value, Tap) and "land" in types_of(description_of(source, discourse))
    is_unnamed = isinstance(source, Pronoun) and not card_in(source.filter) and wish.topic == "payment"
    if source == use.what or not (makes_mana(source, discourse) or is_unnamed and isinstance(value, RemoveCounters)):
        return None
    if not (is_a_land and wish.topic == "payment") and not _is_no_cost(value, use, discourse):
        return None
    return Activate(use.who, source, () if isinstance(value, Tap) else (Wish("payment", map_children(value, again)),))


def _feeds_an_outlet(source: Use) -> bool:
    costs = tuple(it.cost for it in walk(text_in(source.what)) if isinstance(it, Activated))
    return any(isinstance(it, Sacrifice) and isinstance(it.what, Some) for it in walk(costs))


def _was_just_used(means: Use, discourse: Discourse) -> bool:
    last, words = discourse.last_used, means.what
    is_meant = words == last or isinstance(words, Pronoun) and last in discourse.known(words.filter)
    return (
        is_meant
        and not means.wishes
        and (last not in discourse.played or not is_permanent(description_of(last, discourse)))
    )


def _for_mana(means: Use, use: Use, discourse: Discourse) -> list[Wish]:
    """A later "it" is not about a land or a Treasure that was used up."""
    made = tuple(wish.but(topic="mana") for wish in use.wishes if wish.topic == "made")
    is_plural = description_of(means.what, discourse).plural
    wishes = tuple(it for it in means.wishes if not is_plural or it.topic == "given up")
    told = resolved(Activate(use.who, means.what, (*wishes, *made), "mana"), discourse)
    uses = [it for it in told if isinstance(it, Activate)]
    spent = {it.what for it in uses if "creature" not in types_of(description_of(it.what, discourse))}
    discourse.mentioned = [(it, at - bool(spent.intersection(entities_in(it)))) for it, at in discourse.mentioned]
    return [Wish("mana ability", it) for it in uses]


def _all_that_they_make(wishes: list[Wish], use: Use, discourse: Discourse) -> list[Wish]:
    """Five lands that are tapped for a spell with X pay five mana."""
    named = card_in(description_of(use.what, discourse))
    sources = [it.value.what for it in wishes if isinstance(it.value, Activate)]
    is_open = named and "X" in named.traits.mana_cost and not {"x", "spent", "for"} & {it.topic for it in wishes}
    are_plain = (
        sources and "payment" not in {it.topic for it in wishes} and not any(text_of(it, discourse) for it in sources)
    )
    return [Wish("spent", len(sources))] if is_open and are_plain else []
