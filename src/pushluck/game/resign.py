"""Resigning, the one event that every game shares."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pushluck.game.errors import IllegalMoveError, NotationError
from pushluck.game.language import t
from pushluck.game.protocols import PublicEvent
from pushluck.game.seats import COUNT_NAMES, SEAT_NAMES, Outcome, Seat, other

RESIGN_FORMS = "resign resigns resigned"


@dataclass(frozen=True, slots=True)
class Resign(PublicEvent):
    seat: Seat

    @classmethod
    def read(cls, words: Sequence[str]) -> Self:
        """From the words that follow `resign`."""
        for seat, name in enumerate(SEAT_NAMES):
            if list(words) in ([name], [name, "player"]):
                return cls(seat)
        raise NotationError(t("Say who resigns: `resign first`, `resign second` and so on."))

    move = "resign"

    def check_seated(self, players: int) -> None:
        if self.seat not in range(players):
            raise IllegalMoveError(
                t(
                    "This game has {players} players, so the last who can resign is the {seat}.",
                    players=t(COUNT_NAMES[players]),
                    seat=SEAT_NAMES[players - 1],
                )
            )

    @property
    def outcome(self) -> Outcome:
        """In a game for two."""
        self.check_seated(2)
        return Outcome(other(self.seat), "resigned")

    def __str__(self) -> str:
        return f"resign {SEAT_NAMES[self.seat]}"
