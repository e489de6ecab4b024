"""Which of a card's abilities is used: "its second ability", "the equip ability", "another of its abilities"."""

from engine.grammar.references import IT
from engine.model.mana import write_mana
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.statements import Use, Wish
from engine.scenario.wording.actions.activating import Which, ability

_PURPOSES = """
    untap draw damage pump sacrifice sac regenerate regeneration exile destroy token copy transform animation bounce
    mill scry loot discard tutor search lifegain ping blink flicker fight counter
"""


def _any(source: Ref, which: Which) -> Use | None:
    return ability(source, which if which not in (None, "activated") else "any")


def _another(source: Ref | None, which: Which) -> Use | None:
    use = _any(source or IT, which)
    return use and use.but(wishes=(Wish("other ability", True),))


phrase("which", "{ordinal} [activated|loyalty]")
phrase("which", "(last|final|bottom) [activated|loyalty]", -1)
phrase("which", "<mana|loyalty|activated|triggered|tap>")
phrase("which", "{keyword_name}")
phrase("which", "{keyword_verb}", cost=1)
phrase("which", f"<{'|'.join(_PURPOSES.split())}>", lambda verb: f"to {verb}", cost=1)
phrase("ability_of", "{owner} [own] [{which}] (ability|effect)", ability)
phrase("ability_of", "the [{which}] (ability|effect) (of|on|from) {object}", lambda which, it: ability(it, which))
phrase("ability_of", "(the|a) {which} ability", lambda which: ability(IT, which), cost=1)
phrase("ability_of", "(the|that|this|the same) [activated] ability", ability(IT), cost=1)
phrase("ability_of", "{owner} {keyword_name}", ability, cost=1)
phrase("ability_of", "the {keyword_name} (on|of) {object}", lambda name, it: ability(it, name), cost=2)
phrase("ability_of", "{owner} firebreathing", lambda it: ability(it, "to pump"))
phrase("which", "{ordinal} ({loyalty_cost}|{keyword_verb})", lambda place, *names: f"{names[0] or names[1]}#{place}")
phrase("which", "(only|non [-] mana|nonmana) [activated]", "activated")
phrase("which", "top [activated|loyalty]", 1)
phrase("which", "middle [activated|loyalty]", 2)
phrase("which", "{mana}", lambda mana: f"for {write_mana(mana)}")
phrase("which", "{T}", "tap")

phrase("some_abilities", "{owner} [{which}] abilities", lambda it, which: (it, which))
phrase("some_abilities", "the [{which}] abilities (of|on) {object}", lambda which, it: (it, which))
phrase("ability_of", "(one|any|either|any one) of {some_abilities}", lambda some: _any(*some), cost=-1)
phrase("ability_of", "(a|any) [{which}] ability (of|on|from) {object}", lambda which, it: _any(it, which), cost=-1)
phrase("ability_of", "(another [one]|a different one|the other) of {some_abilities}", lambda some: _another(*some))
phrase("ability_of", "(one|any) of {owner} other [{which}] abilities", _another)
phrase("ability_of", "{owner} other [{which}] ability", _another)
phrase(
    "ability_of",
    "(another|a different) [{which}] ability [(of|on|from) {object}]",
    lambda which, it: _another(it, which),
    cost=-1,
)
phrase("ability_of", "{owner} {ordinal} one", ability, cost=2)
phrase("ability_of", "{owner} <monstrosity|adapt>", lambda it, verb: ability(it, f"to {verb}"))
phrase("ability_of", "{owner} imprint (ability|trigger)", lambda it: ability(it, "triggered"))
