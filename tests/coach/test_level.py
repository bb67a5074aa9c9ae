"""A player's level, and whether their dice were fair."""

from random import Random
from statistics import fmean

import pytest

import pushluck
from benchmarks.level import level_after_ten_games
from pushluck.coach.fairness import Rolls, gap_between, rolls_of
from pushluck.coach.level import Costs, level_of
from pushluck.game.bots import LEVELS
from tests.browser.positions import cards, dice


@pytest.mark.parametrize("bot", LEVELS)
@pytest.mark.parametrize(("game", "players"), [("dice", 15), ("cards", 1)])
def test_a_bot_gets_its_own_level_four_times_in_five(game, players, bot):
    """Card games are slow to review, so `benchmarks.level` has the full trial."""
    names = [level_after_ten_games(game, bot, LEVELS, player).name for player in range(players)]
    assert names.count(bot) >= 0.8 * players


@pytest.mark.parametrize("bot", ["medium", "hold:24", "thumb"])
def test_the_opponent_does_not_skew_the_level(bot):
    against_easy, against_perfect = (
        fmean(level_after_ten_games("dice", bot, [rival], each).places[-1] for each in range(5))
        for rival in ("easy", "perfect")
    )
    assert against_easy == pytest.approx(against_perfect, abs=0.3)


@pytest.mark.parametrize(
    ("own", "name", "place"),
    [
        (0, "perfect", 3),
        (8, "hard", 2.2),
        (22, "medium", 1.4),
        (60, "easy", 0),
        (999, "beginner", -1),
    ],
)
def test_the_scale_runs_straight_from_one_bot_to_the_next(own, name, place):
    games = [Costs(own, easy=60, medium=30, hard=10, thumb=5)] * 3
    level = level_of(games)
    assert (level.name, level.places, level.thumb) == (name, [place], 2.5)
    assert level_of(games[:2]) is None


def test_a_level_follows_the_last_ten_games():
    poor, good = (Costs(own, 60, 30, 10, 5) for own in (60, 10))
    level = level_of([poor] * 5 + [good] * 10)
    assert (level.name, level.games, level.places[0], level.places[-1]) == ("hard", 10, 0, 2)
    assert level.places == sorted(level.places)


def test_rolls_are_counted_as_by_hand():
    record = pushluck.read_record(dice("roll 1 2; roll 3 3; roll 4 4; roll 5 6; stop"))
    assert rolls_of(record, 0) == Rolls(3, 1, 500_000, 416_667)
    assert rolls_of(record, 1) == Rolls(1, 1, 166_667, 138_889)
    # Bo needs 11, which half of the faces reach.
    record = pushluck.read_record(cards("deal 1 3 5 / 2 4 4 / 3; play 5; go; rider 3; roll 11"))
    assert [rolls_of(record, seat) for seat in (0, 1)] == [
        Rolls(0, 0, 0, 0),
        Rolls(1, 1, 500_000, 250_000),
    ]


def thrown(stream, rolls, chance=1 / 6):
    doubles = sum(stream.random() < chance for _ in range(rolls))
    return Rolls(rolls, doubles, round(rolls * 1e6 / 6), round(rolls * 5e6 / 36))


def test_fair_dice_are_called_unusual_one_time_in_twenty_and_loaded_ones_mostly():
    stream = Random(2)
    fair, loaded = (
        fmean(
            gap_between(thrown(stream, 300, chance), thrown(stream, 200)).is_unusual
            for _ in range(2000)
        )
        for chance in (1 / 6, 0.3)
    )
    assert fair == pytest.approx(0.05, abs=0.015)
    assert loaded > 0.9
    assert gap_between(thrown(stream, 10, 1), thrown(stream, 200)) is None
