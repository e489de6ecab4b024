"""Defining things in card language: keywords, and whatever else the rules give abilities to."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from engine.grammar.binding import Unbound, bind
from engine.grammar.matcher import Seed, phrase
from engine.grammar.printed import PRINTED
from engine.grammar.tokens import tokenize
from engine.model.abilities import Keyword, Static
from engine.model.casting import NonzeroX
from engine.model.citation import Citation
from engine.model.discovery import import_all
from engine.model.effects.flow import Either, sequence
from engine.model.effects.mana import PayMana
from engine.model.terms import Ability, Condition, Continuous, Effect
from engine.model.zones import EVERYWHERE, Zone

Definition = str | Callable[..., tuple[Ability, ...] | None]

Builder = Callable[..., Keyword | None]

_STANDS_AS = {"price": "action", "figure": "numeral"}

KEYWORDS: dict[str, Citation] = {}
"""Every keyword ability that is defined, with its rule."""
BUILDERS: dict[str, Builder] = {}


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
    parse = PRINTED.parse(
        category, tokens, [Seed(_STANDS_AS.get(name, name), at, at + 1, values[name]) for at, name in names]
    )
    if len(parse.meanings) != 1:
        raise ValueError(f"a definition has {len(parse.meanings)} meanings, read to token {parse.stopped}: {text}")
    return parse.meanings[0]


def written(text: str, **slots: Any) -> tuple[Ability, ...]:
    """The abilities that some lines of our own card language define."""
    return tuple(ability for line in text.splitlines() for ability in meaning("line", line, **slots))


def rule_of(name: str, rule: Citation | str) -> Citation:
    """A keyword's rule is anchored by its name."""
    return Citation(rule, name, is_keyword=True) if isinstance(rule, str) else rule


def keyword(name: str, rule: Citation | str, definition: Definition = "", form: str = "") -> Builder:
    """Define a keyword by card language, or by a function of its slots. `form` is a template for what follows the name.

    With no definition, it is one that the game's own rules ask after by name, such as trample.
    """
    declare(name, rule)
    BUILDERS[name] = variant(name, f"{name} {form}", definition)
    return BUILDERS[name]


def declare(name: str, rule: Citation | str) -> None:
    """Name a keyword that is written only in some way of its own."""
    KEYWORDS[name] = rule_of(name, rule)
    phrase("keyword_name", name, name)


def variant(name: str, template: str, definition: Definition) -> Builder:
    """Another wording of a keyword, which counts as that keyword: "basic landcycling", "megamorph"."""
    categories = re.findall(r"\{(\w+)\}", template)

    @lru_cache(maxsize=1024)
    def build(*values: Any) -> Keyword | None:
        if isinstance(definition, str):
            return named(name, written(definition, **dict(zip(categories, values, strict=True))), *values[:1])
        return named(name, definition(*values), *values[:1])

    phrase("keyword", template, build)
    return build


def named(name: str, abilities: tuple[Ability, ...] | None, detail: object = None) -> Keyword | None:
    """Some abilities as a keyword, with their pronouns bound."""
    if abilities is None:
        return None
    try:
        return Keyword(name, KEYWORDS[name], tuple(map(bind, abilities)), bind(Static(detail)).effect)  # type: ignore[arg-type]
    except Unbound:
        return None


def instructions(text: str, **slots: Any) -> Effect:
    effect: Effect = meaning("instructions", text, **slots)
    return effect


def payment(text: str, **slots: Any) -> Effect:
    cost: Effect = meaning("cost", text, **slots)
    return cost


def condition(text: str, **slots: Any) -> Condition:
    fact: Condition = meaning("condition", text, **slots)
    return fact


def working_in(zone: Zone, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    return tuple(ability.but(zones=(zone,)) for ability in abilities)


def in_any_zone(effect: Continuous) -> Ability:
    return Static(effect, EVERYWHERE)


# A keyword's cost is mana alone, or follows a dash and may end in a full stop.
phrase("price", "{mana}", PayMana)
phrase("price", "— {cost} [.]")
phrase("price", "{mana} or {mana}", lambda *options: Either(tuple(map(PayMana, options))))
phrase("price", "{X} , where x be {amount} [.]", lambda amount: PayMana(("1",), amount))
phrase("price", "{price} [.] x can not be 0 .", lambda cost: sequence(cost, NonzeroX()))
phrase("figure", "{numeral}")
phrase("figure", "x , where x be {amount} [.]")
