"""Replacement effects on how many tokens, counters or mana there are (614.16, 106.12b)."""

from engine.grammar.durations import timed
from engine.grammar.happenings import by_player, provided
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.amounts import Arithmetic, ThatMuch, times
from engine.model.characteristics import Traits
from engine.model.conditions import Compare
from engine.model.effects.flow import Simultaneously
from engine.model.effects.tokens import Create
from engine.model.events import Kind, Occurrence, Pattern
from engine.model.filters import ANYTHING, AnyOf, HasType
from engine.model.references import YOU, Both, Some
from engine.model.replacements import MoreTokens, Outcome, Replacement, Rescale, Retype, UnderControl
from engine.model.terms import Continuous, Ref
from engine.oracle.replacements import Consequence, halved

_THOSE = "(of those|of each of those kinds of)"
_THERE = "on (it|that {nominal}|that permanent or player)"


def _created(whose: Ref | None, types: tuple[str, ...] | None, *tags: str) -> Pattern:
    sort = Some(ANYTHING.that(*map(HasType, types))) if types else None
    return by_player(Kind.CREATE, sort, player=whose, tags=tags)


def _put(who: Ref | None, kind: str | None, on: Ref, *tags: str) -> Pattern:
    return Pattern(Kind.ADD_COUNTERS, player=who, subject=on, detail=kind, tags=tags)


def _one_of_each(tokens: tuple[Traits, ...]) -> Continuous:
    kinds = AnyOf(tuple(ANYTHING.that(*map(HasType, sorted(token.subtypes))) for token in tokens))
    each = Simultaneously(tuple(Create(ThatMuch(), token) for token in tokens))
    return Replacement(by_player(Kind.CREATE, Some(ANYTHING.that(kinds)), player=YOU), MoreTokens(each, instead=True))


def _the_first_tokens(pattern: Pattern, outcome: Outcome) -> Continuous | None:
    first = provided(pattern, Compare(Occurrence(pattern), "==", 1))
    return Replacement(first, outcome, optional=True) if pattern.kind is Kind.CREATE else None


def _of_mana(tapping: Pattern, outcome: Outcome) -> Continuous | None:
    return Replacement(tapping, outcome) if tapping.kind is Kind.ADD_MANA else None


def _retyped(symbol: str | None, amount: str | None) -> Outcome:
    return Retype(symbol or "C", single=bool(amount))


def _register(category: str, kind: Kind) -> None:
    def consequence(before: Outcome | None, after: Outcome | None) -> Consequence:
        outcome = before or after
        assert outcome
        return Consequence(outcome, kind=kind)

    phrase("consequence", f"({{{category}}} instead|instead {{{category}}})", consequence, cost=-2)


_SOME_TOKENS = "(one or more|a) [{types}] token"
phrase(
    "would",
    f"{_SOME_TOKENS} would be created [under {{possessor}} control]",
    lambda sort, by: _created(by, sort),
    cost=-2,
)
phrase("would", f"{{player}} would create {_SOME_TOKENS}", _created, cost=-2)
phrase(
    "would",
    f"a effect would create {_SOME_TOKENS} [under {{possessor}} control]",
    lambda sort, whose: _created(whose, sort, "effect"),
    cost=-2,
)
phrase("new_tokens", f"{{count}} {_THOSE} tokens", Rescale)
phrase("new_tokens", "those tokens plus {tokens}", MoreTokens)
phrase("new_tokens", "those tokens plus a additional {token}", MoreTokens)
phrase("new_tokens", "that many {token}", lambda create: MoreTokens(create.but(count=ThatMuch()), instead=True))
phrase("token_outcome", "{new_tokens} be created")
phrase("token_outcome", "[it|they|you] create {new_tokens}")
_register("token_outcome", Kind.CREATE)

_SOME_COUNTERS = "one or more ({counter}|counters)"
phrase("would", f"{_SOME_COUNTERS} would be put on {{subject}}", lambda kind, on: _put(None, kind, on), cost=-2)
phrase("would", f"{{player}} would put {_SOME_COUNTERS} on {{subject}}", _put, cost=-2)
phrase(
    "would", f"a effect would put {_SOME_COUNTERS} on {{subject}}", lambda *what: _put(None, *what, "effect"), cost=-2
)
phrase("would", f"{{player}} would get {_SOME_COUNTERS}", lambda who, kind: _put(None, kind, who), cost=-2)
phrase("new_counters", f"{{count}} ({_THOSE} counters|{{counter}})", lambda count, _: Rescale(count))
phrase("new_counters", "that many {counter} minus one", lambda _: Rescale(Arithmetic(ThatMuch(), "-", 1)))
phrase("counter_outcome", f"{{new_counters}} be put {_THERE}", lambda outcome, _: outcome)
phrase("counter_outcome", f"[it|they|you] put {{new_counters}} {_THERE}", lambda outcome, _: outcome)
phrase("counter_outcome", "you get {new_counters}")
_register("counter_outcome", Kind.ADD_COUNTERS)
phrase(
    "consequence",
    f"they put half that many {_THOSE} counters on that permanent or player instead , rounded <up|down>",
    lambda way: Consequence(Rescale(halved(way)), kind=Kind.ADD_COUNTERS),
)
phrase(
    "consequence",
    f"they create half that many {_THOSE} tokens instead , rounded <up|down>",
    lambda way: Consequence(Rescale(halved(way)), kind=Kind.CREATE),
)

phrase("token_kinds", "{predefined_token} (,|, or|or) {token_kinds}", lambda token, rest: (token, *rest))
phrase("token_kinds", "{predefined_token}", lambda token: (token,))
phrase("rule_change", "if you would create a {token_kinds} token , instead create one of each", _one_of_each, cost=-3)

phrase(
    "new_mana",
    "<twice|three times> as much of that mana instead",
    lambda n: Rescale(times(2 if n == "twice" else 3, ThatMuch())),
)
phrase("new_mana", "({symbol}|colorless mana) instead of any other type [<and amount>]", _retyped)
phrase("rule_change", "if {event} , it produce {new_mana}", _of_mana)
phrase(
    "rule_change",
    "if {subject} be tapped for {number} or more mana , it produce {symbol} instead of any other type and amount",
    lambda what, least, symbol: Replacement(
        Pattern(Kind.ADD_MANA, what, tags=("tapped",)), Retype(symbol, True, least)
    ),
)
phrase(
    "rule_change",
    "if you would get one or more {E} , you get {count} {E} instead",
    lambda count: Replacement(_put(None, "energy", YOU), Rescale(count)),
)
phrase(
    "rule_change",
    "the first time {would} each turn , you may instead {token_outcome}",
    _the_first_tokens,
)
timed(
    "rule_change",
    "each token that would be created under {possessor} control @ be created under your control instead",
    lambda whose: Replacement(_created(whose, None), UnderControl(YOU)),
)
printed(
    "would",
    "{player} would draw {number} or more cards",
    lambda who, least: (
        by_player(Kind.ACT, player=who, detail="draw cards", provided=Compare(ThatMuch(), ">=", least))
        if least > 1
        else None
    ),
)
printed(
    "statics",
    "if you would copy a spell one or more times , instead copy it that many times plus a additional time . "
    "you may choose new targets for the additional copy .",
    Replacement(by_player(Kind.ACT, player=YOU, detail="copy a spell"), Rescale(Arithmetic(ThatMuch(), "+", 1))),
)
printed(
    "would",
    f"you would put {_SOME_COUNTERS} on {{object}} or on yourself",
    lambda kind, on: _put(YOU, kind, Both((on, YOU))),
    cost=-2,
)
