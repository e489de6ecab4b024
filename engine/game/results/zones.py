"""Zone changes, and the actions that are zone changes by another name (400, 701)."""

from engine.game.attachments import choose_host
from engine.game.combatants import enter_attacking
from engine.game.events import Event, shortened, tagged
from engine.game.hidden import top_cards
from engine.game.kinds import commits, unfolds
from engine.game.merging import come_apart, other_components
from engine.game.moves import move
from engine.game.objects import GameObject, Player
from engine.game.rule_changes import dispensation
from engine.game.state import Game
from engine.game.trace import counted
from engine.model.citation import Citation
from engine.model.events import Kind
from engine.model.rules import Rule
from engine.model.zones import Zone

ENTERS_BLOCKING = Citation("509.4", "creature put chooses")

_TO_GRAVEYARD = {
    Kind.DESTROY: Rule.DESTROY,
    Kind.SACRIFICE: Rule.SACRIFICE,
    Kind.DISCARD: Rule.DISCARD,
    Kind.MILL: Rule.MILL,
    Kind.COUNTER: Rule.COUNTER,
}


@unfolds(*_TO_GRAVEYARD)
def _(game: Game, events: list[Event]) -> list[Event]:
    """A spell may be countered into another zone, which the event then names."""
    return [
        move(it.object, it.destination or Zone.GRAVEYARD, it.player, it).but(depth=it.depth, counters=it.counters)
        for it in events
        if not it.object.ability
    ]


@commits(*_TO_GRAVEYARD)
def _(game: Game, event: Event) -> None:
    if event.why:
        game.tell(event, f"{event.why}, so it is {event.kind} as a state-based action.")
    elif event.kind is Kind.DISCARD:
        card = counted(1, str(event.subject)) if "name" in event.object.base.unknown else event.subject
        game.tell(event, f"{event.agent.does('discard')} {card}.", Rule.DISCARD)
    else:
        game.tell(event, f"{event.subject} is {event.kind}.", _TO_GRAVEYARD[event.kind])
    if event.object.ability:
        game.remove(event.object)


@unfolds(Kind.DRAW)
def _(game: Game, events: list[Event]) -> list[Event]:
    """The card is looked at only now, for a draw that is replaced needs none."""
    for event in events:
        event.subject = next(iter(top_cards(game, event.agent, 1)), None)
        event.amount = int(event.subject is not None)
    return [move(event.object, Zone.HAND, event.player, event) for event in events if event.subject]


@commits(Kind.DRAW)
def _(game: Game, event: Event) -> None:
    if event.subject:
        game.tell(event, f"{event.agent.does('draw')} {event.subject}.", Rule.DRAW)
    else:
        event.agent.drew_from_nothing = True
        game.log.remove(event)
        game.miss(event, f"{event.agent.does('have')} no card left to draw.", Rule.EMPTY_LIBRARY)


@unfolds(Kind.CREATE)
def _(game: Game, events: list[Event]) -> list[Event]:
    """The subject of each is a model, from which `amount` tokens are made."""
    game.make_room(sum(event.amount for event in events))
    return [_token_enters(event) for event in events for _ in range(event.amount)]


def _token_enters(creation: Event) -> Event:
    model = creation.object
    token = model.game.make(model.base, model.owner, Zone.BATTLEFIELD, token=True, card=model.card, face=model.face)
    token.tapped, token.attached_to, token.holder, token.summoning_sick = (
        model.tapped,
        model.attached_to,
        model.holder,
        True,
    )
    token.memory = dict(model.memory)
    details = {"counters": list(creation.counters), "tags": creation.tags & {"attacking"}}
    return Event(Kind.MOVE, token, creation.player, destination=Zone.BATTLEFIELD, result=token, parent=creation).but(
        **details
    )


@commits(Kind.CREATE)
def _(game: Game, event: Event) -> None:
    game.tell(event, f"{event.agent.does('create')} {counted(event.amount, str(event.subject))}.", Rule.TOKEN)


@unfolds(Kind.MOVE)
def _(game: Game, events: list[Event]) -> list[Event]:
    """122.6: entering with counters is having them put on. An Aura picks its host now (303.4f)."""
    inner = []
    for event in events:
        inner += other_components(event)
        if event.enters and event.result and not choose_host(event):
            event.result = None
            continue
        for kind in dict.fromkeys(kind for _, kind in event.counters):
            amount = sum(number for number, other in event.counters if other == kind)
            how = {"detail": kind, "amount": amount, "tags": tagged("effect", "entering"), "parent": event}
            if amount and event.result:
                inner.append(Event(Kind.ADD_COUNTERS, event.result, event.result.holder).but(**how))
    return inner


