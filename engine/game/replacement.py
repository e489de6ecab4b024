"""Stopping and replacing one event before it happens (614, 616)."""

from engine.game.choices import one_of_each
from engine.game.commanders import to_the_command_zone_instead
from engine.game.events import Event
from engine.game.objects import GameObject, Player, controller_of
from engine.game.outcomes import VERBS, Applied, Sequels, is_relevant, replace, use_up
from engine.game.rule_changes import InForce, applies, bearing_on, in_force, own_effects, prohibition
from engine.game.state import Game
from engine.model.amounts import Arithmetic
from engine.model.citation import Citation
from engine.model.effects.zones import Sacrifice
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.replacements import (
    AsEnters,
    Divert,
    EnterAsCopy,
    EnterChanged,
    EnterEither,
    EnterTapped,
    EnterTransformed,
    EnterUnless,
    EnterWith,
    Outcome,
    Prevent,
    Replacement,
    Rescale,
    UnderControl,
    is_shield,
)
from engine.model.rule_changes import Cant
from engine.model.rules import Rule
from engine.model.zones import Zone

CONTROL_FIRST = Citation("616.1b", "any replacement modify")
COPY_FIRST = Citation("616.1c", "any replacement become")
BACK_FACE_FIRST = Citation("616.1d", "any replacement back face")

_DECLARED = (Kind.CAST, Kind.PLAY, Kind.ACTIVATE, Kind.ATTACK, Kind.BLOCK, Kind.TARGET)
"""A player's announcements are checked as they are made, not as they are recorded."""
_IN_PARTS = (Kind.CREATE, Kind.ADD_MANA)
_GO_FIRST = {UnderControl: CONTROL_FIRST, EnterAsCopy: COPY_FIRST, EnterTransformed: BACK_FACE_FIRST}
_ARRIVALS = (AsEnters, EnterChanged, EnterEither, EnterUnless, EnterTapped, EnterWith)


def replaced(game: Game, events: list[Event], sequels: Sequels) -> list[Event]:
    """What is left of some simultaneous events once everything has had its chance at each."""
    wholes: dict[object, list[Event]] = {}
    for event in _in_chosen_order(game, events):
        wholes.setdefault((event.kind, event.player, event.source) if event.kind in _IN_PARTS else event, []).append(
            event
        )
    return [result for parts in wholes.values() for result in _replaced(game, parts, sequels)]


def _in_chosen_order(game: Game, events: list[Event]) -> list[Event]:
    """615.7: where one shield can't stop all of some simultaneous damage, the player says which it stops."""
    blows = [event for event in events if event.kind is Kind.DAMAGE]
    for shield in in_force(game, Replacement) if len(blows) > 1 else ():
        covered = [event for event in blows if applies(shield, event)] if is_shield(shield.change.outcome) else []
        if len(covered) > 1:
            ways = {(event.source, event.subject): event for event in covered}
            first = ways[game.choose(_affected_player(game, covered[0]), "pick", list(ways), shield.context.source)]
            events = [first, *(event for event in events if event is not first)]
    return events


def _replaced(game: Game, parts: list[Event], sequels: Sequels) -> list[Event]:
    """An event has one part, unless it makes tokens or mana of several kinds. 101.1: no card stops a concession."""
    if parts and Rule.CONCEDE in parts[0].rules:
        return parts
    parts = [part for part in parts if not _is_forbidden(game, part)]
    offers = {part: {it.key: it for it in _applicable(game, part)} for part in parts}
    effects = {key: effect for own in offers.values() for key, effect in own.items()}
    if not effects:
        return [to_the_command_zone_instead(part) for part in parts]
    effect = _chosen(game, parts[0], list(effects.values()))
    causes = tuple(part for part in parts if effect.key in offers[part])
    for part in parts:
        part.applied |= {effect.key}
    context = effect.context.apart(causes=causes, applied=parts[0].applied)
    effect = effect._replace(context=context)
    if effect.change.optional and not game.choose(context.controller, "may", (True, False), context.source, usual=True):
        return _replaced(game, parts, sequels)
    use_up(effect, causes[0], sequels)
    results = [part for part in parts if part not in causes]
    results += [result for part in causes for result in replace(effect.change.outcome, part, effect, sequels)]
    if parts[0].kind in _IN_PARTS:
        return _replaced(game, results, sequels)
    return [final for result in results for final in _replaced(game, [result], sequels)]


def _is_forbidden(game: Game, event: Event) -> bool:
    """614.17: what can't happen is not replaced either."""
    forbidding = None if event.kind in _DECLARED else prohibition(game, event)
    if forbidding := forbidding or _barred_entry(game, event):
        text = f"{event.why + ', but ' if event.why else ''}{_cant(event)}, because of {forbidding}."
        game.miss(
            event,
            text,
            *forbidding.rules or [Rule.CANT_BEATS_CAN, Rule.CANT_HAPPEN],
            *event.rules,
            about=[forbidding.context.source],
        )
    return forbidding is not None


