"""Put the server together, with the work that goes on between requests."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware.cors import CORSMiddleware
from starlette.routing import WebSocketRoute

from pushluck.catalog import GAMES
from pushluck.game.analysis import Progress
from pushluck.game.jobs import Priority
from pushluck.rooms.app import App
from pushluck.rooms.errors import StoreError
from pushluck.rooms.operations import ROOM
from pushluck.rooms.registry import LiveRoom
from pushluck.server import socket
from pushluck.server.guard import Guard
from pushluck.server.languages import Languages
from pushluck.server.memory import collect_in_lulls
from pushluck.server.pages import pages
from pushluck.server.replies import ERROR_HANDLERS
from pushluck.server.routes import ROUTES
from pushluck.server.services import Services
from pushluck.server.settings import Settings
from pushluck.server.store.store import Store

log = logging.getLogger(__name__)

# The application blocks, so a request runs in a thread. Those that wait for a job are limited
# by `rooms.work.MOST_HELD`, and bots by the figure below, so threads are always left for the rest.
_REQUEST_THREADS = 300
_BOTS_AT_ONCE = 50
_REFRESH_SECONDS = 1
_EXPIRE_SECONDS = 60 * 60
_STOP_SECONDS = 3
_PREFLIGHT_SECONDS = 2 * 60 * 60


def create_app(store: Store, settings: Settings) -> Starlette:
    """The app closes the store when it stops."""
    services = Services(store, settings)
    app = Starlette(
        routes=[
            *ROUTES,
            WebSocketRoute(f"{ROOM}/socket", socket.watch),
            WebSocketRoute("/api/class/socket", socket.class_channel),
        ],
        exception_handlers=ERROR_HANDLERS,
        lifespan=lambda _: _running(services),
    )
    app.state.services = services
    app.router.redirect_slashes = False
    app.router.default = pages()
    app.add_middleware(Guard, settings=settings)
    app.add_middleware(Languages, catalogues=services.catalogues)
    if settings.site_origin:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=[settings.site_origin],
            allow_methods=["GET", "POST", "DELETE"],
            allow_headers=["X-Seat-Token"],
            expose_headers=["WWW-Authenticate"],
            max_age=_PREFLIGHT_SECONDS,
        )
    return app


@asynccontextmanager
async def _running(services: Services) -> AsyncIterator[None]:
    app, loop = services.app, asyncio.get_running_loop()
    loop.set_default_executor(ThreadPoolExecutor(_REQUEST_THREADS, "request"))
    tasks: set[asyncio.Task[None]] = set()
    bot_turns = asyncio.Semaphore(_BOTS_AT_ONCE)

    def start(work: Coroutine[None, None, None]) -> None:
        tasks.add(task := loop.create_task(work))
        task.add_done_callback(tasks.discard)

    def on_busy(live: LiveRoom) -> None:
        loop.call_soon_threadsafe(start, _play_bots(app, live, bot_turns))

    def expire() -> None:
        services.store.expire(int(time.time()))

    await _attempt(expire)
    app.bots.on_busy = on_busy
    app.rooms.on_alert = lambda alert: loop.call_soon_threadsafe(services.alerts.hold, alert)
    app.work.jobs.start()
    if services.settings.warm_up:
        with app.work.jobs.wanting("warm up", _warm_up, Priority.REVIEW, linger=math.inf):
            pass
    start(_repeat(app.rooms.refresh_watched, _REFRESH_SECONDS, services.store))
    start(_repeat(expire, _EXPIRE_SECONDS, services.store))
    start(collect_in_lulls())
    try:
        yield
    finally:
        app.bots.on_busy = lambda live: None
        app.rooms.on_alert = lambda alert: None
        await asyncio.sleep(0)  # A room that has just become busy gets its task, to be cancelled.
        for task in tasks:
            task.cancel()
        await services.alerts.stop()
        await asyncio.to_thread(app.work.jobs.stop, _STOP_SECONDS)
        await loop.shutdown_default_executor()
        services.store.close()


async def _play_bots(app: App, live: LiveRoom, turns: asyncio.Semaphore) -> None:
    while True:
        async with turns:
            pause = await asyncio.to_thread(app.bots.step, live)
        if pause is None:
            return
        await asyncio.sleep(pause)


async def _repeat(chore: Callable[[], None], seconds: float, store: Store) -> None:
    while True:
        await asyncio.sleep(seconds)
        while store.is_resting():
            await asyncio.sleep(_REFRESH_SECONDS)
        await _attempt(chore)


async def _attempt(chore: Callable[[], None]) -> None:
    try:
        await asyncio.to_thread(chore)
    except StoreError:
        pass  # The store has logged it, and the chore comes round again.
    except Exception:
        log.exception("A background chore failed.")


def _warm_up(progress: Progress) -> None:
    for done, game in enumerate(GAMES.values()):
        progress(done, len(GAMES))
        try:
            game.analysis().warm_up()
        except Exception:
            log.exception("A solver could not be loaded, so the perfect bot cannot play.")
