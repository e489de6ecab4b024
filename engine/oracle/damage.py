"""Effects that prevent, redirect or rescale damage (614.9, 615)."""

from engine.grammar.durations import timed
from engine.grammar.happenings import by_player, damage
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.references import IT, both
from engine.model.amounts import Arithmetic, ThatMuch, times
from engine.model.conditions import Compare
from engine.model.continuous import Affects, Duration
from engine.model.effects.flow import About, Apply, sequence, steps_of
from engine.model.effects.life import Damage
from engine.model.events import Kind, Pattern
from engine.model.filters import ANYTHING, Among
from engine.model.node import substitute, walk
from engine.model.references import SUBJECT, THIS, YOU, Host, Some, This
from engine.model.replacements import DivideShield, LifeFloor, Outcome, Picked, Prevent, Redirect, Replacement, Rescale
from engine.model.rule_changes import Cant
from engine.model.terms import Amount, Continuous, Effect, Ref
from engine.oracle.replacements import Consequence, Prospect, halved

THAT_MUCH = ThatMuch()
_UNPREVENTABLE = Cant(Pattern(Kind.PREVENT, source=THIS))
_COMBAT = "[<combat|noncombat>]"
_DEALER = "(it|he|she|that source|that creature|that spell)"
_SAME_VICTIM = "[to (it|you|that (player|permanent|creature|permanent or player|player or permanent))]"


def _dealt(combat: str | None, to: Ref | None, by: Ref | None) -> Pattern:
    """The recipient is named first, so "it" in the words for the source means that."""
    return damage(combat, subject=to, source=substitute(by, IT, to) if isinstance(to, This | Host) else by)


def _dealing(combat: str | None, by: Ref, to: Ref | None) -> Pattern:
    return damage(combat, subject=to, source=by, lead="source")


def _both_ways(combat: str | None, what: Ref) -> Continuous:
    ways = (_dealt(combat, SUBJECT, None), _dealt(combat, None, SUBJECT))
    return Affects(what, tuple(Replacement(pattern, Prevent()) for pattern in ways))


def _shield(amount: Amount, pattern: Pattern, duration: Duration) -> Effect:
    return Apply(Replacement(pattern, Prevent(amount, shield=True)), duration)


def _unpreventable(effect: Effect) -> Effect | None:
    """The prohibition lasts just until the damage of the last instruction has been dealt."""
    *earlier, last = steps_of(effect)
    if not (isinstance(last, About) and last.what in (THIS, IT) and any(isinstance(it, Damage) for it in walk(last))):
        return None
    return sequence(*earlier, Apply(_UNPREVENTABLE, Duration("this", Pattern(Kind.DAMAGE, source=THIS))), last)


def _of_damage(optional: str | None, outcome: Outcome) -> Consequence:
    return Consequence(outcome, bool(optional), Kind.DAMAGE)


# Damage as a noun: "combat damage that would be dealt to you this turn by creatures".
phrase("damage", f"{_COMBAT} damage that would be dealt [to {{recipients}}] [by {{dealers}}]", _dealt)
phrase("damage", f"{_COMBAT} damage [that] {{dealers}} would deal [to {{recipients}}]", _dealing)
phrase(
    "timed_damage",
    f"{_COMBAT} damage that would be dealt {{duration}} [to {{recipients}}] [by {{dealers}}]",
    lambda combat, duration, to, by: (_dealt(combat, to, by), duration),
)
phrase(
    "timed_damage",
    f"{_COMBAT} damage that would be dealt to {{recipients}} {{duration}} by {{dealers}}",
    lambda combat, to, duration, by: (_dealt(combat, to, by), duration),
)
phrase("timed_damage", "{damage} {duration}", lambda *both: both)
phrase("recipients", "{objects}")
phrase("recipients", "{object} or {object}", both, cost=3)
phrase("recipients", "{object} and/or {object}", lambda *two: Some(ANYTHING.that(Among(both(*two)))), cost=3)
phrase("dealers", "{objects}")
phrase("dealers", "any {filter}", Some, cost=1)
phrase("dealers", "a {filter} of your choice {qualifier}", lambda noun, tests: Picked(noun.that(*tests)))
phrase("dealers", "{object} of your choice", lambda one: Picked(one.filter) if isinstance(one, Some) else None)

