"""Asking about what is settled as a spell is cast: "can I change its mode?", "must I pay the additional cost?"."""

from engine.grammar.references import IT
from engine.model.filters import PLAYER
from engine.model.references import DOER
from engine.model.terms import Filter, Ref
from engine.scenario.announcements import NeedsSoMany, OwesMore, Revises
from engine.scenario.language import expecting, phrase
from engine.scenario.prospects import Given
from engine.scenario.resolvers.aims import is_a_copy
from engine.scenario.statements import Activate, Play
from engine.scenario.wording.actions import Told
from engine.scenario.wording.joining import recapped
from engine.scenario.wording.questions.inquiries import Inquiry
from engine.scenario.wording.questions.possibilities import seeking

_MUST = "(have to|need to|be (forced|required) to)"
_OTHER = "(a different|different|a new|new|another|other)"
_EXTRA = "(additional|extra) cost"


def _revises(aspect: str, spell: Ref | None) -> Inquiry | None:
    """New targets for a copy are for the effect that makes it to allow."""
    of_the_copy = spell is not None and is_a_copy(spell)
    return None if aspect == "target" and of_the_copy else Inquiry(Revises(aspect, of_the_copy), PLAYER)


def _pays_for_the_copy(spell: Ref) -> Inquiry | None:
    return Inquiry(Revises("cost", True), PLAYER) if is_a_copy(spell) else None


def _owes_more(spell: Ref | None) -> Inquiry | None:
    what = expecting(spell or IT, Filter("spell"))
    return _pays_for_the_copy(what) or Inquiry(OwesMore(what), PLAYER)


def _in_order_to(deed: Inquiry, play: Told) -> Inquiry | None:
    """It asks what must be done if the play is made."""
    must = seeking(deed, "no") if deed.sort == PLAYER else None
    if not must or len(play) > 1 or not isinstance(play[0], Play | Activate) or play[0].who != DOER:
        return None
    return must.but(question=Given(recapped(play), must.question))


phrase("announced", "(mode|choice of mode)", "mode")
phrase("announced", "[value (of|for)] x [value]", "x")
phrase("announced", "(division|distribution) [of [the] (damage|counters)]", "division")
phrase("announced", "number of targets", "number of targets")
phrase("revision", f"(choose|pick) {_OTHER} {{announced}}")
phrase("revision", "(change|increase|alter) [the|its] {announced}")
phrase(
    "revision",
    "((divide|distribute|assign) (it|the damage|the counters) differently|redistribute the damage)",
    "division",
)
phrase("revision", "(choose|add) (additional|more|extra|fewer) targets", "number of targets")
phrase("feat", "{revision} [(for|of|on|with) {object}]", _revises)
phrase("feat", "change {owner} {announced}", lambda it, aspect: _revises(aspect, it))
phrase(
    "feat",
    f"((choose|pick) {_OTHER}|change (the|its)) target [(for|of) {{card}}]",
    lambda _: _revises("target", None),
    cost=12,
)

phrase("inquiry", f"{_MUST} pay (the|its) {_EXTRA} [again] [(for|of|to cast) {{object}}]", _owes_more)
phrase("inquiry", f"{_MUST} pay {{owner}} {_EXTRA}", _owes_more)
phrase(
    "inquiry",
    f"{_MUST} (sacrifice|discard|pay|exile) (a|another) (card|creature|artifact|land) [again] for {{object}}",
    _pays_for_the_copy,
)
phrase("inquiry", f"{_MUST} {{inquiry}} [in order] to {{move}}", _in_order_to, cost=2)
phrase(
    "inquiry",
    f"{_MUST} (choose|pick|have) [exactly|all] {{number}} <target|mode>",
    lambda number, unit: Inquiry(NeedsSoMany(number, unit), PLAYER),
    cost=-2,
)
