"""The seats at a game, and how a game between them ends."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pushluck.game.errors import IllegalMoveError, RulesError

# A place in the order of play, from 0.
Seat: TypeAlias = int
# One for each seat.
Scores: TypeAlias = tuple[int, ...]
Names: TypeAlias = tuple[str, ...]

# The seats of a game for two. Any game's are `range(len(scores))`.
SEATS: tuple[Seat, Seat] = (0, 1)
SEAT_NAMES = ("first", "second", "third", "fourth", "fifth", "sixth")
MOST_PLAYERS = len(SEAT_NAMES)
COUNT_NAMES = dict(enumerate(("one", "two", "three", "four", "five", "six"), 1))


def check_seat(seat: Seat, players: int) -> Seat:
    if seat not in range(players):
        later = "or 1" if players == 2 else f"up to {players - 1}"
        raise IllegalMoveError(
            f"A seat is 0 for the first player {later} for the {SEAT_NAMES[players - 1]}."
        )
    return int(seat)


def check_two(players: int, what: str = "The coach") -> None:
    """Refuse a larger game to something that rests on the solver."""
    if players != 2:
        raise RulesError(f"{what} is for two players, and this game has {COUNT_NAMES[players]}.")


def other(seat: Seat) -> Seat:
    """The opponent in a game for two."""
    if seat not in SEATS:
        raise ValueError(f"Seat {seat} is not in a game for two, so it has no one opponent.")
    return 1 - seat


def resigned_of_two(outcome: "Outcome | None") -> tuple[Seat, ...]:
    """Who has resigned, in a game that a resignation ends."""
    has_resigned = outcome and outcome.reason == "resigned"
    return tuple(seat for seat in SEATS if outcome and has_resigned and seat != outcome.winner)


def award(scores: Scores, seat: Seat, points: int) -> Scores:
    """The scores after one player gains some points."""
    if not 0 <= seat < len(scores):
        raise ValueError(f"There is no seat {seat} among {len(scores)} scores.")
    return (*scores[:seat], scores[seat] + points, *scores[seat + 1 :])


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A draw has no winner. `leaders` are the winner, or those who drew."""

    winner: Seat | None
    reason: Literal["target", "draw", "resigned"]
    leaders: tuple[Seat, ...] = field(default=SEATS, repr=False)

    def __post_init__(self) -> None:
        if self.winner is not None:
            object.__setattr__(self, "leaders", (self.winner,))

    def worth(self, seat: Seat) -> float:
        """One for a win, half for a draw, nothing for a loss."""
        return (0.5 if self.winner is None else 1.0) * (seat in self.leaders)
