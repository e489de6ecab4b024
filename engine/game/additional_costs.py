"""The additional costs that a spell's caster takes on (601.2b, 118.8)."""

from engine.game.context import Context
from engine.game.events import Event
from engine.game.meanings import fits, value
from engine.game.modes import chosen_modes
from engine.game.objects import GameObject
from engine.game.pipeline import happen
from engine.game.rule_changes import InForce, in_force, own_effects
from engine.game.stops import NotSimulated
from engine.model.casting import RepeatedCost, Splice, TimesPaid
from engine.model.effects.mana import PayMana
from engine.model.events import Kind
from engine.model.mana import write_mana
from engine.model.rule_changes import AdditionalCost, AlternativeCost
from engine.model.terms import Effect

_LIKELY_TIMES = (1, 2, 3)


def additional_costs(spell: GameObject) -> list[Effect]:
    """Each is noted in the spell's `Casting` by its name, and by its mana, as often as it is paid."""
    assert spell.casting
    offers = [offer for offer in own_effects(spell, AdditionalCost) if offer.is_on]
    taken = [(offer, _times(offer.change, spell)) for offer in offers]
    _insist_told_apart(taken)
    for offer, number in taken:
        spell.casting.paid += names_of(offer.change) * number
        if number and offer.rules:
            again = f" {number} times" if number > 1 else ""
            text = f"{spell.holder.does('choose')} to pay the {offer.change.name} cost of {spell}{again}."
            spell.game.note(text, *offer.rules, about=[spell])
    return [offer.change.cost for offer, number in taken for _ in range(number)]


def names_of(offer: AdditionalCost | AlternativeCost) -> list[str]:
    return [offer.name, *([write_mana(offer.cost.mana)] if isinstance(offer.cost, PayMana) else [])]


def _times(extra: AdditionalCost, spell: GameObject) -> int:
    game, player = spell.game, spell.holder
    if not extra.optional:
        return int(not isinstance(extra, RepeatedCost))
    modes = game.chooser.stated("mode", spell) if extra.name == "entwine" else []
    if not game.choose(player, "cost", ["", extra.name], spell, usual=len(modes) < 2 and "every" not in modes):
        return 0
    if not isinstance(extra, RepeatedCost):
        return 1
    said = game.chooser.stated("payments", spell)[:1]
    return game.make_room(game.choose(player, "payments", said or _LIKELY_TIMES, spell))


def _insist_told_apart(taken: list[tuple[InForce[AdditionalCost], int]]) -> None:
    """Two instances of a keyword each go by their own payments (702.56b), which a `Casting` does not keep apart."""
    for offer, number in taken:
        name, twins = offer.change.name, [times for it, times in taken if it.change.name == offer.change.name]
        is_even = all(twins) and not isinstance(offer.change, RepeatedCost)
        if number and len(twins) > 1 and name not in ("kicker", "additional") and not is_even:
            raise NotSimulated(f"I don't keep track of which {name} cost of {offer.context.source} is paid.")


def further_mode_costs(spell: GameObject) -> list[Effect]:
    """702.120a"""
    offers = (offer.change for offer in own_effects(spell, RepeatedCost) if not offer.change.optional)
    return [offer.cost for offer in offers for _ in chosen_modes(spell)[1:]]


def splices(spell: GameObject) -> list[InForce[Splice]]:
    """702.47a: the cards that are spliced onto the spell, which stay in the hand."""
    game, player, chosen = spell.game, spell.holder, []
    for offer in in_force(game, Splice):
        card = offer.context.source
        suits = card.owner is player and fits(offer.change.onto, spell, offer.context)
        if suits and game.choose(player, "cost", ["", "splice"], spell, usual=True):
            game.note(f"{card} is revealed, and its text is added to {spell}.", *offer.rules, about=[spell, card])
            happen(game, [Event(Kind.REVEAL, card, player)])
            chosen.append(offer)
    return chosen


@value.register
def _(amount: TimesPaid, context: Context) -> int:
    return context.source.casting.paid.count(amount.name) if context.source.casting else 0
