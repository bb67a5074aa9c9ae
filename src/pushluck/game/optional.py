"""The types of the parts that a game may do without: a score sheet, and what the lab uses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeAlias

from pushluck.game.protocols import Event, Policy, Step, View


class Sheet(Protocol):
    """A score sheet. A line is replaced, never changed, so it is safe to keep one."""

    @property
    def lines(self) -> Sequence[Mapping[str, object]]: ...

    def write(self, step: Step) -> None: ...

    def undo(self, steps: Sequence[Step]) -> None:
        """Take back the last step. `steps` are those that remain."""


class OwnBot(Protocol):
    """A person's bot, which may live in another process."""

    def __call__(self, view: Any) -> Mapping[str, float]: ...

    def run(self, task: Callable[[Policy], Any], view: View) -> Any:
        """Call `task(bot)` where the bot is. It must pickle, and its result must be fit for JSON.

        If it does not end, `view` is the position that is blamed.
        """


# The mover's winning chance after each move.
Judge: TypeAlias = Callable[[Any], Mapping[str, float]]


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


# Points have no bound, but an observation must.
MOST_POINTS = 2000
