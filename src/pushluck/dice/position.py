"""A dice position given by its numbers, checked for whether a game can reach it."""

from math import gcd
from typing import TypedDict

from pushluck.dice.rules import DiceRules
from pushluck.dice.state import DiceState, DiceView
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.positions import PositionField
from pushluck.game.seats import SEATS, Seat

FIELDS = (
    PositionField("seat", int, "your seat", "first|second", read=str),
    PositionField("scrap", int, "your scrap", "N"),
)


class DicePosition(TypedDict):
    seat: Seat
    scrap: int


def dice_position(rules: DiceRules, seat: Seat, mine: int, theirs: int, scrap: int) -> DiceView:
    """The mover's view. Any two scores below the target can arise, from a head start."""
    if seat not in SEATS:
        raise PositionError(t("The seat is first (0) or second (1)."))
    if not all(type(number) is int and number >= 0 for number in (mine, theirs, scrap)):
        raise PositionError(t("Scores and the scrap are whole numbers, 0 or more."))
    if not _can_be_rolled(rules, scrap):
        raise PositionError(t("No run of safe rolls adds up to a scrap of {scrap}.", scrap=scrap))
    first, second = (theirs, mine) if seat else (mine, theirs)
    if max(first, second) >= rules.target:
        _check_past_target(rules, seat, first, second)
    fewest_rolls = -(-scrap // max(rules.odds.sums))
    return DiceState(rules, (first, second), seat, scrap, fewest_rolls).view(seat)


def _check_past_target(rules: DiceRules, seat: Seat, first: int, second: int) -> None:
    if rules.finish == "immediate":
        raise PositionError(
            t(
                "The game is over at {first} to {second}: the first to bank {target} wins at once.",
                first=first,
                second=second,
                target=rules.target,
            )
        )
    if second > first or (seat == 0 and first > second):
        raise PositionError(
            t(
                "The game is over at {first} to {second}: "
                "a round has ended with a leader on {target} or more.",
                first=first,
                second=second,
                target=rules.target,
            )
        )
    if second >= rules.target and rules.tie == "draw":
        raise PositionError(
            t(
                "The game is over at {first} to {second}: with tie=draw there is no playoff.",
                first=first,
                second=second,
            )
        )
    if second >= rules.target and not _can_be_rolled(rules, first - second):
        raise PositionError(
            t("A playoff starts level, and no turn banks {lead}.", lead=first - second)
        )


def _can_be_rolled(rules: DiceRules, points: int) -> bool:
    sums = rules.odds.sums
    # From the square of the largest sum on, every multiple of their common divisor can be made.
    if points >= max(sums) ** 2:
        return points % gcd(*sums) == 0
    possible = [True]
    for total in range(1, points + 1):
        possible.append(any(possible[total - roll] for roll in sums if roll <= total))
    return possible[points]
