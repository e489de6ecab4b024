"""Questions on how often a player can do something in a turn."""

from engine.game.patterns import matches
from engine.game.rule_changes import allowance
from engine.game.stops import NotSimulated
from engine.game.trace import counted, listed
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.rules import Rule
from engine.ruling.answer import Answer, answer
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.prospects import Assigned, LandPlays, MostDeclared, Repeatable
from engine.scenario.questions import HowOften, Sought
from engine.scenario.statements import Block

_MOST_TRIES = 8


@answer.register
def _(question: Repeatable, director: Director) -> Answer:
    """It is tried until it is refused."""
    merits, times = len(director.merits), 0
    while (found := answer(question.attempt, director)).short == "yes" and (times := times + 1) != question.least:
        if times == _MOST_TRIES:
            raise NotSimulated("I found no limit to that but its cost. Say how much there is to pay with.")
    if found.short == "no" and any(Rule.WHERE_ABILITIES_FUNCTION in note.rules for note in found.grounds):
        raise Contradiction("It is gone after the first time. Say how it is used.")
    director.merits[merits:] = [times == question.least if question.least else times - _MOST_TRIES]
    return found if question.least else found._replace(short=str(times), reason=f"After that: {found.reason}")


@answer.register
def _(question: LandPlays, director: Director) -> Answer:
    director.finish()
    game, player = director.game, director.player(question.who)
    played = sum(it.kind is Kind.PLAY and it.player is player and it.turn == game.turn for it in game.log)
    if player is None or played and not question.further or question.further not in ("", "more") and not played:
        raise Contradiction("Ask whether one more land can be played.")
    if game.active is not player and director.timing:
        game.note("A player can play a land only in that player's own turn.", Rule.LAND_PLAY, about=[player])
        return Answer("0", game.trace[-1].text, (game.trace[-1],))
    if game.active is not player:
        director.advance_to_main_phase(player)
    most, effects = allowance(game, player, "land plays", 1)
    lands = "any number of lands" if most is None else counted(most, "land")
    why = f", because of {listed(effects)}" if effects else ""
    game.note(f"{player} may play {lands} in {player.possessive} turn{why}.", Rule.ONE_LAND, about=[player])
    if played:
        game.note(f"{player.does('have')} played {played}, and may play {lands} in all.", Rule.ONE_LAND, about=[player])
    return Answer(None if most is None else str(max(0, most - played)), game.trace[-1].text, (game.trace[-1],))


@answer.register
def _(question: Assigned, director: Director) -> Answer:
    """It is read from the damage that is dealt, so nothing may have changed that."""
    game = director.game
    found = answer(Sought(None, HowOften(question.damage), question.aim), director)
    if any(it.missed and matches(question.damage, it.missed, director.context) for it in game.trace):
        raise NotSimulated("The damage that is dealt differs from what is assigned. Ask how much can be dealt.")
    return found


@answer.register
def _(question: MostDeclared, director: Director) -> Answer:
    game, merits, start = director.game, len(director.merits), len(director.game.log)
    found = answer(question.attempt, director)
    is_a_block = any(isinstance(it, Block) for it in walk(question.attempt))
    number = sum(it.kind is (Kind.BLOCK if is_a_block else Kind.ATTACK) for it in game.log[start:])
    director.merits[merits:] = [number if found.short == "yes" else 0]
    return found._replace(short=str(director.merits[-1]))
