"""`judgecall bot`."""

from argparse import Namespace

from bot.discord.app import run
from bot.settings import Settings


def serve(options: Namespace, settings: Settings) -> int:
    return run(settings)
