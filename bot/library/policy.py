"""The Tournament Rules and the Infraction Procedure Guide, by section number or by words."""

import re

from bot.library.records import Document, PolicySection
from bot.library.search import loosening
from bot.library.spelling import key
from bot.library.store import Store

TITLES: dict[Document, str] = {"mtr": "Magic Tournament Rules", "ipg": "Infraction Procedure Guide"}

_NUMBER = re.compile(r"(?:mtr|ipg|section)?\s*(\d+(?:\.\d+)?|appendix [a-z]|introduction)\.?")
_COLUMNS = "document, number, policy.title, policy.text"


class Policy:
    def __init__(self, store: Store) -> None:
        self._store = store

    def sections(self, document: Document) -> list[PolicySection]:
        """All of a document, in order. Empty when the store lacks it."""
        rows = self._store.rows(f"SELECT {_COLUMNS} FROM policy WHERE document = ? ORDER BY id", document)
        return [PolicySection(*row) for row in rows]

    def look_up(self, document: Document, query: str, limit: int = 5) -> list[PolicySection]:
        """The section with this number (a chapter brings its sections), or the best matches, best first."""
        if number := _NUMBER.fullmatch(query.strip().lower()):
            return [s for s in self.sections(document) if number[1] in (s.number.lower(), s.number.partition(".")[0])]
        phrase, every, some = loosening(query)
        for match in (f"title: {phrase}", f"title: ({every})", every, some):
            if found := self._matching(document, match, limit):
                return found
        return []

    def complete(self, document: Document, typed: str, limit: int = 25) -> list[tuple[str, str]]:
        """Suggestions for a half-typed query: what to show, and what to hand to `look_up`."""
        titled = [s for s in self.sections(document) if f" {key(typed)}" in f" {key(f'{s.number} {s.title}')}"]
        return [(f"{s.number} {s.title}", s.number) for s in titled[:limit] or self.look_up(document, typed, limit)]

    def _matching(self, document: Document, match: str, limit: int) -> list[PolicySection]:
        rows = self._store.rows(
            f"""SELECT {_COLUMNS} FROM policy_search JOIN policy ON id = policy_search.rowid
            WHERE policy_search MATCH ? AND document = ? ORDER BY bm25(policy_search, 8, 1) LIMIT ?""",
            match,
            document,
            limit,
        )
        return [PolicySection(*row) for row in rows]
