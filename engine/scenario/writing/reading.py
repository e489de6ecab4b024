"""A whole Scenario, a sentence a line."""

from collections.abc import Iterator
from itertools import pairwise

from engine.model.events import Kind
from engine.model.node import walk
from engine.model.zones import Zone
from engine.scenario import statements as told
from engine.scenario.scenario import Entity, Person, Question, Scenario, Statement
from engine.scenario.writing.board import fact, laid_out
from engine.scenario.writing.names import Speaker, Unsayable, is_naming, joined
from engine.scenario.writing.questions import question
from engine.scenario.writing.story import sentence, when


def write(scenario: Scenario) -> str | None:
    """None if some part of it can't be put into words."""
    try:
        return "\n".join(line[:1].upper() + line[1:] for line in _lines(scenario, Speaker(scenario)))
    except Unsayable:
        return None


def _lines(scenario: Scenario, say: Speaker) -> Iterator[str]:
    if (count := len(scenario.players)) > 2:
        yield f"{joined(say(Person(seat)) for seat in range(count))} are in a {count}-player game."
    later = _introduced_by_play(scenario)
    yield from (
        f"{line}." for line in laid_out([it for it in map(Entity, range(len(scenario.items))) if it not in later], say)
    )
    yield from (f"{fact(it, say)}." for it in scenario.statements if isinstance(it, told.Fact))
    timings: list[str] = []
    for before, statement in pairwise((None, *scenario.statements)):
        if _was_said_with(before, statement):
            continue
        if isinstance(statement, told.Timing):
            timings += (
                []
                if statement == told.Afterwards() and told.At(None) in scenario.statements
                else [when(statement, say)]
            )
        elif not isinstance(statement, told.Fact | told.Meant):
            words = (
                f"{question(statement, say)}?" if isinstance(statement, Question) else f"{sentence(statement, say)}."
            )
            yield ", ".join([*timings, words])
            timings = []
    if timings or say.unseen:
        raise Unsayable


def _was_said_with(before: Statement | None, statement: Statement) -> bool:
    """To say what a trigger targets is to say that it triggers."""
    triggers = isinstance(statement, told.Happens) and statement.pattern.kind is Kind.TRIGGER
    return triggers and isinstance(before, told.Wish) and before.topic == "target"


def _introduced_by_play(scenario: Scenario) -> set[Entity]:
    """A card that is in hand only to be cast needs no sentence of its own."""
    nodes = list(walk((scenario.items, scenario.statements)))
    return {
        play.what
        for at, play in enumerate(nodes)
        if isinstance(play, told.Play) and isinstance(play.what, Entity) and play.what not in nodes[:at]
        if (item := scenario.items[play.what.number]).zone is Zone.HAND and item.holder == play.who
        if all(map(is_naming, item.description.tests))
    }
