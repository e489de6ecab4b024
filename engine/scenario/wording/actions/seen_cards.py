"""Which cards turn up: "one of the milled cards is a Forest", "the card I draw off Opt is Shock"."""

from engine.model.references import Pronoun, Some, is_player
from engine.model.terms import Ref
from engine.scenario.language import phrase
from engine.scenario.statements import Use, Wish
from engine.scenario.wording.actions import Told

_PARTICIPLE = "<drawn|milled|revealed|exiled|flipped|discovered|discarded>"
_VERB = "<draw|mill|reveal|exile|flip|hit|discover|cascade into|discard>"


def _seen(number: int, verb: str, who: Ref | None, means: Use | None, cards: Ref) -> Told | None:
    """One name may be said of several cards."""
    if is_player(cards) or not isinstance(cards, Some | Pronoun) or cards.filter.plural and number == 1:
        return None
    if number > 1:
        cards = Some(cards.filter.but(plural=True), 0, number, number)
    topic = "pick" if verb.startswith("discard") else "next card"
    return (Wish(topic, cards, means.what if means else None, who=who),)


phrase("so_many_cards", "(the [first|top]|one of the)", 1)
phrase("so_many_cards", "both [of] [the]", 2)
phrase("so_many_cards", "(all|the) {number} [of the]")
phrase("seen_through", "(off|off of|with|to|from|by|for) {means}")
phrase(
    "told",
    f"{{so_many_cards}} {_PARTICIPLE} card [{{seen_through}}] be {{object}}",
    lambda number, verb, means, cards: _seen(number, verb, None, means, cards),
    cost=1,
)
phrase(
    "told",
    f"{{so_many_cards}} card [that be] {_PARTICIPLE} [{{seen_through}}] be {{object}}",
    lambda number, verb, means, cards: _seen(number, verb, None, means, cards),
    cost=1,
)
phrase(
    "told",
    f"{{so_many_cards}} card [that] {{player}} {_VERB} [{{seen_through}}] be {{object}}",
    lambda number, who, verb, means, cards: _seen(number, verb, who, means, cards),
    cost=1,
)
