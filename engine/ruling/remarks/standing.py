"""Remarks on what an object is, whose it is, and what it may or must do."""

from collections.abc import Iterator

from engine.game.events import Event
from engine.game.objects import GameObject
from engine.game.rule_changes import bearing_on
from engine.game.trace import Note
from engine.model.amounts import Stat
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.rule_changes import Allow, Must
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.remarks import before, incidental, remark, remarked

X_IN_MANA_VALUE = Citation("202.3e", "when calculating x chosen")
NO_MANA_COST = Citation("202.3a", "mana value no melded")
BACK_FACE = Citation("712.8e", "while nonmodal back face mana value")
BOTH_HALVES = Citation("709.4b", "mana cost split combined")
MUST_ATTACK = Citation("508.1d", "active player requirements")
EQUIPMENT_CONTROL = Citation("301.5d", "equipment controller separate")
AURA_CONTROL = Citation("303.4e", "aura controller separate")
AS_THOUGH = Citation("609.4", "some effects state as though")
THE_PART_THAT_IS_CAST = Citation("601.3e", "some rules alternative set")
NEGATIVE = Citation("107.1b", "most time magic positive")
_LIFTED_FOR = (Kind.CAST, Kind.ACTIVATE, Kind.ATTACK)
_LIFTINGS = {"timing": "at this time", "defender": "despite defender", "summoning sickness": "at once"}
_THWARTINGS = (Rule.COUNTER, Rule.ILLEGAL_TARGET, Rule.LEGAL_TARGET)
HASTE = Citation("702.10b", "creature haste attack")


@remarked
def _mana_value(event: Event) -> Iterator[Note]:
    found, traits = event.object, event.object.traits
    if not event.context or found.ability or found.zone is Zone.STACK or event.context.source is found:
        return
    is_split = found.card is not None and found.card.card.layout == "split" and found.zone is not Zone.BATTLEFIELD
    if event.kind is Kind.CREATE or traits.unknown or traits.mana_cost and "X" not in traits.mana_cost and not is_split:
        return
    if any(isinstance(it, Stat) and it.name == "mana value" for it in walk(event.context.source.base.abilities)):
        if is_split:
            text = f"Off the stack, the mana value of {found} is that of both halves together: {traits.mana_value}."
            yield remark(text, [found, event.context.source], BOTH_HALVES)
        elif traits.mana_cost:
            text = f"X is 0 off the stack, so the mana value of {found} is {traits.mana_value}."
            yield remark(text, [found], X_IN_MANA_VALUE)
        elif not traits.mana_value:
            yield remark(f"{found} has no mana cost, so its mana value is 0.", [found], NO_MANA_COST)
        elif found.face:
            text = f"The mana value of {found} is that of its front face: {traits.mana_value}."
            yield remark(text, [found], BACK_FACE)


@remarked
@incidental
def _fit_to_attack(event: Event) -> Iterator[Note]:
    attacker = event.object
    if event.kind is not Kind.ATTACK:
        return
    arrivals = [
        it for it in before(event) if it.result is attacker or (it.kind, it.subject) == (Kind.CONTROL, attacker)
    ]
    if arrivals and arrivals[-1].turn < event.turn:
        text = f"{attacker} has been under {event.agent.possessive} control since the turn began, so it may attack."
        yield remark(text, [attacker], Rule.SUMMONING_SICKNESS)
    elif (arrivals or attacker.summoning_sick and attacker.controller is event.player) and attacker.has("haste"):
        yield remark(f"{attacker} has haste, so it may attack at once.", [attacker], HASTE, Rule.SUMMONING_SICKNESS)


@remarked
def _made_to_attack(event: Event) -> Iterator[Note]:
    attacker = event.object
    if event.kind is Kind.ATTACK and attacker.exists and (demands := bearing_on(attacker.game, Must, event)):
        cause = str(demands[0]).replace("an effect's effect", "an effect")
        yield remark(f"{attacker} has to attack if it can, because of {cause}.", [attacker], MUST_ATTACK)


@remarked
def _kept_by_its_controller(event: Event) -> Iterator[Note]:
    host = event.object
    for worn in host.game.battlefield if event.kind is Kind.CONTROL else ():
        if worn.attached_to is host and worn.controller is not host.controller:
            text = f"A change in who controls {host} does not change who controls {worn}."
            yield remark(text, [worn], AURA_CONTROL if "aura" in worn.traits.types else EQUIPMENT_CONTROL)


@remarked
def _untaxed(event: Event) -> Iterator[Note]:
    if event.kind is Kind.CAST and event.object.commander and event.origin is not Zone.COMMAND:
        text = "The commander tax applies only when a commander is cast from the command zone."
        yield remark(text, [event.object], Rule.COMMANDER_TAX)


@remarked
def _paid_beforehand(event: Event) -> Iterator[Note]:
    if event.origin is not Zone.BATTLEFIELD or not event.context or not event.context.paying:
        return
    thwarted = [it for it in event.object.game.trace if not set(it.rules).isdisjoint(_THWARTINGS)]
    victims = [it.subject for note in thwarted if (it := note.event or note.missed)]
    is_its_own = any(isinstance(it, GameObject) and it.controller is event.context.controller for it in victims)
    if is_its_own or any(Rule.LEGAL_TARGET in it.rules for it in thwarted):
        text = (
            f"{event.subject} is given up as a cost, which is paid before anyone can respond and is never given back."
        )
        yield remark(text, [event.object], Rule.PAY_COST if event.context.ability is None else Rule.ACTIVATED_ABILITY)


@remarked
@incidental
def _allowed(event: Event) -> Iterator[Note]:
    """The game says nothing of a permission that lifts a rule of timing or of combat."""
    found = event.object
    if event.kind not in _LIFTED_FOR or "sorcery timing" in event.tags:
        return
    for leave in bearing_on(found.game, Allow, event):
        if (how := _LIFTINGS.get(leave.change.despite)) and not leave.context.keyword:
            text = f"{leave} allows that {how}."
            yield remark(text, [found, leave.context.source], AS_THOUGH)


@remarked
def _cast_as_its_other_part(event: Event) -> Iterator[Note]:
    spell = event.object
    if event.kind is Kind.CAST and event.origin is not Zone.HAND and spell.face and spell.card:
        text = f"What counts is the part of the card that is cast, {spell}, and not {spell.card.faces[0].name}."
        if spell.card.card.layout in ("adventure", "modal_dfc", "split"):
            yield remark(text, [spell], THE_PART_THAT_IS_CAST)


@remarked
def _below_zero(event: Event) -> Iterator[Note]:
    """Not if it may have shrunk only afterwards."""
    item = event.object
    source = item.context.source if event.kind is Kind.RESOLVE and item.ability and item.context else None
    if not source or (source.traits.power or 0) >= 0 or Stat("power", THIS) not in walk(item.ability):
        return
    if not any(it.kind is Kind.RESOLVE for it in item.game.log[len(before(event)) + 1 :]):
        affected = [row.target for row in item.game.view.rows if row.source is source]
        yield remark(f"The power of {source} is below zero, and counts as 0 for that.", [source, *affected], NEGATIVE)


@remarked
def _tapped_though_new(event: Event) -> Iterator[Note]:
    creature, context = event.object, event.context
    is_for_another = event.kind is Kind.TAP and context and context.paying and context.source is not creature
    if context and is_for_another and creature.summoning_sick and "creature" in creature.traits.types:
        text = f"That cost has no {{T}} symbol for {creature}, so summoning sickness does not matter."
        yield remark(text, [creature, context.source], Rule.SUMMONING_SICKNESS)
