"""Measure how a card round is played, from sixteen pairs of scores at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pushluck.cards import codes
from pushluck.cards.duel import blind_reach
from pushluck.cards.results import every_result
from pushluck.cards.rounds import Round
from pushluck.cards.rules import DIE_SIDES, HAND_SIZE, RANKS
from pushluck.game.balance import REAL_CHOICE
from pushluck.solving import lanes, passes
from pushluck.solving.equilibrium import Equilibrium
from pushluck.solving.lanes import Rows
from pushluck.solving.sequence_form import PLAYERS, Decisions, Ints, Leaves
from pushluck.solving.values_file import Floats

# Six cards, a go and a rider.
MOST_DECISIONS = 2 * HAND_SIZE + 2
RIDERS = ("hand", "blind by choice", "blind with no cards", "none")


def _rows(count: int, value: float = 0.0) -> Rows:
    rows = lanes.zeros(count, lanes.WIDTH, np.float32)
    if value:
        rows.fill(value)
    return rows


class _Sums:
    """For each label, the sum of weight * left[i] * right[j] over its terms, lane by lane."""

    def __init__(self, size: int, label: Ints, weight: Floats, i: Ints, j: Ints | None = None):
        terms = np.flatnonzero(weight)
        terms = terms[np.argsort(label[terms], kind="stable")]
        start = np.searchsorted(label[terms], np.arange(size + 1))
        right = np.zeros_like(terms) if j is None else j[terms]
        self._size, self._one = size, _rows(1, 1.0)
        self._terms = Leaves(
            start.astype(np.uint32),
            right.astype(np.uint32),
            i[terms].astype(np.uint32),
            weight[terms].astype(np.float32),
        )

    @classmethod
    def of_matrix(cls, matrix: NDArray[Any]) -> "_Sums":
        """Adds up the rows of `left`, once for each column of weights."""
        i, label = np.nonzero(matrix)
        return cls(matrix.shape[1], label, matrix[i, label], i)

    def __call__(self, left: Rows, right: Rows | None = None) -> Rows:
        sums = _rows(self._size)
        passes.collect(self._terms, left, self._one if right is None else right, sums)
        return sums


class _Side:
    """One player's part: its decisions, its cards, and its play against each bot."""

    def __init__(self, round_: Round, player: int, bots: Sequence[str]) -> None:
        tree, rival = round_.tree, 1 - player
        mine, theirs = tree.slots[player], tree.slots[rival]
        self.decisions = tree.decisions[player]
        slots, payoffs = self.decisions.slots, len(round_.layout.odds)

        # A slot tells the hand, except slot 0, so that one is split into a row for each hand.
        hands, hand = np.unique(round_.layout.dealt[player], return_inverse=True)
        rows, leaf_row = slots + len(hands), np.where(mine, mine, slots + hand)
        self.wins = _Sums(rows, leaf_row, tree.chance, tree.payoff, theirs)
        self.weight = _Sums(rows, leaf_row, tree.chance, theirs)
        used, leaf = np.unique(leaf_row, return_index=True)
        self.by_hand = _Sums(len(hands), hand[leaf], np.ones(len(used)), used, mine[leaf])
        self.by_card = _Sums.of_matrix(np.stack([codes.count(hands, r) > 0 for r in RANKS], axis=1))

        self.against = {}
        for bot in bots:
            likely = tree.chance * blind_reach(round_.rules, round_.up, bot)[rival][theirs]
            self.against[bot] = _Sums(payoffs, tree.payoff, likely, mine)

    def reach(self, policies: Sequence[Floats]) -> Rows:
        by_lane = np.ones((lanes.WIDTH, self.decisions.slots), np.float32)
        for lane, policy in enumerate(policies):
            by_lane[lane] = policy
        reach = _rows(self.decisions.slots)
        reach[:] = by_lane.T
        passes.spread(self.decisions, reach, reach)
        return reach


class RoundMeasures:
    """Every reading is a chance, or a count over MOST_DECISIONS, and so lies between 0 and 1."""

    def __init__(self, round_: Round, bots: Sequence[str]) -> None:
        self._round = round_
        tree, odds = round_.tree, round_.layout.odds
        kind, payoff, events = describe_leaves(round_)
        self._kinds = _Sums(len(payoff), kind, tree.chance, *tree.slots)
        self._events = _Sums.of_matrix(np.column_stack(list(events.values())))
        self._kind_results = _Sums.of_matrix(odds[payoff])
        self._payoff_results = _Sums.of_matrix(odds)
        self._sides = [_Side(round_, player, bots) for player in PLAYERS]

        self.event_names = list(events)
        results = (len(every_result(round_.rules)),)
        self.dtype = np.dtype(
            [
                ("value", float),
                ("value_by_up", float, (len(RANKS),)),
                ("results", float, results),
                ("events", float, (len(events),)),
                ("choices", float, (2,)),
                ("wins_holding", float, (len(RANKS),)),
                # The players' bot as the starter, then as the starter's rival.
                *((bot, float, (2, *results)) for bot in bots),
            ]
        )

    def read_equilibria(self, equilibria: Sequence[Equilibrium], at_stake: Floats) -> NDArray[Any]:
        """A record of `dtype` for each. `at_stake` has a row of result values for each."""
        policies = [each.strategy.policy for each in equilibria if each.strategy]
        reach = [self._sides[p].reach([both[p] for both in policies]) for p in PLAYERS]
        found = self._read(reach, at_stake)
        return self._valued(found, np.array([each.value for each in equilibria]))

    def read_bot(self, bot: str, at_stake: Floats) -> NDArray[Any]:
        """The same for two of a built-in bot other than `perfect`."""
        reach = [_rows(side.decisions.slots) for side in self._sides]
        for rows, each in zip(
            reach, blind_reach(self._round.rules, self._round.up, bot), strict=True
        ):
            rows[:] = each[:, None]
        found = self._read(reach, at_stake)
        return self._valued(found, np.average(at_stake, axis=1, weights=found["results"]))

    def _valued(self, found: NDArray[Any], values: Floats) -> NDArray[Any]:
        found["value"] = found["value_by_up"][:, RANKS.index(self._round.up)] = values
        return found

    def _read(self, reach: list[Rows], at_stake: Floats) -> NDArray[Any]:
        found = np.zeros(lanes.WIDTH, self.dtype)
        payoffs = _rows(len(self._round.layout.odds))
        for lane, result_values in enumerate(at_stake):
            payoffs[:, lane] = self._round.payoffs(result_values)
        kinds = self._kinds(*reach)
        found["results"], found["events"] = self._kind_results(kinds).T, self._events(kinds).T

        counts = _rows(2)
        for player, side in enumerate(self._sides):
            mine, theirs = reach[player], reach[1 - player]
            wins, weight = (
                side.wins(1 - payoffs if player else payoffs, theirs),
                side.weight(theirs),
            )
            found["wins_holding"] += side.by_card(side.by_hand(wins, mine)).T / 2
            passes.respond(side.decisions, wins)
            passes.respond(side.decisions, weight)
            counts += _count_choices(side.decisions, mine, wins, weight)
            for bot, against in side.against.items():
                found[bot][:, player] = self._payoff_results(against(mine)).T
        found["choices"] = counts.T / MOST_DECISIONS
        return found[: len(at_stake)]


