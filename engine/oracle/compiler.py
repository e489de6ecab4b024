"""From a printed card to its characteristics and abilities. A line parses whole, to one meaning, or it is unread."""

import re
from functools import lru_cache

from engine.grammar.binding import Unbound, bind
from engine.grammar.printed import PRINTED
from engine.model.abilities import Activated, Spell, Static, Triggered, Unread
from engine.model.card import Card, Face
from engine.model.characteristics import Traits
from engine.model.conditions import Paid
from engine.model.effects.flow import If, sequence
from engine.model.mana import COLORS, colors_of, mana_value, read_mana
from engine.model.node import Node
from engine.model.terms import Ability
from engine.model.zones import Zone
from engine.oracle.bands import Band
from engine.oracle.definitions import load_card_language
from engine.oracle.heads import head
from engine.oracle.lines import lines_of, own_names, tokens_of
from engine.oracle.links import dangles
from engine.oracle.placement import placed

_LOOKS_BACK = re.compile("chosen|that (?:color|name|number|type|creature type|card type|land type)")
_MISSING = "(its text is missing from the card data)"
_BACK_HAS_FRONTS_VALUE = ("transform", "flip", "meld")


class Line(Node):
    """One line of a card. `stopped` is where in `text` reading stopped, or None if all of it was read.

    A line that parsed may still be stopped: it is `ambiguous`, has an `unbound` pronoun, or the game `lacks` something.
    """

    text: str
    abilities: tuple[Ability, ...]
    stopped: int | None = None
    ambiguous: bool = False
    unbound: bool = False
    lacks: str = ""
    band: Band | None = None


class CompiledCard(Node):
    card: Card
    faces: tuple[Traits, ...]
    lines: tuple[tuple[Line, ...], ...]

    @property
    def unread(self) -> list[Line]:
        return [line for face in self.lines for line in face if line.stopped is not None]


@lru_cache(maxsize=512)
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
        abilities.append(_finished(Spell(sequence(*parts))))
    types = re.findall(r"time lord|[\w'-]+", face.type_line.lower().replace("’", "'"))
    size = (None, None) if _is_station(face) else (face.power, face.toughness)
    return Traits(
        face.name,
        cost,
        mana_value(cost),
        colors_of(cost) | {COLORS[symbol] for symbol in face.color_indicator},
        frozenset(types),
        tuple(abilities),
        *map(_printed_number, (*size, face.loyalty, face.defense)),  # type: ignore[arg-type]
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
        said = tuple(name for name in names if name in text)
        line = _cleft(text, said) if is_spell and "[" in text else _read_line(text, said, is_spell)
        try:
            lines.append(_bound(line, lines) if line.stopped is None else line)
        except Unbound:
            lines.append(Line(text, head(tokens_of(text, list(said)), Unread(text), is_spell), 0, unbound=True))
    return _banded([_linked(line, lines) if _LOOKS_BACK.search(line.text) else line for line in lines], face)


def _cleft(text: str, names: tuple[str, ...]) -> Line:
    """702.148a: with its cleave cost paid, the spell does without the words in square brackets."""
    readings = [_read_line(re.sub(cut, "", text), names, True) for cut in (r" ?\[[^]]*\]", r"[\[\]]")]
    spells = [it.abilities[0] for it in readings if it.stopped is None and it.abilities]
    if len(spells) < 2 or not (isinstance(spells[0], Spell) and isinstance(spells[1], Spell)):
        return _read_line(text, names, True)
    return Line(text, (Spell(If(Paid("cleave"), spells[0].effect, spells[1].effect)),))


def _linked(line: Line, face: list[Line]) -> Line:
    if line.stopped is None and dangles(line.abilities, (ability for it in face for ability in it.abilities)):
        return Line(line.text, (Unread(line.text),), 0, unbound=True)
    return line


def _bound(line: Line, earlier: list[Line]) -> Line:
    """A spell's lines are one ability, whose pronouns reach from line to line; they are bound when it is whole."""
    if line.abilities and isinstance(spell := line.abilities[0], Spell):
        before = [ability.effect for it in earlier for ability in it.abilities if isinstance(ability, Spell)]
        _finished(Spell(sequence(*before, spell.effect)))
        return line
    return line.but(abilities=tuple(map(_finished, line.abilities)))


@lru_cache(maxsize=1024)
def _finished(written: Ability) -> Ability:
    """The ability with its pronouns bound, which may show that it functions somewhere other than the battlefield."""
    ability = bind(written)
    is_usual = isinstance(ability, Activated | Triggered | Static) and ability.zones == (Zone.BATTLEFIELD,)
    return placed(ability) if is_usual else ability  # type: ignore[type-var]


def _banded(lines: list[Line], face: Face) -> tuple[Line, ...]:
    """Each line under the head of a band, as an ability that is had while the band's condition holds."""
    band, last = None, 0
    for at, line in enumerate(lines):
        if line.band:
            band, last = line.band, at
        elif band:
            lines[at] = line.but(abilities=(band.granting(line.abilities),))
    if band and _is_station(face):
        size = (_printed_number(face.power) or 0, _printed_number(face.toughness) or 0)
        lines[last] = lines[last].but(abilities=(band.as_creature(*size),))
    return tuple(lines)


def _is_station(face: Face) -> bool:
    """721.2b, c: a Spacecraft's size belongs to its last band, and it has none of its own."""
    return "Spacecraft" in face.type_line and "Creature" not in face.type_line and face.power is not None


@lru_cache(maxsize=1024)
def _read_line(text: str, names: tuple[str, ...], is_spell: bool) -> Line:
    tokens = tokens_of(text, list(names))
    parse = PRINTED.parse("spell_line" if is_spell else "line", tokens)
    if len(parse.meanings) == 1:
        meaning = parse.meanings[0]
        return Line(text, meaning.abilities, band=meaning) if isinstance(meaning, Band) else Line(text, meaning)
    # A card may be named after a word that it uses, as Exile and Lifelink are.
    if names and " " not in names[0] and (plain := _read_line(text, (), is_spell)).stopped is None:
        return plain
    stopped = tokens[min(parse.stopped, len(tokens) - 1)].start if tokens and not parse.meanings else 0
    return Line(text, head(tokens, Unread(text, stopped), is_spell), stopped, bool(parse.meanings))
