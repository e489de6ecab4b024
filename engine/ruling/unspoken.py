"""What a card works on, where the question never says what there is of that. No "no" may rest on our leaving it out."""

from collections.abc import Iterator

from engine.game.context import Context
from engine.game.objects import GameObject, Player
from engine.game.stand_ins import stand_in
from engine.model.abilities import Keyword, Triggered
from engine.model.effects.flow import As
from engine.model.effects.zones import Move, Sacrifice
from engine.model.filters import CREATURE, HasType, InZone
from engine.model.node import walk
from engine.model.references import All, Some, Target
from engine.model.replacements import Divert
from engine.model.terms import Filter
from engine.model.zones import Zone
from engine.ruling.references import laid_out
from engine.ruling.sizes import give_it_more_to_count, own_measure
from engine.ruling.stops import Contradiction
from engine.ruling.unnamed import MADE_OF_COUNTERS
from engine.scenario.facts import CardTypes, NoneSuch
from engine.scenario.likeness import COMMANDER, may_pass
from engine.scenario.scenario import ASKER, Entity, Person, Scenario
from engine.scenario.statements import Action, NothingElse, Use

_IN_A_GRAVEYARD = InZone(Zone.GRAVEYARD)
_BASIC = HasType("basic")
_LIKELY_CARDS = (1, 2)


def suppose_the_unspoken(scenario: Scenario, context: Context) -> None:
    uses = [it for it in scenario.statements if isinstance(it, Use) and isinstance(it.what, Entity)]
    for use in uses[:1]:
        text = laid_out(use.what, context).base.abilities
        for sort in _swept_from_graveyards(text) if not _tells_of_a_graveyard(scenario) else ():
            if not _may_be_described(sort, use, scenario):
                _bury(sort, context.game.players, _LIKELY_CARDS, context)
        if _is_an_edict(text) and not _may_be_described(CREATURE, use, scenario):
            for victim in (it for it in use.said("target") if isinstance(it, Person)):
                _give_a_creature(context.game.players[victim.seat], context)
        if ASKER in scenario.players:
            _state_who_has_no_creature(text, context)
    for found in context.game.battlefield if any(isinstance(it, Action) for it in scenario.statements) else ():
        _let_it_count(found, scenario)
        _insist_on_its_size(found)
    if ASKER in scenario.players and not _tells_of_a_graveyard(scenario):
        _give_them_something_to_count(context)


def may_be_basic(made: list[GameObject], scenario: Scenario) -> None:
    """An unnamed land may be, where some card cares."""
    lands = [
        found
        for found, item in zip(made, scenario.items, strict=True)
        if not found.card and "land" in found.base.types and _BASIC not in walk(item.description)
    ]
    for land in lands if lands and _BASIC in walk(tuple(it.base.abilities for it in made)) else ():
        if land.game.guess(land.base, "is basic", (True, False)):
            land.base = land.base.but(types=land.base.types | {"basic"})


def may_be_a_commander(made: list[GameObject]) -> None:
    """A legend of the asker's may be, where some card cares and no commander is told of."""
    own = (it for it in made if it.owner.name == ASKER and it.zone is Zone.BATTLEFIELD)
    legends = [it for it in own if {"legendary", "creature"} <= it.base.types]
    if not legends or any(it.commander for it in made):
        return
    if COMMANDER in walk(tuple(it.base.abilities for it in made), Keyword):
        for legend in [it for it in legends if COMMANDER not in walk(it.base.abilities)][:1]:
            legend.commander = legend.game.guess(legend.base.name, "is a commander", (True, False))


def _let_it_count(found: GameObject, scenario: Scenario) -> None:
    """That the graveyards are empty does not say that its player controls nothing else."""
    game, measure = found.game, found.card and found.holder in found.game.closed and own_measure(found)
    if not measure or not found.is_a("creature") or found.toughness or _IN_A_GRAVEYARD in walk(measure):
        return
    closings = (it for it in walk(scenario.statements) if isinstance(it, NothingElse))
    if all(isinstance(it, NoneSuch) and it.zone is Zone.GRAVEYARD for it in closings):
        give_it_more_to_count(measure, game.guess(found.base.name, "toughness", (2, 5)), found)
        game.changed()


