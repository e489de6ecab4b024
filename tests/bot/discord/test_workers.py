import asyncio
import os
import sys
import threading

import pytest

from bot.discord import workers as module
from bot.discord.failures import Fault, Refusal
from bot.discord.workers import Workers
from engine.ruling.ruling import Ruling


class Obliging:
    """A judge that fails in whatever way it is asked to, and otherwise counts its rulings."""

    count = 0

    def rule(self, text):
        if text == "crash":
            os._exit(3)
        if text == "hang":
            threading.Event().wait()
        if text == "hog":
            bytearray(1 << 30)
        if text.startswith("raise"):
            raise KeyError(text)
        self.count += 1
        return Ruling(status="ruled", verdict=text, answer=str(self.count), notes=[str(os.getpid())])


@pytest.fixture
def start():
    started = []

    def start(count, seconds=30):
        started.append(Workers(Obliging, count, seconds, megabytes=256))
        return started[-1]

    yield start
    for workers in started:
        workers.close()


@pytest.mark.parametrize(
    ("question", "advice", "detail"),
    [
        ("crash", "broke my rules engine", "status 3"),
        ("hang", "took too long", "past its time"),
        ("raise my secret", "broke my rules engine", "KeyError"),
        pytest.param("hog", "broke", "MemoryError", marks=pytest.mark.skipif(sys.platform != "linux", reason="no cap")),
    ],
)
async def test_a_failing_worker_is_replaced_and_the_others_never_notice(start, question, advice, detail):
    workers = start(1, seconds=2 if question == "hang" else 30)
    first, fault, last = await asyncio.gather(*map(workers.rule, ["a", question, "b"]), return_exceptions=True)
    assert isinstance(fault, Fault)
    assert advice in fault.advice
    assert detail in str(fault)
    assert "secret" not in str(fault)
    assert (first.verdict, last.verdict, workers.replaced) == ("a", "b", 1)
    assert len({first.notes[0], last.notes[0], str(os.getpid())}) == 3


async def test_each_answer_goes_to_its_own_question(start):
    questions = [f"question {number}" for number in range(40)]
    rulings = await asyncio.gather(*map(start(2).rule, questions))
    assert [ruling.verdict for ruling in rulings] == questions


async def test_a_worker_that_was_killed_while_idle_costs_nobody_a_ruling(start):
    workers = start(1)
    [worker] = workers._all
    await workers.rule("a")
    worker._process.kill()
    worker._process.join()
    assert (await workers.rule("b")).verdict == "b"


async def test_a_flood_is_refused_rather_than_queued(start, monkeypatch):
    monkeypatch.setattr(module, "MOST_WAITING", 2)
    results = await asyncio.gather(*map(start(1).rule, "abc"), return_exceptions=True)
    assert [type(result) for result in results] == [Ruling, Ruling, Refusal]
