import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.discord import lookup_documents
from tests.bot.discord.desk import buttons, check_limits, live_markup, open_desk, parts, text
from tests.bot.discord.samples import HOSTILE


@pytest.mark.parametrize(
    ("command", "options", "expected"),
    [
        ("card", {"name": "invasion of theros"}, ["Defense 4", "Ephara, Ever-Sheltering", "4/4"]),
        ("card", {"name": "bolt"}, ["Lightning Bolt", "The engine reads all of it."]),
        ("card", {"name": "chaos orb"}, ["The engine can't play: “{1}, {T}: If"]),
        ("card", {"name": "teysa"}, ["Teysa", "That also fits"]),
        ("card", {"name": "Tarmogoyf"}, [r"\*/1+\*", "Legal in"]),
        (
            "rulings",
            {"name": "disciplined duelist", "containing": "sacrific"},
            ["Rulings on Disciplined", "2022-04-29"],
        ),
        ("rule", {"query": "704.5aa"}, ["**704.5aa**", "Comprehensive Rules of 20"]),
        ("rule", {"query": "702.19"}, ["Trample", "**702.19b**", "> Example:"]),
        ("rule", {"query": "legend rule"}, ["## Legend Rule", "**704.5j**"]),
        ("rule", {"query": "damage can't be prevented"}, ["615.12"]),
        ("ipg", {"query": "missed trigger"}, ["IPG 2.1", "Infraction Procedure Guide of 20"]),
        ("mtr", {"query": "4.2"}, ["MTR 4.2 Tournament Shortcuts"]),
    ],
)
async def test_a_look_up_finds_it(synced_desk, command, options, expected):
    message = await synced_desk.run(command, **options)
    assert [words for words in expected if words not in text(message)] == []
    assert not message.ephemeral


async def test_a_miss_is_told_only_to_the_asker(desk):
    message = await desk.run("card", name="Xyzzy Plugh")
    assert message.ephemeral
    assert "no card called “Xyzzy Plugh”" in text(message)


@pytest.mark.parametrize("query", [HOSTILE, '" OR * NEAR( title: -', "%", "\0"])
async def test_a_query_stays_text(synced_desk, query):
    for command, option in {"card": "name", "rulings": "name", "rule": "query", "mtr": "query", "ipg": "query"}.items():
        shown = text(await synced_desk.run(command, **{option: query}))
        assert live_markup(shown) == []
        await synced_desk.ann.autocomplete(synced_desk.channel, command, option, query)
    assert all("Refusal" in str(error) for error in synced_desk.env.errors)


@pytest.mark.parametrize(
    ("command", "option", "typed", "value"),
    [
        ("card", "name", "lightning bo", "Lightning Bolt"),
        ("rulings", "name", "our market research", "Our Market Research Shows"),
        ("rule", "query", "702.1", "702.1"),
        ("rule", "query", "tramp", "Trample"),
        ("ipg", "query", "missed", "2.1"),
        ("mtr", "query", "shortcut", "4.2"),
    ],
)
async def test_autocomplete_offers_it_within_the_limits(synced_desk, command, option, typed, value):
    for so_far in ("", typed[0], typed):
        offered = await synced_desk.ann.autocomplete(synced_desk.channel, command, option, so_far)
        assert len(offered) <= 25
        assert all(0 < len(choice[key]) <= 100 for choice in offered for key in ("name", "value"))
    assert any(choice["value"].startswith(value) for choice in offered)


async def test_pages_turn_after_a_restart_and_only_for_whoever_looked_it_up(synced_desk):
    message = await synced_desk.run("rule", query="702.19")
    first = text(message)
    await synced_desk.restart()
    copy = (await synced_desk.bo.click(message, label="Next")).response
    assert (copy.ephemeral, text(message)) == (True, first)
    await synced_desk.ann.click(message, label="Next")
    assert text(message) == text(copy) != first


@pytest.fixture
async def online(starter_settings, tmp_path):
    """A desk whose Scryfall is on loopback, and the queries that reach it."""
    queries = []
    card = {
        "id": "1",
        "name": "Brand New Card",
        "mana_cost": "{2}{G/W}",
        "type_line": "Sorcery",
        "oracle_text": "Draw a card.",
        "prices": {"usd": "1.50"},
        "legalities": {"modern": "legal", "legacy": "banned"},
        "scryfall_uri": "https://scryfall.com/card/new/1",
        "image_uris": {"normal": "https://cards.scryfall.io/normal/1.jpg"},
    }

    async def scryfall(request):
        if request.path != "/cards/search":
            return web.json_response(card if request.path == "/cards/named" else {"data": []})
        queries.append(request.query["q"])
        if request.query["q"].startswith("@"):
            return web.json_response({"details": f"Unknown keyword {request.query['q']}"}, status=400)
        cards = [card | {"name": f"Card {number}"} for number in range(175)]
        return web.json_response({"data": cards, "total_cards": 200, "has_more": True})

    app = web.Application()
    app.router.add_get("/{path:.*}", scryfall)
    lookup_documents._searches.clear()
    async with TestServer(app) as server:
        changes = {"data": tmp_path, "offline": False, "scryfall_url": str(server.make_url(""))}
        async with open_desk(starter_settings, tmp_path, **changes) as desk:
            yield desk, queries


async def test_a_card_that_the_store_lacks_comes_from_scryfall(online):
    message = await online[0].run("card", name="Brand New Card")
    facts = ["(https://scryfall.com/card/new/1)", "{2}{G/W}", "Legal in Modern", "Banned in Legacy", "$1.50"]
    assert [fact for fact in facts if fact not in text(message)] == []
    assert [item["media"]["url"] for part in parts(message) for item in part.get("items", [])] == [
        "https://cards.scryfall.io/normal/1.jpg"
    ]


async def test_mana_symbols_become_emojis_that_are_uploaded_once(online):
    desk, _ = online
    for _ in range(2):
        await desk.bot.symbols.install(desk.bot)
    emojis = {emoji.name: str(emoji) for emoji in await desk.bot.fetch_application_emojis()}
    assert len(emojis) == sum(
        request.method == "POST" and "emojis" in request.path for request in desk.env.http_requests
    )
    assert emojis["mana_2"] + emojis["mana_g_w"] in text(await desk.run("card", name="Brand New Card"))


async def test_a_search_is_paged_without_asking_scryfall_again(online):
    desk, queries = online
    message = await desk.run("search", query="t:battle & c:red")
    assert "The first 175 of 200 cards" in text(message)
    while "Next" in buttons(message):
        check_limits(message)
        await desk.ann.click(message, label="Next")
    assert "Card 174" in text(message)
    assert queries == ["t:battle & c:red"]


async def test_scryfalls_complaint_is_passed_on_as_text(online):
    message = await online[0].run("search", query=HOSTILE)
    assert message.ephemeral
    assert "Unknown keyword" in text(message)
    assert live_markup(text(message)) == []