def _insist_on_its_size(found: GameObject) -> None:
    if found.base.unknown & {"size", "types"} or not found.is_a("creature") or found.toughness != 0:
        return
    if not found.card and found.base.toughness == 0 and not found.memory.get("stated") and _grows(found):
        found.counters["+1/+1"] = found.game.guess(found.base.name, "number of +1/+1 counters", (2, 5))
        found.game.changed()
    elif found.card and found.holder not in found.game.closed and own_measure(found):
        raise Contradiction(f"Say what there is for {found} to count, since with nothing it would not be alive.")


def _grows(token: GameObject) -> bool:
    return not MADE_OF_COUNTERS.isdisjoint(token.base.types)


def _tells_of_a_graveyard(scenario: Scenario) -> bool:
    facts = (it for it in walk(scenario.statements) if isinstance(it, CardTypes | NoneSuch))
    return any(it.zone is Zone.GRAVEYARD for it in scenario.items) or any(
        isinstance(it, CardTypes) or it.zone is Zone.GRAVEYARD for it in facts
    )


def _swept_from_graveyards(text: object) -> Iterator[Filter]:
    for node in walk(text):
        if isinstance(node, Move) and isinstance(node.what, All) and _IN_A_GRAVEYARD in node.what.filter.tests:
            yield node.what.filter
            return


def _is_an_edict(text: object) -> bool:
    for node in walk(text):
        match node:
            case As(who=Target(), effect=Sacrifice(what=Some(filter=sort))):
                return HasType("creature") in sort.tests
    return False


def _state_who_has_no_creature(text: object, context: Context) -> None:
    """Where all creatures are swept with a trigger looking on, a player may have told only of their own."""
    game = context.game
    if not any(it.filter.tests == CREATURE.tests for it in walk(text, Keyword) if isinstance(it, All)):
        return
    holders = {it.holder for it in game.objects if "creature" in it.base.types}
    is_watched = Triggered in map(type, walk(tuple(it.base.abilities for it in game.battlefield), Keyword))
    for player in game.players if is_watched else ():
        if player not in holders and player not in game.closed and player.name != ASKER:
            game.assume(f"{player.does('control')} no creature.")


def _may_be_described(sort: Filter, use: Use, scenario: Scenario) -> bool:
    """Whether the question tells of anything that could be or come to be such."""
    others = (it for at, it in enumerate(scenario.items) if Entity(at) != use.what)
    kinds = [test for test in sort.tests if isinstance(test, HasType)]
    return any(all(may_pass(test, item) for test in kinds) for item in others)


def _bury(sort: Filter, owners: list[Player], numbers: tuple[int, ...], context: Context) -> None:
    game = context.game
    for _ in range(game.guess("the graveyards", "number of cards", numbers)):
        for owner in owners:
            game.add(game.make(stand_in(sort, game.tick()), owner, Zone.GRAVEYARD))
    game.changed()


def _give_a_creature(player: Player, context: Context) -> None:
    game = context.game
    if player not in game.closed and game.guess(f"a creature for {player}", "is there", (True, False)):
        game.add(game.make(stand_in(CREATURE, game.tick()), player, Zone.BATTLEFIELD))


def _give_them_something_to_count(context: Context) -> None:
    """A puzzle tells all that there is, but a player's own game has a past, unless some card exiles all that."""
    game = context.game
    is_emptied = any(isinstance(it, Divert) for found in game.battlefield for it in walk(found.base.abilities))
    for found in () if is_emptied else game.battlefield:
        if sort := _counted_in_graveyards(found):
            _bury(sort, [found.holder], (0, 4), context)
            return


def _counted_in_graveyards(found: GameObject) -> Filter | None:
    counted = (it.filter for it in walk(own_measure(found) or ()) if isinstance(it, All))
    sort = next((it for it in counted if _IN_A_GRAVEYARD in walk(it)), None) if found.card else None
    return sort and (sort if any(isinstance(it, HasType) for it in walk(sort)) else sort.that(HasType("creature")))
