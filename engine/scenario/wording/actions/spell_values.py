"""The mana value of a spell that is described by how it is cast: "a kicked Burst Lightning" (202.3)."""

from engine.model.amounts import Stat
from engine.model.references import Pronoun, Some
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.prospects import Given
from engine.scenario.questions import HowMany
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.scenario import Question
from engine.scenario.statements import InResponse, Play, Wish
from engine.scenario.wording.actions import Told, again


def _value_on_the_stack(casting: Told, on_the_stack: str | None) -> Question | None:
    """A permanent is taken to be a spell only if that is said."""
    play = casting[0]
    if len(casting) > 1 or not isinstance(play, Play) or not isinstance(play.what, Some | Pronoun):
        return None
    is_described = card_in(play.what.filter) and play.wishes and {it.topic for it in play.wishes} <= {"cost", "x"}
    if not is_described or not (on_the_stack or is_a_spell(play.what) and isinstance(play.what, Some)):
        return None
    return Given((play.but(who=None), InResponse()), HowMany(Stat("mana value", again(play.what))))


phrase("spell_described", "a {cost_paid} {card}", lambda cost, card: (Play(None, Some(card), (Wish("cost", cost),)),))
phrase("spell_described", "[a] {card} [cast] (with|for|where) {x_told}", lambda card, x: (Play(None, Some(card), x),))
phrase(
    "question",
    "what be the (mana value|converted mana cost|cmc|mv) of {spell_described} [<on the stack>]",
    _value_on_the_stack,
    cost=-8,
)
