"""What the routes share: the application, who is calling, and how much they have used."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock

from starlette.requests import HTTPConnection

from pushluck.rooms.app import App
from pushluck.rooms.errors import LimitError, NoSeatError
from pushluck.rooms.requests import Caller
from pushluck.server.reach import command_for
from pushluck.server.settings import Settings
from pushluck.server.store.store import Store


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


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        limits = settings.limits
        self.store = store
        self.settings = settings
        self.app = App(store, None, limits.queued_solves, limits.unplayed_seconds)
        self.new_rooms = RoomMeter(limits.rooms_per_minute)
        self.sockets = SocketMeter(limits.sockets_per_address, limits.sockets)


class HttpCaller(Caller):
    def __init__(self, request: HTTPConnection) -> None:
        self._request = request

    @property
    def token(self) -> str | None:
        # Pages use this header, since a proxy's password needs `Authorization` for itself.
        if (token := self._request.headers.get("x-seat-token")) is not None:
            return token.strip()
        scheme, _, token = self._request.headers.get("authorization", "basic").partition(" ")
        if scheme.lower() == "basic":
            return None  # A proxy's own password, which the browser adds to every request.
        if scheme.lower() != "bearer":
            raise NoSeatError("Prove a seat with the header `Authorization: Bearer TOKEN`.")
        return token.strip()

    def count_new_rooms(self, rooms: int) -> None:
        services_of(self._request).new_rooms.count(address_of(self._request), rooms)

    def command(self, *arguments: str) -> str:
        return command_for(self._request, *arguments)


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""
