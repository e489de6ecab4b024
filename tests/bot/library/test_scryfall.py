import pytest

from bot.library.errors import DownloadError, SearchError
from bot.library.scryfall import ATTEMPTS, Scryfall

YAK = {"id": "yak", "name": "New Yak", "layout": "not_invented_yet", "unheard_of": 1}


async def test_it_says_who_it_is_and_accepts_unknown_layouts_and_fields(server, online):
    server.replies["/cards/named"] = 200, YAK
    async with Scryfall(online) as scryfall:
        assert (await scryfall.named("New Yak")).name == "New Yak"
    [(path, headers)] = server.requests
    assert path == "/cards/named?exact=New+Yak"
    assert headers["User-Agent"].startswith("judgecall/")
    assert "application/json" in headers["Accept"]


async def test_a_miss_is_no_error(online):
    async with Scryfall(online) as scryfall:
        assert await scryfall.named("No Such Yak") is None
        assert (await scryfall.search("t:yak")).data == []


async def test_a_refused_search_gives_scryfalls_reason(server, online):
    server.replies["/cards/search"] = 400, {"details": "Unclosed parenthesis."}
    async with Scryfall(online) as scryfall:
        with pytest.raises(SearchError, match="Unclosed"):
            await scryfall.search("(")


async def test_all_clients_together_make_two_card_requests_a_second(online, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1000.0)
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    for _ in range(3):
        async with Scryfall(online, sleep) as scryfall:
            await scryfall.named("Yak")
    assert [wait for wait in waits if wait] == [0.5, 1.0]


async def test_a_429_pauses_every_client_and_endpoint(server, online):
    server.replies["/cards/named"] = 429, {}
    async with Scryfall(online) as first, Scryfall(online) as second:
        with pytest.raises(DownloadError, match="429"):
            await first.named("Yak")
        with pytest.raises(DownloadError, match="429"):
            await second.bulk_file("rulings")
    assert len(server.requests) == 1


@pytest.mark.parametrize("fault", [(500, {}), None], ids=["500", "dropped"])
async def test_retries_are_bounded(server, online, fault):
    server.replies["/bulk-data/rulings"] = fault
    async with Scryfall(online) as scryfall:
        with pytest.raises(DownloadError):
            await scryfall.bulk_file("rulings")
    assert len(server.requests) == ATTEMPTS


async def test_a_passing_fault_is_retried(server, online):
    server.replies["/bulk-data/rulings"] = iter([(503, {}), server.replies["/bulk-data/rulings"]]).__next__
    async with Scryfall(online) as scryfall:
        assert (await scryfall.bulk_file("rulings")).type == "rulings"


def test_offline_there_is_no_client(offline):
    with pytest.raises(DownloadError, match="JUDGECALL_OFFLINE"):
        Scryfall(offline)
