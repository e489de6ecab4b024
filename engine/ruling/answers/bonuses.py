"""Questions on whether a creature gets a bonus, and from what."""

from engine.game.meanings import includes, objects
from engine.game.objects import GameObject, objects_among
from engine.model.abilities import Static, spelled_out
from engine.model.continuous import BecomeCopy, Boost, SetSize
from engine.model.effects.counters import AddCounters
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import identities
from engine.ruling.answers.fleeting import in_time
from engine.ruling.answers.moments import (
    named,
    the_one,
)
from engine.ruling.answers.senses import as_a_source
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.questions import Boosted, Several, Size


@answer.register
@in_time
def _(question: Boosted, director: Director) -> Answer:
    question = question.but(source=question.source and as_a_source(question.source))
    found = answer(Size(question.what), director)
    if len(each := objects_among(list(found.about))) > 1:
        return _boosted_alike(question, each, director)
    creature, given = the_one(question.what, director), []
    if exits := [it for it in director.game.log if it.origin is Zone.BATTLEFIELD and it.result is creature]:
        return _as_it_left(question, exits[-1].object, found)
    before = director.game.view.copiable(creature)
    for row in (row for row in director.game.view.rows if row.target is creature):
        is_meant = not question.source or includes(question.source, row.source, director.context)
        if row.layer.value[1] is Rule.MODIFY_SIZE and is_meant:
            given.append(
                ((row.result.power or 0) - (before.power or 0), (row.result.toughness or 0) - (before.toughness or 0))
            )
        before = row.result
    if not (given or question.source) and any(
        it.target is creature and it.why is Rule.DEFINING_ABILITY for it in director.game.view.rows
    ):
        raise NoGrounds(f"Ask how big it is. {found.reason}")
    if given and question.boost not in (None, *given, tuple(map(sum, zip(*given, strict=True)))):
        return found._replace(short="no", reason=f"It gets a different amount. {found.reason}")
    givers = objects(question.source, director.context) if question.source else []
    if not given and question.source and not (givers and all(map(_has_had_its_chance, givers))):
        raise NoGrounds(f"Say how it would give that. {found.reason}")
    return found._replace(short=yes_or_no(given))


def _as_it_left(question: Boosted, creature: GameObject, size: Answer) -> Answer:
    """The effects on it are gone with it, and only its last size tells of them."""
    last, printed = creature.traits, creature.base
    change = ((last.power or 0) - (printed.power or 0), (last.toughness or 0) - (printed.toughness or 0))
    texts = tuple(it.base.abilities for it in creature.game.objects if it.identity != creature.identity)
    changes = [it for it in walk(texts) if isinstance(it, Boost | SetSize | BecomeCopy)]
    is_plain = all(isinstance(it, Boost) for it in changes) and not +creature.counters
    if change == (0, 0) and is_plain and len(changes) < 2:
        return size._replace(short="no")
    if question.source or question.boost != change or not is_plain:
        raise NoGrounds(f"It is gone by then. {size.reason}")
    return size._replace(short="yes")


def _boosted_alike(question: Boosted, group: list[GameObject], director: Director) -> Answer:
    """A lord may fit the words for the group, and yet not be meant."""
    found = answer(Several(tuple(question.but(what=named(it, director)) for it in group), "all"), director)
    if found.short == "no" and any(
        row.source in group and row.target is not row.source for row in director.game.view.rows
    ):
        raise NoGrounds("Name the ones that you ask about.")
    return found


def _has_had_its_chance(source: GameObject) -> bool:
    """Its bonus needs nobody to use it, or it has been used. Counters are no bonus of its own."""
    abilities = [it for it, _ in spelled_out(source.base.abilities)]
    givers = [it for it in abilities if any(isinstance(node, Boost) for node in walk(it))]
    is_used = any(
        it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.TRIGGER) and source.identity in identities(objects_among(it.parties))
        for it in source.game.log
    )
    is_of_counters = not givers and any(isinstance(node, AddCounters) for node in walk(tuple(abilities)))
    return not is_of_counters and (is_used or all(isinstance(it, Static) for it in givers))
