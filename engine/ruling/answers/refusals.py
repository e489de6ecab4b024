"""When a play that the rules refuse is an answer, and when it only shows that something was left untold."""

from collections.abc import Sequence

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.meanings import find
from engine.game.objects import objects_among
from engine.game.stops import Illegal, NotSimulated
from engine.game.trace import capitalised
from engine.model.abilities import Activated, Keyword, Triggered
from engine.model.amounts import CountersOn, History
from engine.model.continuous import GrantActivated, RemoveTypes, SetTypes
from engine.model.effects.stack import Cast
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.events import Kind
from engine.model.filters import HasType
from engine.model.node import walk
from engine.model.references import Some
from engine.model.rule_changes import Permit
from engine.model.rules import Rule
from engine.ruling.answer import Answer
from engine.ruling.answers.causes import identities
from engine.ruling.answers.moments import the_one, things_in
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.descriptions import IsCard
from engine.scenario.scenario import Entity, Latest, Question, Statement
from engine.scenario.statements import Action, Activate, Happens, Use


def shows_a_misreading(refusal: Illegal) -> bool:
    """Nobody asks whether a permanent can be cast, a card used from a library, or a bystander blocked."""
    is_recast = Rule.MAY_CAST in refusal.rules and refusal.reason.endswith(("the battlefield.", "the stack."))
    is_unseen = Rule.DECLARE_BLOCKERS in refusal.rules and refusal.reason.endswith("is not attacking.")
    return (
        is_recast or is_unseen or Rule.WHERE_ABILITIES_FUNCTION in refusal.rules and refusal.reason.endswith("library.")
    )


def _could_sacrifice_for_mana(director: Director) -> bool:
    """601.2g: that changes the board before the rest of the cost is paid."""
    abilities = (it for found in director.game.battlefield for it, _ in activated_abilities(found))
    costs = tuple(it.cost for it in abilities if is_mana_ability(it))
    return any(isinstance(node, Sacrifice | Discard) and isinstance(node.what, Some) for node in walk(costs))


def _may_yet_be_enabled(refusal: Illegal, director: Director) -> bool:
    """Some card in the story could allow what was refused, in a way that the story has not put to use."""
    game = director.game
    resolved = (it.object for it in game.log if it.kind is Kind.RESOLVE)
    used = {item.context.source.identity for item in resolved if item.context and item.ability}
    idle = tuple(it.base.abilities for it in game.objects if it.card and it.identity not in used)
    if Rule.WHERE_ABILITIES_FUNCTION in refusal.rules:
        return any(isinstance(node, GrantActivated) for node in walk(tuple(it.base.abilities for it in game.objects)))
    offers = tuple(node for node in walk(idle, Keyword) if isinstance(node, Activated | Triggered))
    return refusal.reason.startswith("Nothing allows") and any(isinstance(it, Cast | Permit) for it in walk(offers))


def insist_it_is_not_our_doing(refusal: Illegal, attempt: Sequence[Statement], director: Director) -> None:
    """A refusal is no answer if it comes of what was left unsaid: where a card is, or what there is to aim at."""
    game, uses = director.game, [it for it in attempt if isinstance(it, Use)]
    aims = [aim for use in uses for aim in use.said("target")]
    if not game.log and any(isinstance(aim, Latest) and not find(aim, director.context) for aim in aims):
        raise Contradiction("There is no such thing at that point.") from refusal
    is_bare = not any(isinstance(it, Action | Happens) for it in director.scenario.statements)
    if is_bare and not (aims or game.closed) and "needs a legal target" in refusal.reason:
        raise Contradiction("Say what it would target.") from refusal
    guessed = [it.taken for it in director.wishes.turnings if it.choice.topic == "whose"]
    if is_bare and guessed and uses and director.player(uses[0].who) not in (None, guessed[0]):
        raise Contradiction("Say whose turn it is.") from refusal
    fighters = [it for it in walk(tuple(attempt)) if isinstance(it, Entity) and "is not a creature" in refusal.reason]
    if is_bare and any(_is_only_named(it, director) and _may_be_a_creature(it, director) for it in fighters):
        raise Contradiction("It can be a creature at times. Say whether it is one.") from refusal
    if is_bare and Rule.WHERE_ABILITIES_FUNCTION in refusal.rules and any(_is_unnamed(it, director) for it in uses):
        raise Contradiction("Say which card or ability would do that.") from refusal
    if _is_misplaced(refusal.reason, uses, bool(game.log)):
        raise Contradiction("I can't tell where that card is by then. Say where it is.") from refusal
    activated = [found for it in uses if isinstance(it, Activate) for found in find(it.what, director.context)]
    if any(not it.card and not it.base.abilities for it in objects_among(activated)):
        raise Contradiction("Say which card or ability would do that.") from refusal


def _is_unnamed(use: Use, director: Director) -> bool:
    tests = director.scenario.items[use.what.number].description.tests if isinstance(use.what, Entity) else ()
    return len(tests) == 1 and isinstance(tests[0], HasType)


def _is_only_named(what: Entity, director: Director) -> bool:
    return all(isinstance(test, IsCard) for test in director.scenario.items[what.number].description.tests)


def _may_be_a_creature(what: Entity, director: Director) -> bool:
    """With anything else in the story, that may be what settles it."""
    found, others = the_one(what, director), [it for it in director.game.battlefield if it.card]
    changes = any(isinstance(node, SetTypes | RemoveTypes) for node in walk(found.base.abilities))
    return changes and not found.is_a("creature") and (len(others) < 3 or "creature" not in found.base.types)


def insist_on_its_state(director: Director) -> None:
    """What a card can do may turn on its counters, or on what has happened. If nothing is told, neither is known."""
    if not all(isinstance(it, Question) for it in director.scenario.statements):
        return
    for what in filter(lambda it: _is_only_named(it, director), map(Entity, range(len(director.scenario.items)))):
        card = the_one(what, director)
        is_used = any(it.kind is Kind.RESOLVE and card.identity in identities([it.object]) for it in director.game.log)
        if is_used and any(isinstance(node, CountersOn | History) for node in walk(card.base.abilities, Keyword)):
            raise NoGrounds(f"That depends on more than you say of {card}, or of the turn so far.")


def _is_misplaced(reason: str, uses: list[Use], has_begun: bool) -> bool:
    """Whether the card is where cards are put when nobody says, and is refused for being there."""
    if has_begun:
        is_unsaid = not any(it.said("from") for it in uses)
        return is_unsaid and reason.startswith("Nothing allows") and reason.endswith("library.")
    is_in_play = reason.endswith("does not function in the battlefield.") and any(it.wishes for it in uses)
    return is_in_play or "is in the hand by then" in reason or reason.endswith("does not function in the hand.")


def refused(refusal: Illegal, about: object, director: Director) -> Answer:
    if shows_a_misreading(refusal):
        raise Contradiction("I can't tell where that card is by then. Say where it is.")
    if _may_yet_be_enabled(refusal, director):
        raise NoGrounds("Tell of the ability that would allow that being used, and ask again.")
    if Rule.CANT_PAY in refusal.rules and _could_sacrifice_for_mana(director):
        raise NotSimulated("I don't try activating mana abilities in the middle of paying a cost.")
    things = things_in(about, director)
    director.game.note(refusal.reason, *refusal.rules, about=things)
    return Answer("no", capitalised(refusal.reason), (director.game.trace[-1],), things)
