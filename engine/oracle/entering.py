"""Replacement effects on how a permanent enters the battlefield (614.1c, 614.1d, 614.12)."""

from functools import partial

from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import IT
from engine.model.abilities import Static
from engine.model.amounts import times
from engine.model.conditions import Matches, Paid
from engine.model.continuous import FOREVER, Affects, Change, Grant, SetSize, SetTypes, Together, While
from engine.model.designations import AsTurnedUp
from engine.model.effects.flow import Apply, As, Delay, Reflexive
from engine.model.effects.zones import GRAVEYARD
from engine.model.events import ENTERS, Kind, Pattern
from engine.model.filters import CREATURE
from engine.model.history import WasCast
from engine.model.node import substitute
from engine.model.references import SUBJECT, THIS, YOU, All, ControllerOf, Pronoun
from engine.model.replacements import (
    AsEnters,
    Divert,
    EnterAsCopy,
    EnterChanged,
    EnterEither,
    EnterIf,
    EnterTapped,
    EnterUnless,
    EnterWith,
    Outcome,
    Replacement,
    UnderControl,
)
from engine.model.rule_changes import OWN_FLASH
from engine.model.terms import Ability, Amount, Condition, Continuous, Effect, Filter, Ref
from engine.oracle.placement import placed
from engine.oracle.replacements import Consequence

Outcomes = tuple[Outcome, ...]
Exceptions = tuple[tuple[Change, ...], Outcomes]

_ENTER = "enter [the battlefield]"
_ON_IT = "on (it|them|him|her)"


def entering(what: Ref, *outcomes: Outcome) -> Continuous:
    if len(outcomes) == 1:
        return Replacement(ENTERS.about(what), outcomes[0])
    return Affects(what, tuple(Replacement(ENTERS.about(SUBJECT), outcome) for outcome in outcomes))


def _counters(kinds: tuple[tuple[Amount, str], ...], each: Amount | None) -> Outcomes:
    return tuple(EnterWith(count if each is None else times(count, each), kind) for count, kind in kinds)


def _as_a_copy(what: Ref, tapped: str | None, original: Ref, exceptions: Exceptions | None) -> Continuous:
    changes, extras = exceptions or ((), ())
    outcome = EnterAsCopy(original, changes, (EnterTapped(),) * bool(tapped) + extras)
    return Replacement(ENTERS.about(what), outcome, optional=True)


def _either_counter(*kinds: str) -> Outcomes:
    return (EnterEither(tuple(EnterWith(1, kind) for kind in kinds)),)


def _and_more(first: tuple[tuple[Amount, str], ...], kind: str, each: Amount) -> Outcomes:
    return *_counters(first, None), EnterWith(each, kind)


def _in_one_form(what: Ref, forms: tuple[tuple[Change, ...], ...]) -> Continuous | None:
    """707.2. Such a choice takes away none of the permanent's types."""
    kept = (tuple(it.but(keep=True) if isinstance(it, SetTypes) else it for it in form) for form in forms)
    sized = all(any(isinstance(change, SetSize) for change in form) for form in forms)
    return entering(what, EnterEither(tuple(EnterChanged(form, copiable=True) for form in kept))) if sized else None


def _on_borrowed_time(leave: Continuous, effect: Effect, moment: Pattern) -> tuple[Ability, ...]:
    later = Delay((moment,), As(ControllerOf(THIS), substitute(effect, IT, THIS)))
    return placed(Static(leave)), Static(While(Paid(OWN_FLASH), entering(THIS, AsEnters(later))))


def _doing_first(what: Ref, effect: Effect, condition: Condition | None, _: Ref, outcomes: Outcomes) -> Continuous:
    then = tuple(EnterIf(condition, outcome) if condition else outcome for outcome in outcomes)
    return entering(what, AsEnters(effect, then))


def _as_a_further_type(form: tuple[Change, ...]) -> Outcomes | None:
    return (EnterChanged(form),) if all(isinstance(it, SetTypes) and it.keep for it in form) else None


def _when_it_enters(spell: Ref, outcomes: Outcomes) -> Effect:
    return Apply(Together(tuple(Replacement(ENTERS.about(spell), outcome) for outcome in outcomes)), FOREVER)


def _upon_copying(copying: Continuous, effect: Effect) -> Continuous | None:
    """603.12"""
    if not (isinstance(copying, Replacement) and isinstance(outcome := copying.outcome, EnterAsCopy)):
        return None
    return copying.but(outcome=outcome.but(extras=(*outcome.extras, AsEnters(Reflexive(effect)))))


