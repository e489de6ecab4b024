import pytest

from bot.library.download import sync
from bot.library.errors import LibraryError
from bot.library.library import Library
from bot.library.sync import CARDS, sync_from


def downloads(server):
    return [path for path, _ in server.requests if path.endswith((".gz", ".txt"))]


async def test_a_first_sync_lands_without_the_policy_documents(online):
    report = await sync(online)
    assert report.counts == {"cards": 10, "rulings": 1, "rules": 3}
    assert [warning[:7] for warning in report.warnings] == ["The MTR", "The IPG"]
    dates = Library.open(online).dates
    assert (dates.cards, dates.rules) == ("2026-03-06", "2026-03-05")


async def test_only_what_has_changed_is_downloaded(server, online, pool_of):
    await sync(online)
    server.requests.clear()
    assert not (await sync(online)).changed
    server.replies["/bulk-data/oracle_cards"][1]["jsonl_download_uri"] = f"{server.url}/newer.gz"
    server.replies["/newer.gz"] = 200, pool_of(11)
    assert (await sync(online)).counts["cards"] == 11
    assert downloads(server) == ["/newer.gz"]


async def test_a_damaged_store_is_rebuilt(online):
    await sync(online)
    online.store.write_bytes(online.store.read_bytes()[:5000])
    assert (await sync(online)).changed
    assert Library.open(online).card("Test Ox 3")


@pytest.mark.parametrize(
    ("path", "reply", "reason"),
    [
        ("/bulk-data/oracle_cards", None, "could not be reached"),
        ("/bulk-data/oracle_cards", (429, {}), "429"),
        ("/bulk-data/oracle_cards", (500, {}), "answered 500"),
        ("/bulk-data/oracle_cards", (200, "<h1>Maintenance</h1>"), "not the JSON expected"),
        (f"/{CARDS}", (200, "<h1>Maintenance</h1>"), "a web page"),
        (f"/{CARDS}", (503, {}), "status 503"),
        ("/rules", (200, "<p>Moved.</p>"), "no link"),
    ],
)
async def test_after_a_fault_the_old_data_serves(server, online, files, path, reply, reason):
    sync_from(files, online)
    before = online.store.read_bytes()
    server.replies[path] = reply
    with pytest.raises(LibraryError, match=reason):
        await sync(online)
    assert online.store.read_bytes() == before


async def test_a_download_cut_short_is_refused_and_fetched_again(server, online, pool_of):
    server.replies[f"/{CARDS}"] = 200, pool_of(10)[:-20]
    with pytest.raises(LibraryError, match="cut short"):
        await sync(online)
    server.replies[f"/{CARDS}"] = 200, pool_of(10)
    assert (await sync(online)).counts["cards"] == 10


async def test_an_implausibly_small_first_download_is_refused(server, online, pool_of):
    server.replies[f"/{CARDS}"] = 200, pool_of(2)
    with pytest.raises(LibraryError, match="implausibly small"):
        await sync(online)
    assert not online.store.exists()
