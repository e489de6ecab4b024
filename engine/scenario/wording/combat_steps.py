"""The moments of a combat: "before blocks", "after first-strike damage", "once attackers are declared"."""

from engine.model.steps import COMBAT, Step
from engine.scenario.developments import Deadline, InCombat, Passing, Past, Reached
from engine.scenario.language import phrase
from engine.scenario.statements import At, Before, Now
from engine.scenario.wording.timing import AFTER, BEFORE

_FIRST_STRIKE = "[the] first [-] strike [combat] [damage]"
_REGULAR = "[the] (regular|normal|second) [combat] [strike] damage"
_DEALT = "([have] be (dealt|assigned|done|applied|calculated)|happen|resolve|occur)"

phrase(
    "timing",
    f"{AFTER} (combat|the combat phase) [be (over|done)|[have] (end|finish|conclude)]",
    (At(Step.SECOND_MAIN),),
)
phrase("timing", "(post [-] combat|postcombat|following combat)", (At(Step.SECOND_MAIN),), cost=-1)
phrase(
    "timing",
    f"({BEFORE} [moving to|going to] (combat|the combat phase)|pre [-] combat|precombat)",
    (At(Step.FIRST_MAIN),),
)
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
phrase("timing", f"{BEFORE} [the|any] [combat] damage [{_DEALT}|step]", (Before(Step.FIRST_STRIKE),))
phrase("timing", f"{AFTER} {_FIRST_STRIKE} [{_DEALT}|step]", (At(Step.FIRST_STRIKE),))
phrase("timing", f"{BEFORE} {_REGULAR} [{_DEALT}|step]", (Before(Step.DAMAGE),))
phrase("timing", f"{AFTER} ([the] [combat] damage|{_REGULAR}) [{_DEALT}|step]", (Past(Step.DAMAGE),), cost=-1)
phrase("timing", f"{BEFORE} ({{possessor}}|the) [next] end step", lambda whose: (Deadline(Step.SECOND_MAIN, whose),))
phrase(
    "timing",
    f"({BEFORE}|by) ({{possessor}}|the) (second|postcombat|post [-] combat) main [phase]",
    lambda whose: (Deadline(Step.END_COMBAT, whose),),
)
phrase("timing", "(mid [-] combat|in the middle of combat)", (At(COMBAT[0], also=COMBAT[1:]),))
phrase(
    "timing",
    "before (it|they) (can|have a chance to|get to) (block|be declared as a blocker)",
    (Before(Step.BLOCKERS),),
)

phrase("timing", f"{BEFORE} {_FIRST_STRIKE} [{_DEALT}|step]", (Before(Step.FIRST_STRIKE),))
phrase(
    "timing",
    f"[in] between ({_FIRST_STRIKE} and ({_REGULAR}|regular|normal) [step]"
    "|the [two|first and [the] second] [combat] (damage steps|hits))",
    (At(Step.FIRST_STRIKE),),
)
phrase("phase", "first [-] strike [combat] [damage|hit] [step]", (Step.FIRST_STRIKE,))
phrase("phase", "(regular|normal|second) [combat] damage [step]", (Step.DAMAGE,))
phrase("phase", "(blocks|blockers|blocking|declare blocks) [step|phase]", (Step.BLOCKERS,), cost=2)
phrase("phase", "(attacks|attackers|declare attacks) [step]", (Step.ATTACKERS,), cost=2)
phrase("phase", "attack (phase|step)", COMBAT)
phrase("told", "(attackers|attacks) [have] be declared", (Reached(Step.ATTACKERS),))
phrase("told", "(blockers|blocks) [have] be declared", (Reached(Step.BLOCKERS),))
phrase("told", f"([the] combat damage|{_REGULAR}) {_DEALT}", (Reached(Step.DAMAGE),))
phrase("told", f"{_FIRST_STRIKE} {_DEALT}", (Reached(Step.FIRST_STRIKE),))
phrase("told", "we (go|move|proceed|get) [on] to [combat] damage", (Reached(Step.DAMAGE),))
phrase("told", "(combat|the combat phase) (end|be over|finish|resolve|be done)", (Reached(Step.SECOND_MAIN),))
phrase("timing", "[in|during] (that|this|the) same combat", (Now(),))
phrase("move", "have not [yet] (declared (blockers|blocks)|blocked) [yet]", (Before(Step.BLOCKERS),), cost=-3)
phrase("told", "(blockers|blocks) have not [yet] been declared [yet]", (Before(Step.BLOCKERS),))
phrase("timing", f"{BEFORE} {{player}} declare (blockers|blocks)", lambda _: (Before(Step.BLOCKERS),))
phrase("timing", f"{BEFORE} attacking", (At(Step.BEGIN_COMBAT),))
phrase("timing", f"{AFTER} (blocks|blockers) be (locked in|made|done|set)", (At(Step.BLOCKERS),))
phrase(
    "timing",
    "in response to [the|my|their|his|her] (attack|attackers [being declared])",
    (At(Step.ATTACKERS),),
    cost=-3,
)
phrase(
    "timing", "in response to [the|my|their|his|her] (block|blockers [being declared])", (At(Step.BLOCKERS),), cost=-3
)
phrase("timing", "in response to [the] combat damage", (Before(Step.FIRST_STRIKE),))
phrase("timing", "(during|at) [combat] damage", (At(Step.DAMAGE),))
phrase("nth_combat", "[the|my|their|that] {ordinal} combat [phase|step]", InCombat)
phrase("nth_combat", "[the|my|their|that] (extra|additional) combat [phase|step]", InCombat(2))
phrase("timing", "(in|during|on) {nth_combat}", lambda combat: (combat,), cost=-1)
phrase("move", "(go|move|proceed) to {nth_combat}", lambda combat: (combat,))
phrase("move", "declare (blockers|blocks)", (Reached(Step.BLOCKERS),), cost=2)
phrase("juncture", "(its|their) first [-] strike [combat] (damage|hit) [step]", (At(Step.FIRST_STRIKE),))
phrase("timing", f"{BEFORE} [the] end of combat [step]", (At(Step.DAMAGE),))
phrase("timing", f"{AFTER} the first combat [phase]", (Passing(Step.END_COMBAT),), cost=-1)
