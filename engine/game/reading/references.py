"""What references stand for."""

from engine.game.choices import selections
from engine.game.combatants import defender_of
from engine.game.context import Context, These
from engine.game.hidden import top_cards
from engine.game.meanings import as_arrived, count, find, fits, holds, includes, present
from engine.game.objects import WORE, Player, Thing, controller_of, objects_among, players_among
from engine.game.reading.history import events_of, versions
from engine.game.reading.slots import targets_of
from engine.game.stand_ins import reveal_unnamed, suppose
from engine.game.stops import Illegal
from engine.model import references as refs
from engine.model.amounts import Variety
from engine.model.designations import UsedFor
from engine.model.effects.zones import Destination
from engine.model.events import Kind
from engine.model.filters import Among, AnyOf, AsManyAsCanBe, AttachedTo, InZone, Jointly, Quality
from engine.model.history import Involved, WornBy
from engine.model.node import substitute, walk
from engine.model.rules import Rule
from engine.model.terms import Filter, Ref
from engine.model.zones import Zone

_USUAL_ZONES = {"spell": {Zone.STACK}, "ability": {Zone.STACK}, "source": {Zone.BATTLEFIELD, Zone.STACK}}
_CARD_ZONES = {Zone.HAND, Zone.LIBRARY, Zone.GRAVEYARD, Zone.EXILE, Zone.COMMAND}


def candidates(description: Filter, context: Context) -> list[Thing]:
    """Everything in the game that fits, in the zones that the words imply (109.2)."""
    game = context.game
    for test in description.tests:
        if isinstance(test, AttachedTo) and _has_left(test.what, context):
            description = substitute(description, test, Among(WornBy(test.what)))
    among = next((test for test in description.tests if isinstance(test, Among)), None)
    if among and not isinstance(among.what, refs.Some):
        pool = _group(among.what, description, context)
    else:
        zones = zones_of(description)
        pool = [*(found for found in game.objects if found.zone in zones and not found.phased_out), *game.in_turn_order]
    return [thing for thing in pool if fits(description, thing, context)]


def _has_left(what: Ref, context: Context) -> bool:
    named = objects_among(find(what, context)) if isinstance(what, refs.This | refs.Role | refs.Same) else []
    return any(not found.exists and WORE in found.memory for found in named)


def _group(what: Ref, description: Filter, context: Context) -> list[Thing]:
    """What was done this way counts when it has gone. A "creature" is what it was, and a "card" what it became."""
    if isinstance(what, Involved):
        each = [versions(event, what.role) for event in events_of(what.pattern, what.period, context)]
    elif isinstance(what, refs.Done) and what.participle == "exiled" and description.noun in ("permanent", "spell"):
        exiled = find(what, context)
        each = [versions(it, "subject") for it in context.game.log if it.kind is Kind.MOVE and it.result in exiled]
    elif isinstance(what, WornBy) or what == UsedFor("devour"):
        each = [[found, found.successor or found] for found in objects_among(find(what, context))]
    elif isinstance(what, refs.TargetsOf):
        each = [[thing] for thing in find(what, context)]
    else:
        return present(what, context)
    fitting = ([it for it in forms if fits(description, it, context)] for forms in each)
    return list(dict.fromkeys(forms[-1] for forms in fitting if forms))


def zones_of(description: Filter) -> set[Zone]:
    if said := {test.zone for test in description.tests if isinstance(test, InZone)}:
        return said
    options = [option for test in description.tests if isinstance(test, AnyOf) for option in test.filters]
    if placed := {test.zone for option in options for test in option.tests if isinstance(test, InZone)}:
        return placed.union(*map(zones_of, options))
    if description.noun == "anything" and Quality("commander") in description.tests:
        return set(Zone)
    if description.noun == "anything":
        return set[Zone]().union(*map(zones_of, options)) or {Zone.BATTLEFIELD}
    return _CARD_ZONES if description.noun == "card" else _USUAL_ZONES.get(description.noun, {Zone.BATTLEFIELD})


