"""What something is made into: its types, colors and base size, or a copy with exceptions (205.1, 707.9)."""

from engine.grammar.matcher import phrase
from engine.grammar.predicates import lasting, one_of
from engine.grammar.printed import printed
from engine.model.continuous import (
    BecomeCopy,
    Change,
    ChangeText,
    FullText,
    Granter,
    LoseAbilities,
    RemoveTypes,
    Retain,
    SetColors,
    SetName,
    SetSize,
    SetTypes,
    granting,
)
from engine.model.filters import HasType
from engine.model.mana import COLORS
from engine.model.node import Node, map_children, substitute, walk
from engine.model.references import THIS, Some
from engine.model.terms import Ability, Amount, Continuous, Effect, Filter
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES, LAND_TYPES

Size = tuple[Amount, Amount]
Form = tuple[Change, ...]

_SORTS = {"card types": CARD_TYPES, "creature types": CREATURE_TYPES, "land types": LAND_TYPES}
EVERY_CREATURE_TYPE = SetTypes(tuple(sorted(CREATURE_TYPES)), keep=True)


def _form(size: Size | None, colors: tuple[str, ...] | None, types: tuple[str, ...] | None) -> Form:
    parts = (types and SetTypes(types), None if colors is None else SetColors(colors), size and SetSize(*size))
    return tuple(part for part in parts if part)


def _type_words(noun: Filter) -> tuple[str, ...] | None:
    return tuple(test.word for test in noun.tests if isinstance(test, HasType)) or None


def _keeping(form: Form, *kept: type[SetTypes | SetColors]) -> Form:
    return tuple(part.but(keep=True) if isinstance(part, kept) else part for part in form)


def _named_types(tree: object) -> set[str]:
    return {word for node in walk(tree, Ability) if isinstance(node, SetTypes) for word in node.types}


def _with_creature_types(form: Form) -> Form | None:
    return None if _named_types(form) & CARD_TYPES else _keeping(form, SetTypes)


def _still(tree: Effect | Continuous) -> Effect | Continuous | None:
    """ "It's still a land" is part of the effect that it follows (205.1b)."""

    def kept(part: Node) -> Node:
        if isinstance(part, SetTypes):
            return part.but(keep=True)
        return part if isinstance(part, Ability) else map_children(part, kept)

    return map_children(tree, kept) if _named_types(tree) else None


def _losing_the_rest(parts: tuple[Continuous, ...], lost: tuple[str, ...]) -> tuple[Continuous, ...] | None:
    """ "Loses all other ..." takes away what was there before, so it goes ahead of what the same effect gives."""
    named = _named_types(parts)
    gone = [LoseAbilities() if s == "abilities" else RemoveTypes(tuple(sorted(_SORTS[s] - named))) for s in lost]
    return (*gone, *parts) if named or lost == ("abilities",) else None


def _as_exceptions(parts: tuple[Continuous, ...]) -> Form | None:
    changes = tuple(part for part in parts if isinstance(part, Change) and not isinstance(part, BecomeCopy))
    return substitute(changes, Granter(known=True), THIS) if len(changes) == len(parts) else None


def _excepting(parts: tuple[Continuous, ...], exceptions: Form) -> tuple[Continuous, ...] | None:
    return (parts[0].but(exceptions=exceptions),) if len(parts) == 1 and isinstance(parts[0], BecomeCopy) else None


def _excepting_for(timed: tuple[tuple[Continuous, ...], object], exceptions: Form) -> object:
    parts = _excepting(timed[0], exceptions)
    return parts and (parts, timed[1])


def _barred(before: Effect, word: str) -> Effect | None:
    usual = ChangeText(("creature type",))
    return substitute(before, usual, usual.but(barred=(word,))) if usual in walk(before) else None


phrase("colors", "{color}", lambda color: (color,))
phrase("colors", "colorless", ())
phrase("colors", "all colors", tuple(COLORS.values()))
phrase("colors", "{color} and {color}", lambda *colors: colors)
phrase("colors", "{color} , {color} , and {color}", lambda *colors: colors)
phrase("types", "{type}", lambda word: (word,))
phrase("types", "{nominal}", lambda noun: _type_words(noun) if noun.plural and len(noun.tests) == 1 else None)
phrase("types", "{type} {types}", lambda word, words: (word, *words))
phrase("type_list", "{type} ,", lambda word: (word,))
phrase("type_list", "{type_list} {type} ,", lambda words, word: (*words, word))

