"""The mana that is spent: "for 1R", "I sink three red into it", "with only black mana"."""

from itertools import takewhile

from engine.model.effects.counters import RemoveCounters
from engine.model.effects.life import PayLife
from engine.model.effects.mana import PayMana
from engine.model.effects.stack import CopySpell
from engine.model.mana import Mana, joined, mana_value, split_generic
from engine.model.references import ACTOR, DOER
from engine.scenario.language import phrase
from engine.scenario.statements import Activate, Do, Is, Use, Wish
from engine.scenario.told_effects import Imitate
from engine.scenario.wording.actions import SYMBOLS, Told, Wishes
from engine.scenario.wording.actions.adjuncts import by_its_own_ability, ridden, wishes_in

_MOST_SYMBOLS = 20
_SPEND = "(spend|put|sink|dump|pump|pour|pay)"


def spent(mana: Mana, topic: str = "spent") -> Wishes:
    return (Wish(topic, mana_value(mana)), *([Wish("colors", mana)] if split_generic(mana)[1] else []))


def _spending(mana: Mana) -> Wishes:
    """ "With {G}" need not be all that is paid, so it is never grounds for a no."""
    return spent(mana, "spending" if split_generic(mana)[1] else "spent")


def _is_mana(wishes: Wishes) -> bool:
    return any(wish.topic in ("spent", "spending", "for") for wish in wishes if isinstance(wish, Wish))


def _so_many(number: int, color: str | None) -> Mana | None:
    return (SYMBOLS[color] if color else "C",) * number if 0 < number <= _MOST_SYMBOLS else None


def _spent_on(mana: Mana, use: Use) -> Told | None:
    return ridden((use.but(wishes=(*use.wishes, Wish("payment", PayMana(mana)))),), spent(mana)[1:])


def _paying_to(mana: Mana, move: Told) -> Told | None:
    facts = tuple(takewhile(lambda it: isinstance(it, Is), move[:-1]))
    first, *rest = by_its_own_ability(move[len(facts)]), *move[len(facts) + 1 :]
    return (*facts, first.but(wishes=(*spent(mana), *first.wishes)), *rest) if isinstance(first, Use) else None


def _paying_energy(number: int, move: Told) -> Told | None:
    use = by_its_own_ability(move[0])
    payment = Wish("payment", RemoveCounters(number, "energy", ACTOR))
    return (use.but(wishes=(payment, *use.wishes)), *move[1:]) if isinstance(use, Activate) else None


def _paying_on_resolution(mana: Mana | None, move: Told) -> Told | None:
    """ "He pays {R}{R} to copy it"."""
    is_a_copy = isinstance(move[0], Do) and isinstance(move[0].effect, Imitate | CopySpell)
    is_a_copy &= getattr(getattr(move[0], "effect", None), "times", 1) == 1
    return (
        (Wish("pay", True, who=DOER), *(it for it in move[1:] if isinstance(it, Wish)))
        if is_a_copy and all(isinstance(it, Wish) for it in move[1:])
        else None
    )


def _paying_both(payment: Told, mana: Mana, play: Told) -> Told | None:
    """ "I delve away seven cards and pay {U} for it"."""
    wishes = wishes_in(payment, "payment")
    return ridden(play, (*wishes, *spent(mana))) if all(isinstance(it, Do) for it in payment) else None


phrase("symbols_spent", "{mana}")
phrase("symbols_spent", "{letters}", cost=2)
phrase("symbols_spent", "{number} ({letters}|{bare_symbols})", lambda number, *runs: joined(number, runs[0] or runs[1]))
phrase("colored_spent", "{number} ({color}|colorless)", _so_many)
phrase("colored_spent", "(a|a single) ({color}|colorless)", lambda color: _so_many(1, color), cost=1)
phrase("symbols_spent", "{colored_spent}")
phrase("symbols_spent", "{number} and (a|one) {color}", lambda number, color: joined(number, (SYMBOLS[color],)))
phrase("colored_spent", "{colored_spent} (,|and|, and) {colored_spent}", lambda some, more: some + more)
phrase("mana_spent", "{symbols_spent} [mana] [total|in total]")
phrase("mana_spent", "{number} [total|generic] mana [total|in total]", lambda number: (str(number),))
phrase("mana_spent", "(a single|a total of {number}) mana", lambda number: (str(number or 1),))
phrase("mana_paid", "{mana_spent}")
phrase("mana_paid", "{number} [total|in total]", lambda number: (str(number),), cost=1)

phrase("manner", "(for|paying|by paying|and pay) [only|just] {mana_spent}", spent, cost=-1)
phrase("manner", "(with|using|spending|by spending) (only|just) {mana_spent}", spent, cost=-1)
phrase("manner", "(with|using|spending|by spending) {mana_spent}", _spending, cost=-1)
phrase("manner", "for (only|just) {number}", lambda number: (Wish("spent", number),))
phrase(
    "manner", "{manner} and {number} life", lambda paid, life: (*paid, Wish("life", life)) if _is_mana(paid) else None
)
phrase(
    "manner",
    "(for free|for nothing|(for|[by] paying|[by] spending) no mana|at no cost|without spending ([any] mana|anything)"
    "|without paying [for it|its [mana] cost|[any] mana|anything])",
    (Wish("free", True),),
)

phrase("move", f"{_SPEND} {{mana_paid}} (on|into) {{means}}", _spent_on)
phrase("move", "pay {mana_spent} for {casting}", _paying_to, cost=1)
phrase("move", "{move} [,] and pay {mana_spent} (for|to cast) {casting}", _paying_both, cost=-1)
phrase("move", "(pay|spend|use) {mana_paid} to {move}", _paying_to)
phrase("move", "(pay|spend) {mana_paid} (and|,|, and) {move}", _paying_to, cost=-1)

phrase(
    "move",
    f"{_SPEND} {{number}} life into {{means}}",
    lambda life, use: (use.but(wishes=(*use.wishes, Wish("payment", PayLife(life)))),),
)
phrase("paying_with", "(with|using|spending|paying|for)", True)
phrase(
    "manner",
    "{paying_with} (only|just|all|nothing but) ({color}|colorless) mana",
    lambda _, color: (Wish("only", SYMBOLS[color] if color else "C"),),
)
phrase(
    "manner",
    "{paying_with} [all] {number} [different] colors [of mana]",
    lambda _, number: (Wish("different colors", number),),
)
phrase(
    "move",
    "tap [my|their|his|her] [last|remaining|other] {number} [more] lands to pay [{toll}]",
    lambda number, _: (Do(DOER, PayMana((str(number),))),),
    cost=-2,
)
phrase("move", "pay ({mana_paid}|the cost) to {move}", _paying_on_resolution, cost=1)
phrase("manner", "{paying_with} both {mana} and {mana}", lambda _, one, other: (Wish("colors", one + other),))
phrase("manner", "(with|using) {color} mana", lambda color: _spending((SYMBOLS[color],)), cost=1)
phrase("energy_spent", "({number} energy [counter]|{energy_symbols})", lambda one, other: one or other)
phrase("move", "(pay|spend) {energy_spent} to {move}", _paying_energy, cost=-2)
