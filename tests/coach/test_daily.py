"""Today's five: the same everywhere, from easy to hard, and not to be guessed."""

from collections import Counter
from datetime import date, timedelta

import pytest

import pushluck
from pushluck.catalog import find_game
from pushluck.coach.daily import daily_position
from pushluck.coach.stable_random import StableRandom

# The five of 2027-01-01, as scores, details and answer. Whatever changes them changes everyone's.
NEW_YEAR = {
    "dice": [
        (36, 31, (0, 85), "stop"),
        (11, 23, (1, 68), "stop"),
        (28, 33, (0, 23), "roll"),
        (36, 55, (1, 27), "roll"),
        (36, 43, (0, 31), "roll"),
    ],
    "cards": [
        (79, 87, ((1, 3, 4), (2, 1), False), "go"),
        (33, 10, ((1, 10), (3, 3), True), "rider 10"),
        (10, 0, ((1, 5), (10, 3, 1), False), "play 1"),
        (67, 79, ((2, 3, 10), (2,), False), "play 3"),
        (0, 0, ((1, 5), (5, 2, 5), False), "play 1"),
    ],
}


@pytest.mark.parametrize("name", NEW_YEAR)
def test_a_dates_five_are_fixed_and_grow_closer(name, monkeypatch):
    # Every draw that Python may change in a later version is built on this.
    monkeypatch.setattr(StableRandom, "getrandbits", None)
    game, found, margins = find_game(name), [], []
    for number in range(1, 6):
        view = daily_position(game, date(2027, 1, 1), number)
        numbers = game.position_numbers(view)
        advice = pushluck.advise(
            pushluck.position(name, mine=view.mine, theirs=view.theirs, **numbers)
        )
        found.append((view.mine, view.theirs, tuple(numbers.values()), advice.best))
        best, second, *_ = sorted(advice.moves.values(), reverse=True)
        margins.append(best - second)
    assert found == NEW_YEAR[name]
    assert margins == sorted(margins, reverse=True) and margins[0] >= 0.05 and margins[-1] >= 0.01


def test_the_dice_answers_follow_no_pattern():
    game, days = find_game("dice"), [date(2027, 1, 1) + timedelta(n) for n in range(40)]
    fives = [[daily_position(game, day, number) for number in range(1, 6)] for day in days]
    assert len({view for five in fives for view in five}) >= 195
    stops = [tuple(pushluck.advise(view).best == "stop" for view in five) for five in fives]
    assert len(set(stops)) >= 18 and len({sum(day) for day in stops}) >= 4
    assert all(10 <= sum(place) <= 30 for place in zip(*stops, strict=True))


def test_stable_draws_are_fair():
    stream = StableRandom(1)
    for draw, shares in [
        (lambda: stream.randint(1, 3), {1: 1 / 3, 2: 1 / 3, 3: 1 / 3}),
        (lambda: stream.choices("abc", [1, 0, 3])[0], {"a": 1 / 4, "c": 3 / 4}),
        (lambda: "".join(stream.sample("aab", 2)), {"aa": 1 / 3, "ab": 1 / 3, "ba": 1 / 3}),
    ]:
        counts = Counter(draw() for _ in range(3000))
        assert {each: n / 3000 for each, n in counts.items()} == pytest.approx(shares, abs=0.03)
