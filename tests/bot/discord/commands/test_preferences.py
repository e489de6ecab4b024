from bot.discord.server_file import ServerSettings
from tests.bot.discord.desk import text


async def test_settings_are_kept_for_one_server(desk):
    other = await desk.another_server()
    shown = await desk.run("settings", by=desk.max, private=True)
    assert shown.ephemeral
    assert desk.role.mention in text(shown)
    await desk.restart()
    assert (await desk.ask()).ephemeral
    assert (await desk.run("card", name="Lightning Bolt")).ephemeral
    assert not (await desk.ask(private=False)).ephemeral
    assert not (await other.ask()).ephemeral


async def test_only_managers_change_settings_even_where_the_command_is_opened_to_all(desk):
    assert "settings" not in desk.ann.available_commands(desk.channel)
    [command] = [command for command in await desk.bot.tree.fetch_commands() if command.name == "settings"]
    desk.guild.set_command_permissions(command, {desk.ann: True})
    assert "Manage Server" in text(await desk.run("settings", private=True))
    assert await desk.bot.file.settings(desk.guild.id) == ServerSettings(judge_role=desk.role.id)


async def test_forget_deletes_one_users_questions(desk):
    anns, bos = await desk.ask(), await desk.ask(by=desk.bo)
    assert "deleted 1 question of yours" in text(await desk.run("forget"))
    assert "no longer have that question" in text((await desk.ann.click(anns, label="All steps")).response)
    assert "casts Lightning Bolt" in text((await desk.ann.click(bos, label="All steps")).response)
