"""Are the dice rigged? The rolls that players count, beside what chance would give."""

from dataclasses import dataclass
from math import erfc, sqrt

from pushluck.game.record import Record
from pushluck.game.seats import Seat

# Below this variance a count is too far from a bell curve to be judged by one.
_LEAST_VARIANCE = 3_000_000
_UNUSUAL = 0.05


@dataclass(frozen=True, slots=True)
class Rolls:
    """Of so many rolls, the `count` of doubles or hits. Its mean and variance are in millionths."""

    rolls: int
    count: int
    mean: int
    variance: int


@dataclass(frozen=True, slots=True)
class Gap:
    """Fair dice put two players at least this far apart with this `chance`."""

    chance: float
    is_unusual: bool


def rolls_of(record: Record, seat: Seat) -> Rolls:
    own = (step for step in record.steps if step.before.mover == seat)
    odds = [each for each in map(record.game.coaching().odds, own) if each]
    return Rolls(
        len(odds),
        sum(came for _, came in odds),
        round(1e6 * sum(chance for chance, _ in odds)),
        round(1e6 * sum(chance * (1 - chance) for chance, _ in odds)),
    )


def gap_between(one: Rolls, other: Rolls) -> Gap | None:
    """By a two-sided z-test on how far each is from its mean, for each roll. None if too few."""
    if any(each.variance < _LEAST_VARIANCE or each.rolls < 1 for each in (one, other)):
        return None
    first, second = ((each.count - each.mean / 1e6) / each.rolls for each in (one, other))
    variance = sum(each.variance / 1e6 / each.rolls**2 for each in (one, other))
    chance = erfc(abs(first - second) / sqrt(2 * variance))
    return Gap(chance, chance < _UNUSUAL)
