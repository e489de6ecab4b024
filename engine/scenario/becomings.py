"""Words that fit nothing as it was described, but may fit what play has made, or made of it."""

from engine.model.continuous import Affects, BecomeCopy, Boost, SetController, SetSize, SetTypes
from engine.model.effects.permanents import ExchangeControl
from engine.model.effects.zones import Destination
from engine.model.filters import (
    ANYTHING,
    AttachedTo,
    InZone,
    Other,
)
from engine.model.node import Node, walk
from engine.model.replacements import EnterAsCopy, UnderControl
from engine.model.terms import Filter, Ref
from engine.model.types import CARD_TYPES
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.clues import is_a_clone, makes_copies, names_a_token
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import (
    Discourse,
    holder_in,
)
from engine.scenario.likeness import TOKEN, is_permanent, makes, types_of
from engine.scenario.recalling import AS_A_TOKEN, NEW_TOKEN
from engine.scenario.scenario import Entity, Latest
from engine.scenario.statements import Use, Wish
from engine.scenario.told_effects import Make


def is_the_token(words: Filter, discourse: Discourse) -> bool:
    """Once a Goblin is said to be made, "the Goblin" is that one. It may be so once a maker of Goblins is used."""
    sorts = types_of(words) - set(CARD_TYPES)
    if card_in(words) or words.plural or not sorts or not is_permanent(words):
        return False
    fitting = [discourse.items[it.number] for it in discourse.fitting(words)]
    if not fitting or not all(card_in(it.description) for it in fitting):
        return False
    made = (it.tokens for it in walk(tuple(discourse.story)) if isinstance(it, Make))
    if any(sorts <= types_of(getattr(it, "filter", Filter())) for it in made):
        return True
    is_made = any(makes(discourse.items[it.number], words.without(said.Whose)) for it in discourse.touched)
    return is_made and bool(discourse.settle([True, False]))


def may_be_the_new_token(words: Filter, discourse: Discourse) -> bool:
    """One that was there from the start, and has been left alone, is no likelier to be "the token" than a new one."""
    if TOKEN not in words.tests or words.plural or not (fitting := discourse.fitting(words)):
        return False
    makers = [item for it in discourse.touched if makes(item := discourse.items[it.number], words.without(said.Whose))]
    is_open = any(map(makes_copies, makers)) or bool(makers) and discourse.touched.isdisjoint(fitting)
    return is_open and bool(discourse.settle([True, False]))


def is_the_second_of_its_name(words: Filter, discourse: Discourse) -> bool:
    """Where there was one Serra Angel and something has made a copy, that is "the other Serra Angel"."""
    if words.plural or not card_in(words) or not (Other() in words.tests or said.Nth(2) in words.tests):
        return False
    is_alone = len(discourse.fitting(words.without(Other, said.Nth))) == 1
    return is_alone and any(makes_copies(discourse.items[it.number]) for it in discourse.touched)


def token_of_that_name(words: Filter, discourse: Discourse, zone: Zone | None) -> Ref | None:
    """A card's name may be said of a token: one that a card in the story names, or the card's own embalmed copy."""
    if not (named := card_in(words)) or words.plural or not discourse.has_begun or zone not in (None, Zone.BATTLEFIELD):
        return None
    if fitting := discourse.fitting(words):
        uses = (it for it in discourse.story if isinstance(it, Use) and it.what in fitting)
        is_token = any(it.which in AS_A_TOKEN for it in uses) and discourse.settle([True, False])
        return NEW_TOKEN if is_token else None
    if TOKEN in words.tests and any(makes_copies(discourse.items[it.number]) for it in discourse.touched):
        return Latest(Filter("permanent", (TOKEN, said.IsCopy())))
    makers = (Entity(at) for at, item in enumerate(discourse.items) if names_a_token(item, named))
    return next((Latest(Filter("permanent", (TOKEN, said.Arrived(it)))) for it in makers), None)


def changed_hands(words: Filter, discourse: Discourse) -> Ref | None:
    """A card that the story has acted on may be another's by now, and surely is if something there takes control."""
    anyones = words.without(said.Whose)
    if words.plural or words == anyones:
        return None
    if clone := _as_a_copy(words, discourse):
        return discourse.mention(clone)
    found = [entity for entity in discourse.fitting(anyones) if entity in discourse.touched - discourse.played]
    used = (card_in(discourse.items[it.number].description) for it in discourse.touched - {*found})
    is_sure = found and any(_hands_over(node) for it in used if it for node in walk(it.traits.abilities))
    meant = discourse.settle(found if is_sure else [None, *found] if card_in(words) else [None])
    return meant and discourse.mention(meant)


