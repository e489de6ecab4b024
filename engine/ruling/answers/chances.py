"""A thing lacks a counter or a keyword. That is an answer only if whatever could give it one has had its chance."""

from engine.game.objects import GameObject
from engine.game.trace import Note
from engine.model.abilities import Keyword, Triggered
from engine.model.amounts import CountersOn
from engine.model.continuous import Grant
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.ruling.answers.makers import fate_of, makers
from engine.ruling.answers.obstacles import why_not
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds

_ANY_TRIGGER = Pattern(Kind.TRIGGER)


def has_borne(found: GameObject, kind: str | None) -> bool:
    """At any time in the story, and in any zone."""
    own = [it for it in found.game.log if isinstance(it.subject, GameObject) and it.object.identity == found.identity]
    is_logged = any(it.kind in (Kind.ADD_COUNTERS, Kind.REMOVE_COUNTERS) and kind in (None, it.detail) for it in own)
    selves = (found, *(it.object for it in own))
    return is_logged or any(it.counters[kind] if kind else +it.counters for it in selves)


def why_no_counters(counters: CountersOn, found: GameObject, director: Director) -> list[Note]:
    """Nothing need be said of what has had some, or where no card could give any."""
    giving = Pattern(Kind.ADD_COUNTERS, subject=counters.on, detail=counters.kind)
    if has_borne(found, counters.kind) or not any(makers(giving, director)):
        return []
    if not (reasons := why_not(giving, director)):
        raise NoGrounds("What you describe stops short of that. Say what would put those counters on it.")
    return reasons


def insist_on_a_chance_to_gain(keyword: str, director: Director) -> None:
    for source, ability, _ in makers(_ANY_TRIGGER, director):
        assert isinstance(ability, Triggered)
        gifts = tuple(it.abilities for it in walk(ability.effect) if isinstance(it, Grant))
        is_a_giver = any(isinstance(it, Keyword) and it.name == keyword for it in walk(gifts))
        has_fired = any(it.kind is Kind.TRIGGER and it.object.ability == ability for it in director.game.log)
        if is_a_giver and not has_fired and fate_of(source, ability, _ANY_TRIGGER, director) is None:
            raise NoGrounds(f"{source} could give that, but has had no chance to. Say at which moment you ask.")
