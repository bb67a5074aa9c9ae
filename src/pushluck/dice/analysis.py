"""The solved dice game: the chance of every move, and exact duels between bots."""

from functools import cached_property, lru_cache
from pathlib import Path
from time import perf_counter

from pushluck.dice import solver
from pushluck.dice.kernel import Player, Values
from pushluck.dice.rules import DiceRules
from pushluck.dice.state import DiceState, DiceView
from pushluck.dice.turns import Turns, clipped
from pushluck.game.analysis import (
    DEFAULT_GAP,
    Advice,
    Chances,
    Progress,
    Solution,
    check_gap,
    no_progress,
)
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.seats import check_two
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

    def is_solved(self) -> bool:
        return self.file.is_at_hand()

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

        def find() -> Floats:
            nonlocal seconds
            self.warm_up()
            started = perf_counter()
            numbers = solver.play_out(self.dice, progress=progress)
            seconds = perf_counter() - started
            return numbers

        return Solution(float(self.file.numbers(find, fresh)[0]), seconds)

    @cached_property
    def values(self) -> Values:
        return solver.unpack(
            self.file.numbers(lambda: solver.play_out(self.dice)), self.rules.target
        )

    @cached_property
    def turns(self) -> Turns:
        return Turns(self.dice, self.values)

    def advise(self, view: DiceView) -> Advice:
        return self.turns.advise(view)

    def chance(self, view: DiceView) -> float:
        check_two(len(view.scores))
        if view.mover is None:
            raise PositionError(t("The game is over."))
        state = DiceState(self.rules, view.scores, view.mover, view.scrap, view.rolls)
        movers = max(self.advise(state.view(view.mover)).moves.values())
        return movers if view.mover == view.seat else 1 - movers

    def firsts_chance(self, state: DiceState) -> float:
        return state.outcome.worth(0) if state.outcome else self.chance(state.view(0))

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
        return Chances(clipped(leading[0]), clipped(1 - replying[0]))
