"""Commands as whole processes, from start to exit."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import psutil

from bot.discord.commands.guide import EXAMPLES
from tests.bench.figures import Figure, percentile


def ask(inputs):
    for what, question in {"a short question": EXAMPLES[1], "the longest": max(inputs.questions, key=len)}.items():
        times = [_run(inputs.settings.data, "ask", "--", question)[0] for _ in range(5)]
        yield Figure(f"`judgecall ask`, {what}, median", 1000 * percentile(times, 50), "ms", 600)


def sync(inputs):
    with tempfile.TemporaryDirectory() as folder:
        seconds, peak = _run(folder, "sync", "--from", inputs.files)
    yield Figure("`judgecall sync --from`", seconds, "s", 15)
    yield Figure("`judgecall sync --from`, peak memory", peak, "MB", 300)


def megabytes(pid):
    """Resident in a process and its children. What they share is counted in each, so this errs on the high side."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in (parent := psutil.Process(pid), *parent.children(recursive=True)):
            total += process.memory_info().rss
    return total / 1e6


def _run(data, *arguments):
    """The seconds that a command takes, and its peak memory."""
    variables = os.environ | {"JUDGECALL_DATA": str(data), "JUDGECALL_OFFLINE": "1"}
    start, peak = time.perf_counter(), 0
    with subprocess.Popen([sys.executable, "-m", "bot", *arguments], env=variables, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            peak = max(peak, megabytes(run.pid))
            time.sleep(0.01)
    if run.returncode:
        raise subprocess.CalledProcessError(run.returncode, run.args)
    return time.perf_counter() - start, peak
