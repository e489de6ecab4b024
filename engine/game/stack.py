"""Putting triggered abilities on the stack (603.3), and resolving what is on it (608)."""

from engine.game.casting import HOST_LABEL
from engine.game.context import Context, These
from engine.game.events import Event
from engine.game.lasting import Lasting
from engine.game.meanings import holds, perform
from engine.game.merging import merge
from engine.game.moves import arrange, move
from engine.game.objects import Casting, GameObject, cease_to_be
from engine.game.pipeline import happen
from engine.game.rooms import unlocked_on_entering
from engine.game.state import Game
from engine.game.stops import CannotRead, Illegal
from engine.game.targets import announce_targets, choose_modes, choose_targets, still_has_targets
from engine.game.triggers import look_for_triggers
from engine.model.abilities import Triggered, Unread
from engine.model.continuous import FOREVER, Affects, Grant
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone


def put_triggers_on_the_stack(game: Game) -> None:
    """603.3b: the active player's go on first, and so resolve last."""
    waiting, game.triggered = game.triggered, []
    if len({item.holder for item in waiting}) > 1:
        text = f"{game.active.possessive} triggers go on the stack first, as the active player's, so they resolve last."
        game.note(text, Rule.TRIGGER_ORDER, about=[item.context.source for item in waiting if item.context])
    for player in game.in_turn_order:
        own = [item for item in waiting if item.holder is player]
        resolving_order = []
        while own:
            different = list({(item.ability, str(item)): item for item in reversed(own)}.values())[::-1]
            first = game.choose(player, "order", different)
            resolving_order += [item for item in own if (item.ability, str(item)) == (first.ability, str(first))]
            own = [item for item in own if item not in resolving_order]
        for item in reversed(resolving_order):
            _put_on_the_stack(item)


def _put_on_the_stack(item: GameObject) -> None:
    game = item.game
    assert item.context
    if isinstance(item.effect, Unread):
        raise CannotRead(item.effect, str(item.context.source))
    game.add(item)
    try:
        choose_modes(item)
        choose_targets(item)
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
