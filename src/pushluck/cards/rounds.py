"""A round with a given up-card, ready to be solved from any scores."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from threading import Event

import numpy as np

from pushluck.cards.dealing import every_card
from pushluck.cards.results import finishes_of
from pushluck.cards.rules import CardRules
from pushluck.cards.tree import round_tree
from pushluck.solving import lanes, passes
from pushluck.solving.equilibrium import Equilibrium, Solver
from pushluck.solving.lanes import ONE, Rows
from pushluck.solving.sequence_form import PLAYERS, Ints, Leaves, sums_by
from pushluck.solving.values_file import Floats


class Round:
    def __init__(self, rules: CardRules, up: int) -> None:
        self.rules, self.up = rules, up
        self.chance = dict(every_card(rules.deck()))[up]
        self.layout = round_tree(rules, up)
        self.tree = self.layout.tree
        self.solver = Solver(self.tree, self.layout.payoffs)

    @cached_property
    def leaves(self) -> list[Leaves]:
        """The whole tree's, in double precision, for judging a strategy."""
        return [self.tree.leaves(player, np.float64) for player in PLAYERS]

    @cached_property
    def folded_lines(self) -> set[int]:
        """Where the moves lead that the solver's tree has folded away."""
        return set(np.delete(self.tree.slot_line[1], self.solver.folding.kept).tolist())

    @cached_property
    def mixes(self) -> Leaves:
        """`payoffs` in the form in which `passes.collect` works it out for many lanes."""
        payoff, finish, share = self.layout.mixes
        return sums_by(payoff, self.layout.payoffs, finish, share)

    def payoff_rows(self, at_stake: Floats) -> Rows:
        """`payoffs` with a lane for each row of `at_stake`."""
        rows = lanes.zeros(self.layout.payoffs, lanes.WIDTH, np.float64)
        passes.collect(self.mixes, lanes.stack(list(at_stake), np.float64), ONE, rows)
        return rows

    def payoffs(self, at_stake: Floats) -> Floats:
        """The starter's chance at each payoff. No BLAS here: its order of adding can vary."""
        payoff, finish, share = self.layout.mixes
        return np.bincount(payoff, share * at_stake[finish]).astype(np.float64, copy=False)

    def finish_chances(self, leaves: Ints | slice, likely: Floats) -> Floats:
        """How likely each finish is, if these leaves are that likely."""
        payoff, finish, share = self.layout.mixes
        by_payoff = np.bincount(self.tree.payoff[leaves], likely, self.layout.payoffs)
        chances = np.bincount(finish, share * by_payoff[payoff], len(finishes_of(self.rules)))
        return chances.astype(np.float64, copy=False)

    def solve_many(self, at_stake: Floats, gap: float, stop: Event) -> Iterator[Equilibrium]:
        starts = range(0, len(at_stake), lanes.WIDTH)
        rows = (self.payoff_rows(at_stake[first : first + lanes.WIDTH]) for first in starts)
        games = [game for each in rows for game in each.T.copy()]
        return self.solver.solve(games[: len(at_stake)], gap, stopped=stop.is_set)

    def solve_one(self, at_stake: Floats, gap: float) -> Equilibrium:
        return next(self.solver.solve([self.payoffs(at_stake)], gap, width=1))


# A round takes about 10 MB, so only two sets of rules stay built.
@lru_cache(maxsize=14)
def round_with(rules: CardRules, up: int) -> Round:
    return Round(rules, up)


def every_round(rules: CardRules) -> list[Round]:
    return [round_with(rules, up) for up, _ in every_card(rules.deck())]
