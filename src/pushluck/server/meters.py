"""Count what each address uses, and refuse it more than its share."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

from pushluck.rooms.errors import LimitError


class RoomMeter:
    """New rooms by address. The counts start again every minute."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._started = clock()
        self._made: Counter[str] = Counter()
        self._lock = Lock()

    def count(self, address: str, rooms: int = 1) -> None:
        with self._lock:
            if self._clock() - self._started >= 60:
                self._started = self._clock()
                self._made.clear()
            if self._made[address] + rooms > self._per_minute:
                raise LimitError("Too many games have been started from here. Wait a minute.")
            self._made[address] += rooms


class SocketMeter:
    def __init__(self, per_address: int, in_all: int) -> None:
        self._per_address = per_address
        self._free = in_all
        self._open: Counter[str] = Counter()

    @contextmanager
    def holding(self, address: str) -> Iterator[None]:
        if not self._free or self._open[address] >= self._per_address:
            raise LimitError("Too many games are open at once. Close some tabs, or try later.")
        self._free -= 1
        self._open[address] += 1
        try:
            yield
        finally:
            self._free += 1
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]
