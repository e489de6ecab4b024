"""The steps of a turn and the passing of turns: "at my opponent's end step", "we go to blocks", "I pass"."""

from engine.grammar.verbs.zones import OWN_HAND
from engine.model.designations import Dawn
from engine.model.effects.zones import Discard
from engine.model.events import Kind, Pattern
from engine.model.filters import CARD
from engine.model.node import walk
from engine.model.references import DOER, YOU, Pronoun, Some
from engine.model.steps import COMBAT, MAIN_PHASES, Step
from engine.model.terms import Ref
from engine.scenario.descriptions import Called
from engine.scenario.developments import (
    Aftermath,
    Beforehand,
    Deadline,
    FullCircle,
    Impending,
    InCombat,
    InEndStep,
    OnTurn,
    Passing,
    Reached,
    WornOff,
)
from engine.scenario.language import phrase
from engine.scenario.questions import Opposite, Whether
from engine.scenario.statements import Afterwards, At, Attack, Do, Now, Play, TurnLater, Wish
from engine.scenario.wording.joining import AND, Told, by, within
from engine.scenario.wording.people import opponent
from engine.scenario.wording.timing import AFTER, BEFORE

IN = "(during|in|on|at|at the [very] (beginning|start) of|still (during|in)|while in)"
_NEXT_TURN, _TURN_ENDS = (TurnLater(),), (TurnLater(passed=True),)
_PASSING = (At(None, DOER), *_TURN_ENDS)
_UNTAPPING, _DRAWING = (Passing(Step.UPKEEP, DOER, later=True),), (Passing(Step.DRAW, DOER),)
_MANA_UP = "(with|leaving) (mana|lands) (up|open|untapped)"
_OWN = "(the|my|their|his|her)"
_FOLLOWED_BY: dict[Step | None, Step] = {
    Step.UNTAP: Step.UPKEEP,
    Step.UPKEEP: Step.DRAW,
    Step.FIRST_MAIN: Step.BEGIN_COMBAT,
    Step.END_COMBAT: Step.SECOND_MAIN,
    Step.SECOND_MAIN: Step.END,
    Step.END: Step.CLEANUP,
}
_NEXT = "[very] <next|following|subsequent>"
_BEGINS = "(begin|begun|start|come|come around|come up|roll around|arrive)"


def _at(steps: tuple[Step, ...], whose: Ref | None = None, later: object = False) -> Told:
    return (At(steps[0], whose, bool(later), steps[1:]),)


def _last_turn(told: Told, whose: Ref | None) -> Told:
    return (Beforehand((*([At(None, whose)] if whose else []), *told, *_NEXT_TURN)),)


def _on_to(who: Ref | None) -> Told:
    return (*_PASSING, At(None, who)) if who else _PASSING


def _reached(juncture: Told) -> Told:
    match juncture:
        case (At(step=step, whose=whose, later=later, also=also),) if step in COMBAT:
            return (Reached(step, whose, later, also),)
    return juncture


def _on_the_way(juncture: Told) -> Told:
    match juncture:
        case (At(step=step, whose=whose, later=later, also=also),) if step:
            return (Reached(step, whose, later, also),)
    return juncture


def _of_ones_own(juncture: Told) -> Told:
    """Who moves on to a step is the active player, unless the defender "goes to blocks"."""
    match juncture:
        case (At(whose=None | Pronoun(), step=step) as moment,) if step is not Step.BLOCKERS:
            return _reached((moment.but(whose=DOER),))
    return _reached(juncture)


def _no_spells(who: Ref | None) -> Told:
    return (Aftermath(Opposite(Whether(Pattern(Kind.CAST, player=who)))),)


def _in_the_others_turn(moves: Told, move: Told, whose: str) -> Told | None:
    """ "I do it on my turn, and again on theirs"."""
    if not any(isinstance(it, At) and it.whose and not it.step for it in moves):
        return None
    return (*moves, At(None, YOU if whose == "mine" else opponent()), *move)


def _once_over(juncture: Told) -> Told | None:
    match juncture:
        case (At(step=step, whose=whose, later=later, also=()),) if step in _FOLLOWED_BY:
            return (At(step, whose, later), Passing(_FOLLOWED_BY[step], whose))
        case (At(step=Step.CLEANUP),):
            return (*juncture, *_TURN_ENDS)
    return None


def _of_its_subject(timing: Told, who: Ref, moves: Told) -> Told | None:
    """In "on their next turn, Bob attacks", the turn is Bob's."""
    moment = timing[0]
    if not (isinstance(moment, At) and isinstance(who, Some)):
        return None
    is_theirs = (
        isinstance(moment.whose, Pronoun)
        or any(isinstance(it, Pronoun) for it in walk(moment.whose))
        and isinstance(moment, Deadline)
    )
    if not is_theirs or not any(isinstance(test, Called) for test in who.filter.tests):
        return None
    return (Impending(who, moment, any(isinstance(it, Attack) for it in moves)), *within(timing, by(who, moves))[1:])


