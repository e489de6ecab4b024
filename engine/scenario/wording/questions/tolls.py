"""Asking how much damage is dealt, taken or trampled over."""

from functools import partial

from engine.grammar.references import THEM, THEY
from engine.model.filters import ControlledBy
from engine.model.node import substitute
from engine.model.references import DOER, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.language import expecting, phrase
from engine.scenario.questions import Through
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.amounts import DOES_IT, MANY, WHAT_IS, at_its_extreme, counting_of
from engine.scenario.wording.questions.damage import damage
from engine.scenario.wording.questions.inquiries import DOES, OBJECT, PERMANENT


def total_dealt(sort: str | None, source: Ref | None, to: Ref | None) -> Question | None:
    """A player "deals" what that player's sources do."""
    if source and is_player(source):
        source, to = Some(OBJECT.that(ControlledBy(source))), THEY if to == THEM else to
    to = to and expecting(to, PERMANENT)
    asked = substitute(damage(None, sort, subject=to, lead="source").question, DOER, source)
    counted = counting_of(asked, False)
    return Through(source, to, counted) if counted and source and not isinstance(source, Some) else counted


_DAMAGE = f"{MANY} [<combat|noncombat|commander>] (damage|dmg)"
phrase("how_much", f"{_DAMAGE} {DOES_IT} (deal|do) [to {{subject}}]", lambda sort, it, _, to: total_dealt(sort, it, to))
phrase(
    "how_much",
    f"how much {DOES_IT} (deal|hit for|hit {{subject}} for|deal to {{subject}})",
    lambda it, _, a, b: total_dealt(None, it, a or b),
)
phrase(
    "how_much",
    f"{_DAMAGE} (be|will be|would be|get) (dealt|done) [to {{subject}}] [by {{object}}]",
    lambda sort, to, by: total_dealt(sort, by, to),
)
phrase(
    "how_much",
    f"{_DAMAGE} (be {{subject}}|{DOES} {{subject}} (be|get)) dealt",
    lambda sort, a, b: total_dealt(sort, None, a or b),
)
phrase(
    "how_much",
    f"{MANY} <combat|noncombat|commander> damage {DOES_IT} take",
    lambda sort, to, _: total_dealt(sort, None, to),
)
phrase(
    "how_much",
    f"[{MANY}|{WHAT_IS} the] [total] (damage|dmg) [be (that|it|this)] [(to|at) {{subject}}]",
    lambda to: total_dealt(None, None, to),
    cost=2,
)
phrase(
    "spill",
    "(trample over|trample through|go through|get through|carry over|spill over) [to {recipient}]",
    lambda to: total_dealt("combat", None, to or Some(Filter("player"))),
)
phrase("how_much", f"how much [trample|excess|of the|of its] [damage] [{DOES}] {{spill}}")
phrase(
    "how_much",
    f"how much [of the|of its] [damage] [{DOES}] (go to|hit) {{subject}}",
    partial(total_dealt, None, None),
    cost=1,
)
phrase("question", "how much [trample|excess] [damage] can {spill}", lambda spilt: at_its_extreme(None, spilt))
phrase(
    "question",
    f"{WHAT_IS} the <most|least> [damage] that can {{spill}}",
    lambda aim, sum: at_its_extreme(None, sum, aim),
)
phrase(
    "question",
    "how much damage (can|could) {player} deal [to {subject}] [with {object}]",
    lambda who, to, means: at_its_extreme(who, total_dealt(None, means or who, to)),
)
phrase(
    "how_much",
    f"what {DOES_IT} (deal [to {{subject}}]|(hit|swing) [{{subject}}] for)",
    lambda it, _, a, b: total_dealt(None, it, a or b),
)
