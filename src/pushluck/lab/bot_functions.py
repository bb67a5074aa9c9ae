"""A person's own `choose(view)`, with whatever it returns checked."""

from collections.abc import Callable, Mapping
from math import fsum, isfinite
from typing import Any

from pushluck.game.errors import BotError
from pushluck.game.protocols import Policy, View
from pushluck.game.python_files import shortened
from pushluck.game.seats import SEAT_NAMES
from pushluck.game.words import one_of, read_move

# Chances typed as 0.33, 0.33 and 0.33 are near enough.
_ROUNDING = 0.011


class AnswerError(BotError):
    """`failure` goes on from "It", as in "returned None"."""

    def __init__(self, failure: str) -> None:
        super().__init__(failure)
        self.failure = failure


class CheckedBot:
    """An OwnBot in this process. `view` is the last that it was asked about."""

    def __init__(self, choose: Callable[[Any], object]) -> None:
        self._choose = choose
        self.view: View | None = None

    def __call__(self, view: View) -> dict[str, float]:
        self.view, legal = view, view.legal
        reply = self._choose(view)
        if type(reply) is str and reply in legal:
            return {reply: 1.0}
        try:
            return _read_chances(reply, legal)
        except AnswerError as error:
            error.args = (f"The bot {error.failure}. Position: {describe_position(view)}.",)
            raise

    def run(self, task: Callable[[Policy], Any], view: View) -> Any:
        return task(self.__call__)


def describe_position(view: View) -> str:
    """In the words of a view, so that its author can try it again."""
    details = view.describe()
    return f"seat {SEAT_NAMES[view.seat]}, mine {view.mine}, theirs {view.theirs}, {details}"


def _read_chances(reply: object, legal: tuple[str, ...]) -> dict[str, float]:
    """The chance of each legal move, in order."""
    given = {reply: 1} if isinstance(reply, str) else reply
    if not isinstance(given, Mapping):
        raise AnswerError(f"returned {shortened(repr(reply))}, not a move or {{move: chance}}")
    chances = dict.fromkeys(legal, 0.0)
    for name, chance in given.items():
        number = float(chance) if hasattr(chance, "__float__") else -1.0
        if not (isfinite(number) and number >= 0):
            raise AnswerError(
                f"gave {shortened(repr(name))} the chance {shortened(repr(chance))}, "
                "which is not a number from 0 to 1"
            )
        move = read_move(name) if isinstance(name, str) else ""
        if move in chances:
            chances[move] += number
        elif number:
            raise AnswerError(
                f"made the illegal move {shortened(repr(name))} (it may {one_of(map(repr, legal))})"
            )
    if abs((total := fsum(chances.values())) - 1) > _ROUNDING:
        raise AnswerError(f"gave chances that add up to {total:g}, not 1")
    return chances
