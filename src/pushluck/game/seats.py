"""The seats at a game, and how a game between them ends."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pushluck.game.errors import IllegalMoveError, RulesError
from pushluck.game.language import marked, t

# A place in the order of play, from 0.
Seat: TypeAlias = int
# One for each seat.
Scores: TypeAlias = tuple[int, ...]
Names: TypeAlias = tuple[str, ...]

# The seats of a game for two. Any game's are `range(len(scores))`.
SEATS: tuple[Seat, Seat] = (0, 1)
SEAT_NAMES = ("first", "second", "third", "fourth", "fifth", "sixth")
MOST_PLAYERS = len(SEAT_NAMES)
COUNT_NAMES = {
    1: marked("one"),
    2: marked("two"),
    3: marked("three"),
    4: marked("four"),
    5: marked("five"),
    6: marked("six"),
}


def check_seat(seat: Seat, players: int) -> Seat:
    if seat not in range(players):
        raise IllegalMoveError(
            t("A seat is 0 for the first player or 1 for the second.")
            if players == 2
            else t(
                "A seat is 0 for the first player up to {last} for the {seat}.",
                last=players - 1,
                seat=SEAT_NAMES[players - 1],
            )
        )
    return int(seat)


COACH_IS_FOR_TWO = marked("The coach is for two players, and this game has {players}.")
REVIEW_IS_FOR_TWO = marked("A review is for two players, and this game has {players}.")
PERFECT_IS_FOR_TWO = marked("The perfect bot is for two players, and this game has {players}.")


def check_two(players: int, refusal: str = COACH_IS_FOR_TWO) -> None:
    """Refuse a larger game to something that rests on the solver."""
    if players != 2:
        raise RulesError(t(refusal, players=t(COUNT_NAMES[players])))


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
