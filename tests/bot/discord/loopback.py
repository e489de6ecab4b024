"""Discord's API and gateway on loopback, and the real `judgecall bot` process pointed at them."""

import asyncio
import itertools
import json
import os
import socket
import sys
from collections import defaultdict
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer

TOKEN = "a-token-that-is-never-logged"
APPLICATION = "42"
PATIENCE = 60

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _HELLO, _ACK = 0, 1, 2, 6, 10, 11
_BOT = {"id": APPLICATION, "username": "judgecall", "discriminator": "0", "avatar": None, "bot": True}

# Only where Discord is, and how long the bot waits for shards and servers, differ from `judgecall bot`.
_LAUNCHER = """
import asyncio, functools, sys, discord, yarl
discord.http.Route.BASE = sys.argv[1] + "/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(sys.argv[1].replace("http", "ws") + "/gateway")
discord.Client.before_identify_hook = lambda *_, **__: asyncio.sleep(0)
discord.Client.__init__ = functools.partialmethod(discord.Client.__init__, guild_ready_timeout=0.2)
from bot.cli import main
sys.exit(main(["bot"]))
"""


def _json(body, status=200):
    """discord.py reads JSON only under a content type with no charset."""
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


class Discord:
    """It has one server on each shard. `acknowledged` and `answers` hold a future for each interaction's id."""

    def __init__(self, shards):
        self.shards, self.url = shards, ""
        self.sockets, self.commands, self.handshakes = {}, [], []
        self.acknowledged = defaultdict(asyncio.get_running_loop().create_future)
        self.answers = defaultdict(asyncio.get_running_loop().create_future)
        self._ids = itertools.count(1 << 60)
        self._sent = defaultdict(list)
        self.app = web.Application()
        self.app.router.add_get("/gateway", self._gateway)
        self.app.router.add_get("/gateway/", self._gateway)
        self.app.router.add_route("*", "/api/v10/{path:.*}", self._api)

    async def command(self, name, /, *, shard=0, **options):
        """Send a slash command from a user who has sent none, and return the interaction's id."""
        number = str(next(self._ids))
        user = {"id": number, "username": "someone", "discriminator": "0", "avatar": None}
        typed = [{"name": option, "type": 3, "value": value} for option, value in options.items()]
        interaction = {
            "id": number,
            "application_id": APPLICATION,
            "type": 2,
            "token": number,
            "version": 1,
            "guild_id": self._server(shard),
            "channel": {"id": "7", "type": 0, "name": "rules", "position": 0},
            "member": {"user": user, "roles": [], "flags": 0, "permissions": "0"},
            "attachment_size_limit": 10 << 20,
            "data": {"id": "1", "name": name, "type": 1, "options": typed},
        }
        await self._dispatch(shard, "INTERACTION_CREATE", interaction)
        return number

    async def acknowledgement(self, number):
        return await asyncio.wait_for(self.acknowledged[number], PATIENCE)

    async def answer(self, number):
        return await asyncio.wait_for(self.answers[number], PATIENCE)

    async def drop(self, shard):
        """Close a connection as Discord does now and then. What is sent meanwhile waits for the resume."""
        await self.sockets.pop(shard).close(code=4000)

    def _server(self, shard):
        return str((self.shards + shard) << 22)

    async def _dispatch(self, shard, event, data):
        frame = {"op": _DISPATCH, "t": event, "s": len(self._sent[shard]) + 1, "d": data}
        self._sent[shard].append(frame)
        if shard in self.sockets:
            await self.sockets[shard].send_json(frame)

    async def _gateway(self, request):
        connection = web.WebSocketResponse()
        await connection.prepare(request)
        await connection.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
        async for message in connection:
            frame = message.json()
            if frame["op"] == _HEARTBEAT:
                await connection.send_json({"op": _ACK})
            elif frame["op"] == _IDENTIFY:
                await self._identify(connection, frame["d"]["shard"][0])
            elif frame["op"] == _RESUME:
                await self._resume(connection, int(frame["d"]["session_id"]), frame["d"]["seq"])
        return connection

    async def _identify(self, connection, shard):
        self.handshakes.append(("identify", shard))
        self.sockets[shard], self._sent[shard] = connection, []
        ready = {
            "user": _BOT,
            "guilds": [{"id": self._server(shard), "unavailable": True}],
            "session_id": str(shard),
            "shard": [shard, self.shards],
            "resume_gateway_url": self.url.replace("http", "ws") + "/gateway",
            "application": {"id": APPLICATION, "flags": 0},
        }
        await self._dispatch(shard, "READY", ready)
        await self._dispatch(shard, "GUILD_CREATE", {"id": self._server(shard), "name": "Store", "unavailable": False})

    async def _resume(self, connection, shard, seen):
        self.handshakes.append(("resume", shard))
        for frame in self._sent[shard][seen:]:
            await connection.send_json(frame)
        self.sockets[shard] = connection
        await self._dispatch(shard, "RESUMED", {})

    async def _api(self, request):
        body = await request.json() if request.content_type == "application/json" and request.can_read_body else None
        match request.method, request.match_info["path"].split("/"):
            case "POST", ["interactions", number, _, "callback"]:
                self.acknowledged[number].set_result(body["type"])
                if "components" in body.get("data", {}):
                    self.answers[number].set_result(body["data"])
                return _json({"interaction": {"id": number, "type": 2}})
            case "PATCH" | "POST", ["webhooks", _, number, *_]:
                if "components" in body:
                    self.answers[number].set_result(body)
                return _json({"id": "1", "channel_id": "7", "type": 0, "content": "", "author": _BOT})
            case "DELETE", ["webhooks", *_]:
                return web.Response(status=204)
            case _ if request.headers.get("Authorization") != f"Bot {TOKEN}":
                return _json({"message": "401: Unauthorized", "code": 0}, 401)
            case "GET", ["users", "@me"]:
                return _json(_BOT)
            case "GET", ["oauth2", "applications", "@me"]:
                flags = {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "owner": _BOT}
                return _json({"id": APPLICATION, "name": "judgecall", "description": "", "icon": None, **flags})
            case "PUT", ["applications", _, "commands"]:
                self.commands = [command["name"] for command in body]
                return _json([])
            case "GET", ["gateway", "bot"]:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                url = self.url.replace("http", "ws") + "/gateway"
                return _json({"url": url, "shards": self.shards, "session_start_limit": limit})
        return _json({"message": "404: Not Found", "code": 0}, 404)


