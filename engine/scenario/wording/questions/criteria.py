"""Asking whether a thing counts: "for Gaea's Cradle", "towards my devotion", "for storm"."""

from functools import partial

from engine.model.abilities import Keyword
from engine.model.amounts import History, Symbols
from engine.model.choices import Name
from engine.model.effects.life import Damage
from engine.model.effects.zones import Destination
from engine.model.events import Kind, Pattern
from engine.model.filters import PLAYER, ControlledBy, permanent
from engine.model.mana import COLORS
from engine.model.node import Node, walk
from engine.model.references import DOER, YOU, All, Pronoun, Some, Target, is_player
from engine.model.terms import Quantity, Ref
from engine.model.zones import Zone
from engine.oracle.definitions import meaning
from engine.scenario.criteria import CountsFor, Findable, Nameable, is_settled_by_the_text, one_of, sort_picked
from engine.scenario.descriptions import IsCard
from engine.scenario.language import phrase
from engine.scenario.prospects import InGeneral
from engine.scenario.resolvers.aims import text_in
from engine.scenario.scenario import Question
from engine.scenario.wording.actions.choosing import QUOTED
from engine.scenario.wording.questions.inquiries import Inquiry

_COUNTS = "(count|contribute|add) (for|toward|towards|to)"
_TALLIES = {
    "metalcraft": "the number of artifacts you control",
    "threshold": "the number of cards in your graveyard",
    "delirium": "the number of card types among cards in your graveyard",
}


def _devotion(color: str | None) -> Quantity:
    return Symbols((color,) if color else tuple(COLORS.values()), All(permanent().that(ControlledBy(YOU))))


def _names(what: Ref, namer: Ref) -> Inquiry | None:
    is_a_namer = any(isinstance(it, Name) and it.sort == "card name" for it in walk(text_in(namer)))
    return Inquiry(Nameable(one_of(what), namer), PLAYER) if is_a_namer and not is_player(what) else None


def _picks(source: Ref, what: Ref, x: int | None = None, shown_by: Node | None = None) -> Question | None:
    """`shown_by` is what the text must have for the verb to be true of it."""
    what, text = one_of(what), text_in(source)
    if not isinstance(what, Some | Pronoun) or not isinstance(source, Pronoun) or source.filter.tests[1:]:
        return None
    is_meant = shown_by is None or any(it == shown_by or _is_the_same_place(it, shown_by) for it in walk(text))
    is_settled = is_meant and is_settled_by_the_text(what.filter, sort_picked(text, x))
    return InGeneral(Findable(what, source, x)) if is_settled else None


def _takes(source: Ref, what: Ref) -> Question | None:
    """What a card "hits" may just as well be a permanent, if it does anything to those."""
    reached = {it.filter.noun for it in walk(text_in(source)) if isinstance(it, Target | All)}
    return _picks(source, what) if reached <= {"card", "player", "anything"} and not _harms(source) else None


def _harms(source: Ref) -> bool:
    return any(isinstance(it, Damage) for it in walk(text_in(source)))


def _is_the_same_place(node: Node, place: Node) -> bool:
    return isinstance(node, Destination) and isinstance(place, Destination) and node.zone is place.zone


def _cascades(source: Ref, what: Ref) -> Question | None:
    has_cascade = any(isinstance(it, Keyword) and it.name == "cascade" for it in text_in(source))
    is_simple = not any("X" in it.traits.mana_cost or it.card.layout != "normal" for it in _cards_in(source))
    return _picks(source, what) if has_cascade and is_simple and all(_is_plain(it) for it in _cards_in(what)) else None


def _cards_in(words: Ref) -> list[IsCard]:
    return [it for it in walk(words) if isinstance(it, IsCard)]


def _is_plain(named: IsCard) -> bool:
    return named.card.layout == "normal"


def _by_a_player(question: Question | None) -> Inquiry | None:
    return Inquiry(question, PLAYER) if question else None


def _for_a_card(counter: Ref) -> Inquiry | None:
    return None if is_player(counter) else Inquiry(CountsFor(DOER, counter))


for _word, _text in _TALLIES.items():
    phrase("named_count", _word, partial(meaning, "amount", _text))
phrase("named_count", "[my|the] devotion [to {color}]", _devotion)
phrase("named_count", "[my|the] storm [count]", History(Pattern(Kind.CAST)))
phrase("inquiry", f"{_COUNTS} {{named_count}}", lambda tally: Inquiry(CountsFor(DOER, None, tally)))
phrase("inquiry", f"{_COUNTS} {{object}}", _for_a_card, cost=1)
phrase("inquiry", f"{_COUNTS} {{owner}} (ability|effect|affinity|{{named_count}})", lambda it, _: _for_a_card(it))
phrase("inquiry", f"{_COUNTS} (affinity|{{named_count}}) (for|on|of) {{object}}", lambda _, it: _for_a_card(it))
phrase("inquiry", "count {objects}", lambda it: None if is_player(it) else Inquiry(CountsFor(it, DOER)), cost=2)
phrase("feat", "name {object} (with|for|off|on) {object}", _names, cost=-6)
phrase("polar", "(can|could) {object} name {object}", lambda namer, what: (it := _names(what, namer)) and it.question)

_TAKES = "(take|hit|get|grab|find|fetch|choose|pick|tutor [for|up]|search for)"
_CAN = "(can|could|do|will|would) {object}"
_IN_PLAY, _EXILED = Destination(Zone.BATTLEFIELD), Destination(Zone.EXILE)
phrase("polar", f"{_CAN} (take|hit|grab|choose|pick) {{object}}", _takes, cost=-9)
phrase(
    "polar", f"{_CAN} (for|with x =) {{number}} {_TAKES} {{object}}", lambda it, x, what: _picks(it, what, x), cost=-4
)
phrase(
    "polar",
    "(can|could) {object} (put {object} (onto the battlefield|into play)|(put|cheat) in {object})",
    lambda it, one, other: _picks(it, one or other, shown_by=_IN_PLAY),
    cost=-9,
)
phrase("polar", "(can|could) {object} cascade into {object}", _cascades, cost=-4)
phrase(
    "feat", "cascade into {object} (with|off|off of|from) {object}", lambda a, b: _by_a_player(_cascades(b, a)), cost=-4
)
phrase("feat", "(take|hit) {object} (with|off|off of) {object}", lambda a, b: _by_a_player(_takes(b, a)), cost=-9)
phrase(
    "feat",
    "imprint {object} (on|onto|with|under) {object}",
    lambda what, it: _by_a_player(_picks(it, what, shown_by=_EXILED)),
    cost=-4,
)
phrase("feat", f"name {QUOTED} {{card}} {QUOTED}", lambda it: Inquiry(Nameable(Some(it), None), PLAYER), cost=-6)
