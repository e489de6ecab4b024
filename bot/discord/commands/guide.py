"""/help and /about."""

from discord import app_commands, ui

from bot.discord import layout, library_text
from bot.discord.client import Interaction, control
from bot.discord.commands.asking import EXAMPLE, ask
from bot.discord.commands.lookups import look_up
from bot.discord.markdown import escape, quote, small
from bot.discord.replies import reply, tell
from bot.discord.server_file import QUESTION_DAYS
from bot.library.policy import TITLES

EXAMPLES = (
    EXAMPLE,
    "My opponent casts Banefire with X=5 targeting my Disciplined Duelist. Does it die?",
    "Alice controls Invasion of Theros, protected by Bob. Can Alice attack it with Grizzly Bears?",
)
LOOKUPS = {
    "/card bolt": ("card", ["bolt"]),
    "/rule trample": ("rule", ["trample"]),
    "/ipg missed trigger": ("policy", ["ipg", "missed trigger"]),
}

FAN_CONTENT_NOTICE = (
    "judgecall is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. "
    "Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC."
)

_INTRODUCTION = """## Ask a judge
Use `/ruling`: say who has what, what happens, and what you want to know. I play it out and cite a rule for each \
step. What I can't read, I say, and I never guess."""

_COMMANDS = """**Look things up**
`/card` `/rulings` `/rule` `/mtr` `/ipg` `/search`
**Someone else's question**
Open the message's menu, then Apps, then Ask the judge.
**For judges and managers**
`/flagged` `/settings`
**Your data**
`/about` `/forget`"""


@app_commands.command(name="help")
async def help_command(interaction: Interaction) -> None:
    """How to ask, with examples to try"""
    examples = [
        ui.Section(quote(escape(example)), accessory=layout.button("Try it", "example", index, primary=True))
        for index, example in enumerate(EXAMPLES)
    ]
    lookups = layout.rows([layout.button(label, "example-lookup", index) for index, label in enumerate(LOOKUPS)])
    view = layout.message([layout.text([_INTRODUCTION]), *examples, layout.text([_COMMANDS]), *lookups])
    await reply(interaction, view, private=True)


@control("example")
async def _example(interaction: Interaction, index: int) -> None:
    await ask(interaction, EXAMPLES[index], private=True)


@control("example-lookup")
async def _example_lookup(interaction: Interaction, index: int) -> None:
    await look_up(interaction, *list(LOOKUPS.values())[index], private=True)


@app_commands.command()
async def about(interaction: Interaction) -> None:
    """How fresh my data is, where it comes from, and what I keep"""
    library = interaction.client.library
    dates = library.dates
    parts = {
        "Cards and rulings": dates.cards,
        "Comprehensive Rules": dates.rules,
        TITLES["mtr"]: dates.mtr,
        TITLES["ipg"]: dates.ipg,
    }
    listed = "\n".join(f"**{part}:** {date or 'not loaded'}" for part, date in parts.items())
    paragraphs = [
        "## judgecall\nRulings come from a rules engine, not a language model. At an event, the head judge decides.",
        library_text.STARTER_NOTE if library.is_starter else listed,
        "Cards, rulings, pictures and prices come from [Scryfall](https://scryfall.com), which does not endorse me.",
        f"I keep a question for {QUESTION_DAYS} days so that its buttons work, or longer if a judge reviews it. "
        "`/forget` deletes yours.",
        small(FAN_CONTENT_NOTICE),
    ]
    await tell(interaction, "\n\n".join(paragraphs))
