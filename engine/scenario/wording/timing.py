"""When things are done: against the stack, in combat, and in which step of whose turn."""

from engine.model.references import DOER, YOU, Pronoun
from engine.model.steps import COMBAT, Step
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.statements import After, Afterwards, At, Before, InResponse, Now, Play, Resolving, TurnLater, Use
from engine.scenario.wording.actions.adjuncts import is_a_gerund
from engine.scenario.wording.joining import Told, by, recapped

IN = "(during|in|on|at|at the (beginning|start) of|still (during|in))"
AFTER = "(after|once|right after|just after|immediately after|as soon as)"
BEFORE = "(before|right before|just before|prior to)"
RESOLVES = "(resolve|have resolved|be resolved|finish resolving|be done resolving)"
_NEXT_TURN, _TURN_ENDS = (TurnLater(),), (TurnLater(passed=True),)


def _at(steps: tuple[Step, ...], whose: Ref | None = None, later: object = False) -> Told:
    return (At(steps[0], whose, bool(later), steps[1:]),)


def _item(what: Ref) -> Ref | None:
    """A bare "it" is whatever is on the stack."""
    return None if isinstance(what, Pronoun) and what.filter.noun == "anything" and not what.filter.tests else what


phrase("stack_item", "(it|that|this|that one|they|those)", (None,), cost=-1)
phrase("stack_item", "{object}", lambda what: (_item(what),))
phrase(
    "timing",
    "(in response|in respone|as a response|in reaction|holding priority|while holding priority)",
    (InResponse(),),
)
phrase("timing", "(in response|responding) to {stack_item}", lambda item: (InResponse(*item),))
phrase(
    "timing",
    f"{BEFORE} {{stack_item}} ({RESOLVES}|can resolve|have a chance to resolve)",
    lambda item: (InResponse(*item),),
    cost=-1,
)
phrase("timing", "(with|while) {stack_item} [be] [still] on the stack", lambda item: (InResponse(*item),), cost=-1)
phrase("timing", "in response to {told}", lambda story: (*recapped(story), InResponse()), cost=3)
phrase("move", "(hold|retain|keep) priority", (InResponse(),))
phrase("timing", f"{AFTER} {{stack_item}} {RESOLVES}", lambda item: (After(*item),), cost=-1)
phrase(
    "timing",
    "(as|while) {stack_item} (resolve|be resolving|continue resolving|continue to resolve)",
    lambda item: (Resolving(*item),),
    cost=-1,
)
phrase(
    "timing",
    "(while resolving|when resolving|during the resolution of|as part of resolving) {stack_item}",
    lambda item: (Resolving(*item),),
)
phrase("timing", "((on|upon|during|at) [its] resolution|as it enter [the battlefield])", (Resolving(),))
phrase("timing", "when {stack_item} resolve", lambda item: (Resolving(item[0], strict=False),), cost=-1)
phrase("timing", "at ({possessor}|the) (first|earliest|next) (opportunity|chance)", lambda _: (InResponse(),))
phrase(
    "timing",
    "in response to {someone} {gerund_moves}",
    lambda who, moves: (*recapped(by(who, moves)), InResponse()),
    cost=2,
)

phrase(
    "timing",
    f"({AFTER}|when) (everything|it all|all of (that|this|it)|both|they both|the stack|all [the] triggers|it be all)"
    " (resolve|have resolved|be resolved|resolved|be empty|clear|be done)",
    (Afterwards(),),
    cost=-2,
)
phrase(
    "timing",
    "(afterwards|afterward|after [all] (that|this)|after all of (that|this)|following (that|this)|in the end"
    "|when the dust settle)",
    (Afterwards(),),
    cost=-1,
)
phrase(
    "timing",
    "(now|right now|right away|immediately|right then|at (that|this) point|straight away)",
    (Now(),),
)
phrase("timing", "later [[in|on] (that|this|the) [same] turn|on]", (Afterwards(), At(None)))
phrase("timing", "{timing} [,] (but|and) {timing}", lambda first, second: first + second, cost=1)
phrase("timing", f"({AFTER}|when|whenever) {{story}}", recapped, cost=2)
phrase("timing", f"({AFTER}|upon) {{gerund_moves}}", lambda moves: by(YOU, moves), cost=8)
phrase("gerund_moves", "{moves}", opens=is_a_gerund)
phrase("timing", "the turn after {story} [,]", lambda story: (*story, *_NEXT_TURN), cost=2)
phrase("timing", "[on|in] the [same] turn [that] {story}", lambda story: (*story, At(None)), cost=2)
phrase("timing", "(right|just|immediately) (after|afterwards|after that)", (Afterwards(),))

