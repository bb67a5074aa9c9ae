"""A round with a given up-card, ready to be solved from any scores."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from threading import Event

import numpy as np

from pushluck.cards.dealing import every_card
from pushluck.cards.rules import CardRules
from pushluck.cards.tree import round_tree
from pushluck.solving import lanes
from pushluck.solving.equilibrium import Equilibrium, Solver
from pushluck.solving.sequence_form import PLAYERS, Leaves
from pushluck.solving.values_file import Floats


class Round:
    def __init__(self, rules: CardRules, up: int) -> None:
        self.rules, self.up = rules, up
        self.chance = dict(every_card(rules.deck()))[up]
        self.layout = round_tree(rules, up)
        self.tree = self.layout.tree
        self.solver = Solver(self.tree, len(self.layout.odds))
        self._payoff, self._result = np.nonzero(self.layout.odds)
        self._odds = self.layout.odds[self._payoff, self._result]

    @cached_property
    def leaves(self) -> list[Leaves]:
        """The whole tree's, in double precision, for judging a strategy."""
        return [self.tree.leaves(player, np.float64) for player in PLAYERS]

    def payoffs(self, result_values: Floats) -> Floats:
        """The starter's chance at each payoff. No BLAS here: its order of adding can vary."""
        weights = self._odds * result_values[self._result]
        return np.bincount(self._payoff, weights).astype(np.float64, copy=False)

    def solve_many(
        self, result_values: Iterable[Floats], gap: float, stop: Event, *, strategies: bool = False
    ) -> Iterator[Equilibrium]:
        games = [self.payoffs(each) for each in result_values]
        return self.solver.solve(
            games, gap, width=lanes.WIDTH, strategies=strategies, stopped=stop.is_set
        )

    def solve_one(self, result_values: Floats, gap: float) -> Equilibrium:
        return next(self.solver.solve([self.payoffs(result_values)], gap, width=1, strategies=True))


# A round takes about 15 MB, so only two sets of rules stay built.
@lru_cache(maxsize=12)
def round_with(rules: CardRules, up: int) -> Round:
    return Round(rules, up)


def every_round(rules: CardRules) -> list[Round]:
    return [round_with(rules, up) for up, _ in every_card(rules.deck())]
