"""Background work: each job is done once, the urgent first, and only while someone wants it.

After `start`, threads do the work. Until then, `wait` does it in the caller's thread.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from threading import Condition, Thread
from time import monotonic
from typing import Any, Generic, TypeVar

from pushluck.game.analysis import Progress, no_progress

Result = TypeVar("Result")


class Priority(IntEnum):
    """The most urgent first."""

    MOVE = 0
    HINT = 1
    REVIEW = 2
    SOLVE = 3
    # A solve is moved here once its progress shows that it is long, so that short ones pass it.
    LONG_SOLVE = 4


# Each priority has threads set aside, so no job waits for a less urgent one to end.
RUNNING_AT_ONCE = {
    Priority.MOVE: 4,
    Priority.HINT: 2,
    Priority.REVIEW: 2,
    Priority.SOLVE: 2,
    Priority.LONG_SOLVE: 1,
}
LONG_SECONDS = 10.0
# How long a solve's pace is watched before it is judged.
TIMED_SECONDS = 0.5
RESULTS_KEPT = 16


@dataclass(frozen=True, slots=True)
class Status:
    """How far a job has got, and how many are before it. `total` is 0 until it starts."""

    done: int
    total: int
    ahead: int


class Job(Generic[Result]):
    """One piece of work. Its `future` is cancelled if the job is."""

    def __init__(
        self, key: object, work: Callable[[Progress], Result], priority: Priority, keep: bool
    ) -> None:
        self.key, self.work, self.priority, self.keep = key, work, priority, keep
        self.future: Future[Result] = Future()
        self.is_running = False
        self.done = self.total = 0
        self.waiters = 0
        self.wanted_until = 0.0
        # When it first reported progress, and how much.
        self.first_report: tuple[float, int] | None = None
        self.expected_seconds = 0.0
        self.is_collected = False

    def result(self) -> Result:
        """What the finished work returned, or the error that it raised."""
        self.is_collected = True
        return self.future.result(timeout=0)


class _InterruptedError(Exception):
    """Raised inside a job's work, when it next reports progress."""