def _as_a_copy(words: Filter, discourse: Discourse) -> Ref | None:
    """Once Bob has copied my Angel, his Clone or his token is "Bob's Angel"."""
    if not card_in(words) or discourse.touched.isdisjoint(discourse.fitting(words.without(said.Whose))):
        return None
    own = {it: item for it in discourse.touched if (item := discourse.items[it.number]).holder == holder_in(words)}
    made = Latest(ANYTHING.that(said.IsCopy())) if any(map(makes_copies, own.values())) else None
    return next((it for it, item in own.items() if is_a_clone(item)), made)


def may_have_changed(words: Filter, discourse: Discourse) -> bool:
    """ "Bob's artifact" may be something that was no artifact, or was not Bob's, when it was described."""
    if words.plural or card_in(words) or not is_permanent(words):
        return False
    known = (card_in(it.description) for it in discourse.items)
    nodes = walk((*discourse.story, *(it.traits.abilities for it in known if it)))
    is_sized = any(isinstance(test, said.Sized) for test in words.tests)
    return any(_transforms(it) or is_sized and isinstance(it, Boost | SetSize) for it in nodes) or _may_have_grown(
        words, discourse
    )


def _transforms(node: Node) -> bool:
    is_face_down = isinstance(node, Wish) and node.topic == "cost" and node.value in ("morph", "disguise", "face down")
    return is_face_down or isinstance(node, SetTypes | BecomeCopy | EnterAsCopy) or _hands_over(node)


def _hands_over(node: Node) -> bool:
    is_put_in = isinstance(node, Destination) and node.zone is Zone.BATTLEFIELD
    return is_put_in or isinstance(node, SetController | ExchangeControl | UnderControl)


def _may_have_grown(words: Filter, discourse: Discourse) -> bool:
    """ "The 5/5" may be something that was described otherwise, and that has been changed."""
    whose = holder_in(words)
    if words.plural or not any(isinstance(test, said.Sized) for test in words.tests):
        return False
    hosts = {it.what for item in discourse.items for it in item.description.tests if isinstance(it, AttachedTo)}
    return any(
        Entity(number) in (discourse.touched - discourse.played) | hosts
        or any(isinstance(test, said.Wearing | said.Bearing) for test in item.description.tests)
        for number, item in enumerate(discourse.items)
        if item.zone is Zone.BATTLEFIELD and (whose is None or item.holder in (None, whose))
    )


def is_made_that_size(words: Filter, discourse: Discourse) -> bool:
    """With Ensoul Artifact in the story, "the 5/5" is what it enchants."""
    known = (card_in(it.description) for it in discourse.items)
    effects = (it for it in walk(tuple(card.traits.abilities for card in known if card)) if isinstance(it, Affects))
    changes = (it for effect in effects for it in effect.parts if isinstance(it, SetSize))
    sizes = {(it.power, it.toughness) for it in words.tests if isinstance(it, said.Sized)}
    return any((it.power, it.toughness) in sizes for it in changes)


def raised_from_the_dead(words: Filter, discourse: Discourse) -> list[Entity]:
    """Once a card that reaches into graveyards is played, "my creatures" may be the creature cards there."""
    if not discourse.is_asking or card_in(words) or not is_permanent(words) or not types_of(words):
        return []
    cards = discourse.fitting(words.but(noun="card"))
    dead = [it for it in cards if discourse.items[it.number].zone is Zone.GRAVEYARD]
    used = (card_in(discourse.items[it.number].description) for it in discourse.played)
    is_reached = dead and InZone(Zone.GRAVEYARD) in walk(tuple(it.traits.abilities for it in used if it))
    return dead if is_reached and discourse.settle([True, False]) else []


def was_exchanged(words: Filter, discourse: Discourse) -> bool:
    """After an exchange of control, "Ari's creature" is the one that Ari has now."""
    if card_in(words) or words.plural or not holder_in(words):
        return False
    fitting = discourse.fitting(words)
    uses = (it for it in discourse.story if isinstance(it, Use) and any(aim in fitting for aim in walk(it.wishes)))
    cards = (card_in(discourse.items[it.what.number].description) for it in uses if isinstance(it.what, Entity))
    return any(isinstance(node, ExchangeControl) for it in cards if it for node in walk(it.traits.abilities))
