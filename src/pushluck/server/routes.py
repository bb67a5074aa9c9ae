"""The application's operations as HTTP routes, and the few routes that need a host."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Annotated, NotRequired, TypedDict

import segno
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pushluck.game.errors import PushluckError
from pushluck.game.language import t
from pushluck.rooms.app import read_play
from pushluck.rooms.operations import LEVEL, OLDEST_LEVEL, OPERATIONS, Operation
from pushluck.rooms.validation import Bounds, read_as, read_body
from pushluck.server.device import device_seats
from pushluck.server.guard import RECORD_PATHS, host_name
from pushluck.server.reach import EVERY_INTERFACE, command_for, friends_url
from pushluck.server.replies import reply
from pushluck.server.services import HttpCaller, address_of, services_of
from pushluck.server.settings import is_loopback
from pushluck.server.subscribing import push_key, subscribe


@dataclass(frozen=True, slots=True)
class WithAdvice:
    advice: bool = False


@dataclass(frozen=True, slots=True)
class Link:
    text: Annotated[str, Bounds(1, 300)]


class Reach(TypedDict):
    reachable: bool
    url: str | None
    lan_command: NotRequired[str]
    site: NotRequired[str]


class QrCode(TypedDict):
    image: str


def _perform(operation: Operation, request: Request, body: bytes) -> Response:
    app, caller = services_of(request).app, HttpCaller(request)
    services_of(request).store.wake()
    return reply(app.perform(operation, caller, request.path_params, request.query_params, body))


# Once for all the moves of a commit, since each call has its thread wake the loop.
_awaitable = lru_cache(maxsize=1)(asyncio.wrap_future)


async def _play(operation: Operation, request: Request) -> Response:
    services = services_of(request)
    decide, answer = read_play(operation, HttpCaller(request).token, await request.body())
    live = services.app.rooms.find(request.path_params["room"])
    in_a_thread = partial(asyncio.get_running_loop().run_in_executor, None)
    # Moves are many and threads are dear, so a move takes one only if it would block.
    with closing(services.app.rooms.steps(live, decide)) as steps:
        for saving in steps:
            if saving is None:
                break
            stored, place = services.store.enqueue(saving.write, in_a_thread)
            saving.is_stored = (await asyncio.shield(_awaitable(stored)))[place]
        else:
            return reply(answer(live))
    return reply(answer(await asyncio.to_thread(services.app.rooms.change, live.id, decide)))


def _reach(request: Request, body: bytes) -> Response:
    settings = services_of(request).settings
    host = request.headers.get("host", "")
    name = host_name(host)
    came_from_afar = name and not is_loopback(name) and name not in EVERY_INTERFACE
    if came_from_afar and not settings.public_url:
        # An address that has just worked is better than a guess among the interfaces.
        url: str | None = f"{request.scope['scheme']}://{host}"
    else:
        url = friends_url(settings)
    reach = Reach(reachable=bool(url or settings.site), url=url)
    if read_as(WithAdvice, dict(request.query_params), allow_extra=True).advice:
        reach["lan_command"] = command_for(request, "serve", "--lan")
    if settings.site:
        reach["site"] = settings.site
    return reply(reach)


def _qr_code(request: Request, body: bytes) -> Response:
    text = read_body(Link, body).text
    if not (text.isascii() and text.isprintable()):
        raise PushluckError(t("'text' is not right. String should be printable ASCII."))
    return reply(QrCode(image=segno.make_qr(text).svg_data_uri(light="white", omitsize=True)))


def _health(request: Request, body: bytes) -> Response:
    # Hosts ask every few seconds, which would keep a sound database from ever suspending.
    if (store := services_of(request).store).has_failed:
        store.versions([""])
    return reply({"ok": True, "level": LEVEL, "oldest_level": OLDEST_LEVEL})


@asynccontextmanager
async def _body_of(request: Request) -> AsyncIterator[bytes]:
    """Reading a record takes a hundred times its size in memory, so long ones take turns."""
    services, headers = services_of(request), request.headers
    limits = services.settings.limits
    is_long = int(headers.get("content-length", 0)) > limits.body_bytes
    # A body that is sent in chunks states no length.
    may_be_long = "transfer-encoding" in headers and request.scope["path"] in RECORD_PATHS
    if not (is_long or may_be_long):
        yield await request.body()
        return
    with services.long_bodies.holding(address_of(request)):
        try:
            async with asyncio.timeout(limits.long_body_seconds):
                body = await request.body()
        except TimeoutError:
            raise HTTPException(408, t("That record took too long to arrive. Try again.")) from None
        async with services.long_body_turn:
            yield body


def _route(method: str, path: str, answer: Callable[[Request, bytes], Response]) -> Route:
    async def in_a_thread(request: Request) -> Response:
        async with _body_of(request) as body:
            return await asyncio.to_thread(answer, request, body)

    return Route(path, in_a_thread, methods=[method])


def _mounted(operation: Operation) -> Route:
    if operation.plays:
        return Route(operation.path, partial(_play, operation), methods=[operation.method])
    return _route(operation.method, operation.path, partial(_perform, operation))


ROUTES = [
    *map(_mounted, OPERATIONS),
    _route("POST", "/api/seats", device_seats),
    _route("GET", "/api/alerts", push_key),
    _route("POST", "/api/alerts", subscribe),
    _route("GET", "/api/reach", _reach),
    _route("POST", "/api/qr", _qr_code),
    _route("GET", "/healthz", _health),
]
