"""Bringing in a server's judges: calling one, flagging a ruling, and reviewing it."""

import io
import json

import discord
from discord import app_commands, ui

from bot.discord import layout
from bot.discord.client import Interaction, control, in_a_while, submitted
from bot.discord.commands.asking import find_case
from bot.discord.failures import Refusal
from bot.discord.markdown import inline, quote, small
from bot.discord.pages import Document, Pages
from bot.discord.replies import before_replace, replace, reply, tell
from bot.discord.ruling_message import is_open_to_judges, ruling_message
from bot.discord.server_file import Case, Flag, Review

LONGEST_NOTE = 600

_NO_ROLE = "This server has no judge role yet. Someone who manages it can choose one with `/settings`."
_VERDICTS = {
    "confirm": ("Confirm", "The ruling is right"),
    "correct": ("Correct", "The ruling is wrong or missing: give the right one in the note"),
    "withdraw": ("Withdraw the review", "Show the ruling with no judge's mark"),
}


@control("call")
async def _call_a_judge(interaction: Interaction, case_id: int) -> None:
    """The only message that ever pings, and only the judge role."""
    bot, user = interaction.client, interaction.user
    case = await _public_case(interaction, case_id)
    role = await _judge_role(interaction)
    if wait := max(bot.calls_by_user.wait((case.server, user.id)), bot.calls_by_server.wait(case.server)):
        raise Refusal(f"The judges were called a moment ago. You can call them again {in_a_while(wait)}.")
    bot.calls_by_user.spend((case.server, user.id))
    bot.calls_by_server.spend(case.server)
    await interaction.response.send_message(
        f"{role.mention} {user.mention} is calling a judge:\n{quote(inline(case.question, 600))}",
        allowed_mentions=discord.AllowedMentions(everyone=False, users=False, roles=[role], replied_user=False),
    )


@control("flag")
async def _flag(interaction: Interaction, case_id: int) -> None:
    await _public_case(interaction, case_id)
    field = layout.text_field("What looks wrong?", LONGEST_NOTE, required=False)
    await interaction.response.send_modal(layout.form("Flag this ruling for the judges", [field], "flagged", case_id))


@control("flagged")
async def _flagged(interaction: Interaction, case_id: int) -> None:
    file, case = interaction.client.file, await _public_case(interaction, case_id)
    link = interaction.message.jump_url if interaction.message else ""
    await file.save_flag(Flag(case, submitted(interaction).get("text", ""), link, file.now()), interaction.user.id)
    await tell(interaction, "Flagged. This server's judges will find it under `/flagged`.")


@control("review")
async def _review(interaction: Interaction, case_id: int) -> None:
    await _require_judge(interaction)
    earlier = await interaction.client.file.review(await _public_case(interaction, case_id))
    options = [
        discord.SelectOption(label=label, value=verdict, description=meaning)
        for verdict, (label, meaning) in _VERDICTS.items()
        if earlier or verdict != "withdraw"
    ]
    fields: list[layout.Item] = [
        ui.Label(text="Your verdict", component=ui.Select(custom_id="verdict", options=options)),
        layout.text_field("Note", LONGEST_NOTE, default=earlier.note if earlier else "", required=False),
    ]
    await interaction.response.send_modal(layout.form("Review this ruling", fields, "reviewed", case_id))


@control("reviewed")
async def _reviewed(interaction: Interaction, case_id: int) -> None:
    """The message changes only once the review is on disk."""
    await _require_judge(interaction)
    file, case = interaction.client.file, await _public_case(interaction, case_id)
    form = submitted(interaction)
    verdict, note = form["verdict"], form.get("text", "")
    if verdict == "correct" and not note:
        raise Refusal("A correction needs a note that gives the right ruling. Nothing was changed.")
    review = None if verdict == "withdraw" else Review(verdict == "confirm", note, interaction.user.id, file.now())
    await before_replace(interaction, file.save_review(case, review))
    await replace(interaction, ruling_message(case, review))


@app_commands.command()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.describe(export="Get them as a JSON Lines file, which `judgecall ask --batch` reads")
async def flagged(interaction: Interaction, export: bool = False) -> None:
    """For judges: the rulings that members have flagged and nobody has reviewed since"""
    if not export:
        await reply(interaction, await _flag_list(interaction, 0), private=True)
        return
    flags = await _flags(interaction)
    file = discord.File(io.BytesIO(_as_json_lines(flags).encode()), "flagged.jsonl")
    await reply(interaction, layout.message([ui.File(file)]), private=True, files=[file])


@control("flags")
async def _turn_flags(interaction: Interaction, page: int) -> None:
    await replace(interaction, await _flag_list(interaction, page))


async def _flag_list(interaction: Interaction, page: int) -> ui.LayoutView:
    blocks = [
        "\n".join(
            [
                f"**{inline(flag.case.question, 300)}**",
                inline(flag.case.ruling.verdict, 200),
                *([quote(inline(flag.note, LONGEST_NOTE))] if flag.note else []),
                small(f"[Open the ruling]({flag.link}) · flagged <t:{flag.at}:R>"),
            ]
        )
        for flag in await _flags(interaction)
    ]
    document = Document("Flagged rulings", blocks, "Reviewing a ruling takes it off this list.")
    return Pages(document, interaction.client.symbols).view(page, "flags")


def _as_json_lines(flags: list[Flag]) -> str:
    """One line for each question, with every note on it."""
    rows = {
        flag.case.id: {"id": str(flag.case.id), "question": flag.case.question, "verdict": flag.case.ruling.verdict}
        for flag in flags
    }
    notes: dict[int, list[str]] = {case_id: [] for case_id in rows}
    for flag in flags:
        notes[flag.case.id] += filter(None, [flag.note])
    return "".join(json.dumps({**row, "notes": notes[case_id]}) + "\n" for case_id, row in rows.items())


async def _flags(interaction: Interaction) -> list[Flag]:
    await _require_judge(interaction)
    if flags := await interaction.client.file.flags(interaction.guild_id):
        return flags
    raise Refusal("No ruling is flagged in this server.")


async def _public_case(interaction: Interaction, case_id: int) -> Case:
    case = await find_case(interaction, case_id)
    if not is_open_to_judges(case):
        raise Refusal("Only a ruling that was posted in a server can go to its judges.")
    return case


async def _judge_role(interaction: Interaction) -> discord.Role:
    role_id = (await interaction.client.file.settings(interaction.guild_id)).judge_role
    if role_id and interaction.guild and (role := interaction.guild.get_role(role_id)):
        return role
    raise Refusal(_NO_ROLE)


async def _require_judge(interaction: Interaction) -> None:
    role = await _judge_role(interaction)
    if not await interaction.client.is_judge(interaction):
        raise Refusal(f"That is for members with the {role.mention} role. If a ruling looks wrong, use **Flag**.")
