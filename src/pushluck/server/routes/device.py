"""A copy of a browser's seats, found by a cookie.

Safari wipes what scripts have stored after a week away, but spares a cookie set by a server.
"""

import asyncio
import re
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from pushluck.server.errors import DamagedError, NoRoomError, NoSeatError
from pushluck.server.replies import JsonReply
from pushluck.server.rooms.registry import Rooms
from pushluck.server.rooms.tokens import hashed, is_room_id, new_secret, sealed, unsealed
from pushluck.server.routes.caller import address_of, services_of
from pushluck.server.settings import DAY

router = APIRouter()

COOKIE = "pushluck_device"
MAX_ROOMS = 100
# The longest that browsers allow. Every visit starts it again.
_COOKIE_SECONDS = 400 * DAY
_KEY = re.compile("[0-9a-f]{32}")


class Held(BaseModel, extra="forbid"):
    id: str
    tokens: tuple[str | None, str | None]
    played_on: bool = False


class Holdings(BaseModel, extra="forbid"):
    keep: Annotated[list[Held], Field(max_length=MAX_ROOMS)] = []
    forget: Annotated[list[str], Field(max_length=MAX_ROOMS)] = []


@router.post("/seats")
async def device_seats(request: Request, body: Holdings) -> JsonReply:
    services = services_of(request)
    key = request.cookies.get(COOKIE, "")
    key = key if _KEY.fullmatch(key) else new_secret()
    device = hashed(key)
    seals = await asyncio.to_thread(services.store.seats_of, device)
    proved = [held for held in body.keep if await _is_proved(services.rooms, held)]
    if proved and not seals:
        services.new_rooms.count(address_of(request))
    if proved or body.forget:
        kept = {held.id: sealed(held.model_dump_json(), key) for held in proved}
        forgotten = list(filter(is_room_id, body.forget))
        await asyncio.to_thread(services.store.change_seats, device, kept, forgotten)
        seals = await asyncio.to_thread(services.store.seats_of, device)
    reply = JsonReply({"rooms": await asyncio.to_thread(_opened, seals, key)})
    # Behind a proxy that adds TLS, only the page's origin tells of it.
    is_secure = request.headers.get("origin", request.url.scheme).startswith("https")
    reply.set_cookie(
        COOKIE, key, _COOKIE_SECONDS, path=request.url.path, secure=is_secure, httponly=True
    )
    return reply


async def _is_proved(rooms: Rooms, held: Held) -> bool:
    with suppress(NoRoomError, NoSeatError, DamagedError):
        room = (await rooms.open(held.id)).room
        return bool([room.proved_seat(token) for token in held.tokens if token is not None])
    return False


def _opened(seals: list[str], key: str) -> list[Held]:
    opened = []
    for seal in seals:
        with suppress(ValueError):
            opened.append(Held.model_validate_json(unsealed(seal, key)))
    return opened
