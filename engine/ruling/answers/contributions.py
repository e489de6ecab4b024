"""What had a hand in an event without doing it: by changing it, repeating it, or leaving a thing to the rules."""

from engine.game.changes import Layer
from engine.game.context import Context
from engine.game.events import Event
from engine.game.lasting import Lasting
from engine.game.layers import View
from engine.game.meanings import holds, includes
from engine.game.objects import GameObject
from engine.game.state import Game
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.replacements import Prevent
from engine.model.rules import Rule
from engine.model.terms import Condition, Ref
from engine.ruling.answers.causes import agents, lineage, set_off_by

_WEAKENING = (Kind.DAMAGE, Kind.LOSE_LIFE, Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS)


class HadAHand(Condition):
    """The event in question would not have been what it is but for `what`."""

    what: Ref


@holds.register
def _(condition: HadAHand, context: Context) -> bool:
    event, game = context.causes[0], context.game
    links, causes = list(lineage(event)), set_off_by(event)
    hands = [it for link in (*links, *causes) for it in (*_replacers(link), *_repeaters(link, game))]
    hands += [it for link in links for it in _weakeners(link, game, in_combat=True)]
    hands += [it for link in causes for it in _weakeners(link, game, in_combat=False)]
    hands += [it for link in links for it in _granters(link)]
    return any(includes(condition.what, it, context) for it in hands)


class GrantedBy(Condition):
    """The event in question is the work of an ability that `what` gave to something."""

    what: Ref


@holds.register
def _(condition: GrantedBy, context: Context) -> bool:
    return any(includes(condition.what, it, context) for it in _granters(context.causes[0]))


def _granters(event: Event) -> list[GameObject]:
    """Those whose effects gave the doer abilities, and whose text has the one that is at work."""
    own = event.context
    if own is None or own.ability is None or (own.keyword or own.ability) in own.source.base.abilities:
        return []
    views = {id(it.view): it.view for it in own.game.log if it.view}.values()
    rows = (row for view in views for row in view.rows if row.target.identity == own.source.identity)
    givers = dict.fromkeys(row.source for row in rows if row.layer is Layer.ABILITY)
    return [it for it in givers if any(node in (own.keyword, own.ability) for node in walk(it.base.abilities))]


def _replacers(event: Event) -> list[GameObject]:
    """What prevents a part of it has no hand in the rest."""
    keys = [key for key in event.applied if isinstance(key, tuple)]
    makers = (key[0] for key in keys if not any(isinstance(it, Prevent) for it in walk(key[1:])))
    return [
        it.context.source if isinstance(it, Lasting) else it for it in makers if isinstance(it, GameObject | Lasting)
    ]


def _repeaters(event: Event, game: Game) -> list[GameObject]:
    """603.2d: what has an ability trigger an additional time has a hand in all of those times, and in their work."""
    own = event.context
    again = [it for it in game.trace if Rule.TRIGGERS_AGAIN in it.rules and it.event and it.event.context]
    texts = [
        it.text
        for it in again
        if own and it.event and it.event.source is own.source and it.event.object.ability == own.ability
    ]
    return [found for found in game.objects if any(f"because of {found}" in text for text in texts)]


def _weakeners(event: Event, game: Game, in_combat: bool) -> list[GameObject]:
    """What brought a thing to a state-based action.

    A creature that kills another in combat is not said to trigger what waits for that death, for the same words would
    ask after its own.
    """
    victim = event.subject or event.player
    if not event.why or event.context or victim is None:
        return []
    earlier = (it for it in game.log if it.kind in _WEAKENING and it.turn == event.turn and it.batch < event.batch)
    blows = [it for it in earlier if (it.subject or it.player) is victim and (in_combat or "combat" not in it.tags)]
    view = next((it.view for it in reversed(game.log) if it.view and it.batch < event.batch), None)
    shrinkers = _shrinkers(victim, view) if view and isinstance(victim, GameObject) else []
    return [*(it for blow in blows for it in (*agents(blow), *_replacers(blow))), *shrinkers]


def _shrinkers(creature: GameObject, view: View) -> list[GameObject]:
    """Those that lowered its toughness, or gave it one."""
    rows = [row for row in view.rows if row.target is creature]
    before = (view.copiable(creature), *(row.result for row in rows))
    return [
        row.source
        for row, earlier in zip(rows, before, strict=False)
        if row.result.toughness is not None and (earlier.toughness is None or row.result.toughness < earlier.toughness)
    ]
