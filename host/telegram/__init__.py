"""The Telegram adapter: updates become actions, and panels become messages."""

from host.telegram.api import TokenRejectedError
from host.telegram.bot import TelegramBot, TelegramConfig
from host.telegram.webhook import WEBHOOK_PATH

__all__ = ["WEBHOOK_PATH", "TelegramBot", "TelegramConfig", "TokenRejectedError"]
