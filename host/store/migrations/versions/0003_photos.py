"""The photos of a party."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "photo",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("party_id", sa.String, nullable=False, index=True),
        sa.Column("size", sa.Integer, nullable=False, index=True),
        sa.Column("small", sa.LargeBinary, nullable=False),
        sa.Column("large", sa.LargeBinary, nullable=False),
    )
