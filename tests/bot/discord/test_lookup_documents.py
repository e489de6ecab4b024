"""Everything in the real data fits in Discord's messages, and in its autocomplete."""

from types import SimpleNamespace

import pytest

from bot.discord import library_text, mana
from bot.discord.commands.lookups import choices
from bot.discord.lookup_documents import DOCUMENTS, card_document
from bot.discord.pages import Document, Pages
from tests.bot.discord.desk import check_limits

LONGEST_ID = 2**63 - 1
LONGEST_FOOTER = "y" * 340


@pytest.fixture
def bot(library, real_settings):
    """With every emoji installed, as they make text longer."""
    symbols = mana.Symbols()
    symbols._emojis = {name: f"<:{name}:{LONGEST_ID}>" for name in map(mana._name, mana.SYMBOLS)}
    return SimpleNamespace(library=library, settings=real_settings, symbols=symbols)


def check(bot, document):
    pages = Pages(document, bot.symbols)
    for page in range(len(pages)):
        check_limits(pages.view(page, "page", LONGEST_ID).to_components())


def check_choices(suggestions):
    offered = choices(suggestions)
    assert 0 < len(offered) <= 25
    assert all(0 < len(choice.name) <= 100 and 0 < len(choice.value) <= 100 for choice in offered)


async def test_every_card_fits(bot, library):
    """Joke cards and tokens too, and with none of their lines read, which is the longest that a card can be."""
    for details in map(library._load, library.store.column("SELECT id FROM cards")):
        lines = [line for face in details.faces for line in (face.oracle_text or "").splitlines()]
        check(bot, card_document(details, lines, LONGEST_FOOTER))
        check_choices([(details.name, details.name)])


async def test_every_ruling_fits(bot, library):
    comments = library.store.column("SELECT comment FROM rulings")
    rulings = (SimpleNamespace(comment=comment, source="wotc", published_at="2020-01-01") for comment in comments)
    check(bot, Document("Rulings on " + "x" * 200, list(map(library_text.card_ruling, rulings)), LONGEST_FOOTER))


async def test_every_rule_and_glossary_entry_fits(bot, library):
    terms = library.store.column("SELECT DISTINCT term FROM glossary")
    for query in [*(rule.number for rule in library.rules.everything()), *terms]:
        check(bot, await DOCUMENTS["rule"](bot, query))
        check_choices(library.rules.complete(query))


@pytest.mark.parametrize("document", ["mtr", "ipg"])
async def test_every_policy_section_fits(bot, library, document):
    sections = library.policy.sections(document)
    assert sections
    for section in sections:
        check(bot, await DOCUMENTS["policy"](bot, document, section.number))
        check_choices(library.policy.complete(document, section.number))
