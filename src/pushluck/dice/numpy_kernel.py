"""`kernel.solve_row` for where there is no Numba, such as a browser.

Score pairs whose sums differ by less than the smallest roll do not depend on each other, so they
are solved together. Arrays have a row for each scrap, and a column for each pair.
"""

from functools import cached_property
from typing import Any

import numpy as np

from pushluck.dice.bots import plan_stops
from pushluck.dice.kernel import (
    BEST,
    MAX_STEPS,
    PERFECT,
    RANDOM,
    SETTLED,
    THUMB,
    Dice,
    Player,
    Values,
    both_turns,
    should_roll,
    turn_limit,
)
from pushluck.dice.thumb import thumb_choice
from pushluck.game.analysis import Progress
from pushluck.solving.sequence_form import Ints
from pushluck.solving.values_file import Floats


def solve_turns(
    dice: Dice, players: tuple[Player, Player], perfect: Values, values: Values, progress: Progress
) -> None:
    firsts, seconds = np.divmod(np.arange(dice.target**2), dice.target)
    band = (firsts + seconds) // dice.sums[0]
    sides = [_Side(dice, player, perfect, seat) for seat, player in enumerate(players)]
    for done, each in enumerate(range(band.max(), -1, -1), 1):
        first, second = firsts[band == each], seconds[band == each]
        opening, replying = (
            sides[0].turn(values, first, second),
            sides[1].turn(values, second, first),
        )
        guess = values.turns[0, np.minimum(first + dice.sums[0], dice.target - 1), second]
        low, high = np.zeros(len(first)), np.ones(len(first))
        for _ in range(MAX_STEPS):
            by_stop1, banks1 = replying(1 - guess)
            reply = by_stop1 + (1 - banks1) * (1 - guess)
            by_stop0, banks0 = opening(1 - reply)
            found = both_turns(by_stop0, banks0, by_stop1, banks1)
            is_open = (abs(found - guess) >= 10 * SETTLED) & (high - low >= SETTLED)
            if not is_open.any():
                break
            low, high = np.where(found > guess, guess, low), np.where(found > guess, high, guess)
            found = np.where((low <= found) & (found <= high), found, (low + high) / 2)
            guess = np.where(is_open, found, guess)
        values.turns[0, first, second], values.turns[1, second, first] = guess, reply
        progress(done, int(band.max()) + 1)


class _Side:
    def __init__(self, dice: Dice, player: Player, perfect: Values, seat: int) -> None:
        self.dice, self.player, self.perfect, self.seat = dice, player, perfect, seat
        self.step, self.largest = int(dice.sums[0]), int(dice.sums[-1])
        # From `step` scraps in a row to those that one roll leads to.
        self.roll = np.zeros((self.step, self.largest))
        for scrap in range(self.step):
            self.roll[scrap, scrap + dice.sums - self.step] = dice.chances

    def turn(self, values: Values, mine: Ints, theirs: Ints) -> Any:
        """A function of the chance after a bust, as `kernel._turn` is."""
        scrap, may_roll = self._scraps(mine)
        stop = self._stop_values(values, mine, theirs, scrap)
        if self.player.kind == BEST:
            return lambda after_bust: self._at_best(stop, may_roll, after_bust)[:2]
        if self.player.kind in (PERFECT, THUMB) or self.player.behind:
            ends = self._ends(mine, theirs)
        else:
            ends = self._ends_by_score[: len(scrap), mine]
        fixed = (ends * stop).sum(axis=0), ends.sum(axis=0)
        return lambda _: fixed

    def _scraps(self, mine: Ints) -> tuple[Ints, Any]:
        """Every scrap that these turns can come to, and on which of them each may roll on."""
        limit = turn_limit(self.dice, self.player, self.seat, 0) - mine
        scrap = np.arange(-(-limit.max() // self.step) * self.step + self.largest)[:, None]
        return scrap, scrap < limit

    def _stop_values(self, values: Values, mine: Ints, theirs: Ints, scrap: Ints) -> Floats:
        banked, target = mine + scrap, self.dice.target
        finished: Any = 0.0
        if self.seat == 0 and not self.dice.immediate:
            finished = values.chase.take(banked - theirs, mode="clip")
        replying = values.turns[1 - self.seat, theirs, np.minimum(banked, target - 1)]
        return np.array(1 - np.where(banked < target, replying, finished))

    def _at_best(self, stop: Floats, may_roll: Any, after_bust: Floats) -> tuple[Any, Any, Any]:
        """The chance of winning by way of a stop, that of a stop, and where to roll on."""
        step, pairs = self.step, len(after_bust)
        both, rolling = np.stack([stop, np.ones_like(stop)], axis=1), np.zeros_like(may_roll)
        flat = both.reshape(len(both), -1)
        for scrap in range(len(stop) - self.largest - step, -1, -step):
            here = slice(scrap, scrap + step)
            rolled = (self.roll @ flat[here.stop : here.stop + self.largest]).reshape(-1, 2, pairs)
            chance = rolled[:, 0] + (1 - rolled[:, 1]) * after_bust
            rolling[here] = may_roll[here] & should_roll(chance, stop[here])
            rolling[0] = True
            np.copyto(both[here], rolled, where=rolling[here, None])
        return both[0, 0], both[0, 1], rolling

    @cached_property
    def _ends_by_score(self) -> Floats:
        """For a player who does not heed the opponent's."""
        scores = np.arange(self.dice.target)
        return self._ends(scores, 0 * scores)

    def _ends(self, mine: Ints, theirs: Ints) -> Floats:
        """The chance of banking each scrap, for a player whose way to play is fixed."""
        dice, player, seat, step = self.dice, self.player, self.seat, self.step
        scrap, may_roll = self._scraps(mine)

        def rolling_after(rolls: int) -> Any:
            if player.kind == PERFECT:
                stop = self._stop_values(self.perfect, mine, theirs, scrap)
                return self._at_best(
                    stop, may_roll, 1 - self.perfect.turns[1 - seat, theirs, mine]
                )[2]
            if player.kind == RANDOM:
                return may_roll / 2
            if player.kind == THUMB:
                return may_roll & ~thumb_choice(dice.target, seat, mine, theirs, scrap)[1]
            return may_roll & ~plan_stops(player, dice.target, seat, mine, theirs, scrap, rolls)

        ends, reach = np.zeros((2, *may_roll.shape))
        reach[dice.sums] = dice.chances[:, None]
        early = rolling_after(0) if player.rolls > 1 else None
        for _ in range(player.rolls - 1):
            rolls = reach * early
            ends += reach - rolls
            reach = np.zeros_like(reach)
            for added, chance in zip(dice.sums, dice.chances, strict=True):
                reach[added:] += chance * rolls[:-added]
        rolling = rolling_after(player.rolls)
        for begin in range(step, len(reach) - self.largest, step):
            here = slice(begin, begin + step)
            reach[here.stop : here.stop + self.largest] += self.roll.T @ (
                reach[here] * rolling[here]
            )
        return np.array(ends + reach * (1.0 - rolling))
