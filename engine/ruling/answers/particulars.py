"""A play that is asked about is possible only if it can be made with the cost, targets and X that are asked for."""

from engine.game.attachments import can_attach
from engine.game.objects import GameObject, objects_among
from engine.game.reading.slots import slots, targets_of
from engine.game.stops import Illegal
from engine.model.citation import Citation
from engine.model.effects.mana import AddMana
from engine.model.node import walk
from engine.model.rule_changes import AlternativeCost
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.ruling.answers.moments import things_in
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.descriptions import card_in
from engine.scenario.scenario import Entity, Question, Statement
from engine.scenario.statements import ANY_COST, Activate, Play, Use
from engine.scenario.told_effects import WorkOn

FRONT_FACE_UP = Citation("712.11", "front face up by default")
CONVOKE = Citation("702.51a", "tap an untapped creature")
X_IS_ZERO = Citation("107.3b", "only legal choice for X is 0")


def insist_it_went_as_asked(attempt: list[Statement], director: Director) -> None:
    _insist_on_the_cost(director)
    _insist_on_the_picks(attempt, director)
    _insist_on_every_helper(attempt, director)
    insist_on_x(director)
    _insist_on_room_for_the_targets(director)
    _insist_on_the_attachment(attempt, director)


def insist_on_no_double(attempt: list[Statement], director: Director) -> None:
    """A player who is asked about a card that another has put by is not supposed to have a second one."""
    items, told = (
        director.scenario.items,
        tuple(it for it in director.scenario.statements if not isinstance(it, Question)),
    )
    plays = (it.what for it in attempt if isinstance(it, Play))
    for card in (it for it in plays if isinstance(it, Entity) and it not in walk(told)):
        own = items[card.number]
        named = card_in(own.description)
        for at, other in enumerate(items[: card.number]):
            is_put_by = other.zone in (Zone.GRAVEYARD, Zone.EXILE, Zone.HAND) and Entity(at) not in walk(told)
            twin = card_in(other.description) if other.holder != own.holder else None
            if named and twin and twin.card == named.card and (is_put_by or twin.face != named.face):
                raise Contradiction(f"Say whose {named.traits.name} that is.")


def insist_on_the_front(attempt: list[Statement], director: Director) -> None:
    """712.11: with nothing done that would allow more, a transforming card is cast with its front face up."""
    play = attempt[0] if len(attempt) == 1 and not director.game.log else None
    if not isinstance(play, Play) or not isinstance(play.what, Entity) or play.said("cost"):
        return
    item = director.scenario.items[play.what.number]
    named = card_in(item.description)
    if named and named.face and named.card.layout in ("transform", "battle") and item.zone is Zone.HAND:
        raise Illegal(
            f"{named.traits.name} is a back face, and the card is cast with its front face up.", FRONT_FACE_UP
        )


def _insist_on_the_cost(director: Director) -> None:
    """118.9: it has an alternative cost, but that was not on offer."""
    for wish, choice in director.wishes.refused:
        spell = choice.source
        if wish.topic == "cost" and wish in director.wishes.pending and spell:
            costs = [node.name for node in walk(spell.base.abilities) if isinstance(node, AlternativeCost)]
            if wish.value in costs or costs and wish.value == ANY_COST:
                raise Illegal(f"The conditions for casting {spell} for that cost are not met.", Rule.MAY_CAST)


def _insist_on_the_picks(attempt: list[Statement], director: Director) -> None:
    """The play was made, but not with what was asked for: that was not among the choices."""
    wishes = director.wishes
    asked = [wish.value for it in attempt if isinstance(it, Use) for wish in it.wishes]
    spell = director.last_played
    if spell and spell.controller.life < 2 and any(wish.topic == "life for mana" for wish in wishes.pending):
        raise Illegal(f"{spell.controller.does('have')} too little life to pay that.", Rule.CANT_PAY)
    for wish, choice in wishes.refused:
        if wish not in wishes.pending or wish.value not in asked or not choice.source:
            continue
        things = objects_among(list(things_in(wish.value, director)))
        if choice.topic == "target" and wish.value == ():
            raise Illegal(f"{choice.source} needs a target.", Rule.LEGAL_TARGET)
        is_a_part = all(it.controller is choice.source.controller for it in things)
        is_a_part |= any(isinstance(it, Effect) for it in asked)
        if any(isinstance(it, WorkOn) for it in asked) and any(_has_moved(it, director) for it in things):
            raise NoGrounds(f"Ask what happens to {things[0]}.")
        if wish.topic == "untargeted" and is_a_part and things and all(it.zone is Zone.BATTLEFIELD for it in things):
            raise Illegal(f"{things[0]} can't be used for that part of {choice.source}.", Rule.CANT_PAY)


def _insist_on_every_helper(attempt: list[Statement], director: Director) -> None:
    """702.51a: each creature that is tapped must pay for some of the cost."""
    spell, play = director.last_played, attempt[-1] if attempt else None
    if not spell or not isinstance(play, Play) or "convoke" not in play.said("cost"):
        return
    helpers = objects_among(list(things_in(tuple(play.said("untargeted")), director)))
    is_plain = all(it.is_a("creature") and AddMana not in map(type, walk(it.traits.abilities)) for it in helpers)
    is_left_over = any(wish.topic == "untargeted" for wish in director.wishes.pending)
    if is_plain and is_left_over and "X" not in spell.base.mana_cost and len({it.tapped for it in helpers}) > 1:
        raise Illegal(f"Not all of those can be tapped to pay for {spell}.", CONVOKE)


def _has_moved(thing: GameObject, director: Director) -> bool:
    """What a play is meant to work on may be reached in a roundabout way."""
    return any(it.result is thing for it in director.game.log)


def insist_on_x(director: Director) -> None:
    spell = director.last_played
    if not spell or not spell.casting or spell.casting.x or "X" not in spell.base.mana_cost:
        return
    is_fixed = not any(it.choice.topic == "x" and it.choice.source is spell for it in director.wishes.made)
    if is_fixed and any(wish.topic == "x" and wish.value for wish in director.wishes.pending):
        raise Illegal(f"{spell} is cast without paying its mana cost, so X can only be 0.", X_IS_ZERO)


def _insist_on_room_for_the_targets(director: Director) -> None:
    item = director.last_played
    limits = [it.most for it in slots(item.effect)] if item and item.casting else []
    if not item or len(limits) != 1 or not isinstance(most := limits[0], int) or len(targets_of(item)) != most:
        return
    left_over = [wish for wish in director.wishes.pending if wish.topic == "target"]
    if most > 1 and any(set(things_in(wish.value, director)) for wish in left_over):
        raise Illegal(f"{item} can't have more than {most} targets.", Rule.CHOOSE_TARGETS)


def _insist_on_the_attachment(attempt: list[Statement], director: Director) -> None:
    """To equip a creature is to get the Equipment onto it, and not merely to activate the ability."""
    use, item = attempt[-1] if attempt else None, director.last_played
    if not isinstance(use, Activate) or use.which != "equip" or not item or not item.context:
        return
    equipment = item.context.source
    for host in objects_among(list(targets_of(item))):
        if equipment.exists and host.exists and not can_attach(equipment, host):
            raise Illegal(f"The ability can be activated, but {equipment} can't be attached to {host}.", Rule.ATTACH)
