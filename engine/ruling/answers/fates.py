"""What has become of objects and players by the end of play, in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.game.events import Event
from engine.game.layers import Row
from engine.game.objects import GameObject, Player, Thing, players_among
from engine.game.trace import capitalised, counted, listed
from engine.model.abilities import Triggered
from engine.model.events import Kind
from engine.model.mana import Mana, write_mana
from engine.model.node import walk
from engine.model.replacements import EnterTapped
from engine.model.zones import Zone
from engine.ruling.answers.characteristics import changes_to
from engine.ruling.boards import size_of
from engine.ruling.explanation import ending_of, marks_on

A_DRAW = "The game is a draw."
CARD_VERBS = {"draw": Kind.DRAW, "discard": Kind.DISCARD, "mill": Kind.MILL}

_BEFALLING = (Kind.ADD_COUNTERS, Kind.DAMAGE)
_EVENTFUL = (Kind.ACT, Kind.DAMAGE, Kind.ADD_COUNTERS)
_UNDOINGS = (Kind.SACRIFICE, Kind.COUNTER, Kind.DISCARD, Kind.MILL)


def arrival_of(found: GameObject) -> Event | None:
    return next((event for event in found.game.log if event.result is found), None)


def of_objects(things: Sequence[GameObject]) -> Iterator[str]:
    """Those with one fate share a sentence: first what is gone, then the new tokens, then what stays."""
    gone: dict[tuple[str, str], list[GameObject]] = {}
    made, staying = Counter[tuple[Player, str]](), Counter[str]()
    for found in things:
        arrival = arrival_of(found)
        if arrival and not arrival.enters:
            gone.setdefault(_departure(arrival), []).append(found)
            continue
        is_made = arrival is not None and arrival.origin is None
        if is_made:
            made[found.controller, _token_words(found)] += 1
        if not is_made or marks_on(found) or _is_remade(found):
            staying[_standing(found, arrival)] += 1
    for (singular, plural), lot in gone.items():
        yield capitalised(f"{_named(lot)} {plural if lot[1:] else singular}.")
    for player in dict.fromkeys(player for player, _ in made):
        tokens = (counted(number, name) for (owner, name), number in made.items() if owner is player)
        yield capitalised(f"{player.does('get')} {listed(tokens)}.")
    for sentence, number in staying.items():
        yield sentence if number == 1 else f"Each {sentence.removeprefix('The ')}"


def gist_of(found: GameObject) -> str:
    """Its fate, in words that two lines of play have in common if they leave it alike."""
    if found.exists and found.zone is Zone.BATTLEFIELD:
        state = (*marks_on(found), *_states(found, None))
        return f"{found.controller}'s {found.base.name} {changes_to(found)} {size_of(found)} {listed(state)}"
    return " ".join(of_objects([found]))


def as_it_stands(found: GameObject) -> str:
    """With no word of how it came to be there."""
    return _standing(found, None)


def _token_words(token: GameObject) -> str:
    is_named_as_one = "token" in str(token).lower()
    return str(token) if is_named_as_one else f"{str(token).removeprefix('the ')} token"


def _named(things: list[GameObject]) -> str:
    """The cards that play itself turned up are all just cards."""
    unnamed = [it for it in things if it.identity > 0 and it.is_card and not it.card]
    named = sorted((it for it in things if it not in unnamed), key=lambda it: list(map(str, things)).index(str(it)))
    return listed([*named, *[counted(len(unnamed), "card")] * bool(unnamed)])


def _departure(move: Event) -> tuple[str, str]:
    """A predicate, for one and for several."""
    cause = move.parent.kind if move.parent else None
    if move.destination is Zone.EXILE:
        marks = marks_on(move.result) if isinstance(move.result, GameObject) else []
        deed = f"exiled with {listed(marks)}" if marks else "exiled"
    elif move.destination is Zone.GRAVEYARD and cause in _UNDOINGS:
        deed = str(cause)
    elif (move.origin, move.destination) == (
        Zone.BATTLEFIELD,
        Zone.GRAVEYARD,
    ) and "creature" in move.object.traits.types:
        return "dies", "die"
    elif move.destination is Zone.GRAVEYARD and cause is Kind.DESTROY:
        deed = "destroyed"
    else:
        whose = "the" if move.destination in (Zone.STACK, Zone.COMMAND) else move.object.owner.possessive
        place = f"to {whose} {move.destination}"
        if move.object.token and move.destination is not Zone.GRAVEYARD:
            return f"goes {place}, and ceases to exist", f"go {place}, and cease to exist"
        return f"goes {place}", f"go {place}"
    return f"is {deed}", f"are {deed}"


def is_news(row: Row) -> bool:
    """Whether play has brought the effect about or changed what it does. With no play, every effect is of interest."""
    game = row.target.game
    first = next((event.view for event in game.log if event.view), None)
    if first is None or arrival_of(row.source) or any(it.context.source is row.source for it in game.lasting):
        return True
    is_moved = any(it.kind is Kind.ATTACH and it.subject is row.source for it in game.log)
    return is_moved or first.traits.get(row.target) != row.target.traits or arrival_of(row.target) is not None


def _is_of_size(row: Row) -> bool:
    return row.layer.value[0][0] in "17"


def _is_remade(found: GameObject) -> bool:
    return any(row.target is found and row.layer.value[0] in "1456" and is_news(row) for row in found.game.view.rows)


def _standing(found: GameObject, arrival: Event | None) -> str:
    if not found.exists or found.zone is not Zone.BATTLEFIELD:
        return ending_of(found)
    states, marks = _states(found, arrival), marks_on(found)
    if arrival and _is_long_past(arrival):
        return _standing(found, None)
    is_resized = size_of(found) and (
        arrival or any(it.target is found and _is_of_size(it) for it in found.game.view.rows)
    )
    was_there = bool(arrival) and any(
        it.origin is Zone.BATTLEFIELD and it.object.identity == found.identity for it in found.game.log
    )
    if _is_remade(found):
        return _remade(found, "comes back" if was_there else "enters" if arrival else "is", states, marks)
    if not (arrival or marks or states) and "creature" in found.base.types - found.traits.types:
        return capitalised(f"{found} is not a creature, and stays on the battlefield.")
    if not (arrival or marks or is_resized):
        return capitalised(f"{found} is {listed(states)}." if states else f"{found} stays on the battlefield.")
    verb = "comes back" if was_there else "enters" if arrival else "survives" if found.damage else "ends up"
    size = f" as {counted(1, str(size_of(found)))}" if is_resized else " the battlefield" * (verb == "enters")
    size = f" as a copy of {found.base.name}" if arrival and str(found) != found.base.name else size
    details = [f" with {listed(marks)}"] * bool(marks) + [f", {listed(states)}"] * bool(states)
    return capitalised(f"{found} {verb}{size}{''.join(details)}.")


def _is_long_past(arrival: Event) -> bool:
    """So much has befallen it since that its entering is not the last word."""
    later = [it for it in arrival.object.game.log if it.batch > arrival.batch and it.subject is arrival.result]
    is_aimed_at = any(it.kind is Kind.TARGET and it.source and not it.source.ability for it in later)
    steps = (it for it in arrival.object.game.log if it.kind is Kind.BEGIN and it.batch > arrival.batch)
    is_old = arrival.origin is Zone.STACK and any(steps)
    return is_aimed_at or is_old or any(it.kind in _EVENTFUL and "entering" not in it.tags for it in later)


def _remade(found: GameObject, verb: str, states: list[str], marks: list[str]) -> str:
    stands = [f"{verb} {listed(states)}"] if states else [verb] * (verb == "comes back")
    predicates = [*stands, changes_to(found), *[f"has {listed(marks)} on it"] * bool(marks)]
    return capitalised(f"{found} {', and '.join(predicates)}.")


def _states(found: GameObject, arrival: Event | None) -> list[str]:
    befallen = {event.kind for event in found.game.log if event.subject is found}
    shown = {
        f"under {found.controller.possessive} control": found.controller is not found.owner or Kind.CONTROL in befallen,
        f"attached to {found.attached_to}": found.attached_to,
        "tapped": found.tapped and Kind.ATTACK not in befallen,
        "untapped": not found.tapped
        and (Kind.UNTAP in befallen or arrival and EnterTapped() in walk(found.base.abilities)),
        "face down": found.face_down,
        "phased out": found.phased_out,
    }
    return [state for state, is_so in shown.items() if is_so]


def of_players(asked: Sequence[Thing], events: Sequence[Event]) -> Iterator[str]:
    for player in players_among(list(asked)):
        if deeds := _deeds(player, events):
            yield capitalised(f"{player} {listed(deeds)}.")
        if player.pool and not player.counts_mana:
            yield capitalised(f"{player.does('have')} {write_mana(tuple(player.pool))} to spend.")
        elif mana := _mana_from_the_stack(player, events):
            yield capitalised(f"{player.does('add')} {write_mana(mana)}.")
    if any(it.kind is Kind.ACT and it.detail == "draw" for it in events):
        yield A_DRAW


def _mana_from_the_stack(player: Player, events: Sequence[Event]) -> Mana:
    """What a triggered ability has added is news, even once it has been spent or lost."""
    added = (it for it in events if it.kind is Kind.ADD_MANA and it.player is player and it.context)
    triggered = (it for it in added if it.context and isinstance(it.context.ability, Triggered))
    return tuple(str(it.detail) for it in triggered for _ in range(it.amount))


def _harm(player: Player, events: Sequence[Event], damage: int) -> list[tuple[str, str]]:
    """The life that damage takes is told only where it is not as much as the damage."""
    losses = [it for it in events if it.kind is Kind.LOSE_LIFE and it.player is player]
    by_damage = sum(it.amount for it in losses if it.parent and it.parent.kind is Kind.DAMAGE)
    lost = sum(it.amount for it in losses) - by_damage * (by_damage == damage)
    return [("take", f"{damage} damage"), ("lose", f"{lost} life" if lost or by_damage == damage else "no life")]


def _deeds(player: Player, events: Sequence[Event]) -> list[str]:
    totals = Counter[object]()
    for event in events:
        if (event.subject if event.kind in _BEFALLING else event.player) is player and "turn-based" not in event.tags:
            totals[event.detail if event.kind is Kind.ADD_COUNTERS else event.kind] += event.amount
    sums = [("gain", f"{totals[Kind.GAIN_LIFE]} life"), *_harm(player, events, totals[Kind.DAMAGE])]
    in_order = sorted(CARD_VERBS.items(), key=lambda it: [*totals, it[1]].index(it[1]))
    sums += [(verb, counted(totals[kind], "card")) for verb, kind in in_order]
    sums += [("get", counted(totals[kind], f"{kind} counter")) for kind in +player.counters]
    sums += [("lose", "the game")] * totals[Kind.LOSE] + [("win", "the game")] * totals[Kind.WIN]
    return [f"{player.does(verb).removeprefix(f'{player} ')} {what}" for verb, what in sums if what[0] != "0"]
