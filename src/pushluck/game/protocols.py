"""What a game's events, states and views provide, so that everything else can serve any game.

A *move* is a name that a player picks, such as "roll". An *event* is what then happened, chance
included, such as "roll 3 4": one line of a record. A *state* and an event give the next state.
"""

import typing
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Protocol, Self, TypeAlias

from pushluck.game.rules import Rules
from pushluck.game.seats import Outcome, Scores, Seat

# The one move that is nobody's: it is due when a game is not over and has no mover.
DEAL = "deal"
# A game between programs is cut off, as a draw, after this many moves.
MOST_MOVES = 100_000

if TYPE_CHECKING:
    from typing_extensions import TypeVar
else:  # Only type checkers need the defaults, which `typing` takes from Python 3.13.

    def TypeVar(name, default, **options):  # noqa: N802
        return typing.TypeVar(name, **options)


RulesT = TypeVar("RulesT", bound=Rules, default=Rules, covariant=True)
ViewT = TypeVar("ViewT", bound="View", default="View", covariant=True)
StateT = TypeVar("StateT", bound="State", default="State", covariant=True)

# A built-in bot: its game's view in, the chance of each move out.
Policy: TypeAlias = Callable[[Any], Mapping[str, float]]


class Event(Protocol):
    @property
    def move(self) -> str:
        """The move that led to it."""

    def seen_by(self, seat: Seat | None) -> Self:
        """The event as one player saw it. None is a spectator."""

    def __str__(self) -> str:
        """Its line in a record."""


class PublicEvent:
    """A base for an event that everyone sees whole."""

    __slots__ = ()

    def seen_by(self, seat: Seat | None) -> Self:
        return self


class View(Protocol):
    """All that one player may know. `legal` is empty unless that player is to move."""

    @property
    def rules(self) -> Rules: ...
    @property
    def seat(self) -> Seat: ...
    @property
    def mine(self) -> int: ...
    @property
    def theirs(self) -> int: ...
    @property
    def scores(self) -> Scores: ...
    @property
    def mover(self) -> Seat | None: ...
    @property
    def legal(self) -> tuple[str, ...]: ...

    def for_spectator(self) -> Self:
        """Without the legal moves, and without what only this player may know."""

    def describe(self) -> str:
        """Its fields beyond the seat and the scores, for the author of a bot."""


class State(Protocol):
    """A frozen moment of a game, hidden cards included. Never hand one to a player."""

    @property
    def scores(self) -> Scores: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def mover(self) -> Seat | None: ...
    @property
    def legal(self) -> tuple[str, ...]: ...
    @property
    def out(self) -> tuple[Seat, ...]:
        """Who has resigned, in order."""

    def view(self, seat: Seat) -> View: ...

    def after(self, event: Event) -> Self:
        """The next state, or IllegalMoveError naming the rule that the event breaks."""

    def sample(self, move: str, dice: Random) -> Event:
        """The event that a move leads to, with any chance drawn from `dice`."""

    def chances(self, move: str) -> Iterable[tuple[Event, float]]:
        """Every event that a move can lead to, with its chance."""


@dataclass(frozen=True, slots=True)
class Step(Generic[StateT]):
    """One event, with the states on either side of it."""

    before: StateT
    event: Event
    after: StateT
