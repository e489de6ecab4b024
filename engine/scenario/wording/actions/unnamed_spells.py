"""A spell that is known only by what it is used for: "it is destroyed by a spell"."""

from engine.grammar.binding import bind
from engine.model.abilities import Spell
from engine.model.effects.life import Damage
from engine.model.effects.stack import Counter
from engine.model.effects.zones import Destroy
from engine.model.events import DIES
from engine.model.filters import ANY_TARGET, permanent
from engine.model.node import substitute
from engine.model.references import DOER, THIS, All, Pronoun, Some, Target
from engine.model.terms import Effect, Ref
from engine.scenario.descriptions import Does
from engine.scenario.likeness import is_permanent
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import Do, Happens, Use, Wish
from engine.scenario.told_effects import Affect, Imitate, Something
from engine.scenario.wording.actions import Told

_WAYS_TO_KILL = (Destroy(DOER), Damage(Something(), 13, DOER))


def with_its_text(use: Use, move: Told) -> Use | None:
    """It does just that, to a target. None if the words are too loose to make a text of."""
    words = use.what
    if not isinstance(words, Some | Pronoun) or words.filter.noun not in ("spell", "card"):
        return use
    if text_in(words) or is_permanent(words.filter) or isinstance(words, Pronoun) and not words.filter.tests:
        return use
    texts: tuple[Effect | None, ...]
    match move:
        case (Do(effect=effect),):
            texts = (_aimed(effect),)
        case (Happens(pattern=pattern),) if pattern.but(subject=None) == DIES:
            texts = tuple(map(_aimed, _WAYS_TO_KILL))
        case _:
            return use if all(isinstance(it, Wish) for it in move) else None
    does = Does("spell", tuple(filter(None, texts)))
    return use.but(what=words.but(filter=words.filter.that(does))) if does.effects else None


def _aimed(effect: Effect) -> Effect | None:
    victim = getattr(effect, "what", None) or getattr(effect, "to", None) or getattr(effect, "on", None)
    if not isinstance(victim, Ref) or isinstance(effect, Affect | Imitate | Counter):
        return None
    slot = victim if isinstance(victim, All) else Target(ANY_TARGET if isinstance(effect, Damage) else permanent())
    return bind(Spell(substitute(substitute(effect, victim, slot), Something(), THIS))).effect
