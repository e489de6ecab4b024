"""What was chosen as a permanent was cast or entered: "naming Elf", "with X=2", "with Bob as the chosen player"."""

from engine.grammar.references import IT
from engine.model.filters import HasType
from engine.model.terms import Filter, Ref, Test
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.statements import Is

Tests = tuple[Test, ...]

_ANCHOR_WORDS = "khans|dragons|abzan|jeskai|sultai|mardu|temur|mirran|odd|even"
_SORT = "([creature|card|[basic] land] type|color|[card] name|number|player|opponent|mode)"


def _named(card: Filter) -> Tests | None:
    return (said.Chose(named.traits.name),) if (named := card_in(card)) else None


def _of_a_type(noun: Filter) -> Tests | None:
    """ "Naming Elves"."""
    is_bare = noun.plural and len(noun.tests) == 1 and isinstance(noun.tests[0], HasType)
    return (said.Chose(noun.tests[0].word),) if is_bare else None  # type: ignore[attr-defined]


def _player(who: Ref) -> Tests:
    return (said.ChosePlayer(who),)


phrase(
    "chosen_word", f"({{color}}|{{type}}|<{_ANCHOR_WORDS}>)", lambda *words: (said.Chose(next(filter(None, words))),)
)
phrase("chosen_word", "{nominal}", _of_a_type, cost=1)
phrase("choice_made", "{chosen_word}")
phrase("choice_made", "[the number] {number}", lambda number: (said.Chose(str(number)),))
phrase("choice_made", "[the name] {card}", _named, cost=-1)
phrase("choice_made", "{player_word}", _player, cost=-4)
phrase("choice_made", '" {choice_made} "')

phrase("mark", "{choice_made} (chosen|named|picked) [for it]")
phrase("mark", f"{{choice_made}} as (the|its) (chosen|named) {_SORT}")
phrase("posture", "naming {choice_made}", cost=4)
phrase("posture", "(choosing|set to|on) {chosen_word} [mode]", cost=4)
phrase(
    "particulars",
    "(for|with) which {player} (choose|name|pick) {choice_made}",
    lambda who, choice: (said.Whose(who), *choice),
)
phrase("particulars", f"whose chosen {_SORT} be {{choice_made}}")
phrase("backstory", "(named|chose) {choice_made} [(when|as) it entered [the battlefield]]", cost=8)
phrase(
    "posture",
    "(cast (for|with x (=|as|of)|for x =)|[with] x (=|equal to)) {number}",
    lambda x: (said.CastFor(x),),
    cost=4,
)
phrase(
    "told",
    f"the chosen {_SORT} [for {{object}}] be {{choice_made}}",
    lambda it, choice: (Is(it or IT, choice),),
)
