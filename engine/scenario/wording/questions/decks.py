"""Asking what may go in a deck, and what may be its commander."""

from engine.model.mana import COLORS
from engine.scenario.decks import Belongs, Deck, Leads, Sanctioned
from engine.scenario.descriptions import IsCard, card_in
from engine.scenario.language import phrase
from engine.scenario.scenario import Question

_NAMED_COLORS = {
    "azorius": "WU", "dimir": "UB", "rakdos": "BR", "gruul": "RG", "selesnya": "GW", "orzhov": "WB", "izzet": "UR",
    "golgari": "BG", "boros": "RW", "simic": "GU", "bant": "GWU", "esper": "WUB", "grixis": "UBR", "jund": "BRG",
    "naya": "RGW", "abzan": "WBG", "jeskai": "URW", "sultai": "BGU", "mardu": "RWB", "temur": "GUR", "colorless": "",
    "5 [-] color": "WUBRG", "five [-] color": "WUBRG",
}  # fmt: skip
WHOSE = "(a|the|my|your|our|their|his|her)"
_FORMAT = "(commander|edh|cedh)"
HOLD = "(put|play|run|include|use|have|add)"
_LEGAL = "(legal|allowed|playable|ok|okay)"
_AS_COMMANDER = f"[{WHOSE}] [legal|partner] (commander|general)"


def _belongs(cards: tuple[IsCard, int], deck: Deck | None) -> Question:
    return Belongs(cards[0], deck, cards[1])


def _in_commander(cards: tuple[IsCard, int]) -> Question | None:
    return _belongs(cards, None) if cards[1] > 1 else None


def _status(card: IsCard, status: str, name: str) -> Question:
    return Sanctioned(card, name, status if status in ("banned", "restricted") else "legal")


phrase("deck_builder", "(i|you|we|they|he|she)", True)
phrase("deck_builder", "{name}", lambda _: True)
phrase(
    "deck_leave",
    "((can|could|may) {deck_builder}|be {deck_builder} (allowed|able) to|be it (legal|ok|okay|allowed) to) "
    "[still|legally]",
    lambda *_: True,
)
for _words, _symbols in _NAMED_COLORS.items():
    phrase("deck_colors", _words, tuple(COLORS[symbol] for symbol in _symbols))
phrase("deck_colors", "[mono [-]] {color}", lambda color: (color,))
phrase("deck_colors", "{deck_colors} [-|/|,|and|, and] {color}", lambda colors, color: (*colors, color))

phrase("listed_card", "[a|the|my] {card}", card_in)
phrase("listed_copies", "{listed_card}", lambda card: (card, 1))
phrase("listed_copies", "{number} [copy of|x] {card}", lambda copies, card: (card_in(card), copies))
phrase("listed_copies", "(more than one|multiple|a second) [copy of] {card}", lambda card: (card_in(card), 2))
phrase("leaders", "{listed_card}", lambda card: (card,))
phrase("leaders", "[both] {listed_card} (and|&|+|/) {listed_card} [both]", lambda *cards: cards)

phrase("deck", f"[{WHOSE}] {{deck_colors}} {_FORMAT} [deck]", lambda colors: Deck(colors=colors))
phrase("deck", f"[{WHOSE}] {{leaders}} [{_FORMAT}] (deck|{_FORMAT})", Deck)
phrase("deck", f"{WHOSE} [{_FORMAT}] deck (led by|helmed by|whose commander be|for) {{leaders}}", Deck)
phrase("deck", f"{WHOSE} [{_FORMAT}] deck (with|that have) {{leaders}} as {_AS_COMMANDER}", Deck)
phrase("deck", f"({WHOSE}|that|this) ([{_FORMAT}] deck|99)", Deck())
phrase("in_deck", "(in|into|to) {deck}")
phrase("in_deck", f"in [{WHOSE}] [{_FORMAT}] (deck|99) with {{leaders}} as {_AS_COMMANDER}", Deck)

phrase("polar", f"{{deck_leave}} {HOLD} {{listed_copies}} {{in_deck}}", lambda _, *it: _belongs(*it), cost=-8)
phrase("polar", "(can|could|may) {listed_copies} (go|be|be played|be run|be included) {in_deck}", _belongs, cost=-8)
phrase("polar", f"be {{listed_copies}} {_LEGAL} {{in_deck}}", _belongs, cost=-8)
phrase("polar", f"(can|could|may) {{deck}} {HOLD} {{listed_copies}} [in it]", lambda a, b: _belongs(b, a), cost=-8)
phrase(
    "polar",
    f"{{deck_leave}} {HOLD} {{listed_copies}} in ({_FORMAT}|{WHOSE} {_FORMAT} deck)",
    lambda _, it: _in_commander(it),
    cost=-9,
)
phrase("polar", f"can {WHOSE} {_FORMAT} deck {HOLD} {{listed_copies}} [in it]", _in_commander, cost=-9)
phrase("polar", "be {listed_card} (in|within) {listed_card} 's color identity", lambda a, b: Belongs(a, Deck((b,))))

phrase("polar", f"(can|could|may) {{leaders}} (be|be used as|be played as) {_AS_COMMANDER} [together]", Leads, cost=-8)
phrase("polar", f"{{deck_leave}} {HOLD} {{leaders}} [together] as {_AS_COMMANDER}", lambda _, it: Leads(it), cost=-8)
phrase(
    "polar",
    f"{{deck_leave}} (make|build) a [{_FORMAT}] deck with {{leaders}} as {_AS_COMMANDER}",
    lambda _, it: Leads(it),
    cost=-8,
)
phrase("polar", f"be {{leaders}} ({_LEGAL} as {_AS_COMMANDER}|a (legal|valid) commander)", Leads, cost=-8)
phrase(
    "polar", "{deck_leave} (partner|pair) {listed_card} (with|and) {listed_card} as commander", lambda _, *it: Leads(it)
)
phrase("polar", "can {listed_card} partner with {listed_card}", lambda *cards: Leads(cards), cost=-8)

phrase("sanctioned_format", "<standard|pioneer|modern|legacy|vintage|pauper>")
phrase("sanctioned_format", _FORMAT, "commander")
phrase("polar", "be {listed_card} [still] <legal|allowed|banned|restricted> in {sanctioned_format}", _status, cost=-8)
phrase("polar", "be {listed_card} {sanctioned_format} [-] legal", Sanctioned, cost=-8)
