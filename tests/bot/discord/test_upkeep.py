import shutil
from types import SimpleNamespace

import pytest

from bot.discord import upkeep
from bot.discord.server_file import DAY
from bot.discord.upkeep import HOUR, Upkeep
from tests.bot.discord.desk import open_desk, text
from tests.bot.discord.publishers import loopback_publishers


@pytest.mark.parametrize(("succeeds", "hours"), [(True, [25, 50]), (False, list(range(25, 51)))])
async def test_it_syncs_once_a_day_and_each_hour_while_that_fails(starter_settings, monkeypatch, succeeds, hours):
    now, synced = 0, []

    async def sync(_):
        synced.append(now // HOUR)
        return succeeds

    monkeypatch.setattr(upkeep, "_sync", sync)
    monkeypatch.setattr(upkeep, "time", SimpleNamespace(time=lambda: now))
    library = SimpleNamespace(is_starter=False, dates=SimpleNamespace(synced="1970-01-01T00:00:00+00:00"))
    rounds = Upkeep(SimpleNamespace(settings=starter_settings.model_copy(update={"offline": False}), library=library))
    while now < 2 * DAY + 2 * HOUR:
        now += HOUR
        await rounds.refresh()
    assert synced == hours


async def test_a_new_store_serves_without_a_restart_and_a_failed_sync_leaves_it(
    real_settings, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(upkeep, "DAY", -1)
    async with (
        loopback_publishers(down=True) as online,
        open_desk(real_settings, tmp_path, data=tmp_path, **online) as desk,
    ):
        assert "starter set" in text(await desk.run("about"))
        shutil.copy(real_settings.store, tmp_path)
        await Upkeep(desk.bot).refresh()
        assert "the old data keeps serving: judgecall: Scryfall answered 429" in caplog.text
        assert "Tarmogoyf" in text(await desk.run("card", name="tarmogoyf"))
        assert "starter set" not in text(await desk.run("about"))
