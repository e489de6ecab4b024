"""The starter set: a few cards that come with the package, so that a first ruling needs no download."""

import sqlite3

from bot.library.build import Builder
from bot.library.store import Store


def starter_store() -> Store:
    connection = sqlite3.connect(":memory:", check_same_thread=False)
    Builder(connection).finish()
    return Store(connection)
