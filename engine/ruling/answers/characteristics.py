"""What an object is like, and which effects made it so, in words."""

from itertools import groupby

from engine.game.ability_sorts import is_mana_ability
from engine.game.activation import activated_abilities
from engine.game.changes import Layer
from engine.game.context import Context
from engine.game.effect_words import keyword_words
from engine.game.effects.mana import ways_to_add
from engine.game.layers import Row
from engine.game.objects import GameObject
from engine.game.pieces import pieces
from engine.game.stops import CannotRead, NotSimulated
from engine.game.trace import capitalised, counted, listed
from engine.model.abilities import Activated, Keyword, Static, Triggered, Unread
from engine.model.effects.mana import AddMana
from engine.model.mana import COLORS, write_mana
from engine.model.node import walk
from engine.model.references import All
from engine.model.rules import Rule
from engine.model.terms import Ability
from engine.oracle.intrinsic import of_types
from engine.ruling.boards import size_of, type_line
from engine.ruling.explanation import outlasts_its_ability, work_of
from engine.ruling.references import every_object
from engine.ruling.stops import Contradiction

_LAYERS = {
    "controller": "2",
    "types": "14",
    "kind": "145",
    "colors": "15",
    "abilities": "146",
    "mana": "146",
    "size": "17",
}
_UNKNOWNS = {"types": "subtypes", "colors": "colors", "name": "name", "mana cost": "mana value"}
_WHY = {Rule.DEPENDENCY: "another effect depends on it", Rule.KEEPS_APPLYING: "it had begun to apply"}
_MOST_EFFECTS = 4
_LONGEST_LIST = 100


def aspect_of(found: GameObject, aspect: str) -> str:
    """As a sentence. "Kind" is its colors and types."""
    if _UNKNOWNS.get(aspect) in found.traits.unknown:
        raise Contradiction(f"You did not say enough of {found} to tell its {aspect}.")
    return capitalised(f"{found} {_predicate(found, aspect)}.")


def _predicate(found: GameObject, aspect: str) -> str:
    traits = found.traits
    match aspect:
        case "controller" | "owner" | "protector":
            verb = {"controller": "controlled", "owner": "owned", "protector": "protected"}[aspect]
            return f"is {verb} by {getattr(found, aspect) or 'nobody'}"
        case "name":
            return f"is named {traits.name}" if traits.name else "has no name"
        case "mana cost":
            return f"has the mana cost {write_mana(traits.mana_cost)}" if traits.mana_cost else "has no mana cost"
        case "colors":
            return f"is {_colors(found)}"
        case "color identity" if found.card:
            identity = [color for symbol, color in COLORS.items() if symbol in found.card.card.color_identity]
            return f"has the color identity {listed(identity) if identity else 'colorless'}"
        case "types":
            return f"is {counted(1, type_line(traits.types))}"
        case "kind":
            return f"is {counted(1, _kind(found))}"
        case "abilities":
            return f"has {_abilities(found)}"
        case "mana":
            return f"can make {listed(mana, 'or')}" if (mana := mana_of(found)) else "has no mana ability"
        case "characteristics":
            name = "" if traits.name == found.base.name else f" named {traits.name}" if traits.name else " with no name"
            return f"is {counted(1, _kind(found))}{name}, with {_abilities_in_brief(found)}"
    raise NotSimulated(f"I can't tell the {aspect} of {found}.")


def _kind(found: GameObject) -> str:
    return " ".join(filter(None, (size_of(found), _colors(found), type_line(found.traits.types))))


def _colors(found: GameObject) -> str:
    colors = [color for color in COLORS.values() if color in found.traits.colors]
    return listed(colors) if colors else "" if "colors" in found.traits.unknown else "colorless"


def _abilities(found: GameObject) -> str:
    abilities = [it for it in found.traits.abilities if not (isinstance(it, Keyword) and it.name.endswith(" counter"))]
    return listed(dict.fromkeys(_ability_words(it, found) for it in abilities)) if abilities else "no abilities"


def _abilities_in_brief(found: GameObject) -> str:
    """Whoever asks has the card's own text to hand."""
    printed, abilities = found.base.abilities, found.traits.abilities
    if all(isinstance(it, Keyword) for it in printed) or not {*printed} <= {*abilities}:
        return _abilities(found)
    gained = dict.fromkeys(_ability_words(it, found) for it in abilities if it not in printed)
    return listed(["its own abilities", *gained])


def _ability_words(ability: Ability, holder: GameObject) -> str:
    """Its line on whichever card it comes from."""
    cards = (it.card for it in (holder, *every_object(Context.of(holder))) if it.card)
    texts = (line for card in cards for face in card.lines for line in face if line.abilities == (ability,))
    if isinstance(ability, Keyword) and ability.name.endswith("mana ability"):
        return counted(1, ability.name)
    if isinstance(ability, Keyword) and (ability.detail is None or keyword_words(ability) != ability.name):
        return keyword_words(ability)
    if line := next(texts, None):
        return f'"{line.text.rstrip(".")}"'
    if isinstance(ability, Keyword):
        return ability.name
    if isinstance(ability, Activated) and is_mana_ability(ability):
        return f"a mana ability for {listed(_made_by(ability, holder), 'or')}"
    sort = {Activated: "activated", Triggered: "triggered"}.get(type(ability), "static")
    return counted(1, f"{sort} ability") + " that it was given"


