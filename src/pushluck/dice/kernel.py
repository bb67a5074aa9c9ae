"""The dice solver's compiled loops. Each player chooses the best moves or has a fixed way to play.

Scores never fall, so score pairs are solved from the top down. Within a pair the two turns depend
on each other only through the bust. Past the target only the lead matters.
"""

from typing import Any, NamedTuple, cast

import numpy as np
from numpy.typing import NDArray

from pushluck.dice import bots, thumb
from pushluck.solving.compiling import inner_kernel, kernel
from pushluck.solving.values_file import Floats

# BEST picks the best moves in the game being solved; PERFECT those of the game solved before.
BEST, PERFECT, PLAN, RANDOM, THUMB = range(5)
SETTLED = 1e-15
MAX_STEPS = 2000
# NumPy integers, since Numba compiles a function afresh for each literal that it is called with.
_FIRST, _SECOND, _NO_ROLLS = cast(list[int], list(np.array([0, 1, 0], np.int64)))


class Dice(NamedTuple):
    """The rules. `margin` is how far past the target a turn is followed before it has to stop."""

    sums: NDArray[np.intp]
    chances: Floats
    bust: float
    target: int
    immediate: bool
    playoff: bool
    margin: int


class Player(NamedTuple):
    kind: int
    hold: int = 0
    rolls: int = 0
    behind: int = 0


class Values(NamedTuple):
    """The mover's chance at the start of a turn.

    `turns[seat, mine, theirs]` is below the target. `chase[lead]` is the second player's, against
    a finished score. `level[0]` is the first player's, once the scores are level past the target.
    """

    turns: Floats
    chase: Floats
    level: Floats


# Numba's cache does not see an edit to these in their own files: delete __pycache__ after one.
plan_stops = inner_kernel(bots.plan_stops)
thumb_choice = inner_kernel(thumb.thumb_choice)


@inner_kernel
def _filled(size: int, value: float) -> Floats:
    """`np.full`, which is slow to compile."""
    numbers = np.empty(size)
    for index in range(size):
        numbers[index] = value
    return numbers


@kernel
def stop_values(
    dice: Dice, values: Values, seat: int, mine: int, theirs: int, limit: int
) -> Floats:
    """The mover's chance after stopping on each scrap, up to one roll past `limit`."""
    stop = _filled(limit + dice.sums[-1], 1.0)
    for scrap in range(1, len(stop)):
        banked = mine + scrap
        if banked < dice.target:
            stop[scrap] -= values.turns[1 - seat, theirs, banked]
        elif seat == 0 and not dice.immediate:
            stop[scrap] -= values.chase[min(banked - theirs, len(values.chase) - 1)]
    return stop


@kernel
def roll_values(dice: Dice, stop: Floats, after_bust: float) -> Floats:
    """The mover's chance after rolling on each scrap below the limit, playing on at best."""
    best = _filled(len(stop), 0.0)
    roll = _filled(len(stop) - dice.sums[-1], 0.0)
    for scrap in range(len(roll), len(stop)):
        best[scrap] = stop[scrap]
    for scrap in range(len(roll) - 1, -1, -1):
        value = dice.bust * after_bust
        # Largest sum first, so the value just written is needed last.
        for index in range(len(dice.sums) - 1, -1, -1):
            value += dice.chances[index] * best[scrap + dice.sums[index]]
        roll[scrap] = value
        best[scrap] = max(value, stop[scrap])
    return roll


@kernel
def after_bust(dice: Dice, values: Values, seat: int, mine: int, theirs: int) -> float:
    replying: float = (
        values.chase[0] if mine >= dice.target else values.turns[1 - seat, theirs, mine]
    )
    return 1.0 - replying


@kernel
def should_roll(roll: Any, stop: Any) -> Any:
    """From the chance after each move. A tie stops, but a stop with no hope is never chosen."""
    return ((roll > stop) & (stop < 1.0)) | (stop <= 0.0)


