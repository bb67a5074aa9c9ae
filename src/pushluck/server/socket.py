"""Push a room to whoever is watching it."""

import asyncio
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial

from pydantic_core import to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from pushluck.game.errors import PushluckError
from pushluck.rooms.errors import status_of
from pushluck.rooms.validation import Number, read_body
from pushluck.rooms.views import Watch
from pushluck.server.services import address_of, services_of

HELLO_SECONDS = 10


@dataclass(frozen=True, slots=True)
class Hello:
    token: str | None = None
    since: Number | None = None


async def watch(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services_of(socket).sockets.holding(address_of(socket)):
                await _serve(socket, socket.path_params["room"])
        except PushluckError as error:
            status = status_of(error)
            await socket.send_json({"type": "error", "status": status, "error": str(error)})
            await socket.close(4000 + status)


async def _serve(socket: WebSocket, room_id: str) -> None:
    hello, changed = await _read_hello(socket), asyncio.Event()
    on_change = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
    app = services_of(socket).app
    with closing(
        await asyncio.to_thread(app.watch, room_id, hello.token, hello.since, on_change)
    ) as watch:
        tasks = [
            asyncio.create_task(_push(socket, watch, changed)),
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
        message = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        return read_body(Hello, message, allow_extra=True)
    except (TimeoutError, PushluckError):
        raise PushluckError(
            'Begin with a message like {"token": "...", "since": 0}. Both keys are optional.'
        ) from None


async def _push(socket: WebSocket, watch: Watch, changed: asyncio.Event) -> None:
    while True:
        if room := watch.update():
            await socket.send_text(to_json({"type": "room", "room": room}).decode())
        await changed.wait()
        changed.clear()


async def _answer_pings(socket: WebSocket) -> None:
    while True:
        await _receive(socket)
        await socket.send_json({"type": "pong"})


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or message.get("bytes") or ""
