"""Which item some words stand for, once the references inside those words are tied down."""

from engine.model.filters import (
    ANYTHING,
    Among,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    Other,
    Quality,
    Related,
)
from engine.model.history import Underwent
from engine.model.references import (
    Pronoun,
    Some,
)
from engine.model.terms import Filter, Ref, Test
from engine.model.types import CARD_TYPES
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.becomings import (
    changed_hands,
    is_made_that_size,
    is_the_second_of_its_name,
    is_the_token,
    may_be_the_new_token,
    may_have_changed,
    raised_from_the_dead,
    token_of_that_name,
    was_exchanged,
)
from engine.scenario.clues import may_help_another, speaks_of, speaks_of_all, speaks_of_others
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import (
    MARKERS,
    Discourse,
    Nameless,
    entities_in,
    holder_in,
    is_bare,
    together,
)
from engine.scenario.handlings import handled_by_them
from engine.scenario.learning import IN_COMBAT, learn, particulars
from engine.scenario.likeness import COMMANDER, TOKEN, is_permanent, makes, may_pass, types_of
from engine.scenario.recalling import recall
from engine.scenario.scenario import ASKER, Entity, Item, Latest, Person
from engine.scenario.stretches import at_a_stretch, makers_of

_TAPPED = frozenset([Quality("tapped"), Lacks(Quality("tapped"))])


def definite(
    words: Filter, discourse: Discourse, holder: Person | None, zone: Zone | None, unlike: tuple[Ref, ...]
) -> Ref:
    if discourse.has_begun and not card_in(words) and any(map(_is_of_the_moment, words.tests)):
        return discourse.mention(Latest(words))
    if discourse.has_begun and not _TAPPED.isdisjoint(words.tests) and _is_told_apart_by_play(words, discourse):
        return discourse.mention(Latest(words))
    if made := token_of_that_name(words, discourse, zone) or handled_by_them(words, discourse):
        return discourse.mention(made)
    if was_exchanged(words, discourse):
        return discourse.mention(Latest(words))
    if is_the_second_of_its_name(words, discourse):
        return discourse.mention(Latest(ANYTHING.that(said.IsCopy())))
    if is_the_token(words, discourse) or may_be_the_new_token(words, discourse):
        return discourse.mention(Latest(words.that(TOKEN)))
    fitting = discourse.fitting(words, unlike) if holder_in(words) and not card_in(words) else []
    if _is_its_object(words, discourse, unlike) or _is_another_than_it(words, fitting, discourse):
        return discourse.introduce(words, holder, zone, discourse.settle([2, 5]) if words.plural else 1)
    found = recall(words, discourse, holder, unlike)
    if found := found or changed_hands(words, discourse) or _named_commander(words, discourse):
        for entity in discourse.unplaced.intersection(entities_in(found)) if zone is Zone.BATTLEFIELD else ():
            discourse.place(entity, Zone.BATTLEFIELD)
        learn(found, words, holder, discourse)
        return found
    return _not_mentioned_before(words, discourse, holder, zone, unlike)


def _is_its_object(words: Filter, discourse: Discourse, unlike: tuple[Ref, ...]) -> bool:
    """In "I cast Clone. Can I copy my creature?", that is neither the card that is used nor anything that it makes."""
    fitting = discourse.fitting(words) if unlike and holder_in(words) and not card_in(words) else []
    is_the_card = len(fitting) == 1 and fitting[0] in unlike and fitting[0] in discourse.played
    return is_the_card and discourse.touched == {fitting[0]} and not makes(discourse.items[fitting[0].number], words)


def _is_another_than_it(words: Filter, fitting: list[Entity], discourse: Discourse) -> bool:
    """After "I control Pitiless Plunderer", "my creature" is one of the others that its text speaks of.

    It is as likely to be the card itself if that was just cast, is called by its subtype or could help itself.
    """
    if len(fitting) != 1 or not holder_in(words):
        return False
    item = discourse.items[fitting[0].number]
    if words.plural and speaks_of_all(words, item):
        return True
    if fitting[0] in discourse.touched - discourse.played:
        return False
    if not speaks_of_others(words, item):
        return may_help_another(words, item) and (words.plural or bool(discourse.settle([True, False])))
    is_a_fact = discourse.is_asking and not discourse.has_begun
    is_sure = words.plural or is_a_fact or types_of(words) <= CARD_TYPES and fitting[0] not in discourse.played
    return is_sure or bool(discourse.settle([True, False]))


def named_ahead(words: Filter, discourse: Discourse, unlike: tuple[Ref, ...]) -> Ref | None:
    """In "Does my Copter die if I crew it?", "it" may be what the question named. Or it is what the talk is about."""
    is_first = all(at == discourse.sentence for _, at in discourse.mentioned)
    fitting = [
        it
        for it in dict.fromkeys([*discourse.ahead, *discourse.topics * is_first])
        if isinstance(it, Pronoun)
        and it.filter.plural == words.plural
        and (words.noun != "permanent" or is_permanent(it.filter))
        and (words != Filter("spell") or not is_permanent(it.filter))
        and all(may_pass(test, Item(it.filter, None, Zone.BATTLEFIELD)) for test in words.tests)
    ]
    is_unplaced = any(it in discourse.topics and not discourse.fitting(it.filter) for it in fitting)
    if not (discourse.asks_first or is_unplaced) and discourse.fitting(words, unlike):
        return None
    nearer = any(at == discourse.sentence and ref not in unlike for ref, at in discourse.mentioned)
    return discourse.settle([*fitting, *([None] if nearer or not fitting else ())])  # type: ignore[no-any-return]


