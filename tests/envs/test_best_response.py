"""An outside check on the equilibrium: OpenSpiel's best response, in one round with the 10 up."""

import pyspiel
import pytest

from pushluck.cards.game import CardGame
from pushluck.cards.lab.encoding import ENCODING
from pushluck.cards.rules import RANKS
from pushluck.envs.nodes import Node
from pushluck.game.analysis import DEFAULT_GAP


class OneRound:
    """The adapter's tree, written out in Gambit's format so that OpenSpiel walks it in C++.

    Once nobody has a choice left, the round is worth its mean over the solved values.
    """

    def __init__(self, game, scores):
        self.values, self.lines, self.worths = game.analysis().values, [], {}
        self.numbers, self.views = ({}, {}), {}
        self._write(Node.at(game, game.start(scores)).after(RANKS.index(10)))
        self.game = pyspiel.load_efg_game('EFG 2 R "" { "0" "1" } ""\n' + "\n".join(self.lines))

    def policy(self, bot):
        table = {}
        for key, uniform in pyspiel.UniformRandomPolicy(self.game).policy_table().items():
            view = self.views[key.rpartition("-")[2]]
            # OpenSpiel numbers the moves in its own way, but keeps their order.
            mix, actions = bot(view), sorted(action for action, _ in uniform)
            table[key] = [
                (a, mix.get(move, 0.0)) for a, move in zip(actions, view.legal, strict=True)
            ]
        return table

    def _write(self, node):
        number = len(self.lines) + 1
        if node.mover is not None:
            self._write_decision(node)
        elif node.parts:
            draws = " ".join(f'"{n}" {draw.chance:.17f}' for n, draw in node.draws.items())
            self.lines.append(f'c "" {number} "" {{ {draws} }} 0')
            for action in node.draws:
                self._write(node.after(action))
        else:
            worth = self._worth(node.state)
            self.lines.append(f't "" {number} "" {{ {worth:.12f} {1 - worth:.12f} }}')

    def _write_decision(self, node):
        seat, numbers = node.mover, self.numbers[node.mover]
        number = numbers.setdefault(node.seen[seat], len(numbers) + 1)
        if (name := f"seat{seat}set{number}") not in self.views:
            self.views[name] = node.state.view(seat)
        actions = node.actions
        moves = [ENCODING.actions[action] for action in actions]
        quoted = " ".join(f'"{move}"' for move in moves)
        self.lines.append(f'p "" {seat + 1} {number} "{name}" {{ {quoted} }} 0')
        for action in actions:
            self._write(node.after(action))

    def _worth(self, state):
        """The first player's chance, when only a blind rider and a roll can be left."""
        if state.outcome:
            return state.outcome.worth(0)
        if state.mover is None:
            return 1 - self.values[state.scores[1], state.scores[0]]
        blind = state.phase == "rider"
        key = state.total, state.turn, tuple(state.undealt().values()) if blind else state.rider
        if key not in self.worths:
            events = state.chances("rider blind" if blind else "roll")
            self.worths[key] = sum(p * self._worth(state.after(event)) for event, p in events)
        return self.worths[key]


def test_openspiel_finds_nothing_to_gain_against_perfect_play():
    game = CardGame()
    round_ = OneRound(game, (60, 70))
    gains = pyspiel.nash_conv(round_.game, round_.policy(game.bot("perfect")))
    assert gains == pytest.approx(0, abs=DEFAULT_GAP + 1e-6)  # The solver measures in float32.
    assert pyspiel.nash_conv(round_.game, round_.policy(game.bot("random"))) > 0.05
