"""Discounted CFR+ with alternating updates, over arrays with a lane for each game."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from pushluck.game.errors import PushluckError
from pushluck.solving import lanes, passes
from pushluck.solving.compiling import kernel
from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import LEAST_REGRET, PLAYERS, Decisions, Leaves
from pushluck.solving.subgames import Side
from pushluck.solving.values_file import Floats

# A move with a smaller share is left out of the result.
_RAREST_MOVE = 2e-3
# Every move keeps this chance.
_TREMBLE = 1e-4
# From this iteration on, those two and the limit on memory fade. That leaves plain discounted
# CFR+, with its guarantee, for a game that is slow to converge.
_FADE_FROM = 120
_MOST_ITERATIONS = 50_000
# Old regrets are discounted by t^1.5 / (t^1.5 + 1). Weighting new ones instead leaves a decision
# that is not reached untouched.
_REGRET_WEIGHTS = np.cumprod(np.append(1, 1 + np.arange(1, _MOST_ITERATIONS + 1) ** -1.5))


class Player(NamedTuple):
    """One player's arrays, in a form that a kernel can take."""

    decisions: Decisions
    leaves: Leaves
    payoffs: Rows
    regrets: Rows
    average: Rows
    reach: Rows


@kernel
def _iterate(
    players: tuple[Player, ...],
    entering: tuple[Rows, ...],
    suspects: tuple[Rows, ...],
    growths: Rows,
    weights: Rows,
    memories: Rows,
    trembles: Rows,
) -> None:
    for turn in range(2 * len(weights)):
        step, seat = divmod(turn, 2)
        me, rival = players[seat], players[1 - seat]
        # A player's own reach is not needed until it is spread anew, so it holds values.
        passes.collect(me.leaves, me.payoffs, rival.reach, me.reach)
        passes.update_regrets(me.decisions, me.reach, me.regrets, growths[step], memories[step])
        passes.enter(entering[seat], suspects[seat], me.reach, growths[step], weights[step])
        passes.spread_and_average(
            me.decisions, me.regrets, me.reach, trembles[step], me.average, weights[step]
        )


class Run:
    """Games in progress, one to a lane, with payoffs from 1 to 2 for each player.

    That range spends float32's precision on what is at stake. It also makes a decision's value
    a measure of how often it is reached, right to within a factor of two.
    """

    def __init__(
        self,
        sides: Sequence[Side],
        payoffs: Sequence[Rows],
        entering: Sequence[Rows],
        memory: float,
    ) -> None:
        """`entering` is the reach of each player's entries. The `memory` has the answers to
        mistakes trained too: see `passes.update_regrets`.
        """
        self.memory = memory
        self.sides, self.payoffs, self.entering = sides, payoffs, list(entering)
        self.width = lanes.width_of(payoffs[0])
        self.iterations = np.zeros(self.width)
        # No hand is suspected here: see `passes.enter`.
        self.suspects = [np.zeros((0, *each.shape), np.float32) for each in entering]
        # One block, since NumPy asks for huge pages only for a large one.
        sizes = [side.decisions.slots for side in sides] * 3
        block = lanes.zeros(sum(sizes), self.width, np.float32)
        rows = np.split(block, np.cumsum(sizes[:-1]))
        self.regrets, self.reach, self.average = rows[:2], rows[2:4], rows[4:]
        for regrets in self.regrets:
            regrets.fill(LEAST_REGRET)
        self.reach[1].fill(1)
        self.reach[1][: len(entering[1])] = entering[1]
        passes.spread(sides[1].decisions, self.reach[1], self.reach[1])
        self._even_reach = lanes.column(self.reach[1], 0).copy()

    def restart(self, lane: int) -> None:
        for player in PLAYERS:
            lanes.column(self.average[player], lane)[:] = 0
            lanes.column(self.regrets[player], lane)[:] = LEAST_REGRET
        lanes.column(self.reach[1], lane)[:] = self._even_reach
        self.iterations[lane] = 0

    def carry_on_from(self, wider: "Run") -> None:
        """Take up the work of a run on the game that these subgames were cut from."""
        self.iterations = wider.iterations
        for player, side in enumerate(self.sides):
            self.regrets[player][:] = wider.regrets[player][side.source]
            self.reach[player][:] = wider.reach[player][side.source]
            self.average[player][:] = wider.average[player][side.source]

    def iterate(self, times: int) -> None:
        done = self.iterations + np.arange(times)[:, None]
        self.iterations += times
        fade, growth = _fade(done + 1), _REGRET_WEIGHTS.take(done.astype(np.intp), mode="clip")
        settings = growth, np.square(done * done), self.memory * growth / fade, _TREMBLE * fade
        rows = zip(self.sides, self.payoffs, self.regrets, self.average, self.reach, strict=True)
        players = tuple(Player(side.decisions, side.leaves, *arrays) for side, *arrays in rows)
        _iterate(
            players, tuple(self.entering), tuple(self.suspects), *map(self._per_lane, settings)
        )

    def policy(self, player: int, into: Rows) -> Rows:
        """The result so far: each move's share of its decision, and each entry's reach."""
        [least] = self._per_lane(rarest_move(self.iterations[None]))
        passes.prune(
            self.sides[player].decisions, self.average[player], self.regrets[player], least, into
        )
        into[: len(self.entering[player])] = self.entering[player]
        return into

    def _per_lane(self, numbers: Floats) -> Any:
        """Each row of `numbers` as an array of one row, as the passes take their settings."""
        return numbers.astype(np.float32).reshape(-1, 1, *self.payoffs[0].shape[1:])


def best_values(side: Side, payoffs: Rows, their_reach: Rows, into: Rows | None = None) -> Rows:
    """What each slot is worth, to a player who goes on to play at best."""
    if into is None:
        into = lanes.zeros(side.decisions.slots, lanes.width_of(payoffs), payoffs.dtype)
    passes.collect(side.leaves, payoffs, their_reach, into)
    passes.respond(side.decisions, into)
    return into


def rarest_move(iterations: Floats) -> Floats:
    return _RAREST_MOVE * _fade(iterations)


def check_patience(iterations: float, gap: float) -> None:
    if iterations >= _MOST_ITERATIONS:
        raise PushluckError(f"The solver cannot reach a gap of {gap:g}. Allow more.")


def _fade(iterations: Floats) -> Floats:
    ratio = np.minimum(1, _FADE_FROM / iterations)
    fade: Floats = np.maximum(ratio * ratio * ratio, 1e-3)
    return fade
