"""`numpy_passes`, but for those that web/site/passes.js does quicker for a single game."""

import sys
from collections.abc import Callable

import numpy as np

from pushluck.solving import numpy_passes
from pushluck.solving.lanes import Rows
from pushluck.solving.numpy_passes import enter, hand_out, prune, respond, spread
from pushluck.solving.sequence_form import Decisions, Leaves

__all__ = [
    "collect",
    "enter",
    "hand_out",
    "prune",
    "respond",
    "spread",
    "spread_and_average",
    "update_regrets",
]


def _is_one_game(rows: Rows) -> bool:
    """And in single precision."""
    return rows.strides == (4,)


def _in_javascript(name: str, *arrays: Rows) -> None:
    places = [n for each in arrays for n in (each.__array_interface__["data"][0], len(each))]
    getattr(sys.modules["site_passes"], name)(*places)


@numpy_passes.remembered
def _weighed(leaves: Leaves) -> list[Rows]:
    """The latest payoffs and each leaf's worth by them, since a run asks with the same ones."""
    return [np.zeros(0), np.empty_like(leaves.chance)]


def collect(leaves: Leaves, payoffs: Rows, their_reach: Rows, values: Rows) -> None:
    if not _is_one_game(values):
        numpy_passes.collect(leaves, payoffs, their_reach, values)
        return
    known, worth = weighed = _weighed(leaves)
    if not np.array_equal(known, payoffs):
        weighed[:] = payoffs.copy(), worth
        _in_javascript("weigh", leaves.payoff, leaves.chance, payoffs, worth)
    _in_javascript("collect", leaves.start, leaves.their_slot, worth, their_reach, values)


def _over_decisions(name: str) -> Callable[..., None]:
    def run(decisions: Decisions, *rows: Rows) -> None:
        if _is_one_game(rows[0]):
            _in_javascript(name, *decisions, *rows)
        else:
            getattr(numpy_passes, name)(decisions, *rows)

    return run


update_regrets = _over_decisions("update_regrets")
spread_and_average = _over_decisions("spread_and_average")
