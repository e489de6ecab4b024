"""Names that are some card's in full, but that players mostly use as short for another: "push", "Sheoldred"."""

from functools import cache

from bot.library.mentions.passage import WELL_KNOWN, Passage
from bot.library.names import Kind, Name, foremost
from bot.library.packaged import table
from bot.library.spelling import key


def as_players_mean(passage: Passage, names: list[Name], has_a_capital: bool) -> list[Name]:
    """A writer who names the players is taken to name cards in full."""
    name = names[0]
    if name.kind > Kind.FACE or passage.names_players:
        return names
    is_exact = has_a_capital and name.kind == Kind.WHOLE and not name.standing
    if not is_exact and (meant := passage.names.exact(_nicknames().get(name.key, ""))):
        return [it._replace(key=name.key, kind=Kind.NICKNAME) for it in meant]
    if "Legendary" not in passage.type_line(name):
        return names
    longer = (it for it in passage.names.starting_with(name.key.partition(" ")[0]) if it.startswith(f"{name.key} "))
    namesakes = [
        other
        for found in longer
        for other in passage.names.exact(found)
        if other.kind == Kind.WHOLE and other.popularity < name.popularity
        if key(passage.card(other).name.partition(",")[0]) == name.key
    ]
    if not namesakes:
        return names
    candidates = namesakes if name.popularity > WELL_KNOWN else [name, *namesakes]
    return foremost(it._replace(key=name.key, kind=Kind.SHORT) for it in candidates)


@cache
def _nicknames() -> dict[str, str]:
    return {key(nickname): key(full) for full, nicknames in table("nicknames.tsv") for nickname in nicknames.split(",")}
