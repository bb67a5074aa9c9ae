"""The best play at dice against one built-in bot, and its exact chances over the whole game."""

from functools import cached_property, lru_cache

import numpy as np

from pushluck.dice import solver
from pushluck.dice.analysis import analysis_of
from pushluck.dice.bots import find_bot
from pushluck.dice.lab.asking import ask_turn
from pushluck.dice.rules import DiceRules
from pushluck.dice.state import DiceState, DiceView, outcome_after_turn
from pushluck.dice.turns import Turns, clipped
from pushluck.game.analysis import Advice, Progress, no_progress, part_of
from pushluck.game.errors import PositionError
from pushluck.game.language import t
from pushluck.game.seats import SEATS, Scores, Seat, award, other
from pushluck.solving.values_file import Floats, ValuesFile


class DiceAgainst:
    def __init__(self, rules: DiceRules, bot: str) -> None:
        self.rules, self._policy = rules, find_bot(bot, rules)
        self._bot = solver.player_named(bot, rules)
        self._dice = solver.kernel_rules(rules, (self._bot, solver.BEST))
        perfect = analysis_of(rules).file
        self.file = ValuesFile(f"{perfect.key} against={tuple(self._bot)}", perfect.shipped.parent)

    def is_solved(self) -> bool:
        return self.file.is_at_hand()

    def solve(self, *, threads: int | None = None, progress: Progress = no_progress) -> Floats:
        """The values with the player in the first seat, then in the second."""
        return self.file.numbers(
            lambda: np.array([self._find(seat, part_of(progress, seat, 2)) for seat in SEATS])
        )

    def advise(self, view: DiceView) -> Advice:
        return self._turns[view.seat].advise(view)

    def chance(self, view: DiceView) -> float:
        if view.mover is None:
            raise PositionError(t("The game is over."))
        state = DiceState(self.rules, view.scores, view.mover, view.scrap, view.rolls)
        if view.mover == view.seat:
            return max(self.advise(state.view(view.seat)).moves.values())
        banked, chances, _ = ask_turn(state.view(view.mover), self._policy)
        ends = zip([0, *banked], [1 - sum(chances), *chances], strict=True)
        return clipped(
            sum(
                chance * self._after_bots_turn(award(view.scores, view.mover, points), view.seat)
                for points, chance in ends
            )
        )

    def _after_bots_turn(self, scores: Scores, seat: Seat) -> float:
        if outcome := outcome_after_turn(self.rules, scores, other(seat)):
            return outcome.worth(seat)
        return self._turns[seat].roll_and_stop(seat, scores[seat], scores[other(seat)], 0)[0]

    @cached_property
    def _turns(self) -> list[Turns]:
        by_seat = np.split(self.solve(), 2)
        return [Turns(self._dice, solver.unpack(each, self.rules.target)) for each in by_seat]

    def _find(self, seat: Seat, progress: Progress) -> Floats:
        players = (self._bot, solver.BEST) if seat else (solver.BEST, self._bot)
        numbers = solver.play_out(self._dice, players, progress=progress)
        # The player's own turns are worked out when asked for, so they need take up no room.
        solver.unpack(numbers, self.rules.target).turns[seat] = 0
        return numbers


against = lru_cache(maxsize=16)(DiceAgainst)
