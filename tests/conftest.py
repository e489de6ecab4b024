"""What every test shares: no network, the real pool when there is one, and a judge to ask."""

import ipaddress
import os
import socket
from pathlib import Path

import pytest

from bot.judge import Judge
from bot.library.library import Library
from bot.settings import Settings


def _is_loopback(host):
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host in (None, "", "localhost", b"localhost")


def _guarded(real, host_of):
    def call(*arguments, **options):
        if not _is_loopback(host := host_of(*arguments, **options)):
            raise OSError(f"Tests may reach only this machine, not {host}.")
        return real(*arguments, **options)

    return call


@pytest.fixture(scope="session", autouse=True)
def _only_loopback():
    def peer(sock, address):
        return address[0] if sock.family in (socket.AF_INET, socket.AF_INET6) else None

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket.socket, "connect", _guarded(socket.socket.connect, peer))
        patch.setattr(socket.socket, "connect_ex", _guarded(socket.socket.connect_ex, peer))
        patch.setattr(socket, "getaddrinfo", _guarded(socket.getaddrinfo, lambda host, *_, **__: host))
        # A proxy on this machine would be a way round the guard.
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            patch.delenv(name, raising=False)
            patch.delenv(name.upper(), raising=False)
        yield


@pytest.fixture(scope="session")
def real_settings():
    """Offline, on the synced store."""
    settings = Settings(offline=True)
    if not settings.store.is_file():
        pytest.skip(f"needs the real card pool: run `judgecall sync` (there is no store in {settings.data})")
    return settings


@pytest.fixture(scope="session")
def library(real_settings):
    """The real pool."""
    return Library.open(real_settings)


@pytest.fixture(scope="session")
def rule(real_settings):
    """`rule(text)` is the Ruling, on the real pool."""
    return Judge(real_settings).rule


@pytest.fixture(scope="session")
def starter_settings(tmp_path_factory):
    """Offline, with no store."""
    return Settings(data=tmp_path_factory.mktemp("unsynced"), offline=True)


@pytest.fixture(scope="session")
def starter_library(starter_settings):
    return Library.open(starter_settings)


@pytest.fixture(scope="session")
def starter_rule(starter_settings):
    """`starter_rule(text)` is the Ruling, on the starter set."""
    return Judge(starter_settings).rule


@pytest.fixture(scope="session")
def real_files():
    """The folder that the real pool was synced from, with its older editions and samples of Scryfall's replies."""
    if "JUDGECALL_TEST_FILES" not in os.environ:
        pytest.skip("needs Wizards' and Scryfall's own files: set JUDGECALL_TEST_FILES to their folder")
    return Path(os.environ["JUDGECALL_TEST_FILES"])
