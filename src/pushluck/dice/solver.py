"""Run the dice kernel over a whole game: perfect play, a best response, or two bots' duel."""

from math import ceil, log

import numpy as np

from pushluck.dice import kernel, numpy_kernel
from pushluck.dice.bots import read_plan
from pushluck.dice.kernel import Dice, Player, Values
from pushluck.dice.rules import DiceRules
from pushluck.game.analysis import Progress, no_progress
from pushluck.solving.compiling import HAS_NUMBA
from pushluck.solving.values_file import Floats

BEST = Player(kernel.BEST)
PERFECT = Player(kernel.PERFECT)

_KINDS = {"perfect": kernel.PERFECT, "random": kernel.RANDOM, "thumb": kernel.THUMB}
_NEVER = 1e-18


def player_named(name: str, rules: DiceRules) -> Player:
    name = name.strip().lower()
    if name in _KINDS:
        return Player(_KINDS[name])
    plan = read_plan(name, rules)
    return Player(kernel.PLAN, plan.hold, plan.rolls, plan.behind)


def kernel_rules(rules: DiceRules, players: tuple[Player, Player] = (BEST, BEST)) -> Dice:
    odds = rules.odds
    return Dice(
        sums=np.array(list(odds.sums), np.intp),
        chances=np.array(list(odds.sums.values())) / odds.rolls,
        bust=float(odds.bust_chance),
        target=rules.target,
        immediate=rules.finish == "immediate",
        playoff=rules.tie == "playoff",
        margin=max(_margin(rules, player) for player in (BEST, *players)),
    )


def _margin(rules: DiceRules, player: Player) -> int:
    safe, largest = 1 - rules.odds.bust_chance, max(rules.odds.sums)
    if player.kind == kernel.RANDOM:
        return ceil(log(_NEVER, safe / 2)) * largest
    if player.kind == kernel.PLAN:
        return player.hold or player.rolls * largest
    return rules.odds.safe_lead


def values_size(dice: Dice) -> int:
    longest_chase = ceil(log(_NEVER, 1 - dice.bust)) * int(dice.sums[-1])
    return 2 * dice.target**2 + 1 + longest_chase


def unpack(numbers: Floats, target: int) -> Values:
    """Values that share one flat array, as it is cached."""
    turns, level, chase = np.split(numbers, [2 * target**2, 2 * target**2 + 1])
    return Values(turns.reshape(2, target, target), chase, level)


def play_out(
    dice: Dice,
    players: tuple[Player, Player] = (BEST, BEST),
    perfect: Values | None = None,
    progress: Progress = no_progress,
) -> Floats:
    """Both players' chances everywhere, packed. A PERFECT player needs the `perfect` values."""
    numbers = np.zeros(values_size(dice))
    values = unpack(numbers, dice.target)
    kernel.solve_finish(dice, players, perfect or values, values)
    if not HAS_NUMBA:
        numpy_kernel.solve_turns(dice, players, perfect or values, values, progress)
        return numbers
    for done, first in enumerate(reversed(range(dice.target)), 1):
        kernel.solve_row(dice, players, perfect or values, values, first)
        progress(done, dice.target)
    return numbers
