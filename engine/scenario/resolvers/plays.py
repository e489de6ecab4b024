"""Tying down the use of a card: who uses it, with which choices, and what is meant to come of that."""

from typing import Any

from engine.model.abilities import Activated, Triggered
from engine.model.effects.stack import Cast, Counter
from engine.model.effects.zones import Destroy, Discard
from engine.model.events import Kind, Pattern
from engine.model.filters import AttachedTo
from engine.model.node import Node, map_children, substitute, walk
from engine.model.references import All, Both, Pronoun, Some, is_player
from engine.model.replacements import EnterAsCopy
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Chose, card_in
from engine.scenario.discourse import Discourse, together
from engine.scenario.referring import resolved, resolved_all, subject
from engine.scenario.resolvers.aims import description_of, is_a_copy, targeting, text_of
from engine.scenario.resolvers.casts import (
    after_other_spells,
    another_of,
    card_cast,
    cast_already,
    is_brought_in_already,
    told_already,
    with_the_face_meant,
)
from engine.scenario.resolvers.choices import guided
from engine.scenario.resolvers.loose_verbs import as_printed
from engine.scenario.resolvers.manners import (
    by_cycling_it,
    by_its_source,
    by_its_way_of_casting,
    manner_of,
    source_used,
)
from engine.scenario.resolvers.multiples import with_the_times_implied
from engine.scenario.resolvers.order import in_printed_order
from engine.scenario.resolvers.outlets import for_mana
from engine.scenario.resolvers.payments import in_its_own_terms, paid_for, preparations
from engine.scenario.resolvers.purposes import proof_of
from engine.scenario.resolvers.told_choices import settled
from engine.scenario.resolvers.users import by_its_holder, is_for_its_controller, likely_user, with_its_owner_told
from engine.scenario.scenario import Entity, Latest, Person, Statement
from engine.scenario.statements import (
    MOST_REPEATS,
    SEVERAL,
    UNDER_WAY,
    Activate,
    Do,
    Expected,
    Happens,
    InResponse,
    Meant,
    Play,
    Use,
    Wish,
)
from engine.scenario.told_effects import Affect, Imitate, counterparts, parts_of, sign_of
from engine.scenario.wording.actions import again

Told = tuple[Statement, ...]


@resolved.register
def _(use: Use, discourse: Discourse) -> Told:
    if type(use) is Use and is_a_copy(use.what) and [it.topic for it in use.wishes] == ["target"]:
        return resolved_all((Wish("new target", use.wishes[0].value),), discourse)
    for reading in (by_its_source, by_its_way_of_casting, as_printed, by_cycling_it):
        use = reading(use, discourse)
    use, who = by_its_holder(another_of(use, discourse), subject(use.who, discourse), discourse)
    if (earlier := told_already(use, discourse)) and who in (None, earlier.who):
        return _more_of(earlier, use.but(who=earlier.who, what=earlier.what), discourse)
    use, spell = _as_a_new_play(use, discourse), cast_already(use, discourse)
    use = paid_for(_as_often_as_told(use.but(who=who), discourse), discourse)
    before, use = preparations(in_its_own_terms(use, discourse), discourse)
    if spell and isinstance(use, Play) and not before:
        discourse.last_used = spell
        if who and discourse.items[spell.number].holder not in (None, who):  # It asks for the payment.
            sources = tuple(it for it in use.said("mana ability") if isinstance(it, Use))
            return (Wish("pay", True, who=who), InResponse(), *sources)
        return tuple(it.but(source=spell) for wish in use.wishes for it in settled(wish, spell, who, discourse))
    if is_brought_in_already(use, discourse):
        return resolved_all((Wish("host", use.wishes[0].value, who=who),), discourse)
    sort = type(use) if type(use) is not Use else manner_of(use, discourse)
    others, use = after_other_spells(use, discourse) if sort is Play else ((), use)
    use, owner = with_its_owner_told(
        with_the_face_meant(_with_its_choices_told(use)) if sort is Play else use, who, discourse
    )
    what = _each_card(
        card_cast(use, owner, discourse)
        if sort is Play
        else source_used(use, owner if sort or is_for_its_controller(use, discourse) else None, discourse)
    )
    if isinstance(use.what, Both) and {it.topic for it in use.wishes} - {"flashed"} and use.which != "mana":
        raise Unresolved("Tell me of one card at a time being played.")
    if type(use) is Use and not text_of(use.what, discourse):
        sort = manner_of(use.but(what=what), discourse)
    if use.which == "mana":
        use, what = for_mana(use, what, discourse)
    each = what.parts if isinstance(what, Both) else (what,)
    uses = [use, *[use.but(wishes=_once_more(use.wishes))] * (len(each) - 1)]
    return (
        others
        + before
        + tuple(told for it, one in zip(uses, each, strict=True) for told in _one_use(it, sort, one, who, discourse))
    )


