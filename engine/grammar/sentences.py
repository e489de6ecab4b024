"""How verbs join into instructions.

An `action` is a verb whose subject is a player ("draw a card"), and a `deed` one whose subject is an object ("deals 2
damage to any target"). A `clause` has its subject, a `sentence` its conditions, and `instructions` their full stops.
"""

from engine.grammar.matcher import phrase
from engine.grammar.references import THEY
from engine.grammar.tokens import Token
from engine.model.conditions import Did, Not
from engine.model.effects.flow import (
    About,
    As,
    Delay,
    Either,
    ForEach,
    If,
    May,
    Reflexive,
    Unless,
    Upgrade,
    Where,
    sequence,
    steps_of,
)
from engine.model.references import YOU, All
from engine.model.terms import Condition, Effect, Ref

THEN = "(and|, and|, then|then|, and then|and then)"


def _plain(token: Token) -> bool:
    return not token.inflected


def _inflected(token: Token) -> bool:
    return token.inflected or token.word == "may"


def done_by(who: Ref, effect: Effect) -> Effect:
    return effect if who == YOU else As(who, effect)


def _joined(first: Effect, second: Effect) -> Effect | None:
    """What follows "may" in the same breath is part of the offer, so it is read there and not here."""
    return None if isinstance(steps_of(first)[-1], May) else sequence(first, second)


def _otherwise(before: Effect, alternative: Effect) -> Effect | None:
    *earlier, last = steps_of(before)
    return sequence(*earlier, last.but(otherwise=alternative)) if isinstance(last, If) and not last.otherwise else None


def _upgraded(before: Effect, condition: Condition, instead: Effect) -> Effect:
    *earlier, last = steps_of(before)
    return sequence(*earlier, Upgrade(last, condition, instead))


# In "target player draws a card and loses 1 life", only the verb's ending says who loses it.
for _form, _agrees in (("bidding", _plain), ("telling", _inflected)):
    phrase(_form, "{action}", opens=_agrees)
    phrase(f"{_form}_list", f"{{{_form}}}")
    phrase(f"{_form}_list", f"{{{_form}_list}} , {{{_form}}}", _joined)
    phrase(f"{_form}s", f"{{{_form}}}")
    phrase(f"{_form}s", f"{{{_form}_list}} {THEN} {{{_form}s}}", _joined)
    phrase(f"{_form}s", f"{{{_form}}} or {{{_form}}}", lambda *options: Either(options), cost=1)
phrase("action", "may {biddings}", May)

phrase("deeds", "{deed}")
phrase("deeds", f"{{deed}} ({THEN}|,) {{deeds}}", sequence, cost=1)

phrase("clause", "{biddings}")
phrase("clause", "{player} {tellings}", done_by)
phrase("clause", "you {biddings}", opens=_plain)
phrase("clause", "they {biddings}", lambda effect: As(THEY, effect))
phrase("clause", "{objects} [each|also] {deeds}", About)
phrase("action", "have {objects} {deeds}", About)
phrase("action", "have {player} {biddings}", As)

phrase("clauses", "{clause}")
phrase("clauses", f"{{clause}} ({THEN}|,) {{clauses}}", sequence, cost=2)

phrase("sentence", "{clauses}")
phrase("sentence", "then {sentence}")
phrase("sentence", "if {condition} , {sentence}", If)
phrase("sentence", "if {outcome} , {sentence}", If)
phrase("sentence", "{clause} if {condition}", lambda effect, condition: If(condition, effect, trailing=True))
phrase("sentence", "{clause} unless {condition}", lambda effect, condition: If(Not(condition), effect, trailing=True))
phrase("sentence", "{clauses} unless {player} {action}", Unless)
phrase("sentence", "{sentence} , where x be {amount}", Where, cost=1)
phrase("sentence", "for each {filter} , {sentence}", lambda noun, effect: ForEach(All(noun), effect))
phrase("sentence", "when you do , {sentence}", Reflexive)
phrase("sentence", "at {next_moment} , {sentence}", lambda moment, effect: Delay((moment,), effect))
phrase("sentence", "{clause} at {next_moment}", lambda effect, moment: Delay((moment,), effect))
phrase("outcome", "(you|they|that player|the player) do [<not>]", lambda no: Not(Did()) if no else Did())
phrase("outcome", "(you|they|that player|the player) can not", Not(Did()))

phrase("instructions", "{sentence} .")
phrase("instructions", "{instructions} {sentence} .", sequence)
phrase("instructions", "{instructions} otherwise , {sentence} .", _otherwise)
phrase("instructions", "{instructions} if {condition} , {clauses} instead .", _upgraded)
phrase("instructions", "{instructions} if {condition} , instead {clauses} .", _upgraded)
phrase(
    "instructions",
    "{instructions} {clauses} instead if {condition} .",
    lambda before, instead, condition: _upgraded(before, condition, instead),
)