class Jobs:
    """Safe between threads. `on_progress` hears each job's reports."""

    def __init__(
        self, clock: Callable[[], float] = monotonic, on_progress: Progress = no_progress
    ) -> None:
        self._clock = clock
        self._on_progress = on_progress
        self._changed = Condition()
        self._unfinished: dict[object, Job[Any]] = {}
        self._finished: dict[object, Job[Any]] = {}
        self._threads: list[Thread] = []
        self._is_stopped = False

    def start(self) -> None:
        for _ in range(sum(RUNNING_AT_ONCE.values())):
            # Daemons, since compiling a kernel cannot be interrupted.
            self._threads.append(Thread(target=self._keep_working, name="job", daemon=True))
            self._threads[-1].start()

    def stop(self, seconds: float) -> None:
        """Cancel every job, and wait at most that long for those that are running."""
        with self._changed:
            self._is_stopped = True
            self._drop_unwanted()
            self._changed.notify_all()
        deadline = monotonic() + seconds
        for thread in self._threads:
            thread.join(max(0, deadline - monotonic()))

    @contextmanager
    def wanting(
        self,
        key: object,
        work: Callable[[Progress], Result],
        priority: Priority,
        *,
        keep: bool = False,
        linger: float = 0,
    ) -> Iterator[Job[Result]]:
        """The job with this key, queued now if there is none.

        It is cancelled `linger` seconds after its last waiter has left. With `keep`, its result
        stays for later callers. A failure stays only until a waiter has collected it.
        """
        with self._changed:
            job = self._find(key)
            if job is None:
                job = self._unfinished[key] = Job(key, work, priority, keep)
                self._changed.notify()
            job.waiters += 1
        try:
            yield job
        finally:
            with self._changed:
                job.waiters -= 1
                job.wanted_until = max(job.wanted_until, self._clock() + linger)
                if job.is_collected and self._finished.get(key) is job and job.future.exception():
                    del self._finished[key]

    def wait(self, job: Job[Any], seconds: float | None = None) -> bool:
        """Wait for a wanted job, and say whether it has ended. With no threads, do it now."""
        while not (self._threads or job.future.done()) and self.run_next():
            pass
        with suppress(TimeoutError, CancelledError):
            job.future.exception(seconds)
        return job.future.done()

    def has(self, key: object) -> bool:
        with self._changed:
            return key in self._unfinished or key in self._finished

    def count(self, *priorities: Priority) -> int:
        """How many unfinished jobs of these priorities are still wanted."""
        with self._changed:
            jobs = filter(self._is_wanted, self._unfinished.values())
            return sum(job.priority in priorities for job in jobs)

    def status(self, job: Job[Any]) -> Status:
        with self._changed:
            line = [each for each in self._in_order() if each.priority == job.priority]
            ahead = line.index(job) if job in line and not job.is_running else 0
            return Status(job.done, job.total, ahead)

    def run_next(self) -> bool:
        """Do the most urgent job in this thread, and say whether there was one."""
        with self._changed:
            job = self._take()
        if job:
            self._run(job)
        return job is not None

    def _keep_working(self) -> None:
        while True:
            with self._changed:
                while (job := self._take()) is None:
                    if self._is_stopped:
                        return
                    self._changed.wait()
            self._run(job)

    def _find(self, key: object) -> Job[Any] | None:
        if key in self._finished:
            self._finished[key] = self._finished.pop(key)  # The last used is the last forgotten.
        return self._finished.get(key) or self._unfinished.get(key)

    def _is_wanted(self, job: Job[Any]) -> bool:
        return not self._is_stopped and (job.waiters > 0 or self._clock() < job.wanted_until)

    def _drop_unwanted(self) -> None:
        for job in list(self._unfinished.values()):
            if not (job.is_running or self._is_wanted(job)):
                del self._unfinished[job.key]
                job.future.cancel()

    def _in_order(self) -> list[Job[Any]]:
        jobs = [job for job in self._unfinished.values() if job.is_running or self._is_wanted(job)]
        # Finding that a solve is long takes seconds, so a new one goes before a backlog of them.
        untried = [job for job in reversed(jobs) if job.priority == Priority.SOLVE]
        jobs = untried + [job for job in jobs if job.priority != Priority.SOLVE]
        jobs.sort(key=lambda job: (not job.is_running, job.priority, job.expected_seconds))
        return jobs

    def _take(self) -> Job[Any] | None:
        self._drop_unwanted()
        free = dict(RUNNING_AT_ONCE)
        for job in self._in_order():
            if job.is_running:
                free[job.priority] -= 1
            elif free[job.priority] > 0:
                job.is_running = True
                return job
        return None

    def _run(self, job: Job[Any]) -> None:
        try:
            result = job.work(partial(self._report, job))
        except _InterruptedError:
            with self._changed:
                job.is_running, job.done, job.total = False, 0, 0
                self._drop_unwanted()
                self._changed.notify()
        except Exception as error:
            self._finish(job, keep=True)
            job.future.set_exception(error)
        else:
            self._finish(job, job.keep)
            job.future.set_result(result)

    def _finish(self, job: Job[Any], keep: bool) -> None:
        with self._changed:
            del self._unfinished[job.key]
            if keep:
                self._finished[job.key] = job
                alike = [each for each in self._finished.values() if each.priority == job.priority]
                for stale in alike[:-RESULTS_KEPT]:
                    del self._finished[stale.key]

    def _report(self, job: Job[Any], done: int, total: int) -> None:
        self._on_progress(done, total)
        with self._changed:
            if not self._is_wanted(job):
                raise _InterruptedError
            job.done, job.total = done, total
            if job.priority == Priority.SOLVE and self._proves_long(job):
                must_queue = any(each.priority == Priority.LONG_SOLVE for each in self._in_order())
                job.priority = Priority.LONG_SOLVE
                self._changed.notify()
                if must_queue:
                    raise _InterruptedError

    def _proves_long(self, job: Job[Any]) -> bool:
        """Timed from its first report, which leaves out compiling."""
        now = self._clock()
        then, done_then = job.first_report = job.first_report or (now, job.done)
        if now - then < TIMED_SECONDS:
            return False
        job.expected_seconds = (now - then) * job.total / max(1, job.done - done_then)
        return job.expected_seconds > LONG_SECONDS
