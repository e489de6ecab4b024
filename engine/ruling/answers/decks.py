"""Questions on what a deck may hold (903.3 to 903.5), which the printed cards answer."""

import re

from engine.game.stops import NotSimulated
from engine.game.trace import listed
from engine.model.card import Card
from engine.model.citation import Citation
from engine.model.mana import COLORS
from engine.oracle.compiler import compile_card
from engine.oracle.definitions import meaning
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.decks import Belongs, Deck, Leads, Sanctioned

COMMANDER_CARD = Citation("903.3", "legendary card designated")
COLOR_IDENTITY = Citation("903.4", "uses color identity")
SINGLETON = Citation("903.5b", "different English name")
WITHIN_THE_IDENTITY = Citation("903.5c", "every color in its color identity")
TWO_COMMANDERS = Citation("702.124a", "Partner abilities")
TOURNAMENT_RULES = Citation("100.6", "tournaments")

_COPIES = re.compile(r"A deck can have (?:any number of|up to (\w+)) cards named")
_PAIRING = re.compile(r"^(Partner[^(\n]*?|Choose a Background|Doctor's companion)(?: \(.*)?$", re.MULTILINE)


def _said(so: object, text: str, director: Director, *rules: Citation) -> Answer:
    director.game.note(text, *rules)
    return Answer(yes_or_no(so), text, (director.game.trace[-1],))


def _text(card: Card) -> str:
    return card.faces[0].text or ""


def _types(card: Card) -> frozenset[str]:
    return compile_card(card).faces[0].types


def _identity(*cards: Card) -> list[str]:
    return [color for symbol, color in COLORS.items() if any(symbol in card.color_identity for card in cards)]


def _ban(card: Card) -> str | None:
    status = dict(card.legalities).get("commander", "not legal")
    return f"{card.name} is {status} in Commander." if card.legalities and status != "legal" else None


@answer.register
def _(question: Belongs, director: Director) -> Answer:
    card, deck = question.card.card, question.deck
    if ban := _ban(card):
        return _said(False, ban, director, TOURNAMENT_RULES)
    if not card.legalities:
        director.game.assume(f"{card.name} is legal in Commander.")
    if question.copies > _most_copies(card):
        most = _most_copies(card)
        return _said(False, f"A Commander deck may hold at most {most} of {card.name}.", director, SINGLETON)
    if deck is None:
        return _said(True, f"{card.name} is an exception to the rule of one card of each name.", director, SINGLETON)
    colors, own = _colors_of(deck), _identity(card)
    text = f"The color identity of {card.name} is {listed(own or ['colorless'])}"
    text += f", and that of the deck is {listed(colors or ['colorless'])}."
    return _said(set(own) <= set(colors), text, director, WITHIN_THE_IDENTITY, COLOR_IDENTITY)


def _most_copies(card: Card) -> int:
    exception = _COPIES.search(_text(card))
    if exception and exception[1]:
        return int(meaning("number", exception[1]))
    return 99 if exception or "basic" in _types(card) else 1


def _colors_of(deck: Deck) -> list[str]:
    cards = [it.card for it in deck.commanders]
    if any("before the game begins" in _text(card) for card in cards):
        raise Contradiction("Say which colors the deck has.")
    if unfit := next((it for it in cards if not _may_lead(it) and "background" not in _types(it)), None):
        raise Contradiction(f"{unfit.name} can't be a commander. Say which colors the deck has.")
    return _identity(*cards) if deck.colors is None else list(deck.colors)


def _may_lead(card: Card) -> bool:
    """113.6c: a card may be a creature everywhere but on the battlefield."""
    types, text = _types(card), _text(card)
    is_a_creature = "creature" in types or bool(re.search(r"isn't on the battlefield, it's a [^.]*creature", text))
    is_a_craft = "vehicle" in types or "spacecraft" in types and card.faces[0].power is not None
    return "legendary" in types and (is_a_creature or is_a_craft) or "can be your commander" in text


@answer.register
def _(question: Leads, director: Director) -> Answer:
    cards = [it.card for it in question.cards]
    if any(it.face for it in question.cards):
        raise Contradiction("A commander is a whole card. Ask that of its front face.")
    if ban := next(filter(None, map(_ban, cards)), None):
        return _said(False, ban, director, TOURNAMENT_RULES)
    if cards[1:]:
        so = _pairs_with(*cards) or _pairs_with(*cards[::-1])
        text = f"{'A' if so else 'No'} partner ability lets {listed(it.name for it in cards)} be commanders together."
        return _said(so, text, director, TWO_COMMANDERS)
    (card,) = cards
    if "background" in _types(card):
        raise Contradiction("A Background can be a commander only beside one that has choose a Background.")
    if "can be your commander" in _text(card):
        return _said(True, f"{card.name} says that it can be your commander.", director, COMMANDER_CARD)
    so = _may_lead(card)
    text = f"{card.name} is{'' if so else ' not'} a legendary creature, Vehicle or Spacecraft with power and toughness."
    return _said(so, text, director, COMMANDER_CARD)


def _pairs_with(one: Card, other: Card) -> bool:
    """702.124h to 702.124m"""
    own, its = (set(_PAIRING.findall(_text(card))) for card in (one, other))
    if not own and re.search(r"\bpartner\b", _text(one), re.IGNORECASE):
        raise NotSimulated(f"I can't tell which partner ability {one.name} has.")
    types = _types(other)
    return (
        "legendary" in types & _types(one)
        and one != other
        and (
            any(it.startswith("Partner") and not it.startswith("Partner with") for it in own & its)
            or f"Partner with {other.name}" in own
            and f"Partner with {one.name}" in its
            or "Choose a Background" in own
            and "background" in types
            or "Doctor's companion" in own
            and other.faces[0].type_line.endswith("— Time Lord Doctor")
        )
    )


@answer.register
def _(question: Sanctioned, director: Director) -> Answer:
    card = question.card.card
    if not card.legalities:
        raise NotSimulated(f"I have no record of where {card.name} may be played.")
    status = dict(card.legalities).get(question.format, "not legal")
    if status == "restricted" and question.status == "legal":
        status = "legal, but restricted to one copy,"
    text = f"As of the last update of the card data, {card.name} is {status} in {question.format.capitalize()}."
    return _said(status.startswith(question.status), text, director, TOURNAMENT_RULES)
