"""Settings, from the environment or from `.env` in the current directory."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import unquote, urlsplit

from dotenv import load_dotenv
from platformdirs import user_data_path
from pydantic import Field, ValidationInfo, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from host.server.terminal import CommandError, cause_of

TELEGRAM_API = "https://api.telegram.org"
SQLITE = "sqlite:///"
POSTGRES = "postgresql+psycopg://"
MAX_PHOTO_STORAGE_MB = 1_000_000


class SettingError(CommandError):
    """Not a ValueError, so pydantic lets it through as it is, without quoting the value."""

    status = 2


def _data_directory() -> Path:
    return user_data_path("party-host", appauthor=False)


def _default_database_url() -> str:
    return f"{SQLITE}{_data_directory() / 'party-host.db'}"


class Settings(BaseSettings):
    """A field's variable is its alias, or else its name in capitals."""

    model_config = SettingsConfigDict(
        alias_generator=str.upper, case_sensitive=True, frozen=True, validate_default=False
    )

    token: str | None = Field(default=None, alias="TELEGRAM_BOT_TOKEN", repr=False)
    api_url: str = Field(default=TELEGRAM_API, alias="TELEGRAM_API_URL")
    webhook: bool = Field(default=False, alias="TELEGRAM_MODE")
    webhook_secret: str | None = Field(default=None, alias="TELEGRAM_WEBHOOK_SECRET", repr=False)
    telegram_pace: float = 1.0
    database_url: str = Field(default_factory=_default_database_url, repr=False)
    host: str = "0.0.0.0"
    port: int = 8000
    https_port: int | Literal["off"] | None = None
    """None takes the usual port, or any other if that one is busy."""
    public_url: str | None = None
    voice_model: str | None = None
    """A model's name or folder, `off`, or None for the default."""
    photo_storage_mb: int = 500
    clock_speed: float = 1.0

    @property
    def database_file(self) -> Path | None:
        """None on PostgreSQL."""
        is_file = self.database_url.startswith(SQLITE)
        return Path(self.database_url.removeprefix(SQLITE)) if is_file else None

    @property
    def certificate_file(self) -> Path:
        """The HTTPS port's key and certificate, kept beside the games."""
        folder = self.database_file.parent if self.database_file else _data_directory()
        return folder / "party-host-https.pem"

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

    @model_validator(mode="before")
    @classmethod
    def _blank_means_default(cls, given: Mapping[str, str]) -> dict[str, str]:
        return {name: value.strip() for name, value in given.items() if value.strip()}

    @field_validator("token")
    @classmethod
    def _check_token(cls, token: str) -> str:
        # Telegram is the judge of a token. This only catches what could not be put in an address.
        if not re.fullmatch(r"[A-Za-z0-9_:-]+", token):
            raise SettingError("cli-bad-token")
        return token

    @field_validator("api_url")
    @classmethod
    def _read_api_url(cls, url: str) -> str:
        return _address("TELEGRAM_API_URL", url).removesuffix("/bot")

    @field_validator("webhook", mode="before")
    @classmethod
    def _read_mode(cls, mode: str) -> bool:
        if mode.lower() not in ("polling", "webhook"):
            raise SettingError("cli-bad-mode", value=mode)
        return mode.lower() == "webhook"

    @field_validator("webhook_secret")
    @classmethod
    def _check_webhook_secret(cls, secret: str) -> str:
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise SettingError("cli-bad-webhook-secret")
        return secret

    @field_validator("telegram_pace", "clock_speed", mode="before")
    @classmethod
    def _read_factor(cls, text: str, info: ValidationInfo) -> float:
        with suppress(ValueError):
            if 0 < float(text) < math.inf:
                return float(text)
        raise SettingError("cli-bad-factor", name=str(info.field_name).upper(), value=text)

    @field_validator("database_url")
    @classmethod
    def _read_database_url(cls, url: str) -> str:
        scheme, _, rest = url.partition("://")
        if scheme in ("postgres", "postgresql", "postgresql+psycopg") and rest and _splits(url):
            return f"{POSTGRES}{rest}"
        if url.startswith(SQLITE) and url.removeprefix(SQLITE) not in ("", ":memory:"):
            return f"{SQLITE}{Path(url.removeprefix(SQLITE)).expanduser()}"
        raise SettingError("cli-bad-database-url")

    @field_validator("port", mode="before")
    @classmethod
    def _read_port(cls, port: str) -> int:
        if not _is_port(port):
            raise SettingError("cli-bad-port", value=port)
        return int(port)

    @field_validator("https_port", mode="before")
    @classmethod
    def _read_https_port(cls, port: str) -> int | str:
        if port.lower() == "off":
            return "off"
        if not _is_port(port):
            raise SettingError("cli-bad-https-port", value=port)
        return int(port)

    @field_validator("public_url")
    @classmethod
    def _read_public_url(cls, url: str) -> str:
        return _address("PUBLIC_URL", url)

    @field_validator("photo_storage_mb", mode="before")
    @classmethod
    def _read_photo_storage(cls, size: str) -> int:
        if not re.fullmatch(r"[0-9]{1,7}", size) or int(size) > MAX_PHOTO_STORAGE_MB:
            raise SettingError("cli-bad-photo-storage", value=size)
        return int(size)

    @model_validator(mode="after")
    def _check_public_url(self) -> Self:
        public_url = self.public_url or ""
        if urlsplit(public_url).path:
            raise SettingError("cli-public-url-has-path")
        if self.webhook and self.token:
            # A Bot API server of one's own also calls plain HTTP.
            scheme = "https://" if self.api_url == TELEGRAM_API else "http"
            if not public_url.startswith(scheme):
                raise SettingError("cli-webhook-needs-url")
        return self


NAMES = tuple(str(field.alias) for field in Settings.model_fields.values())


def load_settings() -> Settings:
    """A variable of the environment wins over `.env`, even an empty one."""
    try:
        # Not `env_file`, which would expand a password's `${…}`, and would keep HTTPS_PROXY and
        # FORWARDED_ALLOW_IPS from the libraries that look for them in the environment.
        load_dotenv(".env", interpolate=False, encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise SettingError("cli-bad-env-file", cause=cause_of(error)) from None
    return Settings()


def read_settings(variables: Mapping[str, str]) -> Settings:
    """From these variables alone, whatever the environment holds."""
    given: dict[str, Any] = {name: variables.get(name, "") for name in NAMES}
    return Settings(**given)


def _is_port(text: str) -> bool:
    return bool(re.fullmatch(r"[0-9]{1,5}", text)) and int(text) <= 65535


def _address(name: str, url: str) -> str:
    address = url.rstrip("/")
    # The value is not repeated in the message: people paste addresses with the token in them.
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", address) or not _splits(address):
        raise SettingError("cli-bad-address", name=name)
    return address


def _splits(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False
