"""What bears on a whole declaration of attackers or blockers: quotas, requirements and costs (508.1, 509.1)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from math import prod

from engine.game.events import Event
from engine.game.objects import GameObject, Thing
from engine.game.patterns import matches
from engine.game.payment import can_pay, pay
from engine.game.rule_changes import InForce, allowance, bearing_on, broken_quota, in_force
from engine.game.state import Game
from engine.game.stops import Illegal, NotSimulated
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.rule_changes import Must, Toll
from engine.model.rules import Rule

RESTRICTION = {Kind.ATTACK: Rule.ATTACK_RESTRICTION, Kind.BLOCK: Rule.BLOCK_RESTRICTION}
REQUIREMENT = {Kind.ATTACK: Rule.ATTACK_REQUIREMENT, Kind.BLOCK: Citation("509.1c", "defending player requirements")}
TOLL = {Kind.ATTACK: Citation("508.1h", "any chosen require"), Kind.BLOCK: Citation("509.1d", "any chosen require")}
_MOST_DECLARATIONS = 5000

Requirement = tuple[object, Thing | None]


def completed(game: Game, kind: Kind, stated: list[Event], possible: Callable[[], list[Event]]) -> list[Event]:
    """The declaration, with whatever must be added to what was stated, and its costs paid. Raises Illegal.

    `possible` gives each single attack or block that no restriction forbids.
    """
    musts = [effect for effect in in_force(game, Must) if effect.change.pattern.kind is kind]
    if musts:
        stated = _with_requirements(game, kind, stated, possible(), musts)
    if refusal := objection(game, stated):
        raise refusal
    for event in stated:
        _pay_tolls(game, event)
    return stated


def objection(game: Game, events: Sequence[Event]) -> Illegal | None:
    """What is wrong with these attacks or blocks taken together, if anything."""
    if broken := broken_quota(game, events):
        quota, event = broken
        number = "so few" if quota.change.most is None else "so many"
        verb = "attack" if event.kind is Kind.ATTACK else "block"
        return Illegal(f"{quota} does not allow {number} creatures to {verb}.", RESTRICTION[event.kind])
    for event in (it for it in events if it.kind is Kind.BLOCK):
        attacker, most = event.other, allowance(game, event.object, "blocks", 1)[0]
        if most is not None and sum(it.subject is event.subject for it in events) > most:
            return Illegal(f"{event.subject} can't block more than {most} of the attackers.", Rule.DECLARE_BLOCKERS)
        menace = attacker.keywords("menace") if isinstance(attacker, GameObject) else []
        if menace and sum(it.other is attacker for it in events) == 1:
            return Illegal(f"{attacker} has menace, so one creature alone can't block it.", menace[0].rule)
    return None


def _with_requirements(
    game: Game, kind: Kind, stated: list[Event], possible: list[Event], musts: list[InForce[Must]]
) -> list[Event]:
    """As many requirements are obeyed as can be without breaking a restriction or paying a cost."""
    free = [event for event in possible if not bearing_on(game, Toll, event)]
    obeys = {event: {it for must in musts for it in _obeyed(must, event)} for event in (*stated, *free)}

    def score(events: Sequence[Event]) -> int:
        return len(set[Requirement]().union(*(obeys[event] for event in events)))

    if score([*stated, *free]) == score(stated):
        return stated
    legal, best = _legal(game, stated, free), score(free)
    if best not in map(score, legal) or any(bearing_on(game, Toll, event) for event in stated):
        best = max(map(score, _legal(game, [], free)))
    good = [events for events in legal if score(events) >= best]
    if not good:
        raise objection(game, stated) or _disobeyed(kind, musts)
    if (fewest := min(map(len, good))) == len(stated):
        return stated
    ways = {
        tuple(it for event in way[len(stated) :] for it in (event.subject, event.other)): way
        for way in good
        if len(way) == fewest
    }
    who = next(iter(ways.values()))[-1].player
    chosen = ways[
        game.choose(who, "pick", list(ways), usual=len({way[::2] for way in ways}) == 1 and kind is Kind.ATTACK)
    ]
    return [*stated, *(event.but(rules=(REQUIREMENT[kind],)) for event in chosen[len(stated) :])]


def _obeyed(must: InForce[Must], event: Event) -> Iterator[Requirement]:
    """There is one requirement for each thing that the sentence is about."""
    if matches(must.change.pattern, event, must.context):
        yield must.key, event.party(must.change.pattern.lead)


def _disobeyed(kind: Kind, musts: list[InForce[Must]]) -> Illegal:
    return Illegal(f"That leaves a requirement of {musts[0]} unmet, when it could be met.", REQUIREMENT[kind])


def _legal(game: Game, stated: list[Event], possible: list[Event]) -> list[list[Event]]:
    """Every legal declaration that adds only other creatures to the stated one."""
    idle = dict.fromkeys(event.object for event in possible if all(it.subject is not event.subject for it in stated))
    options = [_ways_for(game, [event for event in possible if event.subject is creature]) for creature in idle]
    if prod(map(len, options)) > _MOST_DECLARATIONS:
        raise NotSimulated("There are too many ways to declare attackers or blockers for me to check the requirements.")
    declarations = ([*stated, *(event for way in ways for event in way)] for ways in product(*options))
    return [events for events in declarations if not objection(game, events)]


def _ways_for(game: Game, own: list[Event]) -> list[tuple[Event, ...]]:
    most = allowance(game, own[0].object, "blocks", 1)[0] if own[0].kind is Kind.BLOCK else 1
    return [way for size in range((len(own) if most is None else most) + 1) for way in combinations(own, size)]


def _pay_tolls(game: Game, event: Event) -> None:
    for toll in bearing_on(game, Toll, event):
        context, rule = toll.context.apart(actor=event.agent), TOLL[event.kind]
        if not can_pay(toll.change.cost, context):
            raise Illegal(f"{event.agent} can't pay what {toll} asks for {event.subject}.", rule)
        game.note(
            f"{event.agent} must pay what {toll} asks for {event.subject}.",
            rule,
            about=[context.source, *event.parties],
        )
        pay(toll.change.cost, context)
