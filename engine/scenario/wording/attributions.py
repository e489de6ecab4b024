"""States that are put down to a card: "a land due to Life and Limb", "that has flying from Jump"."""

from engine.grammar.references import IT
from engine.model.effects.tokens import Create
from engine.model.filters import ControlledBy, HasKeyword, HasType, Lacks, Quality
from engine.model.node import walk
from engine.model.references import DOER, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import Antecedent, Storied, Whose, card_in
from engine.scenario.facts import Designated, Owing
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent, takes_control, types_of
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, Use
from engine.scenario.wording.particulars import described
from engine.scenario.wording.people import opponent

Tests = tuple[Test, ...]
Causes = tuple[Use, ...]

_DUE_TO = "(due to|because of|thanks to|courtesy of|as a result of|on account of|by virtue of)"


def _causes(cause: Use | Ref) -> Causes | None:
    if isinstance(cause, Use):
        return (cause.but(who=None),)
    parts = cause.parts if isinstance(cause, Both) else (cause,)
    return tuple(Use(None, part) for part in parts) if all(map(text_in, parts)) else None


def _owing(tests: Tests, causes: Causes) -> Owing | None:
    is_plain = tests and not any(isinstance(test, Storied) for test in tests)
    return Owing(DOER, tests, causes) if is_plain else None


def _controlled(what: Ref, causes: Causes) -> tuple[Statement, ...] | None:
    """ "I control their Hill Giant thanks to Control Magic", which is then mine."""
    own = [cause.but(who=DOER, what=described(cause.what, (Whose(DOER),)) or cause.what) for cause in causes]
    if not isinstance(what, Some | Pronoun) or not takes_control(getattr(causes[0].what, "filter", Filter())):
        return None
    whose = () if any(isinstance(test, Whose) for test in what.filter.tests) else (Whose(opponent(DOER)),)
    return (Owing(what.but(filter=what.filter.that(*whose)), (ControlledBy(DOER),), tuple(own)),)


def _brought_to_life(causes: Causes) -> Owing | None:
    return _owing((HasType("creature"),), causes)


def _allowed_by(legends: Ref, cause: Ref) -> tuple[Statement, ...] | None:
    """ "Two Isamarus, thanks to Mirror Gallery"."""
    words, own = (getattr(it, "filter", Filter()) for it in (legends, cause))
    is_so = words.plural and "legendary" in types_of(words) and card_in(own) and is_permanent(own)
    if not is_so or any(isinstance(it, Create) for it in walk(text_in(cause))):
        return None
    return Has(DOER, legends, Zone.BATTLEFIELD), Has(DOER, cause, Zone.BATTLEFIELD)


def _crowned(cause: Ref) -> tuple[Statement, ...] | None:
    """A permanent that did so is taken to be there still."""
    words = getattr(cause, "filter", Filter())
    still_there = (Has(DOER, cause, Zone.BATTLEFIELD),) * is_permanent(words)
    return (*still_there, Designated(DOER, "monarch")) if card_in(words) else None


def _in_passing(state: Owing) -> Tests:
    """In "that flies due to its own ability", "its" is of the thing."""
    causes = tuple(it.but(what=Antecedent()) if it.what == IT else it for it in state.causes)
    return (Storied((state.but(what=Antecedent(), causes=causes),)),)


phrase("causes", "{objects}", _causes)
phrase("causes", "{ability_of}", _causes)
phrase("had_thanks_to", f"{{marks}} [,] ({_DUE_TO}|from|via|through|(granted|given) [to it] by) {{causes}}", _owing)
phrase("so_thanks_to", f"[already|still|also|now] {{standing}} [,] ({_DUE_TO}|via|through|from) {{causes}}", _owing)
phrase(
    "so_thanks_to",
    "[turned] (face down|face - down) (by|with) {causes}",
    lambda causes: _owing((Quality("face-down"),), causes),
)
phrase(
    "so_thanks_to",
    "{veil} (by|with|due to|because of|via|through|from) {causes}",
    lambda _, causes: _owing((Quality("face-down"),), causes),
)
phrase("state_owed", "[already|still|also|now] have [got|gotten|received|gained] {had_thanks_to}")
phrase("state_owed", "(be|have been|get|become) {so_thanks_to}")
phrase(
    "told", "{object} {state_owed}", lambda what, state: None if is_player(what) else (state.but(what=what),), cost=-2
)
phrase("particulars", "(that|which|who) {state_owed}", _in_passing, cost=1)
phrase("particulars", "with {had_thanks_to}", _in_passing, cost=1)
phrase("move", f"control {{object}} ({_DUE_TO}|via|through|with|using) {{causes}}", _controlled)
phrase("state_owed", "(be|have been|get) (given|granted) {marks} (by|with|via) {causes}", _owing, cost=-6)
phrase("state_owed", "(be|have been|get) (made|turned) [into] {standing} (by|with|via|using) {causes}", _owing)
phrase(
    "state_owed",
    f"[have] (lose|lost) {{keyword_name}} {_DUE_TO} {{causes}}",
    lambda name, causes: _owing((Lacks(HasKeyword(name)),), causes),
    cost=-4,
)
phrase("state_owed", "[have] had {marks} (put|placed) on it (by|with) {causes}", _owing)
phrase(
    "object",
    "{object} (, {so_thanks_to} [,]|‹ {so_thanks_to} ›)",
    lambda it, a, b: described(it, _in_passing(a or b)),
    cost=1,
)
phrase("move", f"be [the] monarch ({_DUE_TO}|from|via|through) {{object}}", _crowned)
phrase("animated_by", f"animated (by|with|{_DUE_TO}) {{causes}}", _brought_to_life)
phrase("so_thanks_to", "{animated_by}")
phrase("particulars", "{animated_by}", _in_passing)
phrase("belonging", f"{{objects}} [,] {_DUE_TO} {{object}}", _allowed_by)
phrase("new_trait", "(color|[creature] type) (be|have been) (changed|set) to {adjective}", lambda test: (test,))
phrase("new_trait", "[creature] type (be|have been) (changed|set) to {type}", lambda word: (HasType(word),))
phrase("new_trait", "[base] power and toughness (be|have been) (changed|set) to {standing}")
phrase(
    "particulars",
    f"whose {{new_trait}} (by|with|{_DUE_TO}) {{causes}}",
    lambda tests, causes: (state := _owing(tests, causes)) and _in_passing(state),
)
