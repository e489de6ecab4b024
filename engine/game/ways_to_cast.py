"""Which of a card's faces is cast, and for which of its costs (601.2b, 118.9)."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.game.additional_costs import names_of
from engine.game.context import Context, These
from engine.game.designations import attained
from engine.game.events import Event
from engine.game.faces import castable_faces, face_up, has_back_face, prototyped, showing, turn_face_down
from engine.game.lasting import Lasting
from engine.game.meanings import holds, passes
from engine.game.objects import GameObject, Player, Thing
from engine.game.patterns import matches
from engine.game.permits import choose_permit
from engine.game.rule_changes import InForce, bearing_on, own_effects, permission
from engine.game.stops import Illegal
from engine.model.casting import (
    AlsoFrom,
    CastSo,
    FaceDown,
    Guise,
    JustDiscarded,
    KeywordCost,
    PaidFor,
    Prototyped,
    SetAside,
)
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.continuous import FOREVER, Affects, Grant
from engine.model.costs import OfferedCost
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rule_changes import AlternativeCost, Permit
from engine.model.rules import Rule
from engine.model.terms import Ability
from engine.model.zones import Zone

PROTOTYPED = Citation("718.3b", "both prototyped")
CAST_FACE_DOWN = Citation("708.4", "objects cast turned")

_OFFER_TAKEN = "last turn in which its alternative cost was paid"

Offer = InForce[AlternativeCost]


class Licence(NamedTuple):
    """A resolving effect's leave to cast a card, whatever the zone and the timing (608.2g).

    It may name a cost to be paid `instead` of the mana cost, and say what the spell must be like.
    """

    free: bool = False
    transformed: bool = False
    instead: AlternativeCost | None = None
    only: Callable[[GameObject], bool] = lambda spell: True
    any_mana: bool = False


def choose_face(spell: GameObject, player: Player, face: int | None, licence: Licence | None) -> None:
    if not (card := spell.card):
        return
    faces = [at for at in castable_faces(card) if "land" not in card.faces[at].types] if face is None else [face]
    if not faces or "land" in card.faces[faces[0]].types:
        raise Illegal(f"{spell} is a land, so it can be played but not cast.", Rule.LAND_NOT_CAST)
    if licence and len(faces) > 1:
        faces = [at for at in faces if licence.only(turned_to(spell, at))] or faces
    turned_to(spell, faces[0] if len(faces) == 1 else spell.game.choose(player, "face", faces, spell))


def turned_to(spell: GameObject, face: int) -> GameObject:
    assert spell.card
    if (spell.face, spell.base) != (turned := (face, face_up(spell.card, face))):
        spell.face, spell.base = turned
        spell.game.changed()
    return spell


def is_usual(spell: GameObject, event: Event) -> bool:
    """601.3: a card is cast from its owner's hand, unless something allows another zone."""
    return spell.owner is event.agent and (
        event.origin is Zone.HAND or event.origin is Zone.COMMAND and spell.commander
    )


def choose_way(card: GameObject, event: Event, licence: Licence | None) -> tuple[Offer | None, InForce[Permit] | None]:
    """The way of its own in which the card is cast, and the effect that allows it to be, if there are such."""
    spell, game = event.object, card.game
    said, own = game.chooser.stated("cost", spell), _own_ways(card, spell)
    brings_leave = any(way.change.zone and way.change.name in said for way in own)
    if not (licence or brings_leave or is_usual(spell, event)):
        # 601.3e: a permission goes by the spell that it would be, such as a face-down 2/2.
        take_way(next((way for way in own if way.change.name in said), None), spell)
    permit = None if licence or brings_leave else choose_permit(card, event, is_usual(spell, event))
    allowed = bool(licence or permit or is_usual(spell, event) or permission(game, event, "zone"))
    is_settled = bool(licence and (licence.free or licence.instead) or permit and permit.change.cost)
    offers = [*own, *_offered_ways(event)]
    open_ways = [way for way in offers if _is_open(way, event, allowed, bool(licence), is_settled)]
    ways = {**({"": None} if allowed else {}), **{way.change.name: way for way in open_ways}}
    given = licence.instead.name if licence and licence.instead else None
    if shut := [way for way in own if way.change.name in said and way.change.name not in (*ways, given)]:
        refusal = f"{spell} can't be cast by its {shut[0].change.name} ability then"
        if is_settled and not is_besides(shut[0]):
            raise Illegal(
                f"{refusal}: it would be a second alternative cost.", Rule.ONE_ALTERNATIVE_COST, Rule.MAY_CAST
            )
        raise Illegal(f"{refusal}.", *shut[0].rules, Rule.MAY_CAST)
    if not ways:
        place = "exile" if event.origin is Zone.EXILE else f"the {event.origin}"
        rules = (rule for way in own if way.change.zone for rule in way.rules)
        raise Illegal(f"Nothing allows {event.agent} to cast {spell} from {place}.", Rule.MAY_CAST, *rules)
    ways = {given if given and not name else name: way for name, way in ways.items()}
    if way := ways[game.choose(event.agent, "cost", list(ways), spell, usual=True)]:
        way.context.source.memory[_OFFER_TAKEN] = game.turn
    return way, permit


