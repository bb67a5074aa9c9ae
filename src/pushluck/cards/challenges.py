"""The card game's own challenges. Their words are in web/games/cards/about.js."""

from collections.abc import Iterator

from pushluck.cards.state import CardState
from pushluck.game.protocols import Step
from pushluck.game.seats import Seat


def challenges_in(step: Step[CardState]) -> Iterator[tuple[Seat, str]]:
    ending, rider = step.after.ending, step.after.rider
    if ending is None:
        return
    if ending.kind == "miss" and rider and rider.card == 10 and not rider.blind:
        yield ending.seat, "ruin"
    if ending.kind == "exact":
        yield ending.seat, "exact"
    if ending.kind == "hit" and ending.points >= 30:
        yield ending.seat, "big-hit"
