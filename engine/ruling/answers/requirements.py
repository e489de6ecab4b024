"""Whether a creature has to attack or block: it does if it is declared although its controller names none."""

from engine.game.combatants import attackers
from engine.game.objects import objects_among
from engine.game.patterns import matches
from engine.game.turns import coming_step, next_step
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.rule_changes import Must
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.ruling.answer import Answer
from engine.ruling.answers.causes import account, decisive_first, in_words
from engine.ruling.answers.moments import things_in
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.descriptions import MadeBy


def required(pattern: Pattern, director: Director) -> Answer:
    game, about = director.game, things_in(pattern, director)
    creatures = objects_among(list(things_in(pattern.subject, director)))
    player = director.player(pattern.player) or (creatures[0].controller if creatures else None)
    if pattern.kind is Kind.ATTACK and player and not attackers(game):
        director.advance_to_just_before(Step.ATTACKERS, player)
    elif pattern.kind is Kind.ATTACK or coming_step(game) is not Step.BLOCKERS:
        raise Contradiction("Ask that before the attackers or blockers in question are declared.")
    start = len(game.log)
    next_step(game)
    if events := [it for it in game.log[start:] if matches(pattern, it, director.context)]:
        notes = account(events, game)
        return Answer("yes", in_words(notes), decisive_first(notes), about)
    makers = tuple(it.maker.traits.abilities for it in walk(director.scenario.items) if isinstance(it, MadeBy))
    if any(isinstance(node, Must) for node in walk(makers)):
        raise Contradiction("Say whether the card that made it is still on the battlefield.")
    verb = "attack" if pattern.kind is Kind.ATTACK else "block"
    text = f"No requirement that can be obeyed for free makes {creatures[0] if creatures else player} {verb}."
    game.note(text, Rule.ATTACK_REQUIREMENT if verb == "attack" else Rule.DECLARE_BLOCKERS, about=about)
    return Answer("no", text, (game.trace[-1],), about)
