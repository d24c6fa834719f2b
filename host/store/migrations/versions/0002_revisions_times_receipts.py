"""64-bit revisions, the time of a party's last change, and the party of a receipt."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        op.alter_column("party", "revision", type_=sa.BigInteger)
    op.add_column("party", sa.Column("changed_at", sa.Double))
    op.add_column("receipt", sa.Column("party_id", sa.String))
