"""Which card is cast: one that has come up, or another of that name."""

from engine.model.abilities import Keyword, Unread
from engine.model.effects.flow import Unless
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Move
from engine.model.filters import HasType, Other
from engine.model.node import substitute, walk
from engine.model.references import Both, Pronoun, Some
from engine.model.rule_changes import AlternativeCost, Permit
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import CastBefore, IsCard, Nth, Whose, card_in
from engine.scenario.discourse import Discourse, entities_in, is_bare
from engine.scenario.facts import SpellsCast
from engine.scenario.likeness import COMMANDER, is_permanent, types_of
from engine.scenario.referring import things
from engine.scenario.resolvers.aims import description_of, targeting, text_of
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import UNDER_WAY, Play, Timing, Use, Wish
from engine.scenario.told_effects import Affect

_OUT_OF_REACH = (Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE)
_TOLD_AFTERWARDS = ("kicker", "buyback", "overload", "entwine", "bargain", "replicate")
_CARD_ZONES = (Zone.LIBRARY, Zone.GRAVEYARD, Zone.HAND)


def card_cast(use: Use, who: Person | None, discourse: Discourse) -> Ref:
    _insist_it_is_no_toll(use, who, discourse)
    words = _another_copy(use, discourse) or _castable(use.what, who, discourse, bool(use.said("from")))
    known = len(discourse.items)
    card: Ref = things(words, discourse, who, cast_from(use, discourse), _not_to_be_cast(use, discourse))
    if (
        Zone.HAND in use.said("from")
        and isinstance(card, Entity)
        and (card.number >= known or card in discourse.unplaced)
    ):
        discourse.place(card, Zone.HAND)  # Even a commander.
    _insist_on_its_past(use, card, isinstance(card, Entity) and card.number >= known, discourse)
    return card


def _insist_it_is_no_toll(use: Use, who: Person | None, discourse: Discourse) -> None:
    """To pay "for" another player's Mana Leak is not to cast one."""
    known = discourse.known(description_of(use.what, discourse)) if isinstance(use.what, Pronoun) else []
    is_anothers = any(it in discourse.played and discourse.items[it.number].holder not in (None, who) for it in known)
    asks = any(isinstance(it, Unless) for it in walk(text_of(use.what, discourse)))
    if is_anothers and asks and (use.said("mana ability") or use.said("floating")) and not use.said("target"):
        raise Unresolved("I can't tell yet whether that mana could pay what the spell asks for.")


def cast_from(use: Use, discourse: Discourse) -> Zone:
    if zone := next((wish.value for wish in use.wishes if wish.topic == "from" and isinstance(wish.value, Zone)), None):
        return zone
    costs = {wish.value for wish in use.wishes if wish.topic == "cost"}
    ways = (it for it in walk(text_of(use.what, discourse)) if isinstance(it, AlternativeCost) and it.name in costs)
    return next((way.zone for way in ways if way.zone), Zone.GRAVEYARD if "flashback" in costs else Zone.HAND)


def _not_to_be_cast(use: Use, discourse: Discourse) -> tuple[Ref, ...]:
    """In "I exile Shock with it and cast it", the card that was just got at is meant, and not what got at it."""
    if not isinstance(use.what, Pronoun) or not is_bare(use.what.filter):
        return ()
    if use.said("times"):
        aims = (it.filter for it in use.said("target") if isinstance(it, Pronoun) and not is_bare(it.filter))
        return tuple(it for words in aims for it in discourse.known(words))
    paying = tuple(it.what for it in use.said("mana ability") if isinstance(it, Use))
    recent = [it for ref, at in discourse.mentioned if at >= discourse.sentence - 1 for it in entities_in(ref)]
    waiting = [
        it
        for it in recent
        if it in discourse.touched - discourse.played and discourse.items[it.number].zone in _OUT_OF_REACH
    ]
    is_again = "flashback" in use.said("cost") and discourse.last_used in discourse.played
    placed = [it for it in recent if discourse.items[it.number].zone is Zone.BATTLEFIELD]
    there = [it for it in placed if it not in discourse.unplaced and it not in discourse.touched | discourse.played]
    has_other = any(it.zone is not Zone.BATTLEFIELD and it.holder == use.who for it in discourse.items)
    return (
        *paying,
        *(there if has_other else ()),
        *(it for it in recent if waiting and not is_again and it == discourse.last_used),
    )


