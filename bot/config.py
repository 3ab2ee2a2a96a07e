"""Settings, from the environment or a `.env` file in the working folder."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import dotenv
import platformdirs

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")


class CannotRun(Exception):
    """One plain sentence for whoever runs the bot, with what to do."""


@dataclass(frozen=True)
class Config:
    token: str = field(repr=False)
    database: Path
    guild: int | None
    log_level: str
    failure_pause: int = 0  # seconds


def load() -> Config:
    try:
        saved = dotenv.dotenv_values(".env", encoding="utf-8-sig")
    except (UnicodeDecodeError, OSError):
        raise CannotRun("The .env file cannot be read: save it as plain UTF-8 text.") from None

    def setting(name: str) -> str:
        return (os.environ.get(name) or saved.get(name) or "").strip()

    guild, level = setting("DOORWARDEN_GUILD"), setting("DOORWARDEN_LOG_LEVEL").upper() or "INFO"
    if guild and not guild.isdecimal():
        raise CannotRun("DOORWARDEN_GUILD must be a server's id, which is all digits, or be unset.")
    if level not in LOG_LEVELS:
        raise CannotRun(f"DOORWARDEN_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    pause = setting("DOORWARDEN_FAILURE_PAUSE") or "0"
    if not pause.isdecimal():
        raise CannotRun("DOORWARDEN_FAILURE_PAUSE must be a whole number of seconds, or be unset.")
    usual = platformdirs.user_data_path("doorwarden", appauthor=False) / "doorwarden.db"
    database = Path(setting("DOORWARDEN_DB") or usual).expanduser().absolute()
    token = setting("DISCORD_TOKEN")
    return Config(token, database, int(guild) if guild else None, level, int(pause))
