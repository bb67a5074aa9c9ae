"""One round of the card game in sequence form, for one up-card. Player 0 is the starter.

Cards matter by rank only. The tree is grown one move at a time for all deals at once, with the
moves and the scoring taken from the engine.
"""

from dataclasses import dataclass

import numpy as np

from pushluck.cards import codes
from pushluck.cards.dealing import every_hand
from pushluck.cards.results import Result, bust_results, every_result, go_results
from pushluck.cards.rules import HAND_SIZE, CardRules
from pushluck.cards.view import Phase, legal_moves
from pushluck.game.seats import Seat, other
from pushluck.solving.sequence_form import INDEX, Decisions, Ints, Tree
from pushluck.solving.values_file import Floats

# The columns of a batch of deals in play. HAND and SLOT are followed by player 1's.
_DEAL, _LINE, _TOTAL, _HAND, _SLOT = 0, 1, 2, 3, 5


@dataclass(frozen=True, eq=False)
class RoundTree:
    """The tree, and what its parts mean in the game, in the packed form of `codes`.

    Leaves are sorted by `line`, and `dealt` holds each player's hand at each leaf. A decision
    is made holding `decision_hand`, with a slot for each legal move in order. A forced move with
    no choice after it has none. `odds[payoff]` is the chance of each of `every_result`.
    """

    up: int
    tree: Tree
    line: Ints
    dealt: tuple[Ints, Ints]
    decision_hand: tuple[Ints, Ints]
    odds: Floats


def round_tree(rules: CardRules, up: int) -> RoundTree:
    return _Builder(rules, up).build()


