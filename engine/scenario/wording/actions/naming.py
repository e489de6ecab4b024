"""Words that are chosen: a color, a type, a name, a number, a vote, or what a text is changed to (612)."""

from engine.model.references import DOER
from engine.model.terms import Filter, Ref
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.statements import Wish
from engine.scenario.wording.actions import Told
from engine.scenario.wording.actions.choosing import QUOTED, wishing

_CHOOSE = "(name|choose|pick|select|call|declare)"
_SORT = "(color|[creature|card|land|basic land] type|number)"


def _named(card: Filter) -> Told | None:
    return wishing("card name", named.traits.name) if (named := card_in(card)) else None


def _reworded(old: str, new: str, where: Ref | None = None) -> Told:
    return (*(wishing("target", where) if where else ()), *wishing("word", f"{old} to {new}"))


phrase("word", "{color}")
phrase("word", "{type}")
phrase("word", "{number}", str)
phrase("word_chosen", f"[the {_SORT}] {QUOTED} {{word}} {QUOTED}", lambda word: wishing("word", word))
phrase("word_chosen", "protection from {color}", lambda color: wishing("word", color))
phrase("word_chosen", f"the (card|[card] name [of]) {QUOTED} {{card}} {QUOTED}", _named)
phrase("move", f"{_CHOOSE} {{word_chosen}} [(as|for) (the|its) [chosen] {_SORT}]", cost=-1)
phrase("move", f"(name|call) {QUOTED} {{card}} {QUOTED}", _named, cost=-1)
phrase(
    "move",
    f"{_CHOOSE} {QUOTED} {{card}} {QUOTED} (as|for) (the|its) ([chosen] [card] name|named card)",
    _named,
    cost=-1,
)
phrase("manner", f"with {QUOTED} {{card}} {QUOTED} as (the|its) (chosen [card] name|named card)", _named, cost=-6)
phrase("manner", "(on|for) {color}", lambda color: (Wish("word", color),), cost=1)

phrase("move", f"vote [for] {QUOTED} {{counter_name}} {QUOTED}", lambda word: wishing("word", word), cost=1)
phrase("move", "vote for {object}", lambda it: (Wish("pick", it, who=DOER),))

phrase(
    "text_word", f"[the word|(all|each|every) instance of] {QUOTED} ({{color}}|{{type}}) {QUOTED}", lambda a, b: a or b
)
phrase("move", "(change|turn) {text_word} (to|into) {text_word} [(on|in) {object}]", _reworded, cost=-4)
phrase("move", "replace {text_word} with {text_word} [(on|in) {object}]", _reworded, cost=-4)

phrase(
    "move",
    "<win|lose> (the|a) [coin] (flip|toss)",
    lambda verb: (Wish("number of flips won", int(verb == "win")),),
    cost=-4,
)
phrase("move", "(roll|end up with) a [natural] {number}", lambda result: (Wish("die roll", result),), cost=-1)
phrase("told", "the result [of the [die] roll] be [a] {number}", lambda result: (Wish("die roll", result),))
