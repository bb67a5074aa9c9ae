"""The perfect bot, and the queue in which it waits for house rules to be solved."""

import threading
from types import SimpleNamespace

import pytest

from pushluck.catalog import find_game
from pushluck.dice.game import DiceGame
from pushluck.game import jobs
from pushluck.game.jobs import Priority
from pushluck.rooms import bots, work
from pushluck.rooms.errors import LimitError, NotReadyError
from pushluck.server.settings import Limits
from tests.server.harness import refused, running, wait_for


class SlowAnalysis:
    """Stands in for a solver, and finishes when the test lets it."""

    def __init__(self):
        self.may_finish = threading.Event()
        self.solved = self.solving = False
        self.failure = None

    def is_solved(self):
        return self.solved

    def solve(self, *, threads, progress):
        self.solving = True
        try:
            while not self.may_finish.wait(0.005):
                progress(3, 10)
        finally:
            self.solving = False
        if self.failure:
            raise self.failure
        self.solved = True

    def advise(self, view):
        return SimpleNamespace(mix={"stop": 1.0})


@pytest.fixture
def analyses(monkeypatch):
    by_target = {target: SlowAnalysis() for target in (31, 32, 33, 100)}
    by_target[100].solved = True
    # Any solve that reports its progress is a long one.
    monkeypatch.setattr(jobs, "TIMED_SECONDS", 0)
    monkeypatch.setattr(jobs, "LONG_SECONDS", -1)
    monkeypatch.setattr(DiceGame, "analysis", lambda game: by_target[game.rules.target])
    return by_target


def against_perfect(site, target):
    return site.create("dice", "perfect", "human", rules={"target": target})[1]


def test_long_solves_go_one_at_a_time_while_play_goes_on(sqlite, analyses):
    with running(sqlite, limits=Limits(queued_solves=2)) as site:
        early = against_perfect(site, 31)
        with early.watching() as watch:
            watch.room(lambda room: room["solving"] == {"done": 3, "total": 10, "ahead": 0})
        late = against_perfect(site, 32)
        late.wait_until(lambda room: room["solving"] == {"done": 0, "total": 0, "ahead": 1})
        assert not analyses[32].solving

        one_more = {"game": "dice", "first": "perfect", "rules": {"target": 33}}
        assert "busy solving" in refused(site.http.post("/api/rooms", json=one_more), 429)
        same_rules = against_perfect(site, 31)
        assert against_perfect(site, 100).wait_until(lambda room: room["legal"])
        assert site.create(rules={"target": 33})[0].play("roll")["seq"] == 1

        analyses[31].may_finish.set()
        for person in (early, same_rules):
            assert person.wait_until(lambda room: room["legal"])["solving"] is None
        wait_for(lambda: analyses[32].solving)
    assert not analyses[32].solving, "stopping the server stops the solve"


def test_a_short_solve_passes_a_long_one(sqlite, analyses):
    analyses[32].may_finish.set()
    with running(sqlite) as site:
        against_perfect(site, 31)
        wait_for(lambda: analyses[31].solving)
        assert against_perfect(site, 32).wait_until(lambda room: room["legal"])
        assert analyses[31].solving


def test_a_solve_ends_with_the_last_room_that_wants_it(sqlite, analyses):
    with running(sqlite, limits=Limits(queued_solves=1)) as site:
        ann, bo = against_perfect(site, 31), against_perfect(site, 31)
        bo.wait_until(lambda room: room["solving"])
        assert ann.request("DELETE", "").is_success
        assert bo.wait_until(lambda room: room["solving"]["done"] == 3)
        assert bo.request("DELETE", "").is_success
        wait_for(lambda: not analyses[31].solving)
        assert not analyses[31].solved
        against_perfect(site, 32)
        wait_for(lambda: analyses[32].solving)


def test_a_room_that_nobody_looks_at_gives_up_its_solve_until_it_is_opened(
    sqlite, analyses, monkeypatch
):
    with running(sqlite) as site:
        person = against_perfect(site, 31)
        wait_for(lambda: analyses[31].solving)
        monkeypatch.setattr(bots, "UNSEEN_SECONDS", 0)
        wait_for(lambda: not analyses[31].solving)
        monkeypatch.setattr(bots, "UNSEEN_SECONDS", 60)
        analyses[31].may_finish.set()
        assert person.wait_until(lambda room: room["legal"])


def test_each_answer_is_worked_out_once_and_too_many_are_refused(analyses, monkeypatch):
    monkeypatch.setattr(work, "WAIT_SECONDS", 0.001)
    monkeypatch.setattr(work, "LINGER_SECONDS", 600)
    monkeypatch.setattr(work, "MOST_QUEUED", 2)
    may_finish, begun = threading.Event(), []

    server = work.Work(jobs.Jobs(), most_solves=1)

    def ask(key):
        def review(progress):
            begun.append(key)
            return may_finish.wait(60)

        return server.answer(DiceGame(), key, review, Priority.REVIEW)

    server.jobs.start()
    for key in "aab":
        with pytest.raises(NotReadyError):
            ask(key)
    with pytest.raises(LimitError):
        ask("c")
    monkeypatch.setattr(work, "WAIT_SECONDS", 60)
    assert server.answer(DiceGame(), "a", lambda _: "hint", Priority.HINT) == "hint"
    may_finish.set()
    assert [ask(key) for key in "abc"] == [True] * 3
    server.jobs.stop(3)
    assert sorted(begun) == ["a", "b", "c"]


def test_a_failed_solve_is_reported_and_tried_again(sqlite, analyses):
    analyses[31].failure = MemoryError()
    with running(sqlite) as site:
        person = against_perfect(site, 31)
        with person.watching() as watch:
            watch.room(lambda room: room["solving"])
            analyses[31].may_finish.set()
            assert "Reload" in watch.room(lambda room: room["trouble"])["trouble"]
        analyses[31].failure = None
        assert person.wait_until(lambda room: room["legal"])["trouble"] is None


@pytest.mark.parametrize(
    ("game", "setup"), [("dice", {"rules": {"target": 10}}), ("cards", {"scores": [99, 99]})]
)
def test_perfect_plays_with_the_real_solvers(site, game, setup):
    watcher, _, _ = site.create(game, "perfect", "perfect", **setup)
    with watcher.watching() as watch:
        room = watch.room(lambda room: room["over"] or room["trouble"])
    assert (room["trouble"], room["reason"]) == (None, "target")


def test_house_rules_wait_their_turn_to_be_solved(site, monkeypatch):
    rules, may_finish = {"target": 23}, threading.Event()
    analysis = find_game("dice", rules).analysis()
    solve = analysis.solve

    def held_solve(*, threads, progress):
        progress(3, 10)
        may_finish.wait(60)
        return solve(threads=threads, progress=progress)

    monkeypatch.setattr(analysis, "solve", held_solve)
    monkeypatch.setattr(work, "SOLVE_WAIT_SECONDS", 0.01)
    ann, *_ = site.create("dice", rules=rules)
    waiting = {"waiting": True, "solving": {"done": 3, "total": 10, "ahead": 0}}
    wait_for(lambda: ann.request("GET", "/advice").json() == waiting)
    assert ann.request("GET", "/review").status_code == 202
    may_finish.set()
    advice = wait_for(lambda: ann.request("GET", "/advice").json().get("chance"))
    assert advice == wait_for(lambda: ann.request("GET", "/review").json().get("start"))
