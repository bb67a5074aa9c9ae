"""The bots' turns. Nothing about one is stored: a bot moves whenever its room says it is due."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from functools import partial
from random import SystemRandom
from threading import Lock

from pushluck.game.bots import choose
from pushluck.game.jobs import Priority
from pushluck.game.language import ENGLISH, marked, speaking
from pushluck.rooms.errors import ConflictError, LimitError, NoRoomError, StoreError
from pushluck.rooms.play import check_answers_latest, events_of
from pushluck.rooms.registry import LiveRoom, Rooms
from pushluck.rooms.room import MAX_EVENTS, Change, Room
from pushluck.rooms.work import Work

log = logging.getLogger(__name__)

# Reckless bots may never finish, and nobody is there to resign.
MAX_EVENTS_BETWEEN_BOTS = 2_000
_RETRY_SECONDS = 1
_PROGRESS_SECONDS = 0.25
# A room that nobody has looked at for this long gives up its solve, and its retries after trouble,
# until it is opened again.
UNSEEN_SECONDS = 120


class Bots:
    """A host calls `step` for each busy room. It can poll `busy`, or set `on_busy`."""

    def __init__(self, rooms: Rooms, work: Work) -> None:
        self.on_busy: Callable[[LiveRoom], None] = lambda live: None
        self._rooms, self._work = rooms, work
        self._lock = Lock()
        self._steps: dict[LiveRoom, Iterator[float]] = {}
        rooms.on_activity = self._wake

    def busy(self) -> list[LiveRoom]:
        return list(self._steps)

    def step(self, live: LiveRoom) -> float | None:
        """Make at most one move. Gives the seconds until the next step, or None after the last."""
        try:
            # A room's `trouble` is for every seat, so it is translated only as each one sees it.
            with speaking(ENGLISH):
                pause = next(self._steps[live], None)
        except Exception:
            log.exception("A bot failed.")
            del self._steps[live]
            live.report(
                trouble=marked("The bot has run into a problem. Reload to let it try again.")
            )
            return None
        if pause is None:
            del self._steps[live]
            self._start_if_due(live)  # A person may have moved since the last look.
        return pause

    def _wake(self, live: LiveRoom) -> None:
        live.seen_at = time.monotonic()
        self._start_if_due(live)

    def _start_if_due(self, live: LiveRoom) -> None:
        with self._lock:
            if live not in self._steps and _has_work(live):
                self._steps[live] = self._play(live)
                self.on_busy(live)

    def _play(self, live: LiveRoom) -> Iterator[float]:
        try:
            yield from self._solve(live) if _needs_solving(live) else self._move(live)
        except (ConflictError, NoRoomError, CancelledError):
            pass  # The room changed or went, or the jobs were stopped, while the bot was thinking.
        except (StoreError, LimitError) as error:
            live.report(trouble=str(error))
            yield _RETRY_SECONDS
            return
        live.report()

    def _solve(self, live: LiveRoom) -> Iterator[float]:
        game, jobs = live.room.game, self._work.jobs
        if not self._work.is_solved(game):
            with self._work.solving(game) as job:
                while not jobs.wait(job, 0):
                    live.report(solving=jobs.status(job))
                    if live.watchers:
                        live.seen_at = time.monotonic()
                    if not (_needs_solving(live) and _has_work(live)):
                        return
                    yield _PROGRESS_SECONDS
                job.result()
        live.is_solved = True

    def _move(self, live: LiveRoom) -> Iterator[float]:
        with live.lock:
            room, jobs = live.room, self._work.jobs
            seq, state = room.seq, room.state
        if state.mover is None or not room.is_bot(state.mover):
            return
        bot = room.game.bot(room.details.players[state.mover])
        think = partial(choose, bot, state.view(state.mover), SystemRandom())
        with jobs.wanting(object(), lambda _: think(), Priority.MOVE) as job:
            while not jobs.wait(job, _PROGRESS_SECONDS):
                yield 0
            move = job.result()

        def decide(room: Room) -> Change:
            check_answers_latest(room, seq)
            return Change(events_of(room.state, move), by_bot=True)

        self._rooms.change(live.id, decide)


def _has_work(live: LiveRoom) -> bool:
    if _needs_solving(live):
        return bool(live.watchers) or time.monotonic() - live.seen_at < UNSEEN_SECONDS
    with live.lock:
        room = live.loaded
        if room is None or room.state.mover is None or not room.is_bot(room.state.mover):
            return False
        if live.trouble and time.monotonic() - live.seen_at >= UNSEEN_SECONDS:
            return False
        if room.details.waiting and not room.is_for_two:
            return False
        return room.seq < min(room.person_seq + MAX_EVENTS_BETWEEN_BOTS, MAX_EVENTS)


def _needs_solving(live: LiveRoom) -> bool:
    room = live.loaded
    if room is None or live.is_solved or "perfect" not in room.details.players:
        return False
    return not room.state.outcome
