"""A player's games: make, import, list, export, play again and delete."""

import asyncio
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field

from pushluck.game.record import standing_json
from pushluck.server.errors import DamagedError, NoRoomError, NoSeatError
from pushluck.server.outbound.rooms import summary_json
from pushluck.server.replies import JsonReply
from pushluck.server.rooms import rematches, seating
from pushluck.server.rooms.live import LiveRoom
from pushluck.server.rooms.notes import saved_record, with_notes
from pushluck.server.rooms.registry import Rooms
from pushluck.server.rooms.setup import NewRoom, read_import, set_up
from pushluck.server.routes import device
from pushluck.server.routes.caller import address_of, services_of, token_of

router = APIRouter(prefix="/api")
router.include_router(device.router)

MAX_SUMMARIES = 100
# Reading a long record is real work, so it counts as more than one new room.
_RECORD_BYTES_PER_ROOM = 50_000


class Seated(BaseModel):
    id: str
    token: str


class Wanted(BaseModel, extra="forbid"):
    rooms: Annotated[list[Seated], Field(max_length=MAX_SUMMARIES)]


@router.post("/rooms")
async def create(request: Request, body: NewRoom) -> JsonReply:
    services = services_of(request)
    _count_room(request, len(body.record or ""))
    setup = await asyncio.to_thread(set_up, body, services.settings.limits.unplayed_seconds)
    if "perfect" in setup.details.players:
        await services.work.check_room_for(setup.game)
    live = await services.rooms.create(setup.write)
    details = live.room.details
    tokens, invite = setup.secrets_in(details)
    return JsonReply(
        {
            "id": live.id,
            "tokens": tokens,
            "invite": invite,
            "mode": details.mode,
            "players": details.players,
            "names": details.names,
        }
    )


@router.post("/records")
async def read_file(request: Request) -> JsonReply:
    data = await request.body()
    _count_room(request, len(data))
    record, notes = await asyncio.to_thread(read_import, data)
    return JsonReply(
        {
            **standing_json(record),
            "rules": record.game.rules.settings(),
            "mode": notes.mode,
            "players": notes.players,
            "text": await asyncio.to_thread(with_notes, record, notes),
        }
    )


@router.post("/summaries")
async def summarise(request: Request, body: Wanted) -> JsonReply:
    rooms = services_of(request).rooms
    summaries, damaged = [], []
    for seated in body.rooms:
        try:
            summaries.append(await _summary(rooms, seated))
        except DamagedError:
            summaries.append(None)
            damaged.append(seated.id)
    return JsonReply({"rooms": summaries, "damaged": damaged})


@router.get("/rooms/{room_id}/record")
async def export(request: Request, room_id: str) -> Response:
    live = await services_of(request).rooms.open(room_id)
    async with live.lock:
        room = live.room
        seat = room.seat_of(token_of(request))
        text = await asyncio.to_thread(saved_record, room, seat)
    download = f'attachment; filename="{room.game.name}-{live.id[:6]}.txt"'
    return PlainTextResponse(text, headers={"Content-Disposition": download})


@router.post("/rooms/{room_id}/rematch")
async def rematch(request: Request, room_id: str, unfinished: bool = False) -> JsonReply:
    rooms, token = services_of(request).rooms, token_of(request)
    live = await _next_game(request, await rooms.open(room_id))
    while unfinished and live.room.state.outcome:
        live = await _next_game(request, live)
    await rooms.change(live.id, partial(seating.arrive, token=token))
    return JsonReply({"id": live.id, "seat": live.room.proved_seat(token)})


@router.delete("/rooms/{room_id}")
async def delete(request: Request, room_id: str) -> Response:
    leave = partial(seating.leave, token=token_of(request))
    await services_of(request).rooms.change(room_id, leave)
    return Response(status_code=204)


def _count_room(request: Request, record_size: int = 0) -> None:
    rooms = 1 + record_size // _RECORD_BYTES_PER_ROOM
    services_of(request).new_rooms.count(address_of(request), rooms)


async def _next_game(request: Request, live: LiveRoom) -> LiveRoom:
    """The room's rematch, made now unless the caller has a seat in one."""
    services, token = services_of(request), token_of(request)
    live.room.proved_seat(token)
    gone = live.room.details.rematch
    following = await services.rooms.rematch_of(live.room)
    if following and token and rematches.is_still_in(following.room, token):
        return following
    _count_room(request)
    lifetime = services.settings.limits.unplayed_seconds
    play_again = partial(rematches.rematch, token=token, gone=gone, lifetime=lifetime)
    await services.rooms.change(live.id, play_again)
    return await services.rooms.open(live.room.details.rematch or "")


async def _summary(rooms: Rooms, seated: Seated) -> dict[str, Any] | None:
    try:
        room = (await rooms.open(seated.id)).room
        return summary_json(room, room.proved_seat(seated.token))
    except (NoRoomError, NoSeatError):
        return None
