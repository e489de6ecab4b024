"""Feeds a parser mangled real input, and reports each place that it crashes at and each input that is slow.

    python -m tests.fuzz questions|cards|rules [--seconds 600] [--seed 1] [--files FOLDER]

It needs the synced store. The exit status is 1 if anything was found.
"""

import argparse
import random
import sys
import time
import traceback
from dataclasses import replace
from pathlib import Path

from bot.judge import resident_judge
from bot.library.rules_file import read_rules
from bot.settings import Settings
from engine.game.support import reading_of

SLOW = 2
"""Seconds of processor time."""

_ODD = ["", "\n", "\r\n", "\0", "\ufeff", "\u2028", "é", "’", '"', "(", ")", "[[", "]]", "{", "{X}", "—", "•", ":", ","]
_ODD += [".", "?", "/", "0", "-1", "X", "*/*", "9" * 40, "it", "and", "not", "each", "1.", "100.1a", "Glossary"]


def mangled(text, other, chance):
    """A few words are dropped, repeated, swapped, made odd or taken from another text."""
    words, others = text.split(" "), other.split(" ")
    for _ in range(chance.randint(1, 3)):
        at, start, length = chance.randrange(len(words) + 1), chance.randrange(len(others)), chance.randint(1, 5)
        words[at : at + chance.randint(0, 2)] = chance.choice(
            [
                [],
                [chance.choice(_ODD)],
                others[start : start + length],
                words[at : at + length] * chance.choice([2, 2, 30]),
                words[at : at + length][::-1],
            ]
        )
    return " ".join(words)


def questions(judge, _, chance):
    """Half keep their words and have other cards, which reaches the game as well as the parser."""
    files = sorted((Path(__file__).parent / "questions").glob("*.tsv"))
    lines = (line for file in files for line in file.read_text(encoding="utf-8").splitlines())
    texts, pool = [line.partition("\t")[2] for line in lines if "\t" in line], list(judge.library.pool())
    while True:
        text = chance.choice(texts)
        if chance.random() < 0.5 and (named := judge.library.mentions(text)):
            old = chance.choice(named)
            yield judge.rule, text.replace(text[old.start : old.end], chance.choice(pool).name)
        else:
            yield judge.rule, mangled(text, chance.choice(texts), chance)


def cards(judge, _, chance):
    pool = (details.card for details in judge.library.pool())
    faces = [(card, face) for card in pool for face in card.faces if face.text]
    while True:
        (card, face), (_, other) = chance.sample(faces, 2)
        yield reading_of, replace(card, faces=(replace(face, text=mangled(face.text, other.text, chance)),))


def rules(_, folder, chance):
    text = (folder / "MagicCompRules.txt").read_text(encoding="utf-8-sig")
    while True:
        start, other = chance.choice([0, len(text) - 9000, chance.randrange(len(text))]), chance.randrange(len(text))
        yield read_rules, mangled(text[start : start + chance.randrange(9000)], text[other : other + 500], chance)


PARSERS = {"questions": questions, "cards": cards, "rules": rules}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parser", choices=PARSERS)
    parser.add_argument("--seconds", type=int, default=600, help="of processor time")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--files", type=Path, metavar="FOLDER", help="where MagicCompRules.txt is")
    options, settings = parser.parse_args(), Settings(offline=True)
    folder = options.files or settings.data / "downloads"
    cases = PARSERS[options.parser](resident_judge(settings), folder, random.Random(options.seed))
    faults, tried = set(), 0
    while (start := time.process_time()) < options.seconds:
        parse, given = next(cases)
        tried += 1
        try:
            parse(given)
            fault = f"slow: {given!r}" if time.process_time() - start > SLOW else None
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            fault = f"{type(error).__name__} at {where.filename}:{where.lineno}"
        if fault and fault not in faults:
            faults.add(fault)
            print(fault, "" if fault.startswith("slow") else f"on {given!r}", flush=True)
    print(f"{tried:,} inputs, {len(faults)} faults")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