def _in_cleanup(move: Told) -> Told | None:
    is_a_discard = len(move) == 1 and isinstance(move[0], Do) and isinstance(move[0].effect, Discard)
    return (At(Step.CLEANUP, DOER), *move) if is_a_discard else None


def _through(*junctures: Told | None) -> Told:
    return (*(it for juncture in junctures for it in juncture or ()), Afterwards())


_A_QUIET_TURN = (*_no_spells(None), *_TURN_ENDS)

phrase("phase", "{steps}")
phrase("phase", "(upkeep phase|upkeep)", (Step.UPKEEP,))
phrase("phase", "draw phase", (Step.DRAW,))
phrase("phase", "((first|precombat|pre [-] combat|1 st) main [phase]|main [phase] (1|one))", (Step.FIRST_MAIN,))
phrase("phase", "((second|postcombat|post [-] combat|2 nd) main [phase]|main [phase] (2|two))", (Step.SECOND_MAIN,))
phrase("phase", "main", (Step.FIRST_MAIN, Step.SECOND_MAIN))
phrase("phase", "combat (phase|step)", COMBAT)
phrase("phase", "(beginning|start) of combat [step]", (Step.BEGIN_COMBAT,))
phrase("phase", "declare attackers", (Step.ATTACKERS,))
phrase("phase", "declare blockers", (Step.BLOCKERS,))
phrase("phase", "([combat] damage step|combat damage)", (Step.DAMAGE,))
phrase("phase", "end of combat", (Step.END_COMBAT,))
phrase("phase", "(end of [the] turn [step]|eot|end phase|ending phase|endstep)", (Step.END,))
phrase("phase", "(cleanup|clean [-] up) [step|phase]", (Step.CLEANUP,))
phrase(
    "juncture",
    f"[the|that|this|{{possessor}}] [own] [first] [{_NEXT}] {{phase}}",
    lambda whose, later, steps: _at(steps, whose, later),
)
phrase("juncture", f"[the] {{phase}} (of|on|in|during) {{possessor}} [{_NEXT}] turn", _at)
phrase(
    "juncture",
    "{possessor} {phase} of (my|their|his|her) [<next>] turn",
    lambda who, steps, later: _at(steps, who, later),
)
phrase("juncture", f"{{possessor}} [own] [{_NEXT}] turn", lambda whose, later: (At(None, whose, bool(later)),))
phrase("juncture", "(the [very] (next|following|subsequent) turn|the turn after [that])", _NEXT_TURN)
phrase("juncture", "(one of {possessor}|a) (later|future) turns", lambda whose: whose and (At(None, whose, True),))

phrase("timing", f"{IN} {{juncture}}")
phrase("timing", "(going|heading|moving) into {juncture}", _on_the_way)
phrase("juncture", "(the|{possessor}) end step", lambda whose: (InEndStep(Step.END, whose),), cost=-1)
phrase("timing", "(eot|end of turn)", _at((Step.END,)))
phrase("timing", "at the [very] end of {possessor} [<next>] turn", lambda whose, later: _at((Step.END,), whose, later))
phrase(
    "timing",
    "at the end of ({possessor}|the) {phase}",
    lambda whose, steps: _at(steps, whose) if steps[0] in (*MAIN_PHASES, Step.UPKEEP, Step.DRAW) else None,
    cost=1,
)
phrase("timing", "at the [very] end of (the|that|this) [same] turn", _at((Step.END,)), cost=1)
phrase("timing", "at the [very] end of the (next|following) turn", (*_TURN_ENDS, At(Step.END)))
phrase("timing", "as (the|{possessor}) turn (end|be ending|come to a end)", lambda whose: _at((Step.END,), whose))
phrase("timing", "as {player} (move|go|proceed) [on] (to|into) {juncture}", lambda who, it: by(who, _of_ones_own(it)))
phrase("timing", f"{AFTER} {{player}} [have] untapped", lambda who: by(who, _UNTAPPING), cost=-1)
phrase("move", "(move|go|proceed|pass|advance|get) [on] to {juncture}", _of_ones_own)
phrase("told", "(it|we) (be|be in|be now|(move|go|proceed|get) [on] to) {juncture}", _reached, cost=-2)
phrase("told", f"{{juncture}} [have] {_BEGINS}")
phrase("timing", f"(as|by the time) {{juncture}} {_BEGINS}")
phrase("timing", "at instant speed", _at((Step.END,)))
phrase("move", "(begin|begun|start|enter|reach|(go|move) into) {juncture}", _of_ones_own, cost=1)
phrase("move", "go through {juncture} [and {juncture}]", _through)

