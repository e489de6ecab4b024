"""`judgecall coverage`: how much of the card pool the engine can play, and which words keep it from the rest."""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_lowercase

from pydantic import BaseModel

from bot.cli.failure import CommandError
from bot.cli.terminal import show, table
from bot.library.library import Library
from bot.settings import Settings
from engine.game.support import reading_of
from engine.grammar.tokens import tokenize
from engine.model.card import Card
from engine.oracle.compiler import Line
from engine.oracle.definitions import KEYWORDS
from engine.oracle.keyword_actions.registry import ACTIONS

MOST_PLAYED = 2000
BLOCKERS_SHOWN = 25


class Blocker(BaseModel):
    """Words at which reading stops. Each card adds to `weight` by its popularity, shared among all that blocks it."""

    words: str
    cards: int
    weight: float
    example: str


class Coverage(BaseModel):
    pool: int
    playable: int
    top_2000_playable: int
    incomplete: int
    keyword_abilities: int
    keyword_actions: int
    blockers: list[Blocker]


def coverage(options: Namespace, settings: Settings) -> None:
    library = Library.open(settings)
    if library.is_starter:
        raise CommandError("There is no card pool to measure yet. Run `judgecall sync`.")
    found = measure(vintage_pool(library))
    if options.json:
        print(found.model_dump_json(indent=2))
        return
    shares = [
        ("Playable cards", found.playable, found.pool),
        (f"Of the {MOST_PLAYED:,} most played", found.top_2000_playable, min(MOST_PLAYED, found.pool)),
        ("With text missing from the data", found.incomplete, found.pool),
    ]
    rows = [(name, f"{count:,}", f"{whole:,}", f"{count / max(whole, 1):.1%}") for name, count, whole in shares]
    blockers = [(it.words, str(it.cards), f"{it.weight:.1f}", it.example) for it in found.blockers]
    show(
        table([("Vintage pool", "Count", "Of", "Share"), *rows]),
        table([("Reading stops at", "Cards", "Weight", "Most played"), *blockers]),
    )


def vintage_pool(library: Library) -> list[Card]:
    """The cards that are legal, restricted or banned in Vintage, the most played first."""
    return [details.card for details in library.pool() if "vintage" in details.legalities]


def measure(pool: Sequence[Card]) -> Coverage:
    unread = [[line for face in reading_of(card) for line in face if line.stopped is not None] for card in pool]
    return Coverage(
        pool=len(pool),
        playable=unread.count([]),
        top_2000_playable=unread[:MOST_PLAYED].count([]),
        incomplete=sum(any(face.text is None for face in card.faces) for card in pool),
        keyword_abilities=len({rule.number.rstrip(ascii_lowercase) for rule in KEYWORDS.values()}),
        keyword_actions=len(ACTIONS),
        blockers=_blockers(pool, unread)[:BLOCKERS_SHOWN],
    )


def _blockers(pool: Sequence[Card], unread: Sequence[Sequence[Line]]) -> list[Blocker]:
    names: dict[str, list[str]] = defaultdict(list)
    weights: dict[str, float] = defaultdict(float)
    for rank, (card, lines) in enumerate(zip(pool, unread, strict=True)):
        stops = dict.fromkeys(map(_stopping_words, lines))
        for words in stops:
            names[words].append(card.name)
            weights[words] += _popularity(rank) / len(stops)
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    return [
        Blocker(words=it, cards=len(names[it]), weight=round(weights[it], 1), example=names[it][0]) for it in ranked
    ]


def _popularity(rank: int) -> float:
    """The most played card weighs as much as eleven that nobody plays."""
    return 1 + 10 * MOST_PLAYED / (MOST_PLAYED + 10 * rank)


def _stopping_words(line: Line) -> str:
    if line.lacks or line.ambiguous or line.unbound:
        return f"(no rules for {line.lacks})" if line.lacks else "(two meanings)" if line.ambiguous else "(a pronoun)"
    rest = line.text[line.stopped :]
    tokens = tokenize(rest)[:3]
    return rest[: tokens[-1].end].lower() if tokens else rest
