"""Where perfect play rolls and where it stops, against one score of the opponent's."""

from dataclasses import dataclass
from itertools import groupby

from pushluck.dice.analysis import DiceAnalysis
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.seats import Seat

# How far past the target a finished score may lie, and be mapped.
LONGEST_LEAD = 50


@dataclass(frozen=True, slots=True)
class Stretch:
    """A run of scraps with the same best move. The last one has no end, so its `high` is None."""

    move: str
    low: int
    high: int | None


def highest_opponent(analysis: DiceAnalysis, seat: Seat) -> int:
    """Only a second player with a right of reply ever faces a finished score."""
    rules = analysis.rules
    has_reply = seat == 1 and rules.finish == "equal-turns"
    return rules.target + LONGEST_LEAD if has_reply else rules.target - 1


def strategy_map(analysis: DiceAnalysis, seat: Seat, theirs: int) -> list[list[Stretch]]:
    """The stretches for each of the mover's own scores below the target."""
    highest = highest_opponent(analysis, seat)
    if not 0 <= theirs <= highest:
        raise PositionError(
            t("From this seat, the map is of opponents on 0 to {highest}.", highest=highest)
        )
    return [_stretches(analysis, seat, mine, theirs) for mine in range(analysis.rules.target)]


def _stretches(analysis: DiceAnalysis, seat: Seat, mine: int, theirs: int) -> list[Stretch]:
    rolling = analysis.turns.rolling(seat, mine, theirs).tolist()
    # No scrap lies between none and the smallest roll, so there is no choice yet.
    smallest = min(analysis.rules.odds.sums)
    rolling = [True] * smallest + rolling[smallest:] + [False]
    stretches, low = [], 0
    for rolls, run in groupby(rolling):
        end = low + len(list(run))
        high = end - 1 if end < len(rolling) else None
        stretches.append(Stretch("roll" if rolls else "stop", low, high))
        low = end
    return stretches
