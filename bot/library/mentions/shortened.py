"""Part of a name that is given in full elsewhere in the text: "the Duelist", "the Bears", "Teferi"."""

from collections.abc import Iterator
from dataclasses import replace

from bot.library.mentions.found import Found, settle
from bot.library.mentions.inflections import infinitives, plurals, singulars
from bot.library.mentions.passage import WELL_KNOWN, Passage
from bot.library.names import Kind, Name
from bot.library.search import STOP_WORDS
from bot.library.spelling import key

LONGEST = 4


def shortened(passage: Passage, found: list[Found]) -> list[Found]:
    """All the mentions, with the short ones added. They outrank a nickname or another legend's short name."""
    parts = _parts(passage, found)
    references = list(_references(passage, parts, found))
    taken = {(reference.start, reference.end) for reference in references}
    kept = [
        _narrowed(one, parts)
        for one in found
        if (one.start, one.end) not in taken and not _is_outranked(one, references)
    ]
    return settle([*kept, *references])


def _is_outranked(found: Found, references: list[Found]) -> bool:
    """After Lord of Atlantis, "the lord" is not The Lord of Pain."""
    return (
        found.names[0].key.startswith("the ")
        and found.names[0].kind == Kind.SHORT
        and any(it.end == found.end for it in references)
    )


def _parts(passage: Passage, found: list[Found]) -> dict[str, list[Name]]:
    """Each run of words in the name of a card that was surely mentioned, with the cards that have it."""
    sure = [one.names[0] for one in found if one.certain and len(one.names) == 1]
    full = {name.card for name in sure if name.kind <= Kind.FACE}
    parts: dict[str, dict[int, Name]] = {}
    for name in sorted(set(sure), key=lambda name: (name.kind, name.card, name.face)):
        faces = passage.card(name).faces
        for face in sorted(range(len(faces)), key=lambda face: face != name.face):
            for part in _runs(key(faces[face].name).split()):
                cards = parts.setdefault(part, {})
                # A guess from a nickname gives way to a card that is named in full.
                if name.card in full or not full & cards.keys():
                    cards.setdefault(name.card, name._replace(face=face))
    return {part: _called_so(passage, part, list(cards.values())) for part, cards in parts.items()}


def _called_so(passage: Passage, part: str, names: list[Name]) -> list[Name]:
    """ "Saruman" is the legend, and not Summons of Saruman."""
    legends = [name for name in names if "Legendary" in passage.type_line(name)]
    return [it for it in legends if key(passage.card(it).faces[it.face].name).startswith(f"{part} ")] or names


def _runs(words: list[str]) -> Iterator[str]:
    ends = [index for index, word in enumerate(words) if word not in STOP_WORDS and (len(word) > 2 or not index)]
    return (
        " ".join(words[first : last + 1])
        for first in ends
        for last in ends
        if 0 <= last - first < LONGEST and len(words[last]) > 2
    )


def _references(passage: Passage, parts: dict[str, list[Name]], found: list[Found]) -> Iterator[Found]:
    heads = {part.partition(" ")[0] for part in parts}
    by_place = {(one.start, one.end): one for one in found}
    # No ending changes the first two letters of a word, so most words are passed over at once.
    openings = {head[:2] for head in heads}
    for first in (index for index in passage.outside_brackets if passage.folded(index)[:2] in openings):
        for last in range(first, first + (LONGEST if passage.folded(first) in heads else 1)):
            if not passage.runs_on(first, last):
                break
            typed, place = passage.key(first, last), (passage.words[first].start, passage.words[last].bare_end)
            part = next((form for form in _forms(passage, typed, first) if form in parts), None)
            if part and not _stands(passage, by_place.get(place), first, parts[part]):
                certain = _certainty(passage, first, last, part, parts[part])
                if certain is not None:
                    longer = [name for name in parts[part] if name.kind > Kind.FACE or name.key != part] or parts[part]
                    yield Found(*place, longer, certain or (place in by_place and by_place[place].certain))


def _forms(passage: Passage, typed: str, first: int) -> list[str]:
    """A verb ("Drained") counts only with a capital, and a singular ("the Bear") only after "the"."""
    verbs = infinitives(typed) if passage.is_proper(first) else []
    return [typed, *singulars(typed), *verbs, *(plurals(typed) if passage.is_definite(first) else ())]


def _stands(passage: Passage, found: Found | None, first: int, longer: list[Name]) -> bool:
    """An exact name always wins: "Shock" is not short for Sudden Shock. But "the Fog" is short for Fog Bank,
    and the name of a legend, of half a card or of an obscure one is short for the card that is named in full.
    """
    if not (found and found.names[0].kind <= Kind.FACE):
        return False
    others = [name for name in longer if name.card != found.names[0].card]
    if others and ("Legendary" in passage.type_line(found.names[0]) or found.names[0].kind == Kind.FACE):
        return False
    is_obscure = found.names[0].popularity > WELL_KNOWN and not passage.is_cast(first) and not passage.names_players
    if others and is_obscure:
        return False
    return not others or (found.certain and passage.folded(first - 1) != "the")


def _certainty(passage: Passage, first: int, last: int, part: str, names: list[Name]) -> bool | None:
    """Whether the words are surely the card, or None if they surely are not."""
    words, proper, definite = part.split(), passage.is_proper(first), passage.is_definite(first)
    if first == last and passage.is_generic(last):
        return None
    if all(passage.is_type(word) for word in words):
        if part in singulars(passage.key(first, last)) or any(_is_a_lord(passage, it, part) for it in names):
            return None
        return False if definite or passage.words[first].capital or passage.names.exact(part) else None
    if all(passage.is_game_term(word) for word in words):
        return False if proper else None
    if passage.is_player(first) and first == last:
        return False
    if proper or not all(passage.is_ordinary(word) for word in words):
        return True
    return False if definite or passage.words[first].capital or not passage.minds_capitals else None


def _is_a_lord(passage: Passage, name: Name, kind: str) -> bool:
    """After Goblin King, "my Goblin" may well be one of the others that its text speaks of."""
    face = passage.card(name).faces[name.face]
    return f"other {kind}" in (face.text or "").lower() and kind in face.type_line.lower()


def _narrowed(found: Found, parts: dict[str, list[Name]]) -> Found:
    """ "[[Teysa]]" is the Teysa who is named in full elsewhere."""
    meant = parts.get(found.names[0].key) if found.names[0].kind > Kind.FACE else None
    return replace(found, names=meant) if meant else found