def take_way(way: Offer | None, spell: GameObject) -> None:
    """601.2b: from here on it is the spell that this way of casting makes of it."""
    assert spell.casting
    if not way or way.change.name in spell.casting.paid:
        return
    spell.casting.paid += names_of(way.change)
    if isinstance(way.change, KeywordCost):
        spell.casting.way, spell.casting.keyword = way.change, way.context.keyword
        if way.change.guise:
            put_on_guise(spell, way.change.guise)
    spell.game.changed()


def _own_ways(card: GameObject, spell: GameObject) -> list[Offer]:
    """400.7g: the spell keeps an ability that the card was given, if it is one by which it can be cast."""
    given = (it for it in _given_as(card, spell.base) if it not in spell.traits.abilities)
    if kept := tuple(it for it in given if any(isinstance(node, AlternativeCost) for node in walk(it))):
        spell.game.lasting.append(
            Lasting(Affects(These((spell,)), (Grant(kept),)), Context.of(card), FOREVER, card.timestamp, card.game.turn)
        )
        spell.game.changed()
    return list(own_effects(spell, AlternativeCost))


def _given_as(card: GameObject, face: Traits) -> list[Ability]:
    """601.3e: the abilities that effects would give the card if it were only the half or the face that is cast."""
    with showing(card, face):
        return [ability for ability in card.traits.abilities if ability not in face.abilities]


def _offered_ways(event: Event) -> Iterator[Offer]:
    for offer in bearing_on(event.object.game, OfferedCost, event):
        name = str(offer.context.source)
        if not (offer.change.once_a_turn and offer.context.source.memory.get(_OFFER_TAKEN) == event.object.game.turn):
            way = KeywordCost(name, offer.change.cost, at_instant_speed=True) if offer.change.flash else None
            yield InForce(way or AlternativeCost(name, offer.change.cost), offer.context, (), offer.key)


def _is_open(way: Offer, event: Event, allowed: bool, licensed: bool, is_settled: bool) -> bool:
    """118.9a: only one alternative cost can be paid."""
    zone = way.change.zone
    if is_settled and not is_besides(way) or zone and licensed and zone is not Zone.HAND:
        return False
    extra = (it.change for it in own_effects(event.object, AlsoFrom) if it.change.name == way.change.name and it.is_on)
    from_here = event.origin in (zone, *(it.zone for it in extra)) and event.object.owner is event.agent
    return (from_here or allowed and not zone) and way.is_on


def is_besides(way: Offer) -> bool:
    return isinstance(way.change, KeywordCost) and way.change.besides


def put_on_guise(spell: GameObject, guise: Guise) -> None:
    game = spell.game
    if isinstance(guise, FaceDown):
        turn_face_down(spell, guise)
        game.note(f"{spell} is cast face down, as a 2/2 creature with no name or cost.", CAST_FACE_DOWN, about=[spell])
    elif isinstance(guise, Prototyped):
        spell.base = prototyped(spell.base, guise)
        game.note(f"{spell} is cast with its other mana cost, color and size.", PROTOTYPED, about=[spell])
    elif guise == "fused" and spell.card:
        spell.base = face_up(spell.card)
    elif has_back_face(spell):
        turned_to(spell, 1)
    game.changed()


@holds.register
def _(condition: SetAside, context: Context) -> bool:
    """Of a card that was in exile all along, nobody has said how it got there."""
    game, casting = context.game, context.source.casting
    card = casting and casting.card
    if not card or card.zone is not Zone.EXILE:
        return False
    since = attained(card, condition.state)
    if since is None and not any(event.result is card for event in game.log):
        return game.guess(str(card), f"is {condition.state}", (True, False))
    return since is not None and since < game.turn


@holds.register
def _(condition: JustDiscarded, context: Context) -> bool:
    game, source = context.game, context.source
    card = source.casting and source.casting.card or source
    coming = next((event for event in game.log if event.result is card), None)
    if coming is None:
        return game.guess(str(card), "is one that was discarded this turn", (True, False))
    return coming.turn == game.turn and coming.parent is not None and coming.parent.kind is Kind.DISCARD


@passes.register
def _(test: CastSo, thing: Thing, context: Context) -> bool:
    if not (isinstance(thing, GameObject) and thing.casting and thing.casting.cast):
        return False
    coming = Event(Kind.CAST, thing, thing.holder, origin=thing.casting.origin, destination=Zone.STACK)
    event = next((it for it in context.game.log if it.kind is Kind.CAST and it.subject is thing), coming)
    return matches(test.pattern, event, context)


@passes.register
def _(test: PaidFor, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.casting is not None and test.name in thing.casting.paid