@kernel
def best_rolling(roll: Floats, stop: Floats) -> Floats:
    """One for each scrap on which rolling is best, and for none, since a turn opens with a roll."""
    rolling = _filled(len(roll), 1.0)
    for scrap in range(1, len(roll)):
        rolling[scrap] = should_roll(roll[scrap], stop[scrap])
    return rolling


@kernel
def follow_turn(
    dice: Dice, early: Floats, rolling: Floats, early_rolls: int
) -> tuple[Floats, Floats]:
    """The chance that a turn banks each scrap (a bust banks 0), and that it rolls on with each.

    `rolling[scrap]` is the chance of rolling on. For the first `early_rolls` choices it is `early`.
    """
    limit = len(rolling)
    ends = _filled(limit + dice.sums[-1], 0.0)
    reach, rolled = _filled(len(ends), 0.0), _filled(len(ends), 0.0)
    ends[0] = dice.bust
    for index in range(len(dice.sums)):
        reach[dice.sums[index]] = dice.chances[index]
    for choice in range(early_rolls + 1):
        # An early sweep runs downward and so makes one roll. The last runs upward, to the end.
        last = choice == early_rolls
        for step in range(1, len(ends)):
            scrap = step if last else len(ends) - step
            here = reach[scrap]
            if here == 0.0:
                continue
            rolls = here * (rolling if last else early)[scrap] if scrap < limit else 0.0
            reach[scrap] = 0.0
            ends[scrap] += here - rolls
            if rolls > 0.0:
                rolled[scrap] += rolls
                ends[0] += rolls * dice.bust
                for index in range(len(dice.sums)):
                    reach[scrap + dice.sums[index]] += rolls * dice.chances[index]
    return ends, rolled


@kernel
def turn_limit(dice: Dice, player: Player, seat: int, mine: int) -> int:
    passes_target = player.kind == RANDOM or (seat == 0 and not dice.immediate)
    return dice.target - mine + (dice.margin if passes_target else 0)


@kernel
def fixed_turn(
    dice: Dice, player: Player, perfect: Values, seat: int, mine: int, theirs: int
) -> tuple[Floats, Floats]:
    """`follow_turn` for a player whose way to play is fixed. PERFECT must have nothing to chase."""
    limit = max(turn_limit(dice, player, seat, mine), theirs - mine + 1)
    early = _filled(limit, 1.0)
    rolling = _filled(limit, 1.0)
    if player.kind == PERFECT:
        stop = stop_values(dice, perfect, seat, mine, theirs, limit)
        roll = roll_values(dice, stop, after_bust(dice, perfect, seat, mine, theirs))
        rolling = best_rolling(roll, stop)
    for scrap in range(limit):
        if player.kind == RANDOM:
            rolling[scrap] = 0.5
        elif player.kind == THUMB:
            rolling[scrap] = not thumb_choice(dice.target, seat, mine, theirs, scrap)[1]
        elif player.kind == PLAN:
            position = dice.target, seat, mine, theirs, scrap
            early[scrap] = not plan_stops(player, *position, _NO_ROLLS)
            rolling[scrap] = not plan_stops(player, *position, player.rolls)
    return follow_turn(dice, early, rolling, max(player.rolls - 1, 0))


@inner_kernel
def _turn(
    dice: Dice, player: Player, ends: Floats, stop: Floats, after_bust: float
) -> tuple[float, float]:
    """A turn's chance of winning by way of a stop, and its chance of a stop."""
    if player.kind == BEST:
        rolling = best_rolling(roll_values(dice, stop, after_bust), stop)
        ends, _ = follow_turn(dice, rolling, rolling, _NO_ROLLS)
    by_stop = banks = 0.0
    for scrap in range(1, len(ends)):
        by_stop += ends[scrap] * stop[scrap]
        banks += ends[scrap]
    return by_stop, banks


@inner_kernel
def _prepare(
    dice: Dice, player: Player, perfect: Values, values: Values, seat: int, mine: int, theirs: int
) -> tuple[Floats, Floats]:
    stop = stop_values(dice, values, seat, mine, theirs, turn_limit(dice, player, seat, mine))
    if player.kind == BEST:
        return stop, stop
    return fixed_turn(dice, player, perfect, seat, mine, theirs)[0], stop


