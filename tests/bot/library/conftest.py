"""A tiny invented pool, as files and behind a loopback server that plays Scryfall and Wizards."""

import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest

from bot.library import download, scryfall
from bot.library.sync import CARDS, RULES, RULINGS
from bot.settings import Settings

RULES_TEXT = """Rules of a Small Game
These rules are effective as of March 5, 2026.

100. General

100.1. Two people play.

100.1a They take turns.
Example: One goes first.

Glossary

Turn
A go. See rule 100.1a.

Credits
"""


def packed(rows):
    return gzip.compress("".join(json.dumps(row) + "\n" for row in rows).encode())


@pytest.fixture
def pool_of():
    """`pool_of(n)` is the cards file of a pool of that size."""
    card = {"type_line": "Creature — Ox", "oracle_text": "Trample", "power": "2", "toughness": "2"}
    return lambda size: packed({"name": f"Test Ox {n}", "oracle_id": f"ox-{n}", **card} for n in range(size))


@pytest.fixture
def files(tmp_path, pool_of):
    folder = tmp_path / "files"
    folder.mkdir()
    (folder / CARDS).write_bytes(pool_of(10))
    (folder / RULINGS).write_bytes(packed([{"oracle_id": "ox-0", "published_at": "2026-01-01", "comment": "It moos."}]))
    (folder / RULES).write_text(RULES_TEXT, encoding="utf-8")
    return folder


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, self.headers))
        reply = self.server.replies.get(urlsplit(self.path).path, (404, {"object": "error", "details": "None."}))
        reply = reply() if callable(reply) else reply
        if reply is None:
            return
        status, body = reply
        kind = {dict: "application/json", str: "text/html", bytes: "application/octet-stream"}[type(body)]
        body = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(files, monkeypatch):
    """`replies` maps a path to (status, body), to None for a dropped connection, or to a function that gives either."""
    monkeypatch.setattr(download, "FLOORS", {"cards": 5})
    monkeypatch.setattr(scryfall, "BACKOFF", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.url, server.requests = f"http://127.0.0.1:{server.server_port}", []
        server.replies = {
            "/rules": (200, '<a href="/MagicCompRules 20260305.txt">TXT</a>'),
            "/MagicCompRules%2020260305.txt": (200, (files / RULES).read_bytes()),
        }
        for kind, name in (("oracle_cards", CARDS), ("rulings", RULINGS)):
            listing = {"type": kind, "updated_at": "2026-03-06T09:00:00Z", "jsonl_download_uri": f"{server.url}/{name}"}
            server.replies |= {f"/bulk-data/{kind}": (200, listing), f"/{name}": (200, (files / name).read_bytes())}
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def offline(tmp_path):
    return Settings(data=tmp_path / "data", offline=True)


@pytest.fixture
def online(tmp_path, server):
    pages = {"scryfall_url": server.url, "rules_page": f"{server.url}/rules", "policy_page": f"{server.url}/policy"}
    return Settings(data=tmp_path / "data", offline=False, **pages)
