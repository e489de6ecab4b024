"""Asking for a ruling, and asking again with a change."""

import asyncio
import sqlite3

import discord
from discord import app_commands, ui

from bot.discord import layout, rewording
from bot.discord.client import Interaction, chosen, control, submitted
from bot.discord.failures import Refusal, report
from bot.discord.fingerprint import fingerprint
from bot.discord.replies import before_replace, before_reply, replace, reply
from bot.discord.ruling_message import ruling_message
from bot.discord.server_file import QUESTION_DAYS, Case
from bot.judge import LONGEST_QUESTION

EXAMPLE = "I have a 2/2 with a shield counter. My opponent casts Lightning Bolt on it. Does it die?"


@app_commands.command(name="ruling")
@app_commands.describe(
    situation="The cards, what happens, and your question. Leave it out for a form with several lines",
    private="Show the ruling only to you",
)
async def ruling_command(
    interaction: Interaction,
    situation: app_commands.Range[str, 1, LONGEST_QUESTION] | None = None,
    private: bool | None = None,
) -> None:
    """Describe a situation and get a ruling, step by step, with its rules"""
    private = await interaction.client.is_private(interaction, private)
    if situation and situation.strip():
        await ask(interaction, situation, private=private)
    else:
        field = layout.text_field("The situation and your question", LONGEST_QUESTION, hint=EXAMPLE)
        await interaction.response.send_modal(layout.form("Ask for a ruling", [field], "asked", int(private)))


@app_commands.context_menu(name="Ask the judge")
async def ask_the_judge(interaction: Interaction, message: discord.Message) -> None:
    if not message.content.strip():
        raise Refusal("That message has no text for me to read.")
    await ask(interaction, message.content, private=await interaction.client.is_private(interaction, None))


@control("asked")
async def _asked(interaction: Interaction, private: int) -> None:
    await ask(interaction, submitted(interaction)["text"], private=bool(private))


@control("edit")
async def _edit(interaction: Interaction, case_id: int) -> None:
    case = await find_case(interaction, case_id)
    # With no ruling the reading may be partial, and what it leaves out is just what needs the edit.
    understood = case.ruling.is_given and 0 < len(case.ruling.reading) <= LONGEST_QUESTION
    text = case.ruling.reading if understood else case.question
    field = layout.text_field("The situation and your question", LONGEST_QUESTION, default=text)
    await interaction.response.send_modal(layout.form("Edit and rerun", [field], "edited", case_id))


@control("edited")
async def _edited(interaction: Interaction, case_id: int) -> None:
    await _rerun(interaction, await find_case(interaction, case_id), submitted(interaction)["text"])


@control("what-if")
async def _what_if(interaction: Interaction, case_id: int) -> None:
    await find_case(interaction, case_id)
    field = layout.text_field("Add a sentence to the situation", 500, hint="In response, I cast Giant Growth on it.")
    await interaction.response.send_modal(layout.form("What if…", [field], "supposed", case_id))


@control("supposed")
async def _supposed(interaction: Interaction, case_id: int) -> None:
    """A "what if" is a new question, so the ruling that it grew from stays."""
    case = await find_case(interaction, case_id)
    sentence = submitted(interaction)["text"]
    if not sentence:
        raise Refusal("Write a sentence to add to the situation.")
    await ask(interaction, rewording.with_sentence(case.question, case.ruling, sentence), private=case.private)


@control("meant")
async def _meant(interaction: Interaction, case_id: int, index: int) -> None:
    case = await find_case(interaction, case_id)
    name = case.ruling.ambiguities[index]
    await _rerun(interaction, case, rewording.with_name(case.question, name, chosen(interaction)))


async def ask(interaction: Interaction, question: str, *, private: bool) -> None:
    work = _ruled(interaction, question, interaction.user.id, private)
    await reply(interaction, await before_reply(interaction, work, private=private), private=private)


async def find_case(interaction: Interaction, case_id: int) -> Case:
    """The case behind a control, if it belongs where the control was used."""
    case = await interaction.client.file.case(case_id)
    if (
        not case
        or case.server not in (None, interaction.guild_id)
        or case.private
        and case.asker != interaction.user.id
    ):
        raise Refusal(
            f"I no longer have that question: I keep them for {QUESTION_DAYS} days, or until `/forget`. "
            "Please ask it again with `/ruling`."
        )
    return case


async def _rerun(interaction: Interaction, case: Case, question: str) -> None:
    """Change the posted ruling for its asker or a judge. Anyone else gets a private one of their own."""
    if interaction.user.id == case.asker or await interaction.client.is_judge(interaction):
        work = _ruled(interaction, question, case.asker, case.private)
        await replace(interaction, await before_replace(interaction, work))
    else:
        await ask(interaction, question, private=True)


async def _ruled(interaction: Interaction, question: str, asker: int, private: bool) -> ui.LayoutView:
    bot, question = interaction.client, question.strip()
    if not question:
        raise Refusal("Describe the situation, and end with your question.")
    if len(question) > LONGEST_QUESTION:
        raise Refusal(f"That is {len(question):,} characters, and I read up to {LONGEST_QUESTION:,}.")
    with bot.metrics.seconds.time():
        ruling = await bot.judge.rule(question)
    bot.metrics.rulings.labels(ruling.status).inc()
    cards = filter(None, map(bot.library.card, ruling.cards))
    mark = await asyncio.to_thread(fingerprint, question, ruling, cards)
    case = Case(interaction.id, bot.server_of(interaction), asker, private, question, mark, ruling)
    review = await bot.file.review(case)
    try:
        await bot.file.save_case(case)
    except sqlite3.Error as error:
        # A full disk is no reason to withhold the ruling.
        bot.metrics.errors.inc()
        report(error)
        return ruling_message(case, review, saved=False)
    return ruling_message(case, review)
