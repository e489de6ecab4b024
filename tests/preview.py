"""Screenshots of the bot's replies, from real rulings, as simcord draws them.

`python -m tests.preview` writes docs/preview.png, from the starter set so that it holds none of Wizards' text.
`--all FOLDER` writes each kind of reply, from the synced store, at a phone's width and a desktop's.
It needs the `test` and `preview` extras, and `chromium` on the PATH.
"""

import argparse
import asyncio
import shutil
import tempfile
from functools import partialmethod
from pathlib import Path

from playwright.async_api import BrowserType

from bot.discord.commands.guide import EXAMPLES
from bot.judge import Judge
from bot.settings import Settings
from tests.bot.discord.desk import buttons, fill, open_desk

WIDTHS = {"phone": 390, "desktop": 760}
HEIGHT = 2000

RULED = EXAMPLES[1]
OTHER_QUESTIONS = {
    "depends": "I have a 2/2 and a 3/3. I cast Village Rites. Does the 2/2 die?",
    "ambiguous": "I control Teysa and a 1/1. My opponent bolts the 1/1. Does she trigger?",
    "no-ruling": "My Grizzly Bears is wearing a hat when they Bolt it. Does it die?",
}
LOOKUPS = {
    "card": {"name": "invasion of theros"},
    "rulings": {"name": "disciplined duelist"},
    "rule": {"query": "702.19"},
    "ipg": {"query": "missed trigger"},
    "help": {},
    "about": {},
}


async def replies(desk):
    """Each kind of reply, with its name. The judge does the asking, so that every button is theirs to see."""
    judy = desk.judy
    ruling = await desk.ask(RULED, by=judy)
    yield "ruling", ruling
    for label in ("All steps", "Rules text", "Cards", "Board", "Edit and rerun", "Review"):
        yield label.lower().replace(" ", "-"), await judy.click(ruling, label=label)
    await fill(judy, ruling, "Flag", text="I thought that the shield stops any damage.")
    yield "flagged", await desk.run("flagged", by=judy)
    await desk.review(ruling, "confirm", "Right: the shield is removed, but it prevents nothing.")
    yield "confirmed", ruling
    for name, question in OTHER_QUESTIONS.items():
        yield name, (message := await desk.ask(question, by=judy))
        if name == "depends":
            yield "branch", await judy.click(message, label=buttons(message)[0])
    yield "reference", await judy.click(message, label="Reference")
    yield "call-a-judge", await judy.click(message, label="Call a judge")
    for command, options in LOOKUPS.items():
        yield command, await desk.run(command, by=judy, **options)
    yield "refusal", await desk.run("card", by=judy, name="Xyzzy Plugh")
    await judy.send(desk.channel, "Does [[bolt]] kill [[Tarmogoyf]]?")
    yield "inline", desk.channel.last_message
    yield "settings", await desk.run("settings", by=desk.max)


async def capture(folder):
    with tempfile.TemporaryDirectory() as scratch:
        settings = Settings(offline=True) if folder else Settings(offline=True, data=scratch)
        judge = Judge(settings)
        async with open_desk(settings, Path(scratch), message_content=True) as desk:
            await desk.bot.user.edit(username="judgecall")
            desk.judge.ruling = lambda question: asyncio.to_thread(judge.rule, question)
            async with desk.env.preview(desk.channel, viewers=[desk.judy, desk.max]) as preview:

                async def shoot(reply, path, width, viewer=desk.judy):
                    await preview.refresh()
                    await preview.screenshot(
                        path, target=reply, viewer=viewer, viewport=(width, HEIGHT), allow_incomplete=True
                    )
                    print(path)

                if not folder:
                    await shoot(await desk.ask(RULED), "docs/preview.png", WIDTHS["desktop"])
                    return
                folder.mkdir(parents=True, exist_ok=True)
                async for name, reply in replies(desk):
                    for device, width in WIDTHS.items():
                        viewer = desk.max if name == "settings" else desk.judy
                        await shoot(reply, folder / f"{name}-{device}.png", width, viewer)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER")
    # simcord has no setting for the browser, and would want one that Playwright downloads.
    BrowserType.launch = partialmethod(
        BrowserType.launch, executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
    )
    asyncio.run(capture(parser.parse_args().all))
