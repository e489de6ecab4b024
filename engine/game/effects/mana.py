"""Effects that add mana (106)."""

from collections import Counter
from functools import singledispatch
from itertools import chain, combinations_with_replacement, islice

from engine.game.ability_sorts import is_mana_ability
from engine.game.choices import MOST_OPTIONS
from engine.game.context import Context, Memory
from engine.game.earmarks import Earmarked
from engine.game.events import Event, tagged
from engine.game.meanings import count, find, holds, passes, propose, value
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.reading.chosen import options_for, word_for
from engine.game.reading.references import candidates
from engine.game.stops import NotSimulated
from engine.model.abilities import Activated, Triggered, spelled_out
from engine.model.amounts import ThatMuch, X
from engine.model.choices import Name
from engine.model.citation import Citation
from engine.model.conditions import Did
from engine.model.effects.flow import NOTHING, If, Upgrade, steps_of
from engine.model.effects.mana import (
    AddMana,
    AddOneOfEach,
    AnyAmount,
    ColorsAmong,
    CommanderIdentity,
    CouldProduce,
    DoubleMana,
    ManaIs,
    Palette,
    Produced,
)
from engine.model.effects.permanents import Tap
from engine.model.events import Kind
from engine.model.filters import OutsideIdentity
from engine.model.mana import COLORS, Mana
from engine.model.node import walk
from engine.model.references import Done, Same, Some, Target
from engine.model.terms import Ability, Amount, Condition, Effect

NO_MANA = Citation("106.5", "ability would one")

_LIKELY_AMOUNTS = (2, 0, 1, 5)


@singledispatch
def symbols(palette: Palette, context: Context, asking: tuple[GameObject, ...]) -> list[str]:
    """The types of mana on a palette. Those `asking` are permanents whose own answer waits on this one."""
    raise NotImplementedError(type(palette).__name__)


@symbols.register
def _(palette: CouldProduce, context: Context, asking: tuple[GameObject, ...]) -> list[str]:
    lands = objects_among(
        candidates(palette.what.filter, context) if isinstance(palette.what, Some) else find(palette.what, context)
    )
    if isinstance(palette.what, Some) and not lands and not asking:
        return [context.game.guess(f"a land for {context.source}", "could produce", tuple(COLORS))]
    found = [symbol for land in lands if land not in asking for symbol in _could_produce(land, (*asking, land))]
    return [symbol for symbol in found if symbol in COLORS or not palette.colors_only]


def _could_produce(permanent: GameObject, asking: tuple[GameObject, ...]) -> list[str]:
    if "name" in permanent.traits.unknown and not permanent.traits.abilities:
        return [permanent.game.guess(permanent.traits, "could produce", tuple(COLORS))]
    effects = (it.effect for it, _ in spelled_out(permanent.traits.abilities) if isinstance(it, Activated | Triggered))
    return [symbol for effect in effects for symbol in _would_add(steps_of(effect), Context.of(permanent), asking)]


def _would_add(steps: tuple[Effect, ...], context: Context, asking: tuple[GameObject, ...]) -> list[str]:
    """106.7: what some instructions would add if they were carried out now, whatever is chosen, and costs aside."""
    if not any(isinstance(node, AddMana) for node in walk(steps, Ability)):
        return []
    first, rest = steps[0], steps[1:]
    if isinstance(first, Name):
        each = (context.but(memory=Memory(values={first.fills: word})) for word in options_for(first, context))
        return [symbol for own in each for symbol in _would_add(rest, own, asking)]
    if isinstance(first, If | Upgrade) and not _hangs_on_what_is_done(first.condition):
        met, unmet = (first.then, first.otherwise) if isinstance(first, If) else (first.instead, first.usual)
        return _would_add(
            (*steps_of(met if holds(first.condition, context) else unmet or NOTHING), *rest), context, asking
        )
    adding = [node for node in walk((first,), Ability) if isinstance(node, AddMana)]
    adding = [it for it in adding if _hangs_on_what_is_done(it.times) or count(it.times, context)]
    own = [symbol for effect in adding for mana in ways_to_add(effect, context, asking) for symbol in mana]
    return own + _would_add(rest, context, asking)


