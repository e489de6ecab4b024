from pathlib import Path

from bot.settings import Settings


def test_a_settings_file_saved_on_windows_reads_as_a_clean_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "JUDGECALL_DATA"):
        monkeypatch.delenv(name, raising=False)
    Path(".env").write_bytes(b"\xef\xbb\xbfDISCORD_TOKEN=abc \r\n\r\nJUDGECALL_DATA=~/cards\r\n")
    settings = Settings()
    assert (settings.discord_token.get_secret_value(), settings.data) == ("abc", Path.home() / "cards")
    assert "abc" not in repr(settings.discord_token)