def _more_of(earlier: Use, use: Use, discourse: Discourse) -> Told:
    wishes = tuple(it for it in use.wishes if it != UNDER_WAY)
    before, use = preparations(in_its_own_terms(earlier.but(wishes=wishes), discourse), discourse)
    if before:
        raise Unresolved("I can't see how that pays for it.")
    discourse.last_used, user = use.what, use.who if isinstance(use.who, Person) else None
    return tuple(it.but(source=use.what) for wish in use.wishes for it in settled(wish, use.what, user, discourse))


def _as_a_new_play(use: Use, discourse: Discourse) -> Use:
    """A card whose cost is paid is cast, unless that is the cost of its ability or something that it asks for."""
    if UNDER_WAY not in use.wishes:
        return use
    wishes = tuple(it for it in use.wishes if it != UNDER_WAY)
    payments = [it for it in use.said("payment") if isinstance(it, Effect)]
    costs = tuple(it.cost for it in text_of(use.what, discourse) if isinstance(it, Activated))
    known = discourse.known(description_of(use.what, discourse))
    is_there = any(discourse.items[it.number].zone is Zone.BATTLEFIELD for it in known)
    takes_things = bool(use.said("paid with")) and any(isinstance(it, Some) for it in walk(costs))
    is_an_ability = (
        all(counterparts(it, costs) for it in payments) if payments else costs and (is_there or takes_things)
    )
    if type(use) is Use and is_an_ability:
        return Activate(use.who, use.what, wishes, use.which)
    return use.but(wishes=(*wishes, *[Wish("pay", True)] * (type(use) is Use)))


def _once_more(tree: Any) -> Any:
    """The same choices again, so that "a 4/4" is no second creature."""
    is_a_thing = isinstance(tree, Some) and not is_player(tree) and tree.filter.noun != "card"
    return again(tree) if is_a_thing else tree if isinstance(tree, Filter) else map_children(tree, _once_more)


def _each_card(what: Ref) -> Ref:
    cards = [
        it for it in walk((what,), (Latest, Some, Pronoun, All)) if isinstance(it, Ref) and not isinstance(it, Both)
    ]
    if not all(isinstance(it, Entity | Latest) for it in cards):
        raise Unresolved("I can't tell which card is used.")
    return together(cards)


def _with_its_choices_told(use: Use) -> Use:
    """ "Naming Elf" describes a permanent, but of a card that is played it tells a choice."""
    if not isinstance(use.what, Some | Pronoun):
        return use
    tests = use.what.filter.tests
    words = tuple(Wish("word", test.word) for test in tests if isinstance(test, Chose))
    hosts = tuple(Wish("target", test.what) for test in tests if isinstance(test, AttachedTo))
    card = use.what.but(filter=use.what.filter.without(Chose, AttachedTo))
    return use.but(what=card, wishes=use.wishes + words + hosts)


def _one_use(use: Use, sort: type[Use] | None, what: Ref, who: Person | None, discourse: Discourse) -> Told:
    use = with_the_times_implied(use, what, discourse) if sort is Activate else use
    times = next((wish.value for wish in use.wishes if wish.topic == "times"), 1)
    if not isinstance(times, int) or not 0 < times <= MOST_REPEATS or times > 1 and sort is not Activate:
        raise Unresolved("Tell me of each of those in turn.")
    who = who or likely_user(use, sort, what, discourse)
    user = who or (discourse.items[what.number].holder if isinstance(what, Entity) else None)
    results = [wish for wish in use.wishes if _is_a_further_result(wish, use, what, discourse)]
    said = [
        wish
        for wish in in_printed_order(use.wishes, text_of(what, discourse))
        if wish != Wish("times", 1) and wish not in results
    ]
    wishes = tuple(it for wish in said for it in settled(wish, what, user, discourse, use))
    is_single = targeting(text_of(what, discourse)).is_single and not use.said("mode")
    is_single &= bool(use.said("target")) or not any(isinstance(wish.value, Affect) for wish in said)
    once = ("cost", "x", *["target"] * is_single)
    wishes = tuple(it for at, it in enumerate(wishes) if it.topic not in once or it not in wishes[:at])
    effects = [wish.value for wish in wishes if isinstance(wish.value, Effect) and wish.topic == "effect"]
    discourse.last_used = what
    is_a_mere_means = (
        not use.who or any(isinstance(wish.value, Affect) for wish in said) or type(use) is Use and effects
    )
    if is_a_mere_means and sort is Play:  # In "my Angel gets Unsummoned", the talk is of the Angel.
        discards = [it.what for it in effects if isinstance(it, Discard)]
        for wish in wishes:
            is_discarded = wish.topic == "untargeted" and wish.value in discards
            if (wish.topic == "target" or is_discarded) and isinstance(wish.value, Entity):
                discourse.mention(discourse.mention(wish.value))
    if sort is None:
        choices = tuple(it.but(source=what, who=who if it.topic == "pay" else it.who) for it in wishes)
        if any(isinstance(it, Imitate) for it in effects) and EnterAsCopy in map(type, walk(text_of(what, discourse))):
            return choices
        if _turns_up_a_card_to_cast(wishes, text_of(what, discourse)) or _is_only_tried(wishes, use):
            return (*choices, *_its_triggering(what, discourse))
        outcomes = tuple(Do(who, effect, what) for effect in effects)
        return choices + outcomes if outcomes else (*_its_triggering(what, discourse), *choices)
    if sort is Play and isinstance(what, Entity):
        discourse.played.add(what)
        if use.said("cascade"):  # The talk is now of what was cascaded into.
            discourse.mention(discourse.mention(what))
        named = card_in(use.what.filter) if isinstance(use.what, Pronoun) else None
        if named and named != card_in(discourse.items[what.number].description):
            wishes += (Wish("face", named.face),)
    has_a_purpose = effects and any(wish.topic == "effect" for wish in said)
    proof = proof_of(effects[-1], what, who, discourse) if has_a_purpose else None
    return (
        sort(who, what, wishes, None if sort is Play else use.which),
        *([Meant(proof)] if proof else []),
        *_expectations(results, who, discourse),
    )


