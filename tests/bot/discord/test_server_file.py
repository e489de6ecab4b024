import subprocess
import sys
from dataclasses import replace

import pytest

from bot.discord.server_file import DAY, Case, Flag, Review, ServerFile, ServerSettings
from tests.bot.discord.samples import RULED

CASE = Case(id=1, server=10, asker=100, private=False, question="a secret question", fingerprint="f", ruling=RULED)
REVIEW = Review(confirmed=True, note="right", judge=200, at=0)


@pytest.fixture
def days():
    """How many days have passed. A test moves the clock by appending."""
    return []


@pytest.fixture
def file(tmp_path, days):
    file = ServerFile(tmp_path / "servers.sqlite", lambda: sum(days) * DAY)
    yield file
    file.close()


async def test_unreviewed_questions_expire_after_90_days(file, days):
    cases = [CASE, replace(CASE, id=2, fingerprint="g"), replace(CASE, id=3, private=True)]
    for case in cases:
        await file.save_case(case)
    await file.save_review(CASE, REVIEW)
    days.append(89)
    await file.expire()
    assert [await file.case(case.id) for case in cases] == cases
    days.append(2)
    await file.expire()
    assert [await file.case(case.id) for case in cases] == [CASE, None, None]


@pytest.mark.parametrize(("invited_back", "kept"), [(False, False), (True, True)])
async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(file, days, invited_back, kept):
    await file.save_settings(10, ServerSettings(judge_role=5))
    await file.save_case(CASE)
    await file.save_review(CASE, REVIEW)
    await file.note_membership(set())
    days.append(29)
    await file.note_membership({10} if invited_back else set())
    await file.expire()
    assert await file.review(CASE) == REVIEW
    days.append(2)
    await file.expire()
    found = [await file.case(1), await file.review(CASE), (await file.settings(10)).judge_role]
    assert found == ([CASE, REVIEW, 5] if kept else [None, None, None])


async def test_forgetting_leaves_no_trace_on_disk_and_keeps_the_review(file, tmp_path):
    await file.save_case(CASE)
    await file.save_review(CASE, replace(REVIEW, judge=100))
    await file.save_flag(Flag(CASE, "a secret note", "link", 0), 100)
    await file.save_lookup(7, 10, 100, "rule", ["a secret query"])
    assert await file.forget(100) == 1
    assert await file.review(CASE) == replace(REVIEW, judge=None)
    assert not any(b"a secret" in path.read_bytes() for path in tmp_path.iterdir())


KILLED_MID_REVIEW = """
import asyncio, pathlib, sys
from bot.discord.server_file import ServerFile
from tests.bot.discord.test_server_file import CASE, REVIEW, replace

async def review_until_killed():
    file = ServerFile(pathlib.Path(sys.argv[1]))
    await file.save_case(CASE)
    for number in range(10**6):
        await file.save_review(replace(CASE, fingerprint=str(number)), REVIEW)
        print(number, flush=True)

asyncio.run(review_until_killed())
"""


async def test_a_kill_loses_no_review_that_was_confirmed(tmp_path, pytestconfig):
    path = tmp_path / "servers.sqlite"
    command = [sys.executable, "-c", KILLED_MID_REVIEW, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=pytestconfig.rootpath) as process:
        confirmed = [process.stdout.readline() for _ in range(20)]
        process.kill()
        confirmed += process.stdout.readlines()
    file = ServerFile(path)
    assert {await file.review(replace(CASE, fingerprint=number.strip())) for number in confirmed} == {REVIEW}
    file.close()
