"""deploy/ and its page keep up with the code."""

import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bot.discord.settings import BotSettings

ROOT = Path(__file__).parents[1]
VARIABLES = {f"JUDGECALL_{name.upper()}" for name in BotSettings.model_fields if name != "discord_token"}


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_each_dependency_is_pinned_to_a_version_that_the_project_accepts():
    pinned = dict(re.findall(r"^(\S+)==(\S+)", read("deploy/requirements.txt"), re.MULTILINE))
    for needed in map(Requirement, tomllib.loads(read("pyproject.toml"))["project"]["dependencies"]):
        assert pinned[canonicalize_name(needed.name)] in needed.specifier


def test_the_hosting_page_explains_each_setting():
    assert set(re.findall(r"JUDGECALL_\w+", read("docs/hosting.md"))) == VARIABLES


def test_only_real_settings_are_set():
    files = ("Dockerfile", "env.example", "judgecall.service")
    assert {name for file in files for name in re.findall(r"JUDGECALL_\w+", read(f"deploy/{file}"))} <= VARIABLES
