"""Asking whether a card may be the companion of a deck that holds certain others."""

from engine.scenario.decks import Accompanied, Accompanies
from engine.scenario.descriptions import IsCard
from engine.scenario.language import phrase
from engine.scenario.scenario import Question
from engine.scenario.wording.questions.decks import HOLD, WHOSE

Listing = tuple[tuple[IsCard, int], ...]


def _each(cards: Listing) -> tuple[IsCard, ...]:
    return tuple(card for card, copies in cards for _ in range(copies))


def _with_a_companion(companion: IsCard, cards: Listing) -> Question:
    return Accompanies(companion, _each(cards))


phrase("deck_list", "{listed_copies}", lambda cards: (cards,))
phrase("deck_list", "[both] {deck_list} (,|and|, and) {listed_copies}", lambda some, more: (*some, more))
phrase("in_the_deck", f"in {WHOSE} [starting|main] deck", True)
phrase(
    "deck_holds", f"{{deck_builder}} ({HOLD}|be (playing|running)) {{deck_list}} [{{in_the_deck}}]", lambda *it: it[1]
)
phrase("deck_holds", "({owner_of_deck}|the) [starting] deck (contain|include|have) {deck_list}", lambda _, it: it)
phrase("deck_holds", "{deck_list} be {in_the_deck}", lambda cards, _: cards)
phrase("owner_of_deck", "(my|your|their|his|her)", True)
phrase("owner_of_deck", "{name} 's", lambda _: True)
phrase("with_the_deck", "(if|when|while|even though) {deck_holds}")
phrase("with_the_deck", "with {deck_list} {in_the_deck}", lambda cards, _: cards)
phrase("with_the_deck", "(in|for|with) a deck (with|containing|that (contain|include|have)) {deck_list}")
phrase(
    "as_companion",
    f"{{deck_leave}} (use|have|play|run|reveal|choose|declare) {{listed_card}} as {WHOSE} companion",
    lambda _, it: it,
)
phrase(
    "as_companion",
    f"(can|could|may) {{listed_card}} be [used as|revealed as] ({WHOSE}|{{owner_of_deck}}) companion",
    lambda it, _: it,
)
phrase("as_companion", "be {listed_card} a (legal|valid) companion")
phrase(
    "has_companion", f"{{deck_builder}} ({HOLD}|be using|reveal) {{listed_card}} as {WHOSE} companion", lambda _, it: it
)
phrase(
    "has_companion",
    f"{{deck_builder}} (want|would like) [to (use|have|play)] {{listed_card}} (as|to be) {WHOSE} companion",
    lambda _, it: it,
)
phrase("has_companion", "{listed_card} be {owner_of_deck} companion", lambda it, _: it)
phrase("has_companion", "{owner_of_deck} companion be {listed_card}", lambda _, it: it)
phrase("may_hold", f"{{deck_leave}} {HOLD} {{deck_list}} [{{in_the_deck}}]", lambda _, cards, __: cards)
phrase(
    "may_hold", "(can|could|may) {owner_of_deck} [starting] deck (contain|include|have) {deck_list}", lambda _, it: it
)

phrase("polar", "{as_companion} {with_the_deck}", _with_a_companion, cost=-8)
phrase("told", "{has_companion}", lambda it: (Accompanied(it),), cost=-8)
phrase("polar", "{as_companion}", lambda it: Accompanies(it, ()), cost=-8)
phrase("polar", "{may_hold} if {has_companion}", lambda cards, it: _with_a_companion(it, cards), cost=-8)
phrase(
    "polar",
    f"{{may_hold}} with {{listed_card}} as {WHOSE} companion",
    lambda cards, it: _with_a_companion(it, cards),
    cost=-8,
)
