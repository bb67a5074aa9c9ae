"""Every room, by id. The store is the truth: memory changes only once a write is stored."""

import logging
import math
from collections import OrderedDict
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from threading import Lock, RLock
from typing import TypeAlias
from weakref import WeakValueDictionary

from pushluck.game.errors import PushluckError
from pushluck.game.jobs import Status
from pushluck.game.language import t
from pushluck.game.seats import Seat
from pushluck.rooms import payloads
from pushluck.rooms.alerts import Alert, alerts_for
from pushluck.rooms.errors import DamagedError, LimitError, NoRoomError
from pushluck.rooms.room import Change, Room
from pushluck.rooms.runs import carry_over
from pushluck.rooms.store import Store, Write
from pushluck.rooms.tokens import is_room_id

log = logging.getLogger(__name__)

# Rooms that nobody is using stay in memory up to this many events in all.
_KEPT_EVENTS = 150_000
_EMPTY_ROOM_EVENTS = 50

# Judges a request: what it would change, None for nothing, or PushluckError.
Decide: TypeAlias = Callable[[Room], Change | None]


@dataclass(slots=True)
class Saving:
    """A write to be stored, and then whether the store took it."""

    write: Write
    is_stored: bool = False


class LiveRoom:
    """A room in memory, with what is not stored: its watchers, and how its bot is doing."""

    def __init__(self, room_id: str) -> None:
        self.id = room_id
        # None before it is read from the store, and after it is deleted.
        self.loaded: Room | None = None
        # Requests take turns with `turn`, which is held while the store is busy. Watchers must
        # not wait that long, so they take `lock`, which is held only while memory changes.
        self.turn, self.lock = Lock(), RLock()
        # What to call when the room changes, and the seat that is watching.
        self.watchers: dict[Callable[[], None], Seat | None] = {}
        # A mover's answer, by seat and `since`, which that player's watcher is about to want too.
        self.answers: dict[tuple[Seat | None, int | None], payloads.Room] = {}
        # The memory that it takes or is about to, counted in events.
        self.size = 0
        self.is_solved = False
        # When it was last opened or watched, by `time.monotonic`.
        self.seen_at = 0.0
        self.solving: Status | None = None
        self.trouble: str | None = None
        self.reactions: dict[Seat, payloads.Reaction] = {}

    @property
    def room(self) -> Room:
        if (room := self.loaded) is None:
            raise NoRoomError
        return room

    def seats_here(self) -> set[Seat]:
        """Those whose device is watching the room."""
        with self.lock:
            watching = {seat for seat in self.watchers.values() if seat is not None}
        return {each for seat in watching for each in self.room.details.at_device_of(seat)}

    def announce(self) -> None:
        with self.lock:
            self.answers.clear()
            for notify in self.watchers:
                notify()

    def report(self, solving: Status | None = None, trouble: str | None = None) -> None:
        """Say why the bot is not moving. With no arguments, that nothing holds it up."""
        if (solving, trouble) != (self.solving, self.trouble):
            self.solving, self.trouble = solving, trouble
            self.announce()


