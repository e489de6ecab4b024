"""Checking that a play was paid for as told. Where it is asked whether that would do, to fall short is a no."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from engine.game.earmarks import RESTRICTED_MANA, Earmarked
from engine.game.meanings import find
from engine.game.objects import GameObject, Player, objects_among
from engine.game.stops import Illegal
from engine.model.abilities import Keyword
from engine.model.costs import SpendAs
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.zones import Discard, Sacrifice
from engine.model.events import Kind
from engine.model.mana import COLORS, mana_value, write_mana
from engine.model.node import walk
from engine.model.references import Some
from engine.model.rule_changes import AdditionalCost, Allow, AlternativeCost
from engine.model.rules import Rule
from engine.model.zones import Zone
from engine.ruling.acts.paying import colors_told
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction
from engine.scenario.discourse import entities_in
from engine.scenario.scenario import Question
from engine.scenario.statements import Activate, At, Play, Timing, Use
from engine.scenario.told_effects import counterparts

Failure = Illegal | Contradiction | None


class Bill(NamedTuple):
    """What was paid for `item` since the log had `start` events, when its player had that `pool`."""

    item: GameObject
    player: Player
    start: int
    pool: tuple[str, ...]

    @property
    def paid(self) -> int:
        origin = self.item.context.source if self.item.ability and self.item.context else self.item
        payments = (it for it in self.item.game.log[self.start :] if it.kind is Kind.PAY_MANA)
        return sum(it.amount for it in payments if getattr(it.source, "identity", None) == origin.identity)

    def made(self, source: GameObject | None = None) -> int:
        events = (
            it for it in self.item.game.log[self.start :] if it.kind is Kind.ADD_MANA and it.player is self.player
        )
        return sum(it.amount for it in events if not source or getattr(it.source, "identity", 0) == source.identity)

    def left(self, source: GameObject | None = None) -> list[Earmarked]:
        marked = (it for it in self.player.pool if isinstance(it, Earmarked))
        return [it for it in marked if not source or it.context.source.identity == source.identity]

    @property
    def from_elsewhere(self) -> int:
        """The mana that was only taken for granted."""
        return max(0, self.paid - (len(self.pool) + self.made() - len(self.player.pool)))

    @property
    def price(self) -> str:
        casting = None if self.item.ability else self.item.casting
        return write_mana(casting.total) if casting else f"{self.paid} mana"


def insist_on_the_bill(use: Use, bill: Bill, director: Director) -> None:
    for check in (
        _the_way,
        _the_amount,
        _the_colors,
        _the_sources,
        _the_floating_mana,
        _the_other_payments,
        _the_withheld,
    ):
        if failure := check(use, bill, director):
            is_an_answer = isinstance(failure, Illegal) and director.is_in_doubt
            raise failure if is_an_answer or isinstance(failure, Contradiction) else Contradiction(failure.reason)


def _the_way(use: Use, bill: Bill, director: Director) -> Failure:
    paid = bill.item.casting.paid if bill.item.casting and not bill.item.ability else []
    others = [it.name for it in walk(bill.item.traits.abilities) if isinstance(it, AlternativeCost) and it.name in paid]
    barred = [it for it in use.said("not cost") if it in paid] + (others if use.said("cost") == [""] else [])
    return Illegal(f"{bill.item} can be cast then only by its {barred[0]} ability.", Rule.MAY_CAST) if barred else None


def _the_amount(use: Use, bill: Bill, director: Director) -> Failure:
    """What is cast "for free" may still be taxed, and what is "spent" on it may be only a part."""
    item, paid = bill.item, bill.paid
    is_waived = bool(item.casting and (item.casting.paid or item.casting.origin not in (Zone.HAND, Zone.COMMAND)))
    if use.said("free") and paid and is_waived:
        return Contradiction(f"{item} still costs {bill.price} there.") if director.is_in_doubt else None
    offered = [it for it in (*use.said("spent"), *(0 for _ in use.said("free"))) if isinstance(it, int)]
    if any(number < paid and number in _other_prices(item, director) for number in offered):
        return Contradiction(
            f"{item} has another cost or face at that price. Say which you mean, and how things stand."
        )
    if any(number < paid for number in offered):
        return Illegal(
            f"{item} costs {bill.price} there, and all of that must be paid.", Rule.TOTAL_COST, Rule.CANT_PAY
        )
    parts = [it for it in use.said("spending") if isinstance(it, int)]
    is_partial = not director.is_in_doubt and "X" not in item.traits.mana_cost
    if any(number > paid or number < paid and not is_partial for number in (*offered, *parts)):
        return Contradiction(f"That costs {paid} mana there, not what you say is paid.")
    return None


def _other_prices(item: GameObject, director: Director) -> set[int]:
    """Those of its other faces, and, where nothing is told that could bear on them, of its keywords."""
    faces = item.card.faces if item.card and not item.ability else ()
    keywords = (it for face in faces for it in face.abilities if isinstance(it, Keyword))
    is_bare = all(isinstance(it, Question) for it in director.scenario.statements) and len(director.scenario.items) == 1
    prices = [it.mana for it in walk(tuple(keywords)) if isinstance(it, PayMana) and is_bare]
    return set(map(mana_value, (*prices, *(face.mana_cost for face in faces[1:] if face.mana_cost))))


def _the_colors(use: Use, bill: Bill, director: Director) -> Failure:
    item, told = bill.item, Counter(colors_told(use))
    if item.casting and not item.ability:
        spent = Counter(map(str, item.casting.spent))
    elif bill.player.counts_mana and (told or use.said("only")):
        return Contradiction("Say only what mana there is, or only which is spent.")
    else:
        spent = Counter(map(str, bill.pool)) - Counter(map(str, bill.player.pool))
        spent += Counter({"*": bill.from_elsewhere})
    reason = f"{item} costs {bill.price} there, which that mana can't pay."
    if (told - spent or any(set(spent) - {only} for only in use.said("only"))) and _is_loosened(director):
        return Contradiction("Mana can be spent as though it were of another color there. Say what mana there is.")
    if told - spent or director.is_in_doubt and _lacks_a_color(use, item) and not _is_loosened(director):
        return Illegal(reason, Rule.CANT_PAY) if use.said("spent") else Contradiction(reason)
    if any(set(spent) - {only} for only in use.said("only")):
        return Contradiction(reason) if bill.player.counts_mana else Illegal(reason, Rule.CANT_PAY)
    is_as_many = all(len(set(spent) & set(COLORS)) == number for number in use.said("different colors"))
    return None if is_as_many else Contradiction(reason)


def _lacks_a_color(use: Use, item: GameObject) -> bool:
    """Whether the whole price is named, and has generic mana where the cost has colored."""
    needed = Counter(it for it in item.casting.total if it in COLORS) if item.casting and not item.ability else None
    told = Counter(colors_told(use))
    return bool(needed and told and use.said("spent") and needed - told)


def _is_loosened(director: Director) -> bool:
    """609.4b: whether some card lets mana be spent as though it were of another color or type."""
    nodes = walk(tuple(it.traits.abilities for it in director.game.objects))
    return any(
        getattr(it, "any_mana", False)
        or isinstance(it, SpendAs)
        or isinstance(it, Allow)
        and it.pattern.kind is Kind.PAY_MANA
        for it in nodes
    )


def _follows_another_spell(use: Use, director: Director) -> bool:
    """In "I cast this and that with one land", the land may be meant for both."""
    plays = [it for it in walk(director.scenario.statements) if isinstance(it, Play | Question | Timing)]
    pairs = (first for first, second in pairwise(plays) if second == use)
    return any(isinstance(it, Play) and it.who == use.who and not it.said("mana ability") for it in pairs)


def _the_sources(use: Use, bill: Bill, director: Director) -> Failure:
    """Some of the mana from each must go to it. Several that are listed are taken to be all there is."""
    told = [it.what for it in use.said("mana ability") if isinstance(it, Activate)]
    sources = [found for what in told for found in objects_among(find(what, director.context))]
    if sources and director.is_in_doubt and _follows_another_spell(use, director):
        return Contradiction("Say what pays for each of those spells.")
    if len(sources) > 1 and bill.from_elsewhere and director.is_in_doubt:
        return Illegal(f"{bill.item} costs {bill.price}, and those don't make all of it.", Rule.PAY_COST)
    for source in sources:
        if len(bill.left(source)) >= bill.made(source):
            reason = f"The mana from {source} can't be spent on {bill.item}."
            return _unspendable(reason, bill) if len(sources) == 1 and bill.paid else Contradiction(reason)
    return _the_rest(use, bill, director) if sources else None


def _the_floating_mana(use: Use, bill: Bill, director: Director) -> Failure:
    if not use.said("floating") or not bill.paid:
        return None
    if bill.from_elsewhere < bill.paid:
        return _the_rest(use, bill, director)
    if bill.left():
        return _unspendable(f"That mana can't be spent on {bill.item}.", bill)
    if director.is_in_doubt and _has_emptied(bill, director):
        return Illegal("That mana is gone by then: a mana pool empties as each step and phase ends.", Rule.ADD_MANA)
    return Contradiction(f"I can't see that mana being spent on {bill.item}.") if director.is_in_doubt else None


def _has_emptied(bill: Bill, director: Director) -> bool:
    """106.4, where it is the story that moves on to another step."""
    notes = [it for it in director.game.trace if Rule.ADD_MANA in it.rules and bill.player in it.things]
    return bool(notes) and not notes[-1].event and any(isinstance(it, At) for it in walk(director.scenario.statements))


def _the_rest(use: Use, bill: Bill, director: Director) -> Failure:
    """ "Can I cast it off a Sol Ring?" may ask whether that is enough. Of restricted mana it asks whether it may be."""
    spent = bill.item.casting.spent if bill.item.casting else ()
    is_restricted = any(isinstance(it, Earmarked) and (it.effect.only or it.effect.never) for it in spent)
    if bill.from_elsewhere and director.is_in_doubt and not (is_restricted or use.said("in part")):
        return Contradiction(f"That is not all that {bill.item} costs. Say what other mana there is.")
    return None


def _unspendable(reason: str, bill: Bill) -> Illegal:
    is_restricted = any(it.effect.only or it.effect.never for it in bill.left())
    return Illegal(reason, RESTRICTED_MANA if is_restricted else Rule.PAY_COST)


def _the_other_payments(use: Use, bill: Bill, director: Director) -> Failure:
    """So much life, or so many cards, where only a cost of the spell calls for any."""
    costs = tuple(it for it in walk(bill.item.traits.abilities) if isinstance(it, AlternativeCost | AdditionalCost))
    for told in (it for it in use.said("effect") if isinstance(it, PayLife | Discard | Sacrifice)):
        asked = {_number(it) for it in counterparts(told, costs)}
        is_known = asked and None not in {*asked, _number(told)} and not counterparts(told, bill.item.effect)
        is_strict = director.is_in_doubt or not isinstance(told, Sacrifice)
        if is_known and is_strict and _number(told) not in asked:
            return Contradiction(f"That is not what {bill.item} costs.")
    return None


def _the_withheld(use: Use, bill: Bill, director: Director) -> Failure:
    """601.2h: no part of a cost can be left unpaid."""
    events = (it for it in director.game.log[bill.start :] if it.kind in use.said("withheld"))
    if not any(it.player is bill.player for it in events):
        return None
    return Illegal(f"That is part of what {bill.item} costs, and all of that must be paid.", Rule.CANT_PAY)


def _number(payment: object) -> int | None:
    what = getattr(payment, "what", None)
    if isinstance(payment, Sacrifice) and (named := entities_in(what)):
        return len(named)
    number = what.most if isinstance(what, Some) and what.least == what.most else getattr(payment, "amount", None)
    return number if isinstance(number, int) else None
