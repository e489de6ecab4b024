"""One ability among several, as a thing that can be spoken of: "its second ability", "the ward trigger"."""

from engine.model.events import ENTERS, LEAVES, Kind, Pattern
from engine.model.filters import Quality
from engine.model.references import DOER, Pronoun, is_player
from engine.model.steps import Step
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario.descriptions import (
    Chapter,
    Concerning,
    From,
    Granted,
    HostOf,
    NthAbility,
    OfKeyword,
    SetOffBy,
    Wearing,
    Whose,
)
from engine.scenario.language import phrase
from engine.scenario.likeness import is_permanent
from engine.scenario.resolvers.manners import use_of
from engine.scenario.scenario import Latest
from engine.scenario.statements import Has, Use
from engine.scenario.wording.particulars import described, is_attachment

_OCCASIONS = {
    "(etb|enters|enter [-] the [-] battlefield|landfall|constellation)": ENTERS,
    "(death|dies|ltb|leaves [-] the [-] battlefield)": LEAVES,
    "attack": Pattern(Kind.ATTACK),
    "cast": Pattern(Kind.CAST),
    "([combat] damage|enrage)": Pattern(Kind.DAMAGE),
    "upkeep": Pattern(Kind.BEGIN, detail=Step.UPKEEP),
    "(end step|end of turn|eot)": Pattern(Kind.BEGIN, detail=Step.END),
    "draw step": Pattern(Kind.BEGIN, detail=Step.DRAW),
    "beginning of combat": Pattern(Kind.BEGIN, detail=Step.BEGIN_COMBAT),
    "(block|blocking)": Pattern(Kind.BLOCK),
}
_SUBJECTS = """
    alliance battalion celebration coven delirium eerie ferocious flurry heroic imprint inspired magecraft morbid raid
    rally revolt survival valiant threshold metalcraft corrupted descend void amass clash connive discover explore
    goad incubate investigate manifest populate proliferate scry surveil venture draw discard sacrifice sac lifegain
    drain exile return bounce destroy mill token untap tap pump ping tutor search loot transform copy fight
"""


def _ability(source: Ref | None, test: Test) -> Ref:
    return Latest(Filter("ability", (From(source), test) if source else (test,)))


def _granted(holder: Ref | None, giver: Ref | None) -> Use | None:
    """A permanent that gives the ability is there, and with no word of who has it, is attached to the one who does."""
    if not holder:
        return Use(DOER, HostOf(giver, Filter()), which="granted") if giver and is_attachment(giver) else None
    if giver and is_permanent(getattr(giver, "filter", Filter())):
        there = Wearing(giver) if is_attachment(giver) else Granted((Has(None, giver, Zone.BATTLEFIELD),))
        holder = described(holder, (there,))
    elif giver:
        return None
    return Use(DOER, holder, which="granted") if holder and not is_player(holder) else None


for _words, _pattern in _OCCASIONS.items():
    phrase("ability_kind", f"{_words} (trigger|triggered ability|ability|effect)", SetOffBy(_pattern))
phrase("ability_kind", f"<{'|'.join(_SUBJECTS.split())}> (trigger|triggered ability)", Concerning, cost=1)
phrase("ability_kind", "(last|final) chapter [ability|trigger]", Chapter(-1))
phrase("ability_place", "{ordinal} (trigger|triggered ability)", lambda place: NthAbility(place, True))
phrase("ability_place", "(last|final) (trigger|triggered ability)", NthAbility(-1, True))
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
phrase(
    "object",
    "{possessor} {card} {ability_kind}",
    lambda who, card, test: _ability(Pronoun(card.that(Whose(who))), test),
    cost=1,
)
phrase("object", "{owner} own (trigger|triggered ability)", lambda source: _ability(source, Quality("triggered")))
phrase(
    "object",
    "the (trigger|triggered ability) on {object}",
    lambda source: _ability(source, Quality("triggered")),
    cost=1,
)
phrase(
    "ability_of",
    "the [activated] ability [that|which] {object} (gain|get|have gained|be given|be granted)"
    " [(from|by|with|thanks to) {object}]",
    _granted,
)
phrase("ability_of", "{owner} (new|granted|gained|borrowed) ability", lambda it: _granted(it, None))
phrase("ability_of", "the [activated] ability (granted|given) [to {object}] by {object}", _granted)
phrase("ability_of", "{object}", lambda it: use if (use := use_of(it, DOER)) and use.which == "triggered" else None)
phrase("ability_of", "a {ability_kind} (from|of) {object}", lambda test, it: use_of(_ability(it, test), DOER), cost=1)
