"""Choosing a color, a type, a name, a number or a player, and speaking of what was chosen (607.2d)."""

from engine.grammar.amounts import devotion
from engine.grammar.features import with_remainder
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.choices import (
    A_COLOR,
    CHOSEN_COLOR,
    CHOSEN_NAME,
    CHOSEN_NUMBER,
    CHOSEN_TYPE,
    ODD_OR_EVEN,
    ChosenNumber,
    ChosenParity,
    Name,
    TheChosenColor,
)
from engine.model.continuous import SetColors, SetTypes
from engine.model.effects.flow import sequence
from engine.model.effects.mana import AddMana
from engine.model.filters import ANYTHING, Among, ControlledBy, HasColor, HasName, HasType, Lacks
from engine.model.references import All, ChosenPlayer, Done, Some
from engine.model.terms import Effect, Filter, Ref
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES

_LISTED = {
    "card type": tuple(sorted(CARD_TYPES)),
    "permanent type": tuple(sorted(PERMANENT_TYPES)),
    "basic land type": tuple(BASIC_LAND_TYPES),
}


def _a_type(sort: str, barred: tuple[str, ...] | None = None) -> Effect:
    return Name(CHOSEN_TYPE, sort, _LISTED.get(sort, ()), barred or ())


def _a_name(noun: Filter | None) -> Effect | None:
    if noun and noun.noun != "card":
        return None
    return Name(CHOSEN_NAME, "card name", of=Some(noun) if noun and noun.tests else None)


def _the_chosen(noun: Filter) -> Ref:
    return ChosenPlayer() if noun.noun == "player" and not noun.plural else All(noun.that(Among(Done("chosen"))))


phrase("named_thing", "a color [other than {color}]", lambda color: A_COLOR.but(barred=(color,) if color else ()))
phrase("named_thing", "{color} or {color}", lambda *colors: A_COLOR.but(options=colors))
phrase(
    "named_thing",
    "a <card type|permanent type|basic land type|creature type|land type> [other than {type_options}]",
    _a_type,
)
phrase("named_thing", "{type_options}", lambda words: Name(CHOSEN_TYPE, "type", words) if len(words) > 1 else None)
phrase("named_thing", "a {filter} name", _a_name)
phrase(
    "named_thing", "a card name other than a basic land card name", _a_name(Filter("card", (Lacks(HasType("basic")),)))
)
phrase("named_thing", "a number", Name(CHOSEN_NUMBER, "number"))
phrase(
    "named_thing",
    "a number between {number} and {number}",
    lambda least, most: Name(CHOSEN_NUMBER, "number", tuple(map(str, range(least, min(most, 100) + 1)))),
)
phrase("type_options", "{type}", lambda word: (word,))
phrase("type_options", "{type} (or|,|, or) {type_options}", lambda word, words: (word, *words))
phrase("action", "choose {named_thing}")
phrase("action", "choose {named_thing} and {named_thing}", lambda a, b: sequence(a, b) if a.fills != b.fills else None)

phrase("chosen_color", "(the [last] chosen|that) color", CHOSEN_COLOR)
phrase("chosen_type", "(the [last] chosen|that) [creature|card|land] type", CHOSEN_TYPE)
phrase(
    "chosen_type", "the <creature type|basic land type|card type> of your choice", lambda sort: f"{sort} of your choice"
)
phrase("chosen_trait", "{chosen_color}", HasColor)
phrase("chosen_trait", "{chosen_type}", HasType)
phrase("qualifier", "of {chosen_trait}", lambda test: None if test == HasColor("color of your choice") else (test,))
phrase("qualifier", "chosen this way", (Among(Done("chosen")),))
phrase("description", "[of] {chosen_trait}", lambda test: ANYTHING.that(test))
phrase("quality", "{chosen_trait}", lambda test: ANYTHING.that(test))
phrase("quality", "the chosen player", ANYTHING.that(ControlledBy(ChosenPlayer())))
phrase("feature", "(the [last] chosen|that) name", HasName(CHOSEN_NAME))
phrase("shape", "{chosen_color}", lambda color: (SetColors((color,)),))
phrase("shape", "{chosen_type}", lambda word: (SetTypes((word,)),))
phrase("quantity", "the [last] chosen number", ChosenNumber())
phrase("quantity", "{possessor} devotion to (the chosen|that) color", lambda whose: devotion(whose, (CHOSEN_COLOR,)))
phrase("quantity", "that number", ChosenNumber(), cost=1)
phrase("object", "the [last] chosen {filter}", _the_chosen)

phrase("chosen_color", "the color of your choice", "color of your choice")
phrase("palette", "(the chosen|that) color", (TheChosenColor(),))
phrase("yield", "{count} mana of (the chosen|that) color", lambda count: AddMana((TheChosenColor(),), count), cost=1)
phrase(
    "yield",
    "a amount of mana of (the chosen|that) color equal to {amount}",
    lambda count: AddMana((TheChosenColor(),), count),
)
printed("named_thing", "land or nonland", Name(CHOSEN_TYPE, "type", ("land", "nonland")))
printed("chosen_type", "the chosen kind", CHOSEN_TYPE)
printed(
    "named_thing",
    "{number} , {number} , or {number} at random",
    lambda *numbers: Name(CHOSEN_NUMBER, "number", tuple(map(str, numbers)), random=True),
)
printed("named_thing", "any card name", _a_name(None))
printed("named_thing", "odd or even", ODD_OR_EVEN)
printed("feature", "{stat} of (the chosen|that) quality", lambda name: with_remainder(name, ChosenParity()))
printed(
    "quality", "each {stat} of the chosen quality", lambda name: ANYTHING.that(with_remainder(name, ChosenParity()))
)
