"""A keyword as something unnamed may have it, where a story tells of its use: "I cycle a card", "I kick a spell"."""

from engine.model.terms import Ability
from engine.oracle.definitions import written

_WITH_A_PRICE = frozenset([
    "cycling", "unearth", "embalm", "eternalize", "ninjutsu", "equip", "foretell", "plot", "scavenge", "outlast",
    "flashback", "kicker", "buyback", "evoke", "dash", "blitz", "morph", "disguise", "warp",
])  # fmt: skip
_FORMS = {"crew": "crew {}", "saddle": "saddle {}", "suspend": "suspend 2—{{{}}}"}
PRICES = (1, 4)
"""Nobody said what it costs, so an answer must hold for a low price and a high one."""


def sample_of(keyword: object, price: int = PRICES[0]) -> tuple[Ability, ...]:
    """Nothing, if the keyword takes more than a price."""
    form = f"{keyword} {{{{{{}}}}}}" if keyword in _WITH_A_PRICE else _FORMS.get(str(keyword))
    return written(form.format(price)) if form else ()
