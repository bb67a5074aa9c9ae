"""Whom a report is for: whose chance it follows, and who is called "You"."""

from dataclasses import dataclass

from pushluck.coach.report.markup import Markup, tag
from pushluck.game.record import DEFAULT_NAMES, Record
from pushluck.game.seats import Seat


@dataclass(frozen=True, slots=True)
class Reader:
    record: Record
    side: Seat
    you: Seat | None

    def name(self, seat: Seat) -> str:
        name = self.record.names[seat]
        return "You" if seat == self.you and name in DEFAULT_NAMES else name

    def player(self, seat: Seat) -> Markup:
        return tag("bdi", self.name(seat), look=f"seat-{seat}")

    def whose(self, seat: Seat) -> Markup:
        words = "Your" if seat == self.you else f"{self.name(seat)}'s"
        return tag("bdi", words, look=f"seat-{seat}")

    def chance(self, firsts: float) -> float:
        return 1 - firsts if self.side else firsts
