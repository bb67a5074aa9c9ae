"""Arrays with a column, or *lane*, for each of 16 games that are solved at once.

A flat array holds one game, and the same code gives bit for bit what its lane would.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Rows = NDArray[Any]

WIDTH = 16
_CACHE_LINE = 64
# One row of ones, for a sum that has no other player's reach in it.
ONE = np.ones((1, WIDTH))


def zeros(rows: int, width: int, dtype: DTypeLike) -> Rows:
    """Aligned so that no row straddles two cache lines."""
    size = rows * width * np.dtype(dtype).itemsize
    memory = np.zeros(size + _CACHE_LINE, np.uint8)
    skip = -memory.ctypes.data % _CACHE_LINE
    flat = memory[skip : skip + size].view(dtype)
    return flat.reshape(rows, width) if width > 1 else flat


def stack(columns: Sequence[NDArray[Any]], dtype: DTypeLike, width: int = WIDTH) -> Rows:
    """A lane for each column. Spare lanes repeat the first."""
    rows = zeros(len(columns[0]), width, dtype)
    padded = [*columns, *[columns[0]] * (width - len(columns))]
    rows.reshape(-1, width)[:] = np.array(padded, dtype).T
    return rows


def width_of(rows: Rows) -> int:
    return WIDTH if rows.ndim == 2 else 1


def column(rows: Rows, lane: int) -> Any:
    return rows.reshape(len(rows), -1)[:, lane]
