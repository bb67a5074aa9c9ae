"""The rooms' store in SQL. Every call blocks, and may come from any thread."""

import logging
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from threading import Lock

from sqlalchemy import Connection, Insert, Table, Text, bindparam, exc, func, literal, select
from sqlalchemy.dialects import postgresql, sqlite

from pushluck.game.language import marked
from pushluck.rooms.errors import DamagedError, StoreError
from pushluck.rooms.store import Row, Write
from pushluck.server.store.database import connect, migrate, writing
from pushluck.server.store.schema import device_seats, events, push_keys, rooms, subscriptions

log = logging.getLogger(__name__)

_AS_LAST_SEEN = (rooms.c.id == bindparam("room")) & (rooms.c.version == bindparam("seen"))
_UPDATE_ROOM = rooms.update().where(_AS_LAST_SEEN)
_DELETE_ROOM = rooms.delete().where(_AS_LAST_SEEN)
_INSERT_EVENTS = events.insert()
# As one row, since fetching each would hand the GIL back and forth.
_VERSIONS = select(
    func.aggregate_strings(rooms.c.id + " " + rooms.c.version.cast(Text), " ")
).where(rooms.c.id.in_(bindparam("ids", expanding=True)))
# The pause after a commit, for each write in it and at most. It lets a busy server's moves share
# the cost of the next one.
_GATHER_SECONDS, _MOST_GATHER_SECONDS = 0.005, 0.01
# PostgreSQL may be paid for by the hour, so it is left to rest this long after a player's request.
AWAKE_SECONDS = 10 * 60
# How SQLite and PostgreSQL speak of data that they cannot read.
_DAMAGE = ("malformed", "could not decode", "invalid page", "corrupt", "missing chunk")