phrase("timing", "([in|on|during|within] (this|that|the) same turn|[during] (this|that) turn)", (At(None),))
phrase(
    "timing",
    "([the] [very] (next|following) turn|a turn later)",
    _NEXT_TURN,
    cost=-1,
)
phrase("timing", "(a few|several|a couple [of]|some|many) turns (later|after [that])", _TURN_ENDS * 3 + _NEXT_TURN)
phrase(
    "timing",
    "{number} turns (later|after that)",
    lambda turns: _TURN_ENDS * (turns - 1) + _NEXT_TURN if 0 < turns < 9 else None,
)
phrase(
    "move",
    f"(pass|end|finish|ship) [{_OWN}] turn [back] [to {{player}}] [without attacking|{_MANA_UP}]",
    _on_to,
    cost=-1,
)
phrase("move", "(pass|say go) [it] [back] [to {player}]", _on_to, cost=2)
phrase("move", f"take {_OWN} turn", (At(None, DOER),))
phrase("move", f"take {_OWN} (next|extra) turn", (At(None, DOER, later=True),), cost=-1)
phrase(
    "told",
    f"(it|play|{_OWN} turn) (get|come|go|pass|be) (back|around|back around) to ({{player}}|{{possessor}} turn)",
    lambda who, whose: (At(None, who or whose, later=True),),
)
phrase("told", "(a|one|another) [whole|full] turn (pass|go by)", _NEXT_TURN)
phrase("told", "(a|one) [whole|full] turn (pass|go by) (with no|without any) spells [being] cast", _A_QUIET_TURN)
phrase("told", f"(a new|another) turn {_BEGINS}", _TURN_ENDS)
phrase("juncture", "(a|a turn 's) {phase}", _at, cost=2)
phrase("juncture", "{possessor} turn 's {phase}", lambda whose, steps: _at(steps, whose))
phrase("move", "wait (until|till|for) {juncture}")
phrase("move", "(move|go|proceed|pass) from {juncture} [on] (to|into) {juncture}", lambda a, b: a + _of_ones_own(b))
phrase("told", "it be not {possessor} turn", lambda whose: (At(None, opponent(whose)),), cost=-2)
phrase("move", "untap [for (the|my|their) turn]", _UNTAPPING, cost=2, opens=lambda token: token.word != "untapped")
phrase("told", "{player} untapped [for (the|my|their) turn]", lambda who: by(who, _UNTAPPING), cost=2)
phrase("move", f"(draw [a card] for [{_OWN}] turn|take {_OWN} [normal] draw)", _DRAWING, cost=-1)
phrase(
    "move", f"draw {{object}} for [{_OWN}] turn", lambda card: (Wish("next card", card, who=DOER), *_DRAWING), cost=-1
)
phrase("told", "(the|that|this) turn (end|pass|be over|finish)", _TURN_ENDS)
phrase("told", "{possessor} turn (end|pass|be over|finish)", lambda whose: by(whose, _PASSING), cost=1)
phrase(
    "last_turn",
    "(last turn|on a (previous|earlier|prior) turn|a turn ago|the turn before|earlier in the game)",
    (None,),
)
phrase("last_turn", "[on|during|in] (the|{possessor}) (last|previous) turn", lambda whose: (whose,))
phrase("told", "{told} {last_turn}", lambda told, whose: _last_turn(told, *whose))
for _category in ("deeds_told", "moves"):
    phrase(_category, f"{{{_category}}} {{last_turn}}", lambda told, whose: _last_turn(told, *whose), cost=3)
