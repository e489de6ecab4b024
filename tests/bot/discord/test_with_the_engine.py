"""What the buttons write, the engine must read."""

import asyncio

import pytest

from bot.discord.commands.guide import EXAMPLES
from tests.bot.discord.desk import fill, parts, text

BOLTED = "I control Grizzly Bears. My opponent casts Lightning Bolt targeting it. Does it die?"


@pytest.fixture
def desk(synced_desk, rule):
    synced_desk.judge.ruling = lambda question: asyncio.to_thread(rule, question)
    return synced_desk


@pytest.mark.parametrize("example", EXAMPLES)
def test_helps_examples_are_ruled_on_even_before_a_sync(starter_rule, example):
    assert starter_rule(example).status == "ruled"


async def test_the_reading_reruns_to_the_same_ruling(desk):
    message = await desk.ask(BOLTED)
    first = text(message)
    form = await desk.ann.click(message, label="Edit and rerun")
    [reading] = [part["value"] for part in parts(form.modal) if "value" in part]
    await desk.ann.submit_modal(form, {"text": reading})
    assert reading != BOLTED
    assert text(message) == first


async def test_what_if_changes_the_outcome(desk):
    message = await desk.ask(BOLTED)
    other = await fill(desk.bo, message, "What if", text="In response, I cast Giant Growth targeting Grizzly Bears")
    assert text(message).startswith("### Yes\n")
    assert text(other.response).startswith("### No\n")


async def test_each_branch_button_shows_its_own_line_of_play(desk):
    message = await desk.ask("I control a 2/2 and a 3/3. I cast Village Rites. Does the 2/2 die?")
    for victim, answer in {"The 2/2": "Yes", "The 3/3": "No"}.items():
        shown = text((await desk.ann.click(message, label=victim)).response)
        assert f"### {answer}\n" in shown
        assert f"{victim} is sacrificed" in shown


async def test_did_you_mean_leads_to_a_ruling(desk):
    message = await desk.ask("I control Teysa. My opponent casts Murder targeting it. Does it die?")
    [menu] = [part for part in parts(message) if "options" in part]
    [choice] = [option["value"] for option in menu["options"] if option["label"] == "Teysa, Orzhov Scion"]
    await desk.ann.select(message, [choice], custom_id=menu["custom_id"])
    assert text(message).startswith("### Yes\n")


async def test_a_review_follows_the_situation_and_not_the_words(desk):
    asked = "Alice controls a 2/2. Bob casts Lightning Bolt targeting it. Does it die?"
    await desk.review(await desk.ask(asked), "confirm")
    assert "Confirmed" in text(await desk.ask("Carol has a 2/2. Dave bolts it. Does it die?"))
    assert "Confirmed" not in text(await desk.ask(asked.replace("2/2", "3/3")))
