"""The lab needs nothing of a game but its engine."""

import pytest

import pushluck

pytestmark = pytest.mark.usefixtures("toss_game")


def test_it_is_simulated():
    result = pushluck.simulate("toss", "keen", "keen", games=2000, seed=1)
    assert result.wins[0] / 2000 == pytest.approx(2 / 3, abs=0.03)  # 1/2 + 1/8 + 1/32 + ...


def test_it_has_tournaments(run_json):
    best, _ = run_json("tournament toss random keen --games 500 --seed 1")["standings"]
    assert best["name"] == "keen" and best["score"] == pytest.approx(0.7, abs=0.04)


def test_a_part_that_it_lacks_is_named(run):
    result = run("balance", "toss")
    assert result.status == 2 and "Toss has no balance report" in result.err
