"""The special actions that keywords allow (116.2): turning a permanent face up, suspending, foretelling, plotting."""

from engine.game.casting import is_timely
from engine.game.context import Context
from engine.game.events import Event, tagged
from engine.game.lasting import Lasting
from engine.game.meanings import holds, includes, perform
from engine.game.moves import move
from engine.game.objects import Casting, GameObject, Player
from engine.game.payment import pay
from engine.game.pipeline import happen
from engine.game.prices import choose_x
from engine.game.rule_changes import insist_allowed, prohibition
from engine.game.stops import Illegal, NotSimulated
from engine.model.abilities import Activated, Keyword, spelled_out
from engine.model.casting import CouldBeCast, Revocable, SpecialAction
from engine.model.citation import Citation
from engine.model.effects.mana import PayMana
from engine.model.effects.permanents import TurnOver
from engine.model.effects.stack import Cast
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS, YOU
from engine.model.rule_changes import Ignore, Ignoring
from engine.model.terms import Effect
from engine.model.zones import Zone

SPECIAL_ACTION = Citation("116.1", "special actions player")
_REVOKING = Keyword("ending", Citation("116.2c", "some effects at"))
_IGNORING = Citation("116.2d", "some effects from")
TURN_FACE_UP = Citation("116.2b", "turning face creature")


class Revoke(Effect):
    effects: tuple[Lasting, ...]


def special_actions(found: GameObject) -> list[tuple[Activated, Keyword | None]]:
    """Those that are open to its controller, though they are not among its abilities."""
    offers = (it for it in found.memory.get("revocable", ()) if set(it.effect.effects) & set(found.game.lasting))
    return [*_ways_to_turn_up(found), *((offer, _REVOKING) for offer in offers)]


@perform.register
def _(effect: Revocable, context: Context) -> None:
    own = (
        it
        for it in context.game.lasting
        if it.context.source is context.source and it.context.ability == context.ability
    )
    context.source.memory.setdefault("revocable", []).append(SpecialAction(effect.cost, Revoke(tuple(own))))


@perform.register
def _(effect: Revoke, context: Context) -> None:
    game = context.game
    game.lasting = [lasting for lasting in game.lasting if lasting not in effect.effects]
    game.changed()
    game.note(f"The effect of {context.source} ends.", _REVOKING.rule, about=[context.source])


@perform.register
def _(effect: Ignore, context: Context) -> None:
    game, source = context.game, context.source
    source.memory[f"ignored by seat {context.actor.seat}"] = game.turn
    game.changed()
    game.note(f"{context.actor.does('ignore')} the effect of {source} this turn.", _IGNORING, about=[source])


@holds.register
def _(condition: Ignoring, context: Context) -> bool:
    game, source, player = context.game, context.source, context.causes and context.causes[0].player
    if player and source.memory.get(f"ignored by seat {player.seat}") != game.turn:
        game.assume(f"{player.does('have')} not paid to ignore the effect of {source} this turn.")
        return False
    return bool(player)


def _ways_to_turn_up(permanent: GameObject) -> list[tuple[Activated, Keyword | None]]:
    """702.37e: by a morph cost that it would have if it were face up. 701.40b: or by its mana cost, if manifested."""
    if not permanent.face_down or permanent.zone is not Zone.BATTLEFIELD:
        return []
    permanent.face_down = False
    permanent.game.changed()
    abilities = permanent.traits.abilities
    permanent.face_down = True
    permanent.game.changed()
    ways = [(it, keyword) for it, keyword in spelled_out(abilities) if isinstance(it, SpecialAction)]
    card, manifest = permanent.base, permanent.memory.get("manifested")
    if manifest and "creature" in card.types and card.mana_cost:
        cost = PayMana(tuple(symbol for symbol in card.mana_cost if symbol != "X"))
        ways.append((SpecialAction(cost, TurnOver(THIS, face_down=False)), manifest))
    return [(action, keyword) for action, keyword in ways if Zone.BATTLEFIELD in action.zones]


def take_special_action(action: SpecialAction, context: Context) -> None:
    """Nothing that stops or taxes abilities applies to it, and nobody can respond. Raises Illegal."""
    game, source, player, keyword = context.game, context.source, context.actor, context.keyword
    keyword = keyword or Keyword("special", SPECIAL_ACTION)
    is_open = source.zone in action.zones and includes(action.activators or YOU, player, Context.of(source))
    if is_open and CouldBeCast() in action.limits:
        what = f"{player} could not cast {source}, and so can't {keyword.name} it"
        insist_allowed(game, _would_be_cast(context), what, keyword.rule)
    if not is_open or not all(holds(limit, context) for limit in action.limits):
        raise Illegal(f"{player} can't use the {keyword.name} ability of {source} then.", keyword.rule)
    if (x := choose_x(action.cost, context)) is not None:
        context.x = source.memory["x"] = x
    text = (
        f"{player.does('use')} the {keyword.name} ability of {source}: a special action, which does not use the stack."
    )
    rule = TURN_FACE_UP if source.face_down else SPECIAL_ACTION
    event = Event(Kind.ACT, source, player, source, detail=keyword.name, tags=tagged("special action"))
    game.tell(event, text, keyword.rule, rule)
    pay(action.cost, context)
    perform(action.effect, context)
    event.subject = source.latest
    happen(game, [event], context)


def _would_be_cast(context: Context) -> Event:
    card = context.source
    spell = move(card, Zone.STACK, context.actor).result
    assert spell
    spell.casting = Casting(card.zone, card=card)
    spell.context = Context.of(spell)
    return Event(Kind.CAST, spell, context.actor, origin=card.zone, destination=Zone.STACK)


@holds.register
def _(condition: CouldBeCast, context: Context) -> bool:
    event = _would_be_cast(context)
    if not is_timely(event) and any(_has_cards_cast(item, context.actor) for item in context.game.stack):
        raise NotSimulated("I don't play out suspending a card while an effect allows it to be cast.")
    return is_timely(event) and not prohibition(context.game, event)


def _has_cards_cast(item: GameObject, player: Player) -> bool:
    return item.controller is player and any(isinstance(node, Cast) for node in walk((item.effect,)))
