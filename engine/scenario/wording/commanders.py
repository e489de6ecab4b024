"""Commanders: whose they are, how often they have been cast, and the damage that they have dealt."""

from engine.model.filters import permanent
from engine.model.node import walk
from engine.model.references import DOER, Both, Pronoun, Some
from engine.model.terms import Ref
from engine.model.zones import Zone
from engine.scenario.descriptions import CastBefore, Nth, Whose, card_in
from engine.scenario.facts import (
    CommanderDamage,
)
from engine.scenario.language import phrase
from engine.scenario.likeness import COMMANDER
from engine.scenario.statements import Has, Is
from engine.scenario.wording.people import opponent
from engine.scenario.wording.totals import Told

_THEIR_COMMANDER = Pronoun(permanent().that(COMMANDER, Whose(opponent(DOER))))


def _commanders(who: Ref, what: Ref) -> Told | None:
    parts = what.parts if isinstance(what, Both) else (what,)
    are_named = len(parts) < 3 and all(isinstance(it, Pronoun | Some) and card_in(it.filter) for it in parts)
    return tuple(Is(it, (COMMANDER, Whose(who))) for it in parts) if are_named else None


def _taxed(whose: Ref, tax: int) -> Told | None:
    """903.8"""
    return None if tax % 2 else (Is(Pronoun(permanent().that(COMMANDER, Whose(whose))), (CastBefore(tax // 2),)),)


def _dealt_so_far(source: Ref, amount: int, sort: str | None, who: Ref) -> Told | None:
    return (CommanderDamage(who, source, amount, not sort),) if COMMANDER in walk((source,)) else None


def _from_two_commanders(first: int, whose: Ref | None, second: int) -> Told:
    words = permanent().that(COMMANDER, Whose(whose or opponent(DOER)))
    hits = (CommanderDamage(DOER, Pronoun(words.that(Nth(at))), amount) for at, amount in ((1, first), (2, second)))
    return (Has(None, Pronoun(words.but(plural=True)), Zone.BATTLEFIELD), *hits)


phrase(
    "move",
    "have [already] taken {number} (commander|combat) damage from {object} [this game|so far]",
    lambda amount, source: (CommanderDamage(DOER, source, amount),),
    cost=-2,
)
phrase(
    "move",
    "have [already] taken {number} commander damage [this game|so far]",
    lambda n: (CommanderDamage(DOER, _THEIR_COMMANDER, n),),
    cost=-2,
)
phrase(
    "move",
    "have [already] taken {number} (commander|combat) damage from {object} and {number} [damage] from {object}",
    lambda *it: (CommanderDamage(DOER, it[1], it[0]), CommanderDamage(DOER, it[3], it[2])),
    cost=-4,
)
phrase(
    "move",
    "have [already] taken {number} (commander|combat) damage from one [of {possessor}] commander"
    " and {number} [damage] from (another|the other|a different) [one|commander]",
    _from_two_commanders,
    cost=-12,
)
phrase(
    "move",
    "(play|run|have) (partners|partner commanders)",
    (Has(DOER, Some(permanent().that(COMMANDER), 0, 2, 2), Zone.BATTLEFIELD),),
    cost=-2,
)
phrase(
    "move",
    "(have|be (playing|running|using)|play|run|use) {objects} as {possessor} (commander|general)",
    lambda what, _: _commanders(DOER, what),
    cost=-2,
)
phrase(
    "move",
    "(be (playing|running)|play|run) a {card} (commander|edh) deck",
    lambda card: _commanders(DOER, Pronoun(card)),
)
phrase("told", "{possessor} (commander|general) be {objects}", _commanders, cost=-2)
phrase("told", "{possessor} commander tax be [at|up to] {number}", _taxed)
phrase(
    "told",
    "{object} have [already] dealt {number} [<commander|combat>] damage to {player} [this game|so far]",
    _dealt_so_far,
    cost=-4,
)
