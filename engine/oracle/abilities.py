"""The shapes that a line of a card can have. An `ability` is a tuple, for one line may hold several."""

from typing import Any

from engine.grammar.binding import Unbound, bind
from engine.grammar.matcher import phrase
from engine.grammar.printed import printed
from engine.model.abilities import Activated, Keyword, Spell, Triggered
from engine.model.amounts import CountersOn, Stat, ThatMuch, X
from engine.model.casting import NonzeroX
from engine.model.conditions import Matches
from engine.model.continuous import While
from engine.model.costs import ColoredX
from engine.model.effects.flow import NOTHING, Delay, If, May, Repeat, Sequence, Where, sequence, steps_of
from engine.model.effects.mana import PayMana
from engine.model.effects.modes import Menu
from engine.model.effects.rationing import StillUnused, UseUp
from engine.model.events import MEASURED, Kind, Pattern
from engine.model.filters import PLAYER
from engine.model.mana import SYMBOL_OF
from engine.model.node import substitute, walk
from engine.model.references import All, Done, Pronoun
from engine.model.replacements import Replacement
from engine.model.terms import Ability, Amount, Condition, Continuous, Effect, Ref
from engine.model.zones import Zone
from engine.oracle.costs import Difference, cost_change
from engine.oracle.placement import placed

Limits = tuple[Condition, ...]
Terms = tuple[tuple[str, Any], ...]
"""Fields of an `Activated`, with their values."""


def _triggered(patterns: tuple[Pattern, ...], effect: Effect, limits: Limits | None) -> tuple[Triggered] | None:
    """603.4: an "if" straight after the trigger condition is checked as the ability triggers and as it resolves."""
    first, *rest = steps_of(effect)
    if _lacks_an_amount(first, patterns):
        return None
    if isinstance(first, Repeat) and isinstance(opening := steps_of(first.effect)[0], If) and not opening.trailing:
        return (placed(Triggered(patterns, opening.condition, effect, limits or ())),)
    if isinstance(first, Where) and isinstance(inner := first.body, If) and not inner.trailing:
        first = inner.but(then=first.but(body=inner.then))
    if isinstance(first, If) and not first.trailing and not first.otherwise:
        return (placed(Triggered(patterns, first.condition, sequence(first.then, *rest), limits or ())),)
    return (placed(Triggered(patterns, None, effect, limits or ())),)


def _lacks_an_amount(first: Effect, patterns: tuple[Pattern, ...]) -> bool:
    """Whether "that many" opens the effect, although the event has no amount and is not a number of things."""
    nodes = list(walk(first, Ability))
    givers = (Sequence, Replacement, Delay, CountersOn)
    asks = ThatMuch() in nodes and not any(isinstance(node, givers) for node in nodes)
    return asks and not any(pattern.together or pattern.kind in MEASURED for pattern in patterns)


def _rationed(patterns: tuple[Pattern, ...], effect: Effect) -> tuple[Ability, ...] | None:
    """603.2h: what counts is whether the offer was taken up, and not how often the ability has triggered."""
    offers = [node for node in walk((effect,), Ability) if isinstance(node, May)]
    if len(offers) != 1:
        return None
    counted = substitute(effect, offers[0], May(sequence(offers[0].effect, UseUp())))
    abilities = _triggered(patterns, counted, (StillUnused(),))
    return abilities and tuple(it.but(effect=If(StillUnused(), it.effect)) for it in abilities)


