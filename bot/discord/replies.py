"""Answering an interaction, whether or not it has been deferred."""

import asyncio
from collections.abc import Awaitable, Sequence
from typing import Any, TypeVar

import discord
from discord import ui

from bot.discord import layout

# Discord allows 3 seconds, and the network takes its share of them.
PATIENCE = 1.0

T = TypeVar("T")
AnyInteraction = discord.Interaction[Any]


async def reply(
    interaction: AnyInteraction, view: ui.LayoutView, *, private: bool, files: Sequence[discord.File] = ()
) -> None:
    """Answer with a new message. After a deferral, it is as private as the deferral was."""
    if interaction.response.is_done():
        await interaction.edit_original_response(view=view, attachments=files)
    else:
        await interaction.response.send_message(view=view, ephemeral=private, files=files)


async def replace(interaction: AnyInteraction, view: ui.LayoutView) -> None:
    """Answer by changing the message whose control was used."""
    if interaction.response.is_done():
        await interaction.edit_original_response(view=view)
    else:
        await interaction.response.edit_message(view=view)


async def tell(interaction: AnyInteraction, markdown: str) -> None:
    """Say something to the user alone, even after a deferral that the channel can see."""
    view = layout.notice(markdown)
    if not interaction.response.is_done():
        await interaction.response.send_message(view=view, ephemeral=True)
        return
    thinking = interaction.response.type is discord.InteractionResponseType.deferred_channel_message
    if thinking:
        # Until the placeholder is filled, a followup would take its place, and be as public as it is.
        await interaction.edit_original_response(content="…")
    await interaction.followup.send(view=view, ephemeral=True)
    if thinking:
        await interaction.delete_original_response()


async def before_reply(interaction: AnyInteraction, work: Awaitable[T], *, private: bool) -> T:
    """Await the work for a `reply`, deferring only if it is slow: a quick answer takes one request, not two."""
    return await _deferring(interaction, work, ephemeral=private, thinking=True)


async def before_replace(interaction: AnyInteraction, work: Awaitable[T]) -> T:
    """Await the work for a `replace`."""
    return await _deferring(interaction, work, ephemeral=False, thinking=False)


async def _deferring(interaction: AnyInteraction, work: Awaitable[T], *, ephemeral: bool, thinking: bool) -> T:
    task = asyncio.ensure_future(work)
    try:
        await asyncio.wait([task], timeout=PATIENCE)
        if not task.done() and not interaction.response.is_done():
            await interaction.response.defer(ephemeral=ephemeral, thinking=thinking)
        return await task
    finally:
        task.cancel()
