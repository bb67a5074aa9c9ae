"""Take a port, and serve the app on it."""

import errno
import gc
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from pushluck.game.errors import PushluckError
from pushluck.game.words import quote

FIRST_PORT = 8000
_PORTS_TRIED = 100
_OPEN_FILES = 10_000
_SEND_BUFFER_BYTES = 64_000
STALLED_MILLISECONDS = 60_000
# Windows reports a port that it has reserved as forbidden.
_PORT_TAKEN = (errno.EADDRINUSE, errno.EACCES)


def listen(host: str, port: int | None, first_port: int = FIRST_PORT) -> socket.socket:
    """A listening socket on that port or, with none named, on the first free one."""
    ports = range(first_port, first_port + _PORTS_TRIED) if port is None else [port]
    for candidate in ports:
        try:
            return _listen_on(host, candidate)
        except (OSError, UnicodeError) as error:
            code = error.errno if isinstance(error, OSError) else None
            if port is None and code in _PORT_TAKEN:
                continue
            if code == errno.EADDRINUSE:
                raise PushluckError(
                    f"Port {port} is in use. Name another, or leave out --port to get a free one."
                ) from None
            reason = getattr(error, "strerror", "that is not a host's name")
            raise PushluckError(
                f"Cannot listen on {quote(host)}, port {candidate}: {reason}."
            ) from None
    raise PushluckError(f"Ports {ports[0]} to {ports[-1]} are all in use. Name one with --port.")


class _WebSockets(WebSocketsSansIOProtocol):
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Both point back at the connection, which only a full collection would then free.
        self.conn.parser.close()
        self.conn.parser_exc = None


class Server(uvicorn.Server):
    """`run([listener])` serves until Ctrl+C, and calls `on_ready` once it is answering."""

    def __init__(self, app: Starlette, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            server_header=False,
            lifespan="on",
            ws=_WebSockets,
            ws_max_size=1024,
            # Compression would cost each socket more memory than its room.
            ws_per_message_deflate=False,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        allow_many_sockets()
        _keep_pauses_short()
        await super().startup(sockets)
        if self.started:
            self._on_ready()


def allow_many_sockets() -> None:
    """Many systems start a process with room for only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(_OPEN_FILES, most)
        if 0 <= allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


def _keep_pauses_short() -> None:
    # A collection stops every game, for longer the more objects it has to visit. So a full one
    # never comes by itself: `memory.collect_in_lulls` picks the moment.
    gc.freeze()
    gc.set_threshold(1_000, 5, 2**30)
    # A thread that commits waits this long for the GIL after every statement.
    sys.setswitchinterval(0.0005)


def _listen_on(host: str, port: int) -> socket.socket:
    if port and sys.platform != "linux":
        # Elsewhere, a bind fails only if another program has this very address. One that has
        # every address, or only loopback, would lose its visitors to us or take ours.
        for address in ("127.0.0.1", "0.0.0.0", "::"):
            try:
                _bind(address, port).close()
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise
    listener = _bind(host, port)
    try:
        listener.listen()
    except BaseException:
        listener.close()
        raise
    return listener


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Unless the protocol is named, asyncio leaves on a delay of 40 ms for small packets.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":
            # A restart gets the same port, and so the same games in each browser's list.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        # Each connection inherits these. Without them, a client that stops reading holds megabytes
        # of the system's memory, and a socket that is closed waits for it to read them.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
        if sys.platform == "linux":
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_MILLISECONDS)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 0)
        listener.bind((host, port))
    except BaseException:
        listener.close()
        raise
    return listener
