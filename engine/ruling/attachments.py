"""Putting Auras and Equipment on what they are said to be on (301.5, 303.4)."""

from engine.game.attachments import enchant_filters
from engine.game.context import Context
from engine.game.meanings import find, objects, perform
from engine.game.objects import GameObject, Thing
from engine.game.reading.references import candidates
from engine.game.stand_ins import stand_in
from engine.model.abilities import Keyword, Static
from engine.model.continuous import SetController
from engine.model.filters import AttachedTo, HasType, InZone
from engine.model.node import walk
from engine.model.references import Target
from engine.model.terms import Filter, Test
from engine.model.zones import Zone
from engine.ruling.holders import is_harmful
from engine.ruling.particulars import confirm, establish, in_the_past
from engine.ruling.stops import Contradiction
from engine.scenario import descriptions as said
from engine.scenario.likeness import raising_of


@establish.register
def _(test: said.Wearing, found: GameObject, context: Context) -> None:
    for attachment in objects(test.what, context):
        _attach(attachment, found, context)


@confirm.register
def _(test: said.Wearing, found: GameObject, context: Context) -> None:
    """613.1b: what a player controls by an Aura would be its owner's without that."""
    auras = [it for it in objects(test.what, context) if it.holder is found.holder]
    statics = tuple(it for aura in auras for it in aura.base.abilities if isinstance(it, Static))
    if any(isinstance(node, SetController) for node in walk(statics)):
        found.holder = found.owner
        context.game.changed()


@establish.register
def _(test: AttachedTo, found: GameObject, context: Context) -> None:
    _attach(found, next(iter(find(test.what, context)), None), context)


def _attach(found: GameObject, host: Thing | None, context: Context) -> None:
    """702.103b: a creature card is on something only if it was bestowed."""
    was, now = (it.latest if isinstance(it, GameObject) else it for it in (found.attached_to, host))
    if was and now and was is not now:
        raise Contradiction(f"{found} can't be on two things at once. If there are two, say so.")
    found.attached_to = host
    if any(isinstance(it, Keyword) and it.name == "bestow" for it in found.base.abilities):
        establish(said.CastWith("bestow"), found, context)
        if "X" in found.base.mana_cost and found.casting:
            found.casting.x = found.casting.x or context.game.guess(found.base.name, "X", (3, 1, 6))


@confirm.register
def _(test: AttachedTo, found: GameObject, context: Context) -> None:
    if found.traits.types.isdisjoint(("aura", "equipment", "fortification")):
        raise Contradiction(f"{found} is nothing that can be attached.")


def give_a_host(aura: GameObject) -> None:
    """An Aura that is on the battlefield is on something, though nobody said what."""
    game = aura.game
    if aura.attached_to or "aura" not in aura.traits.types or not (wanted := enchant_filters(aura)):
        return
    hosts = [it for it in candidates(wanted[0], Context.of(aura)) if it is not aura]
    is_likely = any(not isinstance(it, GameObject) or _is_on_its_side(aura, it) for it in hosts)
    if not hosts or not is_likely and game.guess(f"{aura} ({-aura.identity})", "is on something else", (True, False)):
        hosts = [_some_host(aura, wanted[0])]
    aura.attached_to = game.guess(f"{aura} ({-aura.identity})", "host", hosts)
    game.changed()
    if aura.attached_to not in candidates(wanted[0], Context.of(aura)):
        raise Contradiction(f"Say what {aura} is attached to.")


def _is_on_its_side(aura: GameObject, host: GameObject) -> bool:
    """Players put what harms on an opponent's permanent, and what helps on their own."""
    return is_harmful(aura.base) != (host.holder is aura.holder)


def _some_host(aura: GameObject, sort: Filter) -> GameObject:
    game = aura.game
    holders = [it for it in game.players if it not in game.closed]
    if sort.noun != "permanent" or not holders or any(isinstance(it, InZone) for it in sort.tests):
        raise Contradiction(f"Say what {aura} is attached to.")
    sort = sort if any(isinstance(it, HasType) for it in walk(sort)) else sort.that(HasType("artifact"))
    holder = game.guess(f"what {aura} is attached to", "owner", holders)
    game.assume(f"{aura} is attached to something that you don't name.")
    return game.add(game.make(stand_in(sort, game.tick()), holder, Zone.BATTLEFIELD))


def raise_the_dead(test: Test, found: GameObject, context: Context) -> None:
    """What brings a creature back and then enchants it has done so, since only that lets it stay on the creature."""
    if not isinstance(test, said.Wearing | AttachedTo):
        return
    for other in objects(test.what, context):
        aura, host = (other, found) if isinstance(test, said.Wearing) else (found, other)
        if (ability := raising_of(aura.base)) and host.zone is Zone.BATTLEFIELD:
            host.zone, aura.attached_to = Zone.GRAVEYARD, host
            context.game.changed()
            own = Context.of(aura, ability)
            own.memory.labels |= {it.label: [host] for it in walk(ability.effect) if isinstance(it, Target)}
            with in_the_past(context.game):
                perform(ability.effect, own)
            host.latest.summoning_sick = False
