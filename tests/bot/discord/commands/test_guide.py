from bot.discord.commands.guide import EXAMPLES, LOOKUPS
from tests.bot.discord.desk import check_limits, text


async def test_help_runs_its_examples(desk):
    message = await desk.run("help")
    check_limits(message)
    for index in range(len(EXAMPLES)):
        assert (await desk.ann.click(message, custom_id=f"example:{index}")).response.ephemeral
    assert desk.judge.asked == list(EXAMPLES)


async def test_helps_look_ups_find_what_they_promise(synced_desk):
    message = await synced_desk.run("help")
    for label, found in zip(LOOKUPS, ("Lightning Bolt", "702.19b", "IPG 2.1"), strict=True):
        assert found in text((await synced_desk.ann.click(message, label=label)).response)


async def test_about_has_dates_credits_and_the_notice(synced_desk, library):
    shown = text(await synced_desk.run("about"))
    assert all(words in shown for words in (library.dates.rules, library.dates.cards, "Scryfall", "Fan Content Policy"))
