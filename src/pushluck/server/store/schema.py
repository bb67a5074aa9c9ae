"""The tables as they are now. A change here needs a new file in migrations/versions."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, String, Table, Text

metadata = MetaData()

rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("version", Integer, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("updated", BigInteger, nullable=False),
    Column("expires", BigInteger, index=True),
    Column("details", Text, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("room", String(32), ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("line", Text, nullable=False),
    sqlite_with_rowid=False,
)

# `device` is the hash of the key in a browser's cookie, and only that key opens `sealed`.
device_seats = Table(
    "device_seats",
    metadata,
    Column("device", String(64), primary_key=True),
    Column(
        "room", String(32), ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("sealed", Text, nullable=False),
)

# One row: the key pair with which this server signs its alerts.
push_keys = Table(
    "push_keys",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)

# `token` is a seat's hash. Rematches share it, so a row serves them too, and goes with its `room`.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("token", String(64), primary_key=True),
    Column(
        "room", String(32), ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True, index=True
    ),
    Column("subscription", Text, nullable=False),
    Column("language", Text, nullable=False),
)
