"""Whatever can be told of a thing or a player, as an event or as a state, can be asked."""

from engine.grammar.amounts import cards_in
from engine.model.amounts import Extreme
from engine.model.conditions import Matches
from engine.model.effects.players import Monarch
from engine.model.events import Kind
from engine.model.filters import PLAYER, Among, AttachedTo, HasKeyword, Related
from engine.model.node import substitute, walk
from engine.model.references import DOER, Examined
from engine.model.terms import Condition, Ref, Test
from engine.scenario.deeds import as_events
from engine.scenario.descriptions import Damaged, PhasedOut, Transformed, Wearing
from engine.scenario.language import phrase
from engine.scenario.questions import Equals, Holds, HowMany, Opposite, Whether
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Do, Happens
from engine.scenario.wording.questions.inquiries import Inquiry
from engine.scenario.wording.questions.states import being

Told = tuple[Statement, ...]
_LOGGED_AS_TOLD = frozenset(Kind) - {Kind.CAST, Kind.PLAY, Kind.ACTIVATE, Kind.STATE}
_READABLE = (AttachedTo, Damaged, PhasedOut, Transformed, Wearing, Related, HasKeyword)


def _as_asked(statement: Statement) -> Question | None:
    if type(statement) is Happens and statement.pattern.kind in _LOGGED_AS_TOLD:
        return Whether(statement.pattern)
    return as_events(statement) if isinstance(statement, Do) else None


def _of_a_thing(deed: Told) -> Inquiry | None:
    """What the thing does itself must be its own work."""
    asked = _as_asked(deed[0]) if len(deed) == 1 else None
    return Inquiry(asked) if asked and DOER in walk(asked) else None


def _of_a_player(move: Told) -> Inquiry | None:
    asked = _as_asked(move[0]) if len(move) == 1 and isinstance(move[0], Happens) else None
    return Inquiry(asked, PLAYER) if asked else None


def _standing(tests: tuple[Test, ...]) -> Inquiry | None:
    return being(*tests) if tests and all(isinstance(test, _READABLE) for test in tests) else None


def _holding(who: Ref, number: int | None, zone: str) -> Question:
    cards = HowMany(cards_in(zone, who))
    return Opposite(Equals(cards, "0")) if not number else Equals(cards, str(number))


def _true_of_a_player(fact: Condition) -> Inquiry | None:
    """A comparison with other players examines each of them in turn, and not the one who is asked about."""
    is_plain = not any(isinstance(node, Extreme) for node in walk(fact))
    return Inquiry(Holds(substitute(fact, Examined(), DOER)), PLAYER) if is_plain else None


phrase("inquiry", "{deed_told}", _of_a_thing, cost=9)
phrase("inquiry", "{move}", _of_a_player, cost=9)
phrase("inquiry", "(have|keep|retain|gain|get) {marks}", _standing, cost=6)
phrase("plight", "{standing}", _standing, cost=6)
phrase(
    "inquiry",
    "(have|end up with|end with) {a_number} card [left] in [my|their|his|her] <hand|graveyard|library>",
    lambda number, zone: Inquiry(_holding(DOER, number, zone), PLAYER),
)
phrase("inquiry", "{player_fact}", _true_of_a_player, cost=9)
phrase("plight", "the monarch", Inquiry(Holds(Matches(DOER, PLAYER.that(Among(Monarch())))), PLAYER))
