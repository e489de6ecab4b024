"""When things are done, against what else happens: "later", "at the same time", "before it dies"."""

from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.flow import Simultaneously
from engine.model.effects.zones import GRAVEYARD, Move
from engine.model.events import DIES, Kind, Pattern
from engine.model.node import walk
from engine.model.references import DOER, YOU, All, Both, Pronoun, Some
from engine.model.steps import Step
from engine.scenario.developments import (
    Deadline,
    Forthwith,
    JustBefore,
    Later,
    Meanwhile,
)
from engine.scenario.language import phrase
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.statements import (
    Afterwards,
    At,
    Attack,
    Before,
    Block,
    Do,
    Expected,
    Happens,
    InResponse,
    Life,
    Now,
    TurnLater,
    Use,
)
from engine.scenario.told_effects import sign_of
from engine.scenario.wording.actions import again
from engine.scenario.wording.actions.adjuncts import is_a_gerund
from engine.scenario.wording.actions.observations import about
from engine.scenario.wording.joining import AND, Told, by, recapped, within

AFTER = "(after|once|right after|just after|immediately after|as soon as)"
BEFORE = "(before|right before|just before|prior to)"
_AT_ONCE = "(at the same time|simultaneously|at once|together)"
GETS_TO = "(can|could|would|get to|be able to|(have|get|have had) (a|the|an) (chance|opportunity) to)"


def _just_before(told: Told) -> Told | None:
    match told:
        case (Happens(pattern=pattern),):
            return (JustBefore(pattern),)
        case (Use() as use, Expected(pattern=pattern)):
            return (*recapped((use,)), JustBefore(pattern))
        case (Do(effect=effect, who=who),) if sign := sign_of(effect, who):
            return (JustBefore(sign[0]),)
        case (Attack(attackers=attackers, target=None, who=None),):
            return (JustBefore(Pattern(Kind.ATTACK, subject=attackers)),)
        case (Attack(target=None, who=who, attackers=attackers),) if attackers == UNSAID:
            return (At(Step.BEGIN_COMBAT, who),)
        case (Block(attacker=None, blockers=blockers),) if blockers == UNSAID or isinstance(blockers, Pronoun):
            return (Before(Step.BLOCKERS),)
    return None


def _of_several(told: Told) -> Told | None:
    """Said of one thing, the words would tie it to some other statement."""
    is_plural = any(
        isinstance(it, Both | All) or isinstance(it, Pronoun | Some) and it.filter.plural for it in walk(told)
    )
    is_plural |= any(isinstance(it, AddCounters | RemoveCounters) and it.amount != 1 for it in walk(told))
    return told if len(told) == 1 and is_plural and not isinstance(told[0], Use) else None


def _as_one(first: Told, second: Told) -> Told | None:
    match first, second:
        case (Happens(pattern=one),), (Happens(pattern=other),) if one.but(subject=None) == other.but(subject=None):
            return (
                (Happens(one.but(subject=Both((one.subject, other.subject)))),)
                if one.subject and other.subject
                else None
            )
    deeds = list(filter(None, map(_as_a_deed, (first, second))))
    doers = {deed.who for deed in deeds} - {None}
    if len(deeds) < 2 or len(doers) > 1:
        return None
    return (Do(next(iter(doers), None), Simultaneously(tuple(deed.effect for deed in deeds))),)


def _as_a_deed(told: Told) -> Do | None:
    match told:
        case (Do(source=None) as deed,):
            return deed
        case (Happens(pattern=pattern),) if pattern.subject and pattern.but(subject=None) == DIES:
            return Do(None, Move(pattern.subject, GRAVEYARD))
    return None


def _are_two_moments(first: Told, second: Told) -> bool:
    """ "This turn and next turn", as against "after blocks and before damage"."""
    return all(isinstance(it, At | TurnLater) and not isinstance(it, Deadline) for it in (first[-1], second[0]))


def _one_moment(first: Told, word: str, second: Told) -> Told | None:
    return None if word == "and" and _are_two_moments(first, second) else first + second


def _both_times(move: Told, first: Told, second: Told) -> Told | None:
    if len(move) != 1 or not isinstance(attack := move[0], Attack) or not _are_two_moments(first, second):
        return None
    return (*first, attack, *second, attack.but(attackers=again(attack.attackers)))


def _in_the_midst(told: Told) -> Told | None:
    """ "While it is attacking" and "as it attacks"."""
    is_combat = len(told) == 1 and isinstance(told[0], Attack | Block)
    return (*recapped(told), Meanwhile()) if is_combat else None


phrase("timing", "in response to {told}", lambda story: (*recapped(story), InResponse()), cost=3)
phrase(
    "timing",
    "in response to {someone} {gerund_moves}",
    lambda who, moves: (*recapped(by(who, moves)), InResponse()),
    cost=2,
)

phrase(
    "timing",
    "(after [all] (that|this)|after all of (that|this)|following (that|this)|in the end|when the dust settle)",
    (Afterwards(),),
    cost=-1,
)
phrase(
    "timing",
    "(now|right now|right away|immediately|right then|at (that|this) point|straight away)",
    (Now(),),
)
phrase(
    "timing",
    "(later|at (a|some) later (point|time)) [[in|on|during] (that|this|the) [same] turn|on]",
    (Later(), At(None)),
)
phrase("timing", "{timing} [,] <but|and> {timing}", _one_moment, cost=1)
phrase("moves", "{move} {timing} [,] and [again] {timing}", _both_times, cost=2)
phrase("timing", f"({AFTER}|when|whenever) {{story}}", recapped, cost=2)
phrase("timing", f"({AFTER}|upon) {{gerund_moves}}", lambda moves: by(YOU, moves), cost=8)
phrase("gerund_moves", "{moves}", opens=is_a_gerund)
phrase("timing", "[on|in] the [same] turn [that] {story}", lambda story: (*story, At(None)), cost=2)
phrase("timing", "(right|just|immediately|soon) (after|afterwards|after that)", (Afterwards(),))

phrase("told", f"{{told}} {_AT_ONCE}", _of_several)
phrase("move", f"{{move}} {_AT_ONCE}", _of_several, cost=1)
phrase(
    "story",
    f"{{told}} {AND} ({{told}} {_AT_ONCE}|{_AT_ONCE} [,] {{told}})",
    lambda one, *other: _as_one(one, other[0] or other[1]),
)
phrase("story", "{told} at the same time [as|that] {told}", _as_one)
phrase("timing", f"{BEFORE} {{told}}", _just_before, cost=3)
phrase(
    "timing",
    f"{BEFORE} {{objects}} {GETS_TO} {{deed_told}}",
    lambda what, deed: (told := about(what, deed)) and _just_before(told),
    cost=3,
)
phrase("timing", f"{BEFORE} {{player}} {GETS_TO} {{move}}", lambda who, move: _just_before(by(who, move)), cost=3)
phrase("timing", "(while|as) {told}", _in_the_midst, cost=3)
phrase("move", "{move} while (at|on) {number} [life]", lambda move, life: (Life(DOER, life), *move))
phrase("timing", "(afterwards|afterward)", (Later(sure=False),), cost=-1)


def _on_its_casting(asked: Told, told: Told) -> Told | None:
    is_a_play = len(told) == 1 and isinstance(told[0], Use) and len(asked) == 1
    return (*recapped(told), Forthwith(), *asked) if is_a_play else None


phrase("asked", "{asked} (as soon as|the moment) {told}", _on_its_casting, cost=-3)
phrase("told", "{player} , {timing} , {moves}", lambda who, timing, moves: by(who, within(timing, moves)), cost=1)
