import threading

import pytest

from bot.library import look_up as module
from bot.library.errors import DownloadError
from bot.library.library import Library
from bot.library.look_up import find_anywhere, look_up
from bot.library.unknown_names import bracketed, capitalised


@pytest.fixture
def yak(server):
    server.replies["/cards/named"] = 200, {"id": "yak", "name": "New Yak", "oracle_text": "Trample"}
    server.replies["/cards/yak/rulings"] = 200, {"data": [{"published_at": "2026-12-01", "comment": "It is new."}]}


async def test_a_card_that_the_store_lacks_is_fetched_once_with_its_rulings(server, online, yak):
    await look_up(["New Yak"], online)
    await look_up(["new yak"], online)
    library = Library.open(online)
    assert library.card("New Yak").faces[0].text == "Trample"
    assert [ruling.comment for ruling in library.rulings("New Yak")] == ["It is new."]
    assert [(mention.start, mention.end) for mention in library.mentions("I cast New Yak.")] == [(7, 14)]
    assert len(server.requests) == 2


async def test_a_miss_is_remembered(server, online):
    assert await look_up(["Old Yak"], online) == await look_up(["Old Yak"], online) == []
    assert len(server.requests) == 1


async def test_a_known_name_is_not_sent(server, online):
    assert [card.name for card in await find_anywhere("shock", Library.open(online), online)] == ["Shock"]
    assert server.requests == []


async def test_a_slow_scryfall_is_given_up_on(server, online, monkeypatch):
    monkeypatch.setattr(module, "PATIENCE", 0.05)
    release = threading.Event()
    server.replies["/cards/named"] = lambda: release.wait(10) and None
    with pytest.raises(DownloadError, match="in time"):
        await look_up(["New Yak"], online)
    release.set()


async def test_a_damaged_cache_is_started_afresh(online, yak):
    online.data.mkdir()
    (online.data / "scryfall.sqlite").write_bytes(b"not a database" * 100)
    assert [card.name for card in await look_up(["New Yak"], online)] == ["New Yak"]


def test_only_what_looks_like_a_name_is_picked_out_to_send(starter_library):
    text = "Dana Smith lives on Elm Street. She casts New Yak on my Hill Giant, then [[old yak|xyz]]."
    assert bracketed(text) == ["old yak"]
    assert capitalised(text, starter_library.mentions(text)) == ["New Yak"]
