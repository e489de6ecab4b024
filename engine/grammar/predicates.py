"""What is said of something for a while: "gets +1/+1", "has flying", "loses all abilities".

A `predicate` is a tuple of the parts that an `Affects` holds. A `timed_predicate` pairs one with its duration.
"""

from engine.grammar.durations import timed
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.abilities import Keyword
from engine.model.amounts import Stat, times
from engine.model.continuous import (
    FOREVER,
    THIS_TURN,
    Affects,
    Boost,
    Duration,
    Grant,
    GrantActivated,
    Granter,
    LoseAbilities,
    LoseExactly,
    SetController,
    SetSize,
    SwitchSize,
    ThisAbility,
)
from engine.model.effects.flow import About, Apply, Either, sequence
from engine.model.history import Underwent
from engine.model.references import ACTOR, CANDIDATE, DOER, All
from engine.model.terms import Ability, Amount, Continuous, Effect, Ref

Size = tuple[Amount, Amount]
Parts = tuple[Continuous, ...]
Timed = tuple[Parts, Duration]


def lasting(what: Ref, parts: Parts, duration: Duration | None) -> Effect:
    """What is said of "spells you cast this turn" holds for this turn, and so for no later turn's spells."""
    tests = what.filter.tests if isinstance(what, All) and what.filter.noun == "spell" else ()
    is_for_today = any(isinstance(test, Underwent) and test.period == "this turn" for test in tests)
    return Apply(Affects(what, parts), duration or (THIS_TURN if is_for_today else FOREVER))


def _scaled(boost: Size, count: Amount) -> Parts:
    return (Boost(times(boost[0], count), times(boost[1], count)),)


def _doubling(what: Ref, stats: str, duration: Duration) -> Effect:
    """701.10b: it gets +X/+0, where X is its power as the effect begins."""
    power, toughness = (Stat(stat, CANDIDATE) if stat in stats else 0 for stat in ("power", "toughness"))
    return lasting(what, (Boost(power, toughness, doubling=True),), duration)


def _joined(first: Parts, rest: Parts) -> Parts | None:
    """What follows an exception to a copy effect is another exception."""
    return None if getattr(first[-1], "exceptions", None) else first + rest


def _in_a_row(first: Continuous, rest: Parts) -> Parts | None:
    return (first, *rest) if _joined(getattr(first, "parts", (first,)), rest) else None


def _by_two_amounts(power_sign: str, toughness_sign: str, x: Amount, y: Amount) -> Parts:
    return (Boost(times(int(f"{power_sign}1"), x), times(int(f"{toughness_sign}1"), y)),)


def _size_of(what: Ref) -> Size:
    return Stat("power", what), Stat("toughness", what)


def _resized(resizing: tuple[Ref, SetSize], duration: Duration | None) -> Effect:
    return lasting(resizing[0], resizing[1:], duration)


def _losing(abilities: tuple[Ability, ...]) -> Parts | None:
    """Bare keywords are lost by name, which also takes "hexproof from black" with "hexproof" (702.11e)."""
    by_name = all(isinstance(ability, Keyword) and ability.detail is None for ability in abilities)
    return None if by_name else (LoseExactly(abilities),)


def _barring(lost: tuple[str, ...], barred: tuple[str, ...]) -> Parts | None:
    return (LoseAbilities(lost, barred=True),) if set(lost) == set(barred) else None


def one_of(options: tuple[Parts, ...], duration: Duration | None) -> Effect:
    return Either(tuple(lasting(DOER, parts, duration) for parts in options))


def _gaining_one(abilities: tuple[Ability, ...], duration: Duration | None) -> Effect:
    return one_of(tuple((Grant((ability,)),) for ability in abilities), duration)


phrase("predicate_list", "{predicate}")
phrase("predicate_list", "{predicate} (and|,|, and) {predicate_list}", _joined)
phrase("predicates", "{predicate_list}")

phrase("predicate", "get [a additional] {boost}", lambda boost: _scaled(boost, 1))
phrase("predicate", "get [a additional] {boost} for each {each}", _scaled)
phrase(
    "predicate",
    "get {boost} for each {each} and {boost} for each {each}",
    lambda first, m, second, n: _scaled(first, m) + _scaled(second, n),
)
timed("predicate", "get <+|-> x / <+|-> y @ , where x be {amount} [,] and y be {amount}", _by_two_amounts)
phrase("predicate", "(have|gain) {features}")
phrase(
    "predicate",
    "(have|gain) (all|the) <activated|loyalty> abilities of {objects}",
    lambda sort, of: (GrantActivated(of, sort),),
)
phrase(
    "predicate",
    "have all activated abilities of {objects} except [for] <mana|loyalty> abilities",
    lambda of, sort: (GrantActivated(of, save=sort),),
)
phrase("granted", "this ability", (ThisAbility(),))
phrase("predicate", "lose all abilities", (LoseAbilities(),))
phrase("predicate", "lose all abilities except mana abilities", (LoseAbilities(spare_mana=True),))
phrase("predicate", "lose {keyword_names}", lambda names: (LoseAbilities(names),))
phrase("predicate", "lose {abilities}", _losing)
phrase("predicate", "lose {keyword_names} and can not have [or gain] {barred_names}", _barring)
phrase("barred_names", "{keyword_name} [or {keyword_name}]", lambda *names: tuple(filter(None, names)))

