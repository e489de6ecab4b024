"""Asking who gets to act first: "can they respond?", "can they kill it before I can activate it?"."""

from engine.model.events import Kind
from engine.model.filters import PLAYER
from engine.model.references import DOER, is_player
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.questions import Can, InTime, Preempts, Responds, Whether
from engine.scenario.scenario import Statement
from engine.scenario.wording.joining import by
from engine.scenario.wording.questions.inquiries import Inquiry, of

_FATES = (Kind.MOVE, Kind.DESTROY, Kind.SACRIFICE, Kind.LOSE)
_CAN = "(can|could|be able to|get to|(have|get) (a|the) (chance|opportunity) to)"


def _first(feat: Inquiry, rival: Ref, moves: tuple[Statement, ...]) -> Inquiry | None:
    if not isinstance(feat.question, Can) or feat.sort != PLAYER:
        return None
    return Inquiry(Preempts(feat.question, Can(rival, by(rival, moves))), PLAYER)


def _in_time(feat: Inquiry, what: Ref, fate: Inquiry) -> Inquiry | None:
    deadline = of(what, fate)
    if not isinstance(feat.question, Can) or not isinstance(deadline, Whether) or deadline.pattern.kind not in _FATES:
        return None
    return feat.but(question=InTime(feat.question, deadline.pattern))


def _responds(what: Ref | None) -> Inquiry | None:
    return None if what and is_player(what) else Inquiry(Responds(DOER, what), PLAYER)


phrase("feat", f"{{feat}} before {{player}} {_CAN} {{moves}}", _first, cost=-2)
phrase("feat", "(respond|react) [to (that|this|it)]", _responds(None), cost=-3)
phrase("feat", "(respond|react) to {object}", _responds)
phrase("feat", "do (anything|something) in response", _responds(None))
phrase("feat", "{feat} before {subject} {inquiry}", _in_time, cost=1)
