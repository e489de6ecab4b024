"""Starting a continuous effect (611.2)."""

from typing import Any

from engine.game.changes import Become, copied
from engine.game.combatants import notice_changes
from engine.game.context import Context, These
from engine.game.lasting import Lasting
from engine.game.meanings import find, holds, perform, present, value
from engine.game.objects import objects_among
from engine.game.pieces import pieces
from engine.game.trace import listed
from engine.model.continuous import Affects, BecomeCopy, Change, SetController, Together
from engine.model.effects.flow import Apply
from engine.model.node import Node, map_children, walk
from engine.model.references import All, Same, Some, Target
from engine.model.rules import Rule
from engine.model.terms import Ability, Continuous, Quantity


@perform.register
def _(effect: Apply, context: Context) -> None:
    game, lasting = context.game, effect.duration.lasting
    if lasting and not holds(lasting, context):
        game.note(
            f"The duration of {context.source}'s effect is over already, so it never starts.",
            Rule.DURATION_OVER,
            about=[context.source],
        )
        return
    locked = _locked(effect.effect, context)
    game.lasting.append(Lasting(locked, context, effect.duration, game.tick(), game.turn))
    game.changed()
    things = [thing for node in walk(locked) if isinstance(node, These) for thing in node.things]
    affected = [thing for it in pieces(locked)[0] if isinstance(it.what, These) for thing in it.what.things]
    text = f"The effect of {context.source} begins{f', on {listed(affected)}' if affected else ''}."
    game.note(text, Rule.LOCKED_IN if affected else Rule.LASTING_EFFECT, about=[context.source, *things])
    notice_changes(game)


def _locked(effect: Continuous, context: Context) -> Continuous:
    """611.2c: what has its characteristics changed is settled now. A change to the rules covers newcomers too."""
    if isinstance(effect, Together):
        return Together(tuple(_locked(part, context) for part in effect.parts))
    if not isinstance(effect, Affects):
        return _with_targets_settled(effect, context)  # type: ignore[no-any-return]
    these = These(tuple(present(effect.what, context)))
    rules = tuple(_with_targets_settled(part, context) for part in effect.parts if not isinstance(part, Change))
    changes = [part for part in effect.parts if isinstance(part, Change)]
    each = {thing: tuple(_settled(it, context.but(candidate=thing)) for it in changes) for thing in these.things}
    groups = [Affects(These(tuple(it for it in each if each[it] == own)), own) for own in dict.fromkeys(each.values())]
    return Together((*groups, Affects(effect.what if isinstance(effect.what, All) else these, rules)))


def _settled(tree: Any, context: Context) -> Any:
    """608.2h: the numbers and players in a change are worked out once."""
    if isinstance(tree, Quantity):
        return value(tree, context)
    if isinstance(tree, SetController):
        return SetController(These(tuple(find(tree.who, context))))
    if isinstance(tree, BecomeCopy):
        originals = objects_among(find(tree.of, context))
        return Become(copied(context.game.view.copiable(originals[0]), tree.exceptions, context)) if originals else tree
    return tree if isinstance(tree, Ability) else map_children(tree, lambda part: _settled(part, context))


def _with_targets_settled(tree: Any, context: Context) -> Any:
    if isinstance(tree, Target | Same):
        return These(tuple(present(tree, context)))
    if isinstance(tree, Ability | These | Some) or not isinstance(tree, Node | tuple):
        return tree
    return map_children(tree, lambda part: _with_targets_settled(part, context))
