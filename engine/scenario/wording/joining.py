"""How the parts of a sentence join. A verb with no subject has the one before it, or else the asker."""

from itertools import takewhile

from engine.grammar.references import THEY
from engine.grammar.tokens import Token
from engine.model.effects.flow import Apply
from engine.model.effects.zones import Destroy, Move, Sacrifice
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.node import substitute, walk
from engine.model.references import DOER, YOU, Pronoun, Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import Whose, card_in
from engine.scenario.developments import (
    Aftermath,
    Beforehand,
    Firstly,
    KeepsPriority,
    Meanwhile,
    Recalled,
    Subject,
    Unsettled,
)
from engine.scenario.language import phrase
from engine.scenario.questions import Premise, Whether
from engine.scenario.scenario import Statement
from engine.scenario.statements import (
    Action,
    Afterwards,
    Attack,
    Block,
    Do,
    Expected,
    Fact,
    Happens,
    Has,
    InResponse,
    Is,
    Meant,
    Play,
    Recap,
    Still,
    Then,
    Timing,
    Use,
)
from engine.scenario.wording.reordering import turned_round

Told = tuple[Statement, ...]
_ALL_THAT = "(all [of] (this|that)|it all|(this|that) (sequence|series|chain) [of (events|plays|actions)])"
AND = "(and|,|, and|then|, then|and then|, and then|;|but|, but|, so|and so|so|and also|, and also|, after which|-|—)"


def by(who: Ref, moves: Told) -> Told:
    """Where "a player" does two things, it is one player who does both."""
    if who == Some(PLAYER) and (at := next((at + 1 for at, it in enumerate(moves) if DOER in walk(it)), 0)):
        return (*substitute(moves[:at], DOER, who), *substitute(moves[at:], DOER, THEY))
    return substitute(moves, DOER, who)


def _with_its_subject(who: Ref, moves: Told) -> Told:
    """In "Bob casts it during their upkeep", the moment goes first, but Bob has been named by then."""
    if isinstance(who, Some) and moves[1:] and getattr(moves[0], "who", None) != DOER:
        for own in [it for it in walk(moves[-1]) if isinstance(it, Filter) and Whose(THEY) in it.tests]:
            moves = substitute(moves, own, substitute(own, Whose(THEY), Whose(who)))
    told = by(who, moves)
    first = moves if told is moves else tuple(takewhile(lambda it: isinstance(it, Timing), moves))
    is_needed = any(isinstance(it, Pronoun) and it.filter.noun == "player" for it in walk(first))
    return (Subject(who), *told) if is_needed else told


def is_a_state(told: Told) -> bool:
    return all(isinstance(it, Is | Has | Fact) for it in told)


def recapped(story: Told) -> Told:
    """The story as a "when" clause tells it."""
    return tuple(map(_as_a_moment, story))


def _as_a_moment(statement: Statement) -> Statement:
    if isinstance(statement, Premise) and isinstance(statement.question, Whether):
        return Aftermath(statement.question, fought=True)
    if type(statement) is Happens and statement.pattern.kind is Kind.MOVE:
        return Recalled(statement.pattern)
    return Recap(statement) if isinstance(statement, Use | Attack | Block) else statement


def _in_the_order_of_play(second: Told, word: str, first: Told) -> Told:
    """In "I am attacking when they cast it", the attack is under way already."""
    is_under_way = word == "when" and any(isinstance(it, Attack | Block) for it in second[-1:])
    is_under_way |= word == "when" and is_a_state(second)
    earlier, later = turned_round(second, first)
    return second + first if is_under_way else recapped(earlier) + later


def _interrupted(fight: Told, told: Told) -> Told | None:
    is_under_way = isinstance(fight[-1], Attack | Block) and all(isinstance(it, Do) for it in told)
    return (*fight, Meanwhile(), *told) if is_under_way else None


def _then(told: Told) -> Told:
    return (Then(), *told) if told and isinstance(told[0], Use) else told


