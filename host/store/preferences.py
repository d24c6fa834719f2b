"""What a chat or a browser keeps from one game to the next."""

import json
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam
from sqlmodel import col, select

from engine.protocol import Json
from host.store.statements import Upsert, read_document
from host.store.tables import PreferenceRow

_SAVE = Upsert(
    PreferenceRow,
    lambda insert: insert.on_conflict_do_update(
        index_elements=["home", "subject"],
        set_={"content": insert.excluded.content, "expires_at": insert.excluded.expires_at},
    ),
)
_LOAD = select(PreferenceRow.content).where(
    col(PreferenceRow.home) == bindparam("home"), col(PreferenceRow.subject) == bindparam("subject")
)


@dataclass(frozen=True, slots=True)
class Preference:
    home: str
    subject: str
    content: Json
    expires_at: float


def save(connection: Connection, preference: Preference) -> None:
    row = {
        "home": preference.home,
        "subject": preference.subject,
        "content": json.dumps(preference.content),
        "expires_at": preference.expires_at,
    }
    _SAVE.run(connection, row)


def load(connection: Connection, home: str, subject: str) -> Json:
    return read_document(connection.scalar(_LOAD, {"home": home, "subject": subject}))