class Rooms:
    """Safe between threads."""

    def __init__(self, store: Store) -> None:
        # Hears of each room that is opened or changed.
        self.on_activity: Callable[[LiveRoom], None] = lambda live: None
        # Hears of each alert that a change calls for, before any watcher hears of the change.
        self.on_alert: Callable[[Alert], object] = lambda alert: None
        # While this is true, a room that is in memory is opened without asking the store.
        self.is_resting: Callable[[], bool] = lambda: False
        # For all the rooms in memory, used or not. Past it, no other is read or made.
        self.most_events = math.inf
        self._store = store
        self._lock = Lock()
        # Weak, so that a room has one LiveRoom for as long as anyone holds it.
        self._live: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: OrderedDict[LiveRoom, int] = OrderedDict()
        self._recent_events = 0

    def find(self, room_id: str) -> LiveRoom:
        """The room as memory has it, which may be not at all."""
        if not is_room_id(room_id):
            raise NoRoomError
        with self._lock:
            return self._live.get(room_id) or self._live.setdefault(room_id, LiveRoom(room_id))

    def create(self, write: Write) -> LiveRoom:
        """The new room, or the one of that id that an earlier try has made."""
        live = self.find(write.row.id)
        with live.turn:
            self._make_space(live, write.row.seq)
            if self._store.save(write):
                self._replace(live, Room(write.row, write.lines))
            else:
                self._catch_up(live)
        self._touch(live, live.room)
        return live

    def open(self, room_id: str) -> LiveRoom:
        """The room as the store now has it."""
        live = self.find(room_id)
        with live.turn:
            if not (live.loaded and self.is_resting()):
                self._catch_up(live)
        self._touch(live, live.room)
        return live

    @contextmanager
    def reading(self, room_id: str) -> Iterator[Room]:
        """The same, and it does not change until the block ends."""
        live = self.open(room_id)
        with live.turn:
            yield live.room

    def change(self, room_id: str, decide: Decide) -> LiveRoom:
        """Store what `decide` makes of the room, then show it, then bring its rematches in line."""
        live = self._change_one(room_id, decide)
        if room := live.loaded:
            self.pass_on(room)
        return live

    def pass_on(self, room: Room) -> None:
        """Bring all the games that follow a room in line with it."""
        changed, players = room.details, dict(enumerate(room.details.everyone))
        while following := self.rematch_of(room):
            decide = partial(carry_over, earlier=room, changed=changed, players=players)
            earlier, room = room, self._change_one(following.id, decide).room
            if room.details.before != earlier.row.id:
                return  # A game between them is being deleted.
            players = room.details.traced(players)

    def steps(self, live: LiveRoom, decide: Decide) -> Generator[Saving | None, None, None]:
        """A change to one room. The caller stores each write, so it can wait in its own way.

        None comes before all else that blocks. Nothing has changed by then, so a caller that must
        not block can close this, and leave it to `change`.
        """
        has_rematch = live.loaded and live.loaded.details.rematch
        if has_rematch or not live.turn.acquire(blocking=False):
            yield None
            live.turn.acquire()
        # Another server may have written since the room was read. The store refuses a write
        # that is behind, and a refusal by `decide` stands only if the room was up to date.
        try:
            while True:
                try:
                    change = decide(live.room)
                except PushluckError:
                    yield None
                    if self._catch_up(live):
                        continue
                    raise
                if change is None:
                    return
                yield (saving := Saving(live.room.write_for(change)))
                if saving.is_stored:
                    self._apply(live, change, saving.write)
                    return
                yield None
                self._catch_up(live)
        finally:
            live.turn.release()

    def rematch_of(self, room: Room) -> LiveRoom | None:
        """None if it has none that can be opened."""
        if room.details.rematch:
            with suppress(NoRoomError, DamagedError):
                return self.open(room.details.rematch)
        return None

    def refresh_watched(self) -> None:
        """Bring watchers the changes that another server, or another tab, has stored."""
        with self._lock:
            watched = [(live, live.loaded) for live in self._live.values() if live.watchers]
        before = {live: room.row.version for live, room in watched if room}
        versions = self._store.versions([live.id for live in before]) if before else {}
        for live, version in before.items():
            # A room that has moved here meanwhile was up to date, or its write would have failed.
            is_quiet = live.loaded and live.loaded.row.version == version and not live.turn.locked()
            if is_quiet and version != versions.get(live.id):
                with suppress(NoRoomError, DamagedError):
                    self.open(live.id)

    def _change_one(self, room_id: str, decide: Decide) -> LiveRoom:
        live = self.find(room_id)
        with closing(self.steps(live, decide)) as steps:
            for saving in filter(None, steps):
                saving.is_stored = self._store.save(saving.write)
        return live

    def _apply(self, live: LiveRoom, change: Change, stored: Write) -> None:
        with live.lock:
            if change.delete:
                live.loaded = None
            else:
                room = live.room
                before, mover = room.details, room.state.mover
                room.apply(change, stored.row)
                for alert in alerts_for(room, change, before, mover):
                    self.on_alert(alert)
            live.announce()
        if live.loaded:
            self._touch(live, live.loaded)

    def _catch_up(self, live: LiveRoom) -> bool:
        """Read the room again if it has changed, and say whether it had."""
        known = live.loaded
        if known and self._store.versions([live.id]).get(live.id) == known.row.version:
            return False
        stored = self._store.load(live.id)
        if stored and not known:
            self._make_space(live, stored[0].seq)
        try:
            room = Room(*stored) if stored else None
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            # Only the kind of error, since its words may hold a hand or a hash.
            log.warning("Room %s… is damaged: %s.", live.id[:6], type(error).__name__)
            raise DamagedError from None
        self._replace(live, room)
        return room is not known

    def _replace(self, live: LiveRoom, room: Room | None) -> None:
        with live.lock:
            live.loaded = room
            live.announce()

    def _touch(self, live: LiveRoom, room: Room) -> None:
        with self._lock:
            live.size = _EMPTY_ROOM_EVENTS + room.seq
            self._recent_events += live.size - self._recent.pop(live, 0)
            self._recent[live] = live.size
            self._keep_only(max(_KEPT_EVENTS, live.size))
        self.on_activity(live)

    def _make_space(self, live: LiveRoom, events: int) -> None:
        size = _EMPTY_ROOM_EVENTS + events
        with self._lock:
            while (needed := size + self._size_without(live)) > self.most_events:
                if not self._recent:
                    raise LimitError(
                        t("The server is full of other games just now. Try again later.")
                    )
                self._keep_only(self._recent_events - (needed - self.most_events))
            live.size = size

    def _size_without(self, live: LiveRoom) -> int:
        return sum(each.size for each in self._live.values() if each is not live)

    def _keep_only(self, events: float) -> None:
        """A room that is let go of here stays in memory for as long as anyone is using it."""
        while self._recent and self._recent_events > events:
            self._recent_events -= self._recent.popitem(last=False)[1]
