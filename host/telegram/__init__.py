"""The Telegram adapter: updates become actions, and panels become messages."""

from host.telegram.bot import TelegramBot, TelegramConfig, TokenRejectedError
from host.telegram.client import create_client
from host.telegram.inbound.webhook import WEBHOOK_PATH
from host.telegram.transport import UnsupportedProxyError

__all__ = [
    "WEBHOOK_PATH",
    "TelegramBot",
    "TelegramConfig",
    "TokenRejectedError",
    "UnsupportedProxyError",
    "create_client",
]
