"""The choices that are made as a play is announced (601.2b-c, 601.2h), where it is asked whether that is legal.

One that was told of, and could not be made, is then grounds for a no.
"""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.mana_sources import ACTIVATE_FOR_MANA
from engine.game.meanings import find, fits
from engine.game.modes import MODES, chosen_modes
from engine.game.objects import GameObject, objects_among
from engine.game.reading.slots import slots, targets_of
from engine.game.rule_changes import permission
from engine.game.stops import Illegal
from engine.game.trace import counted
from engine.model.abilities import Unread
from engine.model.casting import InKind, Splice
from engine.model.citation import Citation
from engine.model.effects.flow import Reflexive
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AddMana
from engine.model.effects.modes import Menu
from engine.model.effects.permanents import Tap
from engine.model.effects.stack import ChangeTargets, CopySpell
from engine.model.effects.zones import Discard, Move, Sacrifice
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import Some, Target
from engine.model.replacements import EnterUnless
from engine.model.rule_changes import AdditionalCost, Allow, AlternativeCost
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.modes import places_of
from engine.scenario.scenario import Entity, Person
from engine.scenario.statements import EVERY_MODE, Use, Wish
from engine.scenario.told_effects import Affect, counterparts

SAME_TARGET = Citation("115.3", "same target can’t be chosen multiple times")
FLASH = Citation("702.8a", "any time you could cast an instant")
SPLICE = Citation("702.47a", "Splice is a static ability")
PUT_ON_THE_STACK = Citation("601.2a", "moves that card")

_RETARGETING = (CopySpell, ChangeTargets)
_PRINTED_COSTS = (
    "kicker", "overload", "buyback", "entwine", "evoke", "dash", "bestow", "mutate", "bargain", "convoke", "delve",
    "improvise", "morph",
)  # fmt: skip


def insist_on_the_announcement(use: Use, item: GameObject, director: Director) -> None:
    if not director.is_in_doubt or any(isinstance(it, Unread) for it in walk(item.traits.abilities)):
        return
    for wish in [it for it in director.wishes.pending if it.source == use.what]:
        if refusal := _of_a_cost(wish, item) or _of_a_mode(wish, use, item) or _of_a_target(wish, item, director):
            raise refusal
        if refusal := _of_a_payment(wish, use, item, director) or _of_a_splice(wish, item):
            raise refusal


def insist_on_the_targets(use: Use, item: GameObject, director: Director) -> None:
    """115.3: one thing may be chosen for several instances of the word "target", unless they say "another"."""
    if not _is_all_announced(item) or any(isinstance(it, _RETARGETING) for it in walk((item.effect,))):
        return
    labels = item.context.memory.labels if item.context else {}
    aims = [it for slot in slots(item.effect) for it in labels.get(slot.label, ())]
    told = [*use.said("every target") * len(aims), *use.said("target")]
    if len(told) > 1 == len(set(told)) and isinstance(told[0], Entity | Person):
        (thing,) = find(told[0], director.context)
        if 0 < aims.count(thing) < (len(aims) if use.said("every target") else len(told)):
            raise Illegal(f"{thing} can't be chosen again as another target of {item}.", SAME_TARGET, Rule.LEGAL_TARGET)
    for number in (it for it in use.said("targets") if isinstance(it, int) and it != len(aims)):
        bounds = [(it.least, it.most) for it in slots(item.effect)]
        is_fixed = all(isinstance(it, int) for pair in bounds for it in pair)
        least, most = (sum(it for it in side if isinstance(it, int)) for side in zip((0, 0), *bounds, strict=True))
        if is_fixed and not least <= number <= most:
            raise Illegal(f"{item} can't have {counted(number, 'target')}.", Rule.CHOOSE_TARGETS)
        raise Contradiction(f"Say what the targets of {item} are.")