def _joined(first: Told, second: Told) -> Told:
    return first + second


def within(timing: Told, story: Told) -> Told:
    """All that is done "in response" is done before what it responds to resolves."""
    if not isinstance(timing[-1], InResponse):
        return timing + story
    told, has_acted = list(timing), False
    for at, statement in enumerate(story):
        if isinstance(statement, Timing) and has_acted:
            return (*told, *story[at:])
        told += [Still(), statement] if has_acted and isinstance(statement, Use) else [statement]
        has_acted |= isinstance(statement, Action)
    return tuple(told)


def _and_then(moves: Told, timing: Told | None, move: Told) -> Told:
    last = next((it for it in reversed(moves) if isinstance(it, Timing)), None)
    goes_on = not timing and isinstance(last, InResponse | Still) and isinstance(move[0], Use)
    return moves + (timing or ((Still(),) if goes_on else ())) + move


def _thwarted(story: Told, told: Told) -> Told | None:
    """ "I aim it at my Bears, but they die": that comes first."""
    use = next((it for it in reversed(story) if not isinstance(it, Meant | Expected)), None)
    match told:
        case (
            Happens(pattern=Pattern(origin=Zone.BATTLEFIELD)) | Do(effect=Destroy() | Move() | Sacrifice() | Apply()),
        ):
            is_aimed = isinstance(use, Use) and (use.said("target") or use.said("effect"))
            return (*story, InResponse(), *told) if is_aimed else None
    return None


def _resumed(story: Told, moves: Told) -> Told | None:
    """ "He casts it, it resolves, and then attacks"."""
    doers = [who for it in story if (who := getattr(it, "who", None))]
    return story + by(doers[-1], moves) if doers and not getattr(story[-1], "who", None) else None


def _continued(told: Told, moves: Told) -> Told | None:
    """What is worded with its subject, and not as a mere move, can be gone on with all the same."""
    doers = {who for it in told if (who := getattr(it, "who", None))}
    return told + by(doers.pop(), moves) if len(doers) == 1 else None


def of_a_mere_effect(move: Told) -> Told | None:
    return move if all(isinstance(it, Do | Happens) for it in move) else None


def unsettled(told: Told) -> Told | None:
    """What "would" happen is set going as any other effect is, and may then be replaced."""
    if isinstance(told[0], Use) and all(isinstance(it, Expected) for it in told[1:]) and told[0].who is None:
        return (told[0], KeepsPriority())
    return of_a_mere_effect(told) and (*told, Unsettled())


def beforehand(told: Told) -> Told | None:
    return (Beforehand(told),) if any(isinstance(it, Use | Do | Happens) for it in told) else None


def _done_by_now(told: Told) -> Told | None:
    """ "She has cast Pyroclasm this turn" looks back, wherever it is told."""
    is_named = isinstance(play := told[0], Play) and card_in(getattr(play.what, "filter", Filter()))
    return (Beforehand(told),) if is_named else None


def _firstly(told: Told) -> Told:
    return (Firstly(), *told) if isinstance(told[0], Use | Attack) else told


def _before_a_play(first: Told, second: Told) -> Told | None:
    is_a_deed = any(isinstance(it, Action | Happens) for it in first)
    return first + _then(second) if is_a_deed and isinstance(second[0], Use) else None


def _is_not_third_person(token: Token) -> bool:
    return not (token.inflected and token.word.endswith("s"))


phrase(
    "move",
    "(then|also|finally|just|simply|immediately|now|next|subsequently|eventually|successfully|accidentally"
    "|actually|manage to|happen to|end up|wind up) {move}",
    cost=1,
)
phrase("move", "(have|be|do|will) {move}", cost=3)
phrase("move", "(have to|be forced to|be made to) {move}", of_a_mere_effect, cost=8)
phrase("move", "would {move}", unsettled, cost=8)
phrase("move", "had {move}", beforehand, cost=1)
phrase("moves", "first {moves}", _firstly, cost=1)
phrase("story", "first [,] {story}", _firstly)
phrase("move", "(respond|react) [to (this|that|it)] by {move}", lambda move: within((InResponse(),), move))
phrase("move", "(respond|react) to {object} by {move}", lambda to, move: within((InResponse(to),), move), cost=1)
phrase("move", "{move} [,] (too|as well|anyway)", cost=2)

