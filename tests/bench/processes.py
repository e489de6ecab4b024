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
        times = [_seconds(inputs.settings.data, "ask", "--", question) for _ in range(7)]
        yield Figure(f"`judgecall ask`, {what}, median", 1000 * percentile(times, 50), "ms", 600)


def sync(inputs):
    sizes = []

    def watch(run):
        while run.poll() is None:
            sizes.append(megabytes(run.pid))
            time.sleep(0.01)

    with tempfile.TemporaryDirectory() as folder:
        seconds = _seconds(folder, "sync", "--from", inputs.files, watch=watch)
    yield Figure("`judgecall sync --from`", seconds, "s", 15)
    yield Figure("`judgecall sync --from`, peak memory", max(sizes), "MB", 300)


def megabytes(pid):
    """Resident in a process and its children, with each page that they share counted once (PSS, on Linux)."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for process in (parent := psutil.Process(pid), *parent.children(recursive=True)):
            total += process.memory_full_info().pss
    return total / 1e6


def _seconds(data, *arguments, watch=subprocess.Popen.wait):
    """How long a command takes. `watch` is given its process, and returns when that has ended."""
    variables = os.environ | {"JUDGECALL_DATA": str(data), "JUDGECALL_OFFLINE": "1"}
    # An installed copy has its bytecode.
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, "-m", "bot", *arguments], env=variables, stdout=subprocess.DEVNULL) as run:
        watch(run)
    if run.returncode:
        raise subprocess.CalledProcessError(run.returncode, run.args)
    return time.perf_counter() - start
