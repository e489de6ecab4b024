"""The answer to a question on a play that the rules refuse."""

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.state import Game
from engine.game.stops import Illegal, NotSimulated
from engine.game.trace import capitalised
from engine.model.abilities import Activated, Keyword, Spell, Triggered
from engine.model.continuous import GrantActivated
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.events import Kind
from engine.model.node import walk
from engine.model.references import Some
from engine.model.rule_changes import Allow, Permit
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answer import Answer
from engine.ruling.answers.moments import the_one, things_in
from engine.ruling.director import Director
from engine.ruling.opening import needs_own_main_phase
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.statements import (
    Action,
    At,
    Happens,
    Play,
)

NOT_THERE = "I can't tell where that card is by then. Say where it is."


def has_a_story(director: Director) -> bool:
    return any(isinstance(it, Action | Happens) for it in director.scenario.statements)


def refused(refusal: Illegal, about: object, director: Director) -> Answer:
    if shows_a_misreading(refusal):
        raise Contradiction(NOT_THERE)
    if _may_yet_be_enabled(refusal, director.game):
        if untimely := _untimely(about, director):
            return refused(untimely, about, director)
        raise NoGrounds("Tell of the ability that would allow that being used, and ask again.")
    if refusal.reason.startswith("Nothing allows") and has_declined(director):
        raise Contradiction("Say what is chosen, and ask again.")
    if Rule.CANT_PAY in refusal.rules and _could_sacrifice_for_mana(director.game):
        raise NotSimulated("I don't try activating mana abilities in the middle of paying a cost.")
    things = things_in(about, director)
    director.game.note(refusal.reason, *refusal.rules, about=things)
    return Answer("no", capitalised(refusal.reason), (director.game.trace[-1],), things)


def _untimely(about: object, director: Director) -> Illegal | None:
    """Leave to play a card from some zone does not change when it can be played (307.1)."""
    game, play = director.game, next((it for it in walk((about,)) if isinstance(it, Play)), None)
    texts = list(walk(tuple(it.base.abilities for it in game.objects)))
    is_loosened = any(isinstance(it, Cast) or isinstance(it, Allow) and it.despite == "timing" for it in texts)
    player = director.player(play.who) if play else None
    if (
        not play
        or is_loosened
        or player in (None, game.active)
        or At not in map(type, walk(director.scenario.statements))
    ):
        return None
    card = the_one(play.what, director)
    reason = f"{card} can be played only in its player's own main phase, wherever it is played from."
    return Illegal(reason, Rule.PRIORITY_TIMING) if needs_own_main_phase(card) else None


def shows_a_misreading(refusal: Illegal) -> bool:
    """Nobody asks whether a permanent can be cast, a card used from a library, or a bystander blocked."""
    is_recast = Rule.MAY_CAST in refusal.rules and refusal.reason.endswith(("the battlefield.", "the stack."))
    is_unseen = Rule.DECLARE_BLOCKERS in refusal.rules and refusal.reason.endswith("is not attacking.")
    is_buried = Rule.WHERE_ABILITIES_FUNCTION in refusal.rules and refusal.reason.endswith("library.")
    return is_recast or is_unseen or is_buried


def _could_sacrifice_for_mana(game: Game) -> bool:
    """601.2g: that changes the board before the rest of the cost is paid."""
    abilities = (it for found in game.battlefield for it, _ in activated_abilities(found))
    costs = tuple(it.cost for it in abilities if is_mana_ability(it))
    return any(isinstance(node, Sacrifice | Discard) and isinstance(node.what, Some) for node in walk(costs))


def _may_yet_be_enabled(refusal: Illegal, game: Game) -> bool:
    """Some card in the story could allow what was refused, in a way that the story has not put to use."""
    if Rule.WHERE_ABILITIES_FUNCTION in refusal.rules:
        return any(isinstance(node, GrantActivated) for node in walk(tuple(it.base.abilities for it in game.objects)))
    items = (it.object for it in game.log if it.kind in (Kind.CAST, Kind.ACTIVATE, Kind.TRIGGER))
    used = {(item.context.source.identity, bool(item.ability)) for item in items if item.context}
    offers = tuple(
        node
        for card in game.objects
        for node in walk(card.base.abilities, Keyword)
        if card.card and isinstance(node, Activated | Triggered | Spell)
        if (card.identity, not isinstance(node, Spell)) not in used and card.zone is not Zone.STACK
    )
    return refusal.reason.startswith("Nothing allows") and any(isinstance(it, Cast | Permit) for it in walk(offers))


def has_declined(director: Director) -> bool:
    wishes = director.wishes
    offers = (it for it in wishes.turnings if it.choice.topic in ("may", "pay", "find"))
    return any(it.choice.who in wishes.searching and it.taken is False for it in offers)
