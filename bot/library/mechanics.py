"""Rulings that belong to a mechanic. Wizards repeats a note on a mechanic under every card that has it."""

from bot.library.records import CardRuling
from bot.library.search import any_of
from bot.library.store import Store

WIDESPREAD = 8
"""A ruling on fewer cards than this may be about a cycle of cards."""

_SAMPLE = 8


def mechanic_rulings(store: Store, mechanic: str) -> list[tuple[str, CardRuling]]:
    """The rulings that name a mechanic and stand on cards that have it, each with one of those cards."""
    rows = store.rows(
        """SELECT id, source, rulings.comment FROM ruling_search JOIN rulings ON id = ruling_search.rowid
        WHERE ruling_search MATCH ? AND spread >= ? ORDER BY id""",
        any_of([mechanic]),
        WIDESPREAD,
    )
    found = []
    for number, source, comment in rows:
        bearers = store.rows(
            """SELECT instr(lower(details), ?1) > 0, -popularity, name, published_at
            FROM card_rulings JOIN cards ON id = card WHERE ruling = ?2 LIMIT ?3""",
            mechanic,
            number,
            _SAMPLE,
        )
        # A note on keyword counters names flying, but few of its cards fly.
        if sum(has_it for has_it, *_ in bearers) >= len(bearers) - 1:
            _, _, name, date = max(bearers)
            found.append((name, CardRuling(source=source, published_at=date, comment=comment)))
    return found
