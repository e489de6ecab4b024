"""Everything an operator can set, read from the environment or from a `.env` file in the working folder."""

from pathlib import Path

from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """Each field is set by `JUDGECALL_<FIELD>`, except for the token, which is `DISCORD_TOKEN`."""

    model_config = SettingsConfigDict(
        env_prefix="JUDGECALL_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    data: Path = Field(default_factory=lambda: Path.home() / ".local" / "share" / "judgecall")
    offline: bool = False
    discord_token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    scryfall_url: str = "https://api.scryfall.com"
    rules_page: str = "https://magic.wizards.com/en/rules"
    policy_page: str = "https://wpn.wizards.com/en/rules-documents"

    @field_validator("data")
    @classmethod
    def _expand_home(cls, folder: Path) -> Path:
        return folder.expanduser()

    @property
    def store(self) -> Path:
        """The cards, rulings and rules. `sync` replaces this file whole."""
        return self.data / "library.sqlite"
