"""What is told with its cause left vague: "an effect destroys it", "it dies due to lethal damage"."""

from engine.model.citation import Citation
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import ACTOR, DOER, Pronoun
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.scenario.comparisons import UnderRule
from engine.scenario.developments import Inflicted, Lethal, Reaches, Recalled
from engine.scenario.language import phrase
from engine.scenario.questions import Whether
from engine.scenario.scenario import Question
from engine.scenario.statements import Do, Happens
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.observations import about
from engine.scenario.wording.joining import by, of_a_mere_effect

_CAUSABLE = (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE, Kind.DISCARD, Kind.TAP, Kind.UNTAP, Kind.TRANSFORM)


def _as_an_event(claim: Question) -> Told | None:
    """What could be asked of one named thing can be told of it too, and is then brought about if need be."""
    if not isinstance(claim, Whether) or claim != Whether(pattern := claim.pattern) or pattern.kind not in _CAUSABLE:
        return None
    if not isinstance(what := pattern.subject, Pronoun) or pattern.within or pattern.tags or pattern.without:
        return None
    if isinstance(pattern.provided, UnderRule):
        return _under(pattern.provided.rules, what, pattern.but(provided=None))
    return None if pattern.provided or pattern.source else (Happens(pattern),)


def _under(rules: tuple[Citation, ...], what: Ref, fate: Pattern) -> Told | None:
    """The state that the rule looks for comes first."""
    if not rules:
        return (Happens(fate),)
    if rules == (Rule.ZERO_TOUGHNESS,):
        return (Reaches(what, 0, "toughness"), Recalled(fate))
    return (Lethal(Pattern(Kind.DAMAGE, subject=what)), Recalled(fate)) if rules[0] == Rule.LETHAL_DAMAGE else None


def _by_nothing_named(move: Told) -> Told | None:
    is_of_things = not any(it in (DOER, ACTOR) for deed in move for it in walk(getattr(deed, "effect", ())))
    deeds = tuple(it.but(who=None) if isinstance(it, Do | Inflicted) and it.who == DOER else it for it in move)
    return of_a_mere_effect(deeds) if is_of_things and DOER not in walk(deeds) else None


def _in_one_event(told: Told) -> Told | None:
    return of_a_mere_effect(told) if len(told) == 1 else None


phrase("told", "{claim}", _as_an_event, cost=24)
phrase("some_cause", "(something|(a|some|another) [other] (effect|spell or ability))", True)
phrase("told", "{some_cause} {move}", lambda _, move: _by_nothing_named(move), cost=-4)
phrase(
    "told",
    "{some_cause} (cause|make|force|instruct|tell) {player} [to] {move}",
    lambda _, who, move: of_a_mere_effect(by(who, move)),
)
phrase(
    "told",
    "{some_cause} (cause|make|force) {objects} [to] {deed_told}",
    lambda _, what, deed: (told := about(what, deed)) and of_a_mere_effect(told),
)
phrase("told", "{told} (by|due to|because of|from) {some_cause}", lambda told, _: of_a_mere_effect(told), cost=-2)
phrase("told", "{told} (by|in|from|as part of) (the same|a single|one) (effect|event|source)", _in_one_event)
phrase("move", "{move} from (a single|one) source", _in_one_event)
phrase("move", "be (instructed|told) to {move}", of_a_mere_effect)
