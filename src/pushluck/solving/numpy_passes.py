"""`compiled_passes` for where there is no Numba, such as a browser.

They do the same sums in the same order, so both give the very same strategy, and one certificate
holds for both. Browsers are slow at moving single numbers, so as few as possible are moved.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import (
    LEAST_REGRET,
    NO_SHARE,
    SUSPICION,
    Decisions,
    Ints,
    Leaves,
)

_Shape = TypeVar("_Shape", Decisions, Leaves)
_Found = TypeVar("_Found")
_SHAPES_KEPT = 6


class _Level:
    """The decisions of one depth."""

    def __init__(self, first: Ints, parent: Ints) -> None:
        self.slots, self.parent, sizes = slice(first[0], first[-1]), parent, np.diff(first)
        self.starts, self.decision = first[:-1] - first[0], np.repeat(np.arange(len(sizes)), sizes)
        self.in_pairs = bool((sizes == 2).all())

    def total(self, moves: Rows) -> Rows:
        if self.in_pairs:
            return np.add(moves[::2], moves[1::2])
        total = np.zeros((len(self.parent), *moves.shape[1:]), moves.dtype)
        _add_at(total, self.decision, moves)
        return total

    def best(self, moves: Rows) -> Rows:
        if self.in_pairs:
            return np.maximum(moves[::2], moves[1::2])
        return np.maximum.reduceat(moves, self.starts)

    def each(self, by_decision: Rows) -> Rows:
        if not self.in_pairs:
            return by_decision[self.decision]
        moves = np.empty((len(self.decision), *by_decision.shape[1:]), by_decision.dtype)
        moves[::2] = moves[1::2] = by_decision
        return moves

    def pass_up(self, by_decision: Rows, values: Rows) -> None:
        _add_at(values, self.parent[::-1], by_decision[::-1])


class _Blocks:
    """Leaves as padded blocks, with a column for each slot, so that sums run down whole rows."""

    def __init__(self, leaves: Leaves) -> None:
        counts = np.diff(leaves.start).astype(np.intp)
        heights = np.where(counts > 12, -(-counts // 12) * 12, counts)
        self.blocks: list[tuple[int, Ints]] = []
        self._known: tuple[Rows, Rows] = np.zeros(0), np.zeros(0)
        places = [np.zeros(0, np.intp)]
        for height in np.flatnonzero(np.bincount(heights)[1:]) + 1:
            slots = np.flatnonzero(heights == height)
            # NumPy would add up a lone column in another order.
            slots = slots.repeat(2) if len(slots) == 1 else slots
            rows = np.arange(height)[:, None]
            places.append(np.where(rows < counts[slots], leaves.start[slots] + rows, -1).ravel())
            self.blocks.append((int(height), slots))
        place = np.concatenate(places)
        self.their_slot, self._payoff = leaves.their_slot[place], leaves.payoff[place]
        self._chance = np.append(leaves.chance, leaves.chance.dtype.type(0))[place]

    def weighed(self, payoffs: Rows) -> Rows:
        """Kept, since a run asks with the same payoffs every time."""
        known = self._known
        if not np.array_equal(known[0], payoffs):
            chance = self._chance.reshape(-1, *[1] * (payoffs.ndim - 1))
            self._known = known = payoffs.copy(), payoffs[self._payoff] * chance
        return known[1]


def remembered(work: Callable[[_Shape], _Found]) -> Callable[[_Shape], _Found]:
    """For arrays, which cannot be hashed. Each is kept, so that its id is not used again."""
    known: dict[int, tuple[_Shape, _Found]] = {}

    def look_up(shape: _Shape) -> _Found:
        known[id(shape)] = found = known.pop(id(shape), None) or (shape, work(shape))
        for oldest in list(known)[:-_SHAPES_KEPT]:
            known.pop(oldest, None)
        return found[1]

    return look_up


@remembered
def _levels(decisions: Decisions) -> list[_Level]:
    first, parent = decisions
    levels, begin = [], 0
    while begin < len(parent):
        end = begin + int(np.append(parent[begin:] >= first[begin], True).argmax())
        levels.append(_Level(first[begin : end + 1], parent[begin:end]))
        begin = end
    return levels


_blocks = remembered(_Blocks)


def _add_at(into: Rows, places: Any, terms: Rows) -> None:
    """Takes its terms one by one, which `bincount` and `reduceat` do not in single precision."""
    if into.ndim == 2:  # NumPy is quick at this only in one dimension.
        places = (places[:, None] * into.shape[1] + np.arange(into.shape[1])).ravel()
    np.add.at(into.reshape(-1), places, terms.reshape(-1))


def collect(leaves: Leaves, payoffs: Rows, their_reach: Rows, values: Rows) -> None:
    layout = _blocks(leaves)
    terms = their_reach[layout.their_slot]
    terms *= layout.weighed(payoffs)
    values.fill(0)
    for height, slots in layout.blocks:
        block, terms = terms[: height * len(slots)], terms[height * len(slots) :]
        values[slots] = np.add.reduce(block.reshape(height, len(slots), *block.shape[1:]))


def hand_out(their_leaves: Leaves, payoffs: Rows, their_reach: Rows, values: Rows) -> None:
    start, my_slot, payoff, chance = their_leaves
    terms = payoffs[payoff] * chance.reshape(-1, *[1] * (payoffs.ndim - 1))
    values.fill(0)
    _add_at(values, my_slot, terms * np.repeat(their_reach, np.diff(start), axis=0))


def respond(decisions: Decisions, values: Rows) -> None:
    for level in reversed(_levels(decisions)):
        level.pass_up(level.best(values[level.slots]), values)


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


def enter(entering: Rows, suspects: Rows, reach: Rows, growth: Rows, weight: Rows) -> None:
    entries = reach[: len(entering)]
    if not len(suspects):
        entries[:] = entering
        return
    allowed, coming, staying, total, weights = suspects
    gain = (entries - allowed) * growth
    mean = gain * (coming / (coming + staying))
    np.maximum(coming + (gain - mean), 0, out=coming)
    np.maximum(staying - mean, LEAST_REGRET, out=staying)
    entries[:] = entering + SUSPICION * np.square(coming / (coming + staying))
    total += entries * weight
    weights += weight


def spread_and_average(
    decisions: Decisions, regrets: Rows, reach: Rows, tremble: Rows, average: Rows, weight: Rows
) -> None:
    for level in _levels(decisions):
        regret = regrets[level.slots]
        share = regret * level.each(1 / level.total(regret))
        arriving = level.each(reach[level.parent])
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
        each = reach[level.parent] / level.total(weights)
        reach[level.slots] = weights * level.each(each)
