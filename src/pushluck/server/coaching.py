"""The coach's two priorities."""

from collections.abc import Callable

from pushluck.game.jobs import Priority, Result
from pushluck.game.protocols import Game
from pushluck.server.work import NotReadyError, Work

__all__ = ["Coaching", "NotReadyError"]


class _AtPriority:
    def __init__(self, work: Work, priority: Priority) -> None:
        self._work, self._priority = work, priority

    async def answer(self, game: Game, key: object, work: Callable[[], Result]) -> Result:
        return await self._work.answer(game, key, work, self._priority)


class Coaching:
    def __init__(self, work: Work) -> None:
        self.hints = _AtPriority(work, Priority.HINT)
        self.reviews = _AtPriority(work, Priority.REVIEW)
