"""The solved dice game: the chance of every move, and exact duels between bots."""

from functools import lru_cache
from pathlib import Path
from threading import Lock
from time import perf_counter

import numpy as np

from pushluck.dice import kernel, solver
from pushluck.dice.kernel import Player, Values
from pushluck.dice.rules import DiceRules
from pushluck.dice.state import DiceState, DiceView
from pushluck.game.analysis import (
    DEFAULT_GAP,
    Advice,
    Chances,
    Progress,
    Solution,
    check_can_move,
    check_gap,
    no_progress,
)
from pushluck.game.errors import PositionError
from pushluck.game.seats import Seat, check_two
from pushluck.solving.threads import thread_count
from pushluck.solving.values_file import Floats, ValuesFile

# Raise this with any change to the numbers that the solver finds, and rebuild the shipped values.
SOLVER_VERSION = 2


@lru_cache(maxsize=16)
def analysis_of(rules: DiceRules) -> "DiceAnalysis":
    return DiceAnalysis(rules)


class DiceAnalysis:
    def __init__(self, rules: DiceRules) -> None:
        self.rules = rules
        self.dice = solver.kernel_rules(rules)
        key = f"dice {rules.settings()} solver={SOLVER_VERSION}"
        self.file = ValuesFile(key, Path(__file__).with_name("values"))
        self._values: Values | None = None
        self._solving = Lock()

    def is_solved(self) -> bool:
        if self._values is None and (numbers := self.file.read()) is not None:
            self._values = solver.unpack(numbers, self.rules.target)
        return self._values is not None

    def warm_up(self) -> None:
        solver.play_out(solver.kernel_rules(DiceRules(target=2)))

    def solve(
        self,
        *,
        fresh: bool = False,
        threads: int | None = None,
        gap: float | None = None,
        progress: Progress = no_progress,
    ) -> Solution:
        """Exact and on one thread, so `threads` and `gap` change nothing."""
        thread_count(threads)
        check_gap(DEFAULT_GAP if gap is None else gap)
        seconds = 0.0
        with self._solving:
            if fresh or not self.is_solved():
                self.warm_up()
                started = perf_counter()
                numbers = solver.play_out(self.dice, progress=progress)
                seconds = perf_counter() - started
                self._values = solver.unpack(numbers, self.rules.target)
                self.file.cache(numbers)
        return Solution(float(self.values.turns[0, 0, 0]), seconds)

    @property
    def values(self) -> Values:
        if self._values is None:
            self.solve()
        assert self._values is not None
        return self._values

    def advise(self, view: DiceView) -> Advice:
        check_two(len(view.scores))
        check_can_move(view.legal)
        roll, stop = self.roll_and_stop(view.seat, view.mine, view.theirs, view.scrap)
        moves = {"roll": roll, "stop": stop} if view.scrap else {"roll": roll}
        best = "stop" if view.scrap and not kernel.should_roll(roll, stop) else "roll"
        return Advice(moves, best, {move: float(move == best) for move in moves})

    def chance(self, view: DiceView) -> float:
        check_two(len(view.scores))
        if view.mover is None:
            raise PositionError("The game is over.")
        state = DiceState(self.rules, view.scores, view.mover, view.scrap, view.rolls)
        movers = max(self.advise(state.view(view.mover)).moves.values())
        return movers if view.mover == view.seat else 1 - movers

    def firsts_chance(self, state: DiceState) -> float:
        return state.outcome.worth(0) if state.outcome else self.chance(state.view(0))

    def roll_and_stop(self, seat: Seat, mine: int, theirs: int, scrap: int) -> tuple[float, float]:
        """The mover's chance after each move."""
        target, values = self.rules.target, self.values
        if seat == 1 and theirs >= target:
            return self._chase(theirs - mine, scrap)
        if mine >= target:  # Every playoff is the same.
            mine = theirs = target
        scrap = min(scrap, target + len(values.chase))  # Beyond this, no chance changes.
        roll, stop = self.turn(seat, mine, theirs, scrap + 1)
        return _clipped(roll[scrap]), _clipped(stop[scrap])

    def turn(self, seat: Seat, mine: int, theirs: int, size: int = 0) -> tuple[Floats, Floats]:
        """`roll_and_stop` for `size` scraps, or more if perfect play may roll on more."""
        if seat == 1 and theirs >= self.rules.target:
            scraps = range(max(size, theirs - mine + 1))
            roll, stop = np.array([self._chase(theirs - mine, each) for each in scraps]).T.copy()
            return roll, stop
        size = max(size, kernel.turn_limit(self.dice, solver.BEST, seat, mine))
        return _turn(self, seat, mine, theirs, size)

    def rolling(self, seat: Seat, mine: int, theirs: int) -> Floats:
        """One for each scrap on which perfect play rolls. Past the end, it always stops."""
        return kernel.best_rolling(*self.turn(seat, mine, theirs))

    def exploit(self, bot: str, progress: Progress = no_progress) -> Chances:
        return self._duel(solver.player_named(bot, self.rules), solver.BEST, progress)

    def compare(self, bot: str, rival: str, progress: Progress = no_progress) -> Chances:
        players = [solver.player_named(name, self.rules) for name in (bot, rival)]
        return self._duel(players[0], players[1], progress)

    def _duel(self, bot: Player, rival: Player, progress: Progress) -> Chances:
        dice = solver.kernel_rules(self.rules, (bot, rival))
        perfect = self.values if solver.PERFECT in (bot, rival) else None
        leading = solver.play_out(dice, (bot, rival), perfect, lambda n, of: progress(n, 2 * of))
        replying = solver.play_out(
            dice, (rival, bot), perfect, lambda n, of: progress(of + n, 2 * of)
        )
        return Chances(_clipped(leading[0]), _clipped(1 - replying[0]))

    def _chase(self, lead: int, scrap: int) -> tuple[float, float]:
        chase, level = self.values.chase, 1 - float(self.values.level[0])
        short = lead - scrap
        if short > 0:
            return float(chase[short]) if short < len(chase) else 0.0, 0.0
        roll = float(chase[0]) if lead == 0 else 1 - self.dice.bust
        return roll, level if short == 0 else 1.0


def _clipped(chance: float) -> float:
    """Rounding can leave a certainty a hair outside 0 to 1."""
    return min(1.0, max(0.0, float(chance)))


# Not on the instance: that cycle would keep a dropped analysis until a full garbage collection.
@lru_cache(maxsize=256)
def _turn(
    analysis: DiceAnalysis, seat: Seat, mine: int, theirs: int, limit: int
) -> tuple[Floats, Floats]:
    dice, values = analysis.dice, analysis.values
    stop = kernel.stop_values(dice, values, seat, mine, theirs, limit)
    after_bust = kernel.after_bust(dice, values, seat, mine, theirs)
    return kernel.roll_values(dice, stop, after_bust), stop[:limit]
