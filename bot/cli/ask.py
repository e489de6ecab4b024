"""`judgecall ask`."""

import sys
from argparse import Namespace
from pathlib import Path

from bot.cli.batch import rule_on_batch
from bot.cli.failure import CommandError
from bot.cli.ruling_text import ruling_blocks
from bot.cli.terminal import show
from bot.judge import Judge
from bot.settings import Settings
from engine.ruling.ruling import Ruling


def ask(options: Namespace, settings: Settings) -> int:
    if options.batch:
        if options.words or options.picture:
            raise CommandError("--batch takes its questions from the file, and draws no picture.")
        return rule_on_batch(options.batch, Judge(settings))
    question = sys.stdin.read() if options.words == ["-"] else " ".join(options.words)
    if not question.strip():
        raise CommandError('Describe a situation, as in: judgecall ask "I bolt a 3/3. Does it die?"')
    judge = Judge(settings)
    ruling = judge.rule(question)
    if options.json:
        print(ruling.model_dump_json(indent=2))
    else:
        show(*ruling_blocks(ruling, judge.library, all_steps=options.all_steps))
    if options.picture:
        _write_picture(ruling, options.picture)
    return 0


def _write_picture(ruling: Ruling, file: Path) -> None:
    from bot.picture import draw

    if not (ruling.before or ruling.after):
        raise CommandError("No game was played out, so there is no board to draw.")
    file.write_bytes(draw(ruling))
