"""Asking what can be done with a sort of thing "the turn I play it"."""

from engine.model.abilities import Activated
from engine.model.effects.permanents import Tap
from engine.model.effects.zones import Sacrifice
from engine.model.filters import HasType
from engine.model.node import Node, substitute, walk
from engine.model.references import DOER, THIS, YOU, Pronoun, Some
from engine.model.replacements import Replacement
from engine.model.terms import Ref
from engine.oracle.predefined_tokens import predefined
from engine.scenario.descriptions import Fresh, Whose, card_in
from engine.scenario.language import phrase
from engine.scenario.prospects import Given, InGeneral
from engine.scenario.questions import Can
from engine.scenario.resolvers.aims import text_in
from engine.scenario.resolvers.combat import UNSAID
from engine.scenario.scenario import Question
from engine.scenario.statements import Activate, At, Attack, Block, Play, Use
from engine.scenario.wording.actions import again
from engine.scenario.wording.actions.combat import is_attackable
from engine.scenario.wording.questions.inquiries import Inquiry, of
from engine.scenario.wording.questions.possibilities import attempt

_WAYS = (Activate, Attack, Block, Use)
_ARRIVES = (
    "((i|you) (cast|play|make|create) it|(i|you) flash it in|it (be (cast|played|made|created)|come (in|down|out)"
    "|come into play|enter [the battlefield]))"
)


def _while_new(subject: Ref, feat: Inquiry) -> Question | None:
    """ "It" is the one thing that is used. A Vehicle is left out, as its crew would be in question too."""
    tried = of(subject, feat)
    if not isinstance(tried, Can) or len(tried.attempt) != 1 or type(move := tried.attempt[0]) not in _WAYS:
        return None
    if isinstance(move, Attack) and move.attackers == UNSAID:
        return _attacked_while_new(move.target, tried) if move.target else None
    things = [it for it in walk(move) if isinstance(it, Some)]
    used = move.attackers if isinstance(move, Attack) else move.blockers if isinstance(move, Block) else None
    if not things or things != [move.what if isinstance(move, Use) else used] or HasType("vehicle") in walk(move):
        return None
    thing = things[0]
    if card_in(thing.filter) or any(isinstance(it, Replacement) for it in walk(thing)):
        played = (Play(YOU, thing), At(None))
        return None if isinstance(move, Block) else Given(played, substitute(tried, thing, again(thing)))
    return InGeneral(substitute(tried, thing, thing.but(filter=thing.filter.that(Fresh(), Whose(YOU)))))


def _attacked_while_new(target: Ref, tried: Can) -> Question | None:
    is_a_card = isinstance(target, Some | Pronoun) and is_attackable(target) and card_in(target.filter)
    return Given((Play(YOU, target), At(None)), substitute(tried, target, again(target))) if is_a_card else None


def _by_its_cost(verb: str, what: Ref) -> Inquiry | None:
    """To tap or sacrifice a thing, with nothing else said, is to use it, if that is what all its abilities cost."""
    costs = [it.cost for it in walk(text_in(what) or _text_of_a_token(what)) if isinstance(it, Activated)]
    part = Tap if verb == "tap" else Sacrifice
    is_so = costs and all(any(isinstance(it, part) and it.what == THIS for it in walk(cost)) for cost in costs)
    return attempt((Activate(DOER, what),)) if is_so else None


def _text_of_a_token(what: Ref) -> tuple[Node, ...]:
    names = [it.word for it in walk(what) if isinstance(it, HasType)]
    return tuple(it for name in names if (token := predefined(name)) for it in token.abilities)


def _paid_while_new(who: Ref, verb: str, what: Ref) -> Question | None:
    what = Some(what.filter) if isinstance(what, Pronoun) and card_in(what.filter) else what
    feat = _by_its_cost(verb, what)
    return _while_new(who, feat) if feat else None


phrase(
    "polar",
    f"(can|could|may) {{player}} <tap|sacrifice|sac|crack> {{object}} [on|in] the [same] turn [that] {_ARRIVES}",
    _paid_while_new,
    cost=-8,
)
phrase("polar", f"(can|could|may) {{subject}} {{feat}} [on|in] the [same] turn [that] {_ARRIVES}", _while_new, cost=-8)
