"""The many frames in which it is asked whether something can be done: "is there a way to", "is it illegal to"."""

from functools import partial

from engine.grammar.references import THEM, THEY
from engine.model.events import Pattern
from engine.model.filters import PLAYER
from engine.model.node import substitute, walk
from engine.model.references import DOER, YOU
from engine.model.terms import Ref
from engine.scenario.descriptions import Whose
from engine.scenario.language import phrase
from engine.scenario.modal_idioms import SOMEONE
from engine.scenario.prospects import Achieves
from engine.scenario.questions import Can, Legal, Opposite, Through
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Do, Play, Use
from engine.scenario.wording.questions.events import opposite
from engine.scenario.wording.questions.inquiries import Inquiry, of
from engine.scenario.wording.questions.possibilities import attempt, seeking

Told = tuple[Statement, ...]

ABLE = "(able|allowed|permitted|free|entitled) to"
_UNABLE = "(unable to|(prohibited|prevented|forbidden|barred|stopped|kept|restricted) from|forbidden to)"
_OPENING = "[legal|possible] (way|time|point|moment|window|chance|opportunity)"
_LEAVE = "[a|any|the] [legal] (chance|opportunity|option|ability|right|way|window|time)"
_A_PLAY = "a (legal|valid) (play|move|action|block|attack|target|choice|declaration|assignment)"
_LEGAL = f"(possible|legal|allowed|permitted|ok|okay|fine|a option|{_A_PLAY})"
_SO = "[do (that|this|so|it)]"


def able(subject: Ref, feat: Inquiry) -> Question | None:
    """In "can they destroy it?", they are a player, and not some cards that would do the destroying."""
    nodes = list(walk(feat.question))
    is_of_a_source = any(isinstance(it, Through | Pattern) and it.source == DOER for it in nodes)
    is_of_a_source |= any(type(it) is Use and it.what == DOER and bool(it.said("effect")) for it in nodes)
    return None if subject == THEM and is_of_a_source else of(subject, feat)


def unable(subject: Ref, feat: Inquiry) -> Question | None:
    question = able(subject, feat)
    return question and Opposite(question)


def _by_anyone(feat: Inquiry) -> Question | None:
    """Whoever has the card makes the play. A choice, or a deed, is asked of the player who would make it."""
    is_a_play = isinstance(feat.question, Can | Achieves) and feat.sort == PLAYER
    if not is_a_play or any(isinstance(it, Do | Pattern) and DOER in walk(it) for it in walk(feat.question)):
        return None
    for action in [it for it in walk(feat.question) if isinstance(it, Whose) and it.who == DOER]:
        feat = substitute(feat, action, Whose(THEY))
    return substitute(feat.question, DOER, None)


def _as_a_play(moves: Told, who: Ref | None) -> Question | None:
    feat = attempt(moves)
    return (of(who, feat) if who else _by_anyone(feat)) if feat else None


def _by_an_ability(use: Use, feat: Inquiry) -> Question | None:
    """What an ability can do is what can be done by using it."""
    tried = feat.question
    uses = [it for it in tried.attempt if type(it) is Use and it.what == DOER] if isinstance(tried, Can) else []
    if len(uses) != 1 or not use.which or feat.sort == PLAYER:
        return None
    asked = substitute(tried, uses[0], use.but(who=uses[0].who, wishes=uses[0].wishes))
    return substitute(asked, DOER, use.what)


def _denying(feat: Inquiry) -> Inquiry | None:
    return opposite(feat) if isinstance(feat.question, Can) else None


phrase("for_whom", "for {subject}")
phrase("for_whom", "for them", THEY)

phrase("polar", "(can|could|may) [not] {subject} {feat}", able)
phrase("polar", f"can {SOMEONE} {{feat}}", _by_anyone)
phrase("polar", "(can|could) {ability_of} {feat}", _by_an_ability, cost=-3)
phrase("polar", f"be [not] {{subject}} [{{stress}}] {ABLE} {{feat}}", lambda it, _, feat: able(it, feat))
phrase("polar", "do the rules (allow|permit|let) {subject} [to] {feat}", able)
phrase("polar", f"(be it [still]|(will|would) it [still] be) {_LEGAL} {{for_whom}} to {{feat}}", able)
phrase("polar", f"(be it [still]|(will|would) it [still] be) {_LEGAL} to {{feat}}", partial(of, YOU))
phrase("polar", "be it (illegal|impossible) {for_whom} to {feat}", unable)
phrase("polar", f"be there (a|any) {_OPENING} {{for_whom}} to {{feat}}", able)
phrase("polar", f"be there (a|any) {_OPENING} [that|where|when|at which|in which] {{subject}} can {{feat}}", able)
phrase("polar", "be there (a|any) [legal] way to {feat}", partial(of, YOU))
phrase("polar", f"be {{gerund_moves}} [still] {_LEGAL} [for {{player}}]", _as_a_play)
phrase("claim", "{subject} can {feat}", of)
phrase("claim", "{subject} can not {feat}", unable)

phrase("inquiry", f"(be {ABLE}|(have|get) {_LEAVE} (to|of)) {{feat}}")
phrase("inquiry", "get to {inquiry}", seeking)
phrase("inquiry", "get to {feat}", cost=8)
phrase("plight", f"{_UNABLE} {{feat}}", _denying, cost=-6)
phrase("plight", "(castable|playable)", Inquiry(Can(None, (Play(None, DOER),))))

phrase("polar", f"(can|could|may) {{player}} [still|even|really|actually] {_SO}", lambda _: Legal())
phrase("polar", f"(be {{player}}|(will|would) {{player}} be) (allowed|able|permitted) [to {_SO}]", lambda *_: Legal())
phrase("polar", f"be (that|this|it) [even|still|actually] (legal|allowed|permitted|possible|{_A_PLAY})", Legal())
phrase("polar", "be (that|this|the) (play|block|attack|action|assignment) (legal|allowed)", Legal())
phrase("claim", "(that|this) be (legal|allowed)", Legal())
phrase("claim", "(that|this) be (illegal|not legal|not allowed)", Opposite(Legal()))
