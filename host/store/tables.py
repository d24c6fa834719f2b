"""The tables. Times come from `host.clock`, and documents are JSON text."""

from sqlalchemy import BigInteger, Column, Double, Integer, LargeBinary, Text, UniqueConstraint
from sqlmodel import Field, SQLModel


class PartyRow(SQLModel, table=True):
    __tablename__ = "party"

    id: str = Field(primary_key=True)
    home: str = Field(index=True)
    """The chat or browser that started it."""
    # SQLite's INTEGER already has 64 bits.
    revision: int = Field(
        sa_column=Column(BigInteger().with_variant(Integer, "sqlite"), nullable=False)
    )
    version: int
    room: str = Field(sa_type=Text)
    """The state document, which is everything but the moves: people, seats, set-up, notes."""
    wake_at: float | None = Field(default=None, index=True, sa_type=Double)
    expires_at: float = Field(index=True, sa_type=Double)
    changed_at: float | None = Field(default=None, sa_type=Double)


class MoveRow(SQLModel, table=True):
    __tablename__ = "move"

    party_id: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    move: str = Field(sa_type=Text)


class PhotoRow(SQLModel, table=True):
    """One picture, as a JPEG for tiles and a JPEG for the whole screen."""

    __tablename__ = "photo"

    id: str = Field(primary_key=True)
    party_id: str = Field(index=True)
    size: int = Field(index=True)
    """The bytes of both. With the index, the server's total is added up without reading them."""
    small: bytes = Field(sa_type=LargeBinary)
    large: bytes = Field(sa_type=LargeBinary)


class SurfaceRow(SQLModel, table=True):
    """One message that an adapter keeps up to date with a party, or one job that it runs once."""

    __tablename__ = "surface"
    __table_args__ = (UniqueConstraint("channel", "thread", "slot"),)

    id: str = Field(primary_key=True)
    channel: str
    """A chat, named by its adapter: `tg:-100123`."""
    thread: int = Field(default=0, sa_type=BigInteger)
    slot: str
    """`board`, `console:<party>`, `card:<party>` or, for a job, `letter:<id>`."""
    party_id: str | None = Field(default=None, index=True)
    viewer: str | None = None
    """The person whose own screen this is. None for a shared screen."""
    live: bool = False
    """It follows every change of its party."""
    wanted: int = 1
    """Rises whenever it may be out of date. It is stale until `settled` has caught up."""
    settled: int = 0
    """The value that `wanted` had when it was last delivered."""
    delivery: str = Field(default="{}", sa_type=Text)
    """The adapter's own record of what it last showed, or has yet to send."""


class ChannelRow(SQLModel, table=True):
    """A chat's place in the senders' queue, and the state of its rate limit."""

    __tablename__ = "channel"

    id: str = Field(primary_key=True)
    due_at: float | None = Field(default=None, index=True, sa_type=Double)
    """None while every surface is up to date."""
    leased_until: float = Field(default=0, sa_type=Double)
    budget: str = Field(default="{}", sa_type=Text)


class PreferenceRow(SQLModel, table=True):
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
    """A recent update or request that has been acted on."""

    __tablename__ = "receipt"

    id: str = Field(primary_key=True)
    at: float = Field(index=True, sa_type=Double)
    party_id: str | None = None
    """The party that it is erased with."""
