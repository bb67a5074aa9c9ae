"""The lab needs nothing of a game but its engine."""

from dataclasses import dataclass, replace

import pytest

import pushluck
from pushluck.catalog import GAMES
from pushluck.game.bots import random_bot
from pushluck.game.rules import Rules, number
from pushluck.game.seats import Outcome, award


@dataclass(frozen=True)
class TossRules(Rules):
    target: int = number(1, 1, 9, "The score to reach.")


@dataclass(frozen=True)
class TossState:
    """In turn, toss a coin for a point, or pass. Nothing is hidden, so it is its own view."""

    rules: TossRules
    scores: tuple = (0, 0)
    mover: int | None = 0
    outcome: Outcome | None = None
    legal = ("toss", "pass")

    def view(self, seat):
        return self

    def sample(self, move, dice):
        return dice.randrange(2) if move == "toss" else 0

    def after(self, points):
        scores = award(self.scores, self.mover, points)
        if max(scores) < self.rules.target:
            return replace(self, scores=scores, mover=1 - self.mover)
        return replace(self, scores=scores, mover=None, outcome=Outcome(self.mover, "target"))


class TossGame:
    name, title, rules = "toss", "Toss", TossRules()

    def start(self, scores=(0, 0)):
        return TossState(self.rules, scores)

    def with_rules(self, settings):
        return self

    def bot(self, name):
        return {"keen": lambda view: {"toss": 1}, "random": random_bot}[name]


@pytest.fixture(autouse=True)
def _third_game(monkeypatch):
    monkeypatch.setitem(GAMES, "toss", TossGame())


def test_it_is_simulated():
    result = pushluck.simulate("toss", "keen", "keen", games=2000, seed=1)
    assert result.wins[0] / 2000 == pytest.approx(2 / 3, abs=0.03)  # 1/2 + 1/8 + 1/32 + ...


def test_it_has_tournaments(run_json):
    best, _ = run_json("tournament toss random keen --games 500 --seed 1")["standings"]
    assert best["name"] == "keen" and best["score"] == pytest.approx(0.7, abs=0.04)


def test_a_part_that_it_lacks_is_named(run):
    result = run("balance", "toss")
    assert result.status == 2 and "Toss has no balance report" in result.err
