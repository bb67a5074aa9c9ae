"""The passes as kernels. Every array is read through `vectors`, so each serves 16 games or one."""

from typing import Any

import numpy as np

from pushluck.solving.compiling import kernel
from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import LEAST_REGRET, NO_SHARE, SUSPICION, Decisions, Leaves
from pushluck.solving.vectors import any_above_zero, at_least, filled, larger, row, set_row, smaller


@kernel
def collect(leaves: Leaves, payoffs: Rows, their_reach: Rows, values: Rows) -> None:
    """Give each slot the value of the leaves at which it is the player's last move."""
    start, their_slot, payoff, chance = leaves
    for slot in range(len(values)):
        value = filled(values, 0.0)
        for leaf in range(start[slot], start[slot + 1]):
            value += row(payoffs, payoff[leaf]) * chance[leaf] * row(their_reach, their_slot[leaf])
        set_row(values, slot, value)


@kernel
def hand_out(their_leaves: Leaves, payoffs: Rows, their_reach: Rows, values: Rows) -> None:
    """`collect`, from the other player's leaves. It passes over the slots that are not reached."""
    start, my_slot, payoff, chance = their_leaves
    for slot in range(len(values)):
        set_row(values, slot, 0.0)
    for slot in range(len(their_reach)):
        reach = row(their_reach, slot)
        if any_above_zero(reach):
            for leaf in range(start[slot], start[slot + 1]):
                value = row(payoffs, payoff[leaf]) * chance[leaf] * reach
                set_row(values, my_slot[leaf], row(values, my_slot[leaf]) + value)


@kernel
def respond(decisions: Decisions, values: Rows) -> None:
    """Pass the best value at each decision up. Slot 0 is then worth the best response."""
    first, parent = decisions
    for decision in range(len(parent) - 1, -1, -1):
        best = row(values, first[decision])
        for slot in range(first[decision] + 1, first[decision + 1]):
            best = larger(best, row(values, slot))
        set_row(values, parent[decision], row(values, parent[decision]) + best)


@kernel
def update_regrets(
    decisions: Decisions, values: Rows, regrets: Rows, weight: Rows, memory: Rows
) -> None:
    """Pass values up under the policy that follows the regrets, and add what each move gained.

    If there is a `memory`, old regrets are held to that many times the decision's value. Without
    it, a decision that the opponent has stopped leading to never unlearns its first guesses.
    """
    first, parent = decisions
    counts, remembered = row(weight, 0), row(memory, 0)
    forgets = any_above_zero(remembered)

    def update(start: int, moves: int, above: int) -> None:
        total = value = filled(values, 0.0)
        for move in range(moves):
            total += row(regrets, start + move)
        keep = filled(values, 1.0)
        each = keep / total
        for move in range(moves):
            value += row(regrets, start + move) * each * row(values, start + move)
        set_row(values, above, row(values, above) + value)
        if forgets:
            keep = smaller(keep, value * remembered * each)
        for move in range(moves):
            regret = (
                row(regrets, start + move) * keep + (row(values, start + move) - value) * counts
            )
            set_row(regrets, start + move, larger(regret, LEAST_REGRET))

    for decision in range(len(parent) - 1, -1, -1):
        if not any_above_zero(row(values, first[decision])):
            continue
        moves = np.int64(first[decision + 1]) - first[decision]
        if moves == 2:  # Most are, and with a constant the loops above unroll.
            update(first[decision], 2, parent[decision])
        else:
            update(first[decision], moves, parent[decision])


@kernel
def enter(entering: Rows, suspects: Rows, reach: Rows, growth: Rows, weight: Rows) -> None:
    """Replace the values of a player's entries by their reach, which is `entering`.

    If there are `suspects`, an entry comes more often while it is worth more than is allowed.
    They hold five arrays: what is allowed, the regrets for coming more often and for not, the
    weighted sum of the reach, and the sum of the weights.
    """
    if not len(suspects):
        for entry in range(len(entering)):
            set_row(reach, entry, row(entering, entry))
        return
    allowed, coming, staying, total, weights = suspects
    for entry in range(len(entering)):
        come, stay = row(coming, entry), row(staying, entry)
        gain = (row(reach, entry) - row(allowed, entry)) * row(growth, 0)
        mean = gain * (come / (come + stay))
        come, stay = larger(come + (gain - mean), 0.0), larger(stay - mean, LEAST_REGRET)
        # Squared, for fine steps where a little more weight is enough.
        share = come / (come + stay)
        here = row(entering, entry) + share * share * SUSPICION
        set_row(coming, entry, come)
        set_row(staying, entry, stay)
        set_row(reach, entry, here)
        set_row(total, entry, row(total, entry) + here * row(weight, 0))
        set_row(weights, entry, row(weights, entry) + row(weight, 0))


@kernel
def spread_and_average(
    decisions: Decisions, regrets: Rows, reach: Rows, tremble: Rows, average: Rows, weight: Rows
) -> None:
    """Spread reach down in proportion to regret, with at least `tremble` for every move."""
    first, parent = decisions
    least_share, counts = row(tremble, 0), row(weight, 0)

    def share_out(start: int, moves: int, arriving: Any) -> None:
        total = filled(reach, 0.0)
        for move in range(moves):
            total += row(regrets, start + move)
        each, least = filled(reach, 1.0) / total, arriving * least_share
        for move in range(moves):
            share = row(regrets, start + move) * each
            here = larger(arriving * share * at_least(share, NO_SHARE), least)
            set_row(reach, start + move, here)
            set_row(average, start + move, row(average, start + move) + here * counts)

    for decision in range(len(parent)):
        moves = np.int64(first[decision + 1]) - first[decision]
        arriving = row(reach, parent[decision])
        if not any_above_zero(arriving):
            for move in range(moves):
                set_row(reach, first[decision] + move, 0.0)
        elif moves == 2:
            share_out(first[decision], 2, arriving)
        else:
            share_out(first[decision], moves, arriving)


@kernel
def prune(decisions: Decisions, average: Rows, regrets: Rows, least: Rows, policy: Rows) -> None:
    """Give each move its share of its decision's average, or none if that is below `least`.

    A decision that the player's own moves have never led to follows its regrets.
    """
    first, parent = decisions
    for decision in range(len(parent)):
        total = regret = filled(average, 0.0)
        for slot in range(first[decision], first[decision + 1]):
            total += row(average, slot)
            regret += row(regrets, slot)
        unreached = at_least(filled(average, 0.0), total)
        each = filled(average, 1.0) / (total + regret * unreached)
        for slot in range(first[decision], first[decision + 1]):
            share = (row(average, slot) + row(regrets, slot) * unreached) * each
            set_row(policy, slot, share * at_least(share, row(least, 0)))


@kernel
def spread(decisions: Decisions, policy: Rows, reach: Rows) -> None:
    """Spread the entries' reach down in proportion to each move's weight. It can work in place."""
    first, parent = decisions
    for entry in range(first[0]):
        set_row(reach, entry, row(policy, entry))
    for decision in range(len(parent)):
        total = filled(reach, 0.0)
        for slot in range(first[decision], first[decision + 1]):
            total += row(policy, slot)
        each = row(reach, parent[decision]) / total
        for slot in range(first[decision], first[decision + 1]):
            set_row(reach, slot, row(policy, slot) * each)
