"""Setting up what another card has left behind: a token that it made, or a card that it exiled."""

from engine.game.context import Context, These
from engine.game.copy_effects import copied
from engine.game.events import Event
from engine.game.meanings import objects, perform
from engine.game.objects import GameObject
from engine.game.reading.history import EXILED_WITH
from engine.game.stops import NotSimulated
from engine.model.characteristics import Traits
from engine.model.effects.flow import Apply, Delay, Sequence
from engine.model.effects.permanents import Attach
from engine.model.effects.tokens import Create
from engine.model.effects.zones import ExileUntil
from engine.model.events import Kind
from engine.model.filters import AttachedTo, InZone
from engine.model.node import walk
from engine.model.references import Done, Same, Target
from engine.model.rule_changes import Permit
from engine.model.terms import Effect, Test
from engine.model.zones import Zone
from engine.ruling.particulars import establish, in_the_past
from engine.scenario import descriptions as said
from engine.scenario.likeness import raising_of


@establish.register
def _(test: said.MadeBy, found: GameObject, context: Context) -> None:
    """A copy has its maker's exceptions, and any token has what its maker goes on to do to it."""
    game, text = context.game, test.maker.traits.abilities
    makings = list(dict.fromkeys(it for it in walk(text) if isinstance(it, Create) and _makes(it, found)))
    if len(makings) > 1 and "copy of" in found.memory:
        makings = [game.guess(f"{found} ({-found.identity})", "way of being made", makings)]
    maker = game.make(test.maker.traits, found.holder, Zone.COMMAND, last_known=test.maker.traits)
    own = Context(game, maker, found.holder, found.holder)
    own.memory.events.append(Event(Kind.MOVE, found, destination=Zone.BATTLEFIELD, result=found))
    if "copy of" in found.memory and makings:
        found.base = copied(found.base, makings[0].changes, own)
    for rider in _riders(makings, text):
        if any(isinstance(node, Target | Same) for node in walk(rider)):
            raise NotSimulated(f"Tell how {maker} made {found}, and I will play that out.")
        found.summoning_sick |= isinstance(rider, Delay)
        perform(rider, own)


def _makes(creation: Create, token: GameObject) -> bool:
    if "copy of" in token.memory or not isinstance(creation.token, Traits):
        return "copy of" in token.memory and not isinstance(creation.token, Traits)
    return creation.token.types == token.base.types


def _riders(makings: list[Create], text: object) -> list[Effect]:
    """The instructions that follow the making, and speak of the token."""
    sequences = (it.steps for it in walk(text) if isinstance(it, Sequence))
    steps = next((steps[at + 1 :] for steps in sequences for at, it in enumerate(steps) if it in makings), ())
    return [
        it
        for it in steps
        if not isinstance(it, Attach)
        and any(isinstance(n, Done) and n.participle.startswith("created") for n in walk(it))
    ]


@establish.register
def _(test: said.ExiledBy, found: GameObject, context: Context) -> None:
    for source in objects(test.what, context):
        _link(found, source)


@establish.register
def _(test: said.Exiling, found: GameObject, context: Context) -> None:
    for card in objects(test.what, context):
        _link(card, found)


def _link(card: GameObject, source: GameObject) -> None:
    """607.2a. 610.3: what is exiled only for a while has a way back, to the zone that the source takes cards from."""
    game, abilities = card.game, source.base.abilities
    loans = [it for it in walk(abilities) if isinstance(it, ExileUntil)]
    if (
        len(loans) == 1
        and not any(isinstance(it, InZone) for it in walk(abilities))
        and source.zone is Zone.BATTLEFIELD
    ):
        card.zone = Zone.BATTLEFIELD
        game.changed()
        with in_the_past(game):
            perform(loans[0].but(what=These((card,))), Context.of(source))
        card.latest.memory |= card.memory
    elif loans or any(
        isinstance(it, Delay) or isinstance(it, Apply) and _is_of_the_exiled(it) for it in walk(abilities)
    ):
        raise NotSimulated(f"Tell how {source} came to exile {card}, and I will play that out.")
    else:
        card.memory[EXILED_WITH] = source
        exile = Event(Kind.MOVE, card, source.holder, destination=Zone.EXILE, result=card, turn=-1)
        game.log.append(exile.but(context=Context.of(source)))


def _is_of_the_exiled(effect: Apply) -> bool:
    """Leave to play a card, given as it is exiled, lasts only so long."""
    return any(isinstance(node, Permit) for node in walk(effect))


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
