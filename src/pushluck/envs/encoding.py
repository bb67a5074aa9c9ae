"""Moves as numbered actions, and a view as an array of numbers."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pushluck.game.base import Game
from pushluck.game.errors import IllegalMoveError, PushluckError
from pushluck.game.optional import MOST_POINTS, Encoding
from pushluck.game.protocols import View


@lru_cache(maxsize=16)
def encoding_of(game: Game) -> Encoding:
    if not (encoding := game.encoding()):
        raise PushluckError(f"{game.title} has no research environment.")
    return encoding


def move_of(game: Game, action: object) -> str:
    moves = encoding_of(game).actions
    number = np.asarray(action)
    if number.shape or number.dtype.kind not in "iu" or not 0 <= number < len(moves):
        raise IllegalMoveError(f"An action is a number from 0 to {len(moves) - 1}, not {action!r}.")
    return moves[int(number)]


def highest_features(game: Game) -> NDArray[np.float32]:
    return np.array([most for _, most in _features(game, game.start().view(0))], np.float32)


def features(game: Game, view: View) -> NDArray[np.float32]:
    return np.array([min(value, most) for value, most in _features(game, view)], np.float32)


def _features(game: Game, view: View) -> list[tuple[int, int]]:
    scores = [(view.mine, MOST_POINTS), (view.theirs, MOST_POINTS)]
    return [
        (view.seat, 1),
        (view.mover == view.seat, 1),
        *scores,
        *encoding_of(game).features(view),
    ]
