"""What is said of something for a while: "gets +1/+1", "has flying", "can't block", and for how long.

A `predicate` is a tuple of the parts that an `Affects` holds.
"""

from engine.grammar.happenings import by_player, damage
from engine.grammar.matcher import phrase
from engine.model.amounts import times
from engine.model.continuous import (
    FOREVER,
    THIS_TURN,
    Affects,
    BecomeCopy,
    Boost,
    Change,
    Duration,
    Grant,
    LoseAbilities,
    SetColors,
    SetController,
    SetSize,
    SetTypes,
    SwitchSize,
)
from engine.model.effects.flow import Apply
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, Among, HasType, Lacks
from engine.model.references import ACTOR, DOER, SUBJECT, YOU, Some
from engine.model.rule_changes import Allow, Cant, Must
from engine.model.steps import Step
from engine.model.terms import Amount, Continuous, Effect, Filter, Ref

Size = tuple[Amount, Amount]
_ATTACKS = Pattern(Kind.ATTACK, subject=SUBJECT)


def lasting(what: Ref, parts: tuple[Continuous, ...], duration: Duration | None) -> Effect:
    return Apply(Affects(what, parts), duration or FOREVER)


def _scaled(boost: Size, count: Amount) -> tuple[Continuous, ...]:
    return (Boost(times(boost[0], count), times(boost[1], count)),)


def _form(size: Size | None, colors: tuple[str, ...] | None, types: tuple[str, ...] | None) -> tuple[Change, ...]:
    parts = (types and SetTypes(types), None if colors is None else SetColors(colors), size and SetSize(*size))
    return tuple(part for part in parts if part)


def _type_words(noun: Filter) -> tuple[str, ...] | None:
    return tuple(test.word for test in noun.tests if isinstance(test, HasType)) or None


def _in_addition(form: tuple[Change, ...], what: str) -> tuple[Change, ...]:
    kept = {"types": SetTypes, "colors": SetColors, "colors and types": (SetTypes, SetColors)}[what]
    return tuple(part.but(keep=True) if isinstance(part, kept) else part for part in form)  # type: ignore[arg-type]


def _forbidden(happenings: tuple[Pattern, ...]) -> tuple[Continuous, ...]:
    return tuple(Cant(happening.about(SUBJECT)) for happening in happenings)


def _blocked_only_by(blockers: Ref) -> tuple[Continuous, ...]:
    return (Cant(Pattern(Kind.BLOCK, subject=Some(ANYTHING.that(Lacks(Among(blockers)))), other=SUBJECT)),)


phrase("predicates", "{predicate}")
phrase("predicates", "{predicate} (and|,|, and) {predicates}", lambda first, rest: first + rest)

phrase("predicate", "get [a additional] {boost}", lambda boost: _scaled(boost, 1))
phrase("predicate", "get {boost} for each {each}", _scaled)
phrase("predicate", "(have|gain) {abilities}", lambda abilities: (Grant(abilities),))
phrase("predicate", "lose all abilities", (LoseAbilities(),))
phrase("predicate", "lose {keyword_names}", lambda names: (LoseAbilities(names),))
phrase("predicate", "have base power and toughness {size}", lambda size: (SetSize(*size),))
phrase("predicate", "(be|become) {form}")
phrase("predicate", "(be|become) {form} in addition to (its|their) other <types|colors|colors and types>", _in_addition)
phrase("predicate", "(be|become) (a copy|copies) of {object}", lambda original: (BecomeCopy(original),))
phrase("predicate", "can not {happenings}", _forbidden)
phrase("predicate", "can not be blocked except by {objects}", _blocked_only_by)
phrase("predicate", "attack (each combat|each turn) if able", (Must(_ATTACKS),))
phrase("predicate", "can attack as though (it|they) do not have defender", (Allow(_ATTACKS, "defender"),))
phrase(
    "predicate",
    "do not untap during (your|its controller's|their controllers') untap step",
    (Cant(Pattern(Kind.UNTAP, subject=SUBJECT, tags=("untap step",))),),
)

# What something is made into, or what a token is made as.
phrase("colors", "{color}", lambda color: (color,))
phrase("colors", "colorless", ())
phrase("colors", "{color} and {color}", lambda *colors: colors)
phrase("colors", "{color} , {color} , and {color}", lambda *colors: colors)
phrase("types", "{type}", lambda word: (word,))
phrase("types", "{nominal}", lambda noun: _type_words(noun) if noun.plural and len(noun.tests) == 1 else None)
phrase("types", "{type} {types}", lambda word, words: (word, *words))
phrase("form", "[a] [{size}] [{colors}] {types}", _form)
phrase("form", "{colors}", lambda colors: (SetColors(colors),))
phrase("form", "{form} with {abilities}", lambda form, abilities: (*form, Grant(abilities)))
phrase("form", "{form} with base power and toughness {size}", lambda form, size: (*form, SetSize(*size)))

phrase("duration", "(until end of turn|this turn)", THIS_TURN)
phrase("duration", "until the end of your next turn", Duration("your next"))
phrase("duration", "until your next turn", Duration(until=by_player(Kind.BEGIN, player=YOU, detail=Step.UNTAP)))
phrase("duration", "until end of combat|this combat", Duration(until=Pattern(Kind.BEGIN, detail=Step.SECOND_MAIN)))
phrase("duration", "for as long as {condition}", lambda condition: Duration(lasting=condition))

phrase("deed", "{predicates} {duration}", lambda parts, duration: lasting(DOER, parts, duration))
phrase("deed", "{predicates}", lambda parts: lasting(DOER, parts, None), cost=2)
phrase("deed", "get {boost} {duration} for each {each}", lambda by, until, n: lasting(DOER, _scaled(by, n), until))
phrase("clause", "{duration} , {objects} [each] {predicates}", lambda until, what, parts: lasting(what, parts, until))
phrase("clause", "{rule_change} {duration}", Apply)
phrase("clause", "{duration} , {rule_change}", lambda duration, effect: Apply(effect, duration))
phrase(
    "action",
    "gain control of {objects} [{duration}]",
    lambda what, duration: lasting(what, (SetController(ACTOR),), duration),
)
phrase(
    "action",
    "switch {owner} power and toughness {duration}",
    lambda what, duration: lasting(what, (SwitchSize(),), duration),
)

# A continuous effect that has no one subject.
phrase(
    "rule_change",
    "[<combat|noncombat>] damage [that would be dealt by {objects}] can not be prevented",
    lambda combat, source: Cant(damage(combat, kind=Kind.PREVENT, source=source)),
)
