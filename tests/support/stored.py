"""What the database holds, read from outside the process that is being tested."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, NullPool, create_engine, inspect, text

from tests.support.botapi.model import Json, Message
from tests.support.botapi.server import PATIENCE
from tests.support.chats import Chat


def party_of(board: Message) -> tuple[str, int] | None:
    """The party and the version that a message's buttons were drawn for."""
    for button in board.buttons:
        if button.data and not button.data.startswith("/"):
            party_id, version, _ = button.data.split(":", 2)
            return party_id, int(version, 16)
    return None


class Stored:
    def __init__(self, database_url: str) -> None:
        url = re.sub(r"^postgres(ql)?:", "postgresql+psycopg:", database_url)
        self._engine = create_engine(url, poolclass=NullPool)
        self.is_postgres = self._engine.name == "postgresql"

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self._engine.begin() as connection:
            yield connection

    def run(self, statement: str, **values: object) -> list[Any]:
        """The first column of the result, if there is one."""
        with self.transaction() as connection:
            result = connection.execute(text(statement), values)
            return list(result.scalars()) if result.returns_rows else []

    def party_id(self, chat: Chat) -> str:
        (party_id,) = self.run(
            "SELECT party_id FROM surface WHERE channel = :c AND thread = :t AND slot = 'board'",
            c=f"tg:{chat.id}",
            t=chat.thread,
        )
        return str(party_id)

    def party(self, chat: Chat, column: str) -> Any:
        return self.run(f"SELECT {column} FROM party WHERE id = :id", id=self.party_id(chat))[0]

    def moves(self, chat: Chat) -> list[Json]:
        query = "SELECT move FROM move WHERE party_id = :id ORDER BY number"
        return [json.loads(move) for move in self.run(query, id=self.party_id(chat))]

    def current_board(self, chat: Chat, timeout: float = PATIENCE) -> Message:
        """Wait until the chat shows a board drawn for the version that is stored."""
        wanted = self.party_id(chat), self.party(chat, "version")
        return chat.wait(
            lambda: [board for board in chat.boards if party_of(board) == wanted],
            f"the board of version {wanted[1]}",
            timeout,
        )[-1]

    def everything(self) -> str:
        with self.transaction() as connection:
            tables = inspect(connection).get_table_names()
            return repr([connection.execute(text(f'SELECT * FROM "{t}"')).all() for t in tables])
