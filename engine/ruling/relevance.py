"""Which of the things that a question's "it" might be is worth asking about, by what play does with each."""

from collections.abc import Callable

from engine.game.events import Event
from engine.game.objects import Player
from engine.model.amounts import Stat
from engine.model.conditions import Matches
from engine.model.events import Kind, Pattern
from engine.model.node import substitute, walk
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities
from engine.ruling.explorer import Line, explore
from engine.ruling.references import identity
from engine.scenario.descriptions import Whose
from engine.scenario.questions import Can, Describe, HowOften, Size, Whether
from engine.scenario.scenario import Entity, Latest, Person, Scenario

Parties = set[int | Person]
"""Objects by their identities, and players."""

_FATES = (Kind.MOVE, Kind.DAMAGE)
_OF_EITHER = (Kind.DAMAGE, Kind.TARGET, Kind.ADD_COUNTERS)
_OF_ABILITIES = (Kind.TRIGGER, Kind.ACTIVATE)
_ROUTINE = (Kind.CAST, Kind.PLAY, Kind.RESOLVE, Kind.TAP, Kind.UNTAP, Kind.ATTACK, Kind.UNBLOCKED)


def lines_of(scenarios: list[Scenario], rivals: Callable[[], list[Scenario]]) -> list[Line]:
    """Those of the likeliest readings. Should nothing befall what they ask about, but something befall what a less
    likely one does, the lines of that one too: they must then agree.
    """
    lines = _of_parties(_of_the_player_concerned(_with_nothing_made_up(explore(scenarios))))
    if any(line.failure for line in lines):
        return lines
    if all(map(_is_idle, lines)):
        own = set().union(*map(_asked_about, lines))
        others = explore(found) if (found := rivals()) else []
        return lines + [line for line in others if not line.failure and _asked_about(line) - own & _affected(line)]
    if all(map(_is_of_the_wrong_player, lines)):
        alike = [it for it in rivals() if _of_anybody(it) == _of_anybody(lines[0].director.scenario)]
        return lines + [it for it in (explore(alike) if alike else ()) if not it.failure and _concerns_its_player(it)]
    return lines


def _is_of_the_wrong_player(line: Line) -> bool:
    """What is asked of one player befalls only another."""
    asked, concerned = _players_concerned(line)
    return bool(asked and concerned) and asked.isdisjoint(concerned) and not _is_tried(line)


def _with_nothing_made_up(lines: list[Line]) -> list[Line]:
    """If play has given Bob a creature, that is "Bob's creature", and not one that was there untold."""
    if len({len(line.director.scenario.items) for line in lines}) == 1 or any(line.failure for line in lines):
        return lines
    found = {line.director.scenario: _left_to_play(line.director.scenario) for line in lines}
    most = max(found.values())
    return [line for line in lines if found[line.director.scenario] == most]


def _left_to_play(scenario: Scenario) -> int:
    latest = (it.filter for it in walk(scenario.statements) if isinstance(it, Latest))
    return len({it for it in latest if it.noun == "permanent" and any(isinstance(test, Whose) for test in it.tests)})


def _of_the_player_concerned(lines: list[Line]) -> list[Line]:
    """Where "do they draw?" may be asked of either player, it is of the one who does, or nearly does."""
    scenarios = {line.director.scenario for line in lines}
    if len(scenarios) == 1 or any(line.failure or _is_tried(line) for line in lines):
        return lines
    if len({_of_anybody(it) for it in scenarios}) > 1 or len({tuple(it.questions) for it in scenarios}) < len(
        scenarios
    ):
        return lines
    apt = {line.director.scenario for line in lines if _concerns_its_player(line)}
    return [line for line in lines if line.director.scenario in apt] or lines


def _of_anybody(scenario: Scenario) -> tuple[object, ...]:
    questions = tuple(scenario.questions)
    for seat in range(len(scenario.players)):
        questions = substitute(questions, Person(seat), Person(0))
    return scenario.players, scenario.items, scenario.story, questions


def _concerns_its_player(line: Line) -> bool:
    asked, concerned = _players_concerned(line)
    return not asked.isdisjoint(concerned)


