"""Asking who gets to act first: "can they respond?", "can they kill it before I can activate it?"."""

from functools import partial

from engine.grammar.binding import bind
from engine.grammar.references import IT, THEY
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind
from engine.model.filters import PLAYER, permanent
from engine.model.references import DOER, YOU, Pronoun, Some, is_player
from engine.model.terms import Ability, Filter, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import written
from engine.scenario.descriptions import Able, card_in
from engine.scenario.language import expecting, phrase
from engine.scenario.likeness import types_of
from engine.scenario.prospects import BeforeItsChoice, BeforePriority, Given, Improvises
from engine.scenario.questions import Can, InTime, Preempts, Responds, Several, Whether
from engine.scenario.resolvers.aims import targeting, text_in
from engine.scenario.scenario import Question, Statement
from engine.scenario.statements import Activate, Do, InResponse, Play, Use
from engine.scenario.wording.joining import by, recapped
from engine.scenario.wording.questions.inquiries import PERMANENT, Inquiry, of

Told = tuple[Statement, ...]

_DECISIONS = (Kind.CAST, Kind.PLAY, Kind.ACTIVATE, Kind.ATTACK, Kind.BLOCK)
_CAN = "(can|could|be able to|get to|(have|get) (a|the) (chance|opportunity) to|have time to)"
_SUPPOSED = {
    "(kill|destroy|take out)": "Destroy target permanent.",
    "(exile|remove|get rid of|deal with)": "Exile target permanent.",
    "bounce": "Return target permanent to its owner's hand.",
}


def _first(feat: Inquiry | None, who: Ref, rivalry: Inquiry) -> Inquiry | None:
    rival = of(who, rivalry)
    if not feat or not isinstance(feat.question, Can) or feat.sort != PLAYER or not isinstance(rival, Can):
        return None
    return Inquiry(Preempts(feat.question, rival), PLAYER)


def _uncontested(feat: Inquiry, rival: Ref) -> Inquiry | None:
    return Inquiry(BeforePriority(feat.question, rival), PLAYER) if isinstance(feat.question, Can) else None


def _before_its_choice(feat: Inquiry | None, *_: object) -> Inquiry | None:
    tried = feat.question if feat and feat.sort == PLAYER else None
    return Inquiry(BeforeItsChoice(tried), PLAYER) if isinstance(tried, Can) else None


def _in_time(feat: Inquiry | None, what: Ref, fate: Inquiry) -> Inquiry | None:
    deadline = of(what, fate)
    if isinstance(deadline, Several) and deadline.joint == "any":
        deadline = deadline.questions[0]
    if not feat or not isinstance(feat.question, Can) or not isinstance(deadline, Whether) or deadline.number:
        return None
    return None if deadline.pattern.kind in _DECISIONS else feat.but(question=InTime(feat.question, deadline.pattern))


def _responds(what: Ref | None) -> Inquiry | None:
    return None if what and is_player(what) else Inquiry(Responds(DOER, what), PLAYER)


def _responds_to(story: Told) -> Inquiry | None:
    is_one_play = len(story) == 1 and isinstance(story[0], Use)
    return Inquiry(Given(recapped(story), Responds(DOER)), PLAYER) if is_one_play else None


def _in_reply(story: Told, removal: Told | None, moves: Told | None) -> Inquiry | None:
    if len(story) != 1 or not isinstance(story[0], Use):
        return None
    return Inquiry(Given(recapped(story), Can(DOER, (InResponse(), *(removal or moves or ())))), PLAYER)


def _tapping_for_mana() -> tuple[Ability, ...]:
    return tuple(map(bind, written("{T}: Add {C}.")))


def _too_quick(source: Ref) -> Inquiry:
    """Nothing can be done to a mana ability, by a player or by a card."""
    return Inquiry(Given((Activate(None, source, which="mana"),), Responds(YOU)), None)


def _aimed_too_late(card: Filter, source: Ref) -> Inquiry | None:
    return _too_quick(source) if targeting(text_in(card)).zone is Zone.STACK else None


def _too_late_for(card: Filter, source: Ref) -> Question | None:
    inquiry = _aimed_too_late(card, source)
    return inquiry.question if inquiry else None


