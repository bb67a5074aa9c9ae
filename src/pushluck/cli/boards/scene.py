"""A moment of a game to draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from pushluck.game.base import Game
from pushluck.game.protocols import StateT, Step
from pushluck.game.record import Record
from pushluck.game.seats import Names as Names
from pushluck.game.seats import Outcome, Seat
from pushluck.game.standings import places, ranking
from pushluck.game.words import all_of

NAME_WIDTH = 16
SEAT_STYLES = ("cyan", "magenta", "green", "bright_blue", "bright_red", "default")
PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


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
        if outcome is None:
            due = "A deal is due" if mover is None else f"{self.names[mover]} is to move"
            scores = self.state.scores
            at = " to ".join(map(str, scores)) if len(scores) == 2 else all_of(scores)
            return Text(f"Unfinished, at {at}. {due}.")
        if len(self.names) > 2:
            return Text("\n").join([self._result(outcome), *self._ranking()])
        first, second = self.state.scores
        if outcome.winner is None:
            return Text(f"It is a draw, {first} to {second}.", "bold")
        score = f"{second} to {first}" if outcome.winner else f"{first} to {second}"
        how = " by resignation" if outcome.reason == "resigned" else ""
        return Text(f"{self.names[outcome.winner]} wins{how}, {score}!", "bold green")

    def _result(self, outcome: Outcome) -> Text:
        leaders = all_of(self.names[seat] for seat in outcome.leaders)
        score = self.state.scores[outcome.leaders[0]]
        if outcome.winner is None:
            return Text(f"It is a draw between {leaders}, on {score}.", "bold")
        how = "as the last player left" if outcome.reason == "resigned" else f"with {score}"
        return Text(f"{leaders} wins {how}!", "bold green")

    def _ranking(self) -> list[Text]:
        place, out = places(self.state), self.state.out
        width = max(map(cell_len, self.names))
        return [
            Text.assemble(
                f"  {PLACES[place[seat] - 1]}  ",
                (set_cell_size(self.names[seat], width), SEAT_STYLES[seat]),
                f" {self.state.scores[seat]:>4}",
                ("  resigned" if seat in out else "", "dim"),
            )
            for seat in ranking(self.state)
        ]


def short_names(names: Names, width: int = NAME_WIDTH) -> Names:
    """Names that come out alike get their seats' numbers."""
    short = [_shortened(name, width) for name in names]
    return tuple(
        f"{_shortened(names[seat], width - 2)} {seat + 1}" if short.count(name) > 1 else name
        for seat, name in enumerate(short)
    )


def _shortened(name: str, width: int) -> str:
    if cell_len(name) <= width:
        return name
    return set_cell_size(name, width - 3).rstrip() + "..."
