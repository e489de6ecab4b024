"""The engine's processes. A question that crashes one, or keeps it too long, costs only its own asker."""

import asyncio
import gc
import multiprocessing
import queue
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.connection import Connection
from operator import methodcaller
from typing import Any, Protocol, TypeVar, cast

from bot.discord.failures import Fault, Refusal, without_words
from engine.model.card import Card
from engine.ruling.ruling import Ruling

MOST_WAITING = 500
START_SECONDS = 60

_BROKE = "That question broke my rules engine, so there is no ruling. Rewording it may help."
_TOO_LONG = "That situation took too long to play out, so there is no ruling. Try it with fewer cards or actions."

T = TypeVar("T")


class Rules(Protocol):
    def rule(self, text: str, /) -> Ruling: ...


class Workers:
    """A fixed number of processes, each with a judge of its own from `make_judge`, which must pickle.

    concurrent.futures has a process pool, but it can't stop one task, and one dead worker fails every other's.
    """

    def __init__(self, make_judge: Callable[[], Rules], count: int, seconds: float, megabytes: int) -> None:
        self.waiting = 0
        self._seconds = seconds
        self._all = [_Worker(make_judge, megabytes) for _ in range(count)]
        self._idle: queue.SimpleQueue[_Worker] = queue.SimpleQueue()
        self._threads = ThreadPoolExecutor(count, "worker")
        for worker in self._all:
            self._idle.put(worker)

    @property
    def replaced(self) -> int:
        return sum(worker.failures for worker in self._all)

    async def rule(self, text: str) -> Ruling:
        ruling: Ruling = await self._submit(methodcaller("rule", text))
        return ruling

    async def unread_lines(self, card: Card) -> list[str]:
        return await self._submit(partial(unread_lines, card))

    def close(self) -> None:
        """Finish the questions that were asked, and stop."""
        self._threads.shutdown()
        for worker in self._all:
            worker.stop()

    async def _submit(self, job: Callable[[Rules], T]) -> T:
        if self.waiting >= MOST_WAITING:
            raise Refusal("I have too many questions waiting. Please try again in a minute.")
        self.waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, self._run, job)
        finally:
            self.waiting -= 1

    def _run(self, job: Callable[[Rules], T]) -> T:
        worker = self._idle.get()
        try:
            return worker.run(job, self._seconds)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self, make_judge: Callable[[], Rules], megabytes: int) -> None:
        self.failures = 0
        self._ready = False
        self._arguments = (make_judge, megabytes)
        self._start()

    def run(self, job: Callable[[Rules], T], seconds: float) -> T:
        if not self._process.is_alive():
            self._replace()
        try:
            if not self._ready:
                self._receive(START_SECONDS)
                self._ready = True
            self._pipe.send(job)
            return cast(T, self._receive(seconds))
        except (EOFError, OSError) as error:
            exit_code = self._replace()
            if isinstance(error, TimeoutError):
                raise Fault(_TOO_LONG, "a worker ran past its time and was replaced") from None
            raise Fault(_BROKE, f"a worker ended with status {exit_code} and was replaced") from None
        except Fault:
            # An error may have left the judge's caches half written, or its memory used up.
            self._replace()
            raise

    def stop(self) -> int | None:
        self._process.kill()
        self._process.join()
        self._pipe.close()
        return self._process.exitcode

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end, *self._arguments), daemon=True)
        self._process.start()
        far_end.close()

    def _replace(self) -> int | None:
        self.failures += 1
        self._ready = False
        exit_code = self.stop()
        self._start()
        return exit_code

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        succeeded, result = self._pipe.recv()
        if not succeeded:
            raise Fault(_BROKE, f"the engine raised {result}")
        return result


def unread_lines(card: Card, _: Rules) -> list[str]:
    """The lines of a card that the engine can't play. The import is here so that only workers hold the engine."""
    from engine.game.support import reading_of

    return [line.text for face in reading_of(card) for line in face if line.stopped is not None]


def _serve(pipe: Connection, make_judge: Callable[[], Rules], megabytes: int) -> None:
    """A worker's life. It leaves signals to the bot, which finishes its rulings first, and ends when the bot does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (megabytes << 20, megabytes << 20))
    try:
        judge = make_judge()
        pipe.send((True, "ready"))
        while True:
            job = pipe.recv()
            pipe.send((True, job(judge)))
            # A finished game is full of cycles. Freed now, it never grows old and waits for a full collection.
            gc.collect(1)
    except (EOFError, ConnectionError):
        return
    except Exception as error:
        pipe.send((False, without_words(error)))
