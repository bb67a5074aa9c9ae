"""Cut out of a tree the subgames that begin on some lines, as one smaller game for the passes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pushluck.solving.sequence_form import INDEX, PLAYERS, Decisions, Ints, Leaves, Tree


@dataclass(frozen=True, eq=False)
class Side:
    """One player's part of a tree, or of subgames cut from it.

    For each slot: `subgame` is the place of its subgame among the lines, `source` its number in
    what it was cut from, and `in_tree` its number in the whole tree.
    """

    decisions: Decisions
    leaves: Leaves
    decision_line: Ints
    slot_line: Ints
    subgame: Ints
    source: Ints
    in_tree: Ints

    @cached_property
    def decision_of(self) -> Ints:
        """For each slot after the entries."""
        return np.repeat(np.arange(len(self.decision_line)), self.decisions.sizes)

    @cached_property
    def openings(self) -> int:
        """How many decisions follow straight from an entry. They come first."""
        return int(np.count_nonzero(self.decisions.parent < self.decisions.entries))

    @property
    def opening_moves(self) -> slice:
        return slice(self.decisions.entries, int(self.decisions.first[self.openings]))

    def best_opening(self, values: NDArray[Any]) -> NDArray[Any]:
        """For each opening move, the highest of the values in its decision."""
        moves, starts = values[self.opening_moves], self.decisions.first[: self.openings]
        if not self.openings:
            return moves
        best = np.maximum.reduceat(moves, starts.astype(np.intp) - self.decisions.entries)
        return np.asarray(best[self.decision_of[: len(moves)]])


def sides_of(tree: Tree) -> list[Side]:
    sides = []
    for player, decisions in enumerate(tree.decisions):
        slots, leaves = np.arange(decisions.slots), tree.leaves(player, np.float32)
        lines = tree.decision_line[player], tree.slot_line[player]
        sides.append(Side(decisions, leaves, *lines, np.zeros_like(slots), slots, slots))
    return sides


def cut(sides: list[Side], mover: int, lines: Ints) -> list[Side]:
    """The subgames that begin with `mover`'s decisions on these lines, which are sorted.

    Each player gets an entry for each hand in each subgame, after slot 0, which is unused.
    """
    if lines[0] == 0:
        return sides
    parts = [_Part(sides[player], player == mover, lines) for player in PLAYERS]
    return [parts[player].side(parts[1 - player]) for player in PLAYERS]


class _Part:
    def __init__(self, whole: Side, moves_first: bool, lines: Ints) -> None:
        self.whole, (first, parent) = whole, whole.decisions
        subgame = np.full(whole.decisions.slots, -1)
        if moves_first:
            # Subgames on sister lines follow the same slots, so each gets its own copies.
            opening, entry_subgame = _on_lines(whole.decision_line, lines)
            entries, of_decision = parent[opening].astype(np.intp), np.full(len(parent), -1)
            of_decision[opening] = entry_subgame
        else:
            entries, entry_subgame = _on_lines(whole.slot_line, lines)
            subgame[entries] = entry_subgame
            of_decision = subgame[parent]
        while True:
            subgame[whole.decisions.entries :] = np.maximum(
                subgame[whole.decisions.entries :], of_decision[whole.decision_of]
            )
            deeper = np.maximum(of_decision, subgame[parent])
            if np.array_equal(deeper, of_decision):
                break
            of_decision = deeper
        self.kept = np.flatnonzero(of_decision >= 0)
        sizes = whole.decisions.sizes[self.kept]
        slots = _runs(first[self.kept], sizes)
        self.source = np.concatenate([[0], entries, slots])
        self.subgame = np.concatenate([[0], entry_subgame, subgame[slots]])
        self.number = np.zeros(whole.decisions.slots, INDEX)
        self.number[self.source[1:]] = np.arange(1, len(self.source))
        parents = self.number[parent[self.kept]]
        if moves_first:
            parents[: len(entries)] = np.arange(1, 1 + len(entries))
        firsts = 1 + len(entries) + np.append(0, np.cumsum(sizes))
        self.decisions = Decisions(firsts.astype(INDEX), parents)
        # Whoever moves first has made a move in the subgame by the time that it ends.
        self.without_leaves = 1 + moves_first * len(entries)

    def side(self, other: "_Part") -> Side:
        whole, source = self.whole, self.source
        start, their_slot, payoff, chance = whole.leaves
        counts = (start[source + 1] - start[source]).astype(np.intp)
        counts[: self.without_leaves] = 0
        chosen = _runs(start[source], counts)
        leaves = Leaves(
            np.append(0, np.cumsum(counts)).astype(INDEX),
            other.number[their_slot[chosen]],
            payoff[chosen],
            chance[chosen],
        )
        lines = whole.decision_line[self.kept], np.append(-1, whole.slot_line[source[1:]])
        return Side(self.decisions, leaves, *lines, self.subgame, source, whole.in_tree[source])


def _on_lines(line_of: Ints, lines: Ints) -> tuple[Ints, Ints]:
    """Which items lie on one of the lines, and on which."""
    place = np.searchsorted(lines, line_of).clip(max=len(lines) - 1)
    found = np.flatnonzero(lines[place] == line_of)
    return found, place[found]


def _runs(starts: NDArray[np.integer], sizes: Ints) -> Ints:
    """The ranges of these sizes from these starts, end to end."""
    runs: Ints = np.repeat(starts - np.cumsum(sizes) + sizes, sizes) + np.arange(sizes.sum())
    return runs
