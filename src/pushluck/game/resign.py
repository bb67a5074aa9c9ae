"""Resigning, the one event that every game shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pushluck.game.errors import NotationError
from pushluck.game.protocols import PublicEvent
from pushluck.game.seats import SEAT_NAMES, SEATS, Outcome, Seat, other


@dataclass(frozen=True, slots=True)
class Resign(PublicEvent):
    seat: Seat

    @classmethod
    def read(cls, words: Sequence[str]) -> Self:
        """From the words that follow `resign`."""
        for seat in SEATS:
            if list(words) in ([SEAT_NAMES[seat]], [SEAT_NAMES[seat], "player"]):
                return cls(seat)
        raise NotationError("Say who resigns: `resign first` or `resign second`.")

    move = "resign"

    @property
    def outcome(self) -> Outcome:
        return Outcome(other(self.seat), "resigned")

    def __str__(self) -> str:
        return f"resign {SEAT_NAMES[self.seat]}"
