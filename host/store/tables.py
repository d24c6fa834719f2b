"""The tables. Times are seconds since the epoch, and documents are JSON text."""

from sqlalchemy import BigInteger, Double, Text, UniqueConstraint
from sqlmodel import Field, SQLModel


class PartyRow(SQLModel, table=True):
    __tablename__ = "party"

    id: str = Field(primary_key=True)
    home: str = Field(index=True)
    """The chat or browser that started it."""
    revision: int
    version: int
    room: str = Field(sa_type=Text)
    """Everything but the moves: people, seats, set-up, notes."""
    wake_at: float | None = Field(default=None, index=True, sa_type=Double)
    expires_at: float = Field(index=True, sa_type=Double)


class MoveRow(SQLModel, table=True):
    __tablename__ = "move"

    party_id: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    move: str = Field(sa_type=Text)


class SurfaceRow(SQLModel, table=True):
    """One message that an adapter keeps in step with a party, or sends once."""

    __tablename__ = "surface"
    __table_args__ = (UniqueConstraint("channel", "thread", "slot"),)

    id: str = Field(primary_key=True)
    channel: str
    """A chat, named by its adapter: `tg:-100123`."""
    thread: int = Field(default=0, sa_type=BigInteger)
    slot: str
    """`board`, `console:<party>`, `card:<party>` or `letter:<id>`."""
    party_id: str | None = Field(default=None, index=True)
    viewer: str | None = None
    """The person whose own screen this is. None for one that the room shares."""
    live: bool = False
    """It follows every change of its party."""
    wanted: int = 1
    """Rises whenever it may be out of date. It is stale until `settled` has caught up."""
    settled: int = 0
    delivery: str = Field(default="{}", sa_type=Text)
    """The adapter's own account of what it last showed, or has yet to send."""


class ChannelRow(SQLModel, table=True):
    """A chat's turn in the senders' queue, and its budget."""

    __tablename__ = "channel"

    id: str = Field(primary_key=True)
    due_at: float | None = Field(default=None, index=True, sa_type=Double)
    """None while every surface is settled."""
    leased_until: float = Field(default=0, sa_type=Double)
    budget: str = Field(default="{}", sa_type=Text)


class MemoryRow(SQLModel, table=True):
    """What a chat or a browser keeps between games: a game's settings and names, its language."""

    __tablename__ = "memory"

    home: str = Field(primary_key=True)
    subject: str = Field(primary_key=True)
    content: str = Field(sa_type=Text)
    expires_at: float = Field(index=True, sa_type=Double)


class AccessRow(SQLModel, table=True):
    """What a link or a short code opens."""

    __tablename__ = "access"

    key: str = Field(primary_key=True)
    party_id: str = Field(index=True)
    role: str
    person: str | None = Field(default=None, index=True)
    present_until: float | None = Field(default=None, sa_type=Double)
    """This person has a page open, as far as we know, until then."""


class ReceiptRow(SQLModel, table=True):
    """A recent delivery that has been acted on."""

    __tablename__ = "receipt"

    id: str = Field(primary_key=True)
    at: float = Field(index=True, sa_type=Double)


PARTY, MOVE, SURFACE, CHANNEL, MEMORY, ACCESS, RECEIPT = (
    SQLModel.metadata.tables[name]
    for name in ("party", "move", "surface", "channel", "memory", "access", "receipt")
)
