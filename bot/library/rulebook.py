"""The loaded edition of the Comprehensive Rules: by number, by term, by words, and by the engine's citations."""

import re
from functools import lru_cache

from bot.library.packaged import table
from bot.library.records import GlossaryEntry, Rule, RuleLookup
from bot.library.search import loosening
from bot.library.spelling import key
from bot.library.store import Store
from engine.model.citation import Citation

CITED_EDITION = "2026-08-07"
"""The edition whose numbers a Citation holds."""

_NUMBER = re.compile(r"(?:cr|rule)?\s*(\d{3})(?:[.,]?(\d+)\s*\.?\s*([a-z]{0,2}))?\.?")
_REFERENCE = re.compile(r"\brules? (\d{3}(?:\.\d+[a-z]{0,2})?)")
_SECTION_TITLES = {row[0]: row[1] for row in table("sections.tsv")}
_COLUMNS = "number, rules.text, rules.heading"


def parent(number: str) -> str:
    """702.19 for 702.19b, and for itself."""
    return number.rstrip("abcdefghijklmnopqrstuvwxyz")


class Rulebook:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.edition = store.fact("rules")
        self._locate = lru_cache(maxsize=None)(self._find_again)

    def rule(self, number: str) -> Rule | None:
        """Exactly this rule, without its subrules."""
        return next(iter(self._select("WHERE number = ?", number)), None)

    def with_subrules(self, number: str) -> list[Rule]:
        """A rule and its lettered subrules; a section ("702") and its rules, without theirs."""
        if number.isdigit():
            return self._select("WHERE number GLOB ?1 || '*' AND number GLOB '*[0-9]' ORDER BY id", number)
        below = f"{number}[a-z]*" if number[-1:].isdigit() else number
        return self._select("WHERE number = ? OR number GLOB ? ORDER BY id", number, below)

    def glossary(self, term: str) -> GlossaryEntry | None:
        rows = self._store.rows(
            "SELECT term, text FROM glossary WHERE key IN (?1, ?2) ORDER BY key = ?1 DESC",
            key(term),
            key(term).removesuffix("s"),
        )
        return GlossaryEntry(*rows[0]) if rows else None

    def look_up(self, query: str, limit: int = 10) -> RuleLookup:
        """Whatever a person may type: "704.5aa", "trample", "legend rule", "damage can't be prevented"."""
        if number := _NUMBER.fullmatch(query.strip().lower()):
            wanted = f"{number[1]}.{number[2]}{number[3]}" if number[2] else number[1]
            return RuleLookup("number", self.with_subrules(wanted))
        entry, keyword = self.glossary(query), self.keyword(query)
        headings = [keyword] if keyword else _REFERENCE.findall(entry.text) if entry else []
        if entry or headings:
            rules = [rule for heading in dict.fromkeys(headings) for rule in self.with_subrules(heading)]
            return RuleLookup("term", rules, entry)
        return RuleLookup("search", self.search(query, limit))

    def keyword(self, name: str) -> str | None:
        """The number of the heading of a keyword ability or keyword action."""
        return self.keywords().get(key(name))

    @lru_cache(maxsize=1)  # noqa: B019 - one entry, so it keeps at most one old rulebook alive.
    def keywords(self) -> dict[str, str]:
        headings = self._select("WHERE number BETWEEN '701.' AND '702.~' AND text = heading")
        return {key(name): rule.number for rule in headings for name in (rule.text, *rule.text.split(" and "))}

    def search(self, words: str, limit: int = 10) -> list[Rule]:
        """The rules that have the very phrase, then all of its words; failing those, any of them."""
        phrase, every, some = loosening(words)
        found = self.matching(phrase, limit) + self.matching(every, limit) or self.matching(some, limit)
        return list(dict.fromkeys(rule for rule, _ in found))[:limit]

    def matching(self, query: str, limit: int) -> list[tuple[Rule, float]]:
        """The best matches for a query made by `bot.library.search`, each with its score."""
        rows = self._store.rows(
            f"""SELECT {_COLUMNS}, score FROM rules JOIN (
                SELECT rowid, -bm25(rule_search, 2, 1) AS score FROM rule_search WHERE rule_search MATCH ?
                ORDER BY score DESC LIMIT ?
            ) AS found ON id = found.rowid ORDER BY score DESC""",
            query,
            limit,
        )
        return [(Rule(*row[:3]), row[3]) for row in rows]

    def complete(self, typed: str, limit: int = 25) -> list[tuple[str, str]]:
        """Suggestions for a half-typed query: what to show, and what to hand to `look_up`."""
        if re.fullmatch(r"\d[\d.]*[a-z]{0,2}", typed := typed.strip().lower()):
            rules = self._select("WHERE number BETWEEN ?1 AND ?1 || '~' ORDER BY id LIMIT ?2", typed, limit)
            return [(f"{rule.number} {rule.text}", rule.number) for rule in rules]
        terms = self._store.column(
            "SELECT DISTINCT term FROM glossary WHERE ' ' || key LIKE '% ' || ?1 || '%' ORDER BY instr(key, ?1), key",
            key(typed),
        )
        found = [(term, term.replace(" (Obsolete)", "")) for term in terms[:limit]]
        return found or [(f"{rule.number} {rule.text}", rule.number) for rule in self.search(typed, limit)]

    def everything(self) -> list[Rule]:
        return self._select("ORDER BY id")

    def cite(self, citation: Citation) -> str:
        """The rule's number in this edition; or its section's, where it cannot be found for certain."""
        if self.edition in (None, CITED_EDITION):
            return citation.number
        return self.locate(citation) or self._section_of(citation)

    def locate(self, citation: Citation) -> str | None:
        """The number of the rule that has the citation's anchor words."""
        return self._locate(citation)

    def _section_of(self, citation: Citation) -> str:
        """Whole sections move too. One that this edition lacks gives only its chapter."""
        number = citation.number[:3]
        if number not in _SECTION_TITLES:
            return number
        found = self._select("WHERE number GLOB '7??' AND text = ?", _SECTION_TITLES[number])
        return found[0].number if found else number[0]

    def _find_again(self, citation: Citation) -> str | None:
        section = self._select("WHERE number BETWEEN ?1 || '.' AND ?1 || '.~' ORDER BY id", self._section_of(citation))
        anchor = key(citation.anchor)
        letter = citation.number.removeprefix(parent(citation.number))
        if citation.number[:3] in ("701", "702") and (heading := self.keyword(anchor)):
            same = heading == parent(citation.number) and self.edition == CITED_EDITION
            return heading + letter if same or letter == "a" else heading
        if citation.is_keyword:
            return None
        found = [rule.number for rule in section if _has_words(f"{rule.heading} {rule.text}", anchor)]
        if citation.number in found:
            return citation.number
        alike = [number for number in found if number.removeprefix(parent(number)) == letter]
        return next((numbers[0] for numbers in (found, alike) if len(numbers) == 1), None)

    def _select(self, where: str, *values: object) -> list[Rule]:
        return [Rule(*row) for row in self._store.rows(f"SELECT {_COLUMNS} FROM rules {where}", *values)]


def _has_words(text: str, words: str) -> bool:
    text = text.lower().replace("’", "")
    return all(word in text for word in words.split())
