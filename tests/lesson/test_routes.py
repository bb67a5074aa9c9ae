"""The lesson's routes, on a real server."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from pushluck.game.jobs import RUNNING_AT_ONCE, Priority
from pushluck.lesson import figures, trials
from pushluck.rooms import work
from tests.server.harness import running, wait_for


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with running(tmp_path_factory.mktemp("lesson") / "games.sqlite") as site:
        yield site.http


def answered(ask):
    return wait_for(lambda: reply if (reply := ask()).status_code != 202 else None)


def test_the_map_comes_as_stretches_for_each_score(http):
    found = answered(lambda: http.get("/api/strategy-map?seat=1&theirs=110")).json()
    assert (found["seat"], found["theirs"], found["highest"]) == (1, 110, [99, 150])
    assert found["stretches"][90] == [
        {"move": "roll", "low": 0, "high": 20},
        {"move": "stop", "low": 21, "high": None},
    ]


@pytest.mark.parametrize(
    ("query", "reason"),
    [("seat=2&theirs=0", "seat"), ("seat=0", "theirs"), ("seat=0&theirs=100", "0 to 99")],
)
def test_a_map_that_there_is_not_is_refused_with_the_reason(http, query, reason):
    reply = answered(lambda: http.get(f"/api/strategy-map?{query}"))
    assert reply.status_code == 422 and reason in reply.json()["error"]


@pytest.mark.parametrize(("path", "more"), [("trials", {"games": 10}), ("exact", {})])
def test_an_unknown_strategy_is_refused(http, path, more):
    body = {"strategies": ["hold:20", "luck"], **more}
    reply = answered(lambda: http.post(f"/api/learn/{path}", json=body))
    assert reply.status_code == 422 and "has no bot" in reply.json()["error"]


def test_slow_work_is_answered_with_waiting_and_holds_up_nothing_else(http, monkeypatch):
    finished = Event()
    answered(lambda: http.get("/api/strategy-map?seat=0&theirs=0"))
    monkeypatch.setattr(work, "WAIT_SECONDS", 0.05)
    monkeypatch.setattr(figures, "mixing_figures", lambda: {"done": finished.wait(60)})
    try:
        reply = http.get("/api/learn/mixing")
        assert (reply.status_code, reply.json()) == (202, {"waiting": True, "solving": None})
        assert http.get("/api/learn/figures").json()["best_stop"] == 35
    finally:
        finished.set()
    assert answered(lambda: http.get("/api/learn/mixing")).json() == {"done": True}


def test_a_trial_that_has_started_is_finished_while_the_next_is_told_to_wait(http, monkeypatch):
    started, finished = Event(), Event()

    def slow_trial(*_):
        started.set()
        return {"done": finished.wait(60)}

    def ask():
        return http.post("/api/learn/trials", json={"strategies": ["hold:9"] * 2, "games": 2})

    def ask_until_started():
        reply = ask()
        return reply if started.is_set() else ask_until_started()

    monkeypatch.setattr(work, "WAIT_SECONDS", 0.05)
    monkeypatch.setitem(RUNNING_AT_ONCE, Priority.REVIEW, 1)
    monkeypatch.setattr(trials, "run_trial", slow_trial)
    with ThreadPoolExecutor(1) as pupil:
        first = pupil.submit(ask_until_started)
        try:
            assert started.wait(60)
            assert ask().status_code == 202
        finally:
            finished.set()
        assert first.result().json() == {"done": True}