def _another_copy(use: Use, discourse: Discourse) -> Ref | None:
    """A spell that is named and aimed once more is a new card, if nothing in the story could bring the old one back."""
    if not isinstance(use.what, Pronoun) or not card_in(words := use.what.filter) or is_permanent(words):
        return None
    known = discourse.known(words)
    if not known or not discourse.played.issuperset(known) or any(wish.topic != "target" for wish in use.wishes):
        return None
    texts = tuple(text_of(Entity(number), discourse) for number in range(len(discourse.items)))
    could_return = any(
        isinstance(node, Move | Permit | Cast | Keyword | Unread | AlternativeCost) for node in walk(texts)
    )
    return Some(words) if use.wishes and not could_return else None


def _castable(what: Ref, who: Person | None, discourse: Discourse, is_from_elsewhere: bool = False) -> Ref:
    """A name that is cast is another copy if the one that came up before is in play, or is left to someone else."""
    if isinstance(what, Both):
        return Both(tuple(_castable(part, who, discourse) for part in what.parts))
    if not isinstance(what, Pronoun) or not card_in(what.filter) or COMMANDER in what.filter.tests:
        return what
    words = what.filter.without(Whose)
    for entity in discourse.known(words, who):
        zone, is_played = discourse.items[entity.number].zone, entity in discourse.played
        if zone is not Zone.BATTLEFIELD and not is_played or discourse.has_begun:
            is_other_face = card_in(what.filter) != card_in(discourse.items[entity.number].description)
            is_open = zone is Zone.HAND and is_played and not (is_from_elsewhere or is_other_face)
            return discourse.settle([what, Some(what.filter)]) if is_open else what
    elsewhere = {it: discourse.items[it.number].zone for it in discourse.known(words) if it not in discourse.played}
    is_taken = any(
        zone is Zone.EXILE or zone in _CARD_ZONES and it in discourse.touched for it, zone in elsewhere.items()
    )
    return what if is_taken else Some(what.filter)


def cast_already(use: Use, discourse: Discourse) -> Entity | None:
    """The spell, where how it is paid for is told after its casting."""
    if not isinstance(use.what, Pronoun):
        return None
    if isinstance(use, Play) and not use.who and use.wishes and {it.topic for it in use.wishes} <= {"cost", "x"}:
        aimed_at = [it for it in discourse.touched - discourse.played if discourse.items[it.number].zone is Zone.STACK]
        if found := next((it for it in discourse.known(use.what.filter) if it in aimed_at), None):
            return found
    told = [it.value for it in use.wishes if it.topic != "times"]
    is_a_cost = len(told) == 1 and told[0] in _TOLD_AFTERWARDS and is_bare(use.what.filter)
    if not (type(use) is Use and use.said("pay") or isinstance(use, Play) and is_a_cost):
        return None
    spell = discourse.last_used
    return next((it for it in discourse.known(use.what.filter) if it == spell and it in discourse.played), None)


def told_already(use: Use, discourse: Discourse) -> Use | None:
    """The play that was told last, if these words only say how it is paid for or announced."""
    last = next((it for it in reversed(discourse.story) if isinstance(it, Use | Timing)), None)
    if UNDER_WAY not in use.wishes or not isinstance(last, Use) or not isinstance(use.what, Pronoun):
        return None
    is_alike = type(use) in (Use, type(last)) and last.what in discourse.known(use.what.filter)
    return last if is_alike else None


