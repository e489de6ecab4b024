import pytest

from bot.discord import replies
from tests.bot.discord.desk import buttons, check_limits, fill, live_markup, parts, text
from tests.bot.discord.samples import (
    AMBIGUOUS,
    AMBIGUOUS_QUESTION,
    DECLINED,
    HOSTILE,
    QUESTION,
    RULED,
    ruling_full_of,
)

OTHER = RULED.model_copy(update={"verdict": "Yes. It dies.", "answer": "yes"})


async def test_a_ruling_has_its_verdict_reading_and_cited_steps_in_order(desk):
    message = await desk.ask()
    shown = text(message)
    landmarks = ["### No\n", "I read this as", "Assumed: nobody", "`122.1c`", "> One counter", "Summary of", "**3.**"]
    assert sorted(landmarks, key=shown.index) == landmarks
    assert desk.judge.asked == [QUESTION]
    assert not message.ephemeral
    assert buttons(message) == [
        "All steps",
        "Rules text",
        "Cards",
        "Board",
        "What if",
        "Edit and rerun",
        "Flag",
        "Review",
    ]


async def test_with_no_text_a_form_takes_several_lines(desk):
    form = await desk.ann.slash(desk.channel, "ruling", private=True)
    result = await desk.ann.submit_modal(form, {"text": "I have a 2/2.\nDoes it die?\n"})
    assert desk.judge.asked == ["I have a 2/2.\nDoes it die?"]
    assert result.response.ephemeral


async def test_a_private_ruling_stays_private(desk):
    message = await desk.ask(private=True)
    assert message.ephemeral
    assert not {"Flag", "Review"} & set(buttons(message))
    assert (await fill(desk.ann, message, "What if", text="I pump it.")).response.ephemeral
    assert desk.channel.history(viewer=desk.bo) == []


async def test_any_message_can_be_put_to_the_judge(desk):
    message = await desk.bo.send(desk.channel, QUESTION)
    result = await desk.ann.context_menu(desk.channel, "Ask the judge", message)
    assert desk.judge.asked == [QUESTION]
    assert "survives" in text(result.response)


async def test_it_works_in_direct_messages_and_as_a_user_install(desk):
    user = desk.env.create_user("solo")
    message = (await user.slash("ruling", situation=QUESTION)).response
    assert "Review" not in buttons(message)
    assert "casts Lightning Bolt" in text((await user.click(message, label="All steps")).response)
    registered = {command.name: command.to_dict(desk.bot.tree) for command in desk.bot.tree.get_commands()}
    assert {name for name, command in registered.items() if command["integration_types"] != [0, 1]} == {
        "settings",
        "flagged",
    }
    assert registered["ruling"]["contexts"] == [0, 1, 2]


@pytest.mark.parametrize("private", [False, True])
async def test_a_slow_ruling_is_deferred(desk, monkeypatch, private):
    async def once_deferred(_):
        await desk.deferral()
        return RULED

    monkeypatch.setattr(replies, "PATIENCE", 0)
    desk.judge.ruling = once_deferred
    message = await desk.ask(private=private)
    assert "survives" in text(message)
    assert message.ephemeral == private


@pytest.mark.parametrize("editor", ["ann", "judy"])
async def test_the_asker_or_a_judge_edits_the_reading_in_place(desk, editor):
    message = await desk.ask()
    desk.judge.ruling = OTHER
    form = await getattr(desk, editor).click(message, label="Edit and rerun")
    assert [part["value"] for part in parts(form.modal) if "value" in part] == [RULED.reading]
    await getattr(desk, editor).submit_modal(form, {"text": "Another question?"})
    assert desk.judge.asked[-1] == "Another question?"
    assert "It dies" in text(message)
    assert len(desk.channel.history()) == 1


async def test_anyone_else_who_edits_gets_a_copy_of_their_own(desk):
    message = await desk.ask()
    desk.judge.ruling = OTHER
    copy = (await fill(desk.bo, message, "Edit and rerun", text="Another question?")).response
    assert copy.ephemeral
    assert "It dies" in text(copy)
    assert "survives" in text(message)


async def test_what_if_adds_a_sentence_and_leaves_the_first_ruling(desk):
    message = await desk.ask()
    desk.judge.ruling = OTHER
    second = (await fill(desk.bo, message, "What if", text="They Bolt it again")).response
    assert desk.judge.asked[-1].endswith("Bolt it.\nThey Bolt it again.\nDoes it die?")
    assert ("It dies" in text(second), "survives" in text(message)) == (True, True)


async def test_did_you_mean_puts_the_name_in(desk):
    desk.judge.ruling = AMBIGUOUS
    message = await desk.ask(AMBIGUOUS_QUESTION)
    desk.judge.ruling = RULED
    await desk.ann.select(message, ["1"])
    assert desk.judge.asked[-1] == "I control Teysa, Orzhov Scion. Does she trigger?"
    assert "survives" in text(message)


async def test_no_ruling_takes_two_lines_in_a_channel_and_marks_the_words(desk):
    desk.judge.ruling = DECLINED
    message = await desk.ask()
    first, second = text(message).splitlines()
    assert first.startswith("**No ruling.**")
    assert "is __**wearing a hat**__ when" in second
    assert {"Reference", "Call a judge"} <= set(buttons(message))


async def test_buttons_and_open_forms_work_after_a_restart(desk):
    message = await desk.ask()
    form = await desk.ann.click(message, label="Edit and rerun")
    await desk.restart()
    assert "casts Lightning Bolt" in text((await desk.bo.click(message, label="All steps")).response)
    desk.judge.ruling = OTHER
    await desk.ann.submit_modal(form, {"text": "Another question?"})
    assert "It dies" in text(message)


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("status", ["ruled", "not_simulated"])
@pytest.mark.parametrize(
    ("words", "times"), [(HOSTILE, 1), ("*" * 4000, 1), ("😀 " * 60, 40)], ids=["markup", "*", "many"]
)
async def test_any_ruling_stays_text_and_within_the_limits(desk, words, times, status, private):
    desk.judge.ruling = ruling_full_of(words, times, status)
    message = await desk.ask(words.strip(), private=private)
    details = {"Read the rest", "All steps", "Rules text", "Cards", "Reference"} & set(buttons(message))
    for shown in [message, *[(await desk.ann.click(message, label=label)).response for label in details]]:
        check_limits(shown)
        assert live_markup(text(shown)) == []
        assert "Error" not in text(shown)
    assert not message.message.mention_everyone