class Store:
    def __init__(self, location: str | None = None) -> None:
        self.engine = connect(location)
        migrate(self.engine)
        self._queue: list[Write] = []
        self._stored: Future[list[bool]] = Future()
        self._queue_lock, self._commit_lock = Lock(), Lock()
        self._next_commit = 0.0
        # Whether the latest attempt to use the database failed.
        self.has_failed = False
        self._woken_at = time.monotonic()

    def wake(self) -> None:
        self._woken_at = time.monotonic()

    def is_resting(self) -> bool:
        """Whether nobody is playing, so that nothing should keep the database from suspending."""
        is_quiet = time.monotonic() - self._woken_at >= AWAKE_SECONDS
        return is_quiet and self.engine.dialect.name == "postgresql"

    def close(self) -> None:
        self.engine.dispose()

    def load(self, room_id: str) -> tuple[Row, list[str]] | None:
        self.wake()
        with self._explaining(one_room=True), self.engine.connect() as connection:
            found = connection.execute(select(rooms).where(rooms.c.id == room_id)).first()
            if found is None:
                return None
            row = Row(*found)
            # Events are only ever added, so these are the row's even if it has moved on since.
            wanted = (events.c.room == room_id) & (events.c.seq <= row.seq)
            query = select(events.c.line).where(wanted).order_by(events.c.seq)
            lines = list(connection.scalars(query))
        if len(lines) == row.seq:
            return row, lines
        deleted_meanwhile = not self.versions([room_id])
        if deleted_meanwhile:
            return None
        raise DamagedError

    def versions(self, room_ids: Collection[str]) -> dict[str, int]:
        with self._explaining(), self.engine.connect() as connection:
            words = (connection.scalar(_VERSIONS, {"ids": list(room_ids)}) or "").split()
        return dict(zip(words[::2], map(int, words[1::2]), strict=True))

    def save(self, write: Write) -> bool:
        stored, place = self.enqueue(write, run=lambda commit: commit())
        return stored.result()[place]

    def enqueue(
        self, write: Write, run: Callable[[Callable[[], None]], object]
    ) -> tuple[Future[list[bool]], int]:
        """The first write in the queue has `run` commit it, with all that have joined by then.

        Returns what `commit` will say of them all, and this one's place in that.
        """
        with self._queue_lock:
            if not (place := len(self._queue)):
                self._stored = Future()
                self._stored.set_running_or_notify_cancel()
            self._queue.append(write)
            stored = self._stored
        if not place:
            run(self._commit_queue)
        return stored, place

    def _commit_queue(self) -> None:
        with self._commit_lock:
            time.sleep(max(0, self._next_commit - time.monotonic()))
            with self._queue_lock:
                batch, stored, self._queue = self._queue, self._stored, []
            try:
                stored.set_result(self.commit(batch))
            except Exception as error:
                stored.set_exception(error)
            pause = min(_GATHER_SECONDS * len(batch), _MOST_GATHER_SECONDS)
            self._next_commit = time.monotonic() + pause

    def commit(self, writes: Sequence[Write]) -> list[bool]:
        """Store writes in one transaction. False marks one that another server got ahead of."""
        self.wake()
        stored = [False] * len(writes)
        new_events: list[dict[str, object]] = []
        # Locking rooms in one order keeps two servers from deadlocking.
        in_order = sorted(enumerate(writes), key=lambda pair: pair[1].row.id)
        with self._explaining(), writing(self.engine) as connection:
            for index, write in in_order:
                stored[index] = _write_row(connection, write)
                if stored[index]:
                    new_events += _event_rows(write)
                if stored[index] and write.rematch:
                    _write_row(connection, write.rematch)
                    new_events += _event_rows(write.rematch)
            if new_events:
                connection.execute(_INSERT_EVENTS, new_events)
        return stored

    def seats_of(self, device: str) -> list[str]:
        """A device's sealed seats, the latest game first."""
        query = select(device_seats.c.sealed).join(rooms).where(device_seats.c.device == device)
        with self._explaining(), self.engine.connect() as connection:
            return list(connection.scalars(query.order_by(rooms.c.updated.desc())))

    def change_seats(self, device: str, kept: Mapping[str, str], forgotten: Sequence[str]) -> None:
        """`kept` has a seal for each room. A room that has gone meanwhile is left out."""
        replaced = (device_seats.c.device == device) & device_seats.c.room.in_([*kept, *forgotten])
        with self._explaining(), writing(self.engine) as connection:
            connection.execute(device_seats.delete().where(replaced))
            for room, seal in sorted(kept.items()):
                row = select(literal(device), rooms.c.id, literal(seal)).where(rooms.c.id == room)
                insert = _insert_if_new(connection, device_seats)
                connection.execute(insert.from_select(["device", "room", "sealed"], row))

    def push_keys(self, private: str, public: str) -> tuple[str, str]:
        """The first key pair that was ever offered, since every subscription depends on it."""
        with self._explaining(), writing(self.engine) as connection:
            offered = {"id": 1, "private": private, "public": public}
            connection.execute(_insert_if_new(connection, push_keys), offered)
            kept = connection.execute(select(push_keys)).one()
        return kept.private, kept.public

    def subscriptions_of(self, tokens: Collection[str]) -> dict[str, str]:
        """The subscriptions of the seats with these hashes, each with its language."""
        query = select(subscriptions).where(subscriptions.c.token.in_(tokens))
        with self._explaining(), self.engine.connect() as connection:
            return {row.subscription: row.language for row in connection.execute(query)}

    def subscribe(self, seats: Mapping[str, str], subscription: str, language: str) -> None:
        """`seats` has a token's hash for each room. This replaces their earlier subscriptions."""
        values = {"subscription": subscription, "language": language}
        theirs = subscriptions.c.token.in_(list(seats.values()))
        with self._explaining(), writing(self.engine) as connection:
            connection.execute(subscriptions.update().where(theirs), values)
            for room, token in sorted(seats.items()):
                row = {"token": token, "room": room, **values}
                connection.execute(_insert_if_new(connection, subscriptions), row)

    def unsubscribe(self, tokens: Collection[str]) -> None:
        with self._explaining(), writing(self.engine) as connection:
            connection.execute(subscriptions.delete().where(subscriptions.c.token.in_(tokens)))

    def drop_subscription(self, subscription: str) -> None:
        is_dead = subscriptions.c.subscription == subscription
        with self._explaining(), writing(self.engine) as connection:
            connection.execute(subscriptions.delete().where(is_dead))

    def expire(self, now: int) -> None:
        with self._explaining(), writing(self.engine) as connection:
            connection.execute(rooms.delete().where(rooms.c.expires < now))

    @contextmanager
    def _explaining(self, one_room: bool = False) -> Iterator[None]:
        """The driver's words go to the log, and a player gets the cause."""
        try:
            yield
            self.has_failed = False
        except exc.SQLAlchemyError as error:
            self.has_failed = True
            reason = str(getattr(error, "orig", error))
            log.warning("The database failed: %s", reason)
            if any(sign in reason.lower() for sign in _DAMAGE):
                damaged = StoreError(
                    marked("The server's database is damaged. Restore it from a backup.")
                )
                raise (DamagedError() if one_room else damaged) from None
            raise StoreError(_cause(reason.lower())) from None


def _write_row(connection: Connection, write: Write) -> bool:
    values = write.row._asdict()
    if write.row.version == 0:
        insert = _insert_if_new(connection, rooms).execution_options(preserve_rowcount=True)
        return connection.execute(insert, values).rowcount == 1
    last_seen = {"room": values.pop("id"), "seen": write.row.version - 1}
    if write.delete:
        return connection.execute(_DELETE_ROOM, last_seen).rowcount == 1
    return connection.execute(_UPDATE_ROOM, values | last_seen).rowcount == 1


def _insert_if_new(connection: Connection, table: Table) -> Insert:
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    return postgresql.insert(table).on_conflict_do_nothing()


def _event_rows(write: Write) -> list[dict[str, object]]:
    first = write.row.seq - len(write.lines) + 1
    numbered = enumerate(write.lines, first)
    return [{"room": write.row.id, "seq": seq, "line": line} for seq, line in numbered]


def _cause(reason: str) -> str:
    if "is full" in reason or "no space" in reason:
        return marked(
            "The server's disk is full, so that was not saved. The game is safe: try again."
        )
    if "lock" in reason:
        return marked(
            "The server's database is locked by another program, so that was not saved. "
            "The game is safe: try again."
        )
    return marked("The server cannot use its database just now. The game is safe: try again.")
