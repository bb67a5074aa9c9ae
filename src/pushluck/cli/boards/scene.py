"""A moment of a game to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from pushluck.game.protocols import Game, StateT, Step
from pushluck.game.record import Record
from pushluck.game.seats import Names as Names
from pushluck.game.seats import Seat

NAME_WIDTH = 16
SEAT_STYLES = ("cyan", "magenta")


@dataclass(frozen=True, slots=True)
class Scene(Generic[StateT]):
    """`viewer` is the one player whose hand may be drawn. `names` are cut to fit a board."""

    game: Game
    names: Names
    steps: Sequence[Step[StateT]]
    state: StateT
    viewer: Seat | None

    @staticmethod
    def of(record: Record, viewer: Seat | None = None, after: int | None = None) -> "Scene":
        """The game as it stands, or as it stood after so many steps."""
        steps = record.steps[:after]
        state = steps[-1].after if steps else record.start
        return Scene(record.game, short_names(record.names), steps, state, viewer)

    def standing(self) -> Text:
        """The result, or else whose move it is."""
        outcome, mover = self.state.outcome, self.state.mover
        first, second = self.state.scores
        if outcome is None:
            due = "A deal is due" if mover is None else f"{self.names[mover]} is to move"
            return Text(f"Unfinished, at {first} to {second}. {due}.")
        if outcome.winner is None:
            return Text(f"It is a draw, {first} to {second}.", "bold")
        score = f"{second} to {first}" if outcome.winner else f"{first} to {second}"
        how = " by resignation" if outcome.reason == "resigned" else ""
        return Text(f"{self.names[outcome.winner]} wins{how}, {score}!", "bold green")


def short_names(names: Names) -> Names:
    first, second = (_shortened(name) for name in names)
    return (f"{first} 1", f"{second} 2") if first == second else (first, second)


def _shortened(name: str) -> str:
    if cell_len(name) <= NAME_WIDTH:
        return name
    return set_cell_size(name, NAME_WIDTH - 3).rstrip() + "..."
