"""Events and effects as predicates: "die", "be destroyed", "draw a card"."""

from engine.model.continuous import FOREVER, Affects, SetController
from engine.model.effects import life, permanents, stack, zones
from engine.model.effects.counters import AddCounters
from engine.model.effects.flow import Apply
from engine.model.events import Kind, Pattern
from engine.model.node import children
from engine.model.references import Some
from engine.model.terms import Effect, Ref
from engine.model.zones import Zone
from engine.scenario.questions import Because
from engine.scenario.told_effects import Imitate
from engine.scenario.writing.names import Speaker, Unsayable, only, several

_PASSIVE = (Kind.DESTROY, Kind.SACRIFICE, Kind.DISCARD, Kind.COUNTER, Kind.REGENERATE, Kind.COPY, Kind.CAST)
_INTRANSITIVE = {Kind.RESOLVE: "resolve", Kind.TRANSFORM: "transform", Kind.TAP: "become tapped", Kind.UNTAP: "untap"}
_OF_PLAYERS = {Kind.WIN: "win the game", Kind.LOSE: "lose the game", Kind.SHUFFLE: "shuffle"}
_TRANSITIVE = {
    Kind.SACRIFICE: "sacrifice",
    Kind.DISCARD: "discard",
    Kind.CAST: "cast",
    Kind.COPY: "copy",
    Kind.UNTAP: "untap",
}
_VERBS: dict[type, str] = {
    zones.Destroy: "destroy",
    zones.Sacrifice: "sacrifice",
    zones.Discard: "discard",
    zones.Reveal: "reveal",
    stack.Counter: "counter",
    stack.Cast: "cast",
    stack.CopySpell: "copy",
    Imitate: "copy",
    permanents.Tap: "tap",
    permanents.Untap: "untap",
    permanents.Transform: "transform",
    permanents.Regenerate: "regenerate",
}


def happening(pattern: Pattern, say: Speaker, number: int | None = None) -> tuple[Ref, str]:
    """The pattern as a subject and a predicate."""
    if isinstance(cause := pattern.provided, Because):
        only(cause, "what")
        subject, predicate = happening(pattern.but(provided=None), say, number)
        return subject, f"{predicate} because of {say(cause.what)}"
    if pattern.provided or pattern.unless:
        raise Unsayable
    if pattern.lead == "player" and pattern.player:
        return pattern.player, _by_a_player(pattern, say, number)
    if pattern.lead == "source" and pattern.source and not (pattern.player or pattern.without):
        if pattern.kind is Kind.TRIGGER and not pattern.subject and number is None:
            return pattern.source, "trigger"
        if pattern.kind is Kind.DAMAGE:
            to = f" to {say(pattern.subject)}" if pattern.subject else ""
            return pattern.source, f"deal {_damage(pattern, number)}{to}"
    if not pattern.subject or pattern.source:
        raise Unsayable
    return pattern.subject, _of_a_thing(pattern, say, number)


def _damage(pattern: Pattern, number: int | None) -> str:
    return " ".join([*([] if number is None else [str(number)]), *pattern.tags, "damage"])


def _by_a_player(pattern: Pattern, say: Speaker, number: int | None) -> str:
    kind, amount = pattern.kind, "" if number is None else f"{number} "
    if pattern.within is Kind.CREATE and isinstance(made := pattern.subject, Some):
        return f"create {say(made if number is None else made.but(least=number, most=number))}"
    if kind in _TRANSITIVE and pattern.subject and number is None:
        only(pattern, "kind", "player", "lead", "subject")
        return f"{_TRANSITIVE[kind]} {say(pattern.subject)}"
    only(pattern, "kind", "player", "lead")
    if kind is Kind.DRAW:
        return f"draw {several(number or 1, 'card')}"
    if kind in (Kind.GAIN_LIFE, Kind.LOSE_LIFE):
        return f"{'gain' if kind is Kind.GAIN_LIFE else 'lose'} {amount}life"
    if kind not in _OF_PLAYERS:
        raise Unsayable
    return _OF_PLAYERS[kind]


def _of_a_thing(pattern: Pattern, say: Speaker, number: int | None) -> str:
    kind = pattern.kind
    if kind is Kind.DAMAGE and not (pattern.player or pattern.without):
        return f"take {_damage(pattern, number)}"
    if kind is Kind.ADD_COUNTERS and pattern.detail and not pattern.player:
        return f"{'enter with' if pattern.tags else 'get'} {several(number or 1, f'{pattern.detail} counter')}"
    if number is not None:
        raise Unsayable
    if kind is Kind.MOVE and pattern.destination is Zone.BATTLEFIELD and not (pattern.origin or pattern.within):
        how = {((), ()): "", (("tapped",), ()): " tapped", ((), ("tapped",)): " untapped"}
        whose = f" under {say.whose(pattern.player)} control" if pattern.player else ""
        if (pattern.tags, pattern.without) in how:
            return f"enter the battlefield{how[pattern.tags, pattern.without]}{whose}"
    only(pattern, "kind", "subject", "origin", "destination")
    if kind is Kind.MOVE:
        return _moving(pattern.origin, pattern.destination)
    if kind not in _PASSIVE and kind not in _INTRANSITIVE:
        raise Unsayable
    return _INTRANSITIVE.get(kind, f"be {kind}")


def _moving(origin: Zone | None, destination: Zone | None) -> str:
    match origin, destination:
        case Zone.BATTLEFIELD, Zone.GRAVEYARD:
            return "die"
        case Zone.BATTLEFIELD, None:
            return "leave the battlefield"
        case None, Zone.EXILE:
            return "be exiled"
        case None, Zone.GRAVEYARD | Zone.COMMAND:
            return f"go to the {destination}"
        case None, Zone.HAND:
            return "go to its owner's hand"
    raise Unsayable


def doing(effect: object, say: Speaker) -> str:
    """An effect, as a player's deed."""
    match effect:
        case zones.Draw(count=int(number)):
            return f"draw {several(number, 'card')}"
        case zones.Mill(count=int(number)):
            return f"mill {several(number, 'card')}"
        case life.GainLife(amount=int(number)):
            return f"gain {number} life"
        case life.LoseLife(amount=int(number)):
            return f"lose {number} life"
        case Apply(effect=Affects(what=what, parts=(SetController(),)), duration=duration) if duration == FOREVER:
            return f"gain control of {say(what)}"
        case zones.Search(what=what):
            return f"search for {say(what)}"
        case AddCounters(amount=int(number), kind=kind, on=what):
            return f"put {several(number, f'{kind} counter')} on {say(what)}"
        case permanents.Attach(what=what, to=host):
            return f"attach {say(what)} to {say(host)}"
        case life.Lose():
            return "lose the game"
        case zones.Move(what=what, to=to):
            only(to, "zone")
            if to.zone is Zone.EXILE:
                return f"exile {say(what)}"
            where = {Zone.BATTLEFIELD: "onto the battlefield", Zone.LIBRARY: "on top of its owner's library"}
            return f"put {say(what)} " + where.get(to.zone, f"into its owner's {to.zone}")
        case Effect() if type(effect) in _VERBS:
            only(effect, "what")
            return f"{_VERBS[type(effect)]} {say(children(effect)[0])}"
    raise Unsayable
