"""Pupils' strategies against each other: games really played, and the exact answer."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from random import Random
from statistics import fmean

from pushluck.dice.bots import Plan, plan_stops, read_plan
from pushluck.dice.game import DiceGame
from pushluck.game.errors import BotError, PushluckError
from pushluck.game.language import t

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
        raise PushluckError(
            t("A trial is an even number of games, from 2 to {most}.", most=MOST_GAMES)
        )
    count = len(strategies)
    # In a lap, each strategy goes first against the one `shift` places on, so all play twice.
    shifts = [dice.randrange(1, count) for _ in range(games // 2)]
    pairs = [(first, (first + shift) % count) for shift, first in product(shifts, range(count))]
    plans = [read_plan(name, _GAME.rules) for name in strategies]
    seats = _winning_seats([(plans[first], plans[second]) for first, second in pairs], dice)
    wins = Counter(pair[seat] for pair, seat in zip(pairs, seats, strict=True))
    return Trial([wins[each] for each in range(count)], seats.count(0))


def _winning_seats(games: list[tuple[Plan, Plan]], dice: Random) -> list[int]:
    """Play all the games at once, a roll at a time, which is quick even in a browser."""
    import numpy as np

    rules = _GAME.rules
    points = np.array([0 if rules.is_bust(roll) else sum(roll) for roll in rules.every_roll()])
    plans = np.array([[(each.hold, each.rolls, each.behind) for each in pair] for pair in games])
    game, winners = np.arange(len(games)), np.zeros(len(games), int)
    seat, mine, theirs, scrap, rolls = np.zeros((5, len(games)), int)
    while len(game):
        added = points[np.frombuffer(dice.randbytes(4 * len(game)), "<u4") % len(points)]
        scrap, rolls = np.where(added, scrap + added, 0), rolls + 1
        plan = Plan(*plans[game, seat].T)
        ends = (added == 0) | plan_stops(plan, rules.target, seat, mine, theirs, scrap, rolls)
        mine = mine + scrap * ends
        is_over = ends & (seat == 1) & (np.maximum(mine, theirs) >= rules.target) & (mine != theirs)
        winners[game[is_over]] = (mine > theirs)[is_over]
        passed = np.stack([game, 1 - seat, theirs, mine, 0 * scrap, 0 * rolls])
        going_on = np.where(ends, passed, np.stack([game, seat, mine, theirs, scrap, rolls]))
        game, seat, mine, theirs, scrap, rolls = going_on[:, ~is_over]
    return list(winners.tolist())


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
        raise PushluckError(t("A trial takes from 2 to {most} strategies.", most=MOST_STRATEGIES))
    plans = [read_plan(name, _GAME.rules) for name in strategies]
    for part, limit in LIMITS.items():
        if any(getattr(plan, part) > limit for plan in plans):
            raise BotError(t("In a trial, {part}:N goes up to {limit}.", part=part, limit=limit))
