"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "party",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("home", sa.String, nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("room", sa.Text, nullable=False),
        sa.Column("wake_at", sa.Double, index=True),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "move",
        sa.Column("party_id", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("move", sa.Text, nullable=False),
    )
    op.create_table(
        "surface",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("thread", sa.BigInteger, nullable=False),
        sa.Column("slot", sa.String, nullable=False),
        sa.Column("party_id", sa.String, index=True),
        sa.Column("viewer", sa.String),
        sa.Column("live", sa.Boolean, nullable=False),
        sa.Column("wanted", sa.Integer, nullable=False),
        sa.Column("settled", sa.Integer, nullable=False),
        sa.Column("delivery", sa.Text, nullable=False),
        sa.UniqueConstraint("channel", "thread", "slot"),
    )
    op.create_table(
        "channel",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("due_at", sa.Double, index=True),
        sa.Column("leased_until", sa.Double, nullable=False),
        sa.Column("budget", sa.Text, nullable=False),
    )
    op.create_table(
        "memory",
        sa.Column("home", sa.String, primary_key=True),
        sa.Column("subject", sa.String, primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("expires_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "access",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("party_id", sa.String, nullable=False, index=True),
        sa.Column("role", sa.String, nullable=False),
        sa.Column("person", sa.String, index=True),
        sa.Column("present_until", sa.Double),
    )
    op.create_table(
        "receipt",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("at", sa.Double, nullable=False, index=True),
    )
