"""Asking about a mechanic as about a card that has it: "does it stop undying?", "can I respond to an ETB trigger?"."""

from contextlib import suppress
from functools import partial

from engine.grammar.binding import bind
from engine.model.abilities import Keyword, Triggered
from engine.model.characteristics import Traits
from engine.model.filters import CREATURE, PLAYER, HasType, permanent
from engine.model.references import DOER, Some
from engine.model.terms import Filter, Ref
from engine.oracle.definitions import meaning, written
from engine.scenario.descriptions import Able, Does, From, Sized
from engine.scenario.language import phrase
from engine.scenario.meetings import Bears, Manner
from engine.scenario.prospects import Given
from engine.scenario.questions import Responds
from engine.scenario.scenario import Latest
from engine.scenario.statements import Activate, Play, Use
from engine.scenario.wording.actions import again
from engine.scenario.wording.questions.agency import AFFECTS, STOPS
from engine.scenario.wording.questions.inquiries import Inquiry

_ON_ENTERING = "When ~ enters, you gain 1 life."
_SAMPLES = {
    "(etb [trigger|ability|effect]|(enters|enter [-] the [-] battlefield) (trigger|ability|effect))": _ON_ENTERING,
    "(death|dies) (trigger|ability|effect)": "When ~ dies, you gain 1 life.",
    "attack trigger": "Whenever ~ attacks, you gain 1 life.",
}
_RESPONDED_TO = {
    "a ([etb] trigger|triggered ability|etb)": (Play, _ON_ENTERING),
    "a [activated] ability": (Activate, "{1}: You gain 1 life."),
}


def _having(text: str) -> Ref:
    return Some(CREATURE.that(Sized(2, 2), Able(tuple(map(bind, written(text))))))


def _with_a_keyword(name: str) -> Ref | None:
    """Only a keyword that triggers shows itself in what the creature is made to do."""
    with suppress(ValueError):
        keyword: Keyword = meaning("keyword", name)
        if keyword.abilities and all(isinstance(it, Triggered) for it in keyword.abilities):
            return Some(CREATURE.that(Sized(2, 2), Able((keyword,))))
    return None


def _like_the_token(token: Traits) -> Ref | None:
    """It is laid out as a card, so that it can be played."""
    is_plain = token.types >= {"artifact"} and "creature" not in token.types
    return Some(permanent("artifact").that(Able(token.abilities))) if is_plain else None


def _of_a_kind(noun: Filter, known_by: type) -> Ref | None:
    return Some(noun.but(plural=False)) if any(isinstance(test, known_by) for test in noun.tests) else None


def _bears(manner: Manner, sample: Ref) -> Inquiry:
    return Inquiry(Bears(DOER, sample, manner))


def _responds(sort: type[Use], text: str) -> Inquiry:
    source = _having(text)
    ability = Latest(Filter("ability", (From(again(source)),)))
    return Inquiry(Given((sort(None, source),), Responds(DOER, ability)), PLAYER)


for _words, _text in _SAMPLES.items():
    phrase("mechanic", f"[my|their|a] {_words}", partial(_having, _text))
phrase("mechanic", "{keyword_name} [trigger]", _with_a_keyword)
phrase("inquiry", f"{STOPS} {{mechanic}}", partial(_bears, "stops"), cost=5)
phrase("inquiry", f"{AFFECTS} {{mechanic}}", partial(_bears, "affects"), cost=5)
phrase("inquiry", "work (with|on) {mechanic}", partial(_bears, "works"), cost=5)

for _words, _how in _RESPONDED_TO.items():
    phrase("feat", f"(respond|react) to {_words}", partial(_responds, *_how), cost=-3)
phrase(
    "feat",
    "(respond|react) to (my|their|his|her|your) own spell",
    Inquiry(Given((Play(DOER, Some(Filter("spell", (HasType("instant"),)))),), Responds(DOER)), PLAYER),
    cost=-3,
)

phrase("mechanic", "{predefined_token} [token]", _like_the_token, cost=-2)
phrase("mechanic", "{nominal}", lambda noun: _of_a_kind(noun, Able))
phrase("any_such_spell", "{nominal}", lambda noun: _of_a_kind(noun, Does), cost=2)
