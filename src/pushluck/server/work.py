"""Wait for background jobs from the event loop, within the server's limits."""

import asyncio
import logging
import math
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from dataclasses import asdict
from typing import Any

from pushluck.catalog import GAMES
from pushluck.game.analysis import Progress
from pushluck.game.jobs import Job, Jobs, Priority, Result, Status
from pushluck.game.protocols import Game
from pushluck.server.errors import LimitError
from pushluck.solving.threads import thread_count

log = logging.getLogger(__name__)

# How long a request is held before it is told to ask again.
WAIT_SECONDS = 5.0
SOLVE_WAIT_SECONDS = 1.0
# How long its job then goes on, for it to come back.
LINGER_SECONDS = 15.0
MOST_QUEUED = 100
_STOP_SECONDS = 3


class NotReadyError(Exception):
    """The work goes on, so the caller should ask again."""

    def __init__(self, solving: Status | None = None) -> None:
        super().__init__()
        self.json = {"waiting": True, "solving": asdict(solving) if solving else None}


class Work:
    def __init__(self, most_solves: int) -> None:
        self._jobs = Jobs()
        self._most_solves = most_solves

    def start(self, warm_up: bool) -> None:
        self._jobs.start()
        if warm_up:
            with self._jobs.wanting("warm up", _warm_up, Priority.REVIEW, linger=math.inf):
                pass

    async def stop(self) -> None:
        await asyncio.to_thread(self._jobs.stop, _STOP_SECONDS)

    async def run(
        self, work: Callable[[], Result], priority: Priority, *, may_refuse: bool = False
    ) -> Result:
        """Do work that nobody shares. With `may_refuse`, NotReadyError if it cannot begin soon."""
        with self._jobs.wanting(object(), lambda _: work(), priority) as job:
            ended = _end_of(job)
            if may_refuse and not await _within(WAIT_SECONDS, ended) and not job.is_running:
                raise NotReadyError
            await ended.wait()
            return job.result()

    async def answer(
        self, game: Game, key: object, work: Callable[[], Result], priority: Priority
    ) -> Result:
        """What `work` returns once the game is solved, or NotReadyError.

        Asking again with the same key finds the same job, and the latest answers are kept.
        """
        async with aclosing(self.solve(game, SOLVE_WAIT_SECONDS, LINGER_SECONDS)) as reports:
            async for solving in reports:
                raise NotReadyError(solving)
        key = (priority, key)
        if not self._jobs.has(key) and self._jobs.count(priority) >= MOST_QUEUED:
            raise LimitError("The coach is busy with other games. Try again in a minute.")
        with self._jobs.wanting(
            key, lambda _: work(), priority, keep=True, linger=LINGER_SECONDS
        ) as job:
            if not await _within(WAIT_SECONDS, _end_of(job)):
                raise NotReadyError
            return job.result()

    async def solve(
        self, game: Game, every: float, linger: float = 0
    ) -> AsyncGenerator[Status, None]:
        """Solve these rules if need be, and yield how that is going every so many seconds.

        Closing this cancels the solve `linger` seconds later, unless another caller wants it.
        """
        if await self._is_solved(game):
            return
        self._check_room(game)

        def solve(progress: Progress) -> None:
            # One core is left for the games in play.
            game.analysis().solve(threads=max(1, thread_count(None) - 1), progress=progress)

        with self._jobs.wanting(game, solve, Priority.SOLVE, linger=linger) as job:
            ended = _end_of(job)
            while not await _within(every, ended):
                yield self._jobs.status(job)
            job.result()

    async def check_room_for(self, game: Game) -> None:
        """Refuse now what `solve` would refuse. It is slow only when the queue is full."""
        if self._is_full() and not await self._is_solved(game):
            self._check_room(game)

    async def _is_solved(self, game: Game) -> bool:
        """A job, because the first question loads Numba, and any may read a file."""
        with self._jobs.wanting(
            ("is solved", game), lambda _: game.analysis().is_solved(), Priority.MOVE
        ) as job:
            await _end_of(job).wait()
            return job.result()

    def _is_full(self) -> bool:
        return self._jobs.count(Priority.SOLVE, Priority.LONG_SOLVE) >= self._most_solves

    def _check_room(self, game: Game) -> None:
        if self._is_full() and not self._jobs.has(game):
            raise LimitError(
                "The server is busy solving other house rules. Try again in a minute, "
                "or play by the published rules."
            )


def _end_of(job: Job[Any]) -> asyncio.Event:
    loop, ended = asyncio.get_running_loop(), asyncio.Event()

    def tell(_: object) -> None:
        with suppress(RuntimeError):  # The server has stopped meanwhile.
            loop.call_soon_threadsafe(ended.set)

    job.future.add_done_callback(tell)
    return ended


async def _within(seconds: float, event: asyncio.Event) -> bool:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()


def _warm_up(progress: Progress) -> None:
    for done, game in enumerate(GAMES.values()):
        progress(done, len(GAMES))
        try:
            game.analysis().warm_up()
        except Exception:
            log.exception("A solver could not be loaded, so the perfect bot cannot play.")
