"""[[Card names]] in ordinary messages. Discord sends us messages only if the operator has asked for them."""

import asyncio
from contextlib import suppress

import discord
from discord import ui

from bot.discord import layout, library_text
from bot.discord.client import Bot
from bot.discord.markdown import inline, paginate, small
from bot.library.records import CardDetails
from bot.library.unknown_names import bracketed

MOST_CARDS = 3
# The cards share one message's 4,000 characters.
CARD_SIZE = 1250


async def on_message(bot: Bot, message: discord.Message) -> None:
    """There is no private way to answer a message, so one that is over the rate limit gets no answer."""
    names = [name for name in dict.fromkeys(bracketed(message.content)) if name]
    if not names or message.author.bot or bot.requests.wait(message.author.id):
        return
    if message.guild and not (await bot.file.settings(message.guild.id)).inline:
        return
    bot.requests.spend(message.author.id)
    items = []
    for name in names[:MOST_CARDS]:
        found = await asyncio.to_thread(bot.library.find, name)
        items.append(_card(bot, found[0]) if found else layout.text([f"I know no card called “{inline(name, 80)}”."]))
    if len(names) > MOST_CARDS:
        items.append(layout.text([small(f"I show {MOST_CARDS} cards for each message.")]))
    with suppress(discord.Forbidden):
        await message.channel.send(view=layout.message(items))


def _card(bot: Bot, details: CardDetails) -> layout.Item:
    lines = bot.symbols.show("\n".join(library_text.card(details))).splitlines()
    first, *more = paginate(lines, CARD_SIZE)
    text = layout.text(["\n".join([*first, *[small("`/card` has the rest.")] * bool(more)])])
    return ui.Section(text, accessory=ui.Thumbnail(details.images[0])) if details.images else text