phrase("story", "{last_turn} [,] {story}", lambda whose, story: _last_turn(story, *whose))
phrase("timing", "the turn after [that]", _NEXT_TURN)
phrase(
    "told",
    "{told} [all] (this turn|in (one|the same) turn)",
    lambda told: told if any(isinstance(it, Play) for it in told) else None,
    cost=6,
)
phrase("timing", "(after|once|when) (the|this|that) turn (end|be over)", _TURN_ENDS, cost=-1)
phrase("timing", "(after|once|when) {possessor} turn (end|be over)", lambda whose: by(whose, _PASSING), cost=-1)
phrase("timing", "the turn after {story} [,]", lambda story: (*story, *_NEXT_TURN), cost=2)
phrase("juncture", "(a|some) (later|future|subsequent) turn", _NEXT_TURN)
phrase("timing", "later [on] in the game", _NEXT_TURN)
phrase(
    "timing", "[on] (turn|t) {number} [of (a|the) game]", lambda number: (OnTurn(number),) if number else None, cost=1
)
phrase("timing", f"{BEFORE} {{possessor}} draw [step|for [the] turn]", lambda whose: _at((Step.UPKEEP,), whose))
phrase("timing", f"{BEFORE} {{player}} draw for [the] turn", lambda who: _at((Step.UPKEEP,), who))
phrase("told", "(the|that|this) (effect|pump|buff|bonus) (wear off|wore off|end|expire)", (WornOff(),), cost=-1)
phrase("told", "{object} ['s effect] (wear off|wore off|expire)", lambda source: (WornOff(source),))
phrase("told", "{owner} effect end", lambda source: (WornOff(source),))
phrase("juncture", "{possessor} extra turn", lambda whose: (At(None, whose, later=True),))
phrase("juncture", "(the|that) extra turn", _TURN_ENDS)
phrase("move", "(cast no spells|do not cast (a spell|any spells|anything)|cast nothing)", _no_spells(DOER), cost=-1)
phrase(
    "told", "((nobody|no one|neither player) cast (a spell|any spells|anything)|no spells be cast)", _no_spells(None)
)
phrase("told", "it (become|turn|turn to|switch to|flip to) <day|night>", lambda time: (Do(None, Dawn(time)),))
phrase("timing", "[the] (next|following) {phase}", lambda steps: _at(steps, None, True), cost=1)
phrase("story", "{juncture} (,|:) {story}", lambda juncture, story: juncture + story, cost=4)
phrase(
    "juncture", "[the] end of {possessor} [<next>] turn", lambda whose, later: _at((Step.END,), whose, later), cost=1
)
phrase("timing", "end of {possessor} turn", lambda whose: _at((Step.END,), whose), cost=1)
phrase("timing", f"{AFTER} {{possessor}} [normal|regular] draw [step|for [the] turn]", lambda it: by(it, _DRAWING))
phrase("timing", f"{AFTER} {{possessor}} turn", lambda whose: by(whose, _PASSING), cost=1)
phrase("timing", "[later] (in|during) (the|that) same (main phase|phase|step)", (Afterwards(), Now()))
phrase("told", "(the game|play|the turn) (move|proceed|go|advance|progress) [on] to {juncture}", _reached)
phrase("told", "the turn (pass|go) to {player}", lambda who: (*_TURN_ENDS, At(None, who)))
phrase("juncture", "[the] (next|following|extra) turn 's {phase}", lambda steps: (*_TURN_ENDS, *_at(steps)))
phrase("juncture", "[the] {phase} of the (next|following|extra) turn", lambda steps: (*_TURN_ENDS, *_at(steps)))
phrase("juncture", "((this|that) turn 's {phase}|the {phase} of (this|that|the same) turn)", lambda a, b: _at(a or b))
phrase("story", "{timing} [,] {player} {moves}", _of_its_subject, cost=-1)
phrase("moves", f"{{moves}} {AND} {{move}} (on|during|in) <mine|theirs|his|hers>", _in_the_others_turn, cost=-8)
phrase("timing", f"{AFTER} {{juncture}}", _once_over, cost=3)
phrase("nth_step", "(second|extra|additional) upkeep [step]", InCombat(2, Step.UPKEEP))
phrase("nth_step", "(second|extra|additional) end step", InCombat(2, Step.END))
phrase("juncture", "(the|that|{possessor}) {nth_step} [of the turn]", lambda whose, it: (At(it.step, whose), it))
phrase("hand_limit", "([down] to|due to|because of|for) [the|my|their|his|her] [maximum|max] hand (size|limit)", True)
phrase("hand_limit", "down to (seven|7) [cards]", True)
phrase("move", "{move} {hand_limit}", lambda move, _: _in_cleanup(move), cost=-3)
phrase("move", "discard {hand_limit}", lambda _: _in_cleanup((Do(DOER, Discard(Some(CARD.that(*OWN_HAND)))),)), cost=-3)
phrase(
    "move",
    f"(take|have) ({_OWN}|a) turn (and do nothing [else]|without doing anything|uneventfully)",
    _PASSING,
    cost=-4,
)
phrase("move", "(take|have) a turn", _PASSING)
phrase("move", "(start|begin) a new turn", (At(None, DOER, later=True),))
phrase("told", "{possessor} turn (go by|pass by|come and go) [uneventfully]", lambda whose: by(whose, _PASSING))
phrase("told", "(a few|several|a couple [of]|some|many) turns (pass|go by)", _TURN_ENDS * 3 + _NEXT_TURN)
phrase(
    "told", "((a|one) [full|whole] (turn cycle|round) (pass|go by)|each player take a turn)", (FullCircle(),), cost=-3
)
phrase(
    "timing", "((a|one) [full|whole] (turn cycle|round) later|after a [full|whole] (turn cycle|round))", (FullCircle(),)
)
phrase("told", "(play|the turn) return to {player}", lambda who: (At(None, who, later=True),))
phrase("told", "(time pass|(play|the game) (continue|go on)) until {juncture}")
phrase(
    "moves", "wait (until|till) ({timing}|{juncture}) [and then|before|to] {move}", lambda a, b, move: (a or b) + move
)
