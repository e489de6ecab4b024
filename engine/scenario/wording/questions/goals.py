"""Asking whether a play does what it is for: "to save it", "so that it fizzles", "without dying", "and still draw".

A `goal` is a yes-or-no question that is worded as something for `DOER` to do.
"""

from typing import Literal

from engine.grammar.references import IT, THEM
from engine.model.events import DIES, Kind, Pattern
from engine.model.filters import CREATURE, PLAYER
from engine.model.node import walk
from engine.model.references import DOER, Pronoun, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.comparisons import Retains
from engine.scenario.deeds import all_of
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.prospects import Achieves, Barred, Free, Opts, Somehow, Thwarted
from engine.scenario.questions import Can, Fizzles, Holds, HowMany, InTime, Opposite, Sought, Survives, Through, Whether
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Activate, Attack, Use, Wish
from engine.scenario.wording.actions.adjuncts import is_a_gerund, ridden
from engine.scenario.wording.joining import within
from engine.scenario.wording.questions.events import BATTLEFIELD, KILLED, SURVIVES, opposite
from engine.scenario.wording.questions.gains import BATTLE
from engine.scenario.wording.questions.inquiries import PERMANENT, SPELL, Inquiry, of
from engine.scenario.wording.questions.possibilities import attempt, seeking
from engine.scenario.wording.questions.states import counters

Told = tuple[Statement, ...]

_TO = "[,] (to|in order to|so as to|just to|in time to|to try to|and thereby|and thus)"
_STAYS_IN = Opposite(Whether(Pattern(Kind.LOSE, player=DOER)))
_WINS = Whether(Pattern(Kind.WIN, player=DOER))
_UNSHIELDED = Whether(Pattern(Kind.REMOVE_COUNTERS, detail="shield"))
_DEFEAT = Pattern(Kind.REMOVE_COUNTERS, detail="defense", tags=("last",))
_SAVE = "(save|protect|rescue)"


def _is_for_another(goal: Question, feat: Inquiry) -> bool:
    """What a player may try is not settled by the choices of one who wants it to fail."""
    tries = [node.who for node in walk(goal) if isinstance(node, Can | Sought)]
    is_denied = any(isinstance(node, Opposite) for node in walk(goal))
    return bool(tries) and (is_denied or feat.sort != PLAYER and DOER in tries)


def achieving(feat: Inquiry | None, goal: Question | None) -> Inquiry | None:
    """A goal that speaks of paying, or of not casting, would be met, or missed, by the play itself."""
    if not feat or not goal or _is_for_another(goal, feat):
        return None
    if any(isinstance(node, Pattern) and node.kind is Kind.PAY_MANA for node in walk(goal)):
        return None
    if isinstance(goal, Opposite) and isinstance(goal.question, Whether) and goal.question.pattern.kind is Kind.CAST:
        return None
    match feat.question:
        case Can(attempt=told) if isinstance(goal, Can) and _are_choices(goal) and isinstance(told[-1], Use):
            return attempt(whole) if (whole := ridden(told, goal.attempt)) else None
        case Can(attempt=(Wish() as wish,)) as tried:
            return feat.but(question=Sought(tried.who, all_of([Opts(wish), goal])))
        case Can() | InTime() as tried:
            return feat.but(question=Achieves(tried, goal))
        case Achieves() as tried:
            return feat.but(question=tried.but(goal=all_of([tried.goal, goal])))
        case Sought(aim="yes") as tried:
            return feat.but(question=tried.but(question=all_of([tried.question, goal])))
    return None


def _are_choices(tried: Can) -> bool:
    return all(isinstance(it, Wish) for it in tried.attempt)


def _towards(feat: Inquiry, goal: Question) -> Inquiry | None:
    """The goals of a creature are not those of a player."""
    return achieving(feat, goal) if feat.sort == PLAYER or DOER not in walk(goal) else None


def _of_the_same(feat: Inquiry, more: Inquiry) -> Inquiry | None:
    return achieving(feat, more.question) if _suits(more, feat.sort) else None


def _by(goal: Question, moves: Told) -> Inquiry | None:
    feat = achieving(attempt(moves), goal)
    return feat.but(question=feat.question.but(leads=True)) if feat and isinstance(feat.question, Achieves) else feat


def _with(goal: Question, before: Told | None, use: Use, after: Told | None) -> Inquiry | None:
    timing = before or after
    return None if before and after else _by(goal, within(timing, (use,)) if timing else (use,))