# A duration at the end covers all that goes before it.
phrase("timed_predicates", "{predicates} {duration}", lambda *timed: timed)
phrase("timed_predicates", "{timed_predicate}")
phrase("timed_predicate", "get {boost} {duration} for each {each}", lambda by, until, n: (_scaled(by, n), until))
phrase("deed", "{timed_predicates}", lambda timed: lasting(DOER, *timed))
phrase("deed", "{predicates}", lambda parts: lasting(DOER, parts, None), cost=2)
phrase("clause", "{duration} , {objects} [each] {predicates}", lambda until, what, parts: lasting(what, parts, until))
phrase("clause", "{rule_change} {duration}", Apply)
phrase("clause", "{duration} , {rule_change}", lambda duration, effect: Apply(effect, duration))

# So does one at the start cover all that comes after it, whatever their subjects.
phrase("state", "{objects} [each] {predicates}", Affects)
phrase("state", "{rule_change}")
phrase("state", "{resizing}", lambda resizing: Affects(resizing[0], resizing[1:]))
phrase("states", "{state} (and|,|, and) {state}", lambda first, last: _in_a_row(first, (last,)), cost=1)
phrase("states", "{state} , {states}", _in_a_row, cost=1)
phrase("clause", "{duration} , {states}", lambda until, states: sequence(*(Apply(it, until) for it in states)))

phrase("alternatives", "{granted} or {granted}", lambda first, second: first + second)
phrase("alternatives", "{abilities} , or {granted}", lambda first, last: first + last)
phrase("deed", "gain [your choice of] {alternatives} [{duration}]", _gaining_one)
phrase(
    "deed",
    "get {boost} or {boost} {duration}",
    lambda first, second, duration: one_of((_scaled(first, 1), _scaled(second, 1)), duration),
)

phrase(
    "action",
    "gain control of {objects} [{duration}]",
    lambda what, duration: lasting(what, (SetController(ACTOR),), duration),
)
phrase("sized", "{owner} [base] power and toughness")
phrase("sized", "the [base] power and toughness of {objects}")
phrase("action", "switch {sized} {duration}", lambda what, duration: lasting(what, (SwitchSize(),), duration))
phrase("action", "double {owner} {doubled} {duration}", _doubling)
phrase(
    "action", "double the {doubled} of {objects} {duration}", lambda stats, what, until: _doubling(what, stats, until)
)
phrase("doubled", "<power|toughness|power and toughness>")
phrase("new_size", "{size}")
phrase(
    "new_size",
    "[equal to] ({owner} power and toughness|the power and toughness of {object})",
    lambda a, b: _size_of(a or b),
)
phrase("resizing", "{sized} become {new_size}", lambda what, size: (what, SetSize(*size)))
phrase("resizing", "{owner} base power become [equal to] {amount}", lambda what, amount: (what, SetSize(amount, None)))
phrase("resizing", "{owner} base toughness become [equal to] {amount}", lambda it, amount: (it, SetSize(None, amount)))
phrase("resize", "have {resizing}")
phrase("resize", "change {sized} to {new_size}", lambda what, size: (what, SetSize(*size)))
phrase("clause", "{resizing} [{duration}]", _resized)
phrase("clause", "{duration} , {resizing}", lambda duration, resizing: _resized(resizing, duration), cost=-1)
phrase("action", "{resize} [{duration}]", _resized)

phrase("object", "^", Granter())
phrase("granted", '" {keyword} . "', lambda keyword: (keyword,))
printed("state", "gain control of {objects}", lambda what: Affects(what, (SetController(ACTOR),)))
printed(
    "clause",
    "{duration} , gain control of {objects}",
    lambda until, what: lasting(what, (SetController(ACTOR),), until),
)
printed(
    "instructions",
    "choose {alternatives} . {objects} gain that ability {duration} .",
    lambda abilities, what, until: About(what, _gaining_one(abilities, until)) if isinstance(what, All) else None,
)
printed("granted", '" {keyword} , {keyword} . "', lambda *keywords: keywords)