def on_offer(ref: refs.Some | refs.Target, context: Context, needed: bool = False) -> list[Thing]:
    """What a player could pick. If something is `needed` and too little was described, more may be supposed."""
    found = context.live(candidates(ref.filter, context))
    least = count(ref.least, context)
    most = least + 1 if ref.most is None else count(ref.most, context)
    found += reveal_unnamed(ref.filter, most - len(found), context)
    return found + suppose(ref.filter, least - len(found), context) if needed else found


def ways_to_pick(ref: refs.Some | refs.Target, offered: list[Thing], context: Context) -> list[tuple[Thing, ...]]:
    """The choices that meet what is asked of the whole lot. A choice that is no target does as much as it can."""
    least, most = count(ref.least, context), None if ref.most is None else count(ref.most, context)
    joint = [test.condition for test in ref.filter.tests if isinstance(test, Jointly)]
    fewest = least if isinstance(ref, refs.Target) or context.paying or not joint else 0
    ways = selections(context.game.chooser, offered, fewest, most)
    ways = [way for way in ways if all(holds(substitute(it, refs.Lot(), These(way)), context) for it in joint)]
    is_greedy = AsManyAsCanBe() in ref.filter.tests
    return [way for way in ways if len(way) >= (len(ways[0]) if is_greedy else min(least, len(ways[0])))]


def _labelled(ref: refs.Selection, things: list[Thing], context: Context) -> list[Thing]:
    every = refs.Every(ref.label)
    context.memory.labels[ref.label] = things
    context.memory.values[every] = list(dict.fromkeys((*context.memory.values.get(every, ()), *things)))
    return things


@find.register
def _(ref: These, context: Context) -> list[Thing]:
    return list(ref.things)


@find.register
def _(ref: refs.This, context: Context) -> list[Thing]:
    return [context.source]


@find.register
def _(ref: refs.You, context: Context) -> list[Thing]:
    return [context.controller]


@find.register
def _(ref: refs.Actor, context: Context) -> list[Thing]:
    return [context.actor]


@find.register
def _(ref: refs.Candidate, context: Context) -> list[Thing]:
    return [context.candidate] if context.candidate else []


@find.register
def _(ref: refs.Affected, context: Context) -> list[Thing]:
    return [context.affected] if context.affected else []


@find.register
def _(ref: refs.Examined, context: Context) -> list[Thing]:
    return [context.examined] if context.examined else []


@find.register
def _(ref: refs.Host, context: Context) -> list[Thing]:
    return [found.attached_to for found in objects_among(find(ref.of, context)) if found.attached_to]


@find.register
def _(ref: refs.ActivePlayer, context: Context) -> list[Thing]:
    return [*context.game.active.team]


@find.register
def _(ref: refs.DefendingPlayer, context: Context) -> list[Thing]:
    """508.5: the one whom the creature in question is attacking, or was."""
    game = context.game
    for cause in context.causes:
        if cause.kind is Kind.ATTACK and not cause.batch and cause.other and (defender := defender_of(cause.other)):
            return [defender]
    parties = [party for cause in context.causes for party in cause.parties]
    concerned = objects_among([*parties, context.source, context.source.attached_to or context.source])
    attacked = next((found.defender for found in concerned if found.defender), None)
    return [attacked or game.choose(context.controller, "option", game.opponents(game.active), context.source)]


@find.register
def _(ref: refs.ControllerOf, context: Context) -> list[Thing]:
    return list(dict.fromkeys(map(controller_of, as_arrived(ref.what, context))))


@find.register
def _(ref: refs.OwnerOf, context: Context) -> list[Thing]:
    return list(dict.fromkeys(found.owner for found in objects_among(find(ref.what, context))))


@find.register
def _(ref: refs.AttackedBy, context: Context) -> list[Thing]:
    """508.5: for an ability that its attack set off, what it was attacking if it has been removed from combat."""
    declared = {cause.subject: cause.other for cause in context.causes if cause.kind is Kind.ATTACK}
    creatures = objects_among(find(ref.what, context))
    return [target for it in creatures if (target := it.attack_target if it.attacking else declared.get(it))]


