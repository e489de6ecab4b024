"""Questions on what a spell is like, asked when play has taken it off the stack."""

from engine.game.context import Context
from engine.game.meanings import find, passes
from engine.game.objects import GameObject, Thing, objects_among
from engine.game.trace import capitalised
from engine.model.conditions import Matches
from engine.model.events import Kind
from engine.model.filters import ControlledBy, HasKeyword
from engine.model.node import walk
from engine.model.rules import Rule
from engine.model.terms import Ref
from engine.model.types import PERMANENT_TYPES
from engine.model.zones import Zone
from engine.ruling.answer import Answer, yes_or_no
from engine.ruling.answers.characteristics import aspect_of
from engine.ruling.answers.moments import lead_in
from engine.ruling.director import Director
from engine.ruling.stops import NoGrounds
from engine.scenario.comparisons import AsASpell
from engine.scenario.facts import IsByNow
from engine.scenario.statements import After, Afterwards, At, TurnLater


@passes.register
def _(test: AsASpell, thing: Thing, context: Context) -> bool:
    return isinstance(thing, GameObject) and thing.zone is Zone.STACK and not thing.ability


def spell_that_was(what: Ref, director: Director) -> GameObject | None:
    """What it was on the stack, if it was cast as the story ends and no later moment is asked about."""
    director.finish()
    found, log = objects_among(find(what, director.context)), director.game.log[director.chapter :]
    if len(found) != 1 or isinstance(lead_in(director), After | Afterwards | At | TurnLater | IsByNow):
        return None
    spells = [it.object for it in log if it.kind in (Kind.CAST, Kind.COPY) and it.object.identity == found[0].identity]
    return spells[-1] if spells and not spells[-1].exists and not spells[-1].ability else None


def _stays_a_spell(spell: GameObject) -> bool:
    return spell.traits.types.isdisjoint(PERMANENT_TYPES)


def as_a_spell(asked: Matches, director: Director) -> Answer | None:
    """An instant or sorcery is asked about as a spell. So is a permanent, for a keyword that it had only then."""
    if not (spell := spell_that_was(asked.what, director)):
        return None
    tests, context = asked.filter.tests, director.context
    then, now = (all(passes(test, it, context) for test in tests) for it in (spell, spell.latest))
    is_of_keywords = all(isinstance(it, HasKeyword) for it in tests)
    if AsASpell() not in tests and not (then and not now if is_of_keywords else _stays_a_spell(spell)):
        return None
    aspects = {HasKeyword: "abilities", ControlledBy: "controller"}
    aspect = next((aspects[type(it)] for it in walk(tests) if type(it) in aspects), "kind")
    return Answer(yes_or_no(then), f"On the stack, {aspect_of(spell, aspect)}", (), (spell,))


def its_mana_value(what: Ref, director: Director) -> Answer | None:
    """202.3: X, a half and an Adventure count on the stack alone."""
    spell = spell_that_was(what, director)
    if spell is None or spell.latest.exists and spell.mana_value == spell.latest.mana_value:
        return None
    if not _stays_a_spell(spell) and spell.latest.zone is Zone.BATTLEFIELD:
        if "X" not in spell.traits.mana_cost or spell.traits.name != spell.latest.traits.name:
            return None
        values = f"{spell.mana_value} on the stack, and {spell.latest.mana_value} on the battlefield"
        raise NoGrounds(f"Its mana value is {values}. Say which you ask about.")
    text = capitalised(f"on the stack, {spell} has a mana value of {spell.mana_value}.")
    director.game.note(text, Rule.MANA_VALUE, about=[spell])
    return Answer(str(spell.mana_value), text, (director.game.trace[-1],), (spell,))


def insist_on_one_face(what: Ref, director: Director) -> None:
    """709.3b, 715.3b: a half or an Adventure is all that the card is while it is on the stack."""
    spell = spell_that_was(what, director)
    if spell and _stays_a_spell(spell) and spell.traits.name != spell.latest.traits.name:
        raise NoGrounds(f"It is {spell.traits.name} on the stack alone. Say at which moment you ask.")
