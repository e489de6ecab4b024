"""The mana value of a spell that is described by how it is cast: "a kicked Burst Lightning" (202.3)."""

from engine.model.amounts import Stat
from engine.model.mana import mana_value
from engine.model.references import Pronoun, Some
from engine.model.terms import Filter
from engine.scenario.descriptions import card_in
from engine.scenario.language import phrase
from engine.scenario.prospects import Given
from engine.scenario.questions import Equals, HowMany, Opposite
from engine.scenario.resolvers.aims import is_a_spell
from engine.scenario.scenario import Question
from engine.scenario.statements import InResponse, Play, Wish
from engine.scenario.wording.actions import Told, again

_VALUE = "(mana value|converted mana cost|cmc|mv)"
_CHANGES = "(change|affect|alter)"


def _value_on_the_stack(casting: Told, on_the_stack: str | None) -> Given | None:
    """A permanent is taken to be a spell only if that is said."""
    play = casting[0]
    if len(casting) > 1 or not isinstance(play, Play) or not isinstance(play.what, Some | Pronoun):
        return None
    is_described = card_in(play.what.filter) and play.wishes and {it.topic for it in play.wishes} <= {"cost", "x"}
    if not is_described or not (on_the_stack or is_a_spell(play.what) and isinstance(play.what, Some)):
        return None
    return Given((play.but(who=None), InResponse()), HowMany(Stat("mana value", again(play.what))))


def _is_still(casting: Told, on_the_stack: str | None, number: int) -> Question | None:
    asked = _value_on_the_stack(casting, on_the_stack)
    return asked.but(question=Equals(asked.question, str(number))) if asked else None


def _changes_it(cost: str, card: Filter) -> Question | None:
    """Whether the spell's differs from the printed one."""
    named = card_in(card)
    if not named or "X" in named.traits.mana_cost:
        return None
    asked = _value_on_the_stack((Play(None, Some(card), (Wish("cost", cost),)),), "on the stack")
    printed = str(mana_value(named.traits.mana_cost))
    return asked.but(question=Opposite(Equals(asked.question, printed))) if asked else None


phrase("spell_described", "a {cost_paid} {card}", lambda cost, card: (Play(None, Some(card), (Wish("cost", cost),)),))
phrase("spell_described", "[a] {card} [cast] (with|for|where) {x_told}", lambda card, x: (Play(None, Some(card), x),))
phrase(
    "question",
    f"what be the {_VALUE} of {{spell_described}} [<on the stack>]",
    _value_on_the_stack,
    cost=-8,
)
phrase("question", f"be the {_VALUE} of {{spell_described}} [<on the stack>] [still] {{number}}", _is_still, cost=-8)
phrase("question", f"do [pay] {{cost_name}} {_CHANGES} the {_VALUE} of [a] {{card}}", _changes_it, cost=-4)
phrase("question", f"do [pay] {{cost_name}} {_CHANGES} {{card}} 's {_VALUE}", _changes_it, cost=-4)
phrase("question", f"do {{cost_verb}} [a] {{card}} {_CHANGES} its {_VALUE}", _changes_it, cost=-4)
