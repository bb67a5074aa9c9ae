"""Slow work, done as jobs within limits. A request waits a little, then is told to ask again."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from importlib.util import find_spec
from threading import Semaphore

from pushluck.coach.hints import adviser_against
from pushluck.game.analysis import Progress
from pushluck.game.base import Game
from pushluck.game.coaching import PERFECT
from pushluck.game.jobs import Job, Jobs, Priority, Result
from pushluck.game.language import current, marked, t
from pushluck.game.notes import PEOPLE
from pushluck.rooms.errors import LimitError, NotReadyError
from pushluck.solving.threads import thread_count

# How long a request is held before it is told to ask again.
WAIT_SECONDS = 5.0
SOLVE_WAIT_SECONDS = 1.0
# How long its job then goes on, for it to come back.
LINGER_SECONDS = 15.0
MOST_QUEUED = 100
MOST_SOLVES = 40
# Each request that is held takes up one of a server's threads.
MOST_HELD = 100
TOO_SLOW = marked(
    "These house rules would take too long to solve here, "
    "so there is no coach and no perfect bot. The other bots can play them."
)


def is_preset(game: Game) -> bool:
    return any(game == game.with_rules(each["rules"]) for each in game.presets)


def is_quick_to_solve(game: Game) -> bool:
    """Whether a player could wait for these rules here. A preset's values are shipped."""
    return bool(find_spec("numba")) or is_preset(game) or game.is_quick_without_numba()


def _in_this_language(work: Callable[[Progress], Result]) -> Callable[[Progress], Result]:
    """A job runs in another thread, which would otherwise speak English."""
    context = copy_context()
    return lambda progress: context.run(work, progress)


class Work:
    def __init__(self, jobs: Jobs, most_solves: int) -> None:
        self.jobs = jobs
        self._most_solves = most_solves
        self._holds = Semaphore(MOST_HELD)

    def answer(
        self,
        game: Game,
        key: object,
        work: Callable[[Progress], Result],
        priority: Priority,
        players: Iterable[str] = (),
    ) -> Result:
        """What `work` returns once the game is solved against these players, or NotReadyError.

        Asking again with the same key finds the same job, and the latest answers are kept.
        """
        for opponent in dict.fromkeys([PERFECT, *players]):
            if opponent not in PEOPLE and not self.is_solved(game, opponent):
                with self.solving(game, opponent, LINGER_SECONDS) as solve:
                    if not self._hold(solve, SOLVE_WAIT_SECONDS):
                        raise NotReadyError(self.jobs.status(solve))
                    solve.result()
        key, work = (priority, key, current.get().language), _in_this_language(work)
        if not self.jobs.has(key) and self.jobs.count(priority) >= MOST_QUEUED:
            raise LimitError(t("The coach is busy with other games. Try again in a minute."))
        with self.jobs.wanting(key, work, priority, keep=True, linger=LINGER_SECONDS) as job:
            if not self._hold(job, WAIT_SECONDS):
                raise NotReadyError
            return job.result()

    def run(self, work: Callable[[], Result], priority: Priority) -> Result:
        """Do work that a second request could not collect. NotReadyError if it cannot begin."""
        with self.jobs.wanting(object(), _in_this_language(lambda _: work()), priority) as job:
            if not self._hold(job, WAIT_SECONDS) and not job.is_running:
                raise NotReadyError
            self.jobs.wait(job)
            return job.result()

    def is_solved(self, game: Game, opponent: str = PERFECT) -> bool:
        """A job, because the first question loads Numba, and any may read a file."""
        with self.jobs.wanting(
            ("is solved", game, opponent),
            lambda _: adviser_against(game, opponent).is_solved(),
            Priority.MOVE,
        ) as job:
            self.jobs.wait(job)
            return job.result()

    @contextmanager
    def solving(
        self, game: Game, opponent: str = PERFECT, linger: float = 0
    ) -> Iterator[Job[None]]:
        """The solve of these rules. It is cancelled `linger` seconds after its last waiter left."""

        def solve(progress: Progress) -> None:
            # One core is left for the games in play.
            threads = max(1, thread_count(None) - 1)
            adviser_against(game, opponent).solve(threads=threads, progress=progress)

        self.check_queue(game, opponent)
        with self.jobs.wanting((game, opponent), solve, Priority.SOLVE, linger=linger) as job:
            yield job

    def check_queue(self, game: Game, opponent: str = PERFECT) -> None:
        """Refuse rules that need a solve, if it would take too long or too many wait for one."""
        if not is_quick_to_solve(game):
            raise LimitError(t(TOO_SLOW))
        is_full = self.jobs.count(Priority.SOLVE, Priority.LONG_SOLVE) >= self._most_solves
        if is_full and not self.jobs.has((game, opponent)) and not self.is_solved(game, opponent):
            raise LimitError(
                t(
                    "The server is busy solving other house rules. Try again in a minute, "
                    "or play by the published rules."
                )
            )

    def _hold(self, job: Job[Result], seconds: float) -> bool:
        if not self._holds.acquire(blocking=False):
            return job.future.done()
        try:
            return self.jobs.wait(job, seconds)
        finally:
            self._holds.release()
