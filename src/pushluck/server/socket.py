"""The two kinds of socket: a room pushed to whoever watches it, and a class's channel."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from traceback import clear_frames
from typing import TypeAlias, TypeVar

from pydantic_core import from_json, to_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from pushluck.game.errors import PushluckError
from pushluck.game.language import t
from pushluck.rooms.alerts import device_of
from pushluck.rooms.errors import error_payload, status_of
from pushluck.rooms.validation import Number, read_body
from pushluck.rooms.views import Watch
from pushluck.server import classes
from pushluck.server.services import address_of, services_of

HELLO_SECONDS = 10

_Hello = TypeVar("_Hello")
Work: TypeAlias = Coroutine[None, None, None]


@dataclass(frozen=True, slots=True)
class Hello:
    token: str | None = None
    since: Number | None = None


async def watch(socket: WebSocket) -> None:
    await _hold(socket, _serve_room)


async def class_channel(socket: WebSocket) -> None:
    await _hold(socket, _serve_class)


async def _hold(socket: WebSocket, serve: Callable[[WebSocket], Work]) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services_of(socket).sockets.holding(address_of(socket)):
                await serve(socket)
        except PushluckError as error:
            clear_frames(error.__traceback__)  # They hold the error, and with it the whole room.
            status = status_of(error)
            await socket.send_json({"type": "error", "status": status, **error_payload(error)})
            await socket.close(4000 + status)


async def _serve_room(socket: WebSocket) -> None:
    advice = t('Begin with a message like {"token": "...", "since": 0}. Both keys are optional.')
    hello, changed = await _read_hello(socket, Hello, advice), asyncio.Event()
    on_change = partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set)
    app, room_id = services_of(socket).app, socket.path_params["room"]
    # A forgotten tab that connects again is up to date. Anyone else has come to play or watch.
    live = app.rooms.find(room_id)
    if not live.loaded or live.loaded.seq != hello.since:
        services_of(socket).store.wake()

    def on_seen() -> None:
        if (seat := live.room.seat_of(hello.token)) is not None:
            services_of(socket).alerts.cancel(device_of(live.room.details, seat))

    with closing(
        await asyncio.to_thread(app.watch, room_id, hello.token, hello.since, on_change)
    ) as watch:
        await _until_one_ends(_push(socket, watch, changed), _listen(socket, on_seen))


async def _serve_class(socket: WebSocket) -> None:
    advice = t('Begin with a message like {"key": "...", "code": "..."}. A teacher gives no code.')
    hello, channel = await _read_hello(socket, classes.Hello, advice), services_of(socket).classes
    with channel.joined(hello, address_of(socket)) as (found, member):

        async def listen() -> None:
            meter = channel.meter_for(member)
            while True:
                text = await _receive(socket)
                meter.count("")
                found.pass_on(member, text)
                await asyncio.sleep(0)  # Each message is sent on before the next is queued.

        await _until_one_ends(member.push(socket), listen())


async def _until_one_ends(sending: Work, listening: Work) -> None:
    tasks = [asyncio.create_task(sending), asyncio.create_task(listening)]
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


async def _read_hello(socket: WebSocket, kind: type[_Hello], advice: str) -> _Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            return read_body(kind, await _receive(socket), allow_extra=True)
    except (TimeoutError, PushluckError):
        raise PushluckError(advice) from None


async def _push(socket: WebSocket, watch: Watch, changed: asyncio.Event) -> None:
    while True:
        if room := watch.update():
            await socket.send_text(to_json({"type": "room", "room": room}).decode())
        await changed.wait()
        changed.clear()


async def _listen(socket: WebSocket, on_seen: Callable[[], None]) -> None:
    while True:
        if _is_seen(await _receive(socket)):
            on_seen()
        else:
            await socket.send_json({"type": "pong"})


def _is_seen(message: str | bytes) -> bool:
    """Any other message counts as a ping, even one that is not JSON."""
    with suppress(ValueError):
        return bool(from_json(message) == {"type": "seen"})
    return False


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect(message["code"])
    return message.get("text") or message.get("bytes") or ""
