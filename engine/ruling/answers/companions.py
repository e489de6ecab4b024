"""Questions on whether a companion's condition allows some cards in the starting deck (702.139)."""

import re
from collections.abc import Callable, Sequence

from engine.game.faces import face_up
from engine.game.stops import CannotRead, NotSimulated
from engine.game.trace import listed
from engine.model.abilities import Activated, Keyword, Unread, spelled_out
from engine.model.casting import SpecialAction
from engine.model.characteristics import Traits
from engine.model.citation import Citation
from engine.model.types import BASIC_LAND_TYPES, CARD_TYPES, PERMANENT_TYPES
from engine.oracle.compiler import compile_card
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.director import Director, enact
from engine.ruling.stops import Contradiction
from engine.scenario.decks import Accompanied, Accompanies

COMPANION = Citation("702.139a", "Companion is a keyword")

Test = Callable[[Sequence[Traits], re.Match[str]], bool]


def _is_of_a_sort(card: Traits, sort: str) -> bool:
    if sort == "permanent":
        return not card.types.isdisjoint(PERMANENT_TYPES)
    return sort.removeprefix("non") not in card.types if sort.startswith("non") else sort in card.types


def _has_a_type(card: Traits, listing: str) -> bool:
    """702.73a: changeling works outside the game too."""
    is_every_type = any(isinstance(it, Keyword) and it.name == "changeling" for it in card.abilities)
    return is_every_type or not card.types.isdisjoint(re.split(r",? (?:or )?", listing.lower()))


def _has_an_activated_ability(card: Traits) -> bool:
    """305.6: a basic land type gives one. Morph and suspend allow special actions, which are not abilities."""
    abilities = [it for it, _ in spelled_out(card.abilities)]
    activated = (it for it in abilities if isinstance(it, Activated) and not isinstance(it, SpecialAction))
    if any(activated) or card.types & set(BASIC_LAND_TYPES):
        return True
    if unread := next((it for it in abilities if isinstance(it, Unread)), None):
        raise CannotRead(unread, card.name)
    return False


_CONDITIONS: dict[str, Test] = {
    r"has mana value (?P<most>\d+) or less": lambda cards, it: all(c.mana_value <= int(it["most"]) for c in cards),
    r"is an? (?P<types>.*) card": lambda cards, it: all(_has_a_type(card, it["types"]) for card in cards),
    r"has an activated ability": lambda cards, _: all(map(_has_an_activated_ability, cards)),
    r"has a different name": lambda cards, _: len({card.name for card in cards}) == len(cards),
    r"shares a card type": lambda cards, _: bool(frozenset(CARD_TYPES).intersection(*(card.types for card in cards))),
    r"only cards with mana value (?P<least>\d+) or greater": lambda cards, it: all(
        card.mana_value >= int(it["least"]) for card in cards
    ),
    r"only cards with (?P<parity>odd|even) mana values": lambda cards, it: all(
        card.mana_value % 2 == (it["parity"] == "odd") for card in cards
    ),
    r"more than one of the same mana symbol": lambda cards, _: all(
        len(set(card.mana_cost)) == len(card.mana_cost) for card in cards
    ),
}


def _cards_in_question(condition: str, cards: Sequence[Traits]) -> list[Traits]:
    each = re.match(r"Each (\w+) card", condition)
    sort = each[1] if each else "nonland" if condition.endswith("and land cards") else None
    return [card for card in cards if not sort or _is_of_a_sort(card, sort)]


@answer.register
def _(question: Accompanies, director: Director) -> Answer:
    """Outside the game, a split card has both halves' characteristics, and any other card those of its front."""
    companion = question.companion.card
    stated = re.search(r"^Companion — ([^.]*)\.", companion.faces[0].text or "", re.MULTILINE)
    if not stated:
        raise Contradiction(f"{companion.name} has no companion ability.")
    cards = [face_up(compile_card(it.card)) for it in question.cards]
    for words, test in _CONDITIONS.items():
        if found := re.search(words, stated[1]):
            so = test(_cards_in_question(stated[1], cards), found)
            names = listed(dict.fromkeys(it.card.name for it in question.cards))
            director.game.note(f'"{stated[1]}" {"allows" if so else "rules out"} {names}.', COMPANION)
            if so:
                director.game.assume("the rest of the deck meets the condition.")
            return Answer(yes_or_no(so), director.game.trace[-1].text, (director.game.trace[-1],))
    raise NotSimulated(f"The condition of {companion.name} is about the whole deck.")


@enact.register
def _(statement: Accompanied, director: Director) -> None:
    if not any(isinstance(it, Accompanies) for it in director.scenario.questions):
        raise NotSimulated("Of a companion, I rule only on what its condition allows in the deck.")
