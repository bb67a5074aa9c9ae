"""Two bots play the same dice and deals twice, swapping seats, so that most of the luck cancels."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import fsum, sqrt
from statistics import NormalDist, fmean

from pushluck.game.analysis import Progress, part_of
from pushluck.game.base import Game
from pushluck.game.bots import random_bot
from pushluck.game.protocols import MOST_MOVES
from pushluck.lab.contestants import Contestant
from pushluck.lab.lost_games import LostGames
from pushluck.lab.simulation import play_games
from pushluck.solving.threads import thread_count

_Z95 = NormalDist().inv_cdf(0.975)
# A game is abandoned once it is this many times as long as random play's.
_PATIENCE = 30
# Two bots have stalled once this many of their games, and this share, are abandoned.
_STALLED_GAMES, _STALLED_SHARE = 3, 0.05


@dataclass(frozen=True, slots=True)
class Pairing:
    """One bot's result in each seat, and its `scores`: its mean over each pair of games.

    If the two have `stalled`, all their games count as abandoned, and so as draws.
    """

    as_first: float
    as_second: float
    scores: Sequence[float]
    abandoned: int
    stalled: bool = False


def margin(scores: Sequence[float], extremes: Sequence[float] = (0.0, 1.0)) -> float:
    """Half the width of the 95% interval around the mean of these scores.

    Two `extremes` are added, so that a short run of equal scores never looks certain.
    """
    padded = [*extremes, *scores]
    mean = fmean(padded)
    variance = fsum((score - mean) ** 2 for score in padded) / (len(padded) - 1)
    return _Z95 * sqrt(variance / len(scores))


@lru_cache(maxsize=16)
def most_moves(game: Game) -> int:
    """House rules can make every game long, so the limit is measured under them."""
    played = play_games(game, [Contestant("random", random_bot)] * 2, 10, seed=0, threads=1)
    return min(MOST_MOVES, 1000 * (1 + int(_PATIENCE * fmean(e.moves for e in played)) // 1000))


def play_pairs(
    game: Game,
    bot: Contestant,
    rival: Contestant,
    games: int,
    seed: int,
    progress: Progress,
    lost: LostGames | None = None,
) -> Pairing:
    scores, totals = array("f", [0.0]) * games, [0.0, 0.0]
    abandoned = done = 0
    for seat, seats in enumerate([(bot, rival), (rival, bot)]):
        part, threads = part_of(progress, seat, 2), thread_count(None)
        for played in play_games(
            game, seats, games, seed, threads, part, most_moves=most_moves(game)
        ):
            worth = 1 - played.worth if seat else played.worth
            scores[played.number] += worth / 2
            totals[seat] += worth
            abandoned, done = abandoned + (played.state.outcome is None), done + 1
            if abandoned >= max(min(_STALLED_GAMES, 2 * games), _STALLED_SHARE * done):
                return Pairing(0.5, 0.5, [0.5] * games, 2 * games, stalled=True)
            if lost:
                lost.add((seats[0].name, seats[1].name), played.events)
    return Pairing(totals[0] / games, totals[1] / games, scores, abandoned)
