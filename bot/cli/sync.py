"""`judgecall sync`."""

import asyncio
import sys
from argparse import Namespace

from rich.console import Console
from rich.progress import Progress, TaskID

from bot.library import download
from bot.library.sync import sync_from
from bot.settings import Settings


def sync(options: Namespace, settings: Settings) -> None:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
        tasks: dict[str, TaskID] = {}

        def progress(task: str, done: int, total: int | None) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(task, total=total)
            bars.update(tasks[task], completed=done, total=total)

        if options.folder:
            report = sync_from(options.folder, settings, progress)
        else:
            report = asyncio.run(download.sync(settings, progress))
    for warning in report.warnings:
        print(f"judgecall: {warning}", file=sys.stderr)
    counts = ", ".join(f"{count:,} {name}" for name, count in report.counts.items())
    print(f"Stored {counts} in {settings.store}." if report.changed else f"{settings.store} is up to date.")
