"""A server's settings, and a user's right to be forgotten."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.discord.client import Interaction
from bot.discord.failures import Refusal
from bot.discord.markdown import small
from bot.discord.replies import before_reply, tell


@app_commands.command()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.default_permissions(manage_guild=True)
@app_commands.describe(
    judge_role="Who can review rulings, and is pinged by Call a judge. Choose @everyone for no role",
    private="Show rulings and look-ups only to whoever asked, unless they say otherwise",
    inline="Look up [[card names]] in ordinary messages",
)
async def settings(
    interaction: Interaction,
    judge_role: discord.Role | None = None,
    private: bool | None = None,
    inline: bool | None = None,
) -> None:
    """Show or change how I work in this server"""
    bot = interaction.client
    server = bot.server_of(interaction)
    # Discord's own check is only a default, which a server can override.
    if server is None or not interaction.permissions.manage_guild:
        raise Refusal("Changing my settings takes the Manage Server permission, in a server that I have joined.")
    was = await bot.file.settings(server)
    now = replace(
        was,
        private=was.private if private is None else private,
        inline=was.inline if inline is None else inline,
    )
    if judge_role:
        now = replace(now, judge_role=None if judge_role.is_default() else judge_role.id)
    if now != was:
        await bot.file.save_settings(server, now)
    role = interaction.guild.get_role(now.judge_role) if interaction.guild and now.judge_role else None
    lines = ["### Settings", f"**Judge role:** {role.mention if role else 'none'}"]
    if role and not role.mentionable and not interaction.app_permissions.mention_everyone:
        lines.append(small("Call a judge can't ping this role until you allow anyone to mention it."))
    lines += [f"**Private by default:** {_on(now.private)}", f"**Inline look-ups:** {_on(now.inline)}"]
    if not bot.settings.message_content:
        lines.append(small("Inline look-ups won't work until whoever runs this bot lets it read messages."))
    await tell(interaction, "\n".join(lines))


@app_commands.command()
async def forget(interaction: Interaction) -> None:
    """Delete every question, look-up and flag of yours that I have kept"""
    count = await before_reply(interaction, interaction.client.file.forget(interaction.user.id), private=True)
    await tell(
        interaction,
        f"I deleted {count} question{'s' * (count != 1)} of yours, with your look-ups and flags.\n"
        + small("Messages that I posted stay in Discord, but their buttons no longer work."),
    )


def _on(setting: bool) -> str:
    return "on" if setting else "off"
