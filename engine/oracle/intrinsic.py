"""What the rules give to permanents, by their types and counters. No effect on abilities removes the latter."""

from functools import cache

from engine.grammar.binding import bind
from engine.model.abilities import Keyword, Static, Triggered
from engine.model.amounts import Stat
from engine.model.citation import Citation
from engine.model.conditions import Matches, Not
from engine.model.continuous import FOREVER
from engine.model.effects.flow import Apply
from engine.model.effects.permanents import ChooseProtector
from engine.model.effects.zones import EXILE, Destination, Shuffle
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import ANYTHING, HasKeyword, HasType, Lacks
from engine.model.references import THIS, YOU, OwnerOf, Some
from engine.model.replacements import AsEnters, Divert, EnterWith, Outcome, Replacement
from engine.model.rule_changes import Permit
from engine.model.rules import Rule
from engine.model.terms import Ability, Filter
from engine.model.types import BASIC_LAND_TYPES
from engine.model.zones import Zone
from engine.oracle.definitions import meaning, written

FIRST_CHAPTER = Citation("714.3a", "each saga counter lore without")

ON_AN_ADVENTURE = Citation("715.3d", "instead putting")
OMEN = Citation("720.3d", "omen spell resolves")

_BURIED = Destination(Zone.LIBRARY, depth=-1)
_AS_ITSELF = (Pattern(Kind.CAST, subject=Some(Filter("spell", (Lacks(HasType("adventure")),)))), Pattern(Kind.PLAY))
_LATER = Apply(Permit(YOU, THIS, _AS_ITSELF), FOREVER)
_COUNTERS = {
    "shield": (
        Rule.SHIELD_COUNTER,
        "If ~ would be destroyed as the result of an effect, remove a shield counter from it instead.\n"
        "If damage would be dealt to ~, prevent that damage and remove a shield counter from it.",
    ),
    "stun": (Rule.STUN_COUNTER, "If ~ would become untapped, remove a stun counter from it instead."),
    "finality": (Rule.FINALITY_COUNTER, "If ~ would die, exile it instead."),
}
_KEYWORD_COUNTERS = frozenset(
    [
        "flying",
        "first strike",
        "double strike",
        "deathtouch",
        "decayed",
        "exalted",
        "haste",
        "hexproof",
        "indestructible",
        "lifelink",
        "menace",
        "reach",
        "shadow",
        "trample",
        "vigilance",
    ]
)


def _named(name: str, rule: Citation, *abilities: Ability) -> Keyword:
    return Keyword(name, rule, tuple(map(bind, abilities)))


def as_it_resolves(outcome: Outcome) -> Static:
    """Replaces a spell's going to the graveyard as the last part of its resolution (608.2n)."""
    leaving = Pattern(Kind.MOVE, subject=THIS, origin=Zone.STACK, destination=Zone.GRAVEYARD, tags=("resolved",))
    return Static(Replacement(leaving, outcome), (Zone.STACK,))


def on_entering(outcome: Outcome) -> Static:
    return Static(Replacement(ENTERS.about(THIS), outcome))


@cache
def of_counter(kind: str) -> Keyword | None:
    """The replacement effects that counters of this kind create (122.1c, d, h). They are not abilities."""
    if kind not in _COUNTERS:
        return None
    rule, text = _COUNTERS[kind]
    return _named(f"{kind} counter", rule, *written(text))


def of_keyword_counter(kind: str) -> tuple[Ability, ...]:
    """122.1b"""
    return written(kind) if kind in _KEYWORD_COUNTERS else ()


@cache
def of_types(types: frozenset[str]) -> tuple[Ability, ...]:
    """The intrinsic abilities that go with a type line."""
    abilities = [
        _named(f"{word.title()} mana ability", Rule.BASIC_LAND_MANA, *written(f"{{T}}: Add {{{symbol}}}."))
        for word, symbol in BASIC_LAND_TYPES.items()
        if word in types
    ]
    for word, counter, rule in (
        ("planeswalker", "loyalty", Rule.STARTING_LOYALTY),
        ("battle", "defense", Rule.STARTING_DEFENSE),
    ):
        if word in types:
            outcome = EnterWith(Stat(f"printed {counter}", THIS), counter)
            abilities.append(_named(f"starting {counter}", rule, on_entering(outcome)))
    if "adventure" in types:
        abilities.append(_named("Adventure", ON_AN_ADVENTURE, as_it_resolves(Divert(EXILE, _LATER))))
    if "omen" in types:
        abilities.append(_named("Omen", OMEN, as_it_resolves(Divert(_BURIED, Shuffle(OwnerOf(THIS))))))
    if "saga" in types:
        first = ENTERS.but(subject=THIS, provided=Not(Matches(THIS, ANYTHING.that(HasKeyword("read ahead")))))
        abilities.append(_named("lore counter", FIRST_CHAPTER, Static(Replacement(first, EnterWith(1, "lore")))))
    if "battle" in types:
        abilities.append(_named("protector", Rule.PROTECTOR_CHOSEN, on_entering(AsEnters(ChooseProtector(THIS)))))
    if "siege" in types:
        defeated = Pattern(Kind.REMOVE_COUNTERS, subject=THIS, detail="defense", tags=("last",))
        effect = meaning("instructions", "Exile ~. You may cast it transformed without paying its mana cost.")
        abilities.append(_named("Siege ability", Rule.SIEGE_DEFEATED, Triggered((defeated,), None, effect)))
    return tuple(abilities)
