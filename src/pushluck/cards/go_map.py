"""How often perfect play goes for it, by the total and the biggest card in its hand."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from pushluck.cards.analysis import CardAnalysis
from pushluck.cards.dealing import every_card, every_hand
from pushluck.cards.position import card_position
from pushluck.cards.rules import HAND_SIZE
from pushluck.cards.solved_round import SolvedRound
from pushluck.solving.plans import played_reach
from pushluck.solving.sequence_form import PLAYERS

# Perfect play meets a rarer choice in fewer than one round of this many, so it is left out.
_RARE = 2000


def go_shares(analysis: CardAnalysis) -> dict[tuple[int, int], float]:
    """By total and biggest card, over a game's first round between two perfect players."""
    met: dict[tuple[int, int], float] = defaultdict(float)
    gone: dict[tuple[int, int], float] = defaultdict(float)
    deck = analysis.rules.deck
    for up, chance in every_card(deck()):
        hand, _ = next(every_hand(deck([up])))
        solved = analysis.solved_round(card_position(analysis.rules, 0, 0, hand, [up]))
        for case, reached, went in _choices(solved):
            met[case] += chance * reached
            gone[case] += chance * went
    return {case: gone[case] / met[case] for case in sorted(met) if met[case] > 1 / _RARE}


def _choices(solved: SolvedRound) -> Iterator[tuple[tuple[int, int], float, float]]:
    """Each choice between a card and a go: its case, its chance, and the chance of a go there."""
    tree, codes = solved.tree, solved.codes
    likely = tree.chance
    for player in PLAYERS:
        likely = likely * played_reach([solved.strategy], player)[0][tree.slots[player]]
    for player in PLAYERS:
        decisions = tree.decisions[player]
        first, parent = decisions.first.astype(np.intp), decisions.parent.astype(np.intp)
        through = ending = np.bincount(tree.slots[player], likely, decisions.slots)
        # Each pass carries the chances up by one of the player's moves.
        for _ in range(HAND_SIZE + 1):
            reached = np.add.reduceat(through, first[:-1])
            through = ending + np.bincount(parent, reached, decisions.slots)
        for at in np.flatnonzero(reached > 1e-9).tolist():
            moves = codes.moves_of(int(tree.decision_line[player][at]))
            hand = codes.cards_of(int(solved.layout.decision_hand[player][at]))
            if hand and moves and "go" not in moves:
                total = solved.round.up + sum(int(move.split()[1]) for move in moves)
                yield (total, max(hand)), reached[at], through[first[at + 1] - 1]