def _hangs_on_what_is_done(words: Amount | Condition) -> bool:
    looks_back = (X, ThatMuch, AnyAmount, Did, Done, Same, Target)
    return any(isinstance(it, looks_back) or getattr(it, "period", None) == "this way" for it in walk(words))


@symbols.register
def _(palette: ColorsAmong, context: Context, asking: tuple[GameObject, ...]) -> list[str]:
    things = objects_among(find(palette.what, context))
    return [symbol for symbol, color in COLORS.items() if any(thing.has_color(color) for thing in things)]


@symbols.register
def _(palette: CommanderIdentity, context: Context, asking: tuple[GameObject, ...]) -> list[str]:
    game, player = context.game, context.controller
    cards = [found.card for found in game.objects if found.commander and found.owner is player]
    if not cards or not all(cards):
        return [game.guess(player, "commander's color", tuple(COLORS))]
    return [symbol for card in cards if card for symbol in card.card.color_identity]


@symbols.register
def _(palette: Produced, context: Context, asking: tuple[GameObject, ...]) -> list[str]:
    return [str(cause.detail) for cause in context.causes if cause.kind is Kind.ADD_MANA]


def ways_to_add(effect: AddMana, context: Context, asking: tuple[GameObject, ...] = ()) -> list[Mana]:
    spelt = (
        [(symbol,) for symbol in symbols(option, context, asking)] if isinstance(option, Palette) else [option]
        for option in effect.options
    )
    return list(dict.fromkeys(mana for options in spelt for mana in options))


@propose.register
def _(effect: AddMana, context: Context) -> list[Event]:
    """Mana that a {T} ability adds is tagged, for that is tapping its source for mana (106.12)."""
    game, options, times = context.game, ways_to_add(effect, context), count(effect.times, context)
    if not options:
        game.note(f"No type of mana is defined, so {context.source} adds none.", NO_MANA, about=[context.source])
        return []
    if effect.mixed and times > 1:
        mixes = list(islice(combinations_with_replacement(options, game.make_room(times)), MOST_OPTIONS + 1))
        if len(mixes) > MOST_OPTIONS:
            raise NotSimulated(f"There are too many combinations of mana that {context.source} could add.")
        options, times = [tuple(chain(*mix)) for mix in mixes], 1
    mana = game.choose(context.actor, "mana", options, context.source)
    mana = tuple(Earmarked.by(symbol, effect, context) for symbol in mana)
    tags = tagged("tapped") if _is_tapping_for_mana(context.ability) else tagged()
    added = Event(Kind.ADD_MANA, None, context.actor, context.source, tags=tags)
    return [added.but(detail=symbol, amount=number * times) for symbol, number in Counter(mana).items() if times]


def _is_tapping_for_mana(ability: object) -> bool:
    """106.12: only a mana ability is."""
    if not (isinstance(ability, Activated) and is_mana_ability(ability)):
        return False
    return any(isinstance(node, Tap) and node.symbol for node in walk(ability.cost))


@propose.register
def _(effect: AddOneOfEach, context: Context) -> list[Event]:
    return propose(AddMana((tuple(symbols(effect.palette, context, ())),)), context)


@propose.register
def _(effect: DoubleMana, context: Context) -> list[Event]:
    if not (context.actor.counts_mana or context.actor.pool):
        context.game.assume(f"{context.actor.does('have')} no unspent mana left for {context.source} to double.")
    return propose(AddMana((tuple(map(str, context.actor.pool)),)), context) if context.actor.pool else []


@value.register
def _(amount: AnyAmount, context: Context) -> int:
    known, stated = context.memory.values, context.game.chooser.stated("x", context.source)
    if amount not in known:
        most = None if amount.most is None else count(amount.most, context)
        likely = stated[:1] or (_LIKELY_AMOUNTS if most is None else range(most, -1, -1))
        allowed = [it for it in likely if amount.least <= it and (most is None or it <= most)]
        known[amount] = context.game.choose(context.actor, "x", allowed or [amount.least], context.source)
    return int(known[amount])


@holds.register
def _(condition: ManaIs, context: Context) -> bool:
    return COLORS.get(str(context.causes[0].detail)) == word_for(condition.color, context)


@passes.register
def _(test: OutsideIdentity, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, GameObject):
        return False
    identity = symbols(CommanderIdentity(), context, ())
    return any(thing.has_color(color) for symbol, color in COLORS.items() if symbol not in identity)
