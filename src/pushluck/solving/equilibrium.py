"""Find equilibria of many games that share one Tree, by discounted CFR+, a game to each lane.

A lane takes the next game as soon as its own passes a gap check.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pushluck.game.errors import PushluckError
from pushluck.solving import cfr, lanes, passes
from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import Tree, fold
from pushluck.solving.subgames import sides_of
from pushluck.solving.values_file import Floats

# A strategy has to answer mistakes sensibly. A value does not, and is found sooner without this.
_MEMORY = 8.0
_CHECK_EVERY = 10
_FEWEST_ITERATIONS = 20
_CHECK_VALUES_EVERY = 8
# The average of a game that starts from its neighbour's regrets is weighted as if this far on.
_HEAD_START = 10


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
        games: Sequence[Floats],
        gap: float,
        *,
        width: int = lanes.WIDTH,
        strategies: bool = False,
        stopped: Callable[[], bool] = lambda: False,
    ) -> Iterator[Equilibrium]:
        """Each game is player 0's payoffs. Yields them as they finish, until stopped.

        With `strategies`, nothing in a lane depends on any other game, so a game solved alone gets
        the very same strategy as in a crowd. Without, a game starts from the regrets of the one
        before it, which saves a third of the work if they are alike.
        """

        def rows(count: int) -> Rows:
            return lanes.zeros(count, width, np.float32)

        payoffs = [rows(self.payoffs), rows(self.payoffs)]
        for each in payoffs:
            each.fill(1)
        run = cfr.Run(self.sides, payoffs, [rows(1) + 1] * 2, _MEMORY * strategies)
        policy, reach, values = ([rows(len(each)) for each in run.reach] for _ in range(3))
        queues = [deque(each.tolist()) for each in np.array_split(np.arange(len(games)), width)]
        check_every = _CHECK_EVERY if strategies else _CHECK_VALUES_EVERY
        solving: dict[int, _Game] = {}
        used: set[int] = set()
        while not stopped():
            for lane in sorted(set(range(width)) - set(solving)):
                follows = bool(queues[lane]) and lane in used and not strategies
                if (number := _next_in_queue(queues, lane)) is None:
                    continue
                given = games[number]
                solving[lane] = _Game(number, given, float(given.min()), float(np.ptp(given)))
                for player, scaled in enumerate(self.scaled(given)):
                    lanes.column(payoffs[player], lane)[:] = scaled
                run.restart(lane, _HEAD_START if follows else 0)
            if not solving:
                return
            run.iterate(check_every)
            for player, side in enumerate(self.sides):
                passes.spread(side.decisions, run.policy(player, policy[player]), reach[player])
            for player, side in enumerate(self.sides):
                cfr.best_values(side, payoffs[player], reach[1 - player], values[player])
            first, second = (each[:1].reshape(-1).tolist() for each in values)
            for lane, game in list(solving.items()):
                iterations = int(run.iterations[lane])
                lowest, highest = 2 - second[lane], first[lane] - 1
                found = max(0.0, highest - lowest) * game.span
                if found <= gap and (iterations >= _FEWEST_ITERATIONS or not strategies):
                    value = game.least + (highest + lowest) / 2 * game.span
                    strategy = self._strategy(game, policy, lane) if strategies else None
                    del solving[lane]
                    used.add(lane)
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


def _next_in_queue(queues: list[deque[int]], lane: int) -> int | None:
    """A lane that has run out takes over the back half of the longest queue."""
    if not queues[lane]:
        longest = max(queues, key=len)
        queues[lane].extendleft([longest.pop() for _ in range((len(longest) + 1) // 2)])
    return queues[lane].popleft() if queues[lane] else None
