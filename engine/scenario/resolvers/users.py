"""Who uses a card, and whose it is, where the words leave that open."""

from engine.model.abilities import Unread
from engine.model.continuous import Grant
from engine.model.effects.flow import AnyMay, As, Unless
from engine.model.node import substitute, walk
from engine.model.references import ACTOR, YOU, is_player
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import Whose
from engine.scenario.discourse import Discourse
from engine.scenario.referring import resolved
from engine.scenario.resolvers.aims import description_of, is_a_spell, targeting, text_of
from engine.scenario.scenario import ASKER, Entity, Person
from engine.scenario.statements import (
    Use,
)


def by_its_holder(use: Use, who: Person | None, discourse: Discourse) -> tuple[Use, Person | None]:
    """In "I discard it to their Mind Rot", it is they who use the card, and I who discard."""
    whose = next((test.who for test in getattr(use.what, "filter", Filter()).tests if isinstance(test, Whose)), None)
    effects = [wish.value for wish in use.wishes if isinstance(wish.value, Effect)]
    if type(use) is not Use or not (whose and who and effects) or not is_a_spell(use.what):
        return use, who
    holder = resolved(whose, discourse)
    if holder == who or not isinstance(holder, Person):
        return use, who
    wishes = (
        it.but(value=As(who, substitute(it.value, ACTOR, who))) if it.value in effects else it for it in use.wishes
    )
    return use.but(wishes=tuple(wishes)), holder


def with_its_owner_told(use: Use, who: Person | None, discourse: Discourse) -> tuple[Use, Person | None]:
    """A card that is played from a player's graveyard, hand or library is that player's."""
    whose = next((it for it in use.said("whose") if isinstance(it, Ref)), None)
    owner = resolved(whose, discourse) if whose and Zone.EXILE not in use.said("from") else who
    if owner is not None and not isinstance(owner, Person):
        raise Unresolved("I can't tell whose card that is.")
    return use.but(wishes=tuple(it for it in use.wishes if it.topic != "whose")), owner


def is_for_its_controller(use: Use, discourse: Discourse) -> bool:
    """What is done with a trigger is done by its controller, unless the text has other players act."""
    nodes = list(walk(text_of(use.what, discourse)))
    if discourse.known(description_of(use.what, discourse)) or not nodes or not use.wishes:
        return False
    return not any(isinstance(it, As | Unless | AnyMay | Unread | Grant) for it in nodes)


def likely_user(use: Use, sort: type[Use] | None, what: Ref, discourse: Discourse) -> Person | None:
    """A card that is used by nobody in particular is the asker's, unless it is aimed at the asker's side."""
    if not isinstance(what, Entity) or discourse.items[what.number].holder or ASKER not in discourse.players:
        return None
    aims = tuple(wish.value for wish in use.wishes if wish.topic in ("target", "effect", "assign"))
    is_for_its_user = YOU in walk(aims) and targeting(text_of(what, discourse)).own
    if (
        sort
        and not is_for_its_user
        and (YOU in walk(aims) or not aims and all(it.topic == "cost" for it in use.wishes) or _is_at_a_pronoun(aims))
    ):
        return None
    discourse.describe(what, (), asker := discourse.person(ASKER))
    return asker if sort else None


def _is_at_a_pronoun(aims: tuple[object, ...]) -> bool:
    """Whether what is aimed at is not said to be anybody's."""
    return bool(aims) and not any(is_player(node) for node in walk(aims) if isinstance(node, Ref))
