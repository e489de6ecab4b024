"""From a printed card to its characteristics and abilities. A line parses whole, to one meaning, or it is unread."""

import re
from functools import lru_cache

from engine.grammar.binding import Unbound, bind
from engine.grammar.matcher import CARDS
from engine.grammar.tokens import Token
from engine.model.abilities import Activated, Spell, Triggered, Unread
from engine.model.card import Card, Face
from engine.model.characteristics import Traits
from engine.model.effects.flow import sequence
from engine.model.mana import COLORS, colors_of, mana_value, read_mana
from engine.model.node import Node
from engine.model.references import THIS
from engine.model.terms import Ability
from engine.model.zones import EVERYWHERE, Zone
from engine.oracle.definitions import load_card_language
from engine.oracle.lines import lines_of, own_names, tokens_of
from engine.oracle.placement import placed

_MISSING = "(its text is missing from the card data)"
_BACK_HAS_FRONTS_VALUE = ("transform", "flip", "meld")


class Line(Node):
    """One line of a card. `stopped` is where in `text` reading stopped, or None if all of it was read."""

    text: str
    abilities: tuple[Ability, ...]
    stopped: int | None = None
    ambiguous: bool = False
    unbound: bool = False


class CompiledCard(Node):
    card: Card
    faces: tuple[Traits, ...]
    lines: tuple[tuple[Line, ...], ...]

    @property
    def unread(self) -> list[Line]:
        return [line for face in self.lines for line in face if line.stopped is not None]


@lru_cache(maxsize=4096)
def compile_card(card: Card) -> CompiledCard:
    load_card_language()
    lines = tuple(map(_read_face, card.faces))
    faces = [_traits(face, read) for face, read in zip(card.faces, lines, strict=True)]
    if card.layout in _BACK_HAS_FRONTS_VALUE:
        faces = [face.but(mana_value=faces[0].mana_value) for face in faces]
    return CompiledCard(card, tuple(faces), lines)


def _traits(face: Face, lines: tuple[Line, ...]) -> Traits:
    cost = read_mana(face.mana_cost)
    abilities = [ability for line in lines for ability in line.abilities]
    if parts := [ability.effect for ability in abilities if isinstance(ability, Spell)]:
        abilities = [ability for ability in abilities if not isinstance(ability, Spell)]
        abilities.append(bind(Spell(sequence(*parts))))
    types = re.findall(r"time lord|[\w'-]+", face.type_line.lower().replace("’", "'"))
    return Traits(
        face.name,
        cost,
        mana_value(cost),
        colors_of(cost) | {COLORS[symbol] for symbol in face.color_indicator},
        frozenset(types),
        tuple(abilities),
        *map(_printed_number, (face.power, face.toughness, face.loyalty, face.defense)),  # type: ignore[arg-type]
    )


def _printed_number(text: str | None) -> int | None:
    """208.2a: a star counts as 0 until an ability defines it."""
    if text is None:
        return None
    digits = re.search(r"-?\d+", text)
    return int(digits[0]) if digits else 0


def _read_face(face: Face) -> tuple[Line, ...]:
    if face.text is None:
        return (Line(_MISSING, (Unread(_MISSING),), 0),)
    is_spell = "Instant" in face.type_line or "Sorcery" in face.type_line
    names, lines = own_names(face), list[Line]()
    for text in lines_of(face.text):
        line = _read_line(text, tuple(name for name in names if name in text), is_spell)
        lines.append(_bound(line, lines))
    return tuple(lines)


def _bound(line: Line, earlier: list[Line]) -> Line:
    """A spell's lines are one ability, whose pronouns reach from line to line; they are bound when it is whole."""
    try:
        if isinstance(spell := line.abilities[0], Spell):
            before = [ability.effect for it in earlier for ability in it.abilities if isinstance(ability, Spell)]
            bind(Spell(sequence(*before, spell.effect)))
            return line
        return line.but(abilities=tuple(map(bind, line.abilities)))
    except Unbound:
        return Line(line.text, (_without_body(line.abilities[0], Unread(line.text)),), 0, unbound=True)


def _without_body(ability: Ability, unread: Unread) -> Ability:
    if isinstance(ability, Activated):
        return ability.but(cost=unread, effect=unread)
    return unread


@lru_cache(maxsize=8192)
def _read_line(text: str, names: tuple[str, ...], is_spell: bool) -> Line:
    tokens = tokens_of(text, list(names))
    parse = CARDS.parse("spell_line" if is_spell else "line", tokens)
    if len(parse.meanings) == 1:
        return Line(text, parse.meanings[0])
    stopped = tokens[min(parse.stopped, len(tokens) - 1)].start if tokens and not parse.meanings else 0
    return Line(text, (_head(tokens, Unread(text, stopped)),), stopped, bool(parse.meanings))


def _head(tokens: list[Token], unread: Unread) -> Ability:
    """As much as can be told of an unread line: an ability that is never activated or triggered stops no ruling."""
    words = [token.word for token in tokens]
    zones = EVERYWHERE if re.search(r"graveyard|exile|hand|command zone|suspended", unread.line) else None
    if ":" in words and not {'"', ".", "•", "—"}.intersection(words[: words.index(":")]):
        return Activated(unread, unread, zones=zones or (Zone.BATTLEFIELD,))
    found, _ = CARDS.prefixes("trigger", tokens)
    ends = [end for _, end in found if words[end : end + 1] == [","] and not _goes_on(words[end + 1 :])]
    heads = {patterns: cost for (patterns, end), cost in found.items() if ends and end == max(ends)}
    if not heads:
        return unread
    ability = placed(Triggered(min(heads, key=heads.__getitem__), None, unread))
    return ability.but(zones=zones) if zones and not any(p.subject == THIS for p in ability.patterns) else ability


def _goes_on(rest: list[str]) -> bool:
    """Whether a comma may be one of a list that is still part of the trigger condition."""
    clauses = " ".join(rest).split(" . ")[0].split(" , ")
    return any(clause.startswith("or ") for clause in clauses[:3])
