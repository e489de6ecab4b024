"""`judgecall bot`: starting, serving, and stopping with nothing left half done."""

import asyncio
import logging
import signal
import sys
from contextlib import AsyncExitStack, closing, suppress
from functools import partial

import aiohttp
import discord
from discord import app_commands
from pydantic import ValidationError

from bot.discord import client, health
from bot.discord.client import Bot
from bot.discord.commands import asking, details, guide, inline, lookups, preferences, reviews
from bot.discord.failures import without_words
from bot.discord.migrations import UnusableFile
from bot.discord.server_file import ServerFile
from bot.discord.settings import BotSettings
from bot.discord.upkeep import Upkeep, data_age, discard_damaged_store
from bot.discord.workers import Workers
from bot.judge import resident_judge
from bot.settings import Settings

FIRST_SYNC_SECONDS = 120
STOPPING_SECONDS = 30

# The exit status for what no restart will mend (EX_CONFIG), and for what one may.
MISCONFIGURED, FAILED = 78, 1

_PORTAL = "the Bot page of your application at https://discord.com/developers/applications"
_PERMISSIONS = discord.Permissions(view_channel=True, send_messages=True, send_messages_in_threads=True)

log = logging.getLogger(__name__)


class CannotStart(Exception):
    def __init__(self, reason: str, status: int = MISCONFIGURED) -> None:
        super().__init__(reason)
        self.status = status


def run(settings: Settings) -> int:
    """Serve until SIGTERM or Ctrl-C, and return the exit status. What keeps it from starting is told in one line."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("bot").setLevel(logging.INFO)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        asyncio.run(_serve(_bot_settings(settings)))
    except CannotStart as error:
        print(f"judgecall: {error}", file=sys.stderr)
        return error.status
    return 0


def build(settings: BotSettings, file: ServerFile, judge: client.Judge) -> Bot:
    """A bot with all of its commands."""
    bot = Bot(settings, file, judge)
    for area in (asking, details, guide, lookups, preferences, reviews):
        for command in vars(area).values():
            if isinstance(command, app_commands.Command | app_commands.ContextMenu):
                bot.tree.add_command(command)
    bot.on_message = partial(inline.on_message, bot)  # type: ignore[attr-defined]
    return bot


def _bot_settings(settings: Settings) -> BotSettings:
    try:
        return BotSettings(**settings.model_dump())
    except ValidationError as error:
        problem = error.errors()[0]
        raise CannotStart(f"JUDGECALL_{str(problem['loc'][0]).upper()} is not valid: {problem['msg']}.") from error


async def _serve(settings: BotSettings) -> None:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise CannotStart(f"DISCORD_TOKEN is not set. Get a token from {_PORTAL}.")
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with AsyncExitStack() as resources:
        bot = await _open(settings, resources)
        serving, stopping = asyncio.create_task(_connect(bot, token)), asyncio.create_task(stop.wait())
        await asyncio.wait([serving, stopping], return_when=asyncio.FIRST_COMPLETED)
        if stop.is_set():
            log.info("Stopping once the requests under way are answered")
        await bot.finish(STOPPING_SECONDS)
        stopping.cancel()
        serving.cancel()
        with suppress(asyncio.CancelledError):
            await serving


async def _open(settings: BotSettings, resources: AsyncExitStack) -> Bot:
    try:
        file = resources.enter_context(closing(ServerFile(settings.server_file)))
        discard_damaged_store(settings)
    except (UnusableFile, OSError) as error:
        raise CannotStart(str(error)) from error
    make_judge = partial(resident_judge, settings)
    workers = Workers(make_judge, settings.workers, settings.worker_seconds, settings.worker_megabytes)
    resources.callback(workers.close)
    bot = await resources.enter_async_context(build(settings, file, workers))
    bot.metrics.watch("data_age_seconds", "Since the card store was built", lambda: data_age(bot.library))
    bot.metrics.watch("questions_waiting", "Questions with a worker or in the queue", lambda: workers.waiting)
    bot.metrics.watch("workers_replaced", "Workers that failed since the start", lambda: workers.replaced)
    bot.metrics.watch("servers", "Servers that the bot is in", lambda: len(bot.guilds))
    host, port = settings.health_host, settings.health_port
    try:
        await resources.enter_async_context(health.serve(host, port, bot.metrics, bot.trouble))
    except OSError as error:
        advice = "Set JUDGECALL_HEALTH_PORT to another port, or to 0 for none."
        raise CannotStart(f"The health endpoint can't listen on {host}:{port}. {advice}", FAILED) from error
    return bot


async def _connect(bot: Bot, token: str) -> None:
    """The token is checked first, so that a bad one is not told only after a long download."""
    await _log_in(bot, token)
    invitation = discord.utils.oauth_url(bot.application_id or 0, permissions=_PERMISSIONS)
    print(f"Invite the bot to a server: {invitation}", flush=True)
    upkeep = Upkeep(bot)
    chores = [asyncio.create_task(upkeep.run()), asyncio.create_task(_install_symbols(bot))]
    try:
        if bot.library.is_starter:
            with suppress(TimeoutError):
                await asyncio.wait_for(upkeep.has_tried.wait(), FIRST_SYNC_SECONDS)
        await bot.connect()
    except discord.PrivilegedIntentsRequired as error:
        raise CannotStart(f"JUDGECALL_MESSAGE_CONTENT needs the Message Content intent: see {_PORTAL}.") from error
    except (discord.DiscordException, aiohttp.ClientError, OSError) as error:
        raise CannotStart(f"Discord's gateway turned the bot away ({error}).", FAILED) from error
    finally:
        for chore in chores:
            chore.cancel()
        await asyncio.wait(chores)


async def _log_in(bot: Bot, token: str) -> None:
    rejected = CannotStart(f"Discord does not accept DISCORD_TOKEN. Reset the token on {_PORTAL}.")
    if not (token.isascii() and token.isprintable()):
        raise rejected
    try:
        await bot.login(token)
    except discord.LoginFailure as error:
        raise rejected from error
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise CannotStart(f"Discord could not be reached ({' '.join(str(error).split())[:200]}).", FAILED) from error


async def _install_symbols(bot: Bot) -> None:
    try:
        await bot.symbols.install(bot)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("Some mana symbols will be shown as text: %s", without_words(error).splitlines()[0])
