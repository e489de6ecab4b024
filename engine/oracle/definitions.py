"""Defining things in card language: keywords, and whatever else the rules give abilities to."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from engine.grammar.binding import Unbound, bind
from engine.grammar.matcher import CARDS, Seed, phrase
from engine.grammar.tokens import tokenize
from engine.model.abilities import Keyword
from engine.model.citation import Citation
from engine.model.discovery import import_all
from engine.model.effects.mana import PayMana
from engine.model.terms import Ability

Definition = str | Callable[..., tuple[Ability, ...] | None]

_STANDS_AS = {"price": "action"}

KEYWORDS: dict[str, Citation] = {}
"""Every keyword ability that is defined, with its rule."""


@cache
def load_card_language() -> None:
    import_all("engine.grammar")
    import_all("engine.oracle")


def meaning(category: str, text: str, **slots: Any) -> Any:
    """What our own wording means, with pronouns still unbound. `$number` in it stands for `slots["number"]`.

    Call it only once the language is loaded: in a builder or in play, never as a module is imported.
    """
    return _meaning(category, text, tuple(slots.items()))


@lru_cache(maxsize=4096)
def _meaning(category: str, text: str, slots: tuple[tuple[str, Any], ...]) -> Any:
    load_card_language()
    tokens, values = tokenize(text), dict(slots)
    names = [(at, token.word[1:]) for at, token in enumerate(tokens) if token.word.startswith("$")]
    parse = CARDS.parse(
        category, tokens, [Seed(_STANDS_AS.get(name, name), at, at + 1, values[name]) for at, name in names]
    )
    if len(parse.meanings) != 1:
        raise ValueError(f"a definition has {len(parse.meanings)} meanings, read to token {parse.stopped}: {text}")
    return parse.meanings[0]


def written(text: str, **slots: Any) -> tuple[Ability, ...]:
    """The abilities that some lines of our own card language define."""
    return tuple(ability for line in text.splitlines() for ability in meaning("line", line, **slots))


def keyword(name: str, rule: Citation, definition: Definition = "", form: str = "") -> None:
    """Define a keyword by card language, or by a function of its slots. `form` is a template for what follows the name.

    With no definition, it is one that the game's own rules ask after by name, such as trample.
    """
    KEYWORDS[name] = rule
    categories = re.findall(r"\{(\w+)\}", form)

    @lru_cache(maxsize=1024)
    def build(*values: Any) -> Keyword | None:
        if isinstance(definition, str):
            abilities: tuple[Ability, ...] | None = written(definition, **dict(zip(categories, values, strict=True)))
        else:
            abilities = definition(*values)
        if abilities is None:
            return None
        try:
            return Keyword(name, rule, tuple(map(bind, abilities)), values[0] if values else None)
        except Unbound:
            return None

    phrase("keyword", f"{name} {form}", build)
    phrase("keyword_name", name, name)


# A keyword's cost is mana alone, or follows a dash and may end in a full stop.
phrase("price", "{mana}", PayMana)
phrase("price", "— {cost} [.]")
