"""The results that each finish of a round can have, and what they are worth from given scores.

A *finish* is a go or a bust before any die is rolled, and so is the same at all scores.
Here seat 0 is the round's starter, whoever that is in the game.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from pushluck.cards import scoring
from pushluck.cards.cases import every_case
from pushluck.cards.rules import DIE_SIDES, CardRules
from pushluck.cards.scoring import Ending
from pushluck.game.seats import SEATS, Seat, other
from pushluck.solving.sequence_form import Ints
from pushluck.solving.values_file import Floats


@dataclass(frozen=True, slots=True)
class Result:
    """An ending, and whether a steal then undid it."""

    ending: Ending
    stolen: bool = False
    doubled: bool = False


class Results(NamedTuple):
    """One kind of result, such as a hit by the starter, for each of these finishes.

    `points` and `chance` have a column for each finish, and a row for each pair of scores.
    """

    kind: Result
    finishes: Ints
    points: Ints
    chance: Floats


class Finishes:
    """`go[roller, total, rider]` and `bust[player, total]` number the finishes.

    Those that always have the same results share a number, which keeps the solver's tables small.
    """

    def __init__(self, rules: CardRules) -> None:
        self._rules = rules
        self._group = np.array(rules.file.group) if rules.file else None
        self._group_scores = rules.file.group_scores if rules.file else [(0, 0)]
        self._numbers: dict[tuple[object, ...], int] = {}
        self._columns: dict[Result, list[tuple[int, Floats]]] = defaultdict(list)
        goes, busts = every_case(rules)
        self.go = {(seat, *go): self._add_go(seat, *go) for seat in SEATS for go in goes}
        self.bust = {(seat, at): self._add_bust(seat, at) for seat in SEATS for at in busts}
        self._results = []
        for kind, columns in self._columns.items():
            numbers, figures = zip(*columns, strict=True)
            points, chance = np.stack(figures, axis=2)
            self._results.append(Results(kind, np.array(numbers), points.astype(int), chance))
        self.smallest_gain = min(int(each.points[each.chance > 0].min()) for each in self._results)

    def __len__(self) -> int:
        return len(self._numbers)

    def results(self, starter: Ints, rival: Ints) -> Iterator[Results]:
        """From each of these pairs of scores."""
        rows = np.zeros_like(starter)
        if self._group is not None:
            rows = self._group[starter * self._rules.target + rival]
        for each in self._results:
            yield each._replace(points=each.points[rows], chance=each.chance[rows])

    def odds(self, chances: Floats, starter: int, rival: int) -> dict[Result, float]:
        """The chance of each possible result from these scores, given that of each finish."""
        odds: dict[Result, float] = defaultdict(float)
        for kind, finishes, points, chance in self.results(np.array([starter]), np.array([rival])):
            for gain, p in zip(points[0].tolist(), chance[0] * chances[finishes], strict=True):
                if p:
                    odds[_paying(kind, gain)] += float(p)
        return dict(odds)

    def _add_go(self, roller: Seat, total: int, rider: int) -> int:
        scores = ((each[roller], each[other(roller)]) for each in self._group_scores)
        stakes = [scoring.stakes(self._rules, total, rider, each) for each in scores]
        figures = [(each.chance, each.doubled, each.pays, each.miss_points) for each in stakes]
        chance, doubled, pays, miss_points = np.array(figures).T
        for_all = replace(stakes[0], pays=pays, miss_points=miss_points)
        hit, miss = (scoring.go_ending(for_all, roller, is_hit) for is_hit in (True, False))
        return self._add(
            (Result(hit), chance * (1 - doubled)),
            (Result(hit, doubled=True), chance * doubled),
            (Result(miss), 1 - chance),
        )

    def _add_bust(self, player: Seat, total: int) -> int:
        ending = scoring.bust_ending(self._rules, total, player)
        assert ending
        steal = np.full(
            len(self._group_scores), scoring.allows_steal(self._rules, ending) / DIE_SIDES
        )
        return self._add((Result(ending), 1 - steal), (Result(ending, stolen=True), steal))

    def _add(self, *results: tuple[Result, Floats]) -> int:
        """Each result's points and chance are for every group of scores."""
        kinds = {
            _paying(result, 0): np.array([result.ending.points * (chance > 0), chance])
            for result, chance in results
            if chance.any()
        }
        key = tuple((kind, figures.tobytes()) for kind, figures in kinds.items())
        if key not in self._numbers:
            self._numbers[key] = number = len(self._numbers)
            for kind, figures in kinds.items():
                self._columns[kind].append((number, figures))
        return self._numbers[key]


def _paying(result: Result, points: Any) -> Result:
    return Result(
        Ending(result.ending.kind, result.ending.seat, points), result.stolen, result.doubled
    )


@lru_cache(maxsize=16)
def finishes_of(rules: CardRules) -> Finishes:
    return Finishes(rules)


def after_results(rules: CardRules, results: Results, starter: Ints, rival: Ints) -> Any:
    """The starter's scores and the rival's, shaped like `results`, and who starts next."""
    # The engine's scoring is plain arithmetic, so it takes arrays as they are.
    scores: Any = np.broadcast_arrays(starter[:, None], rival[:, None], results.points)
    ending = _paying(results.kind, scores[2]).ending
    scores = scoring.settle((scores[0], scores[1]), ending)
    if results.kind.stolen:
        ending = scoring.steal_ending(rules, scores, other(ending.seat))
        scores = scoring.settle(scores, ending)
    return *scores, scoring.next_starter(rules, 0, ending)


def finish_values(
    rules: CardRules, starter: Ints, rival: Ints, starting: Floats, rival_starting: Floats
) -> Floats:
    """The starter's winning chance after each finish (columns), for each pair of scores (rows).

    `starting[mine, theirs]` is this player's chance as the starter of a later round, and
    `rival_starting` is the same for the rival.
    """
    finishes, top = finishes_of(rules), rules.target - 1
    values = np.zeros((len(starter), len(finishes)))
    for results in finishes.results(starter, rival):
        mine, theirs, starts = after_results(rules, results, starter, rival)
        at = np.minimum(mine, top), np.minimum(theirs, top)
        going_on = 1 - rival_starting[at[::-1]] if starts else starting[at]
        worth = np.where(mine > top, 1, np.where(theirs > top, 0, going_on))
        values[:, results.finishes] += results.chance * worth
    return values


def bands(rules: CardRules) -> list[tuple[Ints, Ints]]:
    """All pairs of scores, from the highest sum down, in groups that can be solved together.

    Every round raises the sum of the scores by at least the smallest gain, so no pair depends on
    another in its own band.
    """
    starter, rival = np.divmod(np.arange(rules.target**2), rules.target)
    band = (starter + rival) // finishes_of(rules).smallest_gain
    return [(starter[band == each], rival[band == each]) for each in np.unique(band)[::-1]]
