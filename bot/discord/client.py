"""The client: what every command can reach, and the one door through which each request comes."""

import asyncio
import logging
import math
import sys
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Protocol, TypeVar

import discord
from discord import app_commands

from bot.discord.failures import Refusal, report
from bot.discord.health import Metrics
from bot.discord.mana import Symbols
from bot.discord.markdown import inline
from bot.discord.rate_limit import RateLimit
from bot.discord.replies import tell
from bot.discord.server_file import ServerFile
from bot.discord.settings import BotSettings
from bot.library.errors import DownloadError
from bot.library.library import Library
from engine.model.card import Card
from engine.ruling.ruling import Ruling

log = logging.getLogger(__name__)

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])

_CONTROLS: dict[str, Callable[..., Awaitable[None]]] = {}


class Judge(Protocol):
    async def rule(self, text: str, /) -> Ruling: ...

    async def unread_lines(self, card: Card, /) -> list[str]: ...


class Bot(discord.AutoShardedClient):
    """It holds no member or message in memory, and by default nothing that it sends can ping."""

    def __init__(self, settings: BotSettings, file: ServerFile, judge: Judge) -> None:
        reading = settings.message_content
        super().__init__(
            intents=discord.Intents(guilds=True, messages=reading, message_content=reading),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shards,
        )
        self.settings = settings
        self.file = file
        self.judge = judge
        self.tree = _Tree(self)
        self.metrics = Metrics()
        self.symbols = Symbols()
        self.requests = RateLimit(settings.requests_per_minute, 60)
        self.calls_by_user = RateLimit(1, 5 * 60)
        self.calls_by_server = RateLimit(5, 10 * 60)
        self.stopping = False
        self._library = Library.open(settings)
        self._under_way: set[asyncio.Task[Any]] = set()

    @property
    def library(self) -> Library:
        """The library as the latest sync left it."""
        self._library = self._library.refreshed()
        return self._library

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_ready(self) -> None:
        log.info("Ready. Servers: %d, shards: %d", len(self.guilds), len(self.shards))
        await self._note_membership()

    async def on_guild_join(self, _: discord.Guild) -> None:
        await self._note_membership()

    async def on_guild_remove(self, _: discord.Guild) -> None:
        await self._note_membership()

    async def on_error(self, event: str, /, *_: Any, **__: Any) -> None:
        """discord.py's own handler would log the error's message, which may quote a user."""
        self.metrics.errors.inc()
        report(sys.exception() or RuntimeError(event))

    async def on_interaction(self, interaction: "Interaction") -> None:
        """Hand a click, a choice or a submitted form to the handler that its id names."""
        custom_id = dict(interaction.data or {}).get("custom_id")
        if not isinstance(custom_id, str) or not await self.admit(interaction):
            return
        name, *arguments = custom_id.split(":")
        try:
            if name not in _CONTROLS:
                raise Refusal("That button is from another version of me. Please ask again.")
            await _CONTROLS[name](interaction, *map(int, arguments))
        except Exception as error:
            await self.apologise(interaction, error)

    async def admit(self, interaction: "Interaction") -> bool:
        """Whether to serve a request. One that is served is finished before the bot stops."""
        if self.stopping:
            await tell(interaction, "I'm restarting. Please try again in a moment.")
            return False
        if wait := self.requests.wait(interaction.user.id):
            await tell(interaction, f"You're going a little fast. Try again {in_a_while(wait)}.")
            return False
        self.requests.spend(interaction.user.id)
        if task := asyncio.current_task():
            self._under_way.add(task)
            task.add_done_callback(self._under_way.discard)
        return True

    async def apologise(self, interaction: "Interaction", error: BaseException) -> None:
        """The one error handler. Only the user who asked sees what it says."""
        if isinstance(error, Refusal):
            words = str(error)
        elif isinstance(error, DownloadError):
            words = inline(str(error), 500)
        else:
            self.metrics.errors.inc()
            words = report(error)
        with suppress(discord.HTTPException):
            await tell(interaction, words)

    async def finish(self, seconds: float) -> None:
        """Turn new requests away, give those under way time to be answered, and disconnect."""
        self.stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds)
        await self.close()

    def trouble(self) -> str | None:
        """Why the bot can't answer now, if it can't."""
        if self.stopping:
            return "stopping"
        if not self.is_ready():
            return "starting"
        return next((f"shard {number} is offline" for number, shard in self.shards.items() if shard.is_closed()), None)

    def server_of(self, interaction: "Interaction") -> int | None:
        """The server whose settings and reviews apply: none where only the user has installed the app."""
        return interaction.guild_id if self.get_guild(interaction.guild_id or 0) else None

    async def is_private(self, interaction: "Interaction", asked: bool | None) -> bool:
        return (await self.file.settings(self.server_of(interaction))).private if asked is None else asked

    async def is_judge(self, interaction: "Interaction") -> bool:
        role = (await self.file.settings(self.server_of(interaction))).judge_role
        return bool(role and isinstance(interaction.user, discord.Member) and interaction.user.get_role(role))

    async def _note_membership(self) -> None:
        # Until every shard is ready, a server that is missing from the list may only be late.
        if self.is_ready():
            await self.file.note_membership({guild.id for guild in self.guilds})


Interaction = discord.Interaction[Bot]


class _Tree(app_commands.CommandTree[Bot]):
    def __init__(self, bot: Bot) -> None:
        super().__init__(
            bot,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
        )

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return interaction.type is discord.InteractionType.autocomplete or await self.client.admit(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await self.client.apologise(interaction, getattr(error, "original", error))


def control(name: str) -> Callable[[Handler], Handler]:
    """Register the handler of the controls that `layout` builds under this name. It gets their arguments."""

    def register(handler: Handler) -> Handler:
        _CONTROLS[name] = handler
        return handler

    return register


def submitted(interaction: Interaction) -> dict[str, str]:
    """What was typed or chosen in a form, by each field's id."""
    return {
        field["custom_id"]: "".join(field.get("values") or [field.get("value") or ""]).strip()
        for field in _fields(interaction.data or {})
    }


def chosen(interaction: Interaction) -> int:
    """The index of the option that was picked in a menu."""
    data: Mapping[str, Any] = interaction.data or {}
    return int(data["values"][0])


def in_a_while(seconds: float) -> str:
    count, unit = (math.ceil(seconds), "second") if seconds <= 90 else (math.ceil(seconds / 60), "minute")
    return f"in {count} {unit}{'s' * (count != 1)}"


def _fields(parent: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    for child in parent.get("components") or filter(None, [parent.get("component")]):
        yield from [child] if "custom_id" in child else _fields(child)
