"""Attacks and blocks whose particulars are left to the player who asks whether they can be made."""

from collections.abc import Sequence

from engine.game.choices import selections
from engine.game.combatants import attackable, attackers
from engine.game.context import These
from engine.game.meanings import find, fits
from engine.game.objects import GameObject, Player, controller_of, objects_among
from engine.model.references import All
from engine.model.terms import Ref
from engine.ruling.answers.moments import things_in
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.prospects import Musters
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.scenario import Statement
from engine.scenario.statements import Attack, Block

_MOST_SPREAD = 4
"""Any further attackers go with the last of these."""


@enact.register
def _(statement: Musters, director: Director) -> None:
    game, told = director.game, statement.declaration
    director.begin_action()
    if isinstance(told, Block) and told.blockers != UNSAID:
        (blocker,) = objects_among(list(things_in(told.blockers, director)))
        enact(told.but(attacker=_some_of(attackers(game), blocker.controller, director)), director)
        return
    creatures = [it for it in game.battlefield if it.is_a("creature") and fits(statement.sort, it, director.context)]
    player = director.player(statement.who) or _declarer(told, creatures, director)
    own = _some_of([it for it in creatures if it.controller is player], player, director)
    first, *rest = spread((told.but(attackers=own) if isinstance(told, Attack) else told.but(blockers=own),), director)
    director.rest[:0] = rest
    enact(first, director)


def _declarer(told: Attack | Block, creatures: list[GameObject], director: Director) -> Player:
    others = things_in(told.target if isinstance(told, Attack) else told.attacker, director)
    foes = {controller_of(it) for it in (*others, *attackers(director.game))}
    sides = {it.controller for it in creatures} - foes
    if len(sides) != 1:
        raise Contradiction("Say whose creatures you ask about.")
    return sides.pop()


def _some_of(creatures: list[GameObject], player: Player, director: Director) -> Ref:
    if not creatures:
        raise Contradiction("Say which creatures there are.")
    game = director.game
    return These(game.choose(player, "declaration", selections(game.chooser, creatures, 1, None)))


def spread(attempt: Sequence[Statement], director: Director) -> list[Statement]:
    """Where a planeswalker or a battle can be attacked, an attack on nobody in particular may be on that."""
    game, told = director.game, attempt[-1] if attempt else None
    if not isinstance(told, Attack) or told.target or isinstance(told.attackers, All):
        return list(attempt)
    sent = objects_among(find(told.attackers, director.context))
    targets = attackable(game, sent[0].controller) if sent else []
    if not objects_among(targets):
        return list(attempt)
    aims = [game.choose(it.controller, "attack", [(target,) for target in targets], it) for it in sent[:_MOST_SPREAD]]
    aims += aims[-1:] * len(sent[_MOST_SPREAD:])
    each = (told.but(attackers=These((it,)), target=These(aim)) for it, aim in zip(sent, aims, strict=True))
    return [*attempt[:-1], *each]