@commits(Kind.MOVE)
def _(game: Game, event: Event) -> None:
    old, new = event.object, event.result
    if new is None or not old.exists:
        game.log.remove(event)
        event.result = None
        return
    if old in game.objects:
        if old.counters and new.zone not in (Zone.HAND, Zone.LIBRARY) and dispensation(game, old, "keeps its counters"):
            new.counters += old.counters
        old.memory["copiable"] = game.view.copiable(old)
        game.remove(old)
        old.successor = new
    new.timestamp = _timestamp(new, event)
    event.tags |= {"tapped"} if new.tapped else set()
    game.add(new)
    if new.zone is Zone.LIBRARY and event.depth >= 0:
        _put_in_library(new, event.depth)
    if "attacking" in event.tags:
        enter_attacking(new)
    if new.zone is Zone.BATTLEFIELD:
        _enter_blocking(new)
    _tell_move(game, event, old, new)
    if "components" in old.memory:
        come_apart(old, new)


def _timestamp(new: GameObject, event: Event) -> int:
    """613.7m: what enters at once does so in turn order. A player's own are tied, which leaves their order open."""
    game = new.game
    if new.zone is not Zone.BATTLEFIELD:
        return game.tick()
    return event.batch + 1 + (new.holder.seat - game.active.seat) % len(game.players)


def _enter_blocking(creature: GameObject) -> None:
    for attacker in creature.memory.pop("blocks", ()):
        if attacker.attacking and attacker.defender in creature.holder.team:
            creature.blocking, attacker.blocked = [attacker], True
            text = f"{creature} enters blocking {attacker}, but was never declared as a blocker."
            creature.game.note(text, ENTERS_BLOCKING, about=[creature, attacker])


def _put_in_library(card: GameObject, depth: int) -> None:
    top_cards(card.game, card.owner, depth)
    card.owner.library.insert(depth, card)


def _tell_move(game: Game, event: Event, old: GameObject, new: GameObject) -> None:
    implied = event.parent is not None and event.origin is not Zone.BATTLEFIELD or new.zone is Zone.STACK
    rule = Rule.NEW_OBJECT
    if new.zone is Zone.BATTLEFIELD:
        text = f"{new} enters the battlefield{' tapped' if new.tapped else ''} under {new.holder.possessive} control"
    elif new.zone is Zone.EXILE:
        text, rule = f"{old} is exiled", Rule.EXILE
    elif (old.zone, new.zone) == (Zone.BATTLEFIELD, Zone.GRAVEYARD) and "creature" in old.traits.types:
        text, rule = f"{old} dies", Rule.DIES
    elif new.zone is Zone.LIBRARY and event.depth <= 0 and "shuffled" not in event.tags:
        text = f"{old} is put on {'the bottom' if event.depth else 'top'} of {new.owner.possessive} library"
    else:
        whose = "the" if new.zone in (Zone.STACK, Zone.COMMAND) else new.owner.possessive
        text = f"{old} is put into {whose} {new.zone}"
    text = (
        f"{event.why}, so {shortened(text, event)}{' as a state-based action' if 'state-based' in event.tags else ''}"
        if event.why
        else text
    )
    routine = implied or old.zone is Zone.STACK and new.zone is Zone.GRAVEYARD
    game.tell(event, f"{text}.", *([] if event.rules else [rule]), routine=routine)


@commits(Kind.SHUFFLE)
def _(game: Game, event: Event) -> None:
    event.agent.library.clear()
    game.tell(event, f"{event.agent.possessive} library is shuffled.", Rule.SHUFFLE, routine=True)


@commits(Kind.SEARCH)
def _(game: Game, event: Event) -> None:
    owner = event.other if isinstance(event.other, Player) else event.agent
    whose = "their" if owner is event.agent and owner.name != "you" else owner.possessive
    game.tell(event, f"{event.agent.does('search')} {whose} library.", Rule.SEARCH)


@commits(Kind.REVEAL)
def _(game: Game, event: Event) -> None:
    game.tell(event, f"{event.agent.does('reveal')} {event.subject}.", Rule.REVEAL)
