import sqlite3
from functools import cache

import pytest

from bot.library.build import Builder
from bot.library.rulebook import Rulebook
from bot.library.rules_file import read_rules
from bot.library.store import Store
from engine.model.citation import DECLARED, Citation
from engine.model.discovery import import_all
from engine.model.rules import Rule

CURRENT = "MagicCompRules.txt"
OLDER = ["older-rules/MagicCompRules-20251114.txt", "older-rules/MagicCompRules-20241108.txt"]


@cache
def rulebook(file):
    connection = sqlite3.connect(":memory:")
    Builder(connection).add_rules(read_rules(file.read_text(encoding="utf-8-sig")))
    return Rulebook(Store(connection))


@pytest.fixture(scope="module")
def citations():
    import_all("engine")
    import_all("bot.reference")
    return sorted(DECLARED, key=lambda citation: citation.number)


def likeness(one, other):
    words, others = (set(rule.text.partition("\n")[0].lower().split()) for rule in (one, other))
    return len(words & others) / min(len(words), len(others))


def test_every_citation_is_found_at_its_own_number(real_files, citations):
    rules = rulebook(real_files / CURRENT)
    assert [(citation, found) for citation in citations if (found := rules.locate(citation)) != citation.number] == []


@pytest.mark.parametrize("file", OLDER)
def test_in_an_older_edition_a_citation_is_the_same_rule_or_its_section(real_files, citations, file):
    now, then = rulebook(real_files / CURRENT), rulebook(real_files / file)
    found = [(now.rule(citation.number), then.rule(then.cite(citation))) for citation in citations]
    exact = [(new, old) for new, old in found if old and "." in old.number]
    assert [
        (new.number, old.number) for new, old in exact if old.text != new.heading and likeness(new, old) < 0.5
    ] == []
    assert len(exact) > 0.8 * len(citations)


@pytest.mark.parametrize("file", OLDER)
def test_renumbered_rules_are_followed(real_files, file):
    rules = rulebook(real_files / file)
    assert rules.cite(Rule.SIEGE_DEFEATED) == "310.11b"
    assert "subgame" in rules.rule(rules.cite(Citation("729.1", "one card shahrazad"))).text
    assert rules.cite(Rule.SHIELD_COUNTER) == "122.1c"


def test_a_rule_that_an_edition_lacks_is_cited_by_its_section(real_files, monkeypatch):
    monkeypatch.setattr("engine.model.citation.DECLARED", set())
    assert rulebook(real_files / OLDER[0]).cite(Citation("310.12b", "wearing hat")) == "310"


@pytest.mark.parametrize(
    ("query", "first"),
    [("704.5aa", "704.5aa"), ("CR 702.19", "702.19"), ("Trample", "702.19"), ("legend rule", "704.5j")],
)
def test_look_up(library, query, first):
    assert library.rules.look_up(query).rules[0].number == first


def test_a_search_finds_the_very_phrase(library):
    assert "615.12" in [rule.number for rule in library.rules.search("damage can't be prevented", 5)]


@pytest.mark.parametrize("query", ['"', "NEAR(a b)", "text: *", "a OR", "^-"])
def test_search_operators_stay_text(library, query):
    assert library.rules.search(query) == library.rules.search(
        "".join(c if c.isalpha() else " " for c in query.lower())
    )
