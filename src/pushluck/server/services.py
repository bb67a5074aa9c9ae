"""What the routes share: the application, the meters, and who is calling."""

import asyncio
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from starlette.requests import HTTPConnection

from pushluck.game.language import marked, t
from pushluck.rooms.app import App
from pushluck.rooms.errors import NoSeatError
from pushluck.rooms.requests import Caller
from pushluck.server.alerts import Alerts
from pushluck.server.classes import Classes
from pushluck.server.languages import read_catalogues
from pushluck.server.meters import AtOnceMeter, MinuteMeter
from pushluck.server.push import Push
from pushluck.server.reach import command_for
from pushluck.server.settings import Settings
from pushluck.server.store.store import Store


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        limits = settings.limits
        self.store = store
        self.settings = settings
        self.app = App(store, None, limits.queued_solves, limits.unplayed_seconds)
        self.app.rooms.is_resting = store.is_resting
        self.app.rooms.most_events = limits.moves_in_memory
        self.catalogues = read_catalogues(settings.catalogues)
        self.push = Push(store, settings.push_services)
        self.alerts = Alerts(self.app.rooms, store, self.push, self.catalogues)
        self.new_rooms = MinuteMeter(
            limits.rooms_per_minute,
            marked("Too many games have been started from here. Wait a minute."),
        )
        self.classes = Classes(limits)
        self.sockets = AtOnceMeter(
            limits.sockets_per_address,
            limits.sockets,
            marked("Too many games are open at once. Close some tabs, or try later."),
        )
        self.long_bodies = AtOnceMeter(
            limits.long_bodies_per_address,
            limits.long_bodies,
            marked("Too many long records are being read at once. Try again in a minute."),
        )
        self.long_body_turn = asyncio.Lock()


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
            raise NoSeatError(t("Prove a seat with the header `Authorization: Bearer TOKEN`."))
        return token.strip()

    def count_new_rooms(self, rooms: int) -> None:
        services_of(self._request).new_rooms.count(address_of(self._request), rooms)

    def command(self, *arguments: str) -> str:
        return command_for(self._request, *arguments)


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


def address_of(request: HTTPConnection) -> str:
    """Whose limits a request counts against."""
    header = services_of(request).settings.address_header or ""
    address = request.headers.get(header, request.client.host if request.client else "")
    # With IPv6, one home has a whole network of addresses to choose from.
    with suppress(ValueError):
        return str(IPv6Address(address).ipv4_mapped or IPv6Network((address, 64), strict=False))
    return address
