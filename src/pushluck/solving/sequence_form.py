"""A two-player, constant-sum game with hidden information, as flat arrays.

Each move at each of a player's decisions has a *slot*; slot 0 stands for having made no move yet.
A *leaf* is one way for the game to end: the last slot of each player, the chance of the deal that
leads there, and which payoff it brings. Payoffs are kept apart, so one tree serves many games.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike, NDArray

from pushluck.solving.compiling import HAS_NUMBA
from pushluck.solving.values_file import Floats

PLAYERS = (0, 1)
# Regrets stay above this, so that there is always a policy and never a slow, denormal number.
LEAST_REGRET = 1e-25
# A smaller share counts as none. Most moves soon have none, and what follows them is passed over.
NO_SHARE = 1e-5
# The most weight that a hand can gain by profiting too much, in a belief whose mean is 1.
SUSPICION = 100.0

Ints = NDArray[np.signedinteger]
# Unsigned, so that Numba adds no test for a negative index. NumPy wants its own kind, which has
# 32 bits in a browser.
INDEX = np.uint32 if HAS_NUMBA else np.intp
Indexes = NDArray[Any]


class Decisions(NamedTuple):
    """Decision d has the slots from `first[d]` up to `first[d + 1]`, and follows `parent[d]`.

    Decisions are in order of depth. The slots before `first[0]` belong to none: they are *entries*,
    whose reach is given.
    """

    first: Indexes
    parent: Indexes

    @property
    def slots(self) -> int:
        return int(self.first[-1])

    @property
    def entries(self) -> int:
        return int(self.first[0])

    @property
    def sizes(self) -> Ints:
        return np.diff(self.first).astype(np.intp)


class Leaves(NamedTuple):
    """The leaves as one player meets them: slot s has those from `start[s]` to `start[s + 1]`."""

    start: Indexes
    their_slot: Indexes
    payoff: Indexes
    chance: NDArray[np.floating]


def sums_by(label: Ints, labels: int, payoff: Ints, chance: Floats) -> Leaves:
    """For each label, the sum of `chance` times `payoff`. The labels are in order."""
    start = np.searchsorted(label, np.arange(labels + 1)).astype(INDEX)
    return Leaves(start, np.zeros(len(label), INDEX), payoff.astype(INDEX), chance)


@dataclass(frozen=True, eq=False)
class Tree:
    """A *line* is a number for the moves that both players have seen, and 0 before any.

    `decision_line` is where each decision is made, and `slot_line` where each move leads.
    """

    decisions: tuple[Decisions, Decisions]
    slots: tuple[Ints, Ints]
    payoff: Ints
    chance: Floats
    decision_line: tuple[Ints, Ints]
    slot_line: tuple[Ints, Ints]

    def leaves(self, player: int, dtype: DTypeLike) -> Leaves:
        mine, theirs = self.slots[player], self.slots[1 - player]
        # By both slots, so that a sum has the same order from either player's leaves.
        order = np.argsort(mine.astype(np.int64) << 32 | theirs, kind="stable")
        start = np.searchsorted(mine[order], np.arange(self.decisions[player].slots + 1))
        return Leaves(
            start.astype(INDEX),
            theirs[order].astype(INDEX),
            self.payoff[order].astype(INDEX),
            self.chance[order].astype(dtype),
        )


@dataclass(frozen=True, eq=False)
class Folding:
    """How a folded tree, which has the same equilibria, stands to the whole one.

    `kept` are the second player's slots that remain. The folded tree's payoffs are those of
    the whole tree, then one for each row of `choices`: that player's pick of those two payoffs.
    The decision whose two slots begin at `folded_slot[i]`, after `folded_parent[i]`, has become
    `choices[folded_choice[i]]`.
    """

    kept: Ints
    choices: Ints
    folded_slot: Ints
    folded_parent: Indexes
    folded_choice: Ints

    def payoffs(self, whole: Floats) -> Floats:
        picks = np.minimum(whole[self.choices[:, 0]], whole[self.choices[:, 1]])
        return np.concatenate([whole, picks])

    def unfold(self, player: int, reach: Floats, whole: Floats, mistake: float = 0.0) -> Floats:
        """A player's reach in the whole tree, given its payoffs and the chance of a wrong pick."""
        if player == 0:
            return reach.astype(np.float64)
        takes_first = (whole[self.choices[:, 0]] <= whole[self.choices[:, 1]])[self.folded_choice]
        unfolded = np.empty((len(self.kept) + 2 * len(self.folded_slot), *reach.shape[1:]))
        unfolded[self.kept] = reach
        arriving = unfolded[self.folded_parent]
        unfolded[self.folded_slot] = arriving * np.where(takes_first, 1, mistake)
        unfolded[self.folded_slot + 1] = arriving * np.where(takes_first, mistake, 1)
        return unfolded


def fold(tree: Tree, payoffs: int) -> tuple[Tree, Folding]:
    """Fold away the second player's last either-or choices made with nothing left hidden."""
    decisions, (theirs, mine) = tree.decisions[1], tree.slots
    is_lone_leaf = np.bincount(mine, minlength=decisions.slots) == 1
    is_lone_leaf[decisions.parent] = False
    leaf_of = np.zeros(decisions.slots, np.intp)
    leaf_of[mine] = np.arange(len(mine))

    candidates = np.flatnonzero(decisions.sizes == 2)
    slot = decisions.first[candidates].astype(np.intp)
    either, other = leaf_of[slot], leaf_of[slot + 1]
    folds = is_lone_leaf[slot] & is_lone_leaf[slot + 1] & (theirs[either] == theirs[other])
    folds &= tree.chance[either] == tree.chance[other]
    # A line is folded for every hand or for none, so that it can be solved again as one subgame.
    lines = tree.decision_line[1]
    folds &= ~np.isin(lines[candidates], np.delete(lines, candidates[folds]))
    folded, either, other = candidates[folds], either[folds], other[folds]

    pairs, pick = np.unique(tree.payoff[either] * payoffs + tree.payoff[other], return_inverse=True)
    payoff, mine = tree.payoff.copy(), mine.copy()
    payoff[either], mine[either] = payoffs + pick, decisions.parent[folded]

    kept = np.delete(np.arange(decisions.slots), np.concatenate([slot[folds], slot[folds] + 1]))
    smaller = Decisions(
        np.searchsorted(kept, np.delete(decisions.first, folded)).astype(INDEX),
        np.searchsorted(kept, np.delete(decisions.parent, folded)).astype(INDEX),
    )
    folded_tree = Tree(
        (tree.decisions[0], smaller),
        (np.delete(theirs, other), np.searchsorted(kept, np.delete(mine, other))),
        np.delete(payoff, other),
        np.delete(tree.chance, other),
        (tree.decision_line[0], np.delete(lines, folded)),
        (tree.slot_line[0], tree.slot_line[1][kept]),
    )
    choices = np.stack(np.divmod(pairs, payoffs), axis=1)
    return folded_tree, Folding(kept, choices, slot[folds], decisions.parent[folded], pick)
