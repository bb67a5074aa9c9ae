"""A player's level: what their moves gave up, beside what each bot's would have in their place.

A game that is close has more to give up than a rout. The bots are put in the same games, so that
neither the opponent nor the luck changes the level.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

from pushluck.coach.grades import chance_given_up, is_best_only_against_bot
from pushluck.coach.hints import bot_adviser
from pushluck.coach.review import Review
from pushluck.game.base import Game
from pushluck.game.bots import LEVELS
from pushluck.game.seats import Seat
from pushluck.game.thumb import THUMB

LEAST_GAMES, GAMES_COUNTED = 3, 10
_BEGINNER = "beginner"


@dataclass(frozen=True, slots=True)
class Costs:
    """The winning chance that was given up in one game, in millionths."""

    own: int
    easy: int
    medium: int
    hard: int
    thumb: int


@dataclass(frozen=True, slots=True)
class Level:
    """On a scale from -1, through Easy at 0, to Perfect at 3. `name` is the nearest bot's.

    `places` has the player's after each game from the third on, and `thumb` that of the rules of
    thumb over all the games.
    """

    name: str
    places: list[float]
    thumb: float
    games: int


def costs_of(game: Game, review: Review, seat: Seat, opponent: str) -> Costs:
    """As in a review, the best move against the bot that was played costs nothing."""
    moments = [moment for moment in review.moments if moment.seat == seat and moment.advice]
    known = {moment.view: (moment.advice, moment.against) for moment in moments}
    adviser = bot_adviser(game, opponent)

    @cache
    def cost(view: Any, move: str) -> float:
        advice, against = known.get(view) or (None, None)
        advice = advice or game.analysis().advise(view)
        if (loss := chance_given_up(advice, move)) and adviser and not against:
            against = adviser.advise(view)
        return 0.0 if is_best_only_against_bot(advice, against, move) else loss

    choices = [(moment.view, moment.move) for moment in moments]
    bots = (game.coaching().bots_cost(choices, game.bot(bot), cost) for bot in (*LEVELS[:3], THUMB))
    return Costs(*(round(1e6 * each) for each in (review.lost_in_play(seat), *bots)))


def level_of(games: Sequence[Costs]) -> Level | None:
    """From the games oldest first, if there are enough."""
    latest = [games[:end][-GAMES_COUNTED:] for end in range(LEAST_GAMES, len(games) + 1)]
    places = [_place(sum(game.own for game in some), some) for some in latest]
    if not places:
        return None
    name = (_BEGINNER, *LEVELS)[round(places[-1]) + 1]
    return Level(name, places, _place(sum(game.thumb for game in games), games), len(latest[-1]))


def _place(cost: int, games: Sequence[Costs]) -> float:
    hard, medium, easy = (sum(getattr(game, bot) for game in games) for bot in LEVELS[2::-1])
    # In a few games a weaker bot can happen to do better, but the scale keeps its order.
    marks = list(accumulate([0, hard, medium, easy, 2 * easy], max))
    for steps_down, (better, worse) in enumerate(pairwise(marks)):
        if cost <= worse:
            return round(3 - steps_down - (cost - better) / max(1, worse - better), 2)
    return -1.0
