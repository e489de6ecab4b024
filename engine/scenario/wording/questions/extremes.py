"""Asking for the most or the least that something can come to."""

from engine.scenario.language import phrase
from engine.scenario.wording.questions.amounts import WHAT_IS, at_its_extreme, total_for, total_made
from engine.scenario.wording.questions.gains import DRAWS, GAINS
from engine.scenario.wording.questions.tolls import total_dealt

phrase("extreme", f"{WHAT_IS} the (most|max|maximum|greatest|highest|largest) [possible] [amount of|number of]", "most")
phrase("extreme", f"{WHAT_IS} the (least|min|minimum|fewest|lowest|smallest) [possible] [amount of|number of]", "least")
phrase(
    "question",
    "{extreme} damage [that] can be dealt [to {subject}]",
    lambda aim, to: at_its_extreme(None, total_dealt(None, None, to), aim),
)
phrase(
    "question",
    "{extreme} [damage] [that] {player} can deal [to {subject}]",
    lambda aim, who, to: at_its_extreme(who, total_dealt(None, who, to), aim),
)
phrase(
    "question",
    "{extreme} card [that] {player} can draw",
    lambda aim, who: at_its_extreme(who, total_for(DRAWS, who), aim),
)
phrase(
    "question",
    "{extreme} life [that] {player} can gain",
    lambda aim, who: at_its_extreme(who, total_for(GAINS, who), aim),
)
phrase(
    "question",
    "{extreme} {nominal} [that] {player} can (get|make|create)",
    lambda aim, noun, who: at_its_extreme(who, total_made(noun, who), aim),
)
phrase(
    "question",
    "{extreme} damage [that] {subject} (can|could) (take|be dealt)",
    lambda aim, to: at_its_extreme(None, total_dealt(None, None, to), aim),
)
