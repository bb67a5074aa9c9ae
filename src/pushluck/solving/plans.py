"""Play well on every line, also after a mistake, by solving the subgame at hand again.

An equilibrium only has to deter mistakes, and is partly noise once one is made. So at each of a
player's turns, the moves that are clearly worse than the best are dropped. If that would let an
earlier move of the opponent's pay more than it did, the subgame is solved again with those values
held. This is known as safe subgame solving.

A subgame in one lane never depends on another subgame or lane. So a plan made for one line, in
play, is bit for bit the plan that a certificate makes for all lines at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pushluck.solving import cfr, lanes, passes
from pushluck.solving.equilibrium import Strategy
from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import LEAST_REGRET, PLAYERS, Ints
from pushluck.solving.subgames import Side, cut
from pushluck.solving.values_file import Floats

# No move that is this much worse than the best is played.
LARGEST_LOSS = 0.0048
# The chance that each of the opponent's hands is thought to have of making any one mistake.
THEIR_MISTAKE = 1e-4
# The same for the player's own hands, so that every line has a plan.
_OWN_MISTAKE = 1e-6
# What a changed plan may give away, on average over the opponent's hands.
_GIVE_AWAY = 5e-5
# The duality gap allowed in a subgame, which keeps the opponent in it a worthy one.
_GAP = 0.004
# Those two grow from this iteration on, so that every subgame settles.
_RELAX_FROM = 100
_MEMORY = 1.0


@dataclass(frozen=True, eq=False)
class Plan:
    """How `player` plays in some subgames, and expects the opponent to.

    In `policy` the entries hold reach, so the opponent's are the player's belief. Only the first
    `settled` of the player's decisions are final: `next` settles those of the following turn.
    """

    player: int
    sides: list[Side]
    payoffs: list[Rows]
    # What a difference of 1 in `payoffs` stands for, in each lane.
    span: Floats
    policy: list[Rows]
    # Which of the player's slots are sure of the game's highest payoff.
    sure: Rows
    # The most that the opponent's entries, and the moves straight after them, may be worth.
    allowed: Rows
    settled: int = 0

    @property
    def rival(self) -> int:
        return 1 - self.player

    def next(self, lines: Ints, is_idle: Any = False) -> "Plan":
        """The plan for the player's next turn on these lines, which are sorted.

        `is_idle` has a row for each line, which marks the lanes that will never use its plan.
        """
        plan = self.narrowed(lines)
        for player, mistake in ((self.player, _OWN_MISTAKE), (self.rival, THEIR_MISTAKE)):
            side = plan.sides[player]
            entries = side.source[: side.decisions.entries]
            plan.policy[player][: len(entries)] = self.reach(player, mistake)[entries]
        return _settle(plan, is_idle)

    def next_lines(self, met: Ints | None = None) -> tuple[Ints, Any]:
        """What `next` takes, after any move that is played. `met` may limit the lines."""
        side = self.sides[self.player]
        parents = side.decisions.parent[self.settled :]
        is_next = parents < side.decisions.first[self.settled]
        lines, line = np.unique(side.decision_line[self.settled :][is_next], return_inverse=True)
        is_idle = _sum_by(line, self.reach(self.player)[parents[is_next]]) == 0
        is_used = ~is_idle.all(axis=tuple(range(1, is_idle.ndim)))
        if met is not None:
            is_used &= np.isin(lines, met)
        return lines[is_used], is_idle[is_used]

    def reach(self, player: int, mistake: float | Rows = 0.0) -> Rows:
        """With each move given at least the chance `mistake`."""
        decisions, reach = self.sides[player].decisions, self.policy[player].copy()
        moves = reach[decisions.entries :]
        moves[:] = np.maximum(moves, mistake)
        passes.spread(decisions, reach, reach)
        return reach

    def values(self, player: int) -> Rows:
        """What each of a player's slots is worth against the other's policy."""
        reach = self.reach(1 - player, _OWN_MISTAKE * (player == self.rival))
        return cfr.best_values(self.sides[player], self.payoffs[player], reach)

    def narrowed(self, lines: Ints) -> "Plan":
        sides = cut(self.sides, self.player, lines)
        mine, theirs = sides[self.player], sides[self.rival]
        return replace(
            self,
            sides=sides,
            policy=[self.policy[player][sides[player].source] for player in PLAYERS],
            sure=self.sure[mine.source],
            allowed=self.allowed[theirs.source[: theirs.decisions.entries]],
            settled=mine.openings,
        )


def first_plan(strategies: Sequence[Strategy], player: int) -> Plan:
    """Equilibria of one tree as they were found, a lane each, before the player's first turn."""

    def stack(columns: list[Any]) -> Rows:
        return lanes.stack(columns, np.float32, lanes.WIDTH if len(strategies) > 1 else 1)

    solver = strategies[0].solver
    scaled = [solver.scaled(each.payoffs) for each in strategies]
    payoffs = [stack([both[each] for both in scaled]) for each in PLAYERS]
    policy = [stack([strategy.folded[each] for strategy in strategies]) for each in PLAYERS]
    span = stack([[np.ptp(each.payoffs)] for each in strategies])
    falls_short = stack([-1.0 * (both[player] < 2 - 1e-12) for both in scaled])
    any_move = np.ones_like(policy[1 - player])
    sure = cfr.best_values(solver.sides[player], falls_short, any_move) == 0
    plan = Plan(player, solver.sides, payoffs, span, policy, sure, allowed=np.zeros_like(span))
    return _with_next_allowed(plan, plan.values(plan.rival))


