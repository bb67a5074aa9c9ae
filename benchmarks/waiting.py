"""How long a player waits for the first move ever and for a hint, and how good the advice is.

Run it from the project's folder: python -m benchmarks.waiting
"""

import os
import subprocess
import sys
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np

import pushluck
from pushluck.catalog import GAMES

GAMES_PLAYED = 40
CARELESS_POSITIONS = 2_000
FIRST_MOVE = """
import pushluck
match = pushluck.start("{game}", seed=1)
match.record.game.analysis().warm_up()
pushluck.advise(match.view(0))
"""


def seconds_to_run(code: str, folder: str) -> float:
    folders = {"NUMBA_CACHE_DIR": folder, "PUSHLUCK_CACHE": folder}
    started = perf_counter()
    subprocess.run([sys.executable, "-c", code], env=os.environ | folders, check=True)
    return perf_counter() - started


def advice_seconds(game: str) -> list[float]:
    """Every decision of whole games. The first in each card round has to solve that round."""
    GAMES[game].analysis().warm_up()
    GAMES[game].analysis().solve()
    waits = []
    for seed in range(GAMES_PLAYED):
        match = pushluck.start(game, seed=seed)
        while match.mover is not None:
            started = perf_counter()
            pushluck.hint(match.view(match.mover))
            waits.append(perf_counter() - started)
            match.play(match.choose("perfect" if match.mover else "medium"))
    return waits


def careless_card_positions() -> tuple[list[float], list[float]]:
    """Each one's wait, and the loss of the worst move in the mix. Every round is a new one.

    Half of the scores are late in the game, and moves are random, with few goes.
    """
    choices, waits, losses = Random(1), [], []
    while len(waits) < CARELESS_POSITIONS:
        lowest = choices.choice([0, 75])
        scores = choices.randrange(lowest, 100), choices.randrange(lowest, 100)
        match = pushluck.start("cards", scores=scores, seed=len(waits))
        while match.scores == scores and match.legal != ("roll",):
            started = perf_counter()
            advice = pushluck.hint(match.view(match.mover)).advice
            waits.append(perf_counter() - started)
            played = [advice.moves[move] for move, share in advice.mix.items() if share]
            losses.append(advice.moves[advice.best] - min(played))
            weights = [0.2 if move == "go" else 1 for move in match.legal]
            match.play(choices.choices(match.legal, weights)[0])
    return waits, losses


def spread(seconds: list[float]) -> str:
    middle, most, worst = 1000 * np.percentile(seconds, [50, 99, 100])
    return f"median {middle:.2f} ms, 99% {most:.1f} ms, worst {worst:.1f} ms"


def main() -> None:
    for game in GAMES:
        with TemporaryDirectory() as folder:
            ever, later = (seconds_to_run(FIRST_MOVE.format(game=game), folder) for _ in range(2))
        print(f"{game}: first move {ever:.1f} s the first time ever, {later:.1f} s after that")
        print(f"  a hint: {spread(advice_seconds(game))}")
    waits, losses = careless_card_positions()
    print(f"cards, {len(waits):,} positions after careless play: {spread(waits)}")
    print(f"  the worst move in any mix is {max(losses):.2%} below the best")


if __name__ == "__main__":
    main()
