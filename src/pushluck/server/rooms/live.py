"""A room in this server's memory, with what is not stored: its watchers and its bot's state."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from pushluck.game.jobs import Status
from pushluck.game.seats import Seat
from pushluck.server.errors import NoRoomError
from pushluck.server.rooms.room import Room


class LiveRoom:
    def __init__(self, room_id: str) -> None:
        self.id = room_id
        # None before it is read from the store, and after it is deleted.
        self.loaded: Room | None = None
        self.lock = asyncio.Lock()
        self.is_solved = False
        # When it was last opened or watched, by `time.monotonic`.
        self.seen_at = 0.0
        self.solving: Status | None = None
        self.trouble: str | None = None
        # What each seat was last told since the room changed, and from which `seq`.
        self.told: dict[Seat | None, tuple[int, bytes]] = {}
        self._watchers: set[asyncio.Event] = set()
        self._sockets: Counter[Seat | None] = Counter()

    @property
    def room(self) -> Room:
        if self.loaded is None:
            raise NoRoomError
        return self.loaded

    @property
    def version(self) -> int | None:
        return self.loaded.row.version if self.loaded else None

    @property
    def is_watched(self) -> bool:
        return bool(self._watchers)

    def is_connected(self, seat: Seat) -> bool:
        return self._sockets[seat] > 0 or self.room.is_bot(seat)

    def announce(self) -> None:
        """Only raises a flag for each watcher, so one that has stopped reading costs nothing."""
        self.told.clear()
        for changed in self._watchers:
            changed.set()

    def report(self, solving: Status | None = None, trouble: str | None = None) -> None:
        """Say why the bot is not moving. With no arguments, that nothing holds it up."""
        if (solving, trouble) != (self.solving, self.trouble):
            self.solving, self.trouble = solving, trouble
            self.announce()

    @contextmanager
    def watching(self, seat: Seat | None) -> Iterator[asyncio.Event]:
        """A flag that starts raised, and is raised again whenever the room changes."""
        changed = asyncio.Event()
        changed.set()
        self._watchers.add(changed)
        self._count(seat, +1)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)
            self._count(seat, -1)

    def _count(self, seat: Seat | None, sockets: int) -> None:
        was_here = self._sockets[seat] > 0
        self._sockets[seat] += sockets
        if seat is not None and was_here != (self._sockets[seat] > 0):
            self.announce()
