import json

from tests.bot.discord.desk import buttons, fill, live_markup, text
from tests.bot.discord.samples import DECLINED, HOSTILE, QUESTION, RULED


async def test_a_confirmation_shows_on_the_message_and_when_asked_again_after_a_restart(desk):
    message = await desk.ask()
    await desk.review(message, "confirm")
    assert f"**Confirmed** by <@{desk.judy.id}>" in text(message)
    await desk.restart()
    assert "Confirmed" in text(await desk.ask("The same thing in other words?", by=desk.bo))


async def test_a_correction_needs_a_note_and_can_be_withdrawn(desk):
    message = await desk.ask()
    assert "needs a note" in text((await desk.review(message, "correct")).response)
    await desk.review(message, "correct", "It does die.")
    assert "Corrected" in text(message)
    assert "> It does die." in text(await desk.ask())
    await desk.review(message, "withdraw")
    assert "Corrected" not in text(message) + text(await desk.ask())


async def test_a_review_lapses_when_the_outcome_changes(desk):
    await desk.review(await desk.ask(), "confirm")
    desk.judge.ruling = RULED.model_copy(update={"answer": "yes"})
    assert "Confirmed" not in text(await desk.ask())


async def test_a_judge_can_answer_what_the_engine_could_not(desk):
    desk.judge.ruling = DECLINED
    await desk.review(await desk.ask(), "correct", "The hat does nothing.")
    assert "The hat does nothing." in text(await desk.ask())
    assert "The hat does nothing." not in text(await desk.ask("Another question?"))


async def test_only_judges_review_or_see_flags(desk):
    message = await desk.ask()
    for member in (desk.ann, desk.max):
        pressed = await member.click(message, label="Review")
        assert pressed.modal is None
        for refusal in (pressed.response, await desk.run("flagged", by=member, export=True)):
            assert refusal.ephemeral
            assert f"members with the {desk.role.mention} role" in text(refusal)


async def test_a_form_is_void_once_its_judge_is_no_longer_one(desk):
    message = await desk.ask()
    form = await desk.judy.click(message, label="Review")
    await desk.run("settings", by=desk.max, judge_role=desk.guild.create_role("Others"))
    await desk.judy.submit_modal(form, {"verdict": ["confirm"]})
    assert "Confirmed" not in text(await desk.ask())


async def test_nothing_crosses_from_one_server_to_another(desk):
    other = await desk.another_server()
    message = await desk.ask()
    await desk.review(message, "confirm")
    await fill(desk.bo, message, "Flag", text="Hm.")
    assert "Confirmed" not in text(await other.ask())
    assert "No ruling is flagged" in text(await other.run("flagged", by=other.judy))


async def test_flags_are_listed_and_exported_until_a_judge_reviews(desk):
    message = await desk.ask()
    for member, note in ((desk.ann, "I think it dies"), (desk.bo, "So do I")):
        assert (await fill(member, message, "Flag", text=note)).response.ephemeral
    listed = await desk.run("flagged", by=desk.judy)
    assert listed.ephemeral
    assert all(words in text(listed) for words in (QUESTION, "I think it dies", f"/{message.id})"))
    export = await desk.run("flagged", by=desk.judy, export=True)
    [row] = map(json.loads, (await export.attachments[0].read()).splitlines())
    assert (row["question"], sorted(row["notes"])) == (QUESTION, ["I think it dies", "So do I"])
    assert row["id"]
    await desk.review(message, "confirm")
    assert "No ruling is flagged" in text(await desk.run("flagged", by=desk.judy))


async def test_notes_and_questions_stay_text(desk):
    message = await desk.ask(HOSTILE)
    await fill(desk.bo, message, "Flag", text=HOSTILE)
    assert live_markup(text(await desk.run("flagged", by=desk.judy))) == []
    await desk.review(message, "correct", HOSTILE)
    assert live_markup(text(message).replace(desk.judy.mention, "")) == []


async def test_calling_a_judge_pings_that_role_alone_and_is_rate_limited(desk):
    desk.judge.ruling = DECLINED
    message = await desk.ask(f"@everyone {desk.bo.mention} help")
    call = (await desk.ann.click(message, label="Call a judge")).response.message
    assert call.content.startswith(desk.role.mention)
    ruling, ping = (request.json["data"] for request in desk.env.http_requests if "callback" in request.path)
    assert ruling["allowed_mentions"] == {"parse": []}
    assert ping["allowed_mentions"] == {"parse": [], "roles": [desk.role.id]}
    again = (await desk.ann.click(message, label="Call a judge")).response
    assert again.ephemeral
    assert "in 5 minutes" in text(again)


async def test_without_a_judge_role_there_is_nobody_to_call(desk):
    await desk.run("settings", by=desk.max, judge_role=desk.guild.default_role)
    desk.judge.ruling = DECLINED
    assert "no judge role yet" in text((await desk.ann.click(await desk.ask(), label="Call a judge")).response)


async def test_on_a_full_disk_rulings_go_on_and_a_review_is_not_claimed(desk):
    message = await desk.ask()
    desk.bot.file._db.execute("PRAGMA max_page_count = 1")
    while buttons(unsaved := await desk.ask("x" * 4000)):
        pass
    assert "survives" in text(unsaved)
    assert "couldn't save" in text(unsaved)
    desk.bot.file._db.execute("PRAGMA query_only = ON")
    assert "nothing was saved" in text((await desk.review(message, "confirm")).response)
    assert "Confirmed" not in text(message)