@find.register
def _(ref: refs.Neighbor, context: Context) -> list[Thing]:
    players = [it for it in context.game.players if it.in_game or it is context.controller]
    return [players[(players.index(context.controller) + ref.seats) % len(players)]]


@find.register
def _(ref: refs.SourceOf, context: Context) -> list[Thing]:
    return [it.context.source for it in objects_among(find(ref.what, context)) if it.ability and it.context]


@find.register
def _(ref: refs.TargetsOf, context: Context) -> list[Thing]:
    return [thing for item in objects_among(find(ref.what, context)) for thing in targets_of(item)]


@find.register
def _(ref: refs.ProtectorOf, context: Context) -> list[Thing]:
    return [found.protector for found in objects_among(find(ref.what, context)) if found.protector]


@find.register
def _(ref: refs.Both, context: Context) -> list[Thing]:
    return list(dict.fromkeys(thing for part in ref.parts for thing in find(part, context)))


@find.register
def _(ref: refs.Except, context: Context) -> list[Thing]:
    return [thing for thing in find(ref.what, context) if not includes(ref.save, thing, context)]


@find.register
def _(ref: refs.Within, context: Context) -> list[Thing]:
    return [found for found in objects_among(present(ref.what, context)) if found.zone is ref.zone]


@find.register
def _(ref: refs.All, context: Context) -> list[Thing]:
    reveal_unnamed(ref.filter, None, context)
    return _labelled(ref, candidates(ref.filter, context), context)


@find.register
def _(ref: refs.Some, context: Context) -> list[Thing]:
    game, offered = context.game, on_offer(ref, context, context.paying)
    ways = ways_to_pick(ref, offered, context)
    if not ways:
        raise Illegal(f"{context.actor} can't pay the whole cost for {context.source}.", Rule.CANT_PAY)
    if ref.random:
        return _labelled(ref, list(game.choose(None, "pick", ways, context.source, "chance")), context)
    return _labelled(ref, game.pick_among(context, ways), context)


@find.register
def _(ref: refs.Lot, context: Context) -> list[Thing]:
    raise AssertionError("the lot is put in its place as it is chosen")


@find.register
def _(ref: refs.EnchantedPlayer, context: Context) -> list[Thing]:
    return find(refs.Host(), context)


@find.register
def _(ref: refs.TopCards, context: Context) -> list[Thing]:
    number = count(ref.count, context)
    owners: list[Player] = players_among(find(ref.of, context))
    alike = number > 2 and _is_for_picking_from(ref, context)
    return _labelled(ref, [card for owner in owners for card in top_cards(context.game, owner, number, alike)], context)


def _is_for_picking_from(ref: refs.TopCards, context: Context) -> bool:
    """Whether the ability only takes some of one sort from among them, and leaves the rest in the library."""
    nodes = list(walk(getattr(context.ability, "effect", None) or context.source.effect))
    picks = [it for it in nodes if isinstance(it, refs.Some) and Among(refs.Same(ref.label)) in it.filter.tests]
    is_buried = any(isinstance(it, Destination) and it.zone is Zone.GRAVEYARD for it in nodes)
    return len(picks) == 1 and not is_buried and not any(isinstance(it, Jointly | Variety) for it in nodes)


@find.register(refs.Target)
@find.register(refs.Same)
def _(ref: refs.Target | refs.Same, context: Context) -> list[Thing]:
    return context.memory.labels.get(ref.label, [])


@find.register
def _(ref: refs.Every, context: Context) -> list[Thing]:
    return list(context.memory.values.get(ref, ()))


@find.register
def _(ref: refs.Role, context: Context) -> list[Thing]:
    return list(dict.fromkeys(party for cause in context.causes if (party := cause.party(ref.name))))


@find.register
def _(ref: WornBy, context: Context) -> list[Thing]:
    return [found for host in objects_among(find(ref.what, context)) for found in host.wearing]


@find.register
def _(ref: refs.Latest, context: Context) -> list[Thing]:
    return list(sorted(objects_among(find(ref.among, context)), key=lambda found: found.timestamp)[-1:])
