"""The bots' turns. Nothing about one is stored: a bot moves whenever its room says it is due."""

import asyncio
import logging
import time
from contextlib import aclosing
from functools import partial
from random import SystemRandom

from pushluck.game.bots import choose
from pushluck.game.jobs import Priority
from pushluck.server.errors import ConflictError, LimitError, NoRoomError, StoreError
from pushluck.server.rooms import moves
from pushluck.server.rooms.live import LiveRoom
from pushluck.server.rooms.registry import Rooms
from pushluck.server.rooms.room import Room
from pushluck.server.work import Work

log = logging.getLogger(__name__)

# Two reckless bots may never finish, and nobody is there to resign.
MAX_EVENTS_BETWEEN_BOTS = 2_000
_RETRY_SECONDS = 1
_PROGRESS_SECONDS = 0.25
# A room that nobody has looked at for this long gives up its solve, until it is opened again.
UNSEEN_SECONDS = 120


class Bots:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._tasks: dict[LiveRoom, asyncio.Task[None]] = {}

    def wake(self, rooms: Rooms, live: LiveRoom) -> None:
        live.seen_at = time.monotonic()
        if live not in self._tasks and _has_work(live):
            self._tasks[live] = asyncio.create_task(self._play(rooms, live))

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, rooms: Rooms, live: LiveRoom) -> None:
        try:
            while _has_work(live):
                await self._try_next(rooms, live)
            live.report()
        except Exception:
            log.exception("A bot failed.")
            live.report(trouble="The bot has run into a problem. Reload to let it try again.")
        finally:
            del self._tasks[live]

    async def _try_next(self, rooms: Rooms, live: LiveRoom) -> None:
        try:
            await (self._solve(live) if _needs_solving(live) else self._move(rooms, live))
        except (ConflictError, NoRoomError):
            pass  # The room changed or went while the bot was thinking.
        except (StoreError, LimitError) as error:
            live.report(trouble=str(error))
            await asyncio.sleep(_RETRY_SECONDS)
        else:
            live.report()

    async def _solve(self, live: LiveRoom) -> None:
        async with aclosing(self._work.solve(live.room.game, _PROGRESS_SECONDS)) as reports:
            async for solving in reports:
                live.report(solving=solving)
                if live.is_watched:
                    live.seen_at = time.monotonic()
                if not (_needs_solving(live) and _has_work(live)):
                    return
        live.is_solved = True

    async def _move(self, rooms: Rooms, live: LiveRoom) -> None:
        room = live.room
        seq, seat = room.seq, room.state.mover
        assert seat is not None
        bot = room.game.bot(room.details.players[seat])
        think = partial(choose, bot, room.state.view(seat), SystemRandom())
        move = await self._work.run(think, Priority.MOVE)
        await rooms.change(live.id, partial(moves.play_for_bot, seq=seq, move=move))


def _has_work(live: LiveRoom) -> bool:
    if _needs_solving(live):
        return live.is_watched or time.monotonic() - live.seen_at < UNSEEN_SECONDS
    return live.loaded is not None and _bot_is_due(live.loaded)


def _needs_solving(live: LiveRoom) -> bool:
    room = live.loaded
    if room is None or live.is_solved or room.state.outcome:
        return False
    return "perfect" in room.details.players


def _bot_is_due(room: Room) -> bool:
    seat = room.state.mover
    only_bots = room.is_bot(0) and room.is_bot(1)
    limit = MAX_EVENTS_BETWEEN_BOTS if only_bots else moves.MAX_EVENTS
    return seat is not None and room.is_bot(seat) and room.seq < limit
