"""Asking whether something happens by a state-based action: "die to the legend rule"."""

from engine.grammar.happenings import provided
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.scenario.comparisons import (
    UnderRule,
)
from engine.scenario.language import phrase
from engine.scenario.questions import (
    LegendRule,
    Whether,
)
from engine.scenario.wording.questions.inquiries import PERMANENT, Inquiry


def _as_state_based(inquiry: Inquiry, rule: UnderRule) -> Inquiry | None:
    asked = inquiry.question
    if not isinstance(asked, Whether) or asked.pattern.kind not in (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE, Kind.LOSE):
        return None
    is_of_life = asked.pattern.kind is Kind.LOSE and Rule.LETHAL_DAMAGE in rule.rules
    return None if is_of_life else inquiry.but(question=asked.but(pattern=provided(asked.pattern, rule)))


phrase("state_based", "([a] state [-] based (action|effect)|[a] sba)", UnderRule())
phrase("state_based", "(lethal damage|the damage|damage)", UnderRule((Rule.LETHAL_DAMAGE, Rule.DEATHTOUCH_DAMAGE)))
phrase("state_based", "[having] (0|zero|no) toughness", UnderRule((Rule.ZERO_TOUGHNESS,)))
phrase("state_based", "[having] (0|zero|no) loyalty", UnderRule((Rule.ZERO_LOYALTY,)))
phrase("state_based", "the (legend|legendary) rule", UnderRule((Rule.LEGEND_RULE,)))
phrase("state_based", "(poison [counters]|infect)", UnderRule((Rule.POISONED,)))
phrase("state_based", "commander damage", UnderRule((Rule.COMMANDER_DAMAGE,)))
phrase("state_based", "(decking|drawing from a empty library)", UnderRule((Rule.DREW_FROM_NOTHING,)))
for _category in ("inquiry", "plight"):
    phrase(
        _category,
        f"{{{_category}}} (to|from|by|as|for|due to|because of|under) {{state_based}}",
        _as_state_based,
        cost=1,
    )
phrase("plight", "(affected by|subject to) the (legend|legendary) rule", Inquiry(LegendRule(), PERMANENT), cost=-1)
phrase("state_based", "(having|being at) (0|zero|no) [or less] life", UnderRule((Rule.NO_LIFE,)))
phrase(
    "polar",
    "(do|will|would) {state_based} {upshot}",
    lambda rule, upshot: (it := _as_state_based(Inquiry(upshot), rule)) and it.question,
    cost=4,
)