def _barred_entry(game: Game, event: Event) -> InForce[Cant] | None:
    """ "Creature cards in graveyards can't enter" looks at the card where it is, and not at what it would become."""
    return prohibition(game, event.but(result=None)) if event.enters and event.origin and _any_bar(game) else None


def _any_bar(game: Game) -> bool:
    return any(it.change.pattern.kind is Kind.MOVE for it in in_force(game, Cant))


def _cant(event: Event) -> str:
    if event.enters:
        return f"{event.subject} can't enter the battlefield"
    if event.kind is Kind.DAMAGE:
        return f"{event.subject} can't be dealt that damage"
    if event.subject:
        return f"{event.subject} can't be {event.kind}"
    return f"{event.player} can't {VERBS.get(event.kind, f'have {event.kind}')}"


def _applicable(game: Game, event: Event) -> list[Applied]:
    """Those that have not had their chance yet (614.5)."""
    effects = bearing_on(game, Replacement, event)
    if event.enters and event.result:
        effects = [it for it in effects if not _is_its_own_way_in(it, event)] + _ways_in(event.result, event)
    effects = [it for it in effects if it.key not in event.applied and is_relevant(it.change.outcome, event, it)]
    return effects or (_takeovers(game, event) if event.kind is Kind.CREATE else [])


def _is_its_own_way_in(effect: Applied, event: Event) -> bool:
    pattern = effect.change.pattern
    return effect.context.source is event.subject and pattern.subject == THIS and pattern.destination is not None


def _ways_in(newcomer: GameObject, event: Event) -> list[Applied]:
    """614.12: of the effects that it would have on the battlefield, only those about itself alone apply."""
    own = own_effects(newcomer, Replacement)
    return [effect for effect in own if effect.change.pattern.subject == THIS and applies(effect, event)]


def _takeovers(game: Game, creation: Event) -> list[Applied]:
    """616.1g, 616.2: to change whom tokens enter under is to change who creates them, which may bring in more."""
    entering = Event(Kind.MOVE, creation.subject, destination=Zone.BATTLEFIELD, result=creation.object)
    taking = (it for it in in_force(game, Replacement) if isinstance(it.change.outcome, UnderControl))
    return [effect for effect in taking if effect.key not in creation.applied and applies(effect, entering)]


def _chosen(game: Game, event: Event, effects: list[Applied]) -> Applied:
    """616.1: control first, then copies, then back faces, and otherwise as the affected player likes."""
    for sort, rule in _GO_FIRST.items():
        if first := [effect for effect in effects if isinstance(effect.change.outcome, sort)]:
            if len(first) < len(effects):
                game.note(f"{first[0]} must be applied before any other.", rule, about=event.parties)
            effects = first
            break
    effects = one_of_each(effects, _likeness)
    outcomes = [effect.change.outcome for effect in effects]
    if len(effects) == 1 or _commute(outcomes):
        return min(effects, key=lambda effect: _rank(effect, event))
    who = _affected_player(game, event)
    chosen = game.choose(who, "replacement", effects, event.subject if isinstance(event.subject, GameObject) else None)
    text = f"More than one replacement effect applies, and {who.does('choose')} to apply {chosen} first."
    game.note(text, Rule.REPLACEMENT_ORDER, about=event.parties)
    return chosen


def _rank(effect: Applied, event: Event) -> int:
    """What is sacrificed as a permanent enters goes only with that event, so its own effects apply before that."""
    outcome = effect.change.outcome
    if isinstance(outcome, AsEnters) and any(isinstance(node, Sacrifice) for node in walk(outcome)):
        return 2
    if isinstance(outcome, AsEnters | EnterChanged):
        return 0
    return 3 if effect.context.source is event.result else 1


def _likeness(effect: Applied) -> object:
    """Twins need no choosing between, unless what they do is tied to where each comes from."""
    source = effect.context.source if THIS in walk(effect.change.outcome) else None
    return effect.change, effect.context.controller, source


def _commute(outcomes: list[Outcome]) -> bool:
    """Whether every order comes to the same."""
    if all(isinstance(it, Rescale) and isinstance(it.amount, Arithmetic) for it in outcomes):
        return {it.amount.operator for it in outcomes} in ({"*"}, {"+"})  # type: ignore[attr-defined]
    inner = [node for outcome in outcomes for node in walk(outcome)]
    undone = EnterTapped(False) in inner and EnterTapped() in inner or any(isinstance(it, Divert) for it in inner)
    return all(isinstance(it, _ARRIVALS) for it in outcomes) and not undone or set(outcomes) == {Prevent()}


def _affected_player(game: Game, event: Event) -> Player:
    affected = event.party("subject")
    return controller_of(affected) if affected and event.kind is not Kind.CREATE else event.player or game.active
