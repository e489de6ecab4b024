"""Getting mana from permanents while paying (601.2g), for a player who has only what the question describes."""

from collections.abc import Callable
from itertools import chain, combinations_with_replacement, islice
from typing import NamedTuple

from engine.game.ability_sorts import is_mana_ability, is_summoning_sick
from engine.game.choices import MOST_OPTIONS
from engine.game.context import Context, These
from engine.game.earmarks import Earmarked
from engine.game.effects.mana import ways_to_add
from engine.game.events import Event, tagged
from engine.game.meanings import count, holds, perform
from engine.game.objects import GameObject
from engine.game.payment import can_pay
from engine.game.rule_changes import prohibition
from engine.game.stops import CannotRead, NotSimulated
from engine.game.triggers import ability_object
from engine.model.abilities import Activated, Keyword, Unread, spelled_out
from engine.model.citation import Citation
from engine.model.effects.flow import NOTHING, steps_of
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AddMana
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind
from engine.model.mana import Mana, write_mana
from engine.model.node import substitute, walk
from engine.model.references import THIS
from engine.model.terms import Effect

ACTIVATE_FOR_MANA = Citation("601.2g", "total cost includes")
COUNTED = "counted as mana"
"""Marks a source whose mana is part of a total that the question states, until it next untaps."""

Shortfall = Callable[[list[str]], int]
"""How much of a price would be left unpaid with this mana added to the pool."""


class Supply(NamedTuple):
    source: GameObject
    ability: Activated
    keyword: Keyword | None
    mana: Mana

    def __str__(self) -> str:
        return f"{write_mana(self.mana)} from {self.source}"


def plans(short: Shortfall, context: Context) -> list[tuple[Supply, ...]]:
    """The different sets of mana abilities that would make up a price, with none to spare."""
    sources = sorted(filter(None, (_supplies(it, context) for it in _sources(context))), key=len)
    sorts = [list(map(str, options)) for options in sources]  # To pass over one source is to pass over its like.
    found: dict[object, tuple[Supply, ...]] = {}
    seen: set[object] = set()

    def lacking(plan: tuple[Supply, ...]) -> int:
        return short([mana for supply in plan for mana in supply.mana])

    def extend(plan: tuple[Supply, ...], at: int) -> None:
        likeness = tuple(sorted(map(str, plan)))
        if (likeness, at) in seen or len(found) >= MOST_OPTIONS:
            return
        seen.add((likeness, at))
        if not (lack := lacking(plan)):
            if all(lacking(plan[:place] + plan[place + 1 :]) for place in range(len(plan))):
                found.setdefault(likeness, plan)
        elif lack <= sum(max(len(it.mana) for it in options) for options in sources[at:]) * 2:
            for supply in sources[at]:
                if lacking((*plan, supply)) < lack:
                    extend((*plan, supply), at + 1)
            extend(plan, next((it for it in range(at, len(sources)) if sorts[it] != sorts[at]), len(sources)))

    extend((), 0)
    if not found and _has_other_means(context):
        raise NotSimulated(f"Say how {context.actor.does('get')} the mana for {context.source}.")
    return list(found.values())


def tap_for_mana(short: Shortfall, context: Context) -> None:
    game, player = context.game, context.actor
    for supply in game.choose(player, "sources", plans(short, context) or [()], context.source):
        game.note(f"{player.does('get')} {supply}.", ACTIVATE_FOR_MANA, about=[supply.source], routine=True)
        adding = _adding(supply.ability)
        assert adding
        exactly = substitute(supply.ability.effect, adding, adding.but(options=(supply.mana,), times=1, mixed=False))
        perform(UseForMana(These((supply.source,)), supply.ability, supply.keyword, exactly), context)


class UseForMana(Effect):
    """Activates a mana ability, whose choice of mana is made already. Paying for it comes back to this file."""

    source: These
    ability: Activated
    keyword: Keyword | None
    effect: Effect


def _sources(context: Context) -> list[GameObject]:
    """Not the one whose own ability is being paid for by tapping or sacrificing it."""
    game, cost = context.game, getattr(context.ability, "cost", NOTHING) if context.purpose else NOTHING
    is_busy = any(isinstance(step, Tap | Sacrifice) and step.what == THIS for step in steps_of(cost))
    own = (it for it in game.battlefield if it.controller is context.actor and not it.memory.get(COUNTED))
    return [found for found in own if not (is_busy and found is context.source)]


def _mana_abilities(source: GameObject) -> list[tuple[Activated, Keyword | None]]:
    abilities = [(it, keyword) for it, keyword in spelled_out(source.traits.abilities) if isinstance(it, Activated)]
    for ability, _ in abilities:
        if isinstance(ability.effect, Unread) and "add" in ability.effect.line.lower():
            raise CannotRead(ability.effect, str(source))
    return [(ability, keyword) for ability, keyword in abilities if is_mana_ability(ability)]


def _adding(ability: Activated) -> AddMana | None:
    """What it adds, if it is plain enough to plan with: it taps or sacrifices its source, and asks for no choice."""
    adds, costs = [it for it in steps_of(ability.effect) if isinstance(it, AddMana)], steps_of(ability.cost)
    uses_up = [it for it in costs if isinstance(it, Tap | Sacrifice) and it.what == THIS]
    is_plain = uses_up and all(it in uses_up or isinstance(it, PayLife) for it in costs)
    return adds[0] if is_plain and len(adds) == 1 else None


def _supplies(source: GameObject, context: Context) -> list[Supply]:
    supplies = []
    for ability, keyword in _mana_abilities(source):
        own = Context.of(source, ability, keyword)
        if (adding := _adding(ability)) and _is_ready(ability, own):
            ways, number = ways_to_add(adding, own), count(adding.times, own)
            mixes = combinations_with_replacement(ways, number) if adding.mixed else ((it,) * number for it in ways)
            made = (tuple(Earmarked.by(it, adding, own) for it in chain(*mix)) for mix in islice(mixes, MOST_OPTIONS))
            supplies += [Supply(source, ability, keyword, mana) for mana in made if mana]
    return supplies


def _is_ready(ability: Activated, own: Context) -> bool:
    event = Event(Kind.ACTIVATE, ability_object(ability, own), own.actor, own.source, tags=tagged("mana"))
    is_sick = Tap(THIS, symbol=True) in steps_of(ability.cost) and is_summoning_sick(event, own.source)
    is_allowed = all(holds(limit, own) for limit in ability.limits) and not prohibition(own.game, event)
    return is_allowed and not is_sick and can_pay(ability.cost, own)


def _has_other_means(context: Context) -> bool:
    """Whether there might be more mana than the plain abilities show, so that finding no plan proves nothing."""
    untapped = [source for source in _sources(context) if not source.tapped]
    if any(
        "name" in source.traits.unknown and source.is_a("land") and not _mana_abilities(source) for source in untapped
    ):
        return True
    abilities = [ability for source in untapped for ability, _ in _mana_abilities(source)]
    patterns = (node for _, ability, _ in context.game.view.abilities for node in walk(ability) if abilities)
    return not all(map(_adding, abilities)) or any(getattr(node, "kind", None) is Kind.ADD_MANA for node in patterns)
