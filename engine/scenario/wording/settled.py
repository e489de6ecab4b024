"""What was chosen as a permanent was cast or entered: "naming Elf", "with X=2", "with Bob as the chosen player"."""

from engine.grammar.references import IT
from engine.model.amounts import Stat
from engine.model.events import Kind, Pattern
from engine.model.filters import HasType
from engine.model.references import DOER, Pronoun, is_player
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.questions import AsCast, HowMany, Sought, Through, Whether
from engine.scenario.scenario import Statement
from engine.scenario.statements import Has, InResponse, Is, Play, Wish
from engine.scenario.wording.particulars import described

Tests = tuple[Test, ...]

_ANCHOR_WORDS = "khans|dragons|abzan|jeskai|sultai|mardu|temur|mirran|odd|even"
_SORT = "([creature|card|[basic] land] type|color|[card] name|number|player|opponent|mode)"


def _named(card: Filter) -> Tests | None:
    return (said.Chose(named.traits.name),) if (named := card_in(card)) else None


def _of_a_type(noun: Filter) -> Tests | None:
    """ "Naming Elves"."""
    is_bare = noun.plural and len(noun.tests) == 1 and isinstance(noun.tests[0], HasType)
    return (said.Chose(noun.tests[0].word),) if is_bare else None  # type: ignore[attr-defined]


def _cast_with_x(card: Filter, wishes: tuple[Wish, ...]) -> Play | None:
    named = card_in(card)
    return Play(None, Pronoun(card), wishes=wishes) if named and "X" in named.traits.mana_cost else None


def _counters(verb: str, source: Ref, play: Play) -> tuple[Statement, ...]:
    question = Through(source, play.what, Whether(Pattern(Kind.COUNTER, subject=play.what)))
    return play, Sought(None, question) if verb == "can" else question


def _settled(what: Ref, choice: Tests) -> tuple[Statement, ...] | None:
    """Whether it was there all along or the story casts it, this answers the choice."""
    match choice:
        case (said.Chose(word),) if not is_player(what):
            return (Wish("word" if word.islower() or word.isdecimal() else "card name", word, what),)
    return None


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
    "(for|with) which {player} [have] (choose|chosen|name|pick) {choice_made}",
    lambda who, choice: (said.Whose(who), *choice),
)
phrase("mark", f"the (chosen|named) {_SORT} [be|of|as] {{choice_made}}")
phrase("particulars", f"(for|with) which {{choice_made}} (be|have been) (chosen|named) [as the {_SORT}]")
phrase(
    "bracketed",
    f"‹ ({{choice_made}} (be|have been) (chosen|named)|[the] (chosen|named) {_SORT} (be|:) {{choice_made}}) ›",
    lambda a, b: a or b,
)
phrase("bracketed", "‹ (i|they|he|she) (chose|named) {choice_made} ›")
phrase(
    "told",
    "{choice_made} (was|have been) (chosen|named) (for|with) {object}",
    lambda choice, it: _settled(it, choice),
    cost=-4,
)
phrase(
    "move",
    "[have] (chose|chosen|named) {choice_made} (for|with) {object}",
    lambda choice, it: _settled(it, choice),
    cost=-6,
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
phrase(
    "move",
    "(control|have) {card} [out] [,] (choosing|having chosen) {player_word}",
    lambda card, who: (Has(DOER, Pronoun(card.that(*_player(who))), Zone.BATTLEFIELD),),
    cost=-4,
)
phrase("cast_with_x", "[a|the] {card} [cast] (with|for|where) {x_told}", _cast_with_x)
phrase("cast_so", "{cast_with_x}", AsCast, cost=2)
phrase(
    "asked",
    "what be the (mana value|cmc|converted mana cost) of {cast_with_x} [[while [it be]] on the stack]",
    lambda play: (play, InResponse(), HowMany(Stat("mana value", play.what))),
    cost=-2,
)
phrase("asked", "<can|do|does|will|would> {object} counter {cast_with_x}", _counters, cost=-2)
phrase(
    "move",
    "(control|have) {object} [,] (and|having) (chose|chosen|named) {choice_made}"
    " (for it|(when|as) it entered [the battlefield])",
    lambda it, choice: (Has(DOER, told, Zone.BATTLEFIELD),) if (told := described(it, choice)) else None,
    cost=-8,
)
