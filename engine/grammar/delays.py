"""Delayed and reflexive triggered abilities, which instructions set up (603.7, 603.12)."""

from engine.grammar.happenings import by_player, casting, events
from engine.grammar.joining import at_the_end, followed
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.conditions import During
from engine.model.continuous import THIS_TURN
from engine.model.effects.flow import Delay, Reflexive
from engine.model.effects.zones import Move
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.references import CANDIDATE, YOU, All, OwnerOf, Pronoun, Some
from engine.model.steps import MAIN_PHASES
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone


def _when_you_have(verb: str, what: Ref, effect: Effect) -> Effect:
    done = by_player(Kind.REVEAL, what) if verb == "reveal" else by_player(Kind.MOVE, what, destination=Zone.EXILE)
    return Delay(events(YOU, (done,)) or (), effect, reflexive=True)


def _put_off(effect: Effect, moment: Pattern) -> Effect:
    return at_the_end(effect, lambda last: Delay((_of_its_owner(moment, last),), last, trailing=True))


def _of_its_owner(moment: Pattern, effect: Effect) -> Pattern:
    """After "under its owner's control", that is whose step "their next upkeep" is."""
    is_theirs = isinstance(effect, Move) and effect.to.controller == OwnerOf(CANDIDATE)
    if not (isinstance(effect, Move) and is_theirs and isinstance(moment.player, Pronoun)):
        return moment
    return moment.but(player=OwnerOf(effect.what)) if isinstance(effect.what, Pronoun) else moment


def _when_next(happenings: tuple[Pattern, ...], effect: Effect) -> Effect | None:
    patterns = events(YOU, happenings)
    return Delay(patterns, effect, THIS_TURN, once=True) if patterns else None


phrase("sentence", "at {next_moment} , {sentence}", lambda moment, effect: Delay((moment,), effect))
phrase("clause", "{clause} at {next_moment}", _put_off, cost=1)
phrase("sentence", "whenever {occasions} this turn , {sentence}", lambda when, effect: Delay(when, effect, THIS_TURN))
phrase("sentence", "when {occasions} this turn , {sentence}", lambda when, it: Delay(when, it, THIS_TURN, once=True))
phrase("sentence", "{duration} , whenever {occasions} , {sentence}", lambda until, when, it: Delay(when, it, until))
phrase("sentence", "when you next {happenings} this turn , {sentence}", _when_next)
phrase(
    "next_moment",
    "the beginning of your next main phase",
    by_player(Kind.BEGIN, player=YOU, provided=During(MAIN_PHASES)),
)
phrase("clause", "{clause} when {occasions}", lambda effect, when: Delay(when, effect, trailing=True), cost=3)
phrase(
    "instructions",
    "{instructions} when {occasions} , {sentence} .",
    lambda before, when, effect: followed(before, Delay(when, effect)),
    cost=3,
)

phrase("sentence", "when (you|they|that player) do , {sentence}", Reflexive)
phrase("sentence", "when you pay this cost one or more times , {sentence}", Reflexive)
phrase("sentence", "when {occasions} this way , {sentence}", lambda when, effect: Delay(when, effect, reflexive=True))
phrase("sentence", "when you <exile|reveal> {subject} this way , {sentence}", _when_you_have)
printed(
    "sentence",
    "at {moment} this turn , {sentence}",
    lambda moment, effect: Delay((moment,), effect, THIS_TURN) if moment.player == All(PLAYER) else None,
)
printed(
    "sentence",
    "when you cast your next {filter} this turn , {sentence}",
    lambda spell, effect: _when_next((casting(Some(spell)),), effect),
)
