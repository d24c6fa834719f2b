"""What a chat or a browser keeps from one game to the next."""

import json
from dataclasses import dataclass

from sqlalchemy import Connection, text

from engine.protocol import Json

_REMEMBER = text(
    "INSERT INTO memory (home, subject, content, expires_at) "
    "VALUES (:home, :subject, :content, :expires_at) "
    "ON CONFLICT (home, subject) DO UPDATE SET content = :content, expires_at = :expires_at"
)
_RECALL = text("SELECT content FROM memory WHERE home = :home AND subject = :subject")


@dataclass(frozen=True, slots=True)
class Preference:
    home: str
    subject: str
    content: Json
    expires_at: float


def remember(connection: Connection, memory: Preference) -> None:
    connection.execute(
        _REMEMBER,
        {
            "home": memory.home,
            "subject": memory.subject,
            "content": json.dumps(memory.content),
            "expires_at": memory.expires_at,
        },
    )


def recall(connection: Connection, home: str, subject: str) -> Json:
    content: Json = json.loads(
        connection.scalar(_RECALL, {"home": home, "subject": subject}) or "{}"
    )
    return content
