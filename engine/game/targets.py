"""Choosing modes and targets, and checking the targets again on resolution (115, 601.2b-c, 608.2b)."""

from collections.abc import Sequence
from typing import Any

from engine.game.context import Context
from engine.game.division import announce_divisions, with_enough_to_share
from engine.game.effects.status import PHASED_OUT
from engine.game.events import Event
from engine.game.meanings import count, find, fits, holds, perform
from engine.game.misfits import misfit
from engine.game.modes import pick_modes
from engine.game.objects import GameObject, Player, Thing, controller_of, players_among
from engine.game.pipeline import happen
from engine.game.reading.casting import note_the_announcement
from engine.game.reading.references import on_offer, ways_to_pick, zones_of
from engine.game.reading.slots import slots, targets_of
from engine.game.rule_changes import prohibition
from engine.game.stops import Illegal
from engine.game.trace import listed
from engine.model.abilities import Spell
from engine.model.amounts import ThatMuch, X
from engine.model.conditions import Paid, TargetsStand
from engine.model.effects.flow import NOTHING, Divided, If, Reflexive, Upgrade
from engine.model.effects.modes import Menu
from engine.model.effects.stack import ResolvesAnyway
from engine.model.events import Kind
from engine.model.filters import ANY_TARGET, PickedBy
from engine.model.node import map_children, walk
from engine.model.references import Role, Same, Target
from engine.model.rules import Rule
from engine.model.terms import Ability, Effect
from engine.model.zones import Zone

Aim = tuple[Thing, ...]

_CRIME_SCENES = (Zone.BATTLEFIELD, Zone.STACK, Zone.GRAVEYARD)


def objection(item: GameObject, slot: Target, thing: Thing) -> Illegal | None:
    """Why the thing is not a legal target, if it is not."""
    assert item.context
    if absence := _absence(thing):
        return absence
    if thing is item or not fits(slot.filter, thing, item.context):
        if isinstance(thing, GameObject) and thing.zone not in (*zones_of(slot.filter), Zone.BATTLEFIELD, Zone.STACK):
            place = "exile" if thing.zone is Zone.EXILE else f"the {thing.zone}"
            return Illegal(f"{thing} is in {place} by then, so {item} can't target it.", Rule.LEGAL_TARGET)
        fault = misfit(slot.filter, thing, item.context)
        return Illegal(f"{thing} does not fit the targeting requirement of {item}{fault}.", Rule.LEGAL_TARGET)
    if effect := prohibition(item.game, _targeting(item, thing)):
        return Illegal(f"{item} can't target {thing}, because of {effect}.", *effect.rules, Rule.LEGAL_TARGET)
    return None


def _absence(thing: Thing) -> Illegal | None:
    if isinstance(thing, Player):
        return None if thing.in_game else Illegal(f"{thing.does('have')} left the game.", Rule.LEAVES_GAME)
    if thing.exists:
        return Illegal(f"{thing} is phased out.", PHASED_OUT) if thing.phased_out else None
    is_back = thing.latest.exists and thing.latest.zone is thing.zone
    gone = "has left and come back, as a new object" if is_back else "is no longer there"
    return Illegal(f"{thing} {gone}.", Rule.NEW_OBJECT)


def choose_modes(item: GameObject) -> None:
    """700.2: what is not chosen, or hangs on a cost that was not paid, is dropped along with its targets."""

    def settled(tree: Any) -> Any:
        assert item.context
        if isinstance(tree, Menu):
            return settled(_modes(item, tree))
        if isinstance(tree, If) and isinstance(tree.condition, Paid):
            return settled(tree.then if holds(tree.condition, item.context) else tree.otherwise or NOTHING)
        if isinstance(tree, Upgrade) and isinstance(tree.usual, Divided) and isinstance(tree.instead, Divided):
            # 601.2d: how much there is to divide must be known now.
            return tree.instead.but(among=tree.usual.among) if holds(tree.condition, item.context) else tree.usual
        if isinstance(tree, Upgrade) and isinstance(tree.condition, Paid) and slots(tree.instead):
            if not holds(tree.condition, item.context):
                return settled(tree.usual)
            if not any(Same(slot.label) in walk(tree.instead) for slot in slots(tree.usual)):
                return settled(tree.instead)
        return (
            map_children(tree, settled)
            if isinstance(tree, Effect | tuple) and not isinstance(tree, Ability | Reflexive)
            else tree
        )

    item.effect = settled(item.effect)


def _modes(item: GameObject, modal: Menu) -> Effect:
    wanted = item.game.chooser.stated("target", item)

    def takes_them(modes: list[Effect]) -> bool:
        return all(any(not objection(item, slot, it) for mode in modes for slot in slots(mode)) for it in wanted)

    return pick_modes(item, modal, lambda mode: all(_can_be_filled(item, slot) for slot in slots(mode)), takes_them)


def _legal(item: GameObject, slot: Target) -> list[Thing]:
    assert item.context
    offered = on_offer(slot, item.context, needed=not item.ability or not item.context.causes)
    return [thing for thing in offered if not objection(item, slot, thing)]


def _can_be_filled(item: GameObject, slot: Target) -> bool:
    assert item.context
    return len(_legal(item, slot)) >= count(slot.least, item.context)