class _Builder:
    def __init__(self, rules: CardRules, up: int) -> None:
        self.rules, self.up = rules, up
        deals = [
            (codes.cards_code(first), codes.cards_code(second), first_chance * second_chance)
            for first, first_chance in every_hand(rules.deck([up]))
            for second, second_chance in every_hand(rules.deck([up, *first]))
        ]
        self.dealt = np.array([deal[:2] for deal in deals], np.int64)
        self.deal_chance = np.array([deal[2] for deal in deals])
        self.slots = [1, 1]
        self.decisions: tuple[list[Ints], list[Ints]] = ([], [])
        self.slot_lines: list[list[Ints]] = [[np.zeros(1, np.int64)], [np.zeros(1, np.int64)]]
        self.leaves: list[Ints] = []
        self.payoffs: dict[bytes, int] = {}

    def build(self) -> RoundTree:
        deals = np.zeros((len(self.dealt), _SLOT + 2), np.int64)
        deals[:, _DEAL] = np.arange(len(deals))
        deals[:, _TOTAL] = self.up
        deals[:, _HAND : _HAND + 2] = self.dealt
        played = 0
        while len(deals):
            deals = self._take_turn(deals, played)
            played += 1
        return self._finish()

    def _take_turn(self, deals: Ints, played: int) -> Ints:
        """Returns the deals in which the round goes on."""
        player: Seat = 1 if played % 2 else 0
        going_on = [deals[:0]]
        for move, after in self._branch(deals, player, "play", played):
            if move == "go":
                for rider, ridden in self._branch(after, other(player), "rider", played + 1):
                    self._end_with_go(ridden, player, rider.split()[1])
                continue
            card = int(move.split()[1])
            after[:, _TOTAL] += card
            after[:, _HAND + player] -= codes.CARD[card]
            busts = after[:, _TOTAL] >= self.rules.bust_at
            self._end_with_bust(after[busts], player)
            going_on.append(after[~busts])
        return np.concatenate(going_on)

    def _branch(self, deals: Ints, player: Seat, phase: Phase, made: int) -> list[tuple[str, Ints]]:
        """Add the player's decisions after `made` moves. Returns each move and its deals."""
        known = deals[:, _LINE] << codes.CARD_BITS | deals[:, _HAND + player]
        _, example, decision = np.unique(known, return_index=True, return_inverse=True)
        line, hand, parent = deals[example][:, [_LINE, _HAND + player, _SLOT + player]].T
        hands, which_hand = np.unique(hand, return_inverse=True)
        table = (self.up,) * (made + 1)  # Only its length bears on the legal moves.
        legal = [legal_moves(self.rules, phase, table, codes.cards_of(h)) for h in hands.tolist()]

        is_last_and_forced = not hands.any() and self.rules.rider == "required"
        size = np.array([0 if is_last_and_forced else len(moves) for moves in legal])[which_hand]
        base = self.slots[player]
        first = base + np.cumsum(size) - size
        self.slots[player] += int(size.sum())
        slot_line = np.repeat(line, size)
        self.slot_lines[player].append(slot_line)
        self.decisions[player].append(np.stack([first, parent, line, hand], axis=1)[size > 0])

        branches = []
        for move in (move for move in codes.MOVES if any(move in moves for moves in legal)):
            places = [moves.index(move) if move in moves else -1 for moves in legal]
            place = np.array(places)[which_hand]
            slot = np.where(size > 0, first + place, parent)
            slot_line[slot[(size > 0) & (place >= 0)] - base] += codes.move_digit(move, made)
            can = place[decision] >= 0
            after = deals[can]
            after[:, _SLOT + player] = slot[decision[can]]
            after[:, _LINE] += codes.move_digit(move, made)
            branches.append((move, after))
        return branches

    def _end_with_bust(self, deals: Ints, player: Seat) -> None:
        totals, case = np.unique(deals[:, _TOTAL], return_inverse=True)
        results = [bust_results(self.rules, total, player) for total in totals.tolist()]
        self._add_leaves(deals, case, self._as_odds(results))

    def _end_with_go(self, deals: Ints, roller: Seat, rider: str) -> None:
        totals, case = np.unique(deals[:, _TOTAL], return_inverse=True)

        def odds_with(card: int) -> Floats:
            return self._as_odds([go_results(self.rules, t, card, roller) for t in totals.tolist()])

        if rider != "blind":
            self._add_leaves(deals, case, odds_with(0 if rider == "none" else int(rider)))
            return
        # A blind rider is any card but those dealt, so its odds depend on both hands.
        dealt = self.dealt[deals[:, _DEAL]].sum(axis=1)
        cases, case = np.unique(case << codes.CARD_BITS | dealt, return_inverse=True)
        which_total, dealt = np.divmod(cases, 1 << codes.CARD_BITS)
        deck = self.rules.deck([self.up])
        odds = np.zeros((len(cases), len(every_result(self.rules))))
        for card, copies in deck.items():
            drawn = (copies - codes.count(dealt, card)) / (deck.total() - 2 * HAND_SIZE)
            odds += drawn[:, None] * odds_with(card)[which_total]
        self._add_leaves(deals, case, odds)

    def _as_odds(self, cases: list[dict[Result, float]]) -> Floats:
        numbers = every_result(self.rules)
        odds = np.zeros((len(cases), len(numbers)))
        for case, results in enumerate(cases):
            odds[case, [numbers[result] for result in results]] = list(results.values())
        return odds

    def _add_leaves(self, deals: Ints, case: Ints, odds: Floats) -> None:
        """Cases with the same odds share a payoff, which keeps the kernel's table small."""
        payoffs = [self.payoffs.setdefault(row.tobytes(), len(self.payoffs)) for row in odds]
        self.leaves.append(np.column_stack([deals, np.array(payoffs, np.int64)[case]]))

    def _finish(self) -> RoundTree:
        leaves = np.concatenate(self.leaves)
        leaves = leaves[np.argsort(leaves[:, _LINE], kind="stable")].T
        starter, rival = (np.concatenate(rows).T.copy() for rows in self.decisions)
        decisions = [
            Decisions(np.append(first, slots).astype(INDEX), parent.astype(INDEX))
            for (first, parent, _, _), slots in zip((starter, rival), self.slots, strict=True)
        ]
        odds = np.frombuffer(b"".join(self.payoffs)).reshape(len(self.payoffs), -1)
        # These stay in memory for as long as a server runs, so they are kept in 32 bits.
        deal, first_slot, second_slot, payoff = (
            leaves[column].astype(np.int32) for column in (_DEAL, _SLOT, _SLOT + 1, -1)
        )
        tree = Tree(
            (decisions[0], decisions[1]),
            (first_slot, second_slot),
            payoff,
            self.deal_chance[deal],
            (starter[2], rival[2]),
            (np.concatenate(self.slot_lines[0]), np.concatenate(self.slot_lines[1])),
        )
        dealt = (self.dealt[deal, 0].astype(np.int32), self.dealt[deal, 1].astype(np.int32))
        return RoundTree(self.up, tree, leaves[_LINE].copy(), dealt, (starter[3], rival[3]), odds)
