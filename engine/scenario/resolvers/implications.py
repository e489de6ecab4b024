"""The X and the costs that are implied by what a card is said to do."""

from engine.model.abilities import Spell
from engine.model.amounts import X
from engine.model.casting import InKind
from engine.model.effects.zones import Move
from engine.model.filters import HasType, InZone
from engine.model.node import Node, walk
from engine.model.references import Pronoun, Some
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Effect
from engine.model.zones import Zone
from engine.scenario.descriptions import card_in
from engine.scenario.likeness import is_permanent, types_of
from engine.scenario.statements import Wish
from engine.scenario.told_effects import Affect, counterparts


def x_meant(effect: Effect, text: tuple[Node, ...]) -> list[Wish]:
    """To cast a spell that draws X cards so as to draw two is to make X 2."""
    told = getattr(effect, "amount", getattr(effect, "count", None))
    spells = tuple(it for it in text if isinstance(it, Spell))
    printed = [getattr(it, "amount", getattr(it, "count", None)) for it in counterparts(effect, spells)]
    return [Wish("x", told)] if isinstance(told, int) and told > 1 and printed == [X()] else []


def costs_meant(effect: Effect, text: tuple[Node, ...]) -> list[str]:
    """The one cost that need not be paid, if what is told is found in it and in nothing else that the card does."""
    printed = counterparts(effect, text)
    offers = [it for it in walk(text) if isinstance(it, AlternativeCost | AdditionalCost | InKind)]
    meant = [it for it in offers if any(node is part for node in printed for part in walk(it))]
    is_optional = len(meant) == 1 and getattr(meant[0], "optional", True) and not isinstance(effect, Affect)
    others = [it for it in printed if is_optional and not any(it is part for part in walk(meant[0]))]
    return [meant[0].name] if is_optional and not others else []


def as_a_cost(effect: Effect, text: tuple[Node, ...]) -> tuple[Effect, tuple[Node, ...]]:
    """What is told, and the part of the text that it is of: a cost, if the thing that it names is just what one takes.

    In "I cast Daze, returning an Island", the Island is no target.
    """
    what = getattr(effect, "what", None)
    if not isinstance(what, Some | Pronoun) or not isinstance(effect, Affect | Move):
        return effect, text
    for offer in (it for it in walk(text) if isinstance(it, AlternativeCost | AdditionalCost)):
        for step in (it for it in walk(offer) if isinstance(it, Move) and isinstance(it.what, Some)):
            kinds = {test.word for test in walk(step.what) if isinstance(test, HasType)}
            is_pitched = InZone(Zone.HAND) in walk(step.what) and not is_permanent(what.filter) and card_in(what.filter)
            is_taken = kinds <= types_of(what.filter) if kinds else is_pitched and isinstance(effect, Move)
            if is_taken and (isinstance(effect, Affect) or counterparts(effect, step)):
                return Move(what, step.to), (offer,)
    return effect, text
