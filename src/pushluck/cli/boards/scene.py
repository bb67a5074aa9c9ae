"""A moment of a game to draw, and what a board does with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, TypeAlias

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.text import Text

from pushluck.game.protocols import Game, State, Step
from pushluck.game.record import Record
from pushluck.game.seats import Seat

Names: TypeAlias = tuple[str, str]

NAME_WIDTH = 16
SEAT_STYLES = ("cyan", "magenta")


@dataclass(frozen=True, slots=True)
class Scene:
    """`viewer` is the one player whose hand may be drawn. `names` are cut to fit a board."""

    game: Game
    names: Names
    steps: Sequence[Step]
    state: State
    viewer: Seat | None

    @classmethod
    def of(cls, record: Record, viewer: Seat | None = None, after: int | None = None) -> Self:
        """The game as it stands, or as it stood after so many steps."""
        steps = record.steps[:after]
        state = steps[-1].after if steps else record.start
        return cls(record.game, short_names(record.names), steps, state, viewer)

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


class Board(Protocol):
    def draw(self, scene: Scene) -> RenderableType:
        """At most 80 columns and, until the game is over, 14 rows."""

    def tell(self, step: Step, names: Names) -> Text:
        """What happened, in words that both players may read."""

    def notice(self, view: Any, names: Names) -> Text | None:
        """What the mover should know before choosing, in words that both players may read."""

    def warning(self, view: Any, move: str) -> str | None:
        """A question to ask before a move that is surely a slip."""

    def needs_hand(self, view: Any) -> bool:
        """Whether the mover has to see hidden cards to choose."""