class BotProcess:
    def __init__(self, process, health_url):
        self.process, self.health_url, self.output = process, health_url, ""

    async def until(self, words):
        """Read its output as far as a line with these words."""
        while words not in self.output:
            line = await asyncio.wait_for(self.process.stdout.readline(), PATIENCE)
            assert line, f"The bot ended without saying {words!r}:\n{self.output}"
            self.output += line.decode()

    async def get(self, path):
        """The status and text of a page of its health endpoint."""
        async with ClientSession() as session, session.get(self.health_url + path) as response:
            return response.status, await response.text()

    async def ended(self):
        self.output += (await asyncio.wait_for(self.process.communicate(), PATIENCE))[0].decode()
        return self.process.returncode


@asynccontextmanager
async def loopback_discord(shards=1):
    discord = Discord(shards)
    async with TestServer(discord.app) as server:
        discord.url = str(server.make_url("")).rstrip("/")
        yield discord


@asynccontextmanager
async def bot_process(discord, folder, **variables):
    """`judgecall bot` with its data in `folder`, offline unless `variables` say otherwise."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    inherited = {name: value for name, value in os.environ.items() if name in ("PATH", "SYSTEMROOT")}
    defaults = {
        "PYTHONPATH": str(Path(__file__).parents[3]),
        "DISCORD_TOKEN": TOKEN,
        "JUDGECALL_DATA": str(folder),
        "JUDGECALL_OFFLINE": "1",
        "JUDGECALL_HEALTH_PORT": str(port),
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", _LAUNCHER, discord.url),
        cwd=folder,
        env=inherited | defaults | variables,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield BotProcess(process, f"http://127.0.0.1:{port}")
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
