"""A card given as an example of a kind, or glossed in brackets: "a flier, such as Wind Drake", "Wind Drake (a 2/2)"."""

from engine.model.abilities import Keyword
from engine.model.filters import ANYTHING, HasColor, HasKeyword, HasType, Lacks
from engine.model.references import Pronoun, Some, is_player
from engine.model.terms import Filter, Ref, Test
from engine.model.zones import Zone
from engine.scenario import descriptions as said
from engine.scenario.descriptions import IsCard, card_in
from engine.scenario.discourse import Nameless
from engine.scenario.language import phrase
from engine.scenario.likeness import may_pass
from engine.scenario.scenario import Item
from engine.scenario.statements import Is

_SUCH_AS = "(like|such as|say|let 's say|lets say|for example|for instance|e g|in this case|specifically|namely|i e)"


def _is_printed(test: Test, card: IsCard) -> bool:
    """Whether the card is so anyway. What an unnamed spell would do is for the card to say."""
    if isinstance(test, HasKeyword):
        return any(isinstance(it, Keyword) and it.name == test.name for it in card.traits.abilities)
    is_fixed = isinstance(test, HasType | HasColor | Lacks | said.Sized)
    item = Item(Filter("permanent", (card,)), None, Zone.BATTLEFIELD)
    return isinstance(test, said.Does) or is_fixed and may_pass(test, item)


def _exemplified(kind: Ref, example: Ref) -> Ref | None:
    """The card, with whatever else was said of its kind."""
    if not isinstance(kind, Some | Pronoun) or not isinstance(example, Some | Pronoun) or is_player(kind):
        return None
    card = card_in(example.filter)
    if not card or card_in(kind.filter) or isinstance(kind, Some) and kind.least != 1 or kind.filter.noun == "ability":
        return None
    if isinstance(kind, Pronoun) and not any(isinstance(it, said.Whose) for it in kind.filter.tests):
        return None
    news = [test for test in kind.filter.tests if not _is_printed(test, card)]
    is_passing = all(not isinstance(test, HasType | HasColor | said.Sized | Lacks) for test in news)
    return Pronoun(example.filter.that(*news)) if is_passing and kind.filter.noun != "anything" else None


def _one_such(noun: Filter, example: Ref) -> Ref | None:
    return _exemplified(Some(noun.but(plural=False)), example) if noun.plural else None


def _card(what: Ref) -> IsCard | None:
    return card_in(what.filter) if isinstance(what, Some | Pronoun) else None


def _if_named(what: Ref) -> Ref | None:
    return what if _card(what) else None


def _glossed(what: Ref, noun: Filter) -> Ref | None:
    card = _card(what)
    return what if card and noun.tests and all(_is_printed(test, card) for test in noun.tests) else None


phrase("example", f"{_SUCH_AS} [,] {{object}}")
phrase("example", f"(,|—) {_SUCH_AS} [,] {{object}} [,|—]")
phrase("example", f"‹ [{_SUCH_AS} [,]] {{object}} [[,] (for example|for instance|say)] ›")
phrase("example", ", {object} [,] (for example|for instance|say|in this case) [,]")
phrase("object", "{object} {example}", _exemplified, cost=1)
phrase("object", "{object} , {object} ,", _exemplified, cost=9)
phrase("object", "{filter} {example}", _one_such, cost=2)
phrase("object", "(something|a card|a spell|a effect|cards|spells|effects|things|stuff) {example}", _if_named)
phrase(
    "object",
    "{object} [,] or (something|whatever|similar|the like|some such) [similar|like (it|that)]",
    _if_named,
    cost=2,
)
phrase("object", "{object} ‹ [a|the] {filter} ›", _glossed, cost=-1)
phrase("object", "{object} , [which be] a {filter} ,", _glossed, cost=3)
phrase(
    "told", "(it|he|she|that) be [a] {card}", lambda card: (Is(Pronoun(ANYTHING.that(Nameless())), card.tests),), cost=6
)
phrase("example", "‹ (it|he|she) be {object} ›")
phrase("example", "(,|‹) {object} or (something|whatever|similar) [like that] (,|›)", cost=-6)
