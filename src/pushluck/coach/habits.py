"""The kinds of mistake that a player makes in one game, and the one that keeps coming back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pushluck.catalog import game_of
from pushluck.coach.grades import MARKS
from pushluck.coach.review import Moment
from pushluck.game.language import t
from pushluck.game.seats import Seat

# To last, a kind of mistake must be flagged this often, in this many games, and cost this much.
LEAST_GAMES = 2
_LEAST_TIMES, _LEAST_SHARE_OF_GAMES, _LEAST_COST = 3, 0.25, 0.002
# A habit's `loss` in millionths, and its `times`, in one game.
Slip = tuple[int, int]


@dataclass(slots=True)
class Habit:
    """`loss` is the chance that such moves gave up, and `times` how many of them were flagged."""

    name: str
    sentence: str
    loss: float = 0.0
    times: int = 0


@dataclass(frozen=True, slots=True)
class LastingHabit:
    """`cost` is the chance given up in an average game, and `games` counts those with a flag."""

    name: str
    cost: float
    times: int
    games: int


def costliest_habit(games: Sequence[Mapping[str, Slip]]) -> LastingHabit | None:
    least_games, lasting = max(LEAST_GAMES, _LEAST_SHARE_OF_GAMES * len(games)), []
    for name in sorted({name for each in games for name in each}):
        slips = [each[name] for each in games if name in each]
        flags = [times for _, times in slips if times]
        if sum(flags) >= _LEAST_TIMES and len(flags) >= least_games:
            cost = sum(loss for loss, _ in slips) / 1e6 / len(games)
            lasting.append(LastingHabit(name, cost, sum(flags), len(flags)))
    habit = max(lasting, key=lambda habit: habit.cost, default=None)
    return habit if habit and habit.cost >= _LEAST_COST else None


def habits_of(moments: Iterable[Moment], seat: Seat) -> list[Habit]:
    """The costliest first."""
    found: dict[str, Habit] = {}
    for moment in moments:
        if moment.seat == seat and moment.view and moment.advice and moment.mistake:
            coach = game_of(moment.view.rules).coaching()
            if coach.habit is None:
                break
            name = coach.habit(moment.view, moment.move, moment.advice.best)
            habit = found.setdefault(name, Habit(name, t(coach.habits[name])))
            habit.loss += moment.loss
            habit.times += moment.grade in MARKS
    return sorted(found.values(), key=lambda habit: -habit.loss)


def tip_for(mistakes: Iterable[Moment]) -> str:
    """The tip that would have saved the most."""
    saved: dict[str, float] = defaultdict(float)
    for moment in mistakes:
        assert moment.view and moment.advice
        coach = game_of(moment.view.rules).coaching()
        saved[coach.tip(moment.view, moment.move, moment.advice.best)] += moment.loss
    return max(saved, key=lambda tip: saved[tip], default="")
