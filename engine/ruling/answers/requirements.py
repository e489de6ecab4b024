"""Whether a creature has to attack or block, or is unable to. It has to if it is declared though none is named."""

from collections.abc import Sequence

from engine.game.activation import activated_abilities
from engine.game.combatants import attackers
from engine.game.context import These
from engine.game.events import Event
from engine.game.objects import GameObject, Player, Thing, objects_among
from engine.game.patterns import matches
from engine.game.rule_changes import prohibition
from engine.game.stops import Illegal
from engine.game.turns import coming_step, next_step
from engine.model.casting import Muster
from engine.model.effects.permanents import Tap
from engine.model.events import Kind, Pattern
from engine.model.node import walk
from engine.model.references import Both, Some
from engine.model.rule_changes import Must
from engine.model.rules import Rule
from engine.model.steps import Step
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import account, decisive_first, in_words
from engine.ruling.answers.moments import things_in
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.descriptions import MadeBy
from engine.scenario.prospects import Barred
from engine.scenario.statements import Attack


def required(pattern: Pattern, director: Director, counted: bool = False) -> Answer:
    game, about = director.game, things_in(pattern, director)
    creatures = objects_among(list(things_in(pattern.subject, director)))
    player = director.player(pattern.player) or (creatures[0].controller if creatures else None)
    verb = "attack" if pattern.kind is Kind.ATTACK else "block"
    is_past = player is game.active and Step.ATTACKERS not in game.upcoming
    if verb == "attack" and director.this_turn and is_past and not attackers(game):
        game.note(f"{player} has no more chance to declare attackers this turn.", Rule.DECLARE_ATTACKERS, about=about)
        return Answer("0" if counted else "no", game.trace[-1].text, (game.trace[-1],), about)
    if verb == "block" and not attackers(game):
        _attack_first(pattern, player, director)
    if pattern.kind is Kind.ATTACK and player and not attackers(game):
        director.advance_to_just_before(Step.ATTACKERS, player)
    elif pattern.kind is Kind.ATTACK or coming_step(game) is not Step.BLOCKERS:
        raise Contradiction("Ask that before the attackers or blockers in question are declared.")
    start = len(game.log)
    director.wishes.searching |= {player} if player else set()
    next_step(game)
    events = [it for it in game.log[start:] if matches(pattern, it, director.context)]
    if isinstance(pattern.subject, Both) and not counted:
        creatures = [it for it in creatures if all(event.subject is not it for event in events)]
        events *= not creatures
    director.merits.append(-len(events) if counted else not events)
    if events:
        _insist_on_no_way_out(events, director)
        notes = account(events, game)
        return Answer(str(len(events)) if counted else "yes", in_words(notes), decisive_first(notes), about)
    makers = tuple(it.maker.traits.abilities for it in walk(director.scenario.items) if isinstance(it, MadeBy))
    if any(isinstance(node, Must) for node in walk(makers)):
        raise Contradiction("Say whether the card that made it is still on the battlefield.")
    text = f"No requirement that can be obeyed for free makes {creatures[0] if creatures else player or 'one'} {verb}."
    game.note(text, Rule.ATTACK_REQUIREMENT if verb == "attack" else Rule.DECLARE_BLOCKERS, about=about)
    return Answer("0" if counted else "no", text, (game.trace[-1],), about)


def _insist_on_no_way_out(declared: list[Event], director: Director) -> None:
    """A creature that is tapped for some cost beforehand need not fight."""
    for card in (it for it in director.game.battlefield if it.controller is declared[0].player):
        costs = tuple(it.cost for it, _ in activated_abilities(card))
        if any(isinstance(it, Muster) or isinstance(it, Tap) and isinstance(it.what, Some) for it in walk(costs)):
            raise NoGrounds(f"Say whether it is tapped for {card} first.")


def _attack_first(block: Pattern, defender: Player | None, director: Director) -> None:
    """Who asks what has to block supposes an attack, by the creature that is named or told of."""
    director.finish()
    foes = [it for it in director.game.battlefield if it.is_a("creature") and it.controller is not defender]
    foes = objects_among(list(things_in(block.other, director))) or foes * bool(defender)
    foes = [it for it in foes if any(it is event.subject for event in director.game.log)] or foes
    if len(foes) != 1 or any(it.kind is Kind.ATTACK for it in director.game.log):
        return
    try:
        director.attempt([Attack(None, These(tuple(foes)))])
    except Illegal as refusal:
        raise Contradiction(f"Say what is attacking. {refusal.reason}") from refusal
    director.game.assume(f"{foes[0]} attacks alone.")
    director.begin_action()


@answer.register
def _(question: Barred, director: Director) -> Answer:
    game = director.game
    director.play_until(lambda: False, through_combat=False)
    creatures = objects_among(list(things_in(question.what, director)))
    is_past = question.deed == "block" and attackers(game) and Step.BLOCKERS not in game.upcoming
    if not creatures or is_past or any(it.attacking for it in creatures):
        raise NoGrounds("Ask that before the attackers or blockers in question are declared.")
    bars = [_bar_to(it, question.deed) for it in creatures]
    free = next((it for it, bar in zip(creatures, bars, strict=True) if not bar), None)
    text = f"Nothing keeps {free} from {question.deed}ing." if free else " ".join(filter(None, bars))
    rule = Rule.ATTACK_RESTRICTION if question.deed == "attack" else Rule.BLOCK_RESTRICTION
    game.note(text, rule, about=creatures)
    return Answer(yes_or_no(not free), game.trace[-1].text, (game.trace[-1],), tuple(creatures))


def _bar_to(creature: GameObject, deed: str) -> str | None:
    """A creature that is tapped in another player's turn untaps before it would attack."""
    game, player = creature.game, creature.controller
    if creature.zone is not Zone.BATTLEFIELD:
        return f"{creature} is gone."
    if creature.tapped and (deed == "block" or player is game.active):
        return f"{creature} is tapped."
    foes: Sequence[Thing | None] = game.opponents(player) if deed == "attack" else attackers(game) or [None]
    kind = Kind.ATTACK if deed == "attack" else Kind.BLOCK
    bans = [prohibition(game, Event(kind, creature, player, other=foe)) for foe in foes]
    return f"{creature} can't {deed}, because of {bans[0]}." if all(bans) else None
