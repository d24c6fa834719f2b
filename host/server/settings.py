"""Settings, from the environment or from `.env` in the current directory."""

import math
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from dotenv import load_dotenv
from platformdirs import user_data_path

from host.server.terminal import CommandError, cause_of

NAMES = (
    "TELEGRAM_BOT_TOKEN",
    "TELEGRAM_API_URL",
    "TELEGRAM_MODE",
    "TELEGRAM_WEBHOOK_SECRET",
    "TELEGRAM_PACE",
    "DATABASE_URL",
    "HOST",
    "PORT",
    "PUBLIC_URL",
    "VOICE_MODEL",
    "CLOCK_SPEED",
)
TELEGRAM_API = "https://api.telegram.org"
EVERY_INTERFACE = "0.0.0.0"
DEFAULT_PORT = 8000
SQLITE = "sqlite:///"
POSTGRES = "postgresql+psycopg://"


class SettingError(CommandError):
    status = 2


@dataclass(frozen=True, slots=True)
class Settings:
    token: str | None = field(repr=False)
    api_url: str
    webhook: bool
    webhook_secret: str | None = field(repr=False)
    telegram_pace: float
    database_url: str = field(repr=False)
    host: str
    port: int
    public_url: str | None
    voice_model: str | None
    """A model's name or folder, `off`, or None for the default."""
    clock_speed: float

    @property
    def database_file(self) -> Path | None:
        """None on PostgreSQL."""
        is_file = self.database_url.startswith(SQLITE)
        return Path(self.database_url.removeprefix(SQLITE)) if is_file else None

    @property
    def database_name(self) -> str:
        """Where the data is, with no password."""
        if self.database_file is not None:
            return str(self.database_file)
        parts = urlsplit(self.database_url)
        return f"postgresql://{parts.netloc.rpartition('@')[2]}{parts.path}"

    @property
    def secrets(self) -> tuple[str, ...]:
        """What must never be printed."""
        password = None if self.database_file else urlsplit(self.database_url).password
        in_url = f":{password}@" if password else None
        found = (self.token, self.webhook_secret, in_url, in_url and unquote(in_url))
        return tuple(filter(None, found))


def load_settings() -> Settings:
    """A variable of the environment wins over `.env`, even an empty one."""
    try:
        load_dotenv(".env", interpolate=False, encoding="utf-8-sig")
    except (OSError, UnicodeError) as error:
        raise SettingError("cli-bad-env-file", cause=cause_of(error)) from None
    return read_settings(os.environ)


def read_settings(variables: Mapping[str, str]) -> Settings:
    given = {name: value for name in NAMES if (value := variables.get(name, "").strip())}
    settings = Settings(
        token=_token(given.get("TELEGRAM_BOT_TOKEN")),
        api_url=(_address(given, "TELEGRAM_API_URL") or TELEGRAM_API).removesuffix("/bot"),
        webhook=_is_webhook(given.get("TELEGRAM_MODE", "polling")),
        webhook_secret=_webhook_secret(given.get("TELEGRAM_WEBHOOK_SECRET")),
        telegram_pace=_factor(given, "TELEGRAM_PACE"),
        database_url=_database_url(given.get("DATABASE_URL")),
        host=given.get("HOST", EVERY_INTERFACE),
        port=_port(given.get("PORT", str(DEFAULT_PORT))),
        public_url=_address(given, "PUBLIC_URL"),
        voice_model=given.get("VOICE_MODEL"),
        clock_speed=_factor(given, "CLOCK_SPEED"),
    )
    _check_public_url(settings)
    return settings


def data_directory() -> Path:
    return user_data_path("party-host", appauthor=False)


def _token(token: str | None) -> str | None:
    # Telegram is the judge of a token. This only catches what could not be put in an address.
    if token is not None and not re.fullmatch(r"[A-Za-z0-9_:-]+", token):
        raise SettingError("cli-bad-token")
    return token


def _is_webhook(mode: str) -> bool:
    if mode.lower() not in ("polling", "webhook"):
        raise SettingError("cli-bad-mode", value=mode)
    return mode.lower() == "webhook"


def _webhook_secret(secret: str | None) -> str | None:
    if secret is not None and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
        raise SettingError("cli-bad-webhook-secret")
    return secret


def _factor(given: Mapping[str, str], name: str) -> float:
    try:
        factor = float(given.get(name, "1"))
    except ValueError:
        factor = math.nan
    if not 0 < factor < math.inf:
        raise SettingError("cli-bad-factor", name=name, value=given[name])
    return factor


def _port(port: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
        raise SettingError("cli-bad-port", value=port)
    return int(port)


def _address(given: Mapping[str, str], name: str) -> str | None:
    if name not in given:
        return None
    address = given[name].rstrip("/")
    # The value is not repeated in the message: people paste addresses with the token in them.
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address) or not _splits(address):
        raise SettingError("cli-bad-address", name=name)
    return address


def _splits(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False


def _database_url(url: str | None) -> str:
    if url is None:
        return f"{SQLITE}{data_directory() / 'party-host.db'}"
    scheme, _, rest = url.partition("://")
    if scheme in ("postgres", "postgresql", "postgresql+psycopg") and rest and _splits(url):
        return f"{POSTGRES}{rest}"
    if url.startswith(SQLITE) and url.removeprefix(SQLITE) not in ("", ":memory:"):
        return f"{SQLITE}{Path(url.removeprefix(SQLITE)).expanduser()}"
    raise SettingError("cli-bad-database-url")


def _check_public_url(settings: Settings) -> None:
    public_url = settings.public_url or ""
    if urlsplit(public_url).path:
        raise SettingError("cli-public-url-has-path")
    if settings.webhook and settings.token:
        # A Bot API server of one's own also calls plain HTTP.
        scheme = "https://" if settings.api_url == TELEGRAM_API else "http"
        if not public_url.startswith(scheme):
            raise SettingError("cli-webhook-needs-url")
