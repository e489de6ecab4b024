from types import SimpleNamespace

import pytest

from bot.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """`run(*arguments)` is the command, offline and in an empty folder: on the starter set, unless `data` is given."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUDGECALL_OFFLINE", "1")

    def run(*arguments, data=tmp_path / "data"):
        monkeypatch.setenv("JUDGECALL_DATA", str(data))
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
