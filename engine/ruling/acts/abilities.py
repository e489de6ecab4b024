"""Which of a card's activated abilities the story may mean."""

from engine.game.ability_sorts import is_loyalty_ability, is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.objects import GameObject
from engine.game.reading.slots import slots
from engine.game.special_actions import TURN_FACE_UP
from engine.game.stops import CannotRead, Illegal
from engine.model.abilities import Activated, Keyword, Triggered, Unread, spelled_out
from engine.model.amounts import X
from engine.model.costs import OfferedCost
from engine.model.effects.counters import Loyalty
from engine.model.effects.flow import Either, Modal, sequence, steps_of
from engine.model.effects.mana import AddMana, PayMana
from engine.model.effects.permanents import Tap, TurnOver
from engine.model.effects.zones import Discard
from engine.model.events import Kind
from engine.model.mana import Mana, mana_value, write_mana
from engine.model.node import walk
from engine.model.references import THIS
from engine.model.rules import Rule
from engine.model.terms import Effect
from engine.ruling.stops import Contradiction
from engine.scenario.modes import speaks_of
from engine.scenario.statements import EVERY_MODE, Activate, Wish
from engine.scenario.told_effects import counterparts

_OFF_THE_BATTLEFIELD = ("cycling", "unearth", "embalm", "eternalize", "ninjutsu", "suspend", "foretell", "plot")

Pair = tuple[Activated, Keyword | None]


def abilities_meant(use: Activate, source: GameObject, is_in_doubt: bool = False) -> list[Pair]:
    """A bare "activate" is not about mana, if the card can do more. An unread ability could be any that is meant."""
    abilities = _picked_out(use, activated_abilities(source), source)
    if not abilities:
        raise _absence(use, source, is_in_doubt)
    abilities = [pair for pair in abilities if source.zone in pair[0].zones] or abilities
    if any(wish.topic == "target" for wish in use.wishes):
        abilities = [it for it in abilities if slots(it[0].effect) or isinstance(it[0].effect, Unread)] or abilities
    if not use.which and not any(wish.topic in ("mana", "effect") for wish in use.wishes):
        abilities = [pair for pair in abilities if not is_mana_ability(pair[0])] or abilities
    paid = [*use.said("spent"), *(mana_value(it.mana) for it in use.said("effect") if isinstance(it, PayMana))]
    return list(dict.fromkeys([pair for pair in abilities if _price(pair[0]) in paid] or abilities))


def _price(ability: Activated) -> int:
    return sum(mana_value(it.mana) for it in walk(ability.cost) if isinstance(it, PayMana))


def _picked_out(use: Activate, abilities: list[Pair], source: GameObject) -> list[Pair]:
    if isinstance(use.which, int):
        own = [pair for pair in abilities if not is_mana_ability(pair[0])]
        told = [it for it in use.said("effect") if isinstance(it, Effect)]
        placed = _in_place(use.which, abilities, source)
        is_miscounted = told and not any(counterparts(told[0], pair[0]) for pair in placed)
        abilities = own[use.which - 1 : use.which] if is_miscounted else placed
    elif use.which == "ultimate":
        abilities = [pair for pair in abilities if is_loyalty_ability(pair[0])][-1:]
    elif use.which and "#" in use.which:
        name, _, place = use.which.partition("#")
        abilities = [pair for pair in abilities if _goes_by(name, *pair)][int(place) - 1 : int(place)]
    elif use.which == "morph" and "" in use.said("cost"):
        abilities = [pair for pair in abilities if pair[1] and pair[1] == source.memory.get("manifested")]
    elif use.which == "morph" and "disguise" in use.said("cost"):
        abilities = [pair for pair in abilities if pair[1] and pair[1].name == "disguise"]
    elif use.which == "granted":
        abilities = [pair for pair in abilities if pair[0] not in dict(spelled_out(source.base.abilities))]
    elif use.which and use.which != "any":
        granting = [pair for pair in abilities if speaks_of(use.which, pair[0].effect) and not pair[1]]
        abilities = [pair for pair in abilities if _goes_by(use.which, *pair)] or granting * (use.which != "mana")
        abilities = [pair for pair in abilities if use.which[0] != "-" or X() not in walk(pair[0].cost)] or abilities
    sorts = (OfferedCost, Triggered) if use.which == "cycling" else (OfferedCost,)
    offers = tuple(it for it in walk(source.traits.abilities) if isinstance(it, sorts))
    for wish in use.wishes:
        if wish.topic == "effect" and isinstance(wish.value, Effect) and not counterparts(wish.value, offers):
            abilities = [pair for pair in abilities if counterparts(wish.value, pair[0])]
        elif wish.topic == "other ability":
            used = [it.object.ability for it in source.game.log if it.kind is Kind.ACTIVATE and it.source is source]
            abilities = [pair for pair in abilities if pair[0] not in used]
        elif wish.topic == "mana" and isinstance(wish.value, tuple):
            abilities = [pair for pair in abilities if _could_add(wish.value, pair[0])] or abilities
        elif wish.topic == "mode" and isinstance(wish.value, str) and wish.value != EVERY_MODE:
            abilities = [pair for pair in abilities if speaks_of(wish.value, pair[0].effect)]
    return abilities


