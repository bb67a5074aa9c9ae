"""The seats that each browser holds, so that they outlast its own storage."""

from alembic import op
from sqlalchemy import Column, ForeignKey, String, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "device_seats",
        Column("device", String(64), primary_key=True),
        Column(
            "room",
            String(32),
            ForeignKey("rooms.id", ondelete="CASCADE"),
            primary_key=True,
            index=True,
        ),
        Column("sealed", Text, nullable=False),
    )
