"""What it costs the starter of a card round to be predictable."""

from itertools import pairwise

import numpy as np

from pushluck.cards.solved_round import SolvedRound
from pushluck.solving import passes
from pushluck.solving.values_file import Floats


def favourites_only(solved: SolvedRound) -> Floats:
    """The starter's perfect policy with no mixing: at each decision, its likeliest move."""
    mixed = solved.strategy.policy[0]
    first = solved.round.tree.decisions[0].first
    policy = np.zeros_like(mixed)
    policy[0] = 1
    for start, end in pairwise(first):
        policy[start + mixed[start:end].argmax()] = 1
    return policy


def chance_when_known(solved: SolvedRound, policy: Floats) -> float:
    """The starter's chance in the game, if the opponent knows this round's policy and uses that."""
    tree = solved.round.tree
    reach = np.empty_like(policy)
    passes.spread(tree.decisions[0], policy, reach)
    losses = tree.chance * reach[tree.slots[0]] * (1 - solved.payoffs[tree.payoff])
    values = np.bincount(tree.slots[1], losses, tree.decisions[1].slots)
    passes.respond(tree.decisions[1], values)
    return 1 - float(values[0])
