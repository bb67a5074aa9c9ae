"""What a game may offer beyond `Game`. Callers ask with `isinstance`, and manage without.

A game imports the code behind each method only when it is called, since most of it needs Numba.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias, runtime_checkable

from pushluck.game.analysis import Chances, Progress
from pushluck.game.balance import Measures
from pushluck.game.protocols import Event, Policy, Step, View
from pushluck.game.seats import Seat


class Sheet(Protocol):
    """A score sheet. A line is replaced, never changed, so it is safe to keep one."""

    @property
    def lines(self) -> Sequence[Mapping[str, object]]: ...

    def write(self, step: Step) -> None: ...

    def undo(self, steps: Sequence[Step]) -> None:
        """Take back the last step. `steps` are those that remain."""


@runtime_checkable
class TakesRulesFile(Protocol):
    def with_rules_file(self, path: Path) -> Any:
        """The game as a designer's Python file changes it. This runs the file."""


@runtime_checkable
class KeepsSheet(Protocol):
    def sheet(self) -> Sheet: ...


@runtime_checkable
class SeatsMore(Protocol):
    """A game for more than two. Its `start` seats as many as it is given scores."""

    most_players: ClassVar[int]


@runtime_checkable
class PlaysOn(Protocol):
    """A state of such a game, which can outlast a resignation."""

    @property
    def out(self) -> tuple[Seat, ...]:
        """Who has resigned, in order."""


@runtime_checkable
class HasHands(Protocol):
    """A game of hidden cards, some of which a record's writer may never have seen."""

    def hand(self, view: Any) -> tuple[int, ...]: ...

    def has_unseen(self, view: Any) -> bool:
        """Whether the record leaves out some of the viewer's own hand."""

    def fill_unseen(self, steps: Sequence[Step[Any]], dice: Random) -> list[Event]:
        """The same events, with cards drawn for any that are still held unseen."""

    def with_hindsight(self, steps: Sequence[Step[Any]]) -> list[Event]:
        """The same events, with each deal naming the unseen cards that came out later."""


@runtime_checkable
class Described(Protocol):
    def describe(self) -> str:
        """A view's fields beyond the seat and the scores, for the author of a bot."""


@runtime_checkable
class Compiled(Protocol):
    def simulate(
        self, bots: Sequence[str], games: int, seed: int, threads: int, progress: Progress
    ) -> Sequence[int]:
        """Play built-in bots without the engine: each seat's wins, games abandoned, and moves."""

    def replay(self, bots: Sequence[str], seed: int, number: int) -> list[Event]:
        """What happened in one of those games."""


class OwnBot(Protocol):
    """A person's bot, which may live in another process."""

    def __call__(self, view: Any) -> Mapping[str, float]: ...

    def run(self, task: Callable[[Policy], Any], view: View) -> Any:
        """Call `task(bot)` where the bot is. It must pickle, and its result must be fit for JSON.

        If it does not end, `view` is the position that is blamed.
        """


@runtime_checkable
class Exact(Protocol):
    def duel(self, bot: str | OwnBot, rival: str | OwnBot | None, progress: Progress) -> Chances:
        """For bots that depend only on their view. No rival means the best counter-strategy."""


# The mover's winning chance after each move.
Judge: TypeAlias = Callable[[Any], Mapping[str, float]]


@runtime_checkable
class Batched(Protocol):
    """A game whose bots are slow, so that the lab plays fewer games and shares work among them."""

    usual_games: ClassVar[int]
    usual_tournament_games: ClassVar[int]

    def quick_bot(self, name: str) -> Policy:
        """A built-in bot that may remember its answers."""

    def solve_rounds(
        self, dealt: Sequence[Any], threads: int
    ) -> Generator[tuple[Policy, Judge, list[int]], None, None]:
        """Perfect play for states just dealt, with the places in `dealt` that each serves."""


@runtime_checkable
class Measured(Protocol):
    def measures(self) -> Measures: ...


class Draw(NamedTuple):
    """One outcome of chance. It has no `event` if more must be drawn first."""

    name: str
    chance: float
    event: Event | None


@dataclass(frozen=True, slots=True)
class Encoding:
    """A game in numbers, for research libraries. A move that is not in `actions` makes itself.

    `features(view)` gives each number of an observation that is this game's own, and its bound.
    `draws(state, move, drawn)` numbers the outcomes of a move, after any that are already drawn.
    """

    actions: tuple[str, ...]
    features: Callable[[Any], list[tuple[int, int]]]
    draws: Callable[[Any, str, tuple[int, ...]], Mapping[int, Draw]]
    most_draws: int
    has_secrets: bool


@runtime_checkable
class Encoded(Protocol):
    def encoding(self) -> Encoding: ...


# Points have no bound, but an observation must.
MOST_POINTS = 2000


@runtime_checkable
class SolvesWithoutNumba(Protocol):
    """Where there is no Numba, any other game has a coach only for its presets."""

    def is_quick_without_numba(self) -> bool:
        """Whether NumPy alone solves these rules in seconds. Asking does not load it."""
