"""The last chance in a turn: "before the turn ends", "before my next upkeep"."""

from engine.model.steps import Step
from engine.scenario.developments import Deadline
from engine.scenario.language import phrase
from engine.scenario.wording.people import opponent
from engine.scenario.wording.timing import BEFORE

phrase("timing", f"{BEFORE} ({{possessor}}|the) turn (end|be over)", lambda whose: (Deadline(Step.END, whose),))
phrase("timing", f"{BEFORE} [the] end of [the] turn", (Deadline(Step.SECOND_MAIN, through=Step.END),))
phrase("timing", "by [the] end of [the] turn", (Deadline(Step.END),), cost=2)
phrase("timing", f"{BEFORE} {{player}} pass [the] turn", lambda who: (Deadline(Step.SECOND_MAIN, who),))
phrase(
    "timing",
    f"{BEFORE} {{possessor}} [next] (turn [begin|start]|untap step|upkeep [step])",
    lambda it: (Deadline(Step.END, opponent(it)),),
)
phrase("timing", f"{BEFORE} {{player}} untap", lambda who: (Deadline(Step.END, opponent(who)),))
phrase("timing", f"{BEFORE} [the] (cleanup|clean [-] up) [step]", (Deadline(Step.END, through=Step.END),))