def insist_it_does_not_pay_for_itself(play: Use, card: GameObject) -> None:
    costs = tuple(it for it in walk(card.traits.abilities) if isinstance(it, AlternativeCost | AdditionalCost | InKind))
    for told in (
        it for it in play.said("effect") if isinstance(it, Sacrifice | Discard | Move) and it.what == play.what
    ):
        if counterparts(told, costs) and "madness" not in play.said("cost"):
            raise Illegal(f"{card} is on the stack by then, so it can't pay its own cost.", PUT_ON_THE_STACK)
    makes_mana = any(isinstance(it, AddMana) for it in walk(card.traits.abilities))
    is_its_own = play.said("floating") and makes_mana and not any(it.kind is Kind.ADD_MANA for it in card.game.log)
    for name in play.said("cost") if is_its_own and not card.owner.pool else ():
        raise Illegal(f"{card} makes its mana too late to pay what is added by its {name} ability.", Rule.PAY_COST)


def insist_on_the_manner(use: Use, face: int | None, item: GameObject, director: Director) -> None:
    """What the game does not ask for must be so all the same: the face, the zone, flash, and what it is for."""
    if not item.ability and item.card and face is not None and item.face != face and not item.face_down:
        refusal = Illegal(f"{item.card.faces[face].name} can't be cast that way.", Rule.MAY_CAST)
        if face or use.said("face"):
            raise refusal if director.is_in_doubt else Contradiction(refusal.reason)
    if item.casting and not item.ability and any(it not in (None, item.casting.origin) for it in use.said("from")):
        raise Contradiction(f"{item} is not cast from where you say.")
    casts = [it for it in item.game.log if it.kind is Kind.CAST and it.turn == item.game.turn]
    if any(place != sum(it.player is item.controller for it in casts) for place in use.said("nth spell")):
        raise Contradiction(f"Say which spells are cast before {item} in that turn.")
    if use.said("interruption"):
        raise Illegal(f"Until {item} has been paid for, only mana abilities can be activated.", ACTIVATE_FOR_MANA)
    if use.said("flashed") and director.is_in_doubt and item.card and not _could_be_flashed_in(item):
        raise Illegal(f"{item} does not have flash.", FLASH)
    if _is_all_announced(item) and chosen_modes(item) and not all(_serves(it, item) for it in use.said("effect")):
        raise Contradiction(f"The modes of {item} that can be chosen don't do what you say.")


def _could_be_flashed_in(spell: GameObject) -> bool:
    casting = Event(Kind.CAST, spell, spell.controller, origin=spell.casting.origin if spell.casting else None)
    own = any(isinstance(it, Allow) for it in walk(spell.traits.abilities))
    return own or spell.is_a("instant") or permission(spell.game, casting, "timing") is not None


def _serves(told: object, item: GameObject) -> bool:
    """Whether the modes that were chosen, or a cost, do it."""
    if not isinstance(told, Effect) or isinstance(told, Affect):
        return True
    costs = tuple(getattr(it, "cost", None) for it in walk((item.ability or item.traits.abilities,)))
    return bool(counterparts(told, (item.effect, costs)))


def _of_a_cost(wish: Wish, item: GameObject) -> Illegal | None:
    nodes = list(walk(item.traits.abilities))
    names = [it.name for it in nodes if isinstance(it, AlternativeCost | AdditionalCost | InKind)]
    tolls = (it.cost.amount for it in nodes if isinstance(it, EnterUnless) and isinstance(it.cost, PayLife))
    if wish.topic == "pay" and wish.value and any(isinstance(it, int) and it > item.controller.life for it in tolls):
        return Illegal(f"{item.controller.does('have')} too little life to pay that.", Rule.CANT_PAY)
    if wish.topic == "cost" and wish.value in _PRINTED_COSTS and wish.value not in names and item.card:
        return Illegal(f"{item} has no {wish.value} cost.", Rule.MAY_CAST)
    if wish.topic == "payments" and names.count("kicker") == 1:
        return Illegal(f"The kicker cost of {item} can be paid only once.", Rule.TOTAL_COST)
    is_phyrexian = any(symbol.endswith("/P") for symbol in item.traits.mana_cost)
    if wish.topic == "life for mana" and is_phyrexian and item.controller.life < 2:
        return Illegal(f"{item.controller.does('have')} too little life to pay for {item} with.", Rule.CANT_PAY)
    return None


def _of_a_splice(wish: Wish, item: GameObject) -> Illegal | None:
    if (wish.topic, wish.value) != ("cost", "splice") or not item.card:
        return None
    held = (it for it in item.game.objects if it.zone is Zone.HAND and it.owner is item.controller)
    ways = [(card, it) for card in held for it in walk(card.traits.abilities) if isinstance(it, Splice)]
    if not ways or any(fits(it.onto, item, Context.of(card)) for card, it in ways):
        return None
    return Illegal(f"{item} is not the kind of spell that {ways[0][0]} can be spliced onto.", SPLICE)