def _against(what: Ref, threat: Ref, feat: Inquiry | None) -> Inquiry | None:
    """What something is saved from is used on it first, if the story does not tell of that."""
    named = [it for it in walk((feat,)) if isinstance(it, Pronoun) and is_permanent(it.filter) and it.filter.tests]
    what = named[-1] if what == IT and named else what
    saving = achieving(feat, of(what, SURVIVES))
    if not saving or is_player(threat):
        return None
    return saving.but(question=Through(threat, expecting(what, PERMANENT), saving.question))


def _regenerating(what: Ref, threat: Ref) -> Inquiry | None:
    return _against(what, threat, attempt((Activate(DOER, what, which="to regenerate"),)))


def _if_paid(feat: Inquiry) -> Inquiry | None:
    """Whoever attacks pays what that costs."""
    return feat if isinstance(feat.question, Can) and isinstance(feat.question.attempt[-1], Attack) else None


def _for_nothing(feat: Inquiry, *_: object) -> Inquiry | None:
    return achieving(_if_paid(feat), Free())


def _own(inquiry: Inquiry) -> Question | None:
    return inquiry.question if _suits(inquiry, PLAYER) else None


def _suits(inquiry: Inquiry, sort: Filter | None) -> bool:
    """What could befall a player or an object may be asked of either. What one has is seldom asked of a player."""
    if inquiry.sort is None:
        return sort != PLAYER or not any(isinstance(node, Holds | HowMany | Retains) for node in walk(inquiry))
    return (sort == PLAYER) == (inquiry.sort == PLAYER)


def _losing(one: Ref | None, other: Ref | None) -> Question:
    return Whether(Pattern(Kind.LOSE, player=one or other))


def _by_blocks_alone(what: Ref) -> Inquiry | None:
    """With no card named, it can only be by how combat damage is assigned."""
    dies = of(what, KILLED)
    return seeking(Inquiry(dies, PLAYER)) if dies else None


def _somehow(goal: Question) -> Inquiry | None:
    """Only these goals are sure to be asked of whatever the player has."""
    is_open = isinstance(goal, Survives | Thwarted | Barred) or goal in (_STAYS_IN, _WINS)
    is_open |= (
        isinstance(goal, Opposite)
        and isinstance(goal.question, Whether)
        and goal.question.pattern.but(subject=None) == DIES
    )
    return Inquiry(Somehow(DOER, goal), PLAYER) if is_open else None


def _fizzling(what: Ref) -> Question | None:
    return None if is_player(what) else Fizzles(expecting(what, SPELL))


def _thwarting(what: Ref) -> Question | None:
    return None if is_player(what) else Thwarted(expecting(what, SPELL))


def _countering_by(what: Ref, moves: Told) -> Inquiry | None:
    goal = _thwarting(what)
    return _by(goal, moves) if goal else None


def _kept_for_a_player(kind: str) -> Inquiry | None:
    """A player "keeps" the counters that are on a permanent."""
    return Inquiry(Retains(counters(kind, None)), PLAYER) if kind in ("shield", "+1/+1", "stun") else None


def _barring(what: Ref, deed: Literal["attack", "block"]) -> Question | None:
    return None if is_player(what) else Barred(expecting(what, CREATURE), deed)


def _triggering(what: Ref) -> Question | None:
    return None if is_player(what) else Whether(Pattern(Kind.TRIGGER, source=what, lead="source"))


phrase("goal", f"{_SAVE} {{objects}}", lambda what: of(what, SURVIVES), cost=-3)
phrase("goal", f"keep {{objects}} (alive|around|safe|(on|in) {BATTLEFIELD})", lambda what: of(what, SURVIVES), cost=-3)
phrase("goal", f"{_SAVE} (myself|themselves|himself|herself)", _STAYS_IN, cost=-3)
phrase("goal", "(stay alive|survive|stay in the game)", _STAYS_IN)
phrase("goal", "fizzle {object}", _fizzling, cost=-2)
phrase("goal", "(stop|foil|nullify) {object}", _thwarting, cost=-2)
phrase("goal", "(trigger|set off|proc) {object}", _triggering, cost=3)
phrase("goal", "{fate_verb} {subject}", lambda fate, what: of(what, fate), cost=6)
phrase("goal", "(stop|keep|prevent|save) {subject} from {inquiry}", lambda it, fate: of(it, opposite(fate)), cost=-1)
phrase(
    "goal", "(stop|keep|prevent) {objects} from <attacking|blocking>", lambda it, deed: _barring(it, deed[:-3]), cost=-8
)
phrase("goal", "(make|leave|render) {objects} (unable|not able|not be able) to <attack|block>", _barring)
phrase("goal", "(not have|avoid having|not let) {subject} {inquiry}", lambda it, fate: of(it, opposite(fate)), cost=4)
phrase("goal", "(make|have|let|cause|force|get) {subject} [to] {inquiry}", of, cost=6)
phrase("goal", "(make|keep|leave|get) {subject} {plight}", of, cost=6)
phrase("goal", "make sure [that] {claim}", cost=2)
phrase("goal", "(avoid|not) {inquiry}", lambda fate: _own(opposite(fate)), cost=2)
phrase("goal", "{inquiry}", _own, cost=8)
phrase("goal", "({stress}|help) {goal}", lambda _, goal: goal)
phrase("goal", "{goal} and {goal}", lambda *goals: all_of(list(goals)), cost=3)
phrase("result", "{goal}", opens=is_a_gerund)

