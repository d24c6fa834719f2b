"""What the store's queries share.

A query is built from the SQLModel classes and run on a Connection. Those on the path of a tap are
built once, at import, since building one costs more than running it.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable
from sqlalchemy.dialects import postgresql, sqlite
from sqlmodel import SQLModel

from engine.protocol import Json

DialectInsert = postgresql.Insert | sqlite.Insert


class Upsert:
    """An INSERT with an ON CONFLICT clause, for which each dialect has its own class."""

    def __init__(self, table: type[SQLModel], build: Callable[[DialectInsert], Executable]) -> None:
        self._by_dialect = {
            "postgresql": build(postgresql.insert(table)),
            "sqlite": build(sqlite.insert(table)),
        }

    def run(
        self, connection: Connection, values: Mapping[str, Any] | Sequence[Mapping[str, Any]]
    ) -> CursorResult[Any]:
        return connection.execute(self._by_dialect[connection.dialect.name], values)


def read_document(written: str | None) -> Json:
    """A JSON column that we can do without. Missing or damaged, it counts as empty."""
    try:
        document = json.loads(written or "{}")
    except ValueError:
        return {}
    return document if isinstance(document, dict) else {}
