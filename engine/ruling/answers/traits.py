"""Questions on what a thing has among its characteristics."""

from collections.abc import Callable

from engine.game.ability_sorts import is_mana_ability
from engine.game.meanings import find
from engine.game.objects import GameObject, Player
from engine.game.trace import capitalised, counted, listed
from engine.grammar.binding import bind
from engine.model.abilities import Activated, Keyword, Static, Triggered, spelled_out
from engine.model.characteristics import Traits
from engine.model.effects.mana import AddMana
from engine.model.filters import HasColor
from engine.model.node import walk
from engine.model.terms import Ability, Ref
from engine.model.types import BASIC_LAND_TYPES, CREATURE_TYPES, LAND_TYPES
from engine.model.zones import Zone
from engine.ruling.answer import Answer, answer, yes_or_no
from engine.ruling.answers.causes import twists
from engine.ruling.answers.characteristics import aspect_of, shaping
from engine.ruling.answers.fleeting import in_time
from engine.ruling.answers.moments import (
    named,
    the_one,
)
from engine.ruling.answers.spells import spell_that_was
from engine.ruling.answers.states import deciding, has, still_there
from engine.ruling.director import Director
from engine.ruling.stops import Contradiction, NoGrounds
from engine.scenario.comparisons import HasAbilities, HasAny, Inherits, Instances
from engine.scenario.questions import Describe, Several

_ASPECTS: dict[str, tuple[str, Callable[[Traits], object]]] = {
    "name": ("name", lambda it: it.name),
    "mana cost": ("mana cost", lambda it: it.mana_cost),
    "colors": ("colors", lambda it: it.colors),
    "creature types": ("types", lambda it: it.types & CREATURE_TYPES),
    "land types": ("types", lambda it: it.types & LAND_TYPES),
    "every creature type": ("types", lambda it: it.types >= CREATURE_TYPES),
    "every basic land type": ("types", lambda it: it.types.issuperset(BASIC_LAND_TYPES)),
}
"""Each with the aspect that describes it."""
_SORTS: dict[str, Callable[[Ability], bool]] = {
    "": lambda it: True,
    "activated": lambda it: isinstance(it, Activated),
    "triggered": lambda it: isinstance(it, Triggered),
    "static": lambda it: isinstance(it, Static),
    "mana": lambda it: isinstance(it, Activated) and is_mana_ability(it),
}


def _as_it_is(what: Ref, director: Director) -> GameObject:
    still_there(Describe(what), director)
    return the_one(what, director)


def _described(short: str, found: GameObject, aspect: str, opening: str = "") -> Answer:
    reason = f"{opening or aspect_of(found, aspect)} {shaping(found, aspect)}".strip()
    return Answer(short, capitalised(reason), tuple(twists([found], found.game)[-1:]), (found,), layers=True)


def _instances_of(name: str, found: GameObject) -> int:
    return sum(isinstance(it, Keyword) and it.name == name for it in found.traits.abilities)


def _abilities(traits: Traits, sort: str) -> set[Ability]:
    return {it for it, _ in spelled_out(traits.abilities) if _SORTS[sort](it)}


@answer.register
@in_time
def _(question: HasAny, director: Director) -> Answer:
    found = _as_it_is(question.what, director)
    aspect, is_so = _ASPECTS[question.aspect]
    return _described(yes_or_no(is_so(found.traits)), found, aspect)


@answer.register
@in_time
def _(question: Inherits, director: Director) -> Answer:
    """What has none printed on it can only be asked whether it has any."""
    each = still_there(Describe(question.what), director)
    if each[1:]:
        return answer(Several(tuple(question.but(what=named(it, director)) for it in each), "all"), director)
    found = the_one(question.what, director)
    if question == Inherits(question.what, None) and not found.base.abilities:
        return _described(yes_or_no(found.traits.abilities), found, "abilities")
    donor = the_one(question.donor, director) if question.donor else found
    printed = _abilities(donor.base, question.sort)
    had = printed & _abilities(found.traits, question.sort)
    if not printed or had and had != printed or not had and found.attached_to:
        raise NoGrounds(f"Ask what abilities it has. {aspect_of(found, 'abilities')}")
    return _described(yes_or_no(had), found, "abilities")


@answer.register
@in_time
def _(question: Instances, director: Director) -> Answer:
    name, selves = question.keyword, (_as_it_is(question.what, director), spell_that_was(question.what, director))
    found = max(filter(None, selves), key=lambda it: _instances_of(name, it))
    number = _instances_of(name, found)
    if not number and found.zone is not Zone.BATTLEFIELD:
        raise NoGrounds(f"Ask how many times {name} triggers.")
    return _described(str(number), found, "abilities", f"{found} has {counted(number, 'instance')} of {name}.")


def _is_plain_mana(ability: Ability) -> bool:
    effect = ability.effect if isinstance(ability, Activated) else None
    return isinstance(effect, AddMana) and len(effect.options) == 1 and isinstance(effect.options[0], tuple)


def _may_take_in(had: Ability, asked: Ability) -> bool:
    if not isinstance(asked, Keyword):
        return type(had) is type(asked) and not (_is_plain_mana(had) and _is_plain_mana(asked))
    colors = [{node for node in walk(it) if isinstance(node, HasColor)} for it in (had, asked)]
    is_of_other_colors = all(colors) and colors[0].isdisjoint(colors[1])
    return isinstance(had, Keyword) and had.name == asked.name != "ward" and not is_of_other_colors


@answer.register
@in_time
def _(question: HasAbilities, director: Director) -> Answer:
    """Another ability of the same name may or may not take in the one that is asked about."""
    found, game = still_there(question, director), director.game
    holders = find(question.what, director.context)
    wanted = [bind(it) for it in question.abilities]
    if len(holders) > 1 and len(found) == len(holders):
        return answer(Several(tuple(question.but(what=named(it, director)) for it in found), "all"), director)
    if len(holders) != 1:
        raise NoGrounds("Ask what abilities it has.")
    had = game.view.given_to(holders[0]) if isinstance(holders[0], Player) else found[0].traits.abilities
    had = (*had, *(it for it, _ in spelled_out(tuple(had))))
    missing = [it for it in wanted if it not in had]
    spell = spell_that_was(question.what, director) if missing and found else None
    if spell and any(isinstance(it, Keyword) and spell.has(it.name) for it in missing):
        raise NoGrounds("It has an ability like that on the stack. Ask whether it has that keyword.")
    if missing and found and found[0].attached_to:
        raise Contradiction(f"{found[0]} does not have that. Name the permanent that you ask about.")
    if any(_may_take_in(it, lacked) for it in had for lacked in missing):
        raise NoGrounds("It has an ability like that. Ask what abilities it has.")
    notes = deciding(holders, director)
    names = [it.name for it in dict.fromkeys(had) if isinstance(it, Keyword)]
    reason = aspect_of(found[0], "abilities") if found else f"{has(holders[0])} {listed(names or ['no abilities'])}."
    return Answer(yes_or_no(not missing), capitalised(reason), tuple(notes), tuple(holders), layers=True)