phrase("feat", f"{{feat}} {_TO} {{goal}}", _towards)
phrase("feat", "{feat} [,] [thereby|thus] {result}", _towards, cost=2)
phrase("feat", "{feat} [,] and [then] {goal}", _towards, cost=2)
phrase("feat", "{feat} [,] (so|so that|such that) {claim}", achieving, cost=-1)
phrase("feat", "{feat} [,] (and|but) [then] {feat}", _of_the_same, cost=5)
phrase("feat", "{feat} [,] (and|but) still {inquiry}", _of_the_same, cost=2)
phrase("feat", "{feat} without {inquiry}", lambda feat, fate: _of_the_same(feat, opposite(fate)), cost=4)
phrase(
    "feat", "{feat} without {subject} {inquiry}", lambda feat, it, fate: achieving(feat, of(it, opposite(fate))), cost=4
)
phrase("feat", "{feat} without (paying|having to pay) [anything|mana|the tax|{number}|{mana}]", _for_nothing, cost=-4)
phrase("feat", "{feat} for free", _for_nothing, cost=-4)
phrase("feat", "{goal} [,] by {gerund_moves}", _by, cost=-1)
phrase("feat", "{goal} [{timing}] (with|using|via) {means} [{timing}]", _with, cost=-1)
phrase(
    "feat",
    f"{_SAVE} {{object}} from {{object}} (by {{gerund_moves}}|(with|using) {{means}})",
    lambda what, threat, moves, use: _against(what, threat, attempt(moves or (use,))),
    cost=-4,
)
phrase(
    "feat",
    f"{{feat}} {_TO} {_SAVE} {{object}} from {{object}}",
    lambda feat, what, threat: _against(what, threat, feat),
    cost=-9,
)
phrase("feat", "regenerate {object} (from|after|through) {object}", _regenerating, cost=-4)
phrase("feat", "{feat} (if (i|he|she|they) pay|by paying) [the tax|for it|the mana|the cost]", _if_paid, cost=-4)
phrase("goal", "win [the game]", _WINS, cost=-2)
phrase("goal", "(finish {player} off|(finish off|kill) {player})", _losing, cost=-2)
phrase(
    "feat",
    "{goal} (with|using) [both] {means} (and|plus|followed by|and then) {means} [together|combined]",
    lambda goal, *uses: _by(goal, uses),
    cost=-1,
)

phrase("stopped_work", "(draw|card draw)", Pattern(Kind.DRAW))
phrase("stopped_work", "damage", Pattern(Kind.DAMAGE))
phrase("stopped_work", "(life gain|lifegain)", Pattern(Kind.GAIN_LIFE))
phrase("goal", "(stop|prevent|avoid) the {stopped_work}", lambda work: Opposite(Whether(work)), cost=-1)
phrase("upshot", "(stop|prevent) the {stopped_work}", lambda work: Opposite(Whether(work)), cost=1)
phrase("upshot", "(stop|foil|fizzle) {object}", _thwarting, cost=2)
phrase("upshot", "(stop|keep|prevent) {subject} from {inquiry}", lambda it, fate: of(it, opposite(fate)), cost=1)
phrase("feat", "kill {object}", _by_blocks_alone, cost=6)
phrase("feat", "keep (both|them both|both of them)", Inquiry(Survives(THEM), PLAYER), cost=-2)
phrase("feat", "{goal} [somehow]", _somehow, cost=4)
phrase("goal", "(avoid|prevent) (this|that)", Thwarted(expecting(IT, SPELL)))
phrase("feat", "counter {object} by {gerund_moves}", _countering_by, cost=-4)
phrase("goal", "(keep|save) (the|its) {counter}", lambda kind: Retains(counters(kind, None)), cost=-2)
phrase("inquiry", "keep (the|its|my) {counter}", _kept_for_a_player, cost=-4)
phrase("goal", "(get rid of|pop|break|strip) (the|its) shield [counter]", _UNSHIELDED)
phrase("goal", "defeat {object}", lambda it: Whether(_DEFEAT.about(expecting(it, BATTLE))), cost=-4)
phrase("goal", "{inquiry}", _own, cost=1, opens=lambda token: token.word == "keep")
