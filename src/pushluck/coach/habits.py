"""The kinds of mistake that a player makes in one game. Add them up across games to find habits."""

from collections.abc import Iterable
from dataclasses import dataclass

from pushluck.catalog import game_of
from pushluck.coach.grades import MARKS
from pushluck.coach.review import Moment
from pushluck.game.coaching import coaching_of
from pushluck.game.seats import Seat


@dataclass(slots=True)
class Habit:
    """`loss` is the chance that such moves gave up, and `times` how many of them were flagged."""

    name: str
    sentence: str
    loss: float = 0.0
    times: int = 0


def habits_of(moments: Iterable[Moment], seat: Seat) -> list[Habit]:
    """The costliest first."""
    found: dict[str, Habit] = {}
    for moment in moments:
        if moment.seat == seat and moment.view and moment.advice and moment.loss:
            coach = coaching_of(game_of(moment.view.rules))
            if coach.habit is None:
                break
            name = coach.habit(moment.view, moment.move, moment.advice.best)
            habit = found.setdefault(name, Habit(name, coach.habits[name]))
            habit.loss += moment.loss
            habit.times += moment.grade in MARKS
    return sorted(found.values(), key=lambda habit: -habit.loss)
