"""What rooms need of storage, and a store in memory. A store knows no rules."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol


class Row(NamedTuple):
    """A room apart from its events. `version` starts at 0 and counts every write."""

    id: str
    version: int
    seq: int
    created: int
    updated: int
    expires: int | None
    details: str


@dataclass(frozen=True, slots=True)
class Write:
    """A room's next version, with the lines that bring it up to `row.seq`.

    `rematch` is a new room, which is stored if and only if this write is.
    """

    row: Row
    lines: Sequence[str] = ()
    rematch: "Write | None" = None
    delete: bool = False


class Store(Protocol):
    def load(self, room_id: str) -> tuple[Row, Sequence[str]] | None:
        """A room with all its events, or None if there is none."""

    def versions(self, room_ids: Collection[str]) -> dict[str, int]:
        """The version of each of these rooms that exists."""

    def save(self, write: Write) -> bool:
        """Store all of it or none. False if it is not the next version of what is stored."""


class MemoryStore:
    """For one thread. Whoever wants the rooms to last copies `take_writes` somewhere safe."""

    def __init__(self) -> None:
        self._rooms: dict[str, tuple[Row, list[str]]] = {}
        self._writes: list[Write] = []

    def load(self, room_id: str) -> tuple[Row, Sequence[str]] | None:
        return self._rooms.get(room_id)

    def versions(self, room_ids: Collection[str]) -> dict[str, int]:
        return {each: self._rooms[each][0].version for each in room_ids if each in self._rooms}

    def save(self, write: Write) -> bool:
        row, lines = self._rooms.get(write.row.id, (None, []))
        if write.row.version != (row.version + 1 if row else 0):
            return False
        if write.delete:
            self.drop(write.row.id)
        else:
            self.put(write.row, [*lines, *write.lines])
        self._writes.append(replace(write, rematch=None))
        return write.rematch is None or self.save(write.rematch)

    def take_writes(self) -> list[Write]:
        """All that was saved since the last call, in order. A rematch is a write of its own."""
        writes, self._writes = self._writes, []
        return writes

    def put(self, row: Row, lines: Iterable[str]) -> None:
        """Take in a room as it is kept elsewhere. Like `drop`, this is not one of the writes."""
        self._rooms[row.id] = row, list(lines)

    def drop(self, room_id: str) -> None:
        self._rooms.pop(room_id, None)
