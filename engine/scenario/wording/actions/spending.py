"""The mana that is spent, and where it comes from: "for 1R", "I sink three red into it", "with Treasure mana"."""

from itertools import takewhile

from engine.model.abilities import Activated
from engine.model.effects.life import PayLife
from engine.model.effects.mana import AddMana, PayMana
from engine.model.effects.permanents import Tap
from engine.model.effects.stack import CopySpell
from engine.model.effects.zones import Sacrifice
from engine.model.mana import Mana, joined, mana_value, split_generic
from engine.model.node import walk
from engine.model.references import DOER, Both, Pronoun, Some, is_player
from engine.model.terms import Filter, Ref
from engine.scenario.language import phrase
from engine.scenario.likeness import types_of
from engine.scenario.resolvers.aims import text_in
from engine.scenario.statements import Activate, Do, Is, Play, Use, Wish
from engine.scenario.told_effects import Imitate
from engine.scenario.wording.actions import SYMBOLS, Told, Wishes
from engine.scenario.wording.actions.adjuncts import by_its_own_ability, ridden, wishes_in
from engine.scenario.wording.actions.casting import playing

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


def _paying_on_resolution(mana: Mana | None, move: Told) -> Told | None:
    """ "He pays {R}{R} to copy it"."""
    is_a_copy = isinstance(move[0], Do) and isinstance(move[0].effect, Imitate | CopySpell)
    return (
        (Wish("pay", True, who=DOER), *(it for it in move[1:] if isinstance(it, Wish)))
        if is_a_copy and all(isinstance(it, Wish) for it in move[1:])
        else None
    )


def _paying_both(payment: Told, mana: Mana, play: Told) -> Told | None:
    """ "I delve away seven cards and pay {U} for it"."""
    wishes = wishes_in(payment, "payment")
    return ridden(play, (*wishes, *spent(mana))) if all(isinstance(it, Do) for it in payment) else None


def _with_mana_from(source: Ref, mana: Mana = ()) -> Wishes | None:
    return None if is_player(source) else (Wish("mana from", source), *([Wish("made", mana)] if mana else []))


def _drawing_on(source: Ref, move: Told, mana: Mana | None = None) -> Told | None:
    wishes = _with_mana_from(source, mana or ())
    return (move[0].but(wishes=wishes + move[0].wishes), *move[1:]) if wishes and isinstance(move[0], Use) else None


def _drawing_on_and_bleeding(play: Told, source: Ref, life: int) -> Told | None:
    return (told := ridden(play, (Wish("life", life),))) and _drawing_on(source, told)


def _tapping_for_mana(source: Ref) -> Told | None:
    return (
        (Activate(DOER, source, (), "mana"),) if any(isinstance(it, AddMana) for it in walk(text_in(source))) else None
    )


def _used_up_for(verb: str, source: Ref, play: Told) -> Told:
    payment = Wish("payment", Tap(source) if verb == "tap" else Sacrifice(source))
    return (play[0].but(wishes=(payment, *getattr(play[0], "wishes", ()))), *play[1:])


def _takes_payment(card: Filter) -> bool:
    """What is tapped or sacrificed "for" a land is spent on finding it, and "for" an outlet on its ability."""
    costs = tuple(it.cost for it in walk(text_in(card)) if isinstance(it, Activated))
    return "land" in types_of(card) or any(isinstance(node, Some) for node in walk(costs))


def _paid_with(move: Told, sources: Ref) -> Told | None:
    """ "With three Plains and a Sol Ring"."""
    words = [getattr(it, "filter", Filter()) for it in (sources.parts if isinstance(sources, Both) else (sources,))]
    are_lands = any("land" in types_of(it) for it in words) and (len(words) > 1 or words[0].plural)
    is_a_play = len(move) == 1 and isinstance(move[0], Play) and not move[0].said("target")
    return _drawing_on(sources, move) if is_a_play and are_lands else None


def _tapped_and_sacrificed(what: Ref) -> Told | None:
    return None if is_player(what) else (Activate(DOER, what, (Wish("payment", Sacrifice(what)),), "tap"),)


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
    "(for free|for nothing|for no mana|at no cost|without paying [for it|its [mana] cost|[any] mana|anything])",
    (Wish("free", True),),
)

