"""Names of the cards that came from Scryfall's API and are not in the store's index."""

from collections.abc import Callable, Iterable, Iterator

from bot.library.mentions.passage import Word, split
from bot.library.spelling import key
from engine.model.card import Card, Mention


def with_looked_up(
    text: str, mentions: list[Mention], keys: Iterable[str], card: Callable[[str], Card | None]
) -> list[Mention]:
    """Such a name counts only in full, and in brackets or with a capital."""
    words = split(text)
    for name in sorted(keys, key=len):
        for start, end in _places(name.split(), words, text):
            inside_another = any(m.start <= start and end <= m.end and m.end - m.start > end - start for m in mentions)
            if not inside_another and (looked_up := card(name)):
                face = next((index for index, face in enumerate(looked_up.faces) if key(face.name) == name), 0)
                mentions = [m for m in mentions if m.end <= start or end <= m.start]
                mentions.append(Mention(start, end, ((looked_up, face),)))
    return sorted(mentions, key=lambda mention: mention.start)


def _places(name: list[str], words: list[Word], text: str) -> Iterator[tuple[int, int]]:
    for index, first in enumerate(words):
        run = words[index : index + len(name)]
        if first.folded.startswith(name[0]) and [*(word.folded for word in run[:-1]), run[-1].bare] == name:
            start, end = first.start, run[-1].bare_end
            if text.endswith("[[", 0, start) and text.startswith("]]", end):
                yield start - 2, end + 2
            elif first.capital:
                yield start, end
