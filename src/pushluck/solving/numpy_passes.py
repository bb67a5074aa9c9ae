"""`compiled_passes` for where there is no Numba, such as a browser.

They do the same sums in the same order, so both give the very same strategy, and one certificate
holds for both. That is why they add with `np.add.at`, which takes its terms one by one.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np

from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import LEAST_REGRET, NO_SHARE, Decisions, Ints, Leaves

_Shape = TypeVar("_Shape", Decisions, Leaves)
_Found = TypeVar("_Found")
_SHAPES_KEPT = 40


class _Level(NamedTuple):
    """Decisions of one depth: their slots, each slot's decision, and each decision's parent."""

    slots: slice
    decision: Ints
    parent: Ints

    def total(self, moves: Rows) -> Rows:
        total = np.zeros((len(self.parent), *moves.shape[1:]), moves.dtype)
        _add_at(total, self.decision, moves)
        return total

    def each(self, by_decision: Rows) -> Rows:
        return by_decision.take(self.decision, axis=0)

    def pass_up(self, by_decision: Rows, values: Rows) -> None:
        _add_at(values, self.parent[::-1], by_decision[::-1])


def _remembered(work: Callable[[_Shape], _Found]) -> Callable[[_Shape], _Found]:
    """For arrays, which cannot be hashed. Each is kept, so that its id is not used again."""
    known: dict[int, tuple[_Shape, _Found]] = {}

    def look_up(shape: _Shape) -> _Found:
        known[id(shape)] = found = known.pop(id(shape), None) or (shape, work(shape))
        for oldest in list(known)[:-_SHAPES_KEPT]:
            known.pop(oldest, None)
        return found[1]

    return look_up


@_remembered
def _levels(decisions: Decisions) -> list[_Level]:
    first, parent = decisions
    levels, begin = [], 0
    while begin < len(parent):
        end = begin + int(np.append(parent[begin:] >= first[begin], True).argmax())
        decision = np.repeat(np.arange(end - begin), np.diff(first[begin : end + 1]))
        levels.append(_Level(slice(first[begin], first[end]), decision, parent[begin:end]))
        begin = end
    return levels


def _add_at(into: Rows, places: Any, terms: Rows) -> None:
    if into.ndim == 2:  # NumPy is quick at this only in one dimension.
        places = (places[:, None] * into.shape[1] + np.arange(into.shape[1])).ravel()
    np.add.at(into.reshape(-1), places, terms.reshape(-1))


def _weighed(leaves: Leaves, payoffs: Rows) -> Rows:
    weighed: Rows = payoffs.take(leaves.payoff, axis=0)
    weighed *= leaves.chance.reshape(-1, *[1] * (payoffs.ndim - 1))
    return weighed


def collect(leaves: Leaves, payoffs: Rows, their_reach: Rows, values: Rows) -> None:
    terms = _weighed(leaves, payoffs) * their_reach.take(leaves.their_slot, axis=0)
    values.fill(0)
    _add_at(values, np.repeat(np.arange(len(values)), np.diff(leaves.start)), terms)


def hand_out(their_leaves: Leaves, payoffs: Rows, their_reach: Rows, values: Rows) -> None:
    terms = _weighed(their_leaves, payoffs)
    terms *= np.repeat(their_reach, np.diff(their_leaves.start), axis=0)
    values.fill(0)
    _add_at(values, their_leaves.their_slot, terms)


def respond(decisions: Decisions, values: Rows) -> None:
    for level in reversed(_levels(decisions)):
        starts = np.flatnonzero(np.diff(level.decision, prepend=-1))
        level.pass_up(np.maximum.reduceat(values[level.slots], starts), values)


def update_regrets(
    decisions: Decisions, values: Rows, regrets: Rows, weight: Rows, memory: Rows
) -> None:
    for level in reversed(_levels(decisions)):
        regret, worth = regrets[level.slots], values[level.slots]
        each = 1 / level.total(regret)
        value = level.total(regret * level.each(each) * worth)
        level.pass_up(value, values)
        if memory.any():
            regret *= level.each(np.minimum(value * memory * each, 1))
        regret += (worth - level.each(value)) * weight
        np.maximum(regret, LEAST_REGRET, out=regret)


def spread_and_average(
    decisions: Decisions, regrets: Rows, reach: Rows, tremble: Rows, average: Rows, weight: Rows
) -> None:
    for level in _levels(decisions):
        regret = regrets[level.slots]
        share = regret * level.each(1 / level.total(regret))
        arriving = level.each(reach.take(level.parent, axis=0))
        here = np.maximum(arriving * share * (share >= NO_SHARE), arriving * tremble)
        reach[level.slots] = here
        average[level.slots] += here * weight


def prune(decisions: Decisions, average: Rows, regrets: Rows, least: Rows, policy: Rows) -> None:
    for level in _levels(decisions):
        weights = average[level.slots]
        weights = weights + regrets[level.slots] * level.each(level.total(weights) <= 0)
        share = weights * level.each(1 / level.total(weights))
        policy[level.slots] = share * (share >= least)


def spread(decisions: Decisions, policy: Rows, reach: Rows) -> None:
    reach[: decisions.entries] = policy[: decisions.entries]
    for level in _levels(decisions):
        weights = policy[level.slots]
        each = reach.take(level.parent, axis=0) / level.total(weights)
        reach[level.slots] = weights * level.each(each)
