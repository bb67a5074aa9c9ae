"""What the routes share, and the work that goes on between requests."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from pushluck.server.errors import StoreError
from pushluck.server.meters import RoomMeter, SocketMeter
from pushluck.server.rooms.bots import Bots
from pushluck.server.rooms.registry import Rooms
from pushluck.server.settings import Settings
from pushluck.server.store.store import Store
from pushluck.server.work import Work

log = logging.getLogger(__name__)

_FOLLOW_SECONDS = 1
_EXPIRE_SECONDS = 60 * 60


class Services:
    def __init__(self, store: Store, settings: Settings) -> None:
        limits = settings.limits
        self.store = store
        self.settings = settings
        self.work = Work(limits.queued_solves)
        self.bots = Bots(self.work)
        self.rooms: Rooms = Rooms(store, lambda live: self.bots.wake(self.rooms, live))
        self.new_rooms = RoomMeter(limits.rooms_per_minute)
        self.sockets = SocketMeter(limits.sockets_per_address, limits.sockets)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await _attempt(self._expire)
        self.work.start(self.settings.warm_up)
        chores = [
            asyncio.create_task(_repeat(self.rooms.follow_other_servers, _FOLLOW_SECONDS)),
            asyncio.create_task(_repeat(self._expire, _EXPIRE_SECONDS)),
        ]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await self.bots.stop()
            await self.work.stop()
            await self.rooms.finish_writing()
            self.store.close()

    async def _expire(self) -> None:
        await asyncio.to_thread(self.store.expire, int(time.time()))


async def _repeat(chore: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _attempt(chore)


async def _attempt(chore: Callable[[], Awaitable[None]]) -> None:
    try:
        await chore()
    except StoreError:
        pass  # The store has logged it, and the chore comes round again.
    except Exception:
        log.exception("A background chore failed.")
