"""A clause in the past tense that names a step: "I attack. I had pumped it in my upkeep"."""

from engine.grammar.tokens import Token
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Ref
from engine.scenario.descriptions import Called, Gendered
from engine.scenario.developments import Beforehand, Deadline, Flashback
from engine.scenario.language import phrase
from engine.scenario.relatives import is_past
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import At, Use
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.observations import about
from engine.scenario.wording.joining import by
from engine.scenario.wording.reordering import is_a_pronoun


def _looking_back(told: Told) -> Told | None:
    """What "had" been done is sure to come before."""
    moment = told[0]
    if not isinstance(moment, At) or not moment.step or moment.later or isinstance(moment, Deadline):
        return None
    parts = [part for it in told for part in (it.statements if isinstance(it, Beforehand) else (it,))]
    return (Flashback(tuple(parts), any(isinstance(it, Beforehand) for it in told)),)


def _a_play_made(told: Told) -> Told | None:
    """One that points back with a pronoun is the sequel of what it points to."""
    plays = [it for it in told if isinstance(it, Use)]
    if len(plays) != 1 or any(it not in (*plays, At(None)) for it in told):
        return None
    return None if any(map(is_a_pronoun, walk(plays[0].but(who=None)))) else (Flashback((plays[0],), False),)


def _this_turn(told: Told) -> Told | None:
    return _a_play_made(told) if told[0] == At(None) else None


def _just_now(who: Ref, moves: Told) -> Told | None:
    """In "I cast it. Bob has just cast Cancel", that is the sequel."""
    aims = (it for play in moves if isinstance(play, Use) for it in walk(text_in(play.what)))
    return None if any(isinstance(it, Target) for it in aims) else _a_play_made(by(who, moves))


def _may_be_past(token: Token) -> bool:
    return token.word in ("cast", "put", "hit")


def _is_not_had(token: Token) -> bool:
    return token.word != "had"


def _is_surely_past(token: Token) -> bool:
    return is_past(token) and not _may_be_past(token) and token.word not in ("has", "have", "'s", "become")


def _of_a_third_person(who: Ref, moves: Told) -> Told | None:
    """ "Bob cast it" is past, but "I cast it" and "they cast it" need not be."""
    return by(who, moves) if any(isinstance(it, Called | Gendered) for it in walk(who)) else None


phrase("moves_made", "{moves}", opens=_is_surely_past)
phrase("deeds_done", "{deeds_told}", opens=_is_surely_past)
phrase("moves_maybe_made", "{moves}", opens=_may_be_past)
phrase("past_told", "{player} {moves_made}", by)
phrase("past_told", "{player} {moves_maybe_made}", _of_a_third_person)
phrase("past_told", "{objects} {deeds_done}", about)
phrase("story", "{past_told} [too|as well]", _looking_back, cost=-1)
phrase("story", "{past_told} [,] {timing} [too|as well]", lambda told, timing: _looking_back(timing + told), cost=2)
phrase("story", "{timing} [,] {past_told}", lambda timing, told: _looking_back(timing + told), cost=-2)
phrase("told", "{past_told}", _this_turn, cost=-1)
phrase("told", "{past_told} this turn", _a_play_made, cost=-1)
phrase(
    "just_made",
    "(have [just]|just) ({moves_made}|{moves_maybe_made})",
    lambda one, other: one or other,
    opens=_is_not_had,
)
phrase("told", "{player} {just_made}", _just_now, cost=-2)
