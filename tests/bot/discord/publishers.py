"""Scryfall and Wizards on loopback, with made-up data just large enough for a first sync to accept."""

import gzip
import json
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.library.download import FLOORS

SPARK = {
    "name": "Loopback Spark",
    "oracle_id": "spark",
    "mana_cost": "{R}",
    "type_line": "Instant",
    "oracle_text": "Loopback Spark deals 3 damage to any target.",
}


def _packed(rows):
    return gzip.compress("\n".join(map(json.dumps, rows)).encode(), 1)


def _files():
    fillers = ({"name": f"Filler {n}", "oracle_id": str(n), "type_line": "Land"} for n in range(FLOORS["cards"]))
    rulings = (
        {"oracle_id": str(n // 2), "source": "wotc", "published_at": "2020-01-01", "comment": f"Ruling {n % 2}."}
        for n in range(FLOORS["rulings"])
    )
    rules = (f"100.{n + 1}. A rule." for n in range(FLOORS["rules"]))
    return {
        "oracle_cards": _packed([SPARK, *fillers]),
        "rulings": _packed(rulings),
        "MagicCompRules.txt": "\n\n".join(rules).encode(),
    }


@asynccontextmanager
async def loopback_publishers(*, down=False):
    """Yields the settings that point at them."""
    files = {} if down else _files()

    async def answer(request):
        match request.path.split("/")[1:]:
            case ["bulk-data", kind] if not down:
                link = str(request.url.with_path(f"/files/{kind}"))
                return web.json_response({"type": kind, "updated_at": "2027-01-01", "jsonl_download_uri": link})
            case ["files", name]:
                return web.Response(body=files[name])
            case ["rules"]:
                return web.Response(text='<a href="/files/MagicCompRules.txt">')
        return web.Response(status=429 if down else 404)

    app = web.Application()
    app.router.add_get("/{path:.*}", answer)
    async with TestServer(app) as server:
        url = str(server.make_url("")).rstrip("/")
        yield {"offline": False, "scryfall_url": url, "rules_page": f"{url}/rules", "policy_page": f"{url}/policy"}
