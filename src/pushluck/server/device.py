"""A copy of a browser's seats, found by a cookie and of no use without it.

Safari wipes what scripts have stored after a week away, but spares a cookie set by a server.
"""

import hashlib
import re
import secrets
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, TypedDict

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from pushluck.game.seats import MOST_PLAYERS
from pushluck.rooms.errors import DamagedError, NoRoomError, NoSeatError
from pushluck.rooms.registry import Rooms
from pushluck.rooms.tokens import hashed, is_room_id, new_secret
from pushluck.rooms.validation import Bounds, read_body
from pushluck.server.replies import reply
from pushluck.server.services import address_of, services_of

COOKIE = "pushluck_device"
MAX_ROOMS = 100
# The longest that browsers allow. Every visit starts it again.
_COOKIE_SECONDS = 400 * 24 * 60 * 60
_KEY = re.compile("[0-9a-f]{32}")
_NONCE_BYTES = 16


@dataclass(frozen=True, slots=True)
class HeldSeats:
    id: str
    tokens: Annotated[tuple[str | None, ...], Bounds(2, MOST_PLAYERS)]
    played_on: bool = False


@dataclass(frozen=True, slots=True)
class SeatChanges:
    keep: Annotated[tuple[HeldSeats, ...], Bounds(most=MAX_ROOMS)] = ()
    forget: Annotated[tuple[str, ...], Bounds(most=MAX_ROOMS)] = ()


class DeviceSeats(TypedDict):
    rooms: list[HeldSeats]


def device_seats(request: Request, body: bytes) -> Response:
    services, changes = services_of(request), read_body(SeatChanges, body)
    key = request.cookies.get(COOKIE, "")
    key = key if _KEY.fullmatch(key) else new_secret()
    device = hashed(key)
    seals = services.store.seats_of(device)
    proved = [held for held in changes.keep if _is_proved(services.app.rooms, held)]
    if proved and not seals:
        services.new_rooms.count(address_of(request))
    if proved or changes.forget:
        kept = {held.id: _sealed(held, key) for held in proved}
        services.store.change_seats(device, kept, list(filter(is_room_id, changes.forget)))
        seals = services.store.seats_of(device)
    response = reply(DeviceSeats(rooms=[held for seal in seals if (held := _unsealed(seal, key))]))
    # Behind a proxy that adds TLS, only the page's origin tells of it.
    is_secure = request.headers.get("origin", request.url.scheme).startswith("https")
    response.set_cookie(
        COOKIE, key, _COOKIE_SECONDS, path=request.url.path, secure=is_secure, httponly=True
    )
    return response


def _is_proved(rooms: Rooms, held: HeldSeats) -> bool:
    with suppress(NoRoomError, NoSeatError, DamagedError), rooms.reading(held.id) as room:
        return bool([room.proved_seat(token) for token in held.tokens if token is not None])
    return False


def _sealed(held: HeldSeats, key: str) -> str:
    nonce = secrets.token_bytes(_NONCE_BYTES)
    return b64encode(nonce + _masked(to_json(held), key, nonce)).decode()


def _unsealed(seal: str, key: str) -> HeldSeats | None:
    """None if the seal is damaged."""
    with suppress(ValueError):
        data = b64decode(seal)
        return read_body(HeldSeats, _masked(data[_NONCE_BYTES:], key, data[:_NONCE_BYTES]))
    return None


def _masked(data: bytes, key: str, nonce: bytes) -> bytes:
    mask = hashlib.shake_256(nonce + key.encode()).digest(len(data))
    return bytes(one ^ other for one, other in zip(data, mask, strict=True))
