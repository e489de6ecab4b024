"""Putting triggered abilities on the stack (603.3), and resolving what is on it (608)."""

from itertools import product

from engine.game.casting import HOST_LABEL
from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.lasting import Lasting
from engine.game.meanings import holds, perform
from engine.game.merging import merge
from engine.game.moves import arrange, move
from engine.game.objects import Casting, GameObject, Player, cease_to_be, objects_among
from engine.game.pipeline import happen
from engine.game.rooms import unlocked_on_entering
from engine.game.state import Game
from engine.game.stops import CannotRead, Illegal
from engine.game.targets import announce_targets, choose_modes, choose_targets, still_has_targets
from engine.game.triggers import look_for_triggers
from engine.model.abilities import Triggered, Unread
from engine.model.continuous import FOREVER, Affects, Grant
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import Role
from engine.model.rules import Rule
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone


def put_triggers_on_the_stack(game: Game) -> None:
    """603.3b: the active player's go on first, and so resolve last. Those that others set off go on after all."""
    waiting, game.triggered = game.triggered, []
    if len({item.holder for item in waiting}) > 1:
        text = f"{game.active.possessive} triggers go on the stack first, as the active player's, so they resolve last."
        game.note(text, Rule.TRIGGER_ORDER, about=[item.context.source for item in waiting if item.context])
    for is_later, player in product((False, True), game.in_turn_order):
        own = [item for item in waiting if item.holder is player and _follows_a_trigger(item) == is_later]
        for twins in reversed(_in_resolving_order(own, player, game)):
            aimed: list[GameObject] = []
            for item in reversed(twins):
                _put_on_the_stack(item, aimed)
                aimed += [item] if item.exists else []


def _follows_a_trigger(item: GameObject) -> bool:
    return item.context is not None and any(cause.kind is Kind.TRIGGER for cause in item.context.causes)


def _in_resolving_order(own: list[GameObject], player: Player, game: Game) -> list[list[GameObject]]:
    """Twins stay together. To vary the first two tries any three in every order, so it is usual to leave the rest."""
    groups: dict[object, list[GameObject]] = {}
    for item in own:
        groups.setdefault(_likeness(item), []).append(item)
    left, order = {twins[0]: twins for twins in groups.values()}, list[list[GameObject]]()
    while left:
        order.append(left.pop(game.choose(player, "order", list(left), usual=len(order) > 1)))
    return order


def _likeness(item: GameObject) -> object:
    """One that compares with what set it off, as evolve does, may find that its twin has changed the comparison."""
    compares = any(isinstance(node, Role) for node in walk((getattr(item.ability, "condition", None),)))
    causes = objects_among([it for cause in item.context.causes for it in cause.parties]) if item.context else []
    return item.ability, str(item), compares and frozenset(it.traits for it in causes if it.zone is Zone.BATTLEFIELD)


def _put_on_the_stack(item: GameObject, twins: list[GameObject]) -> None:
    game = item.game
    assert item.context
    if isinstance(item.effect, Unread):
        raise CannotRead(item.effect, str(item.context.source))
    game.add(item)
    try:
        choose_modes(item)
        choose_targets(item, twins)
    except Illegal as refusal:
        if game.chooser.stated("target", item):
            raise
        text = f"{refusal.reason} It is removed from the stack."
        game.miss(_resolution(item), text, Rule.TRIGGER_TARGETS, *refusal.rules)
        game.remove(item)
    else:
        announce_targets(item)


def resolve_top(game: Game) -> None:
    item = game.stack[-1]
    context, event = item.context, _resolution(item)
    assert context and item.effect
    context.controller = context.actor = item.controller
    if isinstance(item.ability, Triggered) and item.ability.condition and not holds(item.ability.condition, context):
        game.miss(event, f'The "if" condition of {item} is no longer met, so it does nothing.', Rule.INTERVENING_IF)
    elif not still_has_targets(item) and not _resolves_as_a_creature(item):
        game.miss(event, f"{item} has no legal target left, so it does not resolve.", Rule.ILLEGAL_TARGET)
    elif not item.ability and not PERMANENT_TYPES.isdisjoint(item.traits.types):
        _become_a_permanent(item, event)
    else:
        game.record(event)
        game.tell(event, f"{item} resolves.", Rule.RESOLVE)
        perform(item.effect, context)
        event.tags |= {"finished"}
        if getattr(item.ability, "chapter", 0):  # No other resolving is ever waited for.
            look_for_triggers(game, [event], [])
    if item.exists and item.ability:
        game.remove(item)
    elif item.exists and not game.over:
        leaving = move(item, Zone.GRAVEYARD)
        happen(
            game, [leaving.but(rules=(Rule.SPELL_TO_GRAVEYARD,), tags=frozenset(["resolved"] if event.tags else []))]
        )


def _resolves_as_a_creature(spell: GameObject) -> bool:
    """702.103e, 702.140b"""
    keyword = spell.casting and spell.casting.keyword
    if not (keyword and keyword.name in ("bestow", "mutate") and cease_to_be(spell, keyword.name)):
        return False
    spell.game.changed()
    spell.game.note(f"{spell} has lost its target, so it resolves as a creature spell.", keyword.rule, about=[spell])
    return True


def _become_a_permanent(spell: GameObject, event: Event) -> None:
    """608.3"""
    game, entering = spell.game, move(spell, Zone.BATTLEFIELD, spell.controller)
    assert spell.context and entering.result
    host = next(iter(spell.context.memory.labels.get(HOST_LABEL, ())), None)
    casting = spell.casting or Casting(Zone.STACK)
    game.record(event)
    game.tell(event, f"{spell} resolves.", Rule.PERMANENT_RESOLVES, routine=True)
    if "mutate" in casting.paid and isinstance(host, GameObject):
        merge(spell, host)
        return
    entering.result.attached_to = host
    if casting.given:
        kept = Affects(These((entering.result,)), (Grant(casting.given),))
        game.lasting.append(Lasting(kept, spell.context, FOREVER, spell.timestamp, game.turn))
        game.changed()
    if casting.way and casting.way.arrival:
        arrange(entering, casting.way.arrival, spell.context)
    happen(game, [entering.but(rules=(Rule.PERMANENT_RESOLVES,)), *unlocked_on_entering(entering.result)])
    if casting.way and casting.way.sequel and entering.result in game.battlefield:
        perform(casting.way.sequel, Context.of(entering.result, keyword=casting.keyword))


def _resolution(item: GameObject) -> Event:
    return Event(Kind.RESOLVE, item, item.holder, item.context.source if item.context else item)