def _is_only_tried(wishes: tuple[Wish, ...], use: Use) -> bool:
    """To "destroy" or "counter" something with a trigger is to target it, whatever comes of that."""
    effects = [it.value for it in wishes if it.topic == "effect"]
    is_aimed = use.which == "triggered" and any(it.topic == "target" for it in wishes)
    return is_aimed and bool(effects) and all(isinstance(it, Destroy | Counter) for it in effects)


def _turns_up_a_card_to_cast(wishes: tuple[Wish, ...], text: tuple[Node, ...]) -> bool:
    """Play must not go on past that, for it is cast as the same ability resolves."""
    return any(it.topic == "next card" for it in wishes) and any(isinstance(it, Cast) for it in walk(text))


def _is_a_further_result(wish: Wish, use: Use, what: Ref, discourse: Discourse) -> bool:
    """What a spell is said to do, but its text does not, may come of some other card."""
    text = text_of(what, discourse)
    if wish.topic != "effect" or not isinstance(wish.value, Effect) or not text or counterparts(wish.value, text):
        return False
    texts = tuple(text_of(Entity(at), discourse) for at in range(len(discourse.items)))
    is_lent = counterparts(wish.value, tuple(it for it in walk(texts) if isinstance(it, Activated)))
    return isinstance(use, Play) or isinstance(use, Activate) and Activated in map(type, walk(text)) and not is_lent


def _expectations(results: list[Wish], who: Person | None, discourse: Discourse) -> list[Statement]:
    effects = [guided(wish.value, None, who, discourse)[0] for wish in results if isinstance(wish.value, Effect)]
    signs = [sign_of(part, doer) for effect in effects for doer, part in parts_of(effect, who)]
    if not all(signs):
        raise Unresolved("I can't see how that card does what you say that it does.")
    return [Expected(sign[0]) for sign in signs if sign]


def _as_often_as_told(use: Use, discourse: Discourse) -> Use:
    """To cast a card twice is to cast two copies, and to kick it twice is to pay twice."""
    if SEVERAL in use.said("times"):
        use = substitute(use, Wish("times", SEVERAL), Wish("times", discourse.settle([2, 5])))
    if any(wish.topic == "cost" and wish.value in ("kicker", "replicate", "squad") for wish in use.wishes):
        return use.but(wishes=tuple(it.but(topic="payments") if it.topic == "times" else it for it in use.wishes))
    times = next((wish for wish in use.wishes if wish.topic == "times" and wish.value != 1), None)
    if not (times and isinstance(times.value, int) and isinstance(use, Play) and isinstance(use.what, Pronoun)):
        return use
    copies = Some(use.what.filter, 0, times.value, times.value)
    is_new = card_in(copies.filter) and not discourse.known(copies.filter)
    return use.but(what=copies, wishes=tuple(it for it in use.wishes if it != times)) if is_new else use


def _its_triggering(source: Ref, discourse: Discourse) -> list[Statement]:
    triggers = any(isinstance(node, Triggered) for node in walk(text_of(source, discourse)))
    return [Happens(Pattern(Kind.TRIGGER, source=source, lead="source"))] if triggers else []
