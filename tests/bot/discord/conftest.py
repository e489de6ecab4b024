import pytest

from tests.bot.discord.desk import open_desk


@pytest.fixture
async def desk(starter_settings, tmp_path):
    """On the starter set."""
    async with open_desk(starter_settings, tmp_path) as desk:
        yield desk


@pytest.fixture
async def synced_desk(real_settings, tmp_path):
    """On the real pool."""
    async with open_desk(real_settings, tmp_path) as desk:
        yield desk
