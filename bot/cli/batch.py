"""`judgecall ask --batch`: JSON Lines in, one ruling a line out."""

import json
import sys
from pathlib import Path

from bot.cli.failure import CommandError
from bot.judge import Judge
from bot.library.errors import LibraryError
from engine.ruling.ruling import Ruling


def rule_on_batch(file: Path, judge: Judge) -> int:
    """A bad line gets a reply with an `error`, and the exit status 1, but does not stop the rest."""
    try:
        lines = file.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError as error:
        raise CommandError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from error
    status = 0
    for number, line in enumerate(lines, start=1):
        if line.strip():
            reply = _reply(line.strip(), number, judge)
            print(json.dumps(reply), flush=True)
            if "error" in reply:
                print(f"judgecall: {reply['error']}", file=sys.stderr)
                status = 1
    return status


def _reply(line: str, number: int, judge: Judge) -> dict[str, object]:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError) as error:
        return _refusal(None, f"Line {number} is not JSON: {error}.")
    if not isinstance(row, dict):
        return _refusal(None, f"Line {number} is not a JSON object.")
    if not isinstance(row.get("question"), str):
        return _refusal(row.get("id"), f'Line {number} has no "question" text.')
    try:
        return {"id": row.get("id"), **judge.rule(row["question"]).model_dump(mode="json")}
    except LibraryError:
        raise
    except Exception as error:
        return _refusal(row.get("id"), f"Line {number} met a fault in judgecall: {error!r}.")


def _refusal(identity: object, problem: str) -> dict[str, object]:
    return {"id": identity, **Ruling(status="unclear", verdict=problem).model_dump(mode="json"), "error": problem}
