"""Asking what has to be done. Something has to be done if there is no way of choosing that avoids it."""

from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.references import DOER, Pronoun, Some
from engine.model.terms import Filter, Ref
from engine.scenario.language import phrase
from engine.scenario.prospects import Given, Opts
from engine.scenario.questions import Can, HowOften, Opposite, Sought, Through, Whether
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import At, Attack, Block, Use, Wish
from engine.scenario.wording.questions.amounts import MANY
from engine.scenario.wording.questions.inquiries import DOES, Inquiry, of
from engine.scenario.wording.questions.possibilities import seeking

Told = tuple[Statement, ...]

_BOUND = "(forced|required|obliged|obligated|compelled) to"
_COSTS = (Kind.SACRIFICE, Kind.DISCARD, Kind.LOSE_LIFE, Kind.REVEAL)
_MUST_FIND = Inquiry(Sought(DOER, Opts(Wish("find", True, who=DOER)), "no"), PLAYER)
_FINDS_NOTHING = Can(DOER, (Wish("find", False, who=DOER),))
_CHOICES = ("pick", "target", "new target", "mode", "word", "host")


def _chooses(move: Told) -> Inquiry | None:
    is_a_choice = len(move) == 1 and isinstance(move[0], Wish) and move[0].topic in _CHOICES
    return Inquiry(Opts(move[0], forced=True), PLAYER) if is_a_choice and isinstance(move[0], Wish) else None


def _aims_at(what: Ref) -> Inquiry:
    """A permanent "targets" what its ability does."""
    aim = DOER if isinstance(what, Pronoun) and what.reflexive else what
    return Inquiry(Opts(Wish("target", aim, DOER), forced=True))


def declares(move: Told) -> Inquiry | None:
    match move:
        case (Attack(attackers=own, target=other),):
            pattern = Pattern(Kind.ATTACK, other=other)
        case (Block(blockers=Ref() as own, attacker=other),):
            pattern = Pattern(Kind.BLOCK, other=other)
        case _:
            return None
    return Inquiry(Whether(pattern.but(player=DOER, subject=None if own == UNSAID else own, lead="player")), PLAYER)


def _must(duty: Inquiry) -> Inquiry | None:
    return seeking(duty, "no")


def _is_of_a_source(duty: Inquiry) -> bool:
    """In "do they have to exile it?", they are more likely a player than some cards that would do the exiling."""
    return isinstance(duty.question, Through)


def _for_a_play(cost: Inquiry, moves: Told) -> Inquiry | None:
    asked = cost.question
    if not isinstance(asked, Whether) or asked.pattern.kind not in _COSTS or not isinstance(moves[-1], Use | Attack):
        return None
    return Inquiry(Sought(DOER, Given(moves, asked), "no"), PLAYER) if cost.sort == PLAYER else None


def _waits_to(feat: Inquiry) -> Inquiry | None:
    """A player has to wait for what can't be done this turn."""
    match feat.question:
        case Can(attempt=(Use() | Attack() as play,)) as tried:
            return feat.but(question=Opposite(tried.but(attempt=(At(None), play))))
    return None


def _how_many_must(noun: Filter, verb: str, other: Ref | None) -> Question:
    declared = Pattern(
        Kind.ATTACK if verb == "attack" else Kind.BLOCK, subject=Some(noun.but(plural=False)), other=other
    )
    return Sought(None, HowOften(declared, True), "least")


phrase("obligation", "{inquiry}", lambda it: None if _is_of_a_source(it) else _must(it))
phrase("obligation", "{inquiry}", lambda it: _must(it) if _is_of_a_source(it) else None, cost=5)
phrase("obligation", "{move}", lambda move: (it := _chooses(move)) and _must(it), cost=6)
phrase("obligation", "{move}", lambda move: (it := declares(move)) and _must(it), cost=8)
phrase("obligation", "find a {nominal}", lambda noun: _MUST_FIND if noun.tests else None, cost=-4)
phrase("obligation", "find (anything|something|a card)", Inquiry(Opposite(_FINDS_NOTHING), PLAYER), cost=-4)
phrase("obligation", "target {subject}", lambda what: _must(_aims_at(what)), cost=6)

phrase("inquiry", f"(have to|need to|be {_BOUND}) {{obligation}}")
phrase("plight", f"{_BOUND} {{obligation}}")
phrase("polar", "must {subject} {obligation}", of)
phrase(
    "polar",
    "be it (mandatory|required|necessary) (for {subject} to|that {subject}) {obligation}",
    lambda a, b, it: of(a or b, it),
)
phrase("claim", "{subject} must {obligation}", of, cost=2)
phrase(
    "question",
    f"{MANY} {{nominal}} (must|[{DOES}] (have|need) to|be {_BOUND}) <attack|block> [{{subject}}]",
    _how_many_must,
)
phrase("obligation", "{inquiry} [in order] to {moves}", _for_a_play, cost=4)
phrase("obligation", "wait (a turn|(until|till) [my|their|his|her|the] next turn) to {feat}", _waits_to, cost=4)
