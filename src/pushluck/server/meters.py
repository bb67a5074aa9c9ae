"""How much each address has used."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

from pushluck.game.language import t
from pushluck.rooms.errors import LimitError


class MinuteMeter:
    """The counts start again every minute."""

    def __init__(
        self, per_minute: int, refusal: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_minute, self._refusal = per_minute, refusal
        self._clock = clock
        self._started = clock()
        self._used: Counter[str] = Counter()
        self._lock = RLock()

    def check(self, address: str, more: int = 1) -> None:
        with self._lock:
            if self._clock() - self._started >= 60:
                self._started = self._clock()
                self._used.clear()
            if self._used[address] + more > self._per_minute:
                raise LimitError(t(self._refusal))

    def count(self, address: str, more: int = 1) -> None:
        with self._lock:
            self.check(address, more)
            self._used[address] += more


class AtOnceMeter:
    def __init__(self, per_address: int, in_all: int, refusal: str) -> None:
        self._per_address, self._refusal = per_address, refusal
        self._free = in_all
        self._open: Counter[str] = Counter()

    @contextmanager
    def holding(self, address: str) -> Iterator[None]:
        if not self._free or self._open[address] >= self._per_address:
            raise LimitError(t(self._refusal))
        self._free -= 1
        self._open[address] += 1
        try:
            yield
        finally:
            self._free += 1
            self._open[address] -= 1
            if not self._open[address]:
                del self._open[address]
