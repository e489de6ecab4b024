import discord
import pytest

from tests.bot.discord.desk import check_limits, live_markup, open_desk, text


@pytest.fixture
async def reader(starter_settings, tmp_path):
    async with open_desk(starter_settings, tmp_path, message_content=True) as desk:
        yield desk


async def test_by_default_the_bot_reads_no_messages(desk):
    assert desk.bot.intents == discord.Intents(guilds=True)
    sent = await desk.ann.send(desk.channel, "[[Lightning Bolt]]")
    assert desk.channel.last_message.id == sent.id


async def test_bracketed_names_are_looked_up(reader):
    await reader.ann.send(
        reader.channel, "does [[lightning bolt]] kill [[grizly bears]] or [[@everyone]] or [[Murder]]"
    )
    shown = reader.channel.last_message
    check_limits(shown)
    assert all(words in text(shown) for words in ("3 damage", "Grizzly Bears", "no card called", "I show 3 cards"))
    assert live_markup(text(shown)) == []


async def test_a_server_can_turn_them_off(reader):
    await reader.run("settings", by=reader.max, inline=False)
    sent = await reader.ann.send(reader.channel, "[[Lightning Bolt]]")
    assert reader.channel.last_message.id == sent.id


async def test_an_error_is_logged_without_the_message(reader, monkeypatch, caplog):
    monkeypatch.setattr(reader.bot.library, "find", lambda name: {}[name])
    await reader.ann.send(reader.channel, "[[my secret]]")
    assert "KeyError" in caplog.text
    assert "secret" not in caplog.text