phrase("moves", "{move}")
phrase("moves", "{move} [,] {timing}", lambda move, timing: within(*turned_round(move, timing)), cost=1)
phrase("moves", "{timing} {move}", within, cost=2)
phrase("moves", f"{{moves}} {AND} [{{timing}} [,]] {{move}}", _and_then, cost=1)
phrase("moves", f"{{moves}} {AND} {{move}} {{timing}}", lambda moves, move, when: _and_then(moves, when, move), cost=2)
phrase("moves", "{move} (after|once) {move}", lambda second, first: first + second, cost=2)
phrase("moves", "{move} before {move}", _joined, cost=4)

phrase("told", "{player} {moves}", _with_its_subject)
phrase("told", "{player} (then|next|subsequently) {moves}", lambda who, moves: _then(_with_its_subject(who, moves)))

phrase("story", "{told}")
phrase("story", "{moves}", lambda moves: by(YOU, moves), cost=5, opens=_is_not_third_person)
phrase("story", "{timing} [,] {story}", within)
phrase("story", "{told} [,] {timing}", lambda told, timing: within(*turned_round(told, timing)), cost=4)
phrase("story", "(and|so|if|but|also|now if|say|suppose|let's say|however|meanwhile|unfortunately) [,] {story}")
phrase("story", "(as a result|because of (this|that)|consequently|therefore|thus|in the process) [,] {story}")
phrase("story", "(then|next|finally|and then|subsequently) [,] {story}", _then)
phrase("story", f"{{story}} {AND} {{story}}", _joined, cost=3)
phrase("story", "{story} [,] [and] (then|after which) {story}", lambda first, second: first + _then(second), cost=2)
phrase("story", f"{{story}} {AND} {{moves}}", _resumed, cost=4)
phrase("story", f"{{told}} {AND} {{moves}}", _continued, cost=7)
phrase("story", "while {story} , {story}", lambda state, story: state + story if is_a_state(state) else None, cost=2)
phrase("utterance", "{story}")
phrase("story", "{story} [,] (because|since|as) {story}", lambda effect, cause: cause + effect, cost=6)
phrase("story", "{story} [,] <after|once|when> {story}", _in_the_order_of_play, cost=3)
phrase(
    "story",
    "{story} [,] while {story}",
    lambda story, state: state + story if not any(isinstance(it, Action | Happens) for it in state) else None,
    cost=4,
)
phrase(
    "story",
    "{story} [,] to which {told}",
    lambda first, reply: first + reply if isinstance(reply[0], InResponse) else None,
)
phrase("story", "{story} [,] but {told}", _thwarted, cost=-1)
phrase("story", "{story} [,] before {told}", _before_a_play, cost=4)
phrase("story", "before {told} [,] {story}", lambda second, first: _before_a_play(*turned_round(second, first)), cost=4)
phrase(
    "story",
    "before {gerund_moves} [,] {player} {moves}",
    lambda second, who, first: _before_a_play(by(who, first), by(who, second)),
    cost=4,
)
phrase(
    "story",
    "(after|upon) {gerund_moves} [,] {player} {moves}",
    lambda first, who, second: by(who, first + second),
    cost=3,
)
phrase("story", "{told} [,] when {told}", _interrupted)
phrase("timing", "(when|once|after) [all [of]] (that|this|it) be [all] (done|finished|over)", (Afterwards(),), cost=-3)
phrase("move", "have {move} this turn", _done_by_now, cost=-2)
phrase("timing", f"(at the end of|after) {_ALL_THAT}", (Afterwards(),))
phrase("timing", "(once|when|after) (all|everything) be said and done", (Afterwards(),), cost=-1)