def _removing(text: str, what: Ref) -> Told | None:
    return None if is_player(what) else (Improvises(DOER, text, expecting(what, PERMANENT)),)


def _trying(moves: Told) -> Inquiry:
    return Inquiry(Can(DOER, moves), PLAYER)


def _in_response(feat: Inquiry) -> Inquiry | None:
    tried = feat.question
    if not isinstance(tried, Can) or not isinstance(tried.attempt[0], Use | Do | Improvises):
        return None
    return feat.but(question=tried.but(attempt=(InResponse(), *tried.attempt)))


def _at_the_cost_of_it(move: Told) -> Inquiry | None:
    return (
        _trying(move) if len(move) == 1 and isinstance(move[0], Do) and isinstance(move[0].effect, Sacrifice) else None
    )


def _countering_a_land(what: Ref) -> Inquiry | None:
    is_a_land = isinstance(what, Some | Pronoun) and "land" in types_of(what.filter) and not card_in(what.filter)
    return Inquiry(Given((Play(None, what),), Responds(DOER)), PLAYER) if is_a_land else None


for _verbs, _text in _SUPPOSED.items():
    phrase("removing", f"{_verbs} {{object}}", partial(_removing, _text))
phrase("feat", "{removing} [,] {timing}", lambda move, timing: _trying(timing + move), cost=1)
phrase("feat", "(respond|react) (by|and) {removing}", lambda move: _trying((InResponse(), *move)))
phrase("race", "{removing}", _trying)
phrase("race", "{feat}", cost=1)

phrase("feat", f"{{race}} before {{subject}} {_CAN} {{feat}}", _first, cost=-3)
phrase(
    "entry_choice",
    "((choose|pick|name) (a|the|its) (color|[creature|card] type|card [name]|name|number)"
    "|copy (something|anything|a creature))",
    True,
)
phrase("feat", f"{{race}} before {{subject}} [{_CAN}] {{entry_choice}}", _before_its_choice, cost=-12)
phrase("feat", "{race} before {player} {moves}", lambda feat, who, moves: _first(feat, who, _trying(moves)), cost=9)
phrase("feat", "{race} before {subject} {inquiry}", _in_time)
phrase("feat", "(respond|react) [to (that|this|it)]", _responds(None), cost=-3)
phrase("feat", "(respond|react) to {object}", _responds)
phrase("feat", "(respond|react) to {gerund_story}", _responds_to)
phrase("feat", "(respond|react) (when|if) {story}", _responds_to, cost=2)
phrase("feat", "do (anything|something) in response", _responds(None))
phrase("mana_ability", "(a|the) mana ability", lambda: Some(permanent("land").that(Able(_tapping_for_mana()))))
phrase("mana_ability", "(a|the) {card} mana ability", Pronoun)
phrase("mana_ability", "{owner} mana ability")
phrase("feat", "(respond to|react to|counter) {mana_ability}", _too_quick, cost=-4)
phrase("feat", "{card_verb} {mana_ability}", _aimed_too_late, cost=-4)
phrase("feat", "{race} (first|beforehand)", _in_response, cost=-2)
phrase("race", "{move}", _at_the_cost_of_it)
phrase(
    "feat",
    f"{{race}} before {{player}} [{_CAN}] (activate|use) [anything|a ability]",
    lambda feat, who: _first(feat, who, _trying((Activate(DOER, expecting(IT, PERMANENT)),))),
)
phrase("polar", "be there anything [that] {player} can do in response", Responds)
phrase("feat", "counter {object}", _countering_a_land, cost=-2)
phrase(
    "polar",
    "(do|will) {player} (get|have|receive) priority before {stack_item} resolve",
    lambda who, it: Responds(who, *it),
)
phrase(
    "feat",
    "{race} before {player} (get|have|receive) priority",
    _uncontested,
    cost=-6,
)
phrase("their_play", "{player} {gerund_moves}", by)
phrase("their_play", "them {gerund_moves}", partial(by, THEY))
phrase("feat", "(respond|react) to {their_play}", _responds_to, cost=1)
phrase("feat", "(respond|react) to {their_play} by ({removing}|{gerund_moves})", _in_reply, cost=1)
phrase("polar", "(can|could|do) {card} (counter|stop|target) {mana_ability}", _too_late_for, cost=-6)
