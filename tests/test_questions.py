"""Whole questions on real cards. Each line of a file in `questions` is a short answer, a tab and the question."""

from pathlib import Path

import pytest

CASES = [
    pytest.param(*line.split("\t"), id=f"{file.stem}:{number}")
    for file in sorted((Path(__file__).parent / "questions").glob("*.tsv"))
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1)
    if line and not line.startswith("#")
]


@pytest.mark.parametrize(("answer", "question"), CASES)
def test_it_is_answered_and_so_is_its_reading(rule, answer, question):
    ruling = rule(question)
    assert (ruling.status, ruling.answer) == ("ruled", answer), ruling.verdict
    assert all(step.rules for step in ruling.steps)
    if ruling.reading != question:
        assert rule(ruling.reading).answer == answer, ruling.reading