phrase("shape", "[a] [{size}] [{colors}] {types}", _form)
phrase("shape", "[a] [{size}] [{colors}] {types} and [a] {types}", lambda n, hue, a, b: _form(n, hue, a + b))
phrase("shape", "[a] {type_list} and {type}", lambda words, word: (SetTypes((*words, word)),))
phrase("shape", "a legendary {size} [{colors}] {types}", lambda n, hue, types: _form(n, hue, ("legendary", *types)))
phrase("shape", "{colors}", lambda colors: (SetColors(colors),))
phrase("shape", "{size}", lambda size: (SetSize(*size),))
phrase("shape", "(every creature type|all creature types)", (EVERY_CREATURE_TYPE,))
phrase("shape", "every land type", (SetTypes(tuple(sorted(LAND_TYPES))),))
phrase("shape", "every nonbasic land type", (SetTypes(tuple(sorted(LAND_TYPES.difference(BASIC_LAND_TYPES)))),))
phrase("shape", "every basic land type", (SetTypes(tuple(BASIC_LAND_TYPES)),))
phrase("form", "{shape}")
phrase("form", "{form} named {name}", lambda form, name: (*form, SetName(name)))
phrase("form", "{form} with {features}", lambda form, features: form + features)
phrase("form", "{form} in addition to (its|their|his|her) [other] [land] types", lambda form: _keeping(form, SetTypes))
phrase("form", "{form} in addition to (its|their|his|her) other creature types", _with_creature_types)
phrase("form", "{form} in addition to (its|their|his|her) other colors", lambda form: _keeping(form, SetColors))
phrase(
    "form",
    "{form} in addition to (its|their|his|her) other (colors and types|types and colors)",
    lambda form: _keeping(form, SetTypes, SetColors),
)
phrase("form", "{form} that be no longer a {types}", lambda form, types: (*form, RemoveTypes(types)))
phrase("form", "{form} that be still [a] {types}", lambda form, _: _keeping(form, SetTypes))

phrase("base_size", "base power and toughness {new_size}", lambda size: SetSize(*size))
phrase("base_size", "[base] power and [base] toughness each equal to {amount}", lambda amount: SetSize(amount, amount))
phrase("base_size", "base power ({numeral}|equal to {amount})", lambda a, b: SetSize(b if a is None else a, None))
phrase("base_size", "base toughness ({numeral}|equal to {amount})", lambda a, b: SetSize(None, b if a is None else a))
phrase("endowment", "{base_size}")
phrase("endowment", "all creature types", EVERY_CREATURE_TYPE)
phrase("features", "{endowment}", lambda change: (change,))
phrase("features", "{abilities}", lambda abilities: (granting(abilities),))
phrase("features", "{endowment} (and|,|, and) {abilities}", lambda change, abilities: (change, granting(abilities)))
phrase("features", "{abilities} (and|, and) {endowment}", lambda abilities, change: (change, granting(abilities)))

phrase("predicate", "(be|become) {form}")
phrase("predicate", "have {shape} in addition to its other types", lambda form: _keeping(form, SetTypes))
phrase("predicate", "be also {shape}", lambda form: _keeping(form, SetTypes, SetColors))
phrase("predicate", "(be not|be no longer) [a] {types}", lambda types: (RemoveTypes(types),))
phrase("predicate", "(be|become) (a copy|copies) of {original}", lambda original: (BecomeCopy(original),))
phrase("predicate", "{predicate} , except {exceptions}", _excepting)
phrase("timed_predicates", "{timed_predicates} , except {exceptions}", _excepting_for)
phrase("predicate", "lose all <creature types|land types>", lambda sort: (RemoveTypes(tuple(sorted(_SORTS[sort]))),))
phrase("predicate", "lose all land types and abilities", (RemoveTypes(tuple(sorted(LAND_TYPES))), LoseAbilities()))
phrase("sort", "<abilities|card types|creature types>", lambda sort: (sort,))
phrase("sorts", "{sort}")
phrase("sorts", "{sorts} (and|,|, and) {sort}", lambda sorts, sort: sorts + sort)
phrase("predicates", "{predicate_list} [,] and [it] lose all other {sorts}", _losing_the_rest)

phrase("still", "(it|he|she|they) be still [a] {types} .", True)
phrase("instructions", "{instructions} {still}", lambda before, _: _still(before))
phrase("statics", "{statics} {still}", lambda before, _: _still(before))

phrase("exception", "(it|he|she|they|the token|the tokens|the copy) {predicates}", _as_exceptions)
phrase("exception", "(its|his|her) name be ~", (Retain("name"),))
phrase("exception", "(its|his|her) name be {name}", lambda name: (SetName(name),))
phrase("exception", "it do not copy that creature's color", (Retain("colors"),))
phrase("exception", "it have ~'s other abilities", (Retain("other abilities"),))
phrase("exceptions", "{exception}")
phrase("exceptions", "{exceptions} (and|,|, and) {exception}", lambda first, second: first + second, cost=1)

phrase("word_sort", "<color word|basic land type|creature type> with another", lambda sort: (sort,))
phrase("word_sort", "{word_sort} or one {word_sort}", lambda first, second: first + second)
phrase(
    "action",
    "change the text of {object} by replacing all instances of one {word_sort} [{duration}]",
    lambda what, sorts, duration: lasting(what, (ChangeText(sorts),), duration),
)

phrase("forms", "{form} ,", lambda form: (form,))
phrase("forms", "{forms} {form} ,", lambda forms, form: (*forms, form))
phrase("form_options", "({forms}|{form}) or {form}", lambda forms, form, last: (*(forms or (form,)), last))
phrase("deed", "become [your choice of] {form_options} {duration}", one_of, cost=1)
phrase("original", "any {filter}", Some)
phrase("original", "{object}")
printed(
    "exception",
    "(its|their) power be [equal to] {amount} and (its|their) toughness be [equal to] {amount}",
    lambda *size: (SetSize(*size),),
)
printed("predicate", "have the full text of {object} and have the text {granted}", lambda *text: (FullText(*text),))
printed("exception", "its power and toughness be equal to this creature's power and toughness", (Retain("size"),))
printed(
    "instructions",
    "{instructions} the new creature type can not be {type} .",
    _barred,
)
