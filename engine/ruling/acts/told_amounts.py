"""What a play is said to yield: that may tell of X or of a kicker, and it must be what the card can yield."""

from engine.game.meanings import objects
from engine.game.objects import GameObject
from engine.model.abilities import Unread
from engine.model.amounts import X
from engine.model.conditions import Paid
from engine.model.effects.flow import Upgrade
from engine.model.effects.life import Damage, GainLife, LoseLife
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Draw, Move, Scry
from engine.model.filters import HasType
from engine.model.node import Node, walk
from engine.model.terms import Effect
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.resolvers.multiples import amount_of
from engine.scenario.scenario import Entity, Person, Question
from engine.scenario.statements import Meant, Use, Wish
from engine.scenario.told_effects import Make, counterparts, parts_of

_YIELDS = (Damage, Draw, GainLife, LoseLife, Make, Create)


def heed_the_amounts(use: Use, card: GameObject, director: Director) -> None:
    text = card.traits.abilities
    if director.trying and any(
        _differs(it, counterparts(it, text), director) for it in use.said("effect") if isinstance(it, Move | Scry)
    ):
        raise Contradiction(f"{card} does not do that in just the way that you say. Ask what happens.")
    _expect_other_tokens(use, text, director)
    effects = (part for it in use.said("effect") if isinstance(it, Effect) for _, part in parts_of(it))
    for told, number in ((it, amount_of(it)) for it in effects if isinstance(it, _YIELDS)):
        printed = counterparts(told, text) if number and number > 1 and not use.said("times") else []
        if not printed or use.said("x") or use.said("cost"):
            continue
        upgrades = [it for it in walk(text) if isinstance(it, Upgrade) and it.instead in printed]
        kicked = [it.condition for it in upgrades if amount_of(it.instead) == number]
        usual = {amount_of(it) for it in printed if all(it != upgrade.instead for upgrade in upgrades)}
        if number in usual:
            continue
        if kicked and isinstance(kicked[0], Paid):
            director.wishes.add(Wish("cost", kicked[0].name), use.what)
        elif len(printed) == 1 and isinstance(printed[0], Create) and printed[0].count == X():
            director.wishes.add(Wish("x", number), use.what)
        elif _is_all_there_is(use, director) and not any(isinstance(it, X | Unread) for it in walk(text)):
            raise Contradiction(f"Say what makes that come to {number} for {card}.")


def _expect_other_tokens(use: Use, text: tuple[Node, ...], director: Director) -> None:
    """Tokens of a type that the card does not make must come of something else."""
    made = {word for it in walk(text) if isinstance(it, Create) for word in getattr(it.token, "types", ())}
    told = (it for make in use.said("effect") if isinstance(make, Make) for it in make.tokens.filter.tests)
    if made and not director.is_in_doubt and any(isinstance(it, HasType) and it.word not in made for it in told):
        purposes = (it for it in director.rest[:1] if isinstance(it, Meant))
        director.expected += [(it.pattern, len(director.game.log)) for it in purposes]


def _differs(told: Move | Scry, printed: list[Node], director: Director) -> bool:
    """In a particular that no event is checked for."""
    if not printed or any(type(it) is not type(told) for it in printed):
        return False
    if isinstance(told, Scry):
        return all(amount_of(it) not in (None, amount_of(told)) for it in printed)
    ways = [it.to for it in printed if isinstance(it, Move) and it.to.zone is told.to.zone]
    owners = {it.owner for it in objects(told.what, director.context)} if isinstance(told.what, Entity) else set()
    taker = director.player(told.to.controller) if isinstance(told.to.controller, Person) else None
    is_anothers = taker is not None and bool(owners) and taker not in owners
    return bool(ways) and all(
        it.depth != told.to.depth or told.to.tapped > it.tapped or is_anothers and not it.controller for it in ways
    )


def _is_all_there_is(use: Use, director: Director) -> bool:
    named = {it for it in walk(use) if isinstance(it, Entity)}
    told = [it for it in director.scenario.statements if not isinstance(it, Question | Meant)]
    return not director.is_in_doubt and len(told) == 1 and len(named) == len(director.scenario.items)