def after_other_spells(play: Use, discourse: Discourse) -> tuple[tuple[Statement, ...], Use]:
    """ "Their second spell" comes after one more, which the story may or may not have told of."""
    words = play.what.filter if isinstance(play.what, Some | Pronoun) else Filter()
    if words.noun == "spell" and len(words.tests) <= 2 and not discourse.known(words):
        places = [Wish("nth spell", it.place) for it in words.tests if isinstance(it, Nth) and it.place > 0]
        play = play.but(what=Some(Filter("spell")), wishes=(*play.wishes, *places)) if places else play
    told = sum(isinstance(it, Play) and it.who == play.who for it in discourse.story)
    untold = [it - 1 - told for it in play.said("nth spell") if isinstance(it, int)]
    is_counted = any(isinstance(it, SpellsCast) for it in discourse.story)
    return tuple(SpellsCast(play.who, it) for it in untold if it > 0 and not is_counted), play


def is_brought_in_already(use: Use, discourse: Discourse) -> bool:
    """303.4f: an Aura that an effect puts onto the battlefield is not cast, and what it is put on is no target."""
    words = description_of(use.what, discourse)
    if type(use) is not Use or [it.topic for it in use.wishes] != ["target"] or "aura" not in types_of(words):
        return False
    moved = (it for it in discourse.known(words) if it in discourse.touched - discourse.played)
    return any(discourse.items[it.number].zone in _OUT_OF_REACH for it in moved)


def another_of(use: Use, discourse: Discourse) -> Use:
    """ "A second one" is another card of the name that came up last."""
    if not use.said("another"):
        return use
    named = (
        card_in(discourse.items[it.number].description)
        for ref, _ in reversed(discourse.mentioned)
        for it in entities_in(ref)
    )
    wishes = tuple(it for it in use.wishes if it.topic != "another")
    if card := next(named, None):
        return use.but(what=Some(Filter("permanent", (card, Other()))), wishes=wishes)
    last = discourse.last_used if discourse.last_used in discourse.played else None
    if types_of(description_of(last, discourse)) != {"land"}:
        raise Unresolved("Say which card is cast.")
    return use.but(what=Some(Filter("card", (HasType("land"), Other()))), wishes=wishes)


def with_the_face_meant(use: Use) -> Use:
    """A card with an Adventure goes by its creature's name, even where it is aimed at something."""
    named = card_in(use.what.filter) if isinstance(use.what, Pronoun) else None
    if named and not use.said("face") and (use.said("pay") or use.said("life")) and _is_a_land_behind(named):
        wishes = (Wish("pay", True) if it.topic == "life" else it for it in use.wishes)
        return use.but(wishes=(*wishes, Wish("face", "land")))
    is_aimed = use.said("target") or any(isinstance(it, Affect) for it in use.said("effect"))
    if not named or named.face or named.card.layout != "adventure" or not is_aimed or use.said("face"):
        return use
    other = named.but(face=1)
    is_meant = targeting(other.traits.abilities).topic and not targeting(named.traits.abilities).topic
    return substitute(use, named, other) if is_meant else use


def _is_a_land_behind(named: IsCard) -> bool:
    """To play such a card "tapped", or to pay life for it, is to play its land."""
    is_modal = named.card.layout == "modal_dfc" and "land" not in named.traits.types
    return is_modal and "land" in named.but(face=1).traits.types


def _insist_on_its_past(use: Use, card: Ref, is_new: bool, discourse: Discourse) -> None:
    """To cast a card "again" matters if it then comes from the graveyard, or bears the commander tax."""
    words = description_of(card, discourse)
    has_a_past = any(isinstance(test, CastBefore) for test in words.tests) or card in discourse.played
    may_return = any(
        isinstance(it, AlternativeCost) and it.zone is Zone.GRAVEYARD for it in walk(text_of(card, discourse))
    )
    if use.said("times") != [1] or has_a_past:
        return
    if is_new and may_return and not (use.said("from") or use.said("cost")):
        raise Unresolved("Say where that is cast from.")
    if COMMANDER in words.tests and not use.said("from"):
        raise Unresolved("Say how many times that commander has been cast before.")