@inner_kernel
def _fill_chase(dice: Dice, player: Player, perfect: Values, values: Values) -> None:
    """The second player's chance against each finished lead, given what level scores are worth."""
    safe, level = 1.0 - dice.bust, 1.0 - values.level[0]
    coin = 0.5 if player.kind == RANDOM else 1.0  # The chance of rolling on while behind.
    ahead = 1.0 / (2.0 - safe) if player.kind == RANDOM else 1.0
    if player.kind == RANDOM:
        on_level = 0.5 * (level + safe * ahead)
    elif player.kind == BEST:
        on_level = max(level, safe)
    else:
        stops = player.kind == PERFECT and not should_roll(safe, 1.0 - perfect.level[0])
        on_level = level if stops else safe
    # With no lead to chase, a bust leaves the scores level, even from ahead.
    values.chase[0] = safe * ahead + (1.0 - safe * ahead) * level
    if player.kind == PLAN and values.chase[1]:
        return  # A plan never stops level, so the rest is as it was.
    for lead in range(1, len(values.chase)):
        value = 0.0
        for index in range(len(dice.sums)):
            short = lead - dice.sums[index]
            then = coin * values.chase[short] if short > 0 else ahead if short else on_level
            value += dice.chances[index] * then
        values.chase[lead] = value if value > 1e-300 else 0.0


@kernel
def solve_finish(
    dice: Dice, players: tuple[Player, Player], perfect: Values, values: Values
) -> None:
    """Fill `chase` and `level`. A playoff can lead to another, so `level` is a fixed point."""
    values.level[0] = 0.5
    for _ in range(MAX_STEPS):
        _fill_chase(dice, players[1], perfect, values)
        if dice.immediate or not dice.playoff:
            return
        ends, stop = _prepare(dice, players[0], perfect, values, _FIRST, dice.target, dice.target)
        by_stop, banks = _turn(dice, players[0], ends, stop, 1.0 - values.chase[0])
        level = by_stop + (1.0 - banks) * (1.0 - values.chase[0])
        if abs(level - values.level[0]) < SETTLED:
            return
        values.level[0] = level


@kernel
def both_turns(by_stop0: Any, banks0: Any, by_stop1: Any, banks1: Any) -> Any:
    """The first player's chance, where two busts bring the same two turns round again.

    It is worked from the chances of banking, since a bust can be too near a certainty to tell.
    """
    wins = by_stop0 + (1.0 - banks0) * (banks1 - by_stop1)
    return wins / (banks0 + (1.0 - banks0) * banks1)


@kernel
def solve_row(
    dice: Dice, players: tuple[Player, Player], perfect: Values, values: Values, first: int
) -> None:
    """Fill `turns` for one score of the first player. All higher ones must be done."""
    guess = 0.5
    for second in range(dice.target - 1, -1, -1):
        ends0, stop0 = _prepare(dice, players[0], perfect, values, _FIRST, first, second)
        ends1, stop1 = _prepare(dice, players[1], perfect, values, _SECOND, second, first)
        # Newton's method on the first player's chance, kept inside a bracket so it cannot cycle.
        low, high, reply = 0.0, 1.0, 0.0
        for _ in range(MAX_STEPS):
            by_stop1, banks1 = _turn(dice, players[1], ends1, stop1, 1.0 - guess)
            reply = by_stop1 + (1.0 - banks1) * (1.0 - guess)
            by_stop0, banks0 = _turn(dice, players[0], ends0, stop0, 1.0 - reply)
            found = both_turns(by_stop0, banks0, by_stop1, banks1)
            if abs(found - guess) < 10 * SETTLED or high - low < SETTLED:
                break
            low, high = (guess, high) if found > guess else (low, guess)
            guess = found
            if not low <= guess <= high:
                guess = (low + high) / 2
        values.turns[0, first, second] = guess
        values.turns[1, second, first] = reply
