"""The shapes that a line of a card can have. An `ability` is a tuple, for one line may hold several."""

from engine.grammar.matcher import phrase
from engine.model.abilities import Activated, Spell, Triggered
from engine.model.effects.flow import If, Modal, sequence, steps_of
from engine.model.events import Pattern
from engine.model.terms import Ability, Condition, Effect
from engine.model.zones import Zone
from engine.oracle.placement import placed


def _triggered(
    patterns: tuple[Pattern, ...], effect: Effect, limits: tuple[Condition, ...] | None
) -> tuple[Ability, ...]:
    """603.4: an "if" straight after the trigger condition is checked as the ability triggers and as it resolves."""
    first, *rest = steps_of(effect)
    limits = limits or ()
    if isinstance(first, If) and not first.trailing and not first.otherwise:
        return (placed(Triggered(patterns, first.condition, sequence(first.then, *rest), limits)),)
    return (placed(Triggered(patterns, None, effect, limits)),)


def _on_a_spell(abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    """On an instant or sorcery, what would need the battlefield is an instruction, not an ability of its own."""
    needs_battlefield = (getattr(ability, "zones", ()) == (Zone.BATTLEFIELD,) for ability in abilities)
    return None if any(needs_battlefield) else abilities


def _activated(cost: Effect, effect: Effect, limits: tuple[Condition, ...] | None) -> tuple[Ability, ...]:
    return (placed(Activated(cost, effect, limits or ())),)


phrase("line", "{ability}")
phrase("line", "{keywords}")
phrase("spell_line", "{body}", lambda effect: (Spell(effect),), cost=1)
phrase("spell_line", "{line}", _on_a_spell)

phrase("ability", "{trigger} , {body} [this ability triggers {limits} .]", _triggered)

phrase("ability", "{cost} : {body} [activate {limits} .]", _activated)

phrase("body", "{instructions}")
phrase("body", "choose {mode_count} — {modes}", lambda count, modes: Modal(modes, count[0], count[1] or len(modes)))
phrase("mode_count", "{number}", lambda count: (count, count))
phrase("mode_count", "one or (both|more)", (1, None))
phrase("mode_count", "up to {number}", lambda count: (0, count))
phrase("modes", "• {instructions}", lambda mode: (mode,))
phrase("modes", "{modes} • {instructions}", lambda modes, mode: (*modes, mode))

# Abilities that something has or gains.
phrase("granted", "{keyword}", lambda keyword: (keyword,))
phrase("granted", '" {ability} "')
phrase("abilities", "{granted}")
phrase("abilities", "{abilities} (and|,|, and) {granted}", lambda abilities, more: abilities + more)
phrase("keywords", "{keyword}", lambda keyword: (keyword,))
phrase("keywords", "{keywords} (,|;) {keyword}", lambda keywords, keyword: (*keywords, keyword))
phrase("keyword_names", "{keyword_name}", lambda name: (name,))
phrase("keyword_names", "{keyword_names} (and|,|, and) {keyword_name}", lambda names, name: (*names, name))
