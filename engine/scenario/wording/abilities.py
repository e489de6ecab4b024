"""One ability among several, as a thing that can be spoken of: "its second ability", "the ward trigger"."""

from engine.model.events import ENTERS, LEAVES, Kind, Pattern
from engine.model.references import Pronoun
from engine.model.steps import Step
from engine.model.terms import Filter, Ref, Test
from engine.scenario.descriptions import Chapter, From, NthAbility, OfKeyword, SetOffBy
from engine.scenario.language import phrase
from engine.scenario.scenario import Latest

_OCCASIONS = {
    "(etb|enters|enter [-] the [-] battlefield|landfall|constellation)": ENTERS,
    "(death|dies|ltb|leaves [-] the [-] battlefield)": LEAVES,
    "attack": Pattern(Kind.ATTACK),
    "cast": Pattern(Kind.CAST),
    "([combat] damage|enrage)": Pattern(Kind.DAMAGE),
    "upkeep": Pattern(Kind.BEGIN, detail=Step.UPKEEP),
    "end step": Pattern(Kind.BEGIN, detail=Step.END),
}


def _ability(source: Ref | None, test: Test) -> Ref:
    return Latest(Filter("ability", (From(source), test) if source else (test,)))


for _words, _pattern in _OCCASIONS.items():
    phrase("ability_kind", f"{_words} (trigger|triggered ability|ability|effect)", SetOffBy(_pattern))
phrase("ability_kind", "etb", SetOffBy(ENTERS))
phrase("ability_kind", "{keyword_name} (trigger|ability|triggered ability)", OfKeyword)
phrase("ability_kind", "chapter {chapter_number} [ability|trigger]", Chapter)
phrase("ability_kind", "{ordinal} chapter [ability|trigger]", Chapter)
phrase("chapter_number", "{number}")
phrase("chapter_number", "<i|ii|iii|iv>", lambda numeral: ("i", "ii", "iii", "iv").index(numeral) + 1)
phrase("ability_place", "{ordinal} ability", NthAbility)
phrase("ability_place", "(last|final) ability", NthAbility(-1))

phrase("object", "{owner} [own] ({ability_kind}|{ability_place})", lambda it, a, b: _ability(it, a or b), cost=1)
phrase(
    "object",
    "the ({ability_kind}|{ability_place}) (of|from|on) {object}",
    lambda a, b, it: _ability(it, a or b),
    cost=1,
)
phrase("object", "(the|that|my|their) {ability_kind}", lambda test: _ability(None, test), cost=2)
phrase("object", "the {card} {ability_kind}", lambda card, test: _ability(Pronoun(card), test), cost=1)
phrase("object", "chapter {chapter_number}", lambda number: _ability(None, Chapter(number)))
