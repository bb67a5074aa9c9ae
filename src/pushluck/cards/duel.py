"""Exact duels over the whole card game: a built-in bot against another, or against its best foe."""

from functools import lru_cache
from itertools import islice
from threading import Event

import numpy as np

from pushluck.cards.bot_reach import Heeded, bot_reach, bot_rows, heeded_scores
from pushluck.cards.results import finish_values
from pushluck.cards.rounds import Round, round_with
from pushluck.cards.rules import CardRules
from pushluck.cards.solver import sweep
from pushluck.game.analysis import Progress
from pushluck.game.coaching import PERFECT
from pushluck.game.seats import Scores
from pushluck.solving import lanes, passes
from pushluck.solving.equilibrium import Equilibrium
from pushluck.solving.lanes import Rows
from pushluck.solving.plans import played_reach
from pushluck.solving.sequence_form import INDEX, Decisions, Ints, Leaves, sums_by
from pushluck.solving.values_file import Floats

# Stands in for a bot's name: the best possible counter-strategy.
BEST_FOE = None


class Duel:
    """`values` and `gap` are the solution that `perfect` plays by, if it takes part."""

    def __init__(
        self, rules: CardRules, bot: str, rival: str | None, values: Floats | None, gap: float
    ) -> None:
        self.rules, self.names, self.values, self.gap = rules, (bot, rival), values, gap
        # starting[side][mine, theirs]: the chance of the bot (0) or its rival (1), as the starter.
        self.starting = np.zeros((2, rules.target, rules.target))

    def run(self, threads: int, progress: Progress) -> Floats:
        """Fill `starting`, and give it."""
        for starter, rival, found in sweep(self.rules, self.play_round, threads, progress):
            self.starting[:, starter, rival] = found.T
        return self.starting

    def play_round(self, round_: Round, starter: Ints, rival: Ints, stop: Event) -> Floats:
        """A column for each side: its chance when it starts this round from each pair of scores."""
        at_stake = [
            finish_values(self.rules, starter, rival, self.starting[side], self.starting[1 - side])
            for side in (0, 1)
        ]
        bot, foe = self.names
        if self.values is not None:
            return self._with_perfect(round_, starter, rival, at_stake, stop)
        scores = heeded_scores(self.rules, starter, rival)
        if foe is BEST_FOE:
            bots = 1 - _best_against(round_, bot, 1, 1 - at_stake[0], scores[0])
            return np.column_stack([bots, _best_against(round_, bot, 0, at_stake[1], scores[1])])
        cases = list(zip(*scores, strict=True))
        odds = [
            np.array([_finish_chances(self.rules, round_.up, order, case) for case in cases])
            for order in ((bot, foe), (foe, bot))
        ]
        return np.column_stack([(at_stake[side] * odds[side]).sum(axis=1) for side in (0, 1)])

    def _with_perfect(
        self, round_: Round, starter: Ints, rival: Ints, at_stake: list[Floats], stop: Event
    ) -> Floats:
        assert self.values is not None
        found = np.zeros((len(starter), 2))
        perfects = finish_values(self.rules, starter, rival, self.values, self.values)
        solved = round_.solve_many(perfects, self.gap, stop)
        while group := list(islice(solved, lanes.WIDTH)):
            numbers = [equilibrium.number for equilibrium in group]
            scores = heeded_scores(self.rules, starter[numbers], rival[numbers])
            for side in (0, 1):
                payoffs = round_.payoff_rows(at_stake[side][numbers])
                foes_chance = self._foes_chance(round_, 1 - side, payoffs, group, scores)
                found[numbers, side] = (foes_chance if side else 1 - foes_chance)[: len(numbers)]
        return found

    def _foes_chance(
        self,
        round_: Round,
        player: int,
        payoffs: Rows,
        equilibria: list[Equilibrium],
        scores: Heeded,
    ) -> Floats:
        """The rival's chance in each lane, when it is this player of the tree."""
        names = dict(zip((1 - player, player), self.names, strict=True))
        reach, met = {}, None
        for each, name in names.items():
            if name and name != PERFECT:
                reach[each] = bot_rows(round_, name, each, scores, np.float64)
                met = round_.tree.slot_line[each][reach[each].any(axis=1)]
        strategies = [each.strategy for each in equilibria]
        for each, name in names.items():
            if name == PERFECT:
                reach[each] = lanes.stack(played_reach(strategies, each, met), np.float64)
        decisions = round_.tree.decisions[player]
        values = lanes.zeros(decisions.slots, lanes.WIDTH, np.float64)
        passes.collect(
            round_.leaves[player], 1 - payoffs if player else payoffs, reach[1 - player], values
        )
        if names[player] is BEST_FOE:
            passes.respond(decisions, values)
            return np.array(values[0])
        return np.array(np.einsum("ij,ij->j", values, reach[player]))


def _best_against(
    round_: Round, bot: str, player: int, at_stake: Floats, bots_scores: list[Scores]
) -> Floats:
    """This player's best chance, for each row of its chances after the finishes."""
    found = np.zeros(len(at_stake))
    for scores in set(bots_scores):
        decisions, leaves = _facing(round_.rules, round_.up, bot, player, scores)
        values = lanes.zeros(decisions.slots, lanes.WIDTH, np.float64)
        alike = [row for row, each in enumerate(bots_scores) if each == scores]
        for first in range(0, len(alike), lanes.WIDTH):
            rows = alike[first : first + lanes.WIDTH]
            passes.collect(leaves, round_.payoff_rows(at_stake[rows]), lanes.ONE, values)
            passes.respond(decisions, values)
            found[rows] = values[0, : len(rows)]
    return found


@lru_cache(maxsize=96)
def _facing(
    rules: CardRules, up: int, bot: str, player: int, scores: Scores
) -> tuple[Decisions, Leaves]:
    """The part of a player's tree that the bot leads to, which for most bots is a tenth of it."""
    tree = round_with(rules, up).tree
    decisions, mine = tree.decisions[player], tree.slots[player]
    likely = tree.chance * bot_reach(rules, up, bot, 1 - player, scores)[tree.slots[1 - player]]
    is_met = np.bincount(mine, likely, decisions.slots)
    passes.respond(decisions, is_met)
    slots, leaves = np.flatnonzero(is_met), np.flatnonzero(likely)
    leaves = leaves[np.argsort(mine[leaves], kind="stable")]
    kept = is_met[decisions.first[:-1]] > 0
    first = np.append(decisions.first[:-1][kept], decisions.slots)
    first, parent, slot = (
        np.searchsorted(slots, each) for each in (first, decisions.parent[kept], mine[leaves])
    )
    sums = sums_by(slot, len(slots), tree.payoff[leaves], likely[leaves])
    return Decisions(first.astype(INDEX), parent.astype(INDEX)), sums


@lru_cache(maxsize=1024)
def _finish_chances(
    rules: CardRules, up: int, bots: tuple[str, str], scores: tuple[Scores, Scores]
) -> Floats:
    """Between two bots other than `perfect`. The starter comes first in each pair."""
    round_ = round_with(rules, up)
    likely = round_.tree.chance
    for player, slots in enumerate(round_.tree.slots):
        likely = likely * bot_reach(rules, up, bots[player], player, scores[player])[slots]
    return round_.finish_chances(slice(None), likely)