def played_reach(
    strategies: Sequence[Strategy], player: int, met: Ints | None = None
) -> list[Floats]:
    """For each equilibrium, the player's reach in the whole tree with every plan followed.

    If the opponent leads only to the lines in `met`, no plan is made for the others.
    """
    whole = plan = first_plan(strategies, player)
    while len((turn := plan.next_lines(met))[0]):
        plan = plan.next(*turn)
        side = plan.sides[player]
        moves = slice(side.decisions.entries, None)
        whole.policy[player][side.in_tree[moves]] = plan.policy[player][moves]
    reach = whole.reach(player)
    return [
        each.solver.folding.unfold(player, lanes.column(reach, lane), each.payoffs)
        for lane, each in enumerate(strategies)
    ]


def _settle(plan: Plan, is_idle: Any) -> Plan:
    """Make the opening moves final, solving again the subgames that need it."""
    theirs, ones = plan.sides[plan.rival], np.ones_like(plan.payoffs[0])
    entries = theirs.decisions.entries
    # How often the deal and the player lead to each of the opponent's entries.
    mass = cfr.best_values(theirs, ones, plan.reach(plan.player))[:entries]
    belief = plan.policy[plan.rival][:entries]
    belief *= (_sums(theirs, mass) / _sums(theirs, mass * belief))[theirs.subgame[:entries]]

    values, done = _tidy(plan, mass, 0)
    done |= is_idle
    lines = np.unique(plan.sides[plan.player].decision_line[: plan.settled])
    part, places, run = plan, [np.arange(len(each)) for each in plan.policy], None
    while not done.all():
        unsettled = ~done.reshape(len(done), -1).all(axis=1)
        if run is None or not unsettled.all():
            lines, done = lines[unsettled], done[unsettled]
            part = part.narrowed(lines)
            places = [places[player][part.sides[player].source] for player in PLAYERS]
            run = _SafeRun(part, run)
        run.iterate(max(20, int(run.iterations[0]) // 30 * 10))
        for player in PLAYERS:
            run.policy(player, part.policy[player])
        their_entries = places[plan.rival][: len(part.allowed)]
        found, settles = _tidy(part, mass[their_entries], run.iterations[0])
        settles &= ~done
        done |= settles
        for player in PLAYERS:
            at, is_new = places[player], settles[part.sides[player].subgame]
            plan.policy[player][at] = np.where(is_new, part.policy[player], plan.policy[player][at])
            if player == plan.rival:
                values[at] = np.where(is_new, found, values[at])
    return _with_next_allowed(plan, values)


def _drop_poor_moves(plan: Plan, values: Rows) -> None:
    """Give the share of each poor opening move to the best one. A sure win leaves no other."""
    mine = plan.sides[plan.player]
    moves = mine.opening_moves
    best, can_be_sure = mine.best_opening(values), mine.best_opening(plan.sure)
    # A value is at most twice its decision's reach.
    is_close = (best - values[moves]) * plan.span <= best * (LARGEST_LOSS / 2)
    is_best = np.where(can_be_sure, plan.sure[moves], values[moves] == best)
    shares = plan.policy[plan.player][moves]
    dropped = shares * ~np.where(can_be_sure, is_best, is_close)
    decision = mine.decision_of[: len(shares)]
    shares += _sum_by(decision, dropped)[decision] * is_best - dropped


def _tidy(plan: Plan, mass: Rows, iterations: float) -> tuple[Rows, Any]:
    """Drop the poor moves. Returns the opponent's values then, and which subgames will do."""
    mine, theirs = plan.sides[plan.player], plan.sides[plan.rival]
    my_values = plan.values(plan.player)
    _drop_poor_moves(plan, my_values)
    values = plan.values(plan.rival)
    hands = plan.policy[plan.player][: mine.decisions.entries]
    belief, worth = plan.policy[plan.rival][: len(mass)], values[: len(mass)]
    given_away = _sums(theirs, np.maximum(worth - plan.allowed, 0)) / _sums(theirs, mass)
    both = _sums(mine, my_values[: len(hands)] * hands) + _sums(theirs, worth * belief)
    # The two players' payoffs add up to 3.
    gap = both / _sums(theirs, mass * belief) - 3
    scale = plan.span / max(1, iterations / _RELAX_FROM) ** 2
    return values, (given_away * scale <= _GIVE_AWAY) & (gap * scale <= _GAP)


def _with_next_allowed(plan: Plan, their_values: Rows) -> Plan:
    """A move may be worth as much as the best in its place, and share what its entry has spare."""
    theirs = plan.sides[plan.rival]
    worth = their_values[: len(plan.allowed)]
    allowed = np.maximum(plan.allowed, worth)
    spare = allowed / np.where(worth > 0, worth, 1)
    entry = theirs.decisions.parent[theirs.decision_of[: theirs.opening_moves.stop - len(worth)]]
    moves = theirs.best_opening(their_values) * spare[entry]
    return replace(plan, allowed=np.concatenate([allowed, moves]))


def _sums(side: Side, entries: Rows) -> Floats:
    """For each subgame."""
    return _sum_by(side.subgame[: len(entries)], entries)


def _sum_by(group: Ints, rows: Rows) -> Floats:
    """Adds in a fixed order, which NumPy's other ways do not keep between one lane and many."""
    width = lanes.width_of(rows)
    cells = (group[:, None] * width + np.arange(width)).ravel()
    return np.bincount(cells, rows.ravel()).reshape(-1, *rows.shape[1:]).astype(np.float64)


class _SafeRun(cfr.Run):
    """A run in which each of the opponent's hands comes more often while it gains too much."""

    def __init__(self, plan: Plan, wider: "_SafeRun | None") -> None:
        """It carries on from the `wider` run, whose subgames these were cut from."""
        sides = plan.sides
        entering = [plan.policy[p][: sides[p].decisions.entries].copy() for p in PLAYERS]
        super().__init__(sides, plan.payoffs, entering, _MEMORY)
        self._rival = rival = plan.rival
        if wider:
            self.carry_on_from(wider)
            hands = sides[rival].source[: len(plan.allowed)]
            self.entering[rival] = wider.entering[rival][hands]
            self.suspects[rival] = wider.suspects[rival].take(hands, axis=1)
        else:
            zeros = np.zeros_like(plan.allowed)
            self.suspects[rival] = np.array(
                [plan.allowed, zeros, zeros + LEAST_REGRET, zeros, zeros], np.float32
            )

    def policy(self, player: int, into: Rows) -> Rows:
        super().policy(player, into)
        if player == self._rival:
            total, weights = self.suspects[player][-2:]
            into[: len(total)] = total / weights
        return into
