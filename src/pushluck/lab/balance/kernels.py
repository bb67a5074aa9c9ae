"""The compiled loops that count decisions, and the real choices among them."""

import numpy as np

from pushluck.dice.kernel import Dice
from pushluck.solving.compiling import kernel
from pushluck.solving.lanes import at_least, filled, larger, row, set_row, smaller
from pushluck.solving.passes import Rows
from pushluck.solving.sequence_form import Decisions
from pushluck.solving.values_file import Floats


@kernel
def walk_turn(
    dice: Dice, roll: Floats, stop: Floats, real_choice: float
) -> tuple[Floats, Floats, float, float]:
    """Play one dice turn at best.

    Returns the chance of ending on each scrap (0 for a bust), the chance of rolling on each, and
    the mean number of decisions and of real choices.
    """
    decisions = real = 0.0
    ends, arriving = np.zeros(len(roll)), np.zeros(len(roll))
    arriving[0] = 1.0
    for scrap in range(len(ends)):
        here = arriving[scrap]
        if here == 0.0:
            continue
        if scrap:
            decisions += here
            real += here * (abs(roll[scrap] - stop[scrap]) >= real_choice)
        may_roll = scrap + dice.sums[-1] < len(ends)
        if scrap and not (may_roll and (min(roll[scrap], 1.0) > stop[scrap] or stop[scrap] <= 0)):
            ends[scrap], arriving[scrap] = here, 0.0
            continue
        ends[0] += here * dice.bust
        for index in range(len(dice.sums)):
            arriving[scrap + dice.sums[index]] += here * dice.chances[index]
    return ends, arriving, decisions, real


@kernel
def count_choices(
    decisions: Decisions, reach: Rows, wins: Rows, weight: Rows, real_choice: float, counts: Rows
) -> None:
    """Add a player's decisions in a card round to `counts[0]`, and real choices to `counts[1]`.

    A slot's `weight` is how often the deal and the rival lead to it, and `wins` how much of that
    the player wins by playing on at best.
    """
    first, parent = decisions
    for decision in range(len(parent)):
        if first[decision + 1] - first[decision] == 1:
            continue
        best, worst = filled(wins, 0.0), filled(wins, 1.0)
        for slot in range(first[decision], first[decision + 1]):
            best, worst = larger(best, row(wins, slot)), smaller(worst, row(wins, slot))
        led_here = row(weight, first[decision])
        met = led_here * row(reach, parent[decision])
        set_row(counts, 0, row(counts, 0) + met)
        set_row(counts, 1, row(counts, 1) + met * at_least(best - worst, led_here * real_choice))
