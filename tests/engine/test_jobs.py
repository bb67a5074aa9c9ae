"""The job runner, with no threads and a clock that the test turns."""

from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from pushluck.game.jobs import RESULTS_KEPT, Jobs, Priority, Status


@pytest.fixture
def clock():
    return SimpleNamespace(now=0.0)


@pytest.fixture
def jobs(clock):
    return Jobs(lambda: clock.now)


@pytest.fixture
def want(jobs):
    with ExitStack() as waiters:
        yield lambda *job, **how: waiters.enter_context(jobs.wanting(*job, **how))


def run_all(jobs):
    while jobs.run_next():
        pass


def test_the_urgent_go_first_and_equals_in_turn(jobs, want):
    done = []
    for key in ("solve", "review 1", "review 2", "hint", "move", "review 1"):
        want(key, lambda _, key=key: done.append(key), Priority[key.split()[0].upper()])
    run_all(jobs)
    assert done == ["move", "hint", "review 1", "review 2", "solve"]


def test_a_new_solve_is_tried_before_a_backlog(jobs, want):
    *backlog, newest = (want(key, lambda _: 1, Priority.SOLVE) for key in range(5))
    jobs.run_next()
    assert newest.future.done() and not any(job.future.done() for job in backlog)


@pytest.mark.parametrize(("seconds_later", "is_done"), [(9, True), (10, False)])
def test_a_job_outlives_its_waiter_only_while_it_lingers(jobs, clock, seconds_later, is_done):
    with jobs.wanting("a", lambda _: 1, Priority.HINT, linger=10) as job:
        pass
    clock.now += seconds_later
    assert (jobs.run_next(), job.future.cancelled()) == (is_done, not is_done)


def test_a_running_job_stops_at_its_next_report_once_nobody_wants_it(jobs, clock):
    def count(progress):
        for done in range(100):
            progress(done, 100)
            clock.now += 1

    with jobs.wanting("a", count, Priority.REVIEW, linger=3) as job:
        pass
    run_all(jobs)
    assert (clock.now, job.future.cancelled(), jobs.has("a")) == (3, True, False)


def test_a_failure_is_told_once_and_then_tried_again(jobs):
    with jobs.wanting("a", lambda _: 1 / 0, Priority.HINT, linger=10):
        pass
    run_all(jobs)
    with pytest.raises(ZeroDivisionError), jobs.wanting("a", lambda _: 1, Priority.HINT) as job:
        job.result()
    with jobs.wanting("a", lambda _: 2, Priority.HINT) as job:
        run_all(jobs)
        assert job.result() == 2


def test_the_latest_results_are_kept_and_hints_do_not_push_out_a_review(jobs, want):
    want("review", lambda _: 1, Priority.REVIEW, keep=True)
    want("unkept", lambda _: 1, Priority.REVIEW)
    run_all(jobs)
    for key in range(RESULTS_KEPT + 1):
        want(key, lambda _: 1, Priority.HINT, keep=True)
    run_all(jobs)
    assert [jobs.has(key) for key in ("review", "unkept", 0, 1)] == [True, False, False, True]


def test_solves_that_come_during_a_long_one_are_done_shortest_first(jobs, want, clock):
    ended, statuses = [], []

    def solve(seconds, meanwhile=lambda: None):
        def work(progress):
            for done in range(seconds):
                progress(done, seconds)
                clock.now += 1
            meanwhile()
            ended.append(seconds)

        return want(seconds, work, Priority.SOLVE)

    def others_come():
        others = [solve(seconds) for seconds in (90, 30, 5)]
        run_all(jobs)
        statuses.extend(map(jobs.status, others[:2]))

    solve(60, others_come)
    run_all(jobs)
    assert ended == [5, 60, 30, 90]
    assert statuses == [Status(0, 0, ahead=2), Status(0, 0, ahead=1)]
