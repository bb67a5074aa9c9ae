"""Find only the values of many games that share one Tree, by CFR+, a game to each lane.

A value need not answer mistakes sensibly, so this is quicker than `equilibrium`: what is not
reached is passed over, and each game starts from the regrets of one like it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from pushluck.solving import cfr, lanes, passes
from pushluck.solving.compiling import kernel
from pushluck.solving.equilibrium import Solver
from pushluck.solving.lanes import WIDTH, Rows
from pushluck.solving.sequence_form import LEAST_REGRET, Leaves
from pushluck.solving.values_file import Floats

_CHECK_EVERY = 6
# Large regrets are slow to change, so those of a game that took this many iterations are halved.
_SLOW_GAME = 100


class Game(NamedTuple):
    """Player 0's payoffs are mixes of the `stakes`. It starts from `regrets`, if there are any."""

    stakes: Floats
    regrets: Rows | None = None
    hands_on_regrets: bool = False


def find_values(
    solver: Solver, mixes: Leaves, games: Sequence[Game], gap: float, stopped: Callable[[], bool]
) -> Iterator[tuple[int, float, Rows | None]]:
    """Yield each game's place, its value to half the gap, and any regrets that it hands on.

    No lane depends on another. But the more alike neighbouring games are, the more is passed over.
    """
    run = _Run(solver, mixes, len(games[0].stakes))
    waiting = list(range(len(games)))
    solving: dict[int, tuple[int, float, float]] = {}
    while (solving or waiting) and not stopped():
        for lane in range(WIDTH):
            if waiting and lane not in solving:
                stakes, regrets, _ = games[number := waiting.pop()]
                least, span = float(stakes.min()), float(np.ptp(stakes))
                run.load(lane, 1 + (stakes - least) / (span or 1), regrets)
                solving[lane] = number, least, span
        run.iterate(_CHECK_EVERY)
        lowest, highest = run.bounds()
        for lane, (number, least, span) in list(solving.items()):
            if (highest[lane] - lowest[lane]) * span > gap:
                cfr.check_patience(run.iterations[lane], gap)
                continue
            del solving[lane]
            regrets = run.regrets_of(lane) if games[number].hands_on_regrets else None
            yield number, least + (highest[lane] + lowest[lane]) / 2 * span, regrets


def _rows(count: int) -> Rows:
    return lanes.zeros(count, WIDTH, np.float32)


def _narrow(leaves: Leaves) -> Leaves:
    """The passes wait on memory, so short indexes save a tenth of their time."""
    kind = np.min_scalar_type(max(leaves.their_slot.max(), leaves.payoff.max(), 256))
    return leaves._replace(
        their_slot=leaves.their_slot.astype(kind), payoff=leaves.payoff.astype(kind)
    )


class _Run:
    """As in `cfr.Run`, stakes run from 1 to 2. Python does little here, as it holds the GIL."""

    def __init__(self, solver: Solver, mixes: Leaves, stakes: int) -> None:
        self.mixes = mixes._replace(chance=mixes.chance.astype(np.float32))
        self.choices = solver.folding.choices
        self.iterations = np.zeros(WIDTH)
        self.stakes, self.zero, self.one = _rows(stakes), _rows(1), _rows(1)
        self.stakes[:] = self.one[:] = 1
        slots = [side.decisions.slots for side in solver.sides]
        block = _rows(4 * sum(slots)).reshape(4, -1, WIDTH)
        self.regrets, self.average = block[:2]
        self.regrets.fill(LEAST_REGRET)
        regrets, average, reach, self.values = (np.split(each, slots[:1]) for each in block)
        self.players = tuple(
            cfr.Player(side.decisions, _narrow(side.leaves), _rows(solver.payoffs), *arrays)
            for side, *arrays in zip(solver.sides, regrets, average, reach, strict=True)
        )

    def load(self, lane: int, stakes: Floats, regrets: Rows | None) -> None:
        self.stakes[:, lane] = stakes
        self.regrets[:, lane] = LEAST_REGRET if regrets is None else regrets
        self.average[:, lane] = self.iterations[lane] = 0

    def regrets_of(self, lane: int) -> Rows:
        kept = 1 / (1 + (float(self.iterations[lane]) / _SLOW_GAME) ** 2)
        regrets: Rows = np.maximum(self.regrets[:, lane] * kept, LEAST_REGRET)
        return regrets

    def iterate(self, times: int) -> None:
        first, second = (player.payoffs for player in self.players)
        whole, picks = np.split(first, [len(first) - len(self.choices)])
        passes.collect(self.mixes, self.stakes, self.one, whole)
        whole[self.choices].min(axis=1, out=picks)
        np.subtract(3, first, out=second)
        weights = np.square(self.iterations + np.arange(times)[:, None, None] + 3)
        self.iterations += times
        _iterate(self.players, weights.astype(np.float32), self.zero, self.one)

    def bounds(self) -> tuple[list[float], list[float]]:
        """The least and the most that player 0's value can be, from 0 to 1, by best responses."""
        least = cfr.rarest_move(self.iterations[None]).astype(np.float32)
        for me, rival, values in zip(
            self.players, self.players[::-1], self.values[::-1], strict=True
        ):
            passes.prune(me.decisions, me.average, me.regrets, least, me.reach)
            me.reach[0] = 1
            passes.spread(me.decisions, me.reach, me.reach)
            passes.hand_out(me.leaves, rival.payoffs, me.reach, values)
            passes.respond(rival.decisions, values)
        return (2 - self.values[1][0]).tolist(), (self.values[0][0] - 1).tolist()


@kernel
def _iterate(players: tuple[cfr.Player, ...], weights: Rows, zero: Rows, one: Rows) -> None:
    me = players[1]
    me.reach[0] = 1
    passes.spread_and_average(me.decisions, me.regrets, me.reach, zero, me.average, zero)
    for turn in range(2 * len(weights)):
        rival, me, weight = me, players[turn % 2], weights[turn // 2]
        # A player's own reach is not needed until it is spread anew, so it holds values.
        passes.hand_out(rival.leaves, me.payoffs, rival.reach, me.reach)
        passes.update_regrets(me.decisions, me.reach, me.regrets, one, zero)
        me.reach[0] = 1
        passes.spread_and_average(me.decisions, me.regrets, me.reach, zero, me.average, weight)
