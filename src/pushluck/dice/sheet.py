"""The scrap and score sheets, written one step at a time so that a long game costs no more."""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from pushluck.dice.events import Roll, Stop
from pushluck.game.protocols import Step
from pushluck.game.resign import Resign
from pushluck.game.seats import Seat

MOST_SUMS = 100


class Turn(TypedDict):
    """One line of the sheets, with its latest `sums`. `points` is None while it is in play."""

    number: int
    round: int
    seat: Seat
    sums: list[int]
    last_roll: tuple[int, ...]
    points: int | None
    score: int
    bust: bool


class DiceSheet:
    lines: list[Turn]

    def __init__(self) -> None:
        self.lines = []
        self._first_steps: list[int] = []
        self._steps_written = 0

    def write(self, step: Step[Any]) -> None:
        self._steps_written += 1
        event, seat = step.event, step.before.mover
        is_open = bool(self.lines) and self.lines[-1]["points"] is None
        # A resignation that leaves the scrap standing is another player's, or has ended the game.
        walks_out = is_open and isinstance(event, Resign) and not step.after.scrap
        if seat is None or not (isinstance(event, Roll | Stop) or walks_out):
            return
        sums: list[int] = []
        faces: tuple[int, ...] = ()
        if is_open:
            earlier = self.lines.pop()
            sums, faces = earlier["sums"], earlier["last_roll"]
        else:
            self._first_steps.append(self._steps_written - 1)
        if isinstance(event, Roll):
            faces = event.faces
        score, goes_on = step.after.scores[seat], step.after.mover == seat
        points = None if goes_on else score - step.before.scores[seat]
        turn = Turn(
            number=len(self.lines) + 1,
            round=self._round_of(seat),
            seat=seat,
            sums=[*sums, sum(faces)][-MOST_SUMS:] if goes_on else sums,
            last_roll=faces,
            points=points,
            score=score,
            bust=points == 0 and not walks_out,
        )
        self.lines.append(turn)

    def _round_of(self, seat: Seat) -> int:
        if not self.lines:
            return 1
        return self.lines[-1]["round"] + (seat <= self.lines[-1]["seat"])

    def undo(self, steps: Sequence[Step]) -> None:
        del self.lines[-1:]
        self._steps_written = self._first_steps.pop() if self._first_steps else 0
        for step in steps[self._steps_written :]:
            self.write(step)


def turns(steps: Iterable[Step]) -> list[Turn]:
    """Every turn that has had a roll, with the player's score as it stood afterwards."""
    sheet = DiceSheet()
    for step in steps:
        sheet.write(step)
    return sheet.lines
