"""What an operator can set for the bot alone. The data folder and the rest are in bot.settings."""

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class BotSettings(BaseSettings):
    """Read from the environment, then from a `.env` file in the working folder."""

    model_config = SettingsConfigDict(
        env_prefix="JUDGECALL_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr = Field(SecretStr(""), validation_alias="DISCORD_TOKEN")
    workers: int = Field(2, ge=1, le=64)
    worker_seconds: float = Field(10, gt=0, le=600)
    worker_megabytes: int = Field(512, ge=128)
    shards: int | None = Field(None, ge=1)
    message_content: bool = False
    requests_per_minute: int = Field(20, ge=1)
    health_host: str = "127.0.0.1"
    health_port: int = Field(8765, ge=0, le=65535)

    @field_validator("token", mode="before")
    @classmethod
    def _trimmed(cls, token: object) -> object:
        return token.strip() if isinstance(token, str) else token
