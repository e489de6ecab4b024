"""Sentences that are carried out for each of several things, or several times over."""

from engine.grammar.joining import followed
from engine.grammar.matcher import phrase
from engine.grammar.references import THEY
from engine.grammar.sentences import is_many
from engine.model.amounts import Arithmetic, Count, times
from engine.model.conditions import Did, Not
from engine.model.effects.flow import (
    Again,
    As,
    ForEach,
    If,
    Repeat,
    sequence,
    steps_of,
)
from engine.model.effects.tokens import Create
from engine.model.effects.zones import Draw
from engine.model.filters import ANYTHING, Among
from engine.model.node import walk
from engine.model.references import All, Pronoun, Target
from engine.model.terms import Ability, Amount, Effect, Ref


def _each_of(what: Ref) -> Ref:
    return All(ANYTHING.that(Among(what)).but(plural=True)) if isinstance(what, Pronoun) else what


def _repeated(before: Effect, more: Amount) -> Effect:
    return Repeat(before, Arithmetic(more, "+", 1))


def _for_each_time(number: Amount, effect: Effect) -> Effect | None:
    """A count of things is read as a loop over them. For any other, what has a number of its own is done at once."""
    if isinstance(number, Count):
        return None
    if isinstance(effect, Create | Draw):
        return effect.but(count=times(effect.count, number))
    picks_or_refers = any(isinstance(node, Pronoun) for node in walk(effect, Ability))
    return None if picks_or_refers else Repeat(effect, number)


def _each_on_their_own(before: Effect, negation: str | None, effect: Effect) -> Effect | None:
    """After "each opponent may ...", "if they don't" is asked of each."""
    *earlier, last = steps_of(before)
    if not (isinstance(last, As) and is_many(last.who)):
        return None
    asked = If(Not(Did()) if negation else Did(), effect)
    return sequence(*earlier, ForEach(_each_of(last.who), sequence(As(THEY, last.effect), asked)))


phrase("sentence", "for each {filter} , {sentence}", lambda noun, effect: ForEach(All(noun), effect))
phrase(
    "sentence",
    "for each of {object} , {sentence}",
    lambda what, it: ForEach(_each_of(what), it) if is_many(what) else None,
)
phrase("sentence", "for {range} target {filter} , {sentence}", lambda n, noun, it: ForEach(Target(noun, 0, *n), it))
phrase("sentence", "for each {each} , {sentence}", _for_each_time, cost=2)
phrase("sentence", "starting with you , {clause}", lambda it: it.but(one_by_one=True) if isinstance(it, As) else None)
phrase("sentence", "{clause} , starting with you", lambda it: it.but(one_by_one=True) if isinstance(it, As) else None)
phrase(
    "instructions",
    "{instructions} if (they|that player|the player) (do [<not>]|can <not>) , {sentence} .",
    lambda before, no, cannot, effect: _each_on_their_own(before, no or cannot, effect),
    cost=-1,
)

phrase("action", "repeat this process [any number of times]", Again())
phrase("action", "repeat this process once", Again(once=True), cost=1)
phrase("instructions", "{instructions} [then] repeat this process {more_times} .", _repeated)
phrase(
    "instructions",
    "{instructions} repeat this process until no one (put a card onto the battlefield|pay life) .",
    lambda before: followed(before, If(Did(), Again())),
)
phrase("instructions", "repeat the following process {how_often} . {instructions}", lambda n, it: Repeat(it, n))
phrase("how_often", "once", 1)
phrase("how_often", "twice", 2)
phrase("how_often", "{count} times")
phrase("more_times", "({how_often}|{count} more times)", lambda often, more: often or more)
