"""Pupils' strategies against each other: games really played, and the exact answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from random import Random
from statistics import fmean

from pushluck.dice.bots import read_plan
from pushluck.dice.game import DiceGame
from pushluck.game.analysis import no_progress
from pushluck.game.errors import BotError, PushluckError

MOST_STRATEGIES = 10
MOST_GAMES = 500
# Tighter than the bots' own limits, since two very bold plans can take for ever to finish a game.
LIMITS = {"hold": 100, "rolls": 20, "behind": 100}

_GAME = DiceGame()


@dataclass(frozen=True, slots=True)
class Trial:
    """Each strategy's wins, and how many of all the games the first player won."""

    wins: list[int]
    first_wins: int


def run_trial(strategies: Sequence[str], games: int, dice: Random) -> Trial:
    """Each strategy plays this many games against rivals drawn at random, half of them first."""
    _check(strategies)
    if games % 2 or not 2 <= games <= MOST_GAMES:
        raise PushluckError(f"A trial is an even number of games, from 2 to {MOST_GAMES}.")
    count = len(strategies)
    wins, first_wins = [0] * count, 0
    # In a lap, each strategy goes first against the one `shift` places on, so all play twice.
    shifts = Counter(dice.randrange(1, count) for _ in range(games // 2))
    for (shift, laps), first in product(shifts.items(), range(count)):
        second = (first + shift) % count
        won = play_games(strategies[first], strategies[second], laps, dice)
        wins[first] += won
        wins[second] += laps - won
        first_wins += won
    return Trial(wins, first_wins)


def play_games(first: str, second: str, games: int, dice: Random) -> int:
    """How many of them the first player wins. The published rules have no draws."""
    first_wins, *_ = _GAME.simulate([first, second], games, dice.getrandbits(64), 1, no_progress)
    return first_wins


def exact_shares(strategies: Sequence[str]) -> list[float]:
    """The share of its games that each strategy wins in an endless trial."""
    _check(strategies)
    return [
        fmean(_chance(mine, rival) for other, rival in enumerate(strategies) if other != index)
        for index, mine in enumerate(strategies)
    ]


@lru_cache(maxsize=1024)
def _chance(strategy: str, rival: str) -> float:
    if strategy > rival:
        return 1 - _chance(rival, strategy)
    return _GAME.analysis().compare(strategy, rival).overall


def _check(strategies: Sequence[str]) -> None:
    if not 2 <= len(strategies) <= MOST_STRATEGIES:
        raise PushluckError(f"A trial takes from 2 to {MOST_STRATEGIES} strategies.")
    plans = [read_plan(name, _GAME.rules) for name in strategies]
    for part, limit in LIMITS.items():
        if any(getattr(plan, part) > limit for plan in plans):
            raise BotError(f"In a trial, {part}:N goes up to {limit}.")
