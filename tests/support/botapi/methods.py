"""Every method that the stand-in knows, and those that do not write to a chat."""

import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlsplit

from tests.support.botapi.messaging import Messaging, nested
from tests.support.botapi.model import Account, ApiError, ChatState, Json, MalformedError
from tests.support.botapi.updates import Updates
from tests.support.botapi.webhook import LOOPBACK, Registration, Webhook

MAX_DOWNLOAD = 20 * 1024 * 1024
_ADMIN_RIGHTS = (
    "can_be_edited can_manage_chat can_delete_messages can_manage_video_chats can_restrict_members "
    "can_promote_members can_change_info can_invite_users can_post_stories can_edit_stories "
    "can_delete_stories"
)


def member_json(account: Account, status: str) -> Json:
    member: Json = {"user": account.as_json(), "status": status}
    if status in ("creator", "administrator"):
        member["is_anonymous"] = False
    if status == "administrator":
        member |= dict.fromkeys(_ADMIN_RIGHTS.split(), True)
    if status == "kicked":
        member["until_date"] = 0
    return member


class Methods:
    def __init__(
        self, bot: Account, messaging: Messaging, updates: Updates, webhook: Webhook
    ) -> None:
        self.accounts = {bot.id: bot}
        self.files: dict[str, bytes] = {}
        self.menus: dict[tuple[str, str], dict[str, str]] = {}
        """Each command's description, by scope and language."""
        self.privacy_mode = True
        self.local_directory: Path | None = None
        """As a self-hosted server in `--local` mode, it names files here and serves none."""
        self._bot = bot
        self._messaging = messaging
        self._updates = updates
        self._webhook = webhook
        self.by_name: dict[str, Callable[[Json], object]] = {
            "answerCallbackQuery": messaging.answer_callback_query,
            "deleteMessage": messaging.delete_message,
            "deleteWebhook": self._delete_webhook,
            "editMessageReplyMarkup": messaging.edit_message_reply_markup,
            "editMessageText": messaging.edit_message_text,
            "getChatAdministrators": self._get_chat_administrators,
            "getChatMember": self._get_chat_member,
            "getFile": self._get_file,
            "getMe": self._get_me,
            "getUpdates": self._allow_polling,
            "getWebhookInfo": self._get_webhook_info,
            "sendChatAction": messaging.send_chat_action,
            "sendDocument": messaging.send_document,
            "sendMessage": messaging.send_message,
            "sendPhoto": messaging.send_photo,
            "setMessageReaction": messaging.set_message_reaction,
            "setMyCommands": self._set_my_commands,
            "setMyDescription": lambda params: _within(params, "description", 512),
            "setMyShortDescription": lambda params: _within(params, "short_description", 120),
            "setWebhook": self._set_webhook,
        }

    def _get_me(self, params: Json) -> Json:
        return self._bot.as_json() | {
            "can_join_groups": True,
            "can_read_all_group_messages": not self.privacy_mode,
            "supports_inline_queries": False,
        }

    def _member(self, chat: ChatState, user_id: int) -> Json:
        if user_id not in self.accounts:
            raise ApiError(400, "user not found")
        status = chat.bot_status if user_id == self._bot.id else chat.members.get(user_id, "left")
        return member_json(self.accounts[user_id], status)

    def _get_chat_member(self, params: Json) -> Json:
        chat, user_id = self._messaging.chat(params), int(params.get("user_id") or 0)
        # Telegram promises an answer about other users only to a bot that is an admin.
        if (
            chat.kind != "private"
            and chat.bot_status != "administrator"
            and user_id != self._bot.id
        ):
            raise ApiError(400, "CHAT_ADMIN_REQUIRED")
        return self._member(chat, user_id)

    def _get_chat_administrators(self, params: Json) -> list[Json]:
        chat = self._messaging.chat(params)
        if chat.kind == "private":
            raise MalformedError("there are no administrators in the private chat")
        members = (self._member(chat, user_id) for user_id in chat.members)
        return [member for member in members if member["status"] in ("creator", "administrator")]

    def _get_file(self, params: Json) -> Json:
        file_id = params.get("file_id", "")
        if file_id not in self.files:
            raise MalformedError("invalid file_id")
        size = len(self.files[file_id])
        if size > MAX_DOWNLOAD:
            raise ApiError(400, "file is too big")
        path = f"voice/{file_id}"
        if self.local_directory:
            path = str(self.local_directory / file_id)
            Path(path).write_bytes(self.files[file_id])
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": size, "file_path": path}

    def _set_my_commands(self, params: Json) -> bool:
        menu = {entry["command"]: entry["description"] for entry in nested(params, "commands")}
        for command, description in menu.items():
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command):
                raise MalformedError("BOT_COMMAND_INVALID")
            if not 1 <= len(description) <= 256:
                raise MalformedError("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = nested(params, "scope").get("type", "default")
        self.menus[scope, params.get("language_code", "")] = menu
        return True

    def _subscribe(self, params: Json) -> None:
        if "allowed_updates" in params:
            self._updates.allowed = nested(params, "allowed_updates")
        if params.get("drop_pending_updates") == "true":
            self._updates.confirm(lambda _: True)

    def _allow_polling(self, params: Json) -> None:
        """The server does the waiting that follows."""
        if self._webhook.registration:
            raise ApiError(
                409,
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first",
            )
        self._subscribe(params)

    def _set_webhook(self, params: Json) -> bool:
        url, secret = params.get("url", ""), params.get("secret_token", "")
        if not url:
            return self._delete_webhook(params)
        # Like a Bot API server run locally, it lets a loopback webhook do without HTTPS.
        if urlsplit(url).scheme != "https" and urlsplit(url).hostname != LOOPBACK:
            raise MalformedError("bad webhook: An HTTPS URL must be provided for webhook")
        if not re.fullmatch(r"[A-Za-z0-9_-]{0,256}", secret):
            raise MalformedError("secret token contains unallowed characters")
        connections = max(1, min(int(params.get("max_connections", 40)), 100))
        self._subscribe(params)
        self._updates.interrupt_poll("setWebhook request")
        self._webhook.registration = Registration(url, secret, connections)
        self._webhook.dispatch()
        return True

    def _delete_webhook(self, params: Json) -> bool:
        self._subscribe(params)
        self._webhook.registration = None
        return True

    def _get_webhook_info(self, params: Json) -> Json:
        registration = self._webhook.registration
        return {
            "url": registration.url if registration else "",
            "has_custom_certificate": False,
            "pending_update_count": len(self._updates.pending),
        }


def _within(params: Json, name: str, limit: int) -> bool:
    if len(params.get(name, "")) > limit:
        raise MalformedError(f"{name} is too long")
    return True