def _of_a_mode(wish: Wish, use: Use, item: GameObject) -> Illegal | None:
    """A mode that only lacks a target is no grounds, for the story may have left that out."""
    menus = [it for it in walk((item.ability or item.traits.abilities,)) if isinstance(it, Menu)]
    if wish.topic not in ("mode", "modes") or len(menus) != 1 or not _is_all_announced(item):
        return None
    (menu,), told = menus, use.said("mode")
    number = wish.value if wish.topic == "modes" else len(menu.modes) if EVERY_MODE in told else len(told)
    if not (isinstance(number, int) and isinstance(menu.least, int) and isinstance(menu.most, int)):
        return None
    if number > menu.most or wish.topic == "modes" and number < menu.least:
        return Illegal(f"{item} can't have {counted(number, 'mode')} chosen.", MODES)
    is_twice = told.count(wish.value) > len(places_of(wish.value, menu.modes)) > 0 and not menu.repeats
    return Illegal(f"The same mode of {item} can't be chosen twice.", MODES) if is_twice else None


def _is_all_announced(item: GameObject) -> bool:
    """A permanent spell's modes and targets are those of a trigger that is still to come."""
    is_simple = bool(item.ability) or item.is_a("instant") or item.is_a("sorcery")
    return is_simple and not any(isinstance(node, Reflexive) for node in walk((item.effect,)))


def _of_a_target(wish: Wish, item: GameObject, director: Director) -> Illegal | None:
    if wish.topic != "target" or not _is_all_announced(item) or not (targets := targets_of(item)):
        return None
    if wish.value == ():
        return Illegal(f"{item} must have a target.", Rule.CHOOSE_TARGETS)
    is_full = [slot.most for slot in slots(item.effect)] == [1] and director.wishes.is_named(targets[0])
    has_no_more = sum(isinstance(it, Target) for it in walk((item.ability or item.traits.abilities,))) == 1
    is_another = isinstance(wish.value, Entity | Person) and targets != find(wish.value, director.context)
    if is_full and has_no_more and is_another and not any(isinstance(it, _RETARGETING) for it in walk((item.effect,))):
        return Illegal(f"{item} has only one target.", Rule.CHOOSE_TARGETS)
    return None


def _of_a_payment(wish: Wish, use: Use, item: GameObject, director: Director) -> Illegal | None:
    was_asked = any(it == wish and choice.topic == "pick" for it, choice in director.wishes.refused)
    if not was_asked or not isinstance(wish.value, Entity):
        return None
    told = [
        it for it in use.said("effect") if isinstance(it, Sacrifice | Tap | Move | Discard) and wish.value in walk(it)
    ]
    if counterparts(told[0], item.effect) if told else any(isinstance(it, Some) for it in walk((item.effect,))):
        return None
    (thing,) = objects_among(find(wish.value, director.context))
    if wish.value in walk(tuple(use.said("mana ability"))):
        return Illegal(f"{thing} has been used for mana by then, and can't pay for that too.", ACTIVATE_FOR_MANA)
    has_left = any(it.kind is Kind.SACRIFICE and it.object.identity == thing.identity for it in thing.game.log)
    if has_left and _where_it_pays(told) is Zone.BATTLEFIELD:
        return Illegal(f"{thing} is no longer on the battlefield, so it can't pay for {item}.", Rule.CANT_PAY)
    if thing.zone is Zone.BATTLEFIELD and thing.controller is not item.controller:
        return Illegal(f"{thing} is another player's, so it can't pay the cost of {item}.", Rule.CANT_PAY)
    if thing.card and thing.controller is item.controller and thing.zone is _where_it_pays(told):
        return Illegal(f"{thing} is not what the cost of {item} calls for.", Rule.CANT_PAY)
    return None


def _where_it_pays(told: list[Sacrifice | Tap | Move | Discard]) -> Zone:
    return Zone.BATTLEFIELD if told and isinstance(told[0], Sacrifice | Tap) else Zone.HAND
