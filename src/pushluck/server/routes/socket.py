"""Push a room to whoever is watching it."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import BaseModel, ValidationError

from pushluck.game.errors import PushluckError
from pushluck.server.errors import status_of
from pushluck.server.outbound.rooms import tell_room
from pushluck.server.rooms import seating
from pushluck.server.rooms.live import LiveRoom
from pushluck.server.routes.caller import address_of, services_of

router = APIRouter()

HELLO_SECONDS = 10


class Hello(BaseModel):
    token: str | None = None
    since: int | None = None


@router.websocket("/api/rooms/{room_id}/socket")
async def watch(socket: WebSocket, room_id: str) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services_of(socket).sockets.holding(address_of(socket)):
                await _serve(socket, room_id)
        except PushluckError as error:
            status = status_of(error)
            await socket.send_json({"type": "error", "status": status, "error": str(error)})
            await socket.close(4000 + status)


async def _serve(socket: WebSocket, room_id: str) -> None:
    hello = await _read_hello(socket)
    rooms = services_of(socket).rooms
    live = await rooms.open(room_id)
    seat = live.room.seat_of(hello.token)
    if seat is not None and live.room.details.absent[seat]:
        await rooms.change(room_id, partial(seating.arrive, token=hello.token))
    with live.watching(seat) as changed:
        tasks = [
            asyncio.create_task(_push(socket, live, hello, changed)),
            asyncio.create_task(_answer_pings(socket)),
        ]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            endings = await asyncio.gather(*tasks, return_exceptions=True)
    # Once the client has gone, a send that failed on the way is of no interest.
    if isinstance(endings[1], WebSocketDisconnect):
        return
    for ending in endings:
        if isinstance(ending, Exception):
            raise ending


async def _read_hello(socket: WebSocket) -> Hello:
    try:
        return Hello.model_validate_json(await asyncio.wait_for(_receive(socket), HELLO_SECONDS))
    except (TimeoutError, ValidationError):
        raise PushluckError(
            'Begin with a message like {"token": "...", "since": 0}. Both keys are optional.'
        ) from None


async def _push(socket: WebSocket, live: LiveRoom, hello: Hello, changed: asyncio.Event) -> None:
    """Nothing is queued for a slow client: when it can take more, it gets the room as it is."""
    since, is_first = hello.since, True
    while True:
        await changed.wait()
        changed.clear()
        # The token is checked every time, since its seat can move to another device.
        room = tell_room(live, hello.token, since, is_first=is_first).decode()
        since, is_first = live.room.seq, False
        await socket.send_text(f'{{"type":"room","room":{room}}}')


async def _answer_pings(socket: WebSocket) -> None:
    while True:
        await _receive(socket)
        await socket.send_json({"type": "pong"})


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or message.get("bytes") or ""