def _could_add(mana: Mana, ability: Activated) -> bool:
    options = [option for it in walk(ability.effect) if isinstance(it, AddMana) for option in it.options]
    return any(set(option) == set(mana) if isinstance(option, tuple) else "C" not in mana for option in options)


def _in_place(place: int, abilities: list[Pair], source: GameObject) -> list[Pair]:
    """ "Its second ability" may count the activated abilities, or all of them."""
    if place < 0:
        return abilities[-1:]
    among_all = [it for it, _ in spelled_out(source.traits.abilities[place - 1 : place])]
    return [pair for at, pair in enumerate(abilities, 1) if at == place or pair[0] in among_all]


def _goes_by(name: str, ability: Activated, keyword: Keyword | None) -> bool:
    if isinstance(ability.cost, Unread):
        return True
    change = next((node.change for node in walk(ability.cost) if isinstance(node, Loyalty)), None)
    if change is not None:
        sign = "plus" if isinstance(change, int) and change > 0 else "minus" if change else ""
        return name in ("loyalty", sign) or (name == f"{change:+}" if isinstance(change, int) else name[0] == "-")
    if name.startswith("to "):
        return speaks_of(
            name.removeprefix("to "), sequence(ability.effect, ability.cost) if "sac" in name else ability.effect
        )
    if name.startswith("for "):
        return any(isinstance(it, PayMana) and f"for {write_mana(it.mana)}" == name for it in walk(ability.cost))
    if name in ("channel", "bloodrush"):
        return Discard(THIS) in steps_of(ability.cost) and keyword is None
    if name == "tap":
        return any(isinstance(node, Tap) and node.symbol for node in walk(ability.cost))
    if name == "morph":
        return any(isinstance(node, TurnOver) for node in walk(ability.effect)) and keyword is not None
    if name == "mana":
        return is_mana_ability(ability) or isinstance(ability.effect, Unread)
    return keyword is not None and name in keyword.name


def _absence(use: Activate, source: GameObject, is_in_doubt: bool) -> Exception:
    if unread := next((it for it in source.traits.abilities if isinstance(it, Unread)), None):
        return CannotRead(unread, str(source))
    is_stuck = (
        source.face_down and source.card and (source.memory.get("manifested") or "creature" not in source.base.types)
    )
    if use.which == "morph" and "disguise" in use.said("cost") and source.face_down and source.card:
        return Illegal(f"{source} has no disguise cost that could be paid.", TURN_FACE_UP)
    if use.which == "morph" and is_stuck:
        return Illegal(
            f"{source} is no creature card and has no morph cost, so it can't be turned face up.", TURN_FACE_UP
        )
    if use.which == "morph" and "" in use.said("cost") and source.face_down and is_in_doubt:
        return Illegal("Only a manifested or cloaked creature card can be turned up for its mana cost.", TURN_FACE_UP)
    printed = [(it, keyword) for it, keyword in spelled_out(source.base.abilities) if isinstance(it, Activated)]
    if _picked_out(use, printed, source):
        return Illegal(f"{source} does not have that ability at that point.", Rule.ABILITY_LAYER)
    if is_in_doubt and source.card and use.which in _OFF_THE_BATTLEFIELD and not use.said("effect"):
        return Illegal(f"{source} has no {use.which} ability.", Rule.ACTIVATE)
    return Contradiction(f"{source} has no activated ability like that.")


def with_its_choices(use: Activate, ability: Activated) -> Activate:
    """ "For mana" has picked the ability out, and is no choice of a mode unless it has some. "-4" may tell an X."""
    has_modes = any(isinstance(node, Modal | Either) for node in walk(ability.effect))
    names = [it for it in use.wishes if it.topic == "mode" and isinstance(it.value, str) and not has_modes]
    names += [Wish("cost", "disguise")] * (use.which == "morph")
    is_an_x = isinstance(use.which, str) and use.which[1:].isdecimal() and X() in walk(ability.cost)
    x = [Wish("x", int(str(use.which)[1:]))] if is_an_x else []
    return use.but(wishes=(*(wish for wish in use.wishes if wish not in names), *x))
