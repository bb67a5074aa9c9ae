"""Two bots play the same dice and deals twice, swapping seats, so that most of the luck cancels."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist, fmean

from pushluck.game.analysis import Chances, Progress, no_progress
from pushluck.game.optional import Batched
from pushluck.game.progress import part_of
from pushluck.game.protocols import Game
from pushluck.lab.bot_files import SECONDS_PER_MOVE, is_bot_file
from pushluck.lab.contestants import Contestant, opened
from pushluck.lab.simulation import check_games, play_games, seed_or_new
from pushluck.solving.threads import thread_count

# Games in each seat.
USUAL_GAMES = 1000
MOST_GAMES = 1_000_000

_Z95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Pairing:
    """One bot's result in each seat, and its `scores`: its mean over each pair of games."""

    as_first: float
    as_second: float
    scores: Sequence[float]
    abandoned: int


def margin(scores: Sequence[float]) -> float:
    """Half the width of the 95% interval around the mean of these scores, each from 0 to 1.

    A win and a loss are added, so that a short run of equal scores never looks certain.
    """
    padded = [0.0, 1.0, *scores]
    mean = fmean(padded)
    variance = fsum((score - mean) ** 2 for score in padded) / (len(padded) - 1)
    return _Z95 * sqrt(variance / len(scores))


def play_pairs(
    game: Game, bot: Contestant, rival: Contestant, games: int, seed: int, progress: Progress
) -> Pairing:
    scores, totals = array("f", [0.0]) * games, [0.0, 0.0]
    abandoned = 0
    for seat, seats in enumerate([(bot, rival), (rival, bot)]):
        for played in play_games(
            game, seats, games, seed, thread_count(None), part_of(progress, seat, 2)
        ):
            worth = 1 - played.worth if seat else played.worth
            scores[played.number] += worth / 2
            totals[seat] += worth
            abandoned += played.state.outcome is None
    return Pairing(totals[0] / games, totals[1] / games, scores, abandoned)


def compare_bots(
    game: Game,
    bot: str,
    rival: str,
    *,
    games: int | None = None,
    seed: int | None = None,
    seconds: float = SECONDS_PER_MOVE,
    progress: Progress = no_progress,
) -> Chances:
    """Exact for built-in bots, and simulated if either is a file."""
    if games is None:
        games = game.usual_games if isinstance(game, Batched) else USUAL_GAMES
    check_games(games, MOST_GAMES)
    if not (is_bot_file(bot) or is_bot_file(rival)):
        return game.analysis().compare(bot, rival, progress)
    with opened(game, [bot, rival], seconds) as both:
        pairing = play_pairs(game, both[0], both[1], games, seed_or_new(seed), progress)
    return Chances(pairing.as_first, pairing.as_second, exact=False, margin=margin(pairing.scores))
