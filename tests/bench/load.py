"""The real bot on the loopback gateway. Questions are sent on time, whether or not earlier ones are answered."""

import asyncio
import math
import random
import shutil
import tempfile
import time
from pathlib import Path

from bot.judge import LONGEST_QUESTION
from tests.bench.figures import Figure, spread
from tests.bench.processes import megabytes
from tests.bot.discord.loopback import bot_process, loopback_discord

DEADLINE = 3000
SHARDS = 2


def measure(inputs):
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(inputs.settings.store, folder)
        timings, memory = asyncio.run(_run(inputs, Path(folder)))
    what = f"The bot at {inputs.rate} rulings a second for {inputs.seconds} s"
    yield from spread(what, [answered for _, answered in timings], worst=500)
    yield Figure("Lost, or answered with an error", sum(answered == math.inf for _, answered in timings), target=0)
    yield Figure("Acknowledged after Discord's 3 s", sum(first > DEADLINE for first, _ in timings), target=0)
    yield Figure(f"Peak memory, with {inputs.workers} workers", max(memory), "MB", 400)
    yield Figure("Its growth in the second half", 100 * (memory[-1] / memory[len(memory) // 2] - 1), "%", 5)


async def _run(inputs, folder):
    questions = [question[:LONGEST_QUESTION] for question in inputs.questions]
    random.Random(0).shuffle(questions)
    workers = str(inputs.workers)
    async with loopback_discord(SHARDS) as discord, bot_process(discord, folder, JUDGECALL_WORKERS=workers) as bot:
        await bot.until("Ready.")
        # The log is read all along, as a full pipe would stall the bot.
        log = asyncio.create_task(bot.process.stdout.read())
        for _ in range(inputs.workers):
            await _ask(discord, 0, questions[0], time.perf_counter())
        start, asked, memory = time.perf_counter(), [], []
        for number in range(inputs.rate * inputs.seconds):
            due = start + number / inputs.rate
            await asyncio.sleep(due - time.perf_counter())
            asked.append(asyncio.create_task(_ask(discord, number % SHARDS, questions[number % len(questions)], due)))
            if number % inputs.rate == inputs.rate - 1:
                memory.append(megabytes(bot.process.pid))
        timings = await asyncio.gather(*asked)
        bot.process.terminate()
        await log
    return timings, memory


async def _ask(discord, shard, question, due):
    """Milliseconds from when a question was due to its acknowledgement, and to its ruling."""
    first = answered = math.inf
    number = await discord.command("ruling", shard=shard, situation=question)
    try:
        await discord.acknowledgement(number)
        first = 1000 * (time.perf_counter() - due)
        # A ruling has buttons under its box, and an apology has none.
        if len((await discord.answer(number))["components"]) > 1:
            answered = 1000 * (time.perf_counter() - due)
    except TimeoutError:
        pass
    return first, answered
