"""The real bot in a simulated server, with a judge that hands back prepared rulings."""

import asyncio
import re
from contextlib import asynccontextmanager

import discord
import simcord

from bot.discord.app import build
from bot.discord.server_file import ServerFile, ServerSettings
from bot.discord.settings import BotSettings
from bot.discord.workers import unread_lines
from tests.bot.discord.samples import QUESTION, RULED


class PreparedJudge:
    """Gives `ruling`, raises it if it is an error, or awaits it if it is a function; and notes what it was asked."""

    def __init__(self):
        self.ruling = RULED
        self.asked = []

    async def rule(self, text):
        self.asked.append(text)
        if isinstance(self.ruling, Exception):
            raise self.ruling
        return await self.ruling(text) if callable(self.ruling) else self.ruling

    async def unread_lines(self, card):
        return unread_lines(card, None)


class Server:
    """A server with two members, a judge and a manager."""

    def __init__(self, env, name):
        self.guild = guild = env.create_guild(name)
        self.channel = guild.create_text_channel("rules")
        self.role = guild.create_role("Judges", mentionable=True)
        managers = guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.ann, self.bo = (guild.add_member(env.create_user(name)) for name in ("ann", "bo"))
        self.judy = guild.add_member(env.create_user("judy"), roles=[self.role])
        self.max = guild.add_member(env.create_user("max"), roles=[managers])

    async def run(self, command, by=None, **options):
        return (await (by or self.ann).slash(self.channel, command, **options)).response

    async def ask(self, question=QUESTION, **options):
        return await self.run("ruling", situation=question, **options)

    async def review(self, message, verdict, note=""):
        return await fill(self.judy, message, "Review", verdict=[verdict], text=note)


class Desk(Server):
    def __init__(self, env, judge, reopen):
        super().__init__(env, "Game store")
        self.env, self.judge, self._reopen = env, judge, reopen

    @property
    def bot(self):
        return self.env.bot

    async def appoint_judges(self, server):
        await self.env.settle()
        await self.bot.file.save_settings(server.guild.id, ServerSettings(judge_role=server.role.id))
        return server

    async def another_server(self):
        return await self.appoint_judges(Server(self.env, "Elsewhere"))

    async def deferral(self):
        """Wait for the bot's first response to Discord."""
        while not any("callback" in request.path for request in self.env.http_requests):
            await asyncio.sleep(0.01)

    async def restart(self):
        self.bot.file.close()
        await self.env.restart_bot(self._reopen())


@asynccontextmanager
async def open_desk(settings, folder, **changes):
    settings = BotSettings(**settings.model_dump() | {"shards": 1, "requests_per_minute": 1000} | changes)
    judge = PreparedJudge()

    def reopen():
        return build(settings, ServerFile(folder / "servers.sqlite"), judge)

    # Not simcord.run, which must end in the task that began it, and counts each refusal as an error.
    env = simcord.Env(reopen(), settle_timeout=30)
    await env.start()
    try:
        desk = Desk(env, judge, reopen)
        yield await desk.appoint_judges(desk)
    finally:
        await env.shutdown()
        env.bot.file.close()


async def fill(member, message, label, **values):
    """Press a button, and submit the form that it opens."""
    return await member.submit_modal(await member.click(message, label=label), values)


def parts(parent):
    """Every component of a message, a form, or a list of components."""
    if isinstance(parent, dict):
        children = parent.get("components") or [parent[key] for key in ("component",) if key in parent]
        children = [*children, *filter(None, [parent.get("accessory")])]
    elif isinstance(parent, discord.Message):
        children = [component.to_dict() for component in parent.components]
    else:
        children = parent if isinstance(parent, list) else parent.components
    for child in children:
        yield child
        yield from parts(child)


def text(message):
    return "\n".join(part["content"] for part in parts(message) if "content" in part)


def buttons(message):
    return [part["label"] for part in parts(message) if part["type"] == 2 and not part.get("disabled")]


def check_limits(message):
    """Discord's limits, which simcord checks only in part."""
    found = list(parts(message))
    ids = [part["custom_id"] for part in found if "custom_id" in part]
    assert len(found) <= 40
    assert 0 < len(text(message)) <= 4000
    assert len(set(ids)) == len(ids)
    assert all(len(custom_id) <= 100 for custom_id in ids)
    assert all(part["content"].strip() for part in found if "content" in part)
    assert all(len(part["label"]) <= 80 for part in found if part["type"] == 2)


def live_markup(markdown):
    """What Discord would still act on of the markup in samples.HOSTILE."""
    unescaped = re.sub(r"\\.", "_", markdown)
    return re.findall(
        r"@everyone|<@|\*\*b\*\*|\[click\]|https://example|\|\||`code`|<t:1:|^(?:> )?# big", unescaped, re.M
    )