def named_afterwards(ref: Some | Pronoun, discourse: Discourse, unlike: tuple[Ref, ...]) -> Ref | None:
    """In "Can I target my creature? It is on my Hill Giant", the creature is most likely the Giant."""
    words = ref.filter
    is_vague = not (card_in(words) or is_bare(words) or words.plural) and is_permanent(words)
    if not (discourse.afterthoughts and is_vague) or discourse.fitting(words, unlike):
        return None
    cards = (card for it in discourse.afterthoughts if (card := card_in(it.filter)) and is_permanent(it.filter))
    items = (Item(Filter("permanent", (card,)), None, Zone.BATTLEFIELD) for card in cards)
    fitting = [it.description for it in items if all(may_pass(test, it) for test in words.tests)]
    new = [Pronoun(it.that(*words.tests)) for it in fitting if not discourse.fitting(it)]
    meant: Ref | None = discourse.settle([*new, None])
    discourse.anticipated |= {Entity(len(discourse.items))} if meant else set()
    discourse.strain += bool(new) and meant is None and len(discourse.afterthoughts) == 1
    return meant


def of_the_other_player(words: Filter, discourse: Discourse, unlike: tuple[Ref, ...]) -> Filter:
    """ "Her Bear" is the subject's as a rule, but may be one that another player is known to have."""
    anyones = words.without(said.Whose)
    holders = {discourse.items[entity.number].holder for entity in discourse.fitting(anyones, unlike)}
    if not holders and may_have_changed(words, discourse):
        holders = {discourse.items[it.number].holder for it in discourse.touched - discourse.played}
    others = [it for it in holders if it and discourse.players[it.seat] != ASKER]
    is_specific = any(it != HasType("creature") for it in _essentials(words))
    return discourse.settle([words, anyones.that(said.Whose(others[0]))]) if len(others) == 1 and is_specific else words


def _is_of_the_moment(test: Test) -> bool:
    return test in IN_COMBAT or isinstance(test, Related | Underwent)


def _is_told_apart_by_play(words: Filter, discourse: Discourse) -> bool:
    """ "The untapped Giant" is whichever is so by now, unless one was said to be."""
    items = [discourse.items[entity.number] for entity in discourse.known(words)]
    is_said = any(not _TAPPED.isdisjoint(item.description.tests) for item in items)
    return not is_said and (len(items) > 1 or bool(items) and discourse.has_attack and not card_in(words))


def indefinite(
    words: Filter, number: int, discourse: Discourse, holder: Person | None, zone: Zone | None, unlike: tuple[Ref, ...]
) -> Ref:
    """ "A creature" may be one of those described, one that play has made, or a new one."""
    whose = holder_in(words) or holder
    known = _already_there(words, discourse, whose, zone, unlike)
    known = [] if said.Familiar() in words.tests and _is_another_than_it(words, known, discourse) else known
    is_partitive = any(isinstance(test, Among | said.Familiar) for test in words.tests)
    alike = [it for it in known if set(discourse.items[it.number].description.tests) >= set(_essentials(words))]
    is_sure = len(known) >= number if is_partitive else len(alike) >= max(number, 2)
    is_sure |= (
        len(known) > number and len(discourse.distinct(known)) == 1 and _is_plain(discourse.items[known[0].number])
    )
    makers = [it for it in makers_of(words, discourse) if whose is None or discourse.items[it.number].holder == whose]
    if makers and not is_sure and zone in (None, Zone.BATTLEFIELD):
        is_specific = any(it == TOKEN or isinstance(it, HasType) and it.word not in CARD_TYPES for it in words.tests)
        if is_specific and discourse.touched.intersection(makers) or discourse.settle([False, True]):
            made = words.without(*MARKERS)
            return discourse.mention(Latest(made.but(plural=False))) if number == 1 else Some(made, 0, number, number)
    if is_sure or len(known) > number and discourse.settle([False, True]):
        return _picked(known, number, words, discourse)
    if any(isinstance(test, Among) for test in words.tests):
        return Some(words, 0, number, number)
    if said.Familiar(whole=True) in words.tests and (dead := raised_from_the_dead(words, discourse)):
        return discourse.mention(together(dead))
    if said.Familiar() in words.tests:
        return _picked(entities_in(discourse.introduce(words, holder, zone, number + 1)), number, words, discourse)
    return discourse.introduce(words, holder, zone, number)


def _is_plain(item: Item) -> bool:
    """Tokens and basic lands are told of to be used up, and other cards for what they do."""
    return not card_in(item.description) or "basic" in types_of(item.description)


