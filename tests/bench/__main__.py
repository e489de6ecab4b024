"""Times every interface on the synced store, and holds each figure against its target.

    python -m tests.bench QUESTIONS.jsonl... --files FOLDER

It needs the `bench` extra. The exit status is 1 if a target is missed.
"""

import argparse
import json
import os
import platform
import sys
from pathlib import Path

import psutil

from bot.settings import Settings
from tests.bench import load, lookups, pictures, processes, rulings
from tests.bench.figures import Inputs

PARTS = {
    "rulings": rulings.warm,
    "scaling": rulings.scaling,
    "limits": rulings.past_the_limits,
    "lookups": lookups.measure,
    "picture": pictures.measure,
    "ask": processes.ask,
    "sync": processes.sync,
    "load": load.measure,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("questions", nargs="+", type=Path, help='JSON Lines files with a "question" on each line')
    parser.add_argument("--files", type=Path, metavar="FOLDER", help="what `sync --from` reads")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="run only these parts")
    parser.add_argument("--seconds", type=int, default=60, help="how long the bot is kept under load")
    parser.add_argument("--workers", type=int, default=2, help="how many workers it has")
    parser.add_argument("--rate", type=int, default=50, help="how many rulings a second it is sent")
    options = parser.parse_args()
    settings = Settings(offline=True)
    if not settings.store.is_file():
        parser.error("there is no store: run `judgecall sync` first")
    if "sync" in options.only and not options.files:
        parser.error(f"timing a sync needs --files, such as {settings.data / 'downloads'}")
    questions = _read(options.questions)
    inputs = Inputs(settings, questions, options.files, options.seconds, options.workers, options.rate)

    memory = psutil.virtual_memory().total / 2**30
    print(f"{platform.machine()}, {os.cpu_count()} cores, {memory:.0f} GB, Python {platform.python_version()}\n")
    print("| What | Measured | Target |\n|---|---|---|")
    missed = False
    for part in options.only:
        for figure in PARTS[part](inputs):
            print(figure.row(), flush=True)
            missed |= figure.missed
    return int(missed)


def _read(files):
    lines = (line for file in files for line in file.read_text(encoding="utf-8-sig").split("\n"))
    return [json.loads(line)["question"] for line in lines if line.strip()]


if __name__ == "__main__":
    sys.exit(main())
