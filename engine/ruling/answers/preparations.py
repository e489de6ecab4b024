"""What a player could activate first to make a play possible: a land is animated, a Vehicle crewed, a card allowed."""

from collections.abc import Sequence

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.choices import Choice
from engine.game.context import These
from engine.game.objects import GameObject, Player, objects_among
from engine.game.priority import empty_the_stack
from engine.game.stops import Illegal
from engine.model.abilities import Activated
from engine.model.continuous import SetTypes
from engine.model.effects.flow import Apply
from engine.model.effects.permanents import Untap
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities
from engine.ruling.answers.moments import things_in
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.scenario import Statement
from engine.scenario.statements import Activate, Attack, Block, Use


def means_at_hand(attempt: Sequence[Statement], director: Director) -> list[GameObject]:
    """The player's permanents that the story makes no use of, and whose abilities change what can be done.

    Of those that the attempt itself names, only one that can become a creature counts.
    """
    game, play = director.game, attempt[0] if attempt else None
    if director.holding or not isinstance(play, Use | Attack | Block):
        return []
    named = objects_among(list(things_in(tuple(attempt), director)))
    player = director.player(play.who) or next((it.controller for it in named), None)
    used = identities([it.source for it in game.log if it.kind is Kind.ACTIVATE and it.source])
    fighters = [it for it in named if not isinstance(play, Use) and not it.is_a("creature")]
    return [
        found
        for found in game.battlefield
        if found.controller is player and found.card and found.identity not in used
        if _has(found, SetTypes) and found in fighters or found not in named and _has(found, Apply, Untap)
    ]


def _has(found: GameObject, *sorts: type) -> bool:
    return any(isinstance(node, sorts) for it in _abilities(found) for node in walk(it.effect))


def _abilities(found: GameObject) -> list[Activated]:
    return [it for it, _ in activated_abilities(found) if Zone.BATTLEFIELD in it.zones and not is_mana_ability(it)]


def prepare_with(means: GameObject, director: Director) -> None:
    """It is used at the moment that the story has reached, which stays the moment of the attempt."""
    game, player = director.game, _user(means)
    moment, flags = (game.turn, game.step), (director.pinned, director.this_turn, director.timing)
    empty_the_stack(game)
    director.pinned, director.timing = True, None
    try:
        director.attempt([Activate(These((player,)), These((means,)))])
    except Illegal as refusal:
        raise Contradiction(refusal.reason) from refusal
    empty_the_stack(game)
    if moment != (game.turn, game.step):
        raise Contradiction(f"Say when {means} would be activated.")
    director.pinned, director.this_turn, director.timing = flags


def _user(means: GameObject) -> Player:
    if not means.exists:
        raise Contradiction(f"{means} is gone by then.")
    return means.controller


def is_of_an_unseen_card(choice: Choice) -> bool:
    """Who asks what can be done with some cards of a library supposes that they are the right ones."""
    return choice.who is None and choice.about == "a card"


def assume_the_right_cards(director: Director) -> None:
    if any(is_of_an_unseen_card(it.choice) for it in director.wishes.turnings):
        director.game.assume("the cards that are not named are of the sorts that are needed.")