def _already_there(
    words: Filter, discourse: Discourse, whose: Person | None, zone: Zone | None, unlike: tuple[Ref, ...]
) -> list[Entity]:
    for test in words.tests:
        if isinstance(test, Among):
            return [entity for entity in entities_in(test.what) if entity not in unlike]
    zone = next((test.zone for test in words.tests if isinstance(test, InZone)), zone) or Zone.BATTLEFIELD
    items = {entity: discourse.items[entity.number] for entity in discourse.fitting(words, unlike)}
    here = [it for it in items if (zone is Zone.BATTLEFIELD if it in discourse.played else items[it].zone is zone)]
    said_all = [it for it in here if set(items[it].description.tests) >= set(particulars(words))]
    found = [it for it in said_all if whose is None or items[it].holder in (None, whose)]
    unnamed = [it for it in found if not card_in(items[it].description)]
    is_of_those = said.Familiar() in words.tests and not holder_in(words) and len(unnamed) > 1
    return unnamed if is_of_those else found


def _essentials(words: Filter) -> list[Test]:
    return [test for test in words.tests if not isinstance(test, (*MARKERS, said.Whose, ControlledBy, InZone))]


def _picked(known: list[Entity], number: int, words: Filter, discourse: Discourse) -> Ref:
    """Of things that are alike, the next that has not been singled out, unless "one of them" may be any."""
    singled_out = {ref for ref, _ in discourse.mentioned}
    left, picked = sorted(known, key=lambda entity: entity in singled_out), list[Entity]()
    while len(picked) < number:
        picked.append(left[0] if len(left) + len(picked) == number else discourse.settle(discourse.distinct(left)))
        left.remove(picked[-1])
    learn(together(picked), words, None, discourse)
    return discourse.mention(together(picked))


def _named_commander(words: Filter, discourse: Discourse) -> Ref | None:
    """ "My commander" may be a legend that has come up by name."""
    if COMMANDER not in words.tests or words.plural or card_in(words):
        return None
    legend = words.but(tests=(*(test for test in words.tests if test != COMMANDER), said.Personified()))
    found = [it for it in discourse.fitting(legend) if COMMANDER not in discourse.items[it.number].description.tests]
    meant = discourse.settle([None, *found])
    return meant and discourse.mention(meant)


def commander_now_named(words: Filter, discourse: Discourse, holder: Person | None, zone: Zone | None) -> Ref | None:
    """A legend that is named after its player's commander may be that, and is if it is cast after a word on the tax."""
    card, whose = card_in(words), holder_in(words) or holder
    is_a_legend = card is not None and {"legendary", "creature"} <= card.traits.types
    if not card or not is_a_legend or Other() in words.tests or discourse.fitting(words):
        return None
    items = {Entity(at): it for at, it in enumerate(discourse.items) if COMMANDER in it.description.tests}
    unnamed = [it for it, item in items.items() if not card_in(item.description) and whose in (None, item.holder)]
    if not unnamed or unnamed[0] in discourse.touched:
        return None
    if not discourse.settle([True, False]):
        discourse.strain += unnamed[0] in discourse.unplaced and zone is Zone.HAND
        return None
    discourse.describe(unnamed[0], (card,))
    return discourse.mention(unnamed[0])


def _not_mentioned_before(
    words: Filter, discourse: Discourse, holder: Person | None, zone: Zone | None, unlike: tuple[Ref, ...]
) -> Ref:
    if Nameless() in words.tests:
        raise Unresolved("I can't tell what has that name.")
    if is_bare(words) and (words.tests or words.noun == "anything"):
        return at_a_stretch(words, discourse, unlike)
    if words.plural and (dead := raised_from_the_dead(words, discourse)):
        return discourse.mention(together(dead))
    is_anyones = not any(isinstance(test, said.Whose) for test in words.tests)
    may_be_made = words.noun in ("ability", "spell") or is_anyones or makers_of(words, discourse)
    is_in_play = bool(discourse.has_begun and may_be_made) or (
        may_have_changed(words, discourse) and (is_made_that_size(words, discourse) or discourse.settle([True, False]))
    )
    is_in_play |= (
        discourse.is_asking and TOKEN in words.tests and is_anyones and any(makes(it, words) for it in discourse.items)
    )
    if not card_in(words) and is_in_play:
        return discourse.mention(Latest(words.but(tests=tuple(it for it in words.tests if it != said.Familiar()))))
    is_barred = any(discourse.items[entity.number].holder for entity in discourse.fitting(words) if entity in unlike)
    if is_barred and not is_anyones and not card_in(words):
        raise Unresolved("I can't tell which one is meant.")
    if words.noun == "anything":
        raise Unresolved("I can't tell which one is meant.")
    if card_in(words) and not set(discourse.guessed).isdisjoint(discourse.fitting(words)):
        discourse.strain += 2  # "It" is hardly a card that the same clause names, if there must then be two.
    are_its_kin = any(speaks_of(words, discourse.items[it.number]) for it in discourse.fitting(words))
    if (
        words.plural
        and (discourse.has_begun or not are_its_kin)
        and (one := recall(words.but(plural=False), discourse))
    ):
        return one
    return discourse.introduce(words, holder, zone, discourse.settle([2, 5]) if words.plural else 1)
