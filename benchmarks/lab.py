"""The card game's slowest commands, each beside a whole solve.

Run it from the project's folder: python -m benchmarks.lab
"""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory
from time import perf_counter

COMMANDS = [
    "solve cards --fresh",
    "exploit cards easy",
    "balance cards",
    "compare cards hard perfect",
]


def seconds(command: str) -> float:
    """With nothing in the cache."""
    with TemporaryDirectory() as cache:
        started = perf_counter()
        subprocess.run(
            [sys.executable, "-m", "pushluck", *command.split()],
            env={**os.environ, "PUSHLUCK_CACHE": cache},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        return perf_counter() - started


def main() -> None:
    for command in COMMANDS:
        seconds(f"{command} --rule target=12")  # This compiles its kernels.
    solve = None
    for command in COMMANDS:
        took = seconds(command)
        solve = solve or took
        print(f"{command}: {took:.1f} s, {took / solve:.2f} times the solve", flush=True)


if __name__ == "__main__":
    main()