def _count_choices(decisions: Decisions, reach: Rows, wins: Rows, weight: Rows) -> Rows:
    """A player's decisions in a card round, and the real choices among them.

    A slot's `weight` is how often the deal and the rival lead to it, and `wins` how much of that
    the player wins by playing on at best.
    """
    counts = np.zeros((2, lanes.WIDTH))
    for size in range(2, decisions.sizes.max() + 1):
        first, parent = (each[np.flatnonzero(decisions.sizes == size)] for each in decisions)
        moves, led_here = wins[first + np.arange(size)[:, None]], weight[first]
        met = led_here * reach[parent]
        counts += (
            met.sum(axis=0),
            (met * (np.ptp(moves, axis=0) >= led_here * REAL_CHOICE)).sum(axis=0),
        )
    return counts


def describe_leaves(round_: Round) -> tuple[Ints, Ints, dict[str, Floats]]:
    """Sort the leaves into kinds. Returns each leaf's kind, each kind's payoff, and its events.

    An event, such as "go at 9", has a chance for each kind.
    """
    lines, which_line = np.unique(round_.layout.line, return_inverse=True)
    stories = np.array([_story(round_.up, line) for line in lines.tolist()])[which_line]
    total, played, rider, card = stories.T
    facts = np.stack([round_.tree.payoff, total, played, rider, _too_high(round_, total, card)])
    packed = np.ravel_multi_index(tuple(facts), facts.max(axis=1) + 1)
    _, example, kind = np.unique(packed, return_index=True, return_inverse=True)
    return kind, facts[0, example], dict(_events(round_, *facts[:, example]))


def _story(up: int, line: int) -> tuple[int, int, int, int]:
    """The total, the number of cards played, the place in RIDERS and the rider (-1 if blind).

    A bust has the place after the last.
    """
    moves = codes.moves_of(line)
    cards = [int(move[5:]) for move in moves if move.startswith("play")]
    rider = moves[-1].removeprefix("rider ")
    if "go" not in moves:
        how, card = len(RIDERS), 0
    elif rider == "blind":
        has_cards = (len(cards) + 1) // 2 < HAND_SIZE
        how, card = RIDERS.index("blind by choice" if has_cards else "blind with no cards"), -1
    else:
        how, card = (RIDERS.index("none"), 0) if rider == "none" else (0, int(rider))
    return up + sum(cards), len(cards), how, card


def _undealt(round_: Round) -> int:
    return round_.rules.deck([round_.up]).total() - 2 * HAND_SIZE


def _too_high(round_: Round, total: Ints, card: Ints) -> Ints:
    """The chance that the rider takes the number above the die, in undealt cards."""
    deck, dealt = round_.rules.deck([round_.up]), round_.layout.dealt[0] + round_.layout.dealt[1]
    blind = sum((deck[r] - codes.count(dealt, r)) * (total + r > DIE_SIDES) for r in RANKS)
    return np.where(card < 0, blind, (total + card > DIE_SIDES) * _undealt(round_))


def _events(
    round_: Round, payoff: Ints, total: Ints, played: Ints, rider: Ints, too_high: Ints
) -> Iterator[tuple[str, Floats]]:
    rules, odds = round_.rules, round_.layout.odds[payoff]
    names = np.array(["steal" if each.stolen else each.ending.kind for each in every_result(rules)])
    hit, went = odds[:, names == "hit"].sum(axis=1), (rider < len(RIDERS)).astype(float)
    yield "hit", hit * (total < rules.double_at)
    yield "doubled hit", hit * (total >= rules.double_at)
    for name in ("miss", "bust", "exact", "steal"):
        yield name, odds[:, names == name].sum(axis=1)
    for each in range(2, rules.bust_at):
        yield f"go at {each}", went * (total == each)
    for place, name in enumerate(RIDERS):
        yield f"rider {name}", went * (rider == place)
    yield "forced go", went * (played == 2 * HAND_SIZE)
    yield "too high", went * too_high / _undealt(round_)