def lack_of_targets(spell: GameObject) -> Illegal | None:
    """Why a spell that is not on the stack yet could not be cast, if it is sure to have no legal targets."""
    effects = [it.effect for it in spell.traits.abilities if isinstance(it, Spell)]
    if any(isinstance(node, Menu | Paid) for node in walk(tuple(effects), Ability)):
        return None
    spell.context = Context(spell.game, spell, spell.holder, spell.holder, x=0)
    plain = (
        slot for effect in effects for slot in slots(effect) if not any(isinstance(it, Same | X) for it in walk(slot))
    )
    return next((_no_target(spell, slot) for slot in plain if not _can_be_filled(spell, slot)), None)


def choose_targets(item: GameObject, twins: Sequence[GameObject] = ()) -> None:
    """`twins` are the triggers just like it that have been aimed already, and that go on the stack with it."""
    game, context = item.game, item.context
    assert context
    open_slots = [slot for slot in slots(item.effect) if slot.label not in context.memory.labels]
    are_apart = not any(isinstance(node, Same) for slot in open_slots for node in walk(slot))
    for thing in game.chooser.stated("target", item) if open_slots and are_apart else ():
        objections = [objection(item, slot, thing) for slot in open_slots]
        if all(objections) and objections[0]:
            raise max(filter(None, objections), key=lambda it: len(it.rules))
    for slot in open_slots:
        legal, least = _legal(item, slot), count(slot.least, context)
        if len(legal) < least:
            raise _no_target(item, slot)
        if not (ways := ways_to_pick(with_enough_to_share(slot, item), legal, context)):
            raise _no_target(item, slot)
        ways, is_settled = _following(twins, ways, item) if len(open_slots) == 1 else (ways, False)
        chosen = list(game.choose(_picker(item, slot), "target", ways, item, usual=is_settled))
        context.memory.labels[slot.label] = chosen
        if chosen:
            rule = Rule.ANY_TARGET if slot.filter == ANY_TARGET else Rule.CHOOSE_TARGETS
            game.note(f"{item} targets {listed(chosen)}.", rule, about=[item, context.source, *chosen], routine=True)
    announce_divisions(item)


def _following(twins: Sequence[GameObject], ways: list[Aim], item: GameObject) -> tuple[list[Aim], bool]:
    """The aims worth trying after those of its twins, and whether the first is usual.

    It matters only how many go at each player. Once there have been enough for all, the rest usually follow the last.
    """
    last = tuple(targets_of(twins[-1])) if twins else ()
    at_players = all(isinstance(thing, Player) for way in ways for thing in way)
    if not (last and last in ways and at_players and _is_same_for_any_cause(item.effect)):
        return ways, False
    if any(item.game.chooser.stated("target", it) for it in (item, *twins)):
        return ways, False
    return ways[ways.index(last) :: -1], len(twins) >= max(2, len(ways) - 1)


def _is_same_for_any_cause(effect: Effect | None) -> bool:
    return not any(isinstance(node, Role | ThatMuch) for node in walk((effect,)))


def _picker(item: GameObject, slot: Target) -> Player | None:
    """601.2c: the controller, unless the words give the choice to another."""
    assert item.context
    for test in slot.filter.tests:
        if isinstance(test, PickedBy):
            return next(iter(players_among(find(test.who, item.context))), None) if test.who else None
    return item.context.controller


def _no_target(item: GameObject, slot: Target) -> Illegal:
    assert item.context
    others = (thing for thing in on_offer(slot, item.context) if thing is not item)
    found = next((why for thing in others if (why := objection(item, slot, thing))), None)
    reason = f"{item} has no legal target to choose."
    return Illegal(f"{reason} {found.reason}", *found.rules) if found else Illegal(reason, Rule.CHOOSE_TARGETS)


def announce_targets(item: GameObject) -> None:
    """700.13: to aim at an opponent, or at what is theirs, is a crime. A copy was aimed by nobody's doing."""
    note_the_announcement(item)
    game, player, targets = item.game, item.controller, dict.fromkeys(targets_of(item))
    events = [_targeting(item, thing) for thing in targets]
    theirs = (it for it in targets if controller_of(it) in game.opponents(player))
    if not item.copy and any(isinstance(it, Player) or it.zone in _CRIME_SCENES for it in theirs):
        events.append(Event(Kind.ACT, player=player, source=item, detail="commit a crime"))
    happen(game, events)


def still_has_targets(item: GameObject) -> bool:
    """608.2b: drop the targets that have become illegal. False if there were some, and none is left."""
    game, context = item.game, item.context
    assert context
    chosen, labels, kept = targets_of(item), context.memory.labels, {}
    for slot in slots(item.effect):
        objections = {thing: objection(item, slot, thing) for thing in labels.get(slot.label, ())}
        kept[slot.label] = [thing for thing, why in objections.items() if not why]
        for thing, why in objections.items():
            if why:
                game.note(
                    f"{why.reason} It is an illegal target.",
                    Rule.ILLEGAL_TARGET,
                    *why.rules,
                    about=[item, context.source, thing],
                )
    labels.update(kept)
    return not chosen or bool(targets_of(item)) or ResolvesAnyway() in walk((item.effect,), Ability)


@perform.register
def _(effect: ResolvesAnyway, context: Context) -> None:
    """It was heeded as the targets were checked."""


def _targeting(item: GameObject, thing: Thing) -> Event:
    return Event(Kind.TARGET, thing, item.controller, item)


@holds.register
def _(condition: TargetsStand, context: Context) -> bool:
    return all(find(slot, context) for slot in slots(getattr(context.ability, "effect", None)))
