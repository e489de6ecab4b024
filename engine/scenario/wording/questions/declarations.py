"""Asking whether, and with how many creatures, an attack or a block can be made."""

from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER
from engine.model.references import DOER
from engine.model.terms import Filter, Ref
from engine.scenario.developments import Later, SoleAttack, SoleBlock
from engine.scenario.language import expecting, phrase
from engine.scenario.prospects import MostDeclared, Musters
from engine.scenario.questions import Can, Opposite, Sought, Whether
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Attack, Block, Wish
from engine.scenario.wording.questions.amounts import MANY
from engine.scenario.wording.questions.inquiries import Inquiry
from engine.scenario.wording.questions.obligations import declares
from engine.scenario.wording.questions.possibilities import attempt

Told = tuple[Statement, ...]


_REFRAINS = "(choose not to|choose to not|decline to|refuse to|avoid|skip)"


def _of_creature(*attempt: Statement) -> Inquiry:
    return Inquiry(Can(None, attempt), CREATURE)


def _declared(verb: str, own: Ref, other: Ref | None, who: Ref | None = None) -> Attack | Block:
    return Attack(who, own, other) if verb == "attack" else Block(who, own, other and expecting(other, CREATURE))


def _by_any_of(group: Filter, verb: str, other: Ref | None, who: Ref | None = None) -> Can:
    return Can(who, (Musters(who, _declared(verb, UNSAID, other, who), group.but(plural=False)),))


def _how_many_with(noun: Filter, who: Ref, verb: str, other: Ref | None) -> Question:
    return MostDeclared(_by_any_of(noun, verb, other, who))


def _how_many_blocked(blocker: Ref) -> Question:
    return MostDeclared(Can(None, (Musters(None, Block(None, expecting(blocker, CREATURE)), CREATURE),)))


def _holds_back(move: Told) -> Inquiry | None:
    """A player may leave undone what is not required."""
    must = declares(move)
    return must and Inquiry(Opposite(Sought(DOER, must.question, "no")), PLAYER)


def _stays_out(verb: str, other: Ref | None) -> Inquiry:
    declared = Pattern(Kind.ATTACK if verb == "attack" else Kind.BLOCK, subject=DOER, other=other)
    return Inquiry(Opposite(Sought(None, Whether(declared), "no")), CREATURE)


phrase("feat", "(attack|swing) [{subject}]", lambda whom: _of_creature(Attack(None, DOER, whom)), cost=-1)
phrase("feat", "(attack|swing) (again|a second time)", _of_creature(Later(), Attack(None, DOER)), cost=-2)
phrase("feat", "block [{object}]", lambda it: _of_creature(_declared("block", DOER, it)), cost=-1)
phrase(
    "feat",
    "<attack|block> (alone|by itself|on its own)",
    lambda verb: _of_creature((SoleAttack if verb == "attack" else SoleBlock)(None, DOER)),
    cost=-1,
)
phrase("feat", "be blocked by {objects}", lambda blockers: _of_creature(Block(None, blockers, DOER)), cost=-1)
phrase("feat", "be blocked", _of_creature(Block(None, UNSAID, DOER)), cost=-1)
phrase("feat", "be attacked [by {objects}]", lambda it: Inquiry(Can(None, (Attack(None, it or UNSAID, DOER),)), None))
phrase("plight", "a (legal|valid) blocker [for {object}]", lambda it: _of_creature(_declared("block", DOER, it)))
phrase("plight", "a (legal|valid) attacker", _of_creature(Attack(None, DOER)))
phrase("polar", "(can|could) (any|either) {among} <attack|block> [{subject}]", _by_any_of)

phrase("feat", f"({_REFRAINS}|not) {{move}}", _holds_back, cost=-2)
phrase("feat", f"{_REFRAINS} <attack|block> [{{subject}}]", _stays_out, cost=-3)
phrase("feat", "stay (home|back)", _stays_out("attack", None))
phrase("feat", "declare no attackers", _holds_back((Attack(DOER, UNSAID),)), cost=-2)
phrase("feat", "declare no (blockers|blocks)", _holds_back((Block(DOER, UNSAID),)), cost=-4)
phrase("feat", "(leave|let) {object} [go] unblocked", lambda it: _holds_back((Block(DOER, UNSAID, it),)), cost=-6)

phrase(
    "question",
    f"{MANY} {{nominal}} (can|could) {{player}} <attack|block> [{{subject}}] with",
    _how_many_with,
    cost=-6,
)
phrase(
    "question",
    f"{MANY} {{nominal}} (can|could) <attack|block> [{{subject}}]",
    lambda noun, verb, other: MostDeclared(_by_any_of(noun, verb, other)),
    cost=-6,
)
phrase("question", f"{MANY} (creatures|attackers|of them) (can|could) {{object}} block", _how_many_blocked, cost=-6)
phrase("entering_combat", "(enter [the battlefield]|come in|be created) [tapped and] attacking {subject} [instead]")
phrase("polar", "(can|could) {object} {entering_combat}", lambda _, aim: Can(None, (Wish("untargeted", aim),)), cost=-6)
phrase(
    "feat",
    "(have|make) {object} {entering_combat}",
    lambda _, aim: attempt((Wish("untargeted", aim, who=DOER),)),
    cost=-6,
)
