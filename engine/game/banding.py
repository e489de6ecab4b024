"""Attacking in bands, and who assigns damage to creatures with banding (702.22)."""

from collections import Counter
from itertools import combinations_with_replacement, islice

from engine.game.choices import MOST_OPTIONS, selections
from engine.game.combatants import attackers
from engine.game.events import Event
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.state import Game
from engine.game.stops import NotSimulated
from engine.game.trace import listed
from engine.model.citation import Citation

BAND = Citation("702.22c", "banding")
BLOCKED_TOGETHER = Citation("702.22h", "banding")
WHO_ASSIGNS = {True: Citation("702.22j", "banding"), False: Citation("702.22k", "banding")}
"""By whether the creature that deals the damage is attacking."""


def form_bands(game: Game) -> None:
    """702.22c, d: they attack the same thing, and at most one of them lacks banding. Not to band is usual."""
    free = attackers(game)
    for creature in free:
        creature.memory.pop("band", None)
    while bands := [band for band in _groups(free) if _can_band(band)]:
        band = game.choose(game.active, "band", [(), *bands], usual=True)
        if not band:
            return
        game.note(f"{listed(band)} attack in a band.", BAND, about=band)
        for creature in band:
            creature.memory["band"] = band
        free = [creature for creature in free if creature not in band]


def _groups(creatures: list[GameObject]) -> list[tuple[GameObject, ...]]:
    if len(creatures) < 2 or not any(creature.has("banding") for creature in creatures):
        return []
    return [tuple(objects_among(list(way))) for way in selections(creatures[0].game.chooser, creatures, 2, None)]


def _can_band(band: tuple[GameObject, ...]) -> bool:
    return len({it.attack_target for it in band}) == 1 and sum(not it.has("banding") for it in band) < 2


def with_their_bands(blocks: list[Event]) -> list[Event]:
    """702.22h: to block one is to block them all, even one that could not have been blocked."""
    pairs: dict[tuple[Thing | None, Thing | None], Event] = {(it.subject, it.other): it for it in blocks}
    for block in blocks:
        for fellow in block.other.memory.get("band", ()) if isinstance(block.other, GameObject) else ():
            if fellow.exists and fellow.attacking:
                pairs.setdefault((block.subject, fellow), block.but(other=fellow, rules=(BLOCKED_TOGETHER,)))
    return list(pairs.values())


def assigned_by_the_other_side(
    creature: GameObject, strength: int, foes: list[GameObject], usual: list[tuple[tuple[Thing, int], ...]]
) -> tuple[tuple[Thing, int], ...] | None:
    """702.22j, k: if one of its foes has banding, their controller divides its damage, in any way at all."""
    game, banding = creature.game, [foe for foe in foes if foe.has("banding")]
    if not banding:
        return None
    shares = islice(combinations_with_replacement(foes, strength), MOST_OPTIONS + 1)
    spread: list[tuple[tuple[Thing, int], ...]] = [tuple(Counter(share).items()) for share in shares]
    if len(spread) > MOST_OPTIONS:
        raise NotSimulated(f"There are too many ways to divide the damage of {creature}.")
    ways, player = list(dict.fromkeys([*spread, *usual])), banding[0].controller
    if len(ways) > 1:
        text = f"{banding[0]} has banding, so {player.does('assign')} the combat damage of {creature}."
        game.note(text, WHO_ASSIGNS[creature.attacking], about=[creature, *foes])
    return game.choose(player, "assign", ways, creature)
