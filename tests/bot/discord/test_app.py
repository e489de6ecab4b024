"""`judgecall bot` as a real process, with its workers and the engine, against servers on loopback."""

import asyncio
import sys

import pytest

from tests.bot.discord.desk import text
from tests.bot.discord.loopback import TOKEN, bot_process, loopback_discord
from tests.bot.discord.publishers import loopback_publishers

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="stops the bot with SIGTERM")

QUESTION = "I have a 2/2 with a shield counter. My opponent casts Loopback Spark targeting it. Does it die?"


async def shown(discord, number):
    return text((await discord.answer(number))["components"])


async def test_a_day_in_the_life_of_the_bot(tmp_path):
    """It starts with a token and a damaged store, syncs, rules on two shards, resumes, and stops on SIGTERM."""
    (tmp_path / "library.sqlite").write_bytes(b"no database" * 100)
    async with loopback_discord(shards=2) as discord, loopback_publishers() as online:
        variables = {f"JUDGECALL_{name.upper()}": str(value) for name, value in online.items()}
        async with bot_process(discord, tmp_path, JUDGECALL_WORKERS="1", **variables) as bot:
            await bot.until("Syncing")
            assert await bot.get("/health") == (503, "starting\n")
            await bot.until("Ready. Servers: 2, shards: 2")
            assert "will be rebuilt" in bot.output
            assert "oauth2/authorize?client_id=42" in bot.output
            assert {"ruling", "Ask the judge", "card", "settings"} <= set(discord.commands)
            assert await bot.get("/health") == (200, "ok\n")

            for shard in (0, 1):
                ruling = await shown(discord, await discord.command("ruling", shard=shard, situation=QUESTION))
                assert ruling.startswith("### No\n")
                assert "Loopback Spark" in ruling
            metrics = (await bot.get("/metrics"))[1]
            assert 'judgecall_rulings_total{status="ruled"} 2.0' in metrics
            assert "judgecall_ruling_seconds_count 2.0" in metrics
            assert "judgecall_data_age_seconds " in metrics

            await discord.drop(1)
            missed = await discord.command("card", shard=1, name="loopback spark")
            assert "The engine reads all of it" in await shown(discord, missed)
            assert sorted(discord.handshakes) == [("identify", 0), ("identify", 1), ("resume", 1)]

            under_way = [await discord.command("ruling", situation=QUESTION) for _ in range(20)]
            # The gateway keeps their order, so once this is answered the bot has taken them all on.
            await discord.answer(await discord.command("about"))
            bot.process.terminate()
            rulings = await asyncio.gather(*(shown(discord, number) for number in under_way))
            assert set(rulings) == {ruling}
            assert await bot.ended() == 0
    assert [secret for secret in (TOKEN, "shield counter", "Traceback") if secret in bot.output] == []


@pytest.mark.parametrize(
    ("variables", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "mistyped"}, "does not accept DISCORD_TOKEN"),
        ({"JUDGECALL_WORKERS": "none"}, "JUDGECALL_WORKERS is not valid"),
    ],
)
async def test_a_bad_setting_gets_one_clear_line(tmp_path, variables, advice):
    async with loopback_discord() as discord, bot_process(discord, tmp_path, **variables) as bot:
        assert await bot.ended() == 78
    [line] = bot.output.splitlines()
    assert advice in line


async def test_a_damaged_server_file_gets_one_clear_line_and_is_left_untouched(tmp_path):
    file = tmp_path / "servers.sqlite"
    file.write_bytes(damaged := b"no database" * 100)
    async with loopback_discord() as discord, bot_process(discord, tmp_path) as bot:
        assert await bot.ended() == 78
    [line] = bot.output.splitlines()
    assert "Restore it from a backup" in line
    assert file.read_bytes() == damaged
