import json
import subprocess
import sys
from pathlib import Path

import pytest

QUESTION = "I control Grizzly Bears. My opponent casts Shock targeting it. Does it die?"
CONTRACT = "status answer answers branches unread verdict reading assumptions steps rules rulings cards".split()


def row(identity):
    return json.dumps({"id": identity, "question": QUESTION})


def replies(result):
    return [json.loads(line) for line in result.out.splitlines()]


def test_json_has_every_field_of_the_contract(run):
    ruling = json.loads(run("ask", QUESTION, "--json").out)
    assert set(CONTRACT) <= ruling.keys()
    assert (ruling["status"], ruling["answer"]) == ("ruled", "yes")
    assert sorted(ruling["cards"]) == ["Grizzly Bears", "Shock"]


def test_text_opens_with_the_verdict_and_shows_rules_and_the_starter_note(run):
    out = run("ask", QUESTION).out
    assert out.startswith("Yes")
    assert all(part in " ".join(out.split()) for part in ("I read this as", "1. ", "704.5g", "judgecall sync"))


def test_a_question_that_is_declined_gets_reference_material(run):
    result = run("ask", "Grizzly Bears wears a hat. Does it die?")
    assert result.status == 0
    assert "this is not a ruling" in result.out
    assert "Creature — Bear  2/2" in result.out


def test_a_question_past_the_limit_is_refused(run):
    assert "at most 4,000" in json.loads(run("ask", "why " * 2000, "--json").out)["verdict"]


@pytest.mark.parametrize("bad", ["{oops", "[1]", '{"question": 3}'])
def test_one_bad_line_does_not_stop_a_batch(run, bad):
    Path("batch").write_text("\n".join([row("a"), bad, row("b")]))
    result = run("ask", "--batch", "batch")
    assert [(reply["id"], reply["answer"]) for reply in replies(result)] == [("a", "yes"), (None, None), ("b", "yes")]
    assert result.status == 1
    assert "Line 2" in result.err


def test_a_batch_saved_on_windows_reads_as_a_clean_one(run):
    Path("batch").write_bytes(f"\r\n{row(1)}\r\n \r\n{row(2)}".encode("utf-8-sig"))
    result = run("ask", "--batch", "batch")
    assert (result.status, [reply["id"] for reply in replies(result)]) == (0, [1, 2])


def test_a_batch_in_another_encoding_says_what_to_do(run):
    Path("batch").write_text(row(1), encoding="utf-16")
    assert "Save it again as UTF-8" in run("ask", "--batch", "batch").err


def test_asking_loads_no_library_that_it_does_not_need(run, pytestconfig):
    run("card", "shock")
    program = f"import sys; from bot.cli import main; main(['ask', {QUESTION!r}]); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", program], cwd=pytestconfig.rootpath, capture_output=True, check=True)
    assert not {b"discord", b"httpx", b"PIL", b"pypdf", b"rich"} & set(done.stdout.splitlines()[-1].split())