def mana_of(found: GameObject) -> list[str]:
    abilities = [ability for ability, _ in activated_abilities(found)]
    for ability in abilities:
        if isinstance(ability.effect, Unread):
            raise CannotRead(ability.effect, str(found))
    return list(dict.fromkeys(mana for it in abilities if is_mana_ability(it) for mana in _made_by(it, found)))


def _made_by(ability: Activated, source: GameObject) -> list[str]:
    adding = [node for node in walk(ability.effect) if isinstance(node, AddMana)]
    return [write_mana(mana) for it in adding for mana in ways_to_add(it, Context.of(source, ability))]


def shaping(found: GameObject, aspect: str) -> str:
    """The effects that bear on an aspect of it, in the order in which they apply."""
    layers = _LAYERS.get(aspect, "1234567" if aspect == "characteristics" else "")
    rows = [row for row in found.game.view.rows if row.target is found and row.layer.value[0][0] in layers]
    rows = [list(run)[-1] for _, run in groupby(rows, lambda row: (row.name, row.layer))][-_MOST_EFFECTS:]
    remarked = {_why(row, rows): row for row in rows[::-1] if _why(row, rows)}.values()
    told = ""
    for earlier, row in zip([None, *rows], rows, strict=False):
        work, layer = (
            work_of(row, "it"),
            f"layer {row.layer.value[0]}{f'; {_why(row, rows)}' * any(row is it for it in remarked)}",
        )
        doer, makes, result = work.partition(" makes it ")
        goes_on = makes and earlier and work_of(earlier, "it").startswith(doer + makes)
        if earlier and earlier.name == row.name and work.startswith(f"{row.name} "):
            work = work.removeprefix(f"{row.name} ")
        told += f" and {result} ({layer})" if goes_on else f"{', then ' * bool(told)}{work} ({layer})"
    return capitalised(f"{told}.") if told else ""


def _why(row: Row, rows: list[Row]) -> str:
    """Why it applies where it does, or at all, if that is not plain."""
    rivals = [it for it in rows if it.layer is row.layer and it.name != row.name]
    is_later = rivals and rows.index(rivals[-1]) < rows.index(row) and row.layer is not Layer.MODIFY_SIZE
    if outlasts_its_ability(row):
        return "that ability is lost only in layer 6"
    return _WHY.get(
        row.why,
        "it has the later timestamp" * bool(is_later and rivals[-1].why in (Rule.TIMESTAMP, Rule.KEEPS_APPLYING)),
    )


def passing_over(found: GameObject) -> str:
    """Why the one permanent whose static ability changes other objects does not change this one."""
    rows = found.game.view.rows
    idle = [
        (source, line.text)
        for source in found.game.battlefield
        if source is not found and source.card and not any(it.source is source and it.target is found for it in rows)
        for line in source.card.lines[source.face]
        if any(map(_changes_others, line.abilities))
    ]
    if len(idle) != 1:
        return ""
    source, text = idle[0]
    if not source.traits.abilities:
        return f"{source} has lost its abilities, so it does not apply."
    quoted = f' ("{text.removesuffix(".")}")' if len(text) <= _LONGEST_LIST else ""
    return f"{source} does not apply to it{quoted}."


def _changes_others(ability: Ability) -> bool:
    return isinstance(ability, Static) and any(isinstance(it.what, All) for it in pieces(ability.effect)[0])


def changes_to(found: GameObject) -> str:
    """How it differs from what is printed on it, as a predicate: "is a 3/3 Creature — Frog with no abilities"."""
    now, base = found.traits, found.base
    name = f" named {now.name}" if now.name != base.name and now.name else ""
    is_resized = (now.power, now.toughness) != (base.power, base.toughness)
    colors = _colors(found) if now.colors != base.colors else ""
    types = type_line(now.types) if now.types != base.types or name else ""
    size = size_of(found) if is_resized or types else ""
    kind = " ".join(filter(None, (size, colors, types)))
    kind = f"is {kind if kind == colors else counted(1, kind if types or not colors else f'{kind} creature')}{name}"
    has = "" if name else _changed_abilities(found)
    if not (size or colors or types):
        return f"has {has}" if has else "stays as it is"
    return f"{kind} with {has}" if has else kind


def _changed_abilities(found: GameObject) -> str:
    printed, abilities = found.base.abilities, found.traits.abilities
    if not abilities and any(row.target is found and row.layer is Layer.ABILITY for row in found.game.view.rows):
        return "no abilities"
    if not {*printed} <= {*abilities}:
        words = f"{'only ' * bool(abilities and {*abilities} < {*printed})}{_abilities(found)}"
        return words if len(words) <= _LONGEST_LIST else "other abilities than its card"
    usual = (*printed, *of_types(found.base.types))
    gained = dict.fromkeys(_ability_words(it, found) for it in abilities if it not in usual)
    return listed(gained) if gained else ""
