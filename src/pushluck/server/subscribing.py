"""The routes by which a browser asks for alerts."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TypedDict

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from pushluck.game import language
from pushluck.rooms.errors import DamagedError, NoRoomError, NoSeatError
from pushluck.rooms.play import HeldRooms
from pushluck.rooms.tokens import hashed
from pushluck.rooms.validation import read_body
from pushluck.server.push import Subscription
from pushluck.server.replies import reply
from pushluck.server.services import services_of


@dataclass(frozen=True, slots=True)
class Subscribing(HeldRooms):
    """With no subscription, these seats' alerts stop."""

    subscription: Subscription | None = None


class PushKey(TypedDict):
    key: str


def push_key(request: Request, body: bytes) -> Response:
    return reply(PushKey(key=services_of(request).push.public_key))


def subscribe(request: Request, body: bytes) -> Response:
    """A seat that has gone is passed over, since a browser sends all that it remembers."""
    services, asked = services_of(request), read_body(Subscribing, body)
    seats = {}
    for held in asked.rooms:
        with (
            suppress(NoRoomError, NoSeatError, DamagedError),
            services.app.rooms.reading(held.id) as room,
        ):
            room.proved_seat(held.token)
            if room.details.mode == "friend":
                seats[held.id] = hashed(held.token or "")
    if asked.subscription:
        services.push.check(asked.subscription)
        subscription = to_json(asked.subscription).decode()
        services.store.subscribe(seats, subscription, language.current.get().language)
    else:
        services.store.unsubscribe(list(seats.values()))
    return reply(None)
