"""What is measured about one set of rules. A draw counts as half a win."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from pushluck.game.analysis import Progress
from pushluck.game.rules import Setting

# A decision is a real choice if its best and worst moves differ by this much winning chance.
REAL_CHOICE = 0.01
# A rule is asleep if it comes into play less often than this, per game.
ASLEEP = 0.05


@dataclass(frozen=True, slots=True)
class Balance:
    """Plain data, as it is printed in JSON and kept in the cache.

    `head_starts[n]` is the first player's chance when the weaker seat starts on n points.
    `comeback` is None if no game is still going at halfway with a player behind.
    `decisions` and `rule_uses` are counts per game. `details` holds the game's own tables.
    """

    rules: dict[str, Setting]
    first: float
    rounds: float
    head_start: list[int]
    head_starts: list[float]
    comeback: float | None
    against_beginner: float
    against_random: float
    decisions: float
    real_choices: float
    rule_uses: dict[str, float]
    details: dict[str, dict[str, float]]

    @property
    def first_with_head_start(self) -> float:
        return self.head_starts[max(self.head_start)]

    @property
    def asleep(self) -> list[str]:
        return [rule for rule, uses in self.rule_uses.items() if uses < ASLEEP]


class Detail(NamedTuple):
    """How to show one of a game's own tables. With an `axis`, its rows have an order."""

    title: str
    unit: Literal["share", "gain"] = "share"
    axis: str = ""


@dataclass(frozen=True, slots=True)
class Measures:
    """`measure(rules, players, threads, progress)` is for games between two of a built-in bot.

    Perfect play is found to within `gap` in each round.
    """

    measure: Callable[[Any, str, int, Progress], Balance]
    details: Mapping[str, Detail]
    beginner: str
    solver_version: int
    gap: float = 0


def from_chances(chances: Any, halfway: Any) -> dict[str, Any]:
    """The fields of a Balance that follow from two arrays, each indexed by both scores.

    `chances` are those of whoever starts a round, whose score is the first index. `halfway` is how
    often a round starts there, in games followed no further than halfway.
    """
    first_is_weaker = chances[0, 0] < 0.5
    head_starts = chances[:, 0] if first_is_weaker else chances[0]
    points = int(abs(head_starts - 0.5).argmin())
    games = comebacks = 0.0
    for at in zip(*halfway.nonzero(), strict=True):
        if max(at) >= len(halfway) / 2 and at[0] != at[1]:
            games += halfway[at]
            comebacks += halfway[at] * (chances[at] if at[0] < at[1] else 1 - chances[at])
    return {
        "first": float(chances[0, 0]),
        "head_start": [points, 0] if first_is_weaker else [0, points],
        "head_starts": head_starts.tolist(),
        "comeback": float(comebacks / games) if games else None,
    }


def shares(counts: dict[str, float]) -> dict[str, float]:
    total = sum(counts.values())
    return {name: count / total if total else 0.0 for name, count in counts.items()}
