"""Find equilibria of many games that share one Tree, by discounted CFR+, a game to each lane.

A lane takes the next game as soon as its own passes a gap check. Nothing in a lane depends on its
neighbours, so a game solved alone gets the very same strategy as in a crowd.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pushluck.game.errors import PushluckError
from pushluck.solving import cfr, lanes, passes
from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import PLAYERS, Tree, fold
from pushluck.solving.subgames import sides_of
from pushluck.solving.values_file import Floats

# A strategy has to answer mistakes sensibly. A value does not, and is found sooner without this.
_MEMORY = 8.0
_CHECK_EVERY = 10
_FEWEST_ITERATIONS = 20


@dataclass(frozen=True, eq=False)
class Strategy:
    """An equilibrium of the game with these `payoffs`: each move's share, in the folded tree.

    It is not what is played after a mistake. `plans` works that out.
    """

    solver: "Solver"
    payoffs: Floats
    folded: tuple[Rows, Rows]

    @cached_property
    def policy(self) -> tuple[Floats, Floats]:
        """A weight for each slot of the whole tree."""
        first, second = self.folded
        # Kept above zero, so that the last choices after any move have a policy too.
        second = self.solver.folding.unfold(1, np.maximum(second, 1e-30), self.payoffs)
        return first.astype(np.float64), second


@dataclass(frozen=True, eq=False)
class Equilibrium:
    """The game at place `number` in the input. Player 0's `value` is right to half the gap allowed.

    `gap` is what best responses to both players' policies gain, added together.
    """

    number: int
    value: float
    gap: float
    iterations: int
    strategy: Strategy | None


class Solver:
    """A tree made ready to solve. It never changes, so threads can share it."""

    def __init__(self, tree: Tree, payoffs: int) -> None:
        folded, self.folding = fold(tree, payoffs)
        self.sides = sides_of(folded)
        self.payoffs = payoffs + len(self.folding.choices)

    def solve(
        self,
        games: Iterable[Floats],
        gap: float,
        *,
        width: int = lanes.WIDTH,
        strategies: bool = False,
        stopped: Callable[[], bool] = lambda: False,
    ) -> Iterator[Equilibrium]:
        """Each game is player 0's payoffs. Yields them as they finish, until stopped."""

        def rows(count: int) -> Rows:
            return lanes.zeros(count, width, np.float32)

        payoffs = [rows(self.payoffs), rows(self.payoffs)]
        for each in payoffs:
            each.fill(1)
        run = cfr.Run(self.sides, payoffs, [rows(1) + 1] * 2, _MEMORY * strategies)
        policy, reach, values = ([rows(len(each)) for each in run.reach] for _ in range(3))
        waiting = enumerate(games)
        solving: dict[int, _Game] = {}
        while not stopped():
            free = (lane for lane in range(width) if lane not in solving)
            for lane, (number, given) in zip(free, waiting, strict=False):
                solving[lane] = _Game(number, given, float(given.min()), float(np.ptp(given)))
                for player, scaled in enumerate(self.scaled(given)):
                    lanes.column(payoffs[player], lane)[:] = scaled
                run.restart(lane)
            if not solving:
                return
            run.iterate(_CHECK_EVERY)
            for player, side in enumerate(self.sides):
                passes.spread(side.decisions, run.policy(player, policy[player]), reach[player])
            for player in PLAYERS:
                cfr.best_values(
                    self.sides, player, payoffs[player], reach[1 - player], values[player]
                )
            first, second = (each[:1].reshape(-1).tolist() for each in values)
            for lane, game in list(solving.items()):
                iterations = int(run.iterations[lane])
                lowest, highest = 2 - second[lane], first[lane] - 1
                found = max(0.0, highest - lowest) * game.span
                if found <= gap and iterations >= _FEWEST_ITERATIONS:
                    value = game.least + (highest + lowest) / 2 * game.span
                    strategy = self._strategy(game, policy, lane) if strategies else None
                    del solving[lane]
                    yield Equilibrium(game.number, value, found, iterations, strategy)
                elif iterations >= cfr.MOST_ITERATIONS:
                    raise PushluckError(f"The solver cannot reach a gap of {gap:g}. Allow more.")

    def scaled(self, payoffs: Floats) -> tuple[Floats, Floats]:
        """Each player's payoffs in the folded tree, from 1 to 2."""
        share = (self.folding.payoffs(payoffs) - payoffs.min()) / (np.ptp(payoffs) or 1.0)
        return 1 + share, 2 - share

    def _strategy(self, game: "_Game", policy: list[Rows], lane: int) -> Strategy:
        first, second = (lanes.column(each, lane).copy() for each in policy)
        return Strategy(self, game.payoffs, (first, second))


@dataclass(frozen=True, eq=False)
class _Game:
    number: int
    payoffs: Floats
    least: float
    span: float
