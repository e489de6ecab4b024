"""A whole Scenario, a sentence a line."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from engine.model.effects.mana import PayMana
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario import statements as told
from engine.scenario.developments import KeepsPriority, Later, Recalled
from engine.scenario.facts import OutAlready
from engine.scenario.presupposing import Supposing
from engine.scenario.questions import Granted, Through
from engine.scenario.scenario import Entity, Person, Question, Scenario, Statement
from engine.scenario.writing.board import fact, laid_out
from engine.scenario.writing.names import Speaker, Unsayable, is_naming, joined
from engine.scenario.writing.questions import question
from engine.scenario.writing.story import choosing, sentence, when


def write(scenario: Scenario) -> str | None:
    """None if some part of it can't be put into words."""
    return next(wordings(scenario), None)


def wordings(scenario: Scenario) -> Iterator[str]:
    """With the whole board laid out first, and then with what only the question names left for it to bring in."""
    played = _introduced_by_play(scenario)
    for later in dict.fromkeys(map(frozenset, (played, played | _only_asked_about(scenario)))):
        with suppress(Unsayable):
            yield "\n".join(line[:1].upper() + line[1:] for line in _lines(scenario, later, Speaker(scenario)))


def _only_asked_about(scenario: Scenario) -> set[Entity]:
    story = tuple(takewhile(lambda it: not isinstance(it, Question), scenario.statements))
    told_of = set(walk((scenario.items, story)))
    plain = (Entity(at) for at, it in enumerate(scenario.items) if all(map(is_naming, it.description.tests)))
    return {it for it in plain if it not in told_of} & set(walk(scenario.statements))


def _lines(scenario: Scenario, later: frozenset[Entity], say: Speaker) -> Iterator[str]:
    if (count := len(scenario.players)) > 2:
        yield f"{joined(say(Person(seat)) for seat in range(count))} are in a {count}-player game."
    yield from (
        f"{line}." for line in laid_out([it for it in map(Entity, range(len(scenario.items))) if it not in later], say)
    )
    yield from (f"{fact(it, say)}." for it in scenario.statements if isinstance(it, told.Fact))
    timings: list[str] = []
    story = [it for at, it in enumerate(scenario.statements) if not _goes_without_saying(at, scenario.statements)]
    for before, statement, following in zip([None, *story], story, [*story[1:], None], strict=False):
        if _is_a_pass(statement, following):
            yield f"{sentence(statement, say)}."
        elif isinstance(statement, told.Timing):
            if not (statement == told.TurnLater(passed=True) and _is_a_pass(before, statement)):
                timings.append(when(statement, say))
        elif not isinstance(statement, Granted):
            words = _said(statement, following, say)
            if timings[-1:] == ["now"] and words.endswith("?"):
                words = f"{words[:-1]} {timings.pop()}?"
            timings.append(words)
            if words.endswith((".", "?")):
                yield ", ".join(timings)
                timings = []
    if timings or say.unseen:
        raise Unsayable


def _is_a_pass(statement: Statement | None, following: Statement | None) -> bool:
    """A moment that is told in a sentence of its own."""
    if isinstance(statement, told.At) and statement.whose and not statement.step:
        return following == told.TurnLater(passed=True)
    return isinstance(statement, KeepsPriority) and statement.to is not None


def _said(statement: Statement, following: Statement | None, say: Speaker) -> str:
    if isinstance(following, Granted):
        if not isinstance(statement, told.Wish):
            raise Unsayable
        who, predicate = choosing(statement, say)
        return f"can {say(who)} {predicate if predicate.startswith('choose') else f'choose to {predicate}'}?"
    if isinstance(statement, Recalled) and isinstance(following, Question):
        return f"when {sentence(statement, say)}"
    return f"{question(statement, say)}?" if isinstance(statement, Question) else f"{sentence(statement, say)}."


def _goes_without_saying(at: int, story: tuple[Statement, ...]) -> bool:
    """It is laid out with the board, or the words for a statement beside it bring it along."""
    before, after = story[at - 1] if at else None, story[at + 1 :]
    match story[at]:
        case told.Fact() | told.Meant() | OutAlready():
            return True
        case told.Afterwards():
            return told.At(None) in story
        case Later() if after and isinstance(after[0], told.At | Question):
            return True
        case Supposing():
            return True
        case told.At() if after and isinstance(after[0], told.At):
            return True
        case told.Happens(pattern=Pattern(kind=Kind.TRIGGER)):
            if after and isinstance(after[0], told.Wish) and after[0].topic == "target":
                return True
            return isinstance(before, told.Wish) and before.topic in ("target", "untargeted", "effect", "mode")
        case told.Wish(topic="pay", value=True) if after and isinstance(after[0], told.Do):
            return isinstance(after[0].effect, PayMana)
        case told.Wish(who=None, source=Ref(), value=value):
            deeds = (it.effect for it in after if isinstance(it, told.Do))
            return any(node == value for node in walk(next(deeds, None)))
        case told.At(step=None, whose=None, later=False):
            return after[:1] == (told.TurnLater(passed=True),)
    return False


def _introduced_by_play(scenario: Scenario) -> set[Entity]:
    """A card that is in hand only to be cast, or on the stack only to be answered, needs no sentence of its own."""
    nodes = list(walk((scenario.items, scenario.statements)))
    plain = {Entity(at): it for at, it in enumerate(scenario.items) if all(map(is_naming, it.description.tests))}
    later = {entity for entity, item in plain.items() if item.zone is Zone.STACK}
    for at, node in enumerate(nodes):
        play = node.attempt[0] if isinstance(node, Through) and node.attempt else node
        if isinstance(play, told.Play) and isinstance(card := play.what, Entity) and card not in nodes[:at]:
            is_own = card in plain and (plain[card].holder == play.who or play is not node and not play.who)
            later |= {card} if is_own and plain[card].zone is Zone.HAND else set()
    return later
