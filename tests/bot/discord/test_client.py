import re

import pytest

from bot.discord import replies
from bot.discord.failures import Fault
from tests.bot.discord.desk import open_desk, text


@pytest.mark.parametrize("deferred", [False, True])
async def test_an_error_goes_only_to_the_asker_with_an_id_that_finds_the_log_line(desk, caplog, monkeypatch, deferred):
    async def fail(question):
        if deferred:
            await desk.deferral()
        raise KeyError(question)

    monkeypatch.setattr(replies, "PATIENCE", 0 if deferred else 60)
    desk.judge.ruling = fail
    result = await desk.ann.slash(desk.channel, "ruling", situation="my secret question")
    [message] = result.followups if deferred else [result.response]
    assert message.ephemeral
    assert desk.channel.history(viewer=desk.bo) == []
    assert f"error {re.search('Error `(.+)`', text(message))[1]}: KeyError" in caplog.text
    assert "secret" not in caplog.text


async def test_a_fault_in_a_rerun_leaves_the_posted_ruling(desk):
    message = await desk.ask()
    desk.judge.ruling = Fault("It took too long.", "timeout")
    result = await desk.ann.submit_modal(await desk.ann.click(message, label="Edit and rerun"), {"text": "Loop?"})
    assert result.response.ephemeral
    assert "It took too long." in text(result.response)
    assert "survives" in text(message)


async def test_the_rate_limit_is_per_user_and_says_when_to_try_again(starter_settings, tmp_path):
    async with open_desk(starter_settings, tmp_path, requests_per_minute=2) as desk:
        message = await desk.ask()
        await desk.ann.click(message, label="Cards")
        refusal = await desk.ask()
        assert refusal.ephemeral
        assert re.search(r"Try again in \d+ seconds", text(refusal))
        assert "survives" in text(await desk.ask(by=desk.bo))
        assert len(desk.judge.asked) == 2


async def test_being_removed_starts_a_servers_30_days(desk):
    other = await desk.another_server()
    await desk.bot.get_guild(other.guild.id).leave()
    await desk.env.settle()
    removed = desk.bot.file._db.execute("SELECT id FROM servers WHERE removed_at").fetchall()
    assert [row["id"] for row in removed] == [other.guild.id]
