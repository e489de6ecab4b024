"""Events and effects as predicates: "die", "be destroyed", "draw a card"."""

from engine.model.conditions import Matches
from engine.model.continuous import FOREVER, THIS_TURN, Affects, BecomeCopy, Boost, Grant, SetController, SetTypes
from engine.model.effects import life, permanents, stack, zones
from engine.model.effects.counters import AddCounters, RemoveCounters
from engine.model.effects.flow import Apply, As, Sequence
from engine.model.effects.keyword_actions import Act
from engine.model.effects.mana import PayMana
from engine.model.english import several
from engine.model.events import Kind, Pattern
from engine.model.filters import HasName, OwnedBy
from engine.model.mana import write_mana
from engine.model.node import children
from engine.model.references import Some
from engine.model.terms import Effect, Filter, Ref
from engine.model.zones import Zone
from engine.scenario.questions import Because
from engine.scenario.scenario import Entity, Person
from engine.scenario.told_effects import Affect, Imitate, Make
from engine.scenario.writing.board import keyword
from engine.scenario.writing.names import Speaker, Unsayable, joined, occasion, only

_PASSIVE = (
    Kind.DESTROY,
    Kind.SACRIFICE,
    Kind.DISCARD,
    Kind.COUNTER,
    Kind.REGENERATE,
    Kind.COPY,
    Kind.CAST,
    Kind.REVEAL,
)
_INTRANSITIVE = {
    Kind.RESOLVE: "resolve",
    Kind.TRANSFORM: "transform",
    Kind.TAP: "become tapped",
    Kind.UNTAP: "untap",
    Kind.ATTACK: "attack",
    Kind.BLOCK: "block",
    Kind.UNATTACH: "become unattached",
}
_OF_PLAYERS = {
    Kind.WIN: "win the game",
    Kind.LOSE: "lose the game",
    Kind.SHUFFLE: "shuffle",
    Kind.DISCARD: "discard",
    Kind.SEARCH: "search",
    Kind.ADD_MANA: "add mana",
}
_TRANSITIVE = {
    Kind.SACRIFICE: "sacrifice",
    Kind.DISCARD: "discard",
    Kind.CAST: "cast",
    Kind.COPY: "copy",
    Kind.REVEAL: "reveal",
    Kind.UNTAP: "untap",
    Kind.ATTACK: "attack with",
    Kind.BLOCK: "block with",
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
    match pattern:
        case Pattern(kind=Kind.TRIGGER, player=Person() as who, provided=Because(what=None, keyword=str(name))):
            return who, f"get a {name} trigger"
        case Pattern(kind=Kind.MOVE, subject=Ref() as it, provided=Matches(filter=Filter(tests=(OwnedBy(who=who),)))):
            only(pattern, "kind", "subject", "destination", "provided")
            return it, f"go to {say.whose(who)} {pattern.destination}"
        case Pattern(kind=Kind.TRIGGER, player=Person() as who, provided=Because(what=None, event=Pattern() as way)):
            return who, f"get the {occasion(way)} trigger"
        case Pattern(kind=Kind.CAST, player=Person() as who, provided=Matches(filter=Filter(tests=(test,)))):
            return who, f"cast {test.name}" if isinstance(test, HasName) else f"cast {say(pattern.subject)} transformed"
        case Pattern(kind=Kind.COPY, player=who, other=Ref() as original, provided=None):
            return (who, f"copy {say(original)}") if who else (original, "be copied")
        case Pattern(within=Kind.CREATE, player=None, subject=Some() as made, provided=None):
            return made.but(least=number or 1, most=number or 1), "be created"
        case Pattern(kind=Kind.TRIGGER, player=Person() as who, source=Some() as source, provided=None):
            return who, f"get {say(source)} trigger"
        case Pattern(kind=Kind.LOSE, player=Person() as who, provided=None):
            return who, "lose the game"
        case Pattern(within=Kind.CREATE, player=None, subject=Some() as made, provided=Because(what=Ref() as maker)):
            return maker, _by_a_player(pattern.but(subject=made), say, number)
    if isinstance(cause := pattern.provided, Because):
        only(cause, "what")
        subject, predicate = happening(pattern.but(provided=None), say, number)
        return subject, f"{predicate} because of {say(cause.what)}"
    if pattern.provided or pattern.unless:
        raise Unsayable
    if pattern.player and (pattern.lead == "player" or pattern.kind is Kind.SACRIFICE):
        return pattern.player, _by_a_player(pattern, say, number)
    if pattern.lead == "source" and pattern.source and not (pattern.player or pattern.without):
        if pattern.kind is Kind.TRIGGER and not pattern.subject and number is None:
            return pattern.source, "trigger"
        if pattern.kind is Kind.DAMAGE:
            to = f" to {say(pattern.subject)}" if pattern.subject else ""
            return pattern.source, f"deal {_damage(pattern, number)}{to}"
    if pattern.kind is Kind.DAMAGE and pattern.subject and pattern.source:
        return pattern.subject, f"take {_damage(pattern, number)} from {say(pattern.source)}"
    if not pattern.subject or pattern.source:
        raise Unsayable
    return pattern.subject, _of_a_thing(pattern, say, number)


def counters(kind: str | None) -> str:
    return f"{kind} counter" if kind else "counter"


def _damage(pattern: Pattern, number: int | None) -> str:
    return " ".join([*([] if number is None else [str(number)]), *pattern.tags, "damage"])


def _by_a_player(pattern: Pattern, say: Speaker, number: int | None) -> str:
    kind, amount = pattern.kind, "" if number is None else f"{number} "
    if pattern.within is Kind.CREATE and isinstance(made := pattern.subject, Some):
        return f"create {say(made if number is None else made.but(least=number, most=number))}"
    if kind in _TRANSITIVE and pattern.subject and number is None:
        only(pattern, "kind", "player", "lead", "subject")
        return f"{_TRANSITIVE[kind]} {say(pattern.subject)}"
    if kind is Kind.BEGIN and pattern.tags == ("extra",):
        return "get an extra turn"
    only(pattern, "kind", "player", "lead", "detail")
    if kind is Kind.ACT and pattern.detail:
        return "become the monarch" if pattern.detail == "monarch" else f"{pattern.detail} {amount}".strip()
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
    if kind is Kind.ADD_COUNTERS and not pattern.player:
        return f"{'enter with' if pattern.tags else 'get'} {several(number or 1, counters(pattern.detail))}"
    if kind is Kind.REMOVE_COUNTERS:
        lost = (
            f"its last {counters(pattern.detail)}"
            if "last" in pattern.tags
            else several(number or 1, counters(pattern.detail))
        )
        return f"lose {lost}"
    if kind is Kind.ACT and pattern.detail:
        return pattern.detail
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
        case Zone.BATTLEFIELD, Zone.HAND:
            return "be bounced"
        case _, Zone.LIBRARY:
            return "go to its owner's library"
        case Zone.GRAVEYARD, Zone.HAND:
            return "return from the graveyard to its owner's hand"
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
        case Apply(effect=Affects(what=what, parts=(change,)), duration=duration) if duration in (FOREVER, THIS_TURN):
            return _altering(what, change, say) + " until end of turn" * (duration == THIS_TURN)
        case Affect(what=what, changes=(SetTypes(types=types),)):
            return f"turn {say(what)} into {several(1, ' '.join(types))}"
        case Sequence(steps=(zones.Move(what=what, to=away), zones.Move(what=again))) if away.zone is Zone.EXILE:
            return f"flicker {say(what if what == again else None)}"
        case As(who=who):
            return f"make {say(who)} {doing(effect.effect, say)}"
        case Make():
            return f"create {say(effect.tokens)}"
        case life.Damage(amount=int(number), to=victim):
            return f"deal {number} damage to {say(victim)}"
        case life.PayLife(amount=int(number)):
            return f"pay {number} life"
        case PayMana():
            return f"pay {write_mana(effect.mana)}"
        case RemoveCounters(amount=int() | None as number, kind=kind, on=what):
            return f"remove {several(number, counters(kind)) if number else f'all {counters(kind)}s'} from {say(what)}"
        case Act(what=Entity() | None as what):
            return f"{effect.name} {say(what)}" if what else effect.name
        case zones.Search(what=what):
            return f"search for {say(what)}"
        case AddCounters(amount=int(number), kind=kind, on=what):
            return f"put {several(number, f'{kind} counter')} on {say(what)}"
        case permanents.Attach(what=what, to=host):
            return f"attach {say(what)} to {say(host)}"
        case stack.ChangeTargets(what=what, to=Ref() as target):
            return f"change the target of {say(what)} to {say(target)}"
        case life.Lose():
            return "lose the game"
        case zones.Move(what=what, to=to):
            only(to, "zone", "tapped", "attacking", "attached_to")
            if to.zone is Zone.EXILE:
                return f"exile {say(what)}"
            where = {Zone.BATTLEFIELD: "onto the battlefield", Zone.LIBRARY: "on top of its owner's library"}
            how = " tapped" * to.tapped + " and attacking" * to.attacking
            how += f" attached to {say(to.attached_to)}" if to.attached_to else ""
            return f"put {say(what)} " + where.get(to.zone, f"into its owner's {to.zone}") + how
        case Effect() if type(effect) in _VERBS:
            only(effect, "what")
            return f"{_VERBS[type(effect)]} {say(children(effect)[0])}"
    raise Unsayable


def _altering(what: Ref, change: object, say: Speaker) -> str:
    match change:
        case Grant():
            return f"give {say(what)} {joined(map(keyword, change.abilities))}"
        case Boost(power=int(power), toughness=int(toughness)):
            return f"give {say(what)} {power:+}/{toughness:+}"
        case BecomeCopy(exceptions=()):
            return f"make {say(what)} a copy of {say(change.of)}"
        case SetTypes():
            return f"make {say(what)} {several(1, ' '.join(change.types))}"
    raise Unsayable


def undergoing(effect: object, say: Speaker) -> tuple[Ref, str]:
    """An effect that nobody is said to bring about, as a subject and a predicate."""
    match effect:
        case RemoveCounters(amount=None, kind="defense", on=battle):
            return battle, "be defeated"
        case RemoveCounters(amount=int(number), kind=kind, on=what):
            return what, f"lose {several(number, counters(kind))}"
        case life.Damage(amount=int(number), to=victim):
            return victim, f"be dealt {number} damage"
        case zones.Move(what=what, to=to):
            only(to, "zone")
            return what, "be exiled" if to.zone is Zone.EXILE else f"be put into its owner's {to.zone}"
        case Apply(effect=Affects(what=what, parts=(Grant(abilities=abilities),))):
            return what, f"gain {joined(map(keyword, abilities))}" + " until end of turn" * (
                effect.duration == THIS_TURN
            )
        case Effect() if type(effect) in _VERBS:
            only(effect, "what")
            return children(effect)[0], f"be {_VERBS[type(effect)].removesuffix('e').replace('tap', 'tapp')}ed"
    raise Unsayable
