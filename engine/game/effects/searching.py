"""Searching a library, and other zones along with it (701.23)."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.game.context import Context, These
from engine.game.effects.picking import selected_from
from engine.game.events import Event
from engine.game.meanings import fits, perform, present
from engine.game.objects import Player, Thing, objects_among, players_among
from engine.game.pipeline import happen
from engine.game.reading.references import candidates, on_offer
from engine.game.rule_changes import allowance, bearing_on, dispensation
from engine.model.citation import Citation
from engine.model.effects.libraries import Intercept
from engine.model.effects.zones import FOUND, Search
from engine.model.events import Kind
from engine.model.filters import Among, HasName, InZone, Lacks, OwnedBy, Shares
from engine.model.references import All, Every, Some
from engine.model.rule_changes import CONTROLLED_WHILE_SEARCHING
from engine.model.rules import Rule
from engine.model.terms import Filter
from engine.model.zones import Zone

FAIL_TO_FIND = Citation("701.23b", "player searching stated")
PART_OF_A_ZONE = Citation("701.23f", "searching portion")


@perform.register
def _(effect: Search, context: Context) -> None:
    found: list[Thing] = []
    owners = players_among(present(effect.whose, context))
    searched = {owner: [zone for zone in effect.zones if _searches(effect, owner, zone, context)] for owner in owners}
    parts = [part for part in getattr(effect.what, "parts", (effect.what,)) if isinstance(part, Some | All)]
    is_own = Zone.LIBRARY in searched.get(context.actor, ())
    with _under_control(context, is_own):
        for part in parts:
            offered = [card for who, zones in searched.items() for card in _fitting(part, who, zones, found, context)]
            found += selected_from([] if _fails_to_find(part, offered, context) else offered, part, context)
    if is_own and _is_intercepted(found, context):
        found = []
        context.memory.labels |= {part.label: [] for part in parts}
        context.memory.values |= {Every(part.label): [] for part in parts}
    context.memory.values[FOUND], context.memory.did = found, any(searched.values())
    context.memory.that_much = len(found)


@contextmanager
def _under_control(context: Context, is_own: bool) -> Iterator[None]:
    game, player, before = context.game, context.actor, context.game.deciders
    if is_own and (effect := dispensation(game, player, CONTROLLED_WHILE_SEARCHING)):
        game.deciders = before | {player: effect.context.controller}
        text = f"{effect.context.controller.does('make')} the choices for that search, because of {effect}."
        game.note(text, Rule.STATIC_ABILITY, about=[effect.context.source, context.source])
    yield
    game.deciders = before


def _is_intercepted(found: list[Thing], context: Context) -> bool:
    game, player = context.game, context.actor
    effects = bearing_on(game, Intercept, Event(Kind.SEARCH, None, player, context.source, other=player))
    if effects and found:
        effect = game.choose(player, "replacement", effects, context.source)
        own = effect.context.apart()
        own.memory.values[FOUND] = found
        game.note(f"{effect} takes what {player.does('find')}.", Rule.REPLACEMENT, about=[own.source, *found])
        perform(effect.change.effect, own)
    return bool(effects)


def _searches(effect: Search, owner: Player, zone: Zone, context: Context) -> bool:
    game, player = context.game, context.actor
    if zone is not Zone.LIBRARY or _is_searching_already(owner, context):
        return True
    if effect.optional and not game.choose(player, "search library", (True, False), context.source, usual=True):
        return False
    happened = happen(game, [Event(Kind.SEARCH, None, player, context.source, other=owner)], context)
    return any(event.kind is Kind.SEARCH for event in happened)


def _is_searching_already(owner: Player, context: Context) -> bool:
    """701.23h: all that one resolution has a player look for before shuffling is one search."""
    for event in reversed(context.game.log):
        if event.kind is Kind.RESOLVE or event.kind is Kind.SHUFFLE and event.player is owner:
            break
        if event.kind is Kind.SEARCH and (event.player, event.other) == (context.actor, owner):
            return event.source is context.source
    return False


def _fitting(part: Some | All, owner: Player, zones: list[Zone], taken: list[Thing], context: Context) -> list[Thing]:
    words = part.filter.that(OwnedBy(These((owner,))), Lacks(Among(These(tuple(taken)))))
    depth, limits = allowance(context.game, context.actor, "cards searched", 0)
    if depth and Zone.LIBRARY in zones:
        text = f"{context.actor.does('search')} only the top {depth} cards, because of {limits[0]}."
        context.game.note(text, PART_OF_A_ZONE, about=[context.source, limits[0].context.source])
        elsewhere = _fitting(part, owner, [zone for zone in zones if zone is not Zone.LIBRARY], taken, context)
        return elsewhere + _near_the_top(words.that(InZone(Zone.LIBRARY)), owner, depth, context)
    known = [card for zone in zones for card in candidates(words.that(InZone(zone)), context)]
    by_name = any(isinstance(it, HasName) or isinstance(it, Shares) and it.aspect == "name" for it in part.filter.tests)
    if isinstance(part, All) or by_name:
        context.game.assume(f"{owner.possessive} hidden cards include nothing else that {context.source} could find.")
    elif Zone.LIBRARY in zones and all(card.zone is Zone.LIBRARY for card in objects_among(known)):
        return on_offer(part.but(filter=words.that(InZone(Zone.LIBRARY))), context)
    return known


def _near_the_top(words: Filter, owner: Player, depth: int, context: Context) -> list[Thing]:
    """Where nobody said what the top cards are, one that fits may be among them or not."""
    known: list[Thing] = [card for card in owner.library[:depth] if fits(words, card, context)]
    if len(owner.library) >= depth:
        return known
    about = f"a card for {context.source}"
    if words.without(OwnedBy, Lacks, InZone).tests and not context.game.guess(
        about, f"is among the top {depth}", (True, False)
    ):
        return known
    return known + [it for it in on_offer(Some(words), context) if it not in owner.library]


def _fails_to_find(part: Some | All, offered: list[Thing], context: Context) -> bool:
    hidden = offered and all(card.zone in (Zone.LIBRARY, Zone.HAND) for card in objects_among(offered))
    if not (hidden and isinstance(part, Some) and part.least and part.filter.tests):
        return False
    fails = not context.game.choose(context.actor, "find", (True, False), context.source, usual=True)
    if fails:
        text = f"{context.actor.does('find')} nothing, as a player who searches for a stated quality may."
        context.game.note(text, FAIL_TO_FIND, about=[context.source])
    return fails