def _players_concerned(line: Line) -> tuple[set[Person], set[Person]]:
    """Those of whom some event is asked, and those who had a part in one of that kind, or nearly had."""
    game = line.director.game
    patterns = [node for node in walk(tuple(line.director.scenario.questions)) if isinstance(node, Pattern)]
    asked = {it for pattern in patterns for it in (pattern.player, pattern.subject) if isinstance(it, Person)}
    kinds = {pattern.within or pattern.kind for pattern in patterns}
    events = (it for it in (*game.log, *(note.missed for note in game.trace if note.missed)) if it.kind in kinds)
    return asked, {
        Person(it.seat) for event in events for it in (event.player, event.subject) if isinstance(it, Player)
    }


def _of_parties(lines: list[Line]) -> list[Line]:
    """Of readings that tell one story, one that asks about a mere bystander gives way.

    What can't be used stays a bystander for that very reason, so this is no guide to "can I?".
    """
    stories = {line.director.scenario.story for line in lines}
    if len(stories) > 1 or any(line.failure or _is_tried(line) for line in lines):
        return lines
    common = set.intersection(*map(_asked_about, lines))
    apt = {line.director.scenario for line in lines if _asked_about(line) - common <= _candidates(line)}
    is_telling = any(_is_telling(line) for line in lines if line.director.scenario in apt)
    return [line for line in lines if line.director.scenario in apt] if is_telling else lines


def _candidates(line: Line) -> Parties:
    """Where a thing goes, or what damage it takes, is asked of what something befell, unless a block put both sides at
    risk.
    """
    director = line.director
    is_of_a_fate = all(
        isinstance(it, Whether | HowOften) and it.pattern.kind in _FATES for it in director.scenario.questions
    )
    is_blocked = any(event.kind is Kind.BLOCK for event in director.game.log)
    return _affected(line) if is_of_a_fate and not is_blocked else _involved(line)


def _asked_about(line: Line) -> Parties:
    """A player counts only as one to whom something is done that could be done to a thing."""
    nodes = list(walk(tuple(line.director.scenario.questions)))
    victims = (node.subject for node in nodes if isinstance(node, Pattern) and node.kind in _OF_EITHER)
    return {identity(it) for it in nodes if isinstance(it, Entity)} | {it for it in victims if isinstance(it, Person)}


def _is_telling(line: Line) -> bool:
    """How a bystander stands may be the very point, unless some effect is changing the other."""
    nodes = walk(tuple(line.director.scenario.questions))
    if any(isinstance(node, Size | Matches | Describe | Stat) for node in nodes):
        return not _asked_about(line).isdisjoint(identities([row.target for row in line.director.game.view.rows]))
    return not _is_idle(line)


def _is_idle(line: Line) -> bool:
    """What a player can do with something is worth asking whatever has happened."""
    asked = _asked_about(line)
    is_of_a_thing = asked or any(isinstance(node, Latest) for node in walk(tuple(line.director.scenario.questions)))
    return bool(is_of_a_thing) and not _is_tried(line) and asked.isdisjoint(_affected(line))


def _is_tried(line: Line) -> bool:
    return any(isinstance(node, Can) for node in walk(tuple(line.director.scenario.questions)))


def _affected(line: Line) -> Parties:
    """All that something befell, or nearly did. Where it is asked what something does, all that did anything."""
    game = line.director.game
    events = [*filter(_is_notable, game.log), *(note.missed for note in game.trace if note.missed)]
    patterns = (node for node in walk(tuple(line.director.scenario.questions)) if isinstance(node, Pattern))
    is_of_a_source = any(isinstance(pattern.source, Entity) for pattern in patterns)
    things = [
        event.source if is_of_a_source else event.subject
        for event in events
        if is_of_a_source or event.kind not in _OF_ABILITIES
    ]
    changed = (row.target for row in game.view.rows)
    players = {Person(it.seat) for it in things if isinstance(it, Player)}
    return players | identities([thing for thing in (*things, *changed) if thing])


def _involved(line: Line) -> Parties:
    return _affected(line) | identities([party for event in line.director.game.log for party in event.parties])


def _is_notable(event: Event) -> bool:
    is_played = event.kind is Kind.MOVE and Zone.STACK in (event.origin, event.destination)
    is_laid = event.kind is Kind.MOVE and (event.origin, event.destination) == (Zone.HAND, Zone.BATTLEFIELD)
    return not (event.kind in _ROUTINE or is_played or is_laid)
