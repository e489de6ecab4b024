"""Which of an object's abilities function in a zone (113.6). It is asked at every change, so it is remembered."""

from functools import lru_cache
from typing import NamedTuple

from engine.game.pieces import pieces
from engine.model.abilities import Keyword, Static, Triggered, Unread, spelled_out
from engine.model.events import Kind
from engine.model.terms import Ability
from engine.model.zones import EVERYWHERE, Zone

Statics = list[tuple[Static, Keyword | None, int]]
"""Each with its keyword, and how many just like it came before."""


class Functioning(NamedTuple):
    """`altering` are the static abilities that change objects, and `providing` those that change the rules.

    `listening` are the triggered abilities, each with the kinds of event that it waits for.
    """

    abilities: list[tuple[Ability, Keyword | None]]
    altering: Statics
    providing: Statics
    listening: list[tuple[Triggered, Keyword | None, set[Kind]]]
    unread: Unread | None


def functions(ability: Ability, zone: Zone) -> bool:
    return zone in getattr(ability, "zones", EVERYWHERE)


@lru_cache(maxsize=512)
def functioning(abilities: tuple[Ability, ...], zone: Zone) -> Functioning:
    here = [(ability, keyword) for ability, keyword in spelled_out(abilities) if functions(ability, zone)]
    statics = [
        (it, keyword, here[:at].count((it, keyword))) for at, (it, keyword) in enumerate(here) if isinstance(it, Static)
    ]
    return Functioning(
        here,
        [static for static in statics if pieces(static[0].effect)[0]],
        [static for static in statics if pieces(static[0].effect)[1]],
        [(it, keyword, {pattern.kind for pattern in it.patterns}) for it, keyword in here if isinstance(it, Triggered)],
        next((ability for ability, _ in here if isinstance(ability, Unread)), None),
    )
