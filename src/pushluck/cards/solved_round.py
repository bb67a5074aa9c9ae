"""One round in equilibrium, asked about positions in it: what to play, and what a move is worth.

What a player has done so far is read as the strategy's `beliefs` say, which makes sense of
mistakes too. From the position on, an opponent plays the strategy's `policy`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from pushluck.cards import codes
from pushluck.cards.results import Result, every_result
from pushluck.cards.rounds import Round
from pushluck.cards.view import CardView
from pushluck.solving import passes
from pushluck.solving.equilibrium import Equilibrium
from pushluck.solving.sequence_form import PLAYERS, Ints
from pushluck.solving.values_file import Floats


@dataclass(frozen=True, slots=True)
class GoOdds:
    """What going for it now is likely to bring: `pays` is the mean hit, `riders` the replies."""

    hit: float
    pays: float
    riders: dict[str, float]


def moves_so_far(view: CardView) -> list[str]:
    return [f"play {card}" for card in view.table[1:]] + ["go"] * (view.phase == "rider")


def player_of(view: CardView) -> int:
    """The viewer's number in the tree, where the round's starter is 0."""
    return int(view.seat != view.starter)


def dealt_hand(view: CardView) -> int:
    return codes.cards_code([*view.hand, *view.table[1 + player_of(view) :: 2]])


class SolvedRound:
    def __init__(self, round_: Round, result_values: Floats, equilibrium: Equilibrium) -> None:
        assert equilibrium.strategy is not None
        self.round, self.layout, self.tree = round_, round_.layout, round_.tree
        self.payoffs = round_.payoffs(result_values)
        self.strategy = equilibrium.strategy
        self.reach = [self._reach(player, self.strategy.policy[player]) for player in PLAYERS]

    def mix(self, view: CardView) -> dict[str, float] | None:
        """How often each move is played, or None where the player's own earlier move never is."""
        if len(view.legal) == 1:
            return {view.legal[0]: 1.0}
        player = player_of(view)
        on_line = self.layout.decision_line[player] == codes.line_code(moves_so_far(view))
        with_hand = self.layout.decision_hand[player] == codes.cards_code(view.hand)
        [decision] = np.flatnonzero(on_line & with_hand)
        first, parent = self.tree.decisions[player]
        if not self.reach[player][parent[decision]]:
            return None
        weights = self.strategy.policy[player][first[decision] : first[decision + 1]]
        return dict(zip(view.legal, (weights / weights.sum()).tolist(), strict=True))

    def chances(self, view: CardView, futures: Sequence[Sequence[str]]) -> list[float]:
        """The viewer's chance after each run of further moves, playing at best from then on."""
        player, past = player_of(view), moves_so_far(view)
        their_reach = self._reach_after(1 - player, past)
        found = []
        for future in futures:
            leaves = self._leaves([*past, *future], {player: dealt_hand(view)})
            likely = self.tree.chance[leaves] * their_reach[self.tree.slots[1 - player][leaves]]
            wins = self.payoffs[self.tree.payoff[leaves]]
            winning = self._best_total(player, leaves, likely * (1 - wins if player else wins))
            found.append(min(1.0, winning / self._best_total(player, leaves, likely)))
        return found

    def starters_chance(self, views: Sequence[CardView]) -> float:
        """As an onlooker sees it, who knows each hand that these views show in full."""
        past = moves_so_far(views[0])
        known = {player_of(view): dealt_hand(view) for view in views if not view.unseen}
        leaves = self._leaves(past, known)
        likely = self.tree.chance[leaves]
        for player in PLAYERS:
            likely = likely * self._reach_after(player, past)[self.tree.slots[player][leaves]]
        return float(np.average(self.payoffs[self.tree.payoff[leaves]], weights=likely))

    def go_odds(self, view: CardView) -> GoOdds:
        player, past = player_of(view), moves_so_far(view)
        leaves = self._leaves([*past, "go"], {player: dealt_hand(view)})
        their_reach = self._reach_after(1 - player, past)
        likely = self.tree.chance[leaves] * their_reach[self.tree.slots[1 - player][leaves]]
        likely /= likely.sum()
        odds = likely @ self.layout.odds[self.tree.payoff[leaves]]
        endings = [result.ending for result in every_result(view.rules)]
        hits = [(p, end.points) for p, end in zip(odds, endings, strict=True) if end.kind == "hit"]
        hit = float(sum(p for p, _ in hits))
        lines = self.layout.line[leaves]
        riders = {
            codes.moves_of(line)[-1]: float(likely[lines == line].sum())
            for line in np.unique(lines).tolist()
        }
        return GoOdds(hit, float(sum(p * pays for p, pays in hits)) / (hit or 1), riders)

    def endings(self, view: CardView, move: str) -> dict[Result, float]:
        """How the round ends after a move, playing at best from then on. Seat 0 is the starter."""
        player, past = player_of(view), moves_so_far(view)
        leaves = self._leaves([*past, move], {player: dealt_hand(view)})
        slots, decisions = self.tree.slots[player][leaves], self.tree.decisions[player]
        their_reach = self._reach_after(1 - player, past)
        likely = self.tree.chance[leaves] * their_reach[self.tree.slots[1 - player][leaves]]
        wins = self.payoffs[self.tree.payoff[leaves]]
        # The added 1 keeps even a hopeless line above the moves that lead elsewhere.
        values = np.bincount(slots, likely * (2 - wins if player else 1 + wins), decisions.slots)
        passes.respond(decisions, values)
        best = np.repeat(np.maximum.reduceat(values, decisions.first[:-1]), decisions.sizes)
        likely = likely * self._reach(player, np.append(1.0, values[1:] == best))[slots]
        odds = likely @ self.layout.odds[self.tree.payoff[leaves]] / likely.sum()
        return {each: float(p) for each, p in zip(every_result(view.rules), odds, strict=True) if p}

    def _leaves(self, moves: list[str], dealt: Mapping[int, int]) -> Ints:
        """The leaves that follow these moves, in deals that gave these players these hands."""
        leaves = np.arange(*np.searchsorted(self.layout.line, codes.lines_from(moves)))
        for player, hand in dealt.items():
            leaves = leaves[self.layout.dealt[player][leaves] == hand]
        return leaves

    def _reach_after(self, player: int, past: list[str]) -> Floats:
        # Of the decisions that bear on a position, those already made have the smaller lines.
        made = self.layout.decision_line[player] < codes.line_code(past)
        made = np.append(False, np.repeat(made, self.tree.decisions[player].sizes))
        beliefs, policy = self.strategy.beliefs[player], self.strategy.policy[player]
        return self._reach(player, np.where(made, beliefs, policy))

    def _best_total(self, player: int, leaves: Ints, leaf_values: Floats) -> float:
        decisions = self.tree.decisions[player]
        values = np.bincount(self.tree.slots[player][leaves], leaf_values, decisions.slots)
        passes.respond(decisions, values)
        return float(values[0])

    def _reach(self, player: int, weights: Floats) -> Floats:
        reach = np.empty_like(weights)
        passes.spread(self.tree.decisions[player], weights, reach)
        return reach
