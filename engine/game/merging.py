"""Permanents that are made of several cards: mutate (702.140, 730)."""

from copy import copy

from engine.game.events import Event
from engine.game.faces import face_up
from engine.game.objects import OTHER_CARDS, GameObject
from engine.game.pipeline import happen
from engine.model.citation import Citation
from engine.model.events import Kind

MERGE = Citation("730.2", "merge object place")
COMES_APART = Citation("730.3", "merged permanent individual")


def merge(spell: GameObject, host: GameObject) -> None:
    """702.140c, e: it does not enter. The host stays the same object, with the top card's characteristics."""
    game = spell.game
    on_top = game.choose(spell.controller, "place", ("on top", "underneath"), spell) == "on top"
    join(spell, host, on_top)
    why = f"{spell} merges with the creature, {'on top' if on_top else 'underneath'}. Nothing enters the battlefield"
    rules = (*(keyword.rule for keyword in spell.keywords("mutate")[:1]), MERGE)
    happen(game, [Event(Kind.ACT, host, host.controller, spell, detail="mutate", why=why, rules=rules)])


def join(new: GameObject, host: GameObject, on_top: bool) -> None:
    game = host.game
    parts: list[GameObject] = host.memory.get("components") or [copy(host)]
    if parts[0].face_down != host.face_down:  # 730.2f: it has been turned over since, and so have they all.
        for part in parts:
            part.face_down = host.face_down
    game.remove(new)
    new.successor = host
    host.memory["components"] = parts = [new, *parts] if on_top else [*parts, new]
    host.face_down &= not on_top  # 730.2e
    recombine(host)
    host.token, host.commander = parts[0].token or parts[0].copy, any(part.commander for part in parts)
    host.card, host.face = None, 0
    game.changed()


def components(permanent: GameObject) -> list[GameObject]:
    """From the top. One that is not merged is its own only component."""
    return permanent.memory.get("components") or [permanent]


def recombine(permanent: GameObject) -> None:
    """702.140e: its characteristics, once a component has come or has been turned."""
    parts = components(permanent)
    shown = (part for part in parts if permanent.face_down or not part.face_down)
    permanent.base = parts[0].base.but(abilities=tuple(ability for part in shown for ability in part.base.abilities))


def other_components(leaving: Event) -> list[Event]:
    """730.3: one permanent leaves, but each of its cards arrives. The move itself brings only the first."""
    old, zone = leaving.object, leaving.destination
    parts = (it for it in old.memory.get("components", ()) if it.identity != old.identity)
    cards = [
        _as_itself(GameObject(old.game, it.identity, it.owner, zone, it.base, it.owner), it) for it in parts if zone
    ]
    if cards:
        old.memory[OTHER_CARDS] = cards
    return [leaving.but(subject=card, result=card, origin=None, parent=leaving, why="", rules=()) for card in cards]


def come_apart(old: GameObject, new: GameObject) -> None:
    _as_itself(new, next(part for part in old.memory["components"] if part.identity == new.identity))
    old.game.changed()
    old.game.note(f"All the cards that made up {old} go there.", COMES_APART, about=[old])


def _as_itself(card: GameObject, part: GameObject) -> GameObject:
    card.card, card.base = part.card, face_up(part.card) if part.card else part.base
    card.token, card.commander = part.token or part.copy, part.commander
    return card
