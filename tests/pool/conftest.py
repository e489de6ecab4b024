"""Guards over the real card pool. Each takes a seeded sample, or with JUDGECALL_WHOLE_POOL=1 every card."""

import os
import random

import pytest

from bot.cli.coverage import vintage_pool

SAMPLE = 300


@pytest.fixture(scope="session")
def pool(library):
    return vintage_pool(library)


@pytest.fixture(scope="session")
def sample(pool):
    return pool if os.environ.get("JUDGECALL_WHOLE_POOL") == "1" else random.Random(0).sample(pool, SAMPLE)
