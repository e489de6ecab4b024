import json

import pytest


def test_a_card_as_json_has_its_full_name(run):
    assert json.loads(run("card", "ephara", "--json").out)["name"] == "Invasion of Theros // Ephara, Ever-Sheltering"


def test_a_reply_from_the_starter_set_says_so(run):
    result = run("rulings", "disciplined", "duelist", "--filter", "sacrifice")
    assert result.out.count("(our summary)") == 1
    assert "judgecall sync" in " ".join(result.err.split())


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (["card", "serra", "angel"], "Creature — Angel  4/4"),
        (["rule", "704.5aa"], "704.5aa  "),
        (["rule", "deathtouch"], "702.2b  "),
        (["rulings", "banefire"], "Banefire\n\n20"),
        (["ipg", "missed", "trigger"], "2.1 Game Play Error"),
        (["mtr", "3.16"], "3.16 Sideboard"),
    ],
)
def test_look_ups_on_the_real_pool(run, real_settings, arguments, shown):
    result = run(*arguments, data=real_settings.data)
    assert result.status == 0
    assert shown in result.out


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["card", "zzzz"], "No card is called 'zzzz'"),
        (["rule", "100.1"], "Run `judgecall sync`"),
        (["mtr", "1.1"], "Run `judgecall sync`"),
        (["sync"], "JUDGECALL_OFFLINE is set"),
        (["search", "t:ox"], "JUDGECALL_OFFLINE is set"),
        (["sync", "--from", "nowhere"], "nowhere has no oracle-cards.jsonl.gz"),
    ],
)
def test_a_failure_is_one_clear_line(run, arguments, problem):
    result = run(*arguments)
    assert (result.status, result.out) == (1, "")
    assert problem in result.err.splitlines()[-1]


def test_a_bad_setting_is_named(run, monkeypatch):
    monkeypatch.setenv("JUDGECALL_OFFLINE", "perhaps")
    assert "JUDGECALL_OFFLINE" in run("card", "shock").err
