"""Verbs that deal damage."""

from typing import Any

from engine.grammar.happenings import damage
from engine.grammar.joining import amended
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.grammar.verbs.antecedents import regarding
from engine.model.amounts import Arithmetic, Count, times
from engine.model.conditions import Compare
from engine.model.effects.flow import TOPIC, Choose, If, Simultaneously, sequence
from engine.model.effects.life import Damage, DivideDamage, Excess, Fight, PairedFights, WasExcessive
from engine.model.references import DOER, THIS, AttackedBy, Both, Done, Pronoun, Target
from engine.model.terms import Amount, Effect, Ref


def _blow(amount: Amount, to: Ref) -> Effect:
    return Damage(DOER, amount, to)


def _evenly(amount: Amount, among: Ref) -> Effect:
    return regarding(among, sequence(Choose(TOPIC), Damage(DOER, Arithmetic(amount, "/ down", Count(TOPIC)), TOPIC)))


def _each_other(fighters: Ref) -> Effect | None:
    if isinstance(fighters, Both):
        return Fight(*fighters.parts) if len(fighters.parts) == 2 else None
    return Fight(fighters, None) if isinstance(fighters, Target | Pronoun) else None


def _each_on_its_condition(*words: Any) -> Effect:
    blows = (words[:3], words[3:])
    return sequence(*(If(condition, Damage(THIS, amount, to)) for amount, to, condition in blows))


phrase("blow", "{count} damage to {objects}", _blow)
phrase("blow", "(damage|a amount of damage) equal to {amount} to {objects}", _blow)
phrase("blow", "(damage|a amount of damage) to {objects} equal to {amount}", lambda to, amount: _blow(amount, to))
phrase("blow", "{count} damage to {objects} for each {each}", lambda count, to, each: _blow(times(count, each), to))
phrase("blow", "{harm} divided as (you|they) choose among {objects}", lambda n, among: DivideDamage(n, among, DOER))
phrase("blow", "{harm} divided evenly , rounded down , among {objects}", _evenly)
phrase("harm", "{count} damage")
phrase("harm", "damage equal to {amount}")
phrase("deed", "deal {blow}")
phrase("deed", "deal {blow} and {blow}", lambda *blows: Simultaneously(blows))
phrase("deed", "deal {blow} , {blow} , and {blow}", lambda *blows: Simultaneously(blows))

phrase(
    "instructions",
    "{instructions} excess damage be dealt to that creature's controller instead .",
    lambda before: amended(before, Damage, lambda damage: damage.but(overflows=True)),
)

phrase("deed", "fight {object}", lambda other: Fight(DOER, other))
phrase("clause", "{objects} fight each other", _each_other)

phrase("excess", "excess damage [be] dealt [to {object}] this way", lambda to: Excess(damage(None, subject=to)))
phrase("quantity", "the [amount of] {excess}")
phrase("quantity", "that [amount of] excess damage", Excess(damage(None)))
phrase("fact", "{excess}", lambda excess: Compare(excess, ">=", 1))
phrase(
    "fact",
    "{object} be dealt excess damage this way",
    lambda to: Compare(Excess(damage(None, subject=to)), ">=", 1),
    cost=-1,
)
phrase(
    "happening",
    "be dealt excess [<combat|noncombat>] damage",
    lambda combat: damage(combat, provided=WasExcessive(), together=True),
)
phrase(
    "happening",
    "deal excess damage [to {subject}]",
    lambda to: damage(None, subject=to, provided=WasExcessive(), lead="source"),
)
phrase("blow", "{harm} to the player or planeswalker {object} be attacking", lambda n, by: _blow(n, AttackedBy(by)))
printed(
    "clause",
    "each of those tokens fight a different one of {pronoun}",
    lambda foes: PairedFights(Done("created"), foes),
    cost=-3,
)
printed("quantity", "the excess", Excess(damage(None)))
printed(
    "sentence",
    "~ deal {count} damage to {object} if {fact} and {count} damage to {object} if {fact}",
    _each_on_its_condition,
)