phrase("move", f"{_SPEND} {{mana_paid}} (on|into) {{means}}", _spent_on)
phrase("move", "pay {mana_spent} for {casting}", _paying_to, cost=1)
phrase("move", "{move} [,] and pay {mana_spent} (for|to cast) {casting}", _paying_both, cost=-1)
phrase(
    "move",
    "tap {objects} [,] and (dump|sink|put|pump|spend) (it all|all of it|it|everything|the mana) (into|on) {casting}",
    lambda it, play: _drawing_on(it, play),
)
phrase("move", "(pay|spend|use) {mana_paid} to {move}", _paying_to)
phrase("move", "(pay|spend) {mana_paid} (and|,|, and) {move}", _paying_to, cost=-1)
phrase("move", "tap [,] and (sacrifice|sac) {object}", _tapped_and_sacrificed)
phrase("move", "tap {object} [,] and (sacrifice|sac) it", _tapped_and_sacrificed, cost=-1)

phrase("mana_origin", "[the|some] [{symbols_spent}] mana", lambda mana: (mana or (),))
phrase("mana_origin", "[the|some] {color} [mana]", lambda color: ((SYMBOLS[color],),))
phrase("mana_origin", "the {symbols_spent}", lambda mana: (mana,))
phrase("mana_from", "{mana_origin} (from|produced by|made by|off|off of) {objects}", lambda mana, it: (it, mana[0]))
phrase("mana_from", "{owner} mana", lambda it: (it, ()))
phrase("mana_from", "{nominal} mana", lambda it: (Some(it), ()), cost=1)
phrase("mana_from", "{card} mana", lambda it: (Pronoun(it), ()))
phrase("manner", "(using|with|spending|off) {mana_from}", lambda origin: _with_mana_from(*origin), cost=-1)
phrase(
    "move",
    "(use|spend) {mana_from} (to|to help) {move}",
    lambda origin, move: _drawing_on(origin[0], move, origin[1]),
)
phrase(
    "move", "(use|spend) {mana_from} (on|for) {casting}", lambda origin, move: _drawing_on(origin[0], move, origin[1])
)
phrase(
    "move",
    "(use|spend) (that|the|this) [floating] (mana|{mana}) (to|to help) {move}",
    lambda _, move: (
        (move[0].but(wishes=(*move[0].wishes, Wish("floating", True))), *move[1:]) if isinstance(move[0], Use) else None
    ),
    cost=1,
)
phrase("move", "pay for {casting} (with|using) {objects}", lambda play, it: _drawing_on(it, play), cost=1)
phrase("move", "pay for {casting} (with|using) {mana_from}", lambda play, it: _drawing_on(it[0], play, it[1]))
phrase("move", "<tap|crack|sacrifice|sac> {objects} for {named_play}", _used_up_for)
phrase("named_play", "{card}", lambda card: None if _takes_payment(card) else playing(Pronoun(card)))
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
    "(spend|use) (it|that|that mana|the mana) (on|for) {casting}",
    lambda play: ridden(play, (Wish("floating", True),)),
    cost=1,
)
phrase(
    "move",
    "tap [my|their|his|her] [last|remaining|other] {number} [more] lands to pay [{toll}]",
    lambda number, _: (Do(DOER, PayMana((str(number),))),),
    cost=-2,
)
phrase("move", "pay ({mana_paid}|the cost) to {move}", _paying_on_resolution, cost=1)
phrase("manner", "{paying_with} both {mana} and {mana}", lambda _, one, other: (Wish("colors", one + other),))
phrase("move", "{move} (with|using|off|off of) {objects}", _paid_with, cost=-3)
phrase("manner", "(with|using) (the|that|the floating) mana", (Wish("floating", True),))
phrase("move", "pay for {ability_of} (with|using) {objects}", lambda use, it: _drawing_on(it, (use,)))
phrase("move", "pay for {casting} (with|using) {objects} and {number} life", _drawing_on_and_bleeding)
phrase("move", "(use|spend) {mana_from}", lambda origin: _tapping_for_mana(origin[0]), cost=2)
phrase("manner", "(with|using) {color} mana", lambda color: _spending((SYMBOLS[color],)), cost=1)
