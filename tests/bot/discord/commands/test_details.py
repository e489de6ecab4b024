import re

import pytest

from bot.picture import describe
from engine.ruling.ruling import Step
from tests.bot.discord.desk import buttons, parts, text
from tests.bot.discord.samples import DECLINED, DEPENDS, RULED


@pytest.mark.parametrize(
    ("label", "expected"),
    [("All steps", ["`601.2`", "**Layer 7c**"]), ("Cards", ["Grizzly Bears", "deals 3 damage to any target"])],
)
async def test_details_are_shown_only_to_whoever_asks(desk, label, expected):
    shown = (await desk.bo.click(await desk.ask(), label=label)).response
    assert shown.ephemeral
    assert all(words in text(shown) for words in expected)


async def test_each_branch_has_a_button_that_shows_how_it_plays_out(desk):
    desk.judge.ruling = DEPENDS
    message = await desk.ask()
    shown = (await desk.bo.click(message, label="Double first")).response
    assert "- Double first → **yes**" in text(message)
    assert shown.ephemeral
    assert "### Yes\nIt dies." in text(shown)
    assert "**1.**" in text(shown)
    assert "**2.**" not in text(shown)


async def test_rules_text_has_each_cited_rule_in_full(synced_desk, library):
    shown = text((await synced_desk.bo.click(await synced_desk.ask(), label="Rules text")).response)
    assert f"**122.1c** {library.rules.rule('122.1c').text}" in shown
    assert library.rules.edition in shown


async def test_the_board_is_a_picture_with_alt_text(desk):
    shown = (await desk.bo.click(await desk.ask(), label="Board")).response
    [item] = [item for part in parts(shown) for item in part.get("items", [])]
    assert shown.ephemeral
    assert item["description"] == describe(RULED)
    assert (await shown.attachments[0].read()).startswith(b"\x89PNG")


async def test_reference_has_the_cards_rulings_and_rules_to_read(desk):
    desk.judge.ruling = DECLINED
    shown = (await desk.bo.click(await desk.ask(), label="Reference")).response
    assert shown.ephemeral
    assert all(words in text(shown) for words in ("wearing a hat", "Creature — Bear", "One counter stops", "704.5g"))


@pytest.mark.parametrize("label", ["Read the rest", "All steps"])
async def test_a_long_ruling_is_paged_and_loses_no_step(desk, label):
    steps = [Step(text=f"Thing{number} happens, at some length. " * 3) for number in range(100)]
    desk.judge.ruling = RULED.model_copy(update={"steps": steps, "trace": steps})
    message = await desk.ask()
    page = (await desk.bo.click(message, label=label)).response
    seen = text(message) + text(page)
    while "Next" in buttons(page):
        await desk.bo.click(page, label="Next")
        seen += text(page)
    assert len(set(re.findall(r"Thing\d+", seen))) == 100
    assert text(message).startswith("### No")
