"""One up-card of a round as an extensive-form game, so that OpenSpiel solves it wholly in C++."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

import numpy as np
import pyspiel

from pushluck.cards.rounds import Round
from pushluck.solving.values_file import Floats

MOST_SECONDS = 300


@dataclass(frozen=True)
class Result:
    seconds: float
    iterations: int
    gap: float
    value: float


def cfr_plus_on_round(round_: Round, at_stake: Floats, gap: float) -> Result:
    """Only the iterations are timed, not the checks of the gap."""
    game = pyspiel.load_efg_game("\n".join(_gambit_lines(round_, at_stake)))
    solver, seconds, iterations = pyspiel.CFRPlusSolver(game), 0.0, 0
    while True:
        started = perf_counter()
        for _ in range(10):
            solver.evaluate_and_update_policy()
        seconds, iterations = seconds + perf_counter() - started, iterations + 10
        policy = solver.average_policy()
        found = pyspiel.nash_conv(game, policy)
        if found <= gap or seconds > MOST_SECONDS:
            [value, _] = pyspiel.expected_returns(game.new_initial_state(), policy, -1, True)
            return Result(seconds, iterations, found, value + 0.5)


def _gambit_lines(round_: Round, at_stake: Floats) -> Iterator[str]:
    layout, tree = round_.layout, round_.tree
    wins = round_.payoffs(at_stake)[tree.payoff] - 0.5
    deals: dict[tuple[int, int], list[int]] = {}
    for leaf, hands in enumerate(np.column_stack(layout.dealt).tolist()):
        deals.setdefault((hands[0], hands[1]), []).append(leaf)
    known: list[dict[tuple[object, ...], int]] = [{}, {}]

    def node(hands: tuple[int, int], leaves: list[int], made: int) -> Iterator[str]:
        if len(leaves) == 1:
            yield f't "" {leaves[0] + 1} "" {{ {wins[leaves[0]]:.12f} {-wins[leaves[0]]:.12f} }}'
            return
        by_move: dict[str, list[int]] = {}
        for leaf in leaves:
            moves = layout.codes.moves_of(int(layout.line[leaf]))
            by_move.setdefault(moves[made], []).append(leaf)
        player = made % 2
        seen = known[player].setdefault((hands[player], *moves[:made]), len(known[player]) + 1)
        names = " ".join(f'"{move}"' for move in by_move)
        yield f'p "" {player + 1} {seen} "{player}-{seen}" {{ {names} }} 0'
        for following in by_move.values():
            yield from node(hands, following, made + 1)

    yield 'EFG 2 R "round" { "starter" "rival" } ""'
    chances = (f'"{n}" {tree.chance[leaves[0]]:.18f}' for n, leaves in enumerate(deals.values()))
    yield f'c "" 1 "" {{ {" ".join(chances)} }} 0'
    for hands, leaves in deals.items():
        yield from node(hands, leaves, 0)