phrase("rule_change", f"{{objects}} [each] {_ENTER} {{entrance}}", lambda what, outcomes: entering(what, *outcomes))
phrase("entrance", "{way_in}")
phrase("entrance", "{entrance} [and] {way_in}", lambda first, second: first + second, cost=1)
phrase(
    "way_in",
    f"with {{starting_counters}} {_ON_IT} for each {{each}} and {{starting_counters}} {_ON_IT} for each {{each}}",
    lambda first, m, second, n: _counters(first, m) + _counters(second, n),
)
phrase("way_in", "tapped", (EnterTapped(),))
phrase("way_in", "untapped", (EnterTapped(False),))
phrase("way_in", "with {abilities}", lambda abilities: (EnterChanged((Grant(abilities),)),))
phrase("way_in", "as {form}", _as_a_further_type)
phrase("way_in", "as a copy of {object}", lambda original: (EnterAsCopy(original),))
phrase("way_in", "under the control of {player} of your choice", lambda who: (UnderControl(who),))
phrase("way_in", f"with {{starting_counters}} {_ON_IT} [for each {{each}}]", _counters)
phrase(
    "way_in",
    f"with a number of [additional] {{counter}} {_ON_IT} equal to {{amount}}",
    lambda kind, amount: (EnterWith(amount, kind),),
)
phrase("way_in", f"with your choice of a {{counter}} or a {{counter}} {_ON_IT}", _either_counter)
phrase(
    "way_in", f"with {{starting_counters}} {_ON_IT} plus a additional {{counter}} {_ON_IT} for each {{each}}", _and_more
)
phrase("starting_counters", "a additional {numeral} {counter}", lambda *counters: (counters,))
phrase("starting_counters", "{count} [additional] {counter}", lambda *counters: (counters,))
phrase(
    "starting_counters",
    "{starting_counters} (and|,|, and) {count} {counter}",
    lambda earlier, *counters: (*earlier, counters),
)

phrase(
    "rule_change",
    f"you may have {{object}} {_ENTER} [<tapped>] as a copy of {{original}} [, except {{copy_exceptions}}]",
    _as_a_copy,
)
phrase("copy_exception", "{exception}", lambda changes: (changes, ()))
phrase("copy_exception", f"it {_ENTER} {{entrance}}", lambda outcomes: ((), outcomes))
phrase(
    "copy_exception",
    f"it {_ENTER} {{entrance}} if {{will_be}}",
    lambda outcomes, condition: ((), tuple(EnterIf(condition, outcome) for outcome in outcomes)),
)
phrase("will_be", "it be a {filter}", lambda noun: Matches(THIS, noun))
phrase("will_be", "{fact}", cost=1)
phrase("copy_exceptions", "{copy_exception}")
phrase(
    "copy_exceptions",
    "{copy_exceptions} (and|,|, and) {copy_exception}",
    lambda first, second: (first[0] + second[0], first[1] + second[1]),
)

phrase("static_sentences", f"as {{object}} {_ENTER} , {{instructions}}", lambda it, then: entering(it, AsEnters(then)))
phrase(
    "static_sentences",
    f"as {{object}} {_ENTER} , {{instructions}} [if {{proviso}} ,] {{object}} {_ENTER} {{entrance}} .",
    _doing_first,
    cost=-1,
)
phrase("proviso", "({condition}|{outcome})", lambda condition, outcome: condition or outcome)
phrase(
    "static_sentences",
    f"as {{object}} {_ENTER} , you may {{biddings}} . if you do not , (it|~|this {{nominal}}) {_ENTER} tapped .",
    lambda what, cost, _: entering(what, EnterUnless(cost, EnterTapped())),
    cost=-2,
)
phrase(
    "static_sentences",
    f"if {{object}} would {_ENTER} , [<you may>] {{biddings}} instead . if you do , put (~|this {{nominal}}) onto the "
    "battlefield . if you do not , put it into its owner's graveyard .",
    lambda what, may, cost, _: entering(what, EnterUnless(cost, Divert(GRAVEYARD), bool(may))),
    cost=-9,
)
phrase(
    "continuous",
    f"{{objects}} {_ENTER} {{entrance}} and {{predicates}}",
    lambda what, outcomes, parts: Together((entering(what, *outcomes), Affects(what, parts))),
    cost=2,
)
phrase(
    "consequence",
    f"it {_ENTER} under your control instead",
    Consequence(UnderControl(YOU), kind=Kind.MOVE),
)
phrase(
    "static_sentences", f"as {{object}} {_ENTER} , it become your choice of {{form_options}} .", _in_one_form, cost=-3
)
phrase(
    "line",
    "{static} . if you cast it any time a sorcery could not have been cast , the controller of the permanent "
    "it become {action} at {next_moment} .",
    _on_borrowed_time,
)
printed(
    "clause",
    f"that (creature|permanent) {_ENTER} {{entrance}}",
    partial(_when_it_enters, Pronoun(Filter("spell"))),
    cost=3,
)
printed(
    "continuous",
    f"{{nominal}} played by {{player}} {_ENTER} {{entrance}}",
    lambda noun, who, outcomes: Together(
        (
            entering(All(noun.that(WasCast(who))), *outcomes),
            *(Replacement(ENTERS.but(subject=All(noun), player=who, tags=("played",)), it) for it in outcomes),
        )
    ),
)
printed("statics", "{static} . when you do , {instructions}", _upon_copying)
printed("pronoun", "the copied creature", Pronoun(CREATURE), cost=-2)
printed(
    "static_sentences",
    f"as (~|this creature) {_ENTER} or be turned face up , {{instructions}}",
    lambda then: Together((entering(THIS, AsEnters(then)), AsTurnedUp(then))),
)
