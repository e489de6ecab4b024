"""The characteristics of what a question describes without naming."""

from engine.game.stand_ins import stand_in
from engine.game.state import Game
from engine.model.abilities import Spell
from engine.model.characteristics import Traits
from engine.model.filters import AnyOf, HasKeyword, HasType, Lacks, Quality
from engine.model.terms import Filter
from engine.model.types import CARD_TYPES
from engine.oracle.predefined_tokens import PREDEFINED, predefined
from engine.ruling.usual_tokens import as_is_usual, sized
from engine.scenario.descriptions import Able, Bearing, Copying, Does, Sized
from engine.scenario.likeness import TOKEN, token_in, types_of

_PERMANENTS = ("creature", "artifact", "enchantment")
MADE_OF_COUNTERS = frozenset(["army", "hydra", "incubator", "fractal"])
_LIKELY_COUNTERS = (4, 1, 12)


def predefined_token(description: Filter) -> Traits | None:
    """A plain "Treasure" is the token (111.10)."""
    words = types_of(description) - {"artifact", "enchantment"}
    is_one = len(words) == 1 and words <= PREDEFINED and Lacks(TOKEN) not in description.tests
    return predefined(words.pop()) if is_one and description.noun == "permanent" else None


def traits_of(description: Filter, name: str, identity: int, game: Game) -> Traits:
    if token := token_in(description) or predefined_token(description):
        traits = token.but(stand_in=identity)
    else:
        plain = _with_a_card_type(description, name, game)
        traits = stand_in(plain.but(tests=tuple(it for it in plain.tests if not isinstance(it, HasKeyword))), identity)
    traits = traits.but(name=name)
    for test in description.tests:
        if isinstance(test, Sized) and "size" in traits.unknown:
            counters = _counters_in_its_size(description, traits)
            traits = sized(traits, test.power - counters, test.toughness - counters)
        elif isinstance(test, Does):
            effect = game.guess(traits, "kind", test.effects)
            traits = traits.but(abilities=(Spell(effect),))
        elif test == Quality("colorless"):
            traits = traits.but(unknown=traits.unknown - {"colors"})
    stated = {test.kind for test in description.tests if isinstance(test, Bearing)}
    for card_type, kind in (("planeswalker", "loyalty"), ("battle", "defense")):
        if card_type in traits.types and kind not in stated:
            traits = traits.but(**{kind: game.guess(traits, kind, _LIKELY_COUNTERS)})
    return as_is_usual(traits, description, game)


def _counters_in_its_size(description: Filter, traits: Traits) -> int:
    """Some kinds of creature are 0/0 but for their counters, so the size that is told takes those in."""
    told = (it.number for it in description.tests if isinstance(it, Bearing) and it.kind == "+1/+1")
    return 0 if MADE_OF_COUNTERS.isdisjoint(traits.types) or Sized(0, 0) in description.tests else sum(told)


def _with_a_card_type(description: Filter, name: str, game: Game) -> Filter:
    """A card may keep its types unknown, but a spell or a permanent needs one to be played at all."""
    known, tests = types_of(description), description.tests
    if known == {"battle"}:
        game.assume(f"{name} is a Siege.")
        return description.that(HasType("siege"))
    if known & CARD_TYPES:
        return description.that(*(HasType(word) for word in sorted(known & CARD_TYPES) if HasType(word) not in tests))
    if description.noun == "card" or any(isinstance(test, Copying) for test in tests):
        return description
    either = next((it for it in tests if isinstance(it, AnyOf) and all(map(types_of, it.filters))), None)
    if either:
        option = either.filters[game.guess(name, "kind", range(len(either.filters)))]
        return _with_a_card_type(
            description.but(tests=(*option.tests, *(it for it in tests if it != either))), name, game
        )
    does = next((test for test in tests if isinstance(test, Does)), None)
    options: tuple[str, ...] = ("instant", "sorcery", *_PERMANENTS) if description.noun == "spell" else _PERMANENTS
    if does:
        options = ("sorcery", "instant") if does.name in ("board wipe", "wrath effect") else ("instant", "sorcery")
    options = tuple(word for word in options if Lacks(HasType(word)) not in tests)
    usual = bool(does) or TOKEN in tests or any(isinstance(test, HasKeyword | Able) for test in tests)
    return description.that(HasType(game.guess(name, "card type", options, usual))) if options else description
