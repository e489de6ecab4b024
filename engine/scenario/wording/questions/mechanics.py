"""Asking about a mechanic as about a card that has it: "does it stop undying?", "can I respond to an ETB trigger?"."""

from contextlib import suppress
from functools import partial

from engine.grammar.binding import bind
from engine.model.abilities import Keyword, Triggered
from engine.model.characteristics import Traits
from engine.model.events import Kind, Pattern
from engine.model.filters import CREATURE, PLAYER, HasType, permanent
from engine.model.references import DOER, Some
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import instructions, meaning, written
from engine.scenario.descriptions import Able, Bearing, Does, From, Sized
from engine.scenario.language import phrase
from engine.scenario.meetings import Bears, Manner
from engine.scenario.prospects import Given, InGeneral
from engine.scenario.questions import Responds, Sought, Whether
from engine.scenario.scenario import Latest
from engine.scenario.statements import Activate, Do, Has, Play, Use
from engine.scenario.wording.actions import again
from engine.scenario.wording.questions.agency import AFFECTS, STOPS
from engine.scenario.wording.questions.inquiries import Inquiry

_ON_ENTERING = "When ~ enters, you gain 1 life."
_SAMPLES = {
    "(etb [trigger|ability|effect]|(enters|enter [-] the [-] battlefield) (trigger|ability|effect))": _ON_ENTERING,
    "(death|dies) (trigger|ability|effect)": "When ~ dies, you gain 1 life.",
    "attack trigger": "Whenever ~ attacks, you gain 1 life.",
}
_BEARERS = {"loyalty": "planeswalker", "defense": "battle"}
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


def _proliferates(kind: str, bearer: Ref | None = None) -> Inquiry | None:
    """It is tried on something that has one such counter."""
    sort = permanent(_BEARERS.get(kind, "creature"))
    is_of_its_sort = bearer is None or isinstance(bearer, Some) and bearer.filter == sort
    if not is_of_its_sort or kind not in (*_BEARERS, "shield", "+1/+1", "stun"):
        return None
    thing = Some(sort.that(Bearing(kind, 1)))
    story = (Has(DOER, thing, Zone.BATTLEFIELD), Do(DOER, instructions("Proliferate.")))
    gets_one = Whether(Pattern(Kind.ADD_COUNTERS, subject=again(thing), detail=kind))
    return Inquiry(InGeneral(Given(story, Sought(DOER, gets_one))), PLAYER)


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
phrase("feat", "proliferate [a] {counter}", _proliferates, cost=-2)
phrase("feat", "proliferate {owner} ({counter}|<loyalty|defense>)", lambda it, a, b: _proliferates(a or b, it), cost=-2)
