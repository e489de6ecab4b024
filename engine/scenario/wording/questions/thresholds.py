"""Asking whether the condition of an ability word (207.2c) is met: "is revolt on?", "do I have delirium?"."""

from engine.model.filters import PLAYER
from engine.model.references import DOER, YOU
from engine.scenario.comparisons import WORDED_CONDITIONS, IsMet, StormCount
from engine.scenario.language import phrase
from engine.scenario.questions import Equals
from engine.scenario.wording.questions.amounts import WHAT_IS
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.inquiries import Inquiry

_ON = "(on|active|online|enabled|turned on|met|satisfied|live)"


phrase("condition_word", f"<{'|'.join(WORDED_CONDITIONS)}>")
phrase(
    "inquiry",
    f"(have|get|hit|reach|keep) {{condition_word}} [{_ON}]",
    lambda word: Inquiry(IsMet(word, DOER), PLAYER),
    cost=-2,
)
phrase("inquiry", "lose {condition_word}", lambda word: opposite(Inquiry(IsMet(word, DOER), PLAYER)), cost=-2)
phrase("polar", f"be {{condition_word}} [{{stress}}] {_ON}", lambda word, _: IsMet(word), cost=-2)
phrase(
    "upshot",
    "(turn on|enable|give me|get me|get me to) {condition_word}",
    lambda word: IsMet(word, YOU),
    cost=-2,
)
phrase("question", f"({WHAT_IS}|how high be) (the|my) storm [count] [at]", StormCount())
phrase("polar", "be (the|my) storm [count] [at] {number}", lambda number: Equals(StormCount(), str(number)))