phrase("rule_change", "prevent all {damage}", lambda pattern: Replacement(pattern, Prevent()))
phrase("action", "prevent all {timed_damage}", lambda it: Apply(Replacement(it[0], Prevent()), it[1]))
phrase("rule_change", f"prevent all {_COMBAT} damage that would be dealt to and dealt by {{objects}}", _both_ways)
phrase("action", "prevent the next {count} {timed_damage}", lambda amount, it: _shield(amount, *it))
phrase("rule_change", "double all {damage}", lambda pattern: Replacement(pattern, Rescale(times(2, THAT_MUCH))))
phrase(
    "rule_change", "all {damage} be dealt to {object} instead", lambda pattern, to: Replacement(pattern, Redirect(to))
)
phrase(
    "clause",
    "(all|the next {count}) {timed_damage} be dealt to {object} instead",
    lambda amount, it, to: Apply(Replacement(it[0], Redirect(to, amount)), it[1]),
)

# Damage as a verb: "if a source would deal damage to you".
phrase("would", f"{_COMBAT} damage would be dealt to {{recipients}} [by {{dealers}}]", _dealt)
phrase(
    "would",
    f"{{dealers}} would deal {_COMBAT} damage [to {{recipients}}]",
    lambda by, combat, to: _dealing(combat, by, to),
    cost=-1,
)
phrase(
    "would",
    "{dealers} would deal {counted} damage [to {recipients}]",
    lambda by, bound, to: _dealing(None, by, to).but(provided=Compare(THAT_MUCH, *bound)),
    cost=-1,
)
phrase(
    "prospect",
    f"{{dealers}} would deal {_COMBAT} damage {{duration}} to {{recipients}}",
    lambda by, combat, duration, to: Prospect(_dealing(combat, by, to), duration=duration),
)

phrase("portion", "that damage", Prevent())
phrase("portion", "{numeral} of that damage", Prevent)
phrase("portion", "all but {numeral} of that damage", lambda left: Prevent(Arithmetic(THAT_MUCH, "-", left)))
phrase("portion", "half that damage , rounded <up|down>", lambda way: Prevent(halved(way)))
phrase("damage_outcome", "prevent {portion}")
phrase("damage_outcome", "prevent {portion} (and|,) {clauses}", lambda prevent, rider: prevent.but(rider=rider))

phrase("new_damage", "(double that|twice that much) damage", times(2, THAT_MUCH))
phrase("new_damage", "triple that damage", times(3, THAT_MUCH))
phrase(
    "new_damage",
    "that much damage plus [a amount of damage equal to] {amount}",
    lambda more: Arithmetic(THAT_MUCH, "+", more),
)
phrase("new_damage", "that much damage minus {amount}", lambda less: Arithmetic(THAT_MUCH, "-", less))
phrase("new_damage", "half that damage , rounded <up|down> ,", halved)
phrase("new_damage", "{numeral} damage")
phrase("new_damage", "damage equal to {amount}")
phrase("changed_damage", f"{_DEALER} deal {{new_damage}} {_SAME_VICTIM}", Rescale)
phrase("changed_damage", f"(that damage be dealt|{_DEALER} deal that damage) to {{object}}", Redirect)
phrase("damage_outcome", "({changed_damage} instead|instead {changed_damage})", lambda a, b: a or b)
phrase("consequence", "[<you may>] {damage_outcome}", _of_damage, cost=-2)

phrase(
    "rule_change",
    "damage that would reduce your life total to less than {number} reduce it to {number} instead",
    lambda below, to: Replacement(by_player(Kind.LOSE_LIFE, player=YOU), LifeFloor(to)) if below == to else None,
)
timed(
    "rule_change",
    f"{_COMBAT} damage [that would be dealt (by {{objects}}|to {{objects}})] can not be prevented",
    lambda combat, by, to: Cant(_dealt(combat, to, by).but(kind=Kind.PREVENT)),
)
phrase("continuous", "the damage can not be prevented", _UNPREVENTABLE)
phrase("instructions", "{instructions} (the|that) damage can not be prevented .", _unpreventable)
phrase("clauses", "{clause} and the damage can not be prevented", _unpreventable)
phrase(
    "action",
    "prevent the next {count} damage that would be dealt this turn to {object} , divided as you choose",
    DivideShield,
)
phrase(
    "would",
    f"{{dealers}} would deal a amount of {_COMBAT} damage {{bound}} to {{recipients}}",
    lambda by, combat, bound, to: _dealing(combat, by, to).but(provided=Compare(THAT_MUCH, *bound)),
)
printed("changed_damage", f"{_DEALER} deal {{new_damage}} to equipped creature", Rescale)
