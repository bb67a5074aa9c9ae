"""Web Push: the server's key pair, and the browsers that have asked for alerts."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, String, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "push_keys",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("private", Text, nullable=False),
        Column("public", Text, nullable=False),
    )
    op.create_table(
        "subscriptions",
        Column("token", String(64), primary_key=True),
        Column(
            "room",
            String(32),
            ForeignKey("rooms.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        Column("subscription", Text, nullable=False),
        Column("language", Text, nullable=False),
    )
