"""Stopping and replacing one event before it happens (614, 616)."""

from engine.game.events import Event
from engine.game.objects import GameObject, Player, controller_of
from engine.game.outcomes import Sequels, replace
from engine.game.rule_changes import InForce, applies, bearing_on, of_object, prohibition
from engine.game.state import Game
from engine.model.events import Kind
from engine.model.references import THIS
from engine.model.replacements import AsEnters, EnterAsCopy, EnterTapped, EnterWith, Replacement
from engine.model.rules import Rule

_DECLARED = (Kind.CAST, Kind.PLAY, Kind.ACTIVATE, Kind.ATTACK, Kind.BLOCK, Kind.TARGET)
"""A player's announcements are checked as they are made, not as they are recorded."""


def replaced(game: Game, event: Event, sequels: Sequels) -> list[Event]:
    """What is left of the event once everything has had its chance at it."""
    if event.kind not in _DECLARED and (forbidding := prohibition(game, event)):
        if not (event.kind is Kind.DAMAGE or event.amount <= 0):
            what = (
                f"{event.subject} can't be {event.kind}" if event.subject else f"{event.player} can't have {event.kind}"
            )
        else:
            what = f"{event.subject} can't be dealt that damage"
        text = f"{event.why + ', but ' if event.why else ''}{what}, because of {forbidding}."
        game.miss(event, text, *forbidding.rules or [Rule.CANT_HAPPEN], *event.rules, about=[forbidding.context.source])
        return []
    effects = [effect for effect in _applicable(game, event) if effect.key not in event.applied]
    if not effects:
        return [event]
    effect = _chosen(game, event, effects)
    event.applied |= {effect.key}
    context = effect.context.but(causes=(event,), applied=event.applied, memory=effect.context.memory.copied())
    if effect.change.optional and not game.choose(context.controller, "may", (True, False), context.source, usual=True):
        return replaced(game, event, sequels)
    if effect.change.once and effect.lasting in game.lasting:
        game.lasting.remove(effect.lasting)
        game.changed()
    results = replace(effect.change.outcome, event, effect._replace(context=context), sequels)
    return [final for result in results for final in replaced(game, result, sequels)]


def _applicable(game: Game, event: Event) -> list[InForce[Replacement]]:
    """614.12: of an entering permanent's own effects, only those about itself alone apply."""
    effects = bearing_on(game, Replacement, event)
    if event.enters and event.result:
        effects = [
            it for it in effects if it.context.source is not event.subject or it.change.pattern.destination is None
        ]
        for own in of_object(event.result):
            change = own.change
            if isinstance(change, Replacement) and change.pattern.subject == THIS:
                effect = InForce(change, own.context, own.conditions, own.key)
                effects += [effect] if applies(effect, event) else []
    return effects


def _chosen(game: Game, event: Event, effects: list[InForce[Replacement]]) -> InForce[Replacement]:
    """616.1: copy effects first, and otherwise as the affected player likes. Twins need no choosing between."""
    copies = [effect for effect in effects if isinstance(effect.change.outcome, EnterAsCopy)]
    effects = list({(it.change, it.context.controller): it for it in reversed(copies or effects)}.values())[::-1]
    if len(effects) == 1 or all(isinstance(it.change.outcome, EnterTapped | EnterWith | AsEnters) for it in effects):
        return min(effects, key=lambda effect: not isinstance(effect.change.outcome, AsEnters))
    who = _affected_player(game, event)
    source = event.subject if isinstance(event.subject, GameObject) else None
    chosen = game.choose(who, "replacement", effects, source)
    text = f"More than one replacement effect applies, and {who.does('choose')} to apply {chosen} first."
    game.note(text, Rule.REPLACEMENT_ORDER, about=event.parties)
    return chosen


def _affected_player(game: Game, event: Event) -> Player:
    affected = event.party("subject")
    return controller_of(affected) if affected and event.kind is not Kind.CREATE else event.player or game.active
