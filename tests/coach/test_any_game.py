"""A game with no optional parts is played, recorded and reviewed, once it is in the catalog."""

from pathlib import Path
from random import Random

import pytest

import pushluck
from pushluck.coach.habits import habits_of
from pushluck.coach.practice import practice_position

pytestmark = pytest.mark.usefixtures("toss_game")

# To 1 point, the mover wins 1/2 + 1/8 + ... = 2/3. A pass hands that over, and so gives up 1/3.
PASSED = "game toss\nfirst Ann\nsecond Bo\npass\ntoss 1\n"


def test_a_match_is_recorded_and_read_back():
    match = pushluck.start("toss", {"target": 3}, seed=1)
    while not match.outcome:
        match.play(match.choose("random"))
    record = pushluck.read_record(match.record.text())
    assert record.events == match.record.events and max(record.state.scores) == 3


def test_a_review_finds_the_mistake():
    review = pushluck.review(pushluck.read_record(PASSED))
    assert (review.start, *review.mistakes, review.luck) == pytest.approx((2 / 3, 1 / 3, 0, -1 / 3))
    assert [moment.grade for moment in review.moments] == ["blunder", "best"]
    assert habits_of(review.moments, 0) == []


def test_it_has_hints_and_practice(toss_game):
    assert pushluck.hint(pushluck.position("toss")).sentence == "Toss wins 66.7% of the time."
    assert practice_position(toss_game, Random(1)).legal == ("toss", "pass")


def test_it_is_played_in_the_terminal(run):
    result = run(
        "play", "toss", "--second", "human", "--save", "game.txt", keys=["x", "h", "p", "q"]
    )
    assert "That is not a move" in result.words and "Pass 33.3% (blunder)" in result.words
    assert [event.move for event in pushluck.load_record("game.txt").events] == ["pass"]
    assert "A head is a point." in run("rules", "toss").words


def test_it_is_reviewed_in_the_terminal_and_as_a_page(run):
    Path("game.txt").write_text(PASSED)
    result = run("review", "game.txt", "--moves", "--try", "--out", "game.html", keys=["t"])
    assert "Right!" in result.words and "Move 1: Pass gave up 33.3% (0 to 0)." in result.words
    assert "Blunder: Toss wins 33.3% more" in Path("game.html").read_text("utf-8")
