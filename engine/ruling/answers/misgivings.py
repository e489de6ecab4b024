"""A refusal is no answer if it comes of what was left untold, and that we had to suppose."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.game.meanings import find
from engine.game.objects import GameObject, objects_among
from engine.game.stops import Illegal
from engine.model.abilities import Keyword, Triggered
from engine.model.amounts import Count, CountersOn, History, PartySize, Symbols, Variety
from engine.model.conditions import During, Quantified
from engine.model.continuous import RemoveTypes, SetTypes
from engine.model.effects.stack import ChangeTargets
from engine.model.events import Kind
from engine.model.filters import HasType
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.answers.causes import identities
from engine.ruling.answers.moments import the_one, things_in
from engine.ruling.answers.refusals import NOT_THERE, has_a_story
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.deeds import NO_MEANS
from engine.scenario.descriptions import IsCard
from engine.scenario.facts import Holding
from engine.scenario.resolvers.aims import targeting
from engine.scenario.scenario import Entity, Latest, Question, Statement
from engine.scenario.statements import (
    Activate,
    Attack,
    Block,
    Fact,
    Happens,
    NothingElse,
    Timing,
    Use,
)
from engine.scenario.told_effects import GetRidOf

_OF_THE_BOARD = (Count, Variety, Symbols, PartySize)
_WHICH_TWIN = "Say which of the two cards you mean."


class _Case(NamedTuple):
    """An attempt, and why it was refused."""

    reason: str
    refusal: Illegal
    attempt: tuple[Statement, ...]
    director: Director

    @property
    def uses(self) -> list[Use]:
        return [it for it in self.attempt if isinstance(it, Use)]

    @property
    def aims(self) -> list[object]:
        return [aim for use in self.uses for aim in use.said("target")]


def _aim_is_not_there(case: _Case) -> str | None:
    context = case.director.context
    is_so = not context.game.log and any(isinstance(it, Latest) and not find(it, context) for it in case.aims)
    return "There is no such thing at that point." if is_so else None


def _aim_is_untold(case: _Case) -> str | None:
    is_open = not (has_a_story(case.director) or case.aims or case.director.game.closed)
    return "Say what it would target." if is_open and "needs a legal target" in case.reason else None


def _exiled_is_untold(case: _Case) -> str | None:
    is_supposed = any(it.startswith("nothing has been exiled") for it in case.director.game.assumptions)
    return "Say what has been exiled with it." if is_supposed and "no legal target" in case.reason else None


def _aim_is_inferred(case: _Case) -> str | None:
    """What a card is used to get rid of need not be its target: protection takes off an Aura."""
    vague = [it.what for use in case.uses for it in use.said("effect") if isinstance(it, GetRidOf)]
    turned = [it.what for use in case.uses for it in use.said("effect") if isinstance(it, ChangeTargets)]
    if "does not fit" not in case.reason or not any(it in case.aims for it in (*vague, *turned)):
        return None
    removed, redirected = (objects_among(list(things_in(tuple(it), case.director))) for it in (vague, turned))
    is_so = any(it.attached_to or it.zone is Zone.STACK for it in removed)
    return "Say what it would target." if is_so or any(it.zone is Zone.BATTLEFIELD for it in redirected) else None


def _occasion_is_misread(case: _Case) -> str | None:
    """In "can I destroy that when it connects?", the attack is not in doubt, and may itself do what is asked."""
    if not case.uses or not isinstance(case.attempt[0], Happens):
        return None
    is_unnamed = not any(it.card for it in objects_among(list(things_in(case.uses[-1].what, case.director))))
    is_done = is_unnamed and " by then, so " in case.reason
    return "Tell what happens first, and then ask." if is_done or case.reason.endswith("can't attack.") else None


def _turn_is_guessed(case: _Case) -> str | None:
    director = case.director
    guessed = [it.taken for it in director.wishes.turnings if it.choice.topic == "whose"]
    is_anothers = guessed and case.uses and director.player(case.uses[0].who) not in (None, guessed[0])
    return "Say whose turn it is." if is_anothers and not has_a_story(director) else None


def _turn_is_untold(case: _Case) -> str | None:
    """A player who asks about a play for their own turn waits for it, unless some moment is told of."""
    game, player = case.director.game, case.director.player(case.uses[-1].who) if case.uses else None
    is_untimely = Rule.PRIORITY_TIMING in case.refusal.rules or any(
        f"use the {it.which} ability" in case.reason for it in case.uses
    )
    is_timed = any(isinstance(it, Timing | Fact | Attack) for it in walk(case.director.scenario.statements))
    is_so = is_untimely and not is_timed and not game.stack and player not in (None, game.active)
    return "Say whose turn it is." if is_so else None


def _moment_is_untold(case: _Case) -> str | None:
    """A card that is for combat alone is not asked about for the main phase that we suppose."""
    statements = case.director.scenario.statements
    if has_a_story(case.director) or any(isinstance(it, Timing | Fact) for it in walk(statements)):
        return None
    cards = objects_among(list(things_in(tuple(it.what for it in case.uses[:1]), case.director)))
    is_own = any(f"because of {it}'s effect" in case.reason for it in cards)
    is_timed = any(isinstance(it, During) for it in walk(tuple(it.base.abilities for it in cards)))
    is_for_a_fighter = Rule.CANT_PAY in case.refusal.rules and any(it.which == "ninjutsu" for it in case.uses)
    return "Say when that would be." if is_own and is_timed or is_for_a_fighter else None


def _may_be_a_response(case: _Case) -> str | None:
    """A player whose permanent is about to be taken can still pay with it."""
    statements = case.director.scenario.statements
    last = statements[-2] if statements[1:] else None
    if (
        not case.uses
        or not isinstance(last, Use)
        or "is another player's" not in case.reason
        or isinstance(case.attempt[0], Timing)
    ):
        return None
    is_so = any(it in last.said("target") for it in walk(case.attempt)) and last.who != case.uses[0].who
    return "Say whether that is done in response." if is_so else None


def _state_is_untold(case: _Case) -> str | None:
    director = case.director
    if has_a_story(director) or "is not a creature on the battlefield" not in case.reason:
        return None
    named = (it for it in walk(case.attempt) if isinstance(it, Entity) and _is_only_named(it, director))
    is_so = any(_may_be_a_creature(the_one(it, director)) for it in named)
    return "It can be a creature at times. Say whether it is one." if is_so else None


def _card_has_perished(case: _Case) -> str | None:
    """With nothing else told, it may be gone for want of what its player surely has: an Island, or a toughness."""
    director = case.director
    is_bare = not has_a_story(director) and not any(isinstance(it, Fact) for it in director.scenario.statements)
    if not is_bare or len(case.attempt) > 1 or "is not on the battlefield" not in case.reason:
        return None
    cards = (Entity(at) for at, it in enumerate(director.scenario.items) if it.zone is Zone.BATTLEFIELD)
    texts = tuple(the_one(it, director).base.abilities for it in cards if it in walk(case.attempt))
    is_so = any(isinstance(it, (*_OF_THE_BOARD, Quantified, Triggered)) for it in walk(texts, Keyword))
    return "Say what else its controller has." if is_so else None


def _card_is_unnamed(case: _Case) -> str | None:
    director = case.director
    activated = [found for it in case.uses if isinstance(it, Activate) for found in find(it.what, director.context)]
    is_blank = any(not it.card and not it.traits.abilities for it in objects_among(activated))
    is_elsewhere = Rule.WHERE_ABILITIES_FUNCTION in case.refusal.rules and not has_a_story(director)
    return NO_MEANS if is_blank or is_elsewhere and any(_is_of_a_type(it, director) for it in case.uses) else None


def _card_is_misplaced(case: _Case) -> str | None:
    """The card is where cards are put when nobody says, and is refused for being there."""
    reason, uses = case.reason, case.uses
    if case.director.game.log:
        is_unsaid = not any(it.said("from") for it in uses)
        is_so = is_unsaid and reason.startswith("Nothing allows") and reason.endswith("library.")
        is_so |= "is in the hand by then" in reason and _has_stayed_in_hand(case)
    else:
        is_so = reason.endswith("does not function in the battlefield.") and any(it.wishes for it in uses)
        is_so |= "is in the hand by then" in reason or reason.endswith("does not function in the hand.")
    return NOT_THERE if is_so else None


def _has_stayed_in_hand(case: _Case) -> bool:
    """Players do ask whether a counterspell can hit a card that an ability is about to put onto the battlefield."""
    game = case.director.game
    cards = [it for it in objects_among(list(things_in(case.attempt, case.director))) if f"{it} is in" in case.reason]
    texts = tuple(it for use in case.uses[-1:] for it in the_one(use.what, case.director).base.abilities)
    is_for_spells = bool(game.stack) and targeting(texts).nouns == {"spell"}
    return not is_for_spells and not any(it.result in cards for it in game.log)


def _card_has_a_twin(case: _Case) -> str | None:
    """A name that two cards have may have been taken for the one that is spent."""
    if "is not a creature on the battlefield" in case.reason:
        names = [it.card for it in set(objects_among(list(things_in(case.attempt, case.director)))) if it.card]
        return _WHICH_TWIN if len(set(names)) < len(names) and case.uses else None
    if not case.reason.startswith("Nothing allows"):
        return None
    cards = objects_among(list(things_in(tuple(it.what for it in case.uses[-1:]), case.director)))
    twins = (it for card in cards for it in card.game.objects if card.card and it.card is card.card and it is not card)
    is_so = any(it.zone is Zone.HAND or case.reason.endswith("the hand.") for it in twins)
    return _WHICH_TWIN if is_so else None


def _graveyard_is_untold(case: _Case) -> str | None:
    is_delved = Rule.CANT_PAY in case.refusal.rules or case.reason.endswith("by delve.")
    is_delved &= any("delve" in it.said("cost") for it in case.uses)
    is_told = any(isinstance(it, Holding | NothingElse) for it in case.director.scenario.statements)
    is_empty = all(it.zone is not Zone.GRAVEYARD for it in case.director.game.objects)
    return "Say how many cards are in the graveyard." if is_delved and is_empty and not is_told else None


def _fighter_is_anothers(case: _Case) -> str | None:
    """ "It" may have been taken for the attacker, where it is what would block. Two players do not attack at once."""
    if case.reason.startswith("It is not") and sum(isinstance(it, Attack) for it in case.attempt) > 1:
        return "Say in which turn that would be."
    blocks = (it for it in case.attempt if isinstance(it, Block) and it.blockers and it.who)
    blockers = objects_among(list(things_in(tuple(it.blockers for it in blocks), case.director)))
    return "Say which creature would block." if any(it.attacking for it in blockers) else None


def _mana_is_taken_for_a_cost(case: _Case) -> str | None:
    """A land that is tapped for a spell with convoke is tapped for mana."""
    things = objects_among(list(things_in(case.attempt, case.director)))
    unfit = (it for it in things if case.reason.startswith(f"{it} is not what the cost of"))
    is_so = any(it.is_a("land") and not it.is_a("creature") for it in unfit)
    return "Say which of those are tapped for mana." if is_so else None


_DOUBTS: tuple[Callable[[_Case], str | None], ...] = (
    _aim_is_not_there,
    _aim_is_untold,
    _exiled_is_untold,
    _aim_is_inferred,
    _occasion_is_misread,
    _turn_is_guessed,
    _turn_is_untold,
    _moment_is_untold,
    _may_be_a_response,
    _state_is_untold,
    _card_has_perished,
    _card_is_unnamed,
    _card_is_misplaced,
    _card_has_a_twin,
    _graveyard_is_untold,
    _fighter_is_anothers,
    _mana_is_taken_for_a_cost,
)


def insist_it_is_not_our_doing(refusal: Illegal, attempt: Sequence[Statement], director: Director) -> None:
    """A refusal is no answer if it comes of what was left unsaid: where a card is, or what there is to aim at."""
    case = _Case(refusal.reason, refusal, tuple(attempt), director)
    for doubt in _DOUBTS:
        if want := doubt(case):
            raise Contradiction(want) from refusal


def _is_of_a_type(use: Use, director: Director) -> bool:
    tests = director.scenario.items[use.what.number].description.tests if isinstance(use.what, Entity) else ()
    return len(tests) == 1 and isinstance(tests[0], HasType)


def _is_only_named(what: Entity, director: Director) -> bool:
    return all(isinstance(test, IsCard) for test in director.scenario.items[what.number].description.tests)


def _may_be_a_creature(found: GameObject) -> bool:
    """With anything else in the story, that may be what settles it."""
    others = [it for it in found.game.battlefield if it.card]
    changes = any(isinstance(node, SetTypes | RemoveTypes) for node in walk(found.base.abilities))
    return changes and not found.is_a("creature") and (len(others) < 3 or "creature" not in found.base.types)


def insist_on_its_state(director: Director) -> None:
    """What a card can do may turn on its counters, or on what has happened. If nothing is told, neither is known."""
    if not all(isinstance(it, Question) for it in director.scenario.statements):
        return
    for what in filter(lambda it: _is_only_named(it, director), map(Entity, range(len(director.scenario.items)))):
        card = the_one(what, director)
        is_used = any(it.kind is Kind.RESOLVE and card.identity in identities([it.object]) for it in director.game.log)
        is_alone = sum(it.holder == director.scenario.items[what.number].holder for it in director.scenario.items) < 2
        unknowns = (CountersOn, History, *_OF_THE_BOARD * is_alone)
        if is_used and any(isinstance(node, unknowns) for node in walk(card.base.abilities, Keyword)):
            raise NoGrounds(f"That depends on more than you say of {card}, or of the turn so far.")
