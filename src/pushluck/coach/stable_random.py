"""Random draws that a seed fixes for good, on every version of Python."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import Any


class StableRandom(Random):
    """Python promises only that `random()` keeps its sequence, so the games' draws use it alone."""

    def randint(self, a: int, b: int) -> int:
        return a + int(self.random() * (b - a + 1))

    def choice(self, seq: Any) -> Any:
        return seq[self.randint(0, len(seq) - 1)]

    def choices(  # type: ignore[override]
        self, population: Sequence[Any], weights: Sequence[float] | None = None, *, k: int = 1
    ) -> list[Any]:
        ends = list(accumulate(weights or [1] * len(population)))
        return [population[bisect(ends[:-1], self.random() * ends[-1])] for _ in range(k)]

    def sample(self, population: Sequence[Any], k: int) -> list[Any]:  # type: ignore[override]
        left = list(population)
        return [left.pop(self.randint(0, len(left) - 1)) for _ in range(k)]

    def shuffle(self, x: Any) -> None:
        x[:] = self.sample(x, len(x))
