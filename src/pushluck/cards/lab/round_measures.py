"""Measure how a card round is played, from sixteen pairs of scores at a time."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pushluck.cards.bot_reach import Heeded, bot_reach, bot_rows
from pushluck.cards.cases import every_case
from pushluck.cards.results import finishes_of
from pushluck.cards.rounds import Round
from pushluck.cards.rules import HAND_SIZE, CardRules
from pushluck.game.balance import REAL_CHOICE
from pushluck.game.seats import Scores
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

    def __init__(self, round_: Round, player: int) -> None:
        self._round, self._player = round_, player
        tree, rival = round_.tree, 1 - player
        mine, theirs = tree.slots[player], tree.slots[rival]
        self.decisions = tree.decisions[player]
        slots = self.decisions.slots

        # A slot tells the hand, except slot 0, so that one is split into a row for each hand.
        hands, hand = np.unique(round_.layout.dealt[player], return_inverse=True)
        rows, leaf_row = slots + len(hands), np.where(mine, mine, slots + hand)
        self.wins = _Sums(rows, leaf_row, tree.chance, tree.payoff, theirs)
        self.weight = _Sums(rows, leaf_row, tree.chance, theirs)
        used, leaf = np.unique(leaf_row, return_index=True)
        self.by_hand = _Sums(len(hands), hand[leaf], np.ones(len(used)), used, mine[leaf])
        held = [round_.layout.codes.count(hands, rank) > 0 for rank in round_.rules.ranks]
        self.by_card = _Sums.of_matrix(np.stack(held, axis=1))
        self._against: dict[tuple[str, Scores], _Sums] = {}

    def against(self, bot: str, reach: Rows, bots_scores: list[Scores]) -> Rows:
        """The chance of each payoff, when the other player is this bot."""
        if bot == "random":  # It reaches every leaf, so one copy of its sums is plenty.
            bots_scores = [(0, 0)] * len(bots_scores)
        found = _rows(self._round.layout.payoffs)
        for scores in set(bots_scores):
            if (bot, scores) not in self._against:
                self._against[bot, scores] = self._sums_against(bot, scores)
            in_lanes = [lane for lane, each in enumerate(bots_scores) if each == scores]
            found[:, in_lanes] = self._against[bot, scores](reach)[:, in_lanes]
        return found

    def _sums_against(self, bot: str, scores: Scores) -> _Sums:
        round_, tree, rival = self._round, self._round.tree, 1 - self._player
        reach = bot_reach(round_.rules, round_.up, bot, rival, scores)
        likely = tree.chance * reach[tree.slots[rival]]
        return _Sums(round_.layout.payoffs, tree.payoff, likely, tree.slots[self._player])

    def reach(self, equilibria: Sequence[Equilibrium], payoffs: Rows) -> Rows:
        solver, player = self._round.solver, self._player
        # Kept above zero, so that the last choices after any move have a policy too.
        reach = lanes.stack(
            [each.strategy.folded[player] + 1e-30 for each in equilibria], np.float32
        )
        passes.spread(solver.sides[player].decisions, reach, reach)
        return solver.folding.unfold(player, reach, payoffs).astype(np.float32)


class RoundMeasures:
    """Every reading is a chance, or a count over MOST_DECISIONS, and so lies between 0 and 1."""

    def __init__(self, round_: Round, bots: Sequence[str]) -> None:
        self._round = round_
        self._bots, self._ranks = bots, round_.rules.ranks
        tree, mixes = round_.tree, round_.layout.mixes
        finishes = len(finishes_of(round_.rules))
        kind, payoff, events = describe_leaves(round_)
        self._kinds = _Sums(len(payoff), kind, tree.chance, *tree.slots)
        self._events = _Sums.of_matrix(np.column_stack(list(events.values())))
        kinds = np.arange(len(payoff))
        self._payoffs = _Sums(round_.layout.payoffs, payoff, np.ones(len(kinds)), kinds)
        self._finishes = _Sums(finishes, mixes.finish, mixes.share, mixes.payoff)
        self._sides = [_Side(round_, player) for player in PLAYERS]

        self.event_names = list(events)
        self.dtype = np.dtype(
            [
                ("value", float),
                ("value_by_up", float, (len(self._ranks),)),
                ("finishes", float, (finishes,)),
                ("events", float, (len(events),)),
                ("choices", float, (2,)),
                ("wins_holding", float, (len(self._ranks),)),
                # The players' bot as the starter, then as the starter's rival.
                *((bot, float, (2, finishes)) for bot in bots),
            ]
        )

    def read_equilibria(
        self, equilibria: Sequence[Equilibrium], at_stake: Floats, scores: Heeded
    ) -> NDArray[Any]:
        """A record of `dtype` for each. `at_stake` has a row of finish values for each."""
        payoffs = self._round.payoff_rows(at_stake)
        reach = [side.reach(equilibria, payoffs) for side in self._sides]
        found = self._read(reach, payoffs, scores)[: len(at_stake)]
        return self._valued(found, np.array([each.value for each in equilibria]))

    def read_bot(self, bot: str, at_stake: Floats, scores: Heeded) -> NDArray[Any]:
        """The same for two of a built-in bot other than `perfect`."""
        reach = [bot_rows(self._round, bot, player, scores, np.float32) for player in PLAYERS]
        found = self._read(reach, self._round.payoff_rows(at_stake), scores)[: len(at_stake)]
        return self._valued(found, np.average(at_stake, axis=1, weights=found["finishes"]))

    def _valued(self, found: NDArray[Any], values: Floats) -> NDArray[Any]:
        found["value"] = found["value_by_up"][:, self._ranks.index(self._round.up)] = values
        return found

    def _read(self, reach: list[Rows], payoffs: Rows, scores: Heeded) -> NDArray[Any]:
        found, payoffs = np.zeros(lanes.WIDTH, self.dtype), payoffs.astype(np.float32)
        kinds = self._kinds(*reach)
        found["finishes"], found["events"] = (
            self._finishes(self._payoffs(kinds)).T,
            self._events(kinds).T,
        )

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
            for bot in self._bots:
                against = side.against(bot, mine, scores[1 - player])
                found[bot][:, player] = self._finishes(against).T
        found["choices"] = counts.T / MOST_DECISIONS
        return found


def _count_choices(decisions: Decisions, reach: Rows, wins: Rows, weight: Rows) -> Rows:
    """A player's decisions in a card round, and the real choices among them.

    A slot's `weight` is how often the deal and the rival lead to it, and `wins` how much of that
    the player wins by playing on at best.
    """
    counts = np.zeros((2, lanes.WIDTH))
    is_met = (np.einsum("ij->i", reach) > 1e-20)[decisions.parent]
    sizes = decisions.sizes * is_met
    for size in range(2, sizes.max(initial=0) + 1):
        first, parent = (each[np.flatnonzero(sizes == size)] for each in decisions)
        moves, led_here = wins[first + np.arange(size)[:, None]], weight[first]
        met = led_here * reach[parent]
        counts += (
            met.sum(axis=0),
            (met * (np.ptp(moves, axis=0) >= led_here * REAL_CHOICE)).sum(axis=0),
        )
    return counts


def describe_leaves(round_: Round) -> tuple[Ints, Ints, dict[str, Floats]]:
    """Sort the leaves into kinds. Returns each leaf's kind, each kind's payoff, and its events.

    An event, such as "go at 9", is 1 or 0 for each kind.
    """
    lines, which_line = np.unique(round_.layout.line, return_inverse=True)
    moves = map(round_.layout.codes.moves_of, lines.tolist())
    stories = np.array([_story(round_.up, each) for each in moves])[which_line]
    facts = np.vstack([round_.tree.payoff, stories.T])
    from_zero = facts - facts.min(axis=1, keepdims=True)
    packed = np.ravel_multi_index(tuple(from_zero), from_zero.max(axis=1) + 1)
    _, example, kind = np.unique(packed, return_index=True, return_inverse=True)
    return kind, facts[0, example], dict(_events(round_.rules, *facts[1:, example]))


def go_totals(rules: CardRules) -> range:
    return range(min((total for total, _ in every_case(rules).goes), default=2), rules.bust_at)


def _story(up: int, moves: list[str]) -> tuple[int, int, int]:
    """The total, the number of cards played and the place in RIDERS, which a bust comes after."""
    cards = [int(move[5:]) for move in moves if move.startswith("play")]
    if "go" not in moves:
        how = len(RIDERS)
    elif moves[-1] == "rider blind":
        has_cards = (len(cards) + 1) // 2 < HAND_SIZE
        how = RIDERS.index("blind by choice" if has_cards else "blind with no cards")
    else:
        how = RIDERS.index("none" if moves[-1] == "rider none" else "hand")
    return up + sum(cards), len(cards), how


def _events(
    rules: CardRules, total: Ints, played: Ints, rider: Ints
) -> Iterator[tuple[str, Floats]]:
    went = (rider < len(RIDERS)).astype(float)
    for each in go_totals(rules):
        yield f"go at {each}", went * (total == each)
    for place, name in enumerate(RIDERS):
        yield f"rider {name}", went * (rider == place)
    yield "forced go", went * (played == 2 * HAND_SIZE)