phrase("phase", "{steps}")
phrase("phase", "(upkeep phase|upkeep)", (Step.UPKEEP,))
phrase("phase", "draw phase", (Step.DRAW,))
phrase("phase", "((first|precombat|pre - combat|1 st) main [phase]|main [phase] (1|one))", (Step.FIRST_MAIN,))
phrase("phase", "((second|postcombat|post - combat|2 nd) main [phase]|main [phase] (2|two))", (Step.SECOND_MAIN,))
phrase("phase", "main", (Step.FIRST_MAIN, Step.SECOND_MAIN))
phrase("phase", "combat (phase|step)", COMBAT)
phrase("phase", "(beginning|start) of combat [step]", (Step.BEGIN_COMBAT,))
phrase("phase", "declare attackers", (Step.ATTACKERS,))
phrase("phase", "declare blockers", (Step.BLOCKERS,))
phrase("phase", "[combat] damage step", (Step.DAMAGE,))
phrase("phase", "end of combat", (Step.END_COMBAT,))
phrase("phase", "(end of [the] turn [step]|eot|end phase|ending phase|endstep)", (Step.END,))
phrase("phase", "(cleanup|clean [-] up) [step|phase]", (Step.CLEANUP,))
phrase(
    "juncture",
    "[the|{possessor}] [own] [first] [<next|following>] {phase}",
    lambda whose, later, steps: _at(steps, whose, later),
)
phrase("juncture", "[the] {phase} (of|on|in|during) {possessor} [<next>] turn", _at)
phrase("juncture", "{possessor} [own] [<next|following>] turn", lambda whose, later: (At(None, whose, bool(later)),))
phrase("juncture", "the (next|following) turn", _NEXT_TURN)

phrase("timing", f"{AFTER} (combat|the combat phase) [be over|end]", (At(Step.SECOND_MAIN),))
phrase("timing", "(post [-] combat|postcombat)", (At(Step.SECOND_MAIN),))
phrase("timing", f"({BEFORE} (combat|the combat phase)|pre [-] combat|precombat)", (At(Step.FIRST_MAIN),))
phrase(
    "timing",
    f"{BEFORE} ([declaring] (attackers|attacks) [be declared]|the declare attackers step)",
    (At(Step.BEGIN_COMBAT),),
)
phrase("timing", f"{AFTER} [declaring] (attackers|attacks) [be declared|have been declared]", (At(Step.ATTACKERS),))
phrase(
    "timing",
    f"{BEFORE} ([declaring] (blockers|blocks) [be declared]|blocking|the declare blockers step)",
    (Before(Step.BLOCKERS),),
)
phrase(
    "timing",
    f"{AFTER} ([declaring] (blockers|blocks) [be declared|have been declared]|blocking)",
    (At(Step.BLOCKERS),),
    cost=-1,
)
phrase("timing", f"{BEFORE} [the] [combat] damage [be dealt|be assigned|step|happen]", (Before(Step.FIRST_STRIKE),))
phrase("timing", f"{AFTER} [the] first [-] strike [combat] damage [be dealt|step]", (At(Step.FIRST_STRIKE),))
phrase("timing", f"{BEFORE} [the] (regular|normal) [combat] damage [be dealt|step]", (Before(Step.DAMAGE),))
phrase("timing", f"{AFTER} [the] [combat] damage [be dealt|have been dealt|step]", (At(Step.DAMAGE),), cost=-1)
phrase("timing", f"{BEFORE} ({{possessor}}|the) end step", lambda whose: (At(Step.SECOND_MAIN, whose),))
phrase("timing", "(mid [-] combat|in the middle of combat)", _at(COMBAT))
phrase(
    "timing",
    "before (it|they) (can|have a chance to|get to) (block|be declared as a blocker)",
    (Before(Step.BLOCKERS),),
)

phrase("timing", f"{IN} {{juncture}}")
phrase("timing", "(eot|end of turn)", _at((Step.END,)))
phrase("timing", "at the end of {possessor} [<next>] turn", lambda whose, later: _at((Step.END,), whose, later))
phrase("move", "(move|go|proceed|pass|advance|get) [on] to {juncture}")
phrase("told", "(it|we) (be|be in|be now|move to|go to) {juncture}", cost=-1)
phrase("told", "{juncture} (begin|start|come|come around)")
phrase("timing", "at instant speed", _at((Step.END,)))
phrase("move", "(begin|start) {juncture}", cost=1)

phrase("timing", "([in|on|during] (this|that|the) same turn|[during] (this|that) turn)", (At(None),))
phrase(
    "timing",
    "([the] (next|following) turn|a turn later)",
    _NEXT_TURN,
    cost=-1,
)
phrase("timing", "(a few|several|a couple [of]|some) turns later", _TURN_ENDS * 3 + _NEXT_TURN)
phrase("timing", "{number} turns later", lambda turns: _TURN_ENDS * (turns - 1) + _NEXT_TURN if 0 < turns < 9 else None)
phrase("move", "(pass|end) (the|my|their|his|her) turn", (At(None, DOER), *_TURN_ENDS), cost=-1)
phrase("move", "pass", (At(None, DOER), *_TURN_ENDS), cost=2)
phrase("move", "untap [for (the|my|their) turn]", (At(Step.UPKEEP, DOER, later=True),), cost=2)
phrase("told", "(the|my|their) turn (end|pass)", _TURN_ENDS)
phrase(
    "told",
    "{told} (last turn|on a (previous|earlier) turn|a turn ago|the turn before|the previous turn)",
    lambda told: told + _NEXT_TURN,
)
phrase(
    "told",
    "{told} (at the same time|simultaneously|at once|together)",
    lambda told: told if len(told) == 1 and not isinstance(told[0], Use) else None,
)
phrase("timing", "the turn after [that]", _NEXT_TURN)
phrase(
    "told",
    "{told} [all] (this turn|in (one|the same) turn)",
    lambda told: told if any(isinstance(it, Play) for it in told) else None,
    cost=6,
)
phrase("timing", "(after|once|when) (the|this|that|my|their) turn (end|be over)", _TURN_ENDS, cost=-1)
