"""The dice game's sheets. They stay empty in the card game, whose steps make no turns."""

from collections.abc import Sequence

from pushluck.dice.sheet import DiceSheet, Turn
from pushluck.game.protocols import Step

SheetLine = Turn


class Sheet:
    def __init__(self) -> None:
        self._sheet = DiceSheet()
        self.lines = self._sheet.lines

    @property
    def latest(self) -> SheetLine | None:
        return self.lines[-1] if self.lines else None

    def write(self, index: int, step: Step) -> None:
        self._sheet.write(step)

    def rewrite_last_turn(self, steps: Sequence[Step]) -> None:
        self._sheet.undo(steps)
