"""What words say of a thing besides picking it out: it is so from the start, or else by now."""

from engine.model.amounts import Stat
from engine.model.filters import (
    Among,
    ControlledBy,
    HasType,
    InZone,
    Lacks,
    OwnedBy,
    Quality,
)
from engine.model.node import walk
from engine.model.terms import Filter, Ref, Test
from engine.scenario import descriptions as said
from engine.scenario.company import Unresolved
from engine.scenario.descriptions import card_in
from engine.scenario.discourse import (
    MARKERS,
    Discourse,
    entities_in,
    holder_in,
    is_bare,
    with_its_kind,
)
from engine.scenario.facts import IsByNow
from engine.scenario.likeness import COMMANDER, TOKEN, takes_control
from engine.scenario.scenario import Entity, Person, Statement
from engine.scenario.statements import Use

_IDENTIFYING = (*MARKERS, said.IsCard, said.Whose, said.Sized, said.Does, HasType, ControlledBy, OwnedBy, InZone)
IN_COMBAT = tuple(map(Quality, ("attacking", "blocking", "blocked", "unblocked")))


def particulars(words: Filter) -> list[Test]:
    return [test for test in words.tests if not isinstance(test, (*_IDENTIFYING, Among)) and test not in IN_COMBAT]


def learn(found: Ref, words: Filter, holder: Person | None, discourse: Discourse) -> None:
    """What the words say besides picking something out is true of it, from the start or else by now."""
    for entity in entities_in(found):
        discourse.personified |= {entity} if {said.Personified(), said.Fellow()} & set(words.tests) else set()
        whose = {holder_in(words) or holder, discourse.items[entity.number].holder} - {None}
        if entity in discourse.anticipated and len(whose) > 1:
            raise Unresolved("I can't tell whose that is.")
        tests = () if is_bare(words) else particulars(words)
        news = tuple(test for test in tests if test not in discourse.items[entity.number].description.tests)
        discourse.implied += said_of(entity, news, discourse)
        discourse.describe(entity, (), _first_holder(entity, holder_in(words) or holder, discourse))


def _first_holder(entity: Entity, holder: Person | None, discourse: Discourse) -> Person | None:
    """What a player has taken control of was an opponent's to begin with."""
    if not holder or discourse.items[entity.number].holder:
        return holder
    uses = (it for it in discourse.story if isinstance(it, Use) and it.who == holder and entity in walk(it.wishes))
    sources = (discourse.items[source.number] for it in uses for source in entities_in(it.what))
    return discourse.opponent_of(holder) if any(takes_control(it.description) for it in sources) else holder


def _is_lasting(test: Test) -> bool:
    """Whether it is so throughout, whatever the story does."""
    is_a_cost = any(isinstance(node, Stat) and node.name == "mana value" for node in walk(test))
    return (
        is_a_cost
        or test in (COMMANDER, TOKEN, Lacks(TOKEN))
        or isinstance(test, OwnedBy | said.CastBefore | said.IsCard)
    )


def _was_its_size(test: Test, entity: Entity, discourse: Discourse) -> bool:
    """The first size that is given for an unnamed creature may be from before the story changed it."""
    description = discourse.items[entity.number].description
    is_sizeless = not card_in(description) and not any(isinstance(it, said.Sized) for it in description.tests)
    return isinstance(test, said.Sized) and is_sizeless and bool(discourse.settle([True, False]))


def said_of(entity: Entity, tests: tuple[Test, ...], discourse: Discourse) -> list[Statement]:
    if entity not in discourse.touched:
        discourse.describe(entity, tests)
        return []
    lasting = [test for test in tests if _is_lasting(test) or _was_its_size(test, entity, discourse)]
    discourse.describe(entity, lasting)
    description = discourse.items[entity.number].description
    passing = tuple(with_its_kind(test, description) for test in tests if test not in lasting)
    return [IsByNow(entity, passing)] if passing else []
