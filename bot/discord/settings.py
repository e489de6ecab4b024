"""What an operator can set for the bot alone."""

from pathlib import Path

from pydantic import Field

from bot.settings import Settings


class BotSettings(Settings):
    """As for Settings, each field is set by `JUDGECALL_<FIELD>`. docs/hosting.md explains them."""

    workers: int = Field(default=2, ge=1, le=64)
    worker_seconds: float = Field(default=10, gt=0, le=600)
    worker_megabytes: int = Field(default=512, ge=128)
    shards: int | None = Field(default=None, ge=1)
    message_content: bool = False
    requests_per_minute: int = Field(default=20, ge=1)
    health_host: str = "127.0.0.1"
    health_port: int = Field(default=8765, ge=0, le=65535)

    @property
    def server_file(self) -> Path:
        return self.data / "servers.sqlite"
