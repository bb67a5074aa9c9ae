"""What a game provides. It must write the methods that have no body, and may replace the others.

A game imports the code behind a method only when it is called, since much of that needs Numba.
"""

from collections.abc import Generator, Iterable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self

from pushluck.game.analysis import Analysis, Chances, Progress
from pushluck.game.balance import Measures
from pushluck.game.coaching import Coaching
from pushluck.game.errors import RulesError
from pushluck.game.guide import Guide
from pushluck.game.optional import Encoding, Judge, OwnBot, Sheet
from pushluck.game.positions import PositionField
from pushluck.game.protocols import Event, Policy, RulesT, StateT, Step, ViewT
from pushluck.game.rules import Preset
from pushluck.game.seats import Scores, Seat
from pushluck.game.thumb import RulesOfThumb
from pushluck.game.tutorial import Cue


class Game(Protocol[RulesT, StateT, ViewT]):
    """One of the games, under one set of house rules. Each game is a frozen dataclass."""

    __slots__ = ()

    name: ClassVar[str]
    title: ClassVar[str]
    author: ClassVar[str]
    url: ClassVar[str]
    presets: ClassVar[tuple[Preset, ...]]
    # Each word that a person may begin an event with, and the word that a record has for it.
    verbs: ClassVar[Mapping[str, str]]
    position_fields: ClassVar[tuple[PositionField, ...]]

    most_players: ClassVar[int] = 2
    thumb: ClassVar[RulesOfThumb | None] = None
    # Some of its cards are hidden, and a record's writer may never have seen them.
    has_hands: ClassVar[bool] = False
    # Whether it has `simulate` and `replay`, `duel`, and `solve_rounds`.
    is_compiled: ClassVar[bool] = False
    has_exact_duels: ClassVar[bool] = False
    is_solved_by_round: ClassVar[bool] = False
    # How many games the lab plays unless it is told: between two bots, and in a whole tournament.
    usual_games: ClassVar[int] = 1000
    usual_tournament_games: ClassVar[int] = 12_000

    if TYPE_CHECKING:  # At run time a property would hide the dataclass's field.

        @property
        def rules(self) -> RulesT: ...

        def __hash__(self) -> int:
            return hash(self.rules)

    def with_rules(self, settings: Mapping[str, object]) -> Self:
        """The published game with these house rules."""

    def start(self, scores: Scores = (0, 0)) -> StateT: ...

    def position(self, mine: int, theirs: int, **details: Any) -> ViewT:
        """The mover's view of a position given by its numbers, or PositionError."""

    def position_numbers(self, view: Any) -> Mapping[str, object]:
        """The `details` that give this view."""

    def guide(self) -> Guide: ...

    def board(self, view: Any, turn: Any = None) -> Mapping[str, object]:
        """What a page draws, beyond the scores and legal moves. `turn` is a sheet's latest line."""

    def event_json(self, event: Event) -> Mapping[str, object]:
        """The part of an event that everyone sees, with its kind under "type"."""

    def read_event(self, words: Sequence[str]) -> Event:
        """The event on a line of a record, or NotationError."""

    def bot(self, name: str) -> Policy:
        """A built-in bot, or BotError. `perfect` solves the rules when it first moves.

        A player's level needs the four levels and `thumb`.
        """

    def analysis(self) -> Analysis:
        """The mathematics of these rules. Calling this loads NumPy and Numba."""

    def is_quick_without_numba(self) -> bool:
        """Whether NumPy alone solves these rules in seconds. Asking does not load it."""
        return False

    def tutorial(self) -> Sequence[Cue]:
        """A guided game under the published rules."""
        return ()

    def challenges_in(self, step: Step[Any]) -> Iterable[tuple[Seat, str]]:
        """Who meets which of the game's own challenges by this step."""
        return ()

    def sheet(self) -> Sheet | None:
        return None

    def coaching(self) -> Coaching:
        return Coaching()

    def hand(self, view: Any) -> tuple[int, ...] | None:
        return None

    def has_unseen(self, view: Any) -> bool:
        """Whether the record leaves out some of the viewer's own hand."""
        return False

    def fill_unseen(self, steps: Sequence[Step[Any]], dice: Random) -> list[Event]:
        """The same events, with cards drawn for any that are still held unseen."""
        return [step.event for step in steps]

    def with_hindsight(self, steps: Sequence[Step[Any]]) -> list[Event]:
        """The same events, with each deal naming the unseen cards that came out later."""
        return [step.event for step in steps]

    def with_rules_file(self, path: Path) -> Self:
        """The game as a designer's Python file changes it. This runs the file."""
        raise RulesError(f"--rules-file is for cards. To change {self.name}, use --rule.")

    def measures(self) -> Measures | None:
        return None

    def encoding(self) -> Encoding | None:
        return None

    def quick_bot(self, name: str) -> Policy:
        """A built-in bot that may remember its answers."""
        return self.bot(name)

    def simulate(
        self, bots: Sequence[str], games: int, seed: int, threads: int, progress: Progress
    ) -> Sequence[int]:
        """Play built-in bots without the engine: each seat's wins, games abandoned, and moves."""
        raise TypeError(self.name)

    def replay(self, bots: Sequence[str], seed: int, number: int) -> list[Event]:
        """What happened in one of those games."""
        raise TypeError(self.name)

    def duel(self, bot: str | OwnBot, rival: str | OwnBot | None, progress: Progress) -> Chances:
        """For bots that depend only on their view. No rival means the best counter-strategy."""
        raise TypeError(self.name)

    def solve_rounds(
        self, dealt: Sequence[Any], threads: int
    ) -> Generator[tuple[Policy, Judge, list[int]], None, None]:
        """Perfect play for states just dealt, with the places in `dealt` that each serves."""
        raise TypeError(self.name)