def _on_a_spell(abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    """On an instant or sorcery, what would need the battlefield is an instruction, not an ability of its own."""
    if not isinstance(abilities, tuple):
        return None
    needs_battlefield = (getattr(ability, "zones", ()) == (Zone.BATTLEFIELD,) for ability in abilities)
    return None if any(needs_battlefield) else abilities


def _activated(cost: Effect, effect: Effect, terms: Terms | None) -> tuple[Ability, ...]:
    return (placed(Activated(cost, effect).but(**dict(terms or ()))),)


def _limited_modes(cost: Effect, choice: Terms, terms: Terms, modes: tuple[Effect, ...]) -> tuple[Ability, ...]:
    return _activated(cost, Menu(modes).but(**dict(choice)), terms)


def _keyword_on_terms(keyword: Keyword, terms: Terms) -> tuple[Ability, ...] | None:
    """ "Equip {3}. Activate only once each turn." The keyword's own limits stand."""
    if len(keyword.abilities) != 1 or not isinstance(ability := keyword.abilities[0], Activated):
        return None
    try:
        more = bind(Activated(NOTHING, NOTHING).but(**dict(terms)))
    except Unbound:
        return None
    ability = ability.but(limits=ability.limits + more.limits, activators=more.activators, adjustment=more.adjustment)
    return (keyword.but(abilities=(ability,)),)


def _adjusted(
    difference: Difference, each: Amount | None, condition: Condition | None, x: Amount | None
) -> Terms | None:
    """In "if it targets", "it" is the ability, which no pronoun can stand for."""
    change: Continuous | None = cost_change(Pattern(Kind.ACTIVATE), difference, each)
    if not change or any(isinstance(it, Matches) and isinstance(it.what, Pronoun) for it in walk((condition,))):
        return None
    change = While(condition, change) if condition else change
    return (("adjustment", change if x is None else Where(change, x)),)


def _open_to(who: Ref, limits: Limits | None) -> Terms:
    return ("activators", who), ("limits", limits or ())


def _more_terms(terms: Terms, more: Terms) -> Terms | None:
    return terms + more if dict(terms).keys().isdisjoint(dict(more)) else None


def _priced_by_the_exiled(cost: Effect, effect: Effect) -> tuple[Ability, ...] | None:
    """107.3c: X is what the text says, and is not chosen."""
    price = PayMana(("1",), Stat("mana value", Done("exiled")))
    is_plain = PayMana(("X",)) in steps_of(cost) and X() not in walk(effect) and Done("exiled") in walk(effect)
    return _activated(substitute(cost, PayMana(("X",)), price), effect, None) if is_plain else None


phrase("line", "{ability}")
phrase("line", "{keywords}")
phrase("spell_line", "{body}", lambda effect: (Spell(effect),), cost=1)
phrase("spell_line", "{line}", _on_a_spell)
phrase("body", "{instructions}")

phrase("ability", "{trigger} , {body} [this ability triggers {limits} .]", _triggered)
phrase("ability", "{trigger} , {body} do this only once each turn .", _rationed)
phrase("ability", "{cost} : {mode_choice} . {activation_terms} {modes}", _limited_modes)
phrase("line", "{keyword} . {activation_terms}", _keyword_on_terms)
phrase("ability", "{cost} : {body} [{activation_terms}]", _activated)
phrase(
    "ability",
    "{cost} : {body} x can not be 0 . [{activation_terms}]",
    lambda cost, *rest: _activated(sequence(cost, NonzeroX()), *rest),
)

# 602.1b: what follows the effect, and is no part of it.
phrase("activation_terms", "{activation_term} .")
phrase("activation_terms", "{activation_terms} {activation_term} .", _more_terms)
phrase("activation_term", "activate [this ability] {limits}", lambda limits: (("limits", limits),))
phrase("activation_term", "any player may activate this ability [but {limits}]", lambda it: _open_to(All(PLAYER), it))
phrase("activation_term", "only {player} may activate this ability [and {limits}]", _open_to)
phrase(
    "activation_term",
    "this ability cost {difference} to activate [for each {each}|if {condition}|, where x be {amount}]",
    _adjusted,
)

# Abilities that something has or gains.
phrase("granted", "{keyword}", lambda keyword: (keyword,))
phrase("granted", '" {ability} "')
phrase("abilities", "{granted}")
phrase("abilities", "{abilities} (and|,|, and) {granted}", lambda abilities, more: abilities + more)
phrase("keywords", "{keyword}", lambda keyword: (keyword,))
phrase("keywords", "{keywords} (,|;) {keyword}", lambda keywords, keyword: (*keywords, keyword))
phrase("keyword_names", "{keyword_name}", lambda name: (name,))
phrase("keyword_names", "{keyword_names} (and|,|, and) {keyword_name}", lambda names, name: (*names, name))
printed(
    "ability",
    "{cost} : {body} spend only {color} mana on x . [{activation_terms}]",
    lambda cost, effect, color, terms: _activated(sequence(cost, ColoredX(SYMBOL_OF[color])), effect, terms),
)
printed(
    "activation_term",
    "this ability cost {difference} to activate during {period}",
    lambda by, when: _adjusted(by, None, when, None),
)
printed("ability", "{cost} : {body} x be the mana value of (that|the exiled) card .", _priced_by_the_exiled)
