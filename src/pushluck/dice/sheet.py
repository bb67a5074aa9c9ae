"""The scrap and score sheets, written one step at a time so that a long game costs no more."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from pushluck.dice.events import Roll, Stop
from pushluck.game.protocols import Step
from pushluck.game.seats import Seat

MOST_SUMS = 100


class Turn(TypedDict):
    """One line of the sheets, with its latest `sums`. `points` is None while it is in play."""

    number: int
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

    def write(self, step: Step) -> None:
        self._steps_written += 1
        event, seat = step.event, step.before.mover
        if seat is None or not isinstance(event, Roll | Stop):
            return
        sums: list[int] = []
        faces: tuple[int, ...] = ()
        if self.lines and self.lines[-1]["points"] is None:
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
            seat=seat,
            sums=[*sums, sum(faces)][-MOST_SUMS:] if goes_on else sums,
            last_roll=faces,
            points=points,
            score=score,
            bust=points == 0,
        )
        self.lines.append(turn)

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
