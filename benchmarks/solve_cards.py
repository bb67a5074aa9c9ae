"""The whole card game by our solver, beside one round by HiGHS and one up-card by OpenSpiel.

Run it from the project's folder: python -m benchmarks.solve_cards
"""

import resource
import sys
from time import perf_counter

import numpy as np
from scipy import sparse

import pushluck
from benchmarks.spiel_round import cfr_plus_on_round
from pushluck.cards.analysis import analysis_of
from pushluck.cards.results import finish_values
from pushluck.cards.rounds import Round, every_round
from pushluck.cards.rules import CardRules
from pushluck.solving.sequence_form import fold
from pushluck.solving.values_file import Floats
from tests.solver.linear_program import flow_constraints, game_value

GAP = 1e-4
# HiGHS's tolerances are absolute, and a single deal's chance is tiny.
SCALE = 1e4


def highs(round_: Round, at_stake: Floats, method: str) -> tuple[float, float]:
    """The value and the seconds taken. HiGHS gets the same folded tree as our kernel."""
    tree, folding = fold(round_.tree, round_.layout.payoffs)
    payoffs = folding.payoffs(round_.payoffs(at_stake))
    matrix = sparse.csr_array((SCALE * tree.chance * payoffs[tree.payoff], tree.slots))
    flows = [
        flow_constraints(
            side.slots, list(zip(side.parent, map(range, side.first, side.first[1:]), strict=True))
        )
        for side in tree.decisions
    ]
    started = perf_counter()
    return game_value(matrix, *flows, method) / SCALE, perf_counter() - started


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def main() -> None:
    ours = pushluck.solve("cards", fresh=True, threads=2, gap=GAP)
    print(f"pushluck, 10,000 rounds on two threads: {ours.seconds:.1f} s, value {ours.first:.5f}")
    print(f"  peak memory {peak_megabytes():.0f} MB", flush=True)

    rules, zero = CardRules(), np.array([0])
    values, rounds = analysis_of(rules).values, every_round(rules)
    [at_stake] = finish_values(rules, zero, zero, values, values)
    for method, label in (("highs", "its default method"), ("highs-ipm", "interior point")):
        found = np.array([highs(round_, at_stake, method) for round_ in rounds])
        value, seconds = found[:, 0] @ [round_.chance for round_ in rounds], found[:, 1].sum()
        print(f"HiGHS ({label}), one round: {seconds:.1f} s, value {value:.5f}")
        print(f"  our whole game takes {ours.seconds / seconds:.2f} times as long", flush=True)

    ten_up = rounds[-1]
    ten_up.solve_one(at_stake, GAP)
    started = perf_counter()
    alone = ten_up.solve_one(at_stake, GAP)
    seconds = perf_counter() - started
    print(f"pushluck, the 10 turned up: {seconds * 1000:.1f} ms, {alone.iterations} iterations")
    spiel = cfr_plus_on_round(ten_up, at_stake, GAP)
    print(
        f"OpenSpiel's C++ CFR+, the same: {spiel.seconds:.1f} s, {spiel.iterations} iterations, "
        f"gap {spiel.gap:.1e}, value {spiel.value:.5f} against our {alone.value:.5f}"
    )
    print(f"  it takes {spiel.seconds / seconds:,.0f} times as long")


if __name__ == "__main__":
    main()
