"""Every room, by id. The store is the truth: memory changes only after a commit."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from pushluck.game.errors import PushluckError
from pushluck.server.errors import DamagedError, NoRoomError
from pushluck.server.rooms.live import LiveRoom
from pushluck.server.rooms.rematches import carry_over
from pushluck.server.rooms.room import Change, Room
from pushluck.server.rooms.tokens import is_room_id
from pushluck.server.store.store import Store, Write
from pushluck.server.store.writer import Writer

log = logging.getLogger(__name__)

# Rooms that nobody is using stay in memory up to this many events in all.
_KEPT_EVENTS = 150_000
_EMPTY_ROOM_EVENTS = 50


class Rooms:
    def __init__(self, store: Store, on_activity: Callable[[LiveRoom], None]) -> None:
        """`on_activity` hears of each room that is opened or changed."""
        self._store = store
        self._writer = Writer(store)
        self._on_activity = on_activity
        # Weak, so that there is one LiveRoom, and so one lock, for as long as anyone holds it.
        self._live: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: OrderedDict[LiveRoom, int] = OrderedDict()
        self._recent_events = 0

    async def create(self, write: Write) -> LiveRoom:
        """The new room, or the one of that id that an earlier try has made."""
        await self._writer.save(write)
        return await self.open(write.row.id)

    async def open(self, room_id: str) -> LiveRoom:
        """The room as the store now has it."""
        live = self._find(room_id)
        async with live.lock:
            await self._catch_up(live)
        self._touch(live)
        return live

    async def change(self, room_id: str, decide: Callable[[Room], Change | None]) -> LiveRoom:
        """Change a room, and then its rematches, if that bears on them."""
        live = await self._change_one(room_id, decide)
        earlier = live.loaded
        while earlier and (following := await self.rematch_of(earlier)):
            earlier = (await self._change_one(following.id, partial(carry_over, earlier))).loaded
        return live

    async def rematch_of(self, room: Room) -> LiveRoom | None:
        """None if it has none that can be opened."""
        if room.details.rematch:
            with suppress(NoRoomError, DamagedError):
                return await self.open(room.details.rematch)
        return None

    async def _change_one(self, room_id: str, decide: Callable[[Room], Change | None]) -> LiveRoom:
        """Store what `decide` makes of the room, then show it. Changes to a room take turns.

        Another server may have written since the room was read. The store refuses a write
        that is behind, and a refusal by `decide` stands only if the room was up to date.
        """
        live = self._find(room_id)
        async with live.lock:
            while True:
                try:
                    change = decide(live.room)
                except PushluckError:
                    if await self._catch_up(live):
                        continue
                    raise
                if change is None or await self._commit(live, change):
                    break
                await self._catch_up(live)
        if live.loaded:
            self._touch(live)
        return live

    async def follow_other_servers(self) -> None:
        """Bring watchers the changes that this server did not make."""
        watched = {live.id: live for live in self._live.values() if live.is_watched}
        if not watched:
            return
        versions = await asyncio.to_thread(self._store.versions, list(watched))
        for room_id, live in watched.items():
            stored = versions.get(room_id)
            is_behind = live.version is not None and (stored is None or stored > live.version)
            if is_behind and not live.lock.locked():
                async with live.lock:
                    with suppress(DamagedError):
                        await self._catch_up(live)
                self._on_activity(live)

    async def finish_writing(self) -> None:
        await self._writer.finish()

    async def _commit(self, live: LiveRoom, change: Change) -> bool:
        write = live.room.write_for(change)
        if not await self._writer.save(write):
            return False
        if change.delete:
            live.loaded = None
        else:
            live.room.apply(change, write.row)
        live.announce()
        return True

    async def _catch_up(self, live: LiveRoom) -> bool:
        """Read the room again if it has changed, and say whether it had."""
        known = live.loaded
        live.loaded = await asyncio.to_thread(self._latest, live.id, known)
        if live.loaded is known:
            return False
        live.announce()
        return True

    def _latest(self, room_id: str, known: Room | None) -> Room | None:
        if known and self._store.versions([room_id]).get(room_id) == known.row.version:
            return known
        stored = self._store.load(room_id)
        try:
            return Room(*stored) if stored else None
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # Only the kind of error, since its words may hold a hand or a hash.
            log.warning("Room %s… is damaged: %s.", room_id[:6], type(error).__name__)
            raise DamagedError from None

    def _find(self, room_id: str) -> LiveRoom:
        if not is_room_id(room_id):
            raise NoRoomError
        return self._live.get(room_id) or self._live.setdefault(room_id, LiveRoom(room_id))

    def _touch(self, live: LiveRoom) -> None:
        size = _EMPTY_ROOM_EVENTS + live.room.seq
        self._recent_events += size - self._recent.pop(live, 0)
        self._recent[live] = size
        while self._recent_events > _KEPT_EVENTS and len(self._recent) > 1:
            self._recent_events -= self._recent.popitem(last=False)[1]
        self._on_activity(live)
