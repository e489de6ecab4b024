"""The engine: real questions, a large board, and questions that are made to be too much."""

import asyncio
import math
import time
from functools import partial
from itertools import islice

from bot.discord.failures import Fault
from bot.discord.settings import BotSettings
from bot.discord.workers import Workers
from bot.judge import LONGEST_QUESTION, resident_judge
from tests.bench.figures import Figure, milliseconds, percentile, spread

TOO_MUCH = {
    "a billion tokens": "I create 1000000000 1/1 Soldier tokens. What happens?",
    "X = 10^100": f"I cast Banefire with X={10**100} targeting my opponent. What happens?",
    "twenty doublers": "I control twenty Doubling Seasons. I cast Raise the Alarm. What happens?",
    "an endless loop": "I control Sanguine Bond, Exquisite Blood and Soul Warden. My opponent controls Platinum Angel. "
    "I cast Grizzly Bears. What happens?",
    "thousands of branches": "I control seven Doubling Seasons and seven Hardened Scales. "
    "I control Grizzly Bears. I cast Battlegrowth targeting Grizzly Bears. What is its power?",
    "one word repeated": "creature " * (LONGEST_QUESTION // 9),
    "too long": "creature " * LONGEST_QUESTION,
}


def warm(inputs):
    """Each question is asked once to warm the caches, and timed the second time."""
    judge = resident_judge(inputs.settings)
    ruled = [judge.rule(question).is_given for question in inputs.questions]
    times = [milliseconds(judge.rule, question) for question in inputs.questions]
    yield from spread(f"A ruling, all {len(times):,} questions", times, median=10, worst=150)
    times = [taken for taken, kept in zip(times, ruled, strict=True) if kept]
    yield from spread(f"A ruling, the {len(times):,} that were ruled on", times, median=10, worst=150)


def scaling(inputs):
    judge = resident_judge(inputs.settings)
    plain = (card for card in judge.library.pool() if card.type_line.startswith("Creature") and card.oracle_text == "")
    names = [card.name for card in islice(plain, 59)]
    usual, large = _medians(judge, [_situation(names[: 6 * scale - 1], 2 * scale) for scale in (1, 10)])
    yield Figure("6 permanents and 2 actions", usual, "ms")
    yield Figure("60 permanents and 20 actions", large, "ms")
    yield Figure("The larger against the smaller", large / usual if math.isfinite(usual) else usual, "times", 15)


def past_the_limits(inputs):
    """In a worker, under the bot's own caps on time and memory. Running into either is a failure."""
    caps = BotSettings()
    workers = Workers(partial(resident_judge, inputs.settings), 1, caps.worker_seconds, caps.worker_megabytes)
    try:
        for name, question in TOO_MUCH.items():
            asyncio.run(workers.rule("I bolt a 3/3. Does it die?"))
            start = time.perf_counter()
            try:
                status, taken = asyncio.run(workers.rule(question)).status, time.perf_counter() - start
            except Fault:
                status, taken = "no reply", math.inf
            yield Figure(f"Past the limits: {name} ({status})", 1000 * taken, "ms", 2000)
    finally:
        workers.close()


def _situation(creatures, actions):
    board = " ".join(f"I control {name}." for name in ["Glorious Anthem", *creatures])
    bolts = " ".join(f"My opponent casts Lightning Bolt targeting {name}." for name in creatures[:actions])
    return f"{board} {bolts} Does {creatures[0]} die?"


def _medians(judge, questions):
    """They are asked by turns, as a short one that is asked twice running finds its sentences still parsed.

    A question that is declined was not played, so its time would say nothing.
    """
    if not all(judge.rule(question).is_given for question in questions):
        return [math.inf] * len(questions)
    rounds = [[milliseconds(judge.rule, question) for question in questions] for _ in range(15)]
    return [percentile(times, 50) for times in zip(*rounds, strict=True)]
